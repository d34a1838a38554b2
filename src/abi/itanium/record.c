// Record layout: the System V rules for C, and section 2.4 of the Itanium C++ ABI on top of them.
#include "abi/empties.h"
#include "abi/itanium/itanium.h"
#include "abi/layout.h"

// What is known of one virtual base of the class being laid out.
typedef struct {
    // If it is the primary base of some subobject, it shares the address of one of them. That one
    // lies `offset` bytes into a direct non-virtual base or a virtual base: the `host`.
    const void *host; // the Base, or the VirtualBase
    uint64_t offset;
    bool is_visited;
    bool is_placed;
} VirtualBase;

typedef struct {
    Ast *ast;
    Decl *cls;
    ClassLayout *layout;
    bool is_union;
    bool is_ms_struct;
    uint32_t unit_size; // in an `ms_struct`: that of the last field, if it is a bit-field
    uint32_t pack;
    uint32_t spare_bits;  // at the end of the data, after a bit-field
    uint64_t padded_size; // where the fields end, with the tail padding that later ones may use
    VirtualBase *virtual_bases;
    Empties empties;
} Builder;

static uint32_t limited_by_pack(const Builder *b, uint32_t align)
{
    return b->pack && b->pack < align ? b->pack : align;
}

static void raise_align(Builder *b, uint32_t align)
{
    if (align > b->layout->align)
        b->layout->align = align;
}

static void extend_data(Builder *b, uint64_t end)
{
    b->layout->data_size = larger(b->layout->data_size, end);
    b->layout->size = larger(b->layout->size, end);
}

// --- The primary base

static VirtualBase *virtual_base_of(const Builder *b, const Decl *base)
{
    return &b->virtual_bases[class_virtual_base_index(b->cls, base)];
}

// Gives each virtual base that is a primary base to a subobject that has it so: the first in
// inheritance graph order.
static void claim_primaries(Builder *b, Decl *cls, const void *host, uint64_t offset)
{
    if (!cls->cls.virtual_bases.count)
        return;
    const ClassLayout *layout = class_layout(b->ast, cls);
    if (layout->primary_is_virtual) {
        VirtualBase *primary = virtual_base_of(b, layout->primary);
        if (!primary->host) {
            primary->host = host;
            primary->offset = offset;
        }
    }
    for (uint32_t i = 0; i < cls->cls.bases.count; i++) {
        const Base *base = &cls->cls.bases.items[i];
        if (!base->is_virtual) {
            claim_primaries(b, base->cls, host, offset + layout->base_offsets[i]);
            continue;
        }
        VirtualBase *shared = virtual_base_of(b, base->cls);
        if (!shared->is_visited) {
            shared->is_visited = true;
            claim_primaries(b, base->cls, shared, 0);
        }
    }
}

static void claim_all_primaries(Builder *b)
{
    vec_each (base, b->cls->cls.bases) {
        VirtualBase *shared = base->is_virtual ? virtual_base_of(b, base->cls) : NULL;
        if (!shared) {
            claim_primaries(b, base->cls, base, 0);
        } else if (!shared->is_visited) {
            shared->is_visited = true;
            claim_primaries(b, base->cls, shared, 0);
        }
    }
}

// The first virtual base that holds nothing but a table pointer.
static Decl *find_nearly_empty(const Builder *b, const Decl *cls, bool may_be_claimed)
{
    vec_each (base, cls->cls.bases) {
        if (base->is_virtual && class_is_dynamic(base->cls) &&
            layout_base_size(b->ast, base->cls) == b->ast->target->pointer_size &&
            (may_be_claimed || !virtual_base_of(b, base->cls)->host))
            return base->cls;
        Decl *found = base->cls->cls.virtual_bases.count
                          ? find_nearly_empty(b, base->cls, may_be_claimed)
                          : NULL;
        if (found)
            return found;
    }
    return NULL;
}

static void choose_primary(Builder *b)
{
    ClassLayout *layout = b->layout;
    vec_each (base, b->cls->cls.bases) {
        if (!base->is_virtual && class_is_dynamic(base->cls)) {
            layout->primary = base->cls;
            return;
        }
    }
    layout->primary = find_nearly_empty(b, b->cls, false);
    if (!layout->primary)
        layout->primary = find_nearly_empty(b, b->cls, true);
    if (layout->primary) {
        layout->primary_is_virtual = true;
        virtual_base_of(b, layout->primary)->host = NULL;
    }
}

// --- Bases

// Visits a base with the virtual bases that it hosts. Unless only checking, those get their places.
static bool visit_base(Builder *b, Decl *cls, const void *host, uint64_t offset,
                       EmptiesAction action)
{
    if (!empties_visit_class(&b->empties, cls, offset, action))
        return false;
    const DeclVec *bases = &b->cls->cls.virtual_bases;
    // A guest is a virtual base of its host.
    for (uint32_t i = 0; cls->cls.virtual_bases.count && i < bases->count; i++) {
        VirtualBase *guest = &b->virtual_bases[i];
        if (guest->host != host)
            continue;
        if (action != EMPTIES_CHECK)
            b->layout->virtual_base_offsets[i] = offset + guest->offset;
        if (!visit_base(b, bases->items[i], guest, offset + guest->offset, action))
            return false;
    }
    return true;
}

static uint64_t place_base(Builder *b, Decl *cls, const void *host)
{
    const ClassLayout *base = class_layout(b->ast, cls);
    bool is_empty = cls->cls.is_empty;
    uint32_t align = base->base_align;
    uint64_t offset = 0;
    if (!is_empty || !visit_base(b, cls, host, 0, EMPTIES_CHECK)) {
        align = limited_by_pack(b, align);
        offset = align_up(b->layout->data_size, align);
        while (!visit_base(b, cls, host, offset, EMPTIES_CHECK))
            offset += align;
    }
    visit_base(b, cls, host, offset, is_empty ? EMPTIES_ADD_ALL : EMPTIES_ADD_FIRST);

    if (is_empty)
        b->layout->size = larger(b->layout->size, offset + base->size);
    else
        extend_data(b, offset + base->base_size);
    raise_align(b, align);
    return offset;
}

static void place_virtual_base(Builder *b, Decl *cls)
{
    VirtualBase *base = virtual_base_of(b, cls);
    if (base->is_placed || base->host)
        return;
    base->is_placed = true;
    b->layout->virtual_base_offsets[base - b->virtual_bases] = place_base(b, cls, base);
}

// In inheritance graph order.
static void place_virtual_bases(Builder *b, const Decl *cls)
{
    vec_each (base, cls->cls.bases) {
        if (base->is_virtual)
            place_virtual_base(b, base->cls);
        if (base->cls->cls.virtual_bases.count)
            place_virtual_bases(b, base->cls);
    }
}

static void place_direct_bases(Builder *b, bool primary)
{
    const ClassLayout *layout = b->layout;
    for (uint32_t i = 0; i < b->cls->cls.bases.count; i++) {
        const Base *base = &b->cls->cls.bases.items[i];
        if (!base->is_virtual && (base->cls == layout->primary) == primary)
            layout->base_offsets[i] = place_base(b, base->cls, base);
    }
}

// The primary base, or else the class's own table pointer.
static void place_table_pointer(Builder *b)
{
    if (b->virtual_bases)
        claim_all_primaries(b);
    choose_primary(b);
    if (b->layout->primary_is_virtual) {
        place_virtual_base(b, b->layout->primary);
    } else if (b->layout->primary) {
        place_direct_bases(b, true);
    } else {
        uint32_t size = b->ast->target->pointer_size;
        b->layout->has_own_table_pointer = true;
        extend_data(b, size);
        raise_align(b, decl_has_attribute(b->cls, ATTR_PACKED) ? 1 : limited_by_pack(b, size));
    }
}

// --- Fields

static uint64_t occupy_bits(Builder *b, uint64_t bit_offset, uint32_t width)
{
    uint64_t end = align_up(bit_offset + width, 8);
    extend_data(b, end / 8);
    b->spare_bits = (uint32_t)(end - bit_offset - width);
    return bit_offset;
}

// One that is wider than its type is aligned like the widest integer that it can hold.
static uint64_t place_oversized_bit_field(Builder *b, uint32_t width)
{
    uint32_t align = 8;
    while (align > 1 && align * 8 > width)
        align /= 2;
    raise_align(b, align);
    return occupy_bits(b, b->is_union ? 0 : align_up(b->layout->data_size, align) * 8, width);
}

// In an `ms_struct` a bit-field takes a whole unit of its type, and shares it only with neighbours
// of that size. One of no width counts only after another.
static uint64_t place_in_unit(Builder *b, Decl *field)
{
    const uint32_t width = field->field.width;
    const uint32_t size = (uint32_t)layout_size(b->ast, field->type);
    if (b->is_union) {
        extend_data(b, width ? size : 1);
        return 0;
    }
    uint32_t align =
        (uint32_t)larger(width || b->unit_size ? size : 1, layout_requested_align(field));
    align = width ? limited_by_pack(b, align) : align;
    raise_align(b, align);
    if (!width || size != b->unit_size || width > b->spare_bits) {
        b->unit_size = width ? size : 0;
        b->spare_bits = b->unit_size * 8;
        extend_data(b, align_up(b->layout->data_size, align) + b->unit_size);
    }
    b->spare_bits -= width;
    return (b->layout->data_size * 8) - b->spare_bits - width;
}

static uint64_t place_bit_field(Builder *b, Decl *field)
{
    uint32_t width = field->field.width;
    uint64_t unit_bits = layout_size(b->ast, field->type) * 8;
    if (width > unit_bits)
        return place_oversized_bit_field(b, width);
    if (b->is_ms_struct)
        return place_in_unit(b, field);

    bool is_packed =
        decl_has_attribute(b->cls, ATTR_PACKED) || decl_has_attribute(field, ATTR_PACKED);
    uint32_t requested = layout_requested_align(field);
    uint64_t align_bits = larger(layout_spelled_align(b->ast, field), requested) * 8;
    if (width && b->pack)
        align_bits = (uint64_t)limited_by_pack(b, (uint32_t)(align_bits / 8)) * 8;
    else if (width && is_packed)
        align_bits = larger(1, (uint64_t)requested * 8);

    uint64_t offset = b->is_union ? 0 : (b->layout->data_size * 8) - b->spare_bits;
    if (!width || (!b->pack && (offset & (align_bits - 1)) + width > unit_bits))
        offset = align_up(offset, align_bits);
    else if (requested && limited_by_pack(b, requested) == requested)
        offset = align_up(offset, (uint64_t)requested * 8);
    if (field->name || b->ast->target->processor == PROCESSOR_AARCH64)
        raise_align(b, (uint32_t)(align_bits / 8));
    return occupy_bits(b, offset, width);
}

static bool is_pod(const Ast *ast, const Decl *cls)
{
    return !ast->lang->cxx || cls->cls.is_layout_pod;
}

// Packing a class leaves alone a member whose own class counts on its alignment.
static uint32_t field_align(const Builder *b, Decl *field)
{
    const Decl *cls = type_is_class(field->type) ? field->type->decl : NULL;
    bool is_packable = !cls || is_pod(b->ast, cls) || decl_has_attribute(cls, ATTR_PACKED);
    bool is_packed = decl_has_attribute(field, ATTR_PACKED) ||
                     (is_packable && decl_has_attribute(b->cls, ATTR_PACKED));
    uint32_t align = is_packed ? 1 : layout_spelled_align(b->ast, field);
    Type *element = type_element(field->type);
    if (b->is_ms_struct && !is_packed && (type_is_integer(element) || type_is_real(element)))
        align = (uint32_t)larger(align, layout_preferred_align(b->ast, element));
    return limited_by_pack(b, (uint32_t)larger(align, layout_requested_align(field)));
}

static uint64_t place_field(Builder *b, Decl *field)
{
    ClassLayout *layout = b->layout;
    Type *type = field->type;
    bool may_overlap = type_is_class(type) && decl_has_attribute(field, ATTR_NO_UNIQUE_ADDRESS);
    bool is_empty = may_overlap && type->decl->cls.is_empty;
    uint32_t align = field_align(b, field);
    uint64_t size = layout_size(b->ast, type);

    uint64_t offset = b->is_union || is_empty ? 0 : align_up(layout->data_size, align);
    if (!b->is_union) {
        while (!empties_visit_object(&b->empties, type, offset, EMPTIES_CHECK))
            offset = larger(offset + align, align_up(layout->data_size, align));
        empties_visit_object(&b->empties, type, offset,
                             may_overlap ? EMPTIES_ADD_ALL : EMPTIES_ADD_FIRST);
    }

    if (is_empty) {
        layout->size = larger(layout->size, offset + size);
    } else {
        const ClassLayout *inner = may_overlap ? class_layout(b->ast, type->decl) : NULL;
        extend_data(b, offset + (inner ? larger(inner->base_size, inner->data_size) : size));
        b->padded_size = larger(b->padded_size, offset + size);
    }
    b->spare_bits = b->unit_size = 0;
    raise_align(b, align);
    return offset * 8;
}

ClassLayout *itanium_lay_out_class(Ast *ast, Decl *cls)
{
    const ClassDecl *parts = &cls->cls;
    ClassLayout *layout = class_layout_new(ast, cls);
    layout->align = (uint32_t)larger(1, layout_requested_align(cls));

    Builder b = {.ast = ast,
                 .cls = cls,
                 .layout = layout,
                 .is_union = decl_is_union(cls),
                 .is_ms_struct = cls->attributes && cls->attributes->is_ms_struct,
                 .pack = parts->pack,
                 .empties = {.ast = ast, .largest = layout->largest_empty}};
    if (parts->virtual_bases.count)
        b.virtual_bases = arena_array(ast->arena, VirtualBase, parts->virtual_bases.count);

    if (class_is_dynamic(cls))
        place_table_pointer(&b);
    place_direct_bases(&b, false);
    for (uint32_t i = 0; i < parts->fields.count; i++) {
        Decl *field = parts->fields.items[i];
        layout->field_bit_offsets[i] =
            field->field.is_bit_field ? place_bit_field(&b, field) : place_field(&b, field);
    }
    layout->base_size = layout->size;
    layout->base_align = layout->align;
    if (b.virtual_bases)
        place_virtual_bases(&b, cls);

    // A class of nothing but arrays of no length keeps its size of 0.
    if (ast->lang->cxx && parts->is_empty && !layout->size)
        layout->size = 1;
    layout->size = align_up(larger(layout->size, b.padded_size), layout->align);
    if (is_pod(ast, cls))
        layout->data_size = layout->base_size = layout->size;
    return layout;
}
