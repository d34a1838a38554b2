// The bases, members and locals of templates, against each other.
#include "sema/class/class.h"
#include "sema/expr/name.h"
#include "sema/template/constraint.h"
#include "sema/validate/dependent_type.h"
#include "sema/validate/early.h"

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
