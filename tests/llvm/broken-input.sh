# LLVM IR that does not parse, or does not verify, is an error and leaves no output.
echo 'define i32 @f( {' > syntax.ll
printf 'define i32 @f() {\n  ret i32 %%later\nnever:\n  %%later = add i32 1, 1\n  ret i32 0\n}\n' > invalid.ll
for name in syntax invalid; do
  $CC -c $name.ll 2> errors.txt || echo "$name: status $?, $(grep -m1 -c 'error:' errors.txt) error"
  test ! -e $name.o
done
