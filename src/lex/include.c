// Finding, reading, entering and leaving source files ([cpp.include]).
#include "base/trace.h"
#include "lex/state.h"
#include "lex/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_INCLUDE_DEPTH = 200,
    MAX_INCLUSIONS = 1000 * 1000,
    MAX_FILE_SIZE = 1 << 30,
};

typedef struct {
    File *file; // null if there is none
    const char *path;
    uint32_t folder;
    bool is_system;
} FoundFile;

static void read_bytes(Preprocessor *pp, int descriptor, const struct stat *status,
                       HeaderName header, SourceFile *source)
{
    bool size_is_known = S_ISREG(status->st_mode) && status->st_size;
    size_t capacity = size_is_known ? (size_t)status->st_size : 4096;
    size_t size = 0;
    char *text = NULL;
    for (bool at_end = false; !at_end; capacity *= 2) {
        if (capacity > MAX_FILE_SIZE)
            diag_fatal(pp->diag, header.loc, "'%s' is larger than 1 GiB", header.name);
        char *grown = arena_alloc(pp->arena, capacity + SOURCE_PADDING);
        text = size ? memcpy(grown, text, size) : grown;
        while (size < capacity && !at_end) {
            ssize_t count = read(descriptor, text + size, capacity - size);
            if (count < 0)
                diag_fatal(pp->diag, header.loc, "cannot read '%s': %s", header.name,
                           strerror(errno));
            size += (size_t)count;
            at_end = count == 0;
        }
        at_end |= size_is_known;
    }

    if (is_wide_text(text, size))
        diag_fatal(pp->diag, header.loc, "'%s' is in UTF-16 or UTF-32; save it as UTF-8",
                   header.name);
    convert_carriage_returns(text, size);
    if (!memcmp(text, "\xEF\xBB\xBF", 3)) {
        text += 3;
        size -= 3;
    }
    if (pp->lang->microsoft && size && text[size - 1] == '\x1A') // the end of a file under DOS
        text[--size] = '\0';
    if (pp->lang->trigraphs)
        size = replace_trigraphs(text, size, pp->lang);
    *source = (SourceFile){.text = text, .size = (uint32_t)size};
}

// Null for a folder.
static File *read_file(Preprocessor *pp, int descriptor, HeaderName header)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || S_ISDIR(status.st_mode))
        return NULL;
    uint64_t identity[] = {status.st_dev, status.st_ino};
    Ident *key = ident_intern(pp->idents, (const char *)identity, sizeof identity);
    File *file = map_get(&pp->files_by_inode, key);
    if (!file) {
        file = arena_new(pp->arena, File);
        file->modified = status.st_mtime;
        read_bytes(pp, descriptor, &status, header, &file->source);
        *map_slot(pp->arena, &pp->files_by_inode, key) = file;
    }
    return file;
}

// Looks for the header in the first `length` bytes of `folder`.
static FoundFile find_in(Preprocessor *pp, const char *folder, size_t length, HeaderName header)
{
    pp->spelling.length = 0;
    text_add_bytes(&pp->spelling, folder, length);
    if (length && folder[length - 1] != '/')
        text_add_char(&pp->spelling, '/');
    if (header.ignores_case)
        header.name = path_match_case(pp->arena, text_string(&pp->spelling), header.name);
    text_add(&pp->spelling, header.name);
    Ident *path = ident_intern(pp->idents, pp->spelling.bytes, pp->spelling.length);

    File *file = map_get(&pp->files_by_path, path);
    if (!file) {
        int descriptor = open(path->text, O_RDONLY | O_CLOEXEC);
        if (descriptor >= 0) {
            file = read_file(pp, descriptor, header);
            close(descriptor);
        } else if (errno != ENOENT && errno != ENOTDIR && errno != ENAMETOOLONG) {
            diag_fatal(pp->diag, header.loc, "cannot open '%s': %s", path->text, strerror(errno));
        }
        *map_slot(pp->arena, &pp->files_by_path, path) = file ? file : &pp->missing_file;
    }
    return (FoundFile){file == &pp->missing_file ? NULL : file, path->text, NO_FOLDER, false};
}

// Microsoft's compiler goes on to the files that include the includer.
static FoundFile find_beside_includer(Preprocessor *pp, HeaderName header)
{
    for (const OpenFile *file = pp->current;; file = file->includer) {
        const char *path = file ? file->path : "";
        FoundFile found = find_in(pp, path, (size_t)(path_file_name(path) - path), header);
        if (found.file || !pp->lang->ms_compatible || !file || !file->includer)
            return found;
    }
}

static FoundFile search_folders(Preprocessor *pp, HeaderName header, bool next)
{
    if (header.name[0] == '/')
        return find_in(pp, "", 0, header);

    const IncludePaths *folders = &pp->options->folders;
    uint32_t first = header.is_angled ? pp->options->first_angled : 0;
    if (next && pp->current->folder != NO_FOLDER) {
        first = pp->current->folder + 1;
    } else if (!header.is_angled && !(next && pp->current->includer)) {
        FoundFile found = find_beside_includer(pp, header);
        if (found.file)
            return found;
    }
    for (uint32_t i = first; i < folders->count; i++) {
        const char *folder = folders->items[i].path;
        FoundFile found = find_in(pp, folder, strlen(folder), header);
        if (found.file)
            return (FoundFile){found.file, found.path, i, folders->items[i].is_system};
    }
    return (FoundFile){0};
}

// Windows headers name each other in any letter case, and with backslashes.
static FoundFile find_header(Preprocessor *pp, HeaderName header, bool next)
{
    FoundFile found = search_folders(pp, header, next);
    if (found.file || !pp->context->target->is_microsoft)
        return found;
    header.ignores_case = true;
    return search_folders(pp, header, next);
}

static void set_current(Preprocessor *pp, OpenFile *current)
{
    pp->current = current;
    if (pp->diag->trace)
        trace_move_to(pp->diag->trace, pp->diag->sources, current ? current->start : 0);
    pp->file_flags = current && current->is_system ? TOKEN_IN_SYSTEM_HEADER : 0;
}

static void enter_file(Preprocessor *pp, FoundFile found, SourceLoc includer)
{
    SourceFile *source = &found.file->source;
    OpenFile *open_file = arena_new(pp->arena, OpenFile);
    *open_file = (OpenFile){
        .includer = pp->current,
        .includer_scanner = pp->scanner,
        .file = found.file,
        .path = found.path,
        .start = source_enter(pp->diag->sources, source, found.path, includer, found.is_system),
        .folder = found.folder,
        .depth = pp->current ? pp->current->depth + 1 : 0,
        .outer_conditionals = pp->conditionals.count,
        .is_system = found.is_system,
    };
    if (!open_file->start)
        diag_fatal(pp->diag, includer, "the unit has more than 4 GiB of source text");
    if (open_file->depth > MAX_INCLUDE_DEPTH)
        diag_fatal(pp->diag, includer, "#include is nested more than %d deep", MAX_INCLUDE_DEPTH);
    if (++pp->inclusion_count > MAX_INCLUSIONS)
        diag_fatal(pp->diag, includer, "files are included more than %d times", MAX_INCLUSIONS);
    found.file->was_entered = true;
    set_current(pp, open_file);
    pp->scanner = (Scanner){
        .cursor = source->text,
        .end = source->text + source->size,
        .text = source->text,
        .start = open_file->start,
        .next_flags = TOKEN_STARTS_LINE,
        .is_assembly = pp->options->is_assembly,
        .comments = pp->options->keeps_comments ? &pp->comments : NULL,
        .lang = pp->lang,
        .idents = pp->idents,
        .diag = pp->diag,
    };
    scanner_peek(&pp->scanner);
    open_file->first_token = scanner_loc(&pp->scanner, pp->scanner.cursor);
    pp_add_mark(pp, includer ? MARK_ENTER_FILE : MARK_RENUMBER, open_file->start, NULL);
}

void pp_enter_main_file(Preprocessor *pp)
{
    HeaderName header = {.name = pp->options->path};
    FoundFile found = {.path = "<stdin>", .folder = NO_FOLDER};
    if (strcmp(header.name, "-") == 0)
        found.file = read_file(pp, STDIN_FILENO, header);
    else
        found = find_in(pp, "", 0, header);
    if (!found.file)
        diag_fatal(pp->diag, 0, "no such file: '%s'", header.name);
    found.file->is_listed = true;
    enter_file(pp, found, 0);
}

void pp_enter_text(Preprocessor *pp, const char *name, const char *text, bool is_system,
                   SourceLoc includer)
{
    size_t size = strlen(text);
    File *file = arena_new(pp->arena, File);
    file->source.text = memcpy(arena_alloc(pp->arena, size + SOURCE_PADDING), text, size);
    file->source.size = (uint32_t)size;
    enter_file(pp, (FoundFile){file, name, NO_FOLDER, is_system}, includer);
}

static void list_header(const Preprocessor *pp)
{
    const OpenFile *header = pp->current;
    if (pp->options->header_listing == LISTING_NOTES) {
        FILE *file = pp->options->purpose == PREPROCESS_FOR_PRINTING ? stderr : stdout;
        fprintf(file, "Note: including file:%*s%s\n", header->depth ? (int)header->depth : 1, "",
                header->path);
        return;
    }
    for (uint32_t i = 0; i < header->depth; i++)
        fputc('.', stderr);
    fprintf(stderr, " %s\n", header->path);
}

void pp_include(Preprocessor *pp, HeaderName header, bool next)
{
    const char *alias = pp->header_aliases.count
                            ? map_get(&pp->header_aliases, ident_of(pp->idents, header.name))
                            : NULL;
    header.name = alias ? alias : header.name;
    FoundFile found = find_header(pp, header, next);
    if (!found.file && pp->options->allows_missing_files) {
        vec_push(pp->arena, &pp->files, ((IncludePath){.path = header.name}));
        return;
    }
    if (!found.file)
        diag_fatal(pp->diag, header.loc, "'%s' file not found%s", header.name,
                   pp->options->missing_header_hint ? pp->options->missing_header_hint : "");

    File *file = found.file;
    found.is_system |= pp->current && pp->current->is_system;
    if (!file->is_listed)
        vec_push(pp->arena, &pp->files, ((IncludePath){found.path, found.is_system}));
    file->is_listed = true;
    if ((file->is_once && file->was_entered) || (file->guard && file->guard->macro))
        return;
    enter_file(pp, found, header.loc);
    if (pp->options->header_listing == LISTING_NOTES ||
        (pp->options->header_listing && pp->current->depth))
        list_header(pp);
}

bool pp_has_include(Preprocessor *pp, HeaderName header, bool next)
{
    return find_header(pp, header, next).file != NULL;
}

void pp_leave_file(Preprocessor *pp)
{
    OpenFile *left = pp->current;
    while (pp->conditionals.count > left->outer_conditionals) {
        SourceLoc loc = pp->conditionals.items[--pp->conditionals.count].loc;
        diag_error(pp->diag, loc, "unterminated conditional directive");
    }
    set_current(pp, left->includer);
    pp->scanner = left->includer_scanner;
    if (pp->current) {
        const char *next_line = pp->scanner.cursor + (pp->scanner.cursor < pp->scanner.end);
        pp_add_mark(pp, MARK_RESUME_FILE, scanner_loc(&pp->scanner, next_line), NULL);
    }
}

void pp_renumber(Preprocessor *pp, SourceLoc loc, const char *path, uint32_t line, bool is_system)
{
    source_renumber(pp->diag->sources, loc, path, line, is_system);
    pp->current->is_system = is_system;
    set_current(pp, pp->current);
    pp_add_mark(pp, MARK_RENUMBER, loc, NULL);
}

bool pp_read_header_name(Preprocessor *pp, HeaderName *header)
{
    Token token;
    pp_next_expanded(pp, &token);
    *header = (HeaderName){.is_angled = token.kind == TOKEN_LT, .loc = token.loc};
    if (token.kind == TOKEN_STRING && token.ident->text[0] == '"') {
        header->name = arena_string(pp->arena, token.ident->text + 1, token.ident->length - 2);
        return true;
    }

    // A name that is written out is not subject to macros, so that `<linux/types.h>` works.
    bool is_written_out = !(token.flags & TOKEN_FROM_MACRO);
    Text name = {.arena = pp->arena};
    while (header->is_angled && token.kind != TOKEN_EOF) {
        (is_written_out ? pp_next_unexpanded : pp_next_expanded)(pp, &token);
        if (token.kind == TOKEN_GT) {
            header->name = text_string(&name);
            return true;
        }
        if (name.length && (token.flags & TOKEN_SPACING))
            text_add_char(&name, ' ');
        text_add(&name, token_spelling(&token));
    }
    diag_error(pp->diag, header->loc, "expected \"FILENAME\" or <FILENAME>");
    return false;
}
