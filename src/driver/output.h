// Output files and temporary files. However the process ends, by an error, a signal or a crash, it
// leaves none of them half written.
#ifndef CHIME_DRIVER_OUTPUT_H
#define CHIME_DRIVER_OUTPUT_H

#include "driver/driver.h"

#include <sys/types.h>

// Installs the handlers for exit and signals, and a signal stack for the calling thread.
// A crash is reported through `diag`.
void output_guard_thread(Arena *arena, Diagnostics *diag);

// Leaves alone what is not a regular file, such as /dev/null.
void output_remove(const char *path);

// Has the file removed at the end of the process, unless it is kept.
void output_claim(Arena *arena, const char *path);
void output_keep(const char *path);

// An interrupt ends that process too, before the files are removed. 0 is none.
void output_watch_child(pid_t child);

// Makes an empty file under TMPDIR, which is removed at the end of the process.
const char *output_temporary(const Driver *driver, const char *stem, const char *extension);

typedef struct {
    FILE *file;
    const char *path;
    const char *draft; // the name until it is complete; null if it is written in place
} Output;

// "-" is the standard output. Failure ends the process.
Output output_open(const Driver *driver, const char *path);
void output_close(const Driver *driver, Output output);
void output_write(const Driver *driver, const char *path, const void *bytes, size_t size);

#endif
