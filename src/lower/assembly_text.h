// From GCC's syntax for the text and the constraints of an `asm` statement to LLVM's.
#ifndef CHIME_LOWER_ASSEMBLY_TEXT_H
#define CHIME_LOWER_ASSEMBLY_TEXT_H

#include "ast/ast.h"
#include "base/text.h"

typedef struct {
    const char *codes; // without `=`, `+` and `&`
    bool allows_only_memory;
    bool is_read_too; // `+`
    bool is_early;    // `&`
    int tied;         // the output that an input shares its place with, or -1
} Constraint;

// These report what is malformed at the statement.
Constraint assembly_constraint(Ast *ast, const Stmt *stmt, const AsmOperand *operand,
                               bool is_output);
const char *assembly_text(Ast *ast, const Stmt *stmt);

// Appends a comma and a constraint for each register that the statement changes.
void assembly_add_clobbers(Ast *ast, const Stmt *stmt, Text *constraints);

#endif
