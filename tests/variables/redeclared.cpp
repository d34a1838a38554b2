extern "C" int printf(const char *, ...);

int early()
{
    extern int later;
    return later;
}
int later = 3;

extern int bounded[];
int bounded[] = {1, 2, 3};
extern int bounded[];
static_assert(sizeof bounded == 12);

namespace a { extern "C" int shared; extern const int limit; }
namespace b { extern "C" { int shared = 4; } }
const int a::limit = shared * 2;
static int hidden = 5;
extern int hidden;
struct stat { int size; };
stat stat = {6};

struct Config {
    static const int level = 7;
    static constexpr double ratio = 0.5;
    static const Config fallback;
    static Config *const table[];
    int value;
};
const int Config::level;
constexpr double Config::ratio;
constexpr Config Config::fallback = {level + 1};
static_assert(Config::fallback.value == 8);

inline int next()
{
    int sum = 0;
    { static int count = 10; sum += count++; }
    { static int count = 20; sum += count++; }
    thread_local int calls = later;
    return sum + calls++;
}

int main()
{
    int hidden = 0;
    {
        extern int later;
        later++;
    }
    next();
    printf("%d %d %d %d %d\n", early(), a::shared, a::limit, ::hidden + hidden, stat.size);
    printf("%d %g %d\n", *&Config::level, *&Config::ratio, next());
}
