#include "driver/toolchain/toolchain.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool is_program(const char *path)
{
    return access(path, X_OK) == 0 && !is_folder(path);
}

// Null if no folder has it.
static const char *search(Arena *arena, StringList folders, const char *name,
                          bool (*accepts)(const char *path))
{
    vec_each (folder, folders) {
        const char *path = path_join(arena, **folder ? *folder : ".", name);
        if (accepts(path))
            return path;
    }
    return NULL;
}

static StringList tool_folders(const Driver *driver)
{
    StringList folders = {0};
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_TOOL_FOLDER)
            vec_push(driver->arena, &folders, argument->value);
    }
    return folders;
}

StringList toolchain_program_folders(const Toolchain *toolchain)
{
    Arena *arena = toolchain->driver->arena;
    StringList folders = tool_folders(toolchain->driver);
    StringList more = split_list(arena, getenv("COMPILER_PATH"), ':');
    vec_each (folder, more)
        vec_push(arena, &folders, *folder);
    return folders;
}

const char *toolchain_find_program(const Toolchain *toolchain, const char *name)
{
    const Driver *driver = toolchain->driver;
    Arena *arena = driver->arena;
    StringList path = split_list(arena, getenv("PATH"), ':');
    const char *found = search(arena, toolchain_program_folders(toolchain), name, is_program);
    if (!found)
        found = search(arena, path, arena_format(arena, "%s-%s", toolchain->tool_prefix, name),
                       is_program);
    if (!found)
        found = search(arena, path, name, is_program);
    return found ? found : name;
}

const char *toolchain_find_file(const Toolchain *toolchain, const char *name)
{
    const Driver *driver = toolchain->driver;
    StringList folders = tool_folders(driver);
    vec_push(driver->arena, &folders, driver->resource_folder);
    const char *found = search(driver->arena, folders, name, file_exists);
    if (!found)
        found = search(driver->arena, toolchain->methods->library_folders(toolchain), name,
                       file_exists);
    return found ? found : name;
}

int toolchain_choose(const Driver *driver, OptionId id, const char *const *names)
{
    const Argument *argument = arguments_last(&driver->arguments, id);
    for (int i = 0; argument && names[i]; i++) {
        if (strcmp(names[i], argument->value) == 0)
            return i;
    }
    if (argument)
        diag_error(driver->diag, 0, "invalid library name in '%s'", argument->word);
    return 0;
}
