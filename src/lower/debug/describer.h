// What the files of lower/debug share. Each entity gets its node when something first leads to it.
#ifndef CHIME_LOWER_DEBUG_DESCRIBER_H
#define CHIME_LOWER_DEBUG_DESCRIBER_H

#include "debug/graph.h"
#include "lower/debug/describe.h"

enum {
    WRAPPER_KINDS = DEBUG_ATOMIC - DEBUG_POINTER + 1
};

struct Describer {
    Ast *ast;
    Arena *arena;
    DebugUnit *unit;
    bool is_lines_only;
    Map nodes;                   // a Decl or Type to its node; a member has its declaration's
    Map definitions;             // a function or variable to the node of its first definition
    Map scopes;                  // a local type or static variable to its block
    Map homes;                   // an unnamed local variable to its Home
    Map used_types;              // those that have been retained
    Map claimed;                 // the nodes of definitions that have been given code
    Map wrappers[WRAPPER_KINDS]; // by kind: a type's node to that of a pointer to it, and so on
    DeclVec unfinished;          // classes whose nodes may lack their members
    DebugNode *table_pointer_type;
};

static inline void remember(Describer *d, Map *map, const void *key, void *value)
{
    *map_slot(d->arena, map, key) = value;
}

static inline bool is_in_system_header(const Describer *d, const Decl *decl)
{
    return !decl->loc || source_is_system(d->ast->diag->sources, decl->loc);
}

// type.c. `spelled` is the typedef that the type was written with, or null. Void has no node.
DebugNode *type_node(Describer *d, Type *type, Decl *spelled);
DebugNode *type_decl_node(Describer *d, Decl *decl); // of a class, enumeration or typedef
DebugNode *wrapper_node(Describer *d, DebugKind kind, DebugNode *inner);
void add_this_parameter(Describer *d, DebugNode *function, Type *cls, const Type *method);
void add_signature(Describer *d, DebugNode *node, const Type *function);

// record.c
void finish_record(Describer *d, Decl *cls);
DebugNode *member_node(Describer *d, Decl *member); // declares a method or static data member

// entity.c
DebugNode *scope_node(Describer *d, Decl *decl); // where `decl` belongs; null for the unit
DebugNode *namespace_node(Describer *d, Decl *space);
DebugNode *entity_node(Describer *d, DebugKind kind, Decl *decl); // named, and in its scope
DebugNode *definition_node(Describer *d, Decl *function);
void fill_function(Describer *d, DebugNode *node, Decl *function);
void add_template_arguments(Describer *d, DebugNode *node, const Decl *decl);
bool set_constant(Describer *d, DebugNode *node, const Decl *variable); // false if it has none
DebugAccess access_in(const Decl *cls, Access access);

#endif
