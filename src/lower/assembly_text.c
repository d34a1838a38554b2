#include "lower/assembly_text.h"

#include "abi/passing.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool is_x86(const Ast *ast)
{
    return target_is_x86(ast->target);
}

static bool is_spelled(const Ident *name, const char *start, const char *end)
{
    return name && name->length == (size_t)(end - start) &&
           !memcmp(name->text, start, name->length);
}

// The input half of a `+` operand is numbered after all the others.
static uint32_t operand_count(const Assembly *assembly)
{
    uint32_t count = assembly->outputs.count + assembly->inputs.count;
    vec_each (output, assembly->outputs)
        count += output->constraint[0] == '+';
    return count;
}

// Reads a number or a `[name]`, and gives the operand's position; -1 if there is none such.
static int read_operand(const Assembly *assembly, const char **cursor)
{
    uint32_t output_count = assembly->outputs.count;
    uint32_t count = output_count + assembly->inputs.count;
    const char *start = *cursor;
    if (isdigit((unsigned char)*start)) {
        char *end;
        unsigned long position = strtoul(start, &end, 10);
        *cursor = end;
        return position < operand_count(assembly) ? (int)position : -1;
    }
    const char *end = strchr(start, ']');
    if (*start != '[' || !end)
        return -1;
    *cursor = end + 1;
    for (uint32_t i = 0; i < count; i++) {
        const AsmOperand *operand = i < output_count ? &assembly->outputs.items[i]
                                                     : &assembly->inputs.items[i - output_count];
        if (is_spelled(operand->name, start + 1, end))
            return (int)i;
    }
    return -1;
}

// The register of a local variable that was declared with an `asm` label.
static const char *named_register(const Expr *expr)
{
    while (expr->kind == EXPR_CAST && (expr->op == CAST_LOAD || expr->op == CAST_NO_OP))
        expr = expr->operand;
    if (expr->kind != EXPR_DECL || expr->decl->kind != DECL_VARIABLE ||
        expr->decl->var.storage != STORAGE_AUTOMATIC || !expr->decl->attributes)
        return NULL;
    return expr->decl->attributes->asm_name;
}

// Translates the code at `*cursor`, and steps over it.
static void add_code(Ast *ast, Text *codes, const char **cursor)
{
    static const char letters[] = "abcdSDtu";
    static const char *const registers[] = {"ax", "bx", "cx", "dx", "si", "di", "st", "st(1)"};
    const char *code = (*cursor)++;
    const char *fixed = is_x86(ast) ? strchr(letters, *code) : NULL;
    if (fixed) {
        text_format(codes, "{%s}", registers[fixed - letters]);
    } else if (*code == '@') {
        text_format(codes, "{%s}", code);
        *cursor = code + strlen(code);
    } else if (is_x86(ast) && *code == 'Y' && code[1]) {
        text_format(codes, "^%.2s", code);
        *cursor = code + 2;
    } else if (!is_x86(ast) && *code == 'U' && strlen(code) >= 3) {
        text_format(codes, "@3%.3s", code);
        *cursor = code + 3;
    } else {
        text_add_char(codes, *code == ',' ? '|' : *code);
    }
}

// An output that may be in a register always is, unless it is too large and may be in memory.
Constraint assembly_constraint(Ast *ast, const Stmt *stmt, const AsmOperand *operand,
                               bool is_output)
{
    const char *memory_codes = is_x86(ast) ? "moV<>" : "moV<>Q";
    const char *ignored = "=+&%*?!";
    Constraint constraint = {.is_read_too = strchr(operand->constraint, '+'),
                             .is_early = strchr(operand->constraint, '&'),
                             .allows_only_memory = true,
                             .tied = -1};
    for (const char *code = operand->constraint; *code; code++)
        constraint.allows_only_memory &=
            *code == ',' || strchr(ignored, *code) || strchr(memory_codes, *code);

    const IrType type = passing_scalar_type(ast, operand->expr->type);
    const bool fits_no_register =
        type == IR_VOID || (type == IR_F80 && !strpbrk(operand->constraint, "ftu"));
    if (fits_no_register && strpbrk(operand->constraint, "mg")) {
        constraint.allows_only_memory = true;
        constraint.codes = "m";
        return constraint;
    }

    Text codes = {.arena = ast->arena};
    for (const char *cursor = operand->constraint; *cursor;) {
        if (isdigit((unsigned char)*cursor) || *cursor == '[') {
            constraint.tied = read_operand(stmt->assembly, &cursor);
            if (is_output || (unsigned)constraint.tied >= stmt->assembly->outputs.count) {
                diag_error(ast->diag, stmt->loc, "invalid constraint '%s' in asm",
                           operand->constraint);
                return (Constraint){.codes = "r", .tied = -1};
            }
            text_add_unsigned(&codes, (unsigned)constraint.tied);
        } else if (*cursor == 'g') {
            text_add(&codes, is_output ? "r" : "imr");
            cursor++;
        } else if (strchr(ignored, *cursor)) {
            cursor++;
        } else if (is_output && !constraint.allows_only_memory && strchr(memory_codes, *cursor)) {
            bool is_alone = (!codes.length || codes.bytes[codes.length - 1] == '|') &&
                            (!cursor[1] || cursor[1] == ',');
            text_add(&codes, is_alone ? "r" : "");
            cursor++;
        } else {
            add_code(ast, &codes, &cursor);
        }
    }
    if (!codes.length)
        text_add(&codes, constraint.allows_only_memory ? "m" : "r");
    const char *name = constraint.allows_only_memory ? NULL : named_register(operand->expr);
    constraint.codes =
        name && constraint.tied < 0 ? arena_format(ast->arena, "{%s}", name) : text_string(&codes);
    return constraint;
}

// Labels are numbered after all operands.
static int read_label(const Assembly *assembly, const char **cursor)
{
    unsigned long position = ULONG_MAX;
    const char *end = strchr(*cursor, ']');
    if (isdigit((unsigned char)**cursor)) {
        position = strtoul(*cursor, (char **)cursor, 10) - operand_count(assembly);
    } else if (**cursor == '[' && end) {
        for (uint32_t i = 0; i < assembly->labels.count; i++) {
            if (is_spelled(assembly->labels.items[i]->name, *cursor + 1, end))
                position = i;
        }
        *cursor = end + 1;
    }
    return position < assembly->labels.count ? (int)position : -1;
}

// Translates what follows a `%`, and steps over it.
static bool add_escape(const Assembly *assembly, Text *text, const char **cursor)
{
    char first = **cursor;
    if (first && strchr("%{|}=", first)) {
        ++*cursor;
        if (first == '=')
            text_add(text, "${:uid}");
        else
            text_add_char(text, first);
        return true;
    }
    bool has_modifier = isalpha((unsigned char)first);
    *cursor += has_modifier;
    const char *reference = *cursor;
    int position = read_operand(assembly, cursor);
    if (position < 0) {
        *cursor = reference;
        position = read_label(assembly, cursor);
        text_format(text, ".Lgoto${:uid}_%d", position + 1);
        return position >= 0;
    }
    position += assembly->labels.count && position >= (int)assembly->outputs.count;
    if (has_modifier)
        text_format(text, "${%d:%c}", position, first);
    else
        text_format(text, "${%d}", position);
    return true;
}

// The text jumps to stubs of its own, which put the label's number in one more output.
static void add_label_stubs(const Ast *ast, const Assembly *assembly, Text *text)
{
    uint32_t output = assembly->outputs.count;
    for (uint32_t i = 0; i <= assembly->labels.count; i++) {
        text_format(text, "\n.Lgoto${:uid}_%u:\n", i);
        if (is_x86(ast))
            text_format(text, "movl $$%u, ${%u}\njmp .Lgone${:uid}", i, output);
        else
            text_format(text, "mov ${%u:w}, %u\nb .Lgone${:uid}", output, i);
    }
    text_add(text, "\n.Lgone${:uid}:");
}

const char *assembly_text(Ast *ast, const Stmt *stmt)
{
    const Assembly *assembly = stmt->assembly;
    Text text = {.arena = ast->arena};
    bool is_in_alternatives = false; // as in `{att|intel}`
    for (const char *cursor = assembly->text; *cursor;) {
        char next = *cursor++;
        if (next == '$') {
            text_add(&text, "$$");
        } else if (assembly->is_extended && is_x86(ast) && strchr("{|}", next)) {
            if (next == '{' && is_in_alternatives) {
                diag_error(ast->diag, stmt->loc, "'{' cannot be nested in inline assembly");
                break;
            }
            is_in_alternatives = next == '|' ? is_in_alternatives : next == '{';
            text_add(&text, next == '{' ? "$(" : next == '|' ? "$|" : "$)");
        } else if (!assembly->is_extended || next != '%') {
            text_add_char(&text, next);
        } else if (!add_escape(assembly, &text, &cursor)) {
            diag_error(ast->diag, stmt->loc, "invalid operand reference in inline assembly");
            break;
        }
    }
    if (assembly->labels.count)
        add_label_stubs(ast, assembly, &text);
    return text_string(&text);
}

void assembly_add_clobbers(Ast *ast, const Stmt *stmt, Text *constraints)
{
    vec_each (name, stmt->assembly->clobbers)
        text_format(constraints, ",~{%s}", *name);
    if (is_x86(ast))
        text_add(constraints, ",~{dirflag},~{fpsr},~{flags}");
}
