// Which temporaries live as long as the variable that they initialise.
#include <initializer_list>
extern "C" int printf(const char *, ...);

struct Noisy {
    int id;
    int parts[2] = {};
    Noisy(int n) : id(n) { printf("+%d ", id); }
    Noisy(const Noisy &other) : id(other.id + 100) { printf("+%d ", id); }
    ~Noisy() { printf("-%d ", id); }
};
struct Derived : Noisy { using Noisy::Noisy; };
struct Holder { const Noisy &first; Noisy &&second; };
struct Nested { Holder holders[1]; };
const Noisy &pass(const Noisy &noisy) { return noisy; }

const Noisy &global = Noisy(20);
std::initializer_list<int> numbers = {1, 2, 3};
Holder held = {21, 22};
auto &[left, right] = held;
int pair[2] = {7, 8};
auto [seven, eight] = pair;

int main(int argc, char **)
{
    {
        const Noisy &direct = Noisy(1);
        const Noisy &base = Derived(2);
        const int &member = Noisy(3).id;
        const int &element = Noisy(4).parts[1];
        const Noisy &passed = pass(5);
        const Noisy &comma = (Noisy(6), Noisy(7));
        const Noisy &chosen = argc > 1 ? static_cast<Noisy &&>(Noisy(8)) : static_cast<Noisy &&>(Noisy(9));
        const int &pointed = Noisy(10).*&Noisy::id;
        printf("| ");
    }
    printf("\n");
    {
        Nested nested = {{{11, 12}}};
        std::initializer_list<Noisy> list = {13, 14};
        const Holder &holder = Holder{15, 16};
        static const Noisy &lasting = Noisy(17);
        Noisy array[2] = {18, 19};
        auto [a, b] = (printf("once "), array);
        printf("| ");
    }
    printf("\n%d %d %d %d %d\n", global.id, numbers.begin()[2], right.id, seven, eight);
}
