#include "driver/toolchain/toolchain.h"

#include "base/path.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *highest_version(Arena *arena, const char *folder, const char *prefix,
                            const char *content)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return NULL;
    const char *best = NULL;
    size_t length = strlen(prefix);
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *name = entry->d_name;
        if (strncmp(name, prefix, length) == 0 && isdigit((unsigned char)name[length]) &&
            (!best || strverscmp(name, best) > 0) &&
            path_exists(arena_format(arena, "%s/%s/%s", folder, name, content)))
            best = arena_format(arena, "%s", name);
    }
    closedir(entries);
    return best;
}

static bool is_program(const char *path)
{
    return access(path, X_OK) == 0 && !path_is_folder(path);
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

// Beside chime, or else on PATH. Null if it is in neither place.
static const char *find_installed(const Driver *driver, const char *name)
{
    const char *beside = path_join(driver->arena, driver->program_folder, name);
    if (is_program(beside))
        return beside;
    return search(driver->arena, split_list(driver->arena, getenv("PATH"), ':'), name, is_program);
}

const char *toolchain_find_program(const Toolchain *toolchain, const char *name)
{
    const Driver *driver = toolchain->driver;
    Arena *arena = driver->arena;
    StringList prefixes = toolchain_program_folders(toolchain);
    vec_each (entry, prefixes) {
        // One that is no folder is the start of the program's path, as in `-B/opt/bin/arm-`.
        const char *prefix = **entry ? *entry : ".";
        const char *path = path_is_folder(prefix) ? path_join(arena, prefix, name)
                                                  : arena_format(arena, "%s%s", prefix, name);
        if (is_program(path))
            return path;
    }
    const char *found =
        find_installed(driver, arena_format(arena, "%s-%s", toolchain->tool_prefix, name));
    if (!found)
        found = find_installed(driver, name);
    return found ? found : name;
}

const char *toolchain_find_file(const Toolchain *toolchain, const char *name)
{
    const Driver *driver = toolchain->driver;
    StringList folders = tool_folders(driver);
    vec_push(driver->arena, &folders, driver->resource_folder);
    const char *found = search(driver->arena, folders, name, path_exists);
    if (!found)
        found = search(driver->arena, toolchain->methods->library_folders(toolchain), name,
                       path_exists);
    return found ? found : name;
}
