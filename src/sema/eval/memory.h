// Objects: their lives, and reading and writing them.
//
// An object's value is a tree that it alone owns. Zero, indeterminate and string values, and the
// fillers of arrays, are opened into items only when something is written inside them.
#ifndef CHIME_SEMA_EVAL_MEMORY_H
#define CHIME_SEMA_EVAL_MEMORY_H

#include "sema/eval/place.h"

#define INDETERMINATE ((Value){.kind = VALUE_INDETERMINATE})

// An indeterminate object, in no scope.
Object *object_new(Evaluator *ev, Decl *decl, Type *type);
void object_end(Evaluator *ev, Object *object);

static inline bool needs_destruction(Type *type)
{
    type = type_element(type);
    return type_is_class(type) && !type->decl->cls.has_trivial_destructor;
}

// Fails early for an object whose destructor could not run.
bool check_destructible(Evaluator *ev, Type *type, SourceLoc loc);

// End the lives of what has joined `ev->live` since it had `mark` items. Destructors run
// only while all is well, which is passed in and given back.
bool end_temporaries(Evaluator *ev, uint32_t mark, bool is_well);
bool end_scope(Evaluator *ev, uint32_t mark, bool is_well);

// The current activation's object for a variable, or null.
Object *find_local(const Evaluator *ev, const Decl *variable);

// Zero in the form that `evaluate` gives.
Value value_zero(const Type *type);

// A deep copy.
Value value_copy(Arena *arena, const Value *value);

// Item `index` of a value that is no union, and no longer zero if it is a scalar. It shares its own
// items with the original.
Value value_item(Ast *ast, const Value *value, Type *type, uint32_t index);

// A VALUE_AGGREGATE of indeterminate items.
Value value_new_aggregate(Evaluator *ev, uint32_t count);

// The item of a class value for this slot, which in a union becomes the active one.
Value *value_open_slot(Evaluator *ev, Value *value, const Decl *cls, uint32_t slot);

void value_fit_bit_field(Ast *ast, Value *value, const Decl *field);

// A copy of the value of an object of `type`.
bool memory_read(Evaluator *ev, const Value *address, Type *type, Value *out, SourceLoc loc);

// Stores `*value`, which the object takes over. For a bit-field, `*value` is cut to fit.
bool memory_write(Evaluator *ev, const Value *address, Value *value, SourceLoc loc);

// The value of an object that is about to be created or destroyed, even if it is const; or null.
Value *memory_open(Evaluator *ev, const Value *address, const char *action, SourceLoc loc);

// Fails unless there is a living object whose member function can be called.
bool check_callable_object(Evaluator *ev, const Value *address, SourceLoc loc);

#endif
