// The timeline of `-ftime-trace`, in Chrome's trace format and with Clang's event names.
#ifndef CHIME_BASE_TRACE_H
#define CHIME_BASE_TRACE_H

#include "base/source.h"

typedef struct Trace Trace;

// A span shorter than `granularity` microseconds counts only towards the total for its name.
Trace *trace_new(Arena *arena, uint32_t granularity);

// Spans nest. With no trace these two do nothing.
void trace_open(Trace *trace, const char *name);

// The result is where to put the span's detail, such as a function's name; null if it is not kept.
const char **trace_close(Trace *trace);

// Keeps a span open for each header that `loc` lies in, and closes all others. 0 closes every one.
void trace_move_to(Trace *trace, Sources *sources, SourceLoc loc);

const char *trace_json(Trace *trace);

#endif
