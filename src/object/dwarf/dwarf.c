// From the debug graph to the tree of entries.
//
// A function with one out-of-line copy is one entry. Any other has an abstract entry with the names
// and types, to which the entries of its copies refer.
#include "object/dwarf/writer.h"

static void write_node(Dwarf *dwarf, DebugNode *node);

Dwarf *dwarf_new(Elf *elf, DebugUnit *unit, Sources *sources, const DwarfOptions *options)
{
    Dwarf *dwarf = arena_new(elf->arena, Dwarf);
    dwarf->elf = elf;
    dwarf->arena = elf->arena;
    dwarf->unit = unit;
    dwarf->sources = sources;
    dwarf->options = *options;
    if (!options->directory)
        dwarf->options.directory = ".";
    dwarf->lines = elf_new_section(elf, ".debug_line", SHT_PROGBITS, 0, NULL);
    vec_push(dwarf->arena, &dwarf->files, options->source_path);
    return dwarf;
}

void dwarf_add_function(Dwarf *dwarf, const FunctionCode *code)
{
    dwarf_add_lines(dwarf, code);
    dwarf_add_scopes(dwarf, code);
}

static bool is_record(const DebugNode *node)
{
    return node->kind >= DEBUG_STRUCT && node->kind <= DEBUG_UNION;
}

static DwarfTag tag_of(const Dwarf *dwarf, const DebugNode *node)
{
    static const uint16_t tags[] = {
        [DEBUG_UNIT] = DW_TAG_COMPILE_UNIT,
        [DEBUG_NAMESPACE] = DW_TAG_NAMESPACE,
        [DEBUG_BLOCK] = DW_TAG_LEXICAL_BLOCK,
        [DEBUG_FUNCTION] = DW_TAG_SUBPROGRAM,
        [DEBUG_PARAMETER] = DW_TAG_FORMAL_PARAMETER,
        [DEBUG_VARIABLE] = DW_TAG_VARIABLE,
        [DEBUG_BASIC_TYPE] = DW_TAG_BASE_TYPE,
        [DEBUG_UNSPECIFIED_TYPE] = DW_TAG_UNSPECIFIED_TYPE,
        [DEBUG_POINTER] = DW_TAG_POINTER_TYPE,
        [DEBUG_REFERENCE] = DW_TAG_REFERENCE_TYPE,
        [DEBUG_RVALUE_REFERENCE] = DW_TAG_RVALUE_REFERENCE_TYPE,
        [DEBUG_MEMBER_POINTER] = DW_TAG_PTR_TO_MEMBER_TYPE,
        [DEBUG_CONST] = DW_TAG_CONST_TYPE,
        [DEBUG_VOLATILE] = DW_TAG_VOLATILE_TYPE,
        [DEBUG_RESTRICT] = DW_TAG_RESTRICT_TYPE,
        [DEBUG_ATOMIC] = DW_TAG_ATOMIC_TYPE,
        [DEBUG_TYPEDEF] = DW_TAG_TYPEDEF,
        [DEBUG_ARRAY] = DW_TAG_ARRAY_TYPE,
        [DEBUG_DIMENSION] = DW_TAG_SUBRANGE_TYPE,
        [DEBUG_FUNCTION_TYPE] = DW_TAG_SUBROUTINE_TYPE,
        [DEBUG_STRUCT] = DW_TAG_STRUCTURE_TYPE,
        [DEBUG_CLASS] = DW_TAG_CLASS_TYPE,
        [DEBUG_UNION] = DW_TAG_UNION_TYPE,
        [DEBUG_ENUM] = DW_TAG_ENUMERATION_TYPE,
        [DEBUG_ENUMERATOR] = DW_TAG_ENUMERATOR,
        [DEBUG_FIELD] = DW_TAG_MEMBER,
        [DEBUG_BASE] = DW_TAG_INHERITANCE,
        [DEBUG_TEMPLATE_TYPE] = DW_TAG_TEMPLATE_TYPE_PARAMETER,
        [DEBUG_TEMPLATE_VALUE] = DW_TAG_TEMPLATE_VALUE_PARAMETER,
        [DEBUG_TEMPLATE_TEMPLATE] = DW_TAG_GNU_TEMPLATE_TEMPLATE_PARAM,
        [DEBUG_TEMPLATE_PACK] = DW_TAG_GNU_TEMPLATE_PARAMETER_PACK,
        [DEBUG_USING_DIRECTIVE] = DW_TAG_IMPORTED_MODULE,
        [DEBUG_USING_DECLARATION] = DW_TAG_IMPORTED_DECLARATION,
    };
    if (node->kind == DEBUG_VARIABLE && is_record(node->parent) && dwarf->options.version < 5)
        return DW_TAG_MEMBER;
    return tags[node->kind];
}

// --- Attributes

static void attach_value(Dwarf *dwarf, DwarfAttribute name, const DebugNode *node)
{
    if (node->has_value)
        dwarf_attach(dwarf,
                     (EntryAttribute){.name = name,
                                      .form = node->is_signed ? DW_FORM_SDATA : DW_FORM_UDATA,
                                      .number = node->value});
}

// A definition repeats nothing that its declaration says.
static void attach_identity(Dwarf *dwarf, const DebugNode *node)
{
    bool is_definition = node->kind == DEBUG_FUNCTION || node->kind == DEBUG_VARIABLE;
    DebugNode *declaration = is_definition ? node->declaration : NULL;
    dwarf_reference(dwarf, DW_AT_SPECIFICATION, declaration);
    if (!declaration)
        dwarf_string(dwarf, DW_AT_NAME, node->name);
    const char *known = declaration ? declaration->linkage_name : NULL;
    if (is_definition && node->linkage_name && (!known || strcmp(known, node->linkage_name) != 0))
        dwarf_string(dwarf, DW_AT_LINKAGE_NAME, node->linkage_name);
    if (node->loc && (!declaration || declaration->loc != node->loc)) {
        SourcePlace place = source_place(dwarf->sources, node->loc);
        dwarf_number(dwarf, DW_AT_DECL_FILE, dwarf_file_number(dwarf, place.path));
        dwarf_number(dwarf, DW_AT_DECL_LINE, place.line);
    }
    if (!declaration || declaration->type != node->type)
        dwarf_reference(dwarf, is_record(node) ? DW_AT_CONTAINING_TYPE : DW_AT_TYPE, node->type);
    if (node->access)
        dwarf_number(dwarf, DW_AT_ACCESSIBILITY, node->access); // the numbers agree
    if (node->align)
        dwarf_number(dwarf, DW_AT_ALIGNMENT, node->align);
    dwarf_flag(dwarf, DW_AT_DECLARATION, node->is_declaration);
    dwarf_flag(dwarf, DW_AT_EXTERNAL, node->is_external && !declaration);
    dwarf_flag(dwarf, DW_AT_ARTIFICIAL, node->is_artificial);
}

static void attach_function_traits(Dwarf *dwarf, const DebugNode *node)
{
    dwarf_flag(dwarf, DW_AT_PROTOTYPED, node->is_prototyped);
    dwarf_flag(dwarf, DW_AT_NORETURN, node->is_noreturn);
    dwarf_flag(dwarf, DW_AT_EXPLICIT, node->is_explicit);
    dwarf_flag(dwarf, DW_AT_DELETED, node->is_deleted);
    dwarf_flag(dwarf, DW_AT_REFERENCE, node->ref_qualifier == DEBUG_REF_LVALUE);
    dwarf_flag(dwarf, DW_AT_RVALUE_REFERENCE, node->ref_qualifier == DEBUG_REF_RVALUE);
    if (node->is_virtual && is_record(node->parent)) {
        dwarf_number(dwarf, DW_AT_VIRTUALITY,
                     node->is_pure ? DW_VIRTUALITY_PURE_VIRTUAL : DW_VIRTUALITY_VIRTUAL);
        Bytes *slot = dwarf_expression(dwarf, DW_AT_VTABLE_ELEM_LOCATION);
        bytes_add_byte(slot, DW_OP_CONSTU);
        bytes_add_uleb(slot, node->offset);
        dwarf_reference(dwarf, DW_AT_CONTAINING_TYPE, node->parent);
    }
    if (node->kind != DEBUG_FUNCTION || node->is_declaration)
        return;
    DebugNode *first = node->first_child;
    while (first && first->kind != DEBUG_PARAMETER)
        first = first->next;
    if (first && first->is_object_pointer)
        dwarf_reference(dwarf, DW_AT_OBJECT_POINTER, first);
}

static void attach_member_place(Dwarf *dwarf, const DebugNode *node)
{
    if (node->kind == DEBUG_FIELD && node->size) {
        dwarf_number(dwarf, DW_AT_BIT_SIZE, node->size);
        dwarf_number(dwarf, DW_AT_DATA_BIT_OFFSET, node->offset);
    } else if (node->kind == DEBUG_BASE && node->is_virtual) {
        static const uint8_t read_vtable[] = {DW_OP_DUP, DW_OP_DEREF, DW_OP_CONSTU};
        static const uint8_t add_offset[] = {DW_OP_MINUS, DW_OP_DEREF, DW_OP_PLUS};
        Bytes *place = dwarf_expression(dwarf, DW_AT_DATA_MEMBER_LOCATION);
        bytes_add(place, read_vtable, sizeof read_vtable);
        bytes_add_uleb(place, node->offset);
        bytes_add(place, add_offset, sizeof add_offset);
        dwarf_number(dwarf, DW_AT_VIRTUALITY, DW_VIRTUALITY_VIRTUAL);
    } else {
        dwarf_number(dwarf, DW_AT_DATA_MEMBER_LOCATION, node->offset);
    }
}

static void attach_record_traits(Dwarf *dwarf, const DebugNode *node)
{
    if (!node->is_declaration || node->kind == DEBUG_ENUM)
        dwarf_number(dwarf, DW_AT_BYTE_SIZE, node->size);
    if (node->passing && !node->is_declaration)
        dwarf_number(dwarf, DW_AT_CALLING_CONVENTION,
                     node->passing == DEBUG_PASSING_BY_VALUE ? DW_CC_PASS_BY_VALUE
                                                             : DW_CC_PASS_BY_REFERENCE);
    dwarf_flag(dwarf, DW_AT_EXPORT_SYMBOLS, node->is_inline);
    dwarf_flag(dwarf, DW_AT_ENUM_CLASS, node->is_scoped);
}

static void attach_description(Dwarf *dwarf, DebugNode *node)
{
    static const uint8_t encodings[] = {
        DW_ATE_BOOLEAN,       DW_ATE_SIGNED, DW_ATE_UNSIGNED, DW_ATE_SIGNED_CHAR,
        DW_ATE_UNSIGNED_CHAR, DW_ATE_UTF,    DW_ATE_FLOAT,    DW_ATE_COMPLEX_FLOAT,
    };
    attach_identity(dwarf, node);
    switch (node->kind) {
    case DEBUG_NAMESPACE: dwarf_flag(dwarf, DW_AT_EXPORT_SYMBOLS, node->is_inline); break;
    case DEBUG_FUNCTION:
    case DEBUG_FUNCTION_TYPE: attach_function_traits(dwarf, node); break;
    case DEBUG_VARIABLE:
        if (!node->has_value && node->symbol && node->symbol->is_defined)
            dwarf_symbol_location(dwarf, node->symbol, node->offset);
        attach_value(dwarf, DW_AT_CONST_VALUE, node);
        break;
    case DEBUG_BASIC_TYPE:
        dwarf_number(dwarf, DW_AT_ENCODING, encodings[node->encoding]);
        dwarf_number(dwarf, DW_AT_BYTE_SIZE, node->size);
        break;
    case DEBUG_MEMBER_POINTER:
        dwarf_reference(dwarf, DW_AT_CONTAINING_TYPE, node->declaration);
        break;
    case DEBUG_ARRAY: dwarf_flag(dwarf, DW_AT_GNU_VECTOR, node->is_vector); break;
    case DEBUG_DIMENSION:
        attach_value(dwarf, DW_AT_COUNT, node);
        dwarf_reference(dwarf, DW_AT_COUNT, node->has_value ? NULL : node->declaration);
        break;
    case DEBUG_STRUCT:
    case DEBUG_CLASS:
    case DEBUG_UNION:
    case DEBUG_ENUM: attach_record_traits(dwarf, node); break;
    case DEBUG_FIELD:
    case DEBUG_BASE: attach_member_place(dwarf, node); break;
    case DEBUG_ENUMERATOR:
    case DEBUG_TEMPLATE_VALUE: attach_value(dwarf, DW_AT_CONST_VALUE, node); break;
    case DEBUG_TEMPLATE_TEMPLATE:
        dwarf_string(dwarf, DW_AT_GNU_TEMPLATE_NAME, node->linkage_name);
        break;
    case DEBUG_USING_DIRECTIVE:
    case DEBUG_USING_DECLARATION: dwarf_reference(dwarf, DW_AT_IMPORT, node->declaration); break;
    default: break;
    }
}

static void add_offset(Bytes *expression, int64_t offset)
{
    if (!offset)
        return;
    bytes_add_byte(expression, DW_OP_CONSTS);
    bytes_add_sleb(expression, offset);
    bytes_add_byte(expression, DW_OP_PLUS);
}

static void attach_frame_place(Dwarf *dwarf, const DebugNode *variable, const CodePlace *place)
{
    if (!place || place->kind == CODE_PLACE_NONE)
        return;
    Bytes *expression = dwarf_expression(dwarf, DW_AT_LOCATION);
    bytes_add_byte(expression, DW_OP_FBREG);
    bytes_add_sleb(expression, place->frame_offset);
    if (place->kind == CODE_PLACE_POINTER) {
        bytes_add_byte(expression, DW_OP_DEREF);
        add_offset(expression, place->addend);
    }
    if (variable->is_indirect)
        bytes_add_byte(expression, DW_OP_DEREF);
    add_offset(expression, (int64_t)variable->offset);
}

// --- Functions

// How the contents of a function are being written.
typedef struct {
    const CodeInstance *instance; // null in an abstract entry
    bool refers_to_abstract;
} BodyMode;

static bool is_in_frame(const DebugNode *node)
{
    return node->kind == DEBUG_PARAMETER ||
           (node->kind == DEBUG_VARIABLE && !node->has_value && !node->symbol);
}

static bool declares_something(const DebugNode *block)
{
    const DebugNode *child = block->first_child;
    while (child && child->kind == DEBUG_BLOCK)
        child = child->next;
    return child != NULL;
}

static void begin_body_part(Dwarf *dwarf, BodyMode mode, DebugNode *node)
{
    dwarf_begin(dwarf, tag_of(dwarf, node), mode.refers_to_abstract ? NULL : node);
    if (mode.refers_to_abstract)
        dwarf_reference(dwarf, DW_AT_ABSTRACT_ORIGIN, node);
    else if (node->kind != DEBUG_BLOCK)
        attach_description(dwarf, node);
}

static void write_ellipsis(Dwarf *dwarf, const DebugNode *function)
{
    if (function->is_variadic) {
        dwarf_begin(dwarf, DW_TAG_UNSPECIFIED_PARAMETERS, NULL);
        dwarf_end(dwarf);
    }
}

static void write_scope(Dwarf *dwarf, BodyMode mode, DebugNode *node, const CodeScope *scope);

// A block that has no code, or declares nothing, dissolves into its parent.
static void write_block(Dwarf *dwarf, BodyMode mode, DebugNode *block)
{
    const CodeScope *scope = mode.instance ? map_get(&mode.instance->parts, block) : NULL;
    bool has_entry = (scope || !mode.instance) && declares_something(block);
    if (has_entry) {
        begin_body_part(dwarf, mode, block);
        if (scope)
            dwarf_attach_ranges(dwarf, mode.instance->section, scope);
    }
    write_scope(dwarf, mode, block, scope);
    if (has_entry)
        dwarf_end(dwarf);
}

static void write_inlined(Dwarf *dwarf, const CodeInstance *instance)
{
    dwarf_begin(dwarf, DW_TAG_INLINED_SUBROUTINE, NULL);
    dwarf_reference(dwarf, DW_AT_ABSTRACT_ORIGIN, instance->function);
    dwarf_attach_ranges(dwarf, instance->section, &instance->scope);
    if (instance->call_loc) {
        SourcePlace place = source_place(dwarf->sources, instance->call_loc);
        dwarf_number(dwarf, DW_AT_CALL_FILE, dwarf_file_number(dwarf, place.path));
        dwarf_number(dwarf, DW_AT_CALL_LINE, place.line);
        dwarf_number(dwarf, DW_AT_CALL_COLUMN, place.column);
    }
    write_scope(dwarf, (BodyMode){instance, true}, instance->function, &instance->scope);
    dwarf_end(dwarf);
}

// Variables in a block without code are left out, but for array bounds, which types refer to.
static void write_scope(Dwarf *dwarf, BodyMode mode, DebugNode *node, const CodeScope *scope)
{
    for (DebugNode *child = node->first_child; child; child = child->next) {
        if (child->kind == DEBUG_BLOCK) {
            write_block(dwarf, mode, child);
        } else if (!is_in_frame(child)) {
            if (!mode.refers_to_abstract)
                write_node(dwarf, child);
        } else if (scope || !mode.instance || child->is_artificial) {
            begin_body_part(dwarf, mode, child);
            if (mode.instance)
                attach_frame_place(dwarf, child, map_get(&mode.instance->parts, child));
            dwarf_end(dwarf);
        }
    }
    if (!mode.refers_to_abstract)
        write_ellipsis(dwarf, node);
    for (const CodeInstance *inner = scope ? scope->first_inlined : NULL; inner;
         inner = inner->next)
        write_inlined(dwarf, inner);
}

static void write_body(Dwarf *dwarf, const CodeInstance *body, bool refers_to_abstract)
{
    BodyMode mode = {body, refers_to_abstract};
    begin_body_part(dwarf, mode, body->function);
    dwarf_attach_ranges(dwarf, body->section, &body->scope);
    bytes_add_byte(dwarf_expression(dwarf, DW_AT_FRAME_BASE), DW_OP_REG6);
    write_scope(dwarf, mode, body->function, &body->scope);
    dwarf_end(dwarf);
}

static void write_function(Dwarf *dwarf, DebugNode *function)
{
    const FunctionUse *use =
        function->is_declaration ? NULL : map_get(&dwarf->function_uses, function);
    if (use && use->only) {
        write_body(dwarf, use->only, false);
        return;
    }
    BodyMode mode = {0};
    begin_body_part(dwarf, mode, function);
    if (use)
        dwarf_number(dwarf, DW_AT_INLINE, DW_INL_INLINED);
    write_scope(dwarf, mode, function, NULL);
    dwarf_end(dwarf);
}

// --- The tree

static void write_children(Dwarf *dwarf, const DebugNode *node)
{
    for (DebugNode *child = node->first_child; child; child = child->next) {
        if (child->is_reachable)
            write_node(dwarf, child);
    }
}

static void write_node(Dwarf *dwarf, DebugNode *node)
{
    if (node->kind == DEBUG_FUNCTION) {
        write_function(dwarf, node);
        return;
    }
    dwarf_begin(dwarf, tag_of(dwarf, node), node);
    attach_description(dwarf, node);
    write_children(dwarf, node);
    write_ellipsis(dwarf, node);
    dwarf_end(dwarf);
}

void dwarf_attach_unit_code(Dwarf *dwarf)
{
    dwarf_string(dwarf, DW_AT_COMP_DIR, dwarf_mapped_path(dwarf, dwarf->options.directory));
    dwarf_attach(dwarf, (EntryAttribute){.name = DW_AT_STMT_LIST,
                                         .form = DW_FORM_SEC_OFFSET,
                                         .symbol = elf_section_symbol(dwarf->elf, dwarf->lines)});
    dwarf_attach_unit_ranges(dwarf);
}

Bytes dwarf_finish(Dwarf *dwarf)
{
    debug_mark_reachable(dwarf->unit);
    if (dwarf->options.split_path)
        dwarf_begin_split(dwarf);
    dwarf_begin_unit(dwarf, dwarf->split ? DW_UT_SPLIT_COMPILE : DW_UT_COMPILE);
    dwarf_begin(dwarf, DW_TAG_COMPILE_UNIT, &dwarf->unit->root);
    dwarf_string(dwarf, DW_AT_PRODUCER, dwarf->options.producer);
    dwarf_number(dwarf, DW_AT_LANGUAGE,
                 dwarf->unit->language == DEBUG_LANGUAGE_C ? DW_LANG_C11 : DW_LANG_C_PLUS_PLUS_14);
    dwarf_string(dwarf, DW_AT_NAME, dwarf_mapped_path(dwarf, dwarf->options.source_path));
    if (dwarf->split)
        dwarf_string(dwarf, DW_AT_DWO_NAME, dwarf_mapped_path(dwarf, dwarf->options.split_path));
    else
        dwarf_attach_unit_code(dwarf);
    write_children(dwarf, &dwarf->unit->root);
    vec_each (body, dwarf->bodies) {
        const FunctionUse *use = map_get(&dwarf->function_uses, (*body)->function);
        if (!use->only)
            write_body(dwarf, *body, true);
    }
    dwarf_end(dwarf);
    dwarf_end_unit(dwarf);
    Bytes split_file = dwarf->split ? dwarf_end_split(dwarf) : (Bytes){0};
    dwarf_finish_ranges(dwarf);
    dwarf_finish_lines(dwarf);
    return split_file;
}
