#include "backend/x64/text/reader.h"

#include <ctype.h>
#include <stdlib.h>

// For 1, 2, 4 and 8 bytes.
static const char general_names[XMM0][4][5] = {
    {"al", "ax", "eax", "rax"},      {"cl", "cx", "ecx", "rcx"},
    {"dl", "dx", "edx", "rdx"},      {"bl", "bx", "ebx", "rbx"},
    {"", "sp", "esp", "rsp"},        {"", "bp", "ebp", "rbp"},
    {"sil", "si", "esi", "rsi"},     {"dil", "di", "edi", "rdi"},
    {"r8b", "r8w", "r8d", "r8"},     {"r9b", "r9w", "r9d", "r9"},
    {"r10b", "r10w", "r10d", "r10"}, {"r11b", "r11w", "r11d", "r11"},
    {"r12b", "r12w", "r12d", "r12"}, {"r13b", "r13w", "r13d", "r13"},
    {"r14b", "r14w", "r14d", "r14"}, {"r15b", "r15w", "r15d", "r15"},
};

static const char vector_names[REGISTER_COUNT - XMM0][6] = {
    "xmm0", "xmm1", "xmm2",  "xmm3",  "xmm4",  "xmm5",  "xmm6",  "xmm7",
    "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
};

const char *register_name(Register reg, unsigned size)
{
    return is_xmm(reg) ? vector_names[reg - XMM0] : general_names[reg][__builtin_ctz(size)];
}

NamedRegister register_named(Word name)
{
    for (Register reg = *name.start == 'x' ? XMM0 : RAX; name.length && reg < REGISTER_COUNT;
         reg++) {
        for (unsigned size = is_xmm(reg) ? 16 : 8; size; size = size == 16 ? 0 : size / 2) {
            if (word_is(name, register_name(reg, size)))
                return (NamedRegister){reg, size};
        }
    }
    return (NamedRegister){NO_REGISTER, 0};
}

char reader_peek(const char **cursor)
{
    for (;;) {
        const char *next = *cursor;
        const char *comment_end = next[0] == '/' && next[1] == '*' ? strstr(next + 2, "*/") : NULL;
        if (*next == ' ' || *next == '\t' || *next == '\r')
            ++*cursor;
        else if (*next == '#')
            *cursor += strcspn(next, "\n");
        else if (comment_end)
            *cursor = comment_end + 2;
        else
            return *next;
    }
}

bool reader_accept(const char **cursor, char wanted)
{
    bool is_there = reader_peek(cursor) == wanted;
    *cursor += is_there;
    return is_there;
}

Word reader_word(const char **cursor)
{
    reader_peek(cursor);
    const char *start = *cursor;
    while (isalnum((unsigned char)**cursor) || **cursor == '_' || **cursor == '.')
        ++*cursor;
    return (Word){start, (size_t)(*cursor - start)};
}

// The assembler's levels of precedence are not C's.
typedef enum {
    LEVEL_SUM,
    LEVEL_BITS,
    LEVEL_PRODUCT,
    LEVEL_OPERAND
} Level;

enum {
    NESTING_LIMIT = 32
};

static bool read_level(const char **cursor, Level level, unsigned depth, uint64_t *value);

static bool read_operand(const char **cursor, unsigned depth, uint64_t *value)
{
    char first = reader_peek(cursor);
    if (isdigit((unsigned char)first)) {
        char *end;
        *value = strtoull(*cursor, &end, 0);
        *cursor = end;
        return !isalnum((unsigned char)*end);
    }
    if (depth == NESTING_LIMIT || !first || !strchr("(+-~", first))
        return false;
    ++*cursor;
    if (first == '(')
        return read_level(cursor, LEVEL_SUM, depth + 1, value) && reader_accept(cursor, ')');
    if (!read_operand(cursor, depth + 1, value))
        return false;
    *value = first == '-' ? -*value : first == '~' ? ~*value : *value;
    return true;
}

static uint64_t apply(char symbol, uint64_t left, uint64_t right)
{
    switch (symbol) {
    case '+': return left + right;
    case '-': return left - right;
    case '|': return left | right;
    case '&': return left & right;
    case '^': return left ^ right;
    case '*': return left * right;
    default: return right < 64 ? left << right : 0;
    }
}

static bool read_level(const char **cursor, Level level, unsigned depth, uint64_t *value)
{
    static const char symbols[][4] = {"+-", "|&^", "*<"};
    if (level == LEVEL_OPERAND)
        return read_operand(cursor, depth, value);
    if (!read_level(cursor, level + 1, depth, value))
        return false;
    while (reader_peek(cursor) && strchr(symbols[level], **cursor)) {
        char symbol = *(*cursor)++;
        uint64_t right;
        if ((symbol == '<' && !reader_accept(cursor, '<')) ||
            !read_level(cursor, level + 1, depth, &right))
            return false;
        *value = apply(symbol, *value, right);
    }
    return true;
}

bool reader_number(const char **cursor, int64_t *value)
{
    uint64_t bits = 0;
    bool is_number = read_level(cursor, LEVEL_SUM, 0, &bits);
    *value = (int64_t)bits;
    return is_number;
}

bool reader_ends_statement(const char **cursor)
{
    char next = reader_peek(cursor);
    return !next || next == '\n' || next == ';';
}

bool reader_next_statement(const char **cursor)
{
    while (reader_ends_statement(cursor) && **cursor)
        ++*cursor;
    return **cursor;
}
