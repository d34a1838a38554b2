#include "sema/builtin/builtin.h"

#include "abi/layout.h"
#include "sema/body/body.h"
#include "sema/builtin/expansion.h"

#include <string.h>

BuiltinState *builtin_state(Sema *sema)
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
        ['d'] = TYPE_DOUBLE, ['e'] = TYPE_LONG_DOUBLE, ['q'] = TYPE_FLOAT128, ['s'] = TYPE_SHORT,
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

// Reads one type, and moves past it.
static Type *read_type(Sema *sema, const char **text, char variant)
{
    const char *next = *text + (**text == '#');
    uint64_t vector_size = *next == 'M'   ? 8
                           : *next == 'V' ? 16
                           : *next == 'W' ? 32
                           : *next == 'Z' ? 64
                                          : 0;
    next += vector_size != 0;
    Type *type = type_of_letter(sema, *next++, variant);
    if (vector_size)
        type = type_vector(sema->ast, type, vector_size / layout_size(sema->ast, type));
    for (; *next == 'K' || *next == 'D' || *next == '*'; next++)
        type = *next == '*'
                   ? type_pointer(sema->ast, type)
                   : type_qualified(sema->ast, type, *next == 'K' ? QUAL_CONST : QUAL_VOLATILE);
    *text = next;
    return type;
}

// The result first, and then the parameters. Returns whether an ellipsis follows.
static bool read_signature(Sema *sema, const BuiltinInfo *info, TypeVec *types)
{
    const char *next = info->signature ? info->signature : "v.";
    while (*next && *next != '.')
        vec_push(sema->arena, types, read_type(sema, &next, info->variant));
    return *next == '.';
}

static void adopt(Sema *sema, Decl *function, const BuiltinInfo *info)
{
    function->fn.builtin = info->builtin;
    *map_slot(sema->arena, &builtin_state(sema)->infos, function) =
        arena_copy(sema->arena, info, sizeof *info);
}

static bool is_available(const Sema *sema, const BuiltinInfo *info)
{
    return (sema->lang->cxx || !(info->flags & BUILTIN_CXX_ONLY)) &&
           (target_is_x86(sema->ast->target) || !(info->flags & BUILTIN_X86_ONLY));
}

static bool find_microsoft(const Sema *sema, const Ident *name, BuiltinInfo *info)
{
    return sema->ast->target->is_microsoft && builtin_find_microsoft(name->text, info);
}

static Decl *declare(Sema *sema, Ident *name)
{
    BuiltinInfo info;
    if ((!builtin_find(name->text, &info) && !find_microsoft(sema, name, &info)) ||
        !is_available(sema, &info))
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
    BuiltinState *state = builtin_state(sema);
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

// C lets a library function be called with no declaration, or with one that lacks a prototype.
static void complete_prototype(Sema *sema, Decl *function)
{
    BuiltinInfo info;
    const char *name = function->name->text;
    if (!builtin_find_unprefixed(name, &info) || !info.signature || info.symbol != name)
        return;
    bool is_in_library = (info.builtin >= BUILTIN_LIBRARY && info.builtin <= BUILTIN_FMAX) ||
                         info.builtin == BUILTIN_FABS || info.builtin == BUILTIN_COPYSIGN ||
                         info.builtin == BUILTIN_ABS || strcmp(name, "alloca") == 0;
    TypeVec types = {0};
    Signature signature = {.variadic = read_signature(sema, &info, &types)};
    if (is_in_library && (function->is_implicit || function->type->base == types.items[0]))
        function->type =
            type_function(sema->ast, types.items[0], types.items + 1, types.count - 1, signature);
}

// The intrinsic headers only declare a few functions, such as `_mm_sfence`.
static void recognize_intrinsic(Sema *sema, Decl *function)
{
    BuiltinInfo info;
    if (builtin_find_x86(function->name->text + strlen("_mm_"), &info) &&
        is_available(sema, &info) && has_signature(sema, function->type, &info))
        adopt(sema, function, &info);
}

// Headers differ in the signs and qualifiers that they declare these with.
static void recognize_microsoft(Sema *sema, Decl *function)
{
    BuiltinInfo info;
    TypeVec types = {0};
    if (!find_microsoft(sema, function->name, &info))
        return;
    bool is_variadic = read_signature(sema, &info, &types);
    if (function->type->signature.unprototyped)
        function->type = type_function(sema->ast, types.items[0], types.items + 1, types.count - 1,
                                       (Signature){.variadic = is_variadic});
    bool matches = types.count == function->type->count + 1;
    for (uint32_t i = 0; matches && i < types.count; i++) {
        const Type *declared = i ? function->type->params[i - 1] : function->type->base;
        matches = declared->kind == types.items[i]->kind ||
                  (type_is_integer(declared) && type_is_integer(types.items[i]) &&
                   type_width(sema->ast, declared) == type_width(sema->ast, types.items[i]));
    }
    if (matches)
        adopt(sema, function, &info);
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
    if (function->is_static)
        return;
    if (name->text[0] == '_' && strncmp(name->text, "_mm_", strlen("_mm_")) == 0)
        recognize_intrinsic(sema, function);
    recognize_microsoft(sema, function);
    if (sema->lang->no_builtins || sema->lang->freestanding)
        return;
    if (function->is_implicit ||
        (function->type->signature.unprototyped && strcmp(name->text, "alloca") == 0))
        complete_prototype(sema, function);
    if (!is_among(name, known, COUNT_OF(known)))
        return;
    BuiltinInfo info;
    if (builtin_find_unprefixed(name->text, &info) && has_signature(sema, function->type, &info))
        adopt(sema, function, &info);
}

// ---- Processor features

static bool has_feature(Sema *sema, const char *feature)
{
    const Decl *caller = body_function(sema);
    const char *extra = caller && caller->attributes ? caller->attributes->target : NULL;
    return sema->context.is_unevaluated || target_has_feature(sema->ast->target, extra, feature);
}

bool builtin_check_target(Sema *sema, const Decl *function, SourceLoc loc)
{
    if (!decl_has_attribute(function, ATTR_ALWAYS_INLINE) || !function->attributes->target)
        return true;
    for (const char *next = function->attributes->target; *next; next += *next == ',') {
        size_t length = strcspn(next, ",");
        const char *feature = arena_string(sema->arena, next, length);
        next += length;
        if (strncmp(feature, "no-", strlen("no-")) != 0 && !strchr(feature, '=') &&
            strcmp(feature, "evex512") != 0 && !has_feature(sema, feature))
            return error_false(sema, loc,
                               "always_inline function '%s' requires target feature '%s', which "
                               "its caller is compiled without",
                               function->name->text, feature);
    }
    return true;
}

// ---- Calls

// Moves past a parameter in the signature, and folds its argument if that must be constant.
static bool convert_immediate(Expansion *x, uint32_t index, const char **next)
{
    bool is_constant = **next == '#';
    Type *type = read_type(x->sema, next, x->info->variant);
    Integer value = 0;
    if (!is_constant)
        return true;
    if (!expansion_constant(x, index, INT8_MIN, UINT8_MAX, &value))
        return false;
    x->args[index] = make_integer(x, type, value);
    return true;
}

static bool convert_arguments(Expansion *x, const Type *function)
{
    uint32_t count = (uint32_t)function->count;
    if (!expansion_has_count(x, count, function->signature.variadic ? UINT32_MAX : count))
        return false;
    const char *next = x->info->signature;
    read_type(x->sema, &next, x->info->variant);
    for (uint32_t i = 0; i < x->count; i++) {
        if (i < count && !convert_immediate(x, i, &next))
            return false;
        if (!(i < count ? expansion_convert(x, i, function->params[i]) : expansion_load(x, i)))
            return false;
    }
    x->result = function->base;
    return true;
}

static Expr *expand(Expansion *x)
{
    static Expr *(*const topics[])(Expansion *) = {
        expand_microsoft, expand_language,  expand_integer, expand_real,
        expand_atomic,    expand_call_site, expand_vector,  expand_x86,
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
    if (x.info->feature && !has_feature(sema, x.info->feature))
        return error_expr(sema, loc, "'%s' needs target feature %s", x.name, x.info->feature);
    if (x.info->signature && !convert_arguments(&x, function->type))
        return sema->error;

    return expansion_finish(&x, expand(&x));
}
