// What the assembler rejects is reported at its statement.
// RUN: not $CC -c "$SRC" 2>&1 | FileCheck "$SRC"
int touch(int value)
{
    __asm__("nop");
    // CHECK: bad-assembly.c:[[@LINE+1]]:{{[0-9]+}}: error: invalid instruction mnemonic 'bogus'
    __asm__ volatile("nop\n\tbogus %0" : "+r"(value));
    return value;
}
