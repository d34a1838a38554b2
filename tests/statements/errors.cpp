// Statements in the wrong place, and jumps that may not be made.
struct Guard { ~Guard(); };
struct Point { int x, y; };

void jumps(int n)
{
    break;        // error: not in loop or switch
    goto nowhere; // error: undeclared label
    goto after;   // error: cannot jump
    Guard guard;
after:
after:       // error: redefinition of label
    goto in; // error: cannot jump
    try {
    in:;
    } catch (...) { // error: must come last
    } catch (int) {
    }
case 1:; // error: not in switch
}

void switches(int n, double d)
{
    switch (n) {
    case 1: continue; // error: not in loop
    case 2 - 1:       // error: duplicate case
    default:
    default: // error: multiple default
        int value = 1;
    case 3:; // error: cannot jump
    }
}

int missing() { return; }   // error: should return a value
void extra() { return 1; }  // error: should not return a value
auto braced() { return {}; } // error: cannot deduce
auto mixed(bool first)
{
    if (first)
        return 1;
    return 2.0; // error: earlier return
}

void declarations(int *pointer, Point point)
{
    for (int i : pointer) {} // error: invalid range
    auto [one] = point;      // error: decomposes into 2
    auto [a, b] = 1;         // error: cannot decompose
    try {
    } catch (int &&) { // error: rvalue reference
    }
}
