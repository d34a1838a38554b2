# Each standard header compiles alone, and with all the others, in each C++ standard that has it:
# those of libstdc++, and then those of libc++.
cxx11="algorithm array atomic bitset cassert ccomplex cctype cerrno cfenv cfloat chrono cinttypes
    ciso646 climits clocale cmath codecvt complex condition_variable csetjmp csignal cstdalign
    cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctgmath ctime cuchar cwchar cwctype deque
    exception forward_list fstream functional future initializer_list iomanip ios iosfwd iostream
    istream iterator limits list locale map memory mutex new numeric ostream queue random ratio regex
    scoped_allocator set sstream stack stdexcept streambuf string strstream system_error thread tuple
    type_traits typeindex typeinfo unordered_map unordered_set utility valarray vector"
cxx14="$cxx11 shared_mutex"
cxx17="$cxx14 any charconv execution filesystem memory_resource optional string_view variant"
new_in_cxx20="barrier bit compare concepts coroutine latch numbers ranges semaphore source_location
    span stop_token syncstream version"

# The parallel algorithms would otherwise use TBB wherever it happens to be installed.
check() {
    local standard=$1
    shift
    printf '#include <%s>\n' "$@" >headers.cpp
    $CXX $OPT $library -std="$standard" -D_GLIBCXX_USE_TBB_PAR_BACKEND=0 -w -c headers.cpp ||
        echo "$library $standard failed: $*"
}

library=-stdlib=libstdc++
for header in $cxx17; do check c++17 "$header"; done
for header in $new_in_cxx20; do check c++20 "$header"; done
echo "alone: $(wc -w <<<"$cxx17 $new_in_cxx20") headers"
for dialect in c++ gnu++; do
    check ${dialect}11 $cxx11
    check ${dialect}14 $cxx14
    check ${dialect}17 $cxx17
    check ${dialect}20 $cxx17 $new_in_cxx20
    echo "together: $dialect"
done

library=-stdlib=libc++
cxx20=$(printf '%s\n' $cxx17 $new_in_cxx20 format | grep -vx cstdalign) # libc++ 19 lacks that one
for header in $cxx20; do check c++20 "$header"; done
check c++17 $(grep -Fxf <(printf '%s\n' $cxx17) <<<"$cxx20")
check c++20 $cxx20
echo "libc++: $(wc -w <<<"$cxx20") headers"
