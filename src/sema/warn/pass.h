// What the families of warnings share: the state of the unit, the pass over one function or
// initialiser, and reporting. A family warns only where Clang does, and is silent when in doubt.
#ifndef CHIME_SEMA_WARN_PASS_H
#define CHIME_SEMA_WARN_PASS_H

#include "sema/warn/warn.h"
#include "sema/warn/written.h"

// Which of the costlier searches can lead to a warning that is shown.
typedef struct {
    bool casts;
    bool conversion;
    bool copies;
    bool explicit_cases;
    bool extensions;
    bool fallthrough;
    bool indentation;
    bool missing_braces;
    bool missing_fields;
    bool missing_prototypes;
    bool recursion;
    bool sign_compare;
    bool signatures;
    bool uninitialized;
    bool unread;
    bool unused_captures;
    bool unused_globals;
    bool unused_locals;
    bool unused_parameters;
} Searches;

typedef struct {
    TokenIndex first;
    TokenIndex end;
} TokenRange;

typedef struct WarnState {
    Searches wants;
    Map shown;               // from the address of a warning's name to a bool: whether it may show
    Map reported;            // from a place to the warnings given there
    Map deprecated_names;    // the Idents of deprecated functions and variables
    DeclVec maybe_unused;    // private fields, and what no other unit can name
    Map idle_mentions;       // from an Ident to how many of its tokens only declare or initialise
    Map precedents;          // from a class to its Precedent, for tag.c
    VEC(TokenRange) excused; // by `__extension__`, in order
    bool has_deprecated_fields;
    bool has_unchecked_code; // a template of the user's, or a choice such as `_Generic`
} WarnState;

// A warning that holds only if `expr` can be reached.
typedef struct {
    const Expr *expr;
    SourceLoc loc;
    const char *name;
    const char *text;
} Pending;

typedef struct {
    Sema *sema;
    Ast *ast;
    const Searches *wants;
    Decl *function;
    const Syn *body;   // its SYN_DEFERRED
    Decl *initialized; // or else a field, or a variable outside functions
    bool is_instantiation;
    uint32_t address_depth; // how many `&` the walk is under
    uint32_t try_depth;
    const Expr *increment; // the first of a variable in the current full-expression
    bool calls_itself;
    bool has_switch;
    const Decl *declaring; // the local whose initialiser the walk is in
    DeclVec locals;
    DeclVec unvalued;        // the scalars among them that have no initialiser, or are named in it
    bool has_self_reference; // so some of those have one
    Map assignments;         // from a local to how many statements only assign to it

    VEC(Pending) pending;
} Pass;

static inline bool can_warn(const Sema *sema)
{
    return !sema->ast->diag->warnings.ignore_all;
}

// After an error the tree may lack statements, so what is never done in it says nothing.
static inline bool is_tree_whole(const Sema *sema)
{
    return sema->ast->diag->error_count == sema->ast->diag->promoted_count;
}

// Whether the warning is on at any place. It is quick.
bool may_show(Sema *sema, WarningKind kind, const char *name);

bool is_shown_at(Sema *sema, SourceLoc loc, const char *name);

// Before C++20, clang-cl leaves the body of a template unread until it is instantiated.
static inline bool can_warn_in_pattern(const Sema *sema)
{
    return !sema->lang->ms_version || sema->lang->year >= 2020;
}

// Gives a warning once for each place, however often its template is instantiated. True if it was
// shown, so that notes may follow. The place and the text are worked out only if it may show.
#define report(sema, loc, name, ...) report_as(sema, loc, WARNING_ORDINARY, name, __VA_ARGS__)
#define report_as(sema, loc, kind, name, ...)                                                      \
    (may_show(sema, kind, name) ? report_once(sema, loc, kind, name, __VA_ARGS__) : false)
bool report_once(Sema *sema, SourceLoc loc, WarningKind kind, const char *name, const char *format,
                 ...) DIAG_FORMAT(5);

// The same if control can reach `expr`, which is known once the function has been walked.
#define report_if_reached(pass, expr, loc, name, ...)                                              \
    (may_show((pass)->sema, WARNING_ORDINARY, name)                                                \
         ? add_pending(pass, expr, loc, name, __VA_ARGS__)                                         \
         : (void)0)
void add_pending(Pass *pass, const Expr *expr, SourceLoc loc, const char *name, const char *format,
                 ...) DIAG_FORMAT(5);

static inline bool is_own_local(const Pass *pass, const Decl *decl)
{
    return decl && decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC &&
           decl->name && decl->parent == pass->function;
}

bool is_one_of(const char *name, const char *const *names); // they end with null
#define IS_ONE_OF(name, ...) is_one_of(name, (const char *const[]){__VA_ARGS__, NULL})

// Counts in a Map.
uint32_t tally_of(const Map *tallies, const void *key);
void tally_add(Sema *sema, Map *tallies, const void *key);

#endif
