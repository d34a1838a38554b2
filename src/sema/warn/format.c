// Calls of `printf`, `scanf` and their kin: which functions have a format, and what string they
// get.
#include "sema/warn/format.h"

#include "sema/warn/family.h"
#include "sema/warn/range.h"

enum {
    LONGEST_TRAIL = 8 // of constants and operators, from the argument to its literal
};

// In rising order of doubt; a choice between two strings is as doubtful as the worse.
typedef enum {
    STRING_CHECKED,
    STRING_UNKNOWN,
    STRING_VARIABLE, // Clang, too, finds no literal
} Finding;

typedef struct {
    Pass *pass;
    FormatCall call;
    uint32_t first_unused; // of the values, by any of the strings
} Search;

static FormatSignature signature_of(const Sema *sema, const Decl *callee)
{
    static const struct {
        const char *name;
        FormatSignature signature;
    } known[] = {
        {"printf", {FORMAT_PRINTF, 1, 2}},        {"fprintf", {FORMAT_PRINTF, 2, 3}},
        {"sprintf", {FORMAT_PRINTF, 2, 3}},       {"snprintf", {FORMAT_PRINTF, 3, 4}},
        {"vprintf", {FORMAT_PRINTF, 1, 0}},       {"vfprintf", {FORMAT_PRINTF, 2, 0}},
        {"vsprintf", {FORMAT_PRINTF, 2, 0}},      {"vsnprintf", {FORMAT_PRINTF, 3, 0}},
        {"scanf", {FORMAT_SCANF, 1, 2}},          {"fscanf", {FORMAT_SCANF, 2, 3}},
        {"sscanf", {FORMAT_SCANF, 2, 3}},         {"vscanf", {FORMAT_SCANF, 1, 0}},
        {"vfscanf", {FORMAT_SCANF, 2, 0}},        {"vsscanf", {FORMAT_SCANF, 2, 0}},
        {"__printf_chk", {FORMAT_PRINTF, 2, 3}},  {"__fprintf_chk", {FORMAT_PRINTF, 3, 4}},
        {"__sprintf_chk", {FORMAT_PRINTF, 4, 5}}, {"__snprintf_chk", {FORMAT_PRINTF, 5, 6}},
    };
    if (callee->attributes && callee->attributes->format.family)
        return callee->attributes->format;
    if (callee->kind != DECL_FUNCTION)
        return (FormatSignature){0};
    const char *name = callee->name->text;
    if (name[0] == '_' && strncmp(name, "__builtin_", strlen("__builtin_")) == 0)
        name += strlen("__builtin_");
    else if (!callee->is_extern_c || sema->lang->no_builtins || sema->lang->freestanding)
        return (FormatSignature){0};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (name[0] == known[i].name[0] && strcmp(name, known[i].name) == 0)
            return known[i].signature;
    }
    return (FormatSignature){0};
}

// The numbers in the attribute count from 1, and count `this`.
static uint32_t argument_index(const Decl *callee, uint32_t number)
{
    return number - 1 - (callee->kind == DECL_FUNCTION && callee->fn.is_method);
}

static Finding follow(Search *search, Expr *expr, FormatText text, int depth);

static Finding follow_literal(Search *search, const Expr *literal, FormatText text)
{
    Sema *sema = search->call.sema;
    const Syn *syn = own_syntax(literal, SYN_STRING);
    if (!syn || text.offset >= literal->string.size)
        return STRING_UNKNOWN;
    TypeKind unit = literal->type->base->kind;
    if (unit != TYPE_CHAR && unit != TYPE_CHAR8) {
        if (!text.is_elsewhere && unit > TYPE_UCHAR)
            report(sema, syn_loc(sema, syn), "format", "format string should not be a wide string");
        return STRING_UNKNOWN;
    }
    text.literal = literal;
    uint32_t unused = check_format_text(&search->call, text);
    if (unused > search->first_unused)
        search->first_unused = unused;
    return STRING_CHECKED;
}

static Finding follow_variable(Search *search, const Decl *variable, FormatText text, int depth)
{
    const Pass *pass = search->pass;
    if (variable->kind != DECL_VARIABLE)
        return STRING_UNKNOWN;
    // A function with a format of its own passes it on.
    if (variable->var.is_parameter) {
        const Decl *owner = variable->parent;
        bool has_format = owner->attributes && owner->attributes->format.family;
        return has_format || owner != pass->function ? STRING_UNKNOWN : STRING_VARIABLE;
    }
    const Type *type = variable->type;
    if (type_is_reference(type))
        return STRING_UNKNOWN;
    if (!(type->quals & QUAL_CONST))
        return STRING_VARIABLE;
    text.is_elsewhere = true;
    bool is_whole =
        type->kind == TYPE_ARRAY
            ? variable->var.init && variable->var.init->kind == EXPR_STRING &&
                  variable->var.init->string.size <= type->count
            : variable->var.init && type_is_pointer(type) && (type->base->quals & QUAL_CONST);
    return is_whole && follow(search, variable->var.init, text, depth) == STRING_CHECKED
               ? STRING_CHECKED
               : STRING_UNKNOWN;
}

static Finding follow_choice(Search *search, Expr *choice, FormatText text, int depth)
{
    Integer condition;
    if (known_integer(search->call.sema, choice->condition, &condition))
        return follow(search, condition ? choice->left : choice->right, text, depth);
    Finding left = follow(search, choice->left, text, depth);
    Finding right = left == STRING_VARIABLE ? left : follow(search, choice->right, text, depth);
    return left > right ? left : right;
}

static Finding follow_call(Search *search, Expr *call, FormatText text, int depth)
{
    const Decl *function = call->call.function;
    if (function && function->attributes && function->attributes->translated_argument) {
        uint32_t index = argument_index(function, function->attributes->translated_argument);
        return index < call->call.count ? follow(search, call->call.args[index], text, depth)
                                        : STRING_UNKNOWN;
    }
    return function && (function->is_constexpr || function->fn.builtin) && may_be_constant(call)
               ? STRING_UNKNOWN
               : STRING_VARIABLE;
}

static Finding follow(Search *search, Expr *expr, FormatText text, int depth)
{
    while (expr->kind == EXPR_CAST || expr->kind == EXPR_MATERIALIZE)
        expr = expr->operand;
    Integer offset;
    switch (++depth < LONGEST_TRAIL ? expr->kind : EXPR_ERROR) {
    case EXPR_STRING: return follow_literal(search, expr, text);
    case EXPR_DECL: return follow_variable(search, expr->decl, text, depth);
    case EXPR_CONDITIONAL: return follow_choice(search, expr, text, depth);
    case EXPR_CALL: return follow_call(search, expr, text, depth);
    case EXPR_BINARY:
        if (expr->op != OP_ADD || !type_is_pointer(expr->left->type) ||
            !known_integer(search->call.sema, expr->right, &offset) || offset < 0)
            return STRING_UNKNOWN;
        text.offset += (uint64_t)offset;
        return follow(search, expr->left, text, depth);
    case EXPR_MEMBER:
    case EXPR_UNARY: {
        bool is_captured = expr->kind == EXPR_MEMBER && expr->decl->parent->cls.is_closure;
        return expr->category == LVALUE && !(expr->type->quals & QUAL_CONST) && !is_captured
                   ? STRING_VARIABLE
                   : STRING_UNKNOWN;
    }
    default: return STRING_UNKNOWN;
    }
}

void warn_of_format(Pass *pass, const Call *call, const Decl *callee)
{
    Sema *sema = pass->sema;
    FormatSignature signature = signature_of(sema, callee);
    if (signature.family != FORMAT_PRINTF && signature.family != FORMAT_SCANF)
        return;
    const Type *type = type_is_pointer(callee->type) ? callee->type->base : callee->type;
    uint32_t string = argument_index(callee, signature.string);
    uint32_t first =
        signature.first_value ? argument_index(callee, signature.first_value) : call->count;
    if (type->kind != TYPE_FUNCTION || string >= first || first > call->count ||
        (signature.first_value && (first != type->count || !type->signature.variadic)) ||
        !as_written(call->args[string])->syntax || call->args[string]->is_default_argument)
        return;
    Search search = {pass,
                     {sema, signature.family == FORMAT_SCANF, !signature.first_value,
                      call->args[string], call->args + first, call->count - first},
                     0};
    Finding finding = follow(&search, search.call.string, (FormatText){0}, 0);
    if (finding == STRING_CHECKED && search.first_unused < search.call.value_count)
        report(sema, argument_loc(sema, search.call.values[search.first_unused]),
               "format-extra-args", "data argument not used by format string");
    else if (finding == STRING_VARIABLE && (search.call.value_count || search.call.takes_list))
        report(sema, argument_loc(sema, search.call.string), "format-nonliteral",
               "format string is not a string literal");
    else if (finding == STRING_VARIABLE && !search.call.is_scanf)
        report(sema, argument_loc(sema, search.call.string), "format-security",
               "format string is not a string literal (potentially insecure)");
}
