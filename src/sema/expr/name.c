// Names as expressions.
#include "sema/expr/name.h"

#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/microsoft/microsoft.h"
#include "sema/template/constraint.h"
#include "sema/warn/warn.h"

// The class that a member belongs to for lookup: that around any anonymous ones.
static Decl *named_owner(Decl *member)
{
    Decl *owner = member->parent;
    while (owner->kind == DECL_ENUM ||
           (owner->kind == DECL_CLASS && owner->cls.is_anonymous && decl_is_member(owner)))
        owner = owner->parent;
    return owner;
}

// The class in whose scope an unqualified name was found; null if access needs no check, as in the
// member's own class.
static Decl *implied_naming_class(Sema *sema, const Found *found)
{
    Decl *owner = named_owner(found->decl);
    Decl *derived = NULL;
    for (Scope *scope = sema->context.scope; scope->kind != SCOPE_NAMESPACE;
         scope = scope->parent) {
        if (scope->kind != SCOPE_CLASS)
            continue;
        if (scope->entity == owner)
            return NULL;
        if (!derived && class_is_derived_from(scope->entity, owner))
            derived = scope->entity;
    }
    return derived || found->access != ACCESS_PRIVATE ? derived : owner;
}

bool found_is_accessible(Sema *sema, Decl *naming_class, Found *found, Expr *object, SourceLoc loc)
{
    if (!sema->lang->cxx)
        return true;
    if (!naming_class) {
        if (found->by_using || !decl_is_member(found->decl))
            return true;
        naming_class = implied_naming_class(sema, found);
        if (!naming_class)
            return true;
    }
    return access_check(sema, naming_class, found, object ? object->type->decl : NULL, loc);
}

bool this_applies_to(Sema *sema, Decl *cls)
{
    Type *self = sema->context.scope->this_type;
    return self && (self->decl == cls || class_is_derived_from(self->decl, cls));
}

Expr *build_field(Sema *sema, Expr *object, Decl *field, SourceLoc loc)
{
    Decl *owner = field->parent;
    object = convert_materialize(sema, object);
    if (expr_is_error(object) || type_is_error(field->type))
        return sema->error;
    if (object->type->decl != owner) {
        object = owner->cls.is_anonymous ? build_field(sema, object, owner->cls.holder, loc)
                                         : convert_to_base(sema, object, owner, false);
        if (expr_is_error(object))
            return object;
    }
    field->is_referenced = true;
    Expr *member = expr_of_field(sema->ast, object, field);
    member->loc = loc;
    return member;
}

static Expr *use_variable(Sema *sema, Decl *variable, SourceLoc loc)
{
    if (!variable || variable->is_invalid || type_is_error(variable->type))
        return sema->error;
    if (variable->type->has_placeholder)
        return error_expr(
            sema, loc,
            "variable '%s' declared with a deduced type cannot appear in its own initializer",
            variable->name->text);
    variable->is_referenced = true;
    if (variable->kind == DECL_BINDING ||
        (variable->var.storage == STORAGE_AUTOMATIC && variable->parent != sema->pattern_function))
        return capture_variable(sema, variable, loc);
    return decl_use(sema, variable, loc) ? expr_of_decl(sema->ast, variable, loc) : sema->error;
}

static Expr *use_field(Sema *sema, Overloads *what, SourceLoc loc)
{
    Decl *field = what->found->decl;
    if (what->found->next && what->found->next->decl != field &&
        is_placeholder_name(sema, field->name))
        return error_expr(sema, loc, "reference to '_' is ambiguous");
    Decl *owner = named_owner(field);
    Expr *object = what->object;
    if (!object && owner->cls.is_anonymous) {
        object = use_variable(sema, owner->cls.holder, loc);
    } else if (!object && this_applies_to(sema, owner)) {
        object = capture_this(sema, loc);
        if (!expr_is_error(object))
            object = expr_deref(sema->ast, object);
    } else if (!object && sema->context.is_unevaluated) {
        object = expr_opaque(sema, type_reference(sema->ast, owner->type, TYPE_LVALUE_REF), loc);
        return found_is_accessible(sema, what->naming_class, what->found, NULL, loc)
                   ? build_field(sema, object, field, loc)
                   : sema->error;
    } else if (!object) {
        return error_expr(sema, loc, "invalid use of non-static data member '%s' without an object",
                          field->name->text);
    }
    if (expr_is_error(object) ||
        !found_is_accessible(sema, what->naming_class, what->found, object, loc))
        return sema->error;
    if (what->is_qualified && what->naming_class &&
        class_is_derived_from(object->type->decl, what->naming_class))
        object = convert_to_base(sema, object, what->naming_class, true);
    return build_field(sema, object, field, loc);
}

static bool has_no_effect(const Expr *expr)
{
    while (expr->kind == EXPR_MEMBER || (expr->kind == EXPR_UNARY && expr->op == OP_DEREF) ||
           (expr->kind == EXPR_CAST && expr->op != CAST_DYNAMIC))
        expr = expr->operand;
    return expr->kind == EXPR_DECL || expr->kind == EXPR_THIS;
}

Expr *after_object(Sema *sema, Expr *object, Expr *value)
{
    if (!object || expr_is_error(value) || has_no_effect(object))
        return value;
    Expr *discarded =
        expr_cast(sema->ast, CAST_TO_VOID, object, basic_type(sema, TYPE_VOID), PRVALUE);
    Expr *both = expr_binary(sema->ast, OP_COMMA, discarded, value, value->type, value->loc);
    both->category = value->category;
    both->declared = value->declared;
    return both;
}

static Expr *use_static(Sema *sema, Overloads *what, SourceLoc loc)
{
    Decl *decl = what->found->decl;
    const char *name = what->name->text;
    switch (decl->kind) {
    case DECL_ENUMERATOR: return expr_integer(sema->ast, decl->type, decl->value, loc);
    case DECL_VARIABLE:
    case DECL_BINDING: return use_variable(sema, decl, loc);
    case DECL_PACK: return error_expr(sema, loc, "unexpanded parameter pack '%s'", name);
    case DECL_TEMPLATE:
        if (decl->tmpl.kind == TEMPLATE_CONCEPT && what->template_args)
            return check_concept_id(sema, decl, what->template_args, loc);
        if (decl->tmpl.kind == TEMPLATE_VARIABLE && what->template_args) {
            Term *written = what->template_args;
            Term *args = template_match_args(sema, decl, written->items, written->count, loc);
            return args ? use_variable(sema, variable_specialization(sema, decl, args, loc), loc)
                        : sema->error;
        }
        return error_expr(sema, loc, "use of template '%s' requires template arguments", name);
    default: return error_expr(sema, loc, "'%s' does not refer to a value", name);
    }
}

Expr *build_found(Sema *sema, Overloads *what, SourceLoc loc)
{
    Decl *decl = what->found->decl;
    if (decl->is_invalid)
        return sema->error;
    if (decl_is_function_like(decl))
        return expr_of_overloads(sema, what, loc);
    if (what->template_args && decl->kind != DECL_TEMPLATE)
        return error_expr(sema, loc, "'%s' is not a template", what->name->text);
    if (decl->kind == DECL_FIELD)
        return use_field(sema, what, loc);
    if (decl->kind == DECL_PROPERTY)
        return property_read(sema, what, loc);
    if (!found_is_accessible(sema, what->naming_class, what->found, NULL, loc))
        return sema->error;
    return after_object(sema, what->object, use_static(sema, what, loc));
}

Found *conversions_to(Sema *sema, Found *found, Type *type, SourceLoc loc)
{
    Found *exact = NULL, *deduced = NULL;
    for (; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind == DECL_FUNCTION && function->type->base == type) {
            exact = found_copy(sema, found, exact);
        } else if (function->kind == DECL_TEMPLATE &&
                   (function = deduce_conversion(sema, function, type, loc))) {
            deduced = found_copy(sema, found, deduced);
            deduced->decl = function;
        }
    }
    return exact ? exact : deduced;
}

Expr *build_named(Sema *sema, Syn *name, Overloads *what)
{
    SourceLoc loc = syn_loc(sema, name);
    what->name = name->name.ident;
    what->is_qualified = name->name.qualifier != NULL;
    if (what->found && what->name == sema->ast->names.conversion) {
        Type *target = check_type(sema, name->name.type);
        if (type_is_error(target))
            return sema->error;
        what->found = conversions_to(sema, what->found, target, loc);
    }
    if (!what->found && !what->uses_adl) {
        report_undeclared(sema, name, what->naming_class);
        return sema->error;
    }
    if ((name->flags & SYN_HAS_ARGS) &&
        !(what->template_args = check_template_arg_list(sema, name->name.args)))
        return sema->error;
    if (!what->found)
        return expr_of_overloads(sema, what, loc);
    warn_of_name(sema, name, what->found->decl);
    return build_found(sema, what, loc);
}

// [basic.lookup.argdep]: a member or a block-scope declaration turns it off.
static bool allows_adl(const Found *found)
{
    if (!found)
        return true;
    const Decl *decl = found->decl;
    return decl_is_function_like(decl) && !decl_is_member(decl) && !found->is_local;
}

Expr *meaning_expr(Sema *sema, Syn *name, const Meaning *meaning, bool is_callee)
{
    SourceLoc loc = syn_loc(sema, name);
    if (meaning->is_invalid)
        return sema->error;
    if (meaning->term)
        return term_to_expr(sema, meaning->term, loc);
    if (meaning->dependent || (meaning->found && meaning->found->decl->is_pattern))
        return error_expr(sema, loc, "'%s' cannot be used before its template is instantiated",
                          name->name.ident->text);
    Overloads what = {.found = meaning->found, .naming_class = meaning->naming_class};
    Type *self = sema->context.scope->this_type;
    if (name->name.ident == sema->ast->names.conversion && !name->name.qualifier && self)
        what.found = lookup_conversions(sema, self->decl);
    what.uses_adl = is_callee && sema->lang->cxx && !name->name.qualifier && allows_adl(what.found);

    Decl *decl = what.found ? what.found->decl : NULL;
    if (!is_callee && decl && decl->kind == DECL_FUNCTION && !what.found->next &&
        !decl->fn.is_method && !decl->fn.has_explicit_object && !(name->flags & SYN_HAS_ARGS) &&
        !trailing_constraint(decl->syntax)) {
        bool ok = found_is_accessible(sema, what.naming_class, what.found, NULL, loc);
        return ok ? expr_of_function(sema, decl, loc) : sema->error;
    }
    return build_named(sema, name, &what);
}

Expr *check_member_address(Sema *sema, Syn *syn)
{
    if (syn->kind != SYN_NAME || !syn->name.qualifier || syn->name.found)
        return NULL;
    Meaning meaning = name_meaning(sema, syn);
    if (meaning.is_invalid)
        return sema->error;
    if (!meaning.found || meaning.found->decl->kind != DECL_FIELD)
        return NULL;
    Decl *field = meaning.found->decl;
    SourceLoc loc = syn_loc(sema, syn);
    if (!access_check(sema, meaning.naming_class, meaning.found, meaning.naming_class, loc))
        return sema->error;
    if (field->field.is_bit_field || type_is_reference(field->type))
        return error_expr(sema, loc,
                          "cannot form a pointer to the bit-field or reference member '%s'",
                          field->name->text);
    Type *type = type_member_pointer(sema->ast, field->type, named_owner(field)->type);
    Expr *expr = expr_new(sema->ast, EXPR_MEMBER_ADDRESS, type, loc);
    expr->decl = field;
    return expr;
}
