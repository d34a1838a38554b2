// The content of a data symbol while it is being made. There can be only one at a time.
#ifndef CHIME_LOWER_IMAGE_H
#define CHIME_LOWER_IMAGE_H

#include "lower/state.h"

typedef struct {
    Lowering *unit;
    uint64_t size;
    uint8_t *bytes; // null while all are zero
    VEC(IrRelocation) relocations;
} Image;

// It is zero until it is written, and a write past its end makes it longer.
Image image_begin(Lowering *unit, uint64_t size);
void image_extend(Image *image, uint64_t size);

// `size` bytes to write to. The pointer is good until the next call.
uint8_t *image_bytes(Image *image, uint64_t offset, uint64_t size);

void image_write_integer(Image *image, uint64_t offset, uint64_t size, UInt128 value);
void image_write_address(Image *image, uint64_t offset, IrSymbol *symbol, int64_t addend);

// Four bytes: the symbol's distance from the start of the program's image.
void image_write_relative(Image *image, uint64_t offset, IrSymbol *symbol);

// Between two labels of one function.
void image_write_distance(Image *image, uint64_t offset, uint8_t size, IrSymbol *to,
                          IrSymbol *from);

// Hands it to the back end.
void image_define(Image *image, IrSymbol *symbol, uint32_t align);

#endif
