// The empty subobjects of a class that is being laid out. Two of one class must not share an
// address.
#ifndef CHIME_ABI_EMPTIES_H
#define CHIME_ABI_EMPTIES_H

#include "ast/ast.h"

typedef struct {
    Decl *cls;
    uint64_t offset;
} Placement;

typedef struct {
    Ast *ast;
    uint64_t largest; // see empties_largest
    VEC(Placement) placed;
    uint64_t last_offset;
} Empties;

typedef enum {
    EMPTIES_CHECK,
    EMPTIES_ADD_ALL,
    // For a subobject with data. Nothing comes to lie inside that but an empty class at offset 0.
    EMPTIES_ADD_FIRST,
} EmptiesAction;

// The size of the largest empty subobject of the class, or 0.
uint64_t empties_largest(Ast *ast, Decl *cls);

// These give false on a clash. The first leaves out the class's virtual bases.
bool empties_visit_class(Empties *empties, Decl *cls, uint64_t offset, EmptiesAction action);
bool empties_visit_object(Empties *empties, Type *type, uint64_t offset, EmptiesAction action);

#endif
