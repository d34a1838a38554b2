# When the machine lets chime down, it says so, exits with 1, and leaves no file behind.
mkdir work temporary broken
echo 'not a library' >broken/libLLVM.so.19.1
cat >broken/ld <<'END'
#!/bin/bash
while [ "$1" != -o ]; do shift; done
echo half >"$2"
[ -p ../started ] || exit 3
echo $$ >../started
exec sleep 30
END
chmod +x broken/ld
export TMPDIR=$PWD/temporary
cd work
echo 'char bulk[20000] = {1}; int main(void) { return 0; }' >good.c
left() { echo "  left:" $(ls -A . "$TMPDIR" | grep -v -e : -e '^$' -e '^good.c$'); }
# fails LABEL REGEX COMMAND...
fails() {
  local status=0 text
  text=$("${@:3}" 2>&1) || status=$?
  echo "$1: status $status, $(grep -oE -m 1 -e "$2" <<<"$text")"
  left
}
small_disk() { (trap '' XFSZ && ulimit -f 8 && "$@"); }

fails "full device" 'No space left' $CC -c good.c -o /dev/full
fails "full standard output" 'No space left' bash -c '"$0" -E good.c >/dev/full' $CC
echo stale >good.o
fails "disk fills up" 'cannot write .good.o' small_disk $CC -c good.c
fails "disk fills up before the link" 'cannot write' small_disk $CC good.c
fails "rule cannot be written" 'cannot write' $CC -c good.c -MD -MF /dev/full
fails "folder takes no files" 'cannot write' $CC -c good.c -o /proc/good.o
fails "folder is missing" 'cannot write' $CC -c good.c -o absent/good.o
fails "TMPDIR is missing" 'cannot write' env TMPDIR=absent $CC good.c
fails "linker is missing" "cannot run 'ld'" env PATH=/absent $CC good.c
fails "assembler is missing" "cannot run 'as'" env PATH=/absent $CC -fno-integrated-as -c good.c
fails "linker fails" 'exit status 3' $CC -B../broken good.c
fails "libLLVM is broken" 'install the package libllvm19' env LD_LIBRARY_PATH=../broken $CC -O2 -c good.c
LD_LIBRARY_PATH=../broken $CC good.c -o /dev/null

mkfifo ../started
$CC -B../broken good.c &
read -r linker <../started
sleep 0.2
kill -TERM $!
wait $! || echo "interrupted while linking: status $?"
kill -0 "$linker" 2>/dev/null && echo "the linker still runs"
left
