// Declarations of classes, class templates and enumerations.
#include "abi/layout.h"
#include "sema/class/class.h"
#include "sema/validate/fault.h"

static const char *tag_fault(Sema *sema, const Site *site, const Syn *tag, const Decl *previous)
{
    const SynTag *parts = &tag->tag;
    if (!sema->lang->cxx)
        return NULL;
    if (site->is_qualified && !site->is_specialization && !(parts->specifiers & SPEC_DEFINES) &&
        !(parts->name->flags & SYN_HAS_ARGS))
        return "a forward declaration cannot have a nested name specifier";
    if (site->scope->is_pattern && parts->underlying && parts->underlying->kind == SYN_BASIC_TYPE &&
        parts->underlying->op > TYPE_UINT128)
        return "the underlying type of an enumeration must be an integer type";
    if (parts->heads.count > 1 && !site->is_qualified)
        return "this declaration has more than one template parameter list";
    if ((parts->specifiers & SPEC_SCOPED) && !site->name)
        return "a scoped enumeration needs a name";
    if (tag->op == TAG_ENUM && !previous && !parts->underlying &&
        !(parts->specifiers & (SPEC_DEFINES | SPEC_SCOPED)) &&
        !sema_tolerates(sema, site->loc, "microsoft-enum-forward-reference",
                        "a forward reference to an enumeration"))
        return "ISO C++ forbids forward references to 'enum' types";
    if (previous && site->scope->kind == SCOPE_CLASS && !site->is_qualified &&
        previous->access != parts->access)
        return "a member is redeclared with different access";
    if (previous && previous->kind == DECL_TEMPLATE && site->head &&
        previous->tmpl.head->count == site->head->count &&
        !heads_have_same_kinds(previous->tmpl.head, site->head))
        return "a template parameter has a different kind in this redeclaration";

    if (previous && previous->kind == DECL_TEMPLATE && previous->tmpl.kind == TEMPLATE_CLASS &&
        (previous->tmpl.tag == TAG_UNION) != (tag->op == TAG_UNION))
        return "this tag does not match that of the previous declaration";
    Found *other = site->name && !previous ? site_previous(sema, site) : NULL;
    if (other && other->decl->parent == site->parent &&
        (site->head || other->decl->kind == DECL_NAMESPACE ||
         (other->decl->kind == DECL_TEMPLATE && !decl_is_function_like(other->decl))))
        return "redefinition of this name as a different kind of symbol";
    if (other && other->by_using && decl_is_type(other->decl) &&
        (parts->specifiers & SPEC_DEFINES) && site->scope->kind == SCOPE_NAMESPACE)
        return "declaration conflicts with target of using declaration already in scope";
    const char *fault = site->head ? parameter_order_fault(site->head, !previous) : NULL;
    return fault ? fault : name_fault(site, parts->specifiers, false);
}

void validate_tag(Sema *sema, const Site *site, Syn *tag, const Decl *previous)
{
    if (syn_is_deferrable(sema, tag) ||
        !report_fault(sema, site->loc, tag_fault(sema, site, tag, previous)) || !site->head)
        return;
    validate_head(sema, site->head, site->outer);
    validate_head_operands(sema, site->head, site->outer, site->name);
    if (!previous || previous->kind != DECL_TEMPLATE || previous->tmpl.kind != TEMPLATE_CLASS ||
        previous->tmpl.head->count != site->head->count)
        return;
    validate_repeated_defaults(sema, previous, site->head);
    if (!site->scope->is_pattern && previous->parent->kind == DECL_NAMESPACE &&
        !heads_match(sema, (Source){tag, site->head, site->outer},
                     (Source){previous->syntax, previous->tmpl.head, previous->scope}))
        report_fault(sema, site->loc,
                     "the template parameters differ from those of the previous declaration");
}

static bool names_type_parameter(Sema *sema, const Site *site)
{
    const Found *found =
        lookup_unqualified(sema, site->outer, site->name, LOOKUP_ORDINARY, site->at);
    return found && found->decl->kind == DECL_TEMPLATE_PARAM &&
           found->decl->param.kind == PARAM_TYPE;
}

void validate_friend_syntax(Sema *sema, const Site *site, const Syn *tag)
{
    if (is_in_system_header(sema, tag))
        return;
    if (site->scope->kind != SCOPE_CLASS)
        report_fault(sema, site->loc, "'friend' used outside of class");
    else if (tag->tag.specifiers & (SPEC_STATIC | SPEC_EXTERN | SPEC_REGISTER | SPEC_MUTABLE |
                                    SPEC_THREAD_LOCAL | SPEC_TYPEDEF))
        report_fault(sema, site->loc, "a friend cannot have this specifier");
    else if (site->head && head_first_default(site->head) && !sema->lang->microsoft)
        report_fault(sema, head_first_default(site->head)->loc,
                     "a friend class template cannot have a default template argument");
    else if (!site->is_qualified && !(tag->tag.name->flags & SYN_HAS_ARGS) &&
             !sema->lang->microsoft && names_type_parameter(sema, site))
        sema_error(sema, site->loc, "a template parameter cannot follow a tag; write 'friend %s;'",
                   site->name->text);
    else if (site->is_specialization && !site->is_qualified)
        report_fault(sema, site->loc, "a friend cannot be an explicit specialization");
}

void validate_friend_tag(Sema *sema, const Site *site, const Syn *tag, const Decl *friend)
{
    if (is_in_system_header(sema, tag) || sema->lang->microsoft || site->is_qualified)
        return;
    if (site->head && (tag->tag.name->flags & SYN_HAS_ARGS))
        report_fault(
            sema, site->loc,
            "a partial specialization cannot be a friend; leave out the template arguments");
    else if (site->head && friend->kind == DECL_CLASS && !friend->template)
        sema_error(sema, site->loc, "the friend '%s' is declared as a template, but is none",
                   site->name->text);
    else if (site->head && friend->kind == DECL_TEMPLATE &&
             !heads_have_same_kinds(site->head, friend->tmpl.head))
        report_fault(sema, site->loc,
                     "the template parameters differ from those of the previous declaration");
    else if (!tag->tag.heads.count && friend->kind == DECL_TEMPLATE)
        sema_error(sema, site->loc,
                   "friend template '%s' needs a 'template <...>' or its arguments",
                   site->name->text);
}

void validate_enumerator(Sema *sema, const Decl *enumerator)
{
    if (!is_in_system_header(sema, enumerator->syntax) && !sema->lang->microsoft &&
        hides_template_parameter(enumerator->scope, enumerator->name))
        report_fault(sema, enumerator->loc, "declaration shadows a template parameter");
    // Outside its class, the scope does not show the enumeration's rights of access.
    Scope *around = enumerator->scope->parent;
    if (scope_entity(around) == enumerator->parent->parent)
        validate_operand(sema, &enumerator->syntax->declarator.init, around, NULL);
}

static void validate_alignments(Sema *sema, Decl *cls, const Syn *tag)
{
    if (has_alignas(tag->tag.attributes))
        validate_alignment(sema, cls, tag->tag.attributes, layout_align(sema->ast, cls->type));
    vec_each (item, cls->cls.fields) {
        const Decl *field = *item;
        if (field->attributes && field->syntax && field->syntax->kind == SYN_DECLARATOR &&
            !field->is_invalid && !type_is_reference(field->type))
            validate_alignment(sema, field, field->syntax->declarator.attributes,
                               layout_align(sema->ast, type_element(field->type)));
    }
}

void validate_class(Sema *sema, Decl *cls, Syn *tag)
{
    if (!sema->lang->cxx || is_in_system_header(sema, tag))
        return;
    if (!sema->lang->microsoft)
        validate_alignments(sema, cls, tag);
    Decl *destructor = cls->cls.destructor;
    if (destructor && destructor->is_constexpr && destructor->fn.is_user_provided &&
        cls->origin == ORIGIN_ORDINARY && !decl_is_union(cls) && sema->lang->year < 2023 &&
        !class_defaults_to_constexpr(sema, destructor))
        report_fault(sema, destructor->loc,
                     "this destructor cannot be 'constexpr', as that of a base or a member is not");
    const Found *namesake = cls->name ? map_get(&cls->cls.names, cls->name) : NULL;
    for (const Found *found = namesake && namesake->decl->kind == DECL_FIELD
                                  ? map_get(&cls->cls.names, sema->ast->names.constructor)
                                  : NULL;
         found; found = found->next) {
        if (!found->decl->is_implicit && !found->by_using) {
            report_fault(sema, namesake->decl->loc,
                         "a member cannot have the same name as a class that has a constructor");
            break;
        }
    }
    vec_each (base, cls->cls.bases) {
        const DeclVec *fields = &base->cls->cls.fields;
        if (fields->count && field_is_flexible_array(fields->items[fields->count - 1]) &&
            !sema->lang->microsoft)
            report_fault(sema, base->loc, "a base class cannot have a flexible array member");
    }
}

void validate_anonymous(Sema *sema, const Site *site, Decl *cls, Syn *tag)
{
    if (!sema->lang->cxx || cls->is_pattern || syn_is_deferrable(sema, tag))
        return;
    if (site->scope->kind == SCOPE_NAMESPACE && (site->parent->name || !site->parent->parent) &&
        !(tag->tag.specifiers & SPEC_STATIC))
        report_fault(sema, cls->loc,
                     "an anonymous union at namespace scope must be declared 'static'");
    if (site->scope->kind == SCOPE_CLASS && cls->cls.fields.count &&
        (tag->tag.specifiers & (SPEC_STATIC | SPEC_EXTERN | SPEC_MUTABLE | SPEC_REGISTER)))
        report_fault(sema, cls->loc, "an anonymous union in a class cannot have a storage class");
    vec_each (field, cls->cls.fields) {
        if ((*field)->access != ACCESS_PUBLIC)
            report_fault(sema, (*field)->loc,
                         "an anonymous union or struct can have only public members");
    }
    vec_each (member, cls->cls.members) {
        if ((decl_is_function_like(*member) && !(*member)->is_implicit) ||
            (*member)->kind == DECL_VARIABLE)
            report_fault(sema, (*member)->loc,
                         "an anonymous union or struct cannot have functions or static members");
        else if (decl_is_type(*member) && (*member)->name && !(*member)->is_implicit &&
                 !sema->lang->microsoft)
            report_fault(sema, (*member)->loc,
                         "a type cannot be declared in an anonymous union or struct");
    }
}
