// The members and locals of templates, against each other. Their types are dependent, and can be
// spelled in ways that only an instantiation shows to be the same, so nothing is reported in doubt.
#include "sema/class/class.h"
#include "sema/expr/name.h"
#include "sema/template/constraint.h"
#include "sema/validate/early.h"
#include "sema/validate/fault.h"

// ---- Dependent types

static bool type_has_one_spelling(const Type *type);

static bool term_has_one_spelling(const Term *term)
{
    if (term->kind == TERM_TYPE)
        return type_has_one_spelling(term->type);
    for (uint32_t i = 0; i < term->count; i++) {
        if (!term_has_one_spelling(term->items[i]))
            return false;
    }
    return term->kind <= TERM_PARAM;
}

// Whether it differs from every other such type.
static bool type_has_one_spelling(const Type *type)
{
    while (type_is_pointer(type) || type_is_reference(type))
        type = type->base;
    if (type->kind == TYPE_SPECIALIZATION)
        return type->head->kind == TERM_TEMPLATE && type->head->decl->tmpl.kind == TEMPLATE_CLASS &&
               type->head->decl->parent->kind == DECL_NAMESPACE &&
               term_has_one_spelling(type->term);
    return type->kind == TYPE_PARAM || (!type->dependent && !type_is_error(type));
}

static bool surely_differ(const Type *a, const Type *b)
{
    return a != b && type_has_one_spelling(a) && type_has_one_spelling(b);
}

// The type of a declarator in a pattern; the error type if it cannot be worked out yet.
static Type *dependent_type_of(Sema *sema, Syn *syn, Scope *scope)
{
    Context saved = sema_begin_trap(sema);
    sema->context.scope = scope;
    sema->context.skips_access = true;
    Type *type = declarator_function(syn) ? check_signature(sema, syn, scope_entity(scope), NULL)
                                          : check_type(sema, syn->declarator.type);
    return sema_end_trap(sema, saved) ? type : sema->error->type;
}

static Type *signature_of(Sema *sema, Decl *function)
{
    if (!function->type)
        function->type = dependent_type_of(sema, function->syntax, function->scope);
    return function->type;
}

// Whether two declarators can declare one function, as far as their syntax shows.
static bool have_same_shape(const Syn *a, const Syn *b)
{
    const Syn *first = declarator_function(a);
    const Syn *second = declarator_function(b);
    if (!first || !second)
        return true;
    Signature x = first->function.signature;
    Signature y = second->function.signature;
    return first->function.params.count == second->function.params.count && x.ref == y.ref &&
           !((x.this_quals ^ y.this_quals) & QUAL_CV);
}

// ---- Declarations in one scope

static bool is_object(const Decl *decl)
{
    return (decl->kind == DECL_FIELD || decl->kind == DECL_VARIABLE) &&
           !(decl->syntax->declarator.specifiers & SPEC_EXTERN) &&
           !(decl->syntax->declarator.name &&
             (decl->syntax->declarator.name->flags & SYN_HAS_ARGS));
}

// A declaration of an object in a class may turn out to be one of a function.
static bool may_be_function(const Decl *decl)
{
    const Syn *type = decl->syntax->declarator.type;
    return !type || type->kind == SYN_NAME || type->kind == SYN_DECLTYPE ||
           type->kind == SYN_TYPEOF;
}

static bool is_same_method(Sema *sema, Decl *a, Decl *b)
{
    return a->name != sema->ast->names.conversion && have_same_shape(a->syntax, b->syntax) &&
           !trailing_constraint(a->syntax) && !trailing_constraint(b->syntax) &&
           !a->syntax->declarator.heads.count && !b->syntax->declarator.heads.count &&
           same_parameters(signature_of(sema, a), signature_of(sema, b));
}

static bool conflict(Sema *sema, Decl *a, Decl *b, bool in_class)
{
    if (a->kind == DECL_FUNCTION && b->kind == DECL_FUNCTION)
        return in_class && is_same_method(sema, a, b);
    if (a->kind == DECL_TYPEDEF && b->kind == DECL_TYPEDEF)
        return in_class;
    if (decl_is_function_like(a) || decl_is_function_like(b)) {
        const Decl *other = decl_is_function_like(a) ? b : a;
        return other->kind == DECL_TYPEDEF || other->kind == DECL_ENUMERATOR ||
               (is_object(other) && !may_be_function(other));
    }
    return (is_object(a) || a->kind == DECL_TYPEDEF) &&
           (is_object(b) || b->kind == DECL_TYPEDEF || b->kind == DECL_ENUMERATOR);
}

// False after an error.
static bool validate_field(Sema *sema, Decl *member, Type *type)
{
    const SynDeclarator *declarator = &member->syntax->declarator;
    Decl *field = decl_new(sema->ast, DECL_FIELD, member->name, member->parent, member->loc);
    field->type = type;
    field->field.is_mutable = declarator->specifiers & SPEC_MUTABLE;
    field->field.is_bit_field = declarator->extra != NULL;
    Integer width = 1;
    if (declarator->extra && declarator->extra->kind == SYN_LITERAL &&
        !check_integer_constant(sema, declarator->extra, &width))
        return false;
    field->field.width = (uint32_t)width;
    return class_may_have_field(sema, member->parent, field);
}

static bool looks_independent(const Syn *type)
{
    while (type->kind == SYN_QUALIFIED_TYPE || type->kind == SYN_REFERENCE_TYPE)
        type = type->type.inner;
    return !(type->flags & SYN_IS_DEPENDENT) &&
           (type->kind == SYN_NAME || type->kind == SYN_BASIC_TYPE);
}

static const char *data_member_fault(Sema *sema, Decl *member)
{
    SynDeclarator *declarator = &member->syntax->declarator;
    if (!looks_independent(declarator->type))
        return NULL;
    Type *type = dependent_type_of(sema, member->syntax, member->scope);
    if (type->dependent || type_is_error(type) || type->has_placeholder)
        return NULL;
    if (member->kind == DECL_FIELD) {
        if (type->kind != TYPE_FUNCTION && !type_is_void(type) &&
            !validate_field(sema, member, type))
            declarator->type = syn_new(sema->arena, SYN_ERROR, member->order);
        return NULL;
    }
    return (declarator->specifiers & SPEC_HAS_INIT) && !(type->quals & QUAL_CONST) &&
                   !(declarator->specifiers & (SPEC_INLINE | SPEC_CONSTEXPR))
               ? "a static data member with an initializer in its class must be a const integer, "
                 "'constexpr' or 'inline'"
               : NULL;
}

static Decl *find_overridden(const Decl *cls, const Ident *name, Type *type)
{
    vec_each (base, cls->cls.bases) {
        vec_each (function, base->cls->cls.virtuals) {
            if ((*function)->name == name && same_parameters((*function)->type, type))
                return *function;
        }
        Decl *deeper = find_overridden(base->cls, name, type);
        if (deeper)
            return deeper;
    }
    return NULL;
}

static const char *virtual_fault(Sema *sema, const Decl *cls, Decl *member)
{
    const uint32_t specifiers = member->syntax->declarator.specifiers;
    bool may_override = class_inherits_virtual(cls, member->name);
    Type *type = may_override && member->name != sema->ast->names.conversion
                     ? signature_of(sema, member)
                     : sema->error->type;
    if (!type_is_error(type) && !type->dependent) {
        const Decl *overridden = find_overridden(cls, member->name, type);
        may_override = overridden != NULL;
        if (overridden && overridden->is_final)
            return "overrides a 'final' function";
        if (overridden && overridden->type->base != type->base && !type_is_pointer(type->base) &&
            !type_is_reference(type->base))
            return "has a return type that is not covariant with that of the function it overrides";
    }
    if (may_override || class_has_dependent_base(cls))
        return NULL;
    if (specifiers & SPEC_OVERRIDE)
        return "is marked 'override' but does not override any member function";
    return (specifiers & SPEC_FINAL) && !(specifiers & SPEC_VIRTUAL)
               ? "is not virtual and cannot be marked 'final'"
               : NULL;
}

static const char *member_fault(Sema *sema, const Decl *cls, Decl *member)
{
    if (member->kind == DECL_FIELD || member->kind == DECL_VARIABLE)
        return data_member_fault(sema, member);
    const char *fault = member->kind == DECL_FUNCTION ? virtual_fault(sema, cls, member) : NULL;
    return fault ? arena_format(sema->arena, "'%s' %s", member->name->text, fault) : NULL;
}

bool validate_pattern(Sema *sema, const Site *site, Decl *pattern)
{
    if (syn_is_deferrable(sema, pattern->syntax) ||
        (pattern->syntax->declarator.specifiers & SPEC_GUIDE))
        return true;
    const bool in_class = site->scope->kind == SCOPE_CLASS;
    for (Found *found = site_previous(sema, site); found; found = found->next) {
        if (found->decl->is_pattern &&
            !(is_object(pattern) && is_placeholder_name(sema, site->name)) &&
            conflict(sema, pattern, found->decl, in_class)) {
            report_conflict(sema, site, found->decl);
            return false;
        }
    }
    if (in_class && !sema->lang->microsoft &&
        !report_fault(sema, site->loc, member_fault(sema, site->parent, pattern))) {
        // An instantiation has no need to say it again.
        SynDeclarator *declarator = &pattern->syntax->declarator;
        declarator->specifiers &= ~SPEC_OVERRIDE;
        if (pattern->kind != DECL_FUNCTION)
            declarator->type = syn_new(sema->arena, SYN_ERROR, site->at);
    }
    return true;
}

bool validate_pattern_base(Sema *sema, Decl *cls, Syn *name, Type *type)
{
    const SourceLoc loc = syn_loc(sema, name);
    if (type->dependent || is_in_system_header(sema, name))
        return true;
    if (!class_may_be_base(sema, cls, type, loc))
        return false;
    // A protected member may belong to a dependent base, and an enclosing class may be a friend.
    if (name->kind != SYN_NAME || (name->flags & SYN_IS_DEPENDENT) ||
        cls->parent->kind != DECL_NAMESPACE)
        return true;
    const Meaning meaning = name_meaning(sema, name);
    if (!meaning.naming_class || !meaning.found || meaning.found->access != ACCESS_PRIVATE)
        return true;
    const Context saved = sema->context;
    sema->context.scope = cls->parent->space.inner;
    sema->context.accessor = cls->template;
    bool is_accessible = access_check(sema, meaning.naming_class, meaning.found, NULL, loc);
    sema->context = saved;
    return is_accessible;
}

static bool repeats_parameter_base(const Decl *cls, const Syn *name)
{
    if (name->kind != SYN_NAME || !name->name.found || (name->flags & SYN_HAS_ARGS))
        return false;
    vec_each (base, cls->cls.source->bases) {
        const Syn *other = (*base)->kind == SYN_BASE ? (*base)->type.inner : name;
        if (other != name && other->kind == SYN_NAME && other->name.found == name->name.found &&
            !(other->flags & SYN_HAS_ARGS))
            return true;
    }
    return false;
}

void validate_dependent_base(Sema *sema, Decl *cls, Syn *name)
{
    if (is_in_system_header(sema, name))
        return;
    if (decl_is_union(cls))
        report_fault(sema, syn_loc(sema, name), "unions cannot have base classes");
    else if (repeats_parameter_base(cls, name))
        sema_error(sema, syn_loc(sema, name),
                   "base class '%s' specified more than once as a direct base class",
                   name->name.ident->text);
    validate_operand(sema, &(Syn *){name}, sema->context.scope, cls->name);
    if (name->kind != SYN_NAME || name->name.ident != cls->name || name->name.qualifier ||
        !cls->template)
        return;
    Context saved = sema_begin_trap(sema);
    const Type *type = check_type(sema, name);
    // The same arguments may select another specialisation if this one has constraints.
    if (sema_end_trap(sema, saved) && type == pattern_type(sema, cls) && !cls->cls.source->partial)
        report_fault(sema, syn_loc(sema, name), "a class cannot be its own base");
}

void validate_pattern_using(Sema *sema, Decl *cls, Syn *name)
{
    if (is_in_system_header(sema, name) || sema->lang->microsoft || name->name.ident->op ||
        name->name.type)
        return;
    const Meaning meaning = name_meaning(sema, name);
    if (meaning.is_invalid || (meaning.found && meaning.found->decl->kind == DECL_ENUMERATOR))
        return;
    if (!meaning.found)
        report_undeclared(sema, name, meaning.naming_class);
    else if (!meaning.naming_class ||
             !(class_has_dependent_base(cls) || class_is_derived_from(cls, meaning.naming_class)))
        report_fault(sema, syn_loc(sema, name),
                     "a using-declaration in a class must name a member of a base class");
}

void validate_base_names(Sema *sema, Decl *cls)
{
    const ClassPattern *source = cls->pattern->cls.source;
    if (syn_is_deferrable(sema, source->tag) || cls->cls.bases.count != source->bases.count)
        return;
    vec_each (base, source->bases) {
        if ((*base)->kind == SYN_BASE && (*base)->type.inner->kind == SYN_NAME)
            name_meaning(sema, (*base)->type.inner);
    }
}

// ---- Definitions outside the class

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
