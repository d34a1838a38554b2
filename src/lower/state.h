// What the files of this folder share: the state of a unit and of the function being lowered.
#ifndef CHIME_LOWER_STATE_H
#define CHIME_LOWER_STATE_H

#include "abi/layout.h"
#include "abi/mangle.h"
#include "abi/passing.h"
#include "ast/linkage.h"
#include "backend/backend.h"
#include "lower/debug/describe.h"

typedef struct Runtime Runtime;
typedef struct Scope Scope;

typedef struct {
    Ast *ast;
    Arena *arena;
    Backend *backend;
    IrModule *module;
    const Runtime *runtime;
    Describer *describer; // null without -g
    IrSymbol *current;    // the one being defined, or null
    IrFunction ir;        // serves each function in turn

    Arena scratch; // holds the one Image that is being made

    Map layouts[2];        // function Type to CallLayout, without and with `this`
    Map library_functions; // see call_library
    Map constants;         // Value to IrSymbol
    Map type_infos;        // Type to IrSymbol
    Map sanitizer_data;    // a Type or a path to the IrSymbol that describes it
    InternSet strings;
    Map alias_types; // Type to its number
    InternSet alias_tags;
    VEC(IrFunction *) early_functions;
    VEC(void **) filled_fields; // see set_lowered

} Lowering;

// What an object is to the object around it.
typedef enum {
    ROLE_COMPLETE,
    ROLE_OVERLAPPING, // complete, but something else may live in its tail padding
    ROLE_BASE,
    ROLE_VIRTUAL_BASE,
} Role;

// Where an object lies. With a reference type, it is the pointer that stands for the reference.
typedef struct {
    Type *type;
    Decl *bit_field; // if set, `address` is that of the byte with its first bit
    IrValue address;
    uint16_t align; // 0 for that of the type
    uint8_t role;
    // Where the object lies for type-based aliasing; see lower/hints.h. If 0, it aliases anything.
    uint32_t alias_base;
    uint32_t alias_offset;
} Place;

typedef struct {
    IrBlock block;
    Scope *scope; // the one that `block` lies in
} JumpTarget;

// The instructions from `first` on were built in this scope.
typedef struct {
    IrValue first;
    Scope *scope;
} ScopeChange;

// An object that is being initialised member by member.
typedef struct Initializing {
    Decl *cls;
    IrValue address;
    struct Initializing *outer;
} Initializing;

typedef struct Function {
    Lowering *unit;
    Ast *ast;
    IrFunction *ir;
    const Runtime *runtime;
    Describer *describer;

    Decl *decl;             // null for a function that the compiler makes up
    struct Function *outer; // the one that this is a part of a `__try` statement of
    Variant variant;
    SanitizerSet checks; // see lower/sanitize/sanitize.h
    const CallLayout *layout;
    IrValue this_slot;
    IrValue self;    // `this`, in a method
    IrValue context; // see Prototype
    Place result;
    IrBlock return_block; // made by the first `return` that has cleanups to run

    Scope *scope;                    // the innermost, or null
    SourceLoc block_end;             // where the locals of the current block die
    uint32_t default_argument_depth; // their code belongs to the line of the call
    InternSet exits;                 // see scope_jump
    JumpTarget break_target;
    JumpTarget continue_target;
    Scope *switch_scope; // that of the innermost `switch` statement
    VEC(ScopeChange) scope_changes;
    bool notes_scope_changes;
    const Expr *tail_call; // see call_as_tail; null once it is made
    bool may_bypass_declarations;
    bool leaves_abruptly; // the cleanup being emitted is for a jump or an exception
    Map locals;           // Decl to Local
    DeclVec goto_labels;  // the targets of its `goto` statements
    Map labels;           // a label's Decl or a case's Stmt to Label

    IrCursor expression_start;  // of the current full-expression
    uint32_t conditional_depth; // how many of its branches are open
    Initializing *initializing;
    struct Suspensions *suspensions; // in the body of a coroutine
    IrValue member_this;             // `this` in a default member initialiser, else 0

    // The run-time conventions'; each is made on first use.
    IrValue exception_slot;
    IrBlock resume_block;
    Scope *terminate_scope;
    struct StructuredState *structured;
} Function;

// The `owner` of a symbol that this unit can define. One of the two callbacks is set.
typedef struct Entity {
    void (*build)(Function *fn, const struct Entity *entity); // the body of a function
    void (*define)(Lowering *unit, const struct Entity *entity);
    IrSymbol *symbol;
    Decl *decl;
    Type *type;
    const void *detail;
    const CallLayout *layout; // of a function; null for that of `decl` and `variant`
    Variant variant;
    bool is_source;    // the function that the program wrote as `decl`
    bool is_described; // not that function, but to a debugger it is
    bool is_being_built;
    IrFunction *built; // see function_build_early
} Entity;

// Sets a `lowered` field of the tree, which is cleared again if this lowering is given up.
static inline void set_lowered(Lowering *unit, void **field, void *value)
{
    *field = value;
    vec_push(unit->arena, &unit->filled_fields, field);
}

static inline IrType scalar_type(const Function *fn, const Type *type)
{
    return passing_scalar_type(fn->ast, type);
}

// Whether values of the type are handled by their address.
static inline bool lives_in_memory(const Type *type)
{
    return type->kind == TYPE_CLASS || type->kind == TYPE_ARRAY || type->kind == TYPE_COMPLEX ||
           type->kind == TYPE_VECTOR || type->kind == TYPE_MEMBER_POINTER;
}

static inline IrValue const_size(Function *fn, uint64_t value)
{
    return ir_const(fn->ir, ir_word_type(fn->unit->module), value);
}

static inline IrValue const_null(Function *fn)
{
    return ir_const(fn->ir, IR_PTR, 0);
}

static inline IrValue load_pointer(Function *fn, IrValue address, int64_t offset)
{
    return ir_load(fn->ir, IR_PTR, ir_offset(fn->ir, address, offset), 0);
}

// A new stack slot that holds the value.
static inline IrValue spill(Function *fn, IrValue value)
{
    uint32_t size = ir_type_size(ir_type_of(fn->ir, value));
    IrValue slot = ir_slot(fn->ir, size, size);
    ir_store(fn->ir, slot, value, 0);
    return slot;
}

// Goes on in a new block if `condition` is not zero. Returns the block for the other case, which
// the caller enters later.
static inline IrBlock begin_if(Function *fn, IrValue condition)
{
    IrBlock taken = ir_new_block(fn->ir);
    IrBlock skipped = ir_new_block(fn->ir);
    ir_branch(fn->ir, condition, taken, skipped);
    ir_set_block(fn->ir, taken);
    return skipped;
}

// Whether the parameters can still be in their registers. Those that not even a debugger changes,
// `this` and references, are then used from there.
static inline bool is_at_entry(const Function *fn)
{
    return !fn->ir->calls.count && fn->ir->block == fn->ir->layout.items[0];
}

static inline void set_location(Function *fn, SourceLoc loc)
{
    if (loc && !fn->default_argument_depth)
        fn->ir->loc = loc;
}

#endif
