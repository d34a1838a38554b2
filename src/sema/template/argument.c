// Template arguments: from syntax to terms, and from what is written to one for each parameter.
#include "ast/trait.h"
#include "ast/value.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/message/explain.h"
#include "sema/template/constraint.h"

static Term *type_argument(Sema *sema, Type *type)
{
    return type_is_error(type) ? NULL : term_of_type(sema->ast, type);
}

static Term *value_argument(Sema *sema, Syn *syn, const Meaning *meaning)
{
    Term *term = dependent_term(sema, syn);
    if (term)
        return term;
    // Only its value matters; evaluation marks whatever has its address taken.
    bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Expr *expr = meaning ? meaning_expr(sema, syn, meaning, false) : check_expr(sema, syn);
    sema->context.is_unevaluated = was_unevaluated;
    if (expr_is_error(expr))
        return NULL;
    if (expr->kind == EXPR_INTEGER)
        return term_integer(sema->ast, expr->type, expr->integer);
    term = arena_new(sema->arena, Term);
    term->kind = TERM_UNCONVERTED;
    term->expr = expr;
    return term;
}

static Term *check_argument(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_ARRAY_TYPE || syn->kind == SYN_TYPEOF) {
        Type *type = check_type(sema, syn);
        return type_argument(
            sema, type_is_variably_modified(type)
                      ? error_type(sema, syn_loc(sema, syn),
                                   "a variable length array cannot be a template argument")
                      : type);
    }
    if (syn_is_type(syn) || (syn->flags & SYN_HAS_TYPENAME && syn->kind == SYN_NAME) ||
        (syn->kind == SYN_TRAIT && trait_gives_type(syn->op)))
        return type_argument(sema, check_type(sema, syn));
    if (syn->kind != SYN_NAME)
        return value_argument(sema, syn, NULL);
    Meaning meaning = name_meaning(sema, syn);
    if (meaning.term && !(syn->flags & SYN_HAS_ARGS))
        return meaning.term;
    // An injected class name is a type until a parameter asks for a template.
    if (meaning.found && !meaning.is_invalid && meaning.found->decl->kind == DECL_TEMPLATE) {
        Term *template = meaning_template(sema, syn, &meaning);
        if (template)
            return template;
    }
    Type *type = meaning_type(sema, syn, &meaning, false);
    if (!type)
        return value_argument(sema, syn, &meaning);
    Decl *decl = meaning.found ? meaning.found->decl : NULL;
    if (!decl || decl->kind != DECL_CLASS || !decl->template || (syn->flags & SYN_HAS_ARGS) ||
        type_is_error(type))
        return type_argument(sema, type);
    Term *injected = arena_new(sema->arena, Term);
    *injected = (Term){.kind = TERM_INJECTED, .type = type, .dependent = type->dependent};
    return injected;
}

bool check_template_args(Sema *sema, SynList list, TermVec *args)
{
    bool ok = true;
    for (uint32_t i = 0; i < list.count && ok; i++) {
        Syn *syn = list.items[i];
        if (syn->kind != SYN_EXPANSION) {
            vec_push(sema->arena, args, check_argument(sema, syn));
            ok = args->items[args->count - 1] != NULL;
            continue;
        }
        Expander e = expander_start(sema, syn->expansion.packs, syn_loc(sema, syn));
        while (expander_next(sema, &e)) {
            Term *arg = ok ? check_argument(sema, syn->expansion.pattern) : NULL;
            ok = arg != NULL;
            if (ok && e.element_is_expansion)
                arg = term_expansion(sema->ast, dependent_written_args(sema, &arg, 1)->items[0]);
            vec_push(sema->arena, args, arg);
        }
        ok &= !e.is_invalid;
    }
    return ok;
}

Term *check_template_arg_list(Sema *sema, SynList list)
{
    Term *room[8];
    TermVec args = VEC_IN(room);
    if (!check_template_args(sema, list, &args))
        return NULL;
    Term *written = arena_alloc(sema->arena, sizeof(Term) + args.count * sizeof(Term *));
    written->kind = TERM_LIST;
    written->count = args.count;
    for (uint32_t i = 0; i < args.count; i++) {
        written->items[i] = args.items[i];
        written->dependent |= args.items[i]->dependent;
    }
    return written;
}

// The lvalue that a TERM_ADDRESS of a variable or function designates.
static Expr *subobject_expr(Sema *sema, const Term *address, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Expr *object = expr_of_decl(ast, address->decl, loc);
    for (uint32_t i = 0; i < address->count; i++) {
        const Term *step = address->items[i];
        if (step->kind == TERM_DECL) {
            object = expr_of_field(ast, object, step->decl);
        } else if (step->kind == TERM_TYPE) {
            object = convert_to_base(sema, object, step->type->decl, false);
        } else {
            Expr *first = step->type == ast->size_type ? convert_to_prvalue(sema, object)
                                                       : expr_address(ast, object);
            Expr *index = expr_integer(ast, ast->ptrdiff_type, step->value, loc);
            object = expr_deref(ast, expr_binary(ast, OP_ADD, first, index, first->type, loc));
        }
    }
    return object;
}

Expr *term_to_expr(Sema *sema, Term *term, SourceLoc loc)
{
    Ast *ast = sema->ast;
    switch (term->kind) {
    case TERM_UNCONVERTED: return term->expr;
    case TERM_INTEGER: return expr_integer(ast, term->type, term->value, loc);
    case TERM_NULL: return expr_new(ast, EXPR_ZERO, term->type, loc);
    case TERM_SPELLING:
    case TERM_BRACED: {
        Expr *value = eval_argument_expr(sema, term, loc);
        value->declared = term->type;
        return value;
    }
    case TERM_ADDRESS: break;
    default: return error_expr(sema, loc, "'%s' does not refer to a value", print_term(ast, term));
    }
    if (term->decl->kind != DECL_FIELD && !decl_use(sema, term->decl, loc))
        return sema->error;
    if (term->type->kind == TYPE_MEMBER_POINTER && term->count) {
        Expr *converted = expr_new(ast, EXPR_CONSTANT, term->type, loc);
        converted->constant = arena_new(sema->arena, Value);
        *converted->constant =
            (Value){.kind = VALUE_MEMBER, .member = {term->decl, (int64_t)term->index}};
        return converted;
    }
    if (term->type->kind == TYPE_MEMBER_POINTER) {
        Expr *member = expr_new(ast, EXPR_MEMBER_ADDRESS, term->type, loc);
        member->decl = term->decl;
        return member;
    }
    Expr *entity = subobject_expr(sema, term, loc);
    if (type_is_reference(term->type)) {
        entity = expr_cast(ast, CAST_NO_OP, entity, term->type->base, LVALUE);
        entity->declared = term->type;
        return entity;
    }
    return expr_cast(ast, CAST_REINTERPRET, expr_address(ast, entity), term->type, PRVALUE);
}

Scope *template_scope(Sema *sema, Decl *template, Term **args)
{
    if (template->tmpl.facts->guided)
        return guide_scope(sema, template, args);
    return scope_bind(sema, template->scope, template->tmpl.head, args);
}

// `element` matters for a pack whose types are the expansion of another, as in `Ts... values`.
static Type *value_param_type(Sema *sema, Decl *template, Term **args, uint32_t index,
                              uint32_t element, SourceLoc loc)
{
    Syn *syn = template->tmpl.head->params[index]->syntax->declarator.type;
    if (syn->kind == SYN_BASIC_TYPE || (syn->kind == SYN_NAME && syn->name.found &&
                                        !(syn->flags & (SYN_IS_DEPENDENT | SYN_HAS_ARGS))))
        return check_type(sema, syn);
    Frame frame;
    sema_enter_substitution(sema, &frame, template_scope(sema, template, args), template, loc);
    sema->context.accessor = template;
    SynList packs = template->tmpl.head->params[index]->syntax->declarator.packs;
    Expander e = expander_start(sema, packs, loc);
    Type *type = sema->error->type;
    if (packs.count && !e.has_expansion && element >= e.count) {
        sema_error(sema, loc, "too many template arguments for '%s'", template->name->text);
    } else {
        if (packs.count)
            scope_push(sema, SCOPE_EXPANSION)->index = e.has_expansion ? UNEXPANDED : element;
        type = check_type(sema, syn);
    }
    sema_leave_substitution(sema, &frame);
    return type;
}

bool type_is_structural(Sema *sema, Type *type, SourceLoc loc)
{
    type = type_element(type);
    if (!type_is_class(type))
        return type_is_scalar(type) || type->kind == TYPE_LVALUE_REF;
    if (!type_is_complete(sema, type, loc))
        return false;
    vec_each (base, type->decl->cls.bases) {
        if (base->access != ACCESS_PUBLIC || !type_is_structural(sema, base->cls->type, loc))
            return false;
    }
    vec_each (field, type->decl->cls.fields) {
        if ((*field)->access != ACCESS_PUBLIC || (*field)->field.is_mutable ||
            !type_is_structural(sema, (*field)->type, loc))
            return false;
    }
    return true;
}

static Term *convert_value(Sema *sema, Type *type, Term *written, SourceLoc loc)
{
    if (type_is_error(type))
        return NULL;
    if (!type_is_reference(type))
        type = type_decayed(sema->ast, type);
    if (type->dependent)
        return dependent_written_args(sema, &written, 1)->items[0];
    if (written->kind != TERM_UNCONVERTED && written->type == type)
        return written;
    Expr *expr = term_to_expr(sema, written, loc);
    if (type->has_placeholder)
        type = deduce_placeholder(sema, type, &expr, 1, true, loc);
    if (expr_is_error(expr) || type_is_error(type))
        return NULL;
    if (type_is_integer_or_enum(type)) {
        Integer value;
        return convert_to_constant(sema, expr, type->unqualified, &value)
                   ? term_integer(sema->ast, type, value)
                   : NULL;
    }
    if (type_is_integer(expr->type) &&
        (type_is_real(type) || type_is_pointer(type) || type->kind == TYPE_MEMBER_POINTER) &&
        sema->lang->year >= 2011 && !sema->lang->microsoft) {
        sema_error(sema, loc, "a template argument of type '%s' cannot be converted to '%s'",
                   print_type(sema->ast, expr->type), print_type(sema->ast, type));
        return NULL;
    }
    bool needs_cxx20 = type_is_class(type) || type_is_arithmetic(type);
    if ((needs_cxx20 && sema->lang->year < 2020) || !type_is_structural(sema, type, loc)) {
        sema_error(sema, loc, "a non-type template parameter cannot have type '%s'",
                   print_type(sema->ast, type));
        return NULL;
    }
    const Expr *unconverted = expr;
    expr = init_copy(sema, type, expr);
    // [expr.const]: a converted constant expression does not move between base and derived.
    if (expr != unconverted && expr->kind == EXPR_CAST && !type_is_reference(type) &&
        (expr->op == CAST_MEMBER_TO_DERIVED || expr->op == CAST_TO_BASE))
        expr = error_expr(sema, loc, "a template argument of type '%s' cannot be converted to '%s'",
                          print_type(sema->ast, expr->operand->type), print_type(sema->ast, type));
    return expr_is_error(expr) ? NULL : eval_template_argument(sema, expr, type->unqualified);
}

// [temp.arg.template]: whether the template can be given the arguments that `wanted` describes.
static bool template_fits(const Decl *template, const TemplateHead *wanted)
{
    if (template->tmpl.kind == TEMPLATE_BUILTIN || !template->tmpl.facts)
        return true;
    const TemplateHead *head = template->tmpl.head;
    uint32_t given = 0;
    for (uint32_t i = 0; i < wanted->count; i++) {
        if (given == head->count)
            return wanted->params[i]->is_pack;
        if (head->params[given]->param.kind != wanted->params[i]->param.kind)
            return false;
        if (wanted->params[i]->is_pack) {
            while (given < head->count &&
                   head->params[given]->param.kind == wanted->params[i]->param.kind)
                given++;
            return given == head->count;
        }
        given += !head->params[given]->is_pack;
    }
    const Source *defaults = template->tmpl.facts->defaults;
    return given == head->count || head->params[given]->is_pack ||
           (defaults && defaults[given].syntax);
}

static Term *convert_template(Sema *sema, const Decl *param, Term *written)
{
    Type *type = written->kind == TERM_INJECTED ? written->type : NULL;
    if (type && type->kind == TYPE_SPECIALIZATION)
        written = type->head;
    else if (type && type_is_class(type) && type->decl->template)
        written = term_of_decl(sema->ast, TERM_TEMPLATE, NULL, type->decl->template);
    if (written->kind != TERM_TEMPLATE)
        return written->dependent && written->kind != TERM_TYPE ? written : NULL;
    TemplateHead *wanted = param->param.head;
    bool fits = !wanted || (template_fits(written->decl, wanted) &&
                            (!wanted->constraint || !written->decl->tmpl.head->constraint ||
                             template_is_as_constrained(sema, wanted, written->decl)));
    return fits ? written : NULL;
}

static Term *convert_element(Sema *sema, Decl *template, Term **args, uint32_t index,
                             uint32_t element, Term *written, SourceLoc loc)
{
    static const char *const kinds[] = {"a type", "an expression",
                                        "a matching class or alias template"};
    Decl *param = template->tmpl.head->params[index];
    Term *arg = NULL;
    if (written->kind == TERM_INJECTED && param->param.kind != PARAM_TEMPLATE)
        written = term_of_type(sema->ast, written->type);
    if (param->param.kind == PARAM_TYPE) {
        arg = written->kind == TERM_TYPE && !written->type->has_placeholder ? written : NULL;
    } else if (param->param.kind == PARAM_TEMPLATE) {
        arg = convert_template(sema, param, written);
    } else if (written->kind != TERM_TYPE && written->kind != TERM_TEMPLATE) {
        if (written->dependent)
            return written;
        bool was_unevaluated = sema->context.is_unevaluated;
        sema->context.is_unevaluated = true;
        arg = convert_value(sema, value_param_type(sema, template, args, index, element, loc),
                            written, loc);
        sema->context.is_unevaluated = was_unevaluated;
        return arg;
    }
    if (!arg)
        sema_error(sema, loc, "template argument %u of '%s' must be %s", index + 1,
                   template->name->text, kinds[param->param.kind]);
    return arg;
}

Term *template_convert_arg(Sema *sema, Decl *template, Term **args, uint32_t index, Term *written,
                           SourceLoc loc)
{
    return convert_element(sema, template, args, index, 0, written, loc);
}

Term *template_default_arg(Sema *sema, Decl *template, Term **args, uint32_t index, SourceLoc loc)
{
    Source *source = template->tmpl.facts->defaults ? &template->tmpl.facts->defaults[index] : NULL;
    if (!source || !source->syntax) {
        sema_error(sema, loc, "too few template arguments for '%s'", template->name->text);
        note_declaration(sema, template);
        return NULL;
    }
    // A lambda in the default keeps its scope.
    if (sema->lang->year >= 2020)
        args = arena_copy(sema->arena, args, template->tmpl.head->count * sizeof(Term *));
    Frame frame;
    Scope *scope = source->outer ? scope_bind(sema, source->outer, source->head, args)
                                 : template_scope(sema, template, args);
    sema_enter_substitution(sema, &frame, scope, template, loc);
    sema->context.accessor = template;
    sema->context.keeps_spelling = frame.saved.keeps_spelling;
    bool is_type = template->tmpl.head->params[index]->param.kind == PARAM_TYPE;
    Term *written = is_type ? type_argument(sema, check_type(sema, source->syntax))
                            : check_argument(sema, source->syntax);
    sema_leave_substitution(sema, &frame);
    return written ? template_convert_arg(sema, template, args, index, written, loc) : NULL;
}

bool add_parameter_defaults(Sema *sema, const Decl *param, TermVec *args)
{
    TemplateHead *head = param->param.head;
    if (!head || args->count >= head->count || !head->params[args->count]->syntax->declarator.init)
        return true;
    Term **bound = arena_array(sema->arena, Term *, head->count);
    for (uint32_t i = 0; i < args->count; i++) {
        if (term_expansion_pattern(sema->ast, args->items[i]))
            return true;
        bound[i] = dependent_written_args(sema, &args->items[i], 1)->items[0];
    }
    Scope *outer = sema->context.scope;
    for (uint32_t i = args->count; i < head->count && head->params[i]->syntax->declarator.init;
         i++) {
        sema->context.scope = scope_bind(sema, outer, head, bound);
        bound[i] = check_argument(sema, head->params[i]->syntax->declarator.init);
        sema->context.scope = outer;
        if (!bound[i])
            return false;
        vec_push(sema->arena, args, bound[i]);
        bound[i] = dependent_written_args(sema, &bound[i], 1)->items[0];
    }
    return true;
}

uint32_t template_pack_share(Sema *sema, Decl *template, Term **args, uint32_t index, uint32_t left)
{
    const TemplateHead *head = template->tmpl.head;
    const Decl *param = head->params[index];
    if (index + 1 == head->count || !param->syntax->declarator.packs.count)
        return left;
    Context saved = sema_begin_trap(sema);
    sema->context.scope = template_scope(sema, template, args);
    const Expander e = expander_start(sema, param->syntax->declarator.packs, param->loc);
    return sema_end_trap(sema, saved) && !e.has_expansion && e.count < left ? e.count : left;
}

Term *template_convert_pack(Sema *sema, Decl *template, Term **args, uint32_t index, Term **written,
                            uint32_t count, SourceLoc loc)
{
    Term *room[16];
    TermVec elements = VEC_IN(room);
    // The type of an empty pack is substituted all the same.
    Decl *param = template->tmpl.head->params[index];
    if (!count && param->param.kind == PARAM_VALUE && !param->syntax->declarator.packs.count &&
        type_is_error(value_param_type(sema, template, args, index, 0, loc)))
        return NULL;
    for (uint32_t i = 0; i < count; i++) {
        Term *element = convert_element(sema, template, args, index, i, written[i], loc);
        if (!element)
            return NULL;
        vec_push(sema->arena, &elements, element);
    }
    return term_list(sema->ast, TERM_PACK, elements.items, elements.count);
}

Term *template_match_args(Sema *sema, Decl *template, Term **written, uint32_t count, SourceLoc loc)
{
    TemplateHead *head = template->tmpl.head;
    Term *room[INLINE_ARGUMENTS] = {0};
    Term **args =
        head->count <= INLINE_ARGUMENTS ? room : arena_array(sema->arena, Term *, head->count);
    uint32_t next = 0;
    for (uint32_t i = 0; i < head->count; i++) {
        if (head->params[i]->is_pack) {
            const uint32_t share = template_pack_share(sema, template, args, i, count - next);
            args[i] = template_convert_pack(sema, template, args, i, written + next, share, loc);
            next += share;
        } else if (next == count) {
            args[i] = template_default_arg(sema, template, args, i, loc);
        } else if (written[next]->dependent && term_expansion_pattern(sema->ast, written[next])) {
            return dependent_written_args(sema, written, count);
        } else {
            args[i] = template_convert_arg(sema, template, args, i, written[next++], loc);
        }
        if (!args[i])
            return NULL;
    }
    if (next == count) {
        Term *list = term_list(sema->ast, TERM_LIST, args, head->count);
        bool is_settled = !head->constraint || list->dependent || template->is_pattern ||
                          map_get(&template->tmpl.instances, list);
        return is_settled || template_check_constraints(sema, template, list->items, loc) ? list
                                                                                          : NULL;
    }
    if (term_expansion_pattern(sema->ast, written[next]))
        return dependent_written_args(sema, written, count);
    sema_error(sema, loc, "too many template arguments for '%s'", template->name->text);
    return NULL;
}
