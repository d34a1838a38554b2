#include "driver/time_trace.h"

#include "base/path.h"
#include "base/trace.h"
#include "driver/output.h"

#include <string.h>

// Clang's default is 500, in a compile that takes many times as long.
enum {
    DEFAULT_GRANULARITY = 25
};

void time_trace_begin(const Driver *driver)
{
    if (!driver_choice(driver, OPTION_TIME_TRACE, false))
        return;
    uint32_t granularity = driver_number(driver, OPTION_TRACE_GRANULARITY, DEFAULT_GRANULARITY);
    driver->diag->trace = trace_new(driver->arena, granularity);
    trace_open(driver->diag->trace, "ExecuteCompiler");
}

// As Clang names it: `a.json` for `a.o`, and `app-a.json` when the program `app` is linked.
static const char *default_path(const Driver *driver, const Input *input)
{
    const char *own = path_with_extension(driver->arena, path_file_name(input->path), ".json");
    const char *output = driver_value(driver, OPTION_OUTPUT, NULL);
    if (driver->last_phase == PHASE_LINK)
        return arena_format(driver->arena, "%s-%s", output ? output : "a", own);
    return output && strcmp(output, "-") != 0 && strcmp(output, "/dev/null") != 0
               ? path_with_extension(driver->arena, output, ".json")
               : own;
}

void time_trace_write(const Driver *driver, const Input *input)
{
    Trace *trace = driver->diag->trace;
    if (!trace)
        return;
    trace_close(trace);
    const char *path = driver_value(driver, OPTION_TIME_TRACE, NULL);
    if (!path || !*path)
        path = default_path(driver, input);
    else if (path_is_folder(path))
        path = path_join(driver->arena, path, path_file_name(default_path(driver, input)));
    const char *json = trace_json(trace);
    output_write(driver, path, json, strlen(json));
}
