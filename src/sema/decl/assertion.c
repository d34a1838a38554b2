// `static_assert` ([dcl.pre]).
#include "base/text.h"
#include "sema/convert.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/expr/primary.h"
#include "sema/message/explain.h"

// Each character of a computed message takes an evaluation of its own, so a longer one is cut.
enum {
    LONGEST_MESSAGE = 1024
};

// `object.name()`, converted to `type`.
static Expr *call_member(Sema *sema, Expr *object, const char *name, Type *type)
{
    Expr *callee = build_member(sema, object, ident_of(sema->ast->idents, name), object->loc);
    if (expr_is_error(callee))
        return callee;
    return init_copy(sema, type, build_call(sema, callee, NULL, 0, object->loc));
}

// The text of a message that is an object with `size()` and `data()`, which are evaluated only if
// it `is_shown`. Null after an error.
static const char *computed_message(Sema *sema, Syn *syn, bool is_shown)
{
    Ast *ast = sema->ast;
    const SourceLoc loc = syn_loc(sema, syn);
    Expr *object = convert_materialize(sema, check_value(sema, syn));
    if (expr_is_error(object))
        return NULL;
    if (!type_is_class(object->type)) {
        sema_error(sema, loc,
                   "the message of a static assertion must be a string literal, or an object "
                   "with 'data()' and 'size()'");
        return NULL;
    }
    Type *text_type = type_pointer(ast, type_qualified(ast, ast->basic[TYPE_CHAR], QUAL_CONST));
    Expr *size = call_member(sema, object, "size", ast->size_type);
    Expr *data = expr_is_error(size) ? size : call_member(sema, object, "data", text_type);
    Integer length = 0;
    if (expr_is_error(data) || (is_shown && !eval_integer(sema, size, true, &length)))
        return NULL;

    Text text = {.arena = sema->arena};
    for (uint32_t i = 0; i < length && i < LONGEST_MESSAGE; i++) {
        Expr *index = expr_integer(ast, ast->ptrdiff_type, i, loc);
        Expr *element = expr_deref(ast, expr_binary(ast, OP_ADD, data, index, text_type, loc));
        Integer character;
        if (!eval_integer(sema, convert_to_prvalue(sema, element), true, &character))
            return NULL;
        text_add_char(&text, (char)character);
    }
    return text_string(&text);
}

static const char *message_text(Sema *sema, Syn *message, bool is_shown)
{
    if (message->kind == SYN_STRING)
        return is_shown ? string_text(sema, message) : NULL;
    const bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    const char *text = computed_message(sema, message, is_shown);
    sema->context.is_unevaluated = was_unevaluated;
    return text;
}

void check_static_assert(Sema *sema, Syn *syn)
{
    Syn *condition = syn->operands.items[0];
    Syn *message = syn->operands.items[1];
    bool holds;
    if (!check_constant_condition(sema, condition, &holds))
        return;
    const char *text = message ? message_text(sema, message, !holds) : NULL;
    if (!holds) {
        sema_error(sema, syn_loc(sema, syn), "static assertion failed%s%s", text ? ": " : "",
                   text ? text : "");
        note_false_part(sema, condition, false);
    } else if (sema->context.scope->kind == SCOPE_CLASS && (condition->flags & SYN_IS_DEPENDENT)) {
        use_asserted_members(sema, condition);
    }
}
