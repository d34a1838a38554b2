// C's static initialisers: addresses with offsets, and whatever else folds.
#include <stddef.h>
#include <stdio.h>
#include <string.h>

struct node { int id; char name[6]; struct node *next; union { int i; float f; } u; unsigned bits : 3; };
extern int late[];
static struct node nodes[] = {{1, "one", &nodes[1], {.f = 1.5f}, 9}, [2] = {.next = nodes, .name = "sixsix"}};
static char *inner = &nodes[2].name[3];
static int *beyond = late + 2;
static char *bytes = (char *)&nodes[0] + offsetof(struct node, name) + 1;
static long as_integer = (long)&late[1] + sizeof(int);
static const char *tail = "literal" + 3;
static size_t by_hand = (size_t) & ((struct node *)0)->next;
static ptrdiff_t distance = &nodes[2] - &nodes[0];
static int *compound = (int[]){4, 5, 6};
static struct node *pointed = &(struct node){.id = 77};
static const double scale = 2.5;
static double scaled = scale * 2;
static int is_set = &late[0] != 0;
static int length = strlen("four");
static double infinite = 1.0 / 0.0;
static int (*print)(const char *) = puts;
static _Complex float rotation = __builtin_complex(1.0f, 2.0f) * __builtin_complex(0.0f, 1.0f);
static _Complex char gaussian = 1 + 2i;
static void *absolute = (void *)0x1000 + 16;
static int picked = 1 ? 2 : 1 / 0;
int late[] = {10, 20, 30};

static int jump(int which)
{
    static void *const targets[] = {&&first, &&second};
    static const int offsets[] = {&&first - &&first, &&second - &&first};
    goto *(which < 2 ? targets[which] : &&first + offsets[which - 2]);
first:
    return 1;
second:
    return 2;
}

int main(void)
{
    printf("%s %g %u %d\n", nodes[0].name, nodes[0].u.f, nodes[0].bits, nodes[2].next->id);
    printf("%.3s %d %s %d %s\n", inner, *beyond, bytes, *(int *)as_integer, tail);
    printf("%zu %td %d %d %g %d\n", by_hand, distance, compound[2], pointed->id, scaled, is_set);
    printf("%d %g %g %p %d\n", length, infinite, __real__ rotation, absolute, picked);
    printf("%d %d %d %d\n", jump(0), jump(1), jump(2), jump(3));
    printf("%d %d\n", __real__ gaussian, __imag__ gaussian);
    print("done");
}
