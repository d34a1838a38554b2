#include "base/source.h"

#include "base/vec.h"

#include <string.h>

// What `#line`, a line marker or `#pragma GCC system_header` says from `offset` onwards.
typedef struct {
    uint32_t offset;
    uint32_t line_shift; // added to the line in the file, modulo 2^32
    const char *path;
    bool is_system;
} Numbering;

typedef struct {
    SourceLoc start;
    SourceLoc includer;
    SourceFile *file;
    Numbering first;
    VEC(Numbering) later;
} Inclusion;

struct Sources {
    IdentTable *idents;
    VEC(Inclusion) inclusions; // in the order of their locations
    SourceLoc next_loc;
    uint32_t last_inclusion; // where the last search ended
    uint32_t last_line;
};

Sources *sources_new(IdentTable *idents)
{
    Sources *sources = arena_new(idents->arena, Sources);
    sources->idents = idents;
    sources->next_loc = 1;
    return sources;
}

SourceLoc source_enter(Sources *sources, SourceFile *file, const char *path, SourceLoc includer,
                       bool is_system)
{
    if (file->size >= UINT32_MAX - sources->next_loc)
        return 0;
    Inclusion inclusion = {
        .start = sources->next_loc,
        .includer = includer,
        .file = file,
        .first = {.path = ident_of(sources->idents, path)->text, .is_system = is_system},
    };
    vec_push(sources->idents->arena, &sources->inclusions, inclusion);
    sources->next_loc += file->size + 1;
    return inclusion.start;
}

static Inclusion *inclusion_at(Sources *sources, SourceLoc loc)
{
    Inclusion *all = sources->inclusions.items;
    Inclusion *last = &all[sources->last_inclusion];
    if (loc - last->start <= last->file->size)
        return last;
    uint32_t low = 0;
    for (uint32_t high = sources->inclusions.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (all[middle].start <= loc)
            low = middle;
        else
            high = middle;
    }
    sources->last_inclusion = low;
    return &all[low];
}

static const Numbering *numbering_at(const Inclusion *inclusion, uint32_t offset)
{
    uint32_t low = 0;
    for (uint32_t high = inclusion->later.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (inclusion->later.items[middle].offset <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &inclusion->later.items[low - 1] : &inclusion->first;
}

static void find_lines(Arena *arena, SourceFile *file)
{
    VEC(uint32_t) starts = {.capacity = file->size / 24 + 2};
    starts.items = arena_array(arena, uint32_t, starts.capacity);
    const char *end = file->text + file->size;
    for (const char *line = file->text;; line++) {
        vec_push(arena, &starts, (uint32_t)(line - file->text));
        line = memchr(line, '\n', (size_t)(end - line));
        if (!line)
            break;
    }
    file->line_count = starts.count;
    vec_push(arena, &starts, file->size + 1);
    file->line_starts = starts.items;
}

// Counts from 0.
static uint32_t line_index(Sources *sources, SourceFile *file, uint32_t offset)
{
    if (!file->line_starts)
        find_lines(sources->idents->arena, file);
    const uint32_t *starts = file->line_starts;
    uint32_t low = sources->last_line;
    if (low < file->line_count && starts[low] <= offset && offset < starts[low + 1])
        return low;
    low = 0;
    for (uint32_t count = file->line_count; count > 1; count -= count / 2)
        low += starts[low + count / 2] <= offset ? count / 2 : 0;
    sources->last_line = low;
    return low;
}

SourcePlace source_place(Sources *sources, SourceLoc loc)
{
    if (!loc)
        return (SourcePlace){.path = ""};
    Inclusion *inclusion = inclusion_at(sources, loc);
    uint32_t offset = loc - inclusion->start;
    uint32_t index = line_index(sources, inclusion->file, offset);
    const Numbering *numbering = numbering_at(inclusion, offset);
    return (SourcePlace){
        .path = numbering->path,
        .line = index + 1 + numbering->line_shift,
        .column = offset - inclusion->file->line_starts[index] + 1,
    };
}

bool source_is_system(Sources *sources, SourceLoc loc)
{
    if (!loc)
        return false;
    const Inclusion *inclusion = inclusion_at(sources, loc);
    return numbering_at(inclusion, loc - inclusion->start)->is_system;
}

void source_renumber(Sources *sources, SourceLoc loc, const char *path, uint32_t line,
                     bool is_system)
{
    Inclusion *inclusion = inclusion_at(sources, loc);
    uint32_t offset = loc - inclusion->start;
    Numbering numbering = {
        .offset = offset,
        .line_shift = line - 1 - line_index(sources, inclusion->file, offset),
        .path = ident_of(sources->idents, path)->text,
        .is_system = is_system,
    };
    vec_push(sources->idents->arena, &inclusion->later, numbering);
}

SourceLoc source_includer(Sources *sources, SourceLoc loc)
{
    return loc ? inclusion_at(sources, loc)->includer : 0;
}

// An included file's locations come after its includer's, so the later inclusion is never the
// other's ancestor. Files that nothing includes are read in the order of their locations.
bool source_is_before(Sources *sources, SourceLoc first, SourceLoc second)
{
    while (first && second && inclusion_at(sources, first) != inclusion_at(sources, second)) {
        SourceLoc *later = first > second ? &first : &second;
        SourceLoc includer = source_includer(sources, *later);
        if (!includer)
            break;
        *later = includer;
    }
    return first < second;
}

const char *source_line_text(Sources *sources, SourceLoc loc, uint32_t *length)
{
    const Inclusion *inclusion = inclusion_at(sources, loc);
    SourceFile *file = inclusion->file;
    uint32_t index = line_index(sources, file, loc - inclusion->start);
    const char *text = file->text + file->line_starts[index];
    *length = file->line_starts[index + 1] - file->line_starts[index] - 1;
    if (*length && text[*length - 1] == '\r')
        --*length;
    return text;
}

const char *source_indentation(Sources *sources, SourceLoc loc, uint32_t *length)
{
    const Inclusion *inclusion = inclusion_at(sources, loc);
    const char *text = inclusion->file->text;
    const char *end = text + (loc - inclusion->start);
    const char *start = end;
    while (start > text && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    *length = (uint32_t)(end - start);
    return start == text || start[-1] == '\n' ? start : NULL;
}
