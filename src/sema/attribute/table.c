// The attributes that chime knows, by their names.
#include "sema/attribute.h"

#include <string.h>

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
#define FOREIGN(name) {name, ATTRIBUTE_HINT, 0, 0}
#define UNSUPPORTED(name) {name, ATTRIBUTE_UNSUPPORTED, 0, 0}

// Those of `__attribute__`, `gnu::` and `clang::`.
static const AttributeInfo gnu_attributes[] = {
    {"abi_tag", ATTRIBUTE_ABI_TAG, 0, 1},
    {"alias", ATTRIBUTE_ALIAS, 0, 1},
    {"aligned", ATTRIBUTE_ALIGNED, 0, 1},
    {"cleanup", ATTRIBUTE_CLEANUP, 0, 1},
    {"constructor", ATTRIBUTE_PRIORITY, ATTR_CONSTRUCTOR, 1},
    {"destructor", ATTRIBUTE_PRIORITY, ATTR_DESTRUCTOR, 1},
    {"format", ATTRIBUTE_FORMAT, 0, 1},
    {"format_arg", ATTRIBUTE_FORMAT_ARG, 0, 1},
    {"init_priority", ATTRIBUTE_PRIORITY, 0, 1},
    {"mode", ATTRIBUTE_MODE, 0, 1},
    {"ms_struct", ATTRIBUTE_MS_STRUCT, 0, 1},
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

    FLAG("__const", ATTR_CONST), FLAG("always_inline", ATTR_ALWAYS_INLINE), FLAG("cold", ATTR_COLD),
    FLAG("const", ATTR_CONST), FLAG("deprecated", ATTR_DEPRECATED),
    FLAG("exclude_from_explicit_instantiation", ATTR_NO_INSTANTIATION),
    FLAG("gnu_inline", ATTR_GNU_INLINE), FLAG("internal_linkage", ATTR_INTERNAL_LINKAGE),
    FLAG("may_alias", ATTR_MAY_ALIAS), FLAG("no_instrument_function", ATTR_NO_CALL_HOOKS),
    FLAG("nodebug", ATTR_NODEBUG), FLAG("noinline", ATTR_NOINLINE), FLAG("noreturn", ATTR_NORETURN),
    FLAG("nothrow", ATTR_NOTHROW), FLAG("packed", ATTR_PACKED), FLAG("pure", ATTR_PURE),
    FLAG("retain", ATTR_USED | ATTR_RETAIN), FLAG("returns_twice", ATTR_RETURNS_TWICE),
    FLAG("transparent_union", ATTR_TRANSPARENT_UNION), FLAG("uninitialized", ATTR_UNINITIALIZED),
    FLAG("unused", ATTR_UNUSED), FLAG("used", ATTR_USED),
    FLAG("warn_unused_result", ATTR_NODISCARD), FLAG("weak", ATTR_WEAK),
    FLAG("weak_import", ATTR_WEAK_IMPORT), FLAG("xray_always_instrument", ATTR_ALWAYS_XRAY),
    FLAG("xray_never_instrument", ATTR_NEVER_XRAY),

    CODE("force_align_arg_pointer", CODE_REALIGNS_STACK), CODE("ifunc", CODE_INDIRECT),
    CODE("naked", CODE_NAKED), CODE("no_builtin", CODE_NO_BUILTINS),
    CODE("no_destroy", CODE_NO_DESTROY), CODE("no_stack_protector", CODE_NO_STACK_PROTECTOR),
    CODE("overloadable", CODE_OVERLOADABLE), CODE("common", CODE_COMMON),
    CODE("nocommon", CODE_NOT_COMMON),
    DECLSPEC("ms_abi", DECLSPEC_MS_ABI),
    {"musttail", ATTRIBUTE_MUST_TAIL, 0, 1},
    HINT("target_clones"),

    HINT("align_value"), HINT("alloc_align"), HINT("alloc_size"), HINT("analyzer_noreturn"),
    HINT("annotate"), HINT("artificial"), HINT("assume"), HINT("assume_aligned"),
    HINT("availability"), HINT("callback"), HINT("cdecl"), HINT("code_align"), HINT("convergent"),
    HINT("coro_lifetimebound"), HINT("coro_return_type"), HINT("coro_wrapper"), HINT("counted_by"),
    HINT("diagnose_if"), HINT("disable_tail_calls"), HINT("error"), HINT("external_source_symbol"),
    HINT("fallthrough"), HINT("flatten"), HINT("hot"), HINT("leaf"),
    HINT("lifetimebound"), HINT("lto_visibility_public"), HINT("malloc"), HINT("min_vector_width"),
    HINT("minsize"), HINT("no_profile_instrument_function"), HINT("no_sanitize_memory"),
    HINT("no_split_stack"), HINT("no_thread_safety_analysis"), HINT("nocf_check"),
    HINT("noduplicate"), HINT("noescape"), HINT("nomerge"), HINT("not_tail_called"),
    HINT("optnone"), HINT("ownership_holds"), HINT("ownership_returns"), HINT("ownership_takes"),
    HINT("preferred_name"), HINT("preferred_type"), HINT("reinitializes"),
    HINT("require_constant_initialization"), HINT("sentinel"), HINT("standalone_debug"),
    HINT("suppress"), HINT("sysv_abi"), HINT("tls_model"), HINT("unavailable"),
    HINT("unsafe_buffer_usage"), HINT("warning"),

    // Warnings look for these in the syntax of a declaration.
    FLAG("enum_extensibility", 0), FLAG("flag_enum", 0), FLAG("warn_unused", 0),

    // For Clang's analyses of states, handles and effects.
    HINT("acquire_handle"), HINT("argument_with_type_tag"), HINT("callable_when"),
    HINT("called_once"), HINT("consumable"), HINT("counted_by_or_null"), HINT("noderef"),
    HINT("nonallocating"), HINT("nonblocking"), HINT("param_typestate"),
    HINT("pointer_with_type_tag"), HINT("release_handle"), HINT("return_typestate"),
    HINT("set_typestate"), HINT("sized_by"), HINT("test_typestate"), HINT("type_tag_for_datatype"),
    HINT("use_handle"),

    // For Clang's other analyses, for other tools, and for code that nothing here generates.
    HINT("allocating"), HINT("annotate_type"), HINT("available_only_in_default_eval_method"),
    HINT("blocking"), HINT("bounded"), HINT("btf_decl_tag"), HINT("btf_type_tag"),
    HINT("cf_audited_transfer"), HINT("cf_consumed"), HINT("cf_returns_not_retained"),
    HINT("cf_returns_retained"), HINT("cf_unknown_transfer"), HINT("cfi_canonical_jump_table"),
    HINT("consumable_auto_cast_state"), HINT("consumable_set_state_on_read"),
    HINT("coro_disable_lifetimebound"), HINT("coro_only_destroy_when_complete"),
    HINT("diagnose_as_builtin"), HINT("enforce_read_only_placement"), HINT("enforce_tcb"),
    HINT("enforce_tcb_leaf"), HINT("loader_uninitialized"), HINT("maybe_undef"),
    HINT("mig_server_routine"), HINT("no_randomize_layout"), HINT("no_speculative_load_hardening"),
    HINT("nouwtable"), HINT("os_consumed"), HINT("os_consumes_this"),
    HINT("os_returns_not_retained"), HINT("os_returns_retained"),
    HINT("os_returns_retained_on_non_zero"), HINT("os_returns_retained_on_zero"),
    HINT("randomize_layout"), HINT("sized_by_or_null"), HINT("xray_log_args"),

    // They tell Objective-C and Swift how to import a declaration.
    HINT("ns_error_domain"), HINT("NSObject"), HINT("objc_boxable"), HINT("objc_bridge"),
    HINT("objc_bridge_mutable"), HINT("objc_bridge_related"), HINT("swift_async"),
    HINT("swift_async_error"), HINT("swift_async_name"), HINT("swift_attr"), HINT("swift_bridge"),
    HINT("swift_bridged_typedef"), HINT("swift_error"), HINT("swift_name"), HINT("swift_newtype"),
    HINT("swift_private"), HINT("swift_wrapper"),

    // Those of other languages and processors, which Clang knows and gives no effect here.
    FOREIGN("clspv_libclc_builtin"),
    FOREIGN("constant"), FOREIGN("cudart_builtin"), FOREIGN("device"), FOREIGN("device_builtin"),
    FOREIGN("global"), FOREIGN("host"), FOREIGN("launch_bounds"), FOREIGN("managed"),
    FOREIGN("ns_consumed"), FOREIGN("ns_returns_autoreleased"), FOREIGN("ns_returns_not_retained"),
    FOREIGN("ns_returns_retained"), FOREIGN("nv_weak"), FOREIGN("objc_independent_class"),
    FOREIGN("pascal"), FOREIGN("shared"), FOREIGN("sycl_kernel"), FOREIGN("sycl_special_class"),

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

    UNSUPPORTED("address_space"), UNSUPPORTED("always_destroy"),
    UNSUPPORTED("cpu_dispatch"), UNSUPPORTED("cpu_specific"), UNSUPPORTED("enable_if"),
    UNSUPPORTED("intel_ocl_bicc"), UNSUPPORTED("interrupt"),
    UNSUPPORTED("matrix_type"), UNSUPPORTED("neon_polyvector_type"),
    UNSUPPORTED("neon_vector_type"), UNSUPPORTED("no_caller_saved_registers"),
    UNSUPPORTED("pass_dynamic_object_size"), UNSUPPORTED("pass_object_size"),
    UNSUPPORTED("preserve_all"),
    UNSUPPORTED("preserve_most"), UNSUPPORTED("preserve_none"), UNSUPPORTED("regcall"),
    UNSUPPORTED("scalar_storage_order"),
    UNSUPPORTED("swift_async_context"), UNSUPPORTED("swift_context"),
    UNSUPPORTED("swift_error_result"), UNSUPPORTED("swift_indirect_result"),
    UNSUPPORTED("swiftasynccall"), UNSUPPORTED("swiftcall"), UNSUPPORTED("symver"),
    UNSUPPORTED("target_version"), UNSUPPORTED("type_visibility"), UNSUPPORTED("vectorcall"),
};
// For a Microsoft target these come before the two tables above.
static const AttributeInfo microsoft_attributes[] = {
    DECLSPEC("dllexport", DECLSPEC_DLLEXPORT), DECLSPEC("dllimport", DECLSPEC_DLLIMPORT),
    DECLSPEC("selectany", DECLSPEC_SELECTANY), DECLSPEC("vectorcall", DECLSPEC_VECTORCALL),
    HINT("fastcall"), HINT("ms_abi"), HINT("ms_struct"),
    {"no_unique_address", ATTRIBUTE_HINT, 0, 0},
    HINT("stdcall"), HINT("thiscall"),
    UNSUPPORTED("sysv_abi"),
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
    {"guard", ATTRIBUTE_GUARD, 0, 1},
    {"property", ATTRIBUTE_PROPERTY, 0, 1},
    {"uuid", ATTRIBUTE_GUID, 0, 1},
    {"__single_inheritance", ATTRIBUTE_INHERITANCE, INHERITANCE_SINGLE, 1},
    {"__multiple_inheritance", ATTRIBUTE_INHERITANCE, INHERITANCE_MULTIPLE, 1},
    {"__virtual_inheritance", ATTRIBUTE_INHERITANCE, INHERITANCE_VIRTUAL, 1},
    DECLSPEC("__vectorcall", DECLSPEC_VECTORCALL), DECLSPEC("dllexport", DECLSPEC_DLLEXPORT),
    DECLSPEC("dllimport", DECLSPEC_DLLIMPORT), DECLSPEC("empty_bases", DECLSPEC_EMPTY_BASES),
    DECLSPEC("novtable", DECLSPEC_NOVTABLE), DECLSPEC("selectany", DECLSPEC_SELECTANY),
    FLAG("__forceinline", ATTR_ALWAYS_INLINE), FLAG("_forceinline", ATTR_ALWAYS_INLINE),
    FLAG("deprecated", ATTR_DEPRECATED), FLAG("noinline", ATTR_NOINLINE),
    FLAG("noreturn", ATTR_NORETURN), FLAG("nothrow", ATTR_NOTHROW),
    HINT("allocator"), HINT("jitintrinsic"), HINT("no_init_all"), HINT("no_sanitize_address"),
    HINT("noalias"), HINT("restrict"), HINT("spectre"),
    CODE("safebuffers", CODE_NO_STACK_PROTECTOR),
    UNSUPPORTED("layout_version"), UNSUPPORTED("naked"),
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

bool attribute_is_hint(const char *name)
{
    const AttributeInfo *info = FIND_IN(gnu_attributes, name);
    return info && info->kind == ATTRIBUTE_HINT;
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
