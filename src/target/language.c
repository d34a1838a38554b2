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
};

static Language defaults_for(const Standard *standard, bool gnu)
{
    bool cxx = standard->version[0] == '+';
    return (Language){
        .cxx = cxx,
        .year = standard->year,
        .gnu = gnu,
        .trigraphs = !gnu && standard->year < (cxx ? 2017 : 2023),
        .gnu_inline = standard->year == 1989,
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

bool language_for_standard(const char *standard, Language *lang)
{
    bool gnu = strncmp(standard, "gnu", 3) == 0;
    if (!gnu && standard[0] != 'c')
        return false;
    for (size_t i = 0; i < COUNT_OF(standards); i++) {
        if (strcmp(standard + (gnu ? 3 : 1), standards[i].version) == 0) {
            *lang = defaults_for(&standards[i], gnu);
            return true;
        }
    }
    return false;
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
