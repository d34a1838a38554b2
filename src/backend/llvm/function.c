// The walk over a function: its values, slots, blocks and debug records.
#include "backend/llvm/body.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static void put_constant(Body *body, IrValue value)
{
    Text *out = body->out;
    const IrInst *inst = &body->insts[value];
    UInt128 bits = ir_const_bits(body->f, value);
    uint64_t low = (uint64_t)bits;
    uint64_t high = (uint64_t)(bits >> 64);
    switch (inst->type) {
    case IR_I128: text_add_signed(out, (Int128)bits); break;
    case IR_PTR: llvm_put(out, low ? "inttoptr (i64 ~I to ptr)" : "null", low); break;
    case IR_F32: llvm_put(out, "bitcast (i32 ~U to float)", low); break;
    case IR_F64: text_format(out, "0x%016" PRIX64, low); break;
    case IR_F80: text_format(out, "0xK%04" PRIX64 "%016" PRIX64, high & 0xFFFF, low); break;
    case IR_F128: text_format(out, "0xL%016" PRIX64 "%016" PRIX64, low, high); break;
    case IR_V128: llvm_put(out, "<i64 ~I, i64 ~I>", low, high); break;
    default: text_add_signed(out, ir_const_signed(inst));
    }
}

static void put_symbol(Body *body, IrSymbol *symbol)
{
    const LlvmSymbol *known = llvm_symbol(body->llvm, symbol);
    if (symbol->kind == IR_SYMBOL_LABEL)
        llvm_put(body->out, "blockaddress(~@, %b~u)", known->target, known->block);
    else
        llvm_put(body->out, "~@", symbol);
}

static void put_value(Body *body, IrValue value)
{
    const IrInst *inst = &body->insts[value];
    if (inst->op == IR_CONST)
        put_constant(body, value);
    else if (inst->op == IR_SYMBOL)
        put_symbol(body, body->f->symbols.items[inst->a]);
    else if (body->values[value].name)
        llvm_put(body->out, "%~q", body->values[value].name);
    else if (body->values[value].has_slot && body->values[value].block != body->block)
        llvm_put(body->out, "%v~u.~u", value, body->block);
    else
        llvm_put(body->out, "%v~u", value);
}

static void put_formatted(Body *body, const char *format, va_list *arguments)
{
    Text *out = body->out;
    for (const char *mark; (mark = strchr(format, '~')); format = mark + 2) {
        text_add_bytes(out, format, (size_t)(mark - format));
        if (mark[1] == 'v' || mark[1] == 'V') {
            IrValue value = va_arg(*arguments, IrValue);
            if (mark[1] == 'V')
                llvm_put(out, "~t ", body->insts[value].type);
            put_value(body, value);
        } else if (mark[1] == 'b') {
            llvm_put(out, "label %b~u", va_arg(*arguments, IrBlock));
        } else if (mark[1] == '#') {
            text_add_unsigned(out, body->current);
        } else {
            llvm_put_argument(out, mark[1], arguments);
        }
    }
    text_add(out, format);
}

void body_put(Body *body, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_formatted(body, format, &arguments);
    va_end(arguments);
}

void body_end_line(Body *body)
{
    text_add_bytes(body->out, body->location.bytes, body->location.length);
    text_add_char(body->out, '\n');
}

void body_line(Body *body, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_formatted(body, format, &arguments);
    va_end(arguments);
    body_end_line(body);
}

void body_split_results(Body *body, const char *type, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        body_line(body, "%v~u = extractvalue ~s %a~#, ~u", body->current + i, type, i);
}

const char *body_condition(Body *body, IrValue value)
{
    const IrInst *inst = &body->insts[value];
    if (inst->op == IR_COMPARE && body->values[value].block == body->block)
        return arena_format(&body->f->arena, "%%c%u", value);
    body_line(body, "%c~# = icmp ne ~V, ~s", value, inst->type == IR_PTR ? "null" : "0");
    return arena_format(&body->f->arena, "%%c%u", body->current);
}

// --- Values that cross blocks

static void for_each_operand(Body *body, const IrInst *inst, void (*visit)(Body *, IrValue))
{
    uint32_t count;
    const IrValue *listed = ir_listed_operands(body->f, inst, &count);
    for (uint32_t i = 0; i < count; i++)
        visit(body, listed[i]);
    for (uint32_t i = 0; i < ir_operand_count(inst->op); i++)
        visit(body, inst->operands[i]);
}

static void note_use(Body *body, IrValue value)
{
    BodyValue *state = &body->values[value];
    state->has_slot |= state->block && state->block != body->block;
}

// What the entry block computes before it can unwind dominates everything.
static void find_crossing_values(Body *body)
{
    const IrFunction *f = body->f;
    bool dominates_all = true;
    vec_each (block, f->layout) {
        for (IrValue value = f->blocks.items[*block].first; value;
             value = body->insts[value].next) {
            const IrInst *inst = &body->insts[value];
            dominates_all &= inst->op != IR_CALL || !f->calls.items[inst->b].unwind;
            body->values[value].block = dominates_all && inst->op != IR_COMPARE ? 0 : *block;
        }
        dominates_all = false;
    }
    vec_each (block, f->layout) {
        body->block = *block;
        for (IrValue value = f->blocks.items[*block].first; value;
             value = body->insts[value].next) {
            if (!ir_is_dead(&body->insts[value]))
                for_each_operand(body, &body->insts[value], note_use);
        }
    }
}

static void reload(Body *body, IrValue value)
{
    BodyValue *state = &body->values[value];
    if (!state->has_slot || state->block == body->block || state->reloaded_in == body->block)
        return;
    state->reloaded_in = body->block;
    body_line(body, "~v = load ~t, ptr %h~u", value, body->insts[value].type, value);
}

// AddressSanitizer's reports call a variable by the name of its slot. The printer's own names are
// a letter and a number.
static void name_slots(Body *body)
{
    Map taken = {0};
    vec_each (declared, body->f->variables) {
        const char *name = declared->variable->name;
        IrValue slot = declared->address;
        if (!name || !*name || body->insts[slot].op != IR_SLOT || declared->variable->is_indirect)
            continue;
        uintptr_t key = (uintptr_t)hash_bytes(name, strlen(name)) + 1;
        void **earlier = map_slot(&body->f->arena, &taken, (const void *)key);
        bool is_free = !*earlier && !isdigit((unsigned char)name[1]);
        body->values[slot].name =
            is_free ? name : arena_format(&body->f->arena, "%s #%u", name, slot);
        *earlier = declared;
    }
}

static void print_slots(Body *body)
{
    if (body->llvm->base.options.llvm.sanitize_address)
        name_slots(body);
    for (IrValue value = 1; value < body->f->insts.count; value++) {
        const IrInst *inst = &body->insts[value];
        if (inst->op == IR_SLOT)
            body_put(body, "~v = alloca [~U x i8], align ~u\n", value, ir_slot_size(inst),
                     1U << inst->detail);
        else if (body->values[value].has_slot)
            body_put(body, "%h~u = alloca ~t\n", value, inst->type);
    }
}

static void store_aggregates(Body *body)
{
    const IrSignature *signature = body->f->signature;
    for (uint32_t i = 0; signature->is_vectorcall && i < signature->param_count; i++) {
        IrParam param = signature->params[i];
        if (!llvm_is_aggregate(param))
            continue;
        body_put(body, "%v~u = alloca [~u x i8], align ~u\nstore ", i + 1, param.size,
                 (uint32_t)param.align);
        llvm_put_aggregate_type(body->out, param);
        body_put(body, " %s~u, ptr %v~u, align 1\n", i + 1, i + 1);
    }
}

static void print_escapes(Body *body)
{
    const IrFunction *f = body->f;
    vec_each (slot, f->escaped_slots)
        body_put(body, "~s~V",
                 slot == f->escaped_slots.items ? "call void (...) @llvm.localescape(" : ", ",
                 *slot);
    if (f->escaped_slots.count)
        body_put(body, ")\n");
}

// --- Debug information

static DebugNode *function_of(const IrFunction *f, uint32_t instance)
{
    return instance ? f->instances.items[instance].callee : f->debug;
}

static void put_location(Body *body, Text *out, SourceLoc loc, uint32_t scope_index)
{
    IrScope scope = body->f->scopes.items[scope_index];
    llvm_put_location(body->llvm, out, loc,
                      scope.scope ? scope.scope : function_of(body->f, scope.instance),
                      body->inlined_at[scope.instance]);
}

// An instance always comes after the one that holds its call.
static void print_inlined_calls(Body *body)
{
    IrFunction *f = body->f;
    Llvm *llvm = body->llvm;
    body->inlined_at = arena_array(&f->arena, uint32_t, f->instances.count);
    for (uint32_t i = 1; i < f->instances.count; i++) {
        IrInstance call = f->instances.items[i];
        llvm_debug_function(llvm, call.callee);
        Text location = {.arena = &f->arena};
        put_location(body, &location, call.call_loc, call.call_scope);
        body->inlined_at[i] = llvm_new_metadata(llvm);
        llvm_put(&llvm->metadata, "!~u = distinct ~s\n", body->inlined_at[i],
                 text_string(&location));
    }
}

static IrValue base_of(const Body *body, IrValue address, int64_t *offset)
{
    const IrInst *inst = &body->insts[address];
    bool has_offset = inst->op == IR_PTR_ADD && body->insts[inst->b].op == IR_CONST;
    *offset = has_offset ? ir_const_signed(&body->insts[inst->b]) : 0;
    return has_offset ? inst->a : address;
}

static void put_offset(Body *body, const char **separator, int64_t offset)
{
    if (offset) {
        body_put(body, "~sDW_OP_plus_uconst, ~U", *separator, offset);
        *separator = ", ";
    }
}

// Declares the variables at `base`; or if that is 0, all whose address is there from the start.
static void declare_variables(Body *body, IrValue base)
{
    vec_each (declared, body->f->variables) {
        int64_t offset;
        IrValue address = base_of(body, declared->address, &offset);
        bool is_floating = ir_op_is_floating(body->insts[address].op);
        body->values[address].is_variable_address = true;
        if (base ? address != base : !is_floating)
            continue;
        DebugNode *variable = declared->variable;
        body_put(body, "#dbg_declare(ptr ~v, !~u, !DIExpression(", address,
                 llvm_debug_node(body->llvm, variable));
        const char *separator = "";
        put_offset(body, &separator, offset);
        if (variable->is_indirect) {
            body_put(body, "~sDW_OP_deref", separator);
            separator = ", ";
        }
        put_offset(body, &separator, (int64_t)variable->offset);
        text_add(body->out, "), ");
        llvm_put_location(body->llvm, body->out, variable->loc, variable->parent,
                          body->inlined_at[declared->instance]);
        text_add(body->out, ")\n");
    }
}

// The prologue has no location, so that a debugger stops after it; but a call must have one.
static void set_location(Body *body, const IrInst *inst, bool is_prologue)
{
    body->location.length = 0;
    if (body->f->debug && (!is_prologue || inst->op == IR_CALL)) {
        text_add(&body->location, ", !dbg ");
        put_location(body, &body->location, inst->loc, inst->scope);
    }
}

// --- The walk

static void print_instruction(Body *body, const IrInst *inst)
{
    IrValue value = body->current;
    for_each_operand(body, inst, reload);
    if (inst->op >= IR_ADD && inst->op <= IR_PTR_ADD)
        body_print_arithmetic(body, inst);
    else if (inst->op > IR_RESULT && inst->op < IR_CALL)
        body_print_memory(body, inst);
    else if (inst->op >= IR_CALL)
        body_print_control(body, inst);
    if (body->values[value].has_slot)
        body_line(body, "store ~V, ptr %h~#", value);
    if (body->values[value].is_variable_address)
        declare_variables(body, value);
}

static void print_block(Body *body, bool is_entry)
{
    const IrFunction *f = body->f;
    const IrBlockInfo *block = &f->blocks.items[body->block];
    body_put(body, "b~u:\n", body->block);
    if (is_entry) {
        print_slots(body);
        store_aggregates(body);
        print_escapes(body);
        if (f->debug)
            declare_variables(body, 0);
    }
    bool is_prologue = is_entry && f->body_start;
    for (IrValue value = block->first; value; value = body->insts[value].next) {
        const IrInst *inst = &body->insts[value];
        body->current = value;
        if (!ir_is_dead(inst)) {
            set_location(body, inst, is_prologue);
            print_instruction(body, inst);
        }
        is_prologue &= value != f->body_start;
    }
    if (!ir_op_is_terminator(body->insts[block->last].op))
        body_put(body, "unreachable\n");
}

const char *llvm_print_body(Llvm *llvm, IrFunction *f)
{
    Text out = {.arena = &f->arena};
    Body body = {.llvm = llvm,
                 .f = f,
                 .insts = f->insts.items,
                 .values = arena_array(&f->arena, BodyValue, f->insts.count),
                 .out = &out,
                 .location = {.arena = &f->arena}};
    vec_each (block, f->layout) {
        if (f->blocks.items[*block].label) {
            LlvmSymbol *label = llvm_symbol(llvm, f->blocks.items[*block].label);
            label->target = f->symbol;
            label->block = *block;
        }
    }
    if (f->personality && f->personality->is_needed)
        llvm_put(&out, " personality ptr ~@", f->personality);
    if (f->debug) {
        llvm_put(&out, " !dbg !~u", llvm_debug_function(llvm, f->debug));
        print_inlined_calls(&body);
    }
    text_add(&out, " {\n");
    find_crossing_values(&body);
    vec_each (block, f->layout) {
        body.block = *block;
        print_block(&body, block == f->layout.items);
    }
    text_add(&out, "}\n");
    return arena_string(llvm->arena, out.bytes, out.length);
}
