#include "lower/sanitize/report.h"
#include "lower/sanitize/sanitize.h"

// A checked function is preceded by this word and the hash of its type. Clang has another word and
// another hash, so neither compiler judges the other's functions.
static const uint32_t function_mark = 0xC41AECAF;

SanitizerSet sanitize_checks_for(const Ast *ast, const Decl *decl)
{
    SanitizerSet checks = ast->lang->sanitizers.enabled & (SANITIZE_UNDEFINED | SANITIZE_TRAPV);
    if (!checks || !decl)
        return checks;
    // An object may be copied while some of its members have no value.
    if (decl->kind == DECL_FUNCTION && (decl->fn.is_defaulted || decl->is_implicit))
        checks &= ~(SANITIZE_BOOL | SANITIZE_ENUM);
    return decl->attributes ? checks & ~decl->attributes->unsanitized : checks;
}

static bool has_comparable_type(const Function *fn, const Type *type)
{
    if (!(fn->checks & SANITIZE_FUNCTION) || type->signature.unprototyped)
        return false;
    for (uint32_t i = 0; i < type->count; i++) {
        if (type_is_variably_modified(type->params[i]))
            return false;
    }
    return true;
}

static uint32_t function_hash(Ast *ast, Type *type)
{
    Signature signature = type->signature;
    signature.is_noexcept = false;
    return report_type_hash(ast, type_with_signature(ast, type, signature));
}

void sanitize_mark_function(Function *fn)
{
    Type *type = fn->decl->type;
    if (!fn->decl->fn.is_method && has_comparable_type(fn, type))
        fn->ir->symbol->prefix = function_mark | (uint64_t)function_hash(fn->ast, type) << 32;
}

static void check_callee(Function *fn, const Expr *expr, const Invocation *call)
{
    IrFunction *f = fn->ir;
    IrValue mark = ir_load(f, IR_I32, ir_offset(f, call->callee, -8), 1);
    IrValue hash = ir_load(f, IR_I32, ir_offset(f, call->callee, -4), 1);
    IrValue holds = ir_binary(f, IR_OR, compare_with(fn, IR_NE, mark, function_mark),
                              compare_with(fn, IR_EQ, hash, function_hash(fn->ast, call->type)));
    report_unless(fn, SANITIZE_FUNCTION, holds,
                  &(Report){HANDLER("function_type_mismatch"), .loc = expr->loc,
                            .types = {expr->call.callee->type}, .values = {call->callee}});
}

// The place of the attribute that forbids a null argument; 0 if there is none.
static SourceLoc nonnull_attribute(const Decl *function, uint32_t index)
{
    const Attributes *own = function->attributes;
    if (own && own->nonnull_parameters >> (index < 63 ? index : 63) & 1)
        return own->nonnull_loc;
    if (function->fn.params && index < function->fn.param_count)
        own = function->fn.params[index]->attributes;
    else
        own = NULL;
    return own ? own->nonnull_loc : 0;
}

static void check_arguments(Function *fn, const Expr *expr, const Invocation *call)
{
    for (uint32_t i = 0; i < expr->call.count; i++) {
        SourceLoc attribute = nonnull_attribute(call->function, i);
        if (attribute && type_is_pointer(call->args[i].type))
            report_unless(fn, SANITIZE_NONNULL_ARGUMENT,
                          compare_with(fn, IR_NE, call->args[i].value, 0),
                          &(Report){HANDLER("nonnull_arg"), .loc = expr->call.args[i]->loc,
                                    .attribute_loc = attribute, .detail = i + 1});
    }
}

void sanitize_call(Function *fn, const Expr *expr, const Invocation *call)
{
    if (call->function)
        check_arguments(fn, expr, call);
    else if (!call->object && has_comparable_type(fn, call->type))
        check_callee(fn, expr, call);
}

void sanitize_result(Function *fn, SourceLoc loc, IrValue result)
{
    const Attributes *attributes = fn->decl->attributes;
    if ((fn->checks & SANITIZE_NONNULL_RESULT) && attributes && attributes->nonnull_result_loc &&
        type_is_pointer(fn->decl->type->base))
        report_unless(fn, SANITIZE_NONNULL_RESULT, compare_with(fn, IR_NE, result, 0),
                      &(Report){HANDLER("nonnull_return_v1"), .loc = attributes->nonnull_result_loc,
                                .values = {report_place(fn, loc)}});
}

void sanitize_dead_end(Function *fn, SourceLoc loc, Sanitizer kind)
{
    const char *handler = kind == SANITIZE_RETURN ? "__ubsan_handle_missing_return"
                                                  : "__ubsan_handle_builtin_unreachable";
    report_unless(fn, kind, ir_const(fn->ir, IR_I8, 0),
                  &(Report){.fatal_handler = handler, .loc = loc});
}
