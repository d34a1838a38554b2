// Definitions on demand: which bodies are needed, where each comes from, and when it is checked.
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/message/explain.h"
#include "sema/microsoft/microsoft.h"
#include "sema/template/constraint.h"
#include "sema/template/spelling.h"
#include "sema/validate/validate.h"
#include "sema/warn/warn.h"

void decl_need(Sema *sema, Decl *decl, SourceLoc loc)
{
    vec_push(sema->arena, &sema->needs, ((Need){decl, loc, sema->need, .depth = 0}));
}

bool decl_use(Sema *sema, Decl *decl, SourceLoc loc)
{
    decl->is_referenced = true;
    if (decl->kind == DECL_FUNCTION) {
        if (function_is_defaulted_comparison(decl))
            comparison_settle(sema, decl, loc);
        if (decl->fn.is_deleted) {
            report_deleted(sema, decl, loc);
            return false;
        }
        if (decl->type->base->has_placeholder)
            function_require_body(sema, decl, loc);
        if (decl->type->base->has_placeholder)
            return error_false(
                sema, loc,
                "function '%s' with deduced return type cannot be used before it is defined",
                print_qualified_name(sema->ast, decl));
    }
    // The definition of a static member may give its array a bound.
    if (decl->origin != ORIGIN_ORDINARY && decl->type->kind == TYPE_ARRAY &&
        decl->type->bound == BOUND_UNKNOWN)
        variable_require_init(sema, decl, loc);
    if (decl->is_used || sema->context.is_unevaluated || sema->context.is_discarded)
        return true;
    decl->is_used = true;
    if (decl->kind == DECL_FUNCTION || decl->origin != ORIGIN_ORDINARY)
        decl_need(sema, decl, loc);
    return true;
}

// Whether the out-of-line definition is that of `member`, a member of an instantiation. If so,
// `*source` says how to check it.
static bool defines_member(Sema *sema, Syn *declarator, Decl *member, Source *source)
{
    Syn *mine = declarator_function(member->syntax), *theirs = declarator_function(declarator);
    if (!theirs ||
        (mine && (mine->function.params.count != theirs->function.params.count ||
                  mine->function.signature.this_quals != theirs->function.signature.this_quals)))
        return false;
    uint32_t used = 0;
    HeadList heads = declarator->declarator.heads;
    *source = (Source){declarator, NULL, definition_scope(sema, member->parent, heads, &used)};
    if (!source->outer || (used < heads.count) != (member->kind == DECL_TEMPLATE))
        return false;
    if (member->kind == DECL_TEMPLATE) {
        source->head = heads.items[heads.count - 1];
        return function_templates_match(sema, member,
                                        function_template_new(sema, member->name, *source));
    }
    // Another overload's definition need not make sense for this specialisation.
    Context saved = sema_begin_trap(sema);
    sema->context.scope = source->outer;
    Type *type = check_signature(sema, declarator, member->parent, NULL);
    sema_end_trap(sema, saved);
    return same_parameters(member->type, type) &&
           constraints_match(sema, *source, (Source){member->syntax, NULL, member->scope}) &&
           (member->fn.kind != FUNCTION_CONVERSION ||
            type->base == function_written_result(member));
}

static bool find_outside(Sema *sema, Decl *member, Source *source)
{
    Decl *pattern = decl_is_member(member) ? member->parent->pattern : NULL;
    if (!pattern || !member->syntax || member->origin == ORIGIN_SPECIALIZED)
        return false;
    for (Outside *entry = map_get(&pattern->cls.source->outside, member->name); entry;
         entry = entry->next) {
        if (defines_member(sema, entry->declarator, member, source))
            return true;
    }
    return false;
}

static Definition find_definition(Sema *sema, Decl *function)
{
    if (function->fn.definition)
        return *function->fn.definition;
    Source source;
    if (function->origin == ORIGIN_SPECIALIZED)
        return (Definition){0};
    if (!function->template)
        return find_outside(sema, function, &source) ? (Definition){source.syntax, source.outer}
                                                     : (Definition){0};
    TemplateFacts *facts = function->template->tmpl.facts;
    if (!facts->definition.syntax && find_outside(sema, function->template, &source))
        facts->definition = source;
    source = facts->definition;
    if (!source.syntax)
        return (Definition){0};
    return (Definition){source.syntax,
                        scope_bind(sema, source.outer, source.head, function->args->items)};
}

// Whether the parser is still inside a class around the definition, so that it cannot be checked.
static bool awaits_class(const Definition *definition)
{
    for (Scope *scope = scope_declaring(definition->scope); scope->kind == SCOPE_CLASS;
         scope = scope_declaring(scope->parent)) {
        Decl *cls = scope->entity;
        if (cls->cls.is_closure)
            return false;
        if (cls->cls.state != STATE_COMPLETE && !cls->pattern)
            return true;
    }
    return false;
}

// In the Microsoft ABI a function destroys its parameters, though only its callers need access.
static void use_parameter_destructors(Sema *sema, Decl *function)
{
    bool skipped_access = sema->context.skips_access;
    sema->context.skips_access = true;
    for (uint64_t i = 0; i < function->type->count; i++) {
        Type *type = function->type->params[i];
        if (type_is_class(type) && type_is_complete(sema, type, function->loc))
            class_use_destructor(sema, type, function->loc);
    }
    sema->context.skips_access = skipped_access;
}

static void define_function(Sema *sema, Decl *function, Definition definition)
{
    SynDeclarator *declarator = definition.declarator ? &definition.declarator->declarator : NULL;
    if (declarator && definition.declarator != function->syntax &&
        function->origin != ORIGIN_ORDINARY) {
        function->is_inline |= (declarator->specifiers & (SPEC_INLINE | SPEC_FRIEND)) != 0;
        function->fn.is_defaulted |= (declarator->specifiers & SPEC_DEFAULTED) != 0;
        function->loc = syn_loc(sema, declarator->name);
        sema->context.scope = definition.scope;
        decl_apply_attributes(sema, function, declarator->attributes, definition.declarator->at);
    }
    spell_signature(sema, function);
    function->fn.has_definition = true;
    function->fn.state = STATE_DEFINING;
    sema->context.scope = definition.scope;
    function_open_scope(sema, function, function->is_implicit ? NULL : definition.declarator,
                        SCOPE_FUNCTION);
    if (function->origin != ORIGIN_ORDINARY && function->origin != ORIGIN_SPECIALIZED)
        sema->context.scope->is_late |= declarator_is_late(sema, definition.declarator);
    if (sema->ast->target->is_microsoft)
        use_parameter_destructors(sema, function);
    if (declarator && declarator->body)
        body_check(sema, function, declarator->body);
    else
        class_define_implicit(sema, function);
    function->fn.state = STATE_COMPLETE;
    if (function->type->base->has_placeholder)
        function->type = type_with_base(sema->ast, function->type, sema->error->type);
    if (declarator && function->fn.declared_type)
        check_placeholder_constraint(sema, declarator->type, function->type, function->loc);
    unit_add_definition(sema, function);
}

bool function_require_body(Sema *sema, Decl *function, SourceLoc loc)
{
    if (function->fn.state != STATE_DECLARED || function->fn.body || function->fn.is_deleted)
        return function->fn.body != NULL;
    Frame frame;
    sema_enter(sema, &frame, function->scope, function, loc);
    Definition definition = {NULL, function->scope};
    if (!function->is_implicit || !(function->fn.is_defaulted || function->fn.inherited))
        definition = find_definition(sema, function);
    if (definition.scope && (!definition.declarator || !definition.declarator->declarator.body ||
                             !awaits_class(&definition))) {
        trace_open(sema->ast->diag->trace, function->origin == ORIGIN_ORDINARY
                                               ? "ParseFunctionDefinition"
                                               : "InstantiateFunction");
        define_function(sema, function, definition);
        sema_close_span(sema, function);
    }
    sema_leave(sema, &frame);
    // Its `noexcept` matters to its own code too.
    if (function->fn.body && !function->is_used && function->fn.noexcept_pending &&
        function->origin == ORIGIN_ORDINARY)
        decl_need(sema, function, loc);
    return function->fn.body != NULL;
}

// For what has no definition. The instantiation of a whole class passes over such members.
static void report_if_instantiated(Sema *sema, Decl *decl, SourceLoc loc)
{
    if (decl->origin == ORIGIN_EXPLICIT && !decl->is_invalid &&
        (decl->template || (decl_is_member(decl) && decl->parent->origin != ORIGIN_EXPLICIT)) &&
        !source_is_system(sema->ast->diag->sources, loc))
        sema_error(sema, loc, "explicit instantiation of undefined '%s'",
                   print_qualified_name(sema->ast, decl));
}

static void define_need(Sema *sema, const Need *need)
{
    Decl *decl = need->decl;
    if (decl->kind != DECL_FUNCTION) {
        variable_require_definition(sema, decl, need->loc);
        if (!decl->var.is_defined && !decl->var.init &&
            !(decl->template && decl->template->tmpl.facts->partials.count))
            report_if_instantiated(sema, decl, need->loc);
        return;
    }
    spell_signature(sema, decl);
    function_resolve_noexcept(sema, decl, need->loc);
    // The optimiser can inline what another unit defines.
    if (decl->origin != ORIGIN_EXTERN || decl_has_attribute(decl, ATTR_ALWAYS_INLINE) ||
        (sema->lang->optimizes && decl->is_inline))
        function_require_body(sema, decl, need->loc);
    if (!decl->fn.body && !decl->fn.has_definition)
        report_if_instantiated(sema, decl, need->loc);
}

// Turns the needs from `first` on around, so that the earliest is taken from the stack first.
static void reverse_needs(Sema *sema, uint32_t first)
{
    for (uint32_t end = sema->needs.count; first + 1 < end; first++, end--) {
        Need early = sema->needs.items[first];
        sema->needs.items[first] = sema->needs.items[end - 1];
        sema->needs.items[end - 1] = early;
    }
}

// Depth first, as in Clang, so that an endless recursion soon meets the limit even if it branches.
void define_needs(Sema *sema)
{
    for (uint32_t first_new = 0; sema->needs.count;) {
        reverse_needs(sema, first_new);
        first_new = --sema->needs.count;
        Need *need = arena_copy(sema->arena, &sema->needs.items[first_new], sizeof *need);
        need->depth = need->user ? need->user->depth + (need->decl->origin != ORIGIN_ORDINARY) : 0;
        if (need->depth > sema->lang->template_depth)
            diag_fatal(sema->ast->diag, need->loc,
                       "recursive template instantiation exceeded maximum depth of %u",
                       sema->lang->template_depth);
        sema->need = need;
        define_need(sema, need);
    }
    sema->need = NULL;
}

static bool is_emitted_anyway(const Decl *function)
{
    if (decl_has_attribute(function, ATTR_USED | ATTR_CONSTRUCTOR | ATTR_DESTRUCTOR))
        return true;
    return !function->is_inline && !(function->is_static && !decl_is_member(function));
}

static void finish_function(Sema *sema, Decl *function)
{
    Syn *declarator =
        function->fn.definition ? function->fn.definition->declarator : function->syntax;
    if (!declarator)
        return;
    bool is_deferrable = syn_is_deferrable(sema, declarator);
    for (uint32_t i = 0; !is_deferrable && function->fn.defaults && !function->template &&
                         function->origin != ORIGIN_SPECIALIZED && i < function->type->count;
         i++) {
        // What it names is needed only once a call takes it.
        const bool was_discarded = sema->context.is_discarded;
        sema->context.is_discarded = true;
        if (function->fn.defaults[i].param)
            function_default_argument(sema, function, i, function->loc);
        sema->context.is_discarded = was_discarded;
    }
    // A C function that was inline until now may have just become the unit's to emit.
    if (declarator->declarator.body &&
        (!is_deferrable || is_emitted_anyway(function) ||
         (!sema->lang->cxx && !function->is_static && !function->fn.is_inline_only)))
        function_require_body(sema, function, function->loc);
    else if (declarator->declarator.body && sema->lang->cxx)
        note_unparsed_body(sema, function, declarator->declarator.body);
    if (!is_deferrable)
        validate_finished_function(sema, function);
}

static void finish_now(Sema *sema, Decl *decl)
{
    if (decl->is_pattern || decl->kind == DECL_TEMPLATE) {
        const Source source = decl->is_pattern || !decl->tmpl.facts->definition.syntax
                                  ? (Source){.syntax = decl->syntax, .outer = decl->scope}
                                  : decl->tmpl.facts->definition;
        Syn *declarator = source.syntax;
        if (declarator && declarator->kind == SYN_DECLARATOR &&
            !syn_is_deferrable(sema, declarator) && !declarator_is_late(sema, declarator)) {
            validate_templated(sema, declarator, source.outer);
            warn_of_pattern(sema, declarator);
        }
        if (declarator && declarator->kind == SYN_DECLARATOR && declarator->declarator.body)
            note_unparsed_body(sema, decl, declarator->declarator.body);
        else if (decl->is_pattern && decl->kind != DECL_FUNCTION && decl->name &&
                 decl_is_member(decl))
            note_static_member(sema, decl);
    } else if (decl->kind == DECL_FUNCTION) {
        finish_function(sema, decl);
    } else if (decl->kind == DECL_FIELD && decl->field.has_default &&
               !syn_is_deferrable(sema, decl->syntax)) {
        class_default_member_init(sema, decl, decl->loc);
    }
}

void finish_deferred_parts(Sema *sema, Decl *decl)
{
    Scope *scope = scope_declaring(sema->context.scope);
    if (scope->kind == SCOPE_CLASS && scope->entity->cls.state == STATE_DEFINING)
        vec_push(sema->arena, &sema->class_leftovers, decl);
    else
        finish_now(sema, decl);
}

void finish_class_leftovers(Sema *sema, uint32_t first)
{
    for (uint32_t i = first; i < sema->class_leftovers.count; i++)
        finish_now(sema, sema->class_leftovers.items[i]);
    sema->class_leftovers.count = first;
}
