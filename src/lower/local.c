#include "lower/local.h"

#include "lower/call.h"
#include "lower/expr.h"
#include "lower/global.h"
#include "lower/hints.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/symbol.h"
#include "lower/unset.h"

typedef struct {
    IrValue address;
    bool is_indirect;
    IrValue referent; // of a reference parameter, as it was passed; else 0
} Local;

static void bind(Function *fn, Decl *variable, Local local)
{
    Arena *arena = &fn->ir->arena;
    Local *kept = arena_new(arena, Local);
    *kept = local;
    *map_slot(arena, &fn->locals, variable) = kept;
}

void local_bind(Function *fn, Decl *variable, IrValue address)
{
    bind(fn, variable, (Local){.address = address});
}

void local_bind_indirect(Function *fn, Decl *variable, IrValue slot)
{
    bind(fn, variable, (Local){.address = slot, .is_indirect = true});
}

void local_note_referent(Function *fn, Decl *parameter, IrValue referent)
{
    ((Local *)map_get(&fn->locals, parameter))->referent = referent;
}

// Sets `*owner` to the function that has the variable.
static const Local *find_local(Function *fn, Decl *variable, Function **owner)
{
    for (*owner = fn; *owner; *owner = (*owner)->outer) {
        const Local *local = map_get(&(*owner)->locals, variable);
        if (local)
            return local;
    }
    return NULL;
}

void local_describe(Function *fn, Decl *variable)
{
    if (!fn->describer)
        return;
    const Local *local = map_get(&fn->locals, variable);
    if (local && local->is_indirect)
        describe_indirect_local(fn->describer, fn->ir, variable, local->address);
    else
        describe_local(fn->describer, fn->ir, variable, local ? local->address : 0);
}

Place local_allocate(Function *fn, Decl *variable)
{
    uint64_t size = layout_size(fn->ast, variable->type);
    IrValue address = frame_room(fn, size, passing_variable_align(fn->ast, variable, size));
    if (fn->ir->insts.items[address].op == IR_SLOT) {
        local_bind(fn, variable, address);
    } else {
        IrCursor here = ir_cursor(fn->ir);
        ir_set_cursor(fn->ir, (IrCursor){fn->ir->layout.items[0], address});
        local_bind_indirect(fn, variable, spill(fn, address));
        if (here.after != address)
            ir_set_cursor(fn->ir, here);
    }
    return place_at(variable->type, address);
}

static Place place_of_value(Function *fn, Decl *variable)
{
    IrSymbol *copy = constant_symbol(fn->unit, variable->type, variable->var.value);
    return place_at(variable->type, ir_address(fn->ir, copy));
}

// A closure or a local class can read a constant of the function around it.
Place local_storage(Function *fn, Decl *variable)
{
    Function *owner;
    const Local *local = find_local(fn, variable, &owner);
    if (local) {
        IrValue slot =
            owner == fn ? local->address : fn->runtime->outer_slot(fn, owner, local->address);
        return place_at(variable->type, local->is_indirect ? load_pointer(fn, slot, 0) : slot);
    }
    if (variable->var.value)
        return place_of_value(fn, variable);
    // A member initialiser comes before the statement that declares its bounds.
    if (variable->var.is_array_bound && !variable->var.init)
        return local_allocate(fn, variable);
    diag_error(fn->ast->diag, fn->ir->loc, "cannot compile this use of the local variable '%s' yet",
               variable->name ? variable->name->text : "");
    return place_at(variable->type, const_null(fn));
}

Place local_place_of(Function *fn, Decl *decl, Type *type)
{
    if (decl->kind == DECL_FUNCTION)
        return place_at(type,
                        ir_address(fn->ir, symbol_of_function(fn->unit, decl, VARIANT_COMPLETE)));
    if (decl->kind == DECL_BINDING)
        return lower_place(fn, decl->binding);
    const Local *local =
        type_is_reference(decl->type) && is_at_entry(fn) ? map_get(&fn->locals, decl) : NULL;
    if (local && local->referent)
        return place_of_referent(fn, type, local->referent);
    Place place;
    if (decl->var.storage == STORAGE_AUTOMATIC)
        place = local_storage(fn, decl);
    else if (global_is_reached_by_call(fn->ast, decl))
        return place_at(type, fn->runtime->thread_variable(fn, decl));
    else if (decl->var.value && !decl->var.is_defined && !decl->is_used)
        place = place_of_value(fn, decl);
    else
        place = place_at(decl->type, ir_address(fn->ir, symbol_of_variable(fn->unit, decl)));
    return place_of_referent(fn, type,
                             type_is_reference(decl->type) ? place_load(fn, place) : place.address);
}

IrValue local_array_bound(Function *fn, Decl *bound)
{
    Function *owner;
    if (!find_local(fn, bound, &owner) && bound->var.init) {
        lower_into(fn, bound->var.init, local_allocate(fn, bound));
        local_describe(fn, bound);
        if (fn->checks)
            sanitize_array_bound(fn, bound);
    }
    return place_load(fn, local_storage(fn, bound));
}

void local_evaluate_bounds(Function *fn, Type *type)
{
    for (; type->kind == TYPE_ARRAY || type_is_pointer(type) || type_is_reference(type);
         type = type->base) {
        if (type->kind == TYPE_ARRAY && type->bound == BOUND_VARIABLE)
            local_array_bound(fn, type->decl);
    }
}

static bool has_variable_size(const Type *type)
{
    while (type->kind == TYPE_ARRAY && type->bound != BOUND_VARIABLE)
        type = type->base;
    return type->kind == TYPE_ARRAY;
}

static void emit_stack_restore(Function *fn, const Cleanup *cleanup)
{
    ir_stack_restore(fn->ir, load_pointer(fn, cleanup->value, 0));
}

static Place allocate_on_the_spot(Function *fn, Decl *variable)
{
    IrValue size = size_of_type(fn, variable->type);
    scope_push_cleanup(fn, (Cleanup){.emit = emit_stack_restore,
                                     .flags = CLEANUP_NORMAL | CLEANUP_LASTING,
                                     .value = spill(fn, ir_stack_save(fn->ir))});
    IrValue address =
        ir_alloca(fn->ir, size, passing_variable_align(fn->ast, variable, UINT64_MAX));
    local_bind_indirect(fn, variable, spill(fn, address));
    return place_at(variable->type, address);
}

static void emit_cleanup_attribute(Function *fn, const Cleanup *cleanup)
{
    const Decl *variable = cleanup->detail;
    Argument address = {type_pointer(fn->ast, variable->type), cleanup->place.address};
    call_function(fn, variable->attributes->cleanup, &address, 1);
}

// Running a constant's initialiser could give another value, through `is_constant_evaluated`.
static void initialize_with_value(Function *fn, const Decl *variable, Place place)
{
    Type *type = variable->type;
    if (type_is_reference(type))
        place_store(fn, place, constant_scalar(fn, variable->var.value, NULL));
    else if (lives_in_memory(type))
        constant_into(fn, variable->var.value, place);
    else
        place_store(fn, place, constant_scalar(fn, variable->var.value, type->unqualified));
}

static void declare_automatic(Function *fn, Decl *variable)
{
    FullExpression outer = full_expression_begin(fn);
    unsigned flags = CLEANUP_ALWAYS | CLEANUP_LASTING;
    local_evaluate_bounds(fn, variable->type);
    Place place;
    if (local_is_result(fn, variable)) {
        place = place_at(variable->type, fn->result.address);
        local_bind_indirect(fn, variable, spill(fn, place.address));
        flags |= CLEANUP_NOT_ON_RETURN;
    } else if (has_variable_size(variable->type)) {
        place = allocate_on_the_spot(fn, variable);
    } else {
        place = local_allocate(fn, variable);
        hint_lifetime(fn, place, CLEANUP_LASTING);
    }
    local_describe(fn, variable);

    if (fn->ast->lang->unset_fill)
        unset_fill_variable(fn, variable, place);
    if (variable->var.value)
        initialize_with_value(fn, variable, place);
    else if (variable->var.init)
        lower_into(fn, variable->var.init, place);
    if (fn->checks && variable->var.is_array_bound && variable->var.init)
        sanitize_array_bound(fn, variable);
    object_push_destroy(fn, place, flags);
    if (variable->attributes && variable->attributes->cleanup)
        scope_push_cleanup(fn, (Cleanup){.emit = emit_cleanup_attribute,
                                         .flags = CLEANUP_ALWAYS | CLEANUP_LASTING,
                                         .place = place,
                                         .detail = variable});
    full_expression_end(fn, outer);
}

bool local_is_result(const Function *fn, const Decl *variable)
{
    while (fn->outer)
        fn = fn->outer;
    return variable && variable->kind == DECL_VARIABLE && variable->var.is_result_object &&
           fn->layout->result.kind == PASS_MEMORY;
}

void local_declare(Function *fn, Decl *decl)
{
    if (decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC) {
        // The bounds in the parameters' types were computed on entry.
        if (!decl->var.is_array_bound || !map_get(&fn->locals, decl))
            declare_automatic(fn, decl);
        return;
    }
    if (decl->kind == DECL_TYPEDEF || decl->kind == DECL_VARIABLE)
        local_evaluate_bounds(fn, decl->type);
    local_describe(fn, decl);
    if (decl->kind != DECL_VARIABLE || !decl->var.is_defined)
        return;
    if (decl->var.value)
        constant_take_labels(fn, decl->var.value);
    if (decl_has_attribute(decl, ATTR_USED))
        ir_need(fn->unit->module, symbol_of_variable(fn->unit, decl));
    if (global_runs_code(decl))
        fn->runtime->initialize_once(fn, decl);
}
