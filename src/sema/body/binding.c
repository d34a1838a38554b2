// Structured bindings ([dcl.struct.bind]).
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/expr/name.h"
#include "sema/expr/operators.h"

typedef struct {
    Decl *variable;
    Type *type; // of the object
    SynList names;
    uint32_t bound; // how many of the names have been declared
    SourceLoc loc;
} Decomposition;

// Declares the next name. An error as its `value` makes it invalid.
static void bind_next(Sema *sema, Decomposition *d, Type *type, Expr *value)
{
    Syn *name = d->names.items[d->bound++];
    Scope *scope = scope_declaring(sema->context.scope);
    Decl *binding = decl_new(sema->ast, DECL_BINDING, name->name.ident, d->variable->parent,
                             syn_loc(sema, name));
    binding->order = name->at;
    binding->is_invalid = expr_is_error(value);
    binding->is_static = d->variable->var.storage != STORAGE_AUTOMATIC;
    binding->type = binding->is_invalid ? value->type : type;
    binding->binding = value;
    if (!d->variable->var.bindings)
        d->variable->var.bindings = arena_new(sema->arena, DeclVec);
    vec_push(sema->arena, d->variable->var.bindings, binding);
    Found *previous = map_get(scope_names(sema, scope), binding->name);
    if (previous && (binding->is_static || !is_placeholder_name(sema, binding->name))) {
        sema_error(sema, binding->loc, "redefinition of '%s'", binding->name->text);
        sema_note(sema, previous->decl->loc, "previous definition is here");
    }
    scope_add(sema, scope, binding);
    if (!binding->is_invalid)
        scope_add_pending(sema, binding);
}

static Expr *whole_object(Sema *sema, const Decomposition *d)
{
    return expr_of_decl(sema->ast, d->variable, d->loc);
}

static bool require_count(Sema *sema, const Decomposition *d, uint64_t count)
{
    if (count == d->names.count)
        return true;
    return error_false(sema, d->loc, "type '%s' decomposes into %llu elements, not %u",
                       print_type(sema->ast, d->type), (unsigned long long)count, d->names.count);
}

// Arrays, vectors and complex numbers.
static void bind_elements(Sema *sema, Decomposition *d)
{
    bool is_complex = d->type->kind == TYPE_COMPLEX;
    if (!require_count(sema, d, is_complex ? 2 : d->type->count))
        return;
    for (uint32_t i = 0; i < d->names.count; i++) {
        TokenIndex at = d->names.items[i]->at;
        Expr *index = expr_integer(sema->ast, sema->ast->ptrdiff_type, i, d->loc);
        Expr *element = is_complex
                            ? build_unary(sema, i ? OP_IMAG : OP_REAL, whole_object(sema, d), at)
                            : build_binary(sema, OP_SUBSCRIPT, whole_object(sema, d), index, at);
        bind_next(sema, d, element->type, element);
    }
}

// ---- Members

static bool is_data_member(const Decl *field)
{
    return field->name || !field->field.is_bit_field;
}

static uint32_t count_data_members(const Decl *cls)
{
    uint32_t count = 0;
    vec_each (field, cls->cls.fields)
        count += is_data_member(*field);
    return count;
}

// Finds the one class, among `cls` and its bases, that has data members. False if there are two.
static bool find_data_holder(Decl *cls, Decl **holder)
{
    if (count_data_members(cls)) {
        if (*holder && *holder != cls)
            return false;
        *holder = cls;
    }
    vec_each (base, cls->cls.bases) {
        if (!find_data_holder(base->cls, holder))
            return false;
    }
    return true;
}

static void bind_members(Sema *sema, Decomposition *d)
{
    Decl *cls = d->type->decl;
    Decl *holder = NULL;
    if (decl_is_union(cls) || cls->cls.is_closure || !find_data_holder(cls, &holder)) {
        sema_error(sema, d->loc, "cannot decompose '%s'", print_type(sema->ast, d->type));
        return;
    }
    if (!require_count(sema, d, holder ? count_data_members(holder) : 0) || !holder)
        return;
    vec_each (entry, holder->cls.fields) {
        Decl *field = *entry;
        if (!is_data_member(field))
            continue;
        if (!field->name) {
            sema_error(sema, d->loc, "cannot decompose '%s', which has an anonymous member",
                       print_type(sema->ast, d->type));
            return;
        }
        Found found = {.decl = field, .access = field->access};
        if (!access_check(sema, cls, &found, cls, d->loc))
            return;
        Expr *member = build_field(sema, whole_object(sema, d), field, d->loc);
        bind_next(sema, d, type_is_reference(field->type) ? field->type : member->type, member);
    }
}

// ---- Tuples

static Found *std_member(Sema *sema, const char *template_name, Term **args, uint32_t count,
                         const char *member, SourceLoc loc)
{
    Decl *template = sema_find_std(sema, template_name);
    if (!template || template->kind != DECL_TEMPLATE)
        return NULL;
    Type *type =
        template_apply_type(sema, template, term_list(sema->ast, TERM_LIST, args, count), loc);
    if (!type_is_class(type) || !type_is_complete(sema, type, loc))
        return NULL;
    return lookup_member(sema, type->decl, ident_of(sema->ast->idents, member), LOOKUP_ORDINARY,
                         loc);
}

static bool is_indexed_template(const Decl *decl)
{
    return decl->kind == DECL_TEMPLATE && decl->tmpl.kind == TEMPLATE_FUNCTION &&
           decl->tmpl.head->params[0]->param.kind == PARAM_VALUE;
}

static Expr *call_get(Sema *sema, const Decomposition *d, Term *index, SourceLoc loc)
{
    Expr *object = whole_object(sema, d);
    if (d->variable->type->kind != TYPE_LVALUE_REF)
        object = expr_cast(sema->ast, CAST_NO_OP, object, d->type, XVALUE);
    Overloads get = {.name = ident_of(sema->ast->idents, "get"),
                     .template_args = term_list(sema->ast, TERM_LIST, &index, 1)};
    if (type_is_class(d->type))
        get.found = lookup_member(sema, d->type->decl, get.name, LOOKUP_ORDINARY, loc);
    for (Found *found = get.found; found; found = found->next) {
        if (!is_indexed_template(found->decl))
            continue;
        get.object = object;
        get.naming_class = d->type->decl;
        return build_call(sema, expr_of_overloads(sema, &get, loc), NULL, 0, loc);
    }
    return build_named_call(sema, get.name, NULL, get.template_args, true, &object, 1, loc);
}

// The name stands for a reference variable, which has that name too for the linker's sake.
static bool bind_tuple_element(Sema *sema, Decomposition *d)
{
    Syn *name = d->names.items[d->bound];
    SourceLoc loc = syn_loc(sema, name);
    Term *args[] = {term_integer(sema->ast, sema->ast->size_type, d->bound),
                    term_of_type(sema->ast, d->type)};
    Expr *value = call_get(sema, d, args[0], loc);
    if (expr_is_error(value))
        return false;
    Found *element = std_member(sema, "tuple_element", args, 2, "type", loc);
    if (!element || !decl_is_type(element->decl))
        return error_false(sema, loc, "'std::tuple_element<%u, %s>::type' does not name a type",
                           d->bound, print_type(sema->ast, d->type));

    Type *type = element->decl->type;
    Decl *reference =
        decl_new(sema->ast, DECL_VARIABLE, name->name.ident, d->variable->parent, loc);
    reference->type = type_reference(sema->ast, type,
                                     value->category == LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF);
    reference->is_implicit = reference->is_used = true;
    reference->is_static = d->variable->is_static;
    reference->var.storage = d->variable->var.storage;
    reference->var.is_defined = true;
    if (reference->var.storage != STORAGE_AUTOMATIC && reference->parent->kind == DECL_FUNCTION)
        decl_assign_number(sema, reference, reference->parent, reference->name);
    variable_initialize(sema, reference, &value, 1, true);
    bind_next(sema, d, type, expr_of_decl(sema->ast, reference, loc));
    return true;
}

static void bind_tuple(Sema *sema, Decomposition *d, Found *size)
{
    Overloads value = {.name = size->decl->name, .found = size, .is_qualified = true};
    value.naming_class = size->decl->parent->kind == DECL_CLASS ? size->decl->parent : NULL;
    Expr *expr = build_found(sema, &value, d->loc);
    Integer count;
    if (expr_is_error(expr) || !convert_to_constant(sema, expr, sema->ast->size_type, &count) ||
        !require_count(sema, d, (uint64_t)count))
        return;
    while (d->bound < d->names.count && bind_tuple_element(sema, d)) {
    }
}

static void decompose(Sema *sema, Decomposition *d)
{
    TypeKind kind = d->type->kind;
    if (!require_complete(sema, d->type, d->loc))
        return;
    if (kind == TYPE_ARRAY || kind == TYPE_VECTOR || kind == TYPE_COMPLEX) {
        bind_elements(sema, d);
        return;
    }
    Term *arg = term_of_type(sema->ast, d->type);
    Found *size = std_member(sema, "tuple_size", &arg, 1, "value", d->loc);
    if (size)
        bind_tuple(sema, d, size);
    else if (kind == TYPE_CLASS)
        bind_members(sema, d);
    else
        sema_error(sema, d->loc, "cannot decompose non-class, non-array type '%s'",
                   print_type(sema->ast, d->type));
}

void binding_declare(Sema *sema, Decl *variable, Syn *names)
{
    Decomposition d = {variable, type_referent(variable->type), names->operands, 0,
                       syn_loc(sema, names)};
    variable->is_used = variable->is_referenced = true;
    if (!variable->is_invalid && !type_is_error(d.type) && !d.type->has_placeholder)
        decompose(sema, &d);
    while (d.bound < d.names.count)
        bind_next(sema, &d, NULL, sema->error);
}
