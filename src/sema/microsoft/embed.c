// In Microsoft's C, any struct or union can be an anonymous member. An anonymous class belongs to
// one place, so the member gets a copy of the class.
#include "sema/class/class.h"
#include "sema/microsoft/microsoft.h"

static Decl *copy_class(Sema *sema, const Decl *model, Decl *parent, SourceLoc loc)
{
    Decl *cls = decl_new(sema->ast, DECL_CLASS, NULL, parent, loc);
    decl_assign_number(sema, cls, parent, sema->invalid);
    cls->attributes = model->attributes;
    cls->cls.tag = model->cls.tag;
    cls->cls.pack = model->cls.pack;
    scope_of_class(sema, cls, sema->context.scope);
    class_begin(sema, cls);
    vec_each (entry, model->cls.fields) {
        const Decl *original = *entry;
        Decl *field = decl_new(sema->ast, DECL_FIELD, original->name, cls, original->loc);
        field->type = original->type;
        field->spelled = original->spelled;
        field->attributes = original->attributes;
        field->field = original->field;
        if (type_is_class(field->type) && field->type->decl->cls.is_anonymous) {
            Decl *nested = copy_class(sema, field->type->decl, cls, loc);
            nested->cls.holder = field;
            field->type = nested->type;
        }
        class_add_field(sema, cls, field);
    }
    cls->cls.is_anonymous = true;
    class_complete(sema, cls);
    return cls;
}

bool sema_embed_class(Sema *sema, Syn *type)
{
    const SourceLoc loc = syn_loc(sema, type);
    Type *embedded = check_type(sema, type);
    if (!type_is_class(embedded) || embedded->decl->cls.is_anonymous)
        return false;
    sema_warning(sema, loc, "microsoft-anon-tag",
                 "an anonymous member of a named type is a Microsoft extension");
    if (require_complete(sema, embedded, loc)) {
        Decl *cls = copy_class(sema, embedded->decl, scope_entity(sema->context.scope), loc);
        declare_anonymous_member(sema, cls, syn_new(sema->arena, SYN_TAG, type->at));
    }
    return true;
}
