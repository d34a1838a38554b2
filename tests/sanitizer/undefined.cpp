// Each line marked CHECK draws a report, and no other line does.
// RUN: for level in -O0 -O2; do \
// RUN:   $CXX $OPT $level -w -fsanitize=undefined -fno-sanitize=object-size "$SRC" -o t && \
// RUN:   UBSAN_OPTIONS=symbolize=0 ./t 2>&1 | FileCheck --dump-input=never --implicit-check-not=error: "$SRC"; done
#include <cstring>
#include <new>
#include <typeinfo>

static volatile int one = 1, zero;
static volatile long sink;
static void *volatile null;

struct Plain {
    int value;
    void call() {}
    static void free_standing() {}
};
struct Other { long other; };
struct Both : Other, Plain {};

struct Shape {
    Shape(int * = nullptr) {}
    virtual ~Shape() {}
    void call() {}
    int sides = 0;
};
struct Circle : Shape {
    Circle() : Shape(&radius) {}
    int radius = 1;
};
struct Square : Shape { int side = 1; };
struct Left : virtual Shape { Left() { sides++; } ~Left() { call(); } };
struct Right : virtual Shape { Right() { sides++; } };
struct Diamond : Left, Right {};

enum Small { FIRST, LAST = 2 };
enum Signed { LOW = -2, HIGH = 1 };
enum class Fixed { ONLY };
struct Flags {
    Flags() {}
    Flags(const Flags &) = default;
    bool is_set;
    struct Member { Member() {} Member(const Member &) {} } member;
};

template <class T> T with_bits(int bits, T *place)
{
    std::memcpy((void *)place, &bits, sizeof(T));
    return *place;
}

struct Holder { Holder(int *, __attribute__((nonnull)) int *) {} };
enum class Truth : bool {};

static void takes(int &) {}
static void quiet() noexcept {}

static void values()
{
    Small small;
    Signed low;
    Fixed fixed;
    sink = with_bits(3 * one, &small) + with_bits(-2 * one, &low) + (int)with_bits(9 * one, &fixed);
    sink = with_bits(4 * one, &small); // CHECK: runtime error: load of value 4, which is not a valid value for type 'Small'
    sink = with_bits(2 * one, &low); // CHECK: runtime error: load of value 2, which is not a valid value for type 'Signed'
    Truth truth;
    sink = (int)with_bits(2 * one, &truth); // CHECK: runtime error: load of value 2, which is not a valid value for type 'Truth'
    Holder(nullptr, (int *)null); // CHECK: [[@LINE]]:{{.*}} null pointer passed as argument 2
    Flags flags;
    std::memset((void *)&flags, 7 * one, sizeof flags);
    Flags copy = flags;
    sink = flags.is_set; // CHECK: [[@LINE]]:18: runtime error: load of value 7, which is not a valid value for type 'bool'
    sink = one << 31;
    sink = (one + 1) << 31; // CHECK: [[@LINE]]:22: runtime error: left shift of 2 by 31 places
}

static void objects()
{
    alignas(8) char bytes[32] = {};
    sink = (long)((char *)null + zero);
    sink = (long)((char *)null + one); // CHECK: [[@LINE]]:32: runtime error: applying non-zero offset 1 to null pointer
    takes(*(int *)(bytes + one)); // CHECK: [[@LINE]]:11: runtime error: reference binding to misaligned address
    new (bytes + one) Plain; // CHECK: [[@LINE]]:5: runtime error: constructor call on misaligned address
    ((Plain *)null)->free_standing();
    void (*volatile pointer)() = quiet;
    pointer();
    void (*volatile closure)(int) = [](int) {};
    closure(1);
    ((void (*)(char))closure)(1); // CHECK: [[@LINE]]:{{.*}} through pointer to incorrect function type 'void (*)(char)'

    Circle circle;
    Diamond diamond;
    Shape *volatile shape = &diamond;
    sink = dynamic_cast<Right *>(shape)->sides + (typeid(*shape) == typeid(Diamond));
    shape = &circle;
    sink = static_cast<Circle *>(shape)->radius + (long)static_cast<Circle *>((Shape *)null);
    Square *wrong = static_cast<Square *>(shape); // CHECK: [[@LINE]]:21: runtime error: downcast of address {{.*}} which does not point to an object of type 'Square'
    // CHECK-NEXT: note: object is of type 'Circle'
    sink = wrong->side; // CHECK: [[@LINE]]:19: runtime error: member access within address {{.*}} of type 'Square'
    sink = (long)&static_cast<Square &>(*shape); // CHECK: [[@LINE]]:19: runtime error: downcast of address
    ((Shape *)bytes)->call(); // CHECK: [[@LINE]]:{{.*}} member call on address {{.*}} which does not point to an object of type 'Shape'
    if (one)
        ((Both *)null)->call(); // CHECK: [[@LINE]]:{{.*}} member call on null pointer of type 'Plain'
}

int main()
{
    values();
    objects();
}
