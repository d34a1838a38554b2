// Whether control can reach the end of a statement, for warnings.
#ifndef CHIME_SEMA_BODY_FLOW_H
#define CHIME_SEMA_BODY_FLOW_H

#include "ast/stmt.h"

// In doubt it says no, so that correct code draws no warning.
bool flow_can_complete(const Stmt *stmt);

#endif
