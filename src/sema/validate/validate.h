// The rules that a declaration must obey, beyond those that declaring it runs into. They change
// nothing in a valid program, and so a system header is spared them, as it is spared the parsing of
// unused bodies.
#ifndef CHIME_SEMA_VALIDATE_VALIDATE_H
#define CHIME_SEMA_VALIDATE_VALIDATE_H

#include "sema/decl/declare.h"

// ---- Declarators and variables

// What the syntax of a SYN_DECLARATOR shows, in a template too. False if it cannot be declared.
bool validate_declarator(Sema *sema, const Site *site, Syn *syn);

// For a declarator that has a function type but no parameter list; null if that is in order.
const char *instantiated_function_fault(Sema *sema, const Syn *syn);
// That the current namespace may define a member of `target`.
void validate_qualified_site(Sema *sema, Decl *target, SourceLoc loc);

// A variable that `syn` has just initialised.
void validate_variable(Sema *sema, Decl *variable, Syn *syn);

// Before C++17, an object that is copy-initialised from `from` needs the copy that is then left
// out.
void validate_elided_copy(Sema *sema, Type *type, const Expr *from);
// A new function or variable, against others of its name that its scope does not show.
void validate_linkage(Sema *sema, const Decl *decl);

// ---- Functions

// A function's first declaration, against its type and the other functions in `overloads`.
void validate_function(Sema *sema, Decl *function, Found *overloads);

// A later declaration of a function, which has `type`.
void validate_redeclaration(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type);

// A new member template, against those that differ from it only in an explicit object parameter.
void validate_member_template(Sema *sema, const Site *site, Decl *template);
// That the class at the site can name the function that it befriends.
void validate_friend_access(Sema *sema, const Site *site, Decl *function, Syn *syn);

// The parsed expression of a default argument.
void validate_default_argument(Sema *sema, const Syn *syn);

// The parameters and result of a function whose body is about to be checked.
void validate_definition(Sema *sema, Decl *function);

// A declared function, once its class is complete and its body, if any, has been checked.
void validate_finished_function(Sema *sema, Decl *function);

// ---- Classes and enumerations

// A SYN_TAG that declares a class, class template or enumeration, perhaps again.
void validate_tag(Sema *sema, const Site *site, Syn *tag, const Decl *previous);

// What the syntax of a `friend class` declaration shows; and the rest, once it names `friend`.
void validate_friend_syntax(Sema *sema, const Site *site, const Syn *tag);
void validate_friend_tag(Sema *sema, const Site *site, const Syn *tag, const Decl *friend);

// An enumerator in a template.
void validate_enumerator(Sema *sema, const Decl *enumerator);
// A class that has just been completed.
void validate_class(Sema *sema, Decl *cls, Syn *tag);

// An anonymous union or struct.
void validate_anonymous(Sema *sema, const Site *site, Decl *cls, Syn *tag);

// That the names of an instantiation's bases are accessible, once it has all of them.
void validate_base_names(Sema *sema, Decl *cls);

// ---- Templates

// Parses the deferred parts of a SYN_DECLARATOR that is a template or stands in one, in `scope`,
// and reports what is wrong with it for any arguments.
void validate_templated(Sema *sema, Syn *syn, Scope *scope);

// A new declaration in a template, against what its scope has so far. False if it must be left out.
bool validate_pattern(Sema *sema, const Site *site, Decl *pattern);

// The same for a base of a class in a template, which `name` gives as `type`.
bool validate_pattern_base(Sema *sema, Decl *cls, Syn *name, Type *type);

void validate_dependent_base(Sema *sema, Decl *cls, Syn *name);
// The definition, outside a class template, of one of the members in `found`. Gives the dependent
// type of a function, if it was worked out.
Type *validate_outside_definition(Sema *sema, const Site *site, Syn *syn, Found *found);

// A later declaration of a function template.
void validate_template_redeclaration(Sema *sema, const Site *site, Decl *template, Syn *syn);

// The same for an alias template. False after an error.
bool validate_alias_again(Sema *sema, const Site *site, Decl *template, Syn *syn);
// A new partial specialisation of a class or variable template.
void validate_partial(Sema *sema, const Site *site, Decl *template, Partial *partial);

// The lists that `scope` binds for a definition outside the class `qualifier`, against the class's.
void validate_outside_heads(Sema *sema, const Scope *scope, const Syn *qualifier);
// The same for one type or expression, which may be null, in the declaration of `name`; and for
// those of a template parameter list.
void validate_operand(Sema *sema, Syn **place, Scope *scope, const Ident *name);
void validate_head_operands(Sema *sema, TemplateHead *head, Scope *scope, const Ident *name);
// A using-declaration in a class template, whose qualifier is not dependent.
void validate_pattern_using(Sema *sema, Decl *cls, Syn *name);
// The SYN_DECLARATOR of a concept.
void validate_concept(Sema *sema, Syn *syn, Scope *scope);
// A SYN_REQUIRES that is false. Outside a template, all in it must still be valid.
void validate_unmet_requirements(Sema *sema, Syn *syn);
// What the syntax of a constraint, which may be null, shows.
void validate_constraint(Sema *sema, const Syn *syn);

// An explicit instantiation of `decl`, which `name` names, against its place and earlier ones.
void validate_instantiation(Sema *sema, Decl *decl, const Syn *name, uint32_t specifiers);

#endif
