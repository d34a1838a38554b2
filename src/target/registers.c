#include "target/registers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The registers `prefix` N `suffix` for each N from `first` to `last`.
typedef struct {
    const char *prefix;
    const char *suffix;
    uint8_t first;
    uint8_t last;
} Family;

static const char x86_names[] =
    " al ah ax eax rax bl bh bx ebx rbx cl ch cx ecx rcx dl dh dx edx rdx sil si esi rsi dil di edi"
    " rdi bpl bp ebp rbp spl sp esp rsp st argp frame flags fpcr fpsr dirflag ";

static const Family x86_families[] = {
    {"r", "", 8, 31},   {"r", "d", 8, 31},  {"r", "w", 8, 31},
    {"r", "b", 8, 31},  {"xmm", "", 0, 31}, {"ymm", "", 0, 31},
    {"zmm", "", 0, 31}, {"st(", ")", 0, 7}, {"mm", "", 0, 7},
    {"k", "", 0, 7},    {"tmm", "", 0, 7},  {"cr", "", 0, 8},
    {"dr", "", 0, 7},   {"bnd", "", 0, 3},  {0},
};

static const char arm_names[] = " sp wsp fp lr ffr za zt0 ";

static const Family arm_families[] = {
    {"x", "", 0, 31}, {"w", "", 0, 31}, {"r", "", 0, 31},
    {"v", "", 0, 31}, {"d", "", 0, 31}, {"s", "", 0, 31},
    {"z", "", 0, 31}, {"p", "", 0, 15}, {0},
};

// GCC's numbers for the registers of x86.
static const char *const x86_numbered[] = {"ax", "dx", "cx", "bx", "si", "di", "bp", "sp"};

static bool is_in_family(const Family *family, const char *name)
{
    size_t length = strlen(family->prefix);
    if (strncmp(name, family->prefix, length) != 0 || !isdigit((unsigned char)name[length]))
        return false;
    char *end;
    unsigned long number = strtoul(name + length, &end, 10);
    return number >= family->first && number <= family->last && !strcmp(end, family->suffix);
}

const char *target_register(Arena *arena, const Target *target, const char *name)
{
    bool is_x86 = target_is_x86(target);
    name += *name == '%' || *name == '#';
    if (is_x86 && *name >= '0' && *name <= '7' && !name[1])
        return x86_numbered[*name - '0'];
    if (!strchr(name, ' ') &&
        strstr(is_x86 ? x86_names : arm_names, arena_format(arena, " %s ", name)))
        return name;
    for (const Family *family = is_x86 ? x86_families : arm_families; family->prefix; family++) {
        if (!is_in_family(family, name))
            continue;
        if (!is_x86 && strchr("rxw", *name) && atoi(name + 1) >= 29)
            return (const char *[]){"fp", "lr", "sp"}[atoi(name + 1) - 29];
        return !is_x86 && *name == 'r' ? arena_format(arena, "x%s", name + 1) : name;
    }
    return NULL;
}
