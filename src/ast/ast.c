#include "ast/ast.h"

static void name_operators(Ast *ast)
{
    for (Operator op = OP_ADD; op <= OP_POST_DECREMENT; op++) {
        Ident *name =
            ident_of(ast->idents, arena_format(ast->arena, "operator%s", operator_spelling(op)));
        if (!name->op)
            name->op = op;
        ast->names.operators[op] = name;
    }
}

void ast_init(Ast *ast, Arena *arena, IdentTable *idents, Diagnostics *diag, const Language *lang,
              const Target *target)
{
    *ast = (Ast){.arena = arena, .idents = idents, .diag = diag, .lang = lang, .target = target};
    ast->names.constructor = ident_of(idents, "(constructor)");
    ast->names.destructor = ident_of(idents, "(destructor)");
    ast->names.conversion = ident_of(idents, "(conversion)");
    name_operators(ast);

    for (TypeKind kind = 0; kind < TYPE_BASIC_COUNT; kind++) {
        Type *type = ast->basic[kind] = arena_new(arena, Type);
        type->kind = kind;
        type->unqualified = type;
        type->has_placeholder = kind == TYPE_AUTO || kind == TYPE_DECLTYPE_AUTO;
    }
    bool long_fits = target->long_size == target->pointer_size;
    ast->size_type = ast->basic[long_fits ? TYPE_ULONG : TYPE_ULLONG];
    ast->ptrdiff_type = ast->basic[long_fits ? TYPE_LONG : TYPE_LLONG];
    if (target->pointer_size == sizeof(int32_t)) {
        ast->size_type = ast->basic[TYPE_UINT];
        ast->ptrdiff_type = ast->basic[TYPE_INT];
    }
    ast->global = decl_new(ast, DECL_NAMESPACE, NULL, NULL, 0);
}

Stmt *stmt_new(Ast *ast, StmtKind kind, SourceLoc loc)
{
    Stmt *stmt = arena_new(ast->arena, Stmt);
    stmt->kind = kind;
    stmt->loc = loc;
    return stmt;
}
