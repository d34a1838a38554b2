// An object that reports its life, and can be told to throw.
extern "C" int printf(const char *, ...);

inline int fail_at = -1;

struct Noisy {
    int id;
    Noisy(int id = 0) : id(id)
    {
        if (id == fail_at)
            throw id;
        printf("+%d ", id);
    }
    Noisy(const Noisy &other) : Noisy(other.id + 100) {}
    ~Noisy() { printf("-%d ", id); }
    explicit operator bool() const { return id % 2; }
};

// Runs `action` once without a failure, then once for each of the objects listed.
template <class Action, class... Id> void attempt(const char *name, Action action, Id... ids)
{
    int failures[] = {-1, ids...};
    for (int id : failures) {
        fail_at = id;
        printf("%s/%d: ", name, id);
        try {
            action();
        } catch (int caught) {
            printf("caught %d", caught);
        }
        printf("\n");
    }
    fail_at = -1;
}
