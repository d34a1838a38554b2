#include "driver/toolchain/gcc.h"

#include "base/path.h"
#include "driver/toolchain/toolchain.h"

#include <stdlib.h>
#include <string.h>

static GccInstallation installation_at(Arena *arena, const char *folder)
{
    if (!file_exists(path_join(arena, folder, "crtbegin.o")))
        return (GccInstallation){0};
    const char *triple_folder = path_folder(arena, folder);
    const char *prefix = triple_folder;
    for (int i = 0; i < 3; i++)
        prefix = path_folder(arena, prefix);
    return (GccInstallation){folder, prefix, path_file_name(triple_folder), path_file_name(folder)};
}

// `folder` holds one folder for each version.
static void find_newer(Arena *arena, const char *folder, GccInstallation *best)
{
    const char *version = highest_version(arena, folder, "", "crtbegin.o");
    if (version && (!best->version || strverscmp(version, best->version) > 0))
        *best = installation_at(arena, path_join(arena, folder, version));
}

static GccInstallation find_under(const Driver *driver, const char *prefix)
{
    static const char *const parents[] = {"lib/gcc", "lib64/gcc", "lib/gcc-cross"};
    static const char *const systems[] = {"linux-gnu", "pc-linux-gnu", "unknown-linux-gnu",
                                          "redhat-linux", "suse-linux"};
    const char *triple = driver->target.triple;
    int processor_length = (int)strcspn(triple, "-");
    GccInstallation best = {0};
    for (size_t i = 0; i < COUNT_OF(parents) && !best.folder; i++) {
        for (size_t j = 0; j < COUNT_OF(systems); j++) {
            const char *folder = arena_format(driver->arena, "%s/%s/%.*s-%s", prefix, parents[i],
                                              processor_length, triple, systems[j]);
            find_newer(driver->arena, folder, &best);
        }
    }
    return best;
}

GccInstallation gcc_find(const Driver *driver, const char *sysroot)
{
    const char *chosen = driver_value(driver, OPTION_GCC_INSTALL_DIR, NULL);
    if (chosen) {
        char *folder = realpath(chosen, NULL);
        GccInstallation found = {0};
        if (folder)
            found = installation_at(driver->arena, arena_format(driver->arena, "%s", folder));
        free(folder);
        if (!found.folder)
            diag_error(driver->diag, 0, "'%s' does not hold a GCC installation", chosen);
        return found;
    }
    const char *prefix = driver_value(driver, OPTION_GCC_TOOLCHAIN, "");
    if (*prefix)
        return find_under(driver, prefix);
    GccInstallation found = find_under(driver, arena_format(driver->arena, "%s/usr", sysroot));
    return found.folder ? found : find_under(driver, sysroot);
}
