# What chime cannot do is an error that names the flag or file, never a silent success.
. "$TESTS/driver/lib.sh"
echo 'int x;' >a.c
# refused NAME ARGUMENTS...: the message must hold NAME.
refused() {
    local status=0
    $CC "${@:2}" -c -o out.o 2>message || status=$?
    if [ $status = 1 ] && grep 'not supported' message | grep -qF -e "$1" && [ ! -e out.o ]; then
        echo "$1"
    else
        echo "$1 got status $status and: $(cat message)"
    fi
}
for flag in -mx32 -mthumb -mfloat-abi=hard -mabi=ieeelongdouble -miamcu -mkernel -march=pentium \
    -fsjlj-exceptions -fwasm-exceptions -fno-integrated-objemitter -fmodules -fopenmp \
    -fsanitize=memory -fsanitize=leak -fsanitize=unsigned-integer-overflow -fcoverage-mapping \
    --offload-arch=native --offload-link -fopenmp-targets=x86_64-linux-gnu -fobjc-runtime=gcc -ObjC \
    -fapple-kext -emit-interface-stubs --driver-mode=flang -mbranch-protection=standard; do
    refused $flag $flag a.c
done | xargs
refused -arch -arch arm64 a.c
refused -Xopenmp-target -Xopenmp-target -O2 a.c
refused single -mthread-model single a.c
refused -fsanitize=thread -m32 -fsanitize=thread a.c
for file in a.cu a.hip a.m a.mm a.f a.f90 a.ifs; do
    touch $file
    refused $file $file
done | xargs
for language in cuda hip objective-c objective-c++; do
    refused $language -x $language a.c
done | xargs
for processor in riscv64-unknown-linux-gnu arm-unknown-linux-gnueabihf powerpc64le-unknown-linux-gnu \
    aarch64-unknown-linux-android29 aarch64-apple-macos x86_64-unknown-linux-musl; do
    refused $processor --target=$processor a.c
done | xargs
refused arm- --target=aarch64-linux-gnu -m32 a.c
echo "turned off, they are accepted:"
$CC -fno-openmp -fno-modules -fno-sanitize=all -E -P a.c
