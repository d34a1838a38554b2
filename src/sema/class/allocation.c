#include "sema/class/allocation.h"

#include "abi/layout.h"
#include "sema/class/facts.h"
#include "sema/overload.h"

#include <string.h>

// ---- The implicit global functions

static Decl *global_function(Sema *sema, Operator op, bool takes_size, Type *alignment)
{
    Ast *ast = sema->ast;
    Type *address = type_pointer(ast, ast->basic[TYPE_VOID]);
    bool allocates = op == OP_NEW || op == OP_NEW_ARRAY;
    Type *params[3] = {allocates ? ast->size_type : address};
    uint32_t count = 1;
    if (takes_size)
        params[count++] = ast->size_type;
    if (alignment)
        params[count++] = alignment;
    Type *type = type_function(ast, allocates ? address : ast->basic[TYPE_VOID], params, count,
                               (Signature){.is_noexcept = !allocates});
    Decl *function = function_implicit(sema, ast->global, ast->names.operators[op], type, 0);
    function->scope = ast->global->space.inner;
    decl_attributes(ast, function)->visibility = VISIBILITY_DEFAULT;
    return function;
}

void declare_global_allocators(Sema *sema)
{
    Scope *global = sema->ast->global->space.inner;
    for (Operator op = OP_NEW; op <= OP_DELETE_ARRAY; op++) {
        scope_add(sema, global, global_function(sema, op, false, NULL));
        if (op >= OP_DELETE && sema->lang->sized_deallocation)
            scope_add(sema, global, global_function(sema, op, true, NULL));
    }
}

static bool is_alignment_type(const Type *type)
{
    return type->kind == TYPE_ENUM && decl_is_in_std(type->decl, "align_val_t");
}

// The `std::align_val_t` that one of these functions takes; else null.
static Type *alignment_type_among(const Found *found)
{
    for (; found; found = found->next) {
        const Type *type = found->decl->type;
        for (uint64_t i = 1; found->decl->kind == DECL_FUNCTION && i < type->count; i++) {
            if (is_alignment_type(type->params[i]))
                return type->params[i];
        }
    }
    return NULL;
}

// Stands for `std::align_val_t`, under the same linkage name, where the unit does not declare it.
static Type *hidden_alignment_type(Sema *sema)
{
    ClassState *state = class_state(sema);
    if (!state->alignment_type) {
        Ast *ast = sema->ast;
        Decl *std = decl_new(ast, DECL_NAMESPACE, ident_of(ast->idents, "std"), ast->global, 0);
        Decl *decl = decl_new(ast, DECL_ENUM, ident_of(ast->idents, "align_val_t"), std, 0);
        decl->enumeration = (EnumDecl){.underlying = ast->size_type,
                                       .promoted = ast->size_type,
                                       .state = STATE_COMPLETE,
                                       .is_scoped = true,
                                       .is_fixed = true};
        state->alignment_type = decl->type;
    }
    return state->alignment_type;
}

// The functions that an expression chooses from.
typedef struct {
    Found *found;
    Decl *cls;         // where they were looked up; null if they are global
    bool is_aligned;   // the object has an alignment that the plain `operator new` does not give
    bool lacks_object; // its initialisation has failed, so there is nothing to destroy
} Family;

static Family find_family(Sema *sema, Operator op, Type *type, bool is_global, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Ident *name = ast->names.operators[op];
    Decl *cls = element_class(type);
    bool is_complete = !type_is_void(type) && (!cls || cls->cls.state == STATE_COMPLETE);
    Family family = {.is_aligned = sema->lang->aligned_allocation && is_complete &&
                                   layout_align(ast, type) > 2U * ast->target->pointer_size};
    if (cls && is_complete && !is_global)
        family.found = lookup_member(sema, cls, name, LOOKUP_ORDINARY, loc);
    if (family.found) {
        family.cls = cls;
        return family;
    }
    family.found = lookup_in_namespace(sema, ast->global, name, LOOKUP_ORDINARY, NO_HORIZON);
    if (family.is_aligned && !alignment_type_among(family.found)) {
        Decl **aligned = &class_state(sema)->aligned_functions[op - OP_NEW];
        if (!*aligned)
            *aligned = global_function(sema, op, false, hidden_alignment_type(sema));
        family.found = found_new(sema, *aligned, family.found);
    }
    return family;
}

// ---- Deallocation functions

typedef struct {
    bool is_usual;
    bool is_destroying;
    bool takes_size;
    bool takes_alignment;
} Form;

static Form deallocator_form(Sema *sema, const Decl *function)
{
    Form form = {0};
    if (function->kind != DECL_FUNCTION || function->type->signature.variadic)
        return form;
    const Type *type = function->type;
    form.is_destroying = function_is_destroying_delete(function);
    uint64_t next = 1 + form.is_destroying;
    if (next < type->count && type->params[next] == sema->ast->size_type) {
        form.takes_size = true;
        next++;
    }
    if (next < type->count && is_alignment_type(type->params[next])) {
        form.takes_alignment = true;
        next++;
    }
    form.is_usual = next == type->count && (!form.takes_size || decl_is_member(function) ||
                                            sema->lang->sized_deallocation);
    return form;
}

// [expr.delete]: a destroying function is best. Then the alignment counts, and then the size, which
// a class's functions prefer to omit.
static Found *pick_usual(Sema *sema, const Family *family, bool knows_size)
{
    bool wants_size = knows_size && !family->cls;
    Found *best = NULL;
    int best_score = -1;
    for (Found *found = family->found; found; found = found->next) {
        Form form = deallocator_form(sema, found->decl);
        int score = (4 * form.is_destroying) + (2 * (form.takes_alignment == family->is_aligned)) +
                    (form.takes_size == wants_size);
        if (form.is_usual && !(form.is_destroying && family->lacks_object) && score > best_score) {
            best = found;
            best_score = score;
        }
    }
    return best;
}

static bool use_found(Sema *sema, const Family *family, const Found *found, Decl *function,
                      SourceLoc loc)
{
    return (!family->cls || access_check(sema, family->cls, found, NULL, loc)) &&
           decl_use(sema, function, loc);
}

Decl *use_usual_deallocator(Sema *sema, Operator op, Type *type, bool is_global, bool knows_size,
                            SourceLoc loc)
{
    Family family = find_family(sema, op, type, is_global, loc);
    Found *found = pick_usual(sema, &family, knows_size);
    if (!found && !family.found->decl->is_invalid)
        sema_error(sema, loc, "no suitable 'operator%s' for '%s'", operator_spelling(op),
                   print_type(sema->ast, type));
    return found && use_found(sema, &family, found, found->decl, loc) ? found->decl : NULL;
}

Expr *call_destroying(Sema *sema, Decl *function, Expr *pointer, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Type *type = pointer->type->base->unqualified;
    Form form = deallocator_form(sema, function);
    Expr *args[4] = {expr_cast(ast, CAST_NO_OP, pointer, type_pointer(ast, type), PRVALUE),
                     init_direct(sema, function->type->params[1], NULL, 0, loc)};
    uint32_t count = 2;
    if (form.takes_size)
        args[count++] = expr_integer(ast, ast->size_type, layout_size(ast, type), loc);
    if (form.takes_alignment) {
        args[count] =
            expr_integer(ast, function->type->params[count], layout_align(ast, type), loc);
        count++;
    }
    return build_direct_call(sema, function, NULL, args, count, loc);
}

void class_use_deallocator(Sema *sema, Decl *destructor, SourceLoc loc)
{
    Type *type = destructor->parent->type;
    Decl *function = use_usual_deallocator(sema, OP_DELETE, type, false, true, loc);
    destructor->fn.deallocator = function;
    if (!function || !function_is_destroying_delete(function))
        return;
    Expr *self = expr_new(sema->ast, EXPR_THIS, type_pointer(sema->ast, type), loc);
    destructor->fn.destroying_call = call_destroying(sema, function, self, loc);
}

bool array_delete_takes_size(Sema *sema, Type *type, SourceLoc loc)
{
    if (!element_class(type))
        return false;
    Family family = find_family(sema, OP_DELETE_ARRAY, type, false, loc);
    Found *found = family.cls ? pick_usual(sema, &family, false) : NULL;
    return found && deallocator_form(sema, found->decl).takes_size;
}

static bool have_same_placement(const Type *allocator, const Type *deallocator)
{
    return allocator->count == deallocator->count &&
           allocator->signature.variadic == deallocator->signature.variadic &&
           memcmp(allocator->params + 1, deallocator->params + 1,
                  (allocator->count - 1) * sizeof(Type *)) == 0;
}

// The function, or the specialisation of a template, with the allocator's later parameters.
static Candidate pick_placement(Sema *sema, const Family *family, const Type *allocator,
                                SourceLoc loc)
{
    bool has_templates = false;
    for (Found *found = family->found; found; found = found->next) {
        has_templates |= found->decl->kind == DECL_TEMPLATE;
        if (found->decl->kind == DECL_FUNCTION && have_same_placement(allocator, found->decl->type))
            return (Candidate){.function = found->decl, .found = found};
    }
    if (!has_templates)
        return (Candidate){0};
    CandidateSet set = {.args = arena_array(sema->arena, Expr *, allocator->count),
                        .count = (uint32_t)allocator->count,
                        .loc = loc};
    for (uint32_t i = 0; i < set.count; i++)
        set.args[i] = expr_opaque(sema, i ? allocator->params[i] : allocator->base, loc);
    overload_add(sema, &set, family->found);
    Candidate *best = overload_pick(sema, &set).best;
    return best && have_same_placement(allocator, best->function->type) ? *best : (Candidate){0};
}

bool choose_cleanup(Sema *sema, Allocation *allocation, bool is_global, SourceLoc loc)
{
    Operator op = allocation->count ? OP_DELETE_ARRAY : OP_DELETE;
    Family family = find_family(sema, op, allocation->allocated, is_global, loc);
    family.lacks_object = true;
    Candidate choice = {0};
    if (allocation->placement_count) {
        choice = pick_placement(sema, &family, allocation->allocator->type, loc);
    } else {
        choice.found = pick_usual(sema, &family, true);
        choice.function = choice.found ? choice.found->decl : NULL;
    }
    // [expr.new]: the size would be taken for the placement argument.
    const Form form = choice.function ? deallocator_form(sema, choice.function) : (Form){0};
    if (allocation->placement_count && form.is_usual && form.takes_size && !form.takes_alignment &&
        choice.found == pick_usual(sema, &family, true) && sema->lang->year >= 2011)
        return error_false(
            sema, loc,
            "this placement 'new' matches an 'operator delete' that is no placement form");
    allocation->deallocator = choice.function;
    return !choice.function || use_found(sema, &family, choice.found, choice.function, loc);
}

// ---- Allocation functions

bool choose_allocator(Sema *sema, Allocation *allocation, ExprVec placement, bool is_global,
                      SourceLoc loc)
{
    Operator op = allocation->count ? OP_NEW_ARRAY : OP_NEW;
    Family family = find_family(sema, op, allocation->allocated, is_global, loc);
    if (family.found->decl->is_invalid)
        return false;
    Type *alignment = family.is_aligned ? alignment_type_among(family.found) : NULL;
    Expr **args = arena_array(sema->arena, Expr *, placement.count + 2);
    CandidateSet set;
    OverloadResult result;
    for (;; alignment = NULL) {
        set = (CandidateSet){.args = args, .loc = loc};
        args[set.count++] = expr_opaque(sema, sema->ast->size_type, loc);
        if (alignment)
            args[set.count++] = expr_opaque(sema, alignment, loc);
        vec_each (arg, placement)
            args[set.count++] = *arg;
        overload_add(sema, &set, family.found);
        result = overload_pick(sema, &set);
        if (result.status != OVERLOAD_NO_VIABLE || !alignment)
            break;
    }
    if (!result.best) {
        overload_report(sema, &set, result,
                        op == OP_NEW ? "function for call to 'operator new'"
                                     : "function for call to 'operator new[]'");
        return false;
    }
    Expr *call = overload_build_call(sema, &set, result.best, family.cls);
    if (expr_is_error(call))
        return false;
    allocation->allocator = result.best->function;
    allocation->passes_alignment = alignment != NULL;
    uint32_t implicit_count = 1 + allocation->passes_alignment;
    allocation->placement = call->call.args + implicit_count;
    allocation->placement_count = call->call.count - implicit_count;
    return true;
}
