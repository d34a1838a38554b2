// Vftables, vbtables, vtordisps and thunks: their symbols, and the code that uses them.
#include "lower/call.h"
#include "lower/microsoft/tables.h"
#include "lower/symbol.h"

static IrValue load_distance(Function *fn, IrValue address)
{
    return ir_resize(fn->ir, IR_I64, ir_load(fn->ir, IR_I32, address, 0), true);
}

IrValue follow_vbptr(Function *fn, IrValue vbptr, IrValue table_offset)
{
    IrFunction *f = fn->ir;
    IrValue table = ir_load(f, IR_PTR, vbptr, 1);
    IrValue entry = ir_ptr_add(f, table, ir_resize(f, IR_I64, table_offset, true));
    return ir_ptr_add(f, vbptr, load_distance(fn, entry));
}

static IrValue follow_entry(Function *fn, IrValue object, int64_t vbptr_offset,
                            uint32_t table_offset)
{
    return follow_vbptr(fn, ir_offset(fn->ir, object, vbptr_offset),
                        ir_const(fn->ir, IR_I32, table_offset));
}

IrValue microsoft_virtual_base(Function *fn, IrValue object, Decl *cls, Decl *base)
{
    return follow_entry(fn, object, ms_vbptr_offset(fn->ast, cls),
                        FIELD_BYTES * ms_vbtable_index(fn->ast, cls, base));
}

static IrValue find_pointer(Function *fn, IrValue object, Decl *cls, Decl *base, uint64_t offset)
{
    return ir_offset(fn->ir, base ? microsoft_virtual_base(fn, object, cls, base) : object,
                     (int64_t)offset);
}

BoundMethod microsoft_virtual_function(Function *fn, IrValue object, Decl *method, Variant variant)
{
    (void)variant; // a destructor has one slot
    MsLocation location = ms_method_location(fn->ast, method);
    IrValue vfptr =
        find_pointer(fn, object, method->parent, location.virtual_base, location.vfptr_offset);
    IrValue table = load_pointer(fn, vfptr, 0);
    return (BoundMethod){load_pointer(fn, table, (int64_t)POINTER_BYTES * location.index), vfptr};
}

// --- Thunks

static IrValue adjust_this(Function *fn, IrValue object, const MsThunk *thunk)
{
    IrFunction *f = fn->ir;
    if (thunk->vtordisp_offset) {
        IrValue vtordisp = load_distance(fn, ir_offset(f, object, thunk->vtordisp_offset));
        object = ir_ptr_add(f, object, ir_binary(f, IR_SUB, const_size(fn, 0), vtordisp));
    }
    if (thunk->vbtable_offset)
        object = follow_entry(fn, object, -thunk->vbptr_distance, (uint32_t)thunk->vbtable_offset);
    return ir_offset(f, object, thunk->fixed);
}

static void return_adjusted(Function *fn, IrValue result, const MsThunk *thunk)
{
    IrFunction *f = fn->ir;
    if (thunk->result_vbtable_index)
        result = follow_entry(fn, result, thunk->result_vbptr_offset,
                              FIELD_BYTES * thunk->result_vbtable_index);
    result = ir_offset(f, result, thunk->result_fixed);
    ir_return(f, &result);
}

static void build_thunk(Function *fn, const Entity *entity)
{
    IrFunction *f = fn->ir;
    const MsThunk *thunk = entity->detail;
    uint32_t position = fn->layout->this_index;
    IrValue object = adjust_this(fn, ir_param(position), thunk);
    IrValue callee = ir_address(f, symbol_of_function(fn->unit, entity->decl, entity->variant));
    if (thunk->result_fixed || thunk->result_vbtable_index)
        return_adjusted(fn, call_from_covariant_thunk(fn, callee, object), thunk);
    else
        ir_forward(f, callee, position, object);
}

static Linkage shared_linkage(Ast *ast, Type *type)
{
    return linkage_type_is_internal(ast, type) ? LINKAGE_INTERNAL : LINKAGE_DISCARDABLE;
}

static IrSymbol *slot_symbol(Lowering *unit, const MsSlot *slot)
{
    Decl *function = slot->function;
    if (function->fn.is_pure || function->fn.is_deleted)
        return ir_symbol(unit->module, "_purecall", IR_SYMBOL_FUNCTION);
    Variant variant =
        function->fn.kind == FUNCTION_DESTRUCTOR ? VARIANT_DELETING : VARIANT_COMPLETE;
    if (ms_thunk_is_empty(&slot->thunk))
        return symbol_of_function(unit, function, variant);

    IrSymbol *symbol =
        ir_symbol(unit->module, ms_mangle_thunk(unit->ast, slot), IR_SYMBOL_FUNCTION);
    if (!symbol->owner) {
        symbol_set_linkage(symbol, shared_linkage(unit->ast, function->parent->type),
                           VISIBILITY_DEFAULT);
        symbol_provide(unit, symbol,
                       (Entity){.build = build_thunk,
                                .decl = function,
                                .variant = variant,
                                .detail = &slot->thunk});
    }
    return symbol;
}

// --- Tables

IrSymbol *shared_record(Lowering *unit, const char *name, Type *type, Entity entity)
{
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_DATA);
    if (!symbol->owner) {
        symbol->is_constant = true;
        symbol_set_linkage(symbol, shared_linkage(unit->ast, type), VISIBILITY_DEFAULT);
        symbol_provide(unit, symbol, entity);
    }
    return symbol;
}

// With RTTI, the locator's address comes before the first slot. The symbol is then an alias into a
// longer table, which the linker prefers to one from a unit without RTTI.
static void define_vftable(Lowering *unit, const Entity *entity)
{
    const MsTable *table = entity->detail;
    IrSymbol *symbol = entity->symbol;
    bool has_locator = unit->ast->lang->rtti;
    uint64_t start = has_locator ? POINTER_BYTES : 0;
    Image image = image_begin(unit, start + ((uint64_t)POINTER_BYTES * table->slots.count));
    for (uint32_t i = 0; i < table->slots.count; i++)
        image_write_address(&image, start + ((uint64_t)POINTER_BYTES * i),
                            slot_symbol(unit, &table->slots.items[i]), 0);
    if (!has_locator) {
        image_define(&image, symbol, POINTER_BYTES);
        return;
    }

    image_write_address(&image, 0, object_locator(unit, table), 0);
    const char *name = arena_format(unit->arena, ".vftable.%u", unit->module->private_count++);
    IrSymbol *whole = ir_symbol(unit->module, name, IR_SYMBOL_DATA);
    whole->linkage = IR_LINK_PRIVATE;
    whole->is_constant = whole->will_be_defined = true;
    whole->comdat = symbol->comdat;
    image_define(&image, whole, POINTER_BYTES);
    symbol->names_largest_group = true;
    symbol->alias_offset = POINTER_BYTES;
    if (symbol->comdat)
        symbol->linkage = IR_LINK_EXTERNAL;
    backend_define_alias(unit->backend, symbol, whole);
}

static void define_vbtable(Lowering *unit, const Entity *entity)
{
    const MsTable *table = entity->detail;
    Image image = image_begin(unit, (uint64_t)FIELD_BYTES * table->entries.count);
    for (uint32_t i = 0; i < table->entries.count; i++)
        image_write_integer(&image, (uint64_t)FIELD_BYTES * i, FIELD_BYTES,
                            (uint32_t)table->entries.items[i]);
    image_define(&image, entity->symbol, FIELD_BYTES);
}

static IrSymbol *table_symbol(Lowering *unit, MsTable *table)
{
    if (table->lowered)
        return table->lowered;
    bool is_vbtable = table->entries.count > 0;
    const char *name =
        is_vbtable ? ms_mangle_vbtable(unit->ast, table) : ms_mangle_vftable(unit->ast, table);
    Entity entity = {.define = is_vbtable ? define_vbtable : define_vftable,
                     .decl = table->cls,
                     .detail = table};
    IrSymbol *symbol = shared_record(unit, name, table->cls->type, entity);
    if (decl_has_declspec(table->cls, DECLSPEC_DLLEXPORT) && symbol->comdat) {
        symbol->is_exported = true;
        symbol->linkage = IR_LINK_WEAK_ODR;
    }
    set_lowered(unit, &table->lowered, symbol);
    return symbol;
}

static void need_tables(Lowering *unit, MsTableVec tables)
{
    vec_each (table, tables)
        ir_need(unit->module, table_symbol(unit, *table));
}

void microsoft_require_tables(Lowering *unit, Decl *cls)
{
    if (decl_has_declspec(cls, DECLSPEC_DLLEXPORT)) {
        need_tables(unit, ms_vftables(unit->ast, cls));
        need_tables(unit, ms_vbtables(unit->ast, cls));
    }
}

// --- Construction

void microsoft_begin_complete_object(Function *fn, IrValue object)
{
    MsTableVec tables = ms_vbtables(fn->ast, fn->decl->parent);
    vec_each (table, tables)
        ir_store(fn->ir, ir_offset(fn->ir, object, (int64_t)(*table)->complete_offset),
                 ir_address(fn->ir, table_symbol(fn->unit, *table)), 1);
}

// A vtordisp says how far its base is from where the class's own overriders expect it.
static void set_vtordisp(Function *fn, IrValue object, Decl *cls, Decl *base)
{
    IrFunction *f = fn->ir;
    IrValue actual = microsoft_virtual_base(fn, object, cls, base);
    IrValue expected =
        ir_offset(f, object, (int64_t)layout_virtual_base_offset(fn->ast, cls, base));
    IrValue distance = ir_binary(f, IR_SUB, ir_resize(f, IR_I64, actual, false),
                                 ir_resize(f, IR_I64, expected, false));
    ir_store(f, ir_offset(f, actual, -FIELD_BYTES), ir_resize(f, IR_I32, distance, false), 1);
}

void microsoft_set_table_pointers(Function *fn, IrValue object)
{
    Decl *cls = fn->decl->parent;
    MsTableVec tables =
        decl_has_declspec(cls, DECLSPEC_NOVTABLE) ? (MsTableVec){0} : ms_vftables(fn->ast, cls);
    vec_each (table, tables) {
        IrValue vfptr = find_pointer(fn, object, cls, (*table)->virtual_base, (*table)->offset);
        ir_store(fn->ir, vfptr, ir_address(fn->ir, table_symbol(fn->unit, *table)), 1);
    }
    vec_each (base, cls->cls.virtual_bases) {
        if (ms_has_vtordisp(fn->ast, cls, *base))
            set_vtordisp(fn, object, cls, *base);
    }
}

static void write_pointers(Image *image, uint64_t offset, MsTableVec tables)
{
    vec_each (table, tables)
        image_write_address(image, offset + (*table)->complete_offset,
                            table_symbol(image->unit, *table), 0);
}

void microsoft_write_table_pointers(Image *image, uint64_t offset, Decl *cls)
{
    write_pointers(image, offset, ms_vftables(image->unit->ast, cls));
    write_pointers(image, offset, ms_vbtables(image->unit->ast, cls));
}
