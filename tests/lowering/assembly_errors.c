struct Flags { unsigned low : 4; } flags;

void f(int x)
{
    __asm__("" : : : "r99");             // error: unknown register name 'r99'
    __asm__("" : : : "ax,bx");           // error: unknown register name
    __asm__("" : : "$"(x));              // error: invalid input constraint '$'
    __asm__("" : "="(x));                // error: invalid output constraint '='
    __asm__("" : "=i"(x));               // error: invalid output constraint '=i'
    __asm__("" : : "m"(flags.low));      // error: a bit-field cannot be an asm operand in memory
}

register unsigned long stack __asm__("rsp"); // error: a global register variable is not supported
int nameless __asm__("");                    // error: an asm label cannot be empty

void g(void)
{
    register int x __asm__("nowhere"); // error: unknown register name 'nowhere'
}
