// The checker's state: where it is, and what becomes of an error there.
//
// One checker serves ordinary code and instantiations: it walks syntax in a Scope, and the chain of
// scopes binds the template parameters. A check that fails calls sema_error once and returns an
// error type or expression; whatever receives one passes it on without a word.
#ifndef CHIME_SEMA_SEMA_H
#define CHIME_SEMA_SEMA_H

#include "ast/print.h"
#include "base/trace.h"
#include "sema/actions.h"
#include "sema/scope.h"

// What the current piece of code is. It is saved, replaced and restored as a whole.
typedef struct {
    Scope *scope;
    bool is_trapping;    // errors are substitution failures
    bool has_failed;     // one was trapped
    bool is_unevaluated; // nothing is odr-used
    bool is_discarded;   // in the branch that `if constexpr` drops, outside a template
    bool is_immediate;   // in the first branch of `if consteval`
    bool skips_access;
    bool skips_fixed_access; // to a type whose qualifier depends on nothing
    bool skips_narrowing;
    bool uses_stand_ins; // see sema/template/stand_in.h
    bool keeps_spelling; // see sema/template/spelling.h
    // If not 0, functions and default arguments declared after this token do not count.
    TokenIndex horizon;
    Decl *accessor;    // if set, access is checked as from this function or class too
    Decl *initialized; // the variable, field or parameter whose initialiser this is
} Context;

// An instantiation or implicit definition in progress.
typedef struct Frame {
    struct Frame *outer;
    Context saved;
    Decl *subject;
    SourceLoc loc;
} Frame;

struct Sema {
    Ast *ast;
    Arena *arena;
    const Language *lang;
    const TokenStream *stream;
    DeferredParser parse;
    void *parser;
    Unit *unit;

    // Where the checker is.
    Context context;
    Frame *frame;
    uint32_t frame_count;
    uint32_t frames_entered; // for the outermost instantiation in progress
    uint32_t argument_depth; // how many by-value arguments are being built, one inside the other
    uint32_t this_count;     // grows with each use of `this`
    VEC(struct OpenClass) open_classes; // those that the parser is in

    // Errors.
    Expr *error;
    Decl *invalid;       // what a lookup finds after an error
    Map doubtful_names;  // the Idents that an error involved, which may lack their declarations
    Map reported;        // the errors so far, each as an Ident of its place and text
    SourceLoc last_lead; // the user's place that the last error inside a library was reported at
    bool is_muted; // the last error only followed from an earlier one, so its notes are dropped
    uint32_t is_explaining; // how many sema_begin_explaining are open

    // Work that is left for later.
    VEC(struct Need) needs;        // what is odr-used and still lacks its definition
    const struct Need *need;       // the one being defined
    DeclVec class_leftovers;       // members whose deferred parts wait for the outermost class
    VEC(struct Unparsed) unparsed; // bodies
    Map registering_names;         // Ident to the Marks of decl/registration.c
    Map unparsed_tags;             // Ident to the Found of the unparsed classes that may declare it
    uint32_t indexed_bodies;       // how many of `unparsed` that map covers

    // Declarations.
    Map c_linkage;          // Ident to the function or variable with C linkage
    Map numbers;            // for decl_assign_number
    Map aligned_names;      // the Idents of typedefs that ask for an alignment
    Map overload_indexes;   // for overload/index.c
    Map deduced_specifiers; // the syntax of an `auto` to what its last declarator made of it

    // Templates.
    Decl *pattern_function; // the parent of the locals of patterns
    Decl *initializer_list; // the template, once it is declared
    Map stand_ins;          // a pattern to the Found of its stand-in
    uint32_t alias_count;   // how many alias templates have been applied

    // Microsoft's extensions and ABI.
    Ident *super;           // `__super`, if the extensions are on
    Map property_names;     // the Idents of all that `__declspec(property)` has declared
    Map written_prototypes; // a SYN_FUNCTION_TYPE to what its last check made; see decl/written.c

    // The state of each folder.
    struct ClassState *classes;
    struct BodyState *bodies;
    struct EvalState *eval;
    struct BuiltinState *builtins;
    struct WarnState *warnings;
    bool warns_of_shadows;
};

static inline SourceLoc syn_loc(const Sema *sema, const Syn *syn)
{
    return sema->stream->tokens[syn->at].loc;
}

static inline const Token *syn_token(const Sema *sema, const Syn *syn)
{
    return &sema->stream->tokens[syn->at];
}

static inline Type *basic_type(const Sema *sema, TypeKind kind)
{
    return sema->ast->basic[kind];
}

// [basic.scope.scope]: an automatic variable, a structured binding, an init-capture or a field
// named `_` conflicts with nothing before it, and only makes the name ambiguous.
static inline bool is_placeholder_name(const Sema *sema, const Ident *name)
{
    return sema->lang->cxx && name && name->length == 1 && name->text[0] == '_';
}

// Reports an error with the chain of instantiations. Under a trap it only notes the failure, and
// the arguments are not evaluated.
#define sema_error(sema, loc, ...)                                                                 \
    ((sema)->context.is_trapping ? (void)((sema)->context.has_failed = true)                       \
                                 : sema_report(sema, loc, __VA_ARGS__))
#define error_expr(sema, loc, ...) (sema_error(sema, loc, __VA_ARGS__), (sema)->error)
#define error_type(sema, loc, ...) (sema_error(sema, loc, __VA_ARGS__), (sema)->error->type)
#define error_false(sema, loc, ...) (sema_error(sema, loc, __VA_ARGS__), false)
#define sema_note(sema, loc, ...)                                                                  \
    ((sema)->context.is_trapping || (sema)->is_muted                                               \
         ? (void)0                                                                                 \
         : diag_note((sema)->ast->diag, loc, __VA_ARGS__))
#define sema_warning(sema, loc, name, ...)                                                         \
    ((sema)->context.is_trapping ? (void)0                                                         \
                                 : (void)diag_warning((sema)->ast->diag, loc, name, __VA_ARGS__))

// For a mistake that Microsoft's compiler accepts: under -fms-compatibility it draws the warning
// `name`, and the result is true. Otherwise nothing is reported.
#define sema_tolerates(sema, loc, name, what)                                                      \
    ((sema)->lang->ms_compatible &&                                                                \
     (sema_warning(sema, loc, name, "%s is a Microsoft extension", what), true))

void sema_report(Sema *sema, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

// Tries something without reporting. sema_end_trap restores the context, and says whether all went
// well.
static inline Context sema_begin_trap(Sema *sema)
{
    Context saved = sema->context;
    sema->context.is_trapping = true;
    sema->context.has_failed = false;
    return saved;
}

static inline bool sema_end_trap(Sema *sema, Context saved)
{
    bool succeeded = !sema->context.has_failed;
    sema->context = saved;
    return succeeded;
}

// Repeats something that failed under a trap, so that its errors appear as notes.
Context sema_begin_explaining(Sema *sema);
void sema_end_explaining(Sema *sema, Context saved);

// Starts work on `subject` in a fresh context in `scope`, where errors are real. `loc` is the place
// that needs it. Too deep a nesting is a fatal error.
void sema_enter(Sema *sema, Frame *frame, Scope *scope, Decl *subject, SourceLoc loc);
void sema_leave(Sema *sema, Frame *frame);

// The same for work in the immediate context: a trap stays in force. Leaving says whether it held.
void sema_enter_substitution(Sema *sema, Frame *frame, Scope *scope, Decl *subject, SourceLoc loc);
bool sema_leave_substitution(Sema *sema, Frame *frame);

// Closes a span of `-ftime-trace` that was about `subject`.
void sema_close_span(Sema *sema, Decl *subject);

// `syn` itself, unless it is a SYN_DEFERRED: then its tree, parsed once. The body of an ordinary
// function is parsed in the current scope, which must be that function's.
Syn *sema_parsed(Sema *sema, Syn *syn);

// The class, or class template, of this name in `std`; null if none is declared.
Decl *sema_find_std(Sema *sema, const char *name);

#endif
