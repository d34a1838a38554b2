# As hierarchies.sh, for the Microsoft ABI.
. "$TESTS/windows/env"
python3 "$DIR/hierarchies.py" microsoft ${HIERARCHIES:-1 30} > t.cpp
for half in LIBRARY MAIN; do
  win_cl /std:c++20 /w /GS- /D$half /c t.cpp /Foown-$half.obj
  ref_cl /std:c++20 /w /GS- /Od /D$half /c t.cpp /Foref-$half.obj
done
python3 "$DIR/tables.py" own-LIBRARY.obj,own-MAIN.obj ref-LIBRARY.obj,ref-MAIN.obj
win_link ref-MAIN.obj ref-LIBRARY.obj /out:t.exe
win_run ./t.exe > expected
for pair in "own-MAIN.obj own-LIBRARY.obj" "own-MAIN.obj ref-LIBRARY.obj" "ref-MAIN.obj own-LIBRARY.obj"; do
  win_link $pair /out:t.exe
  win_run ./t.exe | diff - expected >&2
done
seed_and_count=(${HIERARCHIES:-1 30})
test "$(grep -c ^C expected)" = $((8 * seed_and_count[1]))
echo "every class agrees"
