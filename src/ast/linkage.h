// Linkage and visibility: which units share an entity, and which of them must define it.
#ifndef CHIME_AST_LINKAGE_H
#define CHIME_AST_LINKAGE_H

#include "ast/ast.h"

typedef enum {
    LINKAGE_INTERNAL,    // no other unit can name it; emit it if something refers to it
    LINKAGE_EXTERNAL,    // one unit defines it, and must emit it
    LINKAGE_DISCARDABLE, // every unit that refers to it emits an equal copy
    LINKAGE_MERGED,      // must be emitted, though other units may have equal copies
    LINKAGE_WEAK,        // the `weak` attribute, defined here or not
    LINKAGE_COMMON,      // a tentative definition under -fcommon
    LINKAGE_ELSEWHERE,   // another unit emits it; a definition here serves only for inlining
} Linkage;

// Of a function, or a variable with static or thread storage, which includes extended temporaries.
// What this unit does not define is LINKAGE_EXTERNAL, LINKAGE_WEAK or LINKAGE_INTERNAL.
Linkage linkage_of(Ast *ast, Decl *decl);

// Whether no other unit can name the entity or type: it is `static`, lies in an unnamed namespace
// or in a function that only one unit defines, or is built from something that does.
bool linkage_is_internal(Ast *ast, Decl *decl);
bool linkage_type_is_internal(Ast *ast, Type *type);

// Whether a definition must be emitted even if nothing refers to it: by its linkage, or by an
// attribute such as `used`. An initialiser's side effects are not considered.
bool linkage_is_required(Ast *ast, Decl *decl);

// DECLSPEC_DLLIMPORT, DECLSPEC_DLLEXPORT or 0, for a function or variable: its own, or that of its
// class or of the inline function that it is local to. What this unit emits is not imported.
unsigned linkage_dll(Ast *ast, Decl *decl);

// Which of the two the declaration itself has, also of a class. `dllexport` wins.
unsigned linkage_written_dll(const Decl *decl);

// Never VISIBILITY_UNSET. -fvisibility applies only to what this unit defines.
Visibility linkage_visibility(Ast *ast, Decl *decl);
Visibility linkage_type_visibility(Ast *ast, Type *type); // of its tables and type_info

#endif
