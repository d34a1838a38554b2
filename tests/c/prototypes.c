// What a prototype defines is its own; composite types; transparent unions; old-style calls.
// RUN: $CC $OPT -w -std=gnu17 "$SRC" -o t && ./t
#define _GNU_SOURCE
#include <stdio.h>
#include <sys/socket.h>

enum { FIRST = 5 };
struct Box { char letter; };

int inner(enum { FIRST, SECOND } kind, struct Box { long a, b; } *box)
{
    struct Box local = {FIRST, SECOND};
    return sizeof *box + local.b;
}
void declared(struct Box { int other; } *, enum Hidden { SECOND = 9 });
enum Hidden { SECOND = 7 };

int (*rows(void))[10];
int (*rows(void))[];
extern int (*table)[3];
int (*table)[];

int getsockname(int socket, struct sockaddr *address, socklen_t *length) { return *length; }
int relay(struct sockaddr *address) { return accept(-1, address, 0) + getpeername(-1, 0, 0); }

const char word[] = {"kept", "dropped"};
_Static_assert(sizeof word == 5, "");

int old(a, b) int a, b; { return a; }

int main(void)
{
    printf("%d %d %d %zu\n", inner(0, 0), FIRST, SECOND, sizeof(struct Box));
    printf("%zu %zu %d %d\n", sizeof *rows(), sizeof *table, relay(0), old(3));
}
