// Declarations: what the files of this folder share with each other and with instantiation.
#ifndef CHIME_SEMA_DECL_DECLARE_H
#define CHIME_SEMA_DECL_DECLARE_H

#include "sema/template/template.h"

typedef struct Definition {
    Syn *declarator;
    Scope *scope; // in which to check it
} Definition;

typedef struct DefaultArgument {
    Syn *param; // null if there is no default
    Scope *scope;
    Expr *value;
    bool is_checking;
    bool is_added;                  // by a redeclaration
    struct DefaultArgument *hidden; // the one that holds outside `scope`, a block; or null
} DefaultArgument;

typedef struct Need {
    Decl *decl;
    SourceLoc loc;
    const struct Need *user; // the need whose definition has this one, if any
    uint32_t depth;
} Need;

typedef struct Unparsed {
    Decl *decl;
    Syn *body;
} Unparsed;

typedef struct OpenClass {
    Scope *lexical;
    uint32_t first_leftover;
    Decl *cls;
    bool declares_equality;
    VEC(Syn *) three_ways; // its defaulted `operator<=>`
} OpenClass;

// Where a declarator or tag declares its name.
typedef struct {
    Scope *outer; // around its own template parameters
    Scope *scope; // the one that holds the name
    Decl *parent;
    TemplateHead *head; // its own parameters, if it is a template
    Ident *name;
    TokenIndex at;
    SourceLoc loc;
    bool is_qualified;
    bool is_specialization; // has a `template <>`
} Site;

// On the declarator of a parameter that its own prototype names.
enum {
    SYN_IS_NAMED_IN_PROTOTYPE = 1 << 15
};

// ---- declare.c

Site site_of(Sema *sema, Syn *syn, Syn *name, HeadList heads);

// A new declaration at the site, in no scope yet.
Decl *site_new_decl(Sema *sema, const Site *site, DeclKind kind, Syn *syn);

// What the site's own scope already has under its name.
Found *site_previous(Sema *sema, const Site *site);

// Makes it visible, and a member of its class.
void site_add(Sema *sema, const Site *site, Decl *decl);

// Reports that the name is taken; the result is sema->invalid.
Decl *report_conflict(Sema *sema, const Site *site, Decl *previous);

// For a declarator that has drawn an error. It keeps the name, so that its uses draw no more. The
// result is sema->invalid, or a pattern through which a function's body is still searched for
// mistakes.
Decl *declare_refused(Sema *sema, const Site *site, Syn *syn);
// Attributes, and the visibility that a pragma gives.
void decl_apply_attributes(Sema *sema, Decl *decl, SynList attributes, TokenIndex at);

// Whether its bodies may wait until they are needed.
bool syn_is_deferrable(Sema *sema, const Syn *syn);

// The origin that a member, or a friend defined there, gets from its class.
Origin member_origin(const Decl *parent);

// ---- assertion.c

void check_static_assert(Sema *sema, Syn *syn);

// ---- typedef_name.c

// The typedef that a declarator's type specifier names, if any.
Decl *spelled_typedef(Sema *sema, Syn *type);

// What `aligned` asks for on the typedef, which may be null, or on those that it renames; else 0.
uint32_t typedef_requested_align(const Decl *alias);

// Follows the declaration of each typedef, with its attributes.
void note_typedef(Sema *sema, Decl *alias);

// ---- pattern.c

Decl *pattern_declare(Sema *sema, Syn *syn, Access access);
Decl *pattern_new(Sema *sema, DeclKind kind, Ident *name, Syn *syn, Scope *scope);
void pattern_add_member(Sema *sema, Scope *scope, Decl *pattern);

// The type that a pattern class, enumeration or typedef stands for inside its template.

Type *pattern_type(Sema *sema, Decl *pattern);

// ---- sema/classify.c

// Whether it is not dependent, or only looks so through typedefs of a template that are not.
bool syntax_is_known(Sema *sema, const Syn *syn);

// The class or namespace that a declarator's qualifier names, which may be a pattern; or null.
Decl *qualifier_target(Sema *sema, Syn *qualifier);

// ---- function.c, function_describe.c, function_template.c

Decl *declare_function(Sema *sema, const Site *site, Syn *syn, Type *type);
Decl *declare_function_template(Sema *sema, const Site *site, Syn *syn);

// Sets what a function's own declarator says about it.
void function_describe(Sema *sema, Decl *function, Syn *declarator);

// A function template that is in no scope.
Decl *function_template_new(Sema *sema, Ident *name, Source source);

// Its result type before any deduction.
Type *function_written_result(const Decl *function);

// Whether two function types declare the same overload.
bool same_parameters(Type *a, Type *b);
// [basic.scope.scope]: whether two members, of which just one has an explicit object parameter, are
// the same overload. An implicit object counts as one of the first's class.
bool explicit_object_corresponds(const Decl *member, const Decl *other);
bool function_templates_match(Sema *sema, Decl *a, Decl *b);
// [basic.scope.scope]: whether two member functions, of which just one has an explicit object, take
// the same object and parameters. An inherited `other` counts as a member of the class of `member`.
bool members_correspond(Sema *sema, const Decl *member, const Decl *other);

bool member_hides(Sema *sema, Decl *member, Decl *inherited); // both are functions or templates

// Drops what a using-declaration brought into the class and its new `member` hides.
void hide_inherited(Sema *sema, Decl *cls, Decl *member);

// ---- parameter.c, on_demand.c

// The function type in a declarator's syntax; null if it has none, or one from a typedef.
Syn *declarator_function(const Syn *declarator);

// Whether its first parameter starts with `this`.
bool declarator_has_explicit_object(const Syn *declarator);

// The type of a function's declarator, without its conditional `noexcept`. If `defaults` is not
// null it gets the default arguments.
Type *check_signature(Sema *sema, Syn *declarator, Decl *parent, DefaultArgument **defaults);
Type *check_function_type(Sema *sema, Syn *function);

// Pushes a scope of `kind` with the function's parameters, named as in `declarator`.
Scope *function_open_scope(Sema *sema, Decl *function, Syn *declarator, ScopeKind kind);

void function_resolve_noexcept(Sema *sema, Decl *function, SourceLoc loc);
Expr *function_default_argument(Sema *sema, Decl *function, uint32_t index, SourceLoc loc);

// ---- define.c

// Parses and checks now what must not wait, or has it wait for the class.
void finish_deferred_parts(Sema *sema, Decl *decl);
void finish_class_leftovers(Sema *sema, uint32_t first);

// Queues the definition of something that is odr-used or explicitly instantiated.
void decl_need(Sema *sema, Decl *decl, SourceLoc loc);
void define_needs(Sema *sema);

// ---- unparsed_tag.c

// For a name that lookup does not find: parses the class templates whose bodies may declare it.
// False if there are none.
bool declare_unparsed_tag(Sema *sema, const Syn *name);

// ---- registration.c

void note_unparsed_body(Sema *sema, Decl *decl, Syn *body);
void note_static_member(Sema *sema, Decl *pattern);
void check_registering_bodies(Sema *sema);

// Whether the type has a member function or variable as a template argument, which makes an
// instantiation define that member.
bool takes_member_address(const Syn *type);

// Marks the static members that a class template's `static_assert` names as used. Nothing else in
// one needs a definition at run time.
void use_asserted_members(Sema *sema, Syn *condition);

// ---- variable.c, variable_template.c, initialize.c

Decl *declare_variable(Sema *sema, const Site *site, Syn *syn, Type *type);
Decl *declare_variable_template(Sema *sema, const Site *site, Syn *syn);
void variable_describe(Sema *sema, Decl *variable, Syn *declarator);
void variable_initialize_from(Sema *sema, Decl *variable, Syn *declarator);

// Instantiates all that defines a static member or a variable template's specialisation.
void variable_require_definition(Sema *sema, Decl *variable, SourceLoc loc);

// ---- tag.c, enum.c

// Declares the instantiation of a tag that stands in a template.
Decl *instantiate_tag(Sema *sema, Syn *tag);
void instantiate_enum(Sema *sema, Decl *enumeration, Syn *tag);
// For a member enumeration that is scoped, or whose pattern was defined after its class was
// instantiated.
void enum_require_definition(Sema *sema, Decl *enumeration, SourceLoc loc);
void enum_declare(Sema *sema, Decl *enumeration, Syn *tag);
Type *check_tag_type(Sema *sema, Syn *tag);

// ---- class.c

void class_add_bases_from(Sema *sema, Decl *cls, Syn *base);
void class_note_comparison(Sema *sema, const Site *site, Syn *declarator);
void class_finish(Sema *sema, Decl *cls, Syn *tag);
void declare_anonymous_member(Sema *sema, Decl *cls, Syn *tag);

// ---- namespace.c

void declare_using(Sema *sema, Syn *syn, Access access);
void declare_using_enum(Sema *sema, Syn *syn, Access access);
void declare_using_directive(Sema *sema, Syn *syn);
void declare_namespace_alias(Sema *sema, Syn *syn);

// ---- written.c: types as they are written, which the names of the Microsoft ABI show

// `type` is what `syn` has just been checked as. See Ast.written_types.
Type *written_type(Sema *sema, Syn *syn, Type *type);
void written_note_prototype(Sema *sema, Syn *syn, Type *type, Type **written_params);
void written_note_declaration(Sema *sema, Decl *decl, Syn *declarator);

#endif
