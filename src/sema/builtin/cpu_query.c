// `__builtin_cpu_supports` and `__builtin_cpu_is`. They read the words in which the run-time
// library describes the processor, so the order of each list here is libgcc's.
#include "ast/value.h"
#include "sema/builtin/expansion.h"
#include "sema/eval/eval.h"

#include <string.h>

enum {
    WORD_BITS = 32,
    FEATURE_WORD = 3, // of `__cpu_model`; `__cpu_features2` goes on from there
    NOT_LISTED = -1,
};

// In these lists a space ends a place, `=` joins two names for one, and `.` marks one with none.
static const char features[] =
    "cmov mmx popcnt sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 sse4a fma4 xop fma avx512f bmi "
    "bmi2 aes pclmul avx512vl avx512bw avx512dq avx512cd avx512er avx512pf avx512vbmi avx512ifma "
    "avx5124vnniw avx5124fmaps avx512vpopcntdq avx512vbmi2 gfni vpclmulqdq avx512vnni "
    "avx512bitalg avx512bf16 avx512vp2intersect . . adx . cldemote clflushopt clwb clzero cx16 . "
    "enqcmd f16c fsgsbase . . . . . lwp lzcnt movbe movdir64b movdiri mwaitx . pconfig pku . "
    "prfchw ptwrite rdpid rdrnd rdseed rtm serialize sgx sha shstk tbm tsxldtrk vaes waitpkg "
    "wbnoinvd xsave xsavec xsaveopt xsaves amx-tile amx-int8 amx-bf16 uintr hreset kl . widekl "
    "avxvnni avx512fp16 x86-64 x86-64-v2 x86-64-v3 x86-64-v4";

// The first three words of `__cpu_model`: the vendor, the family and the model.
static const char *const identities[] = {
    ". intel amd",
    ". bonnell=atom core2 corei7 amdfam10h=amdfam10 amdfam15h=amdfam15 silvermont=slm knl btver1 "
    "btver2 amdfam17h knm goldmont goldmont-plus tremont amdfam19h zhaoxin_fam7h sierraforest "
    "grandridge clearwaterforest amdfam1ah=amdfam1a",
    ". nehalem westmere sandybridge barcelona shanghai istanbul bdver1 bdver2 bdver3 bdver4 znver1 "
    "ivybridge haswell broadwell skylake skylake-avx512 cannonlake icelake-client icelake-server "
    "znver2 cascadelake tigerlake cooperlake sapphirerapids=emeraldrapids "
    "alderlake=raptorlake=meteorlake=gracemont znver3 rocketlake zhaoxin_fam7h_lujiazui znver4 "
    "graniterapids graniterapids-d arrowlake arrowlake-s=lunarlake pantherlake znver5",
};

static int place_in(const char *list, const char *name)
{
    for (int place = 0;; list++) {
        const size_t length = strcspn(list, " =");
        if (*list != '.' && length == strlen(name) && !memcmp(list, name, length))
            return place;
        list += length;
        if (!*list)
            return NOT_LISTED;
        place += *list == ' ';
    }
}

// Null unless the argument is a string literal.
static const char *asked_name(Expansion *x)
{
    Value name;
    const bool is_literal = eval_scalar(x->sema, x->args[0], &name) &&
                            name.base == ADDRESS_STRING && !name.address.offset;
    return is_literal ? name.address.literal->string.bytes : NULL;
}

static Expr *library_word(Expansion *x, const char *symbol, int index)
{
    Ast *ast = x->ast;
    Decl *array = decl_new(ast, DECL_VARIABLE, ident_of(ast->idents, symbol), ast->global, 0);
    array->type = type_unbounded_array(ast, ast->basic[TYPE_UINT]);
    array->is_extern = array->is_extern_c = array->is_used = true;
    array->var.storage = STORAGE_STATIC;
    Expr *first = convert_to_prvalue(x->sema, expr_of_decl(ast, array, x->loc));
    Expr *address = make_binary(x, OP_ADD, first, make_integer(x, ast->ptrdiff_type, index));
    return make_load(x, expr_deref(ast, address));
}

Expr *expand_cpu_supports(Expansion *x)
{
    const char *name = asked_name(x);
    if (!name)
        return expansion_refuse(x, 0, "a string literal");
    const int bit = place_in(features, name);
    if (bit == NOT_LISTED)
        return error_expr(x->sema, x->loc, "testing for the feature '%s' is not supported", name);
    Expr *word = bit < WORD_BITS ? library_word(x, "__cpu_model", FEATURE_WORD)
                                 : library_word(x, "__cpu_features2", (bit / WORD_BITS) - 1);
    Expr *mask = make_integer(x, word->type, (Integer)1 << (bit % WORD_BITS));
    return make_conversion(x, make_binary(x, OP_BIT_AND, word, mask), x->result);
}

Expr *expand_cpu_is(Expansion *x)
{
    const char *name = asked_name(x);
    if (!name)
        return expansion_refuse(x, 0, "a string literal");
    for (int i = 0; i < (int)COUNT_OF(identities); i++) {
        const int value = place_in(identities[i], name);
        if (value == NOT_LISTED)
            continue;
        Expr *word = library_word(x, "__cpu_model", i);
        return make_conversion(x, make_binary(x, OP_EQ, word, make_integer(x, word->type, value)),
                               x->result);
    }
    return error_expr(x->sema, x->loc, "testing for the processor '%s' is not supported", name);
}
