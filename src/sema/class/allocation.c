// `new` and `delete` expressions, and the choice of their functions ([expr.new], [expr.delete]).
#include "abi/layout.h"
#include "sema/class/facts.h"
#include "sema/eval/eval.h"
#include "sema/message/explain.h"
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
    if (!sema->lang->cxx)
        return;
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

static Decl *use_usual_deallocator(Sema *sema, Operator op, Type *type, bool is_global,
                                   bool knows_size, SourceLoc loc)
{
    Family family = find_family(sema, op, type, is_global, loc);
    Found *found = pick_usual(sema, &family, knows_size);
    if (!found && !family.found->decl->is_invalid)
        sema_error(sema, loc, "no suitable 'operator%s' for '%s'", operator_spelling(op),
                   print_type(sema->ast, type));
    return found && use_found(sema, &family, found, found->decl, loc) ? found->decl : NULL;
}

// The call of a destroying `operator delete` for what `pointer` points to.
static Expr *call_destroying(Sema *sema, Decl *function, Expr *pointer, SourceLoc loc)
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
    if (sema->ast->target->is_microsoft)
        sema_error(sema, loc,
                   "a destroying 'operator delete' for a virtual destructor is not supported on "
                   "this target");
    Expr *self = expr_new(sema->ast, EXPR_THIS, type_pointer(sema->ast, type), loc);
    destructor->fn.destroying_call = call_destroying(sema, function, self, loc);
}

static bool array_delete_takes_size(Sema *sema, Type *type, SourceLoc loc)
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

// Finds what frees the memory if the initialisation throws. False after an error.
static bool choose_cleanup(Sema *sema, Allocation *allocation, bool is_global, SourceLoc loc)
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
    allocation->deallocator = choice.function;
    return !choice.function || use_found(sema, &family, choice.found, choice.function, loc);
}

// ---- new

static bool choose_allocator(Sema *sema, Allocation *allocation, ExprVec placement, bool is_global,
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

// A new-expression while it is checked.
typedef struct {
    Sema *sema;
    Allocation *allocation;
    SourceLoc loc;
    Syn *initializer; // or null
    ExprVec args;
    bool is_array;
} NewExpression;

static Expr *check_count(Sema *sema, Syn *syn)
{
    Expr *count = convert_to_integer(sema, check_value(sema, syn));
    if (expr_is_error(count))
        return count;
    if (count->type->kind == TYPE_ENUM && count->type->decl->enumeration.is_scoped)
        return error_expr(sema, count->loc, "array size has scoped enumeration type '%s'",
                          print_type(sema->ast, count->type));
    Integer value = 0;
    if (!eval_integer(sema, count, false, &value))
        return convert_arithmetic(sema, count, sema->ast->size_type);
    if (value < 0)
        return error_expr(sema, count->loc, "array size is negative");
    return expr_integer(sema->ast, sema->ast->size_type, value, count->loc);
}

// Sets `allocated`, and `count` unless the initialiser is to give it.
static bool check_allocated_type(NewExpression *request, Syn *syn)
{
    Sema *sema = request->sema;
    Allocation *allocation = request->allocation;
    request->is_array = syn->kind == SYN_ARRAY_TYPE;
    Type *type = check_type(sema, request->is_array ? syn->type.inner : syn);
    if (request->is_array && syn->type.operand) {
        allocation->count = check_count(sema, syn->type.operand);
        if (expr_is_error(allocation->count))
            return false;
    }
    if (type->has_placeholder) {
        if (request->is_array || (!request->args.count && type->kind != TYPE_DEDUCED_CLASS))
            return error_false(sema, request->loc, "cannot deduce the type in this new expression");
        type = deduce_placeholder(sema, type, request->args.items, request->args.count, false,
                                  request->loc);
    }
    if (!request->is_array && type->kind == TYPE_ARRAY) {
        request->is_array = true;
        if (type->bound == BOUND_CONSTANT)
            allocation->count =
                expr_integer(sema->ast, sema->ast->size_type, type->count, request->loc);
        type = type->base;
    }
    allocation->allocated = type;
    if (type_is_error(type))
        return false;
    if (type_is_reference(type) || type->kind == TYPE_FUNCTION || type_is_variably_modified(type))
        return error_false(sema, request->loc, "cannot allocate type '%s' with new",
                           print_type(sema->ast, type));
    if (!require_complete(sema, type, request->loc))
        return false;
    Decl *cls = element_class(type);
    if (cls && cls->cls.is_abstract)
        return error_false(sema, request->loc, "allocating an object of abstract class type '%s'",
                           print_type(sema->ast, cls->type)) ||
               note_pure_functions(sema, cls);
    return true;
}

static void spell_out_string(Sema *sema, const Expr *string, Aggregate *elements)
{
    Type *element = string->type->base->unqualified;
    uint64_t width = layout_size(sema->ast, element);
    elements->count = (uint32_t)(string->string.size / width);
    elements->items = arena_array(sema->arena, Expr *, elements->count);
    for (uint32_t i = 0; i < elements->count; i++) {
        uint32_t unit = 0;
        memcpy(&unit, string->string.bytes + (i * width), width);
        elements->items[i] =
            expr_integer(sema->ast, element, type_wrap(sema->ast, element, unit), string->loc);
    }
}

// Takes the elements that a list gives, and a filler if more may follow.
static bool initialize_listed(NewExpression *request, Type *array, Aggregate *elements)
{
    Sema *sema = request->sema;
    Allocation *allocation = request->allocation;
    uint64_t given = 0;
    if (request->initializer->kind != SYN_BRACED || request->args.items[0]->list.count) {
        Expr *init =
            init_direct(sema, array, request->args.items, request->args.count, request->loc);
        if (expr_is_error(init))
            return false;
        if (init->kind == EXPR_STRING)
            spell_out_string(sema, init, elements);
        else
            *elements = init->aggregate;
        given = init->type->count;
    }
    if (!allocation->count)
        allocation->count = expr_integer(sema->ast, sema->ast->size_type, given, request->loc);
    if (allocation->count->kind == EXPR_INTEGER && allocation->count->integer <= given)
        return allocation->count->integer == given ||
               error_false(sema, request->loc, "excess elements in array initializer");
    elements->filler = init_copy(
        sema, allocation->allocated,
        expr_new(sema->ast, EXPR_BRACED, basic_type(sema, TYPE_UNRESOLVED), request->loc));
    return true;
}

static Expr *initialize_array(NewExpression *request)
{
    Sema *sema = request->sema;
    Type *element = request->allocation->allocated;
    Expr *init =
        expr_new(sema->ast, EXPR_AGGREGATE, type_unbounded_array(sema->ast, element), request->loc);
    Aggregate *elements = &init->aggregate;
    if (request->initializer && (request->initializer->kind == SYN_BRACED ||
                                 (request->args.count && sema->lang->year >= 2020))) {
        if (!initialize_listed(request, init->type, elements))
            return sema->error;
    } else if (!request->allocation->count) {
        return error_expr(sema, request->loc, "array size must be specified in new expression");
    } else if (request->args.count) {
        return error_expr(sema, request->loc, "array 'new' cannot have initialization arguments");
    } else {
        elements->filler = request->initializer ? init_direct(sema, element, NULL, 0, request->loc)
                                                : init_default(sema, element, request->loc);
        if (!elements->filler)
            return NULL;
    }
    if ((elements->filler && expr_is_error(elements->filler)) ||
        !class_use_destructor(sema, element, request->loc))
        return sema->error;
    if (elements->filler && elements->filler->kind == EXPR_ZERO)
        elements->filler = NULL;
    return init;
}

Expr *check_new(Sema *sema, Syn *syn)
{
    Syn **parts = syn->operands.items;
    SourceLoc loc = syn_loc(sema, syn);
    bool is_global = syn->flags & SYN_IS_GLOBAL;
    Allocation *allocation = arena_new(sema->arena, Allocation);
    NewExpression request = {sema, allocation, loc, .initializer = parts[2]};
    ExprVec placement = {0};
    if ((parts[0] && !check_expr_list(sema, parts[0]->operands, &placement)) ||
        (request.initializer && !check_initializer(sema, request.initializer, &request.args)) ||
        !check_allocated_type(&request, parts[1]))
        return sema->error;

    Type *type = allocation->allocated;
    if (request.is_array)
        allocation->init = initialize_array(&request);
    else if (request.initializer)
        allocation->init = init_direct(sema, type, request.args.items, request.args.count, loc);
    else
        allocation->init = init_default(sema, type, loc);
    if ((allocation->init && expr_is_error(allocation->init)) ||
        !choose_allocator(sema, allocation, placement, is_global, loc) ||
        (sema->lang->exceptions && !choose_cleanup(sema, allocation, is_global, loc)))
        return sema->error;
    allocation->array_delete_takes_size =
        request.is_array && array_delete_takes_size(sema, type, loc);

    Expr *expr = expr_new(sema->ast, EXPR_NEW, type_pointer(sema->ast, type), loc);
    expr->allocation = allocation;
    return expr;
}

// ---- delete

// `pointer ? operator delete(pointer, ...) : void()`
static Expr *delete_by_destroying(Sema *sema, const Deallocation *deallocation, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Type *nothing = basic_type(sema, TYPE_VOID);
    Decl *variable = variable_hidden(sema, deallocation->pointer->type->unqualified, loc);
    variable->var.init = deallocation->pointer;
    Expr *pointer = convert_to_prvalue(sema, expr_of_decl(ast, variable, loc));
    Expr *choice = expr_new(ast, EXPR_CONDITIONAL, nothing, loc);
    choice->condition = convert_to_bool(sema, pointer);
    choice->left = call_destroying(sema, deallocation->deallocator, pointer, loc);
    choice->right = expr_new(ast, EXPR_ZERO, nothing, loc);
    Expr *let = expr_new(ast, EXPR_LET, nothing, loc);
    let->decl = variable;
    let->operand = choice;
    return expr_is_error(choice->left) ? choice->left : let;
}

static bool has_virtual_destructor(const Type *type)
{
    return type_is_class(type) && type->decl->cls.destructor &&
           type->decl->cls.destructor->fn.is_virtual;
}

Expr *check_delete(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    Expr *pointer = convert_to_object_pointer(sema, check_value(sema, syn->operands.items[0]));
    if (expr_is_error(pointer))
        return pointer;
    if (!type_is_pointer(pointer->type) || pointer->type->base->kind == TYPE_FUNCTION ||
        (type_is_void(pointer->type->base) && sema->context.is_trapping))
        return error_expr(sema, loc, "cannot delete expression of type '%s'",
                          print_type(sema->ast, pointer->type));
    Type *type = pointer->type->base;
    bool is_complete = !type_is_void(type) && type_is_complete(sema, type_element(type), loc);
    if (!is_complete)
        sema_warning(sema, loc, "delete-incomplete", "deleting pointer to incomplete type '%s'",
                     print_type(sema->ast, type));

    Deallocation *deallocation = arena_new(sema->arena, Deallocation);
    deallocation->pointer = pointer;
    deallocation->is_array = syn->op == OP_DELETE_ARRAY || type->kind == TYPE_ARRAY;
    deallocation->is_global = syn->flags & SYN_IS_GLOBAL;
    bool knows_size = is_complete;
    if (deallocation->is_array) {
        Decl *cls = element_class(type);
        deallocation->array_delete_takes_size = array_delete_takes_size(sema, type, loc);
        knows_size &=
            deallocation->array_delete_takes_size || (cls && !cls->cls.has_trivial_destructor);
    }
    deallocation->deallocator =
        use_usual_deallocator(sema, deallocation->is_array ? OP_DELETE_ARRAY : OP_DELETE,
                              type_element(type), deallocation->is_global, knows_size, loc);
    if (!deallocation->deallocator)
        return sema->error;
    if (function_is_destroying_delete(deallocation->deallocator) && !has_virtual_destructor(type))
        return delete_by_destroying(sema, deallocation, loc);
    if (is_complete && !class_use_destructor(sema, type, loc))
        return sema->error;
    Expr *expr = expr_new(sema->ast, EXPR_DELETE, basic_type(sema, TYPE_VOID), loc);
    expr->deallocation = deallocation;
    return expr;
}
