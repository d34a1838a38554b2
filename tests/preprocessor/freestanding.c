// RUN: $CC $OPT -ffreestanding -nostdlibinc -fsyntax-only "$SRC"
#include <limits.h>
#include <stdint.h>

_Static_assert(sizeof(int16_t) == 2 && sizeof(uintptr_t) == sizeof(void *), "sizes");
_Static_assert(INT8_MIN == -128 && UINT64_C(1) << 63 > INT64_MAX && SIZE_MAX == ULONG_MAX, "limits");
