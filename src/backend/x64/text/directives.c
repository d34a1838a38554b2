#include "backend/x64/text/directives.h"

#include "backend/x64/text/reader.h"

typedef struct {
    Elf *elf;
    IrModule *module;
    const char *cursor;
    ElfSection *section; // null in the one that the compiler was using
} Source;

static const char *copy_of(const Source *source, Word word)
{
    return arena_format(source->elf->arena, "%.*s", (int)word.length, word.start);
}

// Only the escapes that cannot be mistaken for longer ones.
static bool read_string(Source *source, Bytes *out)
{
    static const char escapes[] = "n\nt\t\"\"\\\\";
    if (!reader_accept(&source->cursor, '"'))
        return false;
    for (char next; (next = *source->cursor++) != '"'; bytes_add_byte(out, (uint8_t)next)) {
        if (!next || next == '\n')
            return false;
        if (next != '\\')
            continue;
        const char *escape = escapes;
        while (*escape && *escape != *source->cursor)
            escape += 2;
        if (!*escape)
            return false;
        next = escape[1];
        source->cursor++;
    }
    return true;
}

// A word, or a string; null if there is neither.
static const char *read_name(Source *source)
{
    Bytes name = {.arena = source->elf->arena};
    if (reader_peek(&source->cursor) != '"') {
        Word word = {source->cursor, strcspn(source->cursor, " \t\r\n,;#\"")};
        source->cursor += word.length;
        return word.length ? copy_of(source, word) : NULL;
    }
    if (!read_string(source, &name))
        return NULL;
    bytes_add_byte(&name, 0);
    return (const char *)name.data;
}

static bool read_section_flags(Source *source, uint32_t *flags)
{
    static const char letters[] = "awxMS";
    static const uint32_t bits[] = {SHF_ALLOC, SHF_WRITE, SHF_EXECINSTR, SHF_MERGE, SHF_STRINGS};
    const char *text = reader_peek(&source->cursor) == '"' ? read_name(source) : NULL;
    if (!text || text[strspn(text, letters)])
        return false;
    for (; *text; text++)
        *flags |= bits[strchr(letters, *text) - letters];
    return true;
}

// Only in the full form: what a shorter one leaves out depends on the name.
static bool enter_section(Source *source)
{
    const char **cursor = &source->cursor;
    const char *name = read_name(source);
    uint32_t flags = 0;
    int64_t entry_size = 0;
    if (source->section || !name || !reader_accept(cursor, ',') ||
        !read_section_flags(source, &flags) || !reader_accept(cursor, ',') ||
        !(reader_accept(cursor, '@') || reader_accept(cursor, '%')) ||
        !word_is(reader_word(cursor), "progbits") ||
        (flags & SHF_MERGE && !(reader_accept(cursor, ',') && reader_number(cursor, &entry_size))))
        return false;
    source->section = elf_new_section(source->elf, name, SHT_PROGBITS, flags, NULL);
    source->section->entry_size = (uint32_t)entry_size;
    return true;
}

// `size` is 0 for strings.
static bool add_data(Source *source, size_t size, bool is_terminated)
{
    if (!source->section)
        return false;
    Bytes *out = &source->section->bytes;
    do {
        int64_t value = 0;
        if (size ? !reader_number(&source->cursor, &value) : !read_string(source, out))
            return false;
        bytes_add_number(out, (uint64_t)value, size + is_terminated);
    } while (reader_accept(&source->cursor, ','));
    return true;
}

static IrSymbol *read_symbol(Source *source)
{
    Word name = reader_word(&source->cursor);
    return name.length ? ir_symbol(source->module, copy_of(source, name), IR_SYMBOL_DATA) : NULL;
}

static ElfSymbol *entry_of(const Source *source, IrSymbol *symbol)
{
    ElfSymbolId id = elf_symbol(source->elf, symbol);
    return &source->elf->symbols.items[id];
}

static bool set_linkage(Source *source, IrLinkage linkage)
{
    IrSymbol *symbol = read_symbol(source);
    if (!symbol)
        return false;
    if (linkage == IR_LINK_WEAK || symbol->linkage == IR_LINK_INTERNAL)
        symbol->linkage = linkage;
    entry_of(source, symbol)->is_referenced |= linkage != IR_LINK_WEAK;
    return true;
}

// A definition gets a second name, and a reference a new one.
static bool add_version(Source *source)
{
    IrSymbol *symbol = read_symbol(source);
    const char *name = symbol && reader_accept(&source->cursor, ',') ? read_name(source) : NULL;
    if (!name || !strchr(name, '@') || strstr(name, "@@@"))
        return false;
    if (symbol->is_defined) {
        IrSymbol *versioned = arena_copy(source->elf->arena, symbol, sizeof *symbol);
        versioned->name = name;
        versioned->backend_index = versioned->alias_offset = 0;
        elf_define_alias(source->elf, versioned, symbol);
    } else {
        ElfSymbol *entry = entry_of(source, symbol);
        entry->ir = arena_copy(source->elf->arena, symbol, sizeof *symbol);
        entry->ir->name = name;
    }
    return true;
}

static bool apply_directive(Source *source, Word name)
{
    static const char numbers[][8] = {".byte", ".short", ".long", ".quad"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (word_is(name, numbers[i]))
            return add_data(source, (size_t)1 << i, false);
    }
    if (word_is(name, ".ascii") || word_is(name, ".asciz") || word_is(name, ".string"))
        return add_data(source, 0, !word_is(name, ".ascii"));
    if (word_is(name, ".section") || word_is(name, ".pushsection"))
        return enter_section(source);
    if (word_is(name, ".previous") || word_is(name, ".popsection") || word_is(name, ".text")) {
        source->section = NULL;
        return true;
    }
    if (word_is(name, ".globl") || word_is(name, ".global") || word_is(name, ".weak"))
        return set_linkage(source, word_is(name, ".weak") ? IR_LINK_WEAK : IR_LINK_EXTERNAL);
    return word_is(name, ".symver") && add_version(source);
}

static bool apply_all(Source source)
{
    while (reader_next_statement(&source.cursor)) {
        if (!apply_directive(&source, reader_word(&source.cursor)) ||
            !reader_ends_statement(&source.cursor))
            return false;
    }
    return true;
}

bool directives_are_known(Arena *arena, const char *text)
{
    Elf trial;
    elf_init(&trial, arena, "");
    return apply_all((Source){&trial, &(IrModule){.arena = arena}, text, NULL});
}

void directives_apply(Elf *elf, IrModule *module, const char *text)
{
    apply_all((Source){elf, module, text, NULL});
}
