// Branches and bytes: a stack machine, a sieve and a checksum.
#include <stdio.h>
#include <string.h>

enum { PUSH, LOAD, STORE, ADD, MULTIPLY, REMAINDER, LESS, JUMP_IF, HALT };

long run(const int *code)
{
    long stack[16], variables[4] = {0}, *top = stack;
    for (const int *next = code;;) {
        switch (*next++) {
        case PUSH: *top++ = *next++; break;
        case LOAD: *top++ = variables[*next++]; break;
        case STORE: variables[*next++] = *--top; break;
        case ADD: top--, top[-1] += *top; break;
        case MULTIPLY: top--, top[-1] *= *top; break;
        case REMAINDER: top--, top[-1] %= *top; break;
        case LESS: top--, top[-1] = top[-1] < *top; break;
        case JUMP_IF: next = *--top ? code + *next : next + 1; break;
        default: return variables[1];
        }
    }
}

static unsigned char composite[4000000];

static unsigned sieve(void)
{
    memset(composite, 0, sizeof composite);
    for (size_t i = 2; i * i < sizeof composite; i++)
        for (size_t j = i * i; !composite[i] && j < sizeof composite; j += i)
            composite[j] = 1;
    unsigned crc = ~0u;
    for (size_t i = 0; i < sizeof composite; i++) {
        crc ^= composite[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return crc;
}

int code[] = {LOAD, 1, PUSH, 31, MULTIPLY, LOAD, 0, ADD, PUSH, 1000003, REMAINDER, STORE, 1,
              LOAD, 0, PUSH, 1, ADD, STORE, 0, LOAD, 0, PUSH, 6000000, LESS, JUMP_IF, 0, HALT};

int main(void)
{
    printf("%ld %u\n", run(code), sieve() + sieve());
}
