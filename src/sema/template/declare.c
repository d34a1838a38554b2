// Template parameter lists, and the templates that they introduce.
#include "sema/template/constraint.h"

TemplateHead *sema_open_template(Sema *sema)
{
    Scope *scope = scope_push(sema, SCOPE_TEMPLATE);
    scope->depth = scope->levels;
    return scope->head = arena_new(sema->arena, TemplateHead);
}

TemplateHead *sema_open_abbreviated_template(Sema *sema)
{
    Scope *scope = sema->context.scope;
    if (scope->kind == SCOPE_TEMPLATE && scope->head->count)
        return scope->head;
    TemplateHead *head = sema_open_template(sema);
    scope = sema->context.scope;
    scope->is_pattern = scope->is_dependent = true;
    scope->levels++;
    return head;
}

Decl *sema_declare_template_param(Sema *sema, TemplateHead *head, Syn *syn)
{
    Scope *scope = sema->context.scope;
    if (!head->count && scope->kind == SCOPE_TEMPLATE && scope->head == head) {
        scope->is_pattern = scope->is_dependent = true;
        scope->levels++;
    }
    Syn *name = syn->declarator.name;
    Decl *param = decl_new(sema->ast, DECL_TEMPLATE_PARAM, name ? name->name.ident : NULL,
                           sema->pattern_function, syn_loc(sema, name ? name : syn));
    param->order = syn->at;
    param->syntax = syn;
    param->is_pack = param->param.is_pack = syn->flags & SYN_IS_PACK;
    param->param.kind = syn->op;
    param->param.is_deduced = syn->op == PARAM_VALUE &&
                              syn->declarator.type->kind == SYN_BASIC_TYPE &&
                              syn->declarator.type->op >= TYPE_AUTO;
    param->param.index = head->count;
    param->param.owner = head;
    param->param.found = found_new(sema, param, NULL);
    if (syn->op == PARAM_TEMPLATE && syn->declarator.heads.count)
        param->param.head = syn->declarator.heads.items[0];
    if (param->name)
        param->name->uses |= USE_TEMPLATE_PARAM;

    // The array doubles whenever its count reaches a power of two.
    if (!(head->count & (head->count - 1))) {
        Decl **params = arena_array(sema->arena, Decl *, head->count ? 2 * (size_t)head->count : 1);
        for (uint32_t i = 0; i < head->count; i++)
            params[i] = head->params[i];
        head->params = params;
    }
    return head->params[head->count++] = param;
}

void template_merge_defaults(Sema *sema, Decl *template, Source source)
{
    TemplateFacts *facts = template->tmpl.facts;
    for (uint32_t i = 0; i < source.head->count && i < template->tmpl.head->count; i++) {
        Syn *init = source.head->params[i]->syntax->declarator.init;
        if (!init)
            continue;
        if (!facts->defaults)
            facts->defaults = arena_array(sema->arena, Source, template->tmpl.head->count);
        if (!facts->defaults[i].syntax)
            facts->defaults[i] = (Source){init, source.head, source.outer};
    }
}

Decl *template_new(Sema *sema, TemplateKind kind, Ident *name, Source source)
{
    Syn *syn = source.syntax;
    Decl *template = decl_new(sema->ast, DECL_TEMPLATE, name, scope_entity(source.outer), 0);
    template->syntax = syn;
    template->scope = source.outer;
    template->tmpl.kind = kind;
    template->tmpl.tag = syn && syn->kind == SYN_TAG ? syn->op : TAG_STRUCT;
    template->tmpl.head = source.head;
    template->tmpl.facts = arena_new(sema->arena, TemplateFacts);
    if (syn) {
        Syn *own = syn->kind == SYN_TAG ? syn->tag.name : syn->declarator.name;
        template->order = own ? own->at : syn->at;
        template->loc = sema->stream->tokens[template->order].loc;
        if (decl_is_member(template))
            template->access = syn->kind == SYN_TAG ? syn->tag.access : syn->declarator.access;
    }
    template_merge_defaults(sema, template, source);
    return template;
}

void template_add_partial(Sema *sema, Decl *template, Source source, Decl *body)
{
    Partial *partial = arena_new(sema->arena, Partial);
    *partial = (Partial){.source = source, .body = body};
    if (body && !body->cls.source->partial)
        body->cls.source->partial = partial;
    vec_push(sema->arena, &template->tmpl.facts->partials, partial);
}

Term *head_param_types(Sema *sema, Source source)
{
    Term *room[8];
    TermVec types = VEC_IN(room);
    Scope *saved = sema->context.scope;
    sema->context.scope = scope_bind(sema, source.outer, source.head, NULL);
    for (uint32_t i = 0; i < source.head->count; i++) {
        Decl *param = source.head->params[i];
        Type *type = param->param.kind == PARAM_VALUE
                         ? check_type(sema, param->syntax->declarator.type)
                         : basic_type(sema, TYPE_VOID);
        vec_push(sema->arena, &types, term_of_type(sema->ast, type_decayed(sema->ast, type)));
    }
    sema->context.scope = saved;
    return term_list(sema->ast, TERM_LIST, types.items, types.count);
}

bool heads_have_same_kinds(const TemplateHead *a, const TemplateHead *b)
{
    if (a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const TemplateParamDecl *x = &a->params[i]->param, *y = &b->params[i]->param;
        if (x->kind != y->kind || x->is_pack != y->is_pack ||
            (x->head && y->head && !heads_have_same_kinds(x->head, y->head)))
            return false;
    }
    return true;
}

bool heads_match(Sema *sema, Source a, Source b)
{
    if (!heads_have_same_kinds(a.head, b.head))
        return false;
    bool has_values = false;
    for (uint32_t i = 0; i < a.head->count; i++) {
        const Decl *x = a.head->params[i], *y = b.head->params[i];
        if (x->param.head && y->param.head &&
            !heads_match(sema,
                         (Source){NULL, x->param.head, scope_bind(sema, a.outer, a.head, NULL)},
                         (Source){NULL, y->param.head, scope_bind(sema, b.outer, b.head, NULL)}))
            return false;
        has_values |= x->param.kind == PARAM_VALUE;
    }
    return (!has_values || head_param_types(sema, a) == head_param_types(sema, b)) &&
           constraints_match(sema, a, b);
}

void declare_builtin_templates(Sema *sema)
{
    static const char *const names[] = {"__make_integer_seq", "__type_pack_element"};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        Source source = {NULL, arena_new(sema->arena, TemplateHead), sema->context.scope};
        Decl *template =
            template_new(sema, TEMPLATE_BUILTIN, ident_of(sema->ast->idents, names[i]), source);
        template->number = i;
        scope_add(sema, sema->context.scope, template);
    }
}

Scope *definition_scope(Sema *sema, Decl *cls, HeadList heads, uint32_t *used)
{
    if (cls->kind == DECL_NAMESPACE)
        return cls->space.inner;
    if (!cls->cls.inner)
        return NULL;
    if (cls->parent->kind == DECL_FUNCTION)
        return cls->cls.inner;
    Scope *outer = definition_scope(sema, cls->parent, heads, used);
    if (!outer)
        return NULL;
    bool takes_head = cls->template && cls->origin != ORIGIN_SPECIALIZED &&
                      (!cls->is_pattern || cls->cls.source->head->count);
    TemplateHead *head = takes_head && *used < heads.count ? heads.items[(*used)++] : NULL;
    if (head && head->count) {
        Scope *binding = cls->cls.inner->parent;
        if (binding->kind != SCOPE_TEMPLATE || binding->head->count != head->count)
            return NULL;
        outer = scope_bind(sema, outer, head, cls->is_pattern ? NULL : binding->args);
        outer->is_pattern |= cls->is_pattern;
    } else if (!*used || !heads.items[*used - 1]->count) {
        return cls->cls.inner;
    }
    Scope *view = scope_new(sema, SCOPE_CLASS, outer);
    view->entity = cls;
    return view;
}
