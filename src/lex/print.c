// Preprocessed text, for `-E` and `-dM`.
#include "lex/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BLANK_LINES = 8
};

typedef struct {
    Preprocessor *pp;
    FILE *file;
    bool line_markers;
    const char *path;
    uint32_t line;
    bool line_has_text;
    uint32_t comment_count; // of those printed
} Printer;

static void end_line(Printer *printer)
{
    if (printer->line_has_text) {
        putc_unlocked('\n', printer->file);
        printer->line++;
    }
    printer->line_has_text = false;
}

static void print_text(Printer *printer, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        putc_unlocked(text[i], printer->file);
        printer->line += text[i] == '\n';
    }
    printer->line_has_text = true;
}

static void print_marker(Printer *printer, SourceLoc loc, const char *flag)
{
    Sources *sources = printer->pp->diag->sources;
    SourcePlace place = source_place(sources, loc);
    end_line(printer);
    printer->path = place.path;
    printer->line = place.line;
    if (!printer->line_markers)
        return;
    Text *path = &printer->pp->spelling;
    path->length = 0;
    pp_spell_string(path, place.path);
    fprintf(printer->file, "# %u %s%s%s\n", place.line, text_string(path), flag,
            source_is_system(sources, loc) ? " 3" : "");
}

// Starts a line of output that counts as the line of `loc`, and returns the column of that.
static uint32_t start_line(Printer *printer, SourceLoc loc)
{
    SourcePlace place = source_place(printer->pp->diag->sources, loc);
    end_line(printer);
    if (printer->line_markers && place.path == printer->path &&
        place.line - printer->line <= MAX_BLANK_LINES) {
        for (; printer->line < place.line; printer->line++)
            putc_unlocked('\n', printer->file);
    } else {
        print_marker(printer, loc, "");
    }
    return place.column;
}

// Those that are read before `loc`, or all that are left if that is 0. One among the arguments of a
// macro comes after the replacement.
static void print_comments(Printer *printer, SourceLoc loc)
{
    const Comments *comments = &printer->pp->comments;
    Sources *sources = printer->pp->diag->sources;
    for (; printer->comment_count < comments->count; printer->comment_count++) {
        const Comment *comment = &comments->items[printer->comment_count];
        if (loc && !source_is_before(sources, comment->loc, loc))
            return;
        SourcePlace place = source_place(sources, comment->loc);
        if (!printer->line_has_text || place.line != printer->line || place.path != printer->path)
            fprintf(printer->file, "%*s", (int)start_line(printer, comment->loc) - 1, "");
        else
            putc_unlocked(' ', printer->file);
        print_text(printer, comment->text, comment->length);
        if (comment->text[1] != '*')
            end_line(printer);
    }
}

static void print_mark(Printer *printer, const Mark *mark)
{
    print_comments(printer, mark->loc);
    switch (mark->kind) {
    case MARK_ENTER_FILE:
        start_line(printer, source_includer(printer->pp->diag->sources, mark->loc));
        print_marker(printer, mark->loc, " 1");
        break;
    case MARK_RESUME_FILE: print_marker(printer, mark->loc, " 2"); break;
    case MARK_RENUMBER: print_marker(printer, mark->loc, ""); break;
    case MARK_DIRECTIVE:
        start_line(printer, mark->loc);
        fprintf(printer->file, "%s\n", mark->directive);
        printer->line++;
        break;
    }
}

// Whether the two would be read as something else with no space between them.
static bool would_merge(Preprocessor *pp, const Token *left, const Token *right)
{
    const char *first = token_spelling(left);
    size_t length = strlen(first);
    if (!((left->flags | right->flags) & TOKEN_FROM_MACRO) && left->loc + length == right->loc)
        return false;
    if (left->kind == TOKEN_DOT && right->kind == TOKEN_DOT)
        return true;
    pp->spelling.length = 0;
    text_add(&pp->spelling, first);
    text_add(&pp->spelling, token_spelling(right));
    Scanner scanner = pp_scan_spelling(pp);
    Token token;
    scanner_next(&scanner, &token);
    return scanner.cursor != scanner.text + length;
}

static void print_token(Printer *printer, const Token *token)
{
    bool is_hash = token->kind == TOKEN_HASH;
    print_comments(printer, token->loc);
    if ((token->flags & TOKEN_STARTS_LINE) || !printer->line_has_text) {
        uint32_t column = start_line(printer, token->loc);
        if (!(token->flags & TOKEN_STARTS_LINE) || (is_hash && column == 1))
            column = 1U + is_hash;
        while (--column)
            putc_unlocked(' ', printer->file);
    } else if ((token->flags & TOKEN_AFTER_SPACE) || would_merge(printer->pp, token - 1, token)) {
        putc_unlocked(' ', printer->file);
    }
    const char *spelling = token_spelling(token);
    print_text(printer, spelling, token->ident ? token->ident->length : strlen(spelling));
}

void preprocessor_print(Preprocessor *pp, FILE *file, bool line_markers)
{
    Printer printer = {.pp = pp, .file = file, .line_markers = line_markers};
    // Tools take the first marker for the name of the unit.
    if (pp->options->forced_files.count && line_markers) {
        pp->spelling.length = 0;
        pp_spell_string(&pp->spelling, pp->options->path);
        fprintf(file, "# 1 %s\n", text_string(&pp->spelling));
    }
    uint32_t mark = 0;
    for (TokenIndex i = 0;; i++) {
        for (; mark < pp->marks.count && pp->marks.items[mark].before <= i; mark++)
            print_mark(&printer, &pp->marks.items[mark]);
        if (pp->stream.tokens[i].kind == TOKEN_EOF)
            break;
        print_token(&printer, &pp->stream.tokens[i]);
    }
    print_comments(&printer, 0);
    end_line(&printer);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp((*(Ident *const *)left)->text, (*(Ident *const *)right)->text);
}

void preprocessor_print_macros(Preprocessor *pp, FILE *file)
{
    const InternSet *set = &pp->idents->set;
    Ident **names = arena_array(pp->arena, Ident *, set->count);
    size_t count = 0;
    for (uint32_t i = 0; i < set->capacity; i++) {
        Ident *name = set->slots[i].item;
        if (name && name->macro && !name->macro->builtin)
            names[count++] = name;
    }
    qsort((void *)names, count, sizeof(Ident *), compare_names);

    Text line = {.arena = pp->arena};
    for (size_t i = 0; i < count; i++) {
        if (!pp_read_macro(pp, names[i]->macro))
            continue;
        line.length = 0;
        pp_spell_definition(&line, names[i], names[i]->macro);
        fprintf(file, "%s\n", text_string(&line));
    }
}
