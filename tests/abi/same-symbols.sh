# Support: bash same-symbols.sh COMPILER REFERENCE FLAGS...
# Fails unless both objects of $SRC have the same external symbols, with one binding and visibility.
set -e -o pipefail
symbols() {
  "$@" -w -c "$SRC" -o t.o
  readelf --wide --symbols t.o |
    awk '$5 ~ /GLOBAL|WEAK/ && $8 !~ /^(DW\.|_GLOBAL_OFFSET|__clang|__chime|__dso|__cxa|mem)/ { print $8, $5, $6, $7 == "UND" }' |
    sed -E 's/([CD]I?)1(E|I|B|[0-9])/\12\2/' | sort -u
}
symbols "$1" $OPT "${@:3}" > own
symbols "$2" "${@:3}" > reference
test -s own
diff own reference
