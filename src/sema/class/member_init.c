// What constructors and destructors do to bases and members ([class.base.init], [class.dtor]).
#include "sema/class/facts.h"
#include "sema/convert.h"
#include "sema/template/template.h"
#include "sema/validate/fault.h"

typedef struct {
    MemberInit step;
    SourceLoc loc;
} Written;

typedef struct {
    Sema *sema;
    Decl *constructor;
    Decl *cls;
    VEC(Written) written;
} Initializers;

Expr *class_default_member_init(Sema *sema, Decl *field, SourceLoc loc)
{
    if (field->is_resolving)
        return error_expr(sema, loc, "default member initializer for '%s' uses itself",
                          print_name(sema->ast, field));
    if (!field->field.init) {
        Scope *scope = scope_new(sema, SCOPE_BLOCK, field->scope);
        Decl *owner = field->parent;
        while (owner->cls.is_anonymous && decl_is_member(owner))
            owner = owner->parent;
        scope->this_type = owner->type;

        Frame frame;
        sema_enter(sema, &frame, scope, field, loc);
        sema->context.initialized = field;
        field->is_resolving = true;
        const SynDeclarator *declarator = &field->syntax->declarator;
        Expr *value = check_expr(sema, sema_parsed(sema, declarator->init));
        value = declarator->specifiers & SPEC_COPY_INIT
                    ? init_copy(sema, field->type, value)
                    : init_direct(sema, field->type, &value, 1, value->loc);
        field->is_resolving = false;
        sema_leave(sema, &frame);

        Expr *wrapper = expr_new(sema->ast, EXPR_DEFAULT_MEMBER, value->type, value->loc);
        wrapper->category = value->category;
        wrapper->operand = value;
        wrapper->decl = owner;
        field->field.init = expr_is_error(value) ? value : wrapper;
    }
    return field->field.init;
}

// ---- The written initialisers

static const Written *find_written(const Initializers *list, const Decl *cls, const Decl *field)
{
    vec_each (written, list->written) {
        if (written->step.cls == cls && written->step.field == field)
            return written;
    }
    return NULL;
}

static Decl *named_field(Initializers *list, const Syn *name)
{
    if (name->kind != SYN_NAME || name->name.qualifier || (name->flags & SYN_HAS_ARGS))
        return NULL;
    for (Found *found = lookup_own_member(list->sema, list->cls, name->name.ident); found;
         found = found->next) {
        if (found->decl->kind == DECL_FIELD && !found->by_using)
            return found->decl;
    }
    return NULL;
}

// Sets `cls` and `is_virtual`. False after an error.
static bool resolve_base(Initializers *list, Syn *name, MemberInit *step)
{
    Sema *sema = list->sema;
    SourceLoc loc = syn_loc(sema, name);
    if (name->kind == SYN_NAME && !name->name.qualifier) {
        Found *found = name->name.found;
        if (!found || found->decl->kind == DECL_FIELD || found->decl->kind == DECL_VARIABLE)
            return error_false(
                sema, loc,
                "member initializer '%s' does not name a non-static data member or base class",
                name->name.ident->text);
    }
    Type *type = check_type(sema, name);
    if (type_is_error(type))
        return false;
    step->cls = type_is_class(type) ? type->decl : NULL;
    step->is_virtual = decls_contain(&list->cls->cls.virtual_bases, step->cls);
    bool is_direct = false;
    vec_each (base, list->cls->cls.bases)
        is_direct |= base->cls == step->cls && !base->is_virtual;
    if (is_direct && step->is_virtual)
        return error_false(sema, loc, "'%s' names both a direct and a virtual base class",
                           print_type(sema->ast, type));
    if (!is_direct && !step->is_virtual && step->cls != list->cls)
        return error_false(sema, loc, "type '%s' is not a direct or virtual base of '%s'",
                           print_type(sema->ast, type), print_type(sema->ast, list->cls->type));
    return true;
}

static Expr *initialize_step(Sema *sema, const MemberInit *step, Syn *operands, SourceLoc loc)
{
    Expr *storage[8];
    ExprVec args = VEC_IN(storage);
    if (!check_initializer(sema, operands, &args))
        return sema->error;
    if (!step->field)
        return init_base(sema, step->cls, args.items, args.count, loc);
    if (field_is_flexible_array(step->field) &&
        (!args.count || (args.items[0]->kind == EXPR_BRACED && !args.items[0]->list.count)))
        return NULL;
    Expr *init = init_direct(sema, step->field->type, args.items, args.count, loc);
    if (type_is_reference(step->field->type) && glvalue_is_temporary(init))
        return error_expr(sema, loc, "reference member '%s' binds to a temporary object",
                          print_name(sema->ast, step->field));
    if (init->kind == EXPR_AGGREGATE && init->aggregate.count && type_is_class(init->type) &&
        initializer_list_element(sema, init->type))
        return error_expr(
            sema, loc,
            "the array behind the 'std::initializer_list' member '%s' is a temporary object",
            print_name(sema->ast, step->field));
    return init;
}

// False if it names nothing that can be initialised.
static bool check_written(Initializers *list, Syn *syn)
{
    Sema *sema = list->sema;
    if (syn->kind != SYN_MEMBER_INIT)
        return false;
    Syn *name = syn->operands.items[0];
    Written written = {.step.field = named_field(list, name), .loc = syn_loc(sema, name)};
    MemberInit *step = &written.step;
    if (!step->field && !resolve_base(list, name, step))
        return false;
    if (find_written(list, step->cls, step->field))
        return error_false(sema, written.loc, "multiple initializations given for '%s'",
                           print_name(sema->ast, step->field ? step->field : step->cls));
    const uint32_t this_count = sema->this_count;
    step->init = initialize_step(sema, step, syn->operands.items[1], written.loc);
    step->may_use_this = sema->this_count != this_count;
    vec_push(sema->arena, &list->written, written);
    return true;
}

static bool check_written_list(Initializers *list, SynList inits)
{
    Sema *sema = list->sema;
    bool is_valid = true;
    vec_each (item, inits) {
        Syn *syn = *item;
        if (syn->kind != SYN_EXPANSION) {
            is_valid &= check_written(list, syn);
            continue;
        }
        for (Expander each = expander_start(sema, syn->expansion.packs, syn_loc(sema, syn));
             expander_next(sema, &each);)
            is_valid &= check_written(list, syn->expansion.pattern);
    }
    return is_valid;
}

// ---- The complete list

static void add_step(Initializers *list, MemberInit step)
{
    Decl *cls = step.field ? element_class(step.field->type) : step.cls;
    if (step.init || (cls && !cls->cls.has_trivial_destructor))
        vec_push(list->sema->arena, &list->constructor->fn.inits, step);
}

static Expr *forward_to_base(Sema *sema, Decl *constructor, Decl *base)
{
    Decl *target = constructor->fn.inherited;
    if (base != target->parent)
        target = class_inheriting_constructor(sema, base, target, constructor->loc);
    if (!decl_use(sema, target, constructor->loc))
        return sema->error;
    Expr *init = expr_new(sema->ast, EXPR_CONSTRUCT, base->type, constructor->loc);
    init->call.function = target;
    init->call.forwards_parameters = true;
    return init;
}

static void add_base(Initializers *list, Decl *base, bool is_virtual)
{
    Sema *sema = list->sema;
    Decl *constructor = list->constructor;
    MemberInit step = {.cls = base, .is_virtual = is_virtual};
    const Written *written = find_written(list, base, NULL);
    if (written && written->step.is_virtual == is_virtual)
        step = written->step;
    else if (constructor->fn.inherited &&
             inheriting_forwards_to(sema, constructor, base, is_virtual))
        step.init = forward_to_base(sema, constructor, base);
    else if (is_virtual && list->cls->cls.is_abstract)
        return;
    else if (!(base->cls.facts->plain & DEFAULT_CONSTRUCTOR))
        step.init = init_base_default(sema, base, constructor->loc);
    add_step(list, step);
}

static Expr *default_field_init(Initializers *list, Decl *field)
{
    Sema *sema = list->sema;
    SourceLoc loc = list->constructor->loc;
    if (field->field.has_default) {
        Expr *init = class_default_member_init(sema, field, loc);
        if (type_is_reference(field->type) && !expr_is_error(init) &&
            glvalue_is_temporary(init->operand))
            return error_expr(sema, loc, "reference member '%s' binds to a temporary object",
                              print_name(sema->ast, field));
        return init;
    }
    Type *type = field->type;
    Decl *cls = element_class(type);
    if (type->kind == TYPE_ARRAY && (type->bound == BOUND_UNKNOWN || !type->count))
        return NULL;
    if (type_is_reference(type) ||
        ((type->quals & QUAL_CONST) && (!cls || !class_allows_const_default(sema, cls))))
        return error_expr(
            sema, loc, "constructor for '%s' must explicitly initialize the %s member '%s'",
            print_type(sema->ast, list->cls->type), type_is_reference(type) ? "reference" : "const",
            print_name(sema->ast, field));
    Expr *init = cls ? init_default(sema, type, loc) : NULL;
    if (init && expr_is_error(init) && !cls->is_invalid)
        sema_note(sema, field->loc, "the constructor has no initializer for the member '%s'",
                  print_name(sema->ast, field));
    return init;
}

// The written initialiser of a field, or of some member of the anonymous class that it holds.
static const Written *written_within(const Initializers *list, const Decl *field)
{
    Decl *anonymous = anonymous_class(field);
    if (!anonymous)
        return find_written(list, NULL, field);
    vec_each (inner, anonymous->cls.fields) {
        const Written *written = written_within(list, *inner);
        if (written)
            return written;
    }
    return NULL;
}

// The one member of a union that the constructor initialises, or null.
static Decl *active_member(Initializers *list, const Decl *owner)
{
    Decl *active = NULL;
    Decl *defaulted = NULL;
    vec_each (field, owner->cls.fields) {
        const Written *written = written_within(list, *field);
        Decl *anonymous = anonymous_class(*field);
        if (written && active)
            sema_error(list->sema, written->loc, "initializing multiple members of union");
        else if (written)
            active = *field;
        if ((*field)->field.has_default || (anonymous && anonymous->cls.facts->has_default_member))
            defaulted = *field;
    }
    return active ? active : defaulted;
}

static void add_fields(Initializers *list, const Decl *owner)
{
    Decl *active = decl_is_union(owner) ? active_member(list, owner) : NULL;
    vec_each (item, owner->cls.fields) {
        Decl *field = *item;
        if ((decl_is_union(owner) && field != active) || field_is_padding(field) ||
            field->is_invalid)
            continue;
        Decl *anonymous = anonymous_class(field);
        if (anonymous) {
            add_fields(list, anonymous);
            continue;
        }
        const Written *written = find_written(list, NULL, field);
        Expr *init = written ? written->step.init : default_field_init(list, field);
        add_step(list, (MemberInit){.field = field, .init = init});
    }
}

static Decl *delegation_target(const Decl *constructor)
{
    const MemberInit *step = constructor->fn.inits.items;
    bool delegates = constructor->fn.inits.count == 1 && step->cls == constructor->parent &&
                     step->init->kind == EXPR_CONSTRUCT;
    return delegates ? step->init->call.function : NULL;
}

static void delegate(Initializers *list, const Written *written)
{
    Sema *sema = list->sema;
    Decl *constructor = list->constructor;
    if (list->written.count > 1)
        sema_error(sema, written->loc,
                   "an initializer for a delegating constructor must appear alone");
    vec_push(sema->arena, &constructor->fn.inits, written->step);
    for (Decl *target = delegation_target(constructor); target;
         target = delegation_target(target)) {
        if (target == constructor) {
            sema_error(sema, written->loc, "constructor for '%s' creates a delegation cycle",
                       print_type(sema->ast, list->cls->type));
            constructor->fn.inits.count = 0;
        }
    }
}

// Unwinding destroys the member of a union, but a union may hold what cannot be destroyed.
static void use_variant_destructor(Sema *sema, Decl *field, SourceLoc loc)
{
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = true;
    class_use_destructor(sema, field->type, loc);
    sema_end_trap(sema, saved);
}

void constructor_finish(Sema *sema, Decl *constructor)
{
    Decl *cls = constructor->parent;
    vec_each (step, constructor->fn.inits) {
        if (!step->field)
            use_destructor_of(sema, step->cls, cls, constructor->loc);
        else if (decl_is_union(step->field->parent))
            use_variant_destructor(sema, step->field, constructor->loc);
        else if (!anonymous_class(step->field))
            class_use_destructor(sema, step->field->type, constructor->loc);
    }
    class_use_vtable(sema, cls, constructor->loc);
}

void class_check_member_inits(Sema *sema, Decl *constructor, SynList inits)
{
    Decl *cls = constructor->parent;
    Written storage[16];
    Initializers list = {sema, constructor, cls, VEC_IN(storage)};
    if (!check_written_list(&list, inits))
        return;
    const Written *delegation = find_written(&list, cls, NULL);
    if (delegation) {
        delegate(&list, delegation);
    } else {
        vec_each (base, cls->cls.virtual_bases)
            add_base(&list, *base, true);
        vec_each (base, cls->cls.bases) {
            if (!base->is_virtual)
                add_base(&list, base->cls, false);
        }
        add_fields(&list, cls);
    }
    constructor_finish(sema, constructor);
}

static void use_field_destructors(Sema *sema, const Decl *owner, SourceLoc loc)
{
    if (decl_is_union(owner))
        return;
    vec_each (field, owner->cls.fields) {
        Decl *anonymous = anonymous_class(*field);
        if (anonymous)
            use_field_destructors(sema, anonymous, loc);
        else
            class_use_destructor(sema, (*field)->type, loc);
    }
}

void class_check_destructor(Sema *sema, Decl *destructor)
{
    Decl *cls = destructor->parent;
    SourceLoc loc = destructor->loc;
    use_field_destructors(sema, cls, loc);
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual)
            use_destructor_of(sema, base->cls, cls, loc);
    }
    // An abstract class never destroys its virtual bases, so it need not be allowed to.
    bool skipped_access = sema->context.skips_access;
    sema->context.skips_access |= cls->cls.is_abstract;
    vec_each (base, cls->cls.virtual_bases)
        use_destructor_of(sema, *base, cls, loc);
    sema->context.skips_access = skipped_access;
    if (destructor->fn.is_virtual)
        class_use_deallocator(sema, destructor, loc);
    class_use_vtable(sema, cls, loc);
}
