// The body of a statement shares the names of its head.
template <class T> void instantiated(T n)
{
    int n; // error: redefinition
}
template void instantiated(int);

void heads(int (&array)[1])
{
    for (int i = 0;;) { int i; }   // error: redefinition
    for (int i : array) { int i; } // error: redefinition
    while (int i = 0) { int i; }   // error: redefinition
    if (int i = 0) {} else { int i; } // error: redefinition
    for (int i = 0;;) { { int i; } }
    for (int i = 0;;) for (int i = 0;;) {}
}
