# Underlining, colour, the limits on messages, and where a missing mark is reported.
cat >a.cpp <<'END'
struct S { int a; };
int größe(S s) { return 1 + s.a * s + 3; }
int call(S s) { return größe(s, 1).x; }
int semicolon() { int a = 1 return a; }
int bracket(int n) { return (n + 1; }
int brace(int n) {
    if (n) {
        return 1;
    return 0;
}
END
not $CXX -c a.cpp 2>&1
count() { not $CXX -c a.cpp "$@" 2>&1 | grep -c 'a.cpp.*error:'; }
count -ferror-limit=2
count -Wfatal-errors
count -Wfatal-errors -Wno-fatal-errors
colored() { if "$@" 2>&1 | grep $'\033\\[1;31merror' >/dev/null; then echo color; else echo plain; fi; }
on_terminal() { TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$@" </dev/null; }
colored not $CXX -c a.cpp -fcolor-diagnostics
colored not $CXX -c a.cpp -fdiagnostics-color=always -fno-color-diagnostics
colored on_terminal $CXX -c a.cpp
colored on_terminal $CXX -c a.cpp -fdiagnostics-color=never
