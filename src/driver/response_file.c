#include "driver/response_file.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_NESTING = 32
};

static StringList read_words(Arena *arena, FILE *file)
{
    StringList words = {0};
    Text word = {.arena = arena};
    int quote = 0;
    for (int c = 0; c != EOF;) {
        c = getc(file);
        bool is_escaped = c == '\\';
        if (is_escaped)
            c = getc(file);
        if (c == EOF || (!is_escaped && !quote && isspace(c))) {
            if (word.length)
                vec_push(arena, &words, arena_string(arena, word.bytes, word.length));
            word.length = 0;
        } else if (!is_escaped && (quote ? c == quote : c == '"' || c == '\'')) {
            quote = quote ? 0 : c;
        } else {
            text_add_char(&word, (char)c);
        }
    }
    if (words.count && strncmp(words.items[0], "\xEF\xBB\xBF", 3) == 0)
        words.items[0] += 3;
    return words;
}

static void expand(Arena *arena, Diagnostics *diag, StringList words, int depth, StringList *result)
{
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (word[0] != '@') {
            vec_push(arena, result, word);
            continue;
        }
        if (depth == MAX_NESTING)
            diag_fatal(diag, 0, "response file '%s' is nested too deeply", word + 1);
        FILE *file = fopen(word + 1, "r");
        if (!file)
            diag_fatal(diag, 0, "cannot open response file '%s': %s", word + 1, strerror(errno));
        StringList inner = read_words(arena, file);
        fclose(file);
        expand(arena, diag, inner, depth + 1, result);
    }
}

StringList response_files_expand(Arena *arena, Diagnostics *diag, StringList words)
{
    StringList result = {0};
    expand(arena, diag, words, 0, &result);
    return result;
}

const char *response_file_text(Arena *arena, StringList words)
{
    Text text = {.arena = arena};
    for (uint32_t i = 0; i < words.count; i++) {
        text_add_char(&text, '"');
        for (const char *c = words.items[i]; *c; c++) {
            if (*c == '"' || *c == '\\')
                text_add_char(&text, '\\');
            text_add_char(&text, *c);
        }
        text_add(&text, "\"\n");
    }
    return text_string(&text);
}
