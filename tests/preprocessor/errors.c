#define // error: macro name missing
#define 1 2 // error: must be an identifier
#define A(x, x) // error: duplicate macro parameter
#define B(x // error: expected ')'
#define C(x) #y // error: not followed by a macro parameter
#define D ## x // error: either end
#define E(...) __VA_OPT__ // error: malformed __VA_OPT__
#define PAIR(a, b) a##b
PAIR(1) // error: too few arguments
PAIR(1, 2, 3) // error: too many arguments
PAIR(+, /) // error: pasting formed '+/'
#if 1 + // error: expected a value
#elif 1 / 0 // error: division by zero
#elif 1.0 // error: only integers
#elif 09 // error: invalid digit
#elif 1z // error: invalid suffix
#elif 99999999999999999999 // error: too large
#elif '' // error: empty character
#elif '\x100' // error: out of range
#elif (1 // error: expected ')'
#else
#else // error: #else after #else
#endif
#endif // error: #endif without #if
#include 3 // error: expected "FILENAME"
#line x // error: line number
#nonsense // error: invalid preprocessing directive
#error it's wrong // error: it's wrong
@ // error: stray '@'
"open // error: missing terminating
#pragma GCC poison gets
gets // error: poisoned
#ifdef PAIR // error: unterminated conditional
/* // error: unterminated /* comment
