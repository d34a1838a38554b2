// The rules that declaring something would run into, for a declarator of a template, which declares
// nothing until it is instantiated.
#include "sema/validate/fault.h"

// ---- Types

static bool is_void(const Syn *type)
{
    return type->kind == SYN_BASIC_TYPE && type->op == TYPE_VOID;
}

// Whether it names a template without arguments, which only an initialiser could supply.
static bool lacks_arguments(const Syn *type)
{
    while (type->kind >= SYN_QUALIFIED_TYPE && type->kind <= SYN_ARRAY_TYPE)
        type = type->type.inner;
    const Decl *decl = type->kind == SYN_NAME && type->name.found ? type->name.found->decl : NULL;
    return decl && !(type->flags & SYN_HAS_ARGS) &&
           (decl->kind == DECL_TEMPLATE ||
            (decl->kind == DECL_TEMPLATE_PARAM && decl->param.kind == PARAM_TEMPLATE));
}

static const char *shape_fault(const Syn *type);

static const char *prototype_fault(const SynFunction *function)
{
    vec_each (param, function->params) {
        const Syn *type = (*param)->kind == SYN_DECLARATOR ? (*param)->declarator.type : NULL;
        const char *fault = !type           ? NULL
                            : is_void(type) ? "a parameter cannot have type 'void'"
                            : lacks_arguments(type)
                                ? "the type of a parameter needs its template arguments"
                                : shape_fault(type);
        if (fault)
            return fault;
    }
    const SynKind result = function->result->kind;
    return result == SYN_ARRAY_TYPE || result == SYN_FUNCTION_TYPE
               ? "a function cannot return an array or a function"
               : shape_fault(function->result);
}

static const char *shape_fault(const Syn *type)
{
    for (; type->kind >= SYN_QUALIFIED_TYPE && type->kind <= SYN_ARRAY_TYPE;
         type = type->type.inner) {
        const Syn *inner = type->type.inner;
        if (type->kind >= SYN_POINTER_TYPE && inner->kind == SYN_REFERENCE_TYPE)
            return "cannot form a pointer to a reference, or an array of references";
        if (type->kind == SYN_ARRAY_TYPE && inner->kind == SYN_FUNCTION_TYPE)
            return "cannot form an array of functions";
    }
    return type->kind == SYN_FUNCTION_TYPE ? prototype_fault(&type->function) : NULL;
}

// ---- Variables and fields

static const char *local_fault(const SynDeclarator *declarator)
{
    const uint32_t specifiers = declarator->specifiers;
    if (specifiers & SPEC_MUTABLE)
        return "'mutable' can only be applied to non-static data members";
    if ((specifiers & SPEC_EXTERN) && (specifiers & SPEC_HAS_INIT))
        return "an 'extern' variable in a block cannot have an initializer";
    return specifiers & SPEC_INLINE ? "an inline variable cannot be declared in a block" : NULL;
}

static const char *object_fault(const Site *site, const SynDeclarator *declarator)
{
    const uint32_t specifiers = declarator->specifiers;
    if (specifiers & SPEC_TYPEDEF)
        return has_auto(declarator->type) ? "a deduced type is not allowed in a type alias" : NULL;
    if (is_void(declarator->type))
        return "a variable or field cannot have the incomplete type 'void'";
    if (site->scope->kind >= SCOPE_FUNCTION)
        return local_fault(declarator);
    if (site->scope->kind != SCOPE_CLASS || site->is_qualified)
        return NULL;
    if (specifiers & SPEC_FRIEND)
        return declarator->type->kind == SYN_BASIC_TYPE ? "friends can only be classes or functions"
                                                        : NULL;
    if (specifiers & SPEC_STATIC)
        return (specifiers & (SPEC_CONSTEXPR | SPEC_HAS_INIT)) == SPEC_CONSTEXPR &&
                       declarator->type->kind == SYN_BASIC_TYPE
                   ? "a 'constexpr' static data member requires an initializer"
                   : NULL;
    if (has_auto(declarator->type) || lacks_arguments(declarator->type))
        return "a deduced type is not allowed in a non-static member";
    return specifiers & (SPEC_CONSTEXPR | SPEC_INLINE | SPEC_THREAD_LOCAL)
               ? "a non-static data member cannot have this specifier"
               : NULL;
}

// ---- Functions

static const char *function_fault(Sema *sema, const Site *site, const Syn *syn,
                                  const SynFunction *function)
{
    const uint32_t specifiers = syn->declarator.specifiers;
    const bool is_member = site->scope->kind == SCOPE_CLASS && !(specifiers & SPEC_FRIEND);
    if ((specifiers & SPEC_TYPEDEF) || site->is_qualified)
        return NULL;
    if ((!is_member || (specifiers & SPEC_STATIC)) &&
        ((function->signature.this_quals & QUAL_CV) || function->signature.ref))
        return "a non-member or static function cannot have a qualifier";
    const SynList params = function->params;
    const Syn *last = params.count ? params.items[params.count - 1]->declarator.type : NULL;
    if (!last || declarator_has_explicit_object(syn))
        return NULL;
    const Operator op = site->name->op;
    if ((op == OP_PRE_INCREMENT || op == OP_PRE_DECREMENT) && params.count + is_member == 2 &&
        last->kind == SYN_BASIC_TYPE && last->op != TYPE_INT)
        return "the last parameter of a postfix operator must have type 'int'";
    if (site->name == sema->ast->names.constructor && params.count == 1 && !site->head &&
        last->kind == SYN_NAME && !(last->flags & SYN_HAS_ARGS) && last->name.found &&
        last->name.found->decl == site->parent)
        return "copy constructor must pass its first argument by reference";
    return NULL;
}

void validate_pattern_declarator(Sema *sema, const Site *site, const Syn *syn)
{
    const Syn *function = declarator_function(syn);
    if (sema->lang->microsoft || !syn->declarator.type || (syn->declarator.specifiers & SPEC_GUIDE))
        return;
    const char *fault = shape_fault(syn->declarator.type);
    if (!fault)
        fault = function ? function_fault(sema, site, syn, &function->function)
                         : object_fault(site, &syn->declarator);
    report_fault(sema, site->loc, fault);
}
