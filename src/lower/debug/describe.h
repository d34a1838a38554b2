// Fills the debug graph from the typed tree. Lowering makes a Describer only under -g, and tells it
// of each function, scope and variable; the types and namespaces that those lead to follow.
#ifndef CHIME_LOWER_DEBUG_DESCRIBE_H
#define CHIME_LOWER_DEBUG_DESCRIBE_H

#include "ast/ast.h"
#include "backend/backend.h"

typedef struct Describer Describer;

Describer *describer_new(Ast *ast, Backend *backend);

// Sets `f->debug`, unless the function is not to be described. `function` is null for one that the
// compiler makes up, such as a thunk or an initialiser of globals.
void describe_function(Describer *d, IrFunction *f, Decl *function);

// Enters a lexical block; the caller restores `f->scope`. A function's outermost block needs none.
void describe_block(Describer *d, IrFunction *f, SourceLoc loc);

// `this` comes first, then the parameters in order. `address` is as for ir_declare_variable.
void describe_this(Describer *d, IrFunction *f, Decl *function, IrValue address);

// A parameter, or what a STMT_DECL declares: a variable, binding or type. `address` is 0 if it has
// none in the frame.
void describe_local(Describer *d, IrFunction *f, Decl *decl, IrValue address);

// A variable for which `slot` holds a pointer to the object: a parameter that is passed by address,
// a result object, or a variable-length array.
void describe_indirect_local(Describer *d, IrFunction *f, Decl *variable, IrValue slot);

// A variable with static or thread storage, when it is defined.
void describe_global(Describer *d, Decl *variable, IrSymbol *symbol);

// Keeps the type of a cast or of an enumerator, which no variable need lead to.
void describe_used_type(Describer *d, Type *type);

// Completes the records and adds the using-directives. Call it before the back end finishes.
void describer_finish(Describer *d);

#endif
