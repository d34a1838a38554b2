// What the syntax of a declarator shows, inside a template too.
#include "sema/attribute.h"
#include "sema/validate/fault.h"

#include <string.h>

bool is_main(const Ident *name, const Decl *parent)
{
    return !parent->parent && strcmp(name->text, "main") == 0;
}

bool has_auto(const Syn *type)
{
    while (type && type->kind > SYN_BASIC_TYPE && type->kind <= SYN_ARRAY_TYPE)
        type = type->type.inner;
    return type && type->kind == SYN_BASIC_TYPE && type->op >= TYPE_AUTO;
}

bool attribute_is_standard_noreturn(Sema *sema, const Syn *attribute)
{
    return attribute->op == ATTRIBUTE_FLAG && attribute->attribute.flags == ATTR_NORETURN &&
           syn_token(sema, attribute)[-1].kind == TOKEN_LBRACKET;
}

// Only a function's own parameters can have default arguments.
static bool has_misplaced_default(const Syn *type, const Syn *own)
{
    for (; type && type->kind > SYN_BASIC_TYPE && type->kind <= SYN_FUNCTION_TYPE;
         type = type->kind == SYN_FUNCTION_TYPE ? type->function.result : type->type.inner) {
        for (uint32_t i = 0; type->kind == SYN_FUNCTION_TYPE && i < type->function.params.count;
             i++) {
            const SynDeclarator *param = &type->function.params.items[i]->declarator;
            if ((param->init && type != own) || has_misplaced_default(param->type, NULL))
                return true;
        }
    }
    return false;
}

static const char *type_fault(const Syn *type)
{
    if (type && type->kind == SYN_FUNCTION_TYPE)
        type = type->function.result;
    for (; type && type->kind > SYN_BASIC_TYPE && type->kind <= SYN_ARRAY_TYPE;
         type = type->type.inner) {
        const Syn *inner = type->type.inner;
        if (type->kind == SYN_REFERENCE_TYPE && inner->kind == SYN_REFERENCE_TYPE)
            return "a reference to a reference cannot be declared";
        if (inner->kind == SYN_BASIC_TYPE && inner->op == TYPE_DECLTYPE_AUTO &&
            (type->kind != SYN_QUALIFIED_TYPE || type->type.quals))
            return "'decltype(auto)' cannot be combined with other parts of a type";
    }
    return NULL;
}

// For a declarator that has no parameter list of its own.
static const char *object_fault(Sema *sema, const Site *site, const Syn *syn)
{
    const SynDeclarator *declarator = &syn->declarator;
    const uint32_t specifiers = declarator->specifiers;
    const Syn *type = declarator->type;
    if (site->scope->kind == SCOPE_NAMESPACE && (specifiers & SPEC_REGISTER) &&
        !declarator->asm_name)
        return "'register' cannot be used at file scope";
    if (site->scope->kind >= SCOPE_FUNCTION && (specifiers & SPEC_CONSTINIT) &&
        !(specifiers & (SPEC_STATIC | SPEC_EXTERN | SPEC_THREAD_LOCAL | SPEC_GNU_THREAD)))
        return "a local variable that is not static cannot be 'constinit'";
    if (site->scope->kind == SCOPE_CLASS && !site->is_qualified && (specifiers & SPEC_STATIC) &&
        !site->parent->name && !sema->lang->microsoft && sema->lang->cxx)
        return "a class without a name cannot have a static data member";
    if (sema->lang->cxx && (specifiers & SPEC_EXTERN) && type && type->kind == SYN_BASIC_TYPE &&
        type->op == TYPE_VOID)
        return "a variable cannot have type 'void'";
    if (!sema->lang->cxx && !(specifiers & SPEC_HAS_INIT) &&
        ((specifiers & SPEC_CONSTEXPR) || (has_auto(type) && site->scope->kind == SCOPE_NAMESPACE)))
        return "this variable needs an initializer";
    // A name may stand for a function type.
    while (type && type->kind == SYN_QUALIFIED_TYPE)
        type = type->type.inner;
    if (!type || !syn_is_type(type) || type->kind == SYN_DECLTYPE || type->kind == SYN_TYPEOF)
        return NULL;
    if ((specifiers & (SPEC_VIRTUAL | SPEC_OVERRIDE | SPEC_FINAL)) ||
        (!sema->lang->cxx && (specifiers & (SPEC_INLINE | SPEC_NORETURN))))
        return "this specifier can only appear on functions";
    if (site->name->op)
        return "only a function can have the name of an operator";
    vec_each (attribute, declarator->attributes) {
        if (attribute_is_standard_noreturn(sema, *attribute))
            return "'[[noreturn]]' can only appear on functions";
    }
    if (sema->lang->cxx && site->scope->kind == SCOPE_NAMESPACE && !(specifiers & SPEC_TYPEDEF) &&
        is_main(site->name, site->parent))
        return "'main' cannot be declared as a global variable";
    if (site->scope->kind == SCOPE_CLASS && !site->is_qualified && !(specifiers & SPEC_STATIC) &&
        declarator->init && type->kind == SYN_ARRAY_TYPE && !type->type.operand)
        return "an array bound cannot be deduced from a default member initializer";
    return NULL;
}

// For an alias template or a variable template.
static const char *object_template_fault(Sema *sema, const Site *site, const Syn *syn)
{
    if ((syn->declarator.specifiers & SPEC_TYPEDEF) && syn_defines_tag(syn->declarator.type))
        return "a type cannot be defined in an alias template";
    if (site->is_qualified || (syn->declarator.name->flags & SYN_HAS_ARGS))
        return NULL;
    return parameter_order_fault(site->head, !site_previous(sema, site));
}

// [temp.spec]: only a declarator can make a function of a name that a template declares.
const char *instantiated_function_fault(Sema *sema, const Syn *syn)
{
    const Syn *type = syn->declarator.type;
    while (type->kind == SYN_NAME && type->name.qualifier)
        type = type->name.qualifier;
    return type->kind == SYN_NAME && type->name.found &&
                   type->name.found->decl->kind == DECL_TEMPLATE_PARAM &&
                   !is_in_system_header(sema, syn)
               ? "a variable or data member is instantiated with a function type"
               : NULL;
}

static const char *templating_fault(const Site *site, const Syn *syn)
{
    const SynDeclarator *declarator = &syn->declarator;
    const uint32_t specifiers = declarator->specifiers;
    if (specifiers & SPEC_INSTANTIATE)
        return declarator_function(syn) &&
                       (specifiers & (SPEC_INLINE | SPEC_CONSTEXPR | SPEC_STATIC))
                   ? "an explicit instantiation cannot have this specifier"
                   : NULL;
    if ((specifiers & SPEC_FRIEND) && (declarator->name->flags & SYN_HAS_ARGS) &&
        !site->is_qualified && !declarator->name->name.found)
        return "this friend names a function template that has not been declared";
    if (specifiers & (SPEC_FRIEND | SPEC_GUIDE))
        return site->is_specialization && !site->is_qualified
                   ? "a friend or a deduction guide cannot be an explicit specialization"
                   : NULL;
    if (!declarator->heads.count &&
        ((declarator->name->flags & SYN_HAS_ARGS) ||
         (site->is_qualified && site->parent->kind == DECL_CLASS && site->parent->template &&
          site->parent->origin == ORIGIN_IMPLICIT)))
        return "template specialization requires 'template<>'";
    for (uint32_t i = 0;
         site->is_qualified && site->scope->is_pattern && i < declarator->heads.count; i++) {
        if (head_first_default(declarator->heads.items[i]))
            return "a default template argument cannot be added to a member of a class template";
    }
    return NULL;
}

static const char *specifier_fault(Sema *sema, const Site *site, const Syn *syn)
{
    uint32_t specifiers = syn->declarator.specifiers;
    bool in_class = site->scope->kind == SCOPE_CLASS && !site->is_qualified;
    const uint32_t constant = specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL | SPEC_CONSTINIT);
    if (constant & (constant - 1))
        return "only one of 'constexpr', 'consteval' and 'constinit' can be given";
    if ((specifiers & SPEC_CONSTINIT) && (declarator_function(syn) || (specifiers & SPEC_TYPEDEF) ||
                                          (in_class && !(specifiers & SPEC_STATIC))))
        return "only a static or thread-local variable can be 'constinit'";
    if ((specifiers & SPEC_CONSTEVAL) &&
        (site->name == sema->ast->names.destructor || operator_is_allocation(site->name->op)))
        return "a destructor or an allocation function cannot be 'consteval'";
    if ((specifiers & SPEC_VIRTUAL) && (specifiers & SPEC_STATIC))
        return "only a non-static member function can be virtual";
    if ((specifiers & SPEC_VIRTUAL) && !in_class)
        return "'virtual' can only be specified inside the class definition";
    if ((specifiers & SPEC_EXPLICIT) && !(specifiers & SPEC_GUIDE)) {
        const Names *names = &sema->ast->names;
        if (site->name != names->constructor && site->name != names->conversion)
            return "'explicit' can only be applied to a constructor or conversion function";
        if (!in_class)
            return "'explicit' can only be specified inside the class definition";
    }
    if ((specifiers & SPEC_STATIC) && site->is_qualified && site->scope->kind == SCOPE_CLASS)
        return "'static' can only be specified inside the class definition";
    if ((specifiers & SPEC_TYPEDEF) && (specifiers & (SPEC_INLINE | SPEC_CONSTEXPR | SPEC_FRIEND)))
        return "a type alias cannot have this specifier";
    if ((specifiers & SPEC_TYPEDEF) && site->is_qualified)
        return "the name of a type alias cannot be qualified";
    if (in_class && !(specifiers & SPEC_FRIEND) &&
        (specifiers &
         (SPEC_EXTERN | SPEC_REGISTER | (sema->lang->cxx ? 0 : SPEC_STATIC | SPEC_TYPEDEF))))
        return "a member cannot have this storage class";
    return NULL;
}

bool hides_template_parameter(const Scope *scope, const Ident *name)
{
    for (; scope && (name->uses & USE_TEMPLATE_PARAM); scope = scope->parent) {
        for (uint32_t i = 0;
             scope->kind == SCOPE_TEMPLATE && !scope->args && i < scope->head->count; i++) {
            if (scope->head->params[i]->name == name)
                return true;
        }
    }
    return false;
}

const char *name_fault(const Site *site, uint32_t specifiers, bool is_field)
{
    if (!site->name || site->is_qualified || (specifiers & (SPEC_FRIEND | SPEC_GUIDE)))
        return NULL;
    if (site->scope->kind == SCOPE_CLASS && site->name == site->parent->name && !is_field)
        return "a member cannot have the same name as its class";
    if (site->scope->is_pattern && hides_template_parameter(site->outer, site->name))
        return "declaration shadows a template parameter";
    for (uint32_t i = 0; site->head && i < site->head->count; i++) {
        if (site->head->params[i]->name == site->name)
            return "declaration shadows a template parameter";
    }
    if (site->head && site->scope->kind == SCOPE_CLASS && !site->parent->cls.is_closure &&
        decl_enclosing(site->parent, DECL_FUNCTION))
        return "templates cannot be declared inside of a local class";
    return NULL;
}

bool validate_declarator(Sema *sema, const Site *site, Syn *syn)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if ((specifiers & SPEC_FRIEND) && site->scope->kind != SCOPE_CLASS) {
        sema_error(sema, site->loc, "'friend' used outside of class");
        return false;
    }
    if (syn_is_deferrable(sema, syn))
        return true;
    if (!site->name) {
        const Syn *names = syn->declarator.extra;
        if (names && names->kind == SYN_BRACED &&
            (specifiers & (SPEC_CONSTEXPR | SPEC_INLINE | SPEC_EXTERN | SPEC_TYPEDEF)))
            report_fault(sema, site->loc, "a structured binding cannot have this specifier");
        const Syn *type = syn->declarator.type;
        if (sema->lang->cxx && names && names->kind != SYN_BRACED &&
            type->kind == SYN_QUALIFIED_TYPE && (type->type.quals & QUAL_CV))
            report_fault(sema, site->loc, "an unnamed bit-field cannot have qualifiers");
        return true;
    }
    if (site->head && !(sema->frame && !site->scope->is_pattern))
        validate_head(sema, site->head, site->outer);
    if (!(sema->frame && sema->frame->subject && sema->frame->subject->origin != ORIGIN_ORDINARY))
        validate_attributes(sema, site, syn);
    Syn *function = declarator_function(syn);
    bool is_field = !function && !(specifiers & (SPEC_STATIC | SPEC_TYPEDEF));
    const char *fault = specifier_fault(sema, site, syn);
    if (!fault && sema->lang->cxx)
        fault = name_fault(site, specifiers, is_field);
    if (!fault && sema->lang->cxx)
        fault = templating_fault(site, syn);
    if (!fault && has_misplaced_default(syn->declarator.type, function))
        fault = "default arguments can only be given in a function declaration";
    if (!fault)
        fault = type_fault(syn->declarator.type);
    if (!fault && (site->scope->is_pattern || (site->head && !is_templated(site->outer))))
        validate_pattern_declarator(sema, site, syn);
    if (!fault && function)
        return validate_function_declarator(sema, site, syn);
    if (!fault && site->head)
        fault = object_template_fault(sema, site, syn);
    if (!fault)
        fault = object_fault(sema, site, syn);
    return report_fault(sema, site->loc, fault);
}

void validate_qualified_site(Sema *sema, Decl *target, SourceLoc loc)
{
    Decl *lexical = scope_namespace(sema->context.scope);
    if (scope_declaring(sema->context.scope)->kind >= SCOPE_FUNCTION &&
        !decl_enclosing(target, DECL_FUNCTION))
        sema_error(sema, loc, "a member of '%s' cannot be defined or redeclared in a function",
                   print_qualified_name(sema->ast, target));
    else if (scope_declaring(sema->context.scope)->kind == SCOPE_CLASS && !sema->lang->microsoft &&
             !source_is_system(sema->ast->diag->sources, loc))
        sema_error(sema, loc, "a member that is declared in a class cannot have a qualified name");
    else if (!decl_encloses(lexical, target))
        sema_error(sema, loc,
                   "cannot define or redeclare a member of '%s' here, as '%s' does not enclose it",
                   print_qualified_name(sema->ast, target), print_name(sema->ast, lexical));
}
