// Mangling: names and encodings.
#include "abi/itanium/mangler.h"

// The last part of a name, with what only that part can have.
typedef struct {
    Decl *decl;     // a template stands for itself unless `args` is set
    Decl *template; // with `args`
    Term *args;
    Variant variant;
    TagVec derived_tags;
} Entity;

static Entity entity_of(Decl *decl)
{
    // A pattern has no arguments.
    return (Entity){
        .decl = decl, .template = decl->args ? decl->template : NULL, .args = decl->args};
}

// The parameter in whose default argument a closure stands, or null.
static Decl *default_argument_of(const Decl *decl)
{
    Decl *context = is_closure(decl) ? decl->cls.context : NULL;
    bool is_parameter = context && context->kind == DECL_VARIABLE && context->var.is_parameter;
    return is_parameter && context->parent && context->parent->kind == DECL_FUNCTION ? context
                                                                                     : NULL;
}

// The field, or the variable outside functions, in whose initialiser a closure stands; or null.
static Decl *initialized_by(const Decl *decl)
{
    Decl *context = is_closure(decl) ? decl->cls.context : NULL;
    if (!context || context->kind == DECL_FIELD)
        return context;
    return context->var.is_parameter || context->parent->kind == DECL_FUNCTION ? NULL : context;
}

const Spelling *spelling_of(const Decl *decl)
{
    const Decl *template = decl->kind == DECL_TEMPLATE ? decl : decl->template;
    if (template)
        decl = template->tmpl.generic;
    return decl && decl->kind == DECL_FUNCTION ? decl->fn.spelling : NULL;
}

// The class whose own a constrained friend is, or null. Unless a template, it counts as a member.
static Decl *befriender_of(const Decl *decl)
{
    const Spelling *spelling = decl->kind == DECL_FUNCTION ? spelling_of(decl) : NULL;
    return spelling ? spelling->befriender : NULL;
}

// The scope in which the ABI takes a declaration to be.
static Decl *scope_of(const Mangler *m, const Decl *decl)
{
    if (!decl->template && befriender_of(decl))
        return befriender_of(decl);
    if (default_argument_of(decl))
        return decl->cls.context->parent;
    Decl *scope = decl->parent;
    if (!scope || (decl->is_extern_c && is_function_or_variable(decl) && !decl->is_static &&
                   scope->kind == DECL_NAMESPACE))
        return m->ast->global;
    if (decl->kind == DECL_FUNCTION || decl->is_extern) {
        if (scope->kind == DECL_FUNCTION)
            return decl_enclosing(scope, DECL_NAMESPACE);
    }
    return scope;
}

// --- Unqualified names

void put_operator_name(Mangler *m, const Ident *name, bool is_unary)
{
    Operator op = name->op;
    if (op == OP_LITERAL) {
        const char *suffix = strrchr(name->text, '"') + 1;
        put(m, "li");
        put_number(m, strlen(suffix));
        put(m, suffix);
        return;
    }
    if (is_unary) {
        switch (op) {
        case OP_ADD: op = OP_PLUS; break;
        case OP_SUB: op = OP_NEGATE; break;
        case OP_MUL: op = OP_DEREF; break;
        case OP_BIT_AND: op = OP_ADDRESS; break;
        default: break;
        }
    }
    put(m, operator_code(op));
}

// The constructor that an inheriting one comes from, however many classes pass it on.
static Decl *first_declared(Decl *function)
{
    while (function->fn.inherited)
        function = function->fn.inherited;
    return function;
}

// The signature as it was written: not instantiated, and with its result not deduced.
static Type *written_type(Decl *function)
{
    function = first_declared(function);
    const Spelling *spelling = spelling_of(function);
    if (spelling && spelling->type)
        return spelling->type;
    if (function->template && function->template->tmpl.generic)
        function = function->template->tmpl.generic;
    return function->fn.declared_type ? function->fn.declared_type : function->type;
}

static void put_function_name(Mangler *m, Decl *function, Variant variant)
{
    switch (function->fn.kind) {
    case FUNCTION_CONSTRUCTOR:
        put(m, function->fn.inherited ? "CI" : "C");
        put_char(m, variant == VARIANT_BASE ? '2' : '1');
        if (function->fn.inherited)
            put_name(m, first_declared(function)->parent);
        break;
    case FUNCTION_DESTRUCTOR:
        put_char(m, 'D');
        put_char(m, "120"[variant]);
        break;
    case FUNCTION_CONVERSION:
        put(m, "cv");
        put_type(m, written_type(function)->base);
        break;
    default:
        if (function->name->op)
            put_operator_name(m, function->name,
                              written_type(function)->count + function->fn.is_method == 1);
        else
            put_source_name(m, function->name);
    }
}

// <closure-type-name> ::= Ul <parameter type>+ E [<number>] _
// <unnamed-type-name> ::= Ut [<number>] _
static void put_unnamed_type(Mangler *m, Decl *decl)
{
    Decl *name = decl->kind == DECL_CLASS ? decl->cls.typedef_name : decl->enumeration.typedef_name;
    if (name) {
        put_source_name(m, name->name);
        return;
    }
    if (is_closure(decl)) {
        Decl *call = decl->cls.call_operator;
        put(m, "Ul");
        if (call && call->kind == DECL_TEMPLATE) {
            put_written_params(m, call);
            call = call->tmpl.generic;
        }
        if (call)
            put_signature(m, written_type(call), false, NULL);
        else
            put(m, "T_");
        put_char(m, 'E');
    } else {
        put(m, "Ut");
    }
    put_index(m, decl->number);
}

static Ident *first_member_name(const Type *type)
{
    if (!type_is_class(type) || !type->decl->cls.is_anonymous)
        return NULL;
    vec_each (field, type->decl->cls.fields) {
        Ident *name = (*field)->name ? (*field)->name : first_member_name((*field)->type);
        if (name)
            return name;
    }
    return NULL;
}

// An anonymous union goes by the name of its first member, and a structured binding by all of its.
static void put_unnamed_variable(Mangler *m, const Decl *variable)
{
    if (variable->kind == DECL_VARIABLE && variable->var.bindings) {
        put(m, "DC");
        vec_each (binding, *variable->var.bindings)
            put_source_name(m, (*binding)->name);
        put_char(m, 'E');
        return;
    }
    Ident *name = first_member_name(variable->type);
    if (name) {
        put_source_name(m, name);
        return;
    }
    const char *made_up = arena_format(m->ast->arena, "__unnamed_%u", variable->number);
    put_source_name(m, ident_of(m->ast->idents, made_up));
}

// GCC and Clang mark a name with internal linkage, so that it cannot meet an external one.
static bool is_marked_internal(const Mangler *m, const Decl *decl)
{
    if (!is_function_or_variable(decl) || !decl->name || decl->name->op)
        return false;
    const Decl *scope = scope_of(m, decl);
    for (const Decl *space = scope; !is_global(space); space = space->parent) {
        if (space->kind != DECL_NAMESPACE || !space->name)
            return false;
    }
    if (decl->is_static || (decl->template && decl->template->is_static))
        return true;
    return decl->kind == DECL_VARIABLE && (decl->type->quals & QUAL_CV) == QUAL_CONST &&
           !decl->is_extern && !decl->is_inline && !decl->template;
}

static void put_unqualified_name(Mangler *m, const Entity *entity)
{
    Decl *decl = entity->decl;
    if (befriender_of(decl))
        put_char(m, 'F');
    else if (is_marked_internal(m, decl))
        put_char(m, 'L');
    if (decl->kind == DECL_FUNCTION)
        put_function_name(m, decl, entity->variant);
    else if (decl->name)
        put_source_name(m, decl->name);
    else if (decl->kind == DECL_NAMESPACE)
        put(m, "12_GLOBAL__N_1");
    else if (decl->kind == DECL_CLASS || decl->kind == DECL_ENUM)
        put_unnamed_type(m, decl);
    else
        put_unnamed_variable(m, decl);
    if (decl->attributes || decl->template || decl->kind == DECL_TEMPLATE ||
        entity->derived_tags.count)
        put_tags(m, decl, entity->derived_tags);
}

// --- Qualified names

static void put_scope_of(Mangler *m, Decl *decl);

// A name with its scopes and template arguments, up to any function that it lies in.
static void put_path(Mangler *m, const Entity *entity)
{
    if (!entity->template || !put_decl_substitution(m, entity->template)) {
        put_scope_of(m, entity->decl);
        put_unqualified_name(m, entity);
        if (entity->template)
            add_candidate(m, entity->template);
    }
    if (entity->template)
        put_template_args(m, entity->template, entity->args);
}

static void put_scope_of(Mangler *m, Decl *decl)
{
    Decl *initialized = initialized_by(decl);
    if (!initialized) {
        put_prefix(m, scope_of(m, decl));
    } else if (!put_substitution(m, initialized)) {
        Entity entity = entity_of(initialized);
        put_path(m, &entity);
        put_char(m, 'M');
        add_candidate(m, initialized);
    }
}

void put_prefix(Mangler *m, Decl *scope)
{
    if (is_global(scope) || scope->kind == DECL_FUNCTION || put_decl_substitution(m, scope))
        return;
    Entity entity = entity_of(scope);
    put_path(m, &entity);
    add_candidate(m, scope);
}

// <unscoped-name> or <nested-name>
static void put_qualified_name(Mangler *m, const Entity *entity)
{
    const Decl *decl = entity->decl;
    const Decl *scope = scope_of(m, decl);
    if (!initialized_by(decl) &&
        (is_global(scope) || is_std(scope) || scope->kind == DECL_FUNCTION)) {
        put_path(m, entity);
        return;
    }
    put_char(m, 'N');
    if (decl->kind == DECL_FUNCTION) {
        Signature signature = decl->type->signature;
        if (decl->fn.has_explicit_object)
            put_char(m, 'H');
        put_qualifiers(m, signature.this_quals & QUAL_CV);
        if (signature.ref)
            put_char(m, signature.ref == REF_LVALUE ? 'R' : 'O');
    }
    put_path(m, entity);
    put_char(m, 'E');
}

// The entity, or the class around it, that a function declares; null if it is not local.
static Decl *outermost_local(const Mangler *m, Decl *decl)
{
    for (;;) {
        Decl *scope = scope_of(m, decl);
        if (scope->kind == DECL_FUNCTION)
            return decl;
        if (scope->kind == DECL_NAMESPACE)
            return NULL;
        decl = scope;
    }
}

static void put_discriminator(Mangler *m, const Decl *local)
{
    bool is_numbered_in_name = !local->name &&
                               !(local->kind == DECL_CLASS && local->cls.typedef_name) &&
                               !(local->kind == DECL_ENUM && local->enumeration.typedef_name);
    if (!local->number || is_numbered_in_name)
        return;
    put(m, local->number > 10 ? "__" : "_");
    put_number(m, local->number - 1);
    if (local->number > 10)
        put_char(m, '_');
}

// <local-name> ::= Z <encoding> E <name> [<discriminator>]
//              ::= Z <encoding> Ed [<parameter number, from the last>] _ <name>
static void put_entity(Mangler *m, const Entity *entity)
{
    Decl *local = outermost_local(m, entity->decl);
    if (!local) {
        put_qualified_name(m, entity);
        return;
    }

    // The tags that the function shows do not count as shown by what is inside it.
    Decl *function = scope_of(m, local);
    TagVec *tags_seen = m->tags_seen;
    if (is_function_or_variable(entity->decl))
        m->tags_seen = NULL;
    put_char(m, 'Z');
    put_encoding(m, function, VARIANT_COMPLETE);
    put_char(m, 'E');
    m->tags_seen = tags_seen;

    const Decl *parameter = default_argument_of(local);
    if (parameter) {
        put_char(m, 'd');
        put_index(m, function->type->count - 1 - parameter->var.index);
    }
    put_qualified_name(m, entity);
    put_discriminator(m, local);
}

void put_name(Mangler *m, Decl *decl)
{
    Entity entity = entity_of(decl);
    entity.derived_tags = derived_tags(m, decl);
    put_entity(m, &entity);
}

void put_template_id(Mangler *m, Decl *template, Term *args)
{
    put_entity(m, &(Entity){.decl = template, .template = template, .args = args});
}

// --- Encodings

static bool has_c_name(const Decl *decl)
{
    if (!decl->name || decl->name->op || decl_is_member(decl) || decl->template)
        return false;
    if (decl->kind == DECL_FUNCTION && is_global(decl->parent) && is_named(decl, "main"))
        return true;
    return decl->is_extern_c && !decl->is_static &&
           (decl->kind == DECL_FUNCTION || decl->is_extern || decl->parent->kind != DECL_FUNCTION);
}

bool has_plain_name(Ast *ast, Decl *decl)
{
    if (decl->kind == DECL_FUNCTION)
        return has_c_name(decl);
    Mangler m;
    mangler_init(&m, ast);
    if (!decl->name || decl->template || is_marked_internal(&m, decl))
        return false;
    return has_c_name(decl) || (is_global(scope_of(&m, decl)) && !tags_of_type(ast, decl).count &&
                                !(decl->attributes && decl->attributes->abi_tags.count));
}

// <encoding> ::= <name> [<bare-function-type>]
void put_encoding(Mangler *m, Decl *decl, Variant variant)
{
    if (decl->kind != DECL_FUNCTION) {
        put_name(m, decl);
        return;
    }
    if (has_c_name(decl)) {
        put_source_name(m, decl->name);
        return;
    }

    const Decl *declared = first_declared(decl);
    Entity entity = {decl, declared->template, declared->args, variant, derived_tags(m, decl)};
    // The template arguments lie in the scope of the parameters, which constraints can name.
    Nesting outer = m->nesting;
    m->nesting = (Nesting){outer.depth + 1, false};
    put_entity(m, &entity);
    m->nesting = outer;
    put_signature(m, written_type(decl), entity.template && decl->fn.kind == FUNCTION_ORDINARY,
                  spelling_of(declared));
}
