# The example and the benchmark's programs give the right answers.
for source in "$TESTS"/../examples/*.cpp "$TESTS"/../bench/*.cpp; do
    $CXX $OPT -std=c++17 $(sed -n "s,^// FLAGS:,,p" "$source") "$source" -o t -pthread
    ./t <"$TESTS/../LICENSE"
done
