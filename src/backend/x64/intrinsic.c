// Intrinsics and instructions on whole vectors, each spelled as inline assembly. Operand 0 is the
// result, if there is one.
#include "backend/x64/generator.h"
#include "base/text.h"

typedef struct {
    const char *text;
    const char *constraints;
} Spelling;

// --- Instructions on whole vectors

#define IN_PLACE(mnemonic) mnemonic " ${2}, ${0}"
#define SWAPPED(mnemonic) mnemonic " ${0}, ${2}; movaps ${2}, ${0}"
#define INVERTED "; pcmpeqd %xmm15, %xmm15; pxor %xmm15, ${0}"

// The first operand stays where `left` is greater than `right`.
#define KEPT_IF_GREATER(left, right)                                                               \
    "movaps " left ", %xmm15; pcmpgt@ " right ", %xmm15; pand %xmm15, ${0}; "                      \
    "pandn ${2}, %xmm15; por %xmm15, ${0}"
#define LARGER KEPT_IF_GREATER("${0}", "${2}")
#define SMALLER KEPT_IF_GREATER("${2}", "${0}")
#define WITH_TOP_BITS_FLIPPED(top, text)                                                           \
    "pcmpeqd %xmm14, %xmm14; " top ", %xmm14; pxor %xmm14, ${0}; pxor %xmm14, ${2}; " text         \
    "; pxor %xmm14, ${0}"

// `@` stands for the element's letter, which must be one of `elements`.
static const struct {
    char name[9];
    char elements[5];
    const char *text;
} vector_instructions[] = {
    {"add", "bwdq", IN_PLACE("padd@")},
    {"sub", "bwdq", IN_PLACE("psub@")},
    {"mul", "w", IN_PLACE("pmull@")},
    {"and", "bwdq", IN_PLACE("pand")},
    {"or", "bwdq", IN_PLACE("por")},
    {"xor", "bwdq", IN_PLACE("pxor")},
    {"icmp eq", "bwd", IN_PLACE("pcmpeq@")},
    {"icmp ne", "bwd", IN_PLACE("pcmpeq@") INVERTED},
    {"icmp sgt", "bwd", IN_PLACE("pcmpgt@")},
    {"icmp sle", "bwd", IN_PLACE("pcmpgt@") INVERTED},
    {"icmp slt", "bwd", SWAPPED("pcmpgt@")},
    {"icmp sge", "bwd", SWAPPED("pcmpgt@") INVERTED},
    {"sadd.sat", "bw", IN_PLACE("padds@")},
    {"uadd.sat", "bw", IN_PLACE("paddus@")},
    {"ssub.sat", "bw", IN_PLACE("psubs@")},
    {"usub.sat", "bw", IN_PLACE("psubus@")},
    {"smax", "bwd", LARGER},
    {"smin", "bwd", SMALLER},
    {"umax", "b", IN_PLACE("pmaxub")},
    {"umin", "b", IN_PLACE("pminub")},
    {"umax", "w", WITH_TOP_BITS_FLIPPED("psllw $$15", LARGER)},
    {"umin", "w", WITH_TOP_BITS_FLIPPED("psllw $$15", SMALLER)},
    {"umax", "d", WITH_TOP_BITS_FLIPPED("pslld $$31", LARGER)},
    {"umin", "d", WITH_TOP_BITS_FLIPPED("pslld $$31", SMALLER)},
    {"fadd", "sd", IN_PLACE("addp@")},
    {"fsub", "sd", IN_PLACE("subp@")},
    {"fmul", "sd", IN_PLACE("mulp@")},
    {"fdiv", "sd", IN_PLACE("divp@")},
    {"fcmp oeq", "sd", IN_PLACE("cmpp@ $$0,")},
    {"fcmp olt", "sd", IN_PLACE("cmpp@ $$1,")},
    {"fcmp ole", "sd", IN_PLACE("cmpp@ $$2,")},
    {"fcmp une", "sd", IN_PLACE("cmpp@ $$4,")},
    {"fcmp ogt", "sd", SWAPPED("cmpp@ $$1,")},
    {"fcmp oge", "sd", SWAPPED("cmpp@ $$2,")},
};

static char element_letter(IrType element)
{
    static const char letters[IR_V512 + 1] = {[IR_I8] = 'b',  [IR_I16] = 'w', [IR_I32] = 'd',
                                              [IR_I64] = 'q', [IR_F32] = 's', [IR_F64] = 'd'};
    return letters[element];
}

static const char *find_vector_instruction(const char *name, IrType element)
{
    char letter = element_letter(element);
    for (size_t i = 0; letter && i < COUNT_OF(vector_instructions); i++) {
        if (!strcmp(vector_instructions[i].name, name) &&
            strchr(vector_instructions[i].elements, letter))
            return vector_instructions[i].text;
    }
    return NULL;
}

bool x64_has_vector_instruction(const char *name, IrType element, uint64_t size)
{
    return size == 16 && find_vector_instruction(name, element);
}

static Spelling spell_vector_instruction(Arena *arena, const char *name, IrType element)
{
    const char *pattern = find_vector_instruction(name, element);
    char *text = pattern ? arena_copy(arena, pattern, strlen(pattern) + 1) : NULL;
    char *gap = text ? strchr(text, '@') : NULL;
    if (gap)
        *gap = element_letter(element);
    return (Spelling){text, "=x,0,x"};
}

// --- Intrinsics

#define IN_EDX_AND_EAX "; shlq $$32, %rdx; orq %rdx, %rax"
#define TEST(condition) "ptest ${2}, ${1}; set" condition " ${0:b}; movzbl ${0:b}, ${0}", "=r,x,x"

// Those that do not follow the rule of spell_by_name.
static const struct {
    char name[22]; // after `llvm.`
    char text[56];
    char constraints[20];
} irregular_intrinsics[] = {
    {"sqrt.f32", "sqrtss ${1}, ${0}", "=x,0"},
    {"sqrt.f64", "sqrtsd ${1}, ${0}", "=x,0"},
    {"sqrt.v4f32", "sqrtps ${1}, ${0}", "=x,0"},
    {"sqrt.v2f64", "sqrtpd ${1}, ${0}", "=x,0"},
    {"x86.rdtsc", "rdtsc" IN_EDX_AND_EAX, "={ax}"},
    {"x86.rdtscp", "rdtscp" IN_EDX_AND_EAX, "={ax},={cx}"},
    {"x86.rdpmc", "rdpmc" IN_EDX_AND_EAX, "={ax},{cx}"},
    {"x86.xgetbv", "xgetbv" IN_EDX_AND_EAX, "={ax},{cx}"},
    {"x86.flags.read.u64", "pushfq; popq ${0}", "=r"},
    {"x86.flags.write.u64", "pushq ${0}; popfq", "r"},
    {"x86.mmx.emms", "emms", ""},
    {"x86.sse.cvtss2si64", "cvtss2si ${1}, ${0}", "=r,x"},
    {"x86.sse.cvttss2si64", "cvttss2si ${1}, ${0}", "=r,x"},
    {"x86.sse2.cvtsd2si64", "cvtsd2si ${1}, ${0}", "=r,x"},
    {"x86.sse2.cvttsd2si64", "cvttsd2si ${1}, ${0}", "=r,x"},
    {"x86.sse2.maskmov.dqu", "maskmovdqu ${1}, ${0}", "x,x,{di}"},
    {"x86.sse3.ldu.dq", "lddqu (${1}), ${0}", "=x,r"},
    {"x86.sse41.pblendvb", IN_PLACE("pblendvb"), "=x,0,x,{xmm0}"},
    {"x86.sse41.blendvps", IN_PLACE("blendvps"), "=x,0,x,{xmm0}"},
    {"x86.sse41.blendvpd", IN_PLACE("blendvpd"), "=x,0,x,{xmm0}"},
    {"x86.sha256rnds2", IN_PLACE("sha256rnds2"), "=x,0,x,{xmm0}"},
    {"x86.sse41.ptestz", TEST("z")},
    {"x86.sse41.ptestc", TEST("c")},
    {"x86.sse41.ptestnzc", TEST("a")},
    {"x86.sse42.crc32.32.8", IN_PLACE("crc32b"), "=r,0,r"},
    {"x86.sse42.crc32.32.16", IN_PLACE("crc32w"), "=r,0,r"},
    {"x86.sse42.crc32.32.32", IN_PLACE("crc32l"), "=r,0,r"},
    {"x86.sse42.crc32.64.64", IN_PLACE("crc32q"), "=r,0,r"},
};

static bool starts_with(const char *text, const char *prefix)
{
    return !strncmp(text, prefix, strlen(prefix));
}

// `name` is such as "ucomineqsd". With a NaN, only `neq` holds.
static Spelling spell_comparison(Arena *arena, const char *name)
{
    const char *relation = strstr(name, "comi") + strlen("comi");
    bool swaps = *relation == 'l';
    const char *test = relation[1] == 'e' ? "setae %al" : "seta %al";
    if (*relation == 'e' || *relation == 'n')
        test = *relation == 'e' ? "sete %al; setnp %cl; andb %cl, %al"
                                : "setne %al; setp %cl; orb %cl, %al";
    return (Spelling){arena_format(arena, "%.*s%s ${%d}, ${%d}; %s; movzbl %%al, %%eax",
                                   (int)(relation - name), name, name + strlen(name) - 2,
                                   swaps ? 1 : 2, swaps ? 2 : 1, test),
                      "={ax},x,x"};
}

// `name` is such as "pcmpestric128": explicit or implicit lengths, index or mask, perhaps a flag.
static Spelling spell_string_comparison(Arena *arena, const char *name)
{
    enum {
        LENGTH = sizeof "pcmpestri" - 1
    };
    bool has_lengths = name[4] == 'e';
    const char *result = name[LENGTH - 1] == 'm' ? "{xmm0}" : "{cx}";
    if (name[LENGTH] != '1')
        result = arena_format(arena, "{@cc%c}", name[LENGTH]);
    return (Spelling){
        arena_format(arena, "%.*s %s, ${1}", LENGTH, name,
                     has_lengths ? "${5}, ${3}" : "${3}, ${2}"),
        arena_format(arena, "=%s,%s", result, has_lengths ? "x,{ax},x,{dx},i" : "x,x,i")};
}

// A vector result takes the place of the first operand. A constant comes last.
static Spelling spell_operands(Arena *arena, const char *mnemonic, const IrSignature *signature)
{
    const IrParam *params = signature->params;
    uint32_t count = signature->param_count;
    if (!count || params[0].passing != IR_PASS_STORED)
        return (Spelling){arena_format(arena, count ? "%s (${0})" : "%s", mnemonic),
                          count ? "r" : ""};
    if (count < 2 || count > 4 || params[1].size != 16)
        return (Spelling){0};
    if (params[0].size != 16)
        return (Spelling){arena_format(arena, "%s ${1}, ${0}", mnemonic), "=r,x"};
    static const char *const constraints[][2] = {
        {"=x,0", ""}, {"=x,0,x", "=x,0,i"}, {"", "=x,0,x,i"}};
    bool is_controlled = params[count - 1].passing == IR_PASS_PLAIN;
    return (Spelling){
        is_controlled ? arena_format(arena, "%s ${%u}, ${%u}, ${0}", mnemonic, count - 1, count - 2)
                      : arena_format(arena, "%s ${%u}, ${0}", mnemonic, count - 1),
        constraints[count - 2][is_controlled]};
}

// Most are named for their instruction, as "x86.sse2.pmadd.wd" is for `pmaddwd`.
static Spelling spell_by_name(Arena *arena, const char *name, const IrSignature *signature)
{
    if (starts_with(name, "x86.sse") || starts_with(name, "x86.ssse3") ||
        starts_with(name, "x86.aesni"))
        name = strchr(name + strlen("x86."), '.');
    else if (starts_with(name, "x86.sha") || starts_with(name, "x86.pclmul"))
        name += strlen("x86");
    else
        return (Spelling){0};
    Text letters = {.arena = arena};
    for (; *name && strcmp(name, ".128") != 0; name++)
        text_add_bytes(&letters, name, *name != '.');
    const char *mnemonic = text_string(&letters);
    if (strstr(mnemonic, "comi"))
        return spell_comparison(arena, mnemonic);
    if (starts_with(mnemonic, "pcmp"))
        return spell_string_comparison(arena, mnemonic);
    // A shift such as `pslli.w`, whose count need not be constant.
    if (letters.length == 6 && starts_with(mnemonic, "ps") && mnemonic[4] == 'i')
        return (Spelling){
            arena_format(arena, "movd ${2}, %%xmm15; %.4s%c %%xmm15, ${0}", mnemonic, mnemonic[5]),
            "=x,0,r"};
    return spell_operands(arena, mnemonic, signature);
}

static bool uses_mmx(const IrSignature *signature)
{
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrParam param = signature->params[i];
        if (param.size == 8 && (param.passing == IR_PASS_LOADED || ir_type_size(param.element) < 8))
            return true;
    }
    return false;
}

static Spelling spell(Arena *arena, const char *name, const IrSignature *signature)
{
    if (!starts_with(name, "llvm."))
        return signature->params[0].is_mask || signature->params[1].size != 16
                   ? (Spelling){0}
                   : spell_vector_instruction(arena, name, signature->params[1].element);
    name += strlen("llvm.");
    for (size_t i = 0; i < COUNT_OF(irregular_intrinsics); i++) {
        if (!strcmp(irregular_intrinsics[i].name, name))
            return (Spelling){irregular_intrinsics[i].text, irregular_intrinsics[i].constraints};
    }
    // Such as "umax.v16i8".
    if (!starts_with(name, "x86.") && strchr(name, '.') && signature->param_count == 3 &&
        signature->params[1].size == 16)
        return spell_vector_instruction(
            arena, arena_string(arena, name, (size_t)(strrchr(name, '.') - name)),
            signature->params[1].element);
    return uses_mmx(signature) ? (Spelling){0} : spell_by_name(arena, name, signature);
}

bool x64_emit_intrinsic(Generator *gen, const IrInst *inst, const char *name)
{
    Spelling spelling = spell(&gen->f->arena, name, gen->f->calls.items[inst->b].signature);
    return spelling.text && x64_emit_assembly(gen, inst, spelling.text, spelling.constraints);
}
