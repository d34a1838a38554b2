template <class... T> using Third = T...[2]; // error: index 2 is out of range for a pack of 1
Third<int> third;
template <int... V> constexpr int second = V...[1]; // error: index 1 is out of range for a pack of 1
int value = second<0>;

struct Padded {
    int _, _;
};
int ambiguous(Padded padded)
{
    int _, _;
    _ = 1;           // error: reference to '_' is ambiguous
    static int _;    // error: redefinition of '_'
    return padded._; // error: reference to '_' is ambiguous
}
int _;
int _; // error: redefinition of '_'

template <class T> void retired(T) = delete("use" " another");
struct Unique {
    Unique();
    Unique(const Unique &) = delete("move it");
} unique;
Unique copy = unique;       // error: copy constructor of 'Unique': move it
void call() { retired(1); } // error: 'retired<int>': use another

struct Message {
    int length;
    constexpr int size() const { return length; }
    constexpr const char *data() const { return "too large"; }
};
template <int N> struct Small {
    static_assert(N < 3, Message{N}); // error: static assertion failed: too la
};
Small<6> small;
static_assert(true, 1);      // error: must be a string literal, or an object
static_assert(true, unique); // error: no member named 'size'
