// A class that converts to a vector gets no built-in operator with a scalar.
// RUN: $CXX $OPT -fsyntax-only "$SRC"
typedef long long V __attribute__((vector_size(16)));
struct B { B(int); operator V() const; friend B operator+(const B &, const B &); };
B f(const B &b) { return b + 1; }
