// Scopes. The chain from a scope to the global one is the whole environment of a piece of syntax:
// its locals, its template arguments, and the element of each pack that is being expanded.
#ifndef CHIME_SEMA_SCOPE_H
#define CHIME_SEMA_SCOPE_H

#include "sema/actions.h"

typedef enum {
    SCOPE_NAMESPACE, // entity
    SCOPE_CLASS,     // entity
    SCOPE_ENUM,      // entity
    SCOPE_TEMPLATE,  // head, args, depth
    SCOPE_EXPANSION, // index
    SCOPE_PROTOTYPE, // names
    SCOPE_FUNCTION,  // names: the parameters; entity, except in a pattern
    SCOPE_BLOCK,     // names
} ScopeKind;

struct Scope {
    Scope *parent;
    uint8_t kind;
    // Inherited from the parent, as are `function` and `this_type`.
    bool is_pattern;   // a template is being parsed: declarations here are only recorded
    bool is_dependent; // some template parameter is unbound
    bool is_late;      // in a body that sees the namespaces' later declarations too
    uint8_t levels;    // how many template parameter lists are unbound
    union {
        uint32_t index; // UNEXPANDED if the packs stay whole
        uint32_t depth;
    };
    Type *this_type; // of `*this`, or null; a lambda keeps that of its surroundings
    struct FunctionContext *function;
    union {
        Decl *entity;
        TemplateHead *head;
    };
    union {
        Term **args; // null, or with null items, where parameters are unbound
        struct Locals *locals;
    };
};

enum {
    UNEXPANDED = UINT32_MAX
};

// What a prototype, function or block scope holds, once it holds anything.
typedef struct Locals {
    Map names; // Ident to Found
    DirectiveVec directives;
    StmtVec pending; // a STMT_DECL for each local declared since scope_take_pending
} Locals;

// What kinds of declaration bear a name anywhere; see Ident.uses.
typedef enum {
    USE_LOCAL = 1,
    USE_MEMBER = 2,
    USE_NAMESPACE = 4,
    USE_MEMBER_TEMPLATE = 8,
    USE_TEMPLATE_PARAM = 16,
    USE_VIRTUAL = 32,
    USE_CLASS = 64,
    USE_FRIEND = 128,
} IdentUse;

Scope *scope_new(Sema *sema, ScopeKind kind, Scope *parent);
Scope *scope_push(Sema *sema, ScopeKind kind); // and makes it current
void scope_pop(Sema *sema);

// Binds `head` to `args`, which the scope does not copy. Null leaves it unbound.
Scope *scope_bind(Sema *sema, Scope *parent, TemplateHead *head, Term **args);

// The scope inside a class, which becomes its `inner`; `parent` is the scope around it.
Scope *scope_of_class(Sema *sema, Decl *cls, Scope *parent);

Locals *scope_locals(Sema *sema, Scope *scope);

// A scope's table. Beside each name it has a key for a class or enumeration that the name hides (in
// C, for every tag), and one for the friends that ordinary lookup does not find.
Map *scope_names(Sema *sema, Scope *scope);
Found *names_prepend(Sema *sema, Map *names, const void *key, Decl *decl, TokenIndex order);

static inline const void *tag_key(const Ident *name)
{
    return (const char *)name + 1;
}

static inline const void *friend_key(const Ident *name)
{
    return (const char *)name + 2;
}

// In a class's table: a member function of this name was in error, and is not declared.
static inline const void *lost_key(const Ident *name)
{
    return (const char *)name + 3;
}

// In a namespace's table: the variables that only blocks have declared.
static inline const void *block_extern_key(const Ident *name)
{
    return (const char *)name + 3;
}

// The nearest scope that can hold declarations, and the namespace, class, enumeration or function
// that they belong to.
Scope *scope_declaring(Scope *scope);
Decl *scope_entity(Scope *scope);
Decl *scope_namespace(Scope *scope);

// Whether it lies in a body or specialisation of this class template.
bool scope_is_in_template(const Scope *scope, const Decl *template);

// Makes `decl` visible in `scope` under its name, from `decl->order` on, with no check.
Found *scope_add(Sema *sema, Scope *scope, Decl *decl);
Found *scope_add_as(Sema *sema, Scope *scope, Ident *name, Decl *decl, TokenIndex order);

// Adds a STMT_DECL to the nearest block or function scope; and takes those collected, as one
// statement, or null if there are none.
void scope_add_pending(Sema *sema, Decl *decl);
StmtVec scope_pending(Sema *sema);
Stmt *scope_take_pending(Sema *sema);

#endif
