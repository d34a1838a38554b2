// Lowering: from the typed tree to the IR of a back end.
#ifndef CHIME_LOWER_LOWER_H
#define CHIME_LOWER_LOWER_H

#include "ast/ast.h"
#include "backend/backend.h"

// Defines what the unit must define, and all that those definitions refer to. The tree must be
// free of errors. What cannot be compiled is reported through `ast->diag`.
//
// Returns null; or, if the back end lacks something, a phrase for that. The unit can then be
// lowered again, for another back end.
const char *lower_unit(Ast *ast, const Unit *unit, Backend *backend);

#endif
