// What the syntax of a function's declarator shows, inside a template too.
#include "sema/attribute.h"
#include "sema/decl/function.h"
#include "sema/validate/fault.h"

static bool declares_member(const Site *site, uint32_t specifiers)
{
    return site->scope->kind == SCOPE_CLASS && !(specifiers & (SPEC_FRIEND | SPEC_GUIDE));
}

static bool has_pack(SynList params)
{
    vec_each (param, params) {
        if ((*param)->flags & SYN_IS_PACK)
            return true;
    }
    return false;
}

static bool has_default_argument(SynList params)
{
    vec_each (param, params) {
        if ((*param)->declarator.init)
            return true;
    }
    return false;
}

// [over.oper]. `count` includes the object.
static bool takes_operands(Operator op, uint32_t count)
{
    switch (op) {
    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_BIT_AND:
    case OP_PRE_INCREMENT:
    case OP_PRE_DECREMENT: return count == 1 || count == 2;
    case OP_NOT:
    case OP_COMPLEMENT:
    case OP_ARROW:
    case OP_CO_AWAIT: return count == 1;
    default: return count == 2;
    }
}

// [over.literal]
static const char *literal_fault(Sema *sema, const Site *site, const Syn *syn)
{
    const TemplateHead *head = site->head;
    if (syn->declarator.specifiers & SPEC_EXTERN_C)
        return "a literal operator must have C++ linkage";
    if (has_default_argument(declarator_function(syn)->function.params))
        return "a literal operator cannot have a default argument";
    if (head && declarator_function(syn)->function.params.count)
        return "a literal operator template cannot have any parameters";
    if (head && (head->count > 2 || head->params[head->count - 1]->param.kind != PARAM_VALUE ||
                 (!head->params[head->count - 1]->is_pack && sema->lang->year < 2020)))
        return "invalid template parameters for a literal operator";
    return NULL;
}

static const char *operator_fault(Sema *sema, const Site *site, const Syn *syn,
                                  const SynFunction *function)
{
    uint32_t specifiers = syn->declarator.specifiers;
    Operator op = site->name->op;
    bool is_member = declares_member(site, specifiers);
    if ((specifiers & SPEC_FRIEND) && site->is_qualified)
        return NULL;
    if (op == OP_LITERAL)
        return is_member ? "a literal operator must be in a namespace"
                         : literal_fault(sema, site, syn);
    if (operator_is_allocation(op)) {
        if (!is_member && scope_namespace(site->scope)->parent)
            return "an allocation function cannot be declared inside a namespace";
        if (!is_member && (specifiers & SPEC_STATIC))
            return "a global allocation function cannot be 'static'";
        if (site->head && function->params.count == 1 && !has_pack(function->params))
            return "an allocation function template needs at least two parameters";
        return function->params.count ? NULL : "an allocation function needs a parameter";
    }
    if (!is_member && (op == OP_ASSIGN || op == OP_CALL || op == OP_SUBSCRIPT || op == OP_ARROW))
        return "this overloaded operator must be a non-static member function";
    if (op == OP_CALL ||
        (op == OP_SUBSCRIPT &&
         (sema->lang->year >= 2023 || ((specifiers & SPEC_STATIC) && function->params.count == 1))))
        return NULL;
    if (is_member && (specifiers & SPEC_STATIC))
        return "an overloaded operator cannot be a static member function";
    if (has_default_argument(function->params) || function->signature.variadic)
        return "an overloaded operator cannot have default or variadic arguments";
    uint32_t count = function->params.count + (is_member && !declarator_has_explicit_object(syn));
    if (has_pack(function->params) ? count > 2 : !takes_operands(op, count))
        return "overloaded operator has the wrong number of parameters";
    return NULL;
}

static const char *special_name_fault(Sema *sema, const Site *site, const Syn *syn,
                                      const SynFunction *function)
{
    uint32_t specifiers = syn->declarator.specifiers;
    const Names *names = &sema->ast->names;
    bool is_conversion = site->name == names->conversion;
    if (site->name != names->constructor && site->name != names->destructor && !is_conversion)
        return NULL;
    if (site->scope->kind != SCOPE_CLASS || (specifiers & SPEC_STATIC))
        return "a constructor, destructor or conversion function must be a non-static member";
    if (site->name == names->constructor && (specifiers & SPEC_VIRTUAL))
        return "a constructor cannot be virtual";
    if (!is_conversion && (function->signature.this_quals || function->signature.ref))
        return "a constructor or destructor cannot have a qualifier";
    if (site->name != names->constructor &&
        (function->params.count > (is_conversion && declarator_has_explicit_object(syn)) ||
         function->signature.variadic))
        return "a destructor or conversion function cannot have any parameters";
    if (is_conversion && site->head && has_auto(function->result))
        return "a conversion function template cannot convert to 'auto'";

    if (site->name == names->destructor && site->head)
        return "a destructor cannot be a template";
    if (site->name == names->destructor && (specifiers & SPEC_CONSTEXPR) && sema->lang->year < 2020)
        return "a destructor cannot be declared constexpr";
    return NULL;
}

// `*loc` becomes the place of the parameter that is at fault.
static const char *parameters_fault(Sema *sema, SynList params, bool is_whole, SourceLoc *loc)
{
    bool has_default = false;
    for (uint32_t i = 0; i < params.count; i++) {
        const SynDeclarator *param = &params.items[i]->declarator;
        *loc = syn_loc(sema, params.items[i]);
        if (param->name && !sema->lang->microsoft &&
            hides_template_parameter(sema->context.scope, param->name->name.ident))
            return "declaration shadows a template parameter";
        if (is_whole && has_default && !param->init && !(params.items[i]->flags & SYN_IS_PACK))
            return "missing default argument on a parameter";
        if (param->init && (params.items[i]->flags & SYN_IS_PACK))
            return "a parameter pack cannot have a default argument";
        has_default |= param->init != NULL;
        for (uint32_t j = 0; param->name && j < i; j++) {
            const Syn *earlier = params.items[j]->declarator.name;
            if (earlier && earlier->name.ident == param->name->name.ident)
                return "redefinition of a parameter";
        }
    }
    return NULL;
}

static bool may_be_defaulted(Sema *sema, const Site *site)
{
    const Names *names = &sema->ast->names;
    Operator op = site->name->op;
    return !site->head &&
           (site->name == names->constructor || site->name == names->destructor ||
            op == OP_ASSIGN || (sema->lang->year >= 2020 && op >= OP_EQ && op <= OP_SPACESHIP));
}

// [class.friend]
static bool lacks_local_declaration(Sema *sema, const Site *site, const Syn *syn)
{
    if (site->is_qualified || site->scope->is_pattern ||
        (syn->declarator.name->flags & SYN_HAS_ARGS) ||
        !decl_enclosing(site->parent, DECL_FUNCTION))
        return false;
    const Found *found =
        lookup_unqualified(sema, site->outer, site->name, LOOKUP_ORDINARY, site->at);
    return !found || (found->decl->parent->kind == DECL_NAMESPACE && !found->is_local &&
                      !decl_encloses(found->decl, site->parent));
}

static const char *friend_fault(Sema *sema, const Site *site, const Syn *syn,
                                const SynFunction *function)
{
    const uint32_t specifiers = syn->declarator.specifiers;
    const bool is_definition = declarator_defines_function(syn);
    if (specifiers & (SPEC_STATIC | SPEC_EXTERN | SPEC_VIRTUAL | SPEC_PURE))
        return "a friend cannot have this specifier";
    if (is_definition && site->is_qualified)
        return "a friend function definition cannot be qualified";
    if (syn->declarator.body && decl_enclosing(site->parent, DECL_FUNCTION))
        return "a friend function cannot be defined in a local class";
    if ((syn->declarator.name->flags & SYN_HAS_ARGS) &&
        (is_definition || (specifiers & SPEC_INLINE)))
        return "a friend that names a specialization cannot define it or be 'inline'";
    if (syn->declarator.constraint && !site->head && !is_definition && !site->is_qualified)
        return "a friend with a requires-clause must be a template or a definition";
    if (lacks_local_declaration(sema, site, syn))
        return "a local class can befriend only a function that its block has declared";
    if (site->head && !is_definition && head_first_default(site->head))
        return "a friend template with a default template argument must be a definition";
    if (!is_definition && has_default_argument(function->params))
        return "a friend declaration with a default argument must be a definition";
    return NULL;
}

bool is_templated(const Scope *scope)
{
    for (; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_TEMPLATE)
            return true;
    }
    return false;
}

// [temp.deduct.guide]
static const char *guide_fault(const Site *site, const Syn *syn, const SynFunction *function)
{
    const Found *found = syn->declarator.name->name.found;
    const Syn *result = function->result;
    if (!found || found->decl->kind != DECL_TEMPLATE || result->kind == SYN_ERROR)
        return NULL;
    if (declarator_defines_function(syn) ||
        (syn->declarator.specifiers & (SPEC_STATIC | SPEC_INLINE | SPEC_CONSTEXPR | SPEC_CONSTEVAL |
                                       SPEC_FRIEND | SPEC_INSTANTIATE)))
        return "a deduction guide cannot have a definition, or a specifier other than 'explicit'";
    if (site->scope->kind == SCOPE_NAMESPACE && !site->is_qualified &&
        found->decl->parent != site->parent)
        return "a deduction guide must be declared in the scope of its template";
    if (result->kind != SYN_NAME || !(result->flags & SYN_HAS_ARGS) ||
        result->name.ident != site->name)
        return "a deduction guide must give a specialization of its template";
    return NULL;
}

// What a later standard allows.
static const char *later_feature_fault(Sema *sema, const Site *site, const SynFunction *function)
{
    const bool is_lambda = site->parent->kind == DECL_CLASS && site->parent->cls.is_closure;
    if (sema->lang->year >= 2014)
        return NULL;
    if (is_lambda)
        return site->head ? "a lambda can have an 'auto' parameter only since C++14" : NULL;
    return has_auto(function->result) ? "a function can have a deduced return type only since C++14"
                                      : NULL;
}

static const char *templated_function_fault(const Site *site, const Syn *syn,
                                            const SynFunction *function)
{
    const uint32_t specifiers = syn->declarator.specifiers;
    if (site->is_specialization && !site->head && has_default_argument(function->params))
        return "an explicit specialization cannot have default arguments";
    if (syn->declarator.constraint && !site->head && !site->scope->is_pattern &&
        !syn->declarator.heads.count && !is_templated(site->outer) &&
        !(specifiers & (SPEC_INSTANTIATE | SPEC_GUIDE)))
        return "a function that is not templated cannot have a requires-clause";
    if (site->head && (specifiers & SPEC_VIRTUAL))
        return "a member function template cannot be virtual";
    if (syn->declarator.constraint && (specifiers & SPEC_VIRTUAL))
        return "a virtual function cannot have a requires-clause";
    if (site->is_qualified && site->scope->is_pattern && !(specifiers & SPEC_FRIEND) &&
        has_default_argument(function->params))
        return "default arguments cannot be added to an out-of-line member of a class template";
    return NULL;
}

static const char *function_fault(Sema *sema, const Site *site, const Syn *syn,
                                  const SynFunction *function)
{
    uint32_t specifiers = syn->declarator.specifiers;
    bool is_definition = declarator_defines_function(syn);
    if (specifiers & SPEC_TYPEDEF)
        return has_default_argument(function->params)
                   ? "default arguments can only be given in a function declaration"
                   : NULL;
    if (specifiers & (SPEC_MUTABLE | SPEC_THREAD_LOCAL | SPEC_GNU_THREAD | SPEC_REGISTER))
        return "a function cannot have this storage class";
    if ((specifiers & (sema->lang->cxx ? SPEC_STATIC | SPEC_INLINE : SPEC_STATIC)) &&
        site->scope->kind >= SCOPE_FUNCTION)
        return "a function declared in block scope cannot be 'static' or 'inline'";
    const char *fault = specifiers & SPEC_FRIEND ? friend_fault(sema, site, syn, function) : NULL;
    if (fault || (fault = templated_function_fault(site, syn, function)))
        return fault;

    vec_each (param, function->params) {
        const Syn *type = (*param)->declarator.type;
        if (is_definition && type && type->kind == SYN_ARRAY_TYPE && type->op == BOUND_VARIABLE)
            return "a variable length array must have its bound in a function definition";
    }
    if (!sema->lang->cxx && function->signature.variadic && !function->params.count &&
        sema->lang->year < 2023)
        return "a named parameter must come before '...'";
    if (!sema->lang->cxx && (specifiers & SPEC_INLINE) && !sema->lang->freestanding &&
        site->scope->kind == SCOPE_NAMESPACE && is_main(site->name, site->parent))
        return "'main' cannot be inline";
    if (!sema->lang->cxx && (specifiers & SPEC_CONSTEXPR))
        return "only a variable can be 'constexpr' in C";
    if (function->is_old_style && sema->lang->year >= 2023)
        return "C23 needs the type of each parameter in the parentheses";
    if (!sema->lang->cxx)
        return site->scope->kind == SCOPE_CLASS ? "field declared as a function" : NULL;
    if ((fault = later_feature_fault(sema, site, function)) || (specifiers & SPEC_GUIDE))
        return fault ? fault : guide_fault(site, syn, function);
    vec_each (param, function->params) {
        if (syn_defines_tag((*param)->declarator.type))
            return "a type cannot be defined in a parameter";
    }
    if (syn_defines_tag(function->result))
        return "a type cannot be defined in the result of a function";
    if (site->is_qualified && declares_member(site, specifiers) && !is_definition &&
        !site->is_specialization && !(specifiers & SPEC_INSTANTIATE))
        return "out-of-line declaration of a member must be a definition";
    if (site->scope->kind == SCOPE_NAMESPACE && is_main(site->name, site->parent) &&
        (site->head || (specifiers & (SPEC_STATIC | SPEC_INLINE | SPEC_CONSTEXPR | SPEC_CONSTEVAL |
                                      SPEC_DELETED))))
        return "'main' cannot be a template, static, inline, constexpr or deleted";
    if (declarator_has_explicit_object(syn)) {
        if (!(declares_member(site, specifiers) ||
              ((specifiers & SPEC_FRIEND) && site->is_qualified)) ||
            (specifiers & (SPEC_STATIC | SPEC_VIRTUAL)) || function->signature.this_quals ||
            function->signature.ref || site->name == sema->ast->names.constructor)
            return "this function cannot have an explicit object parameter";
    }
    if ((specifiers & SPEC_DEFAULTED) && site->name->op && site->scope->kind == SCOPE_NAMESPACE &&
        !(site->name->uses & USE_FRIEND))
        return "only a member or a friend may be defaulted";
    if ((specifiers & SPEC_DEFAULTED) && !may_be_defaulted(sema, site))
        return "only special member functions and comparisons may be defaulted";
    return site->name->op ? operator_fault(sema, site, syn, function)
                          : special_name_fault(sema, site, syn, function);
}

void validate_parameters(Sema *sema, SynList params)
{
    SourceLoc loc = 0;
    const char *fault = parameters_fault(sema, params, false, &loc);
    report_fault(sema, loc, fault);
}

bool validate_function_declarator(Sema *sema, const Site *site, const Syn *syn)
{
    const SynFunction *function = &declarator_function(syn)->function;
    SourceLoc loc = 0;

    if (site->scope->is_pattern || !is_templated(site->outer))
        validate_constraint(sema, syn->declarator.constraint);
    const char *fault =
        parameters_fault(sema, function->params,
                         (site->head || (site->scope->is_pattern &&
                                         declares_member(site, syn->declarator.specifiers))) &&
                             !site->is_qualified,
                         &loc);
    return report_fault(sema, loc, fault) &&
           report_fault(sema, site->loc, function_fault(sema, site, syn, function));
}

// [dcl.fct.default]: only an unevaluated operand may name a parameter or a local variable.
void validate_default_argument(Sema *sema, const Syn *syn)
{
    if (syn && syn->kind >= SYN_PAREN && syn->kind <= SYN_BRACED && syn->kind != SYN_QUERY &&
        syn->kind != SYN_SIZEOF_PACK) {
        vec_each (operand, syn->operands)
            validate_default_argument(sema, *operand);
    }
    for (uint32_t i = 0; syn && syn->kind == SYN_LAMBDA && i < syn->lambda.captures.count; i++)
        validate_default_argument(sema, syn->lambda.captures.items[i].name);
    if (syn && syn->kind == SYN_DECLARATOR)
        validate_default_argument(sema, syn->declarator.init);
    const Decl *decl =
        syn && syn->kind == SYN_NAME && syn->name.found ? syn->name.found->decl : NULL;
    if (!decl || decl->kind != DECL_VARIABLE)
        return;
    if (decl->is_pattern
            ? decl->scope->kind == SCOPE_PROTOTYPE
            : decl->var.storage == STORAGE_AUTOMATIC && !(decl->type->quals & QUAL_CONST))
        sema_error(sema, syn_loc(sema, syn), "default argument references local variable '%s'",
                   decl->name->text);
}
