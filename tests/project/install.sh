# `make install` gives a tree that works after it is moved, and `make deb` a package of that tree.
. "$TESTS/driver/lib.sh"
from_build() { logged make -C "$TESTS/.." -o all BUILD="$(dirname "$CC")/.." "$@"; }
example() { "$1" "$TESTS/../examples/word_count.cpp" -o example && echo 'a b a' | ./example | words; }
from_build install DESTDIR="$PWD/stage area" PREFIX=/opt/chime
mv "stage area/opt/chime" moved
example moved/bin/chime++

# The manual has every flag of --help, and nothing that the formatter objects to.
MANWIDTH=200 LC_ALL=C man --warnings -l moved/share/man/man1/chime++.1 2>&1 >manual.txt
$CC --help | sed -nE 's/^  (-[^ ]*).*/\1/p' >flags.txt
ask "--help has over 100 flags" test "$(wc -l <flags.txt)" -gt 100
while read -r flag; do grep -qF -e " $flag" manual.txt || echo "the manual lacks $flag"; done <flags.txt

. moved/share/bash-completion/completions/chime++
completes() {
  COMP_LINE="chime $1" COMP_POINT=$((6 + ${#1})) COMP_WORDBREAKS=' =' _chime moved/bin/chime
  echo "$1:" "${COMPREPLY[@]}"
}
completes -fno-rtt
completes -mcmodel=k
completes -fblo
completes main.

from_build deb DEB_FOLDER="$PWD"
shows "depends on libc6" '^Depends: .*libc6 \(>= ' dpkg-deb -f chime_*.deb
shows "depends on LLVM" '^Depends: .*libllvm19' dpkg-deb -f chime_*.deb
dpkg-deb -x chime_*.deb unpacked
example unpacked/usr/bin/chime++
zcat unpacked/usr/share/man/man1/chime-cl.1.gz | cmp - moved/share/man/man1/chime.1
