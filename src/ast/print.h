// The typed tree as text, for messages, `__PRETTY_FUNCTION__`, debuggers and dumps. Types and names
// are spelled as Clang spells them. Dependent, invalid and null nodes are all accepted.
#ifndef CHIME_AST_PRINT_H
#define CHIME_AST_PRINT_H

#include "ast/ast.h"

const char *print_type(Ast *ast, Type *type);
const char *print_term(Ast *ast, Term *term);
const char *print_name(Ast *ast, Decl *decl);           // unqualified, with template arguments
const char *print_qualified_name(Ast *ast, Decl *decl); // with template arguments

// Those are for people: they prefer a library's typedef, such as `std::string`, and cut a very long
// name short. These two give the same text in every unit.
const char *print_exact_type(Ast *ast, Type *type);
const char *print_exact_name(Ast *ast, Decl *decl); // qualified

// Like print_name, but as a demangler spells it: with inline namespaces, and `> >`.
const char *print_debugger_name(Ast *ast, Decl *decl);

// Every definition of the unit, as an indented tree.
const char *print_unit(Ast *ast, const Unit *unit);

#endif
