#include "base/path.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

const char *path_remap(Arena *arena, const PrefixMaps *maps, const char *path)
{
    for (uint32_t i = maps->count; i--;) {
        size_t length = strlen(maps->items[i].from);
        if (strncmp(path, maps->items[i].from, length) == 0)
            return arena_format(arena, "%s%s", maps->items[i].to, path + length);
    }
    return path;
}

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : arena_string(arena, path, (size_t)(slash - path));
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

const char *path_with_extension(Arena *arena, const char *path, const char *extension)
{
    return arena_format(arena, "%.*s%s", (int)(path_extension(path) - path), path, extension);
}

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    char *path = arena_alloc(arena, length + strlen(name) + 2);
    char *end = stpcpy(path, folder);
    if (length && end[-1] != '/')
        *end++ = '/';
    stpcpy(end, name);
    return path;
}

static void match_entry(const char *folder, char *part, size_t length)
{
    DIR *entries = opendir(*folder ? folder : ".");
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (strlen(entry->d_name) == length && strncasecmp(entry->d_name, part, length) == 0) {
            memcpy(part, entry->d_name, length);
            break;
        }
    }
    closedir(entries);
}

const char *path_match_case(Arena *arena, const char *folder, const char *name)
{
    char *matched = arena_string(arena, name, strlen(name));
    for (char *part = matched;; *part++ = '/') {
        size_t length = strcspn(part, "/\\");
        const char *parents = arena_string(arena, matched, (size_t)(part - matched));
        match_entry(path_join(arena, folder, parents), part, length);
        part += length;
        if (!*part)
            return matched;
    }
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

const char *path_real(Arena *arena, const char *path)
{
    char buffer[PATH_MAX];
    return realpath(path, buffer) ? arena_string(arena, buffer, strlen(buffer)) : NULL;
}
