// RUN: $CXX $OPT -c "$SRC" -o user.o && $CXX $OPT -DDEFINES "$SRC" user.o -o program && ./program
// A specialised member template that is only declared does not get the general body.
template <class T> struct Codec {
    template <class U> int encode(U) { return 1; }
};
template <> template <class U> int Codec<int>::encode(U);

#ifdef DEFINES
template <> template <class U> int Codec<int>::encode(U) { return 2; }
template int Codec<int>::encode(char);
#else
int main() { return Codec<int>().encode('a') != 2 || Codec<long>().encode('a') != 1; }
#endif
// RUN: nm -C user.o | grep 'U int Codec<int>::encode<char>' >/dev/null
