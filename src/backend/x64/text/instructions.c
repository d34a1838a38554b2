#include "backend/x64/text/instructions.h"

#include "backend/x64/text/mnemonic.h"

#include <ctype.h>

typedef struct {
    Word name;
    Label label;
    bool is_bound;
} TextLabel;

typedef struct {
    Assembler *as;
    Arena *arena;
    const char *cursor;
    VEC(TextLabel) labels;
} Source;

// The latest label of this name; null if there is none that `is_bound`, or that is not.
static TextLabel *find_label(const Source *source, Word name, bool is_bound)
{
    for (uint32_t i = source->labels.count; i--;) {
        TextLabel *label = &source->labels.items[i];
        if (label->is_bound == is_bound && label->name.length == name.length &&
            !memcmp(label->name.start, name.start, name.length))
            return label;
    }
    return NULL;
}

static TextLabel *coming_label(Source *source, Word name)
{
    if (!find_label(source, name, false))
        vec_push(source->arena, &source->labels,
                 ((TextLabel){name, asm_new_label(source->as), false}));
    return find_label(source, name, false);
}

static bool is_numbered(Word name)
{
    return isdigit((unsigned char)*name.start);
}

// Any other name would be a symbol of the object file.
static bool define_label(Source *source, Word name)
{
    if (!is_numbered(name) && (strncmp(name.start, ".L", 2) != 0 || find_label(source, name, true)))
        return false;
    TextLabel *label = coming_label(source, name);
    label->is_bound = true;
    asm_bind(source->as, label->label);
    return true;
}

// `1b` is the last label `1`, and `1f` the next.
static bool assemble_jump(Source *source, ConditionCode condition)
{
    Word name = reader_word(&source->cursor);
    char direction = is_numbered(name) ? name.start[--name.length] : '\0';
    const TextLabel *label = direction == 'f' ? NULL : find_label(source, name, true);
    if (!label && (!direction || direction == 'f'))
        label = coming_label(source, name);
    if (!label || (direction && direction != 'f' && direction != 'b'))
        return false;
    asm_jump(source->as, condition, label->label);
    return true;
}

static Register read_address_register(const char **cursor)
{
    if (!reader_accept(cursor, '%'))
        return NO_REGISTER;
    NamedRegister named = register_named(reader_word(cursor));
    return named.size == 8 ? named.reg : NO_REGISTER;
}

static bool starts_base(const char *cursor)
{
    return reader_accept(&cursor, '(') && reader_peek(&cursor) == '%';
}

static bool read_memory(const char **cursor, Operand *memory)
{
    int64_t offset = 0;
    if (!starts_base(*cursor) && (!reader_number(cursor, &offset) || !fits_int32(offset)))
        return false;
    *memory = (Operand){.kind = OPERAND_ABSOLUTE, .offset = (int32_t)offset};
    if (!reader_accept(cursor, '('))
        return true;
    *memory = in_memory(read_address_register(cursor), (int32_t)offset);
    if (reader_accept(cursor, ',')) {
        int64_t scale = 1;
        memory->kind = OPERAND_INDEXED;
        memory->index = read_address_register(cursor);
        if (memory->index == NO_REGISTER || memory->index == RSP ||
            (reader_accept(cursor, ',') && !reader_number(cursor, &scale)) ||
            (scale != 1 && scale != 2 && scale != 4 && scale != 8))
            return false;
        memory->scale = (uint8_t)__builtin_ctzll((uint64_t)scale);
    }
    return memory->base != NO_REGISTER && reader_accept(cursor, ')');
}

// A segment's prefix is emitted at once.
static bool read_argument(Source *source, Argument *argument)
{
    const char **cursor = &source->cursor;
    *argument = (Argument){.is_immediate = reader_accept(cursor, '$')};
    if (argument->is_immediate)
        return reader_number(cursor, &argument->immediate);
    if (!reader_accept(cursor, '%'))
        return read_memory(cursor, &argument->operand);
    Word name = reader_word(cursor);
    if ((word_is(name, "fs") || word_is(name, "gs")) && reader_accept(cursor, ':')) {
        bytes_add_byte(&source->as->code, word_is(name, "fs") ? PREFIX_FS : PREFIX_GS);
        return read_memory(cursor, &argument->operand);
    }
    NamedRegister named = register_named(name);
    argument->operand = in_register(named.reg);
    argument->size = named.size;
    return named.size;
}

static bool assemble_bytes(Source *source)
{
    do {
        int64_t value;
        if (!reader_number(&source->cursor, &value) || value < INT8_MIN || value > UINT8_MAX)
            return false;
        bytes_add_byte(&source->as->code, (uint8_t)value);
    } while (reader_accept(&source->cursor, ','));
    return true;
}

static bool assemble_with_operands(Source *source, Word name)
{
    if (word_is(name, ".byte"))
        return assemble_bytes(source);
    if (*name.start == 'j') {
        ConditionCode condition = mnemonic_condition((Word){name.start + 1, name.length - 1});
        return (condition != CC_ALWAYS || word_is(name, "jmp")) && assemble_jump(source, condition);
    }
    Argument arguments[MOST_ARGUMENTS];
    unsigned count = 0;
    do {
        if (count == MOST_ARGUMENTS || !read_argument(source, &arguments[count]))
            return false;
        count++;
    } while (reader_accept(&source->cursor, ','));
    // Debuggers expect the short form of a breakpoint.
    if (word_is(name, "int") && count == 1 && arguments[0].immediate == 3)
        return mnemonic_encode_plain(source->as, (Word){"int3", strlen("int3")});
    return mnemonic_encode(source->as, name, arguments, count);
}

// A label or a prefix counts as a statement, though another may follow it on its line.
static bool assemble_statement(Source *source)
{
    Word name = reader_word(&source->cursor);
    if (!name.length)
        return false;
    if (reader_accept(&source->cursor, ':'))
        return define_label(source, name);
    if (reader_ends_statement(&source->cursor) || word_is(name, "lock") ||
        !strncmp(name.start, "rep", strlen("rep")))
        return mnemonic_encode_plain(source->as, name);
    return assemble_with_operands(source, name) && reader_ends_statement(&source->cursor);
}

bool instructions_assemble(Assembler *as, Arena *arena, const char *text)
{
    Source source = {.as = as, .arena = arena, .cursor = text};
    while (reader_next_statement(&source.cursor)) {
        if (!assemble_statement(&source))
            return false;
    }
    vec_each (label, source.labels) {
        if (!label->is_bound)
            return false;
    }
    return true;
}
