#include "ast/operator.h"

const char *operator_spelling(Operator op)
{
    // clang-format off
    static const char *const spellings[OP_COUNT] = {
#define X(name, spelling) [OP_##name] = (spelling),
        OPERATORS(X)
#undef X
    };
    // clang-format on
    return spellings[op];
}
