// Microsoft's std::initializer_list holds its end, not its length.
extern "C" int printf(const char *, ...);
namespace std {
template <class T> class initializer_list {
    const T *first, *last;

public:
    constexpr initializer_list() : first(nullptr), last(nullptr) {}
    constexpr const T *begin() const { return first; }
    constexpr const T *end() const { return last; }
};
}
constexpr int sum(std::initializer_list<int> items)
{
    int total = 0;
    for (int item : items)
        total += item;
    return total;
}
static_assert(sum({1, 2, 3}) == 6 && sum({}) == 0);
constexpr std::initializer_list<int> global = {4, 5};

struct Holder {
    int own = 7;
    int nested() const
    {
        int total = 0;
        for (auto row : std::initializer_list<std::initializer_list<int>>{{own, this->own}, {1}})
            total += sum(row);
        return total;
    }
};

int main(int count, char **)
{
    std::initializer_list<int> local = {count, 10};
    printf("%d %d %d\n", sum(global), sum(local), Holder().nested());
}
