// RUN: . "$TESTS/windows/env"; solo
// Calls into msvcp140.dll, Microsoft's C++ library, through declarations written here: a class with a virtual
// base, virtual calls back into this program, and exceptions. With MS_RUNTIME set, MSVC built the other side.
#pragma comment(lib, "msvcprt")
#include <exception>
#include <stdio.h>
#include <typeinfo>
namespace std {
[[noreturn]] __declspec(dllimport) void _Xout_of_range(const char *);
[[noreturn]] __declspec(dllimport) void _Xlength_error(const char *);
class logic_error : public exception {};
class out_of_range : public logic_error {};
template <class C> struct char_traits;
template <class C, class T = char_traits<C>> class basic_streambuf;
template <class C, class T = char_traits<C>> class basic_ios;
template <class C, class T = char_traits<C>> class basic_ostream;
template <> class __declspec(dllimport) basic_streambuf<char> {
    void *state[12];
protected:
    basic_streambuf();
public:
    virtual ~basic_streambuf();
    virtual void _Lock();
    virtual void _Unlock();
protected:
    virtual int overflow(int);
    virtual int pbackfail(int);
    virtual long long showmanyc();
    virtual int underflow();
    virtual int uflow();
    virtual long long xsgetn(char *, long long);
    virtual long long xsputn(const char *, long long); // the later slots are never called here
};
template <> class __declspec(dllimport) basic_ios<char> {
    void *state[11];
protected:
    basic_ios();
public:
    virtual ~basic_ios();
    basic_streambuf<char> *rdbuf() const;
};
#pragma vtordisp(push, 2) // the real class has one
template <> class __declspec(dllimport) basic_ostream<char> : virtual public basic_ios<char> {
public:
    basic_ostream(basic_streambuf<char> *, bool = false);
    ~basic_ostream() override;
    basic_ostream &operator<<(int);
    basic_ostream &operator<<(double);
    basic_ostream &write(const char *, long long);
};
#pragma vtordisp(pop)
}

struct Brackets : std::basic_streambuf<char> {
    int count = 0;
    int overflow(int c) override { count++; printf("[%c]", c); return c; }
};

int main() {
    Brackets buffer;
    {
        std::basic_ostream<char> stream(&buffer);
        (stream << -42).write("ab", 2) << 1.5;
        printf(" %d characters, same buffer %d, size %zu\n", buffer.count, stream.rdbuf() == &buffer, sizeof stream);
    }
    try { std::_Xout_of_range("too far"); } catch (std::out_of_range e) { printf("by value: %s\n", e.what()); }
    try { std::_Xlength_error("too long"); } catch (std::out_of_range &) { puts("wrong"); } catch (std::exception &e) {
        printf("%s: %s, a logic_error %d\n", typeid(e).name(), e.what(), dynamic_cast<std::logic_error *>(&e) != nullptr);
    }
}
