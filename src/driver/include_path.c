#include "driver/include_path.h"

#include "driver/toolchain/toolchain.h"

#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    dev_t device;
    ino_t inode;
    IncludePath folder; // its path is null once it has been dropped
} Candidate;

typedef struct {
    const Driver *driver;
    VEC(Candidate) candidates;
    uint32_t group_start; // earlier candidates do not count as repeats
} PathBuilder;

// A folder that is named both ways is searched in its place among the system folders.
static void add_folder(PathBuilder *builder, const char *path, bool is_system)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    for (uint32_t i = builder->group_start; i < builder->candidates.count; i++) {
        Candidate *old = &builder->candidates.items[i];
        if (!old->folder.path || old->inode != status.st_ino || old->device != status.st_dev)
            continue;
        if (old->folder.is_system || !is_system)
            return;
        old->folder.path = NULL;
    }
    Candidate candidate = {status.st_dev, status.st_ino, {path, is_system}};
    vec_push(builder->driver->arena, &builder->candidates, candidate);
}

static void add_list(PathBuilder *builder, StringList paths, bool is_system)
{
    vec_each (path, paths)
        add_folder(builder, **path ? *path : ".", is_system);
}

static void add_variable(PathBuilder *builder, const char *name, bool is_system)
{
    const char *value = getenv(name);
    if (value && *value)
        add_list(builder, split_list(builder->driver->arena, value, ':'), is_system);
}

// Returns whether the command line names any.
static bool add_group(PathBuilder *builder, FolderGroup group)
{
    const Driver *driver = builder->driver;
    bool found = false;
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_INCLUDE_FOLDER || argument->choice != (int)group)
            continue;
        const char *path = argument->value;
        if (*path == '=')
            path = arena_format(driver->arena, "%s%s", driver->toolchain->sysroot, path + 1);
        add_folder(builder, path, group >= FOLDER_SYSTEM);
        found = true;
    }
    return found;
}

static void add_standard_folders(PathBuilder *builder, bool is_cxx)
{
    const Driver *driver = builder->driver;
    const Toolchain *toolchain = driver->toolchain;
    bool has_standard = !driver_has(driver, OPTION_NO_STANDARD_INCLUDES);
    bool has_system = has_standard && !driver_has(driver, OPTION_NO_SYSTEM_INCLUDES);
    if (is_cxx && !driver_has(driver, OPTION_NO_CXX_INCLUDES) &&
        !add_group(builder, FOLDER_CXX_LIBRARY) && has_system)
        add_list(builder, toolchain->methods->cxx_library_headers(toolchain), true);
    if (has_standard && !driver_has(driver, OPTION_NO_OWN_INCLUDES))
        add_folder(builder, path_join(driver->arena, driver->resource_folder, "include"), true);
    // The intrinsic headers of Microsoft's SDK serve only its own compiler.
    if (has_system && driver->target.is_microsoft)
        add_folder(builder, LLVM_RESOURCES "/include", true);
    if (has_system)
        add_list(builder, toolchain->methods->system_headers(toolchain), true);
    // Last, so that it supplies only the intrinsic headers.
    if (has_system)
        add_folder(builder, LLVM_RESOURCES "/include", true);
}

// Build systems read this text.
static void print_folders(const IncludePaths *folders, uint32_t first_angled)
{
    fputs("#include \"...\" search starts here:\n", stderr);
    for (uint32_t i = 0; i <= folders->count; i++) {
        if (i == first_angled)
            fputs("#include <...> search starts here:\n", stderr);
        if (i < folders->count)
            fprintf(stderr, " %s\n", folders->items[i].path);
    }
    fputs("End of search list.\n", stderr);
}

IncludePaths include_path_build(const Driver *driver, bool is_cxx, uint32_t *first_angled)
{
    PathBuilder builder = {.driver = driver};
    add_group(&builder, FOLDER_QUOTED);
    *first_angled = builder.group_start = builder.candidates.count;
    add_group(&builder, FOLDER_ANGLED);
    add_variable(&builder, "CPATH", false);
    add_group(&builder, FOLDER_SYSTEM);
    add_variable(&builder, is_cxx ? "CPLUS_INCLUDE_PATH" : "C_INCLUDE_PATH", true);
    add_standard_folders(&builder, is_cxx);
    add_group(&builder, FOLDER_AFTER);

    IncludePaths folders = {0};
    vec_each (candidate, builder.candidates) {
        if (candidate->folder.path)
            vec_push(driver->arena, &folders, candidate->folder);
    }
    if (driver_has(driver, OPTION_VERBOSE))
        print_folders(&folders, *first_angled);
    return folders;
}
