// type_info objects (section 2.9 of the ABI), `typeid` and `dynamic_cast`.
#include "lower/call.h"
#include "lower/itanium/parts.h"
#include "lower/symbol.h"

#include <string.h>

// The flags of a pointer's or member pointer's type_info.
enum {
    POINTEE_CONST = 0x1,
    POINTEE_VOLATILE = 0x2,
    POINTEE_RESTRICT = 0x4,
    POINTEE_INCOMPLETE = 0x8,
    POINTEE_OWNER_INCOMPLETE = 0x10,
    POINTEE_NOEXCEPT = 0x40,
};

// The flags of a class with several bases, and of each base.
enum {
    HIERARCHY_REPEATS = 0x1,
    HIERARCHY_DIAMOND = 0x2,
    BASE_VIRTUAL = 0x1,
    BASE_PUBLIC = 0x2,
    BASE_OFFSET_UNIT = 0x100,
};

static bool is_incomplete_class(const Type *type)
{
    return type_is_class(type) && type->decl->cls.state != STATE_COMPLETE;
}

static bool leads_to_incomplete_class(const Type *type)
{
    if (type->kind == TYPE_MEMBER_POINTER && is_incomplete_class(type->owner))
        return true;
    if (type_is_pointer(type) || type->kind == TYPE_MEMBER_POINTER)
        return leads_to_incomplete_class(type->base);
    return is_incomplete_class(type);
}

// The library has those of the fundamental types, and of pointers to them.
static bool is_in_library(const Type *type)
{
    if (type_is_pointer(type) && !(type->base->quals & ~QUAL_CONST))
        type = type->base;
    return type->kind < TYPE_BASIC_COUNT && type->kind != TYPE_FLOAT16 && !type_is_bit_int(type);
}

static Linkage name_linkage(Ast *ast, Type *type)
{
    if (is_in_library(type))
        return LINKAGE_ELSEWHERE;
    if (type_is_class(type) && !is_incomplete_class(type) && class_is_dynamic(type->decl) &&
        ast->lang->rtti)
        return vtable_linkage(ast, type->decl);
    return linkage_type_is_internal(ast, type) ? LINKAGE_INTERNAL : LINKAGE_DISCARDABLE;
}

// The library compares names that start with `*` by their address.
static void define_name(Lowering *unit, const Entity *entity)
{
    const char *name = mangle_type_name(unit->ast, entity->type);
    if (entity->symbol->linkage == IR_LINK_INTERNAL)
        name = arena_format(unit->arena, "*%s", name);
    IrData data = {.size = strlen(name) + 1, .bytes = (const uint8_t *)name};
    entity->symbol->align = 1;
    backend_define_data(unit->backend, entity->symbol, &data);
}

static IrSymbol *provide(Lowering *unit, const char *name, Linkage linkage, Entity entity)
{
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_DATA);
    symbol->is_constant = true;
    if (linkage != LINKAGE_ELSEWHERE) {
        symbol_set_linkage(symbol, linkage, linkage_type_visibility(unit->ast, entity.type));
        symbol_provide(unit, symbol, entity);
    }
    return symbol;
}

// Starts an object of the library's class `__cxxabiv1::kind`.
static void write_header(Image *image, const char *kind, Type *type)
{
    const int64_t word = word_size(image->unit->ast);
    Lowering *unit = image->unit;
    const char *table = arena_format(unit->arena, "_ZTVN10__cxxabiv1%zu%sE", strlen(kind), kind);
    image_write_address(image, 0, ir_symbol(unit->module, table, IR_SYMBOL_DATA), 2 * word);
    IrSymbol *name =
        provide(unit, mangle_type_info_name(unit->ast, type), name_linkage(unit->ast, type),
                (Entity){.define = define_name, .type = type});
    image_write_address(image, word, name, 0);
}

static void write_pointer(Image *image, Type *type)
{
    const int64_t word = word_size(image->unit->ast);
    Ast *ast = image->unit->ast;
    Type *pointee = type->base;
    unsigned flags = (pointee->quals & QUAL_CONST ? POINTEE_CONST : 0) |
                     (pointee->quals & QUAL_VOLATILE ? POINTEE_VOLATILE : 0) |
                     (pointee->quals & QUAL_RESTRICT ? POINTEE_RESTRICT : 0) |
                     (leads_to_incomplete_class(pointee) ? POINTEE_INCOMPLETE : 0);
    if (pointee->kind == TYPE_FUNCTION && pointee->signature.is_noexcept) {
        Signature signature = pointee->signature;
        signature.is_noexcept = false;
        pointee = type_with_signature(ast, pointee, signature);
        flags |= ast->lang->year >= 2017 ? POINTEE_NOEXCEPT : 0;
    }
    bool is_member = type->kind == TYPE_MEMBER_POINTER;
    if (is_member && is_incomplete_class(type->owner))
        flags |= POINTEE_OWNER_INCOMPLETE;
    write_header(image, is_member ? "__pointer_to_member_type_info" : "__pointer_type_info", type);
    image_write_integer(image, 2 * word, sizeof(uint32_t), flags);
    image_write_address(image, 3 * word, itanium_type_info(image->unit, pointee), 0);
    if (is_member)
        image_write_address(image, 4 * word, itanium_type_info(image->unit, type->owner), 0);
}

static bool has_non_virtual_base(const Decl *cls)
{
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual)
            return true;
    }
    return false;
}

// `seen` holds the classes that were met as non-virtual bases, then as virtual ones.
static unsigned hierarchy_flags(Arena *arena, Decl *cls, Map seen[2])
{
    unsigned flags = 0;
    vec_each (base, cls->cls.bases) {
        bool was_virtual = map_get(&seen[true], base->cls);
        if (base->is_virtual && was_virtual) {
            // Clang counts the non-virtual bases inside a shared one as repeated.
            bool repeats = has_non_virtual_base(base->cls);
            vec_each (inner, base->cls->cls.virtual_bases)
                repeats |= has_non_virtual_base(*inner);
            flags |= HIERARCHY_DIAMOND | (repeats ? HIERARCHY_REPEATS : 0);
            continue;
        }
        if (was_virtual || map_get(&seen[false], base->cls))
            flags |= HIERARCHY_REPEATS;
        *map_slot(arena, &seen[base->is_virtual], base->cls) = base->cls;
        flags |= hierarchy_flags(arena, base->cls, seen);
    }
    return flags;
}

static void write_bases(Image *image, Decl *cls)
{
    const int64_t word = word_size(image->unit->ast);
    Lowering *unit = image->unit;
    Map seen[2] = {{0}, {0}};
    uint64_t at = 2 * word;
    image_write_integer(image, at, sizeof(uint32_t), hierarchy_flags(&unit->scratch, cls, seen));
    image_write_integer(image, at + sizeof(uint32_t), sizeof(uint32_t), cls->cls.bases.count);
    at += 2 * sizeof(uint32_t);
    vec_each (base, cls->cls.bases) {
        int64_t offset = base->is_virtual ? vtable_virtual_base_slot(unit->ast, cls, base->cls)
                                          : (int64_t)layout_base_offset(unit->ast, cls, base->cls);
        int64_t flags = offset * BASE_OFFSET_UNIT + (base->is_virtual ? BASE_VIRTUAL : 0) +
                        (base->access == ACCESS_PUBLIC ? BASE_PUBLIC : 0);
        image_write_address(image, at, itanium_type_info(unit, base->cls->type), 0);
        image_write_integer(image, at + word, word, (uint64_t)flags);
        at += 2 * word;
    }
}

static Image class_image(Lowering *unit, Type *type)
{
    const int64_t word = word_size(unit->ast);
    Decl *cls = type->decl;
    uint32_t count = is_incomplete_class(type) ? 0 : cls->cls.bases.count;
    const Base *first = cls->cls.bases.items;
    bool is_single = count == 1 && !first->is_virtual && first->access == ACCESS_PUBLIC &&
                     !layout_base_offset(unit->ast, cls, first->cls);
    Image image = image_begin(unit, word * (!count      ? 2
                                            : is_single ? 3
                                                        : 2 + 2 * count) +
                                        (count && !is_single ? 2 * sizeof(uint32_t) : 0));
    if (!count) {
        write_header(&image, "__class_type_info", type);
    } else if (is_single) {
        write_header(&image, "__si_class_type_info", type);
        image_write_address(&image, 2 * word, itanium_type_info(unit, first->cls->type), 0);
    } else {
        write_header(&image, "__vmi_class_type_info", type);
        write_bases(&image, cls);
    }
    return image;
}

static void define_type_info(Lowering *unit, const Entity *entity)
{
    const int64_t word = word_size(unit->ast);
    Type *type = entity->type;
    Image image = type_is_class(type) ? class_image(unit, type) : image_begin(unit, 2 * word);
    switch (type->kind) {
    case TYPE_CLASS: break;
    case TYPE_POINTER:
    case TYPE_MEMBER_POINTER: write_pointer(&image, type); break;
    case TYPE_ARRAY: write_header(&image, "__array_type_info", type); break;
    case TYPE_FUNCTION: write_header(&image, "__function_type_info", type); break;
    case TYPE_ENUM: write_header(&image, "__enum_type_info", type); break;
    default: write_header(&image, "__fundamental_type_info", type); break;
    }
    image_define(&image, entity->symbol, word);
}

// What describes an incomplete class must not displace the full description in another unit.
IrSymbol *itanium_type_info(Lowering *unit, Type *type)
{
    type = type->unqualified;
    void **known = map_slot(unit->arena, &unit->type_infos, type);
    if (!*known) {
        Linkage linkage =
            leads_to_incomplete_class(type) ? LINKAGE_INTERNAL : name_linkage(unit->ast, type);
        *known = provide(unit, mangle_type_info(unit->ast, type), linkage,
                         (Entity){.define = define_type_info, .type = type});
    }
    return *known;
}

static void throw_if_null(Function *fn, IrValue pointer, const char *thrower)
{
    IrBlock valid = begin_if(fn, ir_compare(fn->ir, IR_EQ, pointer, const_null(fn)));
    call_library(fn, thrower, IR_VOID, LIBRARY_THROWS | LIBRARY_NORETURN, NO_ARGUMENTS);
    ir_set_block(fn->ir, valid);
}

IrValue itanium_dynamic_type_info(Function *fn, IrValue object, Decl *cls, bool may_be_null)
{
    (void)cls;
    if (may_be_null)
        throw_if_null(fn, object, "__cxa_bad_typeid");
    return load_pointer(fn, load_pointer(fn, object, 0), -word_size(fn->ast));
}

// The last argument of __dynamic_cast: the offset of the one public base `from`, or one of these.
enum {
    HINT_NONE = -1,
    HINT_NOT_A_PUBLIC_BASE = -2,
    HINT_REPEATED_BASE = -3,
};

static int64_t offset_hint(Ast *ast, Decl *from, Decl *cls)
{
    if (cls == from)
        return 0;
    int64_t hint = HINT_NOT_A_PUBLIC_BASE;
    vec_each (base, cls->cls.bases) {
        int64_t inner = base->access == ACCESS_PUBLIC ? offset_hint(ast, from, base->cls)
                                                      : HINT_NOT_A_PUBLIC_BASE;
        if (inner == HINT_NOT_A_PUBLIC_BASE)
            continue;
        if (inner == HINT_NONE || base->is_virtual)
            return HINT_NONE;
        bool is_unique = inner >= 0 && hint == HINT_NOT_A_PUBLIC_BASE;
        hint = is_unique ? inner + (int64_t)layout_base_offset(ast, cls, base->cls)
                         : HINT_REPEATED_BASE;
    }
    return hint;
}

IrValue itanium_dynamic_cast(Function *fn, IrValue object, Decl *from, Decl *to, bool is_reference)
{
    IrValue source = ir_address(fn->ir, itanium_type_info(fn->unit, from->type));
    IrValue target = ir_address(fn->ir, itanium_type_info(fn->unit, to->type));
    IrValue hint = const_size(fn, (uint64_t)offset_hint(fn->ast, from, to));
    IrValue result =
        call_library(fn, "__dynamic_cast", IR_PTR, 0, ARGUMENTS(object, source, target, hint));
    if (is_reference)
        throw_if_null(fn, result, "__cxa_bad_cast");
    return result;
}
