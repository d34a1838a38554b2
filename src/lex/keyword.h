// The reserved words of each language.
#ifndef CHIME_LEX_KEYWORD_H
#define CHIME_LEX_KEYWORD_H

#include "lex/token.h"

// Sets Ident.keyword for the keywords of `lang`, and for its operators that are spelt as words.
void keywords_register(IdentTable *idents, const Language *lang);

#endif
