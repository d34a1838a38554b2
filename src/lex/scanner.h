// The scanner: source text to preprocessing tokens ([lex.phases] 2 and 3). Private to lex.
#ifndef CHIME_LEX_SCANNER_H
#define CHIME_LEX_SCANNER_H

#include "base/diag.h"
#include "lex/token.h"

// The preprocessor's bits of Token.flags.
enum {
    TOKEN_AFTER_SPACE = 2,
    TOKEN_STARTS_LINE = 4,
    TOKEN_NEVER_EXPANDS = 8, // it named a macro while that macro was being replaced
    TOKEN_SPACING = TOKEN_AFTER_SPACE | TOKEN_STARTS_LINE,
};

typedef struct {
    const char *text;
    uint32_t length;
    SourceLoc loc;
} Comment;

typedef VEC(Comment) Comments;

typedef struct {
    const char *cursor;
    const char *end;  // SOURCE_PADDING zeros follow
    const char *text; // the byte whose location is `start`
    SourceLoc start;
    uint16_t next_flags; // the spacing found so far for the next token
    bool in_directive;   // the end of the line is the end of the input, and is not consumed
    bool is_assembly;
    const Language *lang;
    IdentTable *idents;
    Diagnostics *diag;  // null if nothing is to be reported
    Comments *comments; // gets those outside directives, unless it is null
} Scanner;

static inline SourceLoc scanner_loc(const Scanner *scanner, const char *position)
{
    return scanner->start + (SourceLoc)(position - scanner->text);
}

// A digraph, and a stray character or unclosed quote (TOKEN_UNKNOWN), have their spelling in
// `ident`.
void scanner_next(Scanner *scanner, Token *token);

// Scans into the array from `token` to `last`, and stops early at a token that the preprocessor
// must see: a macro's name, `#`, a stray character or the end. Returns the last token scanned;
// those before it have been given `extra_flags`.
Token *scanner_run(Scanner *scanner, Token *token, const Token *last, unsigned extra_flags);

// Moves past white space and comments, and returns the character there.
char scanner_peek(Scanner *scanner);

// Moves to the line break that ends the logical line.
void scanner_skip_line(Scanner *scanner);

// From the end of a line, moves past the `#` of the next directive, and into directive mode. False
// at the end of the text.
bool scanner_find_directive(Scanner *scanner);

// Just after the closing quote of a raw string literal, or null if it is malformed.
const char *find_raw_string_end(const char *quote, const char *end);

// ---- trigraph.c

// Replaces trigraphs in place, and returns the new size.
size_t replace_trigraphs(char *text, size_t size, const Language *lang);

#endif
