// The state of the mangler, and the productions of its grammar (section 5.1 of the Itanium C++ ABI)
// that its files share. Where the ABI leaves room, names are those of Clang 19.
#ifndef CHIME_ABI_ITANIUM_MANGLER_H
#define CHIME_ABI_ITANIUM_MANGLER_H

#include "abi/mangle.h"
#include "base/text.h"

#include <string.h>

typedef VEC(Ident *) TagVec;

// The innermost parameter list that is being written.
typedef struct {
    int depth;               // with those around it; 0 outside any
    bool is_past_parameters; // in its result or its constraints
} Nesting;

typedef struct {
    Ast *ast;
    Text text;
    // What later parts may refer back to: a Decl, or else a Type or Term. Null matches nothing.
    VEC(const void *) candidates;
    TagVec *tags_seen;      // if set, gathers each ABI tag that the name shows or implies
    bool omit_derived_tags; // those that a result or variable type lends to a name
    Nesting nesting;
    const Term *placeholder_constraint; // for the next `auto`, or null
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

// `_` for 0, `0_` for 1 and so on.
void put_index(Mangler *m, uint64_t index);

// Writes a reference to `key` if it is a candidate.
bool put_substitution(Mangler *m, const void *key);

static inline void add_candidate(Mangler *m, const void *key)
{
    vec_push(m->ast->arena, &m->candidates, key);
}

static inline bool is_named(const Decl *decl, const char *name)
{
    return decl->name && decl->name->text[0] == name[0] && !strcmp(decl->name->text, name);
}

static inline bool is_global(const Decl *scope)
{
    return !scope->parent;
}

// Not its inline namespaces.
static inline bool is_std(const Decl *scope)
{
    return scope->kind == DECL_NAMESPACE && scope->parent && is_global(scope->parent) &&
           is_named(scope, "std");
}

static inline bool is_closure(const Decl *decl)
{
    return decl->kind == DECL_CLASS && decl->cls.is_closure;
}

static inline bool is_function_or_variable(const Decl *decl)
{
    return decl->kind == DECL_FUNCTION || decl->kind == DECL_VARIABLE;
}

// mangle_std.c. As put_substitution, but it also knows the abbreviations of namespace std.
bool put_decl_substitution(Mangler *m, Decl *decl);

// mangle_tag.c

// Those written on the declaration, and `derived`. A namespace's are implied, not written.
void put_tags(Mangler *m, const Decl *decl, TagVec derived);

// Those of a function's result, or of a variable's type.
TagVec tags_of_type(Ast *ast, const Decl *decl);

// The tags of its type that the rest of the encoding would not show, and that so go on the name.
// A generic lambda gets none.
TagVec derived_tags(const Mangler *m, Decl *decl);

// mangle_name.c
void put_encoding(Mangler *m, Decl *decl, Variant variant); // of a function or variable
void put_name(Mangler *m, Decl *decl);
void put_template_id(Mangler *m, Decl *template, Term *args);
void put_prefix(Mangler *m, Decl *scope); // also of a template
void put_operator_name(Mangler *m, const Ident *name, bool is_unary);
bool has_plain_name(Ast *ast, Decl *decl); // its symbol is its identifier

const Spelling *spelling_of(const Decl *decl); // of a function or its template; else null

// mangle_type.c
void put_decl_as_type(Mangler *m, Decl *decl); // a class, enumeration or template
void put_template_template_param(Mangler *m, const Term *param);
// <bare-function-type>, and then any requires-clause. `spelling` may be null.
void put_signature(Mangler *m, const Type *function, bool shows_result, const Spelling *spelling);
void put_type(Mangler *m, Type *type);
void put_qualifiers(Mangler *m, unsigned quals);
void put_parameters(Mangler *m, const Type *function);
void put_template_param(Mangler *m, uint32_t depth, uint64_t index);

// mangle_term.c
void put_expression(Mangler *m, Term *term);
const char *operator_code(Operator op);

// mangle_template.c. `template` and `param` are null if they are not known, and the clause and the
// constraint of a type if there is none.
void put_template_args(Mangler *m, const Decl *template, const Term *args);
void put_args_and_end(Mangler *m, const Term *list, const Decl *param);
void put_written_params(Mangler *m, const Decl *template); // not those invented for `auto`
void put_type_constraint(Mangler *m, const Term *constraint);
void put_requires_clause(Mangler *m, Term *clause);
void put_constrained_type(Mangler *m, Type *type, const Term *constraint);

#endif
