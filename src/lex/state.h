// The preprocessor's state, and what its parts ask of each other. Private to lex.
#ifndef CHIME_LEX_STATE_H
#define CHIME_LEX_STATE_H

#include "base/text.h"
#include "lex/preprocessor.h"
#include "lex/scanner.h"

// Kinds that appear only in a replacement list, or while one is being filled in.
enum {
    TOKEN_PARAMETER = TOKEN_KIND_COUNT, // `loc` is its index
    TOKEN_VA_OPT,                       // `loc` is the index of its closing parenthesis
    TOKEN_PLACEMARKER,
};

// Ident.lex_flags holds the directive that the name spells, and whether it is poisoned.
enum {
    IDENT_DIRECTIVE_MASK = 0x1F,
    IDENT_IS_POISONED = 0x80,
};

typedef VEC(Token) TokenList;

typedef struct Macro {
    // Most macros of system headers are never used. Until one is, it is only this place in `file`,
    // just after its name.
    const char *unread;
    const struct OpenFile *file;
    Token *body;
    Ident **parameters;
    uint32_t body_count;
    uint32_t parameter_count;
    SourceLoc loc;
    uint8_t builtin; // a BuiltinMacro, or 0
    bool is_function;
    bool is_variadic;
    bool has_paste;
    bool is_expanding;
} Macro;

// A file on disk, under however many names.
typedef struct {
    SourceFile source;
    Ident *guard; // while this macro is defined, including the file does nothing
    bool is_once;
    bool was_entered;
    bool is_listed; // in Preprocessor.files
    time_t modified;
} File;

enum {
    NO_FOLDER = UINT32_MAX
};

// One inclusion of a file.
typedef struct OpenFile {
    struct OpenFile *includer;
    Scanner includer_scanner;
    File *file;
    const char *path;
    SourceLoc start;
    SourceLoc first_token;
    uint32_t folder; // where the search found it, or NO_FOLDER
    uint32_t depth;
    uint32_t outer_conditionals;
    bool is_system;
} OpenFile;

typedef struct {
    SourceLoc loc;
    Ident *guard; // set while this may be the file's include guard
    bool was_taken;
    bool has_else;
} Conditional;

// Tokens that are read before the rest of the file.
typedef struct {
    const Token *next;
    const Token *end;
    Macro *macro;      // null for a closed list, which gives TOKEN_EOF after its last token
    TokenList storage; // recycled at the end
    SourceLoc loc;     // if not 0, the location of every token
} Expansion;

typedef enum {
    MARK_ENTER_FILE,
    MARK_RESUME_FILE,
    MARK_RENUMBER,
    MARK_DIRECTIVE,
} MarkKind;

// What printed text shows besides tokens.
typedef struct {
    MarkKind kind;
    TokenIndex before;
    SourceLoc loc;
    const char *directive;
} Mark;

typedef struct {
    Ident *label;
    uint8_t pack;
} PushedPack;

typedef struct {
    Ident *label;
    const char *section;
} PushedSegment;

typedef struct {
    Ident *name;
    Macro *macro;
} PushedMacro;

struct Preprocessor {
    Scanner scanner; // of `current`
    TokenList output;
    VEC(Expansion) expansions;
    uint16_t pending_spacing; // of a macro's name, for the next token
    uint16_t file_flags;      // what every token of `current` gets
    bool has_poison;

    const LiteralContext *context;
    const PreprocessOptions *options;
    Arena *arena;
    IdentTable *idents;
    Diagnostics *diag;
    const Language *lang;
    TokenStream stream;
    Comments comments; // for -C
    VEC(Mark) marks;

    OpenFile *current;
    VEC(Conditional) conditionals;
    Map files_by_path; // from Ident; `missing_file` stands for those that do not exist
    Map files_by_inode;
    File missing_file;
    IncludePaths files;

    VEC(TokenList) spare_lists;
    uint32_t inclusion_count;
    uint32_t pooled_tokens;  // the room in all lists but the output
    uint32_t closed_depth;   // how many closed lists are being read
    uint32_t expansion_work; // the macros replaced since the last token of a file
    SourceLoc expansion_end; // of the outermost macro use, for `__LINE__`
    uint32_t counter;
    Text spelling; // scratch

    PragmaState pragma_state;
    VEC(PushedPack) pushed_packs;
    VEC(Visibility) pushed_visibilities;
    StringList pushed_targets;
    VEC(uint8_t) pushed_vtordisps;
    VEC(PushedSegment) pushed_segments[SEGMENT_COUNT];
    Map header_aliases; // `#pragma include_alias`: from the Ident of one name to the other's text
    VEC(PushedMacro) pushed_macros;

    Ident *defined;
    Ident *va_args;
    Ident *va_opt;
};

// preprocessor.c

// The next token of the current file, after any directives; TOKEN_EOF at its end.
void pp_read_from_file(Preprocessor *pp, Token *token);
void pp_add_mark(Preprocessor *pp, MarkKind kind, SourceLoc loc, const char *directive);

// A scanner for `pp->spelling`, which reports nothing.
Scanner pp_scan_spelling(Preprocessor *pp);

// Lists come from a pool, and go back to it.
TokenList pp_new_list(Preprocessor *pp);
void pp_recycle_list(Preprocessor *pp, TokenList list);
void pp_grow_list(Preprocessor *pp, TokenList *list, SourceLoc loc);

static inline void pp_add_token(Preprocessor *pp, TokenList *list, Token token)
{
    if (list->count == list->capacity)
        pp_grow_list(pp, list, pp->expansion_end ? pp->expansion_end : token.loc);
    list->items[list->count++] = token;
}

// include.c

typedef struct {
    const char *name;
    bool is_angled;
    SourceLoc loc;
    bool ignores_case;
} HeaderName;

void pp_enter_main_file(Preprocessor *pp);
void pp_enter_text(Preprocessor *pp, const char *name, const char *text, bool is_system,
                   SourceLoc includer);

// Enters the file, unless it is guarded. With no current file, this is `-include`.
void pp_include(Preprocessor *pp, HeaderName header, bool next);
bool pp_has_include(Preprocessor *pp, HeaderName header, bool next);
void pp_leave_file(Preprocessor *pp);

// Reads a header name from the tokens that macros give.
bool pp_read_header_name(Preprocessor *pp, HeaderName *header);

// From `loc` on, the current file is or is not a system header.
void pp_renumber(Preprocessor *pp, SourceLoc loc, const char *path, uint32_t line, bool is_system);

// embed.c

// The values of `__has_embed`.
typedef enum {
    EMBED_NOT_FOUND,
    EMBED_FOUND,
    EMBED_EMPTY,
} EmbedStatus;

// Acts on the rest of an `#embed` line.
void pp_embed(Preprocessor *pp);

// Reads the operand of `__has_embed`, and its closing parenthesis.
EmbedStatus pp_has_embed(Preprocessor *pp);

// directive.c

void pp_register_directives(Preprocessor *pp);
void pp_run_directive(Preprocessor *pp, SourceLoc hash);

// The rest of a directive's line. The list is followed by a TOKEN_EOF that it does not count.
TokenList pp_read_line(Preprocessor *pp, Scanner *scanner);

// condition.c

// Evaluates tokens as `#if` does; one more must follow them. False after an error.
bool pp_evaluate(Preprocessor *pp, const Token *tokens, uint32_t count, Int128 *value);

// Evaluates the rest of an `#if` line.
bool pp_evaluate_condition(Preprocessor *pp);

// macro.c

// Defines `name` by the rest of the line.
void pp_define(Preprocessor *pp, const Token *name);

// Reads the definition if that has not been done. False if it is malformed.
bool pp_read_macro(Preprocessor *pp, Macro *macro);
void pp_spell_definition(Text *text, const Ident *name, const Macro *macro);

// expand.c

void pp_next_unexpanded(Preprocessor *pp, Token *token);
void pp_next_expanded(Preprocessor *pp, Token *token);

// Acts on a name that has a macro. True if the token was consumed, and false if it is to be used
// as it now stands.
bool pp_expand(Preprocessor *pp, Token *token);

// Until the matching close, tokens come from these alone. One more token must follow them,
// which gives its location to the TOKEN_EOF at their end.
void pp_open_list(Preprocessor *pp, const Token *tokens, uint32_t count);
void pp_close_list(Preprocessor *pp);

// The tokens with their macros replaced, followed by a TOKEN_EOF that is not counted.
TokenList pp_expand_list(Preprocessor *pp, const Token *tokens, uint32_t count);

// Appends the spellings, with one space wherever there was any.
void pp_spell_tokens(Text *text, const Token *tokens, uint32_t count);

// builtin_macro.c

void pp_register_builtin_macros(Preprocessor *pp);

// As pp_expand.
bool pp_expand_builtin(Preprocessor *pp, Token *token);

// Appends `string` as a string literal.
void pp_spell_string(Text *text, const char *string);

// Microsoft's `#@`, which makes a character literal as `#` makes a string.
static inline bool pp_is_charizer(const Token *token)
{
    return token->kind == TOKEN_HASH && token[1].kind == TOKEN_UNKNOWN &&
           token[1].ident->text[0] == '@';
}

// pragma.c

void pp_reset_pragmas(Preprocessor *pp); // to what the options say

// `tokens` follow the word `pragma`, and end with TOKEN_EOF.
void pp_run_pragma(Preprocessor *pp, const Token *tokens, uint32_t count, SourceLoc loc);

// The value of an ordinary string literal; null, after an error, for any other token.
const char *pp_string_value(Preprocessor *pp, const Token *token);

#endif
