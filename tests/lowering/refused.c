// What only lowering finds.
int first(void) __asm__("same");
int second(void) __asm__("same");
int first(void) { return 1; }
int second(void) { return 2; } // error: symbol 'same' is already defined
void ties(int x, double real)
{
    __asm__("" : "=r"(x) : "0"(1), "0"(2)); // error: more than one input
    __asm__("" : "+r"(x) : "0"(1));         // error: more than one input
    __asm__("" : "=r"(x) : "0"(real));      // error: does not match the type of its output
}

void range(void)
{
    int all[2] = {[0 ... 1] = ({ again: 1; })}; // error: a label in an initializer
}
