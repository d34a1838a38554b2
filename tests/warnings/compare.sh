#!/bin/bash
# Usage: compare.sh FLAGS...
# Each line of $SRC with a `// warning: NAME...` comment must get those warnings and no other line
# any; and Clang must give the same ones at the same columns.
set -e -o pipefail

warnings() {
    "$@" -fsyntax-only "$SRC" 2>&1 |
        sed -nE 's/^[^ ]*:([0-9]+):([0-9]+): warning: .*\[-W([^]]*)\]$/\1 \3 \2/p' | sort -u
}

case $SRC in
*.c) compiler=$CC reference=$REF_CC ;;
*) compiler=$CXX reference=$REF_CXX ;;
esac
awk -F '// warning: ' 'NF > 1 { for (i = split($2, names, " "); i; i--) print NR, names[i] }' "$SRC" |
    sort >expected
warnings $compiler "$@" >given
cut -d ' ' -f 1,2 given | sort | diff expected -
warnings $reference "$@" | diff - given
