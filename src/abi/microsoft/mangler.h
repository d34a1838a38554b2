// The state of the mangler for Microsoft's names, and the productions that its files share. The
// scheme has no public specification; names are those of Clang 19.
#ifndef CHIME_ABI_MICROSOFT_MANGLER_H
#define CHIME_ABI_MICROSOFT_MANGLER_H

#include "abi/microsoft/microsoft.h"
#include "base/text.h"

enum {
    BACK_REFERENCES = 10
};

// What a digit can refer back to. Template arguments start afresh.
typedef struct {
    const Ident *names[BACK_REFERENCES];
    const Type *parameters[BACK_REFERENCES];
    uint8_t name_count;
    uint8_t parameter_count;
} BackReferences;

typedef struct {
    Ast *ast;
    Text text;
    BackReferences seen;
    Map template_ids; // a specialisation to the Ident of its name and arguments
} Mangler;

// How a type's own qualifiers are written.
typedef enum {
    QUALS_DROPPED,
    QUALS_PLAIN,
    QUALS_ESCAPED, // in a template argument
    QUALS_OF_RESULT,
} QualsMode;

static inline void put(Mangler *m, const char *string)
{
    text_add(&m->text, string);
}

static inline void put_char(Mangler *m, char c)
{
    text_add_char(&m->text, c);
}

// `void *(unsigned flags)`, with a plain `this`.
#define DELETING_DESTRUCTOR_TYPE "EAAPEAXI@Z"

// mangle_name.c
bool ms_has_c_name(const Decl *decl); // its symbol is its identifier
void ms_put_unsigned(Mangler *m, uint64_t number);
void ms_put_number(Mangler *m, int64_t number);
void ms_put_source_name(Mangler *m, const char *name);
void ms_put_name(Mangler *m, Decl *decl);
void ms_put_unqualified_name(Mangler *m, Decl *decl);
void ms_put_scopes(Mangler *m, Decl *decl);                  // without the final `@`
void ms_put_symbol(Mangler *m, Decl *decl, Variant variant); // without the first `?`
void ms_put_vcall_thunk(Mangler *m, Decl *function);         // likewise

// That of the block in which its function declares a local type or static variable.
uint32_t ms_scope_number(const Decl *local);

// `name<type>`, or `name<type, count>` unless that is 0, as one name.
void ms_put_made_up_template(Mangler *m, const char *name, Type *type, uint64_t count);

// mangle_type.c. `function` is the declaration whose type it is, or null.
void ms_put_type(Mangler *m, Type *type, QualsMode mode);
void ms_put_parameter(Mangler *m, Type *written);
void ms_put_function_type(Mangler *m, Type *type, const Decl *function);
void ms_put_variable_type(Mangler *m, Type *type);
void ms_put_tagged(Mangler *m, Decl *decl, Tag tag);

// mangle_argument.c
void ms_put_part(Mangler *m, Type *type, const Term *value, bool shows_type); // null is zero
void ms_put_template_args(Mangler *m, const Decl *template, const Term *args);

#endif
