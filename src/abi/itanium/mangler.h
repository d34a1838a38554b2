// The state of the mangler, and the productions of its grammar (section 5.1 of the Itanium C++ ABI)
// that its files share. Where the ABI leaves room, names are those of Clang 19.
#ifndef CHIME_ABI_ITANIUM_MANGLER_H
#define CHIME_ABI_ITANIUM_MANGLER_H

#include "abi/mangle.h"
#include "base/text.h"

typedef VEC(Ident *) TagVec;

typedef struct {
    Ast *ast;
    Text text;
    // What later parts may refer back to: a Decl, or else a Type or Term. Null matches nothing.
    VEC(const void *) candidates;
    TagVec *tags_seen;      // if set, gathers each ABI tag that the name shows or implies
    bool omit_derived_tags; // those that a result or variable type lends to a name
    Decl *function;         // whose signature is being written
    bool in_parameters;     // of that function, as opposed to its result
    bool in_nested_result;  // of a function type within that signature
    char text_buffer[512];
    const void *candidate_buffer[64];
} Mangler;

void mangler_init(Mangler *m, Ast *ast);

static inline void put_char(Mangler *m, char c)
{
    if (m->text.length + 1 < m->text.capacity)
        m->text.bytes[m->text.length++] = c;
    else
        text_add_char(&m->text, c);
}

static inline void put(Mangler *m, const char *string)
{
    while (*string)
        put_char(m, *string++);
}

void put_number(Mangler *m, Int128 number);
void put_source_name(Mangler *m, const Ident *name);

// `_` for 0, `0_` for 1 and so on: in decimal, or in base 36.
void put_index(Mangler *m, uint64_t index);
void put_sequence_id(Mangler *m, uint32_t index);

// Writes a reference to `key` if it is a candidate.
bool put_substitution(Mangler *m, const void *key);
bool put_decl_substitution(Mangler *m, Decl *decl); // also knows those of namespace std

static inline void add_candidate(Mangler *m, const void *key)
{
    vec_push(m->ast->arena, &m->candidates, key);
}

// mangle_name.c
void put_encoding(Mangler *m, Decl *decl, Variant variant); // of a function or variable
void put_name(Mangler *m, Decl *decl);
void put_template_id(Mangler *m, Decl *template, Term *args);
void put_prefix(Mangler *m, Decl *scope); // also of a template
void put_operator_name(Mangler *m, const Ident *name, bool is_unary);
void put_tags_of(Mangler *m, const Decl *decl);
bool has_plain_name(Ast *ast, Decl *decl); // its symbol is its identifier

// mangle_type.c
void put_type(Mangler *m, Type *type);
void put_qualifiers(Mangler *m, unsigned quals);
void put_parameters(Mangler *m, const Type *function);
void put_template_param(Mangler *m, uint32_t depth, uint64_t index);

// mangle_term.c. `template` is null if it is not known.
void put_template_args(Mangler *m, const Decl *template, const Term *args);
void put_written_params(Mangler *m, const Decl *template); // not those invented for `auto`
void put_expression(Mangler *m, Term *term);
const char *operator_code(Operator op);

#endif
