# -march and -m flags turn on what a feature implies, and turn off what depends on it.
features() {
    $1 "${@:2}" -dM -E - </dev/null |
        grep -oE '__(S+E[0-9_]*|AVX2?|FMA|BMI2?|POPCNT|AES|PCLMUL|LZCNT|F16C|MOVBE|ADX|SHA)__' | sort | xargs
}
for flags in "" -msse4.2 -mavx2 -mfma "-march=x86-64-v3 -mno-avx" -march=haswell "-mno-aes -march=znver2"; do
    echo "[$flags] $(features $CC $flags)"
done
