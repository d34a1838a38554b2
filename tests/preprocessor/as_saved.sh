# A source compiles to the same object however an editor saved it, or gets a message that says why not.
cat >clean.cpp <<'END'
// A comment
#define TWICE(x) \
    ((x) * 2)
const char *raw = R"(one
two)";
int größe = TWICE(__LINE__) + sizeof "a\
b";
#pragma pack(1)
END
mkdir 'a földer (2)'
compile() { (cd "$1" && $CXX -c -Wall -Werror source.cpp); }
cp clean.cpp source.cpp && compile .
same() {
    python3 -c "import sys; text = open('clean.cpp', 'rb').read(); sys.stdout.buffer.write($2)" >'a földer (2)/source.cpp'
    if compile 'a földer (2)' 2>errors; then cmp source.o 'a földer (2)/source.o' && echo "$1: same"
    else echo "$1: $(grep -m1 -o 'error: .*' errors)"; fi
}
same BOM "b'\xef\xbb\xbf' + text"
same CRLF "text.replace(b'\n', b'\r\n')"
same CR "text.replace(b'\n', b'\r')"
same 'no final newline' "text.rstrip()"
same 'Latin-1 comment' "text.replace(b'A comment', b'Caf\xe9')"
same 'no-break spaces' "text.replace(b' ', b'\xc2\xa0')"
same 'BOM of a joined file' "text.replace(b'int', b'\xef\xbb\xbfint')"
same 'Latin-1 name' "text.decode().encode('latin-1')"
same UTF-16 "text.decode().encode('utf-16')"
same 'UTF-16 without BOM' "text.decode().encode('utf-16-be')"
same 'curly quotes' "b'auto s = \xe2\x80\x9chello\xe2\x80\x9d;'"
same 'en dash' "b'int n = 2\xe2\x80\x931;'"
