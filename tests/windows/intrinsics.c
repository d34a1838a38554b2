// RUN: . "$TESTS/windows/env"; solo /w
// Microsoft's intrinsics, declared as its headers declare them, and its anonymous members in C.
#include <stdio.h>

long _InterlockedIncrement(long volatile *);
short _InterlockedDecrement16(short volatile *);
char _InterlockedOr8(char volatile *, char);
__int64 _InterlockedCompareExchange64(__int64 volatile *, __int64, __int64);
void *_InterlockedExchangePointer(void *volatile *, void *);
unsigned char _InterlockedCompareExchange128(__int64 volatile *, __int64, __int64, __int64 *);
unsigned char _BitScanReverse(unsigned long *, unsigned long);
unsigned char _BitScanForward64(unsigned long *, unsigned __int64);
unsigned char _bittest(long const *, long);
unsigned char _interlockedbittestandset64(__int64 volatile *, __int64);
unsigned __int64 _umul128(unsigned __int64, unsigned __int64, unsigned __int64 *);
__int64 __mulh(__int64, __int64);
unsigned __int64 __shiftleft128(unsigned __int64, unsigned __int64, unsigned char);
unsigned __int64 __shiftright128(unsigned __int64, unsigned __int64, unsigned char);
unsigned __int64 __readgsqword(unsigned long);
unsigned _rotl(unsigned, int);
unsigned char _rotr8(unsigned char, unsigned char);
unsigned __popcnt(unsigned);
void __stosb(unsigned char *, unsigned char, size_t);
void __cpuid(int[4], int);
void *_ReturnAddress(void);
void *_AddressOfReturnAddress(void);

struct Point { int x, y; };
typedef union { int whole; struct { short low, high; }; } Word;
struct Embeds { char first; struct Point; Word; struct Inner { int z; }; };

__declspec(noinline) static int returns_there(void) { return *(void **)_AddressOfReturnAddress() == _ReturnAddress(); }

int main(void)
{
    long count = 1, bits[2] = {0, 4};
    short small = 0;
    char flags = 1;
    __declspec(align(16)) __int64 pair[2] = {5, 6}, expected[2] = {5, 0};
    void *pointer = &count;
    printf("%ld %d %d ", _InterlockedIncrement(&count), _InterlockedDecrement16(&small), _InterlockedOr8(&flags, 6));
    printf("%d %d\n", flags, _InterlockedExchangePointer(&pointer, NULL) == &count);
    for (int turn = 0; turn < 2; turn++)
        printf("%d ", _InterlockedCompareExchange128(pair, 8, 7, expected));
    printf("%lld ", _InterlockedCompareExchange64(pair, 9, 7));
    printf("%d ", _interlockedbittestandset64(pair, 64));
    printf("%lld %lld %d\n", pair[0], pair[1], _bittest(bits, 34));

    unsigned long high_bit, low_bit;
    int found = _BitScanReverse(&high_bit, 0x90) + _BitScanForward64(&low_bit, 1ull << 40);
    printf("%d %lu %lu ", found, high_bit, low_bit);
    printf("%d %x %x %u\n", _BitScanReverse(&high_bit, 0), _rotl(0x80000001, 4), _rotr8(1, 1), __popcnt(0xFF));
    unsigned __int64 high, low = _umul128(~0ull, 16, &high);
    printf("%llx %llx %lld %llx %llx\n", high, low, __mulh(-1, 2), __shiftleft128(low, 1, 4), __shiftright128(0x10, 1, 4));

    unsigned char text[4] = {0};
    __stosb(text, 'x', 3);
    int processor[4];
    __cpuid(processor, 0);
    __noop(count++);
    unsigned __int64 *thread = (unsigned __int64 *)__readgsqword(0x30);
    printf("%s %d %d %d %ld\n", text, processor[0] > 0, thread[6] == (size_t)thread, returns_there(), count);

    struct Embeds embeds = {.x = 1, .y = 2, .whole = 0x40003, .z = 5};
    printf("%d %d %d %d %d\n", (int)sizeof embeds, embeds.y, embeds.low, embeds.high, embeds.z);
}
