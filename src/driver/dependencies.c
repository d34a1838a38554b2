#include "driver/dependencies.h"

#include "base/text.h"
#include "driver/output.h"

#include <string.h>

static void add_escaped(Text *rule, const char *path)
{
    size_t backslashes = 0;
    for (; *path; path++) {
        if (*path == ' ' || *path == '\t') {
            for (size_t i = 0; i <= backslashes; i++)
                text_add_char(rule, '\\');
        } else if (*path == '#' || *path == '$') {
            text_add_char(rule, *path == '#' ? '\\' : '$');
        }
        text_add_char(rule, *path);
        backslashes = *path == '\\' ? backslashes + 1 : 0;
    }
}

static void add_file(Text *rule, const char *path)
{
    while (path[0] == '.' && path[1] == '/')
        path += 1 + strspn(path + 1, "/");
    add_escaped(rule, path);
}

static void add_targets(const Driver *driver, Text *rule, const char *otherwise)
{
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_DEPENDENCY_TARGET)
            continue;
        if (rule->length)
            text_add_char(rule, ' ');
        (argument->choice ? add_escaped : text_add)(rule, argument->value);
    }
    if (!rule->length)
        add_escaped(rule, otherwise);
}

void dependencies_write(const Driver *driver, const Input *input, IncludePaths files)
{
    const Argument *request = arguments_last(&driver->arguments, OPTION_DEPENDENCIES);
    if (!request || input->kind->is_preprocessed)
        return;
    Arena *arena = driver->arena;
    const char *object = path_with_extension(arena, path_file_name(input->path), ".o");
    const char *output = driver_value(driver, OPTION_OUTPUT, NULL);
    bool is_only_output = request->choice & DEPENDENCIES_ONLY;
    const char *path = path_with_extension(arena, output ? output : object, ".d");
    if (is_only_output)
        path = output ? output : "-";

    Text rule = {.arena = arena};
    Text phony_rules = {.arena = arena};
    add_targets(driver, &rule, output && !is_only_output ? output : object);
    text_add_char(&rule, ':');
    vec_each (file, files) {
        if (!strcmp(file->path, "-") ||
            (file->is_system && !(request->choice & DEPENDENCIES_OF_SYSTEM)))
            continue;
        text_add(&rule, file == files.items ? " " : " \\\n  ");
        add_file(&rule, file->path);
        if (file != files.items) {
            add_file(&phony_rules, file->path);
            text_add(&phony_rules, ":\n");
        }
    }
    text_add_char(&rule, '\n');
    if (driver_has(driver, OPTION_PHONY_TARGETS))
        text_add(&rule, text_string(&phony_rules));
    output_write(driver, driver_value(driver, OPTION_DEPENDENCY_FILE, path), rule.bytes,
                 rule.length);
}
