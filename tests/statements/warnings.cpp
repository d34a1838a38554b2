// RUN: $CXX $OPT -std=c++17 -Wall -fsyntax-only "$SRC" 2>&1 | FileCheck "$SRC" --implicit-check-not=warning:
struct Lock { Lock(); ~Lock(); };
[[nodiscard]] int important();
[[noreturn]] void stop();
enum Color { red, green };

void unused()
{
    int idle = 1; // CHECK: [[@LINE]]:9: {{warning}}: unused variable 'idle'
    [[maybe_unused]] int excused;
    Lock lock;
    const int scale = 2;
    (void)[](auto n) { return n * scale; };
}
void ignored()
{
    important(); // CHECK: [[@LINE]]:5: {{warning}}: ignoring a return value
    (void)important();
}
int &dangling(int n) { return n; } // CHECK: [[@LINE]]:31: {{warning}}: reference to stack memory
int partial(bool b)
{
    if (b)
        return 1;
} // CHECK: [[@LINE]]:1: {{warning}}: non-void function does not return
int stops(bool b) { if (b) return 1; stop(); }
int loops(bool b) { while (true) if (b) return 1; }
int covers(Color c) { switch (c) { case red: return 1; case green: return 2; } }
