// The families of warnings, a file each. The walk and warn.c call them.
#ifndef CHIME_SEMA_WARN_FAMILY_H
#define CHIME_SEMA_WARN_FAMILY_H

#include "sema/warn/graph.h"

// ---- walk_statement.c and walk_expression.c visit each node once, and hand it to the families

void walk_stmt(Pass *pass, Stmt *stmt);
void walk_full_expr(Pass *pass, Expr *expr);
void walk_initializer(Pass *pass, Expr *init);

// ---- Expressions. `syn` is the node's own syntax.

// arithmetic.c
void warn_of_operand_values(Pass *pass, Expr *expr, const Syn *syn);
void warn_of_subscript(Pass *pass, Expr *expr, const Syn *syn);
void warn_of_sizeof(Pass *pass, const Syn *syn);
void warn_of_size_quotient(Pass *pass, const Syn *syn);
void warn_of_complement(Pass *pass, const Expr *expr);
void warn_of_string_sum(Pass *pass, Expr *expr, const Syn *syn);
void warn_of_overflow(Pass *pass, Expr *value);
void warn_of_va_arg(Pass *pass, const Expr *expr, const Syn *syn);

// comparison.c
void warn_of_comparison(Pass *pass, Expr *expr, const Syn *syn);
void warn_of_overlap(Pass *pass, Expr *expr, const Syn *syn);
void warn_if_always_true(Pass *pass, Expr *conversion_to_bool);

// conversion.c. `value` initialises something, or is assigned.
void warn_of_conversion(Pass *pass, Expr *value, bool is_element);
void warn_of_bit_field_value(Pass *pass, const Decl *field, Expr *value, SourceLoc loc);
void warn_of_cast(Pass *pass, const Expr *expr);
void warn_of_pointer_cast(Pass *pass, Expr *cast);

// discarded.c
void warn_if_discarded(Pass *pass, Expr *expr, bool is_before_comma);

// format.c. `callee` is the function, or the variable or field that points to it.
void warn_of_format(Pass *pass, const Call *call, const Decl *callee);

// initializer.c
void warn_of_missing_fields(Pass *pass, Expr *aggregate);
void warn_of_missing_braces(Pass *pass, const Expr *aggregate);

// library.c
void warn_of_library_call(Pass *pass, const Expr *expr);
void warn_if_delete_mismatches(Pass *pass, const Expr *expr);

// reorder.c
void warn_of_initializer_order(Pass *pass, SynList inits);

// object.c
void warn_if_moved_in_vain(Pass *pass, Expr *result);
void warn_if_copy_is_deprecated(Pass *pass, const Type *type, Special copy);
void warn_if_element_is_copied(Pass *pass, const Decl *variable);
void warn_of_self_assignment(Pass *pass, Expr *expr, const Syn *syn);

// dangling.c
void warn_if_result_dangles(Pass *pass, const Expr *result);
void warn_if_field_dangles(Pass *pass, const MemberInit *step);
void warn_if_variable_dangles(Pass *pass, const Decl *variable);

// parentheses.c
void warn_of_precedence(Pass *pass, Expr *expr, const Syn *syn);
void warn_of_stream_precedence(Pass *pass, const Syn *comparison, Expr *left);
void warn_of_conditional_precedence(Pass *pass, Expr *expr);
void warn_of_condition(Pass *pass, Expr *condition);

// sequence.c
void warn_if_unsequenced(Pass *pass, Expr *whole, const Expr *increment);

// deprecated.c
void warn_of_deprecated_function(Pass *pass, const Decl *function, const Expr *use);
void warn_of_deprecated_designators(Pass *pass, const Decl *cls, const Syn *braces);
void warn_if_this_is_captured(Pass *pass, const Decl *closure, const Syn *lambda);
void warn_of_deprecated_destructor(Pass *pass, Type *type, SourceLoc loc);

// ---- Statements and functions

// switch.c
void warn_of_switch(Pass *pass, const Stmt *stmt);
bool switch_covers_enumeration(Sema *sema, const Stmt *stmt);

// layout.c; it needs only syntax
void warn_of_layout(Sema *sema, const Syn *statement);

// flow.c: also gives the pending warnings that can be reached
void warn_of_flow(Pass *pass, Expr *initializer);
void warn_if_throw_terminates(Pass *pass, const Expr *expr);
bool is_recursive_call(const Pass *pass, const Expr *call);

// uninitialized.c
void note_if_unvalued(Pass *pass, Decl *local); // it has no initialiser, or is named in it
void warn_of_uninitialized(Pass *pass, const Graph *graph);

// early_use.c
void warn_of_uninitialized_fields(Pass *pass);
void warn_if_initialized_by_itself(Pass *pass, const Decl *variable);

// unused_local.c
void warn_of_unused_locals(Pass *pass);
void warn_of_idle_label(Pass *pass, const Stmt *label);
void warn_if_declarator_is_unused(Sema *sema, const Decl *decl, const Syn *declarator);
void warn_of_unused_parameters(Sema *sema, const Syn *definition, const Pass *pass_or_null);
void warn_of_unused_captures(Pass *pass, const Decl *closure, const Syn *lambda);
void note_if_only_assigned(Pass *pass, Expr *discarded);
bool has_unused_type(const Decl *decl); // one with the attribute

// ---- The unit

// unused_global.c
void note_if_maybe_unused(Sema *sema, Decl *decl);
void note_initialized_names(Sema *sema, SynList inits);
void warn_of_unused_globals(Sema *sema);

// virtual.c
void warn_of_virtual_functions(Sema *sema, Decl *cls);
void warn_of_destruction(Pass *pass, const Expr *expr); // an EXPR_DELETE or EXPR_DESTROY

// declaration.c
void warn_if_vexing(Sema *sema, const Decl *function, const Syn *declarator);
void warn_if_variable_length(Sema *sema, const Decl *array, const Syn *declarator);
void warn_of_signature(Sema *sema, const Decl *function, const Syn *declarator);
void warn_if_unprototyped(Sema *sema, Decl *function);

#endif
