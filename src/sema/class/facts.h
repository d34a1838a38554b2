// What the files of this folder know about a class, and share with each other.
#ifndef CHIME_SEMA_CLASS_FACTS_H
#define CHIME_SEMA_CLASS_FACTS_H

#include "sema/class/class.h"

// Sets of special member functions.
typedef uint8_t SpecialSet;

enum {
    DEFAULT_CONSTRUCTOR = 1 << SPECIAL_DEFAULT_CONSTRUCTOR,
    COPY_CONSTRUCTOR = 1 << SPECIAL_COPY_CONSTRUCTOR,
    MOVE_CONSTRUCTOR = 1 << SPECIAL_MOVE_CONSTRUCTOR,
    COPY_ASSIGNMENT = 1 << SPECIAL_COPY_ASSIGNMENT,
    MOVE_ASSIGNMENT = 1 << SPECIAL_MOVE_ASSIGNMENT,
    DESTRUCTOR = 1 << SPECIAL_DESTRUCTOR,

    COPYING_CONSTRUCTORS = COPY_CONSTRUCTOR | MOVE_CONSTRUCTOR,
    CONSTRUCTORS = DEFAULT_CONSTRUCTOR | COPYING_CONSTRUCTORS,
    ASSIGNMENTS = COPY_ASSIGNMENT | MOVE_ASSIGNMENT,
    COPIES = COPY_CONSTRUCTOR | COPY_ASSIGNMENT,
    MOVES = MOVE_CONSTRUCTOR | MOVE_ASSIGNMENT,
    ALL_SPECIALS = CONSTRUCTORS | ASSIGNMENTS | DESTRUCTOR,
};

Ident *special_name(Sema *sema, Special special);

static inline bool special_is_in(Special special, unsigned set)
{
    return set & (1U << special);
}

typedef struct ClassFacts {
    SpecialSet declared; // by the user
    SpecialSet provided; // by the user, and neither defaulted nor deleted in the class
    // Those that are implicit, trivial and not deleted, as the flags of the subobjects show. They
    // need not be declared to answer a question about the class.
    SpecialSet plain;
    SpecialSet settled;       // the implicit one is declared, and the defaulted ones are judged
    SpecialSet mutating_copy; // the copies whose parameter is not const

    uint32_t base_paths;    // how many ways lead from it to a base, direct or not
    uint32_t nested_fields; // its fields, those of their classes, and so on; an array counts once

    bool has_lost_base : 1;   // one was in error, so a name that is not found may be its member
    bool has_constructor : 1; // declared by the user; templates count
    bool has_provided_constructor : 1;
    bool has_explicit_constructor : 1;
    bool has_constexpr_constructor : 1; // declared by the user or inherited; not to copy or move
    bool has_conditional_default : 1;   // at any depth, the user wrote `noexcept(...) = default`
    bool inherits_constructors : 1;
    bool has_constructor_template : 1;
    bool is_fixed_closure : 1; // one with no default constructor and no assignment
    bool has_default_member : 1;
    bool has_hidden_field : 1; // a private or protected one
    bool has_hidden_base : 1;  // at any depth
    bool has_scalars : 1;      // at any depth
    bool is_literal_known : 1;
    bool is_literal : 1;
    bool is_vtable_queued : 1;
    bool are_virtuals_used : 1;

    DeclVec specials;
    DeclVec friends;
    DeclVec pure;    // the pure functions that nothing overrides, leaving out virtual bases
    Decl **selected; // by Special: what special_select gave for the usual operand
    Map paths;       // from a base to its BasePath
    Map inheriting;  // from a base's constructor to the one that inherits it
} ClassFacts;

typedef struct {
    Decl *cls;
    SourceLoc loc;
    const struct Need *user; // whose definition used it, if any
} VtableUse;

typedef struct ClassState {
    VEC(VtableUse) vtable_queue;
    uint32_t vtable_rounds; // how often the functions of some tables have led to more tables
    DeclVec exported;       // whose members are still to be used
    // From OP_NEW on: the aligned forms, for a unit that does not include <new>.
    Decl *aligned_functions[OP_DELETE_ARRAY - OP_NEW + 1];
    Type *alignment_type;
    // Sets of defaulted comparison operators.
    Map settled_comparisons;
    Map throwing_comparisons;
} ClassState;

ClassState *class_state(Sema *sema);

// As in Clang, a class that inherits constructors gets one beside those that it declares.
static inline bool lacks_implicit_default_constructor(const ClassFacts *facts)
{
    return facts->has_constructor &&
           (!facts->inherits_constructors || facts->has_constructor_template ||
            (facts->declared & DEFAULT_CONSTRUCTOR));
}

// The class of an object or of an array's elements; else null.
static inline Decl *element_class(Type *type)
{
    type = type_element(type);
    return type_is_class(type) ? type->decl : NULL;
}

// The anonymous union or struct that a field holds; else null.
static inline Decl *anonymous_class(const Decl *field)
{
    return type_is_class(field->type) && field->type->decl->cls.is_anonymous ? field->type->decl
                                                                             : NULL;
}

// Whether a field only pads, and so is no member.
static inline bool field_is_padding(const Decl *field)
{
    return field->field.is_bit_field && !field->name;
}

static inline bool class_is_or_derives(const Decl *derived, const Decl *base)
{
    return derived == base || class_is_derived_from(derived, base);
}

static inline bool decls_contain(const DeclVec *decls, const Decl *decl)
{
    for (uint32_t i = 0; i < decls->count; i++) {
        if (decls->items[i] == decl)
            return true;
    }
    return false;
}

// ---- virtual.c

// Finds and checks what a member function overrides, and lists it if it is virtual.
void virtual_add_method(Sema *sema, Decl *cls, Decl *method);

// Declares the implicit members that are virtual, and settles whether the class is abstract.
void virtual_complete(Sema *sema, Decl *cls);

// ---- export.c

// Uses the members of the classes that have been noted. False if there were none.
bool class_mark_exports(Sema *sema);

// ---- special.c

// Declares the implicit members of these kinds, and judges the defaulted ones.
void specials_settle(Sema *sema, Decl *cls, unsigned set);

// The function that overload resolution picks for an operation on an object of a complete class,
// given the qualifiers of the source and of the object assigned to. It may be deleted. Null if
// there is none.
Decl *special_select(Sema *sema, Decl *cls, Special special, unsigned source_quals,
                     unsigned target_quals);

// What a function would be if it were defaulted in its class.
typedef struct {
    bool is_deleted;
    bool is_trivial;
    bool is_constexpr;
} Verdict;

Verdict special_judge(Sema *sema, Decl *function);

// Whether it is an assignment whose explicit object is no plain reference to its class.
bool special_has_foreign_object(const Decl *method);

// Whether `= default` suits the function's signature. Reports it if not.
bool special_may_be_defaulted(Sema *sema, Decl *method);

// ---- define.c

// A glvalue of a direct base, which may also be an indirect one and so is not searched for.
Expr *direct_base_of(Ast *ast, Expr *object, Decl *base, bool is_virtual);

// A loop over the indices of an array, whose body is still to be set.
typedef struct {
    Stmt *stmt;
    Stmt **body;
    Decl *index;
} ElementLoop;

ElementLoop element_loop(Sema *sema, const Type *array, SourceLoc loc);
Expr *loop_element(Sema *sema, const ElementLoop *loop, Expr *array);

// ---- compare.c

bool comparison_is_noexcept(Sema *sema, Decl *function);
Stmt *comparison_body(Sema *sema, Decl *function);

// ---- inherit.c

// Whether an inheriting constructor hands its arguments to this direct or virtual base.
bool inheriting_forwards_to(Sema *sema, Decl *constructor, Decl *base, bool is_virtual);

// A function with unnamed parameters, in no scope.
Decl *function_implicit(Sema *sema, Decl *parent, Ident *name, Type *type, SourceLoc loc);

// ---- member_init.c

// Uses what a constructor needs beside its `inits`: the vtable, and destructors for unwinding.
void constructor_finish(Sema *sema, Decl *constructor);

// ---- access.c

// Whether the members of `asker` may call a special member function on an object of class `object`.
bool access_allows_special(Sema *sema, Decl *asker, Decl *function, Decl *object);

bool access_allows_base(Sema *sema, Decl *derived, Decl *base);

// Like class_use_destructor, for a part of an object of class `object`.
bool use_destructor_of(Sema *sema, Decl *cls, Decl *object, SourceLoc loc);

// ---- allocation.c

// Sets, checks and uses the `deallocator` of a virtual destructor.
void class_use_deallocator(Sema *sema, Decl *destructor, SourceLoc loc);

// ---- effects.c

// Unlike expr_can_throw, these leave out the destructor of the object that `expr` initialises.
bool initializer_can_throw(Sema *sema, Expr *expr);
bool initializer_is_trivial(Sema *sema, Expr *expr);

bool destructor_can_throw(Sema *sema, Type *type, SourceLoc loc);

// Whether a reference that `glvalue` initialises is bound to a temporary, or to a part of one.
bool glvalue_is_temporary(const Expr *glvalue);

// ---- properties.c. The types are complete.

bool class_has_trivial(Sema *sema, Decl *cls, Special special);
bool type_is_trivial(Sema *sema, Type *type);
bool type_is_standard_layout(Sema *sema, Type *type);
bool type_has_unique_representations(Sema *sema, Type *type);

// ---- transform.c

// The type of what a copy or move takes its value from.
static inline Type *special_source(const Decl *function)
{
    return function->type->params[function->fn.has_explicit_object];
}

// The checked operands of a SYN_TRAIT that takes only types. False after an error.
bool trait_operands(Sema *sema, Syn *syn, TypeVec *types);

bool type_is_referenceable(const Type *type);

#endif
