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
    bool explicit_cases;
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

typedef struct WarnState {
    Searches wants;
    uint32_t error_count;    // how many of these warnings were errors
    Map reported;            // from a place to the warnings given there
    Map deprecated_names;    // the Idents of deprecated functions and variables
    DeclVec maybe_unused;    // private fields, and what no other unit can name
    Map idle_mentions;       // from an Ident to how many of its tokens only declare or initialise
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
    const Expr *increment;  // the first of a variable in the current full-expression
    bool calls_itself;
    bool has_switch;
    DeclVec locals;
    Map assignments; // from a local to how many statements only assign to it
    VEC(Pending) pending;
} Pass;

// False under `-w`, and once an error may have left holes in the tree.
bool can_warn(const Sema *sema);

// Before C++20, clang-cl leaves the body of a template unread until it is instantiated.
static inline bool can_warn_in_pattern(const Sema *sema)
{
    return !sema->lang->ms_version || sema->lang->year >= 2020;
}

// Gives a warning once for each place, however often its template is instantiated. True if it was
// shown, so that notes may follow.
bool report(Sema *sema, SourceLoc loc, const char *name, const char *format, ...) DIAG_FORMAT(4);

void report_if_reached(Pass *pass, const Expr *expr, SourceLoc loc, const char *name,
                       const char *format, ...) DIAG_FORMAT(5);

// Counts in a Map.
uint32_t tally_of(const Map *tallies, const void *key);
void tally_add(Sema *sema, Map *tallies, const void *key);

#endif
