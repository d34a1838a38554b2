#include "base/trace.h"

#include "base/text.h"
#include "base/vec.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

// Times are in nanoseconds.
typedef struct {
    const char *name;
    const char *detail;
    uint64_t start;
    uint64_t duration;
} Span;

typedef struct {
    const char *name;
    uint64_t duration; // of the spans that lie in no other of this name
    uint32_t count;
    uint32_t open_count;
} Total;

struct Trace {
    Arena *arena;
    uint64_t origin;
    uint64_t granularity;
    VEC(Span) open;
    VEC(Span) closed;
    VEC(Total) totals;
    VEC(SourceLoc) includes; // the `#include` of each header whose span is open
};

static uint64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return ((uint64_t)time.tv_sec * 1000000000) + (uint64_t)time.tv_nsec;
}

Trace *trace_new(Arena *arena, uint32_t granularity)
{
    Trace *trace = arena_new(arena, Trace);
    *trace = (Trace){.arena = arena, .origin = now(), .granularity = (uint64_t)granularity * 1000};
    return trace;
}

static Total *total_for(Trace *trace, const char *name)
{
    vec_each (total, trace->totals) {
        if (strcmp(total->name, name) == 0)
            return total;
    }
    vec_push(trace->arena, &trace->totals, (Total){.name = name});
    return &trace->totals.items[trace->totals.count - 1];
}

void trace_open(Trace *trace, const char *name)
{
    if (!trace)
        return;
    total_for(trace, name)->open_count++;
    vec_push(trace->arena, &trace->open, ((Span){.name = name, .start = now() - trace->origin}));
}

const char **trace_close(Trace *trace)
{
    if (!trace)
        return NULL;
    Span span = trace->open.items[--trace->open.count];
    span.duration = now() - trace->origin - span.start;
    Total *total = total_for(trace, span.name);
    if (!--total->open_count) {
        total->count++;
        total->duration += span.duration;
    }
    if (span.duration < trace->granularity)
        return NULL;
    vec_push(trace->arena, &trace->closed, span);
    return &trace->closed.items[trace->closed.count - 1].detail;
}

static void close_headers(Trace *trace, uint32_t depth)
{
    for (; trace->includes.count > depth; trace->includes.count--)
        trace_close(trace);
}

// The result is how many headers `loc` lies in.
static uint32_t open_headers(Trace *trace, Sources *sources, SourceLoc loc)
{
    SourceLoc include = loc ? source_includer(sources, loc) : 0;
    if (!include)
        return 0;
    uint32_t depth = open_headers(trace, sources, include);
    if (depth == trace->includes.count || trace->includes.items[depth] != include) {
        close_headers(trace, depth);
        vec_push(trace->arena, &trace->includes, include);
        trace_open(trace, "Source");
        trace->open.items[trace->open.count - 1].detail = source_place(sources, loc).path;
    }
    return depth + 1;
}

void trace_move_to(Trace *trace, Sources *sources, SourceLoc loc)
{
    close_headers(trace, open_headers(trace, sources, loc));
}

static void add_json_string(Text *json, const char *string)
{
    text_add_char(json, '"');
    for (; *string; string++) {
        if (*string == '"' || *string == '\\' || (unsigned char)*string < ' ')
            text_format(json, "\\u%04x", (unsigned)*string);
        else
            text_add_char(json, *string);
    }
    text_add_char(json, '"');
}

// Leaves the event's arguments open. Both ends are rounded down, so that spans still nest.
static void begin_event(Text *json, uint32_t thread, const char *name, uint64_t start, uint64_t end)
{
    text_format(
        json,
        "{\"pid\":%d,\"tid\":%u,\"ph\":\"X\",\"ts\":%llu,\"dur\":%llu,\"name\":\"%s\",\"args\":{",
        (int)getpid(), thread, (unsigned long long)(start / 1000),
        (unsigned long long)((end / 1000) - (start / 1000)), name);
}

const char *trace_json(Trace *trace)
{
    Text json = {.arena = trace->arena};
    text_add(&json, "{\"traceEvents\":[\n");
    vec_each (span, trace->closed) {
        begin_event(&json, 0, span->name, span->start, span->start + span->duration);
        if (span->detail) {
            text_add(&json, "\"detail\":");
            add_json_string(&json, span->detail);
        }
        text_add(&json, "}},\n");
    }
    for (uint32_t i = 0; i < trace->totals.count; i++) {
        const Total *total = &trace->totals.items[i];
        begin_event(&json, i + 1, arena_format(trace->arena, "Total %s", total->name), 0,
                    total->duration);
        text_format(&json, "\"count\":%u}},\n", total->count);
    }
    text_format(&json,
                "{\"pid\":%d,\"tid\":0,\"ph\":\"M\",\"ts\":0,\"name\":\"process_name\",\"args\":{"
                "\"name\":\"chime\"}}\n]}\n",
                (int)getpid());
    return text_string(&json);
}
