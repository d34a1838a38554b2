#include "abi/microsoft/digest.h"

#include <math.h>
#include <string.h>

enum {
    MD5_BLOCK = 64
};

uint32_t digest_crc(const char *bytes, size_t size)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return crc;
}

static void md5_block(uint32_t state[4], const uint32_t sines[MD5_BLOCK], const char *block)
{
    static const uint8_t shifts[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    uint32_t words[16];
    memcpy(words, block, sizeof words);
    uint32_t a = state[0];
    uint32_t b = state[1];
    uint32_t c = state[2];
    uint32_t d = state[3];
    for (unsigned i = 0; i < MD5_BLOCK; i++) {
        const uint32_t mixes[] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        const unsigned picks[] = {i, (5 * i) + 1, (3 * i) + 5, 7 * i};
        uint32_t sum = a + mixes[i / 16] + sines[i] + words[picks[i / 16] % 16];
        unsigned shift = shifts[i / 16][i % 4];
        a = d;
        d = c;
        c = b;
        b += (sum << shift) | (sum >> (32 - shift));
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

void digest_add_md5(Text *out, const char *bytes, size_t size)
{
    uint32_t sines[MD5_BLOCK];
    for (unsigned i = 0; i < MD5_BLOCK; i++)
        sines[i] = (uint32_t)ldexp(fabs(sin(i + 1)), 32);
    uint32_t state[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    size_t rest = size % MD5_BLOCK;
    for (size_t i = 0; i < size - rest; i += MD5_BLOCK)
        md5_block(state, sines, bytes + i);

    // A set bit, zeros, and the length in bits fill the last block or two.
    char tail[2 * MD5_BLOCK] = {0};
    uint64_t bits = (uint64_t)size * 8;
    size_t tail_size = rest + 1 + sizeof bits <= MD5_BLOCK ? MD5_BLOCK : sizeof tail;
    memcpy(tail, bytes + size - rest, rest);
    tail[rest] = (char)0x80;
    memcpy(tail + tail_size - sizeof bits, &bits, sizeof bits);
    for (size_t i = 0; i < tail_size; i += MD5_BLOCK)
        md5_block(state, sines, tail + i);
    for (size_t i = 0; i < COUNT_OF(state); i++)
        text_format(out, "%08x", __builtin_bswap32(state[i]));
}
