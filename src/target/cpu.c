#include "target/cpu.h"

#include "target/arm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *macro;
    const char *implies;     // a list of earlier features
    const char *kernel_name; // in /proc/cpuinfo
} Feature;

// A feature's bit in Target.feature_bits is its index here. Every x86-64 has the first five.
static const Feature features[] = {
    {"x87", NULL, "", "fpu"},
    {"mmx", "__MMX__", "", "mmx"},
    {"fxsr", "__FXSR__", "", "fxsr"},
    {"sse", "__SSE__", "", "sse"},
    {"sse2", "__SSE2__", "sse", "sse2"},
    {"sse3", "__SSE3__", "sse2", "pni"},
    {"ssse3", "__SSSE3__", "sse3", "ssse3"},
    {"sse4.1", "__SSE4_1__", "ssse3", "sse4_1"},
    {"popcnt", "__POPCNT__", "", "popcnt"},
    {"crc32", "__CRC32__", "", "sse4_2"},
    {"sse4.2", "__SSE4_2__", "sse4.1,popcnt,crc32", "sse4_2"},
    {"xsave", "__XSAVE__", "", "xsave"},
    {"avx", "__AVX__", "sse4.2,xsave", "avx"},
    {"avx2", "__AVX2__", "avx", "avx2"},
    {"fma", "__FMA__", "avx", "fma"},
    {"f16c", "__F16C__", "avx", "f16c"},
    {"aes", "__AES__", "sse2", "aes"},
    {"pclmul", "__PCLMUL__", "sse2", "pclmulqdq"},
    {"sha", "__SHA__", "sse2", "sha_ni"},
    {"bmi", "__BMI__", "", "bmi1"},
    {"bmi2", "__BMI2__", "", "bmi2"},
    {"lzcnt", "__LZCNT__", "", "abm"},
    {"movbe", "__MOVBE__", "", "movbe"},
    {"adx", "__ADX__", "", "adx"},
    {"rdrnd", "__RDRND__", "", "rdrand"},
    {"rdseed", "__RDSEED__", "", "rdseed"},
    {"prfchw", "__PRFCHW__", "", "3dnowprefetch"},
    {"sahf", "__LAHF_SAHF__", "", "lahf_lm"},
    {"cx16", "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16", "", "cx16"},
    {"fsgsbase", "__FSGSBASE__", "", "fsgsbase"},
    {"rdpid", "__RDPID__", "", "rdpid"},
    {"xsaveopt", "__XSAVEOPT__", "xsave", "xsaveopt"},
    {"xsavec", "__XSAVEC__", "xsave", "xsavec"},
    {"xsaves", "__XSAVES__", "xsave", "xsaves"},
    {"clflushopt", "__CLFLUSHOPT__", "", "clflushopt"},
    {"clwb", "__CLWB__", "", "clwb"},
    {"rtm", "__RTM__", "", "rtm"},
    {"gfni", "__GFNI__", "sse2", "gfni"},
    {"vaes", "__VAES__", "aes,avx2", "vaes"},
    {"vpclmulqdq", "__VPCLMULQDQ__", "pclmul,avx", "vpclmulqdq"},
    {"avxvnni", "__AVXVNNI__", "avx2", "avx_vnni"},
    {"avx512f", "__AVX512F__", "avx2,fma,f16c", "avx512f"},
    {"avx512cd", "__AVX512CD__", "avx512f", "avx512cd"},
    {"avx512bw", "__AVX512BW__", "avx512f", "avx512bw"},
    {"avx512dq", "__AVX512DQ__", "avx512f", "avx512dq"},
    {"avx512vl", "__AVX512VL__", "avx512f", "avx512vl"},
    {"avx512ifma", "__AVX512IFMA__", "avx512f", "avx512ifma"},
    {"avx512vnni", "__AVX512VNNI__", "avx512f", "avx512_vnni"},
    {"avx512vpopcntdq", "__AVX512VPOPCNTDQ__", "avx512f", "avx512_vpopcntdq"},
    {"avx512vbmi", "__AVX512VBMI__", "avx512bw", "avx512vbmi"},
    {"avx512vbmi2", "__AVX512VBMI2__", "avx512bw", "avx512_vbmi2"},
    {"avx512bitalg", "__AVX512BITALG__", "avx512bw", "avx512_bitalg"},
};

enum {
    BASELINE_BITS = 0x1F,
    X87_BIT = 1,
};

// With those of their features that are in the table above; `arch=` stands for all of a model's.
// LLVM's optimiser knows the rest.
static const struct {
    const char *names;
    const char *features;
} models[] = {
    {"x86-64,i686,pentiumpro", ""},
    {"x86-64-v2,nehalem,corei7", "sse4.2,sahf,cx16"},
    {"x86-64-v3", "arch=x86-64-v2,avx2,fma,f16c,bmi,bmi2,lzcnt,movbe"},
    {"x86-64-v4", "arch=x86-64-v3,avx512cd,avx512bw,avx512dq,avx512vl"},

    {"pentium3", "mmx,fxsr,sse"},
    {"pentium4,pentium-m", "mmx,fxsr,sse2"},
    {"prescott", "mmx,fxsr,sse3"},
    {"nocona", "sse3,cx16"},
    {"core2", "ssse3,sahf,cx16"},
    {"penryn", "arch=core2,sse4.1"},
    {"westmere", "arch=nehalem,pclmul"},
    {"sandybridge,corei7-avx", "arch=westmere,avx,xsaveopt"},
    {"ivybridge,core-avx-i", "arch=sandybridge,f16c,rdrnd,fsgsbase"},
    {"haswell,core-avx2", "arch=ivybridge,arch=x86-64-v3"},
    {"broadwell", "arch=haswell,adx,rdseed,prfchw"},
    {"skylake", "arch=broadwell,aes,clflushopt,xsavec,xsaves"},
    {"skylake-avx512,skx", "arch=skylake,arch=x86-64-v4,clwb"},
    {"cascadelake,cooperlake", "arch=skx,avx512vnni"},
    {"cannonlake", "arch=skylake,arch=x86-64-v4,sha,avx512ifma,avx512vbmi"},
    {"icelake-client,rocketlake", "arch=cannonlake,gfni,vaes,vpclmulqdq,rdpid,avx512vnni,"
                                  "avx512vpopcntdq,avx512vbmi2,avx512bitalg"},
    {"icelake-server,tigerlake,znver4", "arch=icelake-client,clwb"},
    {"sapphirerapids,emeraldrapids,graniterapids,graniterapids-d,znver5", "arch=tigerlake,avxvnni"},
    {"alderlake,raptorlake,meteorlake,arrowlake,arrowlake-s,lunarlake,pantherlake,gracemont,"
     "sierraforest,grandridge,clearwaterforest",
     "arch=znver3,gfni,avxvnni"},
    {"knl", "arch=broadwell,aes,avx512cd"},
    {"knm", "arch=knl,avx512vpopcntdq"},

    {"bonnell,atom", "arch=core2,movbe"},
    {"silvermont,slm", "arch=westmere,movbe,prfchw,rdrnd"},
    {"goldmont", "arch=slm,aes,rdseed,sha,clflushopt,fsgsbase,xsaveopt,xsavec,xsaves"},
    {"goldmont-plus", "arch=goldmont,rdpid"},
    {"tremont", "arch=goldmont-plus,clwb,gfni"},

    {"k8,athlon64,athlon-fx,opteron", "prfchw"},
    {"k8-sse3,athlon64-sse3,opteron-sse3", "prfchw,sse3"},
    {"amdfam10,barcelona", "arch=k8-sse3,sahf,cx16,lzcnt,popcnt"},
    {"btver1", "arch=amdfam10,ssse3"},
    {"bdver1", "arch=btver1,avx,aes,pclmul"},
    {"btver2", "arch=bdver1,bmi,f16c,movbe,xsaveopt"},
    {"bdver2", "arch=bdver1,bmi,f16c,fma"},
    {"bdver3", "arch=bdver2,fsgsbase,xsaveopt"},
    {"bdver4", "arch=haswell,aes,prfchw"},
    {"znver1", "arch=skylake,sha"},
    {"znver2", "arch=znver1,clwb,rdpid"},
    {"znver3", "arch=znver2,vaes,vpclmulqdq"},
};

// These have no 64-bit mode, and so no baseline.
static const char models_of_32_bits[] = "i686,pentiumpro,pentium3,pentium4,pentium-m,prescott";

// chime offers no intrinsics for these, so they can only be turned off.
static const char other_features[] =
    "sse4a,fma4,xop,tbm,lwp,avx512bf16,avx512fp16,evex512,amx-tile,shstk,waitpkg";

static bool is_word(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && strncmp(text, word, length) == 0;
}

static bool is_in_list(const char *text, size_t length, const char *list)
{
    for (; *list; list += *list == ',') {
        size_t item_length = strcspn(list, ",");
        if (item_length == length && strncmp(text, list, length) == 0)
            return true;
        list += item_length;
    }
    return false;
}

// 0 if there is no such feature.
static uint64_t bit_named(const char *name, size_t length)
{
    if (is_word(name, length, "sse4"))
        return bit_named("sse4.2", strlen("sse4.2"));
    if (is_in_list(name, length, "80387,fp-ret-in-387"))
        return bit_named("x87", strlen("x87"));
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (is_word(name, length, features[i].name))
            return UINT64_C(1) << i;
    }
    return 0;
}

static uint64_t apply_list(uint64_t bits, const char *list);

static uint64_t with_implied(uint64_t bit)
{
    return bit ? apply_list(bit, features[__builtin_ctzll(bit)].implies) : 0;
}

static uint64_t without_dependants(uint64_t bits, uint64_t bit)
{
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (with_implied(UINT64_C(1) << i) & bit)
            bits &= ~(UINT64_C(1) << i);
    }
    return bits;
}

// Null if there is no such model.
static const char *model_features(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        if (is_in_list(name, length, models[i].names))
            return models[i].features;
    }
    return NULL;
}

// `list` is as in the `target` attribute: "arch=haswell,sha,no-fma".
static uint64_t apply_list(uint64_t bits, const char *list)
{
    while (list && *(list += strspn(list, ", "))) {
        size_t length = strcspn(list, ", ");
        if (strncmp(list, "arch=", 5) == 0)
            bits = apply_list(bits, model_features(list + 5, length - 5));
        else if (strncmp(list, "no-", 3) == 0)
            bits = without_dependants(bits, bit_named(list + 3, length - 3));
        else
            bits |= with_implied(bit_named(list, length));
        list += length;
    }
    return bits;
}

static uint64_t host_bits(Arena *arena)
{
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (!file)
        return 0;
    char *line = NULL;
    size_t capacity = 0;
    uint64_t bits = 0;
    while (!bits && getline(&line, &capacity, file) > 0) {
        line[strcspn(line, "\n")] = '\0';
        const char *flags = strncmp(line, "flags", 5) == 0 ? arena_format(arena, "%s ", line) : "";
        for (size_t i = 0; i < COUNT_OF(features); i++) {
            if (strstr(flags, arena_format(arena, " %s ", features[i].kernel_name)))
                bits |= UINT64_C(1) << i;
        }
    }
    free(line);
    fclose(file);
    return bits;
}

// The model's features that are off are listed too.
static void set_bits(Arena *arena, Target *target, uint64_t bits)
{
    if (target->processor == PROCESSOR_I386)
        bits = apply_list(bits, "no-cx16");
    uint64_t listed =
        apply_list(bits | BASELINE_BITS, model_features(target->cpu, strlen(target->cpu)));
    Text text = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        bool is_on = bits >> i & 1;
        if (listed >> i & 1)
            text_format(&text, "%s%c%s", text.length ? "," : "", is_on ? '+' : '-',
                        features[i].name);
    }
    if (target->refused_features)
        text_add(&text, target->refused_features);
    target->feature_bits = bits;
    target->features = text_string(&text);
}

bool target_set_cpu(Arena *arena, Target *target, const char *cpu)
{
    if (target->processor == PROCESSOR_AARCH64)
        return arm_set_architecture(arena, target, cpu);
    bool is_native = strcmp(cpu, "native") == 0;
    const char *list = is_native ? "" : model_features(cpu, strlen(cpu));
    bool is_old = is_in_list(cpu, strlen(cpu), models_of_32_bits);
    if (!list || (is_old && target->processor != PROCESSOR_I386))
        return false;
    target->cpu = is_native ? "x86-64" : cpu;
    uint64_t bits = (is_old ? X87_BIT : BASELINE_BITS) | (is_native ? host_bits(arena) : 0);
    set_bits(arena, target, apply_list(bits, list));
    return true;
}

bool target_set_feature(Arena *arena, Target *target, const char *feature, bool is_on)
{
    if (target->processor == PROCESSOR_AARCH64)
        return arm_set_feature(arena, target, feature, is_on);
    if (is_on && strcmp(feature, "general-regs-only") == 0) {
        set_bits(arena, target, apply_list(target->feature_bits, "no-x87,no-mmx,no-sse"));
        return true;
    }
    // `-mno-sse4` rules out both of its parts.
    feature = !is_on && strcmp(feature, "sse4") == 0 ? "sse4.1" : feature;
    uint64_t bit = bit_named(feature, strlen(feature));
    if (!bit && !is_on && is_in_list(feature, strlen(feature), other_features))
        target->refused_features = arena_format(
            arena, "%s,-%s", target->refused_features ? target->refused_features : "", feature);
    else if (!bit)
        return !is_on && is_in_list(feature, strlen(feature), "3dnow,3dnowa");
    uint64_t bits = is_on ? target->feature_bits | with_implied(bit)
                          : without_dependants(target->feature_bits, bit);
    set_bits(arena, target, bits);
    return true;
}

bool target_has_feature(const Target *target, const char *attribute, const char *feature)
{
    size_t length = strcspn(feature, ",");
    return (apply_list(target->feature_bits, attribute) & bit_named(feature, length)) &&
           (!feature[length] || target_has_feature(target, attribute, feature + length + 1));
}

void target_define_features(Text *text, const Target *target)
{
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if ((target->feature_bits >> i & 1) && features[i].macro)
            text_format(text, "#define %s 1\n", features[i].macro);
    }
    if (target_has_feature(target, NULL, "sse"))
        text_add(text, "#define __SSE_MATH__ 1\n");
    bool computes_on_x87 =
        target->processor == PROCESSOR_I386 && !target_has_feature(target, NULL, "sse");
    text_format(text, "#define __FLT_EVAL_METHOD__ %d\n", computes_on_x87 ? 2 : 0);
    if (target_has_feature(target, NULL, "avx512f"))
        text_add(text, "#define __EVEX512__ 1\n");
    if (target_has_feature(target, NULL, "sse2"))
        text_add(text, "#define __SSE2_MATH__ 1\n");
}
