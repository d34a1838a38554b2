// Virtual tables, VTTs and thunks: their symbols, and the code that uses them.
#include "lower/call.h"
#include "lower/itanium/parts.h"
#include "lower/symbol.h"

#include <string.h>

// Adds the offset that the object's table holds at this distance from its address point.
static IrValue add_table_offset(Function *fn, IrValue object, int64_t slot)
{
    IrFunction *f = fn->ir;
    IrValue offset = ir_load(f, scalar_type(fn, fn->ast->size_type),
                             ir_offset(f, load_pointer(fn, object, 0), slot), 0);
    return ir_ptr_add(f, object, offset);
}

IrValue itanium_virtual_base(Function *fn, IrValue object, Decl *cls, Decl *base)
{
    return add_table_offset(fn, object, vtable_virtual_base_slot(fn->ast, cls, base));
}

IrValue itanium_most_derived(Function *fn, IrValue object, Decl *cls)
{
    (void)cls;
    return add_table_offset(fn, object, -2 * word_size(fn->ast));
}

BoundMethod itanium_virtual_function(Function *fn, IrValue object, Decl *method, Variant variant)
{
    int64_t slot = word_size(fn->ast) * vtable_slot_index(fn->ast, method, variant);
    return (BoundMethod){load_pointer(fn, load_pointer(fn, object, 0), slot), object};
}

// --- Thunks

static void build_thunk(Function *fn, const Entity *entity)
{
    IrFunction *f = fn->ir;
    const Thunk *thunk = entity->detail;
    uint32_t position = fn->layout->this_index;
    IrValue object = ir_offset(f, ir_param(position), thunk->this_pointer.fixed);
    if (thunk->this_pointer.virtual_offset)
        object = add_table_offset(fn, object, thunk->this_pointer.virtual_offset);
    IrValue callee = ir_address(f, symbol_of_function(fn->unit, entity->decl, entity->variant));
    if (adjustment_is_empty(thunk->result)) {
        ir_forward(f, callee, position, object);
        return;
    }
    IrValue result = call_from_covariant_thunk(fn, callee, object);
    if (thunk->result.virtual_offset)
        result = add_table_offset(fn, result, thunk->result.virtual_offset);
    result = ir_offset(f, result, thunk->result.fixed);
    ir_return(f, &result);
}

static bool is_listed(Ast *ast, Decl *function, const char *name, Variant variant)
{
    ThunkVec listed = vtable_thunks(ast, function);
    vec_each (thunk, listed) {
        if (!strcmp(mangle_thunk(ast, function, variant, thunk), name))
            return true;
    }
    return false;
}

static IrSymbol *thunk_symbol(Lowering *unit, Decl *function, Variant variant, const Thunk *thunk)
{
    Ast *ast = unit->ast;
    const char *name = mangle_thunk(ast, function, variant, thunk);
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_FUNCTION);
    if (symbol->owner)
        return symbol;
    Linkage linkage = linkage_of(ast, function);
    if (linkage != LINKAGE_INTERNAL && !is_listed(ast, function, name, variant))
        linkage = LINKAGE_DISCARDABLE;
    else if (!function->fn.body || linkage == LINKAGE_ELSEWHERE)
        return symbol;
    symbol_set_linkage(symbol, linkage, linkage_visibility(ast, function));
    symbol_provide(
        unit, symbol,
        (Entity){.build = build_thunk, .decl = function, .variant = variant, .detail = thunk});
    return symbol;
}

// The base variant of a destructor may stand for the complete one too.
void itanium_require_thunks(Lowering *unit, Decl *function, Variant variant)
{
    if (!function->fn.is_virtual ||
        (variant == VARIANT_BASE && function->parent->cls.virtual_bases.count))
        return;
    if (variant == VARIANT_BASE)
        variant = VARIANT_COMPLETE;
    ThunkVec thunks = vtable_thunks(unit->ast, function);
    vec_each (thunk, thunks)
        ir_need(unit->module, thunk_symbol(unit, function, variant, thunk));
}

// --- Tables

// Null for an entry that holds none.
static IrSymbol *slot_symbol(Lowering *unit, const VtableGroup *group, const VtableSlot *slot)
{
    switch (slot->kind) {
    case SLOT_TYPE_INFO:
        return unit->ast->lang->rtti ? itanium_type_info(unit, group->cls->type) : NULL;
    case SLOT_FUNCTION:
        if (thunk_is_empty(&slot->thunk))
            return symbol_of_function(unit, slot->function, slot->variant);
        return thunk_symbol(unit, slot->function, slot->variant, &slot->thunk);
    case SLOT_PURE: return ir_symbol(unit->module, "__cxa_pure_virtual", IR_SYMBOL_FUNCTION);
    case SLOT_DELETED: return ir_symbol(unit->module, "__cxa_deleted_virtual", IR_SYMBOL_FUNCTION);
    default: return NULL;
    }
}

static void define_vtable(Lowering *unit, const Entity *entity)
{
    const int64_t word = word_size(unit->ast);
    const VtableGroup *group = entity->detail;
    Image image = image_begin(unit, word * group->slots.count);
    for (uint32_t i = 0; i < group->slots.count; i++) {
        const VtableSlot *slot = &group->slots.items[i];
        IrSymbol *symbol = slot_symbol(unit, group, slot);
        if (symbol)
            image_write_address(&image, word * i, symbol, 0);
        else if (slot->kind == SLOT_OFFSET)
            image_write_integer(&image, word * i, word, (uint64_t)slot->offset);
    }
    image_define(&image, entity->symbol, word);
}

// A table that belongs to `entity.decl`.
static IrSymbol *table_symbol(Lowering *unit, const char *name, Entity entity)
{
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_DATA);
    if (symbol->owner)
        return symbol;
    Linkage linkage = vtable_linkage(unit->ast, entity.decl);
    symbol->is_constant = true;
    if (linkage != LINKAGE_ELSEWHERE) {
        symbol_set_linkage(symbol, linkage, linkage_type_visibility(unit->ast, entity.decl->type));
        symbol_provide(unit, symbol, entity);
    }
    return symbol;
}

static IrSymbol *vtable_symbol(Lowering *unit, VtableGroup *group)
{
    if (!group->lowered) {
        Decl *owner = group->complete ? group->complete : group->cls;
        Entity entity = {.define = define_vtable, .decl = owner, .detail = group};
        set_lowered(unit, &group->lowered,
                    table_symbol(unit, mangle_vtable(unit->ast, group), entity));
    }
    return group->lowered;
}

static void define_vtt(Lowering *unit, const Entity *entity)
{
    const int64_t word = word_size(unit->ast);
    const Vtt *vtt = vtable_vtt(unit->ast, entity->decl);
    Image image = image_begin(unit, word * vtt->entries.count);
    for (uint32_t i = 0; i < vtt->entries.count; i++) {
        VttEntry entry = vtt->entries.items[i];
        image_write_address(&image, word * i, vtable_symbol(unit, entry.group), word * entry.index);
    }
    image_define(&image, entity->symbol, word);
}

static IrSymbol *vtt_symbol(Lowering *unit, Decl *cls)
{
    return table_symbol(unit, mangle_vtt(unit->ast, cls),
                        (Entity){.define = define_vtt, .decl = cls});
}

void itanium_require_tables(Lowering *unit, Decl *cls)
{
    Linkage linkage = vtable_linkage(unit->ast, cls);
    if (linkage != LINKAGE_EXTERNAL && linkage != LINKAGE_MERGED)
        return;
    ir_need(unit->module, vtable_symbol(unit, vtable_group(unit->ast, cls)));
    if (cls->cls.virtual_bases.count)
        ir_need(unit->module, vtt_symbol(unit, cls));
}

// --- Construction

Prototype itanium_structor_prototype(Ast *ast, Decl *function, Variant variant)
{
    if (variant != VARIANT_BASE || !function->parent->cls.virtual_bases.count)
        return (Prototype){function->type, -1};
    return call_prototype_with_context(ast, function->type,
                                       type_pointer(ast, ast->basic[TYPE_VOID]), 0);
}

IrValue itanium_context_for(Function *fn, Decl *cls, Role role)
{
    Decl *own = fn->decl->parent;
    IrValue vtt = fn->context ? fn->context : ir_address(fn->ir, vtt_symbol(fn->unit, own));

    return ir_offset(fn->ir, vtt,
                     word_size(fn->ast) *
                         vtable_sub_vtt_index(fn->ast, own, cls, role == ROLE_VIRTUAL_BASE));
}

static uint64_t offset_in_complete(Ast *ast, Decl *cls, const VtablePointer *pointer)
{
    Decl *base = pointer->virtual_base;
    return pointer->offset + (base ? layout_virtual_base_offset(ast, cls, base) : 0);
}

// In a base, the first pointer is set before the virtual bases are looked up through it.
void itanium_set_table_pointers(Function *fn, IrValue object)
{
    const int64_t word = word_size(fn->ast);
    IrFunction *f = fn->ir;
    Decl *cls = fn->decl->parent;
    VtableGroup *group = vtable_group(fn->ast, cls);
    vec_each (pointer, group->pointers) {
        IrValue table = fn->context && pointer->vtt_index >= 0
                            ? load_pointer(fn, fn->context, word * pointer->vtt_index)
                            : ir_offset(f, ir_address(f, vtable_symbol(fn->unit, group)),
                                        word * pointer->index);
        IrValue holder =
            fn->context && pointer->virtual_base
                ? ir_offset(f, itanium_virtual_base(fn, object, cls, pointer->virtual_base),
                            (int64_t)pointer->offset)
                : ir_offset(f, object, (int64_t)offset_in_complete(fn->ast, cls, pointer));
        // Another thread may still be calling the object, and a store that changes nothing is no
        // race.
        bool is_watched = (fn->ast->lang->sanitizers.enabled & SANITIZE_THREAD) &&
                          fn->decl->fn.kind == FUNCTION_DESTRUCTOR;
        IrBlock done =
            is_watched ? begin_if(fn, ir_compare(f, IR_NE, load_pointer(fn, holder, 0), table)) : 0;
        ir_store(f, holder, table, 0);
        if (done)
            ir_fall_into(f, done);
    }
}

void itanium_write_table_pointers(Image *image, uint64_t offset, Decl *cls)
{
    Ast *ast = image->unit->ast;
    VtableGroup *group = vtable_group(ast, cls);
    vec_each (pointer, group->pointers)
        image_write_address(image, offset + offset_in_complete(ast, cls, pointer),
                            vtable_symbol(image->unit, group),
                            word_size(image->unit->ast) * pointer->index);
}
