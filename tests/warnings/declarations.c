// RUN: "$DIR/compare.sh" -Wall -Wextra -Wvla -Wstrict-prototypes -Wcast-qual
struct Pair { int first, second; };
struct Line { struct Pair ends[2]; int width; };
struct Wrapper { int items[2]; };

int grid[2][2] = {1, 2, {3, 4}}; // warning: missing-braces
struct Pair pairs[] = {{1, 2}, 3, 4}; // warning: missing-braces
struct Line zero = {0}, designated = {.ends[0].first = 1};
struct Wrapper wrapper = {1, 2};

int unprototyped(); // warning: strict-prototypes
const int constant(void); // warning: ignored-qualifiers
const int *pointer(void);

char *first(const char *text, int length)
{
    char copy[length + 1]; // warning: vla
    copy[0] = *(const unsigned char *)text;
    return (char *)text + copy[0]; // warning: cast-qual
}
