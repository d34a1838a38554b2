// The kinds of run-time check, under the names of `-fsanitize=` and `no_sanitize`.
#ifndef CHIME_TARGET_SANITIZER_H
#define CHIME_TARGET_SANITIZER_H

#include "base/arena.h"

typedef enum {
    SANITIZE_ALIGNMENT = 1 << 0,
    SANITIZE_ARRAY_BOUNDS = 1 << 1,
    SANITIZE_BOOL = 1 << 2,
    SANITIZE_BUILTIN = 1 << 3,
    SANITIZE_ENUM = 1 << 4,
    SANITIZE_FLOAT_CAST = 1 << 5,
    SANITIZE_FUNCTION = 1 << 6,
    SANITIZE_DIVIDE_BY_ZERO = 1 << 7,
    SANITIZE_NONNULL_ARGUMENT = 1 << 8,
    SANITIZE_NONNULL_RESULT = 1 << 9,
    SANITIZE_NULL = 1 << 10,
    SANITIZE_OBJECT_SIZE = 1 << 11,
    SANITIZE_POINTER_OVERFLOW = 1 << 12,
    SANITIZE_RETURN = 1 << 13,
    SANITIZE_SHIFT_BASE = 1 << 14,
    SANITIZE_SHIFT_EXPONENT = 1 << 15,
    SANITIZE_SIGNED_OVERFLOW = 1 << 16,
    SANITIZE_UNREACHABLE = 1 << 17,
    SANITIZE_VLA_BOUND = 1 << 18,
    SANITIZE_VPTR = 1 << 19,
    SANITIZE_UNDEFINED = (1 << 20) - 1,
    SANITIZE_ADDRESS = 1 << 20,
    SANITIZE_THREAD = 1 << 21,
    SANITIZE_OTHER = 1 << 22, // any of Clang's kinds that chime lacks
    SANITIZE_ALL = (1 << 23) - 1,
    SANITIZE_TRAPV = 1 << 23, // `-ftrapv`, which has no name and always traps
} Sanitizer;

typedef uint32_t SanitizerSet;

typedef struct {
    SanitizerSet enabled;
    SanitizerSet trapping;   // these stop the program with no message
    SanitizerSet recovering; // these let it go on after the message
} Sanitizers;

// The kinds that a name or a group stands for; 0 if it is unknown.
SanitizerSet sanitizers_named(const char *name);

#endif
