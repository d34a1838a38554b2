#include "lex/token.h"

_Static_assert(sizeof(Token) == 16, "a unit holds hundreds of thousands of tokens");
_Static_assert(TOKEN_KIND_COUNT <= UINT8_MAX, "Ident.keyword holds a kind");

PragmaState token_pragmas_at(const TokenStream *stream, TokenIndex index)
{
    uint32_t low = 0;
    for (uint32_t high = stream->pragmas.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (stream->pragmas.items[middle].from <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? stream->pragmas.items[low - 1] : (PragmaState){0};
}

const char *token_kind_spelling(TokenKind kind)
{
    // clang-format off
    static const char *const spellings[TOKEN_KIND_COUNT] = {
        [TOKEN_EOF] = "end of file",
        [TOKEN_IDENT] = "identifier",
        [TOKEN_NUMBER] = "number",
        [TOKEN_CHARACTER] = "character literal",
        [TOKEN_STRING] = "string literal",
        [TOKEN_UNKNOWN] = "stray character",
#define X(name, spelling) [TOKEN_##name] = (spelling),
        PUNCTUATORS(X)
#undef X
#define X(name, spelling) [KEYWORD_##name] = (spelling),
        KEYWORDS(X)
#undef X
    };
    // clang-format on
    return spellings[kind];
}

const char *token_spelling(const Token *token)
{
    return token->ident ? token->ident->text : token_kind_spelling(token->kind);
}
