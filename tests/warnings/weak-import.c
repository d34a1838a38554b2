// RUN: $CC -Wall -Werror "$SRC" -o program && ./program
// RUN: $CC -c "$SRC" -o program.o && nm program.o | grep -q ' T present'
extern int absent(void) __attribute__((weak_import));
extern int absent_object __attribute__((weak_import));
extern int present(void) __attribute__((weak_import));

int present(void) { return 0; }

int main(void)
{
    if (absent || &absent_object)
        return 1;
    return present();
}
