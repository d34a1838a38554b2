# Runs a compiler, and fails if it had to use LLVM.
own() {
  "$@" -v 2>own.log || { cat own.log >&2; return 1; }
  ! grep "Using the LLVM" own.log
}
