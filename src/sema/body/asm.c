#include "sema/body/asm.h"

#include "ast/value.h"
#include "sema/body/jump.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/expr/primary.h"
#include "target/registers.h"

#include <string.h>

static bool allows_only_memory(const char *constraint)
{
    return strpbrk(constraint, "moV") && !constraint[strspn(constraint, "=+&%,moV")];
}

static const char *checked_register(Sema *sema, Syn *name)
{
    const char *text = string_text(sema, name);
    const char *known = target_register(sema->arena, sema->ast->target, text);
    if (!known)
        sema_error(sema, syn_loc(sema, name), "unknown register name '%s' in asm", text);
    return known;
}

void check_asm_label(Sema *sema, Decl *decl, const SynDeclarator *declarator)
{
    Syn *label = declarator->asm_name;
    bool is_automatic = decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC;
    bool is_register = declarator->specifiers & SPEC_REGISTER;
    if (!label || (is_automatic && !is_register))
        return;
    const char *name = is_register ? checked_register(sema, label) : string_text(sema, label);
    if (name && !*name)
        sema_error(sema, syn_loc(sema, label), "an asm label cannot be empty");
    else if (name && is_register && !is_automatic)
        sema_error(sema, syn_loc(sema, label), "a global register variable is not supported");
    else if (name)
        decl_attributes(sema->ast, decl)->asm_name = name;
}

static const char immediate_codes[] = "inIJKLMNO";

// Lowering finds the output that a number or a `[name]` ties an input to.
static bool is_well_formed(const Target *target, const char *constraint, bool is_output)
{
    const char *general =
        target_is_x86(target) ? "rmoV<>gXpabcdSDAftuyxvkqQRlYjW" : "rmoV<>gXpQUwxyzSYZ";
    bool has_place = false;
    for (const char *code = constraint + is_output; *code; code++) {
        if (*code == '@')
            return is_output && !strncmp(code, "@cc", 3) && code[3];
        has_place |= strchr(general, *code) != NULL;
        if (*code == '[' && !is_output && strchr(code, ']'))
            code = strchr(code, ']');
        else if (*code == 'U' && !target_is_x86(target) && strlen(code) >= 3)
            code += 2;
        else if (strchr("YjW", *code) && target_is_x86(target) && code[1])
            code++;
        else if (!strchr(general, *code) && !strchr(immediate_codes, *code) &&
                 !strchr("&%*?!,EFGCPesZ0123456789", *code))
            return false;
    }
    return has_place || (!is_output && *constraint);
}

static bool is_static_address(const Value *value)
{
    return value->kind == VALUE_ADDRESS && value->base == ADDRESS_DECL &&
           value->address.decl->kind == DECL_VARIABLE &&
           value->address.decl->var.storage == STORAGE_STATIC;
}

// What only an immediate may stand for has to be a constant even where nothing optimises.
static Expr *folded_if_immediate(Sema *sema, const char *constraint, Expr *expr)
{
    Integer value;
    if (!constraint[strspn(constraint, immediate_codes)] && type_is_integer_or_enum(expr->type) &&
        eval_integer(sema, expr, false, &value))
        return expr_integer(sema->ast, expr->type, value, expr->loc);
    Value address;
    if (strcmp(constraint, "i") != 0 || !type_is_pointer(expr->type) ||
        !eval_scalar(sema, expr, &address) || !is_static_address(&address))
        return expr;
    Expr *folded = expr_new(sema->ast, EXPR_CONSTANT, expr->type, expr->loc);
    folded->constant = arena_copy(sema->arena, &address, sizeof address);
    return folded;
}

static AsmOperand check_operand(Sema *sema, const SynAsmOperand *syn, bool is_output)
{
    AsmOperand operand = {syn->name, string_text(sema, syn->constraint),
                          check_value(sema, syn->value)};
    Expr *value = operand.expr;
    bool writes = operand.constraint[0] == '=' || operand.constraint[0] == '+';
    if (expr_is_error(value))
        return operand;
    if (writes != is_output || !is_well_formed(sema->ast->target, operand.constraint, is_output)) {
        sema_error(sema, syn_loc(sema, syn->constraint), "invalid %s constraint '%s' in asm",
                   is_output ? "output" : "input", operand.constraint);
    } else if (type_is_void(value->type) && value->category == PRVALUE) {
        sema_error(sema, value->loc, "invalid type 'void' in asm operand");
    } else if (!is_output && !allows_only_memory(operand.constraint)) {
        operand.expr =
            folded_if_immediate(sema, operand.constraint, convert_to_prvalue(sema, value));
    } else if (value->category != LVALUE || (is_output && ((value->type->quals & QUAL_CONST) ||
                                                           value->type->kind == TYPE_FUNCTION))) {
        sema_error(sema, value->loc, "invalid lvalue in asm %s", is_output ? "output" : "input");
    } else if (allows_only_memory(operand.constraint) && expr_bit_field(value)) {
        sema_error(sema, value->loc, "a bit-field cannot be an asm operand in memory");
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
    vec_each (clobber, source->clobbers) {
        const char *name = string_text(sema, *clobber);
        if (strcmp(name, "memory") != 0 && strcmp(name, "cc") != 0 && strcmp(name, "unwind") != 0)
            name = checked_register(sema, *clobber);
        if (name)
            vec_push(sema->arena, &assembly->clobbers, name);
    }
    vec_each (target, source->labels) {
        Label *label = label_named(sema, (*target)->at);
        vec_push(sema->arena, &assembly->labels, label->decl);
        jump_add(sema, stmt, label);
    }
    return stmt;
}
