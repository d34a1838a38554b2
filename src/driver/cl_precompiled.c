// The file holds the path of its source on the first line, and then the recorded text.
#include "driver/cl_precompiled.h"

#include "base/text.h"
#include "driver/output.h"

#include <string.h>
#include <strings.h>

// What follows `word` and the blanks around it; null if `text` does not start so.
static const char *after_word(const char *text, const char *word)
{
    text = text ? text + strspn(text, " \t") : NULL;
    if (!text || strncasecmp(text, word, strlen(word)) != 0)
        return NULL;
    return text + strlen(word) + strspn(text + strlen(word), " \t");
}

// With no header, the part ends at `#pragma hdrstop`.
static bool is_last_line(const char *line, const char *header)
{
    const char *directive = after_word(line, "#");
    if (!*header)
        return after_word(after_word(directive, "pragma"), "hdrstop");
    const char *name = after_word(directive, "include");
    name = name && (*name == '"' || *name == '<') ? after_word(name + 1, header) : NULL;
    return name && (*name == '"' || *name == '>');
}

// How many bytes of the source the precompiled part has; 0 if its last line is missing.
static size_t part_size(const char *source, const char *header)
{
    for (const char *line = source; *line;) {
        const char *next = line + strcspn(line, "\n");
        next += *next == '\n';
        if (is_last_line(line, header))
            return (size_t)(next - source);
        line = next;
    }
    return 0;
}

static bool is_forced(const PreprocessOptions *options, const char *header)
{
    vec_each (name, options->forced_files) {
        if (strcasecmp(*name, header) == 0)
            return true;
    }
    return false;
}

static const char *file_path(const Driver *driver, const Input *input, const char *header)
{
    const char *path = driver_value(driver, OPTION_PRECOMPILED_PATH, "");
    if (!*path || path_is_folder(path))
        path = path_join(driver->arena, path, path_file_name(*header ? header : input->path));
    else if (*path_extension(path))
        return path;
    return path_with_extension(driver->arena, path, ".pch");
}

static void record(const Driver *driver, const Input *input, const char *path, const char *source,
                   size_t size)
{
    const char *absolute = path_real(driver->arena, input->path);
    const char *text =
        arena_format(driver->arena, "%s\n%.*s", absolute ? absolute : "", (int)size, source);
    output_write(driver, path, text, strlen(text));
}

static void replay(const Driver *driver, const char *path, PreprocessOptions *options)
{
    Text text = {.arena = driver->arena};
    if (!text_add_file(&text, path) || !strchr(text_string(&text), '\n')) {
        diag_error(driver->diag, 0, "cannot read the precompiled header '%s'; make it with /Yc",
                   path);
        return;
    }
    size_t length = strcspn(text.bytes, "\n");
    options->start_path = arena_string(driver->arena, text.bytes, length);
    options->start_text = text.bytes + length + 1;
}

void cl_precompiled_apply(const Driver *driver, const Input *input, PreprocessOptions *options)
{
    const Argument *creates = arguments_last(&driver->arguments, OPTION_MAKE_PRECOMPILED);
    const Argument *mode =
        creates ? creates : arguments_last(&driver->arguments, OPTION_USE_PRECOMPILED);
    Text text = {.arena = driver->arena};
    if (!mode || driver_has(driver, OPTION_NO_PRECOMPILED) || !text_add_file(&text, input->path))
        return;
    const char *source = text_string(&text);
    source += strncmp(source, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    const char *header = mode->value;
    const bool is_in_source = !is_forced(options, header);
    size_t size = is_in_source ? part_size(source, header) : 0;
    if (!size && creates && !*header)
        size = strlen(source);
    if (!size && is_in_source && *header) {
        diag_error(driver->diag, 0, "'%s' does not include the precompiled header '%s'",
                   input->path, header);
    } else if (creates) {
        record(driver, input, file_path(driver, input, header), source, size);
    } else {
        replay(driver, file_path(driver, input, header), options);
        options->skipped_bytes = (uint32_t)size;
    }
}
