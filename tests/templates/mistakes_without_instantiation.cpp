int takes_int(int);
template <class T> struct Base { void inherited(); };
template <class T> struct Derived : Base<T> {
    void run(T t) {
        inherited(); // error: undeclared identifier 'inherited'
        found_by_argument(t);
        if (t)
            takes_int("text"); // error: cannot
        int n = takes_int(1, 2); // error: too many arguments
    }
};
