// Template arguments and dependent expressions as text.
#include "ast/printer.h"
#include "ast/value.h"

#include <ctype.h>
#include <stdlib.h>

static void add_code(Printer *p, uint32_t code, char quote)
{
    static const char controls[] = "\a\b\f\n\r\t\v\\";
    const char *control = code && code < 128 ? strchr(controls, (int)code) : NULL;
    if (control || code == (uint32_t)quote)
        text_format(&p->text, "\\%c", control ? "abfnrtv\\"[control - controls] : quote);
    else if (code < 128 && isprint((int)code))
        text_add_char(&p->text, (char)code);
    else
        text_format(&p->text, code < 256 ? "\\x%02x" : code < 65536 ? "\\u%04x" : "\\U%08x", code);
}

static bool is_character(const Type *type)
{
    return type->kind >= TYPE_CHAR && type->kind <= TYPE_CHAR32;
}

static const char *character_prefix(TypeKind kind)
{
    switch (kind) {
    case TYPE_WCHAR: return "L";
    case TYPE_CHAR8: return "u8";
    case TYPE_CHAR16: return "u";
    case TYPE_CHAR32: return "U";
    default: return "";
    }
}

static uint32_t code_of(const Term *term)
{
    return term->type->kind <= TYPE_UCHAR ? (uint8_t)term->value : (uint32_t)term->value;
}

static void add_conversion(Printer *p, const Type *type)
{
    add(p, "(");
    add_type(p, type);
    add(p, ")");
}

static void add_character(Printer *p, const Term *term)
{
    TypeKind kind = term->type->kind;
    if ((kind == TYPE_SCHAR || kind == TYPE_UCHAR) && (p->for_debugger || p->shows_value_types))
        add_conversion(p, term->type);
    text_format(&p->text, "%s'", character_prefix(kind));
    add_code(p, code_of(term), '\'');
    add(p, "'");
}

static const char *integer_suffix(TypeKind kind)
{
    switch (kind) {
    case TYPE_UINT: return "U";
    case TYPE_LONG: return "L";
    case TYPE_ULONG: return "UL";
    case TYPE_LLONG: return "LL";
    case TYPE_ULLONG: return "ULL";
    default: return "";
    }
}

static void add_integer(Printer *p, const Term *term)
{
    const Type *type = term->type;
    if (type->kind == TYPE_BOOL) {
        add(p, term->value ? "true" : "false");
        return;
    }
    if (is_character(type)) {
        add_character(p, term);
        return;
    }
    if (type->kind == TYPE_ENUM) {
        vec_each (enumerator, type->decl->enumeration.enumerators) {
            if ((*enumerator)->value == term->value && !p->for_debugger) {
                add_qualified_name(p, *enumerator);
                return;
            }
        }
    }
    bool needs_conversion =
        p->shows_value_types && type->kind != TYPE_INT && !*integer_suffix(type->kind);
    if (type->kind == TYPE_ENUM || needs_conversion)
        add_conversion(p, type);
    if (type->kind == TYPE_UINT128)
        text_add_unsigned(&p->text, (UInt128)term->value);
    else
        text_add_signed(&p->text, term->value);
    if (p->for_debugger || p->shows_value_types)
        add(p, integer_suffix(type->kind));
}

// Reflection libraries read the name of a field from the end of this.
static void add_address(Printer *p, const Term *term)
{
    add(p, type_is_reference(term->type) ? "" : "&");
    if (term->count)
        add_bare_name(p, term->decl);
    else
        add_qualified_name(p, term->decl);
    bool is_in_base = false;
    for (uint32_t i = 0; i < term->count; i++) {
        const Term *step = term->items[i];
        if (step->kind == TERM_INTEGER) {
            text_format(&p->text, step->type->kind == TYPE_BOOL ? " + %llu" : "[%llu]",
                        (unsigned long long)step->value);
        } else if (step->kind == TERM_TYPE) {
            add(p, is_in_base ? "::" : ".");
            add_bare_name(p, step->type->decl);
        } else if (step->decl->name) {
            add(p, is_in_base ? "::" : ".");
            add_bare_name(p, step->decl);
        }
        is_in_base = step->kind == TERM_TYPE;
    }
}

static void add_value(Printer *p, const Term *term, Type *type);

// Whether the array is plain text with one zero after it, which the term leaves out.
static bool is_text(const Term *term, const Type *type)
{
    if (!term || !is_character(type->base) || term->count + 1 != type->count)
        return false;
    for (uint32_t i = 0; i < term->count; i++) {
        if (!term->items[i]->value || code_of(term->items[i]) >= 128)
            return false;
    }
    return term->count > 0;
}

static void add_compound(Printer *p, const Term *term, Type *type)
{
    uint32_t given = term ? term->count : 0;
    add(p, "{");
    if (type_is_class(type) && decl_is_union(type->decl)) {
        const Decl *active = given ? term->items[0]->decl : union_first_member(type->decl);
        if (active) {
            text_format(&p->text, ".%s = ", active->name ? active->name->text : "");
            add_value(p, given ? term->items[1] : NULL, active->type);
        }
    } else {
        for (uint32_t i = 0; i < item_count(type) && !cut_short(p); i++) {
            add(p, i ? ", " : "");
            add_value(p, i < given ? term->items[i] : NULL, item_type(type, i));
        }
    }
    add(p, "}");
}

// A part of an argument of class type. A null `term` is zero.
static void add_value(Printer *p, const Term *term, Type *type)
{
    if (type->kind == TYPE_ARRAY && is_text(term, type)) {
        text_format(&p->text, "%s\"", character_prefix(type->base->kind));
        for (uint32_t i = 0; i < term->count; i++)
            add_code(p, code_of(term->items[i]), '"');
        add(p, "\"");
    } else if (type->kind == TYPE_ARRAY || type_is_class(type)) {
        add_compound(p, term, type);
    } else if (type->kind == TYPE_BOOL) {
        add(p, term && term->value ? "true" : "false");
    } else if (type_is_integer_or_enum(type)) {
        text_add_signed(&p->text, term ? term->value : 0);
    } else if (term) {
        add_term(p, term);
    } else {
        add(p, type_is_real(type) ? "0.000000e+00" : "nullptr");
    }
}

static void add_operand(Printer *p, const Term *term)
{
    bool needs_brackets = term && term->kind == TERM_OPERATOR && term->count > 1 &&
                          term->op != OP_CALL && term->op != OP_DOT && term->op != OP_ARROW;
    add(p, needs_brackets ? "(" : "");
    add_term(p, term);
    add(p, needs_brackets ? ")" : "");
}

static void add_operation(Printer *p, const Term *term)
{
    Operator op = term->op;
    const char *spelling = operator_spelling(op);
    if (!term->count || op >= OP_SIZEOF || *spelling == ' ') {
        add(p, spelling + (*spelling == ' '));
        add_list(p, "(", term, 0, ")");
        return;
    }
    bool is_postfix = op == OP_POST_INCREMENT || op == OP_POST_DECREMENT;
    if (term->count == 1 && op != OP_CALL && !is_postfix)
        add(p, spelling);
    add_operand(p, term->items[0]);
    if (op == OP_CALL || op == OP_SUBSCRIPT) {
        add_list(p, op == OP_CALL ? "(" : "[", term, 1, op == OP_CALL ? ")" : "]");
        return;
    }
    if (is_postfix)
        add(p, spelling);
    for (uint32_t i = 1; i < term->count; i++) {
        if (op == OP_DOT || op == OP_ARROW)
            add(p, spelling);
        else
            text_format(&p->text, " %s ", i == 1 ? spelling : ":");
        add_operand(p, term->items[i]);
    }
}

static void add_cast(Printer *p, const Term *term)
{
    static const char *const openings[] = {
        [STYLE_C] = "(",
        [STYLE_FUNCTIONAL] = "",
        [STYLE_STATIC] = "static_cast<",
        [STYLE_DYNAMIC] = "dynamic_cast<",
        [STYLE_CONST] = "const_cast<",
        [STYLE_REINTERPRET] = "reinterpret_cast<",
        [STYLE_BIT_CAST] = "__builtin_bit_cast<",
        [STYLE_CONVERT_VECTOR] = "__builtin_convertvector<",
    };
    add(p, openings[term->op]);
    add_type(p, term->type);
    if (term->op != STYLE_FUNCTIONAL)
        add(p, term->op == STYLE_C ? ")" : ">");
    add_list(p, "(", term, 0, ")");
}

static void add_fold(Printer *p, const Term *term)
{
    const char *spelling = operator_spelling(term->op);
    add(p, "(");
    if (term->index != FOLD_UNARY_LEFT) {
        add_operand(p, term->items[0]);
        text_format(&p->text, " %s ", spelling);
    }
    add(p, "...");
    if (term->index != FOLD_UNARY_RIGHT) {
        text_format(&p->text, " %s ", spelling);
        add_operand(p, term->items[term->count - 1]);
    }
    add(p, ")");
}

static void add_unresolved_name(Printer *p, const Term *term)
{
    if (term->type) {
        add_type(p, term->type);
        add(p, "::");
    }
    add(p, term->name ? term->name->text : "<invalid>");
    if (term->count)
        add_template_args(p, term->items[0]);
}

void add_term(Printer *p, const Term *term)
{
    if (!term) {
        add(p, "<invalid>");
        return;
    }
    switch (term->kind) {
    case TERM_LIST:
    case TERM_PACK: add_template_args(p, term); break;
    case TERM_TYPE: add_type(p, term->type); break;
    case TERM_INTEGER: add_integer(p, term); break;
    case TERM_NULL: add(p, "nullptr"); break;
    case TERM_ADDRESS: add_address(p, term); break;
    case TERM_TEMPLATE:
    case TERM_DECL: add_qualified_name(p, term->decl); break;
    case TERM_PARAM: add_template_param(p, "value", term->depth, term->index); break;
    case TERM_EXPANSION:
        add_operand(p, term->items[0]);
        add(p, "...");
        break;
    case TERM_BOUND_PACK: add_term(p, term->items[0]); break;
    case TERM_FUNCTION_PARAM: text_format(&p->text, "{parm#%u}", (unsigned)term->index + 1); break;
    case TERM_THIS: add(p, "this"); break;
    case TERM_NAME: add_unresolved_name(p, term); break;
    case TERM_OPERATOR: add_operation(p, term); break;
    case TERM_CAST: add_cast(p, term); break;
    case TERM_BRACED:
        if (term->type)
            add_type(p, term->type);
        if (term->type && !term->dependent && type_is_class(term->type))
            add_value(p, term, term->type);
        else
            add_list(p, "{", term, 0, "}");
        break;
    case TERM_SPELLING:
        if (term->type && type_is_real(term->type))
            text_format(&p->text, "%Le", strtold(term->name->text, NULL));
        else
            add(p, term->name->text);
        break;
    case TERM_FOLD: add_fold(p, term); break;
    case TERM_NEW:
        add(p, "new ");
        add_type(p, term->type);
        if (term->count > 1)
            add_list(p, "(", term->items[1], 0, ")");
        break;
    case TERM_TRAIT:
        add(p, term->name->text);
        add_list(p, "(", term, 0, ")");
        break;
    case TERM_UNCONVERTED: add(p, "<expression>"); break;
    default: add(p, term->name ? term->name->text : "<invalid>"); break;
    }
}
