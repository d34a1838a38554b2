// What the files of this folder share. Each *_fault function gives the message for the first rule
// that is broken, or null.
#ifndef CHIME_SEMA_VALIDATE_FAULT_H
#define CHIME_SEMA_VALIDATE_FAULT_H

#include "sema/validate/validate.h"

// True if there is none.
static inline bool report_fault(Sema *sema, SourceLoc loc, const char *fault)
{
    return !fault || error_false(sema, loc, "%s", fault);
}

static inline bool is_in_system_header(Sema *sema, const Syn *syn)
{
    return syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER;
}

static inline bool field_is_flexible_array(const Decl *field)
{
    return field->type->kind == TYPE_ARRAY && field->type->bound == BOUND_UNKNOWN;
}

bool attribute_is_standard_noreturn(Sema *sema, const Syn *attribute);

// Whether the specifiers of a type, which may be null, say `auto` or `decltype(auto)`.
bool has_auto(const Syn *type);
bool has_alignas(SynList attributes);
// Those of a SYN_DECLARATOR, and of its parameters.
void validate_attributes(Sema *sema, const Site *site, const Syn *syn);
// That an `alignas` among them asks for no less than the `natural` alignment.
void validate_alignment(Sema *sema, const Decl *decl, SynList attributes, uint64_t natural);
bool is_main(const Ident *name, const Decl *parent);

bool hides_template_parameter(const Scope *scope, const Ident *name);

// About `throw(...)`: its types; those of another declaration, a SYN_FUNCTION_TYPE; and an
// overrider's.
const char *listed_types_fault(Sema *sema, const Decl *function);
bool listed_types_differ(Sema *sema, const Decl *function, const Syn *prototype);
bool throws_more_than(Sema *sema, Decl *function, const Decl *overridden);
// Whether it lies in a template or in an instantiation of one.
bool is_templated(const Scope *scope);
// The names and defaults of a list of parameters.
void validate_parameters(Sema *sema, SynList params);
// What else the syntax shows of a declarator that is a template or stands in one.
void validate_pattern_declarator(Sema *sema, const Site *site, const Syn *syn);
// The part of validate_declarator that is for a declarator with a parameter list.
bool validate_function_declarator(Sema *sema, const Site *site, const Syn *syn);

// A template parameter list that stands in `outer`.
void validate_head(Sema *sema, const TemplateHead *head, const Scope *outer);

// For the parameters of a template that is no function, at its first declaration or a later one.
const char *parameter_order_fault(const TemplateHead *head, bool is_first);
// Whether two lists have the same kinds of parameters, constrained in the same places.
bool heads_look_alike(const TemplateHead *a, const TemplateHead *b);
// That `head` gives no default argument that the template has already.
void validate_repeated_defaults(Sema *sema, const Decl *template, const TemplateHead *head);

// The first parameter with a default argument, or null.
const Decl *head_first_default(const TemplateHead *head);

// Against the names of the class and of the template parameters around the site.
const char *name_fault(const Site *site, uint32_t specifiers, bool is_field);

#endif
