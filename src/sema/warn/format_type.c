// The type that a directive of a format takes. A difference of sign alone is let pass.
#include "sema/warn/format.h"

#include "sema/warn/extension.h"

#define INTEGER_CONVERSIONS "diouxXbB"
#define REAL_CONVERSIONS "aAeEfFgG"

bool length_suits_conversion(const FormatCall *call, FormatLength length, char conversion)
{
    const bool is_microsoft = call->sema->ast->target->is_microsoft;
    const bool is_integer = strchr(INTEGER_CONVERSIONS, conversion);
    switch (length) {
    case LENGTH_NONE: return true;
    case LENGTH_LONG: return !strchr("pCS", conversion);
    case LENGTH_LONG_DOUBLE:
        return strchr(REAL_CONVERSIONS, conversion) || (is_integer && !is_microsoft);
    case LENGTH_ALLOCATE: return strchr("cCsS[", conversion);
    case LENGTH_I:
    case LENGTH_I32:
    case LENGTH_I64: return is_integer && is_microsoft;
    default:
        return is_integer || conversion == 'n' ||
               (length == LENGTH_SHORT && is_microsoft && strchr("cCsS", conversion));
    }
}

static TypeKind integer_kind(const Ast *ast, FormatLength length)
{
    switch (length) {
    case LENGTH_CHAR: return TYPE_SCHAR;
    case LENGTH_SHORT: return TYPE_SHORT;
    case LENGTH_LONG: return TYPE_LONG;
    case LENGTH_MAX: return type_width(ast, ast->basic[TYPE_LONG]) == 64 ? TYPE_LONG : TYPE_LLONG;
    case LENGTH_SIZE:
    case LENGTH_I: return ast->ptrdiff_type->kind;
    case LENGTH_NONE:
    case LENGTH_I32: return TYPE_INT;
    default: return TYPE_LLONG;
    }
}

static Type *character_type(const Sema *sema, FormatLength length, char conversion)
{
    bool is_wide = length == LENGTH_LONG || (strchr("CS", conversion) && length != LENGTH_SHORT);
    TypeKind wide = sema->lang->cxx                      ? TYPE_WCHAR
                    : sema->ast->target->wchar_size == 2 ? TYPE_USHORT
                                                         : TYPE_INT;
    return basic_type(sema, is_wide ? wide : TYPE_CHAR);
}

static Type *wanted_type(const FormatCall *call, FormatLength length, char conversion)
{
    Ast *ast = call->sema->ast;
    Type *type;
    if (strchr(INTEGER_CONVERSIONS "n", conversion)) {
        type = ast->basic[integer_kind(ast, length) + !strchr("din", conversion)];
    } else if (strchr(REAL_CONVERSIONS, conversion)) {
        bool is_float = call->is_scanf && length == LENGTH_NONE;
        type = ast->basic[length == LENGTH_LONG_DOUBLE ? TYPE_LONG_DOUBLE
                          : is_float                   ? TYPE_FLOAT
                                                       : TYPE_DOUBLE];
    } else if (conversion == 'p') {
        type = type_pointer(ast, ast->basic[TYPE_VOID]);
    } else if (strchr("cC", conversion) && !call->is_scanf) {
        return ast->basic[TYPE_INT];
    } else {
        type = type_pointer(ast, character_type(call->sema, length, conversion));
        return length == LENGTH_ALLOCATE ? type_pointer(ast, type) : type;
    }
    return call->is_scanf || conversion == 'n' ? type_pointer(ast, type) : type;
}

static TypeKind signed_kind(const Type *type)
{
    if (type->kind == TYPE_ENUM && type->decl->enumeration.underlying)
        type = type->decl->enumeration.underlying;
    if (type->kind == TYPE_SCHAR || type->kind == TYPE_UCHAR)
        return TYPE_CHAR;
    bool is_paired = type->kind >= TYPE_SHORT && type->kind <= TYPE_UINT128;
    return is_paired ? type->kind - (type->kind - TYPE_SHORT) % 2 : type->kind;
}

// A type that has no directive of its own is like any other.
static bool is_alike(const Type *wanted, const Type *type)
{
    if (type_is_pointer(wanted))
        return type_is_pointer(type) &&
               (type_is_void(wanted->base) || is_alike(wanted->base, type->base));
    TypeKind kind = signed_kind(type);
    return kind == signed_kind(wanted) || kind == TYPE_ERROR || kind == TYPE_ENUM ||
           kind == TYPE_FLOAT16 || (kind >= TYPE_CHAR8 && kind <= TYPE_CHAR32) ||
           (kind == TYPE_WCHAR && wanted->kind != TYPE_CHAR) ||
           (kind == TYPE_BOOL && signed_kind(wanted) == TYPE_CHAR);
}

static bool suits_number(Ast *ast, const Type *wanted, Expr *value)
{
    const Type *written = as_written(value)->type;
    if (signed_kind(wanted) == TYPE_CHAR && signed_kind(written) == TYPE_SHORT)
        return written->kind == TYPE_ENUM || expr_bit_field(as_written(value));
    if (type_is_integer(wanted) && wanted->kind < TYPE_INT)
        wanted = ast->basic[TYPE_INT];
    return is_alike(wanted, value->type) ||
           (written->kind >= TYPE_INT && is_alike(wanted, written));
}

bool is_format_amount(Expr *value)
{
    return signed_kind(value->type) == TYPE_INT || value->type->kind == TYPE_ENUM ||
           expr_is_error(value) || expr_bit_field(as_written(value));
}

void check_format_value(const FormatCall *call, FormatLength length, char conversion, Expr *value)
{
    Sema *sema = call->sema;
    Ast *ast = sema->ast;
    Type *wanted = wanted_type(call, length, conversion);
    Type *type = value->type;
    const Syn *literal = written_as(value, SYN_LITERAL);
    bool is_null = literal && (syn_token(sema, literal)->kind == KEYWORD_NULL ||
                               syn_token(sema, literal)->kind == KEYWORD_NULLPTR);
    bool is_stored = call->is_scanf || conversion == 'n';
    bool suits = !type_is_pointer(wanted)
                     ? suits_number(ast, wanted, value)
                     : is_null || (is_alike(wanted, type) &&
                                   !(is_stored && (type->base->quals & QUAL_CONST)));
    bool is_loose = suits && sema->warnings->wants.extensions && conversion == 'p' && !is_stored &&
                    !is_null && !type_is_void(type->base) && signed_kind(type->base) != TYPE_CHAR;
    // A class that is not trivial has its own error.
    if ((suits && !is_loose) || expr_is_error(value) || (type_is_class(type) && sema->lang->cxx))
        return;
    const char *text = arena_format(
        sema->arena, "format specifies type '%s' but the argument has type '%s'",
        print_type(ast, wanted), print_type(ast, type_decayed(ast, as_written(value)->type)));
    const Syn *syn = as_written(value)->syntax;
    if (is_loose && syn && !is_excused(sema, first_token(syn)))
        report_as(sema, argument_loc(sema, value), WARNING_PEDANTIC, "format-pedantic", "%s", text);
    else if (!is_loose)
        report(sema, argument_loc(sema, value), "format", "%s", text);
}
