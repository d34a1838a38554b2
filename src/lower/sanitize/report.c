#include "lower/sanitize/report.h"

#include "ast/print.h"
#include "lower/call.h"

#include <string.h>

typedef enum {
    RESPONSE_TRAP,
    RESPONSE_FATAL,
    RESPONSE_RECOVER,
} Response;

// The kinds of the run-time library's descriptors.
enum {
    DESCRIBES_INTEGER = 0,
    DESCRIBES_REAL = 1,
    DESCRIBES_OTHER = 0xFFFF,
};

static IrSymbol *constant_bytes(Lowering *unit, const void *bytes, size_t size)
{
    IrSymbol *symbol = ir_private_symbol(unit->module, IR_SYMBOL_DATA);
    symbol->is_constant = true;
    symbol->align = sizeof(uint16_t);
    backend_define_data(unit->backend, symbol, &(IrData){.size = size, .bytes = bytes});
    return symbol;
}

static IrSymbol *path_symbol(Lowering *unit, const char *path)
{
    void **known = map_slot(unit->arena, &unit->sanitizer_data, path);
    if (!*known)
        *known = constant_bytes(unit, path, strlen(path) + 1);
    return *known;
}

static IrSymbol *type_descriptor(Lowering *unit, Type *type)
{
    void **known = map_slot(unit->arena, &unit->sanitizer_data, type);
    if (*known)
        return *known;
    uint16_t header[] = {DESCRIBES_OTHER, 0};
    if (type_is_integer_or_enum(type)) {
        int log_bits = __builtin_ctzll(8 * layout_size(unit->ast, type));
        header[0] = DESCRIBES_INTEGER;
        header[1] = (uint16_t)(log_bits << 1 | type_is_signed(unit->ast, type));
    } else if (type_is_real(type)) {
        header[0] = DESCRIBES_REAL;
        header[1] = (uint16_t)(8 * layout_size(unit->ast, type));
    }
    char *bytes =
        arena_format(unit->arena, "%*s'%s'", (int)sizeof header, "", print_type(unit->ast, type));
    size_t size = strlen(bytes) + 1;
    memcpy(bytes, header, sizeof header);
    return *known = constant_bytes(unit, bytes, size);
}

static void add_address(Image *image, IrSymbol *symbol)
{
    image_write_address(image, image->size, symbol, 0);
}

static void add_word(Image *image, uint32_t word)
{
    uint64_t offset = image->size;
    image_extend(image, offset + sizeof word);
    image_write_integer(image, offset, sizeof word, word);
}

static void add_place(Image *image, SourceLoc loc)
{
    SourcePlace place = {.path = "<unknown>"};
    if (loc)
        place = source_place(image->unit->ast->diag->sources, loc);
    add_address(image, path_symbol(image->unit, place.path));
    add_word(image, place.line);
    add_word(image, place.column);
}

// It is writable: the library marks a place that it has reported.
static IrValue static_data(Function *fn, const Report *report)
{
    Lowering *unit = fn->unit;
    Image image = image_begin(unit, 0);
    add_place(&image, report->loc ? report->loc : fn->ir->loc);
    if (report->attribute_loc)
        add_place(&image, report->attribute_loc);
    for (size_t i = 0; i < COUNT_OF(report->types) && report->types[i]; i++)
        add_address(&image, type_descriptor(unit, report->types[i]));
    if (report->type_info)
        add_address(&image, report->type_info);
    add_word(&image, report->detail);
    IrSymbol *symbol = ir_private_symbol(unit->module, IR_SYMBOL_DATA);
    image_define(&image, symbol, fn->ast->target->pointer_size);
    return ir_address(fn->ir, symbol);
}

// The bits of a value if they fit in a pointer, and else its address.
static IrValue value_handle(Function *fn, IrValue value)
{
    IrType type = ir_type_of(fn->ir, value);
    if (type != IR_PTR && ir_type_size(type) > fn->ast->target->pointer_size)
        return spill(fn, value);
    if (ir_type_is_float(type))
        value = ir_convert(fn->ir, IR_BITCAST, ir_integer_type(ir_type_size(type)), value);
    return ir_resize(fn->ir, IR_PTR, value, false);
}

static void call_handler(Function *fn, const Report *report, Response response)
{
    IrValue arguments[1 + COUNT_OF(report->values)] = {static_data(fn, report)};
    uint32_t count = 1;
    for (; count < COUNT_OF(arguments) && report->values[count - 1]; count++)
        arguments[count] = value_handle(fn, report->values[count - 1]);
    // That of `vptr` may find that all is well, and return.
    bool returns = response == RESPONSE_RECOVER || report->type_info;
    call_library(fn, response == RESPONSE_RECOVER ? report->handler : report->fatal_handler,
                 IR_VOID, returns ? 0 : LIBRARY_NORETURN, arguments, count);
}

static void respond_unless(Function *fn, IrValue holds, const Report *report, Response response)
{
    IrFunction *f = fn->ir;
    if (!ir_is_open(f) || (ir_is_const(f, holds) && ir_const_bits(f, holds)))
        return;
    SourceLoc outer_loc = f->loc;
    IrBlock failed = ir_new_cold_block(f);
    IrBlock done = ir_new_block(f);
    ir_branch(f, holds, done, failed);
    ir_set_block(f, failed);
    set_location(fn, report->loc);
    if (response == RESPONSE_TRAP)
        ir_trap(f);
    else
        call_handler(fn, report, response);
    ir_fall_into(f, done);
    f->loc = outer_loc;
}

static Response response_to(const Function *fn, Sanitizer kind)
{
    const Sanitizers *sanitizers = &fn->ast->lang->sanitizers;
    if (sanitizers->trapping & kind)
        return RESPONSE_TRAP;
    return sanitizers->recovering & kind ? RESPONSE_RECOVER : RESPONSE_FATAL;
}

void report_unless_all(Function *fn, const Requirement *requirements, uint32_t count,
                       const Report *report)
{
    IrValue holds[RESPONSE_RECOVER + 1] = {0};
    for (const Requirement *next = requirements; next < requirements + count; next++) {
        if (!next->holds || !(fn->checks & next->kind))
            continue;
        IrValue *all = &holds[response_to(fn, next->kind)];
        *all = *all ? ir_binary(fn->ir, IR_AND, *all, next->holds) : next->holds;
    }
    for (Response response = RESPONSE_TRAP; response <= RESPONSE_RECOVER; response++) {
        if (holds[response])
            respond_unless(fn, holds[response], report, response);
    }
}

IrValue report_place(Function *fn, SourceLoc loc)
{
    return static_data(fn, &(Report){.loc = loc});
}

uint32_t report_type_hash(Ast *ast, Type *type)
{
    const char *name = mangle_type_name(ast, type);
    return hash_bytes(name, strlen(name));
}
