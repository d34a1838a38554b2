#include "lower/hints.h"

#include "ast/print.h"
#include "lower/runtime.h"
#include "lower/scope.h"

#include <stdlib.h>

// --- Type-based aliasing. Here an alias type is 1 more than its index in the module; 0 is none.

enum {
    ALIAS_CHAR = 1
};

static uint32_t add_alias_type(Lowering *unit, IrAliasType type)
{
    vec_push(unit->arena, &unit->module->alias_types, type);
    return unit->module->alias_types.count;
}

static uint32_t alias_type_of(Lowering *unit, Type *type);

static bool is_plain_field(Lowering *unit, const Decl *field)
{
    Type *type = field->type;
    if (field->field.is_bit_field || (type_is_class(type) && type->decl->cls.is_empty))
        return false;
    return (type->kind != TYPE_ARRAY || type->bound == BOUND_CONSTANT) &&
           layout_size(unit->ast, type);
}

static int compare_offsets(const void *left, const void *right)
{
    uint64_t a = ((const IrAliasField *)left)->offset;
    uint64_t b = ((const IrAliasField *)right)->offset;
    return (a > b) - (a < b);
}

static uint32_t make_record(Lowering *unit, Decl *cls)
{
    IrAliasType record = {.name = cls->name ? cls->name->text : "record"};
    vec_each (base, cls->cls.bases) {
        if (base->is_virtual || base->cls->cls.is_empty)
            continue;
        IrAliasField entry = {alias_type_of(unit, base->cls->type) - 1,
                              layout_base_offset(unit->ast, cls, base->cls)};
        vec_push(unit->arena, &record.fields, entry);
    }
    vec_each (field, cls->cls.fields) {
        if (!is_plain_field(unit, *field))
            continue;
        IrAliasField entry = {alias_type_of(unit, (*field)->type) - 1,
                              layout_field_bit_offset(unit->ast, *field) / 8};
        vec_push(unit->arena, &record.fields, entry);
    }
    if (!record.fields.count)
        return ALIAS_CHAR;
    qsort(record.fields.items, record.fields.count, sizeof(IrAliasField), compare_offsets);
    return add_alias_type(unit, record);
}

// The one type that stands for all those that may alias each other; null if that is `char`.
static Type *representative(Ast *ast, Type *type)
{
    static const uint8_t kinds[TYPE_BASIC_COUNT] = {
        [TYPE_BOOL] = TYPE_BOOL,
        [TYPE_WCHAR] = TYPE_INT,
        [TYPE_CHAR16] = TYPE_SHORT,
        [TYPE_CHAR32] = TYPE_INT,
        [TYPE_SHORT] = TYPE_SHORT,
        [TYPE_USHORT] = TYPE_SHORT,
        [TYPE_INT] = TYPE_INT,
        [TYPE_UINT] = TYPE_INT,
        [TYPE_LONG] = TYPE_LONG,
        [TYPE_ULONG] = TYPE_LONG,
        [TYPE_LLONG] = TYPE_LLONG,
        [TYPE_ULLONG] = TYPE_LLONG,
        [TYPE_INT128] = TYPE_INT128,
        [TYPE_UINT128] = TYPE_INT128,
        [TYPE_FLOAT] = TYPE_FLOAT,
        [TYPE_DOUBLE] = TYPE_DOUBLE,
        [TYPE_LONG_DOUBLE] = TYPE_LONG_DOUBLE,
    };
    if (map_get(&ast->aliasing_types, type->unqualified))
        return NULL;
    if (type->kind == TYPE_ENUM)
        return representative(ast, type->decl->enumeration.underlying);
    if (type_is_pointer(type) || type_is_reference(type))
        return type_pointer(ast, ast->basic[TYPE_VOID]);
    if (type->kind < TYPE_BASIC_COUNT)
        return kinds[type->kind] ? ast->basic[kinds[type->kind]] : NULL;
    bool is_record = type_is_class(type) && type->decl->cls.state == STATE_COMPLETE &&
                     !decl_is_union(type->decl) && !decl_has_attribute(type->decl, ATTR_MAY_ALIAS);
    return is_record ? type->unqualified : NULL;
}

static uint32_t alias_type_of(Lowering *unit, Type *type)
{
    if (!unit->module->alias_types.count)
        add_alias_type(unit, (IrAliasType){.name = "omnipotent char"});
    type = representative(unit->ast, type);
    if (!type)
        return ALIAS_CHAR;
    const uint32_t *known = map_get(&unit->alias_types, type);
    if (known)
        return *known;
    uint32_t made;
    if (type_is_class(type)) {
        made = make_record(unit, type->decl);
    } else {
        const char *name =
            type_is_pointer(type) ? "any pointer" : print_exact_type(unit->ast, type);
        made = add_alias_type(unit, (IrAliasType){.name = name});
    }
    *map_slot(unit->arena, &unit->alias_types, type) = arena_copy(unit->arena, &made, sizeof made);
    return made;
}

Place hint_typed(Function *fn, Place place)
{
    if (wants_hints(fn) && !fn->ast->lang->loose_aliasing) {
        place.alias_base = alias_type_of(fn->unit, type_element(place.type));
        place.alias_offset = 0;
    }
    return place;
}

// A path does not lead through an array: it starts again at the elements.
void hint_field(Function *fn, Place object, Decl *field, Place *place)
{
    if (object.alias_base <= ALIAS_CHAR || alias_type_of(fn->unit, object.type) == ALIAS_CHAR)
        return;
    uint64_t offset = object.alias_offset + layout_field_bit_offset(fn->ast, field) / 8;
    if (field->type->kind == TYPE_ARRAY || offset > UINT32_MAX) {
        *place = hint_typed(fn, *place);
    } else if (is_plain_field(fn->unit, field)) {
        place->alias_base = object.alias_base;
        place->alias_offset = (uint32_t)offset;
    }
}

typedef struct {
    IrAliasTag tag;
    uint32_t number;
} NumberedTag;

static bool is_same_tag(const void *item, const void *key)
{
    const IrAliasTag *a = item;
    const IrAliasTag *b = key;
    return a->base == b->base && a->field.type == b->field.type &&
           a->field.offset == b->field.offset;
}

void hint_access(Function *fn, Place place, IrValue access)
{
    Lowering *unit = fn->unit;
    if (place.alias_base <= ALIAS_CHAR ||
        map_get(&fn->ast->aliasing_types, place.type->unqualified))
        return;
    IrAliasTag tag = {place.alias_base - 1,
                      {alias_type_of(unit, place.type) - 1, place.alias_offset}};
    uint32_t hash = (uint32_t)hash_mix(hash_mix(0, tag.base), tag.field.offset);
    InternSlot *slot = intern_slot(unit->arena, &unit->alias_tags, hash, is_same_tag, &tag);
    if (!slot->item) {
        vec_push(unit->arena, &unit->module->alias_tags, tag);
        NumberedTag made = {tag, unit->module->alias_tags.count};
        slot->item = arena_copy(unit->arena, &made, sizeof made);
    }
    IrInst *inst = &fn->ir->insts.items[access];
    inst->c = ((const NumberedTag *)slot->item)->number;
    if (inst->op == IR_LOAD && place.type->kind == TYPE_BOOL && !(fn->checks & SANITIZE_BOOL))
        inst->flags |= IR_FLAG_BOOLEAN;
}

// Programs add to a null pointer to find an offset, or to make a pointer of an integer.
IrValue hint_in_bounds(Function *fn, IrValue address)
{
    const IrInst *inst = &fn->ir->insts.items[address];
    if (wants_hints(fn) && !fn->ast->lang->overflow_wraps && inst->op == IR_PTR_ADD &&
        !ir_is_const(fn->ir, inst->a))
        ir_flag(fn->ir, address, IR_FLAG_NO_WRAP);
    return address;
}

// --- Lifetimes

static void emit_lifetime_end(Function *fn, const Cleanup *cleanup)
{
    ir_lifetime(fn->ir, IR_LIFETIME_END, cleanup->value);
}

// AddressSanitizer finds uses after the end of a scope by them.
static bool wants_lifetimes(const Function *fn)
{
    return wants_hints(fn) || fn->unit->backend->options.llvm.sanitize_address;
}

void hint_lifetime(Function *fn, Place place, unsigned flags)
{
    if (!wants_lifetimes(fn) || fn->ir->insts.items[place.address].op != IR_SLOT)
        return;
    ir_lifetime(fn->ir, IR_LIFETIME_START, place.address);
    scope_push_cleanup(fn, (Cleanup){.emit = emit_lifetime_end,
                                     .flags = CLEANUP_NORMAL | CLEANUP_HARMLESS | flags,
                                     .value = place.address});
}

bool hint_is_lifetime(const Scope *scope)
{
    return scope->cleanup.emit == emit_lifetime_end;
}

// A marker turns into an instruction that has no effect and that nothing uses.
void hint_check_lifetimes(Function *fn)
{
    if (!wants_lifetimes(fn) || !fn->may_bypass_declarations)
        return;
    vec_each (inst, fn->ir->insts) {
        if (inst->op == IR_LIFETIME_START || inst->op == IR_LIFETIME_END)
            *inst = (IrInst){.op = IR_STACK_SAVE, .type = IR_PTR, .next = inst->next};
    }
}

// --- Functions

// The object may be a base, or share its tail padding.
static void hint_referent(Ast *ast, IrParam *param, Type *type)
{
    param->is_defined = true;
    param->is_nonnull = !ast->lang->keeps_null_checks;
    bool is_class = type_is_class(type) && type->decl->cls.state == STATE_COMPLETE;
    if (!param->is_nonnull || (!is_class && (!type_is_scalar(type) || type->kind == TYPE_ENUM)))
        return;
    uint64_t size = is_class ? layout_base_size(ast, type->decl) : layout_size(ast, type);
    if (size <= UINT32_MAX && !(is_class && type->decl->cls.is_empty))
        param->size = (uint32_t)size;
}

const IrSignature *hint_signature(Lowering *unit, Decl *function, const Type *type,
                                  const CallLayout *layout)
{
    if (!unit->backend->wants_hints)
        return &layout->signature;
    IrSignature *signature = arena_copy(unit->arena, &layout->signature, sizeof *signature);
    IrParam *params =
        arena_copy(unit->arena, signature->params, signature->param_count * sizeof(IrParam));
    signature->params = params;
    if (function->fn.is_method && !(function->fn.is_virtual && unit->runtime->structors_take_flags))
        hint_referent(unit->ast, &params[layout->this_index], function->parent->type);
    uint32_t position = signature->param_count;
    for (uint64_t i = type->count; i--;) {
        const Passing *passing = &layout->params[i];
        Type *param = type->params[i];
        position -= passing->count + passing->padding;
        if (type_is_reference(param) || passing->kind == PASS_ADDRESS)
            hint_referent(unit->ast, &params[position], type_referent(param));
        else if (passing->kind == PASS_SCALAR && param->kind != TYPE_FLOAT16)
            params[position].is_defined = true;
    }
    return signature;
}

static bool is_global_allocation_function(const Ast *ast, const Decl *function)
{
    Operator op = function->name ? function->name->op : OP_NONE;
    return function->parent == ast->global && op >= OP_NEW && op <= OP_DELETE_ARRAY;
}

// A function with a result in memory writes to it, whatever its attributes say.
void hint_function_symbol(Lowering *unit, IrSymbol *symbol, Decl *function)
{
    if (!unit->backend->wants_hints)
        return;
    const Type *type = function->type;
    bool takes_only_scalars = !lives_in_memory(type->base) && !type_is_void(type->base) &&
                              !type->signature.variadic && !type->signature.unprototyped;
    for (uint64_t i = 0; i < type->count; i++)
        takes_only_scalars &= !lives_in_memory(type->params[i]);
    symbol->only_reads = takes_only_scalars && decl_has_attribute(function, ATTR_PURE);
    symbol->ignores_memory = takes_only_scalars && decl_has_attribute(function, ATTR_CONST);
    symbol->is_cold = decl_has_attribute(function, ATTR_COLD);
    symbol->is_declared_inline = function->is_inline && !function->is_implicit;
    symbol->has_unimportant_address = function->fn.is_virtual ||
                                      function->fn.kind == FUNCTION_CONSTRUCTOR ||
                                      function->fn.kind == FUNCTION_DESTRUCTOR;
    symbol->is_replaceable_allocator =
        is_global_allocation_function(unit->ast, function) && !function->is_inline;
}
