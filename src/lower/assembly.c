#include "lower/assembly.h"

#include "lower/assembly_text.h"
#include "lower/expr.h"
#include "lower/place.h"
#include "lower/scope.h"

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
    IrParam param = {.type = IR_PTR,
                     .element = element,
                     .passing = passing,
                     .align = 1,
                     .size = (uint32_t)size,
                     .is_mask = type->kind == TYPE_VECTOR && type->base->kind == TYPE_BOOL};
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

    Operands operands = {{0}, {0}};
    Place stored = {0};
    if (!type_is_void(expr->type)) {
        stored = result ? *result : place_temporary(fn, expr->type);
        add_in_memory(fn, &operands, IR_PASS_STORED, stored);
    }
    for (uint32_t i = 0; i < expr->call.count; i++) {
        Expr *argument = expr->call.args[i];
        if (argument->kind == EXPR_INTEGER && argument->type->kind == TYPE_BOOL)
            add_operand(fn, &operands, (IrParam){.type = IR_I8, .is_mask = true},
                        lower_scalar(fn, argument));
        else if (argument->category == PRVALUE)
            add_input(fn, &operands, argument);
        else
            add_in_memory(fn, &operands, IR_PASS_STORED, lower_place(fn, argument));
    }
    set_location(fn, expr->loc);
    call_with(fn, (IrSymbol){.kind = IR_SYMBOL_INTRINSIC, .name = function->attributes->asm_name},
              &operands);
    return stored.type && !lives_in_memory(stored.type) ? place_load(fn, stored) : 0;
}

typedef struct {
    Constraint constraint;
    Place place;
    Place buffer; // what receives the register, if it is in one
    bool has_input;
} Output;

static bool is_integral(const Type *type)
{
    return type_is_integer_or_enum(type) || type_is_pointer(type);
}

// The register of an output is as wide as the input that is tied to it, if that is wider.
static Type *register_type(Function *fn, const Stmt *stmt, const AsmOperand *output)
{
    Type *type = output->expr->type;
    vec_each (input, stmt->assembly->inputs) {
        Type *other = input->expr->type;
        if (assembly_constraint(fn->ast, stmt, input, false).tied ==
                output - stmt->assembly->outputs.items &&
            is_integral(type) && is_integral(other) &&
            layout_size(fn->ast, other) > layout_size(fn->ast, type))
            return other;
    }
    return type;
}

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
        output.buffer = place_temporary(fn, register_type(fn, stmt, operand));
        add_in_memory(fn, operands, IR_PASS_STORED, output.buffer);
    }
    return output;
}

// A scalar input as a value of the type of the output that it is tied to.
static IrValue tied_value(Function *fn, Expr *input, Type *type)
{
    Number value = lower_number(fn, input);
    if (is_integral(type) == is_integral(input->type))
        return number_convert(fn, value, type).real;
    if (layout_size(fn->ast, type) == layout_size(fn->ast, input->type))
        return ir_convert(fn->ir, IR_BITCAST, scalar_type(fn, type), value.real);
    diag_error(fn->ast->diag, input->loc, "this asm input does not match the type of its output");
    return value.real;
}

static void add_assembly_input(Function *fn, const Stmt *stmt, const AsmOperand *operand,
                               Output *outputs, Operands *operands, Text *constraints)
{
    Constraint constraint = assembly_constraint(fn->ast, stmt, operand, false);
    Expr *expr = operand->expr;
    Type *tied = constraint.tied >= 0 ? outputs[constraint.tied].buffer.type : NULL;
    if (tied &&
        (outputs[constraint.tied].has_input || outputs[constraint.tied].constraint.is_read_too))
        diag_error(fn->ast->diag, expr->loc,
                   "more than one input of this asm matches the same output");
    if (tied)
        outputs[constraint.tied].has_input = true;
    text_format(constraints, ",%s%s", constraint.allows_only_memory ? "*" : "", constraint.codes);
    if (constraint.allows_only_memory)
        add_in_memory(fn, operands, IR_PASS_INDIRECT, lower_to_memory(fn, expr));
    else if (tied && !lives_in_memory(tied) && !lives_in_memory(expr->type))
        add_value(fn, operands, tied_value(fn, expr, tied));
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

static void store_output(Function *fn, const Output *output)
{
    Place to = output->place, from = output->buffer;
    if (!from.type)
        return;
    if (is_integral(to.type))
        number_store(fn, to, number_convert(fn, number_load(fn, from), to.type));
    else
        place_copy(fn, to, from);
}

IrValue lower_assembly(Function *fn, const Stmt *stmt)
{
    FullExpression outer = full_expression_begin(fn);
    const Assembly *assembly = stmt->assembly;
    uint32_t output_count = assembly->outputs.count;
    Output *outputs = arena_array(&fn->ir->arena, Output, output_count);
    Operands operands = {{0}, {0}};
    Text constraints = {.arena = fn->unit->arena};
    for (uint32_t i = 0; i < output_count; i++)
        outputs[i] = add_output(fn, stmt, &assembly->outputs.items[i], &operands, &constraints);
    Place chosen_label = {0};
    if (assembly->labels.count) {
        chosen_label = place_temporary(fn, fn->ast->basic[TYPE_INT]);
        text_add(&constraints, ",=r");
        add_in_memory(fn, &operands, IR_PASS_STORED, chosen_label);
    }
    vec_each (input, assembly->inputs)
        add_assembly_input(fn, stmt, input, outputs, &operands, &constraints);
    for (uint32_t i = 0; i < output_count; i++) {
        if (outputs[i].constraint.is_read_too)
            add_reread_output(fn, &outputs[i], i, &operands, &constraints);
    }
    assembly_add_clobbers(fn->ast, stmt, &constraints);

    set_location(fn, stmt->loc);
    call_with(
        fn,
        (IrSymbol){.kind = IR_SYMBOL_ASSEMBLY,
                   .name = assembly_text(fn->ast, stmt),
                   .constraints = text_string(&constraints) + (constraints.length > 0),
                   .has_side_effects = assembly->is_volatile || !output_count || chosen_label.type},
        &operands);
    for (uint32_t i = 0; i < output_count; i++)
        store_output(fn, &outputs[i]);
    IrValue label = chosen_label.type ? place_load(fn, chosen_label) : 0;
    full_expression_end(fn, outer);
    return label;
}
