// The values of literal tokens. Each function reports a malformed literal and returns false.
#ifndef CHIME_LEX_LITERAL_H
#define CHIME_LEX_LITERAL_H

#include "base/diag.h"
#include "base/real.h"
#include "lex/token.h"
#include "target/target.h"

typedef struct {
    Arena *arena;
    IdentTable *idents;
    Diagnostics *diag;
    const Language *lang;
    const Target *target;
} LiteralContext;

typedef enum {
    REAL_DOUBLE,
    REAL_FLOAT,
    REAL_LONG_DOUBLE,
    REAL_FLOAT128,
    REAL_FLOAT16,
} RealSuffix;

typedef struct {
    bool is_real;
    bool is_decimal;
    bool is_unsigned;
    bool is_size;    // has a `z`
    bool is_bit_int; // has a `wb`
    bool is_imaginary;
    bool is_too_large; // for 64 bits; an error unless there is a user suffix
    uint8_t longs;     // how many `l` the suffix has
    RealSuffix real_suffix;
    uint64_t integer;
    Real real; // rounded once, to the suffix's type; long double under a user suffix
    Ident *user_suffix;
    uint32_t digits_length; // of the spelling without its user suffix
} NumberLiteral;

typedef enum {
    ENCODING_PLAIN,
    ENCODING_UTF8,
    ENCODING_UTF16,
    ENCODING_UTF32,
    ENCODING_WIDE,
} Encoding;

typedef struct {
    Encoding encoding;
    bool is_multichar;
    uint32_t value; // not sign-extended
    Ident *user_suffix;
} CharacterLiteral;

typedef struct {
    Encoding encoding;
    const char *bytes; // little-endian code units, then a zero unit
    uint32_t length;   // in code units, without the zero
    Ident *user_suffix;
} StringLiteral;

bool literal_number(const LiteralContext *context, const Token *token, NumberLiteral *result);
bool literal_character(const LiteralContext *context, const Token *token, CharacterLiteral *result);

// Joins `count` adjacent string tokens.
bool literal_string(const LiteralContext *context, const Token *tokens, uint32_t count,
                    StringLiteral *result);

#endif
