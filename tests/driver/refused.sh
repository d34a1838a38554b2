# What chime cannot do is an error that names the flag or file, never a silent success.
echo 'int x;' >a.c
refused() {
    not $CC "$@" -c -o out.o 2>message
    grep -q 'not supported' message
    grep -qF -e "$1" message
    test ! -e out.o
    echo "$1"
}
for flag in -fsanitize=memory -fmodules -fopenmp -mavx512f -mx32 \
    -mthumb -mfloat-abi=hard -miamcu -march=pentium -fsjlj-exceptions --offload-arch=native \
    -fobjc-runtime=gcc -fapple-kext -emit-interface-stubs -fno-integrated-objemitter \
    --driver-mode=flang; do
    refused $flag a.c
done
for file in a.cu a.m a.f90; do
    touch $file
    refused $file
done
not $CC --target=riscv64-linux-gnu -E a.c 2>&1
echo "turned off, they are accepted:"
$CC -fno-openmp -fno-sanitize=all -E -P a.c
