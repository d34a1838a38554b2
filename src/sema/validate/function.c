// What the type of a function shows, alone and beside its other declarations.
#include "sema/class/class.h"
#include "sema/overload/index.h"
#include "sema/template/constraint.h"
#include "sema/validate/fault.h"

static const char *allocation_fault(Sema *sema, const Decl *function)
{
    Operator op = function->name->op;
    const Type *type = function->type;
    Type *address = type_pointer(sema->ast, basic_type(sema, TYPE_VOID));
    if (!type->count)
        return NULL;
    if (function_is_destroying_delete(function))
        return type_is_void(type->base) &&
                       type->params[0] == type_pointer(sema->ast, function->parent->type)
                   ? NULL
                   : "a destroying 'operator delete' must take a pointer to its class first and "
                     "return 'void'";
    if (op == OP_NEW || op == OP_NEW_ARRAY)
        return type->base == address && type->params[0] == sema->ast->size_type
                   ? NULL
                   : "'operator new' must take a 'size_t' first and return 'void *'";
    return type_is_void(type->base) && type->params[0] == address
               ? NULL
               : "'operator delete' must take a 'void *' first and return 'void'";
}

static bool is_character(const Type *type)
{
    return type->kind == TYPE_CHAR || (type->kind >= TYPE_WCHAR && type->kind <= TYPE_CHAR32);
}

// [over.literal]
static bool suits_literal(Sema *sema, const Type *type)
{
    const Type *first = type->count ? type->params[0] : type;
    bool is_text = type_is_pointer(first) && first->base->quals == QUAL_CONST;
    if (type->count == 2)
        return is_text && is_character(first->base) && type->params[1] == sema->ast->size_type;
    return type->count == 1 && (first->kind == TYPE_ULLONG || first->kind == TYPE_LONG_DOUBLE ||
                                is_character(first) || (is_text && first->base->kind == TYPE_CHAR));
}

static const char *operator_type_fault(Sema *sema, const Decl *function)
{
    Operator op = function->name->op;
    const Type *type = function->type;
    if (operator_is_allocation(op))
        return allocation_fault(sema, function);
    if (op == OP_LITERAL)
        return suits_literal(sema, type) ? NULL : "invalid parameters for a literal operator";
    if ((op == OP_PRE_INCREMENT || op == OP_PRE_DECREMENT) &&
        type->count + function->fn.is_method == 2 &&
        type->params[type->count - 1]->kind != TYPE_INT)
        return "the last parameter of a postfix operator must have type 'int'";
    bool has_class = decl_is_member(function);
    for (uint64_t i = 0; i < type->count; i++)
        has_class |= type_is_class_or_enum(type_referent(type->params[i]));
    return has_class ? NULL
                     : "an overloaded operator must have a parameter of class or enumeration type";
}

// [over.load]
static const char *overload_fault(Sema *sema, const Decl *function, const Found *found)
{
    if (!found->by_using && !decl_is_member(function))
        return NULL;
    const Decl *other = found->decl;
    if (other->kind != DECL_FUNCTION || other == function || trailing_constraint(other->syntax) ||
        trailing_constraint(function->syntax))
        return NULL;
    if (!found->by_using && explicit_object_corresponds(function, other))
        return "a member function with this object and these parameters is already declared";
    if (function->fn.has_explicit_object != other->fn.has_explicit_object)
        return !found->by_using && members_correspond(sema, function, other)
                   ? "a member function with the same object and parameters is already declared"
                   : NULL;
    Signature signature = function->type->signature;
    if (!same_parameters(function->type, type_with_signature(sema->ast, other->type, signature)) ||
        signature.variadic != other->type->signature.variadic)
        return NULL;
    if (!decl_is_member(function))
        return !other->is_extern_c
                   ? "declaration conflicts with target of using declaration already in scope"
                   : NULL;
    if (found->by_using || function->fn.kind == FUNCTION_CONVERSION ||
        function->fn.has_explicit_object)
        return NULL;
    if (function->fn.is_method != other->fn.is_method)
        return "static and non-static member functions with the same parameters cannot be "
               "overloaded";
    return !signature.ref != !other->type->signature.ref
               ? "cannot overload a member function with a ref-qualifier by one without"
               : NULL;
}

// [dcl.fct.def.default]: since C++20 such a function is deleted instead.
static const char *defaulted_signature_fault(const Decl *function)
{
    const Type *type = function->type;
    if (type->signature.this_quals & QUAL_CV)
        return "a defaulted assignment operator cannot be 'const' or 'volatile'";
    const Type *param = type->count ? type->params[0] : type;
    return type_is_reference(param) &&
                   (param->base->quals & (param->kind == TYPE_RVALUE_REF ? QUAL_CV : QUAL_VOLATILE))
               ? "the parameter of this defaulted function cannot have that qualifier"
               : NULL;
}

static bool suits_main(const Type *type)
{
    for (uint64_t i = 1; i < type->count; i++) {
        const Type *param = type->params[i];
        if (!type_is_pointer(param) || !type_is_pointer(param->base) ||
            param->base->base->kind != TYPE_CHAR)
            return false;
    }
    return !type->count || type->params[0]->kind == TYPE_INT;
}

static const char *signature_fault(Sema *sema, const Decl *function, Found *overloads)
{
    const char *fault = function->name->op ? operator_type_fault(sema, function) : NULL;
    for (const Found *found =
             overloads_with_parameters(sema, overloads, DECL_FUNCTION, function->type);
         found && !fault; found = found->next)
        fault = overload_fault(sema, function, found);
    if (fault)
        return fault;
    if (is_main(function->name, function->parent) && !sema->lang->freestanding) {
        if (function->type->base->kind != TYPE_INT)
            return "'main' must return 'int'";
        if (overloads && !decl_is_tag(overloads->decl))
            return "'main' cannot be overloaded";
        if (!suits_main(function->type))
            return "the parameters of 'main' must be 'int' and 'char **'";
    }
    if (function->is_constexpr && (function->fn.is_virtual || function->fn.is_override) &&
        sema->lang->year < 2020)
        return "a virtual function cannot be constexpr";
    if (function->is_constexpr && function->fn.is_method && function->origin == ORIGIN_ORDINARY &&
        function->parent->cls.virtual_bases.count &&
        (function->fn.kind == FUNCTION_CONSTRUCTOR || function->fn.kind == FUNCTION_DESTRUCTOR))
        return "a constexpr constructor or destructor is not allowed in a class with a virtual "
               "base";
    if (function->fn.is_defaulted && function->fn.is_method && sema->lang->year < 2020)
        return defaulted_signature_fault(function);
    return NULL;
}

void validate_member_template(Sema *sema, const Site *site, Decl *template)
{
    if (is_in_system_header(sema, template->syntax))
        return;
    for (const Found *found = site_previous(sema, site); found; found = found->next) {
        Decl *other = found->decl;
        if (other->kind != DECL_TEMPLATE || found->by_using || !decl_is_function_like(other) ||
            declarator_has_explicit_object(other->syntax) ==
                declarator_has_explicit_object(template->syntax) ||
            other->tmpl.head->count != site->head->count)
            continue;
        const Decl *first = template_generic(sema, template);
        const Decl *second = template_generic(sema, other);
        if (explicit_object_corresponds(first, second) && first->type->base == second->type->base &&
            heads_match(sema, (Source){template->syntax, site->head, site->outer},
                        (Source){other->syntax, other->tmpl.head, other->scope}))
            report_conflict(sema, site, other);
    }
}

void validate_function(Sema *sema, Decl *function, Found *overloads)
{
    if (function->fn.kind == FUNCTION_ORDINARY)
        validate_linkage(sema, function);
    if (sema->lang->cxx && function->fn.kind != FUNCTION_GUIDE &&
        !syn_is_deferrable(sema, function->syntax))
        report_fault(sema, function->loc, signature_fault(sema, function, overloads));
}

// The C library's headers add `noexcept` to functions that programs declare without it.
static bool exceptions_differ(Sema *sema, Decl *function, Syn *syn, const Type *type)
{
    const Syn *prototype = declarator_function(syn);
    if (!prototype || decl_has_attribute(function, ATTR_NOTHROW) ||
        operator_is_allocation(function->name->op) || is_in_system_header(sema, syn) ||
        is_in_system_header(sema, function->syntax))
        return false;
    if (function->fn.throws.count || prototype->function.throws.count)
        return listed_types_differ(sema, function, prototype);
    const bool is_conditional = prototype->function.exceptions == THROWS_CONDITIONAL;
    // The condition of a friend may need its class to be complete.
    if ((is_conditional || function->fn.noexcept_pending) &&
        (syn->declarator.specifiers & SPEC_FRIEND))
        return false;
    bool is_noexcept =
        type->signature.is_noexcept || prototype->function.exceptions == THROWS_LISTED;
    if (is_conditional) {
        Context saved = sema_begin_trap(sema);
        sema->context.accessor = function;
        function_open_scope(sema, function, syn, SCOPE_PROTOTYPE);
        bool is_known = check_constant_condition(sema, prototype->function.condition, &is_noexcept);
        if (!sema_end_trap(sema, saved) || !is_known)
            return false;
    } else if (function->fn.kind == FUNCTION_DESTRUCTOR && !is_noexcept &&
               sema->lang->year >= 2011) {
        is_noexcept = class_implicit_noexcept(sema, function);
    }
    return function_is_noexcept(sema, function, function->loc) != is_noexcept;
}

// `[[noreturn]]`, unlike the GNU attribute, must be on the first declaration.
static bool adds_noreturn(Sema *sema, const Decl *function, const Syn *syn)
{
    vec_each (attribute, syn->declarator.attributes) {
        if (attribute_is_standard_noreturn(sema, *attribute))
            return !decl_has_attribute(function, ATTR_NORETURN);
    }
    return false;
}

static const char *redeclaration_fault(Sema *sema, Decl *function, Syn *syn, const Type *type)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (adds_noreturn(sema, function, syn))
        return "'[[noreturn]]' must appear on the first declaration";
    if ((specifiers & SPEC_DEFAULTED) && function->fn.special == SPECIAL_NONE &&
        (function->fn.kind == FUNCTION_CONSTRUCTOR || function->name->op == OP_ASSIGN))
        return "only special member functions may be defaulted";
    if (exceptions_differ(sema, function, syn, type) &&
        !sema_tolerates(sema, syn_loc(sema, syn), "microsoft-exception-spec",
                        "changing the exception specification"))
        return "exception specification does not match previous declaration";
    if (!function->is_constexpr != !(specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL)) &&
        !function->fn.is_defaulted)
        return "'constexpr' does not match previous declaration";
    if (function->fn.is_consteval != !!(specifiers & SPEC_CONSTEVAL) &&
        !function->fn.is_defaulted && !function->fn.body)
        return "'consteval' does not match previous declaration";
    if (specifiers & SPEC_DELETED)
        return "deleted definition must be first declaration";
    if ((specifiers & SPEC_INLINE) && !function->is_inline && function->fn.has_definition)
        return "inline declaration follows non-inline definition";
    if ((specifiers & SPEC_EXTERN_C) && !function->is_extern_c && !function->is_static &&
        !decl_is_member(function) && !(specifiers & SPEC_FRIEND))
        return "declaration has a different language linkage";
    return NULL;
}

void validate_redeclaration(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type)
{
    if (!sema->lang->cxx || !function->syntax || function->is_implicit || site->is_specialization ||
        syn_is_deferrable(sema, syn))
        return;
    if (!report_fault(sema, site->loc, redeclaration_fault(sema, function, syn, type)))
        sema_note(sema, function->loc, "previous declaration is here");
}

void validate_friend_access(Sema *sema, const Site *site, Decl *function, Syn *syn)
{
    if (decl_is_member(function) && function->access != ACCESS_PUBLIC &&
        site->parent->origin == ORIGIN_ORDINARY && !is_in_system_header(sema, syn))
        access_check(sema, function->parent, found_new(sema, function, NULL), NULL, site->loc);
}

static void validate_passed_type(Sema *sema, Decl *function, Type *type, const char *role,
                                 SourceLoc loc)
{
    if (!type_is_class_or_enum(type) || !require_complete(sema, type, loc) || !type_is_class(type))
        return;
    if (type->decl->cls.is_abstract)
        sema_error(sema, loc, "%s type '%s' is an abstract class", role,
                   print_type(sema->ast, type));
    bool must_be_constant = function->is_constexpr && function->origin == ORIGIN_ORDINARY &&
                            !(function->fn.is_method && function->parent->cls.is_closure) &&
                            sema->lang->year < 2023;
    if (must_be_constant && !type_is_literal(sema, type))
        sema_error(sema, loc, "constexpr function's %s type '%s' is not a literal type", role,
                   print_type(sema->ast, type));
}

static bool has_statement(const Stmt *stmt)
{
    for (uint32_t i = 0; stmt->kind == STMT_BLOCK && i < stmt->block.count; i++) {
        if (has_statement(stmt->block.items[i]))
            return true;
    }
    return stmt->kind != STMT_BLOCK && stmt->kind != STMT_DECL && stmt->kind != STMT_EMPTY;
}

static const char *constexpr_fault(Sema *sema, Decl *function)
{
    if (function->fn.is_defaulted && function->fn.special != SPECIAL_NONE &&
        (function->syntax->declarator.specifiers & SPEC_CONSTEXPR))
        return class_defaults_to_constexpr(sema, function)
                   ? NULL
                   : "this defaulted function cannot be 'constexpr', as the implicit one is not";
    if (function->fn.body && !function->fn.is_defaulted && !type_is_void(function->type->base) &&
        !type_is_error(function->type->base) && !has_statement(function->fn.body) &&
        !sema->ast->diag->error_count)
        return "no return statement in constexpr function";
    return NULL;
}

void validate_finished_function(Sema *sema, Decl *function)
{
    if (!sema->lang->cxx || function->origin != ORIGIN_ORDINARY || !function->syntax ||
        is_in_system_header(sema, function->syntax))
        return;
    const Syn *prototype = declarator_function(function->syntax);
    if (prototype && prototype->function.exceptions == THROWS_CONDITIONAL &&
        !function_is_noexcept(sema, function, function->loc) &&
        function->fn.kind != FUNCTION_DESTRUCTOR) {
        vec_each (overridden, function->fn.overridden) {
            if (function_is_noexcept(sema, *overridden, function->loc))
                sema_error(sema, function->loc,
                           "'%s' has an exception specification more lax than that of the function "
                           "it overrides",
                           print_name(sema->ast, function));
        }
    }
    vec_each (overridden, function->fn.overridden) {
        if (!sema->lang->microsoft && throws_more_than(sema, function, *overridden))
            sema_error(sema, function->loc,
                       "'%s' may throw what the function that it overrides does not list",
                       print_name(sema->ast, function));
    }
    if (!sema->lang->microsoft)
        report_fault(sema, function->loc, listed_types_fault(sema, function));
    if (function->is_constexpr && sema->lang->year < 2023)
        report_fault(sema, function->loc, constexpr_fault(sema, function));
}

void validate_definition(Sema *sema, Decl *function)
{
    validate_passed_type(sema, function, function->type->base, "return", function->loc);
    for (uint32_t i = 0; i < function->fn.param_count; i++) {
        Decl *param = function->fn.params[i];
        validate_passed_type(sema, function, param->type, "parameter", param->loc);
    }
}
