# Input past a limit gets a located error, and long flat input is accepted.
refused() { not $CC -E "$1" -o out.i 2>&1 | grep -o "^$1:[0-9]*:[0-9]*: error: .*" | sed 's/.*error: //'; test ! -e out.i; }
echo '#include "self.c"' >self.c
refused self.c
python3 -c "print('#if ' + '(' * 100000 + '\n#endif')" >parentheses.c
refused parentheses.c
printf '#define A(x) x x\n#define B(x) A(A(A(A(x))))\n#define C(x) B(B(B(B(x))))\nC(C(C(1)))\n' >doubling.c
refused doubling.c
python3 -c "print('#define F(x) x\n' + 'F(' * 1100 + ')' * 1100)" >arguments.c
refused arguments.c
python3 -c "print('#if ' + '+'.join(['1'] * 100000) + ' == 100000\nlong sum\n#endif')" | $CC -E -P -
printf '\xff\xfei\0' >wide.c
not $CC -E wide.c 2>&1 | grep -o UTF-16
