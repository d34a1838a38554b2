#include "sema/body/block.h"

Stmt *stmt_from(Sema *sema, StmtKind kind, const Syn *syn)
{
    Stmt *stmt = stmt_new(sema->ast, kind, syn_loc(sema, syn));
    stmt->at = syn->at;
    return stmt;
}

Block block_open(Sema *sema, Syn *syn)
{
    scope_push(sema, SCOPE_BLOCK);
    return (Block){stmt_from(sema, STMT_BLOCK, syn), current_function(sema)->region};
}

void block_add(Sema *sema, Stmt *block, Stmt *stmt)
{
    if (stmt && stmt->kind != STMT_EMPTY)
        vec_push(sema->arena, &block->block, stmt);
}

Stmt *block_close(Sema *sema, Block block)
{
    current_function(sema)->region = block.outer;
    scope_pop(sema);
    return block.stmt;
}

Stmt *block_close_around(Sema *sema, Block block, Stmt *last)
{
    block_close(sema, block);
    if (!block.stmt->block.count)
        return last;
    block_add(sema, block.stmt, last);
    block.stmt->end = last->end ? last->end : last->loc;
    return block.stmt;
}

static Decl *find_declaration(const Stmt *stmt, const Ident *name, bool is_outermost)
{
    while (stmt->kind == STMT_CASE || stmt->kind == STMT_LABEL)
        stmt = stmt->body;
    if (stmt->kind == STMT_DECL)
        return stmt->decl->name == name ? stmt->decl : NULL;
    if (stmt->kind != STMT_SEQUENCE && !(is_outermost && stmt->kind == STMT_BLOCK))
        return NULL;
    Decl *found = NULL;
    for (uint32_t i = 0; i < stmt->block.count && !found; i++)
        found = find_declaration(stmt->block.items[i], name, false);
    return found;
}

void check_redeclarations(Sema *sema, const Stmt *head, const Stmt *body)
{
    if (!head || !body || !sema->lang->cxx)
        return;
    if (head->kind == STMT_BLOCK || head->kind == STMT_SEQUENCE) {
        vec_each (part, head->block)
            check_redeclarations(sema, *part, body);
    }
    Ident *name = head->kind == STMT_DECL && !head->decl->is_implicit ? head->decl->name : NULL;
    Decl *again = name && body->kind == STMT_BLOCK ? find_declaration(body, name, true) : NULL;
    if (again && again->kind == DECL_VARIABLE) {
        sema_error(sema, again->loc, "redefinition of '%s'", name->text);
        sema_note(sema, head->decl->loc, "previous definition is here");
    }
}
