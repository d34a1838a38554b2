// The name that a declarator declares.
#include "parse/declarator.h"

#include "parse/name.h"

static bool may_name_class(Parser *p, Syn *qualifier, const Syn *type)
{
    return type->kind == SYN_NAME && ((type->flags & SYN_HAS_ARGS) ||
                                      sema_is_class_name(p->sema, qualifier, type->name.ident));
}

static void check_destructor_name(Parser *p, const Syn *name)
{
    const Syn *type = name->name.type;
    if (type != name->name.qualifier && !may_name_class(p, name->name.qualifier, type))
        parser_fail(p, type->at, "expected the name of the class after '~'");
}

// Binding happened only if the specifiers had to look at the name.
static void unbind_declared_name(Parser *p, const Specifiers *specifiers, Syn *name)
{
    if (specifiers->flags & SPEC_GUIDE)
        return;
    if (p->cxx && !specifiers->type && names_constructor(p, name)) {
        if ((name->flags & SYN_HAS_ARGS) && name->name.qualifier && !p->microsoft &&
            !(specifiers->flags & SPEC_FRIEND))
            parser_error(p, name->at,
                         "a constructor outside its class cannot have template arguments");
        name->name.ident = p->ast->names.constructor;
        name->name.args = (SynList){0};
        name->flags &= ~SYN_HAS_ARGS;
    }
    if (!(name->flags & SYN_HAS_ARGS))
        name->name.found = NULL;
}

// `void S::f();` inside `S`.
static bool is_extra_qualifier(Parser *p, const Specifiers *specifiers, const Syn *qualifier)
{
    return specifiers->place == IN_CLASS && !(specifiers->flags & SPEC_FRIEND) &&
           qualifier->kind == SYN_NAME && sema_is_class_name(p->sema, NULL, qualifier->name.ident);
}

void parse_declarator_id(Parser *p, const Specifiers *specifiers, Syn *declarator,
                         bool is_parameter)
{
    ParsedName parsed = {.is_prefix = true};
    if (starts_name(p))
        parsed = parse_name(p, AS_DECLARATOR);
    if (p->failed)
        return;
    if (!parsed.is_prefix && parsed.syn->kind != SYN_NAME) {
        parser_fail(p, parsed.start, "expected unqualified-id");
        return;
    }
    Syn *name = parsed.syn;
    Syn *qualifier = parsed.is_prefix ? name : name->name.qualifier;
    if (is_parameter && (qualifier || (name->flags & SYN_HAS_ARGS))) {
        parser_fail(p, parsed.start, "the name of a parameter must be a plain identifier");
        return;
    }
    if (qualifier && p->microsoft && is_extra_qualifier(p, specifiers, qualifier)) {
        parser_warning(p, parsed.start, "microsoft-extra-qualification",
                       "extra qualification on a member is a Microsoft extension");
        qualifier = NULL;
        if (!parsed.is_prefix)
            name->name.qualifier = NULL;
    }
    if (!parsed.is_prefix)
        unbind_declared_name(p, specifiers, name);
    if (qualifier && !(specifiers->flags & SPEC_FRIEND))
        sema_enter_declarator(p->sema, qualifier, specifiers->heads);
    if (parsed.is_prefix)
        name = parse_special_name(p, qualifier, AS_DECLARATOR);
    if (!p->failed && name->name.ident == p->ast->names.destructor)
        check_destructor_name(p, name);
    declarator->declarator.name = name;
    declarator->at = name->at;
}
