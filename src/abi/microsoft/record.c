// Record layout as Microsoft's compiler does it for x64. The parts of a class are laid out first,
// and its own vbptr and vfptr are then pushed in between and in front.
#include "abi/empties.h"
#include "abi/layout.h"
#include "abi/microsoft/microsoft.h"

enum {
    EMPTY_C_STRUCT_SIZE = 4
};

typedef struct {
    Ast *ast;
    Decl *cls;
    ClassLayout *layout;
    MicrosoftLayout *extra;
    bool is_union;
    bool folds_empty_bases;
    uint32_t pack;
    uint64_t data_size;              // differs from the size only after an overlapping empty field
    uint64_t unit_size;              // of the bit-field just placed; 0 after anything else
    uint64_t spare_bits;             // in that unit
    const MicrosoftLayout *previous; // the base just placed
    Empties empties;                 // of the fields alone
} Builder;

static uint32_t stricter(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static uint32_t packed(const Builder *b, uint32_t align)
{
    return b->pack && b->pack < align ? b->pack : align;
}

static void raise_align(const Builder *b, uint32_t align)
{
    b->layout->align = stricter(b->layout->align, align);
}

static void require_align(const Builder *b, uint32_t align)
{
    b->extra->required_align = stricter(b->extra->required_align, align);
}

// --- Bases

bool ms_starts_with_vfptr(Ast *ast, Decl *cls)
{
    const ClassLayout *layout = class_layout(ast, cls);
    return layout->primary || layout->has_own_table_pointer;
}

static bool must_keep_apart(const Builder *b, const MicrosoftLayout *base)
{
    return b->previous && b->previous->ends_with_empty && base->starts_with_empty &&
           !b->folds_empty_bases;
}

static uint64_t place_base(Builder *b, Decl *cls, bool may_fold)
{
    const ClassLayout *base = class_layout(b->ast, cls);
    uint32_t required = base->microsoft->required_align;
    raise_align(b, packed(b, base->align));
    require_align(b, required);
    b->extra->ends_with_empty = base->microsoft->ends_with_empty;
    b->previous = base->microsoft;
    if (may_fold && cls->cls.is_empty && !base->base_size)
        return 0;
    uint64_t offset = align_up(b->layout->size, stricter(packed(b, base->align), required));
    b->layout->size = offset + base->base_size;
    return offset;
}

// Those that start with a vfptr come first.
static void place_direct_bases(Builder *b, bool with_vfptr)
{
    for (uint32_t i = 0; i < b->cls->cls.bases.count; i++) {
        const Base *base = &b->cls->cls.bases.items[i];
        if (base->is_virtual || ms_starts_with_vfptr(b->ast, base->cls) != with_vfptr)
            continue;
        const MicrosoftLayout *extra = microsoft_layout(b->ast, base->cls);
        if (!b->previous) {
            b->layout->primary = with_vfptr ? base->cls : NULL;
            b->extra->starts_with_empty = extra->starts_with_empty;
        }
        b->layout->size += must_keep_apart(b, extra);
        b->layout->base_offsets[i] = place_base(b, base->cls, b->folds_empty_bases);
    }
    b->data_size = b->layout->size;
}

static bool needs_own_vfptr(const Builder *b)
{
    if (b->layout->primary)
        return false;
    vec_each (function, b->cls->cls.virtuals) {
        if (!(*function)->fn.overridden.count)
            return true;
    }
    return false;
}

// It is a base's, or else goes after the base that is declared last.
static void choose_vbptr(const Builder *b)
{
    MicrosoftLayout *extra = b->extra;
    extra->vbptr_offset = b->cls->cls.virtual_bases.count ? 0 : -1;
    for (uint32_t i = 0; extra->vbptr_offset >= 0 && i < b->cls->cls.bases.count; i++) {
        const Base *base = &b->cls->cls.bases.items[i];
        if (base->is_virtual)
            continue;
        const ClassLayout *inner = class_layout(b->ast, base->cls);
        extra->vbptr_offset = (int64_t)b->layout->base_offsets[i];
        if (inner->microsoft->vbptr_offset >= 0) {
            extra->vbptr_base = base->cls;
            extra->vbptr_offset += inner->microsoft->vbptr_offset;
            return;
        }
        extra->vbptr_offset += (int64_t)inner->base_size;
    }
}

// Moves the fields, and the bases from `start` on, by at least `room` bytes.
static uint64_t make_room(const Builder *b, uint64_t start, uint64_t room)
{
    ClassLayout *layout = b->layout;
    uint64_t distance = align_up(room, stricter(layout->align, b->extra->required_align));
    layout->size += distance;
    for (uint32_t i = 0; i < b->cls->cls.fields.count; i++)
        layout->field_bit_offsets[i] += distance * 8;
    for (uint32_t i = 0; i < b->cls->cls.bases.count; i++) {
        if (layout->base_offsets[i] >= start)
            layout->base_offsets[i] += distance;
    }
    return distance;
}

static void insert_table_pointers(const Builder *b)
{
    MicrosoftLayout *extra = b->extra;
    uint32_t size = b->ast->target->pointer_size;
    bool has_own_vbptr = extra->vbptr_offset >= 0 && !extra->vbptr_base;
    if (has_own_vbptr) {
        uint64_t start = (uint64_t)extra->vbptr_offset;
        uint64_t offset = align_up(start, packed(b, size));
        extra->vbptr_offset = (int64_t)offset;
        make_room(b, start, offset + size - start);
    }
    if (b->layout->has_own_table_pointer) {
        uint64_t distance = make_room(b, 0, size);
        if (extra->vbptr_offset >= 0)
            extra->vbptr_offset += (int64_t)distance;
    }
    if (has_own_vbptr || b->layout->has_own_table_pointer)
        raise_align(b, packed(b, size));
}

// --- Fields

// The alignment that an attribute gives a field or its type.
static uint32_t required_field_align(Ast *ast, Decl *field)
{
    Type *element = type_element(field->type);
    uint32_t spelled = layout_spelled_align(ast, field);
    bool type_asks = spelled != layout_align(ast, field->type) ||
                     (type_is_class_or_enum(element) && layout_requested_align(element->decl));
    for (const Decl *name = field->spelled; name && !type_asks; name = name->spelled)
        type_asks = layout_requested_align(name) &&
                    type_element(name->type)->unqualified == element->unqualified;
    uint32_t align = stricter(layout_requested_align(field), type_asks ? spelled : 0);
    if (type_is_class(element))
        align = stricter(align, microsoft_layout(ast, element->decl)->required_align);
    return align;
}

static uint32_t field_align(const Builder *b, Decl *field, uint32_t required)
{
    bool is_packed = decl_has_attribute(field, ATTR_PACKED);
    return stricter(is_packed ? 1 : packed(b, layout_align(b->ast, field->type)), required);
}

// A bit-field shares the unit of the one before it only if their types have one size.
static uint64_t place_bit_field(Builder *b, Decl *field)
{
    ClassLayout *layout = b->layout;
    uint64_t size = layout_size(b->ast, field->type);
    uint64_t width = field->field.width < size * 8 ? field->field.width : size * 8;
    if (!width && !b->unit_size)
        return b->is_union ? 0 : layout->size * 8;
    if (width && !b->is_union && size == b->unit_size && width <= b->spare_bits) {
        b->spare_bits -= width;
        return (layout->size * 8) - b->spare_bits - width;
    }

    b->unit_size = width ? size : 0;
    b->spare_bits = (size * 8) - width;
    if (b->is_union) {
        b->data_size = layout->size = larger(layout->size, size);
        return 0;
    }
    uint32_t align = field_align(b, field, required_field_align(b->ast, field));
    uint64_t offset = align_up(layout->size, align);
    b->data_size = layout->size = offset + b->unit_size;
    raise_align(b, align);
    return offset * 8;
}

static bool overlaps_freely(const Decl *field)
{
    return layout_field_is_empty(field) && !field->field.is_bit_field &&
           !field->type->decl->cls.fields.count;
}

static uint64_t place_field(Builder *b, Decl *field)
{
    Type *element = type_element(field->type);
    if (type_is_class(element))
        b->extra->ends_with_empty = microsoft_layout(b->ast, element->decl)->ends_with_empty;
    uint32_t required = required_field_align(b->ast, field);
    uint32_t align = field_align(b, field, required);
    require_align(b, required);
    raise_align(b, align);
    b->unit_size = 0;

    bool overlaps = overlaps_freely(field);
    uint64_t offset = b->is_union || overlaps ? 0 : align_up(b->data_size, align);
    while (!b->is_union && !empties_visit_object(&b->empties, field->type, offset, EMPTIES_CHECK)) {
        bool skips_bases = !offset && b->data_size && b->cls->cls.bases.count;
        offset = skips_bases ? align_up(b->data_size, align) : offset + align;
    }
    bool may_overlap = decl_has_attribute(field, ATTR_NO_UNIQUE_ADDRESS);
    empties_visit_object(&b->empties, field->type, offset,
                         may_overlap ? EMPTIES_ADD_ALL : EMPTIES_ADD_FIRST);
    uint64_t end = offset + layout_size(b->ast, field->type);
    if (!overlaps)
        b->data_size = larger(b->data_size, end);
    b->layout->size = larger(b->layout->size, end);
    return offset * 8;
}

// --- Virtual bases

bool ms_has_vtordisp(Ast *ast, Decl *cls, Decl *virtual_base)
{
    return microsoft_layout(ast, cls)->has_vtordisp[class_virtual_base_index(cls, virtual_base)];
}

static bool embeds(const Decl *cls, const Decl *part)
{
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual && embeds(base->cls, part))
            return true;
    }
    return cls == part;
}

// Whether the function, or one that it overrides, was first declared in the non-virtual part.
static bool stems_from(const Decl *function, const Decl *cls)
{
    vec_each (overridden, function->fn.overridden) {
        if (stems_from(*overridden, cls))
            return true;
    }
    return !function->fn.overridden.count && embeds(cls, function->parent);
}

// A constructor or destructor may call an overrider while the base is not where that expects it.
static bool needs_vtordisp(const Builder *b, Decl *virtual_base)
{
    const ClassDecl *parts = &b->cls->cls;
    if (parts->vtordisp_mode == VTORDISP_ALWAYS)
        return ms_starts_with_vfptr(b->ast, virtual_base);
    vec_each (base, parts->bases) {
        vec_each (inherited, base->cls->cls.virtual_bases) {
            if (*inherited == virtual_base && ms_has_vtordisp(b->ast, base->cls, virtual_base))
                return true;
        }
    }
    if (!parts->declares_structor || parts->vtordisp_mode == VTORDISP_NEVER)
        return false;
    vec_each (item, parts->virtuals) {
        const Decl *function = *item;
        if (function->fn.kind != FUNCTION_DESTRUCTOR && !function->fn.is_pure &&
            stems_from(function, virtual_base))
            return true;
    }
    return false;
}

static void place_virtual_bases(Builder *b)
{
    const DeclVec *bases = &b->cls->cls.virtual_bases;
    vec_each (base, *bases)
        require_align(b, microsoft_layout(b->ast, *base)->required_align);
    uint32_t vtordisp_align = stricter(packed(b, VTORDISP_SIZE), b->extra->required_align);
    b->previous = NULL;
    for (uint32_t i = 0; i < bases->count; i++) {
        Decl *base = bases->items[i];
        b->extra->has_vtordisp[i] = needs_vtordisp(b, base);
        if (b->extra->has_vtordisp[i] || must_keep_apart(b, microsoft_layout(b->ast, base))) {
            b->layout->size = align_up(b->layout->size, vtordisp_align) + VTORDISP_SIZE;
            raise_align(b, vtordisp_align);
        }
        b->layout->virtual_base_offsets[i] = place_base(b, base, false);
    }
}

static void finish(const Builder *b)
{
    ClassLayout *layout = b->layout;
    uint32_t required = b->extra->required_align;
    raise_align(b, required);
    layout->size = align_up(layout->size, stricter(packed(b, layout->align), required));
    if (!layout->size) {
        if (!b->folds_empty_bases || !b->cls->cls.is_empty)
            b->extra->starts_with_empty = b->extra->ends_with_empty = true;
        uint32_t least = b->ast->lang->cxx ? 1 : EMPTY_C_STRUCT_SIZE;
        layout->size = required >= least ? layout->align : least;
    }
    layout->data_size = layout->size;
    layout->base_align = layout->align;
}

ClassLayout *microsoft_lay_out_class(Ast *ast, Decl *cls)
{
    const ClassDecl *parts = &cls->cls;
    ClassLayout *layout = class_layout_new(ast, cls);
    MicrosoftLayout *extra = layout->microsoft = arena_new(ast->arena, MicrosoftLayout);
    extra->has_vtordisp = arena_array(ast->arena, bool, parts->virtual_bases.count);
    layout->align = extra->required_align = 1;
    Builder b = {.ast = ast,
                 .cls = cls,
                 .layout = layout,
                 .extra = extra,
                 .empties = {.ast = ast, .largest = layout->largest_empty},
                 .is_union = decl_is_union(cls),
                 .folds_empty_bases = decl_has_declspec(cls, DECLSPEC_EMPTY_BASES),
                 .pack =
                     parts->pack <= ast->target->pointer_size ? parts->pack : ast->target->pack};
    if (decl_has_attribute(cls, ATTR_PACKED))
        b.pack = 1;

    place_direct_bases(&b, true);
    place_direct_bases(&b, false);
    layout->has_own_table_pointer = needs_own_vfptr(&b);
    choose_vbptr(&b);
    for (uint32_t i = 0; i < parts->fields.count; i++) {
        Decl *field = parts->fields.items[i];
        layout->field_bit_offsets[i] =
            field->field.is_bit_field ? place_bit_field(&b, field) : place_field(&b, field);
    }
    insert_table_pointers(&b);
    layout->size =
        align_up(layout->size, ast->lang->cxx ? packed(&b, layout->align) : layout->align);
    layout->base_size = layout->size;
    require_align(&b, layout_requested_align(cls));
    place_virtual_bases(&b);
    finish(&b);
    return layout;
}
