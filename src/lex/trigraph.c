// Trigraphs ([lex.phases] 1), which a raw string literal keeps as they are.
#include "lex/scanner.h"

#include <string.h>

size_t replace_trigraphs(char *text, size_t size, const Language *lang)
{
    static const char thirds[] = "=/'()!<>-";
    static const char meanings[] = "#\\^[]|{}~";
    if (!memmem(text, size, "??", 2))
        return size;
    const char *raw_end = NULL;
    char *to = text;
    for (const char *from = text; from < text + size; from++) {
        bool in_raw_string = raw_end && from < raw_end;
        if (!in_raw_string && lang->cxx && from[0] == 'R' && from[1] == '"')
            raw_end = find_raw_string_end(from + 1, text + size);
        bool begins = !in_raw_string && from[0] == '?' && from[1] == '?' && from[2];
        const char *third = begins ? strchr(thirds, from[2]) : NULL;
        *to++ = *(third ? &meanings[third - thirds] : from);
        from += third ? 2 : 0;
    }
    memset(to, 0, (size_t)(text + size - to));
    return (size_t)(to - text);
}
