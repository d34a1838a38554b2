// Symbol names. Each result is made anew in the tree's arena, so callers keep what they need again.
// Names that only the Itanium ABI has are in abi/itanium/mangle.h.
#ifndef CHIME_ABI_MANGLE_H
#define CHIME_ABI_MANGLE_H

#include "ast/ast.h"

// Which of the symbols of a constructor or destructor. Other functions have only the first.
typedef enum {
    VARIANT_COMPLETE,
    VARIANT_BASE,     // leaves the virtual bases alone
    VARIANT_DELETING, // a virtual destructor that also frees the object
} Variant;

// Whether names need the Spelling of functions.
bool mangle_shows_spelling(const Ast *ast);

// These honour `asm` labels, C linkage and `main`.
const char *mangle_function(Ast *ast, Decl *function, Variant variant);

// Also local statics and extended temporaries. In C a local static is `function.name`, followed by
// `.number` unless that is 0.
const char *mangle_variable(Ast *ast, Decl *variable);

// What `type_info::name` gives. The `*` that marks an internal type is not included.
const char *mangle_type_name(Ast *ast, Type *type);

// What a class or enumeration needs where the debug format refers to types by name. Each may be
// null.
typedef struct {
    const char *stand_in; // for a type without a name, such as `<lambda_1>`
    const char *unique;
} DebuggerNames;

DebuggerNames mangle_for_debugger(Ast *ast, Decl *decl);

#endif
