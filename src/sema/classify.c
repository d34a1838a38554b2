// What the parser needs to know about a name. An unqualified name is bound here, once, which is
// what makes lookup in templates two-phase.
#include "sema/builtin/builtin.h"
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/microsoft/microsoft.h"
#include "sema/template/constraint.h"
#include "sema/template/stand_in.h"

#include <string.h>

static NameClass class_of_decl(Decl *decl, const Syn *name)
{
    switch (decl->kind) {
    case DECL_NAMESPACE:
    case DECL_NAMESPACE_ALIAS: return NAME_NAMESPACE;
    case DECL_CLASS:
        return decl->template && decl->name == name->name.ident ? NAME_TYPE_TEMPLATE : NAME_TYPE;
    case DECL_TYPEDEF:
    case DECL_ENUM: return NAME_TYPE;
    case DECL_TEMPLATE:
        if (decl->tmpl.kind == TEMPLATE_CONCEPT)
            return NAME_CONCEPT;
        return decl_is_type_template(decl) ? NAME_TYPE_TEMPLATE : NAME_VALUE_TEMPLATE;
    case DECL_TEMPLATE_PARAM:
        if (decl->param.kind == PARAM_VALUE)
            return NAME_VALUE;
        return decl->param.kind == PARAM_TYPE ? NAME_TYPE : NAME_TYPE_TEMPLATE;
    case DECL_USING:
        if (decl->target)
            return class_of_decl(decl->target, name);
        return decl->type ? NAME_TYPE : NAME_VALUE;
    default: return NAME_VALUE;
    }
}

NameClass found_class(Sema *sema, const Found *found, const Syn *name)
{
    if (!found)
        return NAME_UNDECLARED;
    NameClass class = class_of_decl(found->decl, name);
    if (class != NAME_VALUE || syn_token(sema, name)[1].kind == TOKEN_LPAREN)
        return class;
    while ((found = found->next)) {
        if (class_of_decl(found->decl, name) == NAME_VALUE_TEMPLATE)
            return NAME_VALUE_TEMPLATE;
    }
    return class;
}

static void bind(Syn *name, Found *found)
{
    name->name.found = found;
    if (!found)
        return;
    Decl *decl = found->decl;
    if (decl->kind == DECL_TEMPLATE_PARAM || decl->is_pattern)
        name->flags |= decl->is_pack ? SYN_IS_DEPENDENT | SYN_IS_PACK : SYN_IS_DEPENDENT;
    if (decl->is_pattern && decl->kind == DECL_VARIABLE && decl->scope->kind == SCOPE_PROTOTYPE)
        decl->syntax->flags |= SYN_IS_NAMED_IN_PROTOTYPE;
}

void sema_bind_name(Sema *sema, Syn *name, Decl *param)
{
    (void)sema;
    bind(name, param->param.found);
}

static bool is_inside(Scope *scope, const Decl *cls)
{
    for (; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_CLASS && scope->entity == cls)
            return true;
    }
    return false;
}

// Whether the template parameters in scope have the constraints of those in `source`.
static bool has_constraints_of(Sema *sema, Source source)
{
    Scope *scope = sema->context.scope;
    while (scope && (scope->kind != SCOPE_TEMPLATE || scope->depth != source.outer->levels ||
                     !scope->head->count))
        scope = scope->parent;
    return !scope || scope->head == source.head ||
           constraints_match(sema, (Source){NULL, scope->head, scope->parent}, source);
}

// The primary template or partial specialisation whose own name, inside it, is `type`. Several can
// have one name, and differ in their constraints.
static Decl *pattern_of_type(Sema *sema, Type *type)
{
    if (type_is_class_or_enum(type))
        return type->decl;
    if (type->kind != TYPE_SPECIALIZATION || type->head->kind != TERM_TEMPLATE)
        return NULL;
    TemplateFacts *facts = type->head->decl->tmpl.facts;
    if (!facts)
        return NULL;
    Decl *template = type->head->decl, *first = NULL;
    for (uint32_t i = 0; i <= facts->partials.count; i++) {
        Partial *partial = i ? facts->partials.items[i - 1] : NULL;
        Decl *body = partial ? partial->body : facts->body;
        if (!body || pattern_type(sema, body) != type->unqualified)
            continue;
        if (!facts->partials.count ||
            has_constraints_of(sema, partial
                                         ? partial->source
                                         : (Source){NULL, template->tmpl.head, template->scope}))
            return body;
        first = first ? first : body;
    }
    return first;
}

static Found *lookup_in_target(Sema *sema, Decl *target, const Syn *name, LookupMode mode)
{
    if (target->kind == DECL_CLASS && target->is_pattern)
        pattern_require_body(sema, target);
    else if (target->kind == DECL_CLASS &&
             !type_is_complete(sema, target->type, syn_loc(sema, name)) &&
             target->cls.state == STATE_DECLARED)
        return NULL;
    return lookup_qualified(sema, target, name->name.ident, mode, name->at);
}

bool syntax_is_known(Sema *sema, const Syn *syn)
{
    if (!syn || !(syn->flags & SYN_IS_DEPENDENT))
        return true;
    if (syn->kind != SYN_NAME)
        return false;
    vec_each (arg, syn->name.args) {
        if (!syntax_is_known(sema, *arg))
            return false;
    }
    Decl *decl = syn->name.found ? syn->name.found->decl : NULL;
    if (decl && (decl->is_pattern || decl->kind == DECL_TEMPLATE_PARAM))
        return decl->kind == DECL_TYPEDEF && !pattern_type(sema, decl)->dependent;
    return syntax_is_known(sema, syn->name.qualifier);
}

static Decl *target_of(Sema *sema, Syn *qualifier, bool in_declarator)
{
    if (qualifier->kind == SYN_GLOBAL)
        return sema->ast->global;
    if (qualifier->kind != SYN_NAME)
        return sema_in_pattern(sema) ? NULL : pattern_of_type(sema, check_type(sema, qualifier));

    Meaning meaning = {.found = qualifier->name.found};
    if (!meaning.found && qualifier->name.qualifier) {
        Decl *outer = target_of(sema, qualifier->name.qualifier, in_declarator);
        meaning.found = outer ? lookup_in_target(sema, outer, qualifier, LOOKUP_QUALIFIER) : NULL;
    }
    Decl *decl = meaning.found ? meaning.found->decl : NULL;
    if (!decl || decl->kind == DECL_TEMPLATE_PARAM)
        return NULL;
    if (decl->kind == DECL_NAMESPACE || decl->kind == DECL_NAMESPACE_ALIAS)
        return decl->kind == DECL_NAMESPACE ? decl : decl->target;
    if (!(qualifier->flags & SYN_HAS_ARGS) && (decl->kind == DECL_CLASS || decl->kind == DECL_ENUM))
        return decl;
    if ((qualifier->flags & SYN_HAS_ARGS) && (qualifier->flags & SYN_IS_DEPENDENT) &&
        !in_declarator && !syntax_is_known(sema, qualifier) &&
        !scope_is_in_template(sema->context.scope,
                              decl->kind == DECL_CLASS ? decl->template : decl))
        return NULL;
    Type *type = meaning_type(sema, qualifier, &meaning, true);
    Decl *target = type ? pattern_of_type(sema, type) : NULL;
    bool is_unknown = target && type->kind == TYPE_SPECIALIZATION && !in_declarator &&
                      !is_inside(sema->context.scope, target);
    return is_unknown ? NULL : target;
}

// Whatever is wrong with the qualifier is reported when the name is checked.
static Decl *quiet_target(Sema *sema, Syn *qualifier, bool in_declarator)
{
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = true;
    Decl *target = target_of(sema, qualifier, in_declarator);
    sema_end_trap(sema, saved);
    return target;
}

Decl *qualifier_target(Sema *sema, Syn *qualifier)
{
    return quiet_target(sema, qualifier, true);
}

// The intrinsics headers name `__bf16` in declarations that need only its size.
static Decl *bfloat_stand_in(Sema *sema, const Syn *name)
{
    if (!(syn_token(sema, name)->flags & TOKEN_IN_SYSTEM_HEADER)) {
        sema_error(sema, syn_loc(sema, name), "the type '__bf16' is not supported yet");
        return sema->invalid;
    }
    Decl *decl = decl_new(sema->ast, DECL_TYPEDEF, name->name.ident, sema->ast->global, 0);
    decl->type = basic_type(sema, TYPE_USHORT);
    decl->is_implicit = true;
    return decl;
}

static Found *find_builtin(Sema *sema, const Syn *name)
{
    Ident *ident = name->name.ident;
    if (ident->text[0] != '_' || (ident->text[1] != '_' && !sema->lang->microsoft))
        return NULL;
    if (strcmp(ident->text, "__bf16") == 0)
        return found_new(sema, bfloat_stand_in(sema, name), NULL);
    Decl *builtin = builtin_declare(sema, ident);
    return builtin ? found_new(sema, builtin, NULL) : NULL;
}

static NameClass classify_qualified(Sema *sema, Syn *name, LookupMode mode)
{
    Syn *qualifier = name->name.qualifier;
    bool is_dependent = (qualifier->flags & SYN_IS_DEPENDENT) ||
                        (qualifier->kind == SYN_DECLTYPE && sema_in_pattern(sema));
    bool has_angle = syn_token(sema, name)[1].kind == TOKEN_LT;
    if (is_super(sema, qualifier) && !is_dependent) {
        Context saved = sema_begin_trap(sema);
        const Found *found = super_meaning(sema, name, mode).found;
        sema_end_trap(sema, saved);
        return found_class(sema, found, name);
    }
    if (is_dependent) {
        name->flags |= SYN_IS_DEPENDENT;
        if ((name->flags & SYN_HAS_TEMPLATE) ||
            (!has_angle && (mode != LOOKUP_ORDINARY || (name->flags & SYN_HAS_TYPENAME))))
            return NAME_DEPENDENT;
    }
    // A declarator names the member templates of a class template without `template`.
    bool may_declare = has_angle && scope_declaring(sema->context.scope)->kind == SCOPE_NAMESPACE;
    Decl *target = quiet_target(sema, qualifier, may_declare);
    if (!target && is_dependent)
        target = qualifier_with_stand_ins(sema, qualifier);
    if (!target)
        return NAME_DEPENDENT;

    Context saved = sema_begin_trap(sema);
    Found *found = lookup_in_target(sema, target, name, mode);
    sema_end_trap(sema, saved);
    if (target->kind == DECL_NAMESPACE) {
        if (!found && target == sema->ast->global)
            found = find_builtin(sema, name);
        if (!found && declare_unparsed_tag(sema, name))
            return classify_qualified(sema, name, mode);
        bind(name, found);
    } else if (!found && target->is_pattern) {
        return NAME_DEPENDENT;
    }
    return found_class(sema, found, name);
}

NameClass sema_classify(Sema *sema, Syn *name, LookupMode mode)
{
    if (name->name.qualifier)
        return classify_qualified(sema, name, mode);
    Found *found = lookup_unqualified(sema, sema->context.scope, name->name.ident, mode, name->at);
    if (!found && mode == LOOKUP_ORDINARY)
        found = find_builtin(sema, name);
    if (!found && mode == LOOKUP_ORDINARY && declare_unparsed_tag(sema, name))
        return sema_classify(sema, name, mode);
    if (!found && name->name.ident == sema->super) {
        name->flags |= sema_in_pattern(sema) ? SYN_IS_DEPENDENT : 0;
        return NAME_DEPENDENT;
    }
    if (!found && sema->lang->ms_compatible && sema_in_pattern(sema))
        return dependent_base_classify(sema, name, mode);
    bind(name, found);
    return found_class(sema, found, name);
}

// Whether checking it on trial leaves nothing behind, as checking a lambda would.
static bool is_plain_expression(const Syn *syn)
{
    if (!syn || syn->kind < SYN_LITERAL || syn->kind <= SYN_THIS)
        return true;
    if (syn->kind >= SYN_LABEL_ADDRESS)
        return false;
    for (uint32_t i = 0; i < syn->operands.count; i++) {
        if (!is_plain_expression(syn->operands.items[i]))
            return false;
    }
    return true;
}

// The type of the object in `variable.` or `variable->`, as far as the declaration of a variable
// in a template tells it. Else the error type.
static Type *declared_object_type(Sema *sema, const Syn *object, Operator op)
{
    Decl *variable =
        object->kind == SYN_NAME && object->name.found ? object->name.found->decl : NULL;
    if (!variable || (variable->kind != DECL_VARIABLE && variable->kind != DECL_FIELD))
        return sema->error->type;
    Type *type = variable->type;
    if (variable->is_pattern) {
        const Found *stand_in = stand_in_of(sema, variable);
        type = stand_in ? stand_in->decl->type : sema->error->type;
    }
    type = type_referent(type);
    if (op == OP_DOT)
        return type;
    return type_is_pointer(type) ? type->base : sema->error->type;
}

Answer sema_member_is_template(Sema *sema, Syn *object, Operator op, Syn *name)
{
    if (name->name.qualifier || !is_plain_expression(object))
        return ANSWER_MAYBE;
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    const SourceLoc loc = syn_loc(sema, name);
    Type *type = sema_in_pattern(sema) ? declared_object_type(sema, object, op)
                                       : member_object(sema, object, op, name->at)->type;
    Answer answer = ANSWER_MAYBE;
    if (type_is_class(type) && !type->dependent &&
        (type_is_complete(sema, type, loc) || type->decl->cls.inner)) {
        Found *found = lookup_member(sema, type->decl, name->name.ident, LOOKUP_ORDINARY, loc);
        NameClass class = found_class(sema, found, name);
        if (found)
            answer = class == NAME_VALUE_TEMPLATE || class == NAME_TYPE_TEMPLATE ? ANSWER_YES
                                                                                 : ANSWER_NO;
    }
    sema_end_trap(sema, saved);
    return answer;
}

// Whether `name` is a typedef in a template for a specialisation of the class template `ident`.
static bool aliases_specialization_of(Sema *sema, const Syn *name, const Ident *ident)
{
    Decl *alias = name->kind == SYN_NAME && name->name.found ? name->name.found->decl : NULL;
    if (!alias || alias->kind != DECL_TYPEDEF || !alias->is_pattern)
        return false;
    const Type *type = pattern_type(sema, alias);
    return type->kind == TYPE_SPECIALIZATION && type->head->kind == TERM_TEMPLATE &&
           type->head->decl->name == ident;
}

bool sema_declares_static_member(Sema *sema, Ident *ident)
{
    const Scope *scope = scope_declaring(sema->context.scope);
    const Found *found =
        scope->kind == SCOPE_CLASS ? lookup_declared_member(sema, scope->entity, ident) : NULL;
    return found && found->decl->kind == DECL_VARIABLE;
}

void sema_open_friend_parameters(Sema *sema, Syn *qualifier)
{
    Decl *cls = qualifier->flags & SYN_IS_DEPENDENT ? NULL : qualifier_target(sema, qualifier);
    if (cls && cls->kind == DECL_CLASS && cls->cls.inner)
        scope_push(sema, SCOPE_CLASS)->entity = cls;
}

bool sema_is_class_name(Sema *sema, Syn *qualifier, Ident *ident)
{
    if (!sema->lang->cxx)
        return false;
    if (!qualifier) {
        Scope *scope = scope_declaring(sema->context.scope);
        return scope->kind == SCOPE_CLASS && scope->entity->name == ident;
    }
    if (qualifier->kind == SYN_NAME && qualifier->name.ident == ident) {
        Found *found = qualifier->name.found;
        return !found ||
               (found->decl->kind != DECL_NAMESPACE && found->decl->kind != DECL_NAMESPACE_ALIAS);
    }
    if (!(ident->uses & USE_CLASS))
        return false;
    if (qualifier->flags & (SYN_IS_DEPENDENT | SYN_HAS_ARGS))
        return aliases_specialization_of(sema, qualifier, ident);
    Decl *target = qualifier_target(sema, qualifier);
    return target && target->kind == DECL_CLASS && target->name == ident;
}
