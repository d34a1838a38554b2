// Sanitizers, coverage, profiling and XRay: what both compiling and linking must know.
#ifndef CHIME_DRIVER_INSTRUMENTATION_H
#define CHIME_DRIVER_INSTRUMENTATION_H

#include "driver/option.h"
#include "target/sanitizer.h"

typedef struct {
    Sanitizers sanitizers;
    bool counts_arcs;    // for gcov
    bool writes_profile; // for a profile-guided build
    bool has_xray;
} Instrumentation;

// Reports what is not supported or does not go together.
Instrumentation instrumentation_parse(Arena *arena, Diagnostics *diag, const Arguments *arguments);

#endif
