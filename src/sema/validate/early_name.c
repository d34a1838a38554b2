// What the dependent names of a template show without being looked up.
#include "sema/validate/early.h"

static Decl *bound_decl(const Syn *syn)
{
    return syn->kind == SYN_NAME && syn->name.found ? syn->name.found->decl : NULL;
}

// Null unless the name is that of a class template in a namespace.
static Decl *class_template_of(const Syn *name)
{
    Decl *decl = bound_decl(name);
    return decl && decl->kind == DECL_TEMPLATE && decl->tmpl.kind == TEMPLATE_CLASS &&
                   decl->parent->kind == DECL_NAMESPACE
               ? decl
               : NULL;
}

static const Syn *innermost_type(const Syn *type)
{
    while (type->kind == SYN_QUALIFIED_TYPE || type->kind == SYN_POINTER_TYPE ||
           type->kind == SYN_REFERENCE_TYPE)
        type = type->type.inner;
    return type;
}

// Whether it surely names a type that only an instantiation can look into.
static bool is_unknown_specialization(const Early *early, const Syn *syn)
{
    if (syn->kind != SYN_NAME)
        return false;
    const Decl *decl = bound_decl(syn);
    if (decl && decl->kind == DECL_TEMPLATE_PARAM)
        return true;
    if (!decl)
        return syn->name.qualifier && is_unknown_specialization(early, syn->name.qualifier);
    if (!class_template_of(syn) || scope_is_in_template(early->lexical, decl))
        return false;
    vec_each (arg, syn->name.args) {
        const Syn *pattern = (*arg)->kind == SYN_EXPANSION ? (*arg)->expansion.pattern : *arg;
        if (is_unknown_specialization(early, innermost_type(pattern)))
            return true;
    }
    return false;
}

static void report_missing_template(Sema *sema, const Syn *name)
{
    sema_error(sema, syn_loc(sema, name),
               "missing 'template' keyword before dependent template name '%s'",
               name->name.ident->text);
}

static void require_typename(Early *early, const Syn *type)
{
    Sema *sema = early->sema;
    if (type->kind == SYN_NAME && !(type->flags & SYN_HAS_TYPENAME) && type->name.qualifier &&
        is_unknown_specialization(early, type->name.qualifier))
        sema_error(sema, syn_loc(sema, type), "missing 'typename' before dependent type name '%s'",
                   type->name.ident->text);
}

void early_check_parameters(Early *early, const Syn *function, SynList params)
{
    Sema *sema = early->sema;
    const Operator op = function->declarator.name->name.ident->op;
    bool may_have_class = !op || op == OP_LITERAL || operator_is_allocation(op);
    vec_each (param, params) {
        if ((*param)->kind != SYN_DECLARATOR)
            return;
        const Syn *type = innermost_type((*param)->declarator.type);
        may_have_class |= type->kind != SYN_BASIC_TYPE;
        if (!op && !(function->declarator.specifiers & SPEC_GUIDE))
            require_typename(early, type);
    }
    if (!may_have_class)
        sema_error(sema, syn_loc(sema, function),
                   "an overloaded operator must have a parameter of class or enumeration type");
}

static bool surely_is_of_other_kind(const Syn *arg, TemplateParamKind wanted)
{
    const Decl *decl = bound_decl(arg);
    if (decl && decl->kind == DECL_TEMPLATE_PARAM && !(arg->flags & SYN_HAS_ARGS))
        return decl->param.kind != wanted;
    if (arg->kind == SYN_LITERAL)
        return wanted != PARAM_VALUE;
    return syn_is_type(arg) && arg->kind != SYN_FUNCTION_TYPE && wanted != PARAM_TYPE;
}

static void check_expansion(Sema *sema, const Syn *arg, const Decl *template, const Decl *param)
{
    if (template->kind == DECL_TEMPLATE && template->tmpl.kind == TEMPLATE_ALIAS && !param->is_pack)
        sema_error(sema, syn_loc(sema, arg),
                   "a pack cannot be expanded into a single parameter of the alias template '%s'",
                   template->name->text);
    else if (param->is_pack && surely_is_of_other_kind(arg->expansion.pattern, param->param.kind))
        sema_error(sema, syn_loc(sema, arg),
                   "this pack is of another kind than the parameter pack of '%s'",
                   template->name->text);
}

// `template` is a template or a template template parameter.
static void check_arguments(Early *early, const Syn *name, const Decl *template)
{
    static const char *const kinds[] = {"a type", "an expression", "a template"};
    Sema *sema = early->sema;
    const TemplateHead *head =
        template->kind == DECL_TEMPLATE ? template->tmpl.head : template->param.head;
    uint32_t next = 0;
    vec_each (item, name->name.args) {
        Syn *arg = *item;
        if (arg->kind == SYN_EXPANSION) {
            if (next < head->count)
                check_expansion(sema, arg, template, head->params[next]);
            return;
        }
        if (next == head->count) {
            sema_error(sema, syn_loc(sema, name), "too many template arguments for '%s'",
                       template->name->text);
            return;
        }
        const TemplateParamKind kind = head->params[next]->param.kind;
        if (surely_is_of_other_kind(arg, kind))
            sema_error(sema, syn_loc(sema, arg), "template argument %u of '%s' must be %s",
                       next + 1, template->name->text, kinds[kind]);
        else if (kind == PARAM_TYPE)
            require_typename(early, arg);
        next += !head->params[next]->is_pack;
    }
    const Source *defaults =
        template->kind == DECL_TEMPLATE ? template->tmpl.facts->defaults : NULL;
    if (next < head->count && !head->params[next]->is_pack &&
        !(defaults && defaults[next].syntax) && !head->params[next]->syntax->declarator.init)
        sema_error(sema, syn_loc(sema, name), "too few template arguments for '%s'",
                   template->name->text);
}

static bool has_known_parameters(const Decl *decl)
{
    if (decl && decl->kind == DECL_TEMPLATE_PARAM)
        return decl->param.head != NULL;
    return decl && decl->kind == DECL_TEMPLATE && decl->parent->kind == DECL_NAMESPACE &&
           (decl->tmpl.kind == TEMPLATE_CLASS || decl->tmpl.kind == TEMPLATE_ALIAS ||
            decl->tmpl.kind == TEMPLATE_VARIABLE);
}

static bool repeats_parameters(const Syn *name, const TemplateHead *head)
{
    for (uint32_t i = 0; i < name->name.args.count && i < head->count; i++) {
        if (bound_decl(name->name.args.items[i]) != head->params[i])
            return false;
    }
    return name->name.args.count == head->count;
}

// The class around the declaration that `qualifier` plainly names, if all its members are known.
static Decl *own_class(const Early *early, const Syn *qualifier)
{
    const Decl *named = bound_decl(qualifier);
    for (Decl *cls = scope_entity(early->lexical);
         named && cls->kind == DECL_CLASS && cls->is_pattern; cls = cls->parent) {
        const bool is_named = !(qualifier->flags & SYN_HAS_ARGS)
                                  ? named == cls
                                  : named == cls && cls->template && !cls->cls.source->partial &&
                                        repeats_parameters(qualifier, cls->cls.source->head);
        if (is_named)
            return cls->cls.state == STATE_COMPLETE && !class_has_dependent_base(cls) ? cls : NULL;
    }
    return NULL;
}

static void check_own_member(Early *early, const Syn *name)
{
    Sema *sema = early->sema;
    Ident *ident = name->name.ident;
    Decl *cls = ident->op || name->name.type ? NULL : own_class(early, name->name.qualifier);
    if (cls && !lookup_member(sema, cls, ident, LOOKUP_ORDINARY, syn_loc(sema, name)))
        sema_error(sema, syn_loc(sema, name), "no member named '%s' in '%s'", ident->text,
                   print_name(sema->ast, cls));
}

void early_check_name(Early *early, const Syn *name, bool is_qualifier)
{
    if (name->name.qualifier)
        check_own_member(early, name);
    if (!(name->flags & SYN_HAS_ARGS) || !(name->flags & SYN_IS_DEPENDENT))
        return;
    if (has_known_parameters(bound_decl(name)))
        check_arguments(early, name, bound_decl(name));
    else if (is_qualifier && !(name->flags & SYN_HAS_TEMPLATE) && name->name.qualifier &&
             is_unknown_specialization(early, name->name.qualifier))
        report_missing_template(early->sema, name);
}

bool class_has_dependent_base(const Decl *cls)
{
    return cls->is_pattern && cls->cls.source->bases.count != cls->cls.bases.count;
}

static bool has_unknown_type(const Early *early, const Syn *object)
{
    const Decl *decl = bound_decl(object);
    return decl && decl->is_pattern && (decl->kind == DECL_VARIABLE || decl->kind == DECL_FIELD) &&
           decl->syntax->declarator.type &&
           is_unknown_specialization(early, innermost_type(decl->syntax->declarator.type));
}

void early_check_member(Early *early, const Syn *member)
{
    Sema *sema = early->sema;
    const Syn *object = member->operands.items[0];
    const Syn *name = member->operands.items[1];
    const SourceLoc loc = syn_loc(sema, name);
    Ident *ident = name->name.ident;
    if ((name->flags & (SYN_HAS_TEMPLATE | SYN_HAS_ARGS)) == SYN_HAS_TEMPLATE)
        sema_warning(sema, loc, "missing-template-arg-list-after-template-kw",
                     "a name after 'template' needs an argument list; '<>' will do");
    if (name->name.qualifier || name->name.type || ident->op)
        return;
    if (object->kind == SYN_THIS) {
        if (!early->cls || lookup_member(sema, early->cls, ident, LOOKUP_ORDINARY, loc))
            return;
        if (!class_has_dependent_base(early->cls)) {
            sema_error(sema, loc, "no member named '%s' in '%s'", ident->text,
                       print_name(sema->ast, early->cls));
            return;
        }
    } else if (!has_unknown_type(early, object)) {
        return;
    }
    if ((name->flags & SYN_HAS_ARGS) && !(name->flags & SYN_HAS_TEMPLATE)) {
        Found *found = lookup_unqualified(sema, early->lexical, ident, LOOKUP_TYPE, name->at);
        if (!found || !decl_is_type_template(found->decl))
            report_missing_template(sema, name);
    }
}
