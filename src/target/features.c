#include "target/features.h"

#include <string.h>

// clang-format off
static const char *const everywhere[] = {
    "attribute_deprecated_with_message", "attribute_unavailable_with_message",
    "attribute_unused_on_fields", "enumerator_attributes", "nullability", "tls", NULL,
};

static const char *const in_c11[] = {
    "c_alignas", "c_alignof", "c_atomic", "c_generic_selections", "c_static_assert",
    "c_thread_local", NULL,
};

static const char *const in_cxx11[] = {
    "cxx_access_control_sfinae", "cxx_alias_templates", "cxx_alignas", "cxx_alignof", "cxx_atomic",
    "cxx_attributes", "cxx_auto_type", "cxx_constexpr", "cxx_constexpr_string_builtins",
    "cxx_decltype", "cxx_decltype_incomplete_return_types", "cxx_default_function_template_args",
    "cxx_defaulted_functions", "cxx_delegating_constructors", "cxx_deleted_functions",
    "cxx_explicit_conversions", "cxx_generalized_initializers", "cxx_implicit_moves",
    "cxx_inheriting_constructors", "cxx_inline_namespaces", "cxx_lambdas",
    "cxx_local_type_template_args", "cxx_noexcept", "cxx_nonstatic_member_init", "cxx_nullptr",
    "cxx_override_control", "cxx_range_for", "cxx_raw_string_literals",
    "cxx_reference_qualified_functions", "cxx_rvalue_references", "cxx_static_assert",
    "cxx_strong_enums", "cxx_thread_local", "cxx_trailing_return", "cxx_unicode_literals",
    "cxx_unrestricted_unions", "cxx_user_literals", "cxx_variadic_templates",
    "has_trivial_destructor", "has_virtual_destructor", "is_abstract", "is_base_of", "is_class",
    "is_constructible", "is_convertible_to", "is_empty", "is_enum", "is_final", "is_literal",
    "is_pod", "is_polymorphic", "is_standard_layout", "is_trivial", "is_trivially_assignable",
    "is_trivially_constructible", "is_trivially_copyable", "is_union", "underlying_type", NULL,
};

static const char *const also_in_cxx98[] = {
    "cxx_atomic", "cxx_default_function_template_args", "cxx_defaulted_functions",
    "cxx_deleted_functions", "cxx_explicit_conversions", "cxx_inline_namespaces",
    "cxx_local_type_template_args", "cxx_nonstatic_member_init", "cxx_override_control",
    "cxx_range_for", "cxx_reference_qualified_functions", "cxx_rvalue_references",
    "cxx_variadic_templates", NULL,
};

static const char *const in_cxx14[] = {
    "cxx_aggregate_nsdmi", "cxx_binary_literals", "cxx_contextual_conversions", "cxx_decltype_auto",
    "cxx_generic_lambdas", "cxx_init_captures", "cxx_relaxed_constexpr",
    "cxx_return_type_deduction", "cxx_variable_templates", NULL,
};
// clang-format on

static bool is_listed(const char *const *list, const char *name)
{
    while (*list && strcmp(*list, name) != 0)
        list++;
    return *list != NULL;
}

bool language_has_feature(const Language *lang, const char *name)
{
    if (is_listed(everywhere, name))
        return true;
    if (strcmp(name, "address_sanitizer") == 0)
        return lang->sanitizers.enabled & SANITIZE_ADDRESS;
    if (strcmp(name, "thread_sanitizer") == 0)
        return lang->sanitizers.enabled & SANITIZE_THREAD;
    if (strcmp(name, "undefined_behavior_sanitizer") == 0)
        return lang->sanitizers.enabled & SANITIZE_UNDEFINED;
    if (!lang->cxx)
        return lang->year >= 2011 && is_listed(in_c11, name);
    if (strcmp(name, "cxx_exceptions") == 0)
        return lang->exceptions;
    if (strcmp(name, "cxx_rtti") == 0)
        return lang->rtti;
    bool is_trait = strncmp(name, "cxx_", strlen("cxx_")) != 0;
    return ((lang->year >= 2011 || is_trait) && is_listed(in_cxx11, name)) ||
           (lang->year >= 2014 && is_listed(in_cxx14, name));
}

bool language_has_extension(const Language *lang, const char *name)
{
    return language_has_feature(lang, name) || is_listed(in_c11, name) ||
           (lang->cxx && is_listed(also_in_cxx98, name));
}
