// RUN: $CXX $OPT "$SRC" -o t && ./t
int is_set(unsigned long bits) { return bits != 0; }
int main() { return is_set(reinterpret_cast<unsigned long>(nullptr)); }
