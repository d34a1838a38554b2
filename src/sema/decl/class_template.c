// Declarations of class templates, and of their specialisations and explicit instantiations.
#include "sema/attribute.h"
#include "sema/decl/tag.h"
#include "sema/validate/validate.h"

Decl *class_template_new(Sema *sema, const Site *site, Syn *tag)
{
    Decl *template =
        template_new(sema, TEMPLATE_CLASS, site->name, (Source){tag, site->head, site->outer});
    template->is_pattern = site->scope->is_pattern;
    template->tmpl.facts->body = class_pattern_new(sema, site, tag);
    template->tmpl.facts->body->template = template;
    return template;
}

static bool redeclares_template(Sema *sema, const Site *site, Syn *tag, Decl *template)
{
    Source source = {tag, site->head, site->outer};
    if (template->kind != DECL_TEMPLATE || template->tmpl.kind != TEMPLATE_CLASS ||
        template->tmpl.head->count != site->head->count) {
        report_conflict(sema, site, template);
        return false;
    }
    template_merge_defaults(sema, template, source);
    return true;
}

Decl *declare_class_template(Sema *sema, const Site *site, Syn *tag)
{
    Decl *template = site_previous_tag(sema, site);
    validate_tag(sema, site, tag, template);
    if (template && !redeclares_template(sema, site, tag, template))
        return NULL;
    if (!template) {
        template = class_template_new(sema, site, tag);
        site_add_tag(sema, site, template);
    } else if (template->pattern && site->is_specialization) {
        // This member template of one specialisation gets a body of its own.
        template->pattern = NULL;
        template->tmpl.facts->body = class_pattern_new(sema, site, tag);
        template->tmpl.facts->body->template = template;
    }
    if (!tag_defines(tag) && !template->is_pattern) {
        sema->context.scope = scope_bind(sema, site->outer, site->head, NULL);
        decl_apply_attributes(sema, template, tag->tag.attributes, tag->at);
    } else if (!template->is_pattern) {
        // A specialisation has these in its name even if it is never instantiated.
        vec_each (attribute, tag->tag.attributes) {
            if ((*attribute)->op == ATTRIBUTE_ABI_TAG)
                attributes_apply(sema, template, (SynList){attribute, 1});
        }
    }
    return template->tmpl.facts->body;
}

static Decl *named_class_template(Sema *sema, const Site *site, Syn *name)
{
    Found *found = site->is_qualified ? site_previous(sema, site) : name->name.found;
    Decl *template = found ? found->decl : NULL;
    if (template && template->kind == DECL_TEMPLATE && template->tmpl.kind == TEMPLATE_CLASS)
        return template;
    sema_error(sema, site->loc, "specialization of '%s', which is not a class template",
               site->name->text);
    return NULL;
}

// An explicit specialisation inside a template is kept as a partial one with no parameters.
static Decl *declare_partial(Sema *sema, Site *site, Syn *tag, Decl *template)
{
    if (!site->head)
        site->head = tag->tag.heads.items[tag->tag.heads.count - 1];
    Source source = {tag, site->head, site->outer};
    Partial wanted = {.source = source};
    bool skips_defined = tag_defines(tag) && syn_is_deferrable(sema, tag);
    PartialVec earlier = template->tmpl.facts->partials;
    if (!skips_defined && earlier.count && partial_args(sema, template, &wanted)) {
        earlier = (PartialVec){0};
        partials_find(sema, template, wanted.args, &earlier);
    }
    vec_each (entry, earlier) {
        Partial *other = *entry;
        if ((skips_defined && other->body->cls.source->tag) ||
            other->source.head->count != site->head->count)
            continue;
        Term *args = partial_args(sema, template, &wanted);
        if (args && args == partial_args(sema, template, other) &&
            !wanted.needs_recheck == !other->needs_recheck &&
            !(wanted.needs_recheck && other->body->cls.source->tag && tag_defines(tag)) &&
            heads_match(sema, source, other->source))
            return other->body;
    }
    Decl *body = class_pattern_new(sema, site, tag);
    body->template = template;
    body->parent = template->parent;
    template_add_partial(sema, template, source, body);
    validate_partial(sema, site, template, body->cls.source->partial);
    return body;
}

Decl *declare_class_specialization(Sema *sema, Site *site, Syn *tag)
{
    Syn *name = tag->tag.name;
    Decl *template = named_class_template(sema, site, name);
    if (!template)
        return NULL;
    if (!site->is_qualified && template->parent->kind == DECL_NAMESPACE &&
        !decl_encloses(site->parent, template) && !sema->lang->microsoft)
        sema_error(sema, site->loc,
                   "a specialization of '%s' must stand in a namespace that encloses it",
                   print_qualified_name(sema->ast, template));
    if (site->head || (template->is_pattern && tag->tag.heads.count))
        return declare_partial(sema, site, tag, template);
    if (!site->is_specialization)
        sema_error(sema, site->loc, "template specialization requires 'template<>'");
    Context saved = sema->context;
    sema->context.skips_access = true;
    Term *written = check_template_arg_list(sema, name->name.args);
    Term *args =
        written ? template_match_args(sema, template, written->items, written->count, site->loc)
                : NULL;
    sema->context = saved;
    if (!args)
        return NULL;
    Decl *cls = class_specialization(sema, template, args);
    if (cls->origin != ORIGIN_SPECIALIZED && cls->cls.state != STATE_DECLARED) {
        sema_error(sema, site->loc, "explicit specialization of '%s' after instantiation",
                   print_qualified_name(sema->ast, cls));
        return NULL;
    }
    cls->origin = ORIGIN_SPECIALIZED;
    // Its members see the template's namespace, wherever it is written.
    if (cls->parent->kind == DECL_NAMESPACE)
        site->outer = cls->parent->space.inner;
    return cls;
}

void declare_class_instantiation(Sema *sema, Syn *tag)
{
    Context saved = sema->context;
    sema->context.skips_access = true;
    Type *type = check_type(sema, tag->tag.name);
    sema->context = saved;
    if (type_is_class(type) && type->decl->origin != ORIGIN_ORDINARY) {
        if (decl_is_union(type->decl) != (tag->op == TAG_UNION))
            sema_error(sema, syn_loc(sema, tag),
                       "this tag does not match that of the previous declaration");
        validate_instantiation(sema, type->decl, tag->tag.name, tag->tag.specifiers);
        decl_apply_attributes(sema, type->decl, tag->tag.attributes, tag->at);
        class_instantiate_explicitly(
            sema, type->decl, tag->tag.specifiers & SPEC_EXTERN ? ORIGIN_EXTERN : ORIGIN_EXPLICIT,
            syn_loc(sema, tag));
    } else if (!type_is_error(type)) {
        sema_error(sema, syn_loc(sema, tag), "explicit instantiation of non-template type '%s'",
                   print_type(sema->ast, type));
    }
}

Decl *instantiate_member_template(Sema *sema, const Site *site, Decl *pattern)
{
    Decl *template = template_new(sema, TEMPLATE_CLASS, pattern->name,
                                  (Source){pattern->syntax, pattern->tmpl.head, site->outer});
    template->pattern = pattern;
    template->tmpl.facts->body = pattern->tmpl.facts->body;
    site_add(sema, site, template);
    return template;
}
