# Meson: identification, compiler checks that must answer both yes and no, libraries, a precompiled header.
. "$TESTS/driver/lib.sh"
mkdir -p src/pch
cat >src/meson.build <<'END'
project('demo', 'c', 'cpp', default_options: ['c_std=c11', 'cpp_std=c++17', 'buildtype=debug', 'warning_level=3'])
cc = meson.get_compiler('c')
message('fact', 'compilers', cc.get_id(), meson.get_compiler('cpp').get_id(), cc.version().split('.')[0])
message('fact', 'linker', cc.get_linker_id())
message('fact', 'warning flags', cc.has_argument('-Wshadow'), cc.has_argument('-Wno-such-thing'))
message('fact', 'code flags', cc.has_argument('-fno-strict-aliasing'), cc.has_argument('-fsuch-thing'))
message('fact', 'link flags', cc.has_link_argument('-Wl,-z,now'), cc.has_link_argument('-Wl,--such-thing'))
message('fact', 'headers', cc.has_header('unistd.h'), cc.has_header('such_thing.h'))
message('fact', 'functions', cc.has_function('strdup'), cc.has_function('such_thing'))
message('fact', 'attribute', cc.has_function_attribute('noreturn'))
message('fact', 'long', cc.sizeof('long'), cc.get_define('__LP64__'))
core = static_library('core', 'core.c', dependencies: cc.find_library('m'))
greet = shared_library('greet', 'greet.cpp', link_with: core, gnu_symbol_visibility: 'inlineshidden')
app = executable('app', 'app.c', link_with: greet, c_pch: 'pch/app.h', dependencies: dependency('threads'))
test('app', app)
END
printf '#include <math.h>\ndouble root(double x) { return sqrt(x); }\n' >src/core.c
echo 'extern "C" { double root(double); [[gnu::visibility("default")]] int greet() { return int(root(49)); } }' >src/greet.cpp
echo '#include <stdio.h>' >src/pch/app.h
echo 'int greet(void); int main(void) { printf("greet %d\n", greet()); return 0; }' >src/app.c
logged meson setup build src
sed -n 's/^Message: fact //p' log.txt | tr A-Z a-z
logged meson test -C build
build/app
shows "work left" Compiling ninja -C build -n
