// Unused bodies that still matter.
//
// Naming a static member of a class template instantiates it, and its initialiser runs even if the
// function that names it is never called; libraries use this to register types. So a body that was
// left unparsed is checked after all if it spells the name of such a member, or of a function
// template that leads to one. A class template can also name one in a type or a `static_assert`.
#include "sema/decl/declare.h"

// Whether it is `&name`, or names a template's static member that may be initialised at run time.
static bool refers_to_object(const Syn *syn)
{
    if (syn->kind == SYN_UNARY && syn->op == OP_ADDRESS)
        return syn->operands.items[0]->kind == SYN_NAME;
    const Decl *decl = syn->kind == SYN_NAME && syn->name.found ? syn->name.found->decl : NULL;
    if (!decl || decl->kind != DECL_VARIABLE || !decl->is_pattern || !decl_is_member(decl))
        return false;
    uint32_t specifiers = decl->syntax->declarator.specifiers;
    return !(specifiers & SPEC_CONSTEXPR) &&
           ((specifiers & SPEC_INLINE) || !(specifiers & SPEC_HAS_INIT));
}

bool takes_member_address(const Syn *type)
{
    if (type->kind == SYN_QUALIFIED_TYPE)
        type = type->type.inner;
    for (uint32_t i = 0; type->kind == SYN_NAME && i < type->name.args.count; i++) {
        const Syn *arg = type->name.args.items[i];
        if (refers_to_object(arg) || (arg->kind == SYN_NAME && arg->name.found &&
                                      arg->name.found->decl->kind == DECL_FUNCTION))
            return true;
    }
    return false;
}

void use_asserted_members(Sema *sema, Syn *condition)
{
    if (refers_to_object(condition)) {
        check_expr(sema, condition);
    } else if (condition->kind == SYN_PAREN || condition->kind == SYN_UNARY ||
               condition->kind == SYN_BINARY || condition->kind == SYN_CAST) {
        vec_each (operand, condition->operands)
            use_asserted_members(sema, *operand);
    }
}

void note_unparsed_body(Sema *sema, Decl *decl, Syn *body)
{
    // An intrinsic may need builtins that this processor lacks, and registers nothing.
    if (!decl->attributes || !decl->attributes->target)
        vec_push(sema->arena, &sema->unparsed, ((Unparsed){decl, body}));
}

// A static member, a function, or the class of a constructor.
typedef struct Mark {
    const Decl *decl;
    TokenIndex from; // earlier code reaches it only through arguments that later code spells
    const struct Mark *next; // of the same name
} Mark;

static void mark_name(Sema *sema, Decl *decl)
{
    const Decl *outermost = decl;
    while (decl_is_member(outermost))
        outermost = outermost->parent;
    void **marks = map_slot(sema->arena, &sema->registering_names, decl->name);
    for (const Mark *mark = *marks; mark; mark = mark->next) {
        if (mark->decl->kind == decl->kind && mark->decl->parent == decl->parent &&
            mark->from <= outermost->order)
            return;
    }
    *marks = arena_copy(sema->arena, &(Mark){decl, outermost->order, *marks}, sizeof(Mark));
}

static bool modifies(Operator op)
{
    return op == OP_ASSIGN || operator_of_compound(op) || op == OP_PRE_INCREMENT ||
           op == OP_POST_INCREMENT || op == OP_PRE_DECREMENT || op == OP_POST_DECREMENT;
}

static bool has_effect(const Syn *syn)
{
    if (!syn || syn->kind < SYN_PAREN || syn->kind == SYN_QUERY)
        return false;
    if ((syn->kind == SYN_UNARY || syn->kind == SYN_BINARY) && modifies(syn->op))
        return true;
    if (syn->kind == SYN_CALL || syn->kind == SYN_NEW || syn->kind == SYN_ARGUMENTS ||
        syn->kind >= SYN_LABEL_ADDRESS)
        return true;
    for (uint32_t i = 0; i < syn->operands.count; i++) {
        if (has_effect(syn->operands.items[i]))
            return true;
    }
    return false;
}

static bool has_idle_default_constructor(Sema *sema, Decl *cls)
{
    for (Found *found = lookup_own_member(sema, cls, sema->ast->names.constructor); found;
         found = found->next) {
        const Decl *constructor = found->decl;
        if (constructor->kind != DECL_FUNCTION ||
            constructor->fn.special != SPECIAL_DEFAULT_CONSTRUCTOR)
            continue;
        const Syn *body = constructor->syntax ? constructor->syntax->declarator.body : NULL;
        return constructor->fn.is_trivial || constructor->is_constexpr ||
               (body && body->deferred.end == body->at + 2 && !cls->cls.bases.count);
    }
    return false;
}

// Whether a constructor might act when the member is defined without any call being written.
static bool may_be_constructed(Sema *sema, const Decl *pattern)
{
    const Found *declared = lookup_declared_member(sema, pattern->parent, pattern->name);
    if (declared && declared->decl != pattern && declared->decl->kind == DECL_VARIABLE &&
        (declared->decl->syntax->declarator.specifiers & SPEC_HAS_INIT))
        return false;
    Context saved = sema_begin_trap(sema);
    sema->context.scope = pattern->scope;
    sema->context.skips_access = true;
    Type *type = type_element(check_type(sema, pattern->syntax->declarator.type));
    sema_end_trap(sema, saved);
    const Syn *init = pattern->syntax->declarator.init;
    // What a template parameter or a trait gives is usually a number when `=` initialises it.
    if (type->dependent && type->kind >= TYPE_CLASS)
        return type->kind == TYPE_SPECIALIZATION || type_is_class(type) || !init ||
               init->kind == SYN_BRACED;
    return type_is_class(type) && type_is_complete(sema, type, pattern->loc) &&
           (init || !has_idle_default_constructor(sema, type->decl));
}

void note_static_member(Sema *sema, Decl *pattern)
{
    SynDeclarator *declarator = &pattern->syntax->declarator;
    if (pattern->kind == DECL_FIELD && declarator->init && declarator->init->kind == SYN_DEFERRED)
        note_unparsed_body(sema, pattern, declarator->init);
    // In its class, only an inline member can be initialised at run time.
    bool is_definition = declarator->name->name.qualifier || (declarator->specifiers & SPEC_INLINE);
    if (is_definition && !(declarator->specifiers & SPEC_CONSTEXPR) &&
        (has_effect(declarator->init) ||
         (pattern->kind == DECL_VARIABLE && may_be_constructed(sema, pattern))))
        mark_name(sema, pattern);
}

// Whether `token`, in the body of `user`, stands where it could mean `marked`. Common words would
// otherwise spread through every header.
static bool may_mean(const Token *token, const Decl *marked, const Decl *user)
{
    if (token[-1].kind == TOKEN_SCOPE)
        return true;
    if (marked->kind == DECL_CLASS)
        return !decl_is_member(marked) || user->parent == marked->parent || user->parent == marked;
    if (marked->kind == DECL_FUNCTION || marked->kind == DECL_TEMPLATE)
        return token[1].kind == TOKEN_LPAREN || token[1].kind == TOKEN_LT ||
               token[-1].kind == TOKEN_AMP ||
               (decl_is_member(user) && user->parent == marked->parent);
    return decl_is_member(user) || user->is_pattern || token[-1].kind == TOKEN_DOT ||
           token[-1].kind == TOKEN_ARROW;
}

static bool spells_marked_name(Sema *sema, Unparsed entry)
{
    for (TokenIndex i = entry.body->at; i < entry.body->deferred.end; i++) {
        const Token *token = &sema->stream->tokens[i];
        const Mark *mark =
            token->kind == TOKEN_IDENT ? map_get(&sema->registering_names, token->ident) : NULL;
        for (; mark; mark = mark->next) {
            if (mark->from <= i && may_mean(token, mark->decl, entry.decl))
                return true;
        }
    }
    return false;
}

// Whether a base or a member, which a constructor need not name, is of a marked class.
static bool has_marked_part(Sema *sema, const Decl *cls, bool is_part)
{
    const Mark *mark = is_part && cls->name ? map_get(&sema->registering_names, cls->name) : NULL;
    for (; mark; mark = mark->next) {
        if (mark->decl == cls->pattern)
            return true;
    }
    vec_each (base, cls->cls.bases) {
        if (has_marked_part(sema, base->cls, true))
            return true;
    }
    vec_each (field, cls->cls.fields) {
        const Type *type = type_element((*field)->type);
        if (type_is_class(type) && has_marked_part(sema, type->decl, true))
            return true;
    }
    return false;
}

static bool may_register(Sema *sema, Unparsed entry)
{
    return spells_marked_name(sema, entry) ||
           (entry.decl->name == sema->ast->names.constructor && !entry.decl->is_pattern &&
            has_marked_part(sema, entry.decl->parent, false));
}

// Whether making an object of its class is enough to instantiate the function, or the field's
// initialiser.
static bool comes_with_object(Sema *sema, const Decl *function)
{
    const Names *names = &sema->ast->names;
    return !function->name || function->kind == DECL_FIELD ||
           function->name == names->constructor || function->name == names->destructor ||
           (function->syntax->declarator.specifiers & (SPEC_VIRTUAL | SPEC_OVERRIDE | SPEC_FINAL));
}

// Whether the tokens of a class body have `static inline T name =`, or `name {`, with no
// `constexpr`.
static bool has_inline_variable(Sema *sema, const Syn *body)
{
    const Token *tokens = sema->stream->tokens;
    for (TokenIndex i = body->at; i < body->deferred.end; i++) {
        if (tokens[i].kind != KEYWORD_INLINE ||
            (tokens[i - 1].kind != KEYWORD_STATIC && tokens[i + 1].kind != KEYWORD_STATIC))
            continue;
        const Token *next = &tokens[i - 2];
        while (next->kind != KEYWORD_CONSTEXPR && next < tokens + body->deferred.end &&
               (next <= tokens + i ||
                (next->kind != TOKEN_LPAREN && next->kind != KEYWORD_OPERATOR))) {
            if (next > tokens + i && (next->kind == TOKEN_ASSIGN || next->kind == TOKEN_LBRACE ||
                                      next->kind == TOKEN_SEMICOLON))
                return true;
            next++;
        }
    }
    return false;
}

void check_registering_bodies(Sema *sema)
{
    for (uint32_t i = 0; i < sema->unparsed.count; i++) {
        Unparsed entry = sema->unparsed.items[i];
        if (entry.decl->kind == DECL_CLASS && entry.decl->cls.source->deferred &&
            has_inline_variable(sema, entry.body))
            pattern_require_body(sema, entry.decl);
    }
    for (bool has_spread = sema->registering_names.count; has_spread;) {
        has_spread = false;
        for (uint32_t i = 0; i < sema->unparsed.count; i++) {
            Unparsed entry = sema->unparsed.items[i];
            if (!entry.body || !may_register(sema, entry))
                continue;
            sema->unparsed.items[i].body = NULL;
            has_spread = true;
            Decl *decl = entry.decl;
            if (decl->kind == DECL_CLASS)
                pattern_require_body(sema, decl);
            else if (decl->kind == DECL_FUNCTION && !decl->is_pattern)
                function_require_body(sema, decl, decl->loc);
            else if (!comes_with_object(sema, decl))
                mark_name(sema, decl);
            else if (decl->parent->name)
                mark_name(sema, decl->parent);
        }
    }
}
