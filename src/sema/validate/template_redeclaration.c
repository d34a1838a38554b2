// Later declarations of templates, and definitions outside a class template.
#include "sema/template/constraint.h"
#include "sema/validate/dependent_type.h"

static bool parameters_surely_differ(const Type *a, const Type *b)
{
    for (uint64_t i = 0; a->kind == TYPE_FUNCTION && b->kind == TYPE_FUNCTION && i < a->count &&
                         a->count == b->count;
         i++) {
        if (surely_differ(a->params[i], b->params[i]))
            return true;
    }
    return false;
}

static bool may_define(Sema *sema, const Site *site, Syn *syn, Type *type, Decl *member)
{
    if (!member->syntax || member->syntax->kind != SYN_DECLARATOR ||
        !have_same_shape(member->syntax, syn) || !site->head != (member->kind != DECL_TEMPLATE))
        return false;
    if (!trailing_constraint(member->syntax) != !trailing_constraint(syn))
        return false;
    if (member->kind != DECL_FUNCTION)
        return !site->head || heads_look_alike(site->head, member->tmpl.head);
    const Type *declared = signature_of(sema, member);
    return !parameters_surely_differ(declared, type) &&
           (member->name != sema->ast->names.conversion || type_is_error(declared) ||
            type_is_error(type) || !surely_differ(declared->base, type->base));
}

static bool differ_in_constexpr(const Syn *a, const Syn *b)
{
    return ((a->declarator.specifiers ^ b->declarator.specifiers) &
            (SPEC_CONSTEXPR | SPEC_CONSTEVAL)) &&
           !(a->declarator.specifiers & SPEC_DEFAULTED);
}

// THROWS_CONDITIONAL only if the condition is dependent; THROWS_LISTED for whatever is in doubt.
static ExceptionSpec plain_exceptions(Sema *sema, const Syn *declarator)
{
    const SynFunction *function = &declarator_function(declarator)->function;
    if (function->exceptions != THROWS_CONDITIONAL)
        return function->throws.count ? THROWS_CONDITIONAL : function->exceptions;
    const Syn *condition = sema_parsed(sema, function->condition);
    const TokenKind word =
        condition->kind == SYN_LITERAL ? syn_token(sema, condition)->kind : TOKEN_EOF;
    if (word == KEYWORD_TRUE || word == KEYWORD_FALSE)
        return word == KEYWORD_TRUE ? THROWS_NOTHING : THROWS_ANYTHING;
    return condition->flags & SYN_IS_DEPENDENT ? THROWS_CONDITIONAL : THROWS_LISTED;
}

static bool plainly_differ_in_exceptions(Sema *sema, const Syn *a, const Syn *b)
{
    const ExceptionSpec first = plain_exceptions(sema, a);
    const ExceptionSpec second = plain_exceptions(sema, b);
    return first != second && first != THROWS_LISTED && second != THROWS_LISTED &&
           (first == THROWS_ANYTHING || second == THROWS_ANYTHING);
}

// `member` is the only one that the definition can be of.
static const char *definition_fault(Sema *sema, Syn *syn, Type *type, Decl *member)
{
    if (differ_in_constexpr(syn, member->syntax))
        return "'constexpr' does not match previous declaration";
    if (member->kind != DECL_FUNCTION || type_is_error(type) || type_is_error(member->type))
        return NULL;
    if (surely_differ(type->base, member->type->base))
        return "the return type of this out-of-line definition differs from that in the "
               "declaration";
    if (member->name != sema->ast->names.destructor && !operator_is_allocation(member->name->op) &&
        !(syn->declarator.specifiers & SPEC_DEFAULTED) &&
        plainly_differ_in_exceptions(sema, syn, member->syntax))
        return "exception specification does not match previous declaration";
    return NULL;
}

static Syn *earlier_definition(Sema *sema, const Site *site, Syn *syn)
{
    for (Outside *entry = map_get(&site->parent->cls.source->outside, site->name); entry;
         entry = entry->next) {
        Syn *other = entry->declarator;
        if (!entry->type || !declarator_function(other) || trailing_constraint(other))
            continue;
        Type *type = dependent_type_of(sema, syn, site->outer);
        if (same_parameters(type, entry->type) && type->base == entry->type->base)
            return other;
    }
    return NULL;
}

static void validate_outside_variable(Sema *sema, const Site *site, Syn *syn, Decl *member)
{
    if (member->kind == DECL_FIELD) {
        report_fault(sema, site->loc, "non-static data member defined out-of-line");
    } else if (member->kind != DECL_VARIABLE || site->head) {
        return;
    } else if (map_get(&site->parent->cls.source->outside, site->name) &&
               !(member->syntax->declarator.specifiers & SPEC_CONSTEXPR)) {
        report_conflict(sema, site, member);
    } else if (!((syn->declarator.specifiers | member->syntax->declarator.specifiers) &
                 SPEC_CONSTEXPR)) {
        const Type *declared = dependent_type_of(sema, member->syntax, member->scope);
        const Type *defined = dependent_type_of(sema, syn, site->outer);
        if (declared->kind != TYPE_ARRAY && !declared->has_placeholder &&
            !defined->has_placeholder && surely_differ(declared, defined))
            sema_error(sema, site->loc, "redefinition of '%s' with a different type",
                       site->name->text);
    }
}

Type *validate_outside_definition(Sema *sema, const Site *site, Syn *syn, Found *found)
{
    if (syn_is_deferrable(sema, syn))
        return NULL;
    if (!declarator_function(syn)) {
        validate_outside_variable(sema, site, syn, found->decl);
        return NULL;
    }
    Type *type = site->head ? sema->error->type : dependent_type_of(sema, syn, site->outer);
    Decl *defined = NULL;
    Decl *undefined = NULL;
    uint32_t count = 0;
    for (; found; found = found->next) {
        if (may_define(sema, site, syn, type, found->decl)) {
            *(found->decl->syntax->declarator.body ? &defined : &undefined) = found->decl;
            count++;
        }
    }
    if (!count)
        sema_error(sema, site->loc, "out-of-line definition of '%s' does not match any declaration",
                   site->name->text);
    else if (!undefined ||
             (!site->head && !trailing_constraint(syn) && earlier_definition(sema, site, syn)))
        report_conflict(sema, site, undefined ? undefined : defined);
    else if (count == 1)
        report_fault(sema, site->loc, definition_fault(sema, syn, type, undefined));
    return type_is_error(type) ? NULL : type;
}

bool validate_alias_again(Sema *sema, const Site *site, Decl *template, Syn *syn)
{
    if (is_in_system_header(sema, syn))
        return true;
    const Type *first =
        dependent_type_of(sema, template->syntax, template_scope(sema, template, NULL));
    const Type *second =
        dependent_type_of(sema, syn, scope_bind(sema, site->outer, site->head, NULL));
    if (heads_have_same_kinds(template->tmpl.head, site->head) && !surely_differ(first, second))
        return true;
    report_conflict(sema, site, template);
    return false;
}

static bool has_default_arguments(const Syn *declarator)
{
    vec_each (param, declarator_function(declarator)->function.params) {
        if ((*param)->declarator.init)
            return true;
    }
    return false;
}

void validate_template_redeclaration(Sema *sema, const Site *site, Decl *template, Syn *syn)
{
    if (is_in_system_header(sema, syn) || is_in_system_header(sema, template->syntax) ||
        site->is_specialization)
        return;
    if (!operator_is_allocation(site->name->op) &&
        (!((syn->declarator.specifiers | template->syntax->declarator.specifiers) & SPEC_FRIEND) ||
         (declarator_function(syn)->function.exceptions != THROWS_CONDITIONAL &&
          declarator_function(template->syntax)->function.exceptions != THROWS_CONDITIONAL)) &&
        plainly_differ_in_exceptions(sema, syn, template->syntax)) {
        sema_error(sema, site->loc, "exception specification does not match previous declaration");
        sema_note(sema, template->loc, "previous declaration is here");
    }
    if (differ_in_constexpr(syn, template->syntax))
        report_fault(sema, site->loc, "'constexpr' does not match previous declaration");
    if (has_default_arguments(syn) && !(syn->declarator.specifiers & SPEC_FRIEND) &&
        !sema->lang->microsoft)
        report_fault(
            sema, site->loc,
            "only the first declaration of a function template can have default arguments");
    validate_repeated_defaults(sema, template, site->head);
}
