// Guards, destruction at exit, and `thread_local`.
#include "lower/call.h"
#include "lower/global.h"
#include "lower/microsoft/parts.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/symbol.h"

enum {
    GUARD_BITS = 32
};

static void define_guard(Lowering *unit, const Entity *entity)
{
    Image image = image_begin(unit, sizeof(uint32_t));
    image_define(&image, entity->symbol, sizeof(uint32_t));
}

static IrValue guard_address(Function *fn, Decl *variable, const char *name)
{
    IrSymbol *guard = ir_symbol(fn->unit->module, name, IR_SYMBOL_DATA);
    const IrSymbol *guarded = symbol_of_variable(fn->unit, variable);
    guard->linkage = guarded->linkage;
    guard->comdat = guarded->comdat ? guard : NULL;
    guard->tls = guarded->tls;
    guard->is_exported = guarded->is_exported;
    guard->is_imported = guarded->is_imported;
    if (!guard->owner && !guard->is_imported)
        symbol_provide(fn->unit, guard, (Entity){.define = define_guard});
    return ir_address(fn->ir, guard);
}

// A thread-local variable of the run-time library.
static IrValue load_thread_state(Function *fn, const char *name, IrType type)
{
    IrSymbol *symbol = ir_symbol(fn->unit->module, name, IR_SYMBOL_DATA);
    symbol->tls = IR_TLS_GLOBAL_DYNAMIC;
    return ir_load(fn->ir, type, ir_address(fn->ir, symbol), 0);
}

static void initialize_or_undo(Function *fn, Decl *variable, Cleanup undo)
{
    Scope *mark = fn->scope;
    undo.flags = CLEANUP_UNWIND | CLEANUP_PROVISIONAL;
    scope_push_cleanup(fn, undo);
    global_initialize(fn, variable);
    scope_commit(fn, mark);
}

static void emit_abort(Function *fn, const Cleanup *cleanup)
{
    call_library(fn, "_Init_thread_abort", IR_VOID, 0, ARGUMENTS(cleanup->value));
}

// A finished guard is not above the epoch of any thread that has seen it; -1 is this thread's turn.
static void initialize_under_lock(Function *fn, Decl *variable)
{
    IrFunction *f = fn->ir;
    IrValue guard = guard_address(fn, variable, ms_mangle_thread_safe_guard(fn->ast, variable));
    IrValue seen = ir_atomic_load(f, IR_I32, guard, IR_ORDER_RELAXED);
    IrValue epoch = load_thread_state(fn, "_Init_thread_epoch", IR_I32);
    IrBlock done = begin_if(fn, ir_compare(f, IR_SGT, seen, epoch));
    call_library(fn, "_Init_thread_header", IR_VOID, 0, ARGUMENTS(guard));
    seen = ir_atomic_load(f, IR_I32, guard, IR_ORDER_RELAXED);
    IrBlock acquired = ir_new_block(f);
    ir_branch(f, ir_compare(f, IR_EQ, seen, ir_const(f, IR_I32, UINT32_MAX)), acquired, done);
    ir_set_block(f, acquired);
    initialize_or_undo(fn, variable, (Cleanup){.emit = emit_abort, .value = guard});
    call_library(fn, "_Init_thread_footer", IR_VOID, 0, ARGUMENTS(guard));
    ir_fall_into(f, done);
}

static void flip_guard_bit(Function *fn, const Cleanup *bit)
{
    IrFunction *f = fn->ir;
    IrValue word = bit->place.address;
    ir_store(f, word, ir_binary(f, IR_XOR, ir_load(f, IR_I32, word, 0), bit->value), 0);
}

static void initialize_under_bit(Function *fn, Decl *variable)
{
    IrFunction *f = fn->ir;
    uint32_t number = ms_static_number(variable);
    const char *name = ms_mangle_guard_word(fn->ast, variable);
    if (number >= GUARD_BITS)
        name = arena_format(fn->unit->arena, "%s.%u", name, number / GUARD_BITS);
    Cleanup bit = {.emit = flip_guard_bit,
                   .value = ir_const(f, IR_I32, 1U << number % GUARD_BITS),
                   .place = {.address = guard_address(fn, variable, name)}};
    IrValue is_set = ir_binary(f, IR_AND, ir_load(f, IR_I32, bit.place.address, 0), bit.value);
    IrBlock done = begin_if(fn, ir_compare(f, IR_EQ, is_set, ir_const(f, IR_I32, 0)));
    flip_guard_bit(fn, &bit);
    initialize_or_undo(fn, variable, bit);
    ir_fall_into(f, done);
}

void microsoft_initialize_once(Function *fn, Decl *variable)
{
    if (fn->ast->lang->threadsafe_statics && variable->var.storage == STORAGE_STATIC)
        initialize_under_lock(fn, variable);
    else
        initialize_under_bit(fn, variable);
}

static void build_finalizer(Function *fn, const Entity *entity)
{
    IrValue address = ir_address(fn->ir, symbol_of_variable(fn->unit, entity->decl));
    object_destroy(fn, place_at(entity->decl->type, address));
    ir_return(fn->ir, NULL);
}

void microsoft_destroy_at_exit(Function *fn, Decl *variable, Place place)
{
    (void)place;
    IrSymbol *finalizer = symbol_new_helper(fn->unit, "__finalize");
    symbol_provide_helper(fn->unit, finalizer, fn->ast->basic[TYPE_VOID], false,
                          (Entity){.build = build_finalizer, .decl = variable});
    const char *name = variable->var.storage == STORAGE_THREAD ? "__tlregdtor" : "atexit";
    call_library(fn, name, IR_I32, 0, ARGUMENTS(ir_address(fn->ir, finalizer)));
}

// A thread that started before its DLL was loaded has not run the initialisers.
IrValue microsoft_thread_variable(Function *fn, Decl *variable)
{
    IrFunction *f = fn->ir;
    IrValue has_run = load_thread_state(fn, "__tls_guard", IR_I8);
    IrBlock done = begin_if(fn, ir_compare(f, IR_EQ, has_run, ir_const(f, IR_I8, 0)));
    call_library(fn, "__dyn_tls_on_demand_init", IR_VOID, 0, NO_ARGUMENTS);
    ir_fall_into(f, done);
    IrValue address = ir_address(f, symbol_of_variable(fn->unit, variable));
    return type_is_reference(variable->type) ? load_pointer(fn, address, 0) : address;
}

static void define_thread_hook(Lowering *unit, const Entity *entity)
{
    Image image = image_begin(unit, ir_type_size(IR_PTR));
    image_write_address(&image, 0, (IrSymbol *)entity->detail, 0);
    image_define(&image, entity->symbol, ir_type_size(IR_PTR));
}

static void add_thread_hook(Lowering *unit, DeclVec variables, IrSymbol *comdat)
{
    IrSymbol *initializer = global_initializer(unit, variables);
    const char *name = arena_format(unit->arena, "%s$initializer$", initializer->name);
    IrSymbol *hook = ir_symbol(unit->module, name, IR_SYMBOL_DATA);
    hook->linkage = IR_LINK_INTERNAL;
    hook->section = ".CRT$XDU";
    hook->comdat = comdat;
    hook->is_constant = true;
    hook->is_used = true;
    symbol_provide(unit, hook, (Entity){.define = define_thread_hook, .detail = initializer});
    ir_need(unit->module, hook);
}

void microsoft_provide_thread_variables(Lowering *unit, DeclVec variables)
{
    DeclVec ordered = {0};
    vec_each (variable, variables) {
        IrSymbol *comdat = symbol_of_variable(unit, *variable)->comdat;
        if (comdat)
            add_thread_hook(unit, (DeclVec){variable, 1, 1}, comdat);
        else
            vec_push(unit->arena, &ordered, *variable);
    }
    if (ordered.count)
        add_thread_hook(unit, ordered, NULL);
    vec_push(unit->arena, &unit->module->linker_options, "/include:__dyn_tls_init");
}
