// What the files that run pragmas share. Private to lex.
#ifndef CHIME_LEX_PRAGMA_H
#define CHIME_LEX_PRAGMA_H

#include "lex/state.h"

#include <string.h>

enum {
    IS_GNU = 1, // it follows `GCC` or `clang`
    EXPANDS_MACROS = 2,
    IS_CONSUMED = 4, // printed text leaves it out
};

typedef struct {
    const char *name;
    unsigned flags;
    // Gets the tokens after the name, and returns false if they are malformed.
    bool (*run)(Preprocessor *pp, const Token *tokens);
} Pragma;

static inline bool is_word(const Token *token, const char *word)
{
    return token_is_name(token) && strcmp(token->ident->text, word) == 0;
}

// Makes `pp->pragma_state` hold from the next token onwards.
void pragma_publish_state(Preprocessor *pp);

// The rule holds from the end of the pragma.
void pragma_add_warning_rule(Preprocessor *pp, WarningRule rule);

// '('? string+ ')'?. Null if there is no string.
const char *pragma_read_text(Preprocessor *pp, const Token *tokens);

// Values of Pragma.run.
bool pragma_ignore(Preprocessor *pp, const Token *tokens); // for hints
bool pragma_attribute(Preprocessor *pp, const Token *tokens);
bool pragma_floating_point(Preprocessor *pp, const Token *tokens);
bool pragma_float_environment(Preprocessor *pp, const Token *tokens);

// Null if Microsoft's compiler has no pragma of its own by that name.
const Pragma *pragma_find_microsoft(const Token *name);

#endif
