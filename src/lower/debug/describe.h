// Fills the debug graph from the typed tree. Lowering makes a Describer only under -g, and tells it
// of each function, scope and variable; the types and namespaces that those lead to follow.
#ifndef CHIME_LOWER_DEBUG_DESCRIBE_H
#define CHIME_LOWER_DEBUG_DESCRIBE_H

#include "abi/mangle.h"
#include "debug/graph.h"

typedef struct Describer Describer;

typedef enum {
    DETAIL_LINES,      // functions alone
    DETAIL_LIMITED,    // a class whose vtable is in another unit is only declared
    DETAIL_STANDALONE, // every class in full
} DebugDetail;

Describer *describer_new(Ast *ast, DebugUnit *unit, DebugDetail detail);

// The node of a body that is about to be lowered, or null if it is not to be described. Until the
// next call, the other functions speak of this body.
DebugNode *describe_function(Describer *d, Decl *function, Variant variant, const char *symbol);

// The same for a function that the compiler makes up: a thunk, or an initialiser of globals.
DebugNode *describe_helper(Describer *d, const char *symbol, SourceLoc loc);

// The rest of these give null, or the scope itself, when there is nothing to describe.

// A block inside `scope`. A function's outermost block needs none.
DebugNode *describe_block(Describer *d, DebugNode *scope, SourceLoc loc);

// For ir_declare_variable. `this` comes first, then the parameters in order. `is_indirect` says
// that the address to be declared holds a pointer to the object.
DebugNode *describe_this(Describer *d);
DebugNode *describe_local(Describer *d, DebugNode *scope, Decl *variable, bool is_indirect);

// A structured binding whose object lies at a fixed offset in a variable, which is stored in
// `*holder`. Declare the node at the address of that variable's own slot.
DebugNode *describe_binding(Describer *d, DebugNode *scope, Decl *binding, Decl **holder);

// Any other STMT_DECL: a type, or a static variable. It puts the entity in that scope.
void describe_declaration(Describer *d, DebugNode *scope, Decl *decl);

// A variable with static or thread storage, when it is defined.
void describe_global(Describer *d, Decl *variable, struct IrSymbol *symbol, const char *name);

// Keep what no variable leads to: the type of an explicit cast or of an enumerator, and a constant
// whose value replaced its name.
void describe_used_type(Describer *d, Type *type);
void describe_used_constant(Describer *d, Decl *variable);

// Completes the records and adds the using-directives. Call it before the back end finishes.
void describer_finish(Describer *d);

#endif
