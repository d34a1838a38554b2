// Guards, destruction at exit, and `thread_local` (section 3.3 of the ABI).
#include "lower/call.h"
#include "lower/global.h"
#include "lower/itanium/parts.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/symbol.h"

static void define_guard(Lowering *unit, const Entity *entity)
{
    Image image = image_begin(unit, sizeof(uint64_t));
    image_define(&image, entity->symbol, sizeof(uint64_t));
}

// It has a group of its own, as other compilers' guards do.
static IrSymbol *guard_symbol(Lowering *unit, Decl *variable)
{
    IrSymbol *guard = ir_symbol(unit->module, mangle_guard(unit->ast, variable), IR_SYMBOL_DATA);
    const IrSymbol *guarded = symbol_of_variable(unit, variable);
    guard->linkage = guarded->linkage == IR_LINK_EXTERNAL ? IR_LINK_INTERNAL : guarded->linkage;
    guard->comdat = guarded->comdat ? guard : NULL;
    guard->visibility = guarded->visibility;
    guard->tls = guarded->tls;
    symbol_provide(unit, guard, (Entity){.define = define_guard});
    return guard;
}

static void emit_guard_abort(Function *fn, const Cleanup *cleanup)
{
    call_library(fn, "__cxa_guard_abort", IR_VOID, 0, ARGUMENTS(cleanup->value));
}

// Goes on in a new block if the guard's first byte is zero, and returns the block to join.
static IrBlock begin_unless_done(Function *fn, IrValue guard, IrOrder order)
{
    IrFunction *f = fn->ir;
    IrValue is_done = order ? ir_atomic_load(f, IR_I8, guard, order) : ir_load(f, IR_I8, guard, 0);
    return begin_if(fn, ir_compare(f, IR_EQ, is_done, ir_const(f, IR_I8, 0)));
}

// Outside functions an initialiser is never tried again, and its guard is set beforehand.
void itanium_initialize_once(Function *fn, Decl *variable)
{
    IrFunction *f = fn->ir;
    bool is_local = variable->parent->kind == DECL_FUNCTION;
    bool needs_lock =
        fn->ast->lang->threadsafe_statics && is_local && variable->var.storage == STORAGE_STATIC;
    IrValue guard = ir_address(f, guard_symbol(fn->unit, variable));
    IrBlock done = begin_unless_done(fn, guard, needs_lock ? IR_ORDER_ACQUIRE : IR_ORDER_NONE);
    if (needs_lock) {
        IrBlock acquired = ir_new_block(f);
        ir_branch(f, call_library(fn, "__cxa_guard_acquire", IR_I32, 0, ARGUMENTS(guard)), acquired,
                  done);
        ir_set_block(f, acquired);
        Scope *mark = fn->scope;
        scope_push_cleanup(fn, (Cleanup){.emit = emit_guard_abort,
                                         .flags = CLEANUP_UNWIND | CLEANUP_PROVISIONAL,
                                         .value = guard});
        global_initialize(fn, variable);
        scope_commit(fn, mark);
        call_library(fn, "__cxa_guard_release", IR_VOID, 0, ARGUMENTS(guard));
    } else if (is_local) {
        global_initialize(fn, variable);
        ir_store(f, guard, ir_const(f, IR_I8, 1), 0);
    } else {
        ir_store(f, guard, ir_const(f, IR_I8, 1), 0);
        global_initialize(fn, variable);
    }
    ir_fall_into(f, done);
}

static void build_array_destructor(Function *fn, const Entity *entity)
{
    object_destroy(fn, place_at(entity->decl->type, ir_param(0)));
    ir_return(fn->ir, NULL);
}

static void build_exit_handler(Function *fn, const Entity *entity)
{
    IrSymbol *object = symbol_of_variable(fn->unit, entity->decl);
    object_destroy(fn, place_at(entity->type, ir_address(fn->ir, object)));
    ir_return(fn->ir, NULL);
}

void itanium_destroy_at_exit(Function *fn, Decl *variable, Place place)
{
    Lowering *unit = fn->unit;
    if (!fn->ast->lang->cxa_atexit && variable->var.storage == STORAGE_STATIC) {
        IrSymbol *handler = symbol_new_helper(unit, "__dtor");
        symbol_provide_helper(
            unit, handler, fn->ast->basic[TYPE_VOID], false,
            (Entity){.build = build_exit_handler, .decl = variable, .type = place.type});
        call_library(fn, "atexit", IR_I32, 0, ARGUMENTS(ir_address(fn->ir, handler)));
        return;
    }
    IrSymbol *destructor;
    if (place.type->kind == TYPE_ARRAY) {
        destructor = symbol_new_helper(unit, "__cxx_global_array_dtor");
        symbol_provide_helper(unit, destructor, fn->ast->basic[TYPE_VOID], true,
                              (Entity){.build = build_array_destructor, .decl = variable});
    } else {
        destructor = symbol_of_function(unit, type_destructor(place.type), VARIANT_COMPLETE);
    }
    IrSymbol *handle = ir_symbol(unit->module, "__dso_handle", IR_SYMBOL_DATA);
    handle->visibility = IR_VISIBILITY_HIDDEN;
    const char *name =
        variable->var.storage == STORAGE_THREAD ? "__cxa_thread_atexit" : "__cxa_atexit";
    IrValue args[] = {ir_address(fn->ir, destructor), place.address, ir_address(fn->ir, handle)};
    call_library(fn, name, IR_I32, 0, args, COUNT_OF(args));
}

// --- thread_local

static IrSymbol *thread_init_symbol(Lowering *unit, Decl *variable)
{
    return ir_symbol(unit->module, mangle_thread_init(unit->ast, variable), IR_SYMBOL_FUNCTION);
}

// Another unit has an initialiser for its variable only if that needs one.
static void build_wrapper(Function *fn, const Entity *entity)
{
    static const IrSignature no_parameters = {0};
    IrFunction *f = fn->ir;
    Decl *variable = entity->decl;
    IrSymbol *initializer = thread_init_symbol(fn->unit, variable);
    IrBlock done = 0;
    if (!initializer->will_be_defined) {
        initializer->linkage = IR_LINK_WEAK;
        done = begin_if(fn, ir_address(f, initializer));
    }
    ir_call(f, &no_parameters, ir_address(f, initializer), NULL, 0);
    if (done)
        ir_fall_into(f, done);
    IrValue address = ir_address(f, symbol_of_variable(fn->unit, variable));
    if (type_is_reference(variable->type))
        address = load_pointer(fn, address, 0);
    ir_return(f, &address);
}

IrValue itanium_thread_variable(Function *fn, Decl *variable)
{
    Lowering *unit = fn->unit;
    Ast *ast = fn->ast;
    IrSymbol *wrapper =
        ir_symbol(unit->module, mangle_thread_wrapper(ast, variable), IR_SYMBOL_FUNCTION);
    Type *result = type_pointer(ast, ast->basic[TYPE_VOID]);
    if (!wrapper->owner) {
        bool is_internal = linkage_is_internal(ast, variable);
        symbol_set_linkage(wrapper, is_internal ? LINKAGE_INTERNAL : LINKAGE_DISCARDABLE,
                           VISIBILITY_HIDDEN);
        symbol_provide_helper(unit, wrapper, result, false,
                              (Entity){.build = build_wrapper, .decl = variable});
    }
    Invocation call = {.type = type_function(ast, result, NULL, 0, (Signature){0}),
                       .callee = ir_address(fn->ir, wrapper)};
    return call_emit(fn, &call, NULL);
}

static void build_ordered_initializer(Function *fn, const Entity *entity)
{
    const DeclVec *variables = entity->detail;
    IrSymbol *flag = ir_symbol(fn->unit->module, "__tls_guard", IR_SYMBOL_DATA);
    flag->linkage = IR_LINK_INTERNAL;
    flag->tls = IR_TLS_GLOBAL_DYNAMIC;
    symbol_provide(fn->unit, flag, (Entity){.define = define_guard});
    IrValue guard = ir_address(fn->ir, flag);
    IrBlock done = begin_unless_done(fn, guard, IR_ORDER_NONE);
    ir_store(fn->ir, guard, ir_const(fn->ir, IR_I8, 1), 0);
    vec_each (variable, *variables)
        global_initialize_shared(fn, *variable);
    ir_fall_into(fn->ir, done);
    ir_return(fn->ir, NULL);
}

static void build_unordered_initializer(Function *fn, const Entity *entity)
{
    itanium_initialize_once(fn, entity->decl);
    ir_return(fn->ir, NULL);
}

static void define_initializer_alias(Lowering *unit, const Entity *entity)
{
    IrSymbol *target = (IrSymbol *)entity->detail;
    ir_need(unit->module, target);
    backend_define_alias(unit->backend, entity->symbol, target);
}

// [basic.start.dynamic]: the variables of a unit are initialised together, except those that come
// from templates.
void itanium_provide_thread_variables(Lowering *unit, DeclVec variables)
{
    Ast *ast = unit->ast;
    Type *nothing = ast->basic[TYPE_VOID];
    DeclVec *ordered = arena_new(unit->arena, DeclVec);
    IrSymbol *together = symbol_new_helper(unit, "__tls_init");
    symbol_provide_helper(unit, together, nothing, false,
                          (Entity){.build = build_ordered_initializer,
                                   .decl = variables.items[0],
                                   .detail = ordered});
    vec_each (entry, variables) {
        Decl *variable = *entry;
        IrSymbol *symbol = thread_init_symbol(unit, variable);
        symbol_set_linkage(symbol, linkage_of(ast, variable), linkage_visibility(ast, variable));
        if (variable->origin == ORIGIN_IMPLICIT || variable->origin == ORIGIN_EXPLICIT) {
            symbol_provide_helper(unit, symbol, nothing, false,
                                  (Entity){.build = build_unordered_initializer, .decl = variable});
        } else {
            vec_push(unit->arena, ordered, variable);
            symbol->comdat = NULL;
            symbol_provide(unit, symbol,
                           (Entity){.define = define_initializer_alias, .detail = together});
        }
        if (symbol->linkage != IR_LINK_INTERNAL)
            ir_need(unit->module, symbol);
    }
}
