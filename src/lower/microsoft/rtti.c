// Type descriptors, the records that describe a class's bases, and the casts that read them.
#include "lower/call.h"
#include "lower/microsoft/tables.h"

#include <string.h>

enum {
    BASE_PRIVATE_ON_PATH = 1 | 8,
    BASE_AMBIGUOUS = 2,
    BASE_PRIVATE = 4,
    BASE_VIRTUAL = 0x10,
    BASE_HAS_HIERARCHY = 0x40,

    HIERARCHY_BRANCHES = 1,
    HIERARCHY_BRANCHES_VIRTUALLY = 2,
    HIERARCHY_AMBIGUOUS = 4,

    LOCATOR_IS_RELATIVE = 1,
};

// A class or one of its bases, which is listed once for each way to it.
typedef struct {
    Decl *cls;
    MsDisplacement where;
    uint32_t flags;
    uint32_t base_count; // the entries after it that are its bases
} BaseEntry;

typedef VEC(BaseEntry) BaseList;

void define_record(Lowering *unit, IrSymbol *symbol, const RecordField *fields, uint32_t count)
{
    Image image = image_begin(unit, (uint64_t)FIELD_BYTES * count);
    for (uint64_t i = 0; i < count; i++) {
        if (fields[i].symbol)
            image_write_relative(&image, FIELD_BYTES * i, fields[i].symbol);
        else
            image_write_integer(&image, FIELD_BYTES * i, FIELD_BYTES, fields[i].number);
    }
    image_define(&image, symbol, FIELD_BYTES);
}

// --- Type descriptors

static void define_type_descriptor(Lowering *unit, const Entity *entity)
{
    const char *name = mangle_type_name(unit->ast, entity->type);
    uint64_t start = 2 * (uint64_t)POINTER_BYTES;
    size_t length = strlen(name);
    Image image = image_begin(unit, start + length + 1);
    image_write_address(&image, 0, ir_symbol(unit->module, "??_7type_info@@6B@", IR_SYMBOL_DATA),
                        0);
    memcpy(image_bytes(&image, start, length), name, length);
    // The run-time library keeps the demangled name in it.
    entity->symbol->is_constant = false;
    image_define(&image, entity->symbol, POINTER_BYTES);
}

IrSymbol *microsoft_type_info(Lowering *unit, Type *type)
{
    return shared_record(unit, ms_mangle_type_descriptor(unit->ast, type), type,
                         (Entity){.define = define_type_descriptor, .type = type});
}

// --- Hierarchies

static void list_bases(Ast *ast, BaseList *list, BaseEntry entry)
{
    uint32_t index = list->count;
    vec_push(ast->arena, list, entry);
    Decl *complete = list->items[0].cls;
    vec_each (base, entry.cls->cls.bases) {
        BaseEntry inner = {.cls = base->cls, .where = entry.where, .flags = BASE_HAS_HIERARCHY};
        if (base->access != ACCESS_PUBLIC)
            inner.flags |= BASE_PRIVATE | BASE_PRIVATE_ON_PATH;
        if (base->is_virtual) {
            inner.flags |= BASE_VIRTUAL;
            inner.where =
                (MsDisplacement){0, (int32_t)ms_vbptr_offset(ast, complete),
                                 FIELD_BYTES * ms_vbtable_index(ast, complete, base->cls)};
        } else {
            inner.flags |= entry.flags & BASE_PRIVATE_ON_PATH;
            inner.where.offset += (uint32_t)layout_base_offset(ast, entry.cls, base->cls);
        }
        list_bases(ast, list, inner);
    }
    list->items[index].base_count = list->count - index - 1;
}

static BaseList bases_of(Ast *ast, Decl *cls)
{
    BaseList list = {0};
    list_bases(ast, &list,
               (BaseEntry){.cls = cls, .where = {.vbptr_offset = -1}, .flags = BASE_HAS_HIERARCHY});
    Map virtual_bases = {0};
    Map seen = {0};
    Map ambiguous = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        Decl *base = list.items[i].cls;
        bool is_virtual = list.items[i].flags & BASE_VIRTUAL;
        // A shared base, and what it holds, count once.
        if (is_virtual && map_get(&virtual_bases, base)) {
            i += list.items[i].base_count;
            continue;
        }
        if (is_virtual)
            *map_slot(ast->arena, &virtual_bases, base) = base;
        *map_slot(ast->arena, map_get(&seen, base) ? &ambiguous : &seen, base) = base;
    }
    vec_each (entry, list)
        entry->flags |= map_get(&ambiguous, entry->cls) ? BASE_AMBIGUOUS : 0;
    return list;
}

static IrSymbol *hierarchy_symbol(Lowering *unit, Decl *cls);

static void define_base_descriptor(Lowering *unit, const Entity *entity)
{
    const BaseEntry *base = entity->detail;
    const RecordField fields[] = {
        {.symbol = microsoft_type_info(unit, base->cls->type)},
        {.number = base->base_count},
        {.number = base->where.offset},
        {.number = (uint32_t)base->where.vbptr_offset},
        {.number = base->where.vbtable_offset},
        {.number = base->flags},
        {.symbol = hierarchy_symbol(unit, base->cls)},
    };
    define_record(unit, entity->symbol, fields, COUNT_OF(fields));
}

static void define_base_array(Lowering *unit, const Entity *entity)
{
    BaseList list = bases_of(unit->ast, entity->decl);
    RecordField *fields = arena_array(unit->arena, RecordField, list.count + 1);
    for (uint32_t i = 0; i < list.count; i++) {
        const BaseEntry *base = &list.items[i];
        const char *name =
            ms_mangle_base_descriptor(unit->ast, base->cls, base->where, base->flags);
        fields[i].symbol =
            shared_record(unit, name, base->cls->type,
                          (Entity){.define = define_base_descriptor, .detail = base});
    }
    define_record(unit, entity->symbol, fields, list.count + 1);
}

static void define_hierarchy(Lowering *unit, const Entity *entity)
{
    Decl *cls = entity->decl;
    BaseList list = bases_of(unit->ast, cls);
    uint32_t flags = 0;
    vec_each (base, list) {
        if (base->cls->cls.bases.count > 1)
            flags |= HIERARCHY_BRANCHES |
                     (cls->cls.virtual_bases.count ? HIERARCHY_BRANCHES_VIRTUALLY : 0);
        if (base->flags & BASE_AMBIGUOUS)
            flags |= HIERARCHY_AMBIGUOUS;
    }
    IrSymbol *array = shared_record(unit, ms_mangle_base_array(unit->ast, cls), cls->type,
                                    (Entity){.define = define_base_array, .decl = cls});
    const RecordField fields[] = {
        {0}, {.number = flags}, {.number = list.count}, {.symbol = array}};
    define_record(unit, entity->symbol, fields, COUNT_OF(fields));
}

static IrSymbol *hierarchy_symbol(Lowering *unit, Decl *cls)
{
    return shared_record(unit, ms_mangle_hierarchy(unit->ast, cls), cls->type,
                         (Entity){.define = define_hierarchy, .decl = cls});
}

static void define_locator(Lowering *unit, const Entity *entity)
{
    const MsTable *table = entity->detail;
    bool has_vtordisp =
        table->virtual_base && ms_has_vtordisp(unit->ast, table->cls, table->virtual_base);
    const RecordField fields[] = {
        {.number = LOCATOR_IS_RELATIVE},
        {.number = (uint32_t)table->complete_offset},
        {.number = has_vtordisp ? (uint32_t)table->offset + FIELD_BYTES : 0},
        {.symbol = microsoft_type_info(unit, table->cls->type)},
        {.symbol = hierarchy_symbol(unit, table->cls)},
        {.symbol = entity->symbol},
    };
    define_record(unit, entity->symbol, fields, COUNT_OF(fields));
}

IrSymbol *object_locator(Lowering *unit, const MsTable *vftable)
{
    return shared_record(unit, ms_mangle_locator(unit->ast, vftable), vftable->cls->type,
                         (Entity){.define = define_locator, .detail = vftable});
}

// --- Casts

// The library wants the address of a vfptr. A class without one at its start has it in a virtual
// base.
static IrValue some_vfptr(Function *fn, IrValue object, Decl *cls)
{
    if (ms_starts_with_vfptr(fn->ast, cls))
        return object;
    vec_each (base, cls->cls.virtual_bases) {
        if (ms_starts_with_vfptr(fn->ast, *base))
            return microsoft_virtual_base(fn, object, cls, *base);
    }
    return object;
}

IrValue microsoft_most_derived(Function *fn, IrValue object, Decl *cls)
{
    return call_library(fn, "__RTCastToVoid", IR_PTR, 0, ARGUMENTS(some_vfptr(fn, object, cls)));
}

// The library throws for a null pointer.
IrValue microsoft_dynamic_type_info(Function *fn, IrValue object, Decl *cls, bool may_be_null)
{
    IrFunction *f = fn->ir;
    IrValue vfptr = spill(fn, object);
    IrValue is_set =
        may_be_null ? ir_compare(f, IR_NE, object, const_null(fn)) : ir_const(f, IR_I8, 1);
    IrBlock done = begin_if(fn, is_set);
    ir_store(f, vfptr, some_vfptr(fn, object, cls), 0);
    ir_fall_into(f, done);
    return call_library(fn, "__RTtypeid", IR_PTR, LIBRARY_THROWS,
                        ARGUMENTS(load_pointer(fn, vfptr, 0)));
}

IrValue microsoft_dynamic_cast(Function *fn, IrValue object, Decl *from, Decl *to,
                               bool is_reference)
{
    IrFunction *f = fn->ir;
    IrValue vfptr = some_vfptr(fn, object, from);
    IrValue distance = ir_binary(f, IR_SUB, ir_resize(f, IR_I64, vfptr, false),
                                 ir_resize(f, IR_I64, object, false));
    IrValue narrow = ir_resize(f, IR_I32, distance, false);
    IrValue source = ir_address(f, microsoft_type_info(fn->unit, from->type));
    IrValue target = ir_address(f, microsoft_type_info(fn->unit, to->type));
    return call_library(
        fn, "__RTDynamicCast", IR_PTR, LIBRARY_THROWS,
        ARGUMENTS(vfptr, narrow, source, target, ir_const(f, IR_I32, is_reference)));
}
