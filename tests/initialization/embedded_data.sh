# A long list of bytes gives the same values in every spelling and container, and the same errors.
items() {
    python3 -c "print(', '.join(['$1' % (i * 7 % 256 - $2) for i in range(20000)]))"
}
cat >data.cpp <<END
#include <cstdio>
#include <vector>
constexpr signed char negative[] = {$(items %d 128)};
static_assert(negative[19999] == 19999 * 7 % 256 - 128);
const char cast[] = {$(items '(char)%d' 0)};
const char named_cast[] = {$(items 'static_cast<char>(%d)' 128)};
const long wide[] = {$(items '%d + 1' 128)};
const double real[] = {$(items '%d.5' 128)};
const std::vector<unsigned char> vector{$(items %d 0)};
template <class List> long checksum(const List &list) {
    long sum = 0;
    for (auto item : list)
        sum = (sum * 31 + long(item * 2)) % 1000003;
    return sum;
}
int main() {
    std::printf("%ld %ld %ld %ld %ld %ld\n", checksum(negative), checksum(cast), checksum(named_cast),
                checksum(wide), checksum(real), checksum(vector));
}
END
$CXX $OPT -std=c++17 data.cpp -o data && ./data
printf 'const unsigned char bytes[] = {%s,\n-1, 0};\n' "$(items %d 0)" >narrow.cpp
not $CXX -c narrow.cpp 2>&1 | grep -o '^narrow.cpp:2:1: error'
