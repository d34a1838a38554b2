# distcc preprocesses here and compiles on a server, which this test starts on the loopback address.
. "$TESTS/driver/lib.sh"
# Started by root, the server becomes another user, who must be able to run the compiler.
shared=$(mktemp -d /tmp/chime-distcc.XXXXXX)
trap 'kill $server; wait; rm -r "$shared"' EXIT
mkdir "$shared/bin"
cp "$CC" "$shared/bin/chime"
ln -s chime "$shared/bin/chime++"
printf '%s\n' "$shared"/bin/* >"$shared/compilers"
chmod -R a+rwX "$shared"
port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
DISTCC_CMDLIST=$shared/compilers TMPDIR=$shared distccd --daemon --no-detach --jobs 1 \
  --listen 127.0.0.1 --port "$port" --allow 127.0.0.1 --log-stderr --log-level info 2>server.txt &
server=$!
for _ in $(seq 200); do grep -q 'listening on' server.txt && break || sleep 0.1; done
export DISTCC_HOSTS=127.0.0.1:$port DISTCC_FALLBACK=0 DISTCC_DIR=$PWD

echo '#define ANSWER 42' >answer.h
printf '#include "answer.h"\nint answer(void) { return ANSWER; }\n' >answer.c
cat >main.cpp <<'END'
#include <iostream>
#include <vector>
extern "C" int answer();
int main() { std::cout << std::vector<int>{answer()}.at(0) << ' ' << WORD << '\n'; }
END
distcc "$CC" -O2 -MMD -c answer.c -o answer.o
distcc "$CXX" -g -Wall -Werror '-DWORD="remote"' -c main.cpp -o main.o
distcc "$CXX" main.o answer.o -o program
./program
cat answer.d
echo 'int broken = missing;' >broken.c
not distcc "$CC" -c broken.c -o broken.o 2>errors.txt
grep -m 1 -o '^broken.c:1:14: error' errors.txt
echo "compiled by the server: $(grep -c COMPILE_OK server.txt)"
