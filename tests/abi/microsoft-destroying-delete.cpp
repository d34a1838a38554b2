// RUN: . "$TESTS/windows/env"; mixed /std:c++20
// The one destructor in a vftable calls a destroying `operator delete` only if it is to free.
#include <stdio.h>
namespace std { struct destroying_delete_t { explicit destroying_delete_t() = default; }; }
struct Other { virtual ~Other() {} };
struct Base {
    virtual ~Base();
    void operator delete(Base *, std::destroying_delete_t);
};
struct Derived : Other, Base { ~Derived(); };
Base *make();

#ifdef LIB_HALF
Base::~Base() { puts("~Base"); }
Derived::~Derived() { puts("~Derived"); }
void Base::operator delete(Base *object, std::destroying_delete_t)
{
    puts("operator delete");
    object->~Base();
}
Base *make() { return new Derived; }
#else
int main()
{
    delete make();
    puts("only destroyed:");
    make()->~Base();
}
#endif
