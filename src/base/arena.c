#include "base/arena.h"

#include "base/diag.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#ifdef ARENA_HAS_GUARDS
#include <sanitizer/asan_interface.h>
#else
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

// Page faults cost more than anything else here, so an arena that proves busy soon moves to blocks
// that the kernel can back with huge pages.
enum {
    FIRST_BLOCK_SIZE = 32 << 10,
    BLOCK_GROWTH = 8,
    HUGE_PAGE_SIZE = 2 << 20,
    LARGEST_BLOCK_SIZE = 16 << 20,
    LIMIT_IN_GIB = 3,
    GUARD_SIZE = 64,
};

// Heads each mapping. The first block of the list is the one being filled.
typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t size : 63;
    size_t is_single : 1; // it holds one large allocation
} ArenaBlock;

// The message may itself need memory, so the count starts again.
static _Noreturn void run_out(Arena *arena, bool is_past_limit)
{
    Diagnostics *diag = arena->diag ? arena->diag : &(Diagnostics){0};
    arena->diag = NULL;
    diag->arena_bytes = 0;
    if (is_past_limit)
        diag_fatal(diag, diag_current_loc(diag), "this needs more memory than the limit of %d GiB",
                   LIMIT_IN_GIB);
    diag_fatal(diag, diag_current_loc(diag), "out of memory");
}

static char *map_pages(Arena *arena, size_t size)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    char *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (pages == MAP_FAILED)
        run_out(arena, false);
    return pages;
}

// `size` is a multiple of the huge page size.
static char *map_huge_pages(Arena *arena, size_t size)
{
    char *pages = map_pages(arena, size + HUGE_PAGE_SIZE);
    size_t skipped = -(uintptr_t)pages & (HUGE_PAGE_SIZE - 1);
    if (skipped)
        munmap(pages, skipped);
    munmap(pages + skipped + size, HUGE_PAGE_SIZE - skipped);
#ifdef MADV_HUGEPAGE
    madvise(pages + skipped, size, MADV_HUGEPAGE);
#endif
    return pages + skipped;
}

static ArenaBlock *new_block(Arena *arena, size_t size)
{
    bool huge = size >= HUGE_PAGE_SIZE;
    if (huge)
        size = (size + HUGE_PAGE_SIZE - 1) & ~(size_t)(HUGE_PAGE_SIZE - 1);
    if (arena->diag && (arena->diag->arena_bytes += size) > (size_t)LIMIT_IN_GIB << 30)
        run_out(arena, true);
    ArenaBlock *block = (ArenaBlock *)(huge ? map_huge_pages(arena, size) : map_pages(arena, size));
    block->size = size;
    return block;
}

static void free_blocks(Arena *arena, ArenaBlock *block)
{
    while (block) {
        if (arena->diag)
            arena->diag->arena_bytes -= block->size;
        ArenaBlock *next = block->next;
        ASAN_UNPOISON_MEMORY_REGION(block, block->size);
        munmap(block, block->size);
        block = next;
    }
}

void *arena_grow(Arena *arena, size_t size)
{
    if (size > SIZE_MAX / 2)
        run_out(arena, false);
    size_t needed = size + sizeof(ArenaBlock);
    ArenaBlock *current = arena->blocks;
    if (current && needed > LARGEST_BLOCK_SIZE / 2) {
        ArenaBlock *block = new_block(arena, needed);
        block->is_single = true;
        block->next = current->next;
        current->next = block;
        return block + 1;
    }

    size_t block_size = current ? current->size * BLOCK_GROWTH : FIRST_BLOCK_SIZE;
    if (block_size > LARGEST_BLOCK_SIZE)
        block_size = LARGEST_BLOCK_SIZE;
    while (block_size < needed)
        block_size *= 2;
    ArenaBlock *block = new_block(arena, block_size);
    block->next = current;
    arena->blocks = block;
    arena->next = (char *)block + needed;
    arena->end = (char *)block + block->size;
    return block + 1;
}

#ifdef ARENA_HAS_GUARDS
void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    char *memory = arena->next;
    if (size + GUARD_SIZE > (size_t)(arena->end - arena->next))
        memory = arena_grow(arena, size + GUARD_SIZE);
    else
        arena->next += size + GUARD_SIZE;
    ASAN_POISON_MEMORY_REGION(memory + size, GUARD_SIZE);
    return memory;
}
#endif

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    if (!size)
        return arena->next;
    char *memory = size % 16 ? arena_alloc(arena, size) : arena_alloc_wide(arena, size);
    return memcpy(memory, bytes, size);
}

char *arena_string(Arena *arena, const char *text, size_t length)
{
    char *string = arena_alloc(arena, length + 1);
    return length ? memcpy(string, text, length) : string;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured) + 1;
    va_end(measured);
    char *string = arena_alloc(arena, size);
    vsnprintf(string, size, format, arguments);
    return string;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return string;
}

void arena_release(Arena *arena, const void *memory)
{
    for (ArenaBlock **link = &arena->blocks->next; *link; link = &(*link)->next) {
        ArenaBlock *block = *link;
        if (block->is_single && (uintptr_t)memory - (uintptr_t)block < block->size) {
            *link = block->next;
            block->next = NULL;
            free_blocks(arena, block);
            return;
        }
    }
}

void arena_reset(Arena *arena)
{
    ArenaBlock *block = arena->blocks;
    if (!block)
        return;
    free_blocks(arena, block->next);
    block->next = NULL;
    char *start = (char *)(block + 1);
    ASAN_UNPOISON_MEMORY_REGION(block, block->size);
    memset(start, 0, (size_t)(arena->next - start));
    arena->next = start;
}

void arena_free(Arena *arena)
{
    free_blocks(arena, arena->blocks);
    *arena = (Arena){.diag = arena->diag};
}
