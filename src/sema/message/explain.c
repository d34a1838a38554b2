#include "sema/message/explain.h"

#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/expr/primary.h"
#include "sema/message/suggest.h"

enum {
    SHOWN_NOTES = 8
};

bool note_declaration(Sema *sema, const Decl *decl)
{
    if (decl && decl->loc && decl->name)
        sema_note(sema, decl->loc, "'%s' is declared here", print_name(sema->ast, (Decl *)decl));
    return false;
}

bool note_incomplete(Sema *sema, Type *type)
{
    Decl *decl = type_is_class_or_enum(type_element(type)) ? type_element(type)->decl : NULL;
    if (!decl || !decl->loc || sema->context.is_trapping)
        return false;
    const char *name = print_qualified_name(sema->ast, decl);
    if (decl->kind == DECL_CLASS && decl->cls.state == STATE_DEFINING)
        sema_note(sema, decl->loc, "'%s' is not complete until its closing '}'", name);
    else
        sema_note(sema, decl->loc, "'%s' is declared here, but not defined%s", name,
                  suggest_definition(sema, decl));
    return false;
}

static void mark_overridden(Sema *sema, Map *marks, const Decl *function)
{
    vec_each (overridden, function->fn.overridden) {
        *map_slot(sema->arena, marks, *overridden) = *overridden;
        mark_overridden(sema, marks, *overridden);
    }
}

// `marks` has the classes that were visited, and the functions that those override.
static void note_unmarked(Sema *sema, Map *marks, const Decl *cls)
{
    if (map_get(marks, cls))
        return;
    *map_slot(sema->arena, marks, cls) = marks;
    vec_each (function, cls->cls.virtuals) {
        if ((*function)->fn.is_pure && !map_get(marks, *function))
            sema_note(sema, (*function)->loc, "the pure virtual function '%s' has no overrider",
                      print_qualified_name(sema->ast, *function));
        mark_overridden(sema, marks, *function);
    }
    vec_each (base, cls->cls.bases)
        note_unmarked(sema, marks, base->cls);
}

bool note_pure_functions(Sema *sema, const Decl *cls)
{
    if (!sema->context.is_trapping)
        note_unmarked(sema, &(Map){0}, cls);
    return false;
}

static const char *difference(Sema *sema, const Type *type, const Type *wanted)
{
    if (type->count != wanted->count)
        return arena_format(sema->arena, "it has %u parameter%s, not %u", (unsigned)type->count,
                            type->count == 1 ? "" : "s", (unsigned)wanted->count);
    for (uint32_t i = 0; i < type->count; i++) {
        if (type->params[i] != wanted->params[i])
            return arena_format(sema->arena, "its parameter %u is '%s', not '%s'", i + 1,
                                print_type(sema->ast, type->params[i]),
                                print_type(sema->ast, wanted->params[i]));
    }
    if ((type->signature.this_quals ^ wanted->signature.this_quals) & QUAL_CONST)
        return type->signature.this_quals & QUAL_CONST ? "it is const" : "it is not const";
    if (type->signature.this_quals != wanted->signature.this_quals ||
        type->signature.ref != wanted->signature.ref)
        return "it has other qualifiers";
    return NULL;
}

void note_mismatches(Sema *sema, const Found *found, const Type *wanted)
{
    for (int i = 0; found && i < SHOWN_NOTES; found = found->next, i++) {
        const Decl *function = found->decl;
        if (function->kind != DECL_FUNCTION || function->is_implicit || function->is_pattern ||
            function->type->kind != TYPE_FUNCTION || wanted->kind != TYPE_FUNCTION)
            continue;
        const char *reason = difference(sema, function->type, wanted);
        if (reason)
            sema_note(sema, function->loc, "this declaration does not match: %s", reason);
        else if (decl_is_member(function) && !function->fn.is_virtual)
            sema_note(sema, function->loc, "this declaration is not virtual");
    }
}

// Null unless it is a constant integer or enumerator.
static const char *value_text(Sema *sema, Syn *syn, Integer *value)
{
    Context saved = sema_begin_trap(sema);
    Expr *expr = convert_to_prvalue(sema, check_value(sema, syn));
    bool is_known = type_is_integer_or_enum(expr->type) && eval_integer(sema, expr, false, value);
    if (!sema_end_trap(sema, saved) || !is_known)
        return NULL;
    return print_term(sema->ast, term_integer(sema->ast, expr->type->unqualified, *value));
}

// A name with its template arguments substituted, quoted; "this" if that cannot be done.
static const char *name_text(Sema *sema, Syn *name)
{
    Context saved = sema_begin_trap(sema);
    Expr *expr = check_expr(sema, name);
    if (!sema_end_trap(sema, saved) || expr->kind != EXPR_DECL)
        return "this";
    return arena_format(sema->arena, "'%s'", print_qualified_name(sema->ast, expr->decl));
}

static void note_part(Sema *sema, Syn *syn, bool always)
{
    while (syn->kind == SYN_PAREN)
        syn = syn->operands.items[0];
    Integer value = 0;
    Syn **operands = syn->operands.items;
    if (syn->kind == SYN_BINARY && syn->op == OP_AND) {
        if (value_text(sema, operands[0], &value))
            note_part(sema, operands[value != 0], true);
        return;
    }
    const char *left = syn->kind == SYN_BINARY && operator_is_comparison(syn->op)
                           ? value_text(sema, operands[0], &value)
                           : NULL;
    const char *right = left ? value_text(sema, operands[1], &value) : NULL;
    if (right)
        sema_note(sema, syn_loc(sema, syn), "because '%s %s %s' is false", left,
                  operator_spelling(syn->op), right);
    else if (syn->kind == SYN_NAME && (syn->flags & SYN_IS_DEPENDENT))
        sema_note(sema, syn_loc(sema, syn), "because %s is false", name_text(sema, syn));
    else if (always)
        sema_note(sema, syn_loc(sema, syn), "because this is false");
}

void note_false_part(Sema *sema, Syn *condition, bool always)
{
    if (!sema->context.is_trapping && !sema->is_muted)
        note_part(sema, condition, always);
}

const char *conversion_hint(const Expr *from, Type *to)
{
    const Type *source = from->type->unqualified;
    const Type *target = type_referent(to)->unqualified;
    if (type_is_pointer(target) && target->base->unqualified == source && from->category == LVALUE)
        return "; take its address with '&'";
    if (type_is_pointer(source) && source->base->unqualified == target)
        return "; dereference it with '*'";
    if (source->kind == TYPE_ENUM && source->decl->enumeration.is_scoped && type_is_integer(target))
        return "; a scoped enumeration needs a static_cast";
    return "";
}

bool note_constness(Sema *sema, const Expr *lvalue)
{
    while (lvalue->kind == EXPR_MEMBER && !(lvalue->decl->type->quals & QUAL_CONST))
        lvalue = lvalue->operand;
    bool is_dereference = lvalue->kind == EXPR_UNARY && lvalue->op == OP_DEREF;
    const Decl *function = scope_entity(sema->context.scope);
    if (lvalue->kind == EXPR_DECL || lvalue->kind == EXPR_MEMBER)
        note_declaration(sema, lvalue->decl);
    else if (!is_dereference || lvalue->operand->kind != EXPR_THIS || !decl_is_member(function))
        return false;
    else if (function->parent->cls.is_closure)
        sema_note(sema, function->loc, "a lambda's copies are const unless it is 'mutable'");
    else
        sema_note(sema, function->loc, "this member function is const");
    return false;
}

static const char *special_name(Special special)
{
    switch (special) {
    case SPECIAL_DEFAULT_CONSTRUCTOR: return "default constructor";
    case SPECIAL_COPY_CONSTRUCTOR: return "copy constructor";
    case SPECIAL_MOVE_CONSTRUCTOR: return "move constructor";
    case SPECIAL_COPY_ASSIGNMENT: return "copy assignment";
    case SPECIAL_MOVE_ASSIGNMENT: return "move assignment";
    case SPECIAL_DESTRUCTOR: return "destructor";
    default: return NULL;
    }
}

const char *describe_candidate(Sema *sema, const Decl *function)
{
    const char *special = special_name(function->fn.special);
    if (function->is_implicit && special)
        return arena_format(sema->arena, "the implicit %s", special);
    return function->is_implicit ? "implicit candidate" : "candidate";
}

// Null unless the type is a class with such a member.
static Decl *special_member(Sema *sema, Type *type, Ident *name, Special special)
{
    if (!type_is_class(type))
        return NULL;
    for (Found *found = lookup_own_member(sema, type->decl, name); found; found = found->next) {
        if (found->decl->kind == DECL_FUNCTION && found->decl->fn.special == special)
            return found->decl;
    }
    return NULL;
}

// Null unless a subobject of this type is why `function` is deleted.
static const char *subobject_fault(Sema *sema, Type *type, const Decl *function)
{
    Special special = function->fn.special;
    bool assigns = special == SPECIAL_COPY_ASSIGNMENT || special == SPECIAL_MOVE_ASSIGNMENT;
    if (assigns && (type_is_reference(type) || (type->quals & QUAL_CONST)))
        return "cannot be assigned to";
    if (special == SPECIAL_DEFAULT_CONSTRUCTOR && type_is_reference(type))
        return "would be left unbound";
    const Decl *own = special_member(sema, type_element(type), function->name, special);
    if (own && own->fn.is_deleted)
        return arena_format(sema->arena, "has a deleted %s", special_name(special));
    if (!own && special == SPECIAL_DEFAULT_CONSTRUCTOR && type_is_class(type_element(type)))
        return "has no default constructor";
    return NULL;
}

static void note_why_deleted(Sema *sema, const Decl *function)
{
    const Decl *cls = function->parent;
    vec_each (base, cls->cls.bases) {
        const char *fault = subobject_fault(sema, base->cls->type, function);
        if (fault)
            sema_note(sema, base->loc, "because the base '%s' %s",
                      print_type(sema->ast, base->cls->type), fault);
    }
    vec_each (entry, cls->cls.fields) {
        const Decl *field = *entry;
        bool is_given =
            field->field.has_default && function->fn.special == SPECIAL_DEFAULT_CONSTRUCTOR;
        const char *fault = is_given ? NULL : subobject_fault(sema, field->type, function);
        if (fault && field->name)
            sema_note(sema, field->loc, "because the member '%s', of type '%s', %s",
                      field->name->text, print_type(sema->ast, field->type), fault);
    }
    const Decl *mover =
        special_member(sema, cls->type, sema->ast->names.constructor, SPECIAL_MOVE_CONSTRUCTOR);
    bool copies = function->fn.special == SPECIAL_COPY_CONSTRUCTOR ||
                  function->fn.special == SPECIAL_COPY_ASSIGNMENT;
    if (copies && function->is_implicit && mover && !mover->is_implicit)
        sema_note(sema, mover->loc, "because the class declares a move constructor");
}

// What `= delete("reason")` adds to a message.
static const char *stated_reason(Sema *sema, const Decl *function)
{
    const Syn *syn = function->syntax;
    Syn *reason = syn && syn->kind == SYN_DECLARATOR ? syn->declarator.init : NULL;
    return reason && reason->kind == SYN_STRING
               ? arena_format(sema->arena, ": %s", string_text(sema, reason))
               : "";
}

void report_deleted(Sema *sema, Decl *function, SourceLoc loc)
{
    const char *special = special_name(function->fn.special);
    if (special)
        sema_error(sema, loc, "call to deleted %s of '%s'%s", special,
                   print_qualified_name(sema->ast, function->parent),
                   stated_reason(sema, function));
    else
        sema_error(sema, loc, "call to deleted function '%s'%s",
                   print_qualified_name(sema->ast, function), stated_reason(sema, function));
    if (sema->context.is_trapping)
        return;
    bool is_by_rule = special && function->fn.is_defaulted;
    sema_note(sema, function->loc, is_by_rule ? "it is implicitly deleted" : "it is deleted here");
    if (is_by_rule)
        note_why_deleted(sema, function);
}
