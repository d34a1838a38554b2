#include "sema/decl/validate.h"

#include "sema/class/class.h"
#include "sema/template/constraint.h"

#include <string.h>

// Each of the *_fault functions gives the message for the first rule that is broken, or null.
static bool report(Sema *sema, SourceLoc loc, const char *fault)
{
    return !fault || error_false(sema, loc, "%s", fault);
}

static bool is_in_system_header(Sema *sema, const Syn *syn)
{
    return syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER;
}

static bool is_allocation(Operator op)
{
    return op >= OP_NEW && op <= OP_DELETE_ARRAY;
}

static bool is_main(const Ident *name, const Decl *parent)
{
    return !parent->parent && strcmp(name->text, "main") == 0;
}

// ---- What the syntax shows

static bool encloses(const Decl *outer, const Decl *inner)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

static bool declares_member(const Site *site, uint32_t specifiers)
{
    return site->scope->kind == SCOPE_CLASS && !(specifiers & (SPEC_FRIEND | SPEC_GUIDE));
}

static const char *specifier_fault(Sema *sema, const Site *site, const Syn *syn)
{
    uint32_t specifiers = syn->declarator.specifiers;
    bool in_class = site->scope->kind == SCOPE_CLASS && !site->is_qualified;
    if ((specifiers & SPEC_FRIEND) && site->scope->kind != SCOPE_CLASS)
        return "'friend' used outside of class";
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
    if (!sema->lang->cxx && in_class && (specifiers & (SPEC_STATIC | SPEC_TYPEDEF)))
        return "a member cannot have a storage class";
    return NULL;
}

static bool hides_template_parameter(const Scope *scope, const Ident *name)
{
    for (; scope && (name->uses & USE_TEMPLATE_PARAM); scope = scope->parent) {
        for (uint32_t i = 0; scope->kind == SCOPE_TEMPLATE && i < scope->head->count; i++) {
            if (scope->head->params[i]->name == name)
                return true;
        }
    }
    return false;
}

static const char *name_fault(const Site *site, uint32_t specifiers, bool is_field)
{
    if (!site->name || site->is_qualified || (specifiers & (SPEC_FRIEND | SPEC_GUIDE)))
        return NULL;
    if (site->scope->kind == SCOPE_CLASS && site->name == site->parent->name && !is_field)
        return "a member cannot have the same name as its class";
    if (site->scope->is_pattern && hides_template_parameter(site->outer, site->name))
        return "declaration shadows a template parameter";
    if (site->head && site->scope->kind == SCOPE_CLASS && !site->parent->cls.is_closure &&
        decl_enclosing(site->parent, DECL_FUNCTION))
        return "templates cannot be declared inside of a local class";
    return NULL;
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

static const char *operator_fault(Sema *sema, const Site *site, const Syn *syn,
                                  const SynFunction *function)
{
    uint32_t specifiers = syn->declarator.specifiers;
    Operator op = site->name->op;
    bool is_member = declares_member(site, specifiers);
    if ((specifiers & SPEC_FRIEND) && site->is_qualified)
        return NULL;
    if (op == OP_LITERAL)
        return is_member ? "a literal operator must be in a namespace" : NULL;
    if (is_allocation(op)) {
        if (!is_member && scope_namespace(site->scope)->parent)
            return "an allocation function cannot be declared inside a namespace";
        return function->params.count ? NULL : "an allocation function needs a parameter";
    }
    if (!is_member && (op == OP_ASSIGN || op == OP_CALL || op == OP_SUBSCRIPT || op == OP_ARROW))
        return "this overloaded operator must be a non-static member function";
    if (op == OP_CALL || (op == OP_SUBSCRIPT && sema->lang->year >= 2023))
        return NULL;
    if (is_member && (specifiers & SPEC_STATIC))
        return "an overloaded operator cannot be a static member function";
    if (has_default_argument(function->params) || function->signature.variadic)
        return "an overloaded operator cannot have default or variadic arguments";
    uint32_t count = function->params.count + (is_member && !declarator_has_explicit_object(syn));
    if (!has_pack(function->params) && !takes_operands(op, count))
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
    if (!is_conversion && (function->signature.this_quals || function->signature.ref))
        return "a constructor or destructor cannot have a qualifier";
    if (site->name != names->constructor &&
        (function->params.count > (is_conversion && declarator_has_explicit_object(syn)) ||
         function->signature.variadic))
        return "a destructor or conversion function cannot have any parameters";
    if (site->name == names->destructor && site->head)
        return "a destructor cannot be a template";
    if (site->name == names->destructor && (specifiers & SPEC_CONSTEXPR) && sema->lang->year < 2020)
        return "a destructor cannot be declared constexpr";
    return NULL;
}

static const char *parameters_fault(SynList params, bool is_whole)
{
    bool has_default = false;
    for (uint32_t i = 0; i < params.count; i++) {
        const SynDeclarator *param = &params.items[i]->declarator;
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

static bool defines_tag(const Syn *type)
{
    while (type && type->kind > SYN_BASIC_TYPE && type->kind <= SYN_ARRAY_TYPE)
        type = type->type.inner;
    return type && type->kind == SYN_TAG && (type->tag.specifiers & SPEC_DEFINES);
}

static bool may_be_defaulted(Sema *sema, const Site *site)
{
    const Names *names = &sema->ast->names;
    Operator op = site->name->op;
    return !site->head &&
           (site->name == names->constructor || site->name == names->destructor ||
            op == OP_ASSIGN || (sema->lang->year >= 2020 && op >= OP_EQ && op <= OP_SPACESHIP));
}

static const char *function_fault(Sema *sema, const Site *site, const Syn *syn,
                                  const SynFunction *function)
{
    uint32_t specifiers = syn->declarator.specifiers;
    bool is_definition = syn->declarator.body || (specifiers & (SPEC_DEFAULTED | SPEC_DELETED));
    const char *fault = parameters_fault(function->params, site->head && !site->is_qualified);
    if (fault)
        return fault;
    if (specifiers & SPEC_TYPEDEF)
        return has_default_argument(function->params)
                   ? "default arguments can only be given in a function declaration"
                   : NULL;
    if (specifiers & (SPEC_MUTABLE | SPEC_THREAD_LOCAL | SPEC_GNU_THREAD | SPEC_REGISTER))
        return "a function cannot have this storage class";
    if ((specifiers & (sema->lang->cxx ? SPEC_STATIC | SPEC_INLINE : SPEC_STATIC)) &&
        site->scope->kind >= SCOPE_FUNCTION)
        return "a function declared in block scope cannot be 'static' or 'inline'";
    if ((specifiers & SPEC_FRIEND) && (specifiers & (SPEC_STATIC | SPEC_EXTERN)))
        return "a friend cannot have a storage class";
    if ((specifiers & SPEC_FRIEND) && is_definition && site->is_qualified)
        return "a friend function definition cannot be qualified";
    if (site->is_qualified && site->scope->is_pattern && !(specifiers & SPEC_FRIEND) &&
        has_default_argument(function->params))
        return "default arguments cannot be added to an out-of-line member of a class template";
    if (!sema->lang->cxx)
        return site->scope->kind == SCOPE_CLASS ? "field declared as a function" : NULL;
    vec_each (param, function->params) {
        if (defines_tag((*param)->declarator.type))
            return "a type cannot be defined in a parameter";
    }
    if (site->is_qualified && declares_member(site, specifiers) && !is_definition &&
        !site->is_specialization && !(specifiers & SPEC_INSTANTIATE))
        return "out-of-line declaration of a member must be a definition";
    if (site->scope->kind == SCOPE_NAMESPACE && is_main(site->name, site->parent) &&
        (site->head || (specifiers & (SPEC_STATIC | SPEC_INLINE | SPEC_CONSTEXPR | SPEC_DELETED))))
        return "'main' cannot be a template, static, inline, constexpr or deleted";
    if (declarator_has_explicit_object(syn)) {
        if (!declares_member(site, specifiers) || (specifiers & (SPEC_STATIC | SPEC_VIRTUAL)) ||
            function->signature.this_quals || function->signature.ref ||
            site->name == sema->ast->names.constructor)
            return "this function cannot have an explicit object parameter";
        if (specifiers & SPEC_DEFAULTED)
            return "defaulting a function with an explicit object parameter is not supported";
    }
    if ((specifiers & SPEC_DEFAULTED) && !may_be_defaulted(sema, site))
        return "only special member functions and comparisons may be defaulted";
    return site->name->op ? operator_fault(sema, site, syn, function)
                          : special_name_fault(sema, site, syn, function);
}

bool validate_declarator(Sema *sema, const Site *site, Syn *syn)
{
    if (syn_is_deferrable(sema, syn) || !site->name)
        return true;
    uint32_t specifiers = syn->declarator.specifiers;
    Syn *function = declarator_function(syn);
    bool is_field = !function && !(specifiers & (SPEC_STATIC | SPEC_TYPEDEF));
    const char *fault = specifier_fault(sema, site, syn);
    if (!fault && sema->lang->cxx)
        fault = name_fault(site, specifiers, is_field);
    if (!fault && function)
        fault = function_fault(sema, site, syn, &function->function);
    return report(sema, site->loc, fault);
}

void validate_qualified_site(Sema *sema, Decl *target, SourceLoc loc)
{
    Decl *lexical = scope_namespace(sema->context.scope);
    if (!encloses(lexical, target))
        sema_error(sema, loc,
                   "cannot define or redeclare a member of '%s' here, as '%s' does not enclose it",
                   print_qualified_name(sema->ast, target), print_name(sema->ast, lexical));
}

static const char *class_head_fault(const TemplateHead *head, bool is_first)
{
    bool has_default = false;
    for (uint32_t i = 0; i < head->count; i++) {
        const Decl *param = head->params[i];
        bool is_defaulted = param->syntax && param->syntax->declarator.init;
        bool expands_outer_pack = param->syntax && param->syntax->declarator.packs.count;
        if (param->param.is_pack && i + 1 < head->count && !expands_outer_pack &&
            param->param.kind != PARAM_TEMPLATE)
            return "a template parameter pack must be the last template parameter";
        if (is_first && has_default && !is_defaulted && !param->param.is_pack)
            return "template parameter missing a default argument";
        has_default |= is_defaulted;
    }
    return NULL;
}

static bool is_same_kind_of_head(const TemplateHead *a, const TemplateHead *b)
{
    for (uint32_t i = 0; i < a->count; i++) {
        const TemplateParamDecl *first = &a->params[i]->param;
        const TemplateParamDecl *second = &b->params[i]->param;
        if (first->kind != second->kind || first->is_pack != second->is_pack)
            return false;
    }
    return true;
}

static const char *tag_fault(Sema *sema, const Site *site, const Syn *tag, const Decl *previous)
{
    const SynTag *parts = &tag->tag;
    if (!sema->lang->cxx)
        return NULL;
    if (site->is_qualified && !site->is_specialization && !(parts->specifiers & SPEC_DEFINES) &&
        !(parts->name->flags & SYN_HAS_ARGS))
        return "a forward declaration cannot have a nested name specifier";
    if (tag->op == TAG_ENUM && !previous && !parts->underlying &&
        !(parts->specifiers & (SPEC_DEFINES | SPEC_SCOPED)))
        return "ISO C++ forbids forward references to 'enum' types";
    if (previous && site->scope->kind == SCOPE_CLASS && !site->is_qualified &&
        previous->access != parts->access)
        return "a member is redeclared with different access";
    if (previous && previous->kind == DECL_TEMPLATE && site->head &&
        previous->tmpl.head->count == site->head->count &&
        !is_same_kind_of_head(previous->tmpl.head, site->head))
        return "a template parameter has a different kind in this redeclaration";

    Found *other = site->name && !previous ? site_previous(sema, site) : NULL;
    if (other && other->decl->parent == site->parent &&
        (site->head || other->decl->kind == DECL_NAMESPACE || other->decl->kind == DECL_TEMPLATE))
        return "redefinition of this name as a different kind of symbol";
    const char *fault = site->head ? class_head_fault(site->head, !previous) : NULL;
    return fault ? fault : name_fault(site, parts->specifiers, false);
}

void validate_tag(Sema *sema, const Site *site, Syn *tag, const Decl *previous)
{
    if (!syn_is_deferrable(sema, tag))
        report(sema, site->loc, tag_fault(sema, site, tag, previous));
}

void validate_anonymous(Sema *sema, const Site *site, Decl *cls, Syn *tag)
{
    if (!sema->lang->cxx || cls->is_pattern || syn_is_deferrable(sema, tag))
        return;
    if (site->scope->kind == SCOPE_NAMESPACE && (site->parent->name || !site->parent->parent) &&
        !(tag->tag.specifiers & SPEC_STATIC))
        report(sema, cls->loc, "an anonymous union at namespace scope must be declared 'static'");
    vec_each (field, cls->cls.fields) {
        if ((*field)->access != ACCESS_PUBLIC)
            report(sema, (*field)->loc,
                   "an anonymous union or struct can have only public members");
    }
    vec_each (member, cls->cls.members) {
        if ((decl_is_function_like(*member) && !(*member)->is_implicit) ||
            (*member)->kind == DECL_VARIABLE)
            report(sema, (*member)->loc,
                   "an anonymous union or struct cannot have functions or static members");
    }
}

// [dcl.fct.default]: only an unevaluated operand may name a parameter or a local variable.
void validate_default_argument(Sema *sema, const Syn *syn)
{
    if (syn && syn->kind >= SYN_PAREN && syn->kind <= SYN_BRACED && syn->kind != SYN_QUERY &&
        syn->kind != SYN_SIZEOF_PACK) {
        vec_each (operand, syn->operands)
            validate_default_argument(sema, *operand);
    }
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

// ---- Templates

static bool is_object_pattern(const Decl *decl)
{
    return decl->is_pattern && (decl->kind == DECL_FIELD || decl->kind == DECL_VARIABLE) &&
           !(decl->syntax->declarator.specifiers & SPEC_EXTERN) &&
           !(decl->syntax->declarator.name &&
             (decl->syntax->declarator.name->flags & SYN_HAS_ARGS));
}

void validate_pattern(Sema *sema, const Site *site, Decl *pattern)
{
    if (syn_is_deferrable(sema, pattern->syntax))
        return;
    Found *previous = site_previous(sema, site);
    if (previous && is_object_pattern(pattern) && is_object_pattern(previous->decl))
        report_conflict(sema, site, previous->decl);
}

// Whether two declarators can declare one function, as far as their syntax shows.
static bool have_same_shape(const Syn *a, const Syn *b)
{
    const Syn *first = declarator_function(a);
    const Syn *second = declarator_function(b);
    if (!first || !second)
        return true;
    Signature x = first->function.signature;
    Signature y = second->function.signature;
    return first->function.params.count == second->function.params.count && x.ref == y.ref &&
           !((x.this_quals ^ y.this_quals) & QUAL_CV);
}

void validate_outside_definition(Sema *sema, const Site *site, Syn *syn, Found *found)
{
    if (syn_is_deferrable(sema, syn) || !declarator_function(syn))
        return;
    Decl *defined = NULL;
    for (; found; found = found->next) {
        Syn *member = found->decl->syntax;
        if (!member || member->kind != SYN_DECLARATOR || !have_same_shape(member, syn))
            continue;
        if (!member->declarator.body)
            return;
        defined = found->decl;
    }
    if (defined)
        report_conflict(sema, site, defined);
    else
        sema_error(sema, site->loc, "out-of-line definition of '%s' does not match any declaration",
                   site->name->text);
}

// ---- What the types show

static const char *allocation_fault(Sema *sema, const Decl *function)
{
    Operator op = function->name->op;
    const Type *type = function->type;
    Type *address = type_pointer(sema->ast, basic_type(sema, TYPE_VOID));
    if (!type->count)
        return NULL;
    if (function_is_destroying_delete(function))
        return type_is_void(type->base) &&
                       type->params[0] == type_pointer(sema->ast, function->parent->type)
                   ? NULL
                   : "a destroying 'operator delete' must take a pointer to its class first and "
                     "return 'void'";
    if (op == OP_NEW || op == OP_NEW_ARRAY)
        return type->base == address && type->params[0] == sema->ast->size_type
                   ? NULL
                   : "'operator new' must take a 'size_t' first and return 'void *'";
    return type_is_void(type->base) && type->params[0] == address
               ? NULL
               : "'operator delete' must take a 'void *' first and return 'void'";
}

static bool is_character(const Type *type)
{
    return type->kind == TYPE_CHAR || (type->kind >= TYPE_WCHAR && type->kind <= TYPE_CHAR32);
}

// [over.literal]
static bool suits_literal(Sema *sema, const Type *type)
{
    const Type *first = type->count ? type->params[0] : type;
    bool is_text = type_is_pointer(first) && first->base->quals == QUAL_CONST;
    if (type->count == 2)
        return is_text && is_character(first->base) && type->params[1] == sema->ast->size_type;
    return type->count == 1 && (first->kind == TYPE_ULLONG || first->kind == TYPE_LONG_DOUBLE ||
                                is_character(first) || (is_text && first->base->kind == TYPE_CHAR));
}

static const char *operator_type_fault(Sema *sema, const Decl *function)
{
    Operator op = function->name->op;
    const Type *type = function->type;
    if (is_allocation(op))
        return allocation_fault(sema, function);
    if (op == OP_LITERAL)
        return suits_literal(sema, type) ? NULL : "invalid parameters for a literal operator";
    if ((op == OP_PRE_INCREMENT || op == OP_PRE_DECREMENT) &&
        type->count + function->fn.is_method == 2 &&
        type->params[type->count - 1]->kind != TYPE_INT)
        return "the last parameter of a postfix operator must have type 'int'";
    bool has_class = decl_is_member(function);
    for (uint64_t i = 0; i < type->count; i++)
        has_class |= type_is_class_or_enum(type_referent(type->params[i]));
    return has_class ? NULL
                     : "an overloaded operator must have a parameter of class or enumeration type";
}

// [over.load]
static const char *overload_fault(Sema *sema, const Decl *function, const Found *found)
{
    if (!found->by_using && !decl_is_member(function))
        return NULL;
    const Decl *other = found->decl;
    if (other->kind != DECL_FUNCTION || other == function || trailing_constraint(other->syntax) ||
        trailing_constraint(function->syntax))
        return NULL;
    Signature signature = function->type->signature;
    if (!same_parameters(function->type, type_with_signature(sema->ast, other->type, signature)) ||
        signature.variadic != other->type->signature.variadic)
        return NULL;
    if (!decl_is_member(function))
        return !other->is_extern_c
                   ? "declaration conflicts with target of using declaration already in scope"
                   : NULL;
    if (found->by_using || function->fn.kind == FUNCTION_CONVERSION ||
        function->fn.has_explicit_object || other->fn.has_explicit_object)
        return NULL;
    if (function->fn.is_method != other->fn.is_method)
        return "static and non-static member functions with the same parameters cannot be "
               "overloaded";
    return !signature.ref != !other->type->signature.ref
               ? "cannot overload a member function with a ref-qualifier by one without"
               : NULL;
}

static const char *signature_fault(Sema *sema, const Decl *function, const Found *overloads)
{
    const char *fault = function->name->op ? operator_type_fault(sema, function) : NULL;
    for (const Found *found = overloads; found && !fault; found = found->next)
        fault = overload_fault(sema, function, found);
    if (fault)
        return fault;
    if (is_main(function->name, function->parent) && !sema->lang->freestanding) {
        if (function->type->base->kind != TYPE_INT)
            return "'main' must return 'int'";
        if (overloads)
            return "'main' cannot be overloaded";
    }
    if (function->is_constexpr && (function->fn.is_virtual || function->fn.is_override) &&
        sema->lang->year < 2020)
        return "a virtual function cannot be constexpr";
    if (function->is_constexpr && function->fn.kind == FUNCTION_CONSTRUCTOR &&
        function->origin == ORIGIN_ORDINARY && function->parent->cls.virtual_bases.count)
        return "a constexpr constructor is not allowed in a class with a virtual base";
    return NULL;
}

void validate_function(Sema *sema, Decl *function, Found *overloads)
{
    if (sema->lang->cxx && function->fn.kind != FUNCTION_GUIDE &&
        !syn_is_deferrable(sema, function->syntax))
        report(sema, function->loc, signature_fault(sema, function, overloads));
}

// The C library's headers add `noexcept` to functions that programs declare without it.
static bool exceptions_differ(Sema *sema, const Decl *function, const Syn *syn, const Type *type)
{
    const Syn *prototype = declarator_function(syn);
    if (!prototype || prototype->function.exceptions > THROWS_NOTHING ||
        decl_has_attribute(function, ATTR_NOTHROW) || function->fn.noexcept_pending ||
        function->fn.kind == FUNCTION_DESTRUCTOR || is_allocation(function->name->op) ||
        is_in_system_header(sema, syn) || is_in_system_header(sema, function->syntax))
        return false;
    return function->type->signature.is_noexcept != type->signature.is_noexcept;
}

static const char *redeclaration_fault(Sema *sema, const Decl *function, const Syn *syn,
                                       const Type *type)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (exceptions_differ(sema, function, syn, type))
        return "exception specification does not match previous declaration";
    if (!function->is_constexpr != !(specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL)) &&
        !function->fn.is_defaulted)
        return "'constexpr' does not match previous declaration";
    if (specifiers & SPEC_DELETED)
        return "deleted definition must be first declaration";
    if ((specifiers & SPEC_INLINE) && !function->is_inline && function->fn.has_definition)
        return "inline declaration follows non-inline definition";
    if ((specifiers & SPEC_EXTERN_C) && !function->is_extern_c && !function->is_static &&
        !decl_is_member(function) && !(specifiers & SPEC_FRIEND))
        return "declaration has a different language linkage";
    return NULL;
}

void validate_redeclaration(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type)
{
    if (!sema->lang->cxx || !function->syntax || function->is_implicit || site->is_specialization ||
        syn_is_deferrable(sema, syn))
        return;
    if (!report(sema, site->loc, redeclaration_fault(sema, function, syn, type)))
        sema_note(sema, function->loc, "previous declaration is here");
}

static void validate_passed_type(Sema *sema, Decl *function, Type *type, const char *role,
                                 SourceLoc loc)
{
    if (!type_is_class_or_enum(type) || !require_complete(sema, type, loc) || !type_is_class(type))
        return;
    if (type->decl->cls.is_abstract)
        sema_error(sema, loc, "%s type '%s' is an abstract class", role,
                   print_type(sema->ast, type));
    bool must_be_constant = function->is_constexpr && function->origin == ORIGIN_ORDINARY &&
                            !(function->fn.is_method && function->parent->cls.is_closure) &&
                            sema->lang->year < 2023;
    if (must_be_constant && !type_is_literal(sema, type))
        sema_error(sema, loc, "constexpr function's %s type '%s' is not a literal type", role,
                   print_type(sema->ast, type));
}

void validate_definition(Sema *sema, Decl *function)
{
    validate_passed_type(sema, function, function->type->base, "return", function->loc);
    for (uint32_t i = 0; i < function->fn.param_count; i++) {
        Decl *param = function->fn.params[i];
        validate_passed_type(sema, function, param->type, "parameter", param->loc);
    }
}
