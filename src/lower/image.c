#include "lower/image.h"

#include <string.h>

Image image_begin(Lowering *unit, uint64_t size)
{
    arena_reset(&unit->scratch);
    return (Image){.unit = unit, .size = size};
}

void image_extend(Image *image, uint64_t size)
{
    if (size <= image->size)
        return;
    if (image->bytes)
        image->bytes = memcpy(arena_alloc(&image->unit->scratch, size), image->bytes, image->size);
    image->size = size;
}

uint8_t *image_bytes(Image *image, uint64_t offset, uint64_t size)
{
    image_extend(image, offset + size);
    if (!image->bytes)
        image->bytes = arena_alloc(&image->unit->scratch, image->size);
    return image->bytes + offset;
}

void image_write_integer(Image *image, uint64_t offset, uint64_t size, UInt128 value)
{
    if (!value)
        return;
    uint8_t *bytes = image_bytes(image, offset, size);
    for (uint64_t i = 0; i < size; i++, value >>= 8)
        bytes[i] = (uint8_t)value;
}

void image_write_address(Image *image, uint64_t offset, IrSymbol *symbol, int64_t addend)
{
    image_bytes(image, offset, image->unit->ast->target->pointer_size);
    IrRelocation relocation = {.offset = offset, .symbol = symbol, .addend = addend};
    vec_push(&image->unit->scratch, &image->relocations, relocation);
}

void image_write_relative(Image *image, uint64_t offset, IrSymbol *symbol)
{
    image_bytes(image, offset, sizeof(uint32_t));
    IrRelocation relocation = {
        .offset = offset, .symbol = symbol, .size = sizeof(uint32_t), .is_image_relative = true};
    vec_push(&image->unit->scratch, &image->relocations, relocation);
}

void image_write_distance(Image *image, uint64_t offset, uint8_t size, IrSymbol *to, IrSymbol *from)
{
    image_bytes(image, offset, size);
    IrRelocation relocation = {.offset = offset, .symbol = to, .minus = from, .size = size};
    vec_push(&image->unit->scratch, &image->relocations, relocation);
}

void image_define(Image *image, IrSymbol *symbol, uint32_t align)
{
    IrData data = {image->size, image->bytes, image->relocations.items, image->relocations.count};
    symbol->align = align;
    backend_define_data(image->unit->backend, symbol, &data);
}
