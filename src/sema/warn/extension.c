// The extensions that only the declarations and the typed tree tell.
#include "sema/warn/extension.h"

static bool lacks_c99(const Sema *sema)
{
    return sema->lang->cxx || sema->lang->year < 1999;
}

// ---- Declarations

void report_extra_semicolon(Sema *sema, TokenIndex at, bool is_in_class)
{
    const Language *lang = sema->lang;
    const Token *token = token_at(sema, at);
    // A run of them on one line counts once.
    if (at > 1 && token[-1].kind == TOKEN_SEMICOLON && token[-2].kind == TOKEN_SEMICOLON)
        return;
    bool follows_method = is_in_class && token[-1].kind == TOKEN_RBRACE;
    if (lang->cxx && (follows_method || (!is_in_class && lang->year >= 2011)))
        report(sema, token->loc, follows_method ? "extra-semi" : "c++98-compat-extra-semi",
               "extra ';' after a definition");
    else
        report_extension(sema, at, lang->cxx && !is_in_class ? "c++11-extra-semi" : "extra-semi",
                         "an extra ';'");
}

static void check_array(Sema *sema, const Decl *decl, const Syn *type)
{
    const Syn *bound = type->type.operand;
    if (!bound && decl->kind == DECL_FIELD && lacks_c99(sema))
        report_extension(sema, decl->order, "c99-extensions", "a flexible array member");
    else if (bound && decl->type->bound == BOUND_CONSTANT && !decl->type->count)
        report_extension(sema, first_token(bound), "zero-length-array", "an array of size zero");
}

void warn_if_declarator_is_extension(Sema *sema, const Decl *decl, const Syn *declarator)
{
    const SynDeclarator *written = &declarator->declarator;
    if (written->body && written->body->kind == SYN_DEFERRED &&
        token_at(sema, written->body->deferred.end)->kind == TOKEN_SEMICOLON)
        report_extra_semicolon(sema, written->body->deferred.end,
                               scope_declaring(sema->context.scope)->kind == SCOPE_CLASS &&
                                   !(written->name && written->name->name.qualifier));
    if (!decl->is_pattern && decl->kind != DECL_TEMPLATE && decl->type &&
        decl->type->kind == TYPE_ARRAY && written->type->kind == SYN_ARRAY_TYPE)
        check_array(sema, decl, written->type);
    if (decl->kind == DECL_VARIABLE && (written->specifiers & SPEC_INLINE) && sema->lang->cxx &&
        sema->lang->year < 2017) {
        TokenIndex at = decl->order;
        while (at && token_at(sema, at)->kind != KEYWORD_INLINE)
            at--;
        report(sema, loc_at(sema, at), "c++17-extensions",
               "an inline variable is a C++17 extension");
    }
}

static void check_anonymous(Sema *sema, const Decl *anonymous)
{
    if (!sema->lang->cxx && sema->lang->year < 2011)
        report_extension(sema, anonymous->order, "c11-extensions", "an anonymous member");
    else if (sema->lang->cxx && !decl_is_union(anonymous))
        report_extension(sema, anonymous->order, "gnu-anonymous-struct", "an anonymous struct");
    vec_each (field, anonymous->cls.fields) {
        const Decl *inner = type_is_class((*field)->type) ? (*field)->type->decl : NULL;
        if (sema->lang->cxx && inner && !inner->name && inner->parent == anonymous)
            report_extension(sema, inner->order, "nested-anon-types",
                             "an unnamed type in an anonymous member");
    }
}

void warn_if_class_has_extensions(Sema *sema, const Decl *cls)
{
    if (!sema->lang->cxx && !cls->cls.fields.count && is_tree_whole(sema) &&
        cls->loc == loc_at(sema, cls->order))
        report_extension(sema, cls->order - (cls->name != NULL), "gnu-empty-struct",
                         "a struct or union with no members");
    vec_each (entry, cls->cls.fields) {
        const Decl *field = *entry;
        if (type_is_class(field->type) && field->type->decl->cls.is_anonymous &&
            !sema->lang->microsoft)
            check_anonymous(sema, field->type->decl);
        const Token *after = token_at(sema, field->order + 1);
        if (field->name && after[0].kind == TOKEN_SEMICOLON && after[1].kind == TOKEN_SEMICOLON)
            report_extra_semicolon(sema, field->order + 2, true);
    }
}

// ---- Expressions

static bool points_to(const Type *type, TypeKind kind)
{
    return type_is_pointer(type) && type->base->kind == kind;
}

static void check_arithmetic(Sema *sema, const Expr *expr, const Expr *pointer, SynKind kind)
{
    const Syn *syn = points_to(pointer->type, TYPE_VOID) ? own_syntax(expr, kind) : NULL;
    if (syn)
        report_extension(sema, syn->at, "gnu-pointer-arith", "arithmetic on a pointer to void");
}

static void check_conversion(Sema *sema, const Expr *cast)
{
    const Expr *source = as_written(cast->operand);
    const Type *from = cast->operand->type;
    bool crosses = points_to(cast->type, TYPE_VOID)
                       ? points_to(from, TYPE_FUNCTION)
                       : points_to(cast->type, TYPE_FUNCTION) && source->kind != EXPR_ZERO &&
                             source->kind != EXPR_CAST && points_to(from, TYPE_VOID);
    if (crosses && !sema->lang->cxx && !cast->syntax && source->syntax)
        report_extension(sema, main_token(source->syntax), "pedantic",
                         "a conversion between a function pointer and 'void *'");
}

void warn_if_expression_is_extension(Pass *pass, const Expr *expr)
{
    Sema *sema = pass->sema;
    const Syn *syn = without_parentheses(expr->syntax);
    if (expr->kind == EXPR_CAST && expr->op == CAST_REINTERPRET)
        check_conversion(sema, expr);
    else if ((expr->kind == EXPR_BINARY || expr->kind == EXPR_COMPOUND_ASSIGN) &&
             (expr->op == OP_ADD || expr->op == OP_SUB))
        check_arithmetic(sema, expr, expr->left, SYN_BINARY);
    else if (expr->kind == EXPR_UNARY && is_increment(expr->op))
        check_arithmetic(sema, expr, expr->operand, SYN_UNARY);
    if (!syn)
        return;
    if (syn->kind == SYN_STATEMENT_EXPR)
        report_extension(sema, syn->at + 1,
                         is_in_macro(sema, syn->at)
                             ? "gnu-statement-expression-from-macro-expansion"
                             : "gnu-statement-expression",
                         "a statement expression");
    else if (syn->kind == SYN_LABEL_ADDRESS)
        report_extension(sema, syn->at - 1, "gnu-label-as-value", "the address of a label");
    else if (syn->kind == SYN_CAST && syn->op == STYLE_C &&
             syn->operands.items[1]->kind == SYN_BRACED && lacks_c99(sema))
        report_extension(sema, syn->at, "c99-extensions", "a compound literal");
}

// ---- Statements

static const Decl *first_declared(const Stmt *stmt)
{
    while (stmt->kind == STMT_SEQUENCE && stmt->block.count)
        stmt = stmt->block.items[stmt->block.count - 1];
    return stmt->kind == STMT_DECL ? stmt->decl : NULL;
}

static void check_declaration_order(Sema *sema, const Stmt *block)
{
    bool has_acted = false;
    vec_each (part, block->block) {
        const Decl *decl = first_declared(*part);
        if (decl && has_acted && decl->kind == DECL_VARIABLE && decl->name && !decl->is_implicit) {
            WarningKind kind = lacks_c99(sema) ? WARNING_PEDANTIC : WARNING_ORDINARY;
            if (!is_excused(sema, decl->order))
                report_as(sema, decl->loc, kind, "declaration-after-statement",
                          "C90 does not allow a declaration after a statement");
            return;
        }
        has_acted |= !decl && (*part)->kind != STMT_EMPTY && (*part)->kind != STMT_SEQUENCE;
    }
}

void warn_if_statement_is_extension(Pass *pass, const Stmt *stmt)
{
    Sema *sema = pass->sema;
    if (sema->lang->cxx)
        return;
    if (stmt->kind == STMT_BLOCK)
        check_declaration_order(sema, stmt);
    const Syn *value = stmt->kind == STMT_RETURN && stmt->expr ? stmt->expr->syntax : NULL;
    if (value && type_is_void(stmt->expr->type) &&
        token_at(sema, first_token(value) - 1)->kind == KEYWORD_RETURN)
        report_extension(sema, first_token(value) - 1, "pedantic", "returning a void expression");
}
