#include "sema/builtin/builtin.h"

#include "sema/builtin/expansion.h"

#include <string.h>

static BuiltinState *state_of(Sema *sema)
{
    if (!sema->builtins)
        sema->builtins = arena_new(sema->arena, BuiltinState);
    return sema->builtins;
}

// ---- Signatures

static Type *type_of_letter(Sema *sema, char letter, char variant)
{
    static const uint8_t kinds[] = {
        ['v'] = TYPE_VOID,   ['b'] = TYPE_BOOL,        ['c'] = TYPE_CHAR,     ['w'] = TYPE_WCHAR,
        ['i'] = TYPE_INT,    ['I'] = TYPE_UINT,        ['l'] = TYPE_LONG,     ['L'] = TYPE_ULONG,
        ['x'] = TYPE_LLONG,  ['X'] = TYPE_ULLONG,      ['h'] = TYPE_FLOAT16,  ['f'] = TYPE_FLOAT,
        ['d'] = TYPE_DOUBLE, ['e'] = TYPE_LONG_DOUBLE, ['q'] = TYPE_FLOAT128,
    };
    Ast *ast = sema->ast;
    switch (letter) {
    case 'T': return type_of_letter(sema, variant, 0);
    case 'U': return type_of_letter(sema, (char)(variant - 'a' + 'A'), 0);
    case 'C': return type_complex(ast, type_of_letter(sema, variant, 0));
    case 'z': return ast->size_type;
    case 'a': return type_decayed(ast, ast->va_list_type);
    case '1':
    case '2':
    case '4':
    case '8': return unsigned_of_size(sema, (uint64_t)(letter - '0'));
    case 'w': return basic_type(sema, sema->lang->cxx ? TYPE_WCHAR : TYPE_INT);
    default: return basic_type(sema, kinds[(uint8_t)letter]);
    }
}

// The result first, and then the parameters. Returns whether an ellipsis follows.
static bool read_signature(Sema *sema, const BuiltinInfo *info, TypeVec *types)
{
    const char *next = info->signature ? info->signature : "v.";
    while (*next && *next != '.') {
        Type *type = type_of_letter(sema, *next++, info->variant);
        for (; *next == 'K' || *next == '*'; next++)
            type = *next == 'K' ? type_qualified(sema->ast, type, QUAL_CONST)
                                : type_pointer(sema->ast, type);
        vec_push(sema->arena, types, type);
    }
    return *next == '.';
}

static void adopt(Sema *sema, Decl *function, const BuiltinInfo *info)
{
    function->fn.builtin = info->builtin;
    *map_slot(sema->arena, &state_of(sema)->infos, function) =
        arena_copy(sema->arena, info, sizeof *info);
}

static Decl *declare(Sema *sema, Ident *name)
{
    BuiltinInfo info;
    if (!builtin_find(name->text, &info) || (!sema->lang->cxx && (info.flags & BUILTIN_CXX_ONLY)))
        return NULL;
    TypeVec types = {0};
    bool is_variadic = read_signature(sema, &info, &types);
    Decl *function = declare_library_function(sema, name, info.symbol, types.items[0],
                                              types.items + 1, types.count - 1, is_variadic);
    if (info.flags & BUILTIN_NORETURN)
        function->attributes->flags |= ATTR_NORETURN;
    adopt(sema, function, &info);
    return function;
}

Decl *builtin_declare(Sema *sema, Ident *name)
{
    BuiltinState *state = state_of(sema);
    void *known = map_get(&state->functions, name);
    if (!known) {
        Decl *function = declare(sema, name);
        known = function ? (void *)function : name;
        *map_slot(sema->arena, &state->functions, name) = known;
    }
    return known == name ? NULL : known;
}

// ---- The C library's own declarations

static bool is_among(const Ident *name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (names[i][0] == name->text[0] && strcmp(names[i], name->text) == 0)
            return true;
    }
    return false;
}

static bool has_signature(Sema *sema, const Type *function, const BuiltinInfo *info)
{
    Type *few[8];
    TypeVec types = VEC_IN(few);
    bool matches = read_signature(sema, info, &types) == function->signature.variadic &&
                   types.count == function->count + 1 && types.items[0] == function->base;
    for (uint32_t i = 0; matches && i < function->count; i++)
        matches = types.items[i + 1] == function->params[i];
    return matches;
}

void builtin_recognize(Sema *sema, Decl *function)
{
    static const char *const returning_twice[] = {
        "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "vfork", "getcontext",
    };
    // Those that no library holds, that programs use without -lm, or that gain from being known.
    static const char *const known[] = {
        "alloca",  "fabs",   "fabsf",  "fabsl",  "copysign", "copysignf", "copysignl",
        "creal",   "crealf", "creall", "cimag",  "cimagf",   "cimagl",    "memcpy",
        "memmove", "memset", "memcmp", "strlen", "strcmp",   "strncmp",
    };
    const Ident *name = function->name;
    if (is_among(name, returning_twice, COUNT_OF(returning_twice)))
        decl_attributes(sema->ast, function)->flags |= ATTR_RETURNS_TWICE;
    if (sema->lang->no_builtins || sema->lang->freestanding || function->is_static ||
        !is_among(name, known, COUNT_OF(known)))
        return;
    BuiltinInfo info;
    if (builtin_find_unprefixed(name->text, &info) && has_signature(sema, function->type, &info))
        adopt(sema, function, &info);
}

// ---- Calls

static bool convert_arguments(Expansion *x, const Type *function)
{
    uint32_t count = (uint32_t)function->count;
    if (!expansion_has_count(x, count, function->signature.variadic ? UINT32_MAX : count))
        return false;
    for (uint32_t i = 0; i < x->count; i++) {
        if (!(i < count ? expansion_convert(x, i, function->params[i]) : expansion_load(x, i)))
            return false;
    }
    x->result = function->base;
    return true;
}

static Expr *expand(Expansion *x)
{
    static Expr *(*const topics[])(Expansion *) = {
        expand_language, expand_integer, expand_real, expand_atomic, expand_call_site,
    };
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        Expr *expr = topics[i](x);
        if (expr)
            return expr;
    }
    return make_builtin(x, x->info->builtin, x->result, x->args, x->count);
}

Expr *builtin_check_call(Sema *sema, Decl *function, Expr **args, uint32_t count, SourceLoc loc)
{
    Builtin builtin = function->fn.builtin;
    if ((builtin >= BUILTIN_LIBRARY && builtin <= BUILTIN_FMAX) || function->fn.has_definition)
        return NULL;
    Expansion x = {.sema = sema,
                   .ast = sema->ast,
                   .info = map_get(&sema->builtins->infos, function),
                   .name = function->name->text,
                   .args = arena_array(sema->arena, Expr *, count),
                   .count = count,
                   .loc = loc};
    for (uint32_t i = 0; i < count; i++) {
        if (expr_is_error(args[i]))
            return args[i];
        x.args[i] = args[i];
    }
    if (x.info->signature && !convert_arguments(&x, function->type))
        return sema->error;

    Expr *expr = expand(&x);
    for (uint32_t i = x.variables.count; i > 0 && !expr_is_error(expr); i--) {
        Expr *let = expr_new(sema->ast, EXPR_LET, expr->type, loc);
        let->decl = x.variables.items[i - 1];
        let->operand = expr;
        expr = let;
    }
    return expr;
}
