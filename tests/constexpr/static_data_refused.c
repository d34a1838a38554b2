int variable;
int function(void);
int copy = variable;                 // error: not a compile-time constant
int called = function();             // error: not a compile-time constant
int cut = (int)(long)&variable;      // error: not a compile-time constant
long doubled = (long)&variable * 2;  // error: not a compile-time constant

void local(void)
{
    int n;
    static int *address = &n; // error: not a compile-time constant
}
