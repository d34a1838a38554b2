// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
// Destructors, allocation, virtual calls and unions in constant evaluation.
#include <memory>
#include <typeinfo>
extern "C" int printf(const char *, ...);

struct Mark {
    long &trace;
    int digit;
    constexpr Mark(long &t, int d) : trace(t), digit(d) {}
    constexpr Mark(long &t, int d, const Mark &) : Mark(t, d) {}
    constexpr ~Mark() { trace = trace * 10 + digit; }
};
struct Whole : Mark {
    Mark parts[2];
    constexpr Whole(long &t) : Mark(t, 1), parts{{t, 2}, {t, 3}} {}
};
constexpr long destruction_order()
{
    long trace = 0;
    {
        Whole whole(trace);
        Mark(trace, 4, Mark(trace, 5));
        const Mark &kept = Mark(trace, 6);
        for (int i = 7; i < 10; i++) {
            Mark turn(trace, i);
            if (i == 8)
                break;
        }
    }
    return trace;
}

struct Animal {
    int seen_in_constructor = legs();
    constexpr virtual int legs() const { return 0; }
    constexpr virtual const Animal *self() const { return this; }
    constexpr virtual ~Animal() = default;
};
struct Named { constexpr virtual char initial() const { return '?'; } };
struct Dog : Named, Animal {
    int *freed;
    constexpr Dog(int *f) : freed(f) {}
    constexpr int legs() const override { return 4; }
    constexpr char initial() const override { return 'D'; }
    constexpr const Dog *self() const override { return this; }
    constexpr ~Dog() override { ++*freed; }
};
constexpr long dispatch()
{
    int freed = 0;
    Animal *animal = new Dog(&freed);
    int (Animal::*count)() const = &Animal::legs;
    long result = (animal->*count)() * 10 + animal->seen_in_constructor;
    result = result * 10 + (animal->self() == animal);
    result = result * 10 + (dynamic_cast<Named *>(animal)->initial() == 'D');
    result = result * 10 + (&typeid(*animal) == &typeid(Dog));
    Animal plain;
    result = result * 10 + !dynamic_cast<Dog *>(&plain);
    delete animal;
    return result * 10 + freed;
}

constexpr long storage(int count)
{
    long trace = 0;
    int *numbers = new int[count]{1, 2};
    numbers[count - 1] += 5;
    std::allocator<Mark> allocator;
    Mark *marks = allocator.allocate(count);
    for (int i = 0; i < count; i++)
        std::construct_at(marks + i, trace, numbers[i]);
    std::destroy(marks, marks + count);
    allocator.deallocate(marks, count);
    delete[] numbers;

    union { int number; char text[4]; } either;
    either.number = 1;
    either.text[2] = 7;
    try {
        return trace * 10 + either.text[2];
    } catch (...) {
        return 0;
    }
}

#define SHOW(call)                                                                                 \
    do {                                                                                           \
        constexpr long folded = call;                                                              \
        printf("%s = %ld %ld\n", #call, folded, call);                                             \
    } while (0)

int main()
{
    SHOW(destruction_order());
    SHOW(dispatch());
    SHOW(storage(4));
}
