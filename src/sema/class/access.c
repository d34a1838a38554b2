// Member access control ([class.access]).
#include "sema/class/facts.h"
#include "sema/decl/declare.h"

enum {
    ACCESS_NONE = ACCESS_PRIVATE + 1 // that of a base's private member in a derived class
};

// A member, and the code that names it.
typedef struct {
    Sema *sema;
    DeclVec askers; // the functions, classes and templates whose rights that code has
    Decl *storage[8];
    Decl *holder;
    unsigned access; // in `holder`
    Decl *object;    // the class of the object, if [class.protected] applies
} Question;

static void question_start(Question *question, Sema *sema, Decl *holder, unsigned access,
                           Decl *object)
{
    question->sema = sema;
    question->askers = (DeclVec)VEC_IN(question->storage);
    question->holder = holder;
    question->access = access;
    question->object = access == ACCESS_PROTECTED ? object : NULL;
}

// What is nested in a class or function shares its rights.
static void add_asker(Question *question, Decl *asker)
{
    for (; asker && asker->kind != DECL_NAMESPACE; asker = asker->parent) {
        if (decls_contain(&question->askers, asker))
            return;
        vec_push(question->sema->arena, &question->askers, asker);
    }
}

static void add_current_askers(Question *question)
{
    const Context *context = &question->sema->context;
    for (Scope *scope = context->scope; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_CLASS || scope->kind == SCOPE_FUNCTION)
            add_asker(question, scope->entity);
    }
    add_asker(question, context->accessor);
}

// [temp.friend]: whether `template <...> friend R C<...>::f(...)` declares this member of a `C`.
static bool declares_member(Sema *sema, Decl *template, const Decl *member)
{
    if (member->kind != DECL_FUNCTION || !member->parent->args)
        return true;
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = true;
    sema->context.scope = template_scope(sema, template, member->parent->args->items);
    Type *type = check_signature(sema, template->syntax, member->parent, NULL);
    sema_end_trap(sema, saved);
    return !member->template && same_parameters(type, member->type) &&
           type->base == function_written_result(member);
}

static bool is_befriended(Sema *sema, const Decl *friend, const Decl *asker)
{
    if (friend->kind == DECL_USING)
        return asker->name == friend->name &&
               (asker->parent == friend->target || asker->parent->template == friend->target) &&
               (!friend->pattern || declares_member(sema, friend->pattern, asker));
    // While a template's signature is substituted, it stands for the specialisation to come.
    return friend == asker || friend == asker->template || friend == asker->pattern ||
           friend->template == asker;
}

static bool is_member_or_friend(const Question *question, const Decl *cls)
{
    vec_each (asker, question->askers) {
        if (*asker == cls)
            return true;
        vec_each (friend, cls->cls.facts->friends) {
            if (is_befriended(question->sema, *friend, *asker))
                return true;
        }
    }
    return false;
}

// Whether the asker is a member or friend of a class from `derived` up to `cls`.
static bool has_rights_between(const Question *question, const Decl *derived, const Decl *cls)
{
    if (!class_is_or_derives(derived, cls))
        return false;
    if (is_member_or_friend(question, derived))
        return true;
    vec_each (base, derived->cls.bases) {
        if (has_rights_between(question, base->cls, cls))
            return true;
    }
    return false;
}

static bool has_rights(const Question *question, const Decl *cls, unsigned access,
                       const Decl *object)
{
    if (access == ACCESS_PROTECTED && object && class_is_or_derives(object, cls))
        return has_rights_between(question, object, cls);
    if (is_member_or_friend(question, cls))
        return true;
    vec_each (asker, question->askers) {
        if (access == ACCESS_PROTECTED && (*asker)->kind == DECL_CLASS &&
            class_is_derived_from(*asker, cls))
            return true;
    }
    return false;
}

// [class.access.base]: the access of the member as one of `cls`, along the best path, where it
// counts as public from any class in which the asker may name it.
static unsigned effective_access(const Question *question, const Decl *cls)
{
    if (cls == question->holder) {
        bool is_granted = question->access == ACCESS_PUBLIC ||
                          has_rights(question, cls, question->access, question->object);
        return is_granted ? ACCESS_PUBLIC : question->access;
    }
    unsigned best = ACCESS_NONE;
    vec_each (base, cls->cls.bases) {
        unsigned inherited = effective_access(question, base->cls);
        if (inherited >= ACCESS_PRIVATE)
            continue;
        unsigned access = inherited > base->access ? inherited : base->access;
        Decl *object = inherited == ACCESS_PROTECTED ? question->object : NULL;
        if (access == ACCESS_PUBLIC || has_rights(question, cls, access, object))
            return ACCESS_PUBLIC;
        if (access < best)
            best = access;
    }
    return best;
}

// A template's own checks wait for its instantiations, where the asker is known.
static bool is_checked_here(const Sema *sema)
{
    const Context *context = &sema->context;
    return sema->lang->access_control && !context->skips_access && !context->scope->is_dependent &&
           !context->scope->is_pattern;
}

void access_add_friend(Sema *sema, Decl *cls, Decl *friend)
{
    if (friend->name)
        friend->name->uses |= USE_FRIEND;
    vec_push(sema->arena, &cls->cls.facts->friends, friend);
}

void access_add_friend_members(Sema *sema, Decl *cls, Decl *owner, Ident *name)
{
    Decl *members = decl_new(sema->ast, DECL_USING, name, cls, cls->loc);
    members->target = owner;
    access_add_friend(sema, cls, members);
}

void access_add_dependent_friend(Sema *sema, Decl *cls, const Type *qualifier, Ident *name,
                                 Decl *function)
{
    // Only then do the arguments of a specialisation bind the friend's own parameters.
    const bool repeats_head =
        function && qualifier->kind == TYPE_SPECIALIZATION &&
        function->syntax->declarator.heads.count == 1 &&
        qualifier->term == head_as_args(sema, function->tmpl.head, function->scope->levels);
    for (; qualifier->kind == TYPE_MEMBER; qualifier = qualifier->base)
        name = qualifier->name;
    if (qualifier->kind != TYPE_SPECIALIZATION || qualifier->head->kind != TERM_TEMPLATE)
        return;
    access_add_friend_members(sema, cls, qualifier->head->decl, name);
    const DeclVec *friends = &cls->cls.facts->friends;
    friends->items[friends->count - 1]->pattern = repeats_head ? function : NULL;
}

// The class among whose names a member was declared.
static Decl *declaring_class(const Decl *member)
{
    Decl *owner = member->parent;
    while (owner &&
           (owner->kind == DECL_ENUM ||
            (owner->kind == DECL_CLASS && owner->cls.is_anonymous && decl_is_member(owner))))
        owner = owner->parent;
    return owner && owner->kind == DECL_CLASS ? owner : NULL;
}

// The class at or above `cls` whose using-declaration brings in `member`.
static Decl *using_class(Sema *sema, Decl *cls, const Decl *member)
{
    for (Found *found = lookup_declared_member(sema, cls, member->name); found;
         found = found->next) {
        if (found->decl == member && found->by_using)
            return cls;
    }
    vec_each (base, cls->cls.bases) {
        Decl *holder = using_class(sema, base->cls, member);
        if (holder)
            return holder;
    }
    return NULL;
}

static bool is_instance_member(const Decl *member)
{
    if (member->kind == DECL_TEMPLATE)
        return member->tmpl.kind == TEMPLATE_FUNCTION &&
               !(member->syntax->declarator.specifiers & SPEC_STATIC);
    return member->kind == DECL_FIELD || (member->kind == DECL_FUNCTION && !member->is_static);
}

static bool allows(Sema *sema, Decl *naming_class, Decl *holder, unsigned access, Decl *object)
{
    Question question;
    question_start(&question, sema, holder, access, object);
    add_current_askers(&question);
    return effective_access(&question, naming_class) == ACCESS_PUBLIC;
}

static bool report_inaccessible(Sema *sema, Decl *member, Decl *holder, unsigned access,
                                SourceLoc loc)
{
    const char *word = access == ACCESS_PROTECTED ? "protected" : "private";
    const Names *names = &sema->ast->names;
    if (member->name == names->constructor || member->name == names->destructor)
        sema_error(sema, loc, "calling a %s %s of class '%s'", word,
                   member->name == names->constructor ? "constructor" : "destructor",
                   print_type(sema->ast, holder->type));
    else if (access == ACCESS_PUBLIC)
        sema_error(sema, loc, "'%s' is a member of the inaccessible base class '%s'",
                   print_name(sema->ast, member), print_type(sema->ast, holder->type));
    else
        sema_error(sema, loc, "'%s' is a %s member of '%s'", print_name(sema->ast, member), word,
                   print_type(sema->ast, holder->type));
    sema_note(sema, member->loc, "declared here");
    return false;
}

// [namespace.udecl]: it is accessible where it would be in making an object of its own class.
static bool check_inherited_constructor(Sema *sema, Decl *cls, Decl *constructor, Decl *object,
                                        SourceLoc loc)
{
    Decl *base = constructor->parent;
    unsigned access = constructor->access;
    if (access == ACCESS_PUBLIC || allows(sema, base, base, access, base) ||
        (access == ACCESS_PROTECTED && allows(sema, cls, cls, access, object)))
        return true;
    return report_inaccessible(sema, constructor, cls, access, loc);
}

bool access_check(Sema *sema, Decl *naming_class, const Found *found, Decl *object, SourceLoc loc)
{
    Decl *member = found->decl;
    const ClassFacts *facts = naming_class->cls.facts;
    bool is_inherited = found->by_using && member->name == sema->ast->names.constructor;
    if (found->access == ACCESS_PUBLIC && !is_inherited &&
        (member->parent == naming_class || !facts || !facts->has_hidden_base))
        return true;
    if (!facts || member->is_invalid || !is_checked_here(sema))
        return true;
    if (is_inherited)
        return check_inherited_constructor(sema, naming_class, member, object, loc);

    Decl *holder = found->by_using ? using_class(sema, naming_class, member) : NULL;
    if (!holder)
        holder = declaring_class(member);
    // A class's own name is a member of that class, not of the one around it.
    if (member->kind == DECL_CLASS && !found->by_using && found->access == ACCESS_PUBLIC &&
        class_is_or_derives(naming_class, member) && holder != naming_class)
        holder = member;
    if (!holder || !class_is_or_derives(naming_class, holder))
        return true;
    if (allows(sema, naming_class, holder, found->access,
               is_instance_member(member) ? object : NULL))
        return true;
    return report_inaccessible(sema, member, holder, found->access, loc);
}

bool access_allows_base(Sema *sema, Decl *derived, Decl *base)
{
    return !is_checked_here(sema) || allows(sema, derived, base, ACCESS_PUBLIC, NULL);
}

bool access_allows_special(Sema *sema, Decl *asker, Decl *function, Decl *object)
{
    if (function->access == ACCESS_PUBLIC || !sema->lang->access_control)
        return true;
    Question question;
    question_start(&question, sema, function->parent, function->access, object);
    add_asker(&question, asker);
    return effective_access(&question, function->parent) == ACCESS_PUBLIC;
}

bool use_destructor_of(Sema *sema, Decl *cls, Decl *object, SourceLoc loc)
{
    if (cls->cls.state != STATE_COMPLETE || (cls->cls.facts->plain & DESTRUCTOR))
        return true;
    Decl *destructor = special_select(sema, cls, SPECIAL_DESTRUCTOR, 0, 0);
    Found found = {.decl = destructor, .access = destructor->access};
    if (!access_check(sema, cls, &found, object, loc))
        return false;
    return (destructor->fn.is_trivial && !destructor->fn.is_deleted) ||
           decl_use(sema, destructor, loc);
}

bool class_use_destructor(Sema *sema, Type *type, SourceLoc loc)
{
    Decl *cls = element_class(type);
    if (!cls)
        return true;
    if (cls->cls.state != STATE_COMPLETE && !require_complete(sema, cls->type, loc))
        return false;
    return use_destructor_of(sema, cls, cls, loc);
}
