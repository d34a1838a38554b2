#include "lower/assembly.h"

#include "lower/expr.h"
#include "lower/place.h"
#include "lower/scope.h"

#include <ctype.h>
#include <string.h>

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

void lower_assembly(Function *fn, const Stmt *stmt)
{
    FullExpression outer = full_expression_begin(fn);
    lower_operands(fn, stmt->assembly);
    ir_fence(fn->ir, IR_ORDER_SEQ_CST, true);
    if (!lower_instruction(fn, stmt->assembly->text))
        diag_error(fn->ast->diag, stmt->loc, "this inline assembly is not supported yet");
    full_expression_end(fn, outer);
}

void lower_file_assembly(Lowering *unit, const char *text)
{
    if (!spells(text, ""))
        diag_error(unit->ast->diag, 0, "assembly at file scope is not supported yet: '%.*s'",
                   (int)strcspn(text, "\n"), text);
}
