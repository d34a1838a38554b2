#include "sema/body/asm.h"

#include "sema/body/jump.h"
#include "sema/convert.h"
#include "sema/expr/primary.h"

#include <string.h>

static bool allows_only_memory(const char *constraint)
{
    return strpbrk(constraint, "moV") && !constraint[strspn(constraint, "=+&%,moV")];
}

static AsmOperand check_operand(Sema *sema, const SynAsmOperand *syn, bool is_output)
{
    AsmOperand operand = {syn->name, string_text(sema, syn->constraint),
                          check_value(sema, syn->value)};
    Expr *value = operand.expr;
    bool writes = operand.constraint[0] == '=' || operand.constraint[0] == '+';
    if (expr_is_error(value))
        return operand;
    if (writes != is_output) {
        sema_error(sema, syn_loc(sema, syn->constraint), "invalid %s constraint '%s' in asm",
                   is_output ? "output" : "input", operand.constraint);
    } else if (type_is_void(value->type) && value->category == PRVALUE) {
        sema_error(sema, value->loc, "invalid type 'void' in asm operand");
    } else if (!is_output && !allows_only_memory(operand.constraint)) {
        operand.expr = convert_to_prvalue(sema, value);
    } else if (value->category != LVALUE || (is_output && ((value->type->quals & QUAL_CONST) ||
                                                           value->type->kind == TYPE_FUNCTION))) {
        sema_error(sema, value->loc, "invalid lvalue in asm %s", is_output ? "output" : "input");
    }
    return operand;
}

Stmt *check_asm(Sema *sema, Syn *syn)
{
    const SynAsm *source = &syn->assembly;
    Stmt *stmt = stmt_new(sema->ast, STMT_ASM, syn_loc(sema, syn));
    Assembly *assembly = stmt->assembly = arena_new(sema->arena, Assembly);
    assembly->text = string_text(sema, source->text);
    assembly->is_volatile = source->is_volatile;
    assembly->is_extended = source->is_extended;
    vec_each (operand, source->outputs)
        vec_push(sema->arena, &assembly->outputs, check_operand(sema, operand, true));
    vec_each (operand, source->inputs)
        vec_push(sema->arena, &assembly->inputs, check_operand(sema, operand, false));
    vec_each (clobber, source->clobbers)
        vec_push(sema->arena, &assembly->clobbers, string_text(sema, *clobber));
    vec_each (target, source->labels) {
        Label *label = label_named(sema, (*target)->at);
        vec_push(sema->arena, &assembly->labels, label->decl);
        jump_add(sema, stmt, label);
    }
    return stmt;
}
