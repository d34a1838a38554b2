#include "target/language.h"

#include <string.h>

typedef struct {
    const char *version; // after `c` or `gnu`
    uint16_t year;
} Standard;

static const Standard standards[] = {
    {"89", 1989},   {"90", 1989},   {"99", 1999},   {"9x", 1999},   {"11", 2011},
    {"1x", 2011},   {"17", 2017},   {"18", 2017},   {"23", 2023},   {"2x", 2023},
    {"++11", 2011}, {"++0x", 2011}, {"++14", 2014}, {"++1y", 2014}, {"++17", 2017},
    {"++1z", 2017}, {"++20", 2020}, {"++2a", 2020}, {"++23", 2023}, {"++2b", 2023},
    {"2y", 2026},   {"++98", 1998}, {"++03", 1998}, {"++26", 2026}, {"++2c", 2026},
};

// After `iso9899:`.
static const Standard iso_standards[] = {
    {"1990", 1989}, {"199409", 1994}, {"1999", 1999}, {"2011", 2011},
    {"2017", 2017}, {"2018", 2017},   {"2024", 2023},
};

static Language defaults_for(const Standard *standard, bool gnu)
{
    bool cxx = standard->version[0] == '+';
    return (Language){
        .cxx = cxx,
        .year = standard->year,
        .gnu = gnu,
        .trigraphs = !gnu && standard->year < (cxx ? 2017 : 2023),
        .gnu_keywords = gnu,
        .operator_names = cxx,
        .char8 = cxx && standard->year >= 2020,
        .coroutines = cxx && standard->year >= 2020,
        .cxa_atexit = true,
        .gnu_inline = !cxx && standard->year < 1999,
        .exceptions = cxx,
        .rtti = cxx,
        .access_control = true,
        .threadsafe_statics = true,
        .sized_deallocation = cxx && standard->year >= 2014,
        .aligned_allocation = cxx && standard->year >= 2017,
        .gnu_version = 40201,
        .template_depth = 1024,
        .constexpr_depth = 512,
        .constexpr_steps = 1048576,
    };
}

// Null unless `name` is `prefix` and one of the versions.
static const Standard *find_standard(const char *name, const char *prefix, const Standard *list,
                                     size_t count)
{
    size_t length = strlen(prefix);
    for (size_t i = 0; i < count && strncmp(name, prefix, length) == 0; i++) {
        if (strcmp(name + length, list[i].version) == 0)
            return &list[i];
    }
    return NULL;
}

bool language_for_standard(const char *standard, Language *lang)
{
    bool gnu = *standard == 'g';
    const Standard *found =
        find_standard(standard, gnu ? "gnu" : "c", standards, COUNT_OF(standards));
    if (!found)
        found = find_standard(standard, "iso9899:", iso_standards, COUNT_OF(iso_standards));
    if (found)
        *lang = defaults_for(found, gnu);
    return found != NULL;
}

Visibility visibility_named(const char *name)
{
    if (strcmp(name, "default") == 0)
        return VISIBILITY_DEFAULT;
    if (strcmp(name, "protected") == 0)
        return VISIBILITY_PROTECTED;
    if (strcmp(name, "hidden") == 0 || strcmp(name, "internal") == 0)
        return VISIBILITY_HIDDEN;
    return VISIBILITY_UNSET;
}
