#include "driver/response_file.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <string.h>

enum {
    MAX_NESTING = 32
};

// Adds what the backslashes at `text` stand for, and returns the position after that. On Windows
// they are special only before a double quote.
static const char *read_backslashes(Text *word, const char *text, Quoting quoting)
{
    size_t count = strspn(text, "\\");
    if (quoting == QUOTING_WINDOWS && text[count] != '"') {
        text_add_bytes(word, text, count);
        return text + count;
    }
    text_add_bytes(word, text + 1, text[1] != '\0');
    return text + 1 + (text[1] != '\0');
}

StringList split_words(Arena *arena, const char *text, Quoting quoting)
{
    StringList words = {0};
    Text word = {.arena = arena};
    for (char quote = 0, c = 1; c;) {
        c = *text;
        if (c == '\\') {
            text = read_backslashes(&word, text, quoting);
            continue;
        }
        if (!c || (!quote && isspace((unsigned char)c))) {
            if (word.length)
                vec_push(arena, &words, arena_string(arena, word.bytes, word.length));
            word.length = 0;
        } else if (quote ? c == quote : c == '"' || (c == '\'' && quoting == QUOTING_GNU)) {
            quote = (char)(quote ? 0 : c);
        } else {
            text_add_char(&word, c);
        }
        text++;
    }
    return words;
}

static const char *from_utf16(Arena *arena, Text *text)
{
    size_t room = text->length * 2;
    char *converted = arena_alloc(arena, room + 1);
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &text->bytes, &text->length, &(char *){converted}, &room);
    iconv_close(converter);
    return converted;
}

static const char *read_text(Arena *arena, Diagnostics *diag, const char *path)
{
    Text text = {.arena = arena};
    if (!text_add_file(&text, path))
        diag_fatal(diag, 0, "cannot read response file '%s': %s", path, strerror(errno));
    const char *bytes = text_string(&text);
    if (strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0)
        return from_utf16(arena, &text);
    return bytes + (strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

static void expand(Arena *arena, Diagnostics *diag, StringList words, Quoting quoting, int depth,
                   StringList *result)
{
    vec_each (word, words) {
        if (**word != '@') {
            vec_push(arena, result, *word);
            continue;
        }
        if (depth == MAX_NESTING)
            diag_fatal(diag, 0, "response file '%s' is nested too deeply", *word + 1);
        StringList inner = split_words(arena, read_text(arena, diag, *word + 1), quoting);
        expand(arena, diag, inner, quoting, depth + 1, result);
    }
}

StringList response_files_expand(Arena *arena, Diagnostics *diag, StringList words, Quoting quoting)
{
    StringList result = {0};
    expand(arena, diag, words, quoting, 0, &result);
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
