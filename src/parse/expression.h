// Expressions and initialisers.
#ifndef CHIME_PARSE_EXPRESSION_H
#define CHIME_PARSE_EXPRESSION_H

#include "parse/parser.h"

Syn *parse_expression(Parser *p);
Syn *parse_assignment_expression(Parser *p);
Syn *parse_conditional_expression(Parser *p);
// What follows `sizeof`: a type in parentheses, or a unary expression.
Syn *parse_unevaluated_operand(Parser *p);

// What stands between the parentheses at the cursor.
Syn *parse_parenthesized_type_or_expression(Parser *p);

// The operator that a token stands for between two operands, or OP_NONE.
Operator binary_operator(TokenKind kind);

// How tightly it binds there, from 1 for the comma; 0 if it is no infix operator.
int infix_level(TokenKind kind);

// ---- primary.c

Syn *parse_primary_expression(Parser *p);
Syn *parse_string(Parser *p);

// Notes a value's name, or `this`, for the enclosing generic lambdas.
static inline void mention(Parser *p, Syn *syn)
{
    if (p->around.records_mentions)
        vec_push(p->arena, &p->mentions, syn);
}

// ---- initializer.c

Syn *parse_initializer(Parser *p);        // from its `=`, `(` or `{`
Syn *parse_initializer_clause(Parser *p); // an assignment expression or a braced list
Syn *parse_direct_initializer(Parser *p); // a SYN_ARGUMENTS or a SYN_BRACED
Syn *parse_braced_list(Parser *p);
Syn *parse_expression_or_braced_list(Parser *p);

// Pushes each initialiser clause up to `closing`.
void push_clauses(Parser *p, TokenKind closing);

// Pushes the arguments in the parentheses at the cursor.
void push_arguments(Parser *p);

// ---- lambda.c

Syn *parse_lambda(Parser *p);

#endif
