// Literals, built-in and user-defined ([lex.ext]).
#include "lex/literal.h"
#include "abi/layout.h"
#include "abi/mangle.h"
#include "sema/body/body.h"
#include "sema/expr/primary.h"
#include "sema/message/pretty_function.h"
#include "sema/template/template.h"

#include <string.h>

static LiteralContext literal_context(const Sema *sema)
{
    Ast *ast = sema->ast;
    return (LiteralContext){ast->arena, ast->idents, ast->diag, ast->lang, ast->target};
}

// The lexer has reported the error already, so no trap can take it back.
static Expr *malformed(Sema *sema)
{
    sema->context.has_failed |= sema->context.is_trapping;
    return sema->error;
}

static Type *character_type(const Sema *sema, Encoding encoding)
{
    const Target *target = sema->ast->target;
    const bool cxx = sema->lang->cxx;
    switch (encoding) {
    case ENCODING_UTF8: return basic_type(sema, sema->lang->char8 ? TYPE_CHAR8 : TYPE_CHAR);
    case ENCODING_UTF16: return basic_type(sema, cxx ? TYPE_CHAR16 : TYPE_USHORT);
    case ENCODING_UTF32: return basic_type(sema, cxx ? TYPE_CHAR32 : TYPE_UINT);
    case ENCODING_WIDE:
        if (cxx)
            return basic_type(sema, TYPE_WCHAR);
        return basic_type(sema, (target->wchar_size == 2 ? TYPE_SHORT : TYPE_INT) +
                                    !target->wchar_is_signed);
    default: return basic_type(sema, TYPE_CHAR);
    }
}

// `bytes` holds `length` code units and a zero one.
static Expr *new_string(Sema *sema, Type *element, const char *bytes, uint64_t length,
                        SourceLoc loc)
{
    Expr *string =
        expr_new(sema->ast, EXPR_STRING, type_array(sema->ast, element, length + 1), loc);
    string->category = LVALUE;
    string->string.bytes = bytes;
    string->string.size = (length + 1) * layout_size(sema->ast, element);
    return string;
}

static Expr *new_text(Sema *sema, const char *text, SourceLoc loc)
{
    Type *element = type_qualified(sema->ast, basic_type(sema, TYPE_CHAR), QUAL_CONST);
    return new_string(sema, element, text, strlen(text), loc);
}

// ---- Literal operators

typedef struct {
    Ident *name;
    Found *found;
    SourceLoc loc;
} LiteralOperators;

static LiteralOperators find_operators(Sema *sema, Syn *syn, const Ident *suffix)
{
    Ident *name =
        ident_of(sema->ast->idents, arena_format(sema->arena, "operator\"\"%s", suffix->text));
    Found *found = lookup_unqualified(sema, sema->context.scope, name, LOOKUP_ORDINARY, syn->at);
    return (LiteralOperators){name, found, syn_loc(sema, syn)};
}

// Null if no operator takes exactly these arguments.
static Expr *call_operator(Sema *sema, const LiteralOperators *operators, Expr **args,
                           uint32_t count)
{
    Found *matching = NULL;
    for (Found *found = operators->found; found; found = found->next) {
        const Type *type = found->decl->type;
        if (found->decl->kind == DECL_FUNCTION && type->count == count &&
            type->params[0] == type_decayed(sema->ast, args[0]->type))
            matching = found_new(sema, found->decl, matching);
    }
    if (!matching)
        return NULL;
    return build_named_call(sema, operators->name, matching, NULL, false, args, count,
                            operators->loc);
}

// Passes the characters of `string` as template arguments, after their type if `passes_type`. Null
// if there is no such template.
static Expr *call_template(Sema *sema, const LiteralOperators *operators, const Expr *string,
                           bool passes_type)
{
    Found *matching = NULL;
    for (Found *found = operators->found; found; found = found->next) {
        if (found->decl->kind == DECL_TEMPLATE &&
            found->decl->tmpl.head->count == 1U + passes_type &&
            found->decl->tmpl.head->params[passes_type]->is_pack)
            matching = found_new(sema, found->decl, matching);
    }
    if (!matching)
        return NULL;
    Ast *ast = sema->ast;
    Type *element = string->type->base->unqualified;
    VEC(Term *) args = {0};
    if (passes_type)
        vec_push(sema->arena, &args, term_of_type(ast, element));
    for (uint64_t i = 0; i + 1 < string->type->count; i++) {
        Integer unit = expr_string_element(ast, string, i)->integer;
        vec_push(sema->arena, &args, term_integer(ast, element, unit));
    }
    return build_named_call(sema, operators->name, matching,
                            term_list(ast, TERM_LIST, args.items, args.count), false, NULL, 0,
                            operators->loc);
}

// Passes the whole of `string` to a template whose parameter is of class type. Null if none takes
// it.
static Expr *call_string_template(Sema *sema, const LiteralOperators *operators, Expr *string)
{
    Term *arg = arena_new(sema->arena, Term);
    arg->kind = TERM_UNCONVERTED;
    arg->expr = string;
    Term *args = arena_alloc(sema->arena, sizeof(Term) + sizeof(Term *));
    args->kind = TERM_LIST;
    args->items[args->count++] = arg;
    Found *matching = NULL;
    for (Found *found = operators->found; found; found = found->next) {
        Decl *decl = found->decl;
        if (decl->kind == DECL_TEMPLATE && decl->tmpl.head->count == 1 &&
            !decl->tmpl.head->params[0]->is_pack &&
            deduce_signature(sema, decl, args, NULL, operators->loc))
            matching = found_new(sema, decl, matching);
    }
    if (!matching)
        return NULL;
    return build_named_call(sema, operators->name, matching, args, false, NULL, 0, operators->loc);
}

static Expr *require_call(Sema *sema, const LiteralOperators *operators, Expr *call)
{
    return call ? call
                : error_expr(sema, operators->loc, "no matching literal operator for call to '%s'",
                             operators->name->text);
}

// ---- Numbers

// [lex.icon]: the first type that the suffix allows and the value fits.
static Type *integer_type(Sema *sema, const NumberLiteral *number, SourceLoc loc)
{
    if (number->is_bit_int) {
        unsigned width = 64 - (unsigned)__builtin_clzll(number->integer | 1) + !number->is_unsigned;
        if (width > BIT_INT_MAX_WIDTH)
            return error_type(sema, loc, "a '_BitInt' of more than %d bits is not supported",
                              BIT_INT_MAX_WIDTH);
        return type_bit_int(sema->ast, width, !number->is_unsigned);
    }
    TypeKind first = number->is_size ? sema->ast->ptrdiff_type->kind : TYPE_INT + 2 * number->longs;
    for (TypeKind kind = first; kind <= TYPE_ULLONG; kind++) {
        Type *type = basic_type(sema, kind);
        bool is_signed = type_is_signed(sema->ast, type);
        bool is_allowed =
            is_signed ? !number->is_unsigned : number->is_unsigned || !number->is_decimal;
        if (is_allowed && type_wrap(sema->ast, type, number->integer) == number->integer)
            return type;
    }
    sema_warning(sema, loc, "implicitly-unsigned-literal",
                 "integer literal is too large for a signed type, and is taken as unsigned");
    return basic_type(sema, TYPE_ULLONG);
}

static Expr *new_real(Sema *sema, Type *type, Real value, SourceLoc loc)
{
    Real *real = arena_new(sema->arena, Real);
    *real = value;
    Expr *expr = expr_new(sema->ast, EXPR_REAL, type, loc);
    expr->real = real;
    return expr;
}

static Expr *plain_number(Sema *sema, const NumberLiteral *number, SourceLoc loc)
{
    static const TypeKind real_kinds[] = {
        [REAL_DOUBLE] = TYPE_DOUBLE,           [REAL_FLOAT] = TYPE_FLOAT,
        [REAL_LONG_DOUBLE] = TYPE_LONG_DOUBLE, [REAL_FLOAT128] = TYPE_FLOAT128,
        [REAL_FLOAT16] = TYPE_FLOAT16,
    };
    Expr *expr =
        number->is_real
            ? new_real(sema, basic_type(sema, real_kinds[number->real_suffix]), number->real, loc)
            : expr_integer(sema->ast, integer_type(sema, number, loc), number->integer, loc);
    if (number->is_imaginary)
        expr->type = type_complex(sema->ast, expr->type);
    else
        expr->is_null_literal = !number->is_real && number->integer == 0;
    return expr;
}

// Without the library's operators, `i`, `il` and `if` keep their GNU meaning. Null for others.
static Expr *gnu_imaginary(Sema *sema, NumberLiteral number, SourceLoc loc)
{
    const char *suffix = number.user_suffix->text;
    if (strcmp(suffix, "i") == 0) {
        number.real = (double)number.real;
    } else if (strcmp(suffix, "il") == 0) {
        number.longs = 1;
        number.real_suffix = REAL_LONG_DOUBLE;
    } else if (strcmp(suffix, "if") == 0 && number.is_real) {
        number.real = (float)number.real;
        number.real_suffix = REAL_FLOAT;
    } else {
        return NULL;
    }
    number.is_imaginary = true;
    return plain_number(sema, &number, loc);
}

static Expr *user_number(Sema *sema, Syn *syn, const NumberLiteral *number)
{
    const LiteralOperators operators = find_operators(sema, syn, number->user_suffix);
    const SourceLoc loc = operators.loc;
    Expr *value =
        number->is_real
            ? new_real(sema, basic_type(sema, TYPE_LONG_DOUBLE), number->real, loc)
            : expr_integer(sema->ast, basic_type(sema, TYPE_ULLONG), number->integer, loc);
    Expr *call = call_operator(sema, &operators, &value, 1);
    if (call && number->is_too_large)
        return error_expr(sema, loc, "integer literal is too large for 'unsigned long long'");
    if (call)
        return call;
    const char *spelling = syn_token(sema, syn)->ident->text;
    Expr *digits = new_text(sema, arena_string(sema->arena, spelling, number->digits_length), loc);
    call = call_operator(sema, &operators, &digits, 1);
    if (!call)
        call = call_template(sema, &operators, digits, false);
    return require_call(sema, &operators, call ? call : gnu_imaginary(sema, *number, loc));
}

static Expr *check_number(Sema *sema, Syn *syn)
{
    const LiteralContext context = literal_context(sema);
    NumberLiteral number = {0};
    if (!literal_number(&context, syn_token(sema, syn), &number))
        return malformed(sema);
    return number.user_suffix ? user_number(sema, syn, &number)
                              : plain_number(sema, &number, syn_loc(sema, syn));
}

// ---- Characters and strings

static Expr *check_character(Sema *sema, Syn *syn)
{
    const LiteralContext context = literal_context(sema);
    CharacterLiteral character = {0};
    if (!literal_character(&context, syn_token(sema, syn), &character))
        return malformed(sema);
    Type *int_type = basic_type(sema, TYPE_INT);
    Type *type = character.is_multichar ? int_type : character_type(sema, character.encoding);
    Integer value = type_wrap(sema->ast, type, character.value);
    if (!sema->lang->cxx && character.encoding == ENCODING_PLAIN)
        type = int_type;
    Expr *expr = expr_integer(sema->ast, type, value, syn_loc(sema, syn));
    if (!character.user_suffix)
        return expr;
    const LiteralOperators operators = find_operators(sema, syn, character.user_suffix);
    return require_call(sema, &operators, call_operator(sema, &operators, &expr, 1));
}

Expr *check_literal(Sema *sema, Syn *syn)
{
    const Token *token = syn_token(sema, syn);
    Ast *ast = sema->ast;
    switch (token->kind) {
    case TOKEN_NUMBER: return check_number(sema, syn);
    case TOKEN_CHARACTER: return check_character(sema, syn);
    case KEYWORD_NULLPTR: return expr_new(ast, EXPR_ZERO, ast->basic[TYPE_NULLPTR], token->loc);
    case KEYWORD_NULL: {
        Expr *null = expr_integer(ast, ast->ptrdiff_type, 0, token->loc);
        null->is_null_literal = true;
        return null;
    }
    default:
        return expr_integer(ast, ast->basic[TYPE_BOOL], token->kind == KEYWORD_TRUE, token->loc);
    }
}

static const char *plain_function_name(Sema *sema, Decl *function);

// The string literal that Microsoft's `__FUNCTION__`, or one of its relatives, stands for.
static Token function_name_token(Sema *sema, Token token)
{
    Decl *function = body_function(sema);
    const char *text = "";
    if (function && token.kind == KEYWORD_PRETTY_FUNCTION)
        text = pretty_function(sema);
    else if (function && strcmp(token.ident->text, "__FUNCDNAME__") == 0)
        text = mangle_function(sema->ast, function, VARIANT_COMPLETE);
    else if (function && function->parent->parent && sema->lang->ms_compatible)
        text =
            arena_format(sema->arena, "%s::%s", print_qualified_name(sema->ast, function->parent),
                         plain_function_name(sema, function));
    else if (function)
        text = plain_function_name(sema, function);
    const char *raw =
        arena_format(sema->arena, "%sR\"@(%s)@\"", token.ident->text[0] == 'L' ? "L" : "", text);
    token.kind = TOKEN_STRING;
    token.ident = ident_of(sema->ast->idents, raw);
    return token;
}

static bool decode_string(Sema *sema, Syn *syn, StringLiteral *string)
{
    const LiteralContext context = literal_context(sema);
    const Token *tokens = syn_token(sema, syn);
    for (uint32_t i = 0; sema->lang->microsoft && i < syn->token_count; i++) {
        if (tokens[i].kind == TOKEN_STRING)
            continue;
        Token *copy = arena_copy(sema->arena, tokens, syn->token_count * sizeof *tokens);
        copy[i] = function_name_token(sema, tokens[i]);
        tokens = copy;
    }
    return literal_string(&context, tokens, syn->token_count, string);
}

Expr *check_string(Sema *sema, Syn *syn)
{
    StringLiteral string = {0};
    if (!decode_string(sema, syn, &string))
        return malformed(sema);
    const SourceLoc loc = syn_loc(sema, syn);
    Type *element = character_type(sema, string.encoding);
    if (sema->lang->cxx)
        element = type_qualified(sema->ast, element, QUAL_CONST);
    Expr *expr = new_string(sema, element, string.bytes, string.length, loc);
    if (!string.user_suffix)
        return expr;
    const LiteralOperators operators = find_operators(sema, syn, string.user_suffix);
    Expr *args[] = {expr, expr_integer(sema->ast, sema->ast->size_type, string.length, loc)};
    Expr *call = sema->lang->year >= 2020 ? call_string_template(sema, &operators, expr) : NULL;
    if (!call)
        call = call_operator(sema, &operators, args, 2);
    return require_call(sema, &operators,
                        call ? call : call_template(sema, &operators, expr, true));
}

const char *string_text(Sema *sema, Syn *syn)
{
    StringLiteral string = {0};
    if (syn->kind == SYN_ERROR || (syn->kind == SYN_STRING && !decode_string(sema, syn, &string)))
        return "";
    if (syn->kind == SYN_STRING && !string.user_suffix && string.encoding <= ENCODING_UTF8)
        return string.bytes;
    sema_error(sema, syn_loc(sema, syn), "expected a plain string literal");
    return "";
}

// Without template arguments.
static const char *plain_function_name(Sema *sema, Decl *function)
{
    const Ident *class_name = function->parent->name;
    switch (function->fn.kind) {
    case FUNCTION_CONSTRUCTOR: return class_name ? class_name->text : "";
    case FUNCTION_DESTRUCTOR:
        return arena_format(sema->arena, "~%s", class_name ? class_name->text : "");
    case FUNCTION_CONVERSION:
        return arena_format(sema->arena, "operator %s",
                            print_type(sema->ast, function->type->base));
    default: return function->name->text;
    }
}

Expr *check_function_name(Sema *sema, Syn *syn)
{
    const Token *token = syn_token(sema, syn);
    const bool is_pretty = token->kind == KEYWORD_PRETTY_FUNCTION;
    Decl *function = body_function(sema);
    const char *text = is_pretty ? "top level" : "";
    if (function)
        text = is_pretty ? pretty_function(sema) : plain_function_name(sema, function);
    else
        sema_warning(sema, token->loc, "predefined-identifier-outside-function",
                     "'%s' is valid only inside a function", token->ident->text);
    Expr *name = new_text(sema, text, token->loc);
    name->declared = name->type;
    return name;
}
