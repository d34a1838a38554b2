// The base-class subobjects of one object, and the final overriders in it. Private to abi/.
#ifndef CHIME_ABI_SUBOBJECT_H
#define CHIME_ABI_SUBOBJECT_H

#include "ast/ast.h"

typedef struct Subobject {
    Decl *cls;
    uint64_t offset;           // in the most derived object
    struct Subobject *derived; // null for a virtual base, and for the top
    struct Subobject *root;    // the last along `derived`
    struct Subobject *primary;
    struct Subobject **bases;        // parallels the class's
    VEC(struct Subobject *) sharers; // of a virtual base: those that have it as a direct base
    uint32_t position;               // in the hierarchy's `all`
    uint32_t search;                 // the last one for an overrider that reached it
    uint32_t address_point;          // Itanium: in the group being built
    uint32_t visit;                  // of the last walk that reached it
    bool is_virtual;
    bool shares_table; // a virtual base that is some other subobject's primary base
} Subobject;

typedef struct {
    Ast *ast;
    Decl *complete; // the most derived class, which decides where virtual bases lie
    Subobject *top;
    Subobject **virtual_bases; // parallels those of the top's class
    VEC(Subobject *) all;      // each after its bases
    uint32_t visits;
    uint32_t searches;
} Hierarchy;

typedef struct {
    Decl *function;
    Subobject *subobject;
} Overrider;

// The subobjects of `cls`, when that lies at `offset` in an object of the class `complete`.
Hierarchy *hierarchy_new(Ast *ast, Decl *cls, Decl *complete, uint64_t offset);

// Starts a walk, during which subobject_enter is false for a virtual base that was entered before.
static inline uint32_t hierarchy_begin_walk(Hierarchy *hierarchy)
{
    return ++hierarchy->visits;
}

static inline bool subobject_enter(Subobject *subobject, uint32_t walk)
{
    bool is_new = !subobject->is_virtual || subobject->visit != walk;
    subobject->visit = walk;
    return is_new;
}

// Whether it is its derived class's primary base, and not virtual.
static inline bool subobject_is_embedded_primary(const Subobject *subobject)
{
    return subobject->derived && subobject->derived->primary == subobject;
}

// `function` is declared by the subobject's class.
Overrider final_overrider(Hierarchy *hierarchy, Subobject *subobject, Decl *function);

// The first subobject of the class `cls`, or null.
const Subobject *hierarchy_find(const Hierarchy *hierarchy, const Decl *cls);

// The class that `function` returns a pointer or reference to, if `overridden` returns another.
Decl *covariant_result_class(const Decl *function, const Decl *overridden);

#endif
