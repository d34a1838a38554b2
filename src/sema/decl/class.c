// The body of a class, as the parser goes through it; instantiation shares the steps.
#include "sema/class/class.h"
#include "sema/attribute.h"
#include "sema/validate/validate.h"
#include "sema/warn/warn.h"

bool sema_wants_class_deferred(Sema *sema, Syn *tag)
{
    Decl *cls = tag->tag.decl;
    return cls->is_pattern && cls->template && syn_is_deferrable(sema, tag);
}

void sema_defer_class(Sema *sema, Syn *tag, Syn *deferred)
{
    tag->tag.decl->cls.source->deferred = deferred;
    note_unparsed_body(sema, tag->tag.decl, deferred);
}

void sema_open_class(Sema *sema, Syn *tag)
{
    Decl *cls = tag->tag.decl;
    vec_push(sema->arena, &sema->open_classes,
             ((OpenClass){sema->context.scope, sema->class_leftovers.count, .cls = cls}));
    sema->context.scope =
        scope_of_class(sema, cls, cls->is_pattern ? cls->cls.source->scope : cls->scope);
    if (cls->is_pattern) {
        cls->cls.state = STATE_DEFINING;
        sema->context.scope->is_pattern = sema->context.scope->is_dependent = true;
        return;
    }
    cls->is_final = tag->tag.specifiers & SPEC_FINAL;
    class_begin(sema, cls);
}

static Access base_access(const Decl *cls, const Syn *base)
{
    if (!(base->flags & SYN_DEFAULT_ACCESS))
        return base->op;
    return cls->cls.tag == TAG_CLASS ? ACCESS_PRIVATE : ACCESS_PUBLIC;
}

static void add_base(Sema *sema, Decl *cls, Syn *base)
{
    // A base may be a protected member of a later base, so validate_base_names comes after all.
    bool skipped_access = sema->context.skips_access;
    sema->context.skips_access |= cls->pattern != NULL;
    cls->cls.is_adding_base = true;
    Type *type = check_type(sema, base->type.inner);
    sema->context.skips_access = skipped_access;
    class_add_base(sema, cls, type, base_access(cls, base), base->flags & SYN_IS_VIRTUAL,
                   syn_loc(sema, base));
    cls->cls.is_adding_base = false;
}

void class_add_bases_from(Sema *sema, Decl *cls, Syn *base)
{
    if (base->kind != SYN_EXPANSION) {
        add_base(sema, cls, base);
        return;
    }
    for (Expander e = expander_start(sema, base->expansion.packs, syn_loc(sema, base));
         expander_next(sema, &e);)
        add_base(sema, cls, base->expansion.pattern);
}

void sema_add_base(Sema *sema, Syn *base)
{
    Decl *cls = sema->context.scope->entity;
    if (!cls->is_pattern) {
        class_add_bases_from(sema, cls, base);
        return;
    }
    vec_push(sema->arena, &cls->cls.source->bases, base);
    if (base->kind == SYN_EXPANSION)
        return;
    // Lookup in a template searches only the bases that are known now.
    Syn *name = base->type.inner;
    bool is_alias =
        name->kind == SYN_NAME && name->name.found && name->name.found->decl->kind == DECL_TYPEDEF;
    if (!is_alias && !syntax_is_known(sema, name)) {
        validate_dependent_base(sema, cls, name);
        return;
    }
    Type *type = check_type(sema, name);
    if (!validate_pattern_base(sema, cls, name, type))
        base->type.inner = syn_new(sema->arena, SYN_ERROR, name->at);
    else if (type_is_class(type) && !type->dependent &&
             require_complete(sema, type, syn_loc(sema, base)))
        vec_push(sema->arena, &cls->cls.bases, ((Base){.cls = type->decl}));
}

void class_finish(Sema *sema, Decl *cls, Syn *tag)
{
    const PragmaState pragmas = token_pragmas_at(sema->stream, tag->at);
    cls->cls.pack = pragmas.pack ? pragmas.pack : sema->ast->target->pack;
    cls->cls.vtordisp_mode = pragmas.vtordisp;
    cls->cls.imposed_inheritance = pragmas.member_pointers;
    decl_apply_attributes(sema, cls, tag->tag.attributes, tag->at);
    class_complete(sema, cls);
    validate_class(sema, cls, tag);
    attributes_check_class(sema, cls);
    class_note_export(sema, cls);
}

// Makes the members of an anonymous class visible in `scope`.
static void inject_members(Sema *sema, Scope *scope, Decl *cls, Access access)
{
    DeclVec *members = cls->is_pattern ? &cls->cls.source->members : &cls->cls.fields;
    vec_each (entry, *members) {
        Decl *member = *entry;
        Decl *nested = member->kind == DECL_CLASS                    ? member
                       : member->type && type_is_class(member->type) ? member->type->decl
                                                                     : NULL;
        if (!member->name && nested && nested->cls.is_anonymous) {
            inject_members(sema, scope, nested, access);
        } else if (member->name && member->kind == DECL_FIELD) {
            Found *previous = map_get(scope_names(sema, scope), member->name);
            if (previous && !decl_is_type(previous->decl))
                sema_error(sema, member->loc, "member of an anonymous class redeclares '%s'",
                           member->name->text);
            scope_add(sema, scope, member)->access = access;
        }
    }
}

void declare_anonymous_member(Sema *sema, Decl *cls, Syn *tag)
{
    Site site = site_of(sema, tag, NULL, (HeadList){0});
    validate_anonymous(sema, &site, cls, tag);
    inject_members(sema, site.scope, cls,
                   site.scope->kind == SCOPE_CLASS ? tag->tag.access : ACCESS_PUBLIC);
    if (cls->is_pattern)
        return;
    Decl *holder = cls->cls.holder = site_new_decl(
        sema, &site, site.scope->kind == SCOPE_CLASS ? DECL_FIELD : DECL_VARIABLE, tag);
    holder->type = cls->type;
    holder->syntax = NULL;
    if (holder->kind == DECL_FIELD) {
        class_add_field(sema, site.parent, holder);
        return;
    }
    holder->is_static = site.scope->kind == SCOPE_NAMESPACE || (tag->tag.specifiers & SPEC_STATIC);
    holder->var.storage = holder->is_static ? STORAGE_STATIC : STORAGE_AUTOMATIC;
    holder->var.is_defined = true;
    // The ABI names it after its first member.
    if (holder->is_static && cls->cls.fields.count)
        holder->name = cls->cls.fields.items[0]->name;
    variable_initialize(sema, holder, NULL, 0, false);
}

void class_note_comparison(Sema *sema, const Site *site, Syn *declarator)
{
    if (!sema->open_classes.count)
        return;
    OpenClass *open = &sema->open_classes.items[sema->open_classes.count - 1];
    if (site->scope != open->cls->cls.inner)
        return;
    if (site->name->op == OP_EQ)
        open->declares_equality = true;
    else if ((declarator->declarator.specifiers & SPEC_DEFAULTED) &&
             declarator_function(declarator))
        vec_push(sema->arena, &open->three_ways, declarator);
}

// [class.compare.default]: a defaulted `<=>` brings a like `==`, declared as if it were written.
static void declare_equality(Sema *sema, const Syn *three_way)
{
    Syn *name = syn_new(sema->arena, SYN_NAME, three_way->declarator.name->at);
    name->name.ident = sema->ast->names.operators[OP_EQ];
    const Syn *written = declarator_function(three_way);
    Syn *type = syn_new(sema->arena, SYN_FUNCTION_TYPE, written->at);
    type->flags = written->flags;
    type->function = written->function;
    type->function.has_trailing_result = false;
    type->function.result = syn_new(sema->arena, SYN_BASIC_TYPE, written->at);
    type->function.result->op = TYPE_BOOL;

    Syn *equality = syn_new(sema->arena, SYN_DECLARATOR, three_way->at);
    equality->flags = three_way->flags;
    equality->declarator = three_way->declarator;
    equality->declarator.name = name;
    equality->declarator.type = type;
    sema_declare(sema, equality, equality->declarator.access);
}

void sema_close_class(Sema *sema, Syn *tag)
{
    OpenClass open = sema->open_classes.items[sema->open_classes.count - 1];
    vec_each (three_way, open.three_ways) {
        if (!open.declares_equality)
            declare_equality(sema, *three_way);
    }
    Decl *cls = tag->tag.decl;
    cls->cls.is_anonymous =
        !cls->name && (tag->tag.specifiers & SPEC_ALONE) && !(tag->tag.specifiers & SPEC_TYPEDEF);
    if (cls->is_pattern)
        cls->cls.state = STATE_COMPLETE;
    else
        class_finish(sema, cls, tag);
    sema->open_classes.count--;
    sema->context.scope = open.lexical;
    if (cls->cls.is_anonymous)
        declare_anonymous_member(sema, cls, tag);

    Scope *around = scope_declaring(open.lexical);
    if (around->kind != SCOPE_CLASS || around->entity->cls.state != STATE_DEFINING)
        finish_class_leftovers(sema, open.first_leftover);
    if (syn_is_users(sema, tag))
        warn_of_class(sema, cls);
}
