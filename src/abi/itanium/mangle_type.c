// Mangling: types.
#include "abi/itanium/mangler.h"

static const char basic_codes[TYPE_BASIC_COUNT][8] = {
    [TYPE_ERROR] = "u5error",
    [TYPE_VOID] = "v",
    [TYPE_BOOL] = "b",
    [TYPE_CHAR] = "c",
    [TYPE_SCHAR] = "a",
    [TYPE_UCHAR] = "h",
    [TYPE_WCHAR] = "w",
    [TYPE_CHAR8] = "Du",
    [TYPE_CHAR16] = "Ds",
    [TYPE_CHAR32] = "Di",
    [TYPE_SHORT] = "s",
    [TYPE_USHORT] = "t",
    [TYPE_INT] = "i",
    [TYPE_UINT] = "j",
    [TYPE_LONG] = "l",
    [TYPE_ULONG] = "m",
    [TYPE_LLONG] = "x",
    [TYPE_ULLONG] = "y",
    [TYPE_INT128] = "n",
    [TYPE_UINT128] = "o",
    [TYPE_FLOAT16] = "DF16_",
    [TYPE_FLOAT] = "f",
    [TYPE_DOUBLE] = "d",
    [TYPE_LONG_DOUBLE] = "e",
    [TYPE_FLOAT128] = "g",
    [TYPE_NULLPTR] = "Dn",
    [TYPE_AUTO] = "Da",
    [TYPE_DECLTYPE_AUTO] = "Dc",
    [TYPE_UNRESOLVED] = "u5error",
};

void put_qualifiers(Mangler *m, unsigned quals)
{
    if (quals & QUAL_RESTRICT)
        put_char(m, 'r');
    if (quals & QUAL_VOLATILE)
        put_char(m, 'V');
    if (quals & QUAL_CONST)
        put_char(m, 'K');
}

void put_parameters(Mangler *m, const Type *function)
{
    for (uint64_t i = 0; i < function->count; i++)
        put_type(m, function->params[i]);
    if (function->signature.variadic)
        put_char(m, 'z');
    else if (!function->count)
        put_char(m, 'v');
}

void put_signature(Mangler *m, const Type *function, bool shows_result, const Spelling *spelling)
{
    Nesting outer = m->nesting;
    m->nesting = (Nesting){outer.depth + 1, true};
    if (shows_result)
        put_constrained_type(m, function->base, spelling ? spelling->result_concept : NULL);
    m->nesting.is_past_parameters = false;
    put_parameters(m, function);
    m->nesting.is_past_parameters = true;
    put_requires_clause(m, spelling ? spelling->clause : NULL);
    m->nesting = outer;
}

// <template-param> ::= T [<index>] _ | TL <level> _ [<index>] _
void put_template_param(Mangler *m, uint32_t depth, uint64_t index)
{
    put_char(m, 'T');
    if (depth) {
        put_char(m, 'L');
        put_index(m, depth);
    }
    put_index(m, index);
}

// <function-type> ::= [<qualifiers>] [<exception-spec>] F <result> <parameters> [R | O] E
static void put_function_type(Mangler *m, const Type *type)
{
    Signature signature = type->signature;
    put(m, signature.is_ms_abi ? "U6ms_abi" : "");
    put_qualifiers(m, signature.this_quals);
    if (type->term) {
        put(m, "DO");
        put_expression(m, type->term);
        put_char(m, 'E');
    } else if (signature.is_noexcept && m->ast->lang->year >= 2017) {
        put(m, "Do");
    }
    put_char(m, 'F');
    put_signature(m, type, true, NULL);
    if (signature.ref)
        put_char(m, signature.ref == REF_LVALUE ? 'R' : 'O');
    put_char(m, 'E');
}

static void put_array(Mangler *m, const Type *type)
{
    put_char(m, 'A');
    if (type->bound == BOUND_CONSTANT)
        put_number(m, type->count);
    else if (type->bound == BOUND_DEPENDENT)
        put_expression(m, type->term);
    put_char(m, '_');
    put_type(m, type->base);
}

// The type of a method belongs to its class, so nothing else is the same.
static void put_member_pointer(Mangler *m, const Type *type)
{
    put_char(m, 'M');
    put_type(m, type->owner);
    if (type_is_method_pointer(type)) {
        put_function_type(m, type->base);
        add_candidate(m, NULL);
    } else {
        put_type(m, type->base);
    }
}

void put_template_template_param(Mangler *m, const Term *param)
{
    if (put_substitution(m, param))
        return;
    put_template_param(m, param->depth, param->index);
    add_candidate(m, param);
}

static void put_type_prefix(Mangler *m, Type *type);

// `base::name` or `base::name<args>`, without the brackets of a nested name.
static void put_member_path(Mangler *m, const Type *type)
{
    Type *template = NULL;
    if (type->term)
        template = type_intern(
            m->ast, &(Type){.kind = TYPE_MEMBER, .base = type->base, .name = type->name});
    if (!template || !put_substitution(m, template)) {
        put_type_prefix(m, type->base->unqualified);
        put_source_name(m, type->name);
        if (template)
            add_candidate(m, template);
    }
    if (template)
        put_template_args(m, NULL, type->term);
}

static void put_type_prefix(Mangler *m, Type *type)
{
    if (type_is_class_or_enum(type)) {
        put_prefix(m, type->decl);
        return;
    }
    bool has_known_head = type->kind == TYPE_SPECIALIZATION && type->head->kind == TERM_TEMPLATE;
    if (type->kind != TYPE_MEMBER && !has_known_head) {
        put_type(m, type);
        return;
    }
    if (put_substitution(m, type))
        return;
    if (has_known_head) {
        put_prefix(m, type->head->decl);
        put_template_args(m, type->head->decl, type->term);
    } else {
        put_member_path(m, type);
    }
    add_candidate(m, type);
}

static void put_specialization(Mangler *m, const Type *type)
{
    if (type->head->kind == TERM_TEMPLATE) {
        put_template_id(m, type->head->decl, type->term);
        return;
    }
    put_template_template_param(m, type->head);
    put_template_args(m, NULL, type->term);
}

// `Dt` is for a name or a member access, whose declared type is meant.
static void put_decltype(Mangler *m, Term *operand)
{
    bool is_name = false;
    switch (operand->kind) {
    case TERM_PARAM:
    case TERM_FUNCTION_PARAM:
    case TERM_DECL:
    case TERM_NAME:
    case TERM_QUALIFIED: is_name = true; break;
    case TERM_OPERATOR: is_name = operand->op == OP_DOT || operand->op == OP_ARROW; break;
    default: break;
    }
    put(m, is_name ? "Dt" : "DT");
    put_expression(m, operand);
    put_char(m, 'E');
}

// D (B | U) <expression> _; or a vendor's type: u <source-name> <template-args>
static void put_computed(Mangler *m, const Type *type)
{
    const Term *term = type->term;
    if (type_is_dependent_bit_int(type)) {
        put(m, term->items[0]->type->kind == TYPE_INT ? "DB" : "DU");
        put_expression(m, term->items[1]);
        put_char(m, '_');
        return;
    }
    put_char(m, 'u');
    if (term->kind == TERM_TRAIT)
        put_source_name(m, term->name);
    else
        put(m, "6__pack");
    put_template_args(m, NULL, term);
}

static void put_wrapped(Mangler *m, const char *code, Type *inner)
{
    put(m, code);
    put_type(m, inner);
}

static void put_compound(Mangler *m, Type *type)
{
    switch (type->kind) {
    case TYPE_COMPLEX: put_wrapped(m, "C", type->base); break;
    case TYPE_POINTER: put_wrapped(m, "P", type->base); break;
    case TYPE_LVALUE_REF: put_wrapped(m, "R", type->base); break;
    case TYPE_RVALUE_REF: put_wrapped(m, "O", type->base); break;
    case TYPE_EXPANSION: put_wrapped(m, "Dp", type->base); break;
    case TYPE_VECTOR:
        put(m, "Dv");
        if (type->term)
            put_expression(m, type->term);
        else
            put_number(m, type->count);
        put_wrapped(m, "_", type->base);
        break;
    case TYPE_MEMBER_POINTER: put_member_pointer(m, type); break;
    case TYPE_ARRAY: put_array(m, type); break;
    case TYPE_FUNCTION: put_function_type(m, type); break;
    case TYPE_PARAM: put_template_param(m, type->depth, type->index); break;
    case TYPE_SPECIALIZATION: put_specialization(m, type); break;
    case TYPE_MEMBER:
        put_char(m, 'N');
        put_member_path(m, type);
        put_char(m, 'E');
        break;
    case TYPE_DECLTYPE: put_decltype(m, type->term); break;
    default: put_computed(m, type); break;
    }
}

void put_decl_as_type(Mangler *m, Decl *decl)
{
    if (!put_decl_substitution(m, decl)) {
        put_name(m, decl);
        add_candidate(m, decl);
    }
}

static void put_constrained_placeholder(Mangler *m, const Type *type)
{
    const Term *constraint = m->placeholder_constraint;
    m->placeholder_constraint = NULL;
    put(m, type->kind == TYPE_AUTO ? "Dk" : "DK");
    put_type_constraint(m, constraint);
}

void put_type(Mangler *m, Type *type)
{
    bool is_qualified = type->quals && type->kind != TYPE_ARRAY;
    if (!is_qualified && m->placeholder_constraint &&
        (type->kind == TYPE_AUTO || type->kind == TYPE_DECLTYPE_AUTO)) {
        put_constrained_placeholder(m, type);
        return;
    }
    if (!is_qualified && type->kind < TYPE_BASIC_COUNT && !type_is_bit_int(type)) {
        put(m, basic_codes[type->kind]);
        return;
    }
    if (!is_qualified && (type_is_class_or_enum(type) || type->kind == TYPE_DEDUCED_CLASS)) {
        put_decl_as_type(m, type->decl);
        return;
    }

    if (put_substitution(m, type))
        return;
    if (!is_qualified && type_is_bit_int(type)) {
        text_format(&m->text, "D%c%u_", type_is_signed(m->ast, type) ? 'B' : 'U',
                    (unsigned)type->count);
    } else if (!is_qualified) {
        put_compound(m, type);
    } else if (type->quals == QUAL_ATOMIC) {
        put_wrapped(m, "U7_Atomic", type->unqualified);
    } else {
        put_qualifiers(m, type->quals);
        put_type(m, type_with_quals(m->ast, type, type->quals & QUAL_ATOMIC));
    }
    add_candidate(m, type);
}
