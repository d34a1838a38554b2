// Conversions and casts that change a value, or may.
#include "sema/warn/family.h"
#include "sema/warn/range.h"

typedef struct {
    Pass *pass;
    Expr *source;
    Type *target;
    SourceLoc loc;
} Conversion;

static void report_loss(const Conversion *c, const char *name, const char *what)
{
    Ast *ast = c->pass->ast;
    report_if_reached(c->pass, c->source, c->loc, name, "implicit conversion %s: '%s' to '%s'",
                      what, print_type(ast, c->source->type), print_type(ast, c->target));
}

// Other literals are taken for patterns of bits.
static bool is_decimal_literal(const Conversion *c)
{
    const Syn *syn = written_as(c->source, SYN_LITERAL);
    const Token *token = syn ? syn_token(c->pass->sema, syn) : NULL;
    return token && token->kind == TOKEN_NUMBER && token->ident->text[0] != '0';
}

// True if it loses bits, or is reported.
static bool warn_of_constant(const Conversion *c, Integer value, bool is_element)
{
    Sema *sema = c->pass->sema;
    unsigned width = type_width(sema->ast, c->target);
    Range range = range_of_value(value);
    bool turns_negative = range.width == width && range.is_non_negative && !is_element &&
                          type_is_signed(sema->ast, c->target) &&
                          type_is_signed(sema->ast, c->source->type) && is_decimal_literal(c);
    if (range.width <= width && !turns_negative)
        return false;
    report_if_reached(c->pass, c->source, c->loc, "constant-conversion",
                      "implicit conversion from '%s' to '%s' changes value from %s to %s",
                      print_type(sema->ast, c->source->type), print_type(sema->ast, c->target),
                      integer_text(sema, value),
                      integer_text(sema, type_wrap(sema->ast, c->target, value)));
    return true;
}

static void warn_of_integer(const Conversion *c, bool is_element)
{
    Sema *sema = c->pass->sema;
    Ast *ast = sema->ast;
    unsigned source_width = type_width(ast, c->source->type);
    Range target = range_of_type(sema, c->target);
    Integer value;
    if (source_width > target.width && known_integer(sema, c->source, &value) &&
        warn_of_constant(c, value, is_element))
        return;
    if (!c->pass->wants->conversion)
        return;
    Range source = likely_range(sema, c->source);
    if (source.width > target.width) {
        report_loss(c,
                    target.width == 32 && source_width == 64 ? "shorten-64-to-32"
                                                             : "implicit-int-conversion",
                    "loses integer precision");
    } else if (type_is_signed(ast, c->source->type) == target.is_non_negative &&
               (target.is_non_negative ? !source.is_non_negative
                                       : source.is_non_negative && source.width == target.width)) {
        report_loss(c, "sign-conversion", "changes signedness");
    }
}

static void warn_of_real(const Conversion *c)
{
    Sema *sema = c->pass->sema;
    const Expr *source = c->source;
    bool is_negated = source->kind == EXPR_UNARY && source->op == OP_NEGATE;
    const Expr *literal = is_negated ? source->operand : source;
    if (literal->kind == EXPR_REAL) {
        long double value = (long double)*literal->real;
        if (type_is_integer(c->target) && written_as((Expr *)literal, SYN_LITERAL) &&
            value < INT64_MAX && (long double)(int64_t)value != value)
            report_if_reached(
                c->pass, source, c->loc, "literal-conversion",
                "implicit conversion from '%s' to '%s' changes value from %Lg to %lld",
                print_type(sema->ast, source->type), print_type(sema->ast, c->target),
                is_negated ? -value : value, (long long)(is_negated ? -value : value));
    } else if (c->pass->wants->conversion && !may_be_constant(c->source)) {
        if (type_is_integer(c->target))
            report_loss(c, "float-conversion", "turns floating-point number into integer");
        else if (c->target->kind < source->type->kind)
            report_loss(c, "implicit-float-conversion", "loses floating-point precision");
        else if (source->type->kind == TYPE_FLOAT && c->target->kind != TYPE_FLOAT128)
            report_loss(c, "double-promotion", "increases floating-point precision");
    }
}

// Where a warning about the written operand of a conversion goes; 0 if there should be none. The
// macro might be a system header's, and Clang takes the arms of a `?:` one by one.
static SourceLoc conversion_loc(const Sema *sema, const Expr *source)
{
    const Syn *syn = without_parentheses(source->syntax);
    if (!syn || syn->kind == SYN_CONDITIONAL || is_in_macro(sema, main_token(syn)))
        return 0;
    return loc_at(sema, main_token(syn));
}

static void warn_if_enumerations_differ(Pass *pass, Expr *value)
{
    Conversion c = {.pass = pass, .source = as_written(value), .target = value->type};
    Type *from = named_enumeration(value);
    if (from && from != c.target->unqualified && is_named_enumeration(c.target) &&
        (c.loc = conversion_loc(pass->sema, c.source)))
        report(pass->sema, c.loc, "enum-conversion",
               "implicit conversion from enumeration type '%s' to different enumeration type '%s'",
               print_type(pass->ast, from), print_type(pass->ast, c.target));
}

void warn_of_conversion(Pass *pass, Expr *value, bool is_element)
{
    if (value->kind == EXPR_MATERIALIZE)
        value = value->operand;
    if (value->type->kind == TYPE_ENUM && !pass->sema->lang->cxx)
        warn_if_enumerations_differ(pass, value);
    if (value->kind != EXPR_CAST || value->op != CAST_ARITHMETIC || value->syntax ||
        (!type_is_integer(value->type) && !type_is_real(value->type)))
        return;
    Conversion c = {.pass = pass, .source = as_written(value), .target = value->type};
    Type *from = c.source->type;
    bool is_integral = type_is_integer_or_enum(from) && type_is_integer(c.target);
    bool may_matter = pass->wants->conversion || !is_integral || from->kind > c.target->kind;
    if (!may_matter || !(c.loc = conversion_loc(pass->sema, c.source)))
        return;
    if (is_integral)
        warn_of_integer(&c, is_element);
    else if (type_is_real(from))
        warn_of_real(&c);
}

void warn_of_bit_field_value(Pass *pass, const Decl *field, Expr *value, SourceLoc loc)
{
    Sema *sema = pass->sema;
    Expr *source = as_written(value);
    Integer constant;
    if (field->field.width == 1 && type_is_integer(field->type) &&
        type_is_signed(pass->ast, field->type) && source->kind == EXPR_INTEGER &&
        source->integer == 1 && conversion_loc(sema, source))
        report(sema, loc, "single-bit-bitfield-constant-conversion",
               "1 becomes -1 in the signed 1-bit field '%s'", field->name->text);
    if (field->type->kind == TYPE_BOOL || !known_integer(sema, source, &constant) ||
        range_of_value(constant).width <= field->field.width ||
        (source->kind == EXPR_UNARY && source->op != OP_PLUS) || !conversion_loc(sema, source))
        return;
    report(sema, loc, "bitfield-constant-conversion", "%s does not fit in the %u-bit field '%s'",
           integer_text(sema, constant), field->field.width, field->name->text);
}

void warn_of_pointer_cast(Pass *pass, Expr *cast)
{
    Sema *sema = pass->sema;
    const Syn *syn = own_syntax(cast, SYN_CAST);
    bool gives_pointer = type_is_pointer(cast->type);
    Type *pointer = gives_pointer ? cast->type : cast->operand->type;
    Type *integer = gives_pointer ? cast->operand->type : cast->type;
    if (!syn || syn->op != STYLE_C || cast->category != PRVALUE || !type_is_pointer(pointer) ||
        !type_is_integer(integer) || integer->kind == TYPE_BOOL ||
        type_width(sema->ast, integer) >= type_width(sema->ast, sema->ast->size_type))
        return;
    bool is_void = type_is_void(pointer->base);
    const char *from = print_type(sema->ast, cast->operand->type);
    const char *to = print_type(sema->ast, cast->type);
    if (gives_pointer && !may_be_constant(cast->operand))
        report(sema, cast->loc, is_void ? "int-to-void-pointer-cast" : "int-to-pointer-cast",
               "cast to '%s' from smaller integer type '%s'", to, from);
    else if (!gives_pointer)
        report(sema, cast->loc, is_void ? "void-pointer-to-int-cast" : "pointer-to-int-cast",
               "cast to smaller integer type '%s' from '%s'", to, from);
}

void warn_of_cast(Pass *pass, const Expr *expr)
{
    const Syn *syn = own_syntax(expr, SYN_CAST);
    Sema *sema = pass->sema;
    if (!syn || syn->op != STYLE_C || syn->operands.items[1]->kind == SYN_BRACED ||
        type_is_void(expr->type) || is_from_system_macro(sema, syn->at))
        return;
    if (sema->lang->cxx)
        report(sema, syn_loc(sema, syn), "old-style-cast", "use of old-style cast");
    Type *from = expr->kind == EXPR_CAST ? expr->operand->type : expr->type;
    if (expr->category != PRVALUE || syn->operands.items[1]->kind == SYN_STRING ||
        !type_is_pointer(from) || !type_is_pointer(expr->type))
        return;
    // Clang does not see what a `static_cast` inside the cast drops.
    const Type *to = expr->type->base;
    bool is_static = sema->lang->cxx && to->unqualified != from->base->unqualified &&
                     (type_is_void(to) || (type_is_class(to) && type_is_class(from->base)));
    if (!is_static && (from->base->quals & ~to->quals & QUAL_CV))
        report(sema, loc_at(sema, first_token(syn->operands.items[1])), "cast-qual",
               "cast from '%s' to '%s' drops a qualifier", print_type(sema->ast, from),
               print_type(sema->ast, expr->type));
}
