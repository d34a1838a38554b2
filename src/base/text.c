#include "base/text.h"

#include <stdio.h>
#include <string.h>

// Makes room for `length` more bytes and a NUL.
static void reserve(Text *text, size_t length)
{
    if (text->length + length < text->capacity)
        return;
    size_t capacity = text->capacity * 2 < 64 ? 64 : text->capacity * 2;
    if (capacity <= text->length + length)
        capacity = text->length + length + 1;
    char *bytes = arena_alloc(text->arena, capacity);
    if (text->length)
        memcpy(bytes, text->bytes, text->length);
    text->bytes = bytes;
    text->capacity = capacity;
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    if (!length)
        return;
    reserve(text, length);
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char c)
{
    reserve(text, 1);
    text->bytes[text->length++] = c;
}

void text_add_unsigned(Text *text, UInt128 value)
{
    char digits[40];
    char *first = digits + sizeof digits;
    for (; value > UINT64_MAX; value /= 10)
        *--first = (char)('0' + value % 10);
    uint64_t rest = (uint64_t)value;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    text_add_bytes(text, first, (size_t)(digits + sizeof digits - first));
}

void text_add_signed(Text *text, Int128 value)
{
    if (value < 0)
        text_add_char(text, '-');
    text_add_unsigned(text, value < 0 ? -(UInt128)value : (UInt128)value);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    reserve(text, length);
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, length + 1, format, arguments);
    va_end(arguments);
    text->length += length;
}

bool text_add_file(Text *text, const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return false;
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file));)
        text_add_bytes(text, block, size);
    bool has_failed = ferror(file);
    return fclose(file) == 0 && !has_failed;
}

char *text_string(Text *text)
{
    reserve(text, 0);
    text->bytes[text->length] = '\0';
    return text->bytes;
}
