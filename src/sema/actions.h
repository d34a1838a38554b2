// What the parser asks of sema, and tells it.
//
// The parser makes the same calls inside and outside templates. In a template ("a pattern") they
// only record what each name is; elsewhere they declare and check. Nothing here can be undone, so a
// tentative parse may classify names, and open scopes for parameters, and do nothing else.
#ifndef CHIME_SEMA_ACTIONS_H
#define CHIME_SEMA_ACTIONS_H

#include "ast/ast.h"
#include "syntax/syntax.h"

typedef struct Sema Sema;
typedef struct Scope Scope;

// Parses a SYN_DEFERRED in the current scope; for a function body, its parameters are declared. It
// can be called in the middle of any action, also during a tentative parse.
typedef Syn *(*DeferredParser)(void *parser, Syn *deferred);

Sema *sema_new(Ast *ast, const TokenStream *tokens, DeferredParser parse, void *parser);

// Instantiates what is still needed.
Unit *sema_finish(Sema *sema);

// Where the declaration that is being instantiated stands; 0 if the checker follows the parser.
SourceLoc sema_current_loc(const Sema *sema);

// ---- Scopes. Leave one by restoring the scope that was current before it was opened.

Scope *sema_scope(Sema *sema);
void sema_restore_scope(Sema *sema, Scope *scope);
bool sema_in_pattern(Sema *sema);

void sema_open_block(Sema *sema);
void sema_open_namespace(Sema *sema, Ident *name, bool is_inline, SynList attributes,
                         TokenIndex at);

// Before `using namespace std;`, which Clang allows with no header that declares it.
void sema_require_std(Sema *sema, Ident *std, TokenIndex at);

// The scope of a parameter list. Its trailing result and `noexcept` belong to it too.
void sema_open_prototype(Sema *sema);
void sema_declare_parameter(Sema *sema, Syn *declarator); // before its default argument is parsed

// Opens a template parameter list; `template <>` is one with no parameters.
TemplateHead *sema_open_template(Sema *sema);

// Adds a SYN_TEMPLATE_PARAM, once its default is parsed. To invent one for an `auto` parameter,
// pass one with no name, and a zeroed head of your own if none is open; then bind a SYN_NAME to it.
Decl *sema_declare_template_param(Sema *sema, TemplateHead *head, Syn *syn);
void sema_bind_name(Sema *sema, Syn *name, Decl *param);

// The head for a function's `auto` parameters: the function's own if it has one, else a new one,
// whose scope this opens.
TemplateHead *sema_open_abbreviated_template(Sema *sema);

// Declares a SYN_DECLARATOR with SPEC_CONCEPT, whose `init` is parsed.
void sema_declare_concept(Sema *sema, Syn *syn);

// After a qualified declarator-id, enters its class or namespace for the rest of the declarator,
// the sema_declare call and the initialiser. Not for friends.
void sema_enter_declarator(Sema *sema, Syn *qualifier, HeadList heads);

// Has the parameters of a friend that is a member of the class `qualifier` see that class first.
void sema_open_friend_parameters(Sema *sema, Syn *qualifier);

// Opens the pattern scope of a lambda that is generic or stands in a pattern, before its parameters
// are parsed; sema_declare its init-captures there. Then parse its body at once, through
// sema_parse_pattern_body. Any other lambda needs neither: its body stays deferred until checked.
void sema_open_lambda_pattern(Sema *sema);
void sema_parse_pattern_body(Sema *sema, Syn *declarator);

// ---- Names

typedef enum {
    NAME_UNDECLARED,
    NAME_DEPENDENT, // a member of something that only an instantiation can look into
    NAME_NAMESPACE,
    NAME_TYPE,
    NAME_VALUE,
    NAME_TYPE_TEMPLATE,  // also an injected class name, which is a type if no `<` follows
    NAME_VALUE_TEMPLATE, // a variable template, or functions with a template among them
    NAME_CONCEPT,
} NameClass;

typedef enum {
    LOOKUP_ORDINARY,
    LOOKUP_QUALIFIER, // before `::`: namespaces, types and their templates
    LOOKUP_NAMESPACE, // in a using-directive or a namespace alias
    LOOKUP_TYPE,      // after `struct` or `typename`, or as a base: types and their templates
} LookupMode;

// Looks up `name.ident` after `name.qualifier`, as seen from the token `at`. Sets `name.found`,
// SYN_IS_PACK, and SYN_IS_DEPENDENT (which the parser adds for dependent template arguments). An
// undeclared name is not reported here. Call it on each part of a name, before its arguments are
// parsed, except the last part of a declarator-id or of a name after `.` or `->`.
NameClass sema_classify(Sema *sema, Syn *name, LookupMode mode);

typedef enum {
    ANSWER_NO,
    ANSWER_YES,
    ANSWER_MAYBE, // take it as a template if an argument list and then `(` or `::` follow
} Answer;

// Whether `name` is a template in `object.name <` or `object->name <`.
Answer sema_member_is_template(Sema *sema, Syn *object, Operator op, Syn *name);

// Whether `ident` is the name of the class that `qualifier` denotes or, if that is null, of the
// class whose members are being declared: so that it can name a constructor.
bool sema_is_class_name(Sema *sema, Syn *qualifier, Ident *ident);

// After sema_enter_declarator: whether the class that it entered has a variable with this name.
bool sema_declares_static_member(Sema *sema, Ident *ident);
// For `__if_exists`, of a name that has been classified.
bool sema_name_exists(Sema *sema, Syn *name);

// ---- Declarations

// Declares a SYN_DECLARATOR (no parameter), SYN_USING, SYN_USING_DIRECTIVE, SYN_NAMESPACE_ALIAS,
// SYN_STATIC_ASSERT or SYN_FRIEND_TYPE. A function has its `body`, and a field its `init`, already;
// a variable has only SPEC_HAS_INIT and SPEC_COPY_INIT. `access` applies to what is no declarator.
// Sema has a function's body parsed when it wants it. The result may be null.
Decl *sema_declare(Sema *sema, Syn *syn, Access access);

// Follows sema_declare for every SYN_DECLARATOR, once its `init`, if any, is parsed.
void sema_initialize(Sema *sema, Decl *decl, Syn *declarator);

// Declares or finds a SYN_TAG, once its name, attributes and underlying type are parsed, and sets
// `tag.decl`. A definition then goes on with one of the three below.
void sema_declare_tag(Sema *sema, Syn *tag);

// A class: open (which enters its scope), bases, members, close (which leaves it). Attributes after
// the closing brace join `tag.attributes` before the close.
void sema_open_class(Sema *sema, Syn *tag);
void sema_add_base(Sema *sema, Syn *base); // a SYN_BASE, or a SYN_EXPANSION of one
void sema_close_class(Sema *sema, Syn *tag);

// Or, if this says so, a DEFERRED_CLASS_BODY whose parse makes those calls.
bool sema_wants_class_deferred(Sema *sema, Syn *tag);
void sema_defer_class(Sema *sema, Syn *tag, Syn *deferred);

// An enumeration. The parser collects `tag.enumerators`, and the attributes, before the close.
void sema_open_enum(Sema *sema, Syn *tag);
void sema_declare_enumerator(Sema *sema, Syn *tag, Syn *enumerator);
void sema_close_enum(Sema *sema, Syn *tag);

// For a member declaration in Microsoft's C that has only this type. False if it is no class with a
// name, and so does not become an anonymous member here.
bool sema_embed_class(Sema *sema, Syn *type);

void sema_add_assembly(Sema *sema, Syn *string);

// ---- Statements

// Before the block of each function body, so that mistakes are reported in the order of the source.
void sema_check_member_inits(Sema *sema, SynList inits);
// Set around the branch of an `if consteval` that runs at compile time. Gives the old setting.
bool sema_set_immediate(Sema *sema, bool is_immediate);

// The parser passes each of these through here as soon as it is parsed, and keeps the result:
// SYN_EXPR_STATEMENT, SYN_RETURN, SYN_DECLARATION (whose parts it has declared already), and
// SYN_RANGE and SYN_CAUGHT (whose declarator it has not declared). In a pattern the result is `syn`
// itself, and elsewhere a SYN_CHECKED. The last statement of a statement expression is not passed
// if it is an expression.
Syn *sema_check_now(Sema *sema, Syn *syn);

#endif
