// The numbers in the names of a function's static variables and local types. Scopes count from the
// parameters', in the order in which they open.
#include "abi/microsoft/mangle.h"
#include "abi/microsoft/mangler.h"

typedef struct {
    const Decl *wanted;
    uint32_t last_scope;
    uint32_t scope;   // of the wanted declaration, once it is found
    uint32_t statics; // of its storage, before it
    bool is_in_macro; // so are some blocks, and places cannot tell which of them holds it
} Search;

static void visit(Search *search, const Stmt *stmt, uint32_t scope);

static void visit_in_new_scope(Search *search, const Stmt *stmt)
{
    if (stmt)
        visit(search, stmt, ++search->last_scope);
}

static void visit_declaration(Search *search, const Decl *decl, uint32_t scope)
{
    const Decl *wanted = search->wanted;
    if (decl == wanted)
        search->scope = scope;
    else if (decl->kind == DECL_VARIABLE && wanted->kind == DECL_VARIABLE && !decl->is_extern &&
             decl->var.storage == wanted->var.storage)
        search->statics++;
}

// Whether sema made the block to hold what the head of its last statement declares.
static bool is_statement_head(const Stmt *stmt)
{
    if (stmt->kind != STMT_BLOCK || !stmt->block.count)
        return false;
    const Stmt *last = stmt->block.items[stmt->block.count - 1];
    return last->loc == stmt->loc &&
           (last->kind == STMT_LOOP || last->kind == STMT_IF || last->kind == STMT_SWITCH);
}

static void visit(Search *search, const Stmt *stmt, uint32_t scope)
{
    if (!stmt || search->scope)
        return;
    switch (stmt->kind) {
    case STMT_BLOCK:
    case STMT_SEQUENCE:
        if (is_statement_head(stmt)) {
            scope = search->last_scope + 1;
        } else if (stmt->kind == STMT_BLOCK) {
            scope = ++search->last_scope;
            search->is_in_macro |= stmt->loc == search->wanted->loc;
        }
        vec_each (inner, stmt->block)
            visit(search, *inner, scope);
        // A type has no statement, and belongs to the innermost block around its place.
        if (stmt->kind == STMT_BLOCK && !search->scope && search->wanted->kind != DECL_VARIABLE &&
            stmt->loc < search->wanted->loc && search->wanted->loc < stmt->end)
            search->scope =
                scope + (search->wanted->name && search->is_in_macro ? search->wanted->number : 0);
        break;
    case STMT_DECL: visit_declaration(search, stmt->decl, scope); break;
    case STMT_IF:
        search->last_scope++;
        visit_in_new_scope(search, stmt->body);
        visit_in_new_scope(search, stmt->otherwise);
        break;
    case STMT_LOOP:
        // The body of a `for` shares the number of its head.
        search->last_scope += !stmt->step;
        visit_in_new_scope(search, stmt->body);
        break;
    case STMT_DO:
    case STMT_SWITCH:
        search->last_scope++;
        visit_in_new_scope(search, stmt->body);
        break;
    case STMT_TRY:
        visit(search, stmt->body, scope);
        vec_each (handler, stmt->handlers)
            visit_in_new_scope(search, handler->body);
        break;
    default: visit(search, stmt->body, scope); break;
    }
}

static Search search_for(const Decl *local)
{
    Search search = {.wanted = local, .last_scope = 1};
    visit(&search, local->parent->fn.body, 1);
    return search;
}

// One that no statement declares, such as one in a statement expression, comes after all the rest.
uint32_t ms_scope_number(const Decl *local)
{
    Search search = search_for(local);
    return search.scope ? search.scope : search.last_scope + 1 + local->number;
}

uint32_t ms_static_number(Decl *local)
{
    return search_for(local).statics;
}
