// Names as expressions, and member access.
#include "sema/expr/name.h"

#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/expr/operators.h"
#include "sema/message/suggest.h"
#include "sema/template/constraint.h"
#include "sema/warn/warn.h"

Expr *expr_of_overloads(Sema *sema, const Overloads *what, SourceLoc loc)
{
    Expr *expr = expr_new(sema->ast, EXPR_OVERLOADS, basic_type(sema, TYPE_UNRESOLVED), loc);
    expr->category = what->is_address ? PRVALUE : LVALUE;
    expr->overloads = arena_copy(sema->arena, what, sizeof *what);
    return expr;
}

Type *function_value_type(Sema *sema, Decl *function)
{
    Signature signature = function->type->signature;
    signature.is_noexcept &= sema->lang->year >= 2017;
    return type_with_signature(sema->ast, function->type, signature);
}

Expr *expr_of_function(Sema *sema, Decl *function, SourceLoc loc)
{
    Ast *ast = sema->ast;
    if (!decl_use(sema, function, loc))
        return sema->error;
    function_resolve_noexcept(sema, function, loc);
    Expr *expr = expr_of_decl(ast, function, loc);
    expr->type = expr->declared = function_value_type(sema, function);
    if (function->fn.is_method) {
        expr->kind = EXPR_MEMBER_ADDRESS;
        expr->category = PRVALUE;
        expr->type = type_member_pointer(ast, expr->type, function->parent->type);
        expr->declared = NULL;
    }
    if (function->fn.is_consteval)
        eval_note_immediate_address(sema, expr);
    return expr;
}

Decl *overloads_single(Sema *sema, const Overloads *set, SourceLoc loc)
{
    Decl *single = NULL;
    for (Found *found = set->found; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind == DECL_TEMPLATE) {
            if (!set->template_args && set->found->next)
                return NULL;
            function = deduce_signature(sema, function, set->template_args, NULL, loc);
        } else if (set->template_args || !function_is_eligible(sema, function, loc)) {
            continue;
        }
        if (function && single && function != single)
            return NULL;
        single = function ? function : single;
    }
    return single;
}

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

// Adds what the name's syntax says to `what`, whose `found` is set.
static Expr *build_named(Sema *sema, Syn *name, Overloads *what)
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

Expr *member_object(Sema *sema, Syn *object, Operator op, TokenIndex at)
{
    Expr *value = check_value(sema, object);
    if (op != OP_ARROW || expr_is_error(value))
        return value;
    if (type_is_class(value->type) && sema->lang->cxx)
        value = build_arrow(sema, value, at);
    value = convert_to_prvalue(sema, value);
    if (type_is_pointer(value->type))
        return expr_deref(sema->ast, value);
    if (expr_is_error(value))
        return value;
    return error_expr(sema, sema->stream->tokens[at].loc,
                      "member reference type '%s' is not a pointer%s",
                      print_type(sema->ast, value->type),
                      type_is_class(value->type) ? "; did you mean '.'?" : "");
}

// The class of an object whose member is named; null after an error.
static Decl *object_class(Sema *sema, Expr *object, SourceLoc loc)
{
    Type *type = object->type;
    if (type_is_class(type))
        return type->decl->cls.inner || require_complete(sema, type, loc) ? type->decl : NULL;
    if (type_is_pointer(type) && type_is_class(type->base))
        sema_error(sema, loc, "member reference type '%s' is a pointer; did you mean '->'?",
                   print_type(sema->ast, type));
    else if (!expr_is_error(object))
        sema_error(sema, loc, "member reference base type '%s' is not a structure or union%s",
                   print_type(sema->ast, type),
                   type->kind == TYPE_FUNCTION
                       ? "; a declaration that ends in '()' declares a function"
                       : "");
    return NULL;
}

Expr *build_member(Sema *sema, Expr *object, Ident *name, SourceLoc loc)
{
    Decl *cls = object_class(sema, object, loc);
    if (!cls)
        return sema->error;
    Overloads what = {
        .name = name, .object = convert_materialize(sema, object), .naming_class = cls};
    what.found = lookup_member(sema, cls, name, LOOKUP_ORDINARY, loc);
    if (!what.found) {
        report_missing_member(sema, cls, name, loc);
        return sema->error;
    }
    return expr_is_error(what.object) ? sema->error : build_found(sema, &what, loc);
}

// [basic.lookup.classref]: a type named after `.` is sought in the object's class too.
static Type *type_after_dot(Sema *sema, Type *object, Syn *syn)
{
    bool is_simple = syn->kind == SYN_NAME && !syn->name.qualifier;
    if (is_simple && type_is_class(object) &&
        !(syn->name.found && syn->name.found->decl->kind == DECL_TEMPLATE_PARAM)) {
        Meaning inside = {.found = lookup_member(sema, object->decl, syn->name.ident, LOOKUP_TYPE,
                                                 syn_loc(sema, syn))};
        Type *type = meaning_type(sema, syn, &inside, true);
        if (type)
            return type;
    }
    return check_type(sema, syn);
}

// After `~`, it is enough that either lookup gives the type of the object.
static Type *destructed_type(Sema *sema, Type *object, Syn *syn)
{
    if (syn->kind == SYN_NAME && syn->name.found) {
        Context saved = sema_begin_trap(sema);
        Type *type = check_type(sema, syn);
        if (sema_end_trap(sema, saved) && type->unqualified == object->unqualified)
            return type;
    }
    return type_after_dot(sema, object, syn);
}

// The result waits for its `()`; for a scalar it is an EXPR_BOUND_METHOD with no method.
static Expr *check_destructor_name(Sema *sema, Expr *object, Syn *name)
{
    SourceLoc loc = syn_loc(sema, name);
    if (type_is_class(object->type) && !require_complete(sema, object->type, loc))
        return sema->error;
    Syn *qualifier = name->name.qualifier, *named = name->name.type;
    bool repeats = qualifier && qualifier->kind == SYN_NAME && named->kind == SYN_NAME &&
                   named->name.ident == qualifier->name.ident;
    Type *type = destructed_type(sema, object->type, repeats ? qualifier : named);
    if (type_is_error(type))
        return sema->error;
    if (type_is_scalar(type) && type->unqualified == object->type->unqualified) {
        Expr *pseudo =
            expr_new(sema->ast, EXPR_BOUND_METHOD, basic_type(sema, TYPE_UNRESOLVED), loc);
        pseudo->left = object;
        return pseudo;
    }
    if (!type_is_same_or_derived(sema, object->type, type))
        return error_expr(sema, loc, "destructor type '%s' does not match the object type '%s'",
                          print_type(sema->ast, type), print_type(sema->ast, object->type));
    Overloads what = {.name = name->name.ident,
                      .object = object,
                      .naming_class = type->decl,
                      .is_qualified = qualifier != NULL};
    what.found = lookup_own_member(sema, type->decl, what.name);
    return expr_of_overloads(sema, &what, loc);
}

Expr *check_member(Sema *sema, Syn *syn)
{
    Syn *name = syn->operands.items[1];
    Expr *object =
        convert_materialize(sema, member_object(sema, syn->operands.items[0], syn->op, syn->at));
    if (expr_is_error(object) || name->kind != SYN_NAME)
        return sema->error;
    if (name->name.ident == sema->ast->names.destructor)
        return check_destructor_name(sema, object, name);
    SourceLoc loc = syn_loc(sema, name);
    Decl *cls = object_class(sema, object, loc);
    if (cls && name->name.qualifier) {
        Type *base = type_after_dot(sema, object->type, name->name.qualifier);
        if (type_is_error(base))
            return sema->error;
        if (!type_is_same_or_derived(sema, object->type, base))
            return error_expr(sema, loc, "'%s' is not a base of '%s'", print_type(sema->ast, base),
                              print_type(sema->ast, object->type));
        cls = base->decl;
    }
    if (!cls)
        return sema->error;
    Overloads what = {.object = object, .naming_class = cls};
    what.found = lookup_qualified(sema, cls, name->name.ident, LOOKUP_ORDINARY, name->at);
    return build_named(sema, name, &what);
}
