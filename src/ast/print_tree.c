// The dump of the typed tree: a node a line, with its children indented below it.
#include "ast/print.h"

#include "base/text.h"

typedef struct {
    Ast *ast;
    Text text;
    int depth;
} Dump;

static void dump_stmt(Dump *d, const Stmt *stmt);
static void dump_decl(Dump *d, Decl *decl);

static void begin_line(Dump *d, const char *label)
{
    text_format(&d->text, "%s%*s%s", d->text.length ? "\n" : "", 2 * d->depth, "", label);
}

static void add_word(Dump *d, const char *word)
{
    text_format(&d->text, " %s", word);
}

static void add_type(Dump *d, Type *type)
{
    text_format(&d->text, " '%s'", print_type(d->ast, type));
}

static void add_name(Dump *d, Decl *decl)
{
    if (decl)
        add_word(d, print_qualified_name(d->ast, decl));
}

static const char *expr_label(const Expr *expr)
{
    // clang-format off
    static const char *const labels[] = {
        [EXPR_ERROR] = "error", [EXPR_INTEGER] = "integer", [EXPR_REAL] = "real",
        [EXPR_STRING] = "string", [EXPR_ZERO] = "zero", [EXPR_CONSTANT] = "constant",
        [EXPR_DECL] = "name", [EXPR_THIS] = "this", [EXPR_MEMBER] = "member",
        [EXPR_MEMBER_ADDRESS] = "member-address", [EXPR_LABEL_ADDRESS] = "label-address",
        [EXPR_UNARY] = "unary", [EXPR_BINARY] = "binary",
        [EXPR_COMPOUND_ASSIGN] = "compound-assign", [EXPR_CONDITIONAL] = "conditional",
        [EXPR_CALL] = "call", [EXPR_CONSTRUCT] = "construct", [EXPR_BUILTIN] = "builtin",
        [EXPR_AGGREGATE] = "aggregate", [EXPR_MATERIALIZE] = "materialize",
        [EXPR_DEFAULT_MEMBER] = "default-member", [EXPR_LET] = "let",
        [EXPR_ARRAY_LOOP] = "array-loop", [EXPR_NEW] = "new", [EXPR_DELETE] = "delete",
        [EXPR_DESTROY] = "destroy", [EXPR_THROW] = "throw", [EXPR_TYPEID] = "typeid",
        [EXPR_VA_ARG] = "va-arg", [EXPR_STATEMENTS] = "statements",
    };
    static const char *const casts[] = {
        [CAST_LOAD] = "load", [CAST_NO_OP] = "no-op", [CAST_DECAY] = "decay",
        [CAST_ARITHMETIC] = "convert", [CAST_TO_BOOL] = "to-bool", [CAST_TO_VOID] = "discard",
        [CAST_NULL] = "to-null", [CAST_REINTERPRET] = "reinterpret", [CAST_BITS] = "bit-cast",
        [CAST_SPLAT] = "splat", [CAST_CONVERT_VECTOR] = "convert-vector",
        [CAST_TO_BASE] = "to-base", [CAST_TO_DERIVED] = "to-derived",
        [CAST_MEMBER_TO_DERIVED] = "member-to-derived", [CAST_MEMBER_TO_BASE] = "member-to-base",
        [CAST_DYNAMIC] = "dynamic-cast",
    };
    // clang-format on
    if (expr->kind == EXPR_CAST)
        return expr->op < COUNT_OF(casts) ? casts[expr->op] : "cast";
    return expr->kind < COUNT_OF(labels) && labels[expr->kind] ? labels[expr->kind] : "unresolved";
}

static void dump_expr(Dump *d, const Expr *expr);

static void dump_exprs(Dump *d, Expr *const *exprs, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        dump_expr(d, exprs[i]);
}

static void dump_call(Dump *d, const Call *call)
{
    add_name(d, call->function);
    if (call->is_virtual)
        add_word(d, "virtual");
    dump_expr(d, call->function ? NULL : call->callee);
    dump_expr(d, call->object);
    dump_exprs(d, call->args, call->count);
}

static void dump_expr_parts(Dump *d, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_INTEGER:
        text_add_char(&d->text, ' ');
        text_add_signed(&d->text, expr->integer);
        break;
    case EXPR_REAL: text_format(&d->text, " %Lg", (long double)*expr->real); break;
    case EXPR_DECL:
    case EXPR_MEMBER_ADDRESS:
    case EXPR_LABEL_ADDRESS: add_name(d, expr->decl); break;
    case EXPR_MEMBER:
    case EXPR_MATERIALIZE:
    case EXPR_DEFAULT_MEMBER:
    case EXPR_ARRAY_LOOP:
    case EXPR_DESTROY:
        add_name(d, expr->decl);
        dump_expr(d, expr->operand);
        break;
    case EXPR_LET:
        dump_decl(d, expr->decl);
        dump_expr(d, expr->operand);
        break;
    case EXPR_UNARY:
        add_word(d, operator_spelling(expr->op));
        dump_expr(d, expr->operand);
        break;
    case EXPR_CAST:
    case EXPR_THROW:
    case EXPR_TYPEID:
    case EXPR_VA_ARG: dump_expr(d, expr->operand); break;
    case EXPR_BINARY:
    case EXPR_COMPOUND_ASSIGN:
        add_word(d, operator_spelling(expr->op));
        dump_exprs(d, (Expr *[]){expr->left, expr->right}, 2);
        break;
    case EXPR_CONDITIONAL:
        dump_exprs(d, (Expr *[]){expr->condition, expr->left, expr->right}, 3);
        break;
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_BUILTIN: dump_call(d, &expr->call); break;
    case EXPR_AGGREGATE:
        add_name(d, expr->aggregate.active);
        dump_exprs(d, expr->aggregate.items, expr->aggregate.count);
        dump_expr(d, expr->aggregate.filler);
        break;
    case EXPR_NEW:
        dump_expr(d, expr->allocation->count);
        dump_exprs(d, expr->allocation->placement, expr->allocation->placement_count);
        dump_expr(d, expr->allocation->init);
        break;
    case EXPR_DELETE: dump_expr(d, expr->deallocation->pointer); break;
    case EXPR_STATEMENTS:
        dump_stmt(d, expr->body);
        dump_expr(d, expr->operand);
        break;
    default: break;
    }
}

static void dump_expr(Dump *d, const Expr *expr)
{
    if (!expr)
        return;
    begin_line(d, expr_label(expr));
    add_type(d, expr->type);
    if (expr->category != PRVALUE)
        add_word(d, expr->category == LVALUE ? "lvalue" : "xvalue");
    d->depth++;
    dump_expr_parts(d, expr);
    d->depth--;
}

static void dump_handler(Dump *d, const Handler *handler)
{
    begin_line(d, "catch");
    if (handler->type)
        add_type(d, handler->type);
    d->depth++;
    dump_decl(d, handler->variable);
    dump_stmt(d, handler->body);
    d->depth--;
}

static void dump_stmt_parts(Dump *d, const Stmt *stmt)
{
    if (stmt->kind == STMT_LABEL || stmt->kind == STMT_GOTO)
        add_name(d, stmt->decl);
    if (stmt->kind == STMT_CASE) {
        text_add(&d->text, stmt->is_default ? " default" : " ");
        if (!stmt->is_default)
            text_add_signed(&d->text, stmt->low);
    }
    if (stmt->kind == STMT_LOOP)
        dump_stmt(d, stmt->prelude);
    dump_expr(d, stmt->expr);
    dump_stmt(d, stmt->body);
    switch (stmt->kind) {
    case STMT_BLOCK:
    case STMT_SEQUENCE:
        vec_each (child, stmt->block)
            dump_stmt(d, *child);
        break;
    case STMT_IF: dump_stmt(d, stmt->otherwise); break;
    case STMT_LOOP: dump_expr(d, stmt->step); break;
    case STMT_TRY:
        vec_each (handler, stmt->handlers)
            dump_handler(d, handler);
        break;
    default: break;
    }
}

static void dump_stmt(Dump *d, const Stmt *stmt)
{
    // clang-format off
    static const char *const labels[] = {
        [STMT_EMPTY] = "empty", [STMT_BLOCK] = "block", [STMT_SEQUENCE] = "sequence",
        [STMT_IF] = "if", [STMT_LOOP] = "loop", [STMT_DO] = "do", [STMT_SWITCH] = "switch",
        [STMT_CASE] = "case", [STMT_LABEL] = "label", [STMT_GOTO] = "goto",
        [STMT_COMPUTED_GOTO] = "computed-goto", [STMT_BREAK] = "break",
        [STMT_CONTINUE] = "continue", [STMT_RETURN] = "return", [STMT_TRY] = "try",
        [STMT_ASM] = "asm", [STMT_TRY_EXCEPT] = "try-except", [STMT_TRY_FINALLY] = "try-finally",
    };
    // clang-format on
    if (!stmt)
        return;
    if (stmt->kind == STMT_EXPR) {
        dump_expr(d, stmt->expr);
    } else if (stmt->kind == STMT_DECL) {
        dump_decl(d, stmt->decl);
    } else {
        begin_line(d, labels[stmt->kind]);
        d->depth++;
        dump_stmt_parts(d, stmt);
        d->depth--;
    }
}

static void dump_function_parts(Dump *d, const FunctionDecl *function)
{
    for (uint32_t i = 0; function->params && i < function->param_count; i++)
        dump_decl(d, function->params[i]);
    vec_each (init, function->inits) {
        begin_line(d, "initialize");
        add_name(d, init->cls ? init->cls : init->field);
        d->depth++;
        dump_expr(d, init->init);
        d->depth--;
    }
    dump_stmt(d, function->body);
}

static void dump_decl(Dump *d, Decl *decl)
{
    if (!decl)
        return;
    switch (decl->kind) {
    case DECL_FUNCTION: begin_line(d, "function"); break;
    case DECL_VARIABLE: begin_line(d, decl->var.is_parameter ? "parameter" : "variable"); break;
    case DECL_BINDING: begin_line(d, "binding"); break;
    default: begin_line(d, "declaration"); break;
    }
    add_name(d, decl);
    if (decl->type)
        add_type(d, decl->type);
    d->depth++;
    if (decl->kind == DECL_FUNCTION)
        dump_function_parts(d, &decl->fn);
    else if (decl->kind == DECL_VARIABLE)
        dump_expr(d, decl->var.init);
    else if (decl->kind == DECL_BINDING)
        dump_expr(d, decl->binding);
    d->depth--;
}

const char *print_unit(Ast *ast, const Unit *unit)
{
    Dump d = {.ast = ast, .text = {.arena = ast->arena}};
    vec_each (decl, unit->definitions)
        dump_decl(&d, *decl);
    if (d.text.length)
        text_add_char(&d.text, '\n');
    return text_string(&d.text);
}
