// Warnings about what the chosen standard lacks, which `-pedantic` turns on. extension_token.c has
// those that a few tokens tell, and extension.c those that need the tree.
#ifndef CHIME_SEMA_WARN_EXTENSION_H
#define CHIME_SEMA_WARN_EXTENSION_H

#include "sema/warn/pass.h"

// Whether any of them may show. If so, it also finds the code that `__extension__` excuses.
bool extensions_start(Sema *sema);

// Says that `what` is an extension, unless `__extension__` excuses the token or a system's macro
// has it.
void report_extension(Sema *sema, TokenIndex at, const char *name, const char *what);
bool is_excused(const Sema *sema, TokenIndex at);

void report_extra_semicolon(Sema *sema, TokenIndex at, bool is_in_class);

void warn_of_token_extensions(Sema *sema);

void warn_if_declarator_is_extension(Sema *sema, const Decl *decl, const Syn *declarator);
void warn_if_class_has_extensions(Sema *sema, const Decl *cls);
void warn_if_expression_is_extension(Pass *pass, const Expr *expr);
void warn_if_statement_is_extension(Pass *pass, const Stmt *stmt);

#endif
