// `#pragma weak name = target` defines an alias that another unit can replace.
// RUN: $CC $OPT -c "$SRC" -o library.o && $CC $OPT -DUSER "$SRC" library.o -o program && ./program
#ifdef USER
int send(void), receive(void), profiled_send(void);
extern int limit;

int send(void) { return profiled_send() + 10; }

int main(void) { return !(send() == 11 && receive() == 2 && limit == 3); }
#else
int send(void);
#pragma weak send = profiled_send
int profiled_send(void) { return 1; }

static int hidden_receive(void) { return 2; }
#pragma weak receive = hidden_receive

int default_limit = 3;
#pragma weak limit = default_limit
#endif
