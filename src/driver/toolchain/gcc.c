#include "driver/toolchain/gcc.h"

#include "base/path.h"
#include "driver/toolchain/toolchain.h"

#include <string.h>

static GccInstallation installation_at(Arena *arena, const char *folder, const char *variant)
{
    if (!path_exists(arena_format(arena, "%s%s/crtbegin.o", folder, variant)))
        return (GccInstallation){0};
    const char *triple_folder = path_folder(arena, folder);
    const char *prefix = triple_folder;
    for (int i = 0; i < 3; i++)
        prefix = path_folder(arena, prefix);
    return (GccInstallation){folder, prefix, path_file_name(triple_folder), path_file_name(folder),
                             variant};
}

// `folder` holds one folder for each version.
static void find_newer(Arena *arena, const char *folder, const char *variant, GccInstallation *best)
{
    const char *version =
        highest_version(arena, folder, "", arena_format(arena, ".%s/crtbegin.o", variant));
    if (version && (!best->version || strverscmp(version, best->version) > 0))
        *best = installation_at(arena, path_join(arena, folder, version), variant);
}

static GccInstallation find_for(Arena *arena, const char *prefix, const char *processor,
                                const char *variant)
{
    static const char *const parents[] = {"lib/gcc", "lib64/gcc", "lib/gcc-cross"};
    static const char *const systems[] = {"linux-gnu", "pc-linux-gnu", "unknown-linux-gnu",
                                          "redhat-linux", "suse-linux"};

    GccInstallation best = {0};
    for (size_t i = 0; i < COUNT_OF(parents) && !best.folder; i++) {
        for (size_t j = 0; j < COUNT_OF(systems); j++) {
            const char *folder =
                arena_format(arena, "%s/%s/%s-%s", prefix, parents[i], processor, systems[j]);
            find_newer(arena, folder, variant, &best);
        }
    }
    return best;
}

static GccInstallation find_under(const Driver *driver, const char *prefix)
{
    Arena *arena = driver->arena;
    const char *triple = driver->target.triple;
    if (driver->target.processor != PROCESSOR_I386)
        return find_for(arena, prefix, arena_string(arena, triple, strcspn(triple, "-")), "");
    GccInstallation found = find_for(arena, prefix, "i686", "");
    return found.folder ? found : find_for(arena, prefix, "x86_64", "/32");
}

GccInstallation gcc_find(const Driver *driver, const char *sysroot)
{
    const char *chosen = driver_value(driver, OPTION_GCC_INSTALL_DIR, NULL);
    if (chosen) {
        const char *folder = path_real(driver->arena, chosen);
        GccInstallation found = {0};
        bool is_variant =
            driver->target.processor == PROCESSOR_I386 && folder && strstr(folder, "/x86_64-");
        if (folder)
            found = installation_at(driver->arena, folder, is_variant ? "/32" : "");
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
