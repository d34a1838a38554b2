#include "sema/message/pretty_function.h"

#include "sema/body/function.h"
#include "sema/decl/declare.h"
#include "sema/message/written.h"

// ---- Default template arguments are not shown, even if they were written.

static void find_defaults_in_term(Sema *sema, Map *seen, Term *term);

static bool is_default_argument(Sema *sema, Decl *cls, uint32_t index)
{
    Context saved = sema_begin_trap(sema);
    Term *term = template_default_arg(sema, cls->template, cls->args->items, index, cls->loc);
    return sema_end_trap(sema, saved) && term == cls->args->items[index];
}

static void find_defaults(Sema *sema, Map *seen, Decl *decl)
{
    for (; decl && !map_get(seen, decl); decl = decl->parent) {
        *map_slot(sema->arena, seen, decl) = decl;
        if (!decl->args)
            continue;
        find_defaults_in_term(sema, seen, decl->args);
        while (decl->kind == DECL_CLASS && decl->cls.defaulted_count < decl->args->count &&
               decl->cls.defaulted_count < UINT8_MAX &&
               is_default_argument(sema, decl, decl->args->count - decl->cls.defaulted_count - 1))
            decl->cls.defaulted_count++;
    }
}

static void find_defaults_in_type(Sema *sema, Map *seen, Type *type)
{
    for (; type->kind >= TYPE_POINTER && type->kind <= TYPE_FUNCTION; type = type->base) {
        if (map_get(seen, type))
            return;
        *map_slot(sema->arena, seen, type) = type;
        for (uint64_t i = 0; type->kind == TYPE_FUNCTION && i < type->count; i++)
            find_defaults_in_type(sema, seen, type->params[i]);
    }
    if (type_is_class_or_enum(type))
        find_defaults(sema, seen, type->decl);
}

static void find_defaults_in_term(Sema *sema, Map *seen, Term *term)
{
    if (term->type)
        find_defaults_in_type(sema, seen, term->type);
    for (uint32_t i = 0; i < term->count; i++)
        find_defaults_in_term(sema, seen, term->items[i]);
}

// ---- The text

// The unnamed template parameter that a parameter's type ends in; or null.
static const Decl *invented_by(const Syn *type)
{
    while (type->kind >= SYN_QUALIFIED_TYPE && type->kind <= SYN_ARRAY_TYPE)
        type = type->type.inner;
    const Found *found = type->kind == SYN_NAME ? type->name.found : NULL;
    return found && found->decl->kind == DECL_TEMPLATE_PARAM && !found->decl->name ? found->decl
                                                                                   : NULL;
}

// The template parameter that stands for the `auto` of a function parameter is named after that
// parameter. Null if `param` is no such one.
static const char *invented_name(Sema *sema, const Decl *function, const Decl *param)
{
    const Syn *syn =
        function->template->syntax ? declarator_function(function->template->syntax) : NULL;
    for (uint32_t i = 0; syn && i < syn->function.params.count; i++) {
        const SynDeclarator *declarator = &syn->function.params.items[i]->declarator;
        if (invented_by(declarator->type) != param)
            continue;
        return declarator->name
                   ? arena_format(sema->arena, "%s:auto", declarator->name->name.ident->text)
                   : arena_format(sema->arena, "auto:%u", param->param.index + 1);
    }
    return NULL;
}

// `T = int` for each template argument of `decl`.
static void add_bindings(Sema *sema, Printer *p, const Decl *decl, bool *is_first)
{
    const TemplateHead *head = decl->template ? decl->template->tmpl.head : NULL;
    if (!head || decl->origin == ORIGIN_SPECIALIZED)
        return;
    for (uint32_t i = 0; i < head->count && i < decl->args->count; i++) {
        const Decl *param = head->params[i];
        const char *name = param->name                   ? param->name->text
                           : decl->kind == DECL_FUNCTION ? invented_name(sema, decl, param)
                                                         : NULL;
        if (!name)
            continue;
        text_format(&p->text, "%s%s = ", *is_first ? " [" : ", ", name);
        *is_first = false;
        p->shows_value_types = true;
        add_term(p, decl->args->items[i]);
    }
}

static void add_class_bindings(Sema *sema, Printer *p, const Decl *scope, bool *is_first)
{
    if (!scope)
        return;
    add_class_bindings(sema, p, scope->parent, is_first);
    if (scope->kind == DECL_CLASS)
        add_bindings(sema, p, scope, is_first);
}

static void add_signature(Sema *sema, Printer *p, const Decl *function, const Syn *written)
{
    add_scope(p, function->parent, true);
    add_bare_name(p, function);
    if (written)
        add_written_parameters(sema, p, written);
    else
        add_parameters(p, function->type);
    add_method_qualifiers(p, function->type->signature);
    bool is_first = true;
    add_class_bindings(sema, p, function->parent, &is_first);
    add_bindings(sema, p, function, &is_first);
    add(p, is_first ? "" : "]");
}

const char *pretty_function(Sema *sema)
{
    const FunctionContext *context = current_function(sema);
    Decl *function = context->function;
    const Syn *written = context->declarator ? declarator_function(context->declarator) : NULL;
    if (written && written->function.is_old_style)
        written = NULL;
    find_defaults(sema, &(Map){0}, function);

    Printer p = {.ast = sema->ast, .text = {.arena = sema->arena}, .is_exact = true};
    if (function->fn.is_virtual)
        add(&p, "virtual ");
    else if (decl_is_member(function) && !function->fn.is_method &&
             !function->fn.has_explicit_object)
        add(&p, "static ");
    const Syn *result = written ? written->function.result : NULL;
    if (context->lambda || function->fn.kind == FUNCTION_CONSTRUCTOR ||
        function->fn.kind == FUNCTION_DESTRUCTOR) {
        add(&p, context->lambda ? "auto " : "");
        add_signature(sema, &p, function, written);
    } else if (!result || (result->kind == SYN_DECLTYPE && !(result->flags & SYN_IS_DEPENDENT))) {
        add_type_start(&p, function->type->base);
        separate(&p);
        add_signature(sema, &p, function, written);
        add_type_end(&p, function->type->base);
    } else {
        add_written_start(sema, &p, result);
        separate(&p);
        add_signature(sema, &p, function, written);
        add_written_end(sema, &p, result);
    }
    return text_string(&p.text);
}
