// RUN: $CC $OPT -g "$SRC" -o program && ./program
// The cases that a constant cannot reach need no definitions.
void bad_size(void);

int main(void)
{
    int sum = 0;
    switch (sizeof(int)) {
    case 2: bad_size(); break;
    case 4: sum += 1;
    case 8: sum += 2; break;
    default: bad_size();
    }
    switch (-3) {
    case -5 ... 1: sum += 4; break;
    default: bad_size();
    }
    switch (7) {
    case 1: bad_size();
    }
    switch (2) {
        while (sum < 20) {
        case 1: sum += 10;
        case 2: sum += 1;
        }
    }
    return sum != 30;
}
