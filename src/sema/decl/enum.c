// Enumerations ([dcl.enum]).
#include "sema/attribute.h"
#include "sema/convert.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/validate/validate.h"

static Type *check_underlying_type(Sema *sema, Syn *tag)
{
    Syn *written = tag->tag.underlying;
    if (!written)
        return tag->tag.specifiers & SPEC_SCOPED ? basic_type(sema, TYPE_INT) : NULL;
    Type *type = check_type(sema, written)->unqualified;
    if (type_is_integer(type))
        return type;
    if (!type_is_error(type))
        sema_error(sema, syn_loc(sema, written),
                   "non-integral type '%s' is an invalid underlying type",
                   print_type(sema->ast, type));
    return basic_type(sema, TYPE_INT);
}

void enum_declare(Sema *sema, Decl *enumeration, Syn *tag)
{
    EnumDecl *facts = &enumeration->enumeration;
    uint32_t specifiers = tag->tag.specifiers;
    if (!tag->tag.underlying && !(specifiers & (SPEC_DEFINES | SPEC_SCOPED))) {
        if (sema->ast->target->is_microsoft && !facts->underlying)
            facts->underlying = facts->promoted = basic_type(sema, TYPE_INT);
        return;
    }
    bool is_scoped = specifiers & SPEC_SCOPED;
    Type *underlying = check_underlying_type(sema, tag);
    if (facts->underlying) {
        if (facts->is_scoped != is_scoped ||
            underlying != (facts->is_fixed ? facts->underlying : NULL))
            sema_error(sema, syn_loc(sema, tag), "'%s' was declared as another kind of enumeration",
                       print_name(sema->ast, enumeration));
        return;
    }
    facts->is_scoped = is_scoped;
    facts->is_fixed = underlying != NULL;
    facts->underlying = underlying;
    facts->promoted = underlying ? promoted_type(sema, underlying) : NULL;
}

// Enters the enumeration's scope. `scope` keeps the one to return to.
static void open_enumeration(Sema *sema, Decl *enumeration, const Syn *tag)
{
    Scope *around = enumeration->scope = sema->context.scope;
    Decl *parent = enumeration->parent;
    if (tag->tag.name && tag->tag.name->name.qualifier && !enumeration->is_pattern &&
        !enumeration->pattern && (parent->kind == DECL_CLASS || parent->kind == DECL_NAMESPACE))
        around = parent->kind == DECL_CLASS ? parent->cls.inner : parent->space.inner;
    sema->context.scope = scope_new(sema, SCOPE_ENUM, around);
    sema->context.scope->entity = enumeration;
    enumeration->enumeration.state = STATE_DEFINING;
}

// ---- Values

static bool type_holds(const Ast *ast, const Type *type, Integer value)
{
    return type_wrap(ast, type, value) == value && (value >= 0 || type_is_signed(ast, type));
}

// The first of the integer types from `kind` on that holds both values, with `kind`'s signedness.
static Type *first_holding(const Ast *ast, TypeKind kind, Integer low, Integer high)
{
    static const TypeKind pairs[][2] = {
        {TYPE_UCHAR, TYPE_SCHAR}, {TYPE_USHORT, TYPE_SHORT}, {TYPE_UINT, TYPE_INT},
        {TYPE_ULONG, TYPE_LONG},  {TYPE_ULLONG, TYPE_LLONG}, {TYPE_UINT128, TYPE_INT128},
    };
    bool is_signed = type_is_signed(ast, ast->basic[kind]);
    Type *type = NULL;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        type = ast->basic[pairs[i][is_signed]];
        if (type->kind >= kind && type_holds(ast, type, low) && type_holds(ast, type, high))
            break;
    }
    return type;
}

// Sets the value, and the type that the enumerator has until the closing brace.
static bool take_written_value(Sema *sema, Decl *enumerator, Syn *init)
{
    const EnumDecl *facts = &enumerator->parent->enumeration;
    Expr *expr = check_value(sema, init);
    Integer value = 0;
    if (facts->is_fixed && sema->lang->cxx) {
        if (!convert_to_constant(sema, expr, facts->underlying, &value))
            return false;
        enumerator->type = facts->underlying;
        enumerator->value = value;
        return true;
    }
    expr = convert_to_integer(sema, expr);
    if (expr_is_error(expr) || !eval_integer(sema, expr, true, &value))
        return false;
    Type *type = expr->type->unqualified;
    if (type->kind == TYPE_ENUM && type->decl->enumeration.is_scoped)
        return error_false(sema, expr->loc, "enumerator value has scoped enumeration type '%s'",
                           print_type(sema->ast, type));
    if (facts->is_fixed && !type_holds(sema->ast, facts->underlying, value))
        return error_false(sema, expr->loc, "enumerator value is not representable in '%s'",
                           print_type(sema->ast, facts->underlying));
    if (facts->is_fixed)
        type = facts->underlying;
    else if (!sema->lang->cxx && type_holds(sema->ast, basic_type(sema, TYPE_INT), value))
        type = basic_type(sema, TYPE_INT);
    enumerator->type = type;
    enumerator->value = value;
    return true;
}

static void take_next_value(Sema *sema, Decl *enumerator)
{
    Ast *ast = sema->ast;
    const EnumDecl *facts = &enumerator->parent->enumeration;
    if (!facts->enumerators.count) {
        enumerator->type = facts->is_fixed ? facts->underlying : ast->basic[TYPE_INT];
        return;
    }
    const Decl *previous = facts->enumerators.items[facts->enumerators.count - 1];
    Integer value = (Integer)((UInt128)previous->value + 1);
    Type *type = previous->type;
    if (type->kind == TYPE_ENUM)
        type = type->decl->enumeration.underlying;
    if (!type_holds(ast, type, value) && facts->is_fixed)
        sema_error(sema, enumerator->loc, "enumerator value is not representable in '%s'",
                   print_type(ast, type));
    else if (!type_holds(ast, type, value))
        type = first_holding(ast, type_is_signed(ast, type) ? TYPE_INT : TYPE_UINT, 0, value);
    enumerator->type = type;
    enumerator->value = type_wrap(ast, type, value);
}

// ---- Enumerators

// The scope around the current enumeration that its enumerators also belong to, or null.
static Scope *enclosing_scope(Sema *sema)
{
    Scope *scope = sema->context.scope;
    if (scope->entity->enumeration.is_scoped)
        return NULL;
    scope = scope_declaring(scope->parent);
    while (!sema->lang->cxx && scope->kind == SCOPE_CLASS)
        scope = scope->parent;
    return scope;
}

static Decl *previous_in(Sema *sema, Scope *scope, const Ident *name)
{
    Found *found = scope ? map_get(scope_names(sema, scope), name) : NULL;
    if (!found || found->decl->kind == DECL_CLASS || found->decl->kind == DECL_ENUM)
        return NULL;
    // A namespace's table also holds the members of its inline namespaces.
    bool is_own = scope->kind != SCOPE_NAMESPACE || found->by_using ||
                  decl_enclosing(found->decl, DECL_NAMESPACE) == scope->entity;
    return is_own ? found->decl : NULL;
}

static void add_enumerator(Sema *sema, Decl *enumerator)
{
    Scope *own = sema->context.scope;
    Scope *around = enclosing_scope(sema);
    Decl *previous = previous_in(sema, around ? around : own, enumerator->name);
    if (previous) {
        sema_error(sema, enumerator->loc, "redefinition of '%s'", enumerator->name->text);
        sema_note(sema, previous->loc, "previous definition is here");
        return;
    }
    if (enumerator->is_pattern)
        validate_enumerator(sema, enumerator);
    if (around && around->kind == SCOPE_CLASS && around->entity->name == enumerator->name)
        sema_error(sema, enumerator->loc, "a member cannot have the same name as its class");
    scope_add(sema, own, enumerator);
    if (around)
        scope_add(sema, around, enumerator);
}

static void declare_enumerator(Sema *sema, Syn *syn)
{
    Scope *scope = sema->context.scope;
    Decl *enumeration = scope->entity;
    const SynDeclarator *declarator = &syn->declarator;
    Ident *name = declarator->name->name.ident;
    Decl *enumerator;
    if (enumeration->is_pattern) {
        enumerator = pattern_new(sema, DECL_ENUMERATOR, name, syn, scope);
        enumerator->parent = enumeration;
    } else {
        enumerator = decl_new(sema->ast, DECL_ENUMERATOR, name, enumeration, syn_loc(sema, syn));
        if (!declarator->init || !take_written_value(sema, enumerator, declarator->init))
            take_next_value(sema, enumerator);
        attributes_apply(sema, enumerator, declarator->attributes);
        vec_push(sema->arena, &enumeration->enumeration.enumerators, enumerator);
    }
    enumerator->order = syn->at;
    enumerator->access = enumeration->access;
    add_enumerator(sema, enumerator);
}

// ---- Completion

static void choose_underlying_type(Sema *sema, Decl *enumeration)
{
    Ast *ast = sema->ast;
    EnumDecl *facts = &enumeration->enumeration;
    Integer low = 0;
    Integer high = 0;
    vec_each (enumerator, facts->enumerators) {
        low = (*enumerator)->value < low ? (*enumerator)->value : low;
        high = (*enumerator)->value > high ? (*enumerator)->value : high;
    }
    TypeKind narrowest = low < 0 ? TYPE_INT : TYPE_UINT;
    if (decl_has_attribute(enumeration, ATTR_PACKED) || ast->target->has_short_enums)
        narrowest = low < 0 ? TYPE_SCHAR : TYPE_UCHAR;
    if (ast->target->is_microsoft) {
        // Microsoft's compiler always takes `int`, and cuts the values down to it.
        facts->underlying = facts->promoted = ast->basic[TYPE_INT];
        vec_each (enumerator, facts->enumerators)
            (*enumerator)->value = type_wrap(ast, facts->underlying, (*enumerator)->value);
        return;
    }
    facts->underlying = first_holding(ast, narrowest, low, high);
    facts->promoted = promoted_type(sema, facts->underlying);

    // [conv.prom]: C++ goes by the values, and so prefers the signed type of that width.
    Type *signed_type = first_holding(ast, TYPE_INT, low, high);
    if (sema->lang->cxx && type_width(ast, signed_type) <= type_width(ast, facts->promoted))
        facts->promoted = signed_type;
}

static void apply_machine_mode(Sema *sema, EnumDecl *facts, SynList attributes)
{
    Type *type = attributes_apply_to_type(sema, facts->underlying, attributes);
    if (type == facts->underlying || !type_is_integer(type))
        return;
    facts->underlying = type;
    facts->promoted = promoted_type(sema, type);
}

static void close_enumeration(Sema *sema, Decl *enumeration, const Syn *tag)
{
    EnumDecl *facts = &enumeration->enumeration;
    sema->context.scope = enumeration->scope;
    facts->state = STATE_COMPLETE;
    if (enumeration->is_pattern)
        return;
    decl_apply_attributes(sema, enumeration, tag->tag.attributes, tag->at);
    if (!facts->is_fixed) {
        choose_underlying_type(sema, enumeration);
        apply_machine_mode(sema, facts, tag->tag.attributes);
    }
    Type *int_type = basic_type(sema, TYPE_INT);
    vec_each (item, facts->enumerators) {
        Decl *enumerator = *item;
        if (sema->lang->cxx || facts->is_fixed)
            enumerator->type = enumeration->type;
        else
            enumerator->type =
                type_holds(sema->ast, int_type, enumerator->value) ? int_type : facts->underlying;
    }
}

void sema_open_enum(Sema *sema, Syn *tag)
{
    open_enumeration(sema, tag->tag.decl, tag);
}

void sema_declare_enumerator(Sema *sema, Syn *tag, Syn *enumerator)
{
    (void)tag;
    declare_enumerator(sema, enumerator);
}

void sema_close_enum(Sema *sema, Syn *tag)
{
    close_enumeration(sema, tag->tag.decl, tag);
}

void instantiate_enum(Sema *sema, Decl *enumeration, Syn *tag)
{
    if (!(tag->tag.specifiers & SPEC_DEFINES))
        return;
    open_enumeration(sema, enumeration, tag);
    vec_each (enumerator, tag->tag.enumerators)
        declare_enumerator(sema, *enumerator);
    close_enumeration(sema, enumeration, tag);
}
