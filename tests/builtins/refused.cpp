void misuse(int n, const int *fixed, double real)
{
    __builtin_va_list list;
    __builtin_clz();                        // error: too few arguments
    __builtin_isnan(n);                     // error: floating point
    __builtin_add_overflow(n, n, fixed);    // error: non-const integer
    __builtin_addressof(n + 1);             // error: lvalue
    __builtin_frame_address(n);             // error: constant integer
    __builtin_va_start(list, real);         // error: fixed args
    __atomic_load_n(n, 0);                  // error: must be a pointer
    __atomic_store_n(fixed, 1, 0);          // error: non-const
    __c11_atomic_load(&n, 0);               // error: _Atomic
    __builtin_no_such_function();           // error: undeclared
}
