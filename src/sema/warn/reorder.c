// The initialisers of a constructor, written in another order than they run in.
#include "sema/warn/family.h"

#include "sema/check.h"

typedef struct {
    const Syn *name;
    const MemberInit *step; // null for a base
    uint64_t rank;          // rises in the order of execution; 0 if it is unknown
} Written;

static uint64_t rank_of_base(const Decl *cls, const Decl *base)
{
    if (class_has_virtual_base(cls, base))
        return 1 + class_virtual_base_index(cls, base);
    for (uint32_t i = 0; i < cls->cls.bases.count; i++) {
        if (cls->cls.bases.items[i].cls == base)
            return 1 + cls->cls.virtual_bases.count + i;
    }
    return 0;
}

static Written resolve(Sema *sema, const Decl *constructor, Syn *name)
{
    for (uint32_t i = 0; i < constructor->fn.inits.count; i++) {
        const MemberInit *step = &constructor->fn.inits.items[i];
        if (step->field && step->field->name == name->name.ident)
            return (Written){name, step, UINT32_MAX + (uint64_t)i};
    }
    Context saved = sema_begin_trap(sema);
    const Type *type = check_type(sema, name);
    bool is_class = sema_end_trap(sema, saved) && type_is_class(type);
    return (Written){name, NULL, is_class ? rank_of_base(constructor->parent, type->decl) : 0};
}

void warn_of_initializer_order(Pass *pass, SynList inits)
{
    Sema *sema = pass->sema;
    Written earlier = {0};
    vec_each (init, inits) {
        Syn *name = (*init)->kind == SYN_MEMBER_INIT ? (*init)->operands.items[0] : NULL;
        Written later =
            name && name->kind == SYN_NAME ? resolve(sema, pass->function, name) : (Written){0};
        if (!later.rank)
            continue;
        if (later.rank < earlier.rank) {
            report(sema, loc_at(sema, first_token(earlier.name)), "reorder-ctor",
                   "%s '%s' will be initialized after %s '%s'",
                   earlier.step ? "field" : "base class", earlier.name->name.ident->text,
                   later.step ? "field" : "base", name->name.ident->text);
            return;
        }
        earlier = later;
    }
}
