#include "driver/query.h"

#include "driver/cl_option.h"
#include "driver/toolchain/toolchain.h"
#include "target/predefined.h"

#define CLANG_VERSION "19.1.7"

// Build systems take the word `clang` and the first dotted number from this. A path here could
// make them guess at another compiler.
void query_print_version(const Driver *driver, FILE *file)
{
    fprintf(file,
            "chime, compatible with clang version " CLANG_VERSION " (chime " CHIME_VERSION ")\n"
            "Target: %s\n"
            "Thread model: posix\n",
            driver->target.triple);
}

static void print_folders(const char *label, const char *first, StringList folders)
{
    printf("%s: =%s", label, first);
    const char *separator = *first ? ":" : "";
    vec_each (folder, folders) {
        if (path_is_folder(*folder)) {
            printf("%s%s", separator, *folder);
            separator = ":";
        }
    }
    putchar('\n');
}

static void print_multilib_flags(const Driver *driver)
{
    bool exceptions = driver_choice(driver, OPTION_EXCEPTIONS, true);
    bool rtti = driver_choice(driver, OPTION_RTTI, true);
    printf("--target=%s\n%s\n%s\n", driver->target.triple,
           exceptions ? "-fexceptions" : "-fno-exceptions", rtti ? "-frtti" : "-fno-rtti");
    if (!target_is_x86(&driver->target))
        printf("-march=%s\n", driver_value(driver, OPTION_CPU, "armv8-a"));
}

bool query_needs_toolchain(const Argument *query)
{
    return query->choice >= QUERY_FILE && query->choice <= QUERY_RUNTIME_FOLDER;
}

void query_answer(const Driver *driver, const Argument *query)
{
    const Toolchain *toolchain = driver->toolchain;
    switch ((Query)query->choice) {
    case QUERY_HELP:
        printf("Usage: %s [options] file...\n", driver->diag->program);
        (driver->is_cl ? cl_print_help : options_print_help)(stdout);
        break;
    case QUERY_VERSION: query_print_version(driver, stdout); break;
    case QUERY_VERSION_NUMBER: puts(CLANG_VERSION); break;
    case QUERY_TRIPLE: puts(driver->target.triple); break;
    case QUERY_FILE: puts(toolchain_find_file(toolchain, query->value)); break;
    case QUERY_PROGRAM: puts(toolchain_find_program(toolchain, query->value)); break;
    case QUERY_SEARCH_FOLDERS:
        print_folders("programs", "", toolchain_program_folders(toolchain));
        print_folders("libraries", driver->resource_folder,
                      toolchain->methods->library_folders(toolchain));
        break;
    case QUERY_RUNTIME_LIBRARY: puts(toolchain->methods->runtime_library(toolchain)); break;
    case QUERY_RUNTIME_FOLDER: puts(toolchain->methods->runtime_folder(toolchain)); break;
    case QUERY_RESOURCE_FOLDER: puts(driver->resource_folder); break;
    case QUERY_MULTILIB_FOLDER: puts("."); break;
    case QUERY_MULTILIBS: puts(".;"); break;
    case QUERY_COMPLETIONS: options_print_completions(driver->arena, stdout, query->value); break;
    case QUERY_MULTILIB_FLAGS: print_multilib_flags(driver); break;
    }
}
