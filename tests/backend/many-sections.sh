# More sections than ELF's 16-bit fields can count.
seq 40000 | sed 's/.*/int f&(void) { return one() + &; }/; 1i int one(void);' > many.c
echo 'int printf(const char *, ...), f1(void), f40000(void); int one(void) { return 1; }
int main(void) { printf("%d %d\n", f1(), f40000()); }' > main.c
$CC -ffunction-sections -c many.c
$CC main.c many.o -o t
./t
