# A long list of numbers gives the same array as a short one would, wherever it stands.
python3 -c "print(', '.join(str(i * 7 % 256) for i in range(5000)))" >bytes.inc
cat >a.cpp <<'END'
#include <initializer_list>
extern "C" int printf(const char *, ...);
template <class T> long sum(const T *items, int count) {
    long total = 0;
    for (int i = 0; i < count; i++) total = total * 31 % 1000003 + items[i];
    return total;
}
constexpr unsigned char exact[] = {
#include "bytes.inc"
};
static_assert(sizeof exact == 5000 && exact[4999] == 4999 * 7 % 256);
struct Wrapper { unsigned char padded[6000]; int after; };
constexpr int changed() {
    Wrapper wrapper = {{
#include "bytes.inc"
    }, 1};
    wrapper.padded[1]++;
    return wrapper.padded[1] + wrapper.padded[5999] + wrapper.after;
}
static_assert(changed() == 9);
int main(int argc, char **) {
    unsigned char local[5003] = {
#include "bytes.inc"
    };
    const long wide[] = {
#include "bytes.inc"
    };
    auto *heap = new unsigned char[5001 + argc]{
#include "bytes.inc"
    };
    std::initializer_list<unsigned char> list = {
#include "bytes.inc"
    };
    printf("%ld %ld %ld %ld %ld\n", sum(exact, 5000), sum(wide, 5000), sum(list.begin(), list.size()),
           sum(local, 5003), sum(heap, 5002));
}
END
$CXX a.cpp -o a && ./a
printf 'char narrow[] = {\n#include "bytes.inc"\n};\n' >narrow.c
$CC -w -c narrow.c
not $CXX -xc++ -fsigned-char -c narrow.c 2>errors
grep -m1 -o 'bytes.inc:1:[0-9]*: error' errors
