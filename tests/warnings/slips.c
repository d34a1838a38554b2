// RUN: "$DIR/compare.sh" -Wdeclaration-after-statement
int abs(int);

enum Color { red };
typedef enum { round } Shape;
struct __attribute__((deprecated)) Old { int i; };

int slips(double real, long wide, enum Color color)
{
    struct Old *old; // warning: deprecated-declarations
    Shape shape = round;
    shape = color; // warning: enum-conversion
    shape = 0;
    int late = abs(real); // warning: declaration-after-statement absolute-value
    return abs(wide) + abs(late); // warning: absolute-value
}
