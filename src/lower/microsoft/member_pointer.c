// Member pointers. One to a method starts with the address of its code. Then come those of these
// 32-bit fields that the model of its class needs: an offset, that of the vbptr, and that of an
// entry in the vbtable. The entry is followed first, and the offset counts from where it leads.
#include "lower/call.h"
#include "lower/microsoft/tables.h"
#include "lower/symbol.h"

typedef enum {
    PART_OFFSET,
    PART_VBPTR,
    PART_ENTRY,
    PART_COUNT,
} Part;

static Decl *class_of(const Type *type)
{
    return type->owner->decl;
}

// Where the part lies in the pointer, or -1.
static int position_of(const Type *type, Part part)
{
    Inheritance model = ms_inheritance(class_of(type));
    bool is_method = type_is_method_pointer(type);
    const bool is_present[PART_COUNT] = {!is_method || model != INHERITANCE_SINGLE,
                                         model == INHERITANCE_UNSPECIFIED,
                                         model >= INHERITANCE_VIRTUAL};
    int position = is_method ? POINTER_BYTES : 0;
    for (Part earlier = PART_OFFSET; earlier < part; earlier++)
        position += is_present[earlier] * FIELD_BYTES;
    return is_present[part] ? position : -1;
}

// In the virtual model even entry 0 is followed, and leads to the base that owns the vbptr.
static int32_t first_entry_offset(Ast *ast, Decl *cls)
{
    return ms_inheritance(cls) == INHERITANCE_VIRTUAL && cls->cls.state == STATE_COMPLETE
               ? (int32_t)ms_vbptr_owner_offset(ast, cls)
               : 0;
}

// 0 if it is no virtual base of the class.
static int32_t entry_of(Ast *ast, Decl *cls, Decl *virtual_base)
{
    vec_each (base, cls->cls.virtual_bases) {
        if (*base == virtual_base)
            return (int32_t)(FIELD_BYTES * ms_vbtable_index(ast, cls, virtual_base));
    }
    return 0;
}

// --- Constants

typedef struct {
    IrSymbol *code;
    int32_t parts[PART_COUNT];
} Constant;

// An offset of 0 is free to mean null if another part tells, or if the vfptr lies there.
static Constant null_of(const Type *type)
{
    Decl *cls = class_of(type);
    bool offset_is_zero = type_is_method_pointer(type) || cls->cls.is_polymorphic ||
                          ms_inheritance(cls) >= INHERITANCE_VIRTUAL;
    return (Constant){.parts = {[PART_OFFSET] = offset_is_zero ? 0 : -1, [PART_ENTRY] = -1}};
}

bool microsoft_null_member_is_zero(Type *type)
{
    return type_is_method_pointer(type) ||
           (position_of(type, PART_ENTRY) < 0 && !null_of(type).parts[PART_OFFSET]);
}

static void build_vcall_thunk(Function *fn, const Entity *entity)
{
    uint32_t index = ms_method_location(fn->ast, (Decl *)entity->detail).index;
    IrValue object = ir_param(0);
    IrValue callee = load_pointer(fn, load_pointer(fn, object, 0), (int64_t)POINTER_BYTES * index);
    ir_forward(fn->ir, callee, 0, object);
}

// All functions in one slot of a class share it, so it passes on whatever arguments it gets.
static IrSymbol *vcall_thunk(Lowering *unit, Decl *method)
{
    Ast *ast = unit->ast;
    IrSymbol *symbol =
        ir_symbol(unit->module, ms_mangle_vcall_thunk(ast, method), IR_SYMBOL_FUNCTION);
    if (symbol->owner)
        return symbol;
    Type *any = type_function(
        ast, ast->basic[TYPE_VOID], NULL, 0,
        (Signature){.variadic = true, .is_vectorcall = method->type->signature.is_vectorcall});
    bool is_internal = linkage_is_internal(ast, method->parent);
    symbol_set_linkage(symbol, is_internal ? LINKAGE_INTERNAL : LINKAGE_DISCARDABLE,
                       VISIBILITY_DEFAULT);
    symbol_provide(unit, symbol,
                   (Entity){.build = build_vcall_thunk,
                            .detail = method,
                            .layout = call_layout(unit, any, true)});
    return symbol;
}

static Constant constant_of(Lowering *unit, const Type *type, Decl *member, int64_t adjustment)
{
    if (!member)
        return null_of(type);
    Ast *ast = unit->ast;
    Decl *cls = class_of(type);
    Constant value = {0};
    if (member->kind == DECL_FIELD) {
        value.parts[PART_OFFSET] = (int32_t)layout_member_offset(ast, member);
    } else if (!member->fn.is_virtual) {
        value.code = symbol_of_function(unit, member, VARIANT_COMPLETE);
    } else {
        MsLocation location = ms_method_location(ast, member);
        value.code = vcall_thunk(unit, member);
        value.parts[PART_OFFSET] = (int32_t)location.vfptr_offset;
        value.parts[PART_ENTRY] = entry_of(ast, cls, location.virtual_base);
        if (location.virtual_base && !value.parts[PART_ENTRY])
            adjustment +=
                (int64_t)layout_virtual_base_offset(ast, member->parent, location.virtual_base);
    }
    if (value.parts[PART_ENTRY])
        value.parts[PART_VBPTR] = (int32_t)ms_vbptr_offset(ast, cls);
    else
        value.parts[PART_OFFSET] += (int32_t)adjustment - first_entry_offset(ast, cls);
    return value;
}

void microsoft_write_member_pointer(Image *image, uint64_t offset, Type *type, Decl *member,
                                    int64_t adjustment)
{
    Constant value = constant_of(image->unit, type, member, adjustment);
    if (value.code)
        image_write_address(image, offset, value.code, 0);
    for (Part part = PART_OFFSET; part < PART_COUNT; part++) {
        int position = position_of(type, part);
        if (position >= 0)
            image_write_integer(image, offset + (uint64_t)position, FIELD_BYTES,
                                (uint32_t)value.parts[part]);
    }
}

// --- Values

static IrValue number(Function *fn, int64_t value)
{
    return ir_const(fn->ir, IR_I32, (uint32_t)value);
}

// 0 if the pointer lacks it.
static IrValue load_part(Function *fn, Place pointer, Part part)
{
    int position = position_of(pointer.type, part);
    return position < 0 ? number(fn, 0)
                        : ir_load(fn->ir, IR_I32, ir_offset(fn->ir, pointer.address, position), 1);
}

static void store_part(Function *fn, Place pointer, Part part, IrValue value)
{
    int position = position_of(pointer.type, part);
    if (position >= 0)
        ir_store(fn->ir, ir_offset(fn->ir, pointer.address, position), value, 1);
}

static IrValue load_code(Function *fn, Place pointer)
{
    return ir_load(fn->ir, IR_PTR, pointer.address, 1);
}

void microsoft_store_member_pointer(Function *fn, Place place, Decl *member)
{
    Constant value = constant_of(fn->unit, place.type, member, 0);
    if (type_is_method_pointer(place.type))
        ir_store(fn->ir, place.address,
                 value.code ? ir_address(fn->ir, value.code) : const_null(fn), 1);
    for (Part part = PART_OFFSET; part < PART_COUNT; part++)
        store_part(fn, place, part, number(fn, value.parts[part]));
}

IrValue microsoft_member_is_set(Function *fn, Place pointer)
{
    IrFunction *f = fn->ir;
    if (type_is_method_pointer(pointer.type))
        return ir_compare(f, IR_NE, load_code(fn, pointer), const_null(fn));
    Part telling = position_of(pointer.type, PART_ENTRY) >= 0 ? PART_ENTRY : PART_OFFSET;
    return ir_compare(f, IR_NE, load_part(fn, pointer, telling),
                      number(fn, null_of(pointer.type).parts[telling]));
}

// Null method pointers are equal whatever their other parts.
IrValue microsoft_members_are_equal(Function *fn, Place left, Place right)
{
    IrFunction *f = fn->ir;
    IrValue same = ir_const(f, IR_I8, 1);
    for (Part part = PART_OFFSET; part < PART_COUNT; part++) {
        IrValue own = load_part(fn, left, part);
        same = ir_binary(f, IR_AND, same, ir_compare(f, IR_EQ, own, load_part(fn, right, part)));
    }
    if (!type_is_method_pointer(left.type))
        return same;
    IrValue code = load_code(fn, left);
    same = ir_binary(f, IR_OR, same, ir_compare(f, IR_EQ, code, const_null(fn)));
    return ir_binary(f, IR_AND, same, ir_compare(f, IR_EQ, code, load_code(fn, right)));
}

// The same virtual base has another entry in another class's table.
static IrValue convert_entry(Function *fn, IrValue entry, Decl *from, Decl *to)
{
    IrValue converted = entry;
    vec_each (base, from->cls.virtual_bases) {
        int32_t old = entry_of(fn->ast, from, *base);
        int32_t renumbered = entry_of(fn->ast, to, *base);
        if (renumbered && renumbered != old) {
            IrValue is_this_one = ir_compare(fn->ir, IR_EQ, entry, number(fn, old));
            converted = ir_select(fn->ir, is_this_one, number(fn, renumbered), converted);
        }
    }
    return converted;
}

void microsoft_convert_member_pointer(Function *fn, Place to, Place from, int64_t adjustment)
{
    IrFunction *f = fn->ir;
    Decl *old = class_of(from.type);
    Decl *cls = class_of(to.type);
    IrValue is_set = microsoft_member_is_set(fn, from);
    IrValue parts[PART_COUNT];
    for (Part part = PART_OFFSET; part < PART_COUNT; part++)
        parts[part] = load_part(fn, from, part);

    if (class_is_derived_from(cls, old) || class_is_derived_from(old, cls)) {
        IrValue is_fixed = ir_compare(f, IR_EQ, parts[PART_ENTRY], number(fn, 0));
        adjustment += first_entry_offset(fn->ast, old) - first_entry_offset(fn->ast, cls);
        IrValue moved = ir_binary(f, IR_ADD, parts[PART_OFFSET], number(fn, adjustment));
        parts[PART_OFFSET] = ir_select(f, is_fixed, moved, parts[PART_OFFSET]);
        parts[PART_ENTRY] = convert_entry(fn, parts[PART_ENTRY], old, cls);
        if (cls->cls.virtual_bases.count) {
            IrValue none = number(fn, 0);
            parts[PART_VBPTR] =
                ir_select(f, is_fixed, none, number(fn, ms_vbptr_offset(fn->ast, cls)));
        }
    }

    if (type_is_method_pointer(to.type))
        ir_store(f, to.address, load_code(fn, from), 1);
    Constant null = null_of(to.type);
    for (Part part = PART_OFFSET; part < PART_COUNT; part++)
        store_part(fn, to, part, ir_select(f, is_set, parts[part], number(fn, null.parts[part])));
}

static IrValue add_part(Function *fn, IrValue address, Place pointer, Part part)
{
    return ir_ptr_add(fn->ir, address,
                      ir_resize(fn->ir, IR_I64, load_part(fn, pointer, part), true));
}

IrValue microsoft_apply_field_pointer(Function *fn, IrValue object, Place pointer)
{
    IrFunction *f = fn->ir;
    Decl *cls = class_of(pointer.type);
    IrValue entry = load_part(fn, pointer, PART_ENTRY);
    if (ms_inheritance(cls) == INHERITANCE_UNSPECIFIED) {
        IrValue base = spill(fn, object);
        IrBlock done = begin_if(fn, ir_compare(f, IR_NE, entry, number(fn, 0)));
        ir_store(f, base, follow_vbptr(fn, add_part(fn, object, pointer, PART_VBPTR), entry), 0);
        ir_fall_into(f, done);
        object = load_pointer(fn, base, 0);
    } else if (ms_inheritance(cls) == INHERITANCE_VIRTUAL && cls->cls.state != STATE_COMPLETE) {
        diag_error(fn->ast->diag, f->loc, "this member pointer needs the definition of its class");
    } else if (ms_inheritance(cls) == INHERITANCE_VIRTUAL && cls->cls.virtual_bases.count) {
        object = follow_vbptr(fn, ir_offset(f, object, ms_vbptr_offset(fn->ast, cls)), entry);
    }
    return add_part(fn, object, pointer, PART_OFFSET);
}

BoundMethod microsoft_bind_method(Function *fn, IrValue object, Place pointer)
{
    object = microsoft_apply_field_pointer(fn, object, pointer);
    return (BoundMethod){load_code(fn, pointer), object};
}
