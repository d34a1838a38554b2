#include "sema/template/stand_in.h"

#include "sema/convert.h"
#include "sema/expr/name.h"

static bool is_independent(Sema *sema, const Syn *syn);

static bool are_independent(Sema *sema, SynList list)
{
    vec_each (item, list) {
        if (!is_independent(sema, *item))
            return false;
    }
    return true;
}

// Whether it names no template parameter, and no pattern without a stand-in.
static bool is_independent(Sema *sema, const Syn *syn)
{
    if (!syn || syn->kind == SYN_GLOBAL || syn->kind == SYN_LITERAL || syn->kind == SYN_STRING)
        return true;
    if (syn->kind == SYN_NAME) {
        Decl *decl = syn->name.found ? syn->name.found->decl : NULL;
        if (decl &&
            (decl->kind == DECL_TEMPLATE_PARAM || (decl->is_pattern && !stand_in_of(sema, decl))))
            return false;
        return !syn->name.type && are_independent(sema, syn->name.args) &&
               is_independent(sema, syn->name.qualifier);
    }
    if (syn->kind >= SYN_BASIC_TYPE && syn->kind <= SYN_TYPEOF)
        return !syn->type.attributes.count && is_independent(sema, syn->type.inner) &&
               is_independent(sema, syn->type.operand);
    const bool has_operands = (syn->kind >= SYN_PAREN && syn->kind <= SYN_QUERY) ||
                              syn->kind == SYN_ARGUMENTS || syn->kind == SYN_BRACED;
    return has_operands && are_independent(sema, syn->operands);
}

// Outside the template, where nothing is dependent, and with no trace of what goes wrong.
static Context begin_with_stand_ins(Sema *sema)
{
    Context saved = sema_begin_trap(sema);
    sema->context.scope = scope_namespace(sema->context.scope)->space.inner;
    sema->context.uses_stand_ins = sema->context.is_unevaluated = sema->context.skips_access = true;
    return saved;
}

// It stays without a value if its initialiser is dependent.
static void initialize_stand_in(Sema *sema, Decl *variable, const SynDeclarator *declarator)
{
    const bool is_constant = variable->is_constexpr || (variable->type->quals & QUAL_CONST);
    const bool is_copy = declarator->specifiers & SPEC_COPY_INIT;
    ExprVec args = {0};
    if (!declarator->init || !(is_constant || variable->type->has_placeholder) ||
        !is_independent(sema, declarator->init) ||
        !check_initializer(sema, declarator->init, &args))
        return;
    if (variable->type->has_placeholder)
        variable->type = deduce_placeholder(sema, variable->type, args.items, args.count, is_copy,
                                            variable->loc);
    if (variable->is_constexpr)
        variable->type = type_qualified(sema->ast, variable->type, QUAL_CONST);
    if (is_constant)
        variable->var.init =
            is_copy ? init_copy(sema, variable->type, args.items[0])
                    : init_direct(sema, variable->type, args.items, args.count, variable->loc);
}

static Decl *make_stand_in(Sema *sema, const Decl *pattern)
{
    const SynDeclarator *declarator = &pattern->syntax->declarator;
    if (pattern->is_pack || !declarator->name || !declarator->type ||
        !is_independent(sema, declarator->type))
        return NULL;
    const DeclKind kind = pattern->kind == DECL_TYPEDEF ? DECL_TYPEDEF : DECL_VARIABLE;
    Decl *decl = decl_new(sema->ast, kind, pattern->name, sema->ast->global, pattern->loc);
    decl->is_implicit = decl->is_static = true;
    Context saved = begin_with_stand_ins(sema);
    decl->type = check_type(sema, declarator->type);
    if (decl->kind == DECL_VARIABLE) {
        decl->var.storage = STORAGE_STATIC;
        decl->is_constexpr = declarator->specifiers & SPEC_CONSTEXPR;
        initialize_stand_in(sema, decl, declarator);
    }
    const bool is_known = !decl->type->has_placeholder && !type_is_error(decl->type);
    return sema_end_trap(sema, saved) && is_known ? decl : NULL;
}

Found *stand_in_of(Sema *sema, Decl *pattern)
{
    if (pattern->kind != DECL_VARIABLE && pattern->kind != DECL_FIELD &&
        pattern->kind != DECL_TYPEDEF)
        return NULL;
    Found *found = map_get(&sema->stand_ins, pattern);
    if (!found) {
        found = *map_slot(sema->arena, &sema->stand_ins, pattern) =
            found_new(sema, sema->invalid, NULL);
        Decl *decl = make_stand_in(sema, pattern);
        found->decl = decl ? decl : sema->invalid;
    }
    return found->decl == sema->invalid ? NULL : found;
}

Decl *qualifier_with_stand_ins(Sema *sema, Syn *qualifier)
{
    if (!is_independent(sema, qualifier))
        return NULL;
    Context saved = begin_with_stand_ins(sema);
    Type *dependent = NULL;
    Decl *target = check_qualifier(sema, qualifier, &dependent);
    return sema_end_trap(sema, saved) ? target : NULL;
}
