# Random class hierarchies: the Microsoft ABI's tables, and the offsets in them, equal Clang's.
flags="--target=x86_64-pc-windows-msvc -std=c++20 -w -DLIBRARY -DMAIN -c"
for seed in 1 2 3 4 5 6; do
  python3 "$DIR/hierarchies.py" $seed > t.cpp
  $CXX $OPT $flags t.cpp -o own.obj
  $REF_CXX $flags t.cpp -o reference.obj
  python3 "$DIR/tables.py" own.obj reference.obj
  echo "seed $seed agrees"
done
