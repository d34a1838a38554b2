// RUN: "$DIR/compare.sh" -std=c++17 -Wall -Wnon-virtual-dtor
#include <utility>

struct Open { virtual void run(int); }; // warning: non-virtual-dtor
struct Abstract { virtual void run() = 0; ~Abstract(); }; // warning: non-virtual-dtor
struct Guarded { virtual void run(); protected: ~Guarded(); };
struct Closed final { virtual void run(); };
struct Base { virtual ~Base(); virtual void run(int); virtual void stop(); };
struct Hides : Base { void run(long); }; // warning: overloaded-virtual
struct Keeps : Base { using Base::run; void run(long); };
struct Overrides : Base { void run(int); void run(long); };
struct Half : Base { void run(int) override; void stop(); }; // warning: inconsistent-missing-override

void destroy(Open *open, Abstract *abstract, Closed *closed, Hides *hides)
{
    delete open; // warning: delete-non-abstract-non-virtual-dtor
    delete abstract; // warning: delete-abstract-non-virtual-dtor
    delete closed;
    delete hides;
}

struct Order : Base {
    int first, second;
    Order() : second(0), first(0) {} // warning: reorder-ctor
    Order(int) : first(0), Base() {} // warning: reorder-ctor
    Order(long) : Base(), first(0), second(0) {}
    void set() { first = first; } // warning: self-assign-field
};

template <class T> struct Box {
    T first, second;
    Box() : second(), first() {} // warning: reorder-ctor
};
Box<int> one;
Box<long> two;

struct Text { Text(); Text(Text &&); Text &operator=(Text &&); char bytes[4]; };
int *address() { int local; return &local; } // warning: return-stack-address
char *member() { Text text; return text.bytes + 1; } // warning: return-stack-address
int &parameter(int value) { return value; } // warning: return-stack-address
const long &temporary(int value) { return value; } // warning: return-stack-address
int *lasting() { static int kept; return &kept; }
int &referent(int &value) { return value; }
char *pointee(Text *text) { return text->bytes; }
Text moved() { Text text; return std::move(text); } // warning: pessimizing-move
Text passed(Text text) { return std::move(text); } // warning: redundant-move
Text forwarded(Text &text) { return std::move(text); }

void statements(Text text)
{
    text = std::move(text); // warning: self-move
    Text nothing(); // warning: vexing-parse
    Text converted(Open()); // warning: vexing-parse
    extern Text declared();
}

struct Buffer { Buffer(int); Buffer(const Buffer &); int size() const; };
struct Reader {
    int length;
    Buffer buffer;
    Reader() : length(buffer.size()), buffer(1) {} // warning: uninitialized
};
Buffer copy() { Buffer buffer = buffer; return buffer; } // warning: uninitialized
