# The shapes of passing.c cross between chime's code and Clang's on AArch64 too.
target=--target=aarch64-linux-gnu
$CC $target -c -DCALLEE "$DIR/passing.c" -o callee.o
$REF_CC $target -w "$DIR/passing.c" callee.o -o a
$REF_CC $target -w -c -DCALLEE "$DIR/passing.c" -o callee.o
$CC $target "$DIR/passing.c" callee.o -o b
qemu-aarch64 -L /usr/aarch64-linux-gnu ./a
qemu-aarch64 -L /usr/aarch64-linux-gnu ./b
