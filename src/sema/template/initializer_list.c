// `std::initializer_list`, which the language itself names ([dcl.init.list]).
#include "sema/template/template.h"

static bool is_initializer_list(Sema *sema, Decl *template)
{
    if (!sema->initializer_list && template && decl_is_in_std(template, "initializer_list"))
        sema->initializer_list = template;
    return template && template == sema->initializer_list;
}

Type *initializer_list_element(Sema *sema, Type *type)
{
    Term *args = NULL;
    if (type_is_class(type) && is_initializer_list(sema, type->decl->template))
        args = type->decl->args;
    else if (type->kind == TYPE_SPECIALIZATION && type->head->kind == TERM_TEMPLATE &&
             is_initializer_list(sema, type->head->decl))
        args = type->term;
    return args && args->count == 1 ? args->items[0]->type : NULL;
}

Type *initializer_list_of(Sema *sema, Type *element, SourceLoc loc)
{
    Decl *template = sema_find_std(sema, "initializer_list");
    if (!template || template->kind != DECL_TEMPLATE)
        return error_type(sema, loc,
                          "'std::initializer_list' is not declared; include <initializer_list>");
    Term *arg = term_of_type(sema->ast, element);
    return template_apply_type(sema, template, term_list(sema->ast, TERM_LIST, &arg, 1), loc);
}
