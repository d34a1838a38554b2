// The debug graph as LLVM's metadata. A node gets a number when something refers to it, and is
// printed at the end. Sizes and offsets are in bits here.
#include "backend/llvm/printer.h"

#include <string.h>

uint32_t llvm_debug_node(Llvm *llvm, DebugNode *node)
{
    if (node->kind == DEBUG_UNIT)
        return llvm->debug_unit;
    if (!node->backend_index) {
        node->backend_index = llvm_new_metadata(llvm);
        vec_push(llvm->arena, &llvm->debug_nodes, node);
    }
    return node->backend_index;
}

uint32_t llvm_debug_function(Llvm *llvm, DebugNode *function)
{
    *map_slot(llvm->arena, &llvm->defined_functions, function) = function;
    return llvm_debug_node(llvm, function);
}

static const char *mapped_path(const Llvm *llvm, const char *path)
{
    return path_remap(llvm->arena, &llvm->base.options.prefix_maps, path);
}

// Gives the text that refers to the file.
static const char *file_reference(Llvm *llvm, const char *path)
{
    void **slot = map_slot(llvm->arena, &llvm->debug_files, path);
    if (!*slot) {
        uint32_t number = llvm_new_metadata(llvm);
        llvm_put(&llvm->metadata, "!~u = !DIFile(filename: ~q, directory: ~q)\n", number,
                 mapped_path(llvm, path), mapped_path(llvm, llvm->base.options.directory));
        *slot = arena_format(llvm->arena, "!%u", number);
    }
    return *slot;
}

static SourcePlace place_of(const Llvm *llvm, SourceLoc loc)
{
    if (!loc)
        return (SourcePlace){.path = llvm->base.options.source_path};
    return source_place(llvm->base.diag->sources, loc);
}

// A location's file is that of its scope.
void llvm_put_location(Llvm *llvm, Text *out, SourceLoc loc, DebugNode *scope, uint32_t inlined_at)
{
    SourcePlace place = place_of(llvm, loc);
    llvm_put(out, "!DILocation(line: ~u, column: ~u, scope: ", place.line,
             place.column <= UINT16_MAX ? place.column : 0);
    uint32_t number = llvm_debug_node(llvm, scope);
    if (loc && place.path != place_of(llvm, scope->loc).path)
        llvm_put(out, "!DILexicalBlockFile(scope: !~u, file: ~s, discriminator: 0)", number,
                 file_reference(llvm, place.path));
    else
        llvm_put(out, "!~u", number);
    llvm_put(out, inlined_at ? ", inlinedAt: !~u)" : ")", inlined_at);
}

// --- Fields, each followed by a comma and a space

typedef struct {
    Llvm *llvm;
    Text text;
} Fields;

static void add_reference(Fields *fields, const char *name, DebugNode *node)
{
    if (node)
        llvm_put(&fields->text, "~s: !~u, ", name, llvm_debug_node(fields->llvm, node));
    else
        llvm_put(&fields->text, "~s: null, ", name);
}

static void add_string(Fields *fields, const char *name, const char *string)
{
    if (string)
        llvm_put(&fields->text, "~s: ~q, ", name, string);
}

static void add_place(Fields *fields, const DebugNode *node)
{
    SourcePlace place = place_of(fields->llvm, node->loc);
    llvm_put(&fields->text, "file: ~s, line: ~u, ", file_reference(fields->llvm, place.path),
             place.line);
}

// In LLVM's blocks there is room only for what lives in the frame.
static DebugNode *named_scope(DebugNode *node)
{
    return node->parent->kind == DEBUG_BLOCK ? debug_enclosing_function(node->parent)
                                             : node->parent;
}

static void add_identity(Fields *fields, DebugNode *node)
{
    add_string(fields, "name", node->name);
    add_reference(fields, "scope", node->parent->kind == DEBUG_UNIT ? NULL : named_scope(node));
    add_place(fields, node);
}

static bool is_record(const DebugNode *node)
{
    return node->kind >= DEBUG_STRUCT && node->kind <= DEBUG_UNION;
}

// `more` is empty, or flags that each start with " | ".
static void add_flags(Fields *fields, const DebugNode *node, const char *more)
{
    static const char *const accesses[] = {"0", "DIFlagPublic", "DIFlagProtected", "DIFlagPrivate"};
    static const char *const qualifiers[] = {"", " | DIFlagLValueReference",
                                             " | DIFlagRValueReference"};
    llvm_put(&fields->text, "flags: ~s~s~s~s~s~s~s~s, ", accesses[node->access],
             qualifiers[node->ref_qualifier], node->is_artificial ? " | DIFlagArtificial" : "",
             node->is_object_pointer ? " | DIFlagObjectPointer" : "",
             node->is_prototyped ? " | DIFlagPrototyped" : "",
             node->is_explicit ? " | DIFlagExplicit" : "",
             node->is_noreturn ? " | DIFlagNoReturn" : "", more);
}

static void end_list(Fields *fields)
{
    Text *text = &fields->text;
    if (text->bytes[text->length - 1] == ' ')
        text->length -= 2;
}

static void add_children(Fields *fields, const char *name, DebugNode *node,
                         bool (*is_wanted)(const DebugNode *))
{
    llvm_put(&fields->text, "~s: !{", name);
    for (DebugNode *child = node->first_child; child; child = child->next) {
        if (is_wanted(child))
            llvm_put(&fields->text, "!~u, ", llvm_debug_node(fields->llvm, child));
    }
    end_list(fields);
    text_add(&fields->text, "}, ");
}

static bool is_template_argument(const DebugNode *node)
{
    return node->kind >= DEBUG_TEMPLATE_TYPE && node->kind <= DEBUG_TEMPLATE_PACK;
}

static bool is_element(const DebugNode *node)
{
    return node->kind == DEBUG_FIELD || node->kind == DEBUG_BASE || node->kind == DEBUG_FUNCTION ||
           node->kind == DEBUG_VARIABLE || node->kind == DEBUG_ENUMERATOR ||
           node->kind == DEBUG_DIMENSION;
}

static bool is_type(const DebugNode *node)
{
    return node->kind >= DEBUG_BASIC_TYPE && node->kind <= DEBUG_ENUM;
}

static bool is_import(const DebugNode *node)
{
    return node->kind >= DEBUG_USING_DIRECTIVE;
}

static bool is_global(const DebugNode *node)
{
    return node->kind == DEBUG_VARIABLE && !is_record(node->parent) &&
           (node->has_value || node->symbol || !debug_enclosing_function(node->parent));
}

// In bytes; 0 if it is not known.
static uint64_t size_of(const DebugNode *type)
{
    if (!type)
        return 0;
    switch (type->kind) {
    case DEBUG_POINTER:
    case DEBUG_REFERENCE:
    case DEBUG_RVALUE_REFERENCE:
    case DEBUG_MEMBER_POINTER: return type->size;
    case DEBUG_ARRAY: {
        uint64_t size = size_of(type->type);
        for (const DebugNode *dimension = type->first_child; dimension; dimension = dimension->next)
            size *= dimension->has_value ? dimension->value : 0;
        return size;
    }
    case DEBUG_CONST:
    case DEBUG_VOLATILE:
    case DEBUG_RESTRICT:
    case DEBUG_ATOMIC:
    case DEBUG_TYPEDEF: return size_of(type->type);
    default: return type->size;
    }
}

static void add_value(Fields *fields, const char *name, const DebugNode *node)
{
    llvm_put(&fields->text, "~s: i64 ~I, ", name, node->value);
}

// --- Types

// The type of `this` is marked as artificial, which is how a declaration's is recognised.
static void add_signature(Fields *fields, DebugNode *function)
{
    Llvm *llvm = fields->llvm;
    Text *text = &fields->text;
    llvm_put(text, function->type ? "types: !{!~u" : "types: !{null",
             function->type ? llvm_debug_node(llvm, function->type) : 0);
    for (DebugNode *param = function->first_child; param; param = param->next) {
        if (param->kind != DEBUG_PARAMETER || !param->type)
            continue;
        DebugNode *type = param->type;
        while (param->is_artificial && type->kind == DEBUG_CONST && type->type)
            type = type->type;
        if (param->is_artificial && type->kind == DEBUG_POINTER && type->type)
            llvm_put(text,
                     ", !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !~u, size: ~U, "
                     "flags: DIFlagArtificial~s)",
                     llvm_debug_node(llvm, type->type), 8 * type->size,
                     param->is_object_pointer ? " | DIFlagObjectPointer" : "");
        else
            llvm_put(text, ", !~u", llvm_debug_node(llvm, param->type));
    }
    text_add(text, function->is_variadic ? ", null}, " : "}, ");
}

static void describe_derived(Fields *fields, DebugNode *node)
{
    static const char *const tags[] = {
        "pointer_type",       "reference_type", "rvalue_reference_type",
        "ptr_to_member_type", "const_type",     "volatile_type",
        "restrict_type",      "atomic_type",    "typedef"};
    llvm_put(&fields->text, "!DIDerivedType(tag: DW_TAG_~s, ", tags[node->kind - DEBUG_POINTER]);
    add_reference(fields, "baseType", node->type);
    if (node->kind <= DEBUG_MEMBER_POINTER)
        llvm_put(&fields->text, "size: ~U, ", 8 * size_of(node));
    if (node->kind == DEBUG_MEMBER_POINTER)
        add_reference(fields, "extraData", node->declaration);
    if (node->kind == DEBUG_TYPEDEF) {
        add_identity(fields, node);
        add_flags(fields, node, "");
    }
}

static void describe_composite(Fields *fields, DebugNode *node)
{
    static const char *const tags[] = {"structure", "class", "union", "enumeration"};
    static const char *const passings[] = {"", " | DIFlagTypePassByValue",
                                           " | DIFlagTypePassByReference"};
    Llvm *llvm = fields->llvm;
    llvm_put(&fields->text, "distinct !DICompositeType(tag: DW_TAG_~s_type, size: ~U, align: ~u, ",
             tags[node->kind - DEBUG_STRUCT], 8 * node->size, 8 * node->align);
    add_identity(fields, node);
    add_string(fields, "identifier", node->linkage_name);
    add_reference(fields, is_record(node) ? "vtableHolder" : "baseType", node->type);
    add_flags(fields, node,
              arena_format(llvm->arena, "%s%s%s",
                           node->is_declaration ? " | DIFlagFwdDecl" : passings[node->passing],
                           node->is_inline ? " | DIFlagExportSymbols" : "",
                           node->is_scoped ? " | DIFlagEnumClass" : ""));
    add_children(fields, "elements", node, is_element);
    add_children(fields, "templateParams", node, is_template_argument);
    // Debuggers' scripts look up nested types that nothing refers to.
    for (DebugNode *child = node->first_child; child; child = child->next) {
        if (is_type(child))
            vec_push(llvm->arena, &llvm->debug_retained, llvm_debug_node(llvm, child));
    }
}

static void describe_member(Fields *fields, DebugNode *node)
{
    Text *text = &fields->text;
    const char *flags = "";
    if (node->kind == DEBUG_BASE) {
        llvm_put(text, "!DIDerivedType(tag: DW_TAG_inheritance, offset: ~U, extraData: i32 ~U, ",
                 node->is_virtual ? node->offset : 8 * node->offset, node->size);
        flags = node->is_virtual ? " | DIFlagVirtual" : "";
    } else if (node->kind == DEBUG_VARIABLE) {
        llvm_put(text, "!DIDerivedType(tag: DW_TAG_~s, ",
                 fields->llvm->base.options.dwarf_version <= 4 ? "member" : "variable");
        if (node->has_value)
            add_value(fields, "extraData", node);
        flags = " | DIFlagStaticMember";
    } else if (node->size) {
        llvm_put(text,
                 "!DIDerivedType(tag: DW_TAG_member, size: ~U, offset: ~U, extraData: i64 0, ",
                 node->size, node->offset);
        flags = " | DIFlagBitField";
    } else {
        llvm_put(text, "!DIDerivedType(tag: DW_TAG_member, size: ~U, offset: ~U, ",
                 8 * size_of(node->type), 8 * node->offset);
    }
    add_identity(fields, node);
    add_reference(fields, "baseType", node->type);
    add_flags(fields, node, flags);
}

static void describe_template_argument(Fields *fields, DebugNode *node)
{
    bool is_type_argument = node->kind == DEBUG_TEMPLATE_TYPE;
    text_add(&fields->text,
             is_type_argument ? "!DITemplateTypeParameter(" : "!DITemplateValueParameter(");
    add_string(fields, "name", node->name);
    if (node->kind == DEBUG_TEMPLATE_PACK) {
        text_add(&fields->text, "tag: DW_TAG_GNU_template_parameter_pack, ");
        add_children(fields, "value", node, is_template_argument);
    } else if (node->kind == DEBUG_TEMPLATE_TEMPLATE) {
        llvm_put(&fields->text, "tag: DW_TAG_GNU_template_template_param, value: !~q, ",
                 node->linkage_name ? node->linkage_name : "");
    } else {
        add_reference(fields, "type", node->type);
        if (!is_type_argument && node->has_value)
            add_value(fields, "value", node);
        else if (!is_type_argument)
            add_reference(fields, "value", NULL);
    }
}

// --- Functions and variables

// Lists what must be kept even if the optimiser removes it.
static void add_locals(Fields *fields, DebugNode *scope)
{
    for (DebugNode *child = scope->first_child; child; child = child->next) {
        if (child->kind == DEBUG_BLOCK)
            add_locals(fields, child);
        else if (is_global(child))
            llvm_debug_node(fields->llvm, child);
        else if (child->kind == DEBUG_VARIABLE || child->kind == DEBUG_PARAMETER ||
                 is_import(child))
            llvm_put(&fields->text, "!~u, ", llvm_debug_node(fields->llvm, child));
    }
}

static void describe_function(Fields *fields, DebugNode *node)
{
    Llvm *llvm = fields->llvm;
    Text *text = &fields->text;
    bool is_definition = !node->is_declaration || map_get(&llvm->defined_functions, node);
    DebugNode *first = node->declaration ? node->declaration : node;
    text_add(text, is_definition ? "distinct !DISubprogram(" : "!DISubprogram(");
    // CodeView files methods by name, and the constructor of an unnamed class has none.
    bool lacks_name = llvm->target->is_microsoft && first->name && !*first->name;
    add_string(fields, "name", lacks_name ? "<unnamed-tag>" : first->name);
    add_string(fields, "linkageName", node->linkage_name);
    add_reference(fields, "scope", named_scope(first));
    add_place(fields, node);
    text_add(text, "type: !DISubroutineType(");
    add_signature(fields, node);
    end_list(fields);
    llvm_put(text, "), spFlags: 0~s~s~s", first->is_external ? "" : " | DISPFlagLocalToUnit",
             node->is_deleted ? " | DISPFlagDeleted" : "",
             llvm_optimises(&llvm->base.options.llvm) ? " | DISPFlagOptimized" : "");
    if (is_definition) {
        llvm_put(text, " | DISPFlagDefinition, unit: !~u, scopeLine: ~u, ", llvm->debug_unit,
                 place_of(llvm, node->loc).line);
        add_reference(fields, "declaration", node->declaration);
        text_add(text, "retainedNodes: !{");
        add_locals(fields, node);
        end_list(fields);
        text_add(text, "}, ");
    } else if (node->is_virtual) {
        llvm_put(text, " | DISPFlag~sVirtual, virtualIndex: ~U, thisAdjustment: ~U, ",
                 node->is_pure ? "Pure" : "", node->offset, node->size);
        add_reference(fields, "containingType", node->parent);
    } else {
        text_add(text, ", ");
    }
    // So that a debugger can recover arguments from the callers' call sites.
    bool describes_calls = is_definition && llvm_optimises(&llvm->base.options.llvm);
    bool introduces =
        !is_definition && node->is_virtual && llvm->target->is_microsoft && !node->is_override;
    add_flags(fields, node,
              describes_calls ? " | DIFlagAllCallsDescribed"
              : introduces    ? " | DIFlagIntroducedVirtual"
                              : "");
    add_children(fields, "templateParams", node, is_template_argument);
}

static void describe_global(Fields *fields, DebugNode *node)
{
    Llvm *llvm = fields->llvm;
    DebugNode *first = node->declaration ? node->declaration : node;
    llvm_put(&fields->text, "distinct !DIGlobalVariable(isLocal: ~s, isDefinition: ~s, ",
             node->is_external || first->is_external ? "false" : "true",
             node->is_declaration ? "false" : "true");
    add_string(fields, "name", first->name);
    add_string(fields, "linkageName", node->linkage_name);
    add_reference(fields, "scope", named_scope(node));
    add_place(fields, node);
    add_reference(fields, "type", node->type ? node->type : first->type);
    if (node->declaration && is_record(node->declaration->parent))
        add_reference(fields, "declaration", node->declaration);

    uint32_t number = llvm_new_metadata(llvm);
    Text *out = &llvm->metadata;
    llvm_put(out, "!~u = !DIGlobalVariableExpression(var: !~u, expr: !DIExpression(", number,
             node->backend_index);
    if (node->has_value)
        llvm_put(out, "DW_OP_constu, ~U, DW_OP_stack_value", node->value);
    else if (node->offset)
        llvm_put(out, "DW_OP_plus_uconst, ~U", node->offset);
    text_add(out, "))\n");
    vec_push(llvm->arena, &llvm->debug_globals, number);
    if (!node->has_value && node->symbol && node->symbol->is_defined) {
        MetadataList *attached = &llvm_symbol(llvm, node->symbol)->debug;
        vec_push(llvm->arena, attached, number);
    }
}

static void describe_local(Fields *fields, DebugNode *node)
{
    text_add(&fields->text, "!DILocalVariable(");
    add_string(fields, "name", node->name);
    add_reference(fields, "scope", node->parent);
    add_place(fields, node);
    add_reference(fields, "type", node->type);
    add_flags(fields, node, "");
    if (node->kind != DEBUG_PARAMETER)
        return;
    uint32_t position = 1;
    for (const DebugNode *other = node->parent->first_child; other != node; other = other->next)
        position += other->kind == DEBUG_PARAMETER;
    llvm_put(&fields->text, "arg: ~u, ", position);
}

static void describe_small_node(Fields *fields, DebugNode *node)
{
    static const char *const encodings[] = {"boolean",       "signed", "unsigned", "signed_char",
                                            "unsigned_char", "UTF",    "float",    "complex_float"};
    Text *text = &fields->text;
    switch (node->kind) {
    case DEBUG_NAMESPACE:
        llvm_put(text, "!DINamespace(exportSymbols: ~s, ", node->is_inline ? "true" : "false");
        add_reference(fields, "scope", node->parent->kind == DEBUG_UNIT ? NULL : node->parent);
        break;
    case DEBUG_BLOCK:
        text_add(text, "distinct !DILexicalBlock(");
        add_reference(fields, "scope", node->parent);
        add_place(fields, node);
        return;
    case DEBUG_BASIC_TYPE:
        llvm_put(text, "!DIBasicType(size: ~U, encoding: DW_ATE_~s, ", 8 * node->size,
                 encodings[node->encoding]);
        break;
    case DEBUG_UNSPECIFIED_TYPE:
        text_add(text, "!DIBasicType(tag: DW_TAG_unspecified_type, ");
        break;
    case DEBUG_ARRAY:
        llvm_put(text, "!DICompositeType(tag: DW_TAG_array_type, size: ~U, ", 8 * size_of(node));
        add_reference(fields, "baseType", node->type);
        add_flags(fields, node, node->is_vector ? " | DIFlagVector" : "");
        add_children(fields, "elements", node, is_element);
        break;
    case DEBUG_DIMENSION:
        text_add(text, "!DISubrange(");
        if (node->declaration && !node->has_value)
            add_reference(fields, "count", node->declaration);
        else
            llvm_put(text, "count: ~I, ", node->has_value ? node->value : UINT64_MAX);
        return;
    case DEBUG_FUNCTION_TYPE:
        text_add(text, "!DISubroutineType(");
        add_flags(fields, node, "");
        add_signature(fields, node);
        return;
    case DEBUG_ENUMERATOR:
        llvm_put(text,
                 node->is_signed ? "!DIEnumerator(value: ~I, "
                                 : "!DIEnumerator(value: ~U, isUnsigned: true, ",
                 node->value);
        break;
    default:
        llvm_put(text, "!DIImportedEntity(tag: DW_TAG_imported_~s, ",
                 node->kind == DEBUG_USING_DIRECTIVE ? "module" : "declaration");
        add_reference(fields, "scope", node->parent);
        add_reference(fields, "entity", node->declaration);
        add_place(fields, node);
    }
    add_string(fields, "name", node->name);
}

static void describe(Fields *fields, DebugNode *node)
{
    if (node->kind == DEBUG_FUNCTION)
        describe_function(fields, node);
    else if (is_global(node))
        describe_global(fields, node);
    else if (node->kind == DEBUG_FIELD || node->kind == DEBUG_BASE ||
             (node->kind == DEBUG_VARIABLE && is_record(node->parent)))
        describe_member(fields, node);
    else if (node->kind == DEBUG_VARIABLE || node->kind == DEBUG_PARAMETER)
        describe_local(fields, node);
    else if (node->kind >= DEBUG_POINTER && node->kind <= DEBUG_TYPEDEF)
        describe_derived(fields, node);
    else if (node->kind >= DEBUG_STRUCT && node->kind <= DEBUG_ENUM)
        describe_composite(fields, node);
    else if (is_template_argument(node))
        describe_template_argument(fields, node);
    else
        describe_small_node(fields, node);
}

// --- The unit

static void add_list(Fields *fields, const char *name, const MetadataList *list)
{
    llvm_put(&fields->text, "~s: !{", name);
    vec_each (number, *list)
        llvm_put(&fields->text, "!~u, ", *number);
    end_list(fields);
    text_add(&fields->text, "}, ");
}

static void end_node(Fields *fields, uint32_t number)
{
    end_list(fields);
    llvm_put(&fields->llvm->metadata, "!~u = ~s)\n", number, text_string(&fields->text));
    fields->text.length = 0;
}

void llvm_finish_debug(Llvm *llvm)
{
    static const char *const emissions[] = {"NoDebug", "LineTablesOnly", "FullDebug"};
    const BackendOptions *options = &llvm->base.options;
    const DebugUnit *unit = llvm->base.debug;
    MetadataList enums = {0};
    MetadataList imports = {0};
    vec_each (retained, unit->retained) {
        DebugNode *node = *retained;
        MetadataList *list = node->kind == DEBUG_ENUM ? &enums : &llvm->debug_retained;
        if (debug_enclosing_function(node->parent) && !is_global(node))
            continue;
        uint32_t number = llvm_debug_node(llvm, node);
        if (is_import(node))
            vec_push(llvm->arena, &imports, number);
        else if (is_type(node))
            vec_push(llvm->arena, list, number);
    }
    Fields fields = {llvm, {.arena = llvm->arena}};
    for (uint32_t i = 0; i < llvm->debug_nodes.count; i++) {
        DebugNode *node = llvm->debug_nodes.items[i];
        describe(&fields, node);
        end_node(&fields, node->backend_index);
    }
    llvm_put(&fields.text,
             "distinct !DICompileUnit(language: DW_LANG_~s, file: ~s, isOptimized: ~s, "
             "emissionKind: ~s, splitDebugInlining: false, nameTableKind: None, ",
             unit->language == DEBUG_LANGUAGE_C ? "C11" : "C_plus_plus_14",
             file_reference(llvm, options->source_path),
             llvm_optimises(&options->llvm) ? "true" : "false", emissions[options->debug_level]);
    add_string(&fields, "producer", options->producer);
    add_list(&fields, "enums", &enums);
    add_list(&fields, "retainedTypes", &llvm->debug_retained);
    add_list(&fields, "globals", &llvm->debug_globals);
    add_list(&fields, "imports", &imports);
    end_node(&fields, llvm->debug_unit);
}
