// Mangling: literals and dependent expressions.
#include "abi/itanium/mangler.h"
#include "ast/value.h"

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
        [OP_ALIGNOF] = "az", [OP_SIZEOF_PACK] = "sZ", [OP_NOEXCEPT] = "nx", [OP_UUIDOF] = "u8__uuidof", [OP_TYPEID] = "te",
        [OP_THROW] = "tw", [OP_NONE] = "",
    };
    // clang-format on
    return codes[op];
}

static void put_expressions(Mangler *m, const Term *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        put_expression(m, list->items[i]);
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

// so <type> <expression> [<offset>] <union-selector>* [p] E
static void put_subobject(Mangler *m, const Term *term)
{
    put(m, type_is_reference(term->type) ? "so" : "adso");
    put_type(m, term->type->base);
    put_entity_literal(m, term->decl);
    if (term->index)
        put_number(m, term->index);
    const Type *type = term->decl->type;
    bool is_past_end = false;
    for (uint32_t i = 0; i < term->count; i++) {
        const Term *step = term->items[i];
        if (step->kind == TERM_INTEGER) {
            is_past_end = step->type->kind == TYPE_BOOL ||
                          (type->bound == BOUND_CONSTANT && step->value == type->count);
            type = type->base;
            continue;
        }
        type = step->kind == TERM_DECL ? step->decl->type : step->type;
        if (step->kind == TERM_DECL && decl_is_union(step->decl->parent)) {
            put_char(m, '_');
            if (step->decl->field.index)
                put_number(m, step->decl->field.index - 1);
        }
    }
    put(m, is_past_end ? "pE" : "E");
}

// An array that decays is named by its first element.
static void put_address(Mangler *m, const Term *term)
{
    if (term->count && term->type->kind == TYPE_MEMBER_POINTER) {
        int64_t offset = (int64_t)term->index;
        put(m, "mc");
        put_type(m, term->type);
        put(m, "ad");
        put_entity_literal(m, term->decl);
        put(m, offset < 0 ? "n" : "");
        if (offset)
            put_number(m, (uint64_t)(offset < 0 ? -offset : offset));
        put_char(m, 'E');
        return;
    }
    if (term->count) {
        put_subobject(m, term);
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
        Real quadruple;
        uint8_t bytes[sizeof(Real)];
    } value = {.extended = strtold(spelling, NULL)};
    size_t size = 10;
    if (type->kind == TYPE_FLOAT) {
        value.single = strtof(spelling, NULL);
        size = sizeof value.single;
    } else if (real_format_of(m->ast->target, type) == TYPE_FLOAT128) {
        value.quadruple = real_parse(spelling, NULL);
        size = sizeof value.quadruple;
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

// <simple-id> ::= <source-name> [<template-args>]; or else an <unresolved-type>
static void put_level(Mangler *m, const Term *level)
{
    if (level->kind == TERM_TYPE) {
        put_type(m, level->type);
        return;
    }
    put_source_name(m, level->name);
    if (level->context)
        put_tags(m, level->context, (TagVec){0});
    if (level->count)
        put_template_args(m, NULL, level->items[0]);
}

// <base-unresolved-name> ::= <simple-id> | on <operator-name> [<template-args>] | dn <level>
// The name has a qualifier of its own only if its signature has no Spelling.
static void put_base_name(Mangler *m, const Term *term, bool is_unary)
{
    const Names *names = &m->ast->names;
    if (term->name == names->destructor && (term->count || term->type)) {
        put(m, "dn");
        put_level(m, term->count ? term->items[0] : term_of_type(m->ast, term->type));
        return;
    }
    if (term->type) {
        put(m, term->name == names->conversion ? "oncv" : "sr");
        put_type(m, term->type);
    }
    if (term->name->op) {
        put(m, "on");
        put_operator_name(m, term->name, is_unary);
    } else if (term->name != names->conversion) {
        put_source_name(m, term->name);
    }
    if (term->count)
        put_template_args(m, NULL, term->items[0]);
}

// <unresolved-name> ::= [gs] [sr <simple-id>+ E] <base-unresolved-name>
//                   ::= sr <unresolved-type> <base-unresolved-name>
//                   ::= srN <unresolved-type> <simple-id>+ E <base-unresolved-name>
static void put_unresolved_name(Mangler *m, const Term *term, bool is_unary)
{
    uint32_t levels = term->count - 1;
    bool starts_with_type = levels && term->items[0]->kind == TERM_TYPE;
    if (term->op)
        put(m, "gs");
    if (levels)
        put(m, starts_with_type && levels > 1 ? "srN" : "sr");
    for (uint32_t i = 0; i < levels; i++)
        put_level(m, term->items[i]);
    if (levels > starts_with_type)
        put_char(m, 'E');
    put_base_name(m, term->items[levels], is_unary);
}

// --- Expressions

// <function-param> ::= fp <qualifiers> [<index>] _ | fL <level> p <qualifiers> [<index>] _
static void put_function_param(Mangler *m, const Term *term)
{
    int level = m->nesting.depth - term->depth - m->nesting.is_past_parameters;
    if (level > 0) {
        put(m, "fL");
        put_number(m, level - 1);
        put_char(m, 'p');
    } else {
        put(m, "fp");
    }
    put_qualifiers(m, term->op);
    put_index(m, term->index);
}

// `cp` is for a call whose parentheses turn off argument-dependent lookup.
static void put_call(Mangler *m, const Term *call)
{
    bool has_parentheses = call->items[0]->kind == TERM_PAREN;
    Term *callee = has_parentheses ? call->items[0]->items[0] : call->items[0];
    bool is_name = callee->kind == TERM_QUALIFIED;
    put(m, has_parentheses && is_name && callee->count == 1 && !callee->op ? "cp" : "cl");
    if (is_name)
        put_unresolved_name(m, callee, call->count == 2 && call->items[1]->kind != TERM_EXPANSION);
    else
        put_expression(m, callee);
    for (uint32_t i = 1; i < call->count; i++)
        put_expression(m, call->items[i]);
    put_char(m, 'E');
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
    case OP_CALL: put_call(m, term); return;
    case OP_SIZEOF_PACK: put_sizeof_pack(m, term->items[0]); return;
    case OP_SIZEOF: code = is_of_type ? "st" : code; break;
    case OP_ALIGNOF: code = is_of_type ? "at" : code; break;
    case OP_TYPEID: code = is_of_type ? "ti" : code; break;
    case OP_THROW: code = term->count ? code : "tr"; break;
    default: break;
    }
    put(m, code);
    put_expressions(m, term);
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

// The value of a class has an item for an unnamed bit-field too.
static bool is_padding(const Term *braced, uint32_t index)
{
    if (braced->dependent || !braced->type || !type_is_class(braced->type))
        return false;
    const ClassDecl *cls = &braced->type->decl->cls;
    if (index < cls->bases.count || index - cls->bases.count >= cls->fields.count)
        return false;
    const Decl *field = cls->fields.items[index - cls->bases.count];
    return !field->name && field->field.is_bit_field;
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
        for (uint32_t i = 0; i < term->count; i++) {
            if (!is_padding(term, i))
                put_expression(m, term->items[i]);
        }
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

static void put_designated(Mangler *m, const Term *term)
{
    if (term->op == OP_DOT)
        put(m, "di");
    else
        put(m, term->count == 2 ? "dx" : "dX");
    put_expressions(m, term);
}

// rq <requirement>+ E | rQ <parameter type>+ _ <requirement>+ E
static void put_requires(Mangler *m, const Term *term)
{
    Nesting outer = m->nesting;
    put(m, term->type ? "rQ" : "rq");
    if (term->type) {
        m->nesting = (Nesting){outer.depth + 1, false};
        put_parameters(m, term->type);
        put_char(m, '_');
        m->nesting.is_past_parameters = true;
    }
    put_expressions(m, term);
    put_char(m, 'E');
    m->nesting = outer;
}

// <requirement> ::= X <expression> [N] [R <type-constraint>] | T <type> | Q <expression>
static void put_requirement(Mangler *m, const Term *term)
{
    static const char codes[] = {[REQUIRE_SIMPLE] = 'X',
                                 [REQUIRE_TYPE] = 'T',
                                 [REQUIRE_COMPOUND] = 'X',
                                 [REQUIRE_NESTED] = 'Q'};
    put_char(m, codes[term->op]);
    put_expression(m, term->items[0]);
    if (term->depth)
        put_char(m, 'N');
    if (term->count > 1) {
        put_char(m, 'R');
        put_type_constraint(m, term->items[1]);
    }
}

void put_expression(Mangler *m, Term *term)
{
    switch (term->kind) {
    case TERM_LIST:
    case TERM_PAREN:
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
    case TERM_DECL: put_entity_literal(m, term->decl); break;
    case TERM_NAME: put_base_name(m, term, false); break;
    case TERM_QUALIFIED: put_unresolved_name(m, term, false); break;
    case TERM_GLOBAL:
        put(m, "gs");
        put_expressions(m, term);
        break;
    case TERM_DESIGNATED: put_designated(m, term); break;
    case TERM_REQUIRES: put_requires(m, term); break;
    case TERM_REQUIREMENT: put_requirement(m, term); break;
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
