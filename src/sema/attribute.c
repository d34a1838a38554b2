#include "sema/attribute.h"

#include "sema/builtin/builtin.h"

#include "abi/layout.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/expr/primary.h"
#include "sema/microsoft/microsoft.h"
#include "sema/warn/warn.h"

#include <string.h>

enum {
    MAX_ALIGNMENT = 1 << 28,
    MAX_PRIORITY = 65535,
    MAX_VECTOR_SIZE = 1 << 16,
};

// ---- The known attributes

// clang-format off
static const AttributeInfo standard_attributes[] = {
    {"nodiscard", ATTRIBUTE_FLAG, ATTR_NODISCARD, 201907},
    {"deprecated", ATTRIBUTE_FLAG, ATTR_DEPRECATED, 201309},
    {"maybe_unused", ATTRIBUTE_FLAG, ATTR_UNUSED, 201603},
    {"no_unique_address", ATTRIBUTE_FLAG, ATTR_NO_UNIQUE_ADDRESS, 201803},
    {"noreturn", ATTRIBUTE_FLAG, ATTR_NORETURN, 200809},
    {"assume", ATTRIBUTE_HINT, 0, 202207},
    {"carries_dependency", ATTRIBUTE_HINT, 0, 200809},
    {"fallthrough", ATTRIBUTE_HINT, 0, 201603},
    {"likely", ATTRIBUTE_HINT, 0, 201803},
    {"unlikely", ATTRIBUTE_HINT, 0, 201803},
};

#define FLAG(name, flags) {name, ATTRIBUTE_FLAG, flags, 1}
#define DECLSPEC(name, flags) {name, ATTRIBUTE_DECLSPEC, flags, 1}
#define CODE(name, traits) {name, ATTRIBUTE_CODE, traits, 1}
#define HINT(name) {name, ATTRIBUTE_HINT, 0, 1}
#define UNSUPPORTED(name) {name, ATTRIBUTE_UNSUPPORTED, 0, 0}

// Those of `__attribute__`, `gnu::` and `clang::`.
static const AttributeInfo gnu_attributes[] = {
    {"abi_tag", ATTRIBUTE_ABI_TAG, 0, 1},
    {"alias", ATTRIBUTE_ALIAS, 0, 1},
    {"aligned", ATTRIBUTE_ALIGNED, 0, 1},
    {"cleanup", ATTRIBUTE_CLEANUP, 0, 1},
    {"constructor", ATTRIBUTE_PRIORITY, ATTR_CONSTRUCTOR, 1},
    {"destructor", ATTRIBUTE_PRIORITY, ATTR_DESTRUCTOR, 1},
    {"init_priority", ATTRIBUTE_PRIORITY, 0, 1},
    {"mode", ATTRIBUTE_MODE, 0, 1},
    {"no_sanitize", ATTRIBUTE_NO_SANITIZE, 0, 1},
    {"no_sanitize_address", ATTRIBUTE_NO_SANITIZE, SANITIZE_ADDRESS, 1},
    {"no_address_safety_analysis", ATTRIBUTE_NO_SANITIZE, SANITIZE_ADDRESS, 1},
    {"no_sanitize_thread", ATTRIBUTE_NO_SANITIZE, SANITIZE_THREAD, 1},
    {"disable_sanitizer_instrumentation", ATTRIBUTE_NO_SANITIZE, SANITIZE_ALL, 1},
    {"nonnull", ATTRIBUTE_NONNULL, SANITIZE_NONNULL_ARGUMENT, 1},
    {"returns_nonnull", ATTRIBUTE_NONNULL, SANITIZE_NONNULL_RESULT, 1},
    {"regparm", ATTRIBUTE_I386_CONVENTION, 0, 0},
    {"fastcall", ATTRIBUTE_I386_CONVENTION, 0, 0},
    {"stdcall", ATTRIBUTE_I386_CONVENTION, 0, 0},
    {"thiscall", ATTRIBUTE_I386_CONVENTION, 0, 0},
    {"section", ATTRIBUTE_SECTION, 0, 1},
    {"target", ATTRIBUTE_TARGET, 0, 1},
    // It is accepted only where it changes nothing, so `__has_attribute` denies it.
    {"trivial_abi", ATTRIBUTE_FLAG, ATTR_TRIVIAL_ABI, 0},
    {"using_if_exists", ATTRIBUTE_USING_IF_EXISTS, 0, 1},
    {"vector_size", ATTRIBUTE_VECTOR_SIZE, 0, 1},
    {"ext_vector_type", ATTRIBUTE_EXT_VECTOR_TYPE, 0, 1},
    {"visibility", ATTRIBUTE_VISIBILITY, 0, 1},
    {"weakref", ATTRIBUTE_ALIAS, ATTR_WEAKREF, 1},

    FLAG("always_inline", ATTR_ALWAYS_INLINE), FLAG("cold", ATTR_COLD), FLAG("const", ATTR_CONST),
    FLAG("__const", ATTR_CONST), FLAG("deprecated", ATTR_DEPRECATED),
    FLAG("exclude_from_explicit_instantiation", ATTR_NO_INSTANTIATION),
    FLAG("gnu_inline", ATTR_GNU_INLINE), FLAG("internal_linkage", ATTR_INTERNAL_LINKAGE),
    FLAG("may_alias", ATTR_MAY_ALIAS),
    FLAG("no_instrument_function", ATTR_NO_CALL_HOOKS), FLAG("uninitialized", ATTR_UNINITIALIZED), FLAG("nodebug", ATTR_NODEBUG),
    FLAG("noinline", ATTR_NOINLINE), FLAG("noreturn", ATTR_NORETURN), FLAG("nothrow", ATTR_NOTHROW),
    FLAG("packed", ATTR_PACKED), FLAG("pure", ATTR_PURE), FLAG("retain", ATTR_USED),
    FLAG("returns_twice", ATTR_RETURNS_TWICE), FLAG("transparent_union", ATTR_TRANSPARENT_UNION),
    FLAG("unused", ATTR_UNUSED), FLAG("used", ATTR_USED),
    FLAG("warn_unused_result", ATTR_NODISCARD), FLAG("weak", ATTR_WEAK),
    FLAG("xray_always_instrument", ATTR_ALWAYS_XRAY),
    FLAG("xray_never_instrument", ATTR_NEVER_XRAY),

    CODE("force_align_arg_pointer", CODE_REALIGNS_STACK), CODE("ifunc", CODE_INDIRECT),
    CODE("naked", CODE_NAKED), CODE("no_builtin", CODE_NO_BUILTINS),
    CODE("no_destroy", CODE_NO_DESTROY), CODE("no_stack_protector", CODE_NO_STACK_PROTECTOR),
    CODE("overloadable", CODE_OVERLOADABLE),
    DECLSPEC("ms_abi", DECLSPEC_MS_ABI), {"musttail", ATTRIBUTE_MUST_TAIL, 0, 1}, HINT("target_clones"),

    HINT("align_value"), HINT("alloc_align"), HINT("alloc_size"), HINT("analyzer_noreturn"),
    HINT("annotate"), HINT("artificial"), HINT("assume"), HINT("assume_aligned"),
    HINT("availability"), HINT("callback"), HINT("cdecl"), HINT("code_align"), HINT("convergent"),
    HINT("coro_lifetimebound"), HINT("coro_return_type"), HINT("coro_wrapper"), HINT("counted_by"),
    HINT("diagnose_if"), HINT("disable_tail_calls"),
    HINT("error"), HINT("external_source_symbol"), HINT("fallthrough"),
    HINT("flatten"), HINT("format_arg"), HINT("hot"),
    HINT("leaf"), HINT("lifetimebound"), HINT("lto_visibility_public"), HINT("malloc"),
    HINT("min_vector_width"), HINT("minsize"),
    HINT("no_profile_instrument_function"), HINT("no_sanitize_memory"), HINT("no_split_stack"),
    HINT("no_thread_safety_analysis"), HINT("nocf_check"),
    HINT("nocommon"), HINT("noduplicate"), HINT("noescape"), HINT("nomerge"),
    HINT("not_tail_called"), HINT("optnone"), HINT("ownership_holds"), HINT("ownership_returns"),
    HINT("ownership_takes"), HINT("preferred_name"), HINT("preferred_type"), HINT("reinitializes"),
    HINT("require_constant_initialization"), HINT("sentinel"),
    HINT("standalone_debug"), HINT("suppress"), HINT("sysv_abi"), HINT("tls_model"),
    HINT("unavailable"), HINT("unsafe_buffer_usage"), HINT("warning"),

    // Warnings look for these in the syntax of a declaration.
    FLAG("enum_extensibility", 0), FLAG("flag_enum", 0), FLAG("format", 0), FLAG("warn_unused", 0),

    // For Clang's analyses of states, handles and effects.
    HINT("acquire_handle"), HINT("argument_with_type_tag"), HINT("callable_when"),
    HINT("called_once"), HINT("consumable"), HINT("counted_by_or_null"), HINT("noderef"),
    HINT("nonallocating"), HINT("nonblocking"), HINT("param_typestate"),
    HINT("pointer_with_type_tag"), HINT("release_handle"), HINT("return_typestate"),
    HINT("set_typestate"), HINT("sized_by"), HINT("test_typestate"), HINT("type_tag_for_datatype"),
    HINT("use_handle"),

    // For Clang's analysis of locks.
    HINT("acquire_capability"), HINT("acquire_shared_capability"), HINT("acquired_after"),
    HINT("acquired_before"), HINT("assert_capability"), HINT("assert_exclusive_lock"),
    HINT("assert_shared_capability"), HINT("assert_shared_lock"), HINT("capability"),
    HINT("exclusive_lock_function"), HINT("exclusive_locks_required"),
    HINT("exclusive_trylock_function"), HINT("guarded_by"), HINT("guarded_var"),
    HINT("lock_returned"), HINT("lockable"), HINT("locks_excluded"), HINT("pt_guarded_by"),
    HINT("pt_guarded_var"), HINT("release_capability"), HINT("release_generic_capability"),
    HINT("release_shared_capability"), HINT("requires_capability"),
    HINT("requires_shared_capability"), HINT("scoped_lockable"), HINT("shared_capability"),
    HINT("shared_lock_function"), HINT("shared_locks_required"), HINT("shared_trylock_function"),
    HINT("try_acquire_capability"), HINT("try_acquire_shared_capability"), HINT("unlock_function"),

    UNSUPPORTED("address_space"), UNSUPPORTED("always_destroy"), UNSUPPORTED("common"),
    UNSUPPORTED("enable_if"), 
    UNSUPPORTED("interrupt"), UNSUPPORTED("matrix_type"), 
    UNSUPPORTED("ms_struct"), UNSUPPORTED("no_caller_saved_registers"),
     UNSUPPORTED("pass_object_size"), UNSUPPORTED("preserve_all"),
    UNSUPPORTED("preserve_most"), UNSUPPORTED("preserve_none"), UNSUPPORTED("regcall"),
    UNSUPPORTED("scalar_storage_order"), UNSUPPORTED("symver"), 
    UNSUPPORTED("type_visibility"), UNSUPPORTED("vectorcall"),
};
// For a Microsoft target these come before the two tables above.
static const AttributeInfo microsoft_attributes[] = {
    DECLSPEC("dllexport", DECLSPEC_DLLEXPORT), DECLSPEC("dllimport", DECLSPEC_DLLIMPORT),
    DECLSPEC("selectany", DECLSPEC_SELECTANY), DECLSPEC("vectorcall", DECLSPEC_VECTORCALL),
    HINT("fastcall"), HINT("ms_abi"), HINT("ms_struct"),
    {"no_unique_address", ATTRIBUTE_HINT, 0, 0}, HINT("stdcall"), HINT("thiscall"), UNSUPPORTED("sysv_abi"),
};

static const AttributeInfo gsl_attributes[] = {HINT("Owner"), HINT("Pointer"), HINT("suppress")};

static const AttributeInfo msvc_scoped_attributes[] = {
    FLAG("no_unique_address", ATTR_NO_UNIQUE_ADDRESS), FLAG("noinline", ATTR_NOINLINE),
};

static const AttributeInfo declspec_attributes[] = {
    {"align", ATTRIBUTE_ALIGNED, 0, 1},
    {"allocate", ATTRIBUTE_SECTION, 0, 1},
    {"code_seg", ATTRIBUTE_SECTION, 0, 1},
    {"thread", ATTRIBUTE_THREAD, 0, 1},
    {"property", ATTRIBUTE_PROPERTY, 0, 1},
    {"uuid", ATTRIBUTE_GUID, 0, 1},
    {"__single_inheritance", ATTRIBUTE_INHERITANCE, INHERITANCE_SINGLE, 1},
    {"__multiple_inheritance", ATTRIBUTE_INHERITANCE, INHERITANCE_MULTIPLE, 1},
    {"__virtual_inheritance", ATTRIBUTE_INHERITANCE, INHERITANCE_VIRTUAL, 1},
    DECLSPEC("__vectorcall", DECLSPEC_VECTORCALL), DECLSPEC("dllexport", DECLSPEC_DLLEXPORT),
    DECLSPEC("dllimport", DECLSPEC_DLLIMPORT), DECLSPEC("empty_bases", DECLSPEC_EMPTY_BASES),
    DECLSPEC("novtable", DECLSPEC_NOVTABLE), DECLSPEC("selectany", DECLSPEC_SELECTANY),
    FLAG("__forceinline", ATTR_ALWAYS_INLINE), FLAG("deprecated", ATTR_DEPRECATED),
    FLAG("noinline", ATTR_NOINLINE), FLAG("noreturn", ATTR_NORETURN), FLAG("nothrow", ATTR_NOTHROW),
    HINT("allocator"), {"guard", ATTRIBUTE_GUARD, 0, 1}, HINT("no_sanitize_address"), HINT("noalias"),
    HINT("restrict"), CODE("safebuffers", CODE_NO_STACK_PROTECTOR), HINT("spectre"), HINT("no_init_all"), HINT("jitintrinsic"),
    UNSUPPORTED("layout_version"), UNSUPPORTED("naked"), FLAG("_forceinline", ATTR_ALWAYS_INLINE),
};
// clang-format on

#define FIND_IN(table, name) find_in(table, COUNT_OF(table), name)

static const AttributeInfo *find_in(const AttributeInfo *table, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (table[i].name[0] == name[0] && strcmp(table[i].name, name) == 0)
            return &table[i];
    }
    return NULL;
}

const AttributeInfo *attribute_find(AttributeSyntax syntax, const char *scope, const char *name,
                                    bool is_microsoft)
{
    if (syntax == SYNTAX_DECLSPEC)
        return FIND_IN(declspec_attributes, name);
    if (is_microsoft && scope && strcmp(scope, "msvc") == 0)
        return FIND_IN(msvc_scoped_attributes, name);
    if (scope && strcmp(scope, "gsl") == 0)
        return FIND_IN(gsl_attributes, name);
    const AttributeInfo *info = is_microsoft ? FIND_IN(microsoft_attributes, name) : NULL;
    if (info)
        return info;
    if (syntax == SYNTAX_STANDARD && !scope)
        return FIND_IN(standard_attributes, name);
    if (scope && strcmp(scope, "gnu") != 0 && strcmp(scope, "clang") != 0 &&
        strcmp(scope, "_Clang") != 0)
        return NULL;
    return FIND_IN(gnu_attributes, name);
}

bool declspec_exists(const char *name)
{
    const AttributeInfo *info = attribute_find(SYNTAX_DECLSPEC, NULL, name, true);
    return info && info->version;
}

long attribute_version(const char *scope, const char *name, bool standard_syntax,
                       const Language *lang)
{
    const AttributeInfo *info = attribute_find(standard_syntax ? SYNTAX_STANDARD : SYNTAX_GNU,
                                               scope, name, lang->microsoft);
    return info ? info->version : 0;
}

// ---- Arguments

static const char *attribute_name(const Sema *sema, const Syn *attribute)
{
    return syn_token(sema, attribute)->ident->text;
}

// Null after an error.
static Syn *only_argument(Sema *sema, Syn *attribute)
{
    if (attribute->attribute.args.count == 1)
        return attribute->attribute.args.items[0];
    sema_error(sema, syn_loc(sema, attribute), "'%s' takes one argument",
               attribute_name(sema, attribute));
    return NULL;
}

// Null after an error.
static const char *text_argument(Sema *sema, Syn *attribute)
{
    Syn *argument = only_argument(sema, attribute);
    return argument ? string_text(sema, argument) : NULL;
}

static bool integer_argument(Sema *sema, Syn *attribute, Integer *value)
{
    Syn *argument = only_argument(sema, attribute);
    return argument && check_integer_constant(sema, argument, value);
}

static bool is_power_of_two(Integer value)
{
    return value > 0 && (value & (value - 1)) == 0;
}

// ---- Attributes of declarations

static void request_alignment(Sema *sema, Attributes *attributes, Integer alignment, SourceLoc loc)
{
    if (!is_power_of_two(alignment))
        sema_error(sema, loc, "requested alignment is not a power of 2");
    else if (alignment > MAX_ALIGNMENT)
        sema_error(sema, loc, "requested alignment must be %d bytes or less", MAX_ALIGNMENT);
    else if (alignment > attributes->align)
        attributes->align = (uint32_t)alignment;
}

static void apply_aligned(Sema *sema, Attributes *attributes, Syn *attribute)
{
    Integer alignment = sema->ast->target->max_align;
    if (!attribute->attribute.args.count || integer_argument(sema, attribute, &alignment))
        request_alignment(sema, attributes, alignment, syn_loc(sema, attribute));
}

static void apply_alignas_operand(Sema *sema, Attributes *attributes, Syn *operand)
{
    const SourceLoc loc = syn_loc(sema, operand);
    Expr *value = NULL;
    Type *type = check_type_or_expr(sema, operand, &value);
    Integer alignment = 0;
    if (type) {
        type = type_element(type_referent(type));
        if (!type_is_error(type) && require_complete(sema, type, loc))
            alignment = layout_align(sema->ast, type);
    } else if (!expr_is_error(value)) {
        value = convert_to_integer(sema, value);
        if (expr_is_error(value) || !eval_integer(sema, value, true, &alignment))
            return;
    }
    if (alignment)
        request_alignment(sema, attributes, alignment, loc);
}

static void apply_alignas(Sema *sema, Attributes *attributes, Syn *attribute)
{
    Syn *operand = only_argument(sema, attribute);
    if (!operand)
        return;
    if (operand->kind != SYN_EXPANSION) {
        apply_alignas_operand(sema, attributes, operand);
        return;
    }
    Expander expander = expander_start(sema, operand->expansion.packs, syn_loc(sema, operand));
    while (expander_next(sema, &expander))
        apply_alignas_operand(sema, attributes, operand->expansion.pattern);
}

static void add_abi_tag(Sema *sema, Attributes *attributes, Ident *tag)
{
    vec_each (existing, attributes->abi_tags) {
        if (*existing == tag)
            return;
    }
    vec_push(sema->arena, &attributes->abi_tags, tag);
}

static void apply_abi_tag(Sema *sema, Decl *decl, Syn *attribute)
{
    if (!attribute->attribute.args.count && decl->kind == DECL_NAMESPACE && decl->name)
        add_abi_tag(sema, decl->attributes, decl->name);
    vec_each (argument, attribute->attribute.args)
        add_abi_tag(sema, decl->attributes,
                    ident_of(sema->ast->idents, string_text(sema, *argument)));
}

// The other forms of `guard` are hints.
static bool says_nocf(Sema *sema, Syn *attribute)
{
    Syn *argument = only_argument(sema, attribute);
    return argument && !strcmp(argument->name.ident->text, "nocf");
}

static void apply_no_sanitize(Sema *sema, Attributes *attributes, Syn *attribute)
{
    attributes->unsanitized |= attribute->attribute.flags;
    vec_each (argument, attribute->attribute.args) {
        const char *name = string_text(sema, *argument);
        attributes->unsanitized |= sanitizers_named(name);
        if (!sanitizers_named(name))
            sema_warning(sema, syn_loc(sema, *argument), "unknown-sanitizers",
                         "unknown sanitizer '%s' ignored", name);
    }
}

// Its arguments count the parameters from 1, and `this` among them.
static void apply_nonnull(Sema *sema, Decl *decl, Syn *attribute)
{
    Attributes *attributes = decl->attributes;
    if (attribute->attribute.flags == SANITIZE_NONNULL_RESULT) {
        attributes->nonnull_result_loc = syn_loc(sema, attribute);
        return;
    }
    attributes->nonnull_loc = syn_loc(sema, attribute);
    if (!attribute->attribute.args.count)
        attributes->nonnull_parameters = UINT64_MAX;
    Integer first = 1 + (decl->kind == DECL_FUNCTION && decl->fn.is_method);
    vec_each (argument, attribute->attribute.args) {
        Integer number;
        if (!sema->context.scope->is_dependent &&
            check_integer_constant(sema, *argument, &number) && number >= first &&
            number - first < 63)
            attributes->nonnull_parameters |= UINT64_C(1) << (int)(number - first);
    }
}

// A typedef is no type of its own, so any object of the type that it names may be aligned so.
static void note_realignment(Sema *sema, Decl *decl)
{
    Type *type = type_element(decl->type)->unqualified;
    void **lowest = map_slot(sema->arena, &sema->ast->realigned_types, type);
    if (!*lowest || decl->attributes->align < ((Decl *)*lowest)->attributes->align)
        *lowest = decl;
}

static void apply_visibility(Sema *sema, Attributes *attributes, Syn *attribute)
{
    const char *name = text_argument(sema, attribute);
    Visibility visibility = name ? visibility_named(name) : VISIBILITY_UNSET;
    if (visibility)
        attributes->visibility = visibility;
    else if (name)
        sema_error(sema, syn_loc(sema, attribute), "unknown visibility '%s'", name);
}

static void apply_priority(Sema *sema, Attributes *attributes, Syn *attribute)
{
    Integer priority = 0;
    bool is_optional = attribute->attribute.flags;
    if ((is_optional && !attribute->attribute.args.count) ||
        !integer_argument(sema, attribute, &priority))
        return;
    if (priority < 0 || priority > MAX_PRIORITY)
        sema_error(sema, syn_loc(sema, attribute), "a priority must be between 0 and %d",
                   MAX_PRIORITY);
    else
        attributes->priority = priority ? (uint32_t)priority : 1; // 0 would mean none
}

static void apply_cleanup(Sema *sema, Decl *decl, Syn *attribute)
{
    const SourceLoc loc = syn_loc(sema, attribute);
    if (decl->kind != DECL_VARIABLE || decl->var.storage != STORAGE_AUTOMATIC ||
        decl->var.is_parameter) {
        sema_warning(sema, loc, "ignored-attributes", "'cleanup' applies only to local variables");
        return;
    }
    Syn *argument = only_argument(sema, attribute);
    Expr *function = argument ? check_value(sema, argument) : sema->error;
    if (expr_is_error(function) || type_is_error(decl->type))
        return;
    if (function->kind != EXPR_DECL || function->decl->kind != DECL_FUNCTION ||
        function->type->count != 1 || !type_is_pointer(function->type->params[0])) {
        sema_error(sema, loc, "'cleanup' needs a function that takes one pointer");
        return;
    }
    Type *address = type_pointer(sema->ast, type_referent(decl->type));
    if (!decl->type->has_placeholder)
        init_copy(sema, function->type->params[0], expr_opaque(sema, address, loc));
    decl->attributes->cleanup = function->decl;
}

static void apply_inheritance(Sema *sema, Decl *decl, Syn *attribute)
{
    const Inheritance model = attribute->attribute.flags;
    if (decl->kind != DECL_CLASS)
        sema_error(sema, syn_loc(sema, attribute),
                   "'%s' applies only to a class that is no template",
                   attribute_name(sema, attribute));
    else if (decl->cls.inheritance && decl->cls.inheritance != model)
        sema_error(sema, syn_loc(sema, attribute),
                   "inheritance model differs from the earlier one");
    else
        decl->cls.inheritance = (uint8_t)model;
}

static void apply_attribute(Sema *sema, Decl *decl, Syn *attribute)
{
    Attributes *attributes = decl_attributes(sema->ast, decl);
    if (attribute->op == ATTRIBUTE_INHERITANCE) {
        apply_inheritance(sema, decl, attribute);
        return;
    }
    if (attribute->op == ATTRIBUTE_DECLSPEC) {
        attributes->declspecs |= attribute->attribute.flags;
        if (attribute->attribute.flags & (DECLSPEC_VECTORCALL | DECLSPEC_MS_ABI))
            sema_error(sema, syn_loc(sema, attribute),
                       "'%s' needs a declarator with a parameter list",
                       attribute_name(sema, attribute));
        return;
    }
    if (attribute->op == ATTRIBUTE_GUARD) {
        attributes->code_traits |= says_nocf(sema, attribute) ? CODE_NO_FLOW_GUARD : 0;
        return;
    }
    if (attribute->op == ATTRIBUTE_CODE) {
        attributes->code_traits |= attribute->attribute.flags;
        if (attribute->attribute.flags == CODE_INDIRECT)
            attributes->alias = text_argument(sema, attribute);
        return;
    }
    if (attribute->op == ATTRIBUTE_NO_SANITIZE) {
        apply_no_sanitize(sema, attributes, attribute);
        return;
    }
    if (attribute->op == ATTRIBUTE_NONNULL) {
        apply_nonnull(sema, decl, attribute);
        return;
    }
    attributes->flags |= attribute->attribute.flags;
    if (attribute->attribute.flags & ATTR_DEPRECATED)
        warn_note_deprecation(sema, decl);
    // A typedef is no type of its own, so the type that it names has to bear this.
    if ((attribute->attribute.flags & ATTR_MAY_ALIAS) && decl->kind == DECL_TYPEDEF)
        *map_slot(sema->arena, &sema->ast->aliasing_types, decl->type->unqualified) = decl->type;
    if ((attribute->attribute.flags & ATTR_TRANSPARENT_UNION) && decl->kind == DECL_TYPEDEF &&
        type_is_class(decl->type))
        decl_attributes(sema->ast, decl->type->decl)->flags |= ATTR_TRANSPARENT_UNION;
    switch (attribute->op) {
    case ATTRIBUTE_ABI_TAG: apply_abi_tag(sema, decl, attribute); return;
    case ATTRIBUTE_I386_CONVENTION:
        attributes->has_other_convention = true;
        if (decl->kind != DECL_FUNCTION)
            sema_error(sema, syn_loc(sema, attribute), "attribute '%s' is not supported yet",
                       attribute_name(sema, attribute));
        return;
    case ATTRIBUTE_SECTION: attributes->section = text_argument(sema, attribute); return;
    case ATTRIBUTE_GUID: {
        const char *text = text_argument(sema, attribute);
        if (text)
            guid_attach(sema, decl, text, syn_loc(sema, attribute));
        return;
    }
    case ATTRIBUTE_PROPERTY:
        sema_error(sema, syn_loc(sema, attribute), "only a non-static member can be a property");
        return;
    case ATTRIBUTE_TARGET:
        attributes->target = text_argument(sema, attribute);
        if (attributes->target && strcmp(attributes->target, "default") == 0)
            sema_error(sema, syn_loc(sema, attribute), "function multiversioning is not supported");
        return;
    case ATTRIBUTE_VISIBILITY: apply_visibility(sema, attributes, attribute); return;
    case ATTRIBUTE_ALIAS:
        // A bare `weakref` gets its target from an `alias` beside it.
        if (attribute->attribute.args.count || !attribute->attribute.flags)
            attributes->alias = text_argument(sema, attribute);
        return;
    default: break;
    }
    // The rest have operands that only an instantiation can check.
    if (sema->context.scope->is_dependent)
        return;
    switch (attribute->op) {
    case ATTRIBUTE_ALIGNED: apply_aligned(sema, attributes, attribute); break;
    case ATTRIBUTE_ALIGNAS: apply_alignas(sema, attributes, attribute); break;
    case ATTRIBUTE_CLEANUP: apply_cleanup(sema, decl, attribute); break;
    case ATTRIBUTE_PRIORITY: apply_priority(sema, attributes, attribute); break;
    default: break;
    }
    if (decl->kind == DECL_TYPEDEF && attributes->align)
        note_realignment(sema, decl);
}

void attributes_apply(Sema *sema, Decl *decl, SynList attributes)
{
    vec_each (attribute, attributes)
        apply_attribute(sema, decl, *attribute);
}

static bool passes_in_registers(Type *type)
{
    type = type_element(type);
    return !type_is_class(type) || type->decl->cls.passes_in_registers;
}

// `trivial_abi` changes nothing for a class that is trivial for calls already, or that a subobject
// or a vtable keeps from being so.
void attributes_check_class(Sema *sema, Decl *cls)
{
    if (!decl_has_attribute(cls, ATTR_TRIVIAL_ABI) || cls->cls.passes_in_registers ||
        class_is_dynamic(cls))
        return;
    vec_each (base, cls->cls.bases) {
        if (!passes_in_registers(base->cls->type))
            return;
    }
    vec_each (field, cls->cls.fields) {
        if (!passes_in_registers((*field)->type))
            return;
    }
    sema_error(sema, cls->loc,
               "attribute 'trivial_abi' is not supported yet on a class that has "
               "its own copy constructor, move constructor or destructor");
}

// ---- Attributes of types

typedef struct {
    const char *name;
    uint8_t size;  // of an integer; 0 stands for that of a pointer
    TypeKind real; // TYPE_ERROR for an integer
    bool is_complex;
} MachineMode;

// clang-format off
static const MachineMode machine_modes[] = {
    {.name = "QI", .size = 1}, {.name = "byte", .size = 1}, {.name = "HI", .size = 2},
    {.name = "SI", .size = 4}, {.name = "DI", .size = 8}, {.name = "TI", .size = 16},
    {.name = "word"}, {.name = "pointer"}, {.name = "unwind_word"},
    {"HF", 0, TYPE_FLOAT16, false}, {"SF", 0, TYPE_FLOAT, false}, {"DF", 0, TYPE_DOUBLE, false},
    {"XF", 0, TYPE_LONG_DOUBLE, false}, {"TF", 0, TYPE_FLOAT128, false},
    {"HC", 0, TYPE_FLOAT16, true}, {"SC", 0, TYPE_FLOAT, true}, {"DC", 0, TYPE_DOUBLE, true},
    {"XC", 0, TYPE_LONG_DOUBLE, true}, {"TC", 0, TYPE_FLOAT128, true},
};
// clang-format on

static const MachineMode *find_mode(Sema *sema, const Ident *name)
{
    bool is_wrapped = name->length > 4 && strncmp(name->text, "__", 2) == 0;
    const char *text =
        is_wrapped ? arena_string(sema->arena, name->text + 2, name->length - 4) : name->text;
    for (size_t i = 0; i < COUNT_OF(machine_modes); i++) {
        if (strcmp(machine_modes[i].name, text) == 0)
            return &machine_modes[i];
    }
    return NULL;
}

static Type *integer_of_size(Sema *sema, unsigned size, bool is_signed)
{
    if (size == 1)
        return basic_type(sema, is_signed ? TYPE_SCHAR : TYPE_UCHAR);
    TypeKind kind = is_signed ? TYPE_SHORT : TYPE_USHORT;
    while (layout_size(sema->ast, basic_type(sema, kind)) < size)
        kind += 2;
    return basic_type(sema, kind);
}

static Type *apply_mode(Sema *sema, Type *type, Syn *attribute)
{
    Ast *ast = sema->ast;
    const SourceLoc loc = syn_loc(sema, attribute);
    Syn *argument = only_argument(sema, attribute);
    if (!argument)
        return sema->error->type;
    const MachineMode *mode = find_mode(sema, argument->name.ident);
    if (!mode)
        return error_type(sema, loc, "unknown machine mode '%s'", argument->name.ident->text);
    if (!mode->real && type_is_integer_or_enum(type))
        return integer_of_size(sema, mode->size ? mode->size : ast->target->pointer_size,
                               type_is_signed(ast, type));
    if (mode->is_complex && type->kind == TYPE_COMPLEX)
        return type_complex(ast, ast->basic[mode->real]);
    if (mode->real && !mode->is_complex && type_is_real(type))
        return ast->basic[mode->real];
    return error_type(sema, loc, "machine mode '%s' does not suit the type '%s'", mode->name,
                      print_type(ast, type));
}

static Type *apply_vector_size(Sema *sema, Type *element, Syn *attribute)
{
    const SourceLoc loc = syn_loc(sema, attribute);
    if ((!type_is_integer(element) && !type_is_real(element)) || element->kind == TYPE_BOOL)
        return error_type(sema, loc, "invalid vector element type '%s'",
                          print_type(sema->ast, element));
    Integer size = 0;
    if (!integer_argument(sema, attribute, &size))
        return sema->error->type;
    if (!is_power_of_two(size) || size < layout_size(sema->ast, element) || size > MAX_VECTOR_SIZE)
        return error_type(sema, loc,
                          "a vector's size must be a power of 2, from that of its element to %d",
                          MAX_VECTOR_SIZE);
    return type_vector(sema->ast, element, (uint64_t)size / layout_size(sema->ast, element));
}

static bool must_wait_for_instantiation(const Sema *sema, const Type *type, const Syn *attribute)
{
    const SynList args = attribute->attribute.args;
    return type->dependent || (sema->context.scope->is_dependent && args.count &&
                               (args.items[0]->flags & SYN_IS_DEPENDENT));
}

Type *attributes_apply_to_type(Sema *sema, Type *type, SynList attributes)
{
    vec_each (entry, attributes) {
        Syn *attribute = *entry;
        if (attribute->op == ATTRIBUTE_EXT_VECTOR_TYPE && !type_is_error(type)) {
            type = builtin_vector_type(sema, type, attribute);
            continue;
        }
        if (attribute->op < ATTRIBUTE_MODE || type_is_error(type) ||
            must_wait_for_instantiation(sema, type, attribute))
            continue;
        Type *changed = attribute->op == ATTRIBUTE_MODE
                            ? apply_mode(sema, type->unqualified, attribute)
                            : apply_vector_size(sema, type->unqualified, attribute);
        type = type_is_error(changed) ? changed : type_qualified(sema->ast, changed, type->quals);
    }
    return type;
}
