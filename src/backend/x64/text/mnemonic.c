#include "backend/x64/text/mnemonic.h"

// The operand sizes that an instruction comes in, as a set.
enum {
    WIDE = 4 | 8,
    WORDS = 2 | WIDE,
    ANY = 1 | WORDS, // the opcode for bytes is the one before
};

// `form` has a letter for each operand, in the order of AT&T syntax. Those of the first line decide
// the size.
//   r  a general register   e  that or memory, in r/m   o  a general register, in the opcode
//   R  a register of 4 or 8 bytes   b, h, l, q  r/m of 1, 2, 4 or 8 bytes   m  memory   c  %cl
//   x  an XMM register   w  that or memory, in r/m   u  only the register, in r/m
//   i  a byte   s  a signed byte   I  up to 32 bits   Q  64 bits
typedef struct {
    char name[16]; // a `?` at its end stands for a condition
    char form[MOST_ARGUMENTS + 1];
    uint8_t sizes;    // 0 if it has no suffix and no prefix for its size
    uint8_t selector; // if no operand goes in the `reg` field
    uint32_t opcode;
} Encoding;

// clang-format off
#define ALU(name, op) \
    {name, "se", WORDS, op, 0x83}, {name, "Ie", ANY, op, 0x81}, \
    {name, "re", ANY, 0, (op) << 3 | 1}, {name, "er", ANY, 0, (op) << 3 | 3}
#define SHIFT(name, op) \
    {name, "ie", ANY, op, 0xC1}, {name, "ce", ANY, op, 0xD3}, {name, "e", ANY, op, 0xD1}
#define BIT(name, op) {name, "ie", WORDS, op, 0x0FBA}, {name, "re", WORDS, 0, 0x0F83 + 8 * (op)}
#define MEMORY(name, opcode, selector) {name, "m", 0, selector, opcode}
#define SSE(name, opcode) {name, "wx", 0, 0, opcode}
#define SSE_CONTROLLED(name, opcode) {name, "iwx", 0, 0, opcode}
#define SSE_MOVE(name, load, store) SSE(name, load), {name, "xw", 0, 0, store}
#define SSE_SHIFT(name, opcode, by_constant, op) SSE(name, opcode), {name, "iu", 0, op, by_constant}
#define PACKED(name, opcode) SSE(name "ps", opcode), SSE(name "pd", 0x660000 | (opcode))
#define REAL(name, opcode) PACKED(name, opcode), \
    SSE(name "ss", PREFIX_SINGLE | (opcode)), SSE(name "sd", PREFIX_DOUBLE | (opcode))
#define BY_WIDTH(name, opcode) \
    SSE(name "b", opcode), SSE(name "w", (opcode) + 1), SSE(name "d", (opcode) + 2)

static const Encoding encodings[] = {
    {"mov", "re", ANY, 0, 0x89}, {"mov", "er", ANY, 0, 0x8B}, {"mov", "Ie", ANY, 0, 0xC7},
    {"mov", "Qo", 8, 0, 0xB8}, {"movabs", "Qo", 8, 0, 0xB8}, {"lea", "mr", WORDS, 0, 0x8D},
    {"movzb", "br", WIDE, 0, 0x0FB6}, {"movzw", "hr", WIDE, 0, 0x0FB7},
    {"movsb", "br", WIDE, 0, 0x0FBE}, {"movsw", "hr", WIDE, 0, 0x0FBF}, {"movsl", "lr", 8, 0, 0x63},
    ALU("add", ALU_ADD), ALU("or", ALU_OR), ALU("adc", ALU_ADC), ALU("sbb", ALU_SBB),
    ALU("and", ALU_AND), ALU("sub", ALU_SUB), ALU("xor", ALU_XOR), ALU("cmp", ALU_CMP),
    {"test", "re", ANY, 0, 0x85}, {"test", "er", ANY, 0, 0x85}, {"test", "Ie", ANY, 0, 0xF7},
    {"inc", "e", ANY, 0, 0xFF}, {"dec", "e", ANY, 1, 0xFF}, {"not", "e", ANY, UNARY_NOT, 0xF7},
    {"neg", "e", ANY, UNARY_NEG, 0xF7}, {"mul", "e", ANY, UNARY_MUL, 0xF7},
    {"imul", "e", ANY, UNARY_IMUL, 0xF7}, {"imul", "er", WORDS, 0, 0x0FAF},
    {"imul", "Ier", WORDS, 0, 0x69}, {"div", "e", ANY, UNARY_DIV, 0xF7},
    {"idiv", "e", ANY, UNARY_IDIV, 0xF7},
    SHIFT("rol", SHIFT_ROL), SHIFT("ror", SHIFT_ROR), SHIFT("rcl", 2), SHIFT("rcr", 3),
    SHIFT("shl", SHIFT_SHL), SHIFT("sal", SHIFT_SHL), SHIFT("shr", SHIFT_SHR),
    SHIFT("sar", SHIFT_SAR),
    {"shld", "ire", WORDS, 0, 0x0FA4}, {"shld", "cre", WORDS, 0, 0x0FA5},
    {"shrd", "ire", WORDS, 0, 0x0FAC}, {"shrd", "cre", WORDS, 0, 0x0FAD},
    BIT("bt", 4), BIT("bts", 5), BIT("btr", 6), BIT("btc", 7),
    {"bsf", "er", WORDS, 0, 0x0FBC}, {"bsr", "er", WORDS, 0, 0x0FBD},
    {"tzcnt", "er", WORDS, 0, 0xF30FBC}, {"lzcnt", "er", WORDS, 0, 0xF30FBD},
    {"popcnt", "er", WORDS, 0, 0xF30FB8}, {"bswap", "o", WIDE, 0, 0x0FC8},
    {"crc32", "eR", ANY, 0, 0xF238F1}, {"set?", "e", 1, 0, 0x0F90}, {"cmov?", "er", WORDS, 0, 0x0F40},
    {"xchg", "re", ANY, 0, 0x87}, {"xchg", "er", ANY, 0, 0x87}, {"xadd", "re", ANY, 0, 0x0FC1},
    {"cmpxchg", "re", ANY, 0, 0x0FB1}, {"cmpxchg16b", "m", 8, 1, 0x0FC7},
    MEMORY("cmpxchg8b", 0x0FC7, 1), {"rdrand", "e", WORDS, 6, 0x0FC7},
    {"rdseed", "e", WORDS, 7, 0x0FC7}, {"int", "i", 0, 0, 0xCD},
    {"push", "q", 0, 6, 0xFF}, {"pushq", "q", 0, 6, 0xFF}, {"pop", "q", 0, 0, 0x8F},
    {"popq", "q", 0, 0, 0x8F}, {"movnti", "rm", WIDE, 0, 0x0FC3},

    MEMORY("prefetchnta", 0x0F18, 0), MEMORY("prefetcht0", 0x0F18, 1),
    MEMORY("prefetcht1", 0x0F18, 2), MEMORY("prefetcht2", 0x0F18, 3), MEMORY("prefetchw", 0x0F0D, 1),
    MEMORY("ldmxcsr", 0x0FAE, 2), MEMORY("stmxcsr", 0x0FAE, 3), MEMORY("clflush", 0x0FAE, 7),
    MEMORY("fldenv", 0xD9, 4), MEMORY("fldcw", 0xD9, 5), MEMORY("fnstenv", 0xD9, 6),
    MEMORY("fnstcw", 0xD9, 7), MEMORY("fstcw", 0x9B00D9, 7), MEMORY("fnstsw", 0xDD, 7),

    // SSE and SSE2
    SSE_MOVE("movups", 0x0F10, 0x0F11), SSE_MOVE("movupd", 0x660F10, 0x660F11),
    SSE_MOVE("movaps", 0x0F28, 0x0F29), SSE_MOVE("movapd", 0x660F28, 0x660F29),
    SSE_MOVE("movss", 0xF30F10, 0xF30F11), SSE_MOVE("movsd", 0xF20F10, 0xF20F11),
    SSE_MOVE("movdqu", 0xF30F6F, 0xF30F7F), SSE_MOVE("movdqa", 0x660F6F, 0x660F7F),
    SSE_MOVE("movq", 0xF30F7E, 0x660FD6), {"movq", "ex", 8, 0, 0x660F6E},
    {"movq", "xe", 8, 0, 0x660F7E}, {"movd", "lx", 0, 0, 0x660F6E}, {"movd", "xl", 0, 0, 0x660F7E},
    {"pmovmskb", "uR", 0, 0, 0x660FD7}, {"movmskps", "uR", 0, 0, 0x0F50},
    {"movmskpd", "uR", 0, 0, 0x660F50}, {"maskmovdqu", "ux", 0, 0, 0x660FF7},
    REAL("sqrt", 0x0F51), REAL("add", 0x0F58), REAL("mul", 0x0F59), REAL("sub", 0x0F5C),
    REAL("min", 0x0F5D), REAL("div", 0x0F5E), REAL("max", 0x0F5F), PACKED("and", 0x0F54),
    PACKED("andn", 0x0F55), PACKED("or", 0x0F56), PACKED("xor", 0x0F57), PACKED("unpckl", 0x0F14),
    PACKED("unpckh", 0x0F15), SSE("rsqrtps", 0x0F52), SSE("rsqrtss", 0xF30F52), SSE("rcpps", 0x0F53),
    SSE("rcpss", 0xF30F53), SSE("ucomiss", 0x0F2E), SSE("ucomisd", 0x660F2E), SSE("comiss", 0x0F2F),
    SSE("comisd", 0x660F2F), SSE_CONTROLLED("cmpps", 0x0FC2), SSE_CONTROLLED("cmppd", 0x660FC2),
    SSE_CONTROLLED("cmpss", 0xF30FC2), SSE_CONTROLLED("cmpsd", 0xF20FC2),
    SSE_CONTROLLED("shufps", 0x0FC6), SSE_CONTROLLED("shufpd", 0x660FC6),
    SSE_CONTROLLED("pshufd", 0x660F70), SSE_CONTROLLED("pshufhw", 0xF30F70),
    SSE_CONTROLLED("pshuflw", 0xF20F70),
    SSE("cvtps2pd", 0x0F5A), SSE("cvtpd2ps", 0x660F5A), SSE("cvtss2sd", 0xF30F5A),
    SSE("cvtsd2ss", 0xF20F5A), SSE("cvtdq2ps", 0x0F5B), SSE("cvtps2dq", 0x660F5B),
    SSE("cvttps2dq", 0xF30F5B), SSE("cvtdq2pd", 0xF30FE6), SSE("cvtpd2dq", 0xF20FE6),
    SSE("cvttpd2dq", 0x660FE6), {"cvtsi2ss", "ex", WIDE, 0, 0xF30F2A},
    {"cvtsi2sd", "ex", WIDE, 0, 0xF20F2A}, {"cvttss2si", "wr", WIDE, 0, 0xF30F2C},
    {"cvttsd2si", "wr", WIDE, 0, 0xF20F2C}, {"cvtss2si", "wr", WIDE, 0, 0xF30F2D},
    {"cvtsd2si", "wr", WIDE, 0, 0xF20F2D},
    BY_WIDTH("padd", 0x660FFC), SSE("paddq", 0x660FD4), BY_WIDTH("psub", 0x660FF8),
    SSE("psubq", 0x660FFB), BY_WIDTH("pcmpeq", 0x660F74), BY_WIDTH("pcmpgt", 0x660F64),
    SSE("pand", 0x660FDB), SSE("pandn", 0x660FDF), SSE("por", 0x660FEB), SSE("pxor", 0x660FEF),
    SSE("paddsb", 0x660FEC), SSE("paddsw", 0x660FED), SSE("paddusb", 0x660FDC),
    SSE("paddusw", 0x660FDD), SSE("psubsb", 0x660FE8), SSE("psubsw", 0x660FE9),
    SSE("psubusb", 0x660FD8), SSE("psubusw", 0x660FD9), SSE("pmaxub", 0x660FDE),
    SSE("pminub", 0x660FDA), SSE("pmaxsw", 0x660FEE), SSE("pminsw", 0x660FEA),
    SSE("pmullw", 0x660FD5), SSE("pmulhw", 0x660FE5), SSE("pmulhuw", 0x660FE4),
    SSE("pmuludq", 0x660FF4), SSE("pmaddwd", 0x660FF5), SSE("psadbw", 0x660FF6),
    SSE("pavgb", 0x660FE0), SSE("pavgw", 0x660FE3), SSE("packsswb", 0x660F63),
    SSE("packuswb", 0x660F67), SSE("packssdw", 0x660F6B), SSE("punpcklbw", 0x660F60),
    SSE("punpcklwd", 0x660F61), SSE("punpckldq", 0x660F62), SSE("punpcklqdq", 0x660F6C),
    SSE("punpckhbw", 0x660F68), SSE("punpckhwd", 0x660F69), SSE("punpckhdq", 0x660F6A),
    SSE("punpckhqdq", 0x660F6D),
    SSE_SHIFT("psrlw", 0x660FD1, 0x660F71, 2), SSE_SHIFT("psrld", 0x660FD2, 0x660F72, 2),
    SSE_SHIFT("psrlq", 0x660FD3, 0x660F73, 2), SSE_SHIFT("psraw", 0x660FE1, 0x660F71, 4),
    SSE_SHIFT("psrad", 0x660FE2, 0x660F72, 4), SSE_SHIFT("psllw", 0x660FF1, 0x660F71, 6),
    SSE_SHIFT("pslld", 0x660FF2, 0x660F72, 6), SSE_SHIFT("psllq", 0x660FF3, 0x660F73, 6),
    {"psrldq", "iu", 0, 3, 0x660F73}, {"pslldq", "iu", 0, 7, 0x660F73},

    // SSE3 to SSE4.2, AES and SHA
    SSE("haddps", 0xF20F7C), SSE("haddpd", 0x660F7C), SSE("hsubps", 0xF20F7D),
    SSE("hsubpd", 0x660F7D), SSE("addsubps", 0xF20FD0), SSE("addsubpd", 0x660FD0),
    {"lddqu", "mx", 0, 0, 0xF20FF0}, SSE("pshufb", 0x663800), SSE("phaddw", 0x663801),
    SSE("phaddd", 0x663802), SSE("phaddsw", 0x663803), SSE("pmaddubsw", 0x663804),
    SSE("phsubw", 0x663805), SSE("phsubd", 0x663806), SSE("phsubsw", 0x663807),
    BY_WIDTH("psign", 0x663808), SSE("pmulhrsw", 0x66380B), SSE("pblendvb", 0x663810),
    SSE("blendvps", 0x663814), SSE("blendvpd", 0x663815), SSE("ptest", 0x663817),
    SSE("packusdw", 0x66382B), SSE("phminposuw", 0x663841), SSE_CONTROLLED("roundps", 0x663A08),
    SSE_CONTROLLED("roundpd", 0x663A09), SSE_CONTROLLED("roundss", 0x663A0A),
    SSE_CONTROLLED("roundsd", 0x663A0B), SSE_CONTROLLED("insertps", 0x663A21),
    SSE_CONTROLLED("dpps", 0x663A40), SSE_CONTROLLED("dppd", 0x663A41),
    SSE_CONTROLLED("mpsadbw", 0x663A42), SSE_CONTROLLED("pclmulqdq", 0x663A44),
    SSE_CONTROLLED("pcmpestrm", 0x663A60), SSE_CONTROLLED("pcmpestri", 0x663A61),
    SSE_CONTROLLED("pcmpistrm", 0x663A62), SSE_CONTROLLED("pcmpistri", 0x663A63),
    SSE("aesimc", 0x6638DB), SSE("aesenc", 0x6638DC), SSE("aesenclast", 0x6638DD),
    SSE("aesdec", 0x6638DE), SSE("aesdeclast", 0x6638DF), SSE_CONTROLLED("aeskeygenassist", 0x663ADF),
    SSE("sha1nexte", 0x38C8), SSE("sha1msg1", 0x38C9), SSE("sha1msg2", 0x38CA),
    SSE("sha256rnds2", 0x38CB), SSE("sha256msg1", 0x38CC), SSE("sha256msg2", 0x38CD),
    SSE_CONTROLLED("sha1rnds4", 0x3ACC),
};

static const struct {
    char name[8];
    char bytes[5];
} plain_instructions[] = {
    {"lock", "\xF0"}, {"rep", "\xF3"}, {"repe", "\xF3"}, {"repz", "\xF3"}, {"repne", "\xF2"},
    {"repnz", "\xF2"}, {"nop", "\x90"}, {"pause", "\xF3\x90"}, {"int3", "\xCC"}, {"ud2", "\x0F\x0B"},
    {"hlt", "\xF4"}, {"syscall", "\x0F\x05"}, {"cpuid", "\x0F\xA2"}, {"xgetbv", "\x0F\x01\xD0"},
    {"rdtsc", "\x0F\x31"}, {"rdtscp", "\x0F\x01\xF9"}, {"rdpmc", "\x0F\x33"},
    {"lfence", "\x0F\xAE\xE8"}, {"mfence", "\x0F\xAE\xF0"}, {"sfence", "\x0F\xAE\xF8"},
    {"cmc", "\xF5"}, {"clc", "\xF8"}, {"stc", "\xF9"}, {"cld", "\xFC"}, {"std", "\xFD"},
    {"cltd", "\x99"}, {"cdq", "\x99"}, {"cqto", "\x48\x99"}, {"cqo", "\x48\x99"},
    {"cltq", "\x48\x98"}, {"pushf", "\x9C"}, {"pushfq", "\x9C"}, {"popf", "\x9D"}, {"popfq", "\x9D"},
    {"movsb", "\xA4"}, {"movsw", "\x66\xA5"}, {"movsl", "\xA5"}, {"movsq", "\x48\xA5"},
    {"stosb", "\xAA"}, {"stosw", "\x66\xAB"}, {"stosl", "\xAB"}, {"stosq", "\x48\xAB"},
    {"cmpsb", "\xA6"}, {"scasb", "\xAE"}, {"emms", "\x0F\x77"}, {"fwait", "\x9B"},
    {"fnclex", "\xDB\xE2"}, {"fninit", "\xDB\xE3"}, {"endbr64", "\xF3\x0F\x1E\xFA"},
    
};

// By ConditionCode.
static const char condition_names[CC_ALWAYS][3][4] = {
    {"o"}, {"no"}, {"b", "c", "nae"}, {"ae", "nb", "nc"}, {"e", "z"}, {"ne", "nz"}, {"be", "na"},
    {"a", "nbe"}, {"s"}, {"ns"}, {"p", "pe"}, {"np", "po"}, {"l", "nge"}, {"ge", "nl"},
    {"le", "ng"}, {"g", "nle"},
};
// clang-format on

bool mnemonic_encode_plain(Assembler *as, Word name)
{
    for (size_t i = 0; i < COUNT_OF(plain_instructions); i++) {
        if (*name.start == *plain_instructions[i].name &&
            word_is(name, plain_instructions[i].name)) {
            bytes_add(&as->code, plain_instructions[i].bytes, strlen(plain_instructions[i].bytes));
            return true;
        }
    }
    return false;
}

ConditionCode mnemonic_condition(Word name)
{
    for (ConditionCode code = 0; name.length && code < CC_ALWAYS; code++) {
        for (size_t i = 0; i < COUNT_OF(condition_names[code]); i++) {
            if (word_is(name, condition_names[code][i]))
                return code;
        }
    }
    return CC_ALWAYS;
}

// An Encoding, filled in with operands.
typedef struct {
    uint32_t opcode;
    unsigned size;
    unsigned reg;
    const Operand *rm;
    char immediate_form;
    int64_t immediate;
} Fields;

static bool fits_letter(char letter, const Argument *argument)
{
    bool is_memory = !argument->is_immediate && !argument->size;
    bool is_general = argument->size && argument->size <= 8;
    switch (letter) {
    case 'r':
    case 'o': return is_general;
    case 'R': return argument->size & WIDE;
    case 'e': return is_general || is_memory;
    case 'b': return argument->size == 1 || is_memory;
    case 'h': return argument->size == 2 || is_memory;
    case 'l': return argument->size == 4 || is_memory;
    case 'q': return argument->size == 8 || is_memory;
    case 'm': return is_memory;
    case 'c': return argument->size == 1 && argument->operand.base == RCX;
    case 'w': return argument->size == 16 || is_memory;
    case 'x':
    case 'u': return argument->size == 16;
    default: return argument->is_immediate;
    }
}

static bool fill_fields(Fields *fields, const char *form, const Argument *arguments)
{
    for (; *form; form++, arguments++) {
        if (!fits_letter(*form, arguments))
            return false;
        if (arguments->size && strchr("reo", *form)) {
            if (fields->size && fields->size != arguments->size)
                return false;
            fields->size = arguments->size;
        }
        if (arguments->is_immediate) {
            fields->immediate_form = *form;
            fields->immediate = arguments->immediate;
        } else if (strchr("rRxo", *form)) {
            fields->reg = arguments->operand.base;
        } else if (*form != 'c') {
            fields->rm = &arguments->operand;
        }
    }
    return true;
}

// In bytes; -1 if the number does not fit.
static int immediate_size(const Fields *fields)
{
    int64_t value = fields->immediate;
    int size = fields->immediate_form == 'I' ? (int)fields->size : 1;
    if (!fields->immediate_form || fields->immediate_form == 'Q')
        return fields->immediate_form ? 8 : 0;
    if (size == 8)
        return fits_int32(value) ? 4 : -1;
    int64_t half = (int64_t)1 << (8 * size - 1);
    return value >= -half && value < (fields->immediate_form == 's' ? half : 2 * half) ? size : -1;
}

static bool encode(Assembler *as, const Encoding *encoding, Fields fields,
                   const Argument *arguments)
{
    if (!fill_fields(&fields, encoding->form, arguments))
        return false;
    if (!fields.size && __builtin_popcount(encoding->sizes) == 1)
        fields.size = encoding->sizes;
    if (encoding->sizes ? !(encoding->sizes & fields.size) : fields.size)
        return false;
    int tail = immediate_size(&fields);
    if (tail < 0)
        return false;
    fields.opcode -= fields.size == 1 && encoding->sizes == ANY;
    // A byte register needs the prefix of a byte operation, whatever the size of the result.
    if (encoding->form[0] == 'b' && arguments[0].size && fields.size == 4)
        fields.size = 1;
    if (fields.rm) {
        asm_encode(as, fields.opcode, fields.size, fields.reg, *fields.rm, (unsigned)tail,
                   fields.immediate);
    } else {
        asm_encode_short(as, fields.opcode, fields.size, fields.reg);
        bytes_add_number(&as->code, (uint64_t)fields.immediate, (size_t)tail);
    }
    return true;
}

// `size` is what a suffix gave, or 0.
static bool encode_named(Assembler *as, Word name, unsigned size, const Argument *arguments,
                         unsigned count)
{
    for (const Encoding *row = encodings; row < encodings + COUNT_OF(encodings); row++) {
        size_t same = 0;
        while (same < name.length && row->name[same] == name.start[same])
            same++;
        if (!same)
            continue;
        ConditionCode condition = 0;
        if (row->name[same] == '?')
            condition = mnemonic_condition((Word){name.start + same, name.length - same});
        else if (row->name[same] || same < name.length)
            continue;
        Fields fields = {.opcode = row->opcode + condition, .size = size, .reg = row->selector};
        if (condition != CC_ALWAYS && strlen(row->form) == count &&
            encode(as, row, fields, arguments))
            return true;
    }
    return false;
}

bool mnemonic_encode(Assembler *as, Word name, const Argument *arguments, unsigned count)
{
    static const char suffixes[] = "bwlq";
    if (encode_named(as, name, 0, arguments, count))
        return true;
    const char *suffix = strchr(suffixes, name.start[--name.length]);
    return suffix && encode_named(as, name, 1U << (suffix - suffixes), arguments, count);
}
