#include "lower/structor.h"

#include "lower/allocation.h"
#include "lower/expr.h"
#include "lower/hints.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"

static Place own_object(Function *fn)
{
    Place self = place_at(fn->decl->parent->type, fn->self);
    self.role = fn->variant == VARIANT_BASE ? ROLE_BASE : ROLE_OVERLAPPING;
    return hint_typed(fn, self);
}

static Place place_of_virtual_base(Function *fn, Place self, Decl *base)
{
    int64_t offset = (int64_t)layout_virtual_base_offset(fn->ast, self.type->decl, base);
    Place place = place_at(base->type, ir_offset(fn->ir, self.address, offset));
    place.role = ROLE_VIRTUAL_BASE;
    return place;
}

// Passes through the anonymous members around the field, noting each as being initialised.
static Place place_of_member(Function *fn, Place self, Decl *field)
{
    Decl *cls = field->parent;
    if (cls == self.type->decl)
        return place_of_field(fn, self, field);
    Place holder = place_of_member(fn, self, cls->cls.holder);
    Initializing object = {cls, holder.address, fn->initializing};
    fn->initializing = arena_copy(&fn->ir->arena, &object, sizeof object);
    return place_of_field(fn, holder, field);
}

static Place place_of_step(Function *fn, Place self, const MemberInit *step)
{
    if (step->field)
        return place_of_member(fn, self, step->field);
    if (step->cls == self.type->decl)
        return self;
    return step->is_virtual ? place_of_virtual_base(fn, self, step->cls)
                            : place_of_base(fn, self, step->cls);
}

// An exception destroys the subobject if the slot `is_built` says so.
static void push_undo_if(Function *fn, Place place, IrValue is_built)
{
    Scope *mark = fn->scope;
    object_push_destroy(fn, place, CLEANUP_UNWIND | CLEANUP_LASTING);
    if (fn->scope != mark)
        fn->scope->is_active = is_built;
}

// If `is_wanted` is not 0, it is a slot that says whether to take the step.
static void run_step(Function *fn, Place self, const MemberInit *step, IrValue is_wanted)
{
    if (step->init)
        set_location(fn, step->init->loc);
    Scope *mark = fn->scope;
    Place place = place_of_step(fn, self, step);
    IrBlock done = is_wanted ? begin_if(fn, ir_load(fn->ir, IR_I8, is_wanted, 0)) : 0;
    FullExpression outer = full_expression_begin(fn);
    if (step->init)
        lower_into(fn, step->init, place);
    object_push_destroy(fn, place, CLEANUP_UNWIND | CLEANUP_LASTING);
    full_expression_end(fn, outer);
    fn->initializing = NULL;
    if (!done)
        return;
    ir_fall_into(fn->ir, done);
    scope_set(fn, mark);
    push_undo_if(fn, place, is_wanted);
}

// Gives a slot that says whether the object is complete.
static IrValue begin_by_flag(Function *fn)
{
    IrValue is_complete = ir_compare(fn->ir, IR_NE, fn->context, ir_const(fn->ir, IR_I32, 0));
    IrValue slot = spill(fn, is_complete);
    IrBlock done = begin_if(fn, is_complete);
    fn->runtime->begin_complete_object(fn, fn->self);
    ir_fall_into(fn->ir, done);
    return slot;
}

// The flag says whether an exception after the delegation destroys the virtual bases too.
static void delegate_by_flag(Function *fn, Place self, const MemberInit *step)
{
    IrFunction *f = fn->ir;
    IrValue is_complete = spill(fn, ir_compare(f, IR_NE, fn->context, ir_const(f, IR_I32, 0)));
    Scope *mark = fn->scope;
    self.role = ROLE_BASE;
    run_step(fn, self, step, 0);
    scope_set(fn, mark);
    vec_each (base, self.type->decl->cls.virtual_bases)
        push_undo_if(fn, place_of_virtual_base(fn, self, *base), is_complete);
    object_push_destroy(fn, self, CLEANUP_UNWIND | CLEANUP_LASTING);
}

static void initialize_subobjects(Function *fn, Place self)
{
    const FunctionDecl *function = &fn->decl->fn;
    bool delegates = function->inits.count && function->inits.items[0].cls == self.type->decl;
    bool needs_tables = class_is_dynamic(self.type->decl) && !delegates;
    bool has_flag = fn->runtime->structors_take_flags && fn->context;
    if (has_flag && delegates) {
        delegate_by_flag(fn, self, function->inits.items);
        return;
    }
    IrValue is_complete = has_flag ? begin_by_flag(fn) : 0;
    vec_each (step, function->inits) {
        if (step->is_virtual && fn->variant == VARIANT_BASE)
            continue;
        if (step->field && needs_tables) {
            fn->runtime->set_table_pointers(fn, self.address);
            needs_tables = false;
        }
        // The arguments for a base may name members, and the sanitizer then looks at the table.
        if (!step->field && needs_tables &&
            ((fn->checks & SANITIZE_VPTR) ||
             (step->may_use_this && !fn->runtime->structors_take_flags)))
            fn->runtime->set_table_pointers(fn, self.address);
        run_step(fn, self, step, step->is_virtual ? is_complete : 0);
    }
    if (needs_tables)
        fn->runtime->set_table_pointers(fn, self.address);
}

// The members of a union are left alone.
static void push_members(Function *fn, Place object)
{
    if (decl_is_union(object.type->decl))
        return;
    vec_each (entry, object.type->decl->cls.fields) {
        Decl *field = *entry;
        if (type_is_class(field->type) && field->type->decl->cls.is_anonymous)
            push_members(fn, place_of_field(fn, object, field));
        else if (type_destructor(field->type))
            object_push_destroy(fn, place_of_field(fn, object, field),
                                CLEANUP_ALWAYS | CLEANUP_LASTING);
    }
}

static void push_virtual_bases(Function *fn, Place self)
{
    vec_each (base, self.type->decl->cls.virtual_bases)
        object_push_destroy(fn, place_of_virtual_base(fn, self, *base),
                            CLEANUP_ALWAYS | CLEANUP_LASTING);
}

static void push_subobjects(Function *fn, Place self)
{
    const unsigned flags = CLEANUP_ALWAYS | CLEANUP_LASTING;
    Decl *cls = self.type->decl;
    if (fn->variant != VARIANT_BASE)
        push_virtual_bases(fn, self);
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual)
            object_push_destroy(fn, place_of_base(fn, self, base->cls), flags);
    }
    Scope *before_members = fn->scope;
    push_members(fn, self);

    // Only the body and the members' destructors can see the tables.
    const Stmt *body = fn->decl->fn.body;
    bool runs_code = fn->scope != before_members || body->kind != STMT_BLOCK || body->block.count;
    if (runs_code && class_is_dynamic(cls))
        fn->runtime->set_table_pointers(fn, self.address);
}

void structor_begin(Function *fn)
{
    if (fn->decl->fn.kind == FUNCTION_CONSTRUCTOR)
        initialize_subobjects(fn, own_object(fn));
    else if (fn->decl->fn.kind == FUNCTION_DESTRUCTOR)
        push_subobjects(fn, own_object(fn));
}

bool structor_is_wrapper(const Function *fn)
{
    return fn->variant == VARIANT_DELETING ||
           (fn->runtime->structors_take_flags && fn->decl->fn.kind == FUNCTION_DESTRUCTOR &&
            fn->variant == VARIANT_COMPLETE);
}

static IrValue frees_object(Function *fn)
{
    return ir_binary(fn->ir, IR_AND, fn->context, ir_const(fn->ir, IR_I32, 1));
}

// A deleting destructor that is told not to free the object only destroys it.
static void call_destroying_delete(Function *fn)
{
    IrFunction *f = fn->ir;
    IrBlock keeps =
        fn->context ? begin_if(fn, ir_compare(f, IR_NE, frees_object(fn), ir_const(f, IR_I32, 0)))
                    : 0;
    lower_full_discarded(fn, fn->decl->fn.destroying_call);
    if (!keeps)
        return;
    IrBlock done = ir_new_block(f);
    ir_jump(f, done);
    ir_set_block(f, keeps);
    object_destroy(fn, own_object(fn));
    ir_fall_into(f, done);
}

void structor_build_wrapper(Function *fn)
{
    IrFunction *f = fn->ir;
    if (fn->variant == VARIANT_DELETING && fn->decl->fn.destroying_call) {
        call_destroying_delete(fn);
        return;
    }
    Place self = own_object(fn);
    if (fn->variant == VARIANT_COMPLETE) {
        push_virtual_bases(fn, self);
        self.role = ROLE_BASE;
    } else {
        allocation_push_release(fn, self, fn->decl->fn.deallocator);
        if (fn->context)
            fn->scope->is_active = spill(fn, ir_resize(f, IR_I8, frees_object(fn), false));
    }
    object_destroy(fn, self);
}
