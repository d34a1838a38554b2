// The arguments of `printf`, `scanf` and their kin against the format string. A directive that is
// not understood here, such as one with a position, ends the check.
#include "sema/warn/family.h"
#include "sema/warn/range.h"

#include <stdlib.h>

typedef struct {
    bool is_scanf;
    uint32_t string; // the indices of the arguments
    uint32_t first_value;
} FormatKind;

typedef struct {
    Sema *sema;
    const Call *call;
    bool is_scanf;
    const Syn *literal;
    const char *text;
    const char *cursor;
    uint32_t next; // the first argument that no directive has taken
} Format;

// ---- Which functions have a format

static bool library_format(const Sema *sema, const Decl *function, FormatKind *kind)
{
    static const struct {
        const char *name;
        FormatKind kind;
    } known[] = {
        {"printf", {false, 0, 1}},         {"fprintf", {false, 1, 2}},
        {"sprintf", {false, 1, 2}},        {"snprintf", {false, 2, 3}},
        {"scanf", {true, 0, 1}},           {"fscanf", {true, 1, 2}},
        {"sscanf", {true, 1, 2}},          {"__printf_chk", {false, 1, 2}},
        {"__fprintf_chk", {false, 2, 3}},  {"__sprintf_chk", {false, 3, 4}},
        {"__snprintf_chk", {false, 4, 5}},
    };
    const char *name = function->name->text;
    if (strncmp(name, "__builtin_", strlen("__builtin_")) == 0)
        name += strlen("__builtin_");
    else if (!function->is_extern_c || sema->lang->no_builtins || sema->lang->freestanding)
        return false;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(name, known[i].name) == 0) {
            *kind = known[i].kind;
            return true;
        }
    }
    return false;
}

// 'format' '(' ('printf' | 'scanf') ',' number ',' number ')'
static bool declared_format(const Sema *sema, const Decl *function, FormatKind *kind)
{
    const Syn *attribute = written_attribute(sema, function, "format");
    const Token *tokens = attribute ? syn_token(sema, attribute) : NULL;
    if (!tokens || tokens[4].kind != TOKEN_NUMBER || tokens[6].kind != TOKEN_NUMBER ||
        tokens[7].kind != TOKEN_RPAREN)
        return false;
    uint32_t skipped = 1 + function->fn.is_method;
    kind->is_scanf = token_spells(&tokens[2], "scanf");
    kind->string = (uint32_t)strtoul(tokens[4].ident->text, NULL, 0) - skipped;
    kind->first_value = (uint32_t)strtoul(tokens[6].ident->text, NULL, 0) - skipped;
    return kind->is_scanf || token_spells(&tokens[2], "printf");
}

// ---- Places

static SourceLoc argument_loc(const Sema *sema, Expr *argument)
{
    const Syn *syn = as_written(argument)->syntax;
    return syn ? loc_at(sema, first_token(syn)) : argument->loc;
}

// Of a byte of the string, if the literal is spelled simply enough; else of the literal.
static SourceLoc byte_loc(const Format *f, const char *byte)
{
    const Token *token = syn_token(f->sema, f->literal);
    const char *spelling = token->ident->text;
    if (is_from_macro(f->sema, f->literal->at) || spelling[0] != '"')
        return token->loc;
    uint32_t offset = 1;
    for (const char *c = f->text; c < byte && offset < token->ident->length; c++)
        offset += spelling[offset] == '\\' ? 2 : 1;
    return token->loc + (offset < token->ident->length ? offset : 0);
}

// ---- Types

static TypeKind signed_kind(const Type *type)
{
    if (type->kind == TYPE_CHAR || type->kind == TYPE_SCHAR || type->kind == TYPE_UCHAR)
        return TYPE_CHAR;
    bool is_paired = type->kind >= TYPE_SHORT && type->kind <= TYPE_UINT128;
    return is_paired ? type->kind - (type->kind - TYPE_SHORT) % 2 : type->kind;
}

// Reads a length modifier. The result is the signed integer that it stands for, or
// TYPE_LONG_DOUBLE.
static TypeKind read_length(Format *f)
{
    const Ast *ast = f->sema->ast;
    char letter = *f->cursor;
    if (!letter || !strchr("hljztqL", letter))
        return TYPE_INT;
    bool is_doubled = (letter == 'h' || letter == 'l') && f->cursor[1] == letter;
    f->cursor += 1 + is_doubled;
    switch (letter) {
    case 'h': return is_doubled ? TYPE_CHAR : TYPE_SHORT;
    case 'l': return is_doubled ? TYPE_LLONG : TYPE_LONG;
    case 'j': return type_width(ast, ast->basic[TYPE_LONG]) == 64 ? TYPE_LONG : TYPE_LLONG;
    case 'z':
    case 't': return ast->ptrdiff_type->kind;
    case 'q': return TYPE_LLONG;
    default: return TYPE_LONG_DOUBLE;
    }
}

// The type that `printf` takes, or that `scanf` stores; null if any pointer may do.
static Type *directive_type(const Format *f, char conversion, TypeKind length)
{
    Ast *ast = f->sema->ast;
    if (strchr("diouxX", conversion)) {
        TypeKind kind = length == TYPE_LONG_DOUBLE ? TYPE_LLONG : length;
        bool is_unsigned = conversion != 'd' && conversion != 'i';
        return ast->basic[!is_unsigned ? kind : kind == TYPE_CHAR ? TYPE_UCHAR : kind + 1];
    }
    if (strchr("aAeEfFgG", conversion)) {
        bool is_float = f->is_scanf && length == TYPE_INT;
        return ast->basic[length == TYPE_LONG_DOUBLE ? length
                          : is_float                 ? TYPE_FLOAT
                                                     : TYPE_DOUBLE];
    }
    if (conversion == 'c' && !f->is_scanf)
        return ast->basic[TYPE_INT];
    if (conversion == 'p' || conversion == 'n' || length != TYPE_INT)
        return NULL;
    return f->is_scanf ? ast->basic[TYPE_CHAR] : type_pointer(ast, ast->basic[TYPE_CHAR]);
}

// A difference of sign alone is let pass, and so is any type that has no directive of its own.
static bool is_alike(const Type *wanted, const Type *type)
{
    if (type->kind == TYPE_ENUM)
        type = type->decl->enumeration.underlying;
    if (!type || type_is_void(type) || (type->kind >= TYPE_WCHAR && type->kind <= TYPE_CHAR32) ||
        type->kind == TYPE_FLOAT16 || type->kind == TYPE_BOOL)
        return true;
    return signed_kind(wanted) == signed_kind(type);
}

static bool suits(const Format *f, const Type *wanted, Expr *argument)
{
    const Type *type = argument->type;
    if (!wanted || type_is_pointer(wanted) || f->is_scanf) {
        if (!type_is_pointer(type)) {
            const Syn *literal = written_as(argument, SYN_LITERAL);
            return literal && syn_token(f->sema, literal)->kind == KEYWORD_NULL;
        }
        return !wanted || is_alike(f->is_scanf ? wanted : wanted->base, type->base);
    }
    if (type_is_integer(wanted) && wanted->kind < TYPE_INT)
        wanted = f->sema->ast->basic[TYPE_INT];
    const Type *written = as_written(argument)->type;
    return is_alike(wanted, type) || (written->kind >= TYPE_INT && is_alike(wanted, written));
}

// ---- Directives

// Null after reporting that there is none.
static Expr *take_argument(Format *f, const char *name, const char *complaint)
{
    if (f->next < f->call->count)
        return f->call->args[f->next++];
    report(f->sema, byte_loc(f, f->cursor), name, "%s", complaint);
    return NULL;
}

static bool check_value_for(Format *f, char conversion, TypeKind length)
{
    Ast *ast = f->sema->ast;
    Expr *argument =
        take_argument(f, "format-insufficient-args", "more '%' conversions than data arguments");
    Type *wanted = directive_type(f, conversion, length);
    if (!argument || suits(f, wanted, argument))
        return argument != NULL;
    if (!wanted || f->is_scanf)
        wanted = type_pointer(ast, wanted ? wanted : ast->basic[TYPE_VOID]);
    report(f->sema, argument_loc(f->sema, argument), "format",
           "format specifies type '%s' but the argument has type '%s'", print_type(ast, wanted),
           print_type(ast, type_decayed(ast, as_written(argument)->type)));
    return true;
}

// A width or a precision.
static bool read_amount(Format *f)
{
    if (*f->cursor != '*' || f->is_scanf) {
        f->cursor += strspn(f->cursor, "0123456789");
        return true;
    }
    Expr *argument = take_argument(f, "format", "'*' is missing a matching 'int' argument");
    if (argument && !suits(f, f->sema->ast->basic[TYPE_INT], argument))
        report(f->sema, byte_loc(f, f->cursor + 1), "format",
               "'*' should have type 'int', but the argument has type '%s'",
               print_type(f->sema->ast, argument->type));
    f->cursor++;
    return argument != NULL;
}

static bool skip_scan_set(Format *f)
{
    const char *first = f->cursor + 1 + (f->cursor[1] == '^');
    f->cursor = *first ? strchr(first + 1, ']') : NULL;
    return f->cursor != NULL;
}

// The cursor is after a `%`. False if the check cannot go on.
static bool check_directive(Format *f)
{
    const char *start = f->cursor - 1;
    bool is_skipped = f->is_scanf && *f->cursor == '*';
    f->cursor += f->is_scanf ? is_skipped : strspn(f->cursor, "-+ #0'");
    if (!read_amount(f))
        return false;
    if (*f->cursor == '.' && !f->is_scanf) {
        f->cursor++;
        if (!read_amount(f))
            return false;
    }
    TypeKind length = read_length(f);
    char conversion = *f->cursor;
    if (!conversion) {
        report(f->sema, byte_loc(f, start), "format", "incomplete format specifier");
        return false;
    }
    if (conversion == '%' || (conversion == 'm' && !f->is_scanf))
        return true;
    if (!strchr("diouxXaAeEfFgGcspn", conversion) && !(conversion == '[' && f->is_scanf)) {
        if (!strchr("mbBCSDOUZPIwrykKRv@{[", conversion))
            report(f->sema, byte_loc(f, f->cursor), "format-invalid-specifier",
                   "invalid conversion specifier '%c'", conversion > ' ' ? conversion : '?');
        return false;
    }
    // Before C99, `%as` allocated a string.
    if (conversion == 'a' && f->is_scanf && f->cursor[1] && strchr("sS[", f->cursor[1]))
        return false;
    return (is_skipped || check_value_for(f, conversion, length)) &&
           (conversion != '[' || skip_scan_set(f));
}

static void check_string(Format *f)
{
    if (!*f->text && f->next < f->call->count) {
        report(f->sema, syn_loc(f->sema, f->literal), "format-zero-length",
               "format string is empty");
        return;
    }
    if (strchr(f->text, '$'))
        return;
    for (f->cursor = f->text; (f->cursor = strchr(f->cursor, '%')); f->cursor++) {
        f->cursor++;
        if (!check_directive(f))
            return;
    }
    if (f->next < f->call->count)
        report(f->sema, argument_loc(f->sema, f->call->args[f->next]), "format-extra-args",
               "data argument not used by format string");
}

// Whether it is certain that Clang finds no literal behind the argument.
static bool is_surely_variable(const Pass *pass, const Expr *string)
{
    if (string->kind == EXPR_CALL)
        return string->call.object && string->call.function && !may_be_constant(string);
    if (string->kind != EXPR_DECL && string->kind != EXPR_MEMBER)
        return false;
    if (string->kind == EXPR_DECL && string->decl->var.is_parameter)
        return pass->function && !written_attribute(pass->sema, pass->function, "format") &&
               !pass->function->type->signature.variadic && !pass->is_instantiation;
    return !(string->type->quals & QUAL_CONST);
}

void warn_of_format(Pass *pass, Expr *call)
{
    Sema *sema = pass->sema;
    const Decl *function = call->call.function;
    FormatKind kind;
    if ((!library_format(sema, function, &kind) && !declared_format(sema, function, &kind)) ||
        kind.first_value != function->type->count || kind.string >= kind.first_value)
        return;
    Expr *argument = call->call.args[kind.string];
    const Expr *string = as_written(argument);
    const Syn *literal = written_as(argument, SYN_STRING);
    if (literal && string->kind == EXPR_STRING && string->type->base->kind == TYPE_CHAR &&
        strlen(string->string.bytes) + 1 == string->string.size)
        check_string(&(Format){sema, &call->call, kind.is_scanf, literal, string->string.bytes,
                               .next = kind.first_value});
    else if (call->call.count == kind.first_value && string->syntax &&
             is_surely_variable(pass, string))
        report(sema, argument_loc(sema, argument), "format-security",
               "format string is not a string literal (potentially insecure)");
}
