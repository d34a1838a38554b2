// What the unwind, exception and debug tables need to know about a function's machine code.
//
// Offsets count from the function's start. The frame is made by `push %rbp; mov %rsp, %rbp`. The
// function saves no other register, and leaves with `leave` and then one more instruction.
#ifndef CHIME_OBJECT_CODE_H
#define CHIME_OBJECT_CODE_H

#include "ir/function.h"
#include "object/elf.h"

// The instruction after a `leave`.
typedef struct {
    uint32_t start;
    uint32_t end;
} CodeExit;

// One or more calls that unwind to the same place.
typedef struct {
    uint32_t start;
    uint32_t end;
    IrBlock unwind; // or 0
    uint32_t pad;   // the offset of that block
} CodeCallSite;

// Holds until the next row.
typedef struct {
    uint32_t offset;
    SourceLoc loc;
    uint32_t scope; // index into the function's `scopes`
    bool ends_prologue;
} CodeRow;

typedef enum {
    CODE_PLACE_NONE,
    CODE_PLACE_FRAME,   // at `frame_offset` from the frame pointer
    CODE_PLACE_POINTER, // at `addend` from the pointer that is stored there
} CodePlaceKind;

typedef struct {
    CodePlaceKind kind;
    int32_t frame_offset;
    int32_t addend;
} CodePlace;

typedef struct {
    IrFunction *ir;
    ElfSection *section;
    uint64_t start; // in the section
    uint32_t size;
    uint32_t frame_start; // the `push`
    VEC(CodeExit) exits;
    VEC(CodeCallSite) call_sites; // in order; they cover every call
    VEC(IrSymbol *) catch_types;  // see code_type_id
    Map type_ids;
    VEC(CodeRow) rows;          // only with debug information, as is the next
    CodePlace *variable_places; // one for each of the function's `variables`
} FunctionCode;

// The selector of a handler for `type`, which may be null.
static inline uint32_t code_type_id(FunctionCode *code, IrSymbol *type)
{
    Arena *arena = &code->ir->arena;
    void **known = map_slot(arena, &code->type_ids, type ? (const void *)type : code->ir);
    if (!*known) {
        vec_push(arena, &code->catch_types, type);
        *known = arena_copy(arena, &code->catch_types.count, sizeof(uint32_t));
    }
    return *(const uint32_t *)*known;
}

#endif
