# Each answer must be Clang's, on whatever processor this is.
{
    echo 'int printf(const char *, ...); int main(void) {'
    for name in cmov sse4.2 avx512vbmi2 gfni avx512vnni adx cx16 f16c lzcnt movbe pku rdrnd sha vaes \
        xsaves amx-tile widekl avxvnni x86-64 x86-64-v3 x86-64-v4; do
        echo "printf(\"$name %d\\n\", __builtin_cpu_supports(\"$name\"));"
    done
    for name in intel amd atom corei7 amdfam17h amdfam19h skylake-avx512 cascadelake icelake-server \
        sapphirerapids emeraldrapids raptorlake znver2 znver3 znver4; do
        echo "printf(\"$name %d\\n\", __builtin_cpu_is(\"$name\"));"
    done
    echo '}'
} >ask.c
$CC ask.c -o ours && $REF_CC ask.c -o peer
diff <(./peer) <(./ours)
echo 'int f(void) { return __builtin_cpu_is("abacus"); }' >unknown.c
not $CC -c unknown.c 2>&1 | grep -o 'error: .*'
