// Initialises and defines declared variables.
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/decl/variable.h"
#include "sema/eval/eval.h"
#include "sema/message/explain.h"
#include "sema/template/constraint.h"
#include "sema/validate/validate.h"

// How a variable is initialised.
typedef struct {
    Expr **args;
    uint32_t count;
    bool is_copy;
    bool is_written; // else it is default-initialised
    bool defines;    // false for the initialiser of a static member that is defined elsewhere
    bool must_be_constant;
} Initializer;

static const char *name_of(Sema *sema, Decl *variable)
{
    return variable->name ? print_name(sema->ast, variable) : "(unnamed)";
}

static Syn *binding_names(const Decl *variable)
{
    return !variable->name && variable->syntax ? variable->syntax->declarator.extra : NULL;
}

// [dcl.struct.bind]: an array is copied, where `auto` would make it a pointer.
static bool copies_array(const Decl *variable, const Initializer *how)
{
    return binding_names(variable) && variable->type->kind == TYPE_AUTO && how->count == 1 &&
           how->args[0]->type->kind == TYPE_ARRAY;
}

static Expr *copy_array(Sema *sema, Decl *variable, Expr *source)
{
    variable->type = type_qualified(sema->ast, source->type, variable->type->quals);
    if (source->category == PRVALUE)
        return source;
    Type *reference = type_reference(sema->ast, source->type, TYPE_LVALUE_REF);
    Decl *holder = variable_hidden(sema, reference, source->loc);
    holder->var.init = source;
    Expr *array = expr_of_decl(sema->ast, holder, source->loc);
    array->category = source->category;
    Expr *copy = init_elementwise(sema, variable->type, array);
    if (expr_is_error(copy))
        return copy;
    Expr *let = expr_new(sema->ast, EXPR_LET, copy->type, source->loc);
    let->decl = holder;
    let->operand = copy;
    return let;
}

// What a declarator has deduced for its `auto`.
typedef struct {
    const Decl *variable;
    Type *type;
} Deduced;

// [dcl.spec.auto]: the declarators of one declaration must agree. They share its specifiers'
// syntax.
static bool check_same_deduction(Sema *sema, Decl *variable, Type *declared, Type *type)
{
    Syn *specifier = variable->syntax ? variable->syntax->declarator.type : NULL;
    while (specifier && specifier->kind > SYN_BASIC_TYPE && specifier->kind <= SYN_ARRAY_TYPE)
        specifier = specifier->type.inner;
    if (!specifier || declared->kind == TYPE_RVALUE_REF)
        return true;
    for (; declared->base; declared = declared->base)
        type = type->base;
    type = type_with_quals(sema->ast, type, type->quals & ~declared->quals);
    Deduced **last = (Deduced **)map_slot(sema->arena, &sema->deduced_specifiers, specifier);
    if (!*last)
        *last = arena_new(sema->arena, Deduced);
    const Deduced previous = **last;
    **last = (Deduced){variable, type};
    if (!previous.variable || previous.variable->scope != variable->scope ||
        previous.variable->syntax->at >= variable->syntax->at || previous.type == type)
        return true;
    return error_false(sema, variable->loc,
                       "the type is deduced as '%s' in one declarator and as '%s' in another",
                       print_type(sema->ast, previous.type), print_type(sema->ast, type));
}

static bool deduce_type(Sema *sema, Decl *variable, const Initializer *how)
{
    if (!how->is_written && variable->type->kind != TYPE_DEDUCED_CLASS)
        return error_false(
            sema, variable->loc,
            "declaration of variable '%s' with deduced type '%s' requires an initializer",
            name_of(sema, variable), print_type(sema->ast, variable->type));
    Type *type = deduce_placeholder(sema, variable->type, how->args, how->count, how->is_copy,
                                    variable->loc);
    Type *declared = variable->type;
    variable->type = variable->is_constexpr ? type_qualified(sema->ast, type, QUAL_CONST) : type;
    return !type_is_error(type) && check_same_deduction(sema, variable, declared, type);
}

static bool check_object_type(Sema *sema, Decl *variable, const Initializer *how)
{
    Type *type = variable->type;
    if (type_is_reference(type) ||
        (type_is_scalar(type) && type->kind != TYPE_ENUM && type->kind != TYPE_MEMBER_POINTER))
        return true;
    if (type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN) {
        if (!how->is_written)
            return error_false(
                sema, variable->loc,
                "definition of variable with array type needs an explicit size or an initializer");
        type = type->base;
    }
    if (type->kind == TYPE_FUNCTION || !type_is_complete(sema, type, variable->loc))
        return error_false(sema, variable->loc, "variable has incomplete type '%s'",
                           print_type(sema->ast, type)) ||
               note_incomplete(sema, type);
    Type *element = type_element(type);
    if (type_is_class(element) && element->decl->cls.is_abstract)
        return error_false(sema, variable->loc, "variable type '%s' is an abstract class",
                           print_type(sema->ast, element)) ||
               note_pure_functions(sema, element->decl);
    return !variable->is_constexpr || type_is_literal(sema, type) ||
           error_false(sema, variable->loc, "constexpr variable cannot have non-literal type '%s'",
                       print_type(sema->ast, type));
}

// Null if nothing runs.
static Expr *build_initializer(Sema *sema, Decl *variable, const Initializer *how)
{
    if (copies_array(variable, how))
        return copy_array(sema, variable, how->args[0]);
    if ((variable->type->has_placeholder && !deduce_type(sema, variable, how)) ||
        !check_object_type(sema, variable, how))
        return sema->error;
    Type *type = variable->type;
    if (!how->is_written) {
        if (type_is_reference(type))
            return error_expr(sema, variable->loc,
                              "declaration of reference variable '%s' requires an initializer",
                              name_of(sema, variable));
        Expr *init = init_default(sema, type, variable->loc);
        return init || !variable->is_constexpr
                   ? init
                   : expr_new(sema->ast, EXPR_ZERO, type, variable->loc);
    }
    Expr *init = how->is_copy ? init_copy(sema, type, how->args[0])
                              : init_direct(sema, type, how->args, how->count, variable->loc);
    if (how->is_copy && variable->syntax && !expr_is_error(init))
        validate_elided_copy(sema, type, how->args[0]);
    if (type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN && !expr_is_error(init))
        variable->type = type_array(sema->ast, type->base, init->type->count);
    return init;
}

static bool evaluate_initializer(Sema *sema, Decl *variable, const Initializer *how)
{
    const VariableDecl *var = &variable->var;
    bool is_automatic = var->storage == STORAGE_AUTOMATIC;
    bool required = variable->is_constexpr || how->must_be_constant || !how->defines ||
                    var->is_gnu_thread || (!is_automatic && !sema->lang->cxx);
    if (required || !is_automatic)
        return eval_variable(sema, variable, required) || !required;
    if (sema->lang->cxx && !type_is_reference(variable->type))
        variable_is_constant(sema, variable);
    return true;
}

static void define(Sema *sema, Decl *variable)
{
    Type *type = variable->type;
    variable->var.is_defined = true;
    if (sema->lang->cxx && !variable->is_invalid && type_is_class(type_element(type)))
        class_use_destructor(sema, type, variable->loc);
    if (variable->parent->kind == DECL_FUNCTION) {
        scope_add_pending(sema, variable);
        return;
    }
    // Most instantiated constants are only read; variable_require_definition lists the others.
    if (variable->origin != ORIGIN_IMPLICIT || !variable->var.value ||
        type_is_class(type_element(type)))
        unit_add_definition(sema, variable);
}

static void initialize(Sema *sema, Decl *variable, const Initializer *how)
{
    for (uint32_t i = 0; i < how->count; i++)
        variable->is_invalid |= expr_is_error(how->args[i]);
    Expr *init = variable->is_invalid ? sema->error : build_initializer(sema, variable, how);
    if (init && expr_is_error(init)) {
        variable->is_invalid = true;
    } else if (init) {
        variable->var.init = init;
        variable->var.is_tentative = false;
        if (sema->lang->cxx)
            extend_temporaries(sema, variable);
        variable->is_invalid = !evaluate_initializer(sema, variable, how);
    }
    if (how->defines)
        define(sema, variable);
    if (binding_names(variable))
        binding_declare(sema, variable, binding_names(variable));
}

void variable_initialize(Sema *sema, Decl *variable, Expr **args, uint32_t count, bool is_copy)
{
    Initializer how = {
        .args = args, .count = count, .is_copy = is_copy, .is_written = true, .defines = true};
    initialize(sema, variable, &how);
}

// [class.static.data]
static bool allows_initializer_in_class(Sema *sema, Decl *member)
{
    const Type *type = member->type;
    if (member->is_constexpr || member->is_invalid ||
        ((type->quals & QUAL_CV) == QUAL_CONST &&
         (type_is_integer_or_enum(type) || type->has_placeholder)))
        return true;
    return error_false(sema, member->loc,
                       "a static data member with an initializer in its class must be a const "
                       "integer, 'constexpr' or 'inline'");
}

// A declarator with no initialiser. False if the variable is to be default-initialised.
static bool needs_no_initialization(Sema *sema, Decl *variable, bool defines)
{
    if (variable->attributes && variable->attributes->alias) {
        unit_add_definition(sema, variable);
        return true;
    }
    if (!defines) {
        bool needs_one = variable->type->has_placeholder || variable->is_constexpr;
        if (needs_one && !variable->var.init && !variable->var.is_pending &&
            !variable->is_invalid) {
            sema_error(sema, variable->loc, "declaration of '%s' requires an initializer",
                       name_of(sema, variable));
            variable->is_invalid = true;
        }
        return true;
    }
    bool is_tentative = !sema->lang->cxx && variable->parent->kind == DECL_NAMESPACE;
    if (!is_tentative && !variable->var.init)
        return false;
    variable->var.is_tentative = !variable->var.init;
    define(sema, variable);
    return true;
}

void variable_initialize_from(Sema *sema, Decl *variable, Syn *declarator)
{
    uint32_t specifiers = declarator->declarator.specifiers;
    Initializer how = {.is_copy = specifiers & SPEC_COPY_INIT,
                       .is_written = specifiers & SPEC_HAS_INIT,
                       .defines = declarator_defines_variable(sema, variable, declarator),
                       .must_be_constant = specifiers & SPEC_CONSTINIT};
    if (specifiers & SPEC_INSTANTIATE)
        return;
    if (!how.is_written && needs_no_initialization(sema, variable, how.defines)) {
        if (variable->var.is_tentative && type_is_scalar(variable->type) &&
            variable->type->kind != TYPE_ENUM)
            validate_variable(sema, variable, declarator);
        return;
    }
    if (!how.defines && !allows_initializer_in_class(sema, variable))
        variable->is_invalid = true;

    Decl *outer = sema->context.initialized;
    sema->context.initialized = variable;
    variable->var.is_initializing = true;
    Expr *few[4];
    ExprVec args = VEC_IN(few);
    if (how.is_written &&
        !check_initializer(sema, sema_parsed(sema, declarator->declarator.init), &args))
        variable->is_invalid = true;
    how.args = args.items;
    how.count = args.count;
    bool is_deduced = variable->type->has_placeholder;
    initialize(sema, variable, &how);
    validate_variable(sema, variable, declarator);
    if (is_deduced && !type_is_error(variable->type))
        check_placeholder_constraint(sema, declarator->declarator.type,
                                     specifiers & SPEC_CONSTEXPR ? variable->type->unqualified
                                                                 : variable->type,
                                     variable->loc);
    variable->var.is_initializing = false;
    sema->context.initialized = outer;
}
