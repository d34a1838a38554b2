// RUN: "$DIR/compare.sh" -std=c++20
struct [[nodiscard]] Status { Status(); };
struct Number { bool operator==(const Number &) const; [[nodiscard]] int get(); int field; };
[[nodiscard("check it")]] int must();
__attribute__((warn_unused_result)) int gnu();
__attribute__((pure)) int pure();
Status status();
Status &reference();
int plain();
#define NEXT(x) ((x) + 1)
#define MUST() must()

void discard(int a, int *p, volatile int *v, Number n)
{
    must(); // warning: unused-result
    gnu(); // warning: unused-result
    status(); // warning: unused-result
    n.get(); // warning: unused-result
    MUST(); // warning: unused-result
    a ? must() : must(); // warning: unused-result
    Status(); // warning: unused-value
    pure(); // warning: unused-value
    a; // warning: unused-value
    a + 1; // warning: unused-value
    *p++; // warning: unused-value
    p[a]; // warning: unused-value
    n.field; // warning: unused-value
    a == 1; // warning: unused-comparison
    n == n; // warning: unused-comparison
    a = (a, 2); // warning: unused-value
    for (; a; a - 1) // warning: unused-value
        plain();
    (void)must();
    reference();
    a && plain();
    a ? plain() : 0;
    *v;
    NEXT(a);
    a = ({ must(); });
}
