// The bodies of defaulted functions ([class.copy.ctor], [class.copy.assign]).
#include "sema/class/facts.h"
#include "sema/convert.h"

// A copy or move that is being defined.
typedef struct {
    Sema *sema;
    Ast *ast;
    Decl *function;
    Special special;
    SourceLoc loc;
} Copier;

static Stmt *expr_statement(const Copier *copier, StmtKind kind, Expr *expr)
{
    Stmt *stmt = stmt_new(copier->ast, kind, copier->loc);
    stmt->expr = expr;
    return stmt;
}

static Stmt *empty_block(Sema *sema, SourceLoc loc)
{
    Stmt *block = stmt_new(sema->ast, STMT_BLOCK, loc);
    block->end = loc;
    return block;
}

static Expr *this_object(const Copier *copier)
{
    if (copier->function->fn.has_explicit_object)
        return expr_of_decl(copier->ast, copier->function->fn.params[0], copier->loc);
    Type *pointer = type_pointer(copier->ast, copier->function->parent->type);
    return expr_deref(copier->ast, expr_new(copier->ast, EXPR_THIS, pointer, copier->loc));
}

static Expr *as_operand(const Copier *copier, Expr *glvalue)
{
    if (!special_is_in(copier->special, MOVES) || glvalue->category == XVALUE)
        return glvalue;
    return expr_cast(copier->ast, CAST_NO_OP, glvalue, glvalue->type, XVALUE);
}

static Expr *source_object(const Copier *copier)
{
    const FunctionDecl *function = &copier->function->fn;
    Decl *source = function->params[function->has_explicit_object];
    return as_operand(copier, expr_of_decl(copier->ast, source, copier->loc));
}

Expr *direct_base_of(Ast *ast, Expr *object, Decl *base, bool is_virtual)
{
    BasePath *path = arena_alloc(ast->arena, sizeof *path + sizeof(Decl *));
    path->count = 1;
    path->starts_virtual = is_virtual;
    path->steps[0] = base;
    Type *type = type_qualified(ast, base->type, object->type->quals & QUAL_CV);
    Expr *cast = expr_cast(ast, CAST_TO_BASE, object, type, object->category);
    cast->path = path;
    return cast;
}

ElementLoop element_loop(Sema *sema, const Type *array, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Decl *index = variable_hidden(sema, ast->ptrdiff_type, loc);
    index->var.init = expr_integer(ast, index->type, 0, loc);
    Stmt *declaration = stmt_new(ast, STMT_DECL, loc);
    declaration->decl = index;

    Stmt *loop = stmt_new(ast, STMT_LOOP, loc);
    Expr *count = expr_integer(ast, index->type, array->count, loc);
    Expr *current = convert_to_prvalue(sema, expr_of_decl(ast, index, loc));
    loop->expr = expr_binary(ast, OP_NE, current, count, ast->basic[TYPE_BOOL], loc);
    loop->step =
        expr_unary(ast, OP_PRE_INCREMENT, expr_of_decl(ast, index, loc), index->type, LVALUE);

    Stmt *block = empty_block(sema, loc);
    vec_push(ast->arena, &block->block, declaration);
    vec_push(ast->arena, &block->block, loop);
    return (ElementLoop){block, &loop->body, index};
}

Expr *loop_element(Sema *sema, const ElementLoop *loop, Expr *array)
{
    Ast *ast = sema->ast;
    Expr *first = convert_to_prvalue(sema, array);
    Expr *offset = convert_to_prvalue(sema, expr_of_decl(ast, loop->index, array->loc));
    return expr_deref(ast, expr_binary(ast, OP_ADD, first, offset, first->type, array->loc));
}

static bool holds_nothing(const Decl *field)
{
    const Type *type = field->type;
    return field_is_padding(field) || field->is_invalid ||
           (type->kind == TYPE_ARRAY && (type->bound == BOUND_UNKNOWN || !type->count));
}

static Stmt *assign_bytes(const Copier *copier, Expr *target, Expr *source)
{
    Ast *ast = copier->ast;
    Type *type = target->type->unqualified;
    if (!type_is_class(type) && type->kind != TYPE_ARRAY)
        source = convert_to_prvalue(copier->sema, source);
    Expr *assignment = expr_binary(ast, OP_ASSIGN, target, source, target->type, copier->loc);
    assignment->category = LVALUE;
    return expr_statement(copier, STMT_EXPR, assignment);
}

// ---- Constructors

static void construct_base(const Copier *copier, Decl *base, bool is_virtual)
{
    Expr *source = direct_base_of(copier->ast, source_object(copier), base, is_virtual);
    MemberInit step = {.cls = base,
                       .is_virtual = is_virtual,
                       .init = init_base(copier->sema, base, &source, 1, copier->loc)};
    vec_push(copier->ast->arena, &copier->function->fn.inits, step);
}

static void construct_fields(const Copier *copier, Expr *object)
{
    Ast *ast = copier->ast;
    vec_each (item, object->type->decl->cls.fields) {
        Decl *field = *item;
        if (holds_nothing(field))
            continue;
        Expr *source = expr_of_field(ast, object, field);
        Decl *anonymous = anonymous_class(field);
        MemberInit step = {.field = field};
        if (anonymous && !decl_is_union(anonymous)) {
            construct_fields(copier, source);
            continue;
        }
        if (anonymous)
            step.init = expr_cast(ast, CAST_LOAD, source, anonymous->type, PRVALUE);
        else if (field->type->kind == TYPE_LVALUE_REF)
            step.init = source;
        else
            step.init = init_elementwise(copier->sema, field->type, as_operand(copier, source));
        vec_push(ast->arena, &copier->function->fn.inits, step);
    }
}

static void define_copy_constructor(const Copier *copier, Stmt *body)
{
    Decl *cls = copier->function->parent;
    if (decl_is_union(cls)) {
        vec_push(copier->ast->arena, &body->block,
                 assign_bytes(copier, this_object(copier), source_object(copier)));
        return;
    }
    vec_each (base, cls->cls.virtual_bases) {
        if (!cls->cls.is_abstract)
            construct_base(copier, *base, true);
    }
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual)
            construct_base(copier, base->cls, false);
    }
    construct_fields(copier, source_object(copier));
    constructor_finish(copier->sema, copier->function);
}

// ---- Assignment operators

// `function` is the operator for the object, or for each of its elements.
static Stmt *assign_by_calls(const Copier *copier, Decl *function, Expr *target, Expr *source)
{
    Sema *sema = copier->sema;
    SourceLoc loc = copier->loc;
    if (target->type->kind != TYPE_ARRAY) {
        source = as_operand(copier, source);
        Expr *call = build_direct_call(sema, function, target, &source, 1, loc);
        if (call->kind == EXPR_CALL)
            call->call.is_virtual = false;
        return expr_statement(copier, STMT_EXPR, convert_discard(sema, call));
    }

    ElementLoop loop = element_loop(sema, target->type, loc);
    *loop.body = assign_by_calls(copier, function, loop_element(sema, &loop, target),
                                 loop_element(sema, &loop, source));
    return loop.stmt;
}

static void assign_part(const Copier *copier, Stmt *body, Expr *target, Expr *source)
{
    Decl *cls = element_class(target->type);
    Decl *function = NULL;
    if (cls)
        function = special_select(copier->sema, cls, copier->special, source->type->quals & QUAL_CV,
                                  target->type->quals & QUAL_CV);
    if (function && !function->fn.is_trivial)
        vec_push(copier->ast->arena, &body->block,
                 assign_by_calls(copier, function, target, source));
    else if (!cls || !cls->cls.is_empty)
        vec_push(copier->ast->arena, &body->block, assign_bytes(copier, target, source));
}

static void assign_fields(const Copier *copier, Stmt *body, Expr *target, Expr *source)
{
    if (decl_is_union(target->type->decl)) {
        vec_push(copier->ast->arena, &body->block, assign_bytes(copier, target, source));
        return;
    }
    vec_each (field, target->type->decl->cls.fields) {
        if (holds_nothing(*field))
            continue;
        Expr *target_field = expr_of_field(copier->ast, target, *field);
        Expr *source_field = expr_of_field(copier->ast, source, *field);
        if (anonymous_class(*field))
            assign_fields(copier, body, target_field, source_field);
        else
            assign_part(copier, body, target_field, source_field);
    }
}

static void define_assignment(const Copier *copier, Stmt *body)
{
    Expr *target = this_object(copier);
    Expr *source = source_object(copier);
    vec_each (base, copier->function->parent->cls.bases)
        assign_part(copier, body, direct_base_of(copier->ast, target, base->cls, base->is_virtual),
                    direct_base_of(copier->ast, source, base->cls, base->is_virtual));
    assign_fields(copier, body, target, source);
    vec_push(copier->ast->arena, &body->block, expr_statement(copier, STMT_RETURN, target));
}

bool special_has_foreign_object(const Decl *method)
{
    const Type *object = method->fn.has_explicit_object ? method->type->params[0] : NULL;
    return object && special_is_in(method->fn.special, ASSIGNMENTS) &&
           (!type_is_reference(object) || object->base != method->parent->type);
}

// [dcl.fct.def.default]: a defaulted function looks like the implicit one.
static const char *defaulting_fault(Decl *method)
{
    const Decl *cls = method->parent;
    Special special = method->fn.special;
    Type *type = method->type;
    if (special == SPECIAL_NONE)
        return "only special member functions may be defaulted";
    if (type->count - method->fn.has_explicit_object != special_is_in(special, COPIES | MOVES) ||
        type->signature.variadic)
        return "an explicitly-defaulted function cannot have default or variadic arguments";
    if (!special_is_in(special, ASSIGNMENTS))
        return NULL;
    if (type->base->kind != TYPE_LVALUE_REF || type->base->base != cls->type)
        return "an explicitly-defaulted assignment operator must return a reference to its class";
    if (special_has_foreign_object(method))
        return "the object of an explicitly-defaulted assignment operator must be a reference to "
               "its class";
    if (!type_is_reference(special_source(method)))
        return "the parameter of an explicitly-defaulted assignment operator must be a reference";
    return NULL;
}

bool special_may_be_defaulted(Sema *sema, Decl *method)
{
    const char *fault = defaulting_fault(method);
    return !fault || error_false(sema, method->loc, "%s", fault);
}

void class_define_implicit(Sema *sema, Decl *function)
{
    if (function_is_defaulted_comparison(function)) {
        function->fn.body = comparison_body(sema, function);
        return;
    }
    Copier copier = {sema, sema->ast, function, function->fn.special, function->loc};
    Stmt *body = empty_block(sema, function->loc);
    if (function->fn.is_user_provided && !special_may_be_defaulted(sema, function)) {
        function->fn.body = body;
        return;
    }
    if (function->fn.is_user_provided && special_judge(sema, function).is_deleted)
        sema_error(sema, function->loc,
                   "defaulting '%s' after its first declaration would delete it",
                   print_qualified_name(sema->ast, function));
    else if (copier.special == SPECIAL_DESTRUCTOR)
        class_check_destructor(sema, function);
    else if (special_is_in(copier.special, COPYING_CONSTRUCTORS))
        define_copy_constructor(&copier, body);
    else if (special_is_in(copier.special, ASSIGNMENTS))
        define_assignment(&copier, body);
    else
        class_check_member_inits(sema, function, (SynList){0});
    function->fn.body = body;
}
