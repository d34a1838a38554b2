// __PRETTY_FUNCTION__ spells types and scopes as Clang does.
extern "C" int puts(const char *);
#define SHOW puts(__PRETTY_FUNCTION__)
namespace outer {
inline namespace v1 {
enum class Mode { fast };
template <class T, int N> struct Box {
    Box() { SHOW; }
    ~Box() { SHOW; }
    virtual const char *const *get(int (&)[2], ...) const & { SHOW; return nullptr; }
    static void make(void (*)(int), char *) { SHOW; }
    template <class U> void put(U &&, int) { SHOW; }
    operator int() { SHOW; return 0; }
};
}
namespace { void hidden() { SHOW; } }
}
template <class... Ts> void pack(Ts...) { SHOW; }
template <outer::Mode M, bool B, char C, template <class, int> class T> void values() { SHOW; }
template <class T> auto type() { SHOW; }
template <class T, class U = T *> struct Defaulted {};
int (*returns_pointer())[3] { SHOW; return nullptr; }

int main()
{
    outer::Box<unsigned, 2> box;
    int two[2];
    box.get(two), box.make(nullptr, nullptr), box.put(two, 1), (void)(int)box;
    outer::hidden(), pack(1, "a"), pack(), returns_pointer();
    values<outer::Mode::fast, true, 'x', outer::Box>();
    type<void (outer::Box<int, 1>::*)(int) const noexcept>(), type<const volatile int *const[2]>();
    type<int (*(*)(char))[2]>(), type<decltype(nullptr)>(), type<void(int)>();
    type<Defaulted<int>>(), type<Defaulted<int, char>>();
    struct Local { void f() { SHOW; } };
    Local().f();
    [](int) { SHOW; }(1);
}
