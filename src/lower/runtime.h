// The run-time conventions of a C++ ABI: all that lowering must not assume about tables, member
// pointers, type information, array cookies, guards and exceptions.
#ifndef CHIME_LOWER_RUNTIME_H
#define CHIME_LOWER_RUNTIME_H

#include "lower/constant.h"

// What to call for a method pointer, and its `this`.
typedef struct {
    IrValue callee;
    IrValue object;
} BoundMethod;

struct Runtime {
    // --- Dynamic classes. `object` is never null.
    IrValue (*virtual_base)(Function *fn, IrValue object, Decl *cls, Decl *base);
    IrValue (*virtual_function)(Function *fn, IrValue object, Decl *method, Variant variant);
    IrValue (*most_derived)(Function *fn, IrValue object);
    // In a constructor or destructor: makes `object` one of the function's class.
    void (*set_table_pointers)(Function *fn, IrValue object);
    void (*write_table_pointers)(Image *image, uint64_t offset, Decl *cls);
    // Whether the function takes a second hidden pointer; and its value when `fn` calls the
    // constructor or destructor of a base, or another one of its own class.
    bool (*takes_context)(Decl *function, Variant variant);
    IrValue (*context_for)(Function *fn, Decl *cls, bool is_virtual);
    // These ask for the symbols that other units expect along with a definition.
    void (*require_tables)(Lowering *unit, Decl *cls);
    void (*require_thunks)(Lowering *unit, Decl *function, Variant variant);

    // --- Type information
    IrSymbol *(*type_info)(Lowering *unit, Type *type);
    IrValue (*dynamic_type_info)(Function *fn, IrValue object);
    IrValue (*dynamic_cast)(Function *fn, IrValue object, Decl *from, Decl *to); // null on failure
    void (*throw_bad_cast)(Function *fn);
    void (*throw_bad_typeid)(Function *fn);

    // --- Member pointers, all taken from memory. A null `member` gives the null pointer.
    void (*write_member_pointer)(Image *image, uint64_t offset, Type *type, Decl *member,
                                 int64_t adjustment);
    void (*store_member_pointer)(Function *fn, Place place, Decl *member);
    bool (*null_member_is_zero)(Type *type);
    IrValue (*member_is_set)(Function *fn, Place pointer);
    IrValue (*members_are_equal)(Function *fn, Place left, Place right);
    void (*adjust_member_pointer)(Function *fn, Place pointer, int64_t adjustment);
    IrValue (*apply_field_pointer)(Function *fn, IrValue object, Place pointer);
    BoundMethod (*bind_method)(Function *fn, IrValue object, Place pointer);

    // --- Arrays from `new`. A cookie precedes the elements; its size may be 0.
    uint64_t (*cookie_size)(Lowering *unit, Type *element, bool delete_takes_size);
    IrValue (*cookie_count)(Function *fn, IrValue elements); // where it keeps their number
    void (*throw_bad_array_length)(Function *fn);

    // --- Static and thread storage
    // Does global_initialize, under a guard that lets it run only once.
    void (*initialize_once)(Function *fn, Decl *variable);
    void (*destroy_at_exit)(Function *fn, Decl *variable, Place place);
    // For a `thread_local` outside functions: its object, or its referent, once initialised.
    IrValue (*thread_variable)(Function *fn, Decl *variable);
    // Has each thread initialise these variables, in order, before it first uses one of them.
    void (*provide_thread_variables)(Lowering *unit, DeclVec variables);

    // --- Exceptions
    IrBlock (*unwind_target)(Function *fn);               // for a call in the current scope
    void (*throw_exception)(Function *fn, Expr *operand); // a null operand rethrows
    // At the start of a handler: initialises its variable, and pushes the cleanups that end it.
    void (*begin_handler)(Function *fn, const Handler *handler);
};

#endif
