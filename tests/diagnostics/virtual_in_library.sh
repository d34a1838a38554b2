# An error in a library's virtual function leads with the line that needed its table.
cat >library.h <<'END'
template <class T> struct Job { virtual int run() { return T::missing; } };
template <class T> void start() { Job<T> job; }
END
printf '#include <library.h>\nstruct Task {};\nvoid go() { start<Task>(); }\n' >user.cpp
not $CXX -isystem . -fsyntax-only user.cpp 2>&1 | grep error
