// RUN: $CXX $OPT -std=c++20 "$SRC" -o program && ./program
// A destroying `operator delete` runs instead of the destructor.
#include <cassert>
#include <new>

int destroyed;
std::size_t freed;

struct Plain {
    long value = 7;
    ~Plain() { destroyed++; }
    void operator delete(Plain *self, std::destroying_delete_t, std::size_t size)
    {
        freed = size + self->value;
        ::operator delete(self);
    }
};
struct Base { virtual ~Base() { destroyed++; } };
struct Derived : Base {
    void operator delete(Derived *self, std::destroying_delete_t)
    {
        freed = destroyed;
        self->~Derived();
        ::operator delete(self);
    }
};

int main()
{
    delete static_cast<Plain *>(nullptr);
    delete new const Plain;
    assert(destroyed == 0 && freed == sizeof(Plain) + 7);
    delete static_cast<Base *>(new Derived);
    assert(destroyed == 1 && freed == 0);
    ::delete new Plain;
    assert(destroyed == 2);
}
