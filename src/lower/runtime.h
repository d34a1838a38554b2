// The run-time conventions of a C++ ABI: all that lowering must not assume about tables, member
// pointers, type information, array cookies, guards and exceptions.
#ifndef CHIME_LOWER_RUNTIME_H
#define CHIME_LOWER_RUNTIME_H

#include "lower/constant.h"

// What to call for a virtual function or a method pointer, and its `this`.
typedef struct {
    IrValue callee;
    IrValue object;
} BoundMethod;

// How a variant of a constructor or destructor is called. It may take one more parameter than the
// program wrote, its context; if it has a result, that is its object.
typedef struct {
    Type *type;
    int context_index; // or -1
} Prototype;

struct Runtime {
    // --- Calls
    // Arguments are evaluated from right to left, and the callee destroys them.
    bool callee_owns_arguments;
    // There is one constructor, whose context says whether to build the virtual bases; and one
    // virtual destructor, the deleting variant, whose context says whether to free the object.
    // Each unit that uses a destructor makes all its variants but the base one.
    bool structors_take_flags;
    Prototype (*structor_prototype)(Ast *ast, Decl *function, Variant variant);
    // For a call by `fn` of a constructor or destructor of `cls`.
    IrValue (*context_for)(Function *fn, Decl *cls, Role role);
    // How far into its object a method's `this` points when it is called.
    uint64_t (*this_offset)(Ast *ast, Decl *method, Variant variant);

    // --- Dynamic classes. `object` is never null, and is one of `cls` or of the method's class.
    IrValue (*virtual_base)(Function *fn, IrValue object, Decl *cls, Decl *base);
    BoundMethod (*virtual_function)(Function *fn, IrValue object, Decl *method, Variant variant);
    IrValue (*most_derived)(Function *fn, IrValue object, Decl *cls);
    // In a constructor, before the virtual bases are built; may be null.
    void (*begin_complete_object)(Function *fn, IrValue object);
    // In a constructor or destructor: makes `object` one of the function's class.
    void (*set_table_pointers)(Function *fn, IrValue object);
    void (*write_table_pointers)(Image *image, uint64_t offset, Decl *cls);
    // These ask for the symbols that other units expect along with a definition.
    void (*require_tables)(Lowering *unit, Decl *cls);
    void (*require_companions)(Lowering *unit, Decl *function, Variant variant);

    // --- Type information. A null pointer in `typeid` throws, and so does a failed cast of a
    // reference; that of a pointer gives null.
    IrSymbol *(*type_info)(Lowering *unit, Type *type);
    IrValue (*dynamic_type_info)(Function *fn, IrValue object, Decl *cls, bool may_be_null);
    IrValue (*dynamic_cast)(Function *fn, IrValue object, Decl *from, Decl *to, bool is_reference);

    // --- Member pointers, which live in memory. A null `member` gives the null pointer.
    void (*write_member_pointer)(Image *image, uint64_t offset, Type *type, Decl *member,
                                 int64_t adjustment);
    void (*store_member_pointer)(Function *fn, Place place, Decl *member);
    bool (*null_member_is_zero)(Type *type);
    IrValue (*member_is_set)(Function *fn, Place pointer);
    IrValue (*members_are_equal)(Function *fn, Place left, Place right);
    // `adjustment` is the offset of the old class in the new one: negative for a cast to a base,
    // and 0 for a reinterpret_cast.
    void (*convert_member_pointer)(Function *fn, Place to, Place from, int64_t adjustment);
    IrValue (*apply_field_pointer)(Function *fn, IrValue object, Place pointer);
    BoundMethod (*bind_method)(Function *fn, IrValue object, Place pointer);

    // --- Arrays from `new`. A cookie precedes the elements; its size may be 0.
    uint64_t (*cookie_size)(Lowering *unit, Type *element, bool delete_takes_size);
    IrValue (*cookie_count)(Function *fn, IrValue elements, uint64_t size); // the count's address
    void (*throw_bad_array_length)(Function *fn); // null if that is left to the allocator

    // --- Static and thread storage
    IrSymbol *(*string_symbol)(Lowering *unit, const Expr *literal); // null if they have no names
    // The linker keeps one initialiser of a variable that several units define; else all run.
    bool merges_initializers;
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
    IrSymbol *(*throw_info)(Lowering *unit, Type *type);  // null where sema never asks for it
    // At the start of a handler of the SCOPE_TRY: initialises its variable, and pushes the cleanups
    // that end it.
    void (*begin_handler)(Function *fn, Scope *try_scope, const Handler *handler);
    // STMT_TRY_EXCEPT, STMT_TRY_FINALLY and EXPR_SEH_STATE; null where sema refuses them.
    void (*structured_try)(Function *fn, Stmt *stmt);
    IrValue (*structured_state)(Function *fn, Expr *expr);
    // The address of a stack slot of a function that `fn` is outlined from.
    IrValue (*outer_slot)(Function *fn, Function *owner, IrValue slot);
    // For a finished function that has `scope_changes`: lets the scopes that catch faults see those
    // of its own instructions too.
    void (*catch_faults)(Function *fn);
};

#endif
