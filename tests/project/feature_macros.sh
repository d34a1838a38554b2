# The table in docs/languages.md has exactly the `__cpp_` macros that each -std= adds or raises.
: >before
for std in c++98 c++11 c++14 c++17 c++20 c++23 c++26; do
    $CXX -std=$std -dM -E -x c++ /dev/null | sed -n 's/^#define __cpp_\(.*\)L$/\1/p' | sort >now
    sed -n '/^| `-std=` | `__cpp_`/,/^$/p' "$TESTS/../docs/languages.md" | grep -F "| \`$std\` |" |
        { grep -oE '[a-z_0-9]+` [0-9]+' || true; } | tr -d '`' | sort >documented
    comm -13 before now | diff - documented
    echo "$std agrees"
    mv now before
done
