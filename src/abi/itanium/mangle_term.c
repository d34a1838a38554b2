// Mangling: template arguments and dependent expressions.
#include "abi/itanium/mangler.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *operator_code(Operator op)
{
    // clang-format off
    static const char *const codes[OP_COUNT] = {
        [OP_ADD] = "pl", [OP_SUB] = "mi", [OP_MUL] = "ml", [OP_DIV] = "dv", [OP_REM] = "rm",
        [OP_BIT_XOR] = "eo", [OP_BIT_AND] = "an", [OP_BIT_OR] = "or", [OP_SHL] = "ls",
        [OP_SHR] = "rs", [OP_ADD_ASSIGN] = "pL", [OP_SUB_ASSIGN] = "mI", [OP_MUL_ASSIGN] = "mL",
        [OP_DIV_ASSIGN] = "dV", [OP_REM_ASSIGN] = "rM", [OP_XOR_ASSIGN] = "eO",
        [OP_AND_ASSIGN] = "aN", [OP_OR_ASSIGN] = "oR", [OP_SHL_ASSIGN] = "lS",
        [OP_SHR_ASSIGN] = "rS", [OP_ASSIGN] = "aS", [OP_EQ] = "eq", [OP_NE] = "ne", [OP_LT] = "lt",
        [OP_GT] = "gt", [OP_LE] = "le", [OP_GE] = "ge", [OP_SPACESHIP] = "ss", [OP_AND] = "aa",
        [OP_OR] = "oo", [OP_COMMA] = "cm", [OP_ARROW_STAR] = "pm", [OP_ARROW] = "pt",
        [OP_CALL] = "cl", [OP_SUBSCRIPT] = "ix", [OP_NOT] = "nt", [OP_COMPLEMENT] = "co",
        [OP_PRE_INCREMENT] = "pp", [OP_PRE_DECREMENT] = "mm", [OP_NEW] = "nw",
        [OP_NEW_ARRAY] = "na", [OP_DELETE] = "dl", [OP_DELETE_ARRAY] = "da", [OP_CO_AWAIT] = "aw",
        [OP_LITERAL] = "li", [OP_PLUS] = "ps", [OP_NEGATE] = "ng", [OP_DEREF] = "de",
        [OP_ADDRESS] = "ad", [OP_POST_INCREMENT] = "pp", [OP_POST_DECREMENT] = "mm",
        [OP_DOT] = "dt", [OP_DOT_STAR] = "ds", [OP_CONDITIONAL] = "qu",
        [OP_REAL] = "v18__real__", [OP_IMAG] = "v18__imag__", [OP_SIZEOF] = "sz",
        [OP_ALIGNOF] = "az", [OP_SIZEOF_PACK] = "sZ", [OP_NOEXCEPT] = "nx", [OP_TYPEID] = "te",
        [OP_THROW] = "tw", [OP_NONE] = "",
    };
    // clang-format on
    return codes[op];
}

static void put_template_arg(Mangler *m, Term *arg, const Decl *param);

static void put_expressions(Mangler *m, const Term *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        put_expression(m, list->items[i]);
}

static void put_args_and_end(Mangler *m, const Term *list, const Decl *param)
{
    for (uint32_t i = 0; i < list->count; i++)
        put_template_arg(m, list->items[i], param);
    put_char(m, 'E');
}

// --- Literals

static void put_integer(Mangler *m, Type *type, Integer value)
{
    put_char(m, 'L');
    put_type(m, type->unqualified);
    if (type->kind == TYPE_UINT128)
        text_add_unsigned(&m->text, (UInt128)value);
    else
        put_number(m, value);
    put_char(m, 'E');
}

static void put_entity_literal(Mangler *m, Decl *decl)
{
    if (decl->kind == DECL_ENUMERATOR) {
        put_integer(m, decl->type, decl->value);
        return;
    }
    put(m, "L_Z");
    put_encoding(m, decl, VARIANT_COMPLETE);
    put_char(m, 'E');
}

// An array that decays is named by its first element.
static void put_address(Mangler *m, const Term *term)
{
    if (term->count) {
        put(m, type_is_reference(term->type) ? "so" : "adso");
        put_type(m, term->type->base);
        put_entity_literal(m, term->decl);
        if (term->index)
            put_number(m, term->index);
        put(m, term->items[term->count - 1]->type == m->ast->basic[TYPE_BOOL] ? "pE" : "E");
        return;
    }
    if (type_is_reference(term->type)) {
        put_entity_literal(m, term->decl);
        return;
    }
    bool decays = type_is_pointer(term->type) && term->decl->type->kind == TYPE_ARRAY &&
                  term->type->base->unqualified != term->decl->type->unqualified;
    put(m, "ad");
    if (decays) {
        put(m, "so");
        put_type(m, term->type->base);
    }
    put_entity_literal(m, term->decl);
    if (decays)
        put_char(m, 'E');
}

// The bytes of the value in hexadecimal, most significant first.
static void put_real(Mangler *m, Type *type, const char *spelling)
{
    union {
        float single;
        double twice;
        long double extended;
        uint8_t bytes[sizeof(long double)];
    } value = {.extended = strtold(spelling, NULL)};
    size_t size = 10;
    if (type->kind == TYPE_FLOAT) {
        value.single = strtof(spelling, NULL);
        size = sizeof value.single;
    } else if (type->kind == TYPE_DOUBLE) {
        value.twice = strtod(spelling, NULL);
        size = sizeof value.twice;
    }
    put_char(m, 'L');
    put_type(m, type);
    while (size > 0)
        text_format(&m->text, "%02x", value.bytes[--size]);
    put_char(m, 'E');
}

// A string goes by its type alone. What has no type gets a vendor's expression.
static void put_spelling(Mangler *m, const Term *term)
{
    if (term->type && type_is_real(term->type) && term->name) {
        put_real(m, term->type, term->name->text);
    } else if (term->type) {
        put_char(m, 'L');
        put_type(m, term->type);
        put_char(m, 'E');
    } else {
        put_char(m, 'u');
        put_number(m, term->name->length + 1);
        put_char(m, '_');
        for (const char *c = term->name->text; *c; c++)
            put_char(m, isalnum((unsigned char)*c) ? *c : '_');
        put_char(m, 'E');
    }
}

// --- Unresolved names

static bool encloses(const Decl *scope, const Decl *decl)
{
    while (decl && decl != scope)
        decl = decl->parent;
    return decl != NULL;
}

// The ABI wants qualifiers as they were written, which a term does not record. These are the fewest
// with which the function being mangled could have reached a member of `scope`.
static bool needs_qualifier(const Mangler *m, const Decl *scope)
{
    return scope && scope->parent && !encloses(scope, m->function);
}

static const Decl *nameable(const Decl *scope)
{
    while (scope && scope->parent &&
           (!scope->name || (scope->kind == DECL_NAMESPACE && scope->is_inline)))
        scope = scope->parent;
    return scope;
}

// As they are written: a pack's elements stand among the others.
static void put_written_args(Mangler *m, const Decl *template, const Term *args)
{
    const TemplateHead *head = template->tmpl.head;
    put_char(m, 'I');
    for (uint32_t i = 0; i < args->count; i++) {
        Term *arg = args->items[i];
        const Decl *param = head && i < head->count ? head->params[i] : NULL;
        if (arg->kind != TERM_PACK)
            put_template_arg(m, arg, param);
        for (uint32_t j = 0; arg->kind == TERM_PACK && j < arg->count; j++)
            put_template_arg(m, arg->items[j], param);
    }
    put_char(m, 'E');
}

static void put_simple_id(Mangler *m, const Decl *decl, const Decl *template, const Term *args)
{
    const Decl *scope = nameable(decl->parent);
    if (needs_qualifier(m, scope))
        put_simple_id(m, scope, scope->template, scope->args);
    put_source_name(m, decl->name);
    put_tags_of(m, decl);
    if (args)
        put_written_args(m, template, args);
}

// Functions have a context only if it was written.
static void put_context(Mangler *m, const Term *name)
{
    const Decl *context = nameable(name->context);
    const Found *found =
        context->kind == DECL_NAMESPACE ? map_get(&context->space.names, name->name) : NULL;
    bool is_variable = !found || (found->decl->kind == DECL_TEMPLATE &&
                                  found->decl->tmpl.kind != TEMPLATE_FUNCTION);
    if (is_variable && !needs_qualifier(m, context))
        return;
    if (!context->parent) {
        put(m, "gs");
        return;
    }
    put(m, "sr");
    put_simple_id(m, context, context->template, context->args);
    put_char(m, 'E');
}

// The levels of a qualifier. True if it is an <unresolved-type>, which stands by itself.
static bool put_qualifier_levels(Mangler *m, Type *type, bool has_more_levels)
{
    if (type->kind == TYPE_MEMBER) {
        put_qualifier_levels(m, type->base, true);
        put_source_name(m, type->name);
        if (type->term)
            put_template_args(m, NULL, type->term);
    } else if (type->kind == TYPE_SPECIALIZATION && type->head->kind == TERM_TEMPLATE) {
        put_simple_id(m, type->head->decl, type->head->decl, type->term);
    } else if (type_is_class_or_enum(type) && type->decl->name) {
        put_simple_id(m, type->decl, type->decl->template, type->decl->args);
    } else {
        if (has_more_levels)
            put_char(m, 'N');
        put_type(m, type->unqualified);
        return true;
    }
    return false;
}

// <unresolved-name> ::= [sr <qualifier>] <base-unresolved-name>
static void put_unresolved_name(Mangler *m, const Term *term)
{
    const Names *names = &m->ast->names;
    if (term->name == names->destructor && term->type) {
        put(m, "dn");
        put_qualifier_levels(m, term->type, false);
        return;
    }
    if (term->name == names->conversion && term->type) {
        put(m, "oncv");
        put_type(m, term->type);
        return;
    }
    if (term->type) {
        put(m, "sr");
        if (!put_qualifier_levels(m, term->type, false))
            put_char(m, 'E');
    } else if (term->context) {
        put_context(m, term);
    }
    if (term->name->op) {
        put(m, "on");
        put_operator_name(m, term->name, false);
    } else {
        put_source_name(m, term->name);
    }
    if (term->count)
        put_template_args(m, NULL, term->items[0]);
}

// --- Expressions

// <function-param> ::= fp <qualifiers> [<index>] _ | fL <level> p <qualifiers> [<index>] _
static void put_function_param(Mangler *m, const Term *term)
{
    uint32_t level = term->depth + m->in_parameters - (term->depth && m->in_nested_result);
    if (level) {
        put(m, "fL");
        put_number(m, level - 1);
        put_char(m, 'p');
    } else {
        put(m, "fp");
    }
    put_index(m, term->index);
}

static void put_sizeof_pack(Mangler *m, Term *pack)
{
    Term *bound =
        pack->kind == TERM_TYPE && pack->type->kind == TYPE_COMPUTED ? pack->type->term : pack;
    if (bound->kind == TERM_BOUND_PACK)
        bound = bound->items[0];
    if (bound->kind == TERM_PACK || bound->kind == TERM_LIST) {
        put(m, "sP");
        put_args_and_end(m, bound, NULL);
        return;
    }
    put(m, "sZ");
    if (pack->kind == TERM_TYPE && pack->type->kind == TYPE_PARAM)
        put_template_param(m, pack->type->depth, pack->type->index);
    else
        put_expression(m, pack);
}

static void put_operation(Mangler *m, const Term *term)
{
    bool is_of_type = term->count == 1 && term->items[0]->kind == TERM_TYPE;
    const char *code = operator_code(term->op);
    switch (term->op) {
    case OP_SIZEOF_PACK: put_sizeof_pack(m, term->items[0]); return;
    case OP_SIZEOF: code = is_of_type ? "st" : code; break;
    case OP_ALIGNOF: code = is_of_type ? "at" : code; break;
    case OP_TYPEID: code = is_of_type ? "ti" : code; break;
    case OP_THROW: code = term->count ? code : "tr"; break;
    default: break;
    }
    put(m, code);
    put_expressions(m, term);
    if (term->op == OP_CALL)
        put_char(m, 'E');
}

// Like Clang, this gives the type of the result, which is no reference.
static void put_cast(Mangler *m, const Term *term)
{
    static const char *const codes[] = {
        [STYLE_C] = "cv",
        [STYLE_FUNCTIONAL] = "cv",
        [STYLE_STATIC] = "sc",
        [STYLE_DYNAMIC] = "dc",
        [STYLE_CONST] = "cc",
        [STYLE_REINTERPRET] = "rc",
        [STYLE_BIT_CAST] = "u18__builtin_bit_cast",
        [STYLE_CONVERT_VECTOR] = "u23__builtin_convertvector",
    };
    put(m, codes[term->op]);
    put_type(m, type_referent(term->type));
    if (codes[term->op][0] == 'u') {
        put_args_and_end(m, term, NULL);
        return;
    }
    if (term->count != 1)
        put_char(m, '_');
    put_expressions(m, term);
    if (term->count != 1)
        put_char(m, 'E');
}

static void put_braced(Mangler *m, const Term *term)
{
    put(m, term->type ? "tl" : "il");
    if (term->type)
        put_type(m, term->type);
    if (!term->dependent && term->count == 2 && term->items[0]->kind == TERM_DECL &&
        term->items[0]->decl->kind == DECL_FIELD) {
        // A union's value, after its active member.
        if (term->items[0]->decl->name) {
            put(m, "di");
            put_source_name(m, term->items[0]->decl->name);
        }
        put_expression(m, term->items[1]);
    } else {
        put_expressions(m, term);
    }
    put_char(m, 'E');
}

// nw <placement>* _ <type> [(pi | il) <expression>*] E
static void put_new(Mangler *m, const Term *term)
{
    bool is_array = term->type->kind == TYPE_ARRAY;
    put(m, is_array ? "na" : "nw");
    if (term->count)
        put_expressions(m, term->items[0]);
    put_char(m, '_');
    put_type(m, is_array ? term->type->base : term->type);
    if (term->count > 1) {
        put(m, term->items[1]->kind == TERM_LIST ? "pi" : "il");
        put_expressions(m, term->items[1]);
    }
    put_char(m, 'E');
}

static void put_fold(Mangler *m, const Term *term)
{
    put_char(m, 'f');
    put_char(m, "lrLR"[term->index]);
    put(m, operator_code(term->op));
    put_expressions(m, term);
}

void put_expression(Mangler *m, Term *term)
{
    switch (term->kind) {
    case TERM_LIST:
    case TERM_PACK: put_expressions(m, term); break;
    case TERM_TYPE: put_type(m, term->type); break;
    case TERM_INTEGER: put_integer(m, term->type, term->value); break;
    case TERM_NULL:
        if (term->type->kind == TYPE_NULLPTR)
            put(m, "LDnE");
        else
            put_integer(m, term->type, 0);
        break;
    case TERM_ADDRESS: put_address(m, term); break;
    case TERM_TEMPLATE: put_source_name(m, term->decl->name); break;
    case TERM_PARAM: put_template_param(m, term->depth, term->index); break;
    case TERM_EXPANSION:
        put(m, "sp");
        put_expression(m, term->items[0]);
        break;
    case TERM_BOUND_PACK:
        put(m, "u6__pack");
        put_args_and_end(m, term, NULL);
        break;
    case TERM_FUNCTION_PARAM: put_function_param(m, term); break;
    case TERM_THIS: put(m, "fpT"); break;
    case TERM_DECL:
        if (term->decl->kind == DECL_FIELD) {
            put(m, "dtdefpT");
            put_source_name(m, term->decl->name);
        } else {
            put_entity_literal(m, term->decl);
        }
        break;
    case TERM_NAME: put_unresolved_name(m, term); break;
    case TERM_OPERATOR: put_operation(m, term); break;
    case TERM_CAST: put_cast(m, term); break;
    case TERM_BRACED: put_braced(m, term); break;
    case TERM_FOLD: put_fold(m, term); break;
    case TERM_NEW: put_new(m, term); break;
    case TERM_TRAIT:
        put_char(m, 'u');
        put_source_name(m, term->name);
        put_args_and_end(m, term, NULL);
        break;
    default: put_spelling(m, term); break;
    }
}

// --- Template arguments

static void put_template_arg(Mangler *m, Term *arg, const Decl *param)
{
    switch (arg->kind) {
    case TERM_TYPE: put_type(m, arg->type); return;
    case TERM_INTEGER: put_integer(m, arg->type, arg->value); return;
    case TERM_NULL: put_integer(m, arg->type, 0); return;
    case TERM_DECL: put_entity_literal(m, arg->decl); return;
    case TERM_SPELLING:
        if (!arg->type)
            break;
        put_spelling(m, arg);
        return;
    case TERM_PACK:
        put_char(m, 'J');
        put_args_and_end(m, arg, param);
        return;
    case TERM_TEMPLATE:
        if (!put_decl_substitution(m, arg->decl)) {
            put_name(m, arg->decl);
            add_candidate(m, arg->decl);
        }
        return;
    case TERM_PARAM:
        if (!param || param->param.kind != PARAM_TEMPLATE)
            break;
        if (!put_substitution(m, arg)) {
            put_template_param(m, arg->depth, arg->index);
            add_candidate(m, arg);
        }
        return;
    case TERM_ADDRESS:
        if (!type_is_reference(arg->type) || arg->count)
            break;
        put_address(m, arg);
        return;
    default: break;
    }
    put_char(m, 'X');
    put_expression(m, arg);
    put_char(m, 'E');
}

// <template-param-decl> ::= [Tp] (Ty | Tn <type> | Tt <template-param-decl>* E)
static void put_param_decl(Mangler *m, const Decl *param, Type *type)
{
    if (param->param.is_pack)
        put(m, "Tp");
    if (param->param.kind == PARAM_TYPE) {
        put(m, "Ty");
    } else if (param->param.kind == PARAM_VALUE) {
        put(m, "Tn");
        if (!type)
            type = m->ast->basic[TYPE_AUTO];
        put_type(m, type->kind == TYPE_EXPANSION ? type->base : type);
    } else {
        put(m, "Tt");
        const TemplateHead *head = param->param.head;
        for (uint32_t i = 0; i < head->count; i++)
            put_param_decl(m, head->params[i], head->params[i]->type);
        put_char(m, 'E');
    }
}

void put_written_params(Mangler *m, const Decl *template)
{
    const TemplateHead *head = template->tmpl.head;
    const Term *types = template->tmpl.param_types;
    for (uint32_t i = 0; i < head->count; i++) {
        if (head->params[i]->name || head->params[i]->param.kind != PARAM_TYPE)
            put_param_decl(m, head->params[i], types ? types->items[i]->type : NULL);
    }
}

static bool same_shape(const TemplateHead *a, const TemplateHead *b)
{
    if (!a || !b || a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const TemplateParamDecl *x = &a->params[i]->param;
        const TemplateParamDecl *y = &b->params[i]->param;
        if (x->kind != y->kind || x->is_pack != y->is_pack ||
            (x->kind == PARAM_TEMPLATE && !same_shape(x->head, y->head)))
            return false;
    }
    return true;
}

// Function templates can be overloaded on their parameters, so a parameter is written out unless
// its argument tells what it is.
static bool is_implied_by(const Decl *param, const Type *type, const Term *arg)
{
    if (param->param.kind == PARAM_TYPE)
        return true;
    if (arg->kind == TERM_PACK)
        return arg->count && is_implied_by(param, type, arg->items[0]);
    if (param->param.kind == PARAM_VALUE)
        return !type || (!type->dependent && !type->has_placeholder);
    return arg->kind == TERM_TEMPLATE && same_shape(param->param.head, arg->decl->tmpl.head);
}

void put_template_args(Mangler *m, const Decl *template, const Term *args)
{
    const TemplateHead *head = template ? template->tmpl.head : NULL;
    const Term *types = head && template->tmpl.kind == TEMPLATE_FUNCTION &&
                                !m->ast->target->has_old_template_names &&
                                !(decl_is_member(template) && template->parent->cls.is_closure)
                            ? template->tmpl.param_types
                            : NULL;
    put_char(m, 'I');
    for (uint32_t i = 0; i < args->count; i++) {
        const Decl *param = head && i < head->count ? head->params[i] : NULL;
        if (param && types && !is_implied_by(param, types->items[i]->type, args->items[i]))
            put_param_decl(m, param, types->items[i]->type);
        put_template_arg(m, args->items[i], param);
    }
    put_char(m, 'E');
}
