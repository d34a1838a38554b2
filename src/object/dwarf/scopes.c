// Which code belongs to which scope, in each copy of a function.
#include "object/dwarf/writer.h"

static void note_use(Dwarf *dwarf, CodeInstance *instance, bool is_inlined)
{
    void **slot = map_slot(dwarf->arena, &dwarf->function_uses, instance->function);
    bool is_first = !*slot;
    if (is_first) {
        *slot = arena_new(dwarf->arena, FunctionUse);
        debug_retain(dwarf->unit, instance->function);
    }
    ((FunctionUse *)*slot)->only = is_first && !is_inlined ? instance : NULL;
}

static CodeScope *scope_of(Dwarf *dwarf, CodeInstance *instance, DebugNode *node)
{
    if (!node || node->kind != DEBUG_BLOCK)
        return &instance->scope;
    CodeScope *scope = map_get(&instance->parts, node);
    if (!scope) {
        scope = arena_new(dwarf->arena, CodeScope);
        scope->parent = scope_of(dwarf, instance, node->parent);
        *map_slot(dwarf->arena, &instance->parts, node) = scope;
    }
    return scope;
}

// An instance is made when it is found to have code, so that they are listed in that order.
static CodeInstance *instance_of(Dwarf *dwarf, const IrFunction *f, CodeInstance **instances,
                                 uint32_t index)
{
    if (instances[index])
        return instances[index];
    const IrInstance *call = &f->instances.items[index];
    IrScope site = f->scopes.items[call->call_scope];
    CodeScope *parent =
        scope_of(dwarf, instance_of(dwarf, f, instances, site.instance), site.scope);
    CodeInstance *instance = arena_new(dwarf->arena, CodeInstance);
    *instance = (CodeInstance){.function = call->callee,
                               .scope = {.parent = parent},
                               .section = instances[0]->section,
                               .call_loc = call->call_loc};
    if (parent->last_inlined)
        parent->last_inlined->next = instance;
    else
        parent->first_inlined = instance;
    parent->last_inlined = instance;
    note_use(dwarf, instance, true);
    instances[index] = instance;
    return instance;
}

static void add_range(Dwarf *dwarf, CodeScope *scope, CodeRange range)
{
    CodeRange *last = scope->ranges.count ? &scope->ranges.items[scope->ranges.count - 1] : NULL;
    if (last && last->end == range.start)
        last->end = range.end;
    else
        vec_push(dwarf->arena, &scope->ranges, range);
}

static void extend_unit(Dwarf *dwarf, const FunctionCode *code, SectionRange added)
{
    void **slot = map_slot(dwarf->arena, &dwarf->unit_range_numbers, code->section);
    if (*slot) {
        dwarf->unit_ranges.items[*(uint32_t *)*slot].range.end = added.range.end;
    } else {
        *slot = arena_copy(dwarf->arena, &dwarf->unit_ranges.count, sizeof(uint32_t));
        vec_push(dwarf->arena, &dwarf->unit_ranges, added);
    }
}

void dwarf_add_scopes(Dwarf *dwarf, const FunctionCode *code)
{
    IrFunction *f = code->ir;
    CodeInstance *body = arena_new(dwarf->arena, CodeInstance);
    body->function = f->debug;
    body->section = elf_section_symbol(dwarf->elf, code->section);
    CodeRange whole = {code->start, code->start + code->size};
    body->scope.ranges.items = arena_copy(dwarf->arena, &whole, sizeof whole);
    body->scope.ranges.count = body->scope.ranges.capacity = 1;
    extend_unit(dwarf, code, (SectionRange){body->section, whole});
    vec_push(dwarf->arena, &dwarf->bodies, body);
    note_use(dwarf, body, false);

    CodeInstance **instances = arena_array(&f->arena, CodeInstance *, f->instances.count);
    instances[0] = body;
    for (uint32_t i = 0; i < code->rows.count; i++) {
        const CodeRow *row = &code->rows.items[i];
        uint32_t end = i + 1 < code->rows.count ? row[1].offset : code->size;
        if (!row->scope || row->offset == end)
            continue;
        IrScope place = f->scopes.items[row->scope];
        CodeInstance *instance = instance_of(dwarf, f, instances, place.instance);
        CodeRange range = {code->start + row->offset, code->start + end};
        for (CodeScope *scope = scope_of(dwarf, instance, place.scope); scope->parent;
             scope = scope->parent)
            add_range(dwarf, scope, range);
    }

    CodePlace *places =
        arena_copy(dwarf->arena, code->variable_places, f->variables.count * sizeof(CodePlace));
    for (uint32_t i = 0; i < f->variables.count; i++) {
        CodeInstance *instance = instances[f->variables.items[i].instance];
        if (instance)
            *map_slot(dwarf->arena, &instance->parts, f->variables.items[i].variable) = &places[i];
    }
}

static void attach_single_range(Dwarf *dwarf, ElfSymbolId section, CodeRange range)
{
    EntryAttribute start = {
        .name = DW_AT_LOW_PC, .form = DW_FORM_ADDR, .symbol = section, .number = range.start};
    if (dwarf->split) {
        start.form = DW_FORM_ADDRX;
        start.number = dwarf_address_index(dwarf, R_X86_64_64, section, range.start);
    }
    dwarf_attach(dwarf, start);
    dwarf_attach(dwarf, (EntryAttribute){.name = DW_AT_HIGH_PC,
                                         .form = DW_FORM_DATA4,
                                         .number = range.end - range.start});
}

static Bytes *begin_range_list(Dwarf *dwarf)
{
    bool is_old = dwarf->options.version < 5;
    if (!dwarf->ranges) {
        dwarf->ranges = dwarf_new_section(dwarf, is_old ? ".debug_ranges" : ".debug_rnglists");
        // The length, the version, the sizes of an address and a selector, and no offset table.
        static const uint8_t header[] = {0, 0, 0, 0, 5, 0, 8, 0, 0, 0, 0, 0};
        bytes_add(&dwarf->ranges->bytes, header, is_old ? 0 : sizeof header);
    }
    if (dwarf->split) {
        dwarf_attach(dwarf, (EntryAttribute){.name = DW_AT_RANGES,
                                             .form = DW_FORM_RNGLISTX,
                                             .number = dwarf->range_list_offsets.count});
        vec_push(dwarf->arena, &dwarf->range_list_offsets, dwarf->ranges->bytes.size);
        return &dwarf->ranges->bytes;
    }
    dwarf_attach(dwarf, (EntryAttribute){.name = DW_AT_RANGES,
                                         .form = DW_FORM_SEC_OFFSET,
                                         .symbol = elf_section_symbol(dwarf->elf, dwarf->ranges),
                                         .number = dwarf->ranges->bytes.size});
    return &dwarf->ranges->bytes;
}

static void add_range_address(Dwarf *dwarf, ElfSymbolId section, uint64_t offset)
{
    elf_add_reference(dwarf->elf, dwarf->ranges, R_X86_64_64, 8, section, (int64_t)offset);
}

static void end_range_list(Dwarf *dwarf)
{
    bytes_fill(&dwarf->ranges->bytes, DW_RLE_END_OF_LIST, dwarf->options.version < 5 ? 16 : 1);
}

void dwarf_attach_ranges(Dwarf *dwarf, ElfSymbolId section, const CodeScope *scope)
{
    if (scope->ranges.count == 1) {
        attach_single_range(dwarf, section, scope->ranges.items[0]);
        return;
    }
    bool is_old = dwarf->options.version < 5;
    uint64_t base = scope->ranges.items[0].start;
    Bytes *out = begin_range_list(dwarf);
    if (is_old)
        bytes_add_number(out, UINT64_MAX, 8);
    else
        bytes_add_byte(out, dwarf->split ? DW_RLE_BASE_ADDRESSX : DW_RLE_BASE_ADDRESS);
    if (dwarf->split)
        bytes_add_uleb(out, dwarf_address_index(dwarf, R_X86_64_64, section, base));
    else
        add_range_address(dwarf, section, base);
    vec_each (range, scope->ranges) {
        if (is_old) {
            bytes_add_number(out, range->start - base, 8);
            bytes_add_number(out, range->end - base, 8);
        } else {
            bytes_add_byte(out, DW_RLE_OFFSET_PAIR);
            bytes_add_uleb(out, range->start - base);
            bytes_add_uleb(out, range->end - base);
        }
    }
    end_range_list(dwarf);
}

void dwarf_attach_unit_ranges(Dwarf *dwarf)
{
    if (dwarf->unit_ranges.count <= 1) {
        vec_each (only, dwarf->unit_ranges)
            attach_single_range(dwarf, only->section, only->range);
        return;
    }
    dwarf_attach(dwarf, (EntryAttribute){.name = DW_AT_LOW_PC, .form = DW_FORM_ADDR});
    Bytes *out = begin_range_list(dwarf);
    vec_each (part, dwarf->unit_ranges) {
        if (dwarf->options.version < 5) {
            add_range_address(dwarf, part->section, part->range.start);
            add_range_address(dwarf, part->section, part->range.end);
        } else {
            bytes_add_byte(out, DW_RLE_START_LENGTH);
            add_range_address(dwarf, part->section, part->range.start);
            bytes_add_uleb(out, part->range.end - part->range.start);
        }
    }
    end_range_list(dwarf);
}

void dwarf_finish_ranges(Dwarf *dwarf)
{
    if (dwarf->ranges && dwarf->options.version >= 5)
        bytes_patch_length(&dwarf->ranges->bytes, 0);
}
