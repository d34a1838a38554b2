// Variables and aliases. An initialiser is a packed struct of runs of bytes and of addresses.
#include "backend/llvm/printer.h"

typedef struct {
    Text types;
    Text values;
    uint32_t count;
} Fields;

static void begin_field(Fields *fields, const char *type)
{
    const char *separator = fields->count++ ? ", " : "";
    llvm_put(&fields->types, "~s~s", separator, type);
    llvm_put(&fields->values, "~s~s ", separator, type);
}

static uint64_t count_zeros(const IrData *data, uint64_t start, uint64_t end)
{
    uint64_t next = data->bytes ? start : end;
    while (next < end && !data->bytes[next])
        next++;
    return next - start;
}

static void add_bytes(Fields *fields, const IrData *data, uint64_t start, uint64_t end)
{
    enum {
        LONG_RUN = 256
    };
    while (start < end) {
        uint64_t size = count_zeros(data, start, end);
        bool is_zero = size >= LONG_RUN || start + size == end;
        for (uint64_t zeros = 0; !is_zero && start + size < end; size += zeros ? zeros : 1) {
            zeros = count_zeros(data, start + size, end);
            if (zeros >= LONG_RUN)
                break;
        }
        begin_field(fields,
                    arena_format(fields->types.arena, "[%llu x i8]", (unsigned long long)size));
        text_add(&fields->values, is_zero ? "zeroinitializer" : "c");
        if (!is_zero)
            llvm_put_quoted(&fields->values, data->bytes + start, size);
        start += size;
    }
}

static void put_address(Llvm *llvm, Text *out, IrSymbol *symbol, int64_t addend)
{
    const LlvmSymbol *known = llvm_symbol(llvm, symbol);
    text_add(out, addend ? "getelementptr (i8, ptr " : "");
    if (symbol->kind == IR_SYMBOL_LABEL && known->target)
        llvm_put(out, "blockaddress(~@, %b~u)", known->target, known->block);
    else
        llvm_put(out, "~@", symbol);
    if (addend)
        llvm_put(out, ", i64 ~I)", addend);
}

static void add_relocation(Llvm *llvm, Fields *fields, const IrRelocation *relocation,
                           unsigned size)
{
    Text *out = &fields->values;
    IrSymbol *minus = relocation->minus;
    if (relocation->is_image_relative) {
        minus = ir_symbol(llvm->base.module, "__ImageBase", IR_SYMBOL_DATA);
        minus->is_needed = true;
    }
    if (!minus) {
        begin_field(fields, "ptr");
        put_address(llvm, out, relocation->symbol, relocation->addend);
        return;
    }
    begin_field(fields, arena_format(llvm->arena, "i%u", 8 * size));
    IrType word = size < 8 ? ir_word_type(llvm->base.module) : IR_I64;
    bool is_cut = size < ir_type_size(word);
    llvm_put(out, is_cut ? "trunc (~t " : "", word);
    llvm_put(out, "sub (~t ptrtoint (ptr ", word);
    put_address(llvm, out, relocation->symbol, relocation->addend);
    llvm_put(out, " to ~t), ~t ptrtoint (ptr ", word, word);
    put_address(llvm, out, minus, 0);
    llvm_put(out, " to ~t))", word);
    if (is_cut)
        llvm_put(out, " to i~u)", 8 * size);
}

static void put_initializer(Llvm *llvm, Text *out, const IrData *data)
{
    Fields fields = {.types = {.arena = llvm->arena}, .values = {.arena = llvm->arena}};
    uint64_t done = 0;
    for (uint32_t i = 0; i < data->relocation_count; i++) {
        const IrRelocation *relocation = &data->relocations[i];
        unsigned size = relocation->size ? relocation->size : llvm->target->pointer_size;
        add_bytes(&fields, data, done, relocation->offset);
        add_relocation(llvm, &fields, relocation, size);
        done = relocation->offset + size;
    }
    add_bytes(&fields, data, done, data->size);
    if (fields.count == 1)
        llvm_put(out, " ~s", text_string(&fields.values));
    else
        llvm_put(out, " <{~s}> <{~s}>", text_string(&fields.types), text_string(&fields.values));
}

static const char *data_family(const Llvm *llvm, const IrSymbol *symbol, const IrData *data)
{
    if (!llvm->base.options.data_sections || !data || symbol->is_string ||
        symbol->linkage == IR_LINK_COMMON)
        return NULL;
    bool is_zero = !data->relocation_count && count_zeros(data, 0, data->size) == data->size;
    if (symbol->tls)
        return is_zero ? ".tbss" : ".tdata";
    if (symbol->is_constant)
        return data->relocation_count ? ".data.rel.ro" : ".rodata";
    return is_zero ? ".bss" : ".data";
}

void llvm_print_variable(Llvm *llvm, Text *out, const LlvmSymbol *variable)
{
    const IrSymbol *symbol = variable->symbol;
    llvm_put(out, "~@ =", symbol);
    llvm_put_linkage(llvm, out, symbol);
    text_add(out, llvm_address_attribute(symbol));
    bool is_constant = symbol->is_constant || symbol->is_string;
    text_add(out, is_constant && symbol->linkage != IR_LINK_COMMON ? " constant" : " global");
    if (variable->data)
        put_initializer(llvm, out, variable->data);
    else
        text_add(out, " [0 x i8]");
    llvm_put_placement(llvm, out, symbol, ",", data_family(llvm, symbol, variable->data));
    text_add(out, symbol->align ? "" : ", align 1");
    if (llvm->base.options.llvm.address_range == RANGE_MEDIUM && variable->data &&
        variable->data->size <= UINT16_MAX)
        text_add(out, ", code_model \"small\"");
    vec_each (number, variable->debug)
        llvm_put(out, ", !dbg !~u", *number);
    text_add_char(out, '\n');
}

void llvm_print_alias(Llvm *llvm, Text *out, const LlvmSymbol *alias)
{
    llvm_put(out, "~@ =", alias->symbol);
    llvm_put_linkage(llvm, out, alias->symbol);
    text_add(out, llvm_address_attribute(alias->symbol));
    llvm_put(out, " ~s ~s, ~s", alias->symbol->is_indirect ? "ifunc" : "alias",
             alias->symbol->kind == IR_SYMBOL_FUNCTION ? "void ()" : "[0 x i8]",
             alias->symbol->alias_offset ? "" : "ptr ");
    put_address(llvm, out, alias->target, alias->symbol->alias_offset);
    text_add_char(out, '\n');
}
