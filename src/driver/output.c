#include "driver/output.h"

#include "base/path.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SIGNAL_STACK_SIZE = 1 << 16,
    LARGEST_FRAME = 1 << 16,
};

typedef struct Claim {
    struct Claim *next;
    const char *path;
    pid_t owner; // a forked child leaves its parent's files alone; 0 once the file is kept
} Claim;

// The only mutable globals: handlers have no other way to find them.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
static Claim *volatile claims;
static volatile pid_t watched_child;
static Diagnostics *crash_diag;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void output_remove(const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        unlink(path);
}

static void remove_claimed_files(void)
{
    for (const Claim *claim = claims; claim; claim = claim->next) {
        if (claim->owner == getpid())
            output_remove(claim->path);
    }
}

void output_watch_child(pid_t child)
{
    watched_child = child;
}

static void on_interrupt(int number, siginfo_t *info, void *context)
{
    (void)info, (void)context;
    pid_t child = watched_child;
    if (child && kill(child, SIGTERM) == 0)
        waitpid(child, NULL, 0);
    remove_claimed_files();
    raise(number);
}

static bool is_near_stack_end(const void *address)
{
    pthread_attr_t attributes;
    void *end;
    size_t size;
    return pthread_getattr_np(pthread_self(), &attributes) == 0 &&
           pthread_attr_getstack(&attributes, &end, &size) == 0 &&
           (uintptr_t)end - (uintptr_t)address <= LARGEST_FRAME;
}

// Printing is not safe in a handler, so the files go first. At worst the message is lost.
static void on_crash(int number, siginfo_t *info, void *context)
{
    (void)context;
    remove_claimed_files();
    bool is_overflow = number == SIGSEGV && is_near_stack_end(info->si_addr);
    diag_internal_error(crash_diag, "the compiler crashed (%s)",
                        is_overflow ? "stack overflow" : strsignal(number));
    raise(number);
}

// A signal that is ignored, or that a sanitizer already handles, is left so.
static void handle_once(int number, void (*handler)(int, siginfo_t *, void *))
{
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler != SIG_DFL)
        return;
    action = (struct sigaction){.sa_sigaction = handler,
                                .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    sigaction(number, &action, NULL);
}

void output_guard_thread(Arena *arena, Diagnostics *diag)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
    stack_t stack = {.ss_sp = arena_alloc(arena, SIGNAL_STACK_SIZE), .ss_size = SIGNAL_STACK_SIZE};
    sigaltstack(&stack, NULL);
    crash_diag = diag;
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        handle_once(interrupts[i], on_interrupt);
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        handle_once(crashes[i], on_crash);
    atexit(remove_claimed_files);
}

void output_claim(Arena *arena, const char *path)
{
    if (strcmp(path, "-") == 0)
        return;
    Claim *claim = arena_new(arena, Claim);
    *claim = (Claim){claims, path, getpid()};
    claims = claim;
}

void output_keep(const char *path)
{
    for (Claim *claim = claims; claim; claim = claim->next) {
        if (strcmp(claim->path, path) == 0)
            claim->owner = 0;
    }
}

static _Noreturn void fail(const Driver *driver, const char *path)
{
    diag_fatal(driver->diag, 0, "cannot write '%s': %s", path, strerror(errno));
}

const char *output_temporary(const Driver *driver, const char *stem, const char *extension)
{
    const char *folder = getenv("TMPDIR");
    char *path = arena_format(driver->arena, "%s/%.64s-XXXXXX%s",
                              folder && *folder ? folder : "/tmp", stem, extension);
    int descriptor = mkstemps(path, (int)strlen(extension));
    if (descriptor < 0)
        fail(driver, path);
    output_claim(driver->arena, path);
    close(descriptor);
    return path;
}

static FILE *open_draft(const Driver *driver, Output *output)
{
    const char *folder = path_folder(driver->arena, output->path);
    char *draft = arena_format(driver->arena, "%s/.chime-XXXXXX", folder);
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return NULL;
    output_claim(driver->arena, draft);
    output->draft = draft;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, 0666 & ~mask);
    return fdopen(descriptor, "wb");
}

Output output_open(const Driver *driver, const char *path)
{
    Output output = {.path = path};
    struct stat status;
    if (strcmp(path, "-") == 0)
        output.file = stdout;
    else if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        output.file = fopen(path, "wb");
    else
        output.file = open_draft(driver, &output);
    if (!output.file)
        fail(driver, path);
    return output;
}

void output_close(const Driver *driver, Output output)
{
    if (ferror(output.file) || (output.file == stdout ? fflush : fclose)(output.file) != 0 ||
        (output.draft && rename(output.draft, output.path) != 0))
        fail(driver, output.path);
    if (output.draft)
        output_keep(output.draft);
}

void output_write(const Driver *driver, const char *path, const void *bytes, size_t size)
{
    Output output = output_open(driver, path);
    fwrite(bytes, 1, size, output.file);
    output_close(driver, output);
}
