# The programs that test the x86-64 back end give the same output through LLVM, at every level.
check() {
  local level=$1 source=$TESTS/backend/$2
  case $source in *.c) compiler=$CC ;; *) compiler=$CXX ;; esac
  $compiler $OPT $level -w "$source" -o t -latomic
  ./t | cmp - "${source%.*}.out"
  echo "$level $2"
}
check -O1 integers.c
check -O2 floats.c
check -O3 registers.c
check -Os switches.c
check -Oz atomics.c
check "-O2 -g" frames.c
check "-O2 -g" inlining.cpp
