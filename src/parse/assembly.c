// GNU `asm` statements.
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/statement.h"

// Takes the `:` before the next section. In C++, two that touch are one token.
static bool accept_section(Parser *p)
{
    if (p->kind != TOKEN_SCOPE)
        return accept(p, TOKEN_COLON);
    p->kind = TOKEN_COLON;
    return true;
}

static bool section_is_empty(const Parser *p)
{
    return p->kind == TOKEN_COLON || p->kind == TOKEN_SCOPE || p->kind == TOKEN_RPAREN;
}

// ('[' identifier ']')? string '(' expression ')'
static SynAsmOperand parse_operand(Parser *p)
{
    SynAsmOperand operand = {0};
    if (accept(p, TOKEN_LBRACKET)) {
        operand.name = parse_identifier(p)->name.ident;
        expect(p, TOKEN_RBRACKET);
    }
    operand.constraint = parse_string(p);
    expect(p, TOKEN_LPAREN);
    operand.value = parse_expression(p);
    expect(p, TOKEN_RPAREN);
    return operand;
}

static Syn *parse_target_label(Parser *p)
{
    return p->kind == TOKEN_IDENT ? take_token(p, SYN_GOTO) : parser_expected(p, "identifier");
}

static SynList parse_section(Parser *p, Syn *(*parse_item)(Parser *p))
{
    const uint32_t mark = p->items.count;
    for (bool more = accept_section(p) && !section_is_empty(p); more; more = accept(p, TOKEN_COMMA))
        push_item(p, parse_item(p));
    return pop_items(p, mark);
}

// 'asm' qualifier* '(' string (':' outputs (':' inputs (':' clobbers (':' labels)?)?)?)? ')'
Syn *parse_asm_statement(Parser *p)
{
    Syn *statement = take_token(p, SYN_ASM);
    SynAsm *assembly = &statement->assembly;
    for (; p->kind == KEYWORD_VOLATILE || p->kind == KEYWORD_INLINE || p->kind == KEYWORD_GOTO;
         advance(p))
        assembly->is_volatile |= p->kind != KEYWORD_INLINE;
    expect(p, TOKEN_LPAREN);
    assembly->text = parse_string(p);
    assembly->is_extended = p->kind != TOKEN_RPAREN;
    for (bool more = accept_section(p) && !section_is_empty(p); more; more = accept(p, TOKEN_COMMA))
        vec_push(p->arena, &assembly->outputs, parse_operand(p));
    for (bool more = accept_section(p) && !section_is_empty(p); more; more = accept(p, TOKEN_COMMA))
        vec_push(p->arena, &assembly->inputs, parse_operand(p));
    assembly->clobbers = parse_section(p, parse_string);
    assembly->labels = parse_section(p, parse_target_label);
    expect(p, TOKEN_RPAREN);
    return statement;
}
