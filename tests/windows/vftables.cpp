// RUN: . "$TESTS/windows/env"; mixed
// Slot order, the `this` that an overrider expects, and covariant returns.
#include <stdio.h>
struct Overloads {
    virtual int f(int) { return 1; }
    virtual int g() { return 2; }
    virtual int f(char) { return 3; }
    virtual int h() { return 4; }
    virtual int f(long) { return 5; }
};
struct More : Overloads {
    virtual int k() { return 6; }
    int g() override { return 7; }
    virtual int g(int) { return 8; }
};
struct Pad { virtual void pad() {} int p = 0; };
struct Node { virtual Node *self() { return this; } virtual int value() = 0; virtual int twice() = 0; int n = 10; };
struct Twice { virtual int twice() = 0; };
struct Leaf : Pad, Node, Twice {
    int own = 20;
    Leaf *self() override;
    int value() override; // takes the address of the Node inside
    int twice() override; // overrides in two tables
};
struct Far : virtual Node { int own = 30; Far *self() override; int value() override; int twice() override { return 0; } };
struct Further : Far { long long more[3] = {}; };
More *more();
Leaf *leaf();
Far *further();

#ifdef LIB_HALF
More *more() { return new More; }
Leaf *leaf() { return new Leaf; }
Far *further() { return new Further; }
Leaf *Leaf::self() { return this; }
int Leaf::value() { return n + own; }
int Leaf::twice() { return 2 * own; }
Far *Far::self() { return this; }
int Far::value() { return n + own; }
#else
struct Mine : Leaf { int value() override { return Leaf::value() + 1000; } };
int main() {
    More *m = more();
    printf("slots");
    for (int i = 0; i < 7; i++) printf(" %d", (*(int (***)(void *, int))m)[i](m, 0));
    printf("\ncalls %d %d %d %d %d %d\n", m->Overloads::g(), ((Overloads *)m)->f('c'), m->f(1L), m->g(), m->g(1), m->k());
    Leaf *both[] = {leaf(), new Mine};
    for (Leaf *l : both) {
        Node *n = l;
        printf("value %d %d %d twice %d %d self %d %d\n", l->value(), n->value(), l->Leaf::value(), n->twice(),
               ((Twice *)l)->twice(), int((char *)l->self() - (char *)l), int((char *)n->self() - (char *)l));
    }
    Far *f = further();
    Node *n = f;
    printf("virtual base %d %d %d self %d %d\n", f->value(), n->value(), f->Far::value(),
           int((char *)f->self() - (char *)f), int((char *)n->self() - (char *)f));
}
#endif
