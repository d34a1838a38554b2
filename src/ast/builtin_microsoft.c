// The intrinsic functions of Microsoft's compiler, which its headers declare but no library holds.
#include "ast/builtin.h"

#include <string.h>

typedef struct {
    const char *name;
    Builtin builtin;
    const char *signature;
    const char *instructions; // see BUILTIN_INSTRUCTIONS
    unsigned flags;
} Intrinsic;

// clang-format off
#define TYPED(text, op, type) {.name = (text), .builtin = BUILTIN_##op, .signature = (type)}
#define ASSEMBLY(text, type, code) {text, BUILTIN_INSTRUCTIONS, type, code, 0}
#define ENDS(text, type, code) {text, BUILTIN_INSTRUCTIONS, type, code, BUILTIN_NORETURN}
#define BIT_TEST(text, code, pointee) \
    ASSEMBLY(text, "1l" pointee "*l", code " %2, (%1); setc %0|=q r r"), \
    ASSEMBLY(text "64", "1x" pointee "*x", code " %2, (%1); setc %0|=q r r")
#define THREAD_BLOCK(text, type) \
    ASSEMBLY("__readgs" text, type "L", "mov %%gs:(%k1), %0|=r r"), \
    ASSEMBLY("__writegs" text, "vL" type, "mov %1, %%gs:(%k0)|r r")
#define CPUID "cpuid; mov %%eax, (%0); mov %%ebx, 4(%0); mov %%ecx, 8(%0); mov %%edx, 12(%0)"
#define VOLATILE(bits, type) \
    TYPED("__iso_volatile_load" bits, VOLATILE_LOAD, type type "KD*"), \
    TYPED("__iso_volatile_store" bits, VOLATILE_STORE, "v" type "D*" type)

static const Intrinsic intrinsics[] = {
    TYPED("_alloca", ALLOCA, "v*z"), TYPED("__assume", ASSUME, "vb"), TYPED("__noop", ASSUME, "i."),
    TYPED("__annotation", ASSUME, "v."), TYPED("__debugbreak", DEBUG_TRAP, "v"),
    TYPED("_setjmp", SAVE_CONTEXT, "iv*"), TYPED("_setjmpex", SAVE_CONTEXT, "iv*"),
    TYPED("__va_start", START_ARGUMENTS, "vc**."), TYPED("_ReturnAddress", OWN_RETURN_ADDRESS, "v*"),
    TYPED("_AddressOfReturnAddress", RETURN_SLOT, "v*"), TYPED("_mm_prefetch", IGNORE, "vcK*i"),

    TYPED("_rotl8", ROTATE_LEFT, "111"), TYPED("_rotr8", ROTATE_RIGHT, "111"),
    TYPED("_rotl16", ROTATE_LEFT, "221"), TYPED("_rotr16", ROTATE_RIGHT, "221"),
    TYPED("_rotl", ROTATE_LEFT, "IIi"), TYPED("_rotr", ROTATE_RIGHT, "IIi"),
    TYPED("_lrotl", ROTATE_LEFT, "LLi"), TYPED("_lrotr", ROTATE_RIGHT, "LLi"),
    TYPED("_rotl64", ROTATE_LEFT, "XXi"), TYPED("_rotr64", ROTATE_RIGHT, "XXi"),
    TYPED("_byteswap_ushort", BSWAP, "22"), TYPED("_byteswap_ulong", BSWAP, "LL"),
    TYPED("_byteswap_uint64", BSWAP, "XX"),
    TYPED("__popcnt16", POPCOUNT, "22"), TYPED("__popcnt", POPCOUNT, "II"),
    TYPED("__popcnt64", POPCOUNT, "XX"),
    TYPED("__lzcnt16", CLZ, "22"), TYPED("__lzcnt", CLZ, "II"), TYPED("__lzcnt64", CLZ, "XX"),
    TYPED("_BitScanForward", SCAN_FORWARD, "1L*L"), TYPED("_BitScanForward64", SCAN_FORWARD, "1L*X"),
    TYPED("_BitScanReverse", SCAN_REVERSE, "1L*L"), TYPED("_BitScanReverse64", SCAN_REVERSE, "1L*X"),
    BIT_TEST("_bittest", "bt", "K"), BIT_TEST("_bittestandset", "bts", ""),
    BIT_TEST("_bittestandreset", "btr", ""), BIT_TEST("_bittestandcomplement", "btc", ""),
    BIT_TEST("_interlockedbittestandset", "lock bts", "D"),
    BIT_TEST("_interlockedbittestandreset", "lock btr", "D"),

    TYPED("__emul", WIDE_PRODUCT, "xii"), TYPED("__emulu", WIDE_PRODUCT, "XII"),
    TYPED("_mul128", WIDE_PRODUCT, "xxxx*"), TYPED("_umul128", WIDE_PRODUCT, "XXXX*"),
    TYPED("__mulh", HIGH_PRODUCT, "xxx"), TYPED("__umulh", HIGH_PRODUCT, "XXX"),
    ASSEMBLY("__shiftleft128", "XXX1", "shld %3, %1, %0|=r r 0 c"),
    ASSEMBLY("__shiftright128", "XXX1", "shrd %3, %2, %0|=r 0 r c"),
    ASSEMBLY("_div128", "xxxxx*", "idiv %3; mov %%rdx, (%4)|=&a +&d 0 r r"),
    ASSEMBLY("_udiv128", "XXXXX*", "div %3; mov %%rdx, (%4)|=&a +&d 0 r r"),

    TYPED("_InterlockedExchangePointer", ATOMIC_EXCHANGE, "v*v*D*v*"),
    TYPED("_InterlockedCompareExchangePointer", ATOMIC_COMPARE_EXCHANGE, "v*v*D*v*v*"),
    ASSEMBLY("_InterlockedCompareExchange128", "1xD*xxx*",
             "mov (%4), %%rax; mov 8(%4), %%rdx; lock cmpxchg16b (%1); "
             "mov %%rax, (%4); mov %%rdx, 8(%4); sete %0|=q r c b r ~rax ~rdx"),
    VOLATILE("8", "c"), VOLATILE("16", "s"), VOLATILE("32", "i"), VOLATILE("64", "x"),
    ASSEMBLY("_ReadBarrier", "v", "|"), ASSEMBLY("_WriteBarrier", "v", "|"),
    ASSEMBLY("_ReadWriteBarrier", "v", "|"), ASSEMBLY("__faststorefence", "v", "lock orl $0, (%%rsp)|"),

    THREAD_BLOCK("byte", "1"), THREAD_BLOCK("word", "2"), THREAD_BLOCK("dword", "L"),
    THREAD_BLOCK("qword", "X"),
    ASSEMBLY("__cpuid", "vi*i", "mov %1, %%eax; xor %%ecx, %%ecx; " CPUID "|r r ~rax ~rbx ~rcx ~rdx"),
    ASSEMBLY("__cpuidex", "vi*ii", "mov %1, %%eax; mov %2, %%ecx; " CPUID "|r r r ~rax ~rbx ~rcx ~rdx"),
    ASSEMBLY("_xgetbv", "XI", "xgetbv; shl $32, %%rdx; or %%rdx, %0|=a c ~rdx"),
    ASSEMBLY("__stosb", "v1*1z", "rep stosb|+D a +c"), ASSEMBLY("__int2c", "v", "int $0x2c|"),
    ENDS("__fastfail", "vI", "int $0x29|c"), ENDS("__ud2", "v", "ud2|"),
};

// After `_Interlocked`, and before the width.
static const Intrinsic interlocked[] = {
    TYPED("CompareExchange", ATOMIC_COMPARE_EXCHANGE, "TTD*TT"),
    TYPED("Exchange", ATOMIC_EXCHANGE, "TTD*T"), TYPED("ExchangeAdd", ATOMIC_ADD, "TTD*T"),
    TYPED("ExchangeSub", ATOMIC_SUB, "TTD*T"), TYPED("And", ATOMIC_AND, "TTD*T"),
    TYPED("Or", ATOMIC_OR, "TTD*T"), TYPED("Xor", ATOMIC_XOR, "TTD*T"),
    TYPED("Increment", ATOMIC_ADD, "TTD*"), TYPED("Decrement", ATOMIC_SUB, "TTD*"),
};
// clang-format on

static bool describe(const Intrinsic *intrinsic, const char *name, char variant, BuiltinInfo *info)
{
    *info = (BuiltinInfo){.builtin = intrinsic->builtin,
                          .flags = intrinsic->flags | BUILTIN_MICROSOFT_ONLY,
                          .signature = intrinsic->signature,
                          .variant = variant,
                          .symbol = name,
                          .instructions = intrinsic->instructions};
    return true;
}

bool builtin_find_microsoft(const char *name, BuiltinInfo *info)
{
    static const struct {
        const char *suffix;
        char variant;
    } widths[] = {{"8", 'c'}, {"16", 's'}, {"", 'l'}, {"64", 'x'}};
    if (name[0] != '_')
        return false;
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++) {
        if (intrinsics[i].name[1] == name[1] && strcmp(intrinsics[i].name, name) == 0)
            return describe(&intrinsics[i], name, 0, info);
    }
    if (strncmp(name, "_Interlocked", strlen("_Interlocked")) != 0)
        return false;
    const char *operation = name + strlen("_Interlocked");
    for (size_t i = 0; i < COUNT_OF(interlocked); i++) {
        size_t length = strlen(interlocked[i].name);
        for (size_t j = 0; j < COUNT_OF(widths); j++) {
            if (strncmp(operation, interlocked[i].name, length) == 0 &&
                strcmp(operation + length, widths[j].suffix) == 0)
                return describe(&interlocked[i], name, widths[j].variant, info);
        }
    }
    return false;
}
