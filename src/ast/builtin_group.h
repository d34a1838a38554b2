// The form of the large tables of x86 builtins. Rows are packed into strings, which cost nothing
// when chime starts. Private to this folder.
#ifndef CHIME_AST_BUILTIN_GROUP_H
#define CHIME_AST_BUILTIN_GROUP_H

#include "ast/builtin.h"

#include <stddef.h>

// Builtins that need the same features and are expanded alike.
typedef struct {
    const char *features;
    Builtin builtin;
    const char *recipe;
    const char *rows; // null ends a table
} BuiltinGroup;

extern const BuiltinGroup builtin_groups_avx512[];
extern const BuiltinGroup builtin_groups_avx512vl[];

#define DIRECT BUILTIN_INTRINSIC, NULL
#define AS(kind) BUILTIN_X86_##kind, NULL
#define BY(recipe) BUILTIN_X86_RECIPE, recipe

// The name follows `__builtin_ia32_`.
#define ROW(name, symbol, signature) name "\0" symbol "\0" signature "\0"
#define X(name, symbol, signature) ROW(name, "llvm.x86.avx512." symbol, signature)
#define BARE(name, signature) ROW(name, "", signature)

#endif
