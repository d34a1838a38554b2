#include "lower/symbol.h"

#include "lower/function.h"
#include "lower/global.h"
#include "lower/hints.h"
#include "lower/runtime.h"

#include <string.h>

// What `lowered` points to in a function.
typedef struct {
    IrSymbol *variants[VARIANT_DELETING + 1];
} FunctionSymbols;

void symbol_set_linkage(IrSymbol *symbol, Linkage linkage, Visibility visibility)
{
    static const uint8_t linkages[] = {
        [LINKAGE_INTERNAL] = IR_LINK_INTERNAL,  [LINKAGE_EXTERNAL] = IR_LINK_EXTERNAL,
        [LINKAGE_DISCARDABLE] = IR_LINK_ONCE,   [LINKAGE_MERGED] = IR_LINK_WEAK_ODR,
        [LINKAGE_WEAK] = IR_LINK_WEAK,          [LINKAGE_COMMON] = IR_LINK_COMMON,
        [LINKAGE_ELSEWHERE] = IR_LINK_EXTERNAL,
    };
    symbol->linkage = linkages[linkage];
    symbol->comdat = linkage == LINKAGE_DISCARDABLE || linkage == LINKAGE_MERGED ? symbol : NULL;
    if (linkage == LINKAGE_INTERNAL || visibility <= VISIBILITY_DEFAULT)
        symbol->visibility = IR_VISIBILITY_DEFAULT;
    else if (visibility == VISIBILITY_HIDDEN)
        symbol->visibility = IR_VISIBILITY_HIDDEN;
    else
        symbol->visibility = IR_VISIBILITY_PROTECTED;
}

void symbol_provide(Lowering *unit, IrSymbol *symbol, Entity entity)
{
    entity.symbol = symbol;
    symbol->owner = arena_copy(unit->arena, &entity, sizeof entity);
    symbol->will_be_defined = true;
}

void symbol_provide_helper(Lowering *unit, IrSymbol *symbol, Type *result, bool takes_pointer,
                           Entity entity)
{
    CallTypes types = {.result = result, .has_this = takes_pointer};
    entity.layout = passing_layout(unit->ast, &types);
    symbol_provide(unit, symbol, entity);
}

IrSymbol *symbol_new_helper(Lowering *unit, const char *stem)
{
    const char *name = arena_format(unit->arena, "%s.%u", stem, unit->module->private_count++);
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_FUNCTION);
    symbol->linkage = IR_LINK_INTERNAL;
    return symbol;
}

void symbol_define(Lowering *unit, IrSymbol *symbol)
{
    Entity *entity = symbol->owner;
    if ((!symbol->will_be_defined && symbol->linkage != IR_LINK_ELSEWHERE) || symbol->is_defined)
        return;
    if (entity->build)
        function_define(unit, entity);
    else
        entity->define(unit, entity);
}

static void define_alias(Lowering *unit, const Entity *entity);

// Whether the aliases from `target` on lead back to `alias`. A cycle that they only lead into is
// reported for its own members.
static bool leads_back(Lowering *unit, const IrSymbol *target, const IrSymbol *alias)
{
    Map seen = {0};
    while (target != alias && !map_get(&seen, target)) {
        const Entity *entity = target->owner;
        if (!entity || entity->define != define_alias)
            return false;
        *map_slot(unit->arena, &seen, target) = unit;
        target = ir_symbol(unit->module, entity->detail, target->kind);
    }
    return target == alias;
}

static void define_alias(Lowering *unit, const Entity *entity)
{
    IrSymbol *target = ir_symbol(unit->module, entity->detail, entity->symbol->kind);
    if (!target->will_be_defined || target->linkage == IR_LINK_COMMON ||
        leads_back(unit, target, entity->symbol)) {
        diag_error(unit->ast->diag, entity->decl->loc,
                   "alias must point to a defined variable or function");
        return;
    }
    ir_need(unit->module, target);
    backend_define_alias(unit->backend, entity->symbol, target);
}

static void provide_alias(Lowering *unit, IrSymbol *symbol, Decl *decl, const char *target)
{
    symbol_provide(unit, symbol, (Entity){.define = define_alias, .decl = decl, .detail = target});
}

static const char *alias_target(const Decl *decl)
{
    return decl->attributes ? decl->attributes->alias : NULL;
}

// The reference is weak only as long as nothing names the target itself.
static IrSymbol *weak_reference(Lowering *unit, Decl *decl, IrSymbolKind kind)
{
    uint32_t count = unit->module->symbols.count;
    IrSymbol *symbol = ir_symbol(unit->module, alias_target(decl), kind);
    if (unit->module->symbols.count != count)
        symbol->linkage = IR_LINK_WEAK;
    return symbol;
}

static void set_dll_use(Lowering *unit, IrSymbol *symbol, Decl *decl, bool is_defined_here)
{
    unsigned declspecs = unit->ast->target->is_microsoft ? linkage_dll(unit->ast, decl) : 0;
    if (symbol->linkage == IR_LINK_INTERNAL ||
        (decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_THREAD))
        return;
    symbol->is_imported = !is_defined_here && (declspecs & DECLSPEC_DLLIMPORT);
    symbol->is_exported = is_defined_here && (declspecs & DECLSPEC_DLLEXPORT);
}

// Several declarations can share a symbol. The one that defines it has the last word.
static void set_properties(Lowering *unit, IrSymbol *symbol, Decl *decl, Linkage linkage,
                           bool is_defined)
{
    const char *alias = alias_target(decl);
    if (!is_defined && !alias && symbol->owner)
        return;
    if (!is_defined && !alias && linkage == LINKAGE_INTERNAL)
        linkage = LINKAGE_EXTERNAL;
    symbol_set_linkage(symbol, linkage, linkage_visibility(unit->ast, decl));
    set_dll_use(unit, symbol, decl, is_defined && linkage != LINKAGE_ELSEWHERE);
    symbol->is_used = decl_has_attribute(decl, ATTR_USED);
    symbol->is_retained = decl_has_attribute(decl, ATTR_RETAIN);
    if (decl->attributes) {
        symbol->section = decl->attributes->section;
        if (!symbol->section && decl->attributes->segments && decl->kind == DECL_FUNCTION)
            symbol->section = decl->attributes->segments[SEGMENT_CODE];
    }
    if (alias)
        provide_alias(unit, symbol, decl, alias);
}

// The C library leaves it to the compiler to know which of its functions return twice.
static bool returns_twice(const IrSymbol *symbol, const Decl *function)
{
    static const char *const names[] = {"setjmp", "sigsetjmp", "savectx", "vfork", "getcontext"};
    const char *name = symbol->name + strspn(symbol->name, "_");
    for (size_t i = 0; *name != 'Z' && i < COUNT_OF(names); i++) {
        if (!strcmp(name, names[i]))
            return true;
    }
    return decl_has_attribute(function, ATTR_RETURNS_TWICE);
}

static void set_function_traits(Lowering *unit, IrSymbol *symbol, Decl *function)
{
    symbol->is_nounwind = !unit->ast->lang->exceptions ||
                          decl_has_attribute(function, ATTR_NOTHROW) ||
                          function->type->signature.is_noexcept;
    // The optimiser must keep the check after the call; but AddressSanitizer has to know.
    SanitizerSet sanitizers = unit->ast->lang->sanitizers.enabled;
    symbol->is_noreturn = decl_has_attribute(function, ATTR_NORETURN) &&
                          (!(sanitizers & SANITIZE_UNREACHABLE) || (sanitizers & SANITIZE_ADDRESS));
    symbol->is_noinline = decl_has_attribute(function, ATTR_NOINLINE);
    symbol->always_has_xray = decl_has_attribute(function, ATTR_ALWAYS_XRAY);
    symbol->never_has_xray = decl_has_attribute(function, ATTR_NEVER_XRAY);
    SanitizerSet skipped = function->attributes ? function->attributes->unsanitized : 0;
    symbol->skips_address_sanitizer = skipped & SANITIZE_ADDRESS;
    symbol->skips_thread_sanitizer = skipped & SANITIZE_THREAD;
    symbol->has_call_hooks = !decl_has_attribute(function, ATTR_NO_CALL_HOOKS);
    if (function->attributes && function->attributes->has_other_convention)
        diag_error(unit->ast->diag, function->loc,
                   "the calling convention of '%s' is not supported yet", symbol->name);
    unsigned traits = function->attributes ? function->attributes->code_traits : 0;
    symbol->skips_stack_protector = traits & (CODE_NO_STACK_PROTECTOR | CODE_NAKED);
    symbol->skips_flow_guard = traits & CODE_NO_FLOW_GUARD;
    symbol->is_naked = traits & CODE_NAKED;
    symbol->is_noinline |= symbol->is_naked;
    symbol->is_indirect |= (traits & CODE_INDIRECT) != 0;
    symbol->realigns_stack = traits & CODE_REALIGNS_STACK;
    symbol->knows_no_builtins = traits & CODE_NO_BUILTINS;
    symbol->returns_twice = returns_twice(symbol, function);
    symbol->target = function->attributes ? function->attributes->target : NULL;
    hint_function_symbol(unit, symbol, function);
}

// A variant that each unit makes for itself, around the base one.
static IrSymbol *destructor_wrapper(Lowering *unit, Decl *function, Variant variant)
{
    if (variant == VARIANT_COMPLETE && !function->parent->cls.virtual_bases.count)
        return symbol_of_function(unit, function, VARIANT_BASE);
    const char *name = mangle_function(unit->ast, function, variant);
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_FUNCTION);
    bool is_internal = linkage_is_internal(unit->ast, function);
    symbol_set_linkage(symbol, is_internal ? LINKAGE_INTERNAL : LINKAGE_DISCARDABLE,
                       VISIBILITY_DEFAULT);
    if (variant == VARIANT_COMPLETE)
        set_dll_use(unit, symbol, function, true);
    symbol_provide(unit, symbol,
                   (Entity){.build = function_build, .decl = function, .variant = variant});
    return symbol;
}

static bool has_asm_label(const Decl *decl)
{
    return decl->attributes && decl->attributes->asm_name;
}

// An `asm` label can give two functions one symbol.
static void check_not_defined(Lowering *unit, const IrSymbol *symbol, const Decl *function)
{
    const Entity *earlier = symbol->owner;
    if (earlier && earlier->is_source && symbol->will_be_defined && earlier->decl != function &&
        (has_asm_label(function) || has_asm_label(earlier->decl)))
        diag_error(unit->ast->diag, function->loc, "symbol '%s' is already defined", symbol->name);
}

static IrSymbol *make_function_symbol(Lowering *unit, Decl *function, Variant variant)
{
    if (decl_has_attribute(function, ATTR_WEAKREF) && alias_target(function))
        return weak_reference(unit, function, IR_SYMBOL_FUNCTION);
    Linkage linkage = linkage_of(unit->ast, function);
    bool has_body = function->fn.body != NULL;
    if (unit->runtime->structors_take_flags && function->fn.kind == FUNCTION_CONSTRUCTOR &&
        variant == VARIANT_BASE)
        return symbol_of_function(unit, function, VARIANT_COMPLETE);
    if (unit->runtime->structors_take_flags && function->fn.kind == FUNCTION_DESTRUCTOR &&
        variant != VARIANT_BASE)
        return destructor_wrapper(unit, function, variant);
    bool is_structor =
        function->fn.kind == FUNCTION_CONSTRUCTOR || function->fn.kind == FUNCTION_DESTRUCTOR;
    bool equals_base_variant = is_structor && !unit->runtime->structors_take_flags && has_body &&
                               variant == VARIANT_COMPLETE &&
                               !function->parent->cls.virtual_bases.count;
    if (equals_base_variant && (linkage == LINKAGE_DISCARDABLE || linkage == LINKAGE_INTERNAL))
        return symbol_of_function(unit, function, VARIANT_BASE);

    const char *name = mangle_function(unit->ast, function, variant);
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_FUNCTION);
    if (has_body && (linkage == LINKAGE_EXTERNAL || linkage == LINKAGE_INTERNAL))
        check_not_defined(unit, symbol, function);
    set_properties(unit, symbol, function, linkage, has_body);
    if (has_body || !symbol->owner || alias_target(function))
        set_function_traits(unit, symbol, function);
    if (!has_body)
        return symbol;
    if (equals_base_variant && linkage == LINKAGE_EXTERNAL) {
        provide_alias(unit, symbol, function,
                      symbol_of_function(unit, function, VARIANT_BASE)->name);
        return symbol;
    }
    symbol_provide(
        unit, symbol,
        (Entity){.build = function_build, .decl = function, .variant = variant, .is_source = true});
    symbol->will_be_defined = linkage != LINKAGE_ELSEWHERE;
    if (linkage == LINKAGE_ELSEWHERE && unit->backend->wants_hints)
        symbol->linkage = IR_LINK_ELSEWHERE;
    symbol->is_always_inline = decl_has_attribute(function, ATTR_ALWAYS_INLINE);
    symbol->align = layout_requested_align(function);
    // The low bit of a method pointer may have a meaning of its own.
    if (function->fn.is_method && symbol->align < 2)
        symbol->align = 2;
    return symbol;
}

IrSymbol *symbol_of_function(Lowering *unit, Decl *function, Variant variant)
{
    if (!function->lowered)
        set_lowered(unit, &function->lowered, arena_new(unit->arena, FunctionSymbols));
    FunctionSymbols *symbols = function->lowered;
    if (!symbols->variants[variant])
        symbols->variants[variant] = make_function_symbol(unit, function, variant);
    return symbols->variants[variant];
}

IrSymbol *symbol_of_variable(Lowering *unit, Decl *variable)
{
    if (variable->lowered)
        return variable->lowered;
    IrSymbol *symbol;
    if (decl_has_attribute(variable, ATTR_WEAKREF) && alias_target(variable)) {
        symbol = weak_reference(unit, variable, IR_SYMBOL_DATA);
    } else {
        Linkage linkage = linkage_of(unit->ast, variable);
        bool is_defined = (variable->var.is_defined || variable->var.extended_by) &&
                          linkage != LINKAGE_ELSEWHERE && !alias_target(variable);
        symbol = ir_symbol(unit->module, mangle_variable(unit->ast, variable), IR_SYMBOL_DATA);
        set_properties(unit, symbol, variable, linkage, is_defined);
        if (is_defined)
            symbol_provide(unit, symbol, (Entity){.define = global_define, .decl = variable});
    }
    if (variable->var.storage == STORAGE_THREAD)
        symbol->tls = unit->backend->options.tls_model;
    set_lowered(unit, &variable->lowered, symbol);
    return symbol;
}
