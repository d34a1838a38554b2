# -D, -U, -dM and -std, and the predefined macros by which headers and build systems recognise the compiler.
. "$TESTS/driver/lib.sh"
echo 'A B [C] D F(3) G H S' |
  $CC -E -P -DA -D B=2 -DC= -DD=1 -UD '-DF(x)=x+x' -UG -DG=a=b -DH=1 -U H -DH=5 '-DS="two words"' - | tr -d ' \n'
echo
printf '#define KEPT(a, b) a ## b\n#define GONE 1\n#undef GONE\nint text;\n' >m.c
shows "-dM lists a macro of the file" '^#define KEPT\(a, ?b\) a ?## ?b$' $CC -dM -E m.c
shows "-dM lists an undefined macro or text" 'GONE|int text' $CC -dM -E m.c
echo "-U of a predefined macro: $(macro __linux__ $CC -U__linux__)"

for name in __clang__ __clang_major__ __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__ __STDC__ __STDC_HOSTED__ \
  __STDC_VERSION__ __x86_64__ __linux__ __ELF__ __LP64__ __SIZEOF_POINTER__ __OPTIMIZE__ _MSC_VER __cplusplus; do
  echo "$name $(macro $name $CC)"
done
for name in __cplusplus __GNUG__ _GNU_SOURCE __GXX_ABI_VERSION; do echo "C++ $name $(macro $name $CXX -x c++)"; done
for std in c89 c99 gnu11 c17 c23; do
  echo "$std $(macro __STDC_VERSION__ $CC -std=$std) strict=$(macro __STRICT_ANSI__ $CC -std=$std)"
done
for std in c++11 gnu++14 c++17 c++20; do echo "$std $(macro __cplusplus $CXX -x c++ -std=$std)"; done
echo "-pthread $(macro _REENTRANT $CC -pthread)"
echo "-ffreestanding $(macro __STDC_HOSTED__ $CC -ffreestanding)"
echo "-funsigned-char $(macro __CHAR_UNSIGNED__ $CC -funsigned-char)"
for flag in "" -fPIC -fno-pic; do echo "[$flag] PIC $(macro __PIC__ $CC $flag) PIE $(macro __PIE__ $CC $flag)"; done
