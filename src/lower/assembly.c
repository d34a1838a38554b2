#include "lower/assembly.h"

#include "lower/assembly_text.h"
#include "lower/expr.h"
#include "lower/place.h"
#include "lower/scope.h"

#include <ctype.h>
#include <string.h>

void need_assembler(Lowering *unit, const char *what)
{
    if (!unit->backend->has_assembler)
        unit->needs_assembler = what;
}

// --- Barriers and hints, which need no assembler

// Whether the text is `letters` and nothing else, apart from spaces and separators.
static bool spells(const char *text, const char *letters)
{
    for (; *text; text++) {
        if (!isspace((unsigned char)*text) && *text != ';' && *text != *letters++)
            return false;
    }
    return !*letters;
}

static bool lower_instruction(Function *fn, const char *text)
{
    IrFunction *f = fn->ir;
    if (spells(text, "pause") || spells(text, "repnop"))
        ir_effect(f, IR_PAUSE);
    else if (spells(text, "nop"))
        ir_effect(f, IR_NOP);
    else if (spells(text, "int3") || spells(text, "int$3"))
        ir_effect(f, IR_DEBUG_TRAP);
    else if (spells(text, "mfence"))
        ir_fence(f, IR_ORDER_SEQ_CST, false);
    else if (spells(text, "ud2"))
        ir_trap(f);
    else
        return spells(text, "");
    return true;
}

// None of the instructions changes an operand, so an output only takes the input tied to it.
static void lower_operands(Function *fn, const Assembly *assembly)
{
    uint32_t output_count = assembly->outputs.count;
    Place *outputs = arena_array(&fn->ir->arena, Place, output_count);
    Place *sources = arena_array(&fn->ir->arena, Place, output_count);
    for (uint32_t i = 0; i < output_count; i++)
        outputs[i] = lower_to_memory(fn, assembly->outputs.items[i].expr);
    vec_each (input, assembly->inputs) {
        uint32_t tied = (uint32_t)(input->constraint[0] - '0');
        if (tied >= output_count || tied > 9) {
            lower_discarded(fn, input->expr);
            continue;
        }
        sources[tied] = place_temporary(fn, input->expr->type);
        lower_into(fn, input->expr, sources[tied]);
    }
    for (uint32_t i = 0; i < output_count; i++) {
        if (!sources[i].type)
            continue;
        if (layout_size(fn->ast, sources[i].type) >= layout_size(fn->ast, outputs[i].type))
            place_copy(fn, outputs[i], place_at(outputs[i].type->unqualified, sources[i].address));
        else
            number_store(fn, outputs[i],
                         number_convert(fn, number_load(fn, sources[i]), outputs[i].type));
    }
}

// --- Calls of assembly and intrinsics

typedef struct {
    VEC(IrParam) params;
    VEC(IrValue) values;
} Operands;

static void add_operand(Function *fn, Operands *operands, IrParam param, IrValue value)
{
    vec_push(fn->unit->arena, &operands->params, param);
    vec_push(&fn->ir->arena, &operands->values, value);
}

// In a register, any other aggregate counts as an integer.
static void add_in_memory(Function *fn, Operands *operands, IrPassing passing, Place place)
{
    Type *type = place.type;
    uint64_t size = type_is_void(type) || type->kind == TYPE_FUNCTION ||
                            type_is_variably_modified(type) ||
                            (type->kind == TYPE_ARRAY && type->bound != BOUND_CONSTANT)
                        ? 1
                        : layout_size(fn->ast, type);
    IrType element = scalar_type(fn, type->kind == TYPE_VECTOR ? type->base : type);
    if (passing == IR_PASS_INDIRECT) {
        element = IR_I8;
    } else if (element == IR_VOID) {
        if (size > 16 || __builtin_popcountll(size) != 1)
            diag_error(fn->ast->diag, fn->ir->loc, "this asm operand does not fit in a register");
        element = ir_integer_type(size ? size : 1);
    }
    IrParam param = {
        .type = IR_PTR, .element = element, .passing = passing, .align = 1, .size = (uint32_t)size};
    add_operand(fn, operands, param, place.address);
}

static void add_value(Function *fn, Operands *operands, IrValue value)
{
    add_operand(fn, operands, (IrParam){.type = ir_type_of(fn->ir, value)}, value);
}

static void add_input(Function *fn, Operands *operands, Expr *expr)
{
    if (lives_in_memory(expr->type))
        add_in_memory(fn, operands, IR_PASS_LOADED, lower_to_memory(fn, expr));
    else
        add_value(fn, operands, lower_scalar(fn, expr));
}

static void call_with(Function *fn, IrSymbol callee, const Operands *operands)
{
    Arena *arena = fn->unit->arena;
    IrSignature signature = {.params = operands->params.items,
                             .param_count = operands->params.count};
    callee.signature = arena_copy(arena, &signature, sizeof signature);
    callee.is_nounwind = true;
    IrValue address = ir_address(fn->ir, arena_copy(arena, &callee, sizeof callee));
    fn->ir->funclet = fn->scope ? fn->scope->funclet : 0;
    ir_call(fn->ir, callee.signature, address, operands->values.items, 0);
}

void lower_vector_instruction(Function *fn, const char *name, Place result, const Place *operands,
                              uint32_t count)
{
    Operands all = {{0}, {0}};
    add_in_memory(fn, &all, IR_PASS_STORED, result);
    for (uint32_t i = 0; i < count; i++)
        add_in_memory(fn, &all, IR_PASS_LOADED, operands[i]);
    call_with(fn, (IrSymbol){.kind = IR_SYMBOL_INTRINSIC, .name = name}, &all);
}

IrValue lower_intrinsic(Function *fn, Expr *expr, const Place *result)
{
    Decl *function = expr->call.function;
    need_assembler(fn->unit, "an intrinsic function");
    Operands operands = {{0}, {0}};
    Place stored = {0};
    if (!type_is_void(expr->type)) {
        stored = result ? *result : place_temporary(fn, expr->type);
        add_in_memory(fn, &operands, IR_PASS_STORED, stored);
    }
    for (uint32_t i = 0; i < expr->call.count; i++)
        add_input(fn, &operands, expr->call.args[i]);
    set_location(fn, expr->loc);
    call_with(fn, (IrSymbol){.kind = IR_SYMBOL_INTRINSIC, .name = function->attributes->asm_name},
              &operands);
    return stored.type && !lives_in_memory(stored.type) ? place_load(fn, stored) : 0;
}

typedef struct {
    Constraint constraint;
    Place place;
    Place buffer; // what receives the register, if it is in one
} Output;

static Output add_output(Function *fn, const Stmt *stmt, const AsmOperand *operand,
                         Operands *operands, Text *constraints)
{
    Output output = {.constraint = assembly_constraint(fn->ast, stmt, operand, true),
                     .place = lower_to_memory(fn, operand->expr)};
    bool is_indirect = output.constraint.allows_only_memory;
    text_format(constraints, ",=%s%s",
                is_indirect                  ? "*"
                : output.constraint.is_early ? "&"
                                             : "",
                output.constraint.codes);
    if (is_indirect) {
        add_in_memory(fn, operands, IR_PASS_INDIRECT, output.place);
    } else {
        output.buffer = place_temporary(fn, output.place.type);
        add_in_memory(fn, operands, IR_PASS_STORED, output.buffer);
    }
    return output;
}

static bool is_integral(const Type *type)
{
    return type_is_integer_or_enum(type) || type_is_pointer(type);
}

static void add_assembly_input(Function *fn, const Stmt *stmt, const AsmOperand *operand,
                               const Output *outputs, Operands *operands, Text *constraints)
{
    Constraint constraint = assembly_constraint(fn->ast, stmt, operand, false);
    Expr *expr = operand->expr;
    Type *tied = constraint.tied >= 0 ? outputs[constraint.tied].place.type : NULL;
    text_format(constraints, ",%s%s", constraint.allows_only_memory ? "*" : "", constraint.codes);
    if (constraint.allows_only_memory)
        add_in_memory(fn, operands, IR_PASS_INDIRECT, lower_to_memory(fn, expr));
    else if (tied && is_integral(tied) && is_integral(expr->type))
        add_value(fn, operands, number_convert(fn, lower_number(fn, expr), tied).real);
    else
        add_input(fn, operands, expr);
}

static void add_reread_output(Function *fn, const Output *output, uint32_t position,
                              Operands *operands, Text *constraints)
{
    if (!output->buffer.type) {
        text_format(constraints, ",*%s", output->constraint.codes);
        add_in_memory(fn, operands, IR_PASS_INDIRECT, output->place);
        return;
    }
    text_format(constraints, ",%u", position);
    place_copy(fn, output->buffer, output->place);
    add_in_memory(fn, operands, IR_PASS_LOADED, output->buffer);
}

static void call_assembly(Function *fn, const Stmt *stmt)
{
    const Assembly *assembly = stmt->assembly;
    uint32_t output_count = assembly->outputs.count;
    Output *outputs = arena_array(&fn->ir->arena, Output, output_count);
    Operands operands = {{0}, {0}};
    Text constraints = {.arena = fn->unit->arena};
    for (uint32_t i = 0; i < output_count; i++)
        outputs[i] = add_output(fn, stmt, &assembly->outputs.items[i], &operands, &constraints);
    vec_each (input, assembly->inputs)
        add_assembly_input(fn, stmt, input, outputs, &operands, &constraints);
    for (uint32_t i = 0; i < output_count; i++) {
        if (outputs[i].constraint.is_read_too)
            add_reread_output(fn, &outputs[i], i, &operands, &constraints);
    }
    assembly_add_clobbers(fn->ast, stmt, &constraints);

    set_location(fn, stmt->loc);
    call_with(fn,
              (IrSymbol){.kind = IR_SYMBOL_ASSEMBLY,
                         .name = assembly_text(fn->ast, stmt),
                         .constraints = text_string(&constraints) + (constraints.length > 0),
                         .has_side_effects = assembly->is_volatile || !output_count},
              &operands);
    for (uint32_t i = 0; i < output_count; i++) {
        if (outputs[i].buffer.type)
            place_copy(fn, outputs[i].place, outputs[i].buffer);
    }
}

void lower_assembly(Function *fn, const Stmt *stmt)
{
    FullExpression outer = full_expression_begin(fn);
    if (!fn->unit->backend->has_assembler) {
        lower_operands(fn, stmt->assembly);
        ir_fence(fn->ir, IR_ORDER_SEQ_CST, true);
        if (!lower_instruction(fn, stmt->assembly->text))
            need_assembler(fn->unit, "inline assembly");
    } else if (stmt->assembly->labels.count) {
        diag_error(fn->ast->diag, stmt->loc, "'asm goto' is not supported yet");
    } else {
        call_assembly(fn, stmt);
    }
    full_expression_end(fn, outer);
}

void lower_file_assembly(Lowering *unit, const char *text)
{
    if (spells(text, ""))
        return;
    need_assembler(unit, "assembly at file scope");
    vec_push(unit->arena, &unit->module->assembly, text);
}
