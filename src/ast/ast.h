// The typed tree of one unit, and the context that owns it.
#ifndef CHIME_AST_AST_H
#define CHIME_AST_AST_H

#include "ast/stmt.h"
#include "base/diag.h"
#include "target/target.h"

typedef struct {
    // No program can spell these. All the conversion functions of a class share one name.
    Ident *constructor;
    Ident *destructor;
    Ident *conversion;
    // `operator+` and so on. A literal operator is `operator""_suffix`, with OP_LITERAL.
    Ident *operators[OP_COUNT];
} Names;

struct Ast {
    Arena *arena;
    IdentTable *idents;
    Diagnostics *diag;
    const Language *lang;
    const Target *target;

    Names names;
    Type *basic[TYPE_BASIC_COUNT];
    Type *size_type;
    Type *ptrdiff_type;
    Type *va_list_type;
    Decl *global;

    // The unqualified types that some typedef gives the `may_alias` attribute; each maps to itself.
    Map aliasing_types;
    // For the Microsoft ABI. A function, variable or typedef maps to its type as first written, if
    // that differs: parameters, at any depth, are neither decayed nor unqualified.
    Map written_types;
    Map declarator_names; // an unnamed class or enumeration to the first Ident declared with it
    // Those that some typedef gives an alignment; each maps to the typedef with the lowest.
    Map realigned_types;

    InternSet types;
    InternSet terms;
};

// What sema hands on. Every function that emitted code can reach has its body, or is defined in
// another unit.
typedef struct {
    // Each function with a body and each defined variable outside functions, in the order of
    // definition, which is that of dynamic initialisation. Its linkage tells whether it is emitted
    // even if nothing refers to it.
    DeclVec definitions;
    // The classes with is_vtable_used. Their key functions and origins tell which tables must be
    // emitted even if nothing refers to them.
    DeclVec dynamic_classes;
    VEC(const char *) assembly; // file-scope `asm`
} Unit;

void ast_init(Ast *ast, Arena *arena, IdentTable *idents, Diagnostics *diag, const Language *lang,
              const Target *target);

#endif
