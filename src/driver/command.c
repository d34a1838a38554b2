#include "driver/command.h"

#include "base/path.h"
#include "driver/output.h"
#include "driver/response_file.h"

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void command_add_words(Command *command, const char *const *words)
{
    for (; *words; words++)
        vec_push(command->arena, &command->words, *words);
}

void command_add_list(Command *command, StringList words)
{
    vec_each (word, words)
        vec_push(command->arena, &command->words, *word);
}

static void print_word(const char *word, bool always_quoted)
{
    const char *quote = always_quoted || strpbrk(word, " \"\\$") ? "\"" : "";
    fprintf(stderr, " %s", quote);
    for (; *word; word++) {
        if (strchr("\"\\$", *word))
            fputc('\\', stderr);
        fputc(*word, stderr);
    }
    fputs(quote, stderr);
}

bool command_announce(const Driver *driver, const Command *command)
{
    bool is_dry_run = driver_has(driver, OPTION_DRY_RUN);
    if (is_dry_run || driver_has(driver, OPTION_VERBOSE)) {
        for (uint32_t i = 0; i < command->words.count; i++)
            print_word(command->words.items[i], is_dry_run || i == 0);
        fputc('\n', stderr);
    }
    return !is_dry_run;
}

// Returns 0 or an error number.
static int spawn(Arena *arena, StringList words, pid_t *child)
{
    char **vector = arena_array(arena, char *, words.count + 1);
    memcpy((void *)vector, (const void *)words.items, words.count * sizeof *vector);
    return posix_spawnp(child, words.items[0], NULL, NULL, vector, environ);
}

pid_t start_child(const Driver *driver)
{
    fflush(NULL);
    pid_t child = fork();
    if (child < 0)
        diag_fatal(driver->diag, 0, "cannot start a process: %s", strerror(errno));
    return child;
}

int wait_for_child(pid_t child)
{
    int status = W_EXITCODE(1, 0);
    output_watch_child(child);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    output_watch_child(0);
    return status;
}

bool command_run(const Driver *driver, const Command *command)
{
    if (!command_announce(driver, command))
        return true;
    StringList words = command->words;
    pid_t child;
    int error = spawn(driver->arena, words, &child);
    if (error == E2BIG) {
        const char *path = output_temporary(driver, "arguments", ".txt");
        const char *text =
            response_file_text(driver->arena, (StringList){words.items + 1, words.count - 1, 0});
        output_write(driver, path, text, strlen(text));
        const char *shorter[] = {words.items[0], arena_format(driver->arena, "@%s", path)};
        error = spawn(driver->arena, (StringList){shorter, 2, 2}, &child);
    }
    if (error) {
        diag_error(driver->diag, 0, "cannot run '%s': %s", words.items[0], strerror(error));
        return false;
    }

    int status = wait_for_child(child);
    const char *name = path_file_name(words.items[0]);
    if (WIFSIGNALED(status))
        diag_error(driver->diag, 0, "%s was stopped: %s", name, strsignal(WTERMSIG(status)));
    else if (status)
        diag_error(driver->diag, 0, "%s failed with exit status %d (-v shows its command)", name,
                   WEXITSTATUS(status));
    return status == 0;
}
