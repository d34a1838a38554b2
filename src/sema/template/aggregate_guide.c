// The aggregate deduction candidate: a constructor with one parameter for each initialiser, whose
// type is that of the element which the initialiser would go to.
#include "sema/class/class.h"
#include "sema/overload/conversion.h"
#include "sema/template/guide.h"

typedef struct {
    Sema *sema;
    ExprVec items;
    uint32_t next; // the first item with no parameter yet
    bool is_braced;
    VEC(Syn *) params;
} Matcher;

static Syn *wrap_type(Sema *sema, SynKind kind, TypeKind op, Syn *inner)
{
    Syn *type = syn_new(sema->arena, kind, inner->at);
    type->op = op;
    type->type.inner = inner;
    return type;
}

static Syn *syntax_of_type(Sema *sema, Type *type, TokenIndex at)
{
    Decl *alias = decl_new(sema->ast, DECL_TYPEDEF, sema->invalid->name, sema->ast->global, 0);
    alias->type = type;
    Syn *name = syn_new(sema->arena, SYN_NAME, at);
    name->name.ident = alias->name;
    name->name.found = found_new(sema, alias, NULL);
    return name;
}

static Syn *add_parameter(Matcher *m, Syn *type)
{
    Syn *param = syn_new(m->sema->arena, SYN_DECLARATOR, type->at);
    param->declarator.type = type;
    vec_push(m->sema->arena, &m->params, param);
    return param;
}

// An array that takes a braced list or a string is passed by reference, so that it keeps its bound.
static Syn *parameter_type(Sema *sema, Syn *syn, const Type *type, const Expr *item)
{
    if (type->kind == TYPE_ARRAY && item->kind == EXPR_BRACED)
        return wrap_type(sema, SYN_REFERENCE_TYPE, TYPE_RVALUE_REF, syn);
    if (type->kind != TYPE_ARRAY || item->kind != EXPR_STRING)
        return syn;
    Syn *constant = wrap_type(sema, SYN_QUALIFIED_TYPE, 0, syn);
    constant->type.quals = QUAL_CONST;
    return wrap_type(sema, SYN_REFERENCE_TYPE, TYPE_LVALUE_REF, constant);
}

// Braces are never taken as elided for a dependent class, or an array with a dependent bound.
static bool elides_braces(const Matcher *m, Type *type, Expr *item)
{
    if (!m->is_braced || item->kind == EXPR_BRACED || item->kind == EXPR_DESIGNATED)
        return false;
    if (type->kind == TYPE_ARRAY)
        return type->bound == BOUND_CONSTANT &&
               (item->kind != EXPR_STRING || type_is_pointer(type->base) ||
                type->base->kind == TYPE_ARRAY);
    return type_is_class(type) && !type->dependent && type_is_complete(m->sema, type, item->loc) &&
           class_is_aggregate(m->sema, type->decl) && !can_convert(m->sema, item, type);
}

// Adds parameters for as many items as an element of this type takes.
static void match_element(Matcher *m, Syn *syn, Type *type)
{
    if (m->next == m->items.count)
        return;
    Sema *sema = m->sema;
    Expr *item = m->items.items[m->next];
    bool has_element_syntax = !type->dependent || syn->kind == SYN_ARRAY_TYPE;
    if (!has_element_syntax || !elides_braces(m, type, item)) {
        Expr *value = item->kind == EXPR_DESIGNATED ? item->designated.value : item;
        add_parameter(m, parameter_type(sema, syn, type, value));
        m->next++;
    } else if (type->kind == TYPE_ARRAY) {
        Syn *element =
            type->dependent ? syn->type.inner : syntax_of_type(sema, type->base, syn->at);
        for (uint64_t i = 0; i < type->count && m->next < m->items.count; i++)
            match_element(m, element, type->base);
    } else {
        vec_each (base, type->decl->cls.bases)
            match_element(m, syntax_of_type(sema, base->cls->type, syn->at), base->cls->type);
        vec_each (field, type->decl->cls.fields) {
            if (!(*field)->name && (*field)->field.is_bit_field)
                continue;
            match_element(m, syntax_of_type(sema, (*field)->type, syn->at), (*field)->type);
            if (decl_is_union(type->decl))
                break;
        }
    }
}

static bool is_element(const Decl *member)
{
    return member->kind == DECL_FIELD && member->name;
}

// A pack of bases takes all the items that are left if it is the last element, and else none.
static void match_bases(Matcher *m, const ClassPattern *source, bool has_fields)
{
    for (uint32_t i = 0; i < source->bases.count; i++) {
        Syn *base = source->bases.items[i];
        if (base->kind != SYN_EXPANSION) {
            match_element(m, base->type.inner, check_type(m->sema, base->type.inner));
        } else if (!has_fields && i + 1 == source->bases.count) {
            Syn *param = add_parameter(m, base->expansion.pattern->type.inner);
            param->flags = SYN_IS_PACK;
            param->declarator.packs = base->expansion.packs;
            m->next = m->items.count;
        }
    }
}

// False if the class is no aggregate, or some item has no element.
static bool match_class(Matcher *m, const ClassPattern *source)
{
    bool has_fields = false;
    vec_each (member, source->members) {
        if (is_element(*member) && (*member)->access != ACCESS_PUBLIC)
            return false;
        has_fields |= is_element(*member);
    }
    if (m->items.items[0]->kind != EXPR_DESIGNATED)
        match_bases(m, source, has_fields);
    vec_each (member, source->members) {
        const Expr *item = m->next < m->items.count ? m->items.items[m->next] : NULL;
        if (!item || !is_element(*member) ||
            (item->kind == EXPR_DESIGNATED && item->designated.name != (*member)->name))
            continue;
        Syn *type = (*member)->syntax->declarator.type;
        match_element(m, type, check_type(m->sema, type));
    }
    return m->next == m->items.count;
}

Decl *aggregate_guide(Sema *sema, Decl *template, ExprVec items, bool is_braced)
{
    const ClassPattern *source = template->tmpl.facts->body->cls.source;
    if (!items.count || !source->tag)
        return NULL;
    Matcher m = {.sema = sema, .items = items, .is_braced = is_braced};
    Context saved = sema_begin_trap(sema);
    sema->context.scope = template_generic(sema, implicit_guide(sema, template, NULL, 0))->scope;
    sema->context.skips_access = true;
    bool matches = match_class(&m, source);
    if (!sema_end_trap(sema, saved) || !matches)
        return NULL;
    Syn *function = syn_new(sema->arena, SYN_FUNCTION_TYPE, source->tag->at);
    function->function.params = (SynList){m.params.items, m.params.count};
    function->function.result = syn_new(sema->arena, SYN_BASIC_TYPE, function->at);
    function->function.result->op = TYPE_VOID;
    Syn *constructor = syn_new(sema->arena, SYN_DECLARATOR, function->at);
    constructor->declarator.type = function;
    return implicit_guide(sema, template, constructor, 0);
}
