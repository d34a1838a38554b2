// Templates: their patterns, arguments, specialisations and instantiation.
#ifndef CHIME_SEMA_TEMPLATE_TEMPLATE_H
#define CHIME_SEMA_TEMPLATE_TEMPLATE_H

#include "sema/check.h"

typedef VEC(Term *) TermVec;

// How many template arguments fit in the arrays that are kept on the stack.
enum {
    INLINE_ARGUMENTS = 12
};

// Syntax that is checked with `head` bound, inside `outer`.
typedef struct {
    Syn *syntax;
    TemplateHead *head;
    Scope *outer;
} Source;

typedef struct {
    Source source;      // the tag or declarator
    Decl *body;         // the pattern of a class
    Term *args;         // with its own parameters unbound; made on demand
    Decl *as_template;  // holds its parameters; made with `args`
    bool needs_recheck; // deduction alone cannot show that it matches
} Partial;

typedef VEC(Partial *) PartialVec;

typedef struct TemplateFacts {
    Decl *body;        // the pattern of a primary class template
    Source definition; // of a function or variable template, once known
    Source *defaults;  // for each parameter; null if it has none
    PartialVec partials;
    struct PartialIndex *partial_index;
    Found *guides;
    Map normal_forms; // of a concept, by its arguments
    bool has_implicit_guides;
    Decl *guided; // of an implicit deduction guide: its class template
    // Of a member template: how many partial specialisations it has taken from its pattern.
    uint32_t adopted_count;
    // Of a function template: the fewest and the most arguments that a call can give.
    uint32_t least_count;
    uint32_t most_count;
} TemplateFacts;

// An out-of-line definition of a member of a class pattern.
typedef struct Outside {
    Syn *declarator;
    struct Outside *next;
    Type *type; // dependent; null if it was not worked out
} Outside;

typedef struct ClassPattern {
    Syn *tag; // the definition, once there is one
    Syn *deferred;
    Scope *scope;       // around its body
    TemplateHead *head; // its own, if it is a template or partial specialisation
    Partial *partial;
    Type *dependent_type;
    bool is_outside; // defined outside the class that it is a member of
    VEC(Syn *) bases;
    DeclVec members; // in order; a member's `number` is its index
    Map outside;     // Ident to Outside
} ClassPattern;

typedef struct Instance {
    uint32_t count;
    // It stands for a specialisation inside a deduction guide, and holds only type aliases.
    bool is_phantom;
    SourceLoc loc; // where it was first needed
    Decl **made;   // for each member of the pattern; sema->invalid if it gave none, or not yet
} Instance;

// ---- Declaring (declare.c)

// A template declared by `syn`, with `head`, in the scope `outer`. It is in no scope yet.
Decl *template_new(Sema *sema, TemplateKind kind, Ident *name, Source source);
void template_merge_defaults(Sema *sema, Decl *template, Source source);
void template_add_partial(Sema *sema, Decl *template, Source source, Decl *body);
bool heads_have_same_kinds(const TemplateHead *a, const TemplateHead *b);
bool heads_match(Sema *sema, Source a, Source b);
void declare_builtin_templates(Sema *sema);

// The template's parameter types, as in TemplateDecl.param_types.
Term *head_param_types(Sema *sema, Source source);

// The scope for the members of `cls` under an out-of-line definition's `heads`, of which it counts
// those that it takes in `*used`. Null if they do not fit.
Scope *definition_scope(Sema *sema, Decl *cls, HeadList heads, uint32_t *used);

// ---- Arguments (argument.c)

// Appends arguments as written: values that are not dependent stay TERM_UNCONVERTED.
bool check_template_args(Sema *sema, SynList list, TermVec *args);

// The same as a TERM_LIST that is not interned; null after an error.
Term *check_template_arg_list(Sema *sema, SynList list);

// The scope in which the template's own syntax is checked. Null items are unbound.
Scope *template_scope(Sema *sema, Decl *template, Term **args);

// [temp.param]: whether a value parameter can have this type.
bool type_is_structural(Sema *sema, Type *type, SourceLoc loc);

// One argument for the parameter `index`, given the earlier ones. Null after an error.
Term *template_convert_arg(Sema *sema, Decl *template, Term **args, uint32_t index, Term *written,
                           SourceLoc loc);
Term *template_convert_pack(Sema *sema, Decl *template, Term **args, uint32_t index, Term **written,
                            uint32_t count, SourceLoc loc);
Term *template_default_arg(Sema *sema, Decl *template, Term **args, uint32_t index, SourceLoc loc);

// How many of the `left` written arguments go to the pack `index`: all, unless its length is that
// of another pack, as in `Ts... values`.
uint32_t template_pack_share(Sema *sema, Decl *template, Term **args, uint32_t index,
                             uint32_t left);

// Appends the default arguments that a template template parameter itself declares.
bool add_parameter_defaults(Sema *sema, const Decl *param, TermVec *args);

// The canonical TERM_LIST for written arguments, with defaults. Null after an error.
Term *template_match_args(Sema *sema, Decl *template, Term **written, uint32_t count,
                          SourceLoc loc);

// The expression for an argument that is a value.
Expr *term_to_expr(Sema *sema, Term *term, SourceLoc loc);

// ---- What parameters are bound to (expand.c)

// The arguments that stand for a head's own parameters, at `depth`.
Term *head_as_args(Sema *sema, TemplateHead *head, uint32_t depth);

// What a template parameter means here: its argument or current element, or else itself.
Term *template_param_value(Sema *sema, Decl *param);

// The whole argument of a parameter; null if it is unbound.
Term *template_param_argument(Sema *sema, Decl *param);

// The element that the innermost expansion is at, or UNEXPANDED.
uint32_t expansion_index(Sema *sema);

// ---- Dependent expressions (dependent.c)

// The canonical form of an expression, if the scope leaves it dependent; else null.
Term *dependent_term(Sema *sema, Syn *syn);

// The same, whether it is dependent or not.
Term *expression_term(Sema *sema, Syn *syn);

// Arguments as written, in canonical form, where no template is known to convert them for. Null
// after an error.
Term *dependent_arg_list(Sema *sema, SynList list);
Term *dependent_written_args(Sema *sema, Term **written, uint32_t count);

// ---- Specialisations (specialize.c, partial_index.c, decl/variable_template.c)

// `head<written>`, for a TERM_TEMPLATE or TERM_PARAM that names a type template.
Type *template_apply(Sema *sema, Term *head, Term **written, uint32_t count, SourceLoc loc);

// Whether the list has one item for each parameter, rather than being as it was written.
bool args_fill_head(Sema *sema, const TemplateHead *head, Term *args);

// What an alias template stands for, given a canonical list.
Type *template_apply_alias(Sema *sema, Decl *template, Term *args, SourceLoc loc);

// The declaration for a canonical list, made if need be.
Decl *class_specialization(Sema *sema, Decl *template, Term *args);
Decl *variable_specialization(Sema *sema, Decl *template, Term *args, SourceLoc loc);

// The arguments that a partial specialisation is written with.
Term *partial_args(Sema *sema, Decl *template, Partial *partial);

// Appends at least those partial specialisations that match `args`, or are written with them.
void partials_find(Sema *sema, Decl *template, Term *args, PartialVec *found);

// The best partial specialisation for `args`, with its own arguments in `*deduced`; else null.
Partial *partial_select(Sema *sema, Decl *template, Term *args, Term ***deduced, SourceLoc loc);

// ---- Class instantiation (instantiate.c)

void pattern_require_body(Sema *sema, Decl *pattern);

// Defines the class from its pattern, if that has a definition.
void class_instantiate(Sema *sema, Decl *cls, SourceLoc loc);

Instance *instance_new(Sema *sema, const Decl *pattern, SourceLoc loc);

// Declares the members of this name that the class's pattern has.
void instance_declare_name(Sema *sema, Decl *cls, Ident *name);
Decl *instance_declare_member(Sema *sema, Decl *cls, Decl *pattern);

// `template class ...` or `extern template class ...`.
void class_instantiate_explicitly(Sema *sema, Decl *cls, Origin origin, SourceLoc loc);

// ---- Function templates (function.c, order.c)

// The function with its parameters unbound; its type is an error if it is invalid.
Decl *template_generic(Sema *sema, Decl *template);

// Its function type for arguments that may be dependent. The caller traps errors.
Type *template_signature(Sema *sema, Decl *template, Term **args, SourceLoc loc);

// Whether a call can have this many arguments, from syntax alone; true if in doubt.
bool template_accepts_count(const Decl *template, uint32_t count);

// The specialisation for a call; null if deduction or substitution fails, which is not reported.
// Unless `allows_user`, the first argument may not need a user-defined conversion.
Decl *deduce_call(Sema *sema, Decl *template, Term *explicit_args, Expr **args, uint32_t count,
                  bool allows_user, SourceLoc loc);

// The same for a function type, which may be null, and for a conversion to `target`.
Decl *deduce_signature(Sema *sema, Decl *template, Term *explicit_args, Type *function,
                       SourceLoc loc);
Decl *deduce_conversion(Sema *sema, Decl *template, Type *target, SourceLoc loc);

// Adds notes on why deduce_call failed.
void explain_deduction(Sema *sema, Decl *template, Term *explicit_args, Expr **args, uint32_t count,
                       SourceLoc loc);

// [temp.func.order]: positive if `a` is more specialised, negative if `b` is, else 0. `arg_count`
// counts an object too; it is NO_CALL where whole types are compared.
// REVERSED_CALL is for two operands, which `b` takes in the other order.
enum {
    NO_CALL = UINT32_MAX,
    REVERSED_CALL = NO_CALL - 1
};
int template_order(Sema *sema, Decl *a, Decl *b, uint32_t arg_count);

// ---- Deduction guides (guide.c)

Scope *guide_scope(Sema *sema, Decl *guide, Term **args);

// It is checked in the current scope.
Type *guide_signature(Sema *sema, Decl *guide, Term **args, struct DefaultArgument **defaults);

Type *deduce_class(Sema *sema, Decl *template, Expr **args, uint32_t count, bool is_copy,
                   SourceLoc loc);

// ---- initializer_list.c

// The element type of a `std::initializer_list`, or null; and the way back.
Type *initializer_list_element(Sema *sema, Type *type);
Type *initializer_list_of(Sema *sema, Type *element, SourceLoc loc);

#endif
