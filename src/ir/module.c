#include "ir/module.h"

#include <string.h>

static bool has_name(const void *symbol, const void *name)
{
    return strcmp(((const IrSymbol *)symbol)->name, name) == 0;
}

IrSymbol *ir_symbol(IrModule *module, const char *name, IrSymbolKind kind)
{
    size_t length = strlen(name);
    InternSlot *slot =
        intern_slot(module->arena, &module->symbols, hash_bytes(name, length), has_name, name);
    if (!slot->item) {
        IrSymbol *symbol = arena_new(module->arena, IrSymbol);
        symbol->name = arena_string(module->arena, name, length);
        symbol->kind = (uint8_t)kind;
        slot->item = symbol;
    }
    return slot->item;
}

IrSymbol *ir_private_symbol(IrModule *module, IrSymbolKind kind)
{
    IrSymbol *symbol = arena_new(module->arena, IrSymbol);
    symbol->name = arena_format(module->arena, "private.%u", module->private_count++);
    symbol->kind = (uint8_t)kind;
    symbol->linkage = IR_LINK_PRIVATE;
    return symbol;
}

void ir_need(IrModule *module, IrSymbol *symbol)
{
    if (symbol->is_needed)
        return;
    symbol->is_needed = true;
    vec_push(module->arena, &module->needed, symbol);
}

IrSymbol *ir_next_needed(IrModule *module)
{
    if (module->next_needed == module->needed.count)
        return NULL;
    return module->needed.items[module->next_needed++];
}
