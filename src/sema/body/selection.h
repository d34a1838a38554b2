// Selection statements ([stmt.select]).
#ifndef CHIME_SEMA_BODY_SELECTION_H
#define CHIME_SEMA_BODY_SELECTION_H

#include "sema/body/function.h"

Stmt *check_if(Sema *sema, Syn *syn); // also `if constexpr` and `if consteval`
Stmt *check_switch(Sema *sema, Syn *syn);

// `case` or `default`, without the statement that follows.
Stmt *check_case_label(Sema *sema, Syn *syn);

#endif
