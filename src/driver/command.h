// Running other programs: the linker, the assembler and the archiver.
#ifndef CHIME_DRIVER_COMMAND_H
#define CHIME_DRIVER_COMMAND_H

#include "driver/driver.h"

#include <sys/types.h>

typedef struct {
    Arena *arena;
    StringList words; // the first is the program
} Command;

// Adds each of its string arguments.
#define command_add(command, ...) command_add_words(command, (const char *[]){__VA_ARGS__, NULL})

// `words` ends with null.
void command_add_words(Command *command, const char *const *words);
void command_add_list(Command *command, StringList words);

// Shows the command under `-v` or `-###`. False if it is not to be run.
bool command_announce(const Driver *driver, const Command *command);

// Announces and runs it. False, after an error, if it fails.
bool command_run(const Driver *driver, const Command *command);

// As fork does, but failure ends the process.
pid_t start_child(const Driver *driver);

// The status of a child process, as waitpid gives it.
int wait_for_child(pid_t child);

#endif
