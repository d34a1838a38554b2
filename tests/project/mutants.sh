# Valid sources that are cut or edited never crash or hang the compiler.
python3 "$TESTS/../tools/fuzz/mutate.py" "$CC" --count 400 --seed 1
