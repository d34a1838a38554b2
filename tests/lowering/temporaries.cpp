// Temporaries die at the end of their full-expression, on every path, and only if they were made.
#include "noisy.h"

static int use(const Noisy &a, Noisy b) { return a.id + b.id; }
static Noisy make(int id) { return Noisy(id); }
struct Holder { const Noisy &first; Noisy middle; const Noisy &last; };
struct Defaults { int id; Noisy a{id}; Noisy b{a.id + 2}; };

int main()
{
    attempt("arguments", [] { use(Noisy(1), Noisy(2)); }, 1, 2);
    attempt("arms", [] {
        for (int i = 0; i < 3; i++)
            printf("=%d ", i == 1 ? Noisy(1).id : i ? make(2).id + Noisy(3).id : 0);
    }, 1, 3);
    attempt("logical", [] {
        for (int i = 0; i < 4; i++)
            if ((Noisy(i) && Noisy(10 + i / 2)) || Noisy(20))
                printf("yes ");
    }, 10, 20);
    attempt("loops", [] {
        int i = 1;
        while (Noisy n{i})
            if (i++ == 1)
                continue;
        do
            i++;
        while (Noisy(i));
    }, 2, 4);
    attempt("extended", [] {
        const Noisy &kept = make(Noisy(1).id + 1);
        Holder holder{Noisy(3), Noisy(Noisy(4).id + 1), Noisy(6)};
        const int &member = Noisy(7).id;
        printf("=%d ", kept.id + holder.last.id + member);
    }, 2, 5, 6, 7);
    attempt("chosen", [] {
        for (int i = 0; i < 2; i++) {
            const Noisy &kept = i ? Noisy(1) : make(2);
            printf("=%d ", kept.id);
        }
    }, 1);
    attempt("defaults", [] { Defaults d{1}; Defaults e[2] = {{10}, {20, 30}}; }, 3, 12, 32);
    attempt("new", [] { delete new Noisy(Noisy(1).id + 1); }, 1, 2);
    attempt("throw arm", [] { printf("=%d ", (Noisy(2) ? Noisy(3) : throw Noisy(4).id).id); });
    attempt("statements", [] {
        for (int i = 0; i < 3; i++)
            printf("=%d ", ({ Noisy n(i); if (i == 1) continue; n.id + Noisy(5).id; }));
    }, 5);
    attempt("abandoned", [] { Noisy all[] = {1, 2, ({ if (fail_at) return; 3; })}; }, 0);
}
