// The parts of a function type: its list of parameters, and what follows that.
#ifndef CHIME_PARSE_PROTOTYPE_H
#define CHIME_PARSE_PROTOTYPE_H

#include "parse/parser.h"

// What the parameters of one function type need to know.
typedef struct {
    bool is_member;          // default arguments and `noexcept` wait for the class to be complete
    bool is_friend;          // its default arguments wait too
    TemplateHead *auto_head; // of a generic lambda or an abbreviated function template
    Syn *owner;
} Prototype;

// With its parentheses. The scope of the parameters is open.
void parse_parameter_list(Parser *p, SynFunction *function, const Prototype *prototype);

// exception-specification? attribute* ('->' type-id)?
void parse_function_tail(Parser *p, SynFunction *function, const Prototype *prototype,
                         SynList *attributes);

// Fills in a lambda's `operator()` from what stands between its captures and its body. Parameters
// with `auto` go into `head`.
void parse_lambda_declarator(Parser *p, Syn *call_operator, TemplateHead *head);

// The parameters of a requires-expression, as a SYN_FUNCTION_TYPE. Their scope is open.
Syn *parse_requirement_parameters(Parser *p);

// The declarations between a K&R definition's identifiers and its body.
void parse_old_style_parameters(Parser *p, Syn *function);

#endif
