#include "sema/sema.h"

#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/microsoft/microsoft.h"
#include "sema/warn/warn.h"

// A level of instantiation can take one frame for a class and one for its member.
enum {
    FRAMES_PER_LEVEL = 2,
    MAX_FRAMES_ENTERED = 5 * 1000 * 1000,
};

static _Noreturn void stop_instantiating(Sema *sema)
{
    const Frame *frame = sema->frame;
    while (frame->outer->outer)
        frame = frame->outer;
    diag_fatal(sema->ast->diag, frame->loc ? frame->loc : diag_current_loc(sema->ast->diag),
               "this needs more than %d instantiations and substitutions", MAX_FRAMES_ENTERED);
}

void sema_enter(Sema *sema, Frame *frame, Scope *scope, Decl *subject, SourceLoc loc)
{
    if (sema->frame_count / FRAMES_PER_LEVEL > sema->lang->template_depth) {
        sema_report(sema, loc, "recursive template instantiation exceeded maximum depth of %u",
                    sema->lang->template_depth);
        diag_fatal(sema->ast->diag, loc, "stopping; -ftemplate-depth=N raises the limit");
    }
    // The outermost frame may be an ordinary function, which can be of any length.
    sema->frames_entered = sema->frame_count > 1 ? sema->frames_entered + 1 : 0;
    if (sema->frames_entered > MAX_FRAMES_ENTERED)
        stop_instantiating(sema);
    *frame = (Frame){.outer = sema->frame, .saved = sema->context, .subject = subject, .loc = loc};
    sema->frame = frame;
    sema->frame_count++;
    sema->context = (Context){.scope = scope};
}

void sema_leave(Sema *sema, Frame *frame)
{
    sema->context = frame->saved;
    sema->frame = frame->outer;
    sema->frame_count--;
}

void sema_enter_substitution(Sema *sema, Frame *frame, Scope *scope, Decl *subject, SourceLoc loc)
{
    sema_enter(sema, frame, scope, subject, loc);
    sema->context.is_trapping = frame->saved.is_trapping;
    sema->context.skips_access = frame->saved.skips_access;
}

bool sema_leave_substitution(Sema *sema, Frame *frame)
{
    bool has_failed = sema->context.has_failed;
    sema_leave(sema, frame);
    sema->context.has_failed |= has_failed;
    return !has_failed;
}

static Syn *parse_in(Sema *sema, Syn *deferred, Scope *scope)
{
    Context saved = sema->context;
    sema->context = (Context){.scope = scope};
    if (deferred->op == DEFERRED_FUNCTION_BODY) {
        scope_push(sema, SCOPE_FUNCTION)->entity = sema->pattern_function;
        sema->context.scope->is_late |= declarator_is_late(sema, deferred->deferred.owner);
        Syn *function = declarator_function(deferred->deferred.owner);
        for (uint32_t i = 0; function && i < function->function.params.count; i++)
            sema_declare_parameter(sema, function->function.params.items[i]);
    }
    deferred->deferred.parsed = sema->parse(sema->parser, deferred);
    sema->context = saved;
    return deferred->deferred.parsed;
}

Syn *sema_parsed(Sema *sema, Syn *syn)
{
    if (!syn || syn->kind != SYN_DEFERRED)
        return syn;
    if (syn->deferred.parsed)
        return syn->deferred.parsed;
    Scope *scope = syn->deferred.scope;
    if (syn->op == DEFERRED_FUNCTION_BODY && !(scope && scope->is_pattern))
        return sema->parse(sema->parser, syn);
    return parse_in(sema, syn, scope);
}

void sema_parse_pattern_body(Sema *sema, Syn *declarator)
{
    parse_in(sema, declarator->declarator.body, sema->context.scope);
}

Decl *sema_find_std(Sema *sema, const char *name)
{
    Ast *ast = sema->ast;
    Found *std = lookup_in_namespace(sema, ast->global, ident_of(ast->idents, "std"),
                                     LOOKUP_QUALIFIER, NO_HORIZON);
    if (!std || std->decl->kind != DECL_NAMESPACE)
        return NULL;
    Found *found =
        lookup_in_namespace(sema, std->decl, ident_of(ast->idents, name), LOOKUP_TYPE, NO_HORIZON);
    return found ? found->decl : NULL;
}

static void declare_builtin_typedef(Sema *sema, const char *name, Type *type)
{
    Ast *ast = sema->ast;
    Decl *decl = decl_new(ast, DECL_TYPEDEF, ident_of(ast->idents, name), ast->global, 0);
    decl->type = type;
    decl->is_implicit = true;
    scope_add(sema, sema->context.scope, decl);
}

// Microsoft's compiler knows `class type_info;` from the start.
static void declare_type_info(Sema *sema)
{
    Ast *ast = sema->ast;
    Decl *cls = decl_new(ast, DECL_CLASS, ident_of(ast->idents, "type_info"), ast->global, 0);
    cls->cls.tag = TAG_CLASS;
    cls->scope = sema->context.scope;
    scope_add(sema, cls->scope, cls);
}

typedef struct {
    const char *name;
    TypeKind type; // TYPE_VOID for a pointer
} BuiltinField;

static Type *make_builtin_struct(Sema *sema, const char *name, const BuiltinField *fields,
                                 size_t count)
{
    Ast *ast = sema->ast;
    Decl *cls = decl_new(ast, DECL_CLASS, ident_of(ast->idents, name),
                         scope_entity(sema->context.scope), 0);
    cls->is_implicit = true;
    cls->scope = sema->context.scope;
    Scope *inner = scope_of_class(sema, cls, cls->scope);
    class_begin(sema, cls);
    for (size_t i = 0; i < count; i++) {
        Decl *field = decl_new(ast, DECL_FIELD, ident_of(ast->idents, fields[i].name), cls, 0);
        Type *type = ast->basic[fields[i].type];
        field->type = type_is_void(type) ? type_pointer(ast, type) : type;
        class_add_field(sema, cls, field);
        scope_add(sema, inner, field);
    }
    class_complete(sema, cls);
    return cls->type;
}

// As each processor's ABI defines it.
static Type *make_va_list(Sema *sema)
{
    static const BuiltinField x86_64[] = {{"gp_offset", TYPE_UINT},
                                          {"fp_offset", TYPE_UINT},
                                          {"overflow_arg_area", TYPE_VOID},
                                          {"reg_save_area", TYPE_VOID}};
    static const BuiltinField aarch64[] = {{"__stack", TYPE_VOID},
                                           {"__gr_top", TYPE_VOID},
                                           {"__vr_top", TYPE_VOID},
                                           {"__gr_offs", TYPE_INT},
                                           {"__vr_offs", TYPE_INT}};
    Ast *ast = sema->ast;
    if (ast->target->is_microsoft || ast->target->processor == PROCESSOR_I386)
        return type_pointer(ast, ast->basic[TYPE_CHAR]);
    if (ast->target->processor == PROCESSOR_X86_64)
        return type_array(ast, make_builtin_struct(sema, "__va_list_tag", x86_64, COUNT_OF(x86_64)),
                          1);
    Scope *global = sema->context.scope;
    if (sema->lang->cxx)
        sema_open_namespace(sema, ident_of(ast->idents, "std"), false, (SynList){0}, 0);
    Type *type = make_builtin_struct(sema, "__va_list", aarch64, COUNT_OF(aarch64));
    sema->context.scope = global;
    return type;
}

Sema *sema_new(Ast *ast, const TokenStream *tokens, DeferredParser parse, void *parser)
{
    Sema *sema = arena_new(ast->arena, Sema);
    *sema = (Sema){.ast = ast,
                   .arena = ast->arena,
                   .lang = ast->lang,
                   .stream = tokens,
                   .parse = parse,
                   .parser = parser};
    sema->unit = arena_new(ast->arena, Unit);
    warn_start(sema);
    sema->error = expr_new(ast, EXPR_ERROR, ast->basic[TYPE_ERROR], 0);
    sema->invalid = decl_new(ast, DECL_TYPEDEF, ident_of(ast->idents, "(invalid)"), ast->global, 0);
    sema->invalid->type = sema->error->type;
    sema->invalid->is_invalid = true;
    sema->pattern_function = decl_new(ast, DECL_FUNCTION, sema->invalid->name, ast->global, 0);
    sema->pattern_function->type =
        type_function(ast, ast->basic[TYPE_VOID], NULL, 0, (Signature){0});
    sema->pattern_function->is_pattern = true;

    ast->global->space.inner = scope_push(sema, SCOPE_NAMESPACE);
    ast->global->space.inner->entity = ast->global;
    ast->va_list_type = make_va_list(sema);
    declare_builtin_typedef(sema, "__builtin_va_list", ast->va_list_type);
    if (ast->target->processor != PROCESSOR_I386) {
        declare_builtin_typedef(sema, "__int128_t", ast->basic[TYPE_INT128]);
        declare_builtin_typedef(sema, "__uint128_t", ast->basic[TYPE_UINT128]);
    }
    if (ast->lang->microsoft)
        sema->super = ident_of(ast->idents, "__super");
    if (ast->lang->ms_compatible)
        declare_builtin_typedef(sema, "size_t", ast->size_type);
    if (ast->lang->cxx) {
        declare_builtin_templates(sema);
        declare_global_allocators(sema);
        if (ast->lang->ms_compatible)
            declare_type_info(sema);
    }
    return sema;
}

void sema_close_span(Sema *sema, Decl *subject)
{
    const char **detail = trace_close(sema->ast->diag->trace);
    if (detail)
        *detail = print_qualified_name(sema->ast, subject);
}

// Like Clang, passes over an alias of what was never declared.
static void define_weak_alias(Sema *sema, const WeakAlias *pragma)
{
    Decl *global = sema->ast->global;
    const Found *found =
        lookup_in_namespace(sema, global, pragma->target, LOOKUP_ORDINARY, sema->stream->count);
    while (found && found->next && !found->decl->is_extern_c)
        found = found->next;
    Decl *target = found ? found->decl : NULL;
    if (!target || target->is_invalid ||
        (target->kind != DECL_FUNCTION && target->kind != DECL_VARIABLE))
        return;
    Decl *alias = decl_new(sema->ast, target->kind, pragma->name, global, pragma->loc);
    alias->type = target->type;
    alias->is_extern_c = alias->is_used = target->is_used = true;
    if (alias->kind == DECL_VARIABLE)
        alias->var.storage = target->var.storage;
    decl_attributes(sema->ast, alias)->flags = ATTR_WEAK;
    alias->attributes->alias = pragma->target->text;
    unit_add_definition(sema, alias);
}

Unit *sema_finish(Sema *sema)
{
    Trace *trace = sema->ast->diag->trace;
    if (trace)
        trace_move_to(trace, sema->ast->diag->sources, 0);
    trace_open(trace, "PerformPendingInstantiations");
    check_registering_bodies(sema);
    do
        define_needs(sema);
    while (class_mark_vtables(sema) || sema->needs.count);

    trace_close(trace);
    eval_check_immediate_calls(sema);

    // C's tentative definitions get their last chance to be complete.
    vec_each (entry, sema->unit->definitions) {
        Decl *decl = *entry;
        if (decl->kind != DECL_VARIABLE || !decl->var.is_tentative)
            continue;
        if (decl->type->kind == TYPE_ARRAY && decl->type->bound == BOUND_UNKNOWN)
            decl->type = type_array(sema->ast, decl->type->base, 1);
        require_complete(sema, decl->type, decl->loc);
    }
    vec_each (alias, sema->stream->weak_aliases)
        define_weak_alias(sema, alias);
    warn_finish(sema);
    return sema->unit;
}
