// `__declspec(property)`: a member that is read and written by calling functions.
#include "sema/attribute.h"
#include "sema/body/body.h"
#include "sema/convert.h"
#include "sema/expr/operators.h"
#include "sema/microsoft/microsoft.h"

// `object.property[indices]...`
typedef struct {
    Decl *property;
    Expr *object;
    ExprVec indices;
    SourceLoc loc;
    DeclVec variables; // hidden ones, that hold the operands which are used twice
} Use;

Decl *property_declare(Sema *sema, const Site *site, Syn *syn)
{
    vec_each (attribute, syn->declarator.attributes) {
        if ((*attribute)->op != ATTRIBUTE_PROPERTY || !site->name)
            continue;
        Found *previous = site_previous(sema, site);
        if (previous)
            return report_conflict(sema, site, previous->decl);
        Syn **accessors = (*attribute)->attribute.args.items;
        Decl *property = site_new_decl(sema, site, DECL_PROPERTY, syn);
        property->type = basic_type(sema, TYPE_VOID); // only its functions' types count
        property->property.getter = accessors[0] ? accessors[0]->name.ident : NULL;
        property->property.setter = accessors[1] ? accessors[1]->name.ident : NULL;
        scope_add(sema, site->scope, property);
        *map_slot(sema->arena, &sema->property_names, site->name) = property;
        return property;
    }
    return NULL;
}

// One pair of empty brackets in the declaration stands for any number of indices.
static bool is_indexed(const Decl *property)
{
    const Syn *type = property->syntax->declarator.type;
    return type->kind == SYN_ARRAY_TYPE && !type->type.operand;
}

static Expr *object_of(Sema *sema, const Overloads *what, SourceLoc loc)
{
    Decl *property = what->found->decl;
    Expr *object = what->object;
    if (!object && !this_applies_to(sema, property->parent))
        return error_expr(sema, loc, "invalid use of the property '%s'", property->name->text);
    if (!object) {
        object = capture_this(sema, loc);
        if (expr_is_error(object))
            return object;
        object = expr_deref(sema->ast, object);
    }
    return found_is_accessible(sema, what->naming_class, what->found, object, loc) ? object
                                                                                   : sema->error;
}

// Calls the setter with `value`, or the getter if that is null.
static Expr *call_accessor(Sema *sema, const Use *use, Expr *value)
{
    Ident *name = value ? use->property->property.setter : use->property->property.getter;
    if (expr_is_error(use->object) || (value && expr_is_error(value)))
        return sema->error;
    if (!name)
        return error_expr(sema, use->loc, "the property '%s' has no %s", use->property->name->text,
                          value ? "setter" : "getter");
    Type *owner = use->object->type;
    const Found *accessor = type_is_class(owner)
                                ? lookup_member(sema, owner->decl, name, LOOKUP_ORDINARY, use->loc)
                                : NULL;
    if (accessor && accessor->decl->kind == DECL_PROPERTY)
        return error_expr(sema, use->loc, "the accessor '%s' is itself a property", name->text);
    ExprVec args = {0};
    vec_each (index, use->indices)
        vec_push(sema->arena, &args, *index);
    if (value)
        vec_push(sema->arena, &args, value);
    Expr *callee = build_member(sema, use->object, name, use->loc);
    return expr_is_error(callee) ? callee
                                 : build_call(sema, callee, args.items, args.count, use->loc);
}

Expr *property_read(Sema *sema, const Overloads *what, SourceLoc loc)
{
    Use use = {.property = what->found->decl, .object = object_of(sema, what, loc), .loc = loc};
    return call_accessor(sema, &use, NULL);
}

// What the name or member access finds, if that is a property. The object is left unchecked.
static Overloads find_property(Sema *sema, Syn *syn)
{
    Syn *name = syn->kind == SYN_MEMBER ? syn->operands.items[1] : syn;
    Overloads what = {0};
    if (name->kind != SYN_NAME || !map_get(&sema->property_names, name->name.ident))
        return what;
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    if (syn == name) {
        Meaning meaning = name_meaning(sema, name);
        what = (Overloads){.found = meaning.found, .naming_class = meaning.naming_class};
    } else {
        Type *type = member_object(sema, syn->operands.items[0], syn->op, syn->at)->type;
        if (type_is_class(type) && type_is_complete(sema, type, syn_loc(sema, name))) {
            what.naming_class = type->decl;
            what.found =
                lookup_qualified(sema, type->decl, name->name.ident, LOOKUP_ORDINARY, name->at);
        }
    }
    sema_end_trap(sema, saved);
    return what.found && what.found->decl->kind == DECL_PROPERTY ? what : (Overloads){0};
}

// False, with nothing checked, unless `syn` is a property, with its subscripts if it takes any.
static bool check_use(Sema *sema, Syn *syn, bool is_subscripted, Use *use)
{
    while (syn->kind == SYN_PAREN)
        syn = syn->operands.items[0];
    if (syn->kind == SYN_BINARY && syn->op == OP_SUBSCRIPT) {
        if (!check_use(sema, syn->operands.items[0], true, use))
            return false;
        vec_push(sema->arena, &use->indices, check_expr(sema, syn->operands.items[1]));
        return true;
    }
    Overloads what = find_property(sema, syn);
    if (!what.found || (is_subscripted && !is_indexed(what.found->decl)))
        return false;
    if (syn->kind == SYN_MEMBER)
        what.object = convert_materialize(
            sema, member_object(sema, syn->operands.items[0], syn->op, syn->at));
    use->property = what.found->decl;
    use->loc = syn_loc(sema, syn);
    use->object =
        what.object && expr_is_error(what.object) ? what.object : object_of(sema, &what, use->loc);
    return true;
}

// An lvalue that gives the value of `expr`, which is evaluated only once.
static Expr *hold(Sema *sema, Use *use, Expr *expr)
{
    expr = convert_materialize(sema, expr_resolved(sema, expr));
    if (expr_is_error(expr))
        return expr;
    Type *reference = type_reference(sema->ast, expr->type, TYPE_LVALUE_REF);
    Decl *variable = variable_hidden(sema, reference, use->loc);
    variable->var.init = expr;
    vec_push(sema->arena, &use->variables, variable);
    return expr_of_decl(sema->ast, variable, use->loc);
}

// `operand` is null in an increment or decrement.
static Expr *update(Sema *sema, Use *use, Syn *syn, Expr *operand)
{
    use->object = hold(sema, use, use->object);
    vec_each (index, use->indices)
        *index = hold(sema, use, convert_to_prvalue(sema, *index));
    const bool adds = syn->op == OP_PRE_INCREMENT || syn->op == OP_POST_INCREMENT;
    const bool gives_old = syn->op == OP_POST_INCREMENT || syn->op == OP_POST_DECREMENT;
    const Operator op = operand ? operator_of_compound(syn->op) : adds ? OP_ADD : OP_SUB;
    if (!operand)
        operand = expr_integer(sema->ast, basic_type(sema, TYPE_INT), 1, use->loc);
    Expr *old = call_accessor(sema, use, NULL);
    if (gives_old)
        old = hold(sema, use, convert_to_prvalue(sema, old));
    if (expr_is_error(old) || expr_is_error(operand))
        return sema->error;
    Expr *result = call_accessor(sema, use, build_binary(sema, op, old, operand, syn->at));
    if (gives_old && !expr_is_error(result))
        result = after_object(sema, convert_discard(sema, result), init_copy(sema, old->type, old));
    for (uint32_t i = use->variables.count; i-- && !expr_is_error(result);) {
        Expr *let = expr_new(sema->ast, EXPR_LET, result->type, use->loc);
        let->category = result->category;
        let->decl = use->variables.items[i];
        let->operand = result;
        result = let;
    }
    return result;
}

Expr *property_check_operator(Sema *sema, Syn *syn)
{
    Use use = {0};
    if (syn->op == OP_SUBSCRIPT)
        return check_use(sema, syn, false, &use) ? call_accessor(sema, &use, NULL) : NULL;
    const bool steps = syn->op == OP_PRE_INCREMENT || syn->op == OP_PRE_DECREMENT ||
                       syn->op == OP_POST_INCREMENT || syn->op == OP_POST_DECREMENT;
    if ((!steps && syn->op != OP_ASSIGN && !operator_of_compound(syn->op)) ||
        !check_use(sema, syn->operands.items[0], false, &use))
        return NULL;
    Expr *operand = steps ? NULL : check_expr(sema, syn->operands.items[1]);
    return syn->op == OP_ASSIGN ? call_accessor(sema, &use, operand)
                                : update(sema, &use, syn, operand);
}
