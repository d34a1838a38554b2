// The pieces of print.h, for code that puts longer texts together.
#ifndef CHIME_AST_PRINTER_H
#define CHIME_AST_PRINTER_H

#include "ast/ast.h"
#include "base/text.h"

typedef struct {
    Ast *ast;
    Text text;
    bool for_debugger;
    bool is_exact; // a program may read the text, so no class goes by the name of a typedef
    bool shows_value_types;   // `1U` and `(short)1`, not `1`
    const TemplateHead *head; // names the template parameters of depth 0, if set
} Printer;

static inline void add(Printer *p, const char *string)
{
    text_add(&p->text, string);
}

// A space, if the text so far ends in a word or a whole type; and only if it ends in a word.
void separate(Printer *p);
void separate_word(Printer *p);

// Ends a list with `...` if the text is too long already.
bool cut_short(Printer *p);

void add_bare_name(Printer *p, const Decl *decl); // without template arguments
void add_qualified_name(Printer *p, const Decl *decl);

// With its `::`. A function's locals are not qualified by it, unless `shows_functions`.
void add_scope(Printer *p, const Decl *scope, bool shows_functions);

void add_type(Printer *p, const Type *type);

// The parts of a declaration that come before and after the name.
void add_type_start(Printer *p, const Type *type);
void add_type_end(Printer *p, const Type *type);

void add_parameters(Printer *p, const Type *function);
void add_qualifiers(Printer *p, unsigned quals);
void add_method_qualifiers(Printer *p, Signature signature);

void add_term(Printer *p, const Term *term);
void add_list(Printer *p, const char *open, const Term *list, uint32_t start, const char *close);
void add_template_args(Printer *p, const Term *args); // nothing if `args` is null
void add_template_param(Printer *p, const char *kind, uint32_t depth, uint64_t index);

#endif
