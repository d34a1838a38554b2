// Microsoft's names: identifiers, operators, scopes and whole symbols.
#include "abi/microsoft/mangler.h"

#include "abi/microsoft/microsoft.h"
#include "syntax/syntax.h"

#include <string.h>

// 1 to 10 are a digit; others are hexadecimal in letters, up to an `@`.
void ms_put_unsigned(Mangler *m, uint64_t number)
{
    if (number >= 1 && number <= 10) {
        put_char(m, (char)('0' + number - 1));
        return;
    }
    int shift = number ? (63 - __builtin_clzll(number)) / 4 * 4 : 0;
    for (; shift >= 0; shift -= 4)
        put_char(m, (char)('A' + ((number >> shift) & 15)));
    put_char(m, '@');
}

void ms_put_number(Mangler *m, int64_t number)
{
    if (number < 0)
        put_char(m, '?');
    ms_put_unsigned(m, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

static void put_ident(Mangler *m, const Ident *name)
{
    BackReferences *seen = &m->seen;
    for (uint8_t i = 0; i < seen->name_count; i++) {
        if (seen->names[i] == name) {
            put_char(m, (char)('0' + i));
            return;
        }
    }
    if (seen->name_count < BACK_REFERENCES)
        seen->names[seen->name_count++] = name;
    text_add_bytes(&m->text, name->text, name->length);
    put_char(m, '@');
}

void ms_put_source_name(Mangler *m, const char *name)
{
    put_ident(m, ident_of(m->ast->idents, name));
}

static const char *operator_code(Operator op)
{
    // clang-format off
    static const char *const codes[OP_COUNT] = {
        [OP_NEW] = "?2", [OP_DELETE] = "?3", [OP_ASSIGN] = "?4", [OP_SHR] = "?5", [OP_SHL] = "?6",
        [OP_NOT] = "?7", [OP_EQ] = "?8", [OP_NE] = "?9", [OP_SUBSCRIPT] = "?A", [OP_ARROW] = "?C",
        [OP_MUL] = "?D", [OP_PRE_INCREMENT] = "?E", [OP_PRE_DECREMENT] = "?F", [OP_SUB] = "?G",
        [OP_ADD] = "?H", [OP_BIT_AND] = "?I", [OP_ARROW_STAR] = "?J", [OP_DIV] = "?K",
        [OP_REM] = "?L", [OP_LT] = "?M", [OP_LE] = "?N", [OP_GT] = "?O", [OP_GE] = "?P",
        [OP_COMMA] = "?Q", [OP_CALL] = "?R", [OP_COMPLEMENT] = "?S", [OP_BIT_XOR] = "?T",
        [OP_BIT_OR] = "?U", [OP_AND] = "?V", [OP_OR] = "?W", [OP_MUL_ASSIGN] = "?X",
        [OP_ADD_ASSIGN] = "?Y", [OP_SUB_ASSIGN] = "?Z", [OP_DIV_ASSIGN] = "?_0",
        [OP_REM_ASSIGN] = "?_1", [OP_SHR_ASSIGN] = "?_2", [OP_SHL_ASSIGN] = "?_3",
        [OP_AND_ASSIGN] = "?_4", [OP_OR_ASSIGN] = "?_5", [OP_XOR_ASSIGN] = "?_6",
        [OP_NEW_ARRAY] = "?_U", [OP_DELETE_ARRAY] = "?_V", [OP_LITERAL] = "?__K",
        [OP_CO_AWAIT] = "?__L", [OP_SPACESHIP] = "?__M",
    };
    // clang-format on
    return codes[op];
}

static bool destroys_virtual_bases(const Decl *function, Variant variant)
{
    return function->fn.kind == FUNCTION_DESTRUCTOR && variant == VARIANT_COMPLETE &&
           function->parent->cls.virtual_bases.count;
}

static void put_function_name(Mangler *m, const Decl *function, Variant variant)
{
    const Ident *name = function->name;
    if (function->fn.kind == FUNCTION_CONSTRUCTOR) {
        put(m, "?0");
    } else if (function->fn.kind == FUNCTION_DESTRUCTOR) {
        if (variant == VARIANT_DELETING)
            put(m, "?_G");
        else
            put(m, destroys_virtual_bases(function, variant) ? "?_D" : "?1");
    } else if (function->fn.kind == FUNCTION_CONVERSION) {
        put(m, "?B");
    } else if (name->op) {
        put(m, operator_code(name->op));
        if (name->op == OP_LITERAL)
            ms_put_source_name(m, strrchr(name->text, '"') + 1);
    } else {
        put_ident(m, name);
    }
}

static void put_unqualified_name(Mangler *m, Decl *decl, Variant variant);

static bool is_closure(const Decl *decl)
{
    return decl->kind == DECL_CLASS && decl->cls.is_closure;
}

// The parameter in whose default argument a closure stands, or null.
static const Decl *default_argument_of(const Decl *decl)
{
    const Decl *context = is_closure(decl) ? decl->cls.context : NULL;
    return context && context->kind == DECL_VARIABLE && context->var.is_parameter ? context : NULL;
}

static const Decl *typedef_name_of(const Decl *decl)
{
    return decl->kind == DECL_ENUM ? decl->enumeration.typedef_name : decl->cls.typedef_name;
}

const char *microsoft_name_unnamed_type(Ast *ast, const Decl *decl)
{
    if (typedef_name_of(decl))
        return typedef_name_of(decl)->name->text;
    const Decl *parameter = default_argument_of(decl);
    if (parameter) {
        uint32_t from_last = (uint32_t)parameter->parent->type->count - parameter->var.index;
        return arena_format(ast->arena, "<lambda_%u_%u>", from_last, decl->number + 1);
    }
    if (is_closure(decl))
        return arena_format(ast->arena, "<lambda_%u>", decl->number + 1);
    const Ident *declarator = map_get(&ast->declarator_names, decl);
    if (declarator)
        return arena_format(ast->arena, "<unnamed-type-%s>", declarator->text);
    if (decl->kind == DECL_ENUM && decl->enumeration.enumerators.count)
        return arena_format(ast->arena, "<unnamed-enum-%s>",
                            decl->enumeration.enumerators.items[0]->name->text);
    return arena_format(ast->arena, "<unnamed-type-$S%u>", decl->number + 1);
}

static void put_unnamed_type(Mangler *m, const Decl *decl)
{
    ms_put_source_name(m, microsoft_name_unnamed_type(m->ast, decl));
    if (is_closure(decl) && decl->cls.context && !typedef_name_of(decl) &&
        !default_argument_of(decl))
        put_unqualified_name(m, decl->cls.context, VARIANT_COMPLETE);
}

// The run-time library tells types apart by name, so each file's must differ.
static void put_unnamed_namespace(Mangler *m, const Decl *space)
{
    Sources *sources = m->ast->diag->sources;
    SourceLoc loc = space->loc;
    while (loc && source_includer(sources, loc))
        loc = source_includer(sources, loc);
    const char *path = loc ? source_place(sources, loc).path : "";
    ms_put_source_name(m, arena_format(m->ast->arena, "?A0x%08X", hash_bytes(path, strlen(path))));
}

static void put_plain_name(Mangler *m, Decl *decl, Variant variant)
{
    if (decl->kind == DECL_FUNCTION) {
        put_function_name(m, decl, variant);
    } else if (decl->name) {
        put_ident(m, decl->name);
    } else if (decl->kind == DECL_NAMESPACE) {
        put_unnamed_namespace(m, decl);
    } else if (decl->kind == DECL_CLASS || decl->kind == DECL_ENUM) {
        put_unnamed_type(m, decl);
    } else {
        const DeclVec *bindings = decl->kind == DECL_VARIABLE ? decl->var.bindings : NULL;
        ms_put_source_name(m, arena_format(m->ast->arena, "$S%u%s", decl->number + 1,
                                           bindings ? bindings->items[0]->name->text : ""));
    }
}

// Takes back what has been written since `start`, as a name.
static Ident *take_name(Mangler *m, size_t start)
{
    Ident *name = ident_intern(m->ast->idents, m->text.bytes + start, m->text.length - start);
    m->text.length = start;
    return name;
}

// A closure's invoker has the template arguments of its call operator.
static const Decl *with_arguments(const Decl *decl)
{
    return decl->kind == DECL_FUNCTION && decl->fn.invokes ? decl->fn.invokes : decl;
}

static void put_template_id(Mangler *m, Decl *decl)
{
    BackReferences outer = m->seen;
    m->seen = (BackReferences){0};
    put(m, "?$");
    put_plain_name(m, decl, VARIANT_BASE);
    const Decl *specialization = with_arguments(decl);
    ms_put_template_args(m, specialization->template, specialization->args);
    m->seen = outer;
}

void ms_put_made_up_template(Mangler *m, const char *name, Type *type, uint64_t count)
{
    size_t start = m->text.length;
    BackReferences outer = m->seen;
    m->seen = (BackReferences){0};
    put(m, "?$");
    ms_put_source_name(m, name);
    ms_put_type(m, type, QUALS_ESCAPED);
    if (count) {
        put(m, "$0");
        ms_put_number(m, (int64_t)count);
    }
    m->seen = outer;
    put_ident(m, take_name(m, start));
}

static void put_unqualified_name(Mangler *m, Decl *decl, Variant variant)
{
    if (!with_arguments(decl)->template) {
        put_plain_name(m, decl, variant);
        return;
    }
    if (decl->kind == DECL_FUNCTION) {
        put_template_id(m, decl);
        put_char(m, '@');
        return;
    }
    Ident *id = map_get(&m->template_ids, decl);
    if (!id) {
        size_t start = m->text.length;
        put_template_id(m, decl);
        id = take_name(m, start);
        *map_slot(m->ast->arena, &m->template_ids, decl) = id;
    }
    put_ident(m, id);
}

void ms_put_unqualified_name(Mangler *m, Decl *decl)
{
    put_unqualified_name(m, decl, VARIANT_BASE);
}

static Decl *scope_of(const Decl *decl)
{
    if (default_argument_of(decl))
        return decl->cls.context->parent;
    Decl *scope = decl->parent;
    if (scope->kind == DECL_FUNCTION && (decl->kind == DECL_FUNCTION || decl->is_extern))
        return decl_enclosing(scope, DECL_NAMESPACE);
    return scope;
}

// A variable that has no declarator of its own gets a number that no block has.
uint32_t ms_scope_number(const Decl *local)
{
    if (local->kind == DECL_VARIABLE && type_is_class(local->type) &&
        local->type->decl->cls.holder == local)
        local = local->type->decl;
    const Syn *syn = local->syntax;
    if (!syn || (syn->kind != SYN_TAG && syn->kind != SYN_DECLARATOR))
        return UINT32_MAX - local->number;
    // The parameters' scope comes first.
    return 1 + (syn->kind == SYN_TAG ? syn->tag.block : syn->declarator.block);
}

void ms_put_scopes(Mangler *m, Decl *decl)
{
    for (Decl *scope = scope_of(decl); scope->parent; scope = scope_of(decl)) {
        if (scope->kind == DECL_FUNCTION) {
            put_char(m, '?');
            ms_put_number(m, is_closure(decl) ? 1 : ms_scope_number(decl));
            put(m, "??");
            if (ms_has_c_name(scope)) {
                ms_put_name(m, scope);
                put_char(m, '9');
            } else {
                ms_put_symbol(m, scope, VARIANT_BASE);
            }
            return;
        }
        put_unqualified_name(m, scope, VARIANT_BASE);
        decl = scope;
    }
}

static void put_qualified_name(Mangler *m, Decl *decl, Variant variant)
{
    put_unqualified_name(m, decl, variant);
    ms_put_scopes(m, decl);
    put_char(m, '@');
}

void ms_put_name(Mangler *m, Decl *decl)
{
    put_qualified_name(m, decl, VARIANT_BASE);
}

void ms_put_vcall_thunk(Mangler *m, Decl *function)
{
    put(m, "?_9");
    ms_put_name(m, function->parent);
    put(m, "$B");
    ms_put_number(m, (int64_t)ms_method_location(m->ast, function).index *
                         m->ast->target->pointer_size);
    put(m, function->type->signature.is_vectorcall ? "AQ" : "AA");
}

static void put_function_encoding(Mangler *m, Decl *function, Variant variant)
{
    bool is_complete = destroys_virtual_bases(function, variant);
    if (!decl_is_member(function))
        put_char(m, 'Y');
    else if (!function->fn.is_method)
        put_char(m, "SKC"[function->fn.invokes ? ACCESS_PRIVATE : function->access]);
    else
        put_char(m, (function->fn.is_virtual && !is_complete ? "UME" : "QIA")[function->access]);

    if (is_complete)
        put(m, "EAAXXZ");
    else if (variant == VARIANT_DELETING)
        put(m, DELETING_DESTRUCTOR_TYPE);
    else
        ms_put_function_type(m, function->type, function);
}

void ms_put_symbol(Mangler *m, Decl *decl, Variant variant)
{
    put_qualified_name(m, decl, variant);
    if (decl->attributes && decl->attributes->guid) {
        put(m, "3U__s_GUID@@B");
        return;
    }
    if (decl->kind == DECL_FUNCTION) {
        put_function_encoding(m, decl, variant);
        return;
    }
    if (decl_is_member(decl))
        put_char(m, "210"[decl->access]);
    else
        put_char(m, scope_of(decl)->kind == DECL_FUNCTION ? '4' : '3');
    Type *written = map_get(&m->ast->written_types, decl);
    ms_put_variable_type(m, written ? written : decl->type);
}

bool ms_has_c_name(const Decl *decl)
{
    static const char *const entry_points[] = {"main", "wmain", "WinMain", "wWinMain", "DllMain"};
    if (!decl->name || decl->name->op || decl->template || scope_of(decl)->kind != DECL_NAMESPACE)
        return false;
    if (decl->is_extern_c && !decl->is_static)
        return true;
    if (decl->kind != DECL_FUNCTION || decl->parent->parent)
        return false;
    for (size_t i = 0; i < COUNT_OF(entry_points); i++) {
        if (!strcmp(decl->name->text, entry_points[i]))
            return true;
    }
    return false;
}
