# Random class hierarchies: layouts, tables, names and behaviour equal Clang's, and halves link
# either way. HIERARCHIES="SEED COUNT" chooses others.
python3 "$DIR/hierarchies.py" itanium ${HIERARCHIES:-1 30} > t.cpp
for half in LIBRARY MAIN; do
  $CXX $OPT -w -D$half -c t.cpp -o own-$half.o
  $REF_CXX -w -D$half -c t.cpp -o ref-$half.o
done
python3 "$DIR/tables.py" own-LIBRARY.o,own-MAIN.o ref-LIBRARY.o,ref-MAIN.o
$CXX ref-MAIN.o ref-LIBRARY.o -o t
./t > expected
for pair in "own-MAIN.o own-LIBRARY.o" "own-MAIN.o ref-LIBRARY.o" "ref-MAIN.o own-LIBRARY.o"; do
  $CXX $pair -o t
  ./t | diff - expected >&2
done
seed_and_count=(${HIERARCHIES:-1 30})
test "$(grep -c ^C expected)" = $((8 * seed_and_count[1]))
echo "every class agrees"
