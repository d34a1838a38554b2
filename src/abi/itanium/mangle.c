// Whole symbols, and the mangler's smallest pieces.
#include "abi/itanium/mangle.h"

#include "abi/itanium/itanium.h"
#include "abi/itanium/mangler.h"

void mangler_init(Mangler *m, Ast *ast)
{
    m->ast = ast;
    m->text =
        (Text){.arena = ast->arena, .bytes = m->text_buffer, .capacity = sizeof m->text_buffer};
    m->candidates = (__typeof__(m->candidates))VEC_IN(m->candidate_buffer);
    m->tags_seen = NULL;
    m->omit_derived_tags = false;
    m->nesting = (Nesting){0};
    m->placeholder_constraint = NULL;
}

void put_number(Mangler *m, Int128 number)
{
    if (number < 0)
        put_char(m, 'n');
    text_add_unsigned(&m->text, number < 0 ? -(UInt128)number : (UInt128)number);
}

static void put_digits(Mangler *m, uint64_t number, unsigned radix)
{
    if (number >= radix)
        put_digits(m, number / radix, radix);
    put_char(m, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[number % radix]);
}

void put_source_name(Mangler *m, const Ident *name)
{
    put_digits(m, name->length, 10);
    text_add_bytes(&m->text, name->text, name->length);
}

void put_index(Mangler *m, uint64_t index)
{
    if (index)
        put_digits(m, index - 1, 10);
    put_char(m, '_');
}

// As put_index, in base 36.
static void put_sequence_id(Mangler *m, uint32_t index)
{
    if (index)
        put_digits(m, index - 1, 36);
    put_char(m, '_');
}

bool put_substitution(Mangler *m, const void *key)
{
    for (uint32_t i = 0; i < m->candidates.count; i++) {
        if (m->candidates.items[i] == key) {
            put_char(m, 'S');
            put_sequence_id(m, i);
            return true;
        }
    }
    return false;
}

static void begin(Mangler *m, Ast *ast, const char *prefix)
{
    mangler_init(m, ast);
    put(m, prefix);
}

static const char *finish(const Mangler *m)
{
    return arena_string(m->ast->arena, m->text.bytes, m->text.length);
}

static const char *symbol_for_name(Ast *ast, const char *prefix, Decl *decl)
{
    Mangler m;
    begin(&m, ast, prefix);
    put_name(&m, decl);
    return finish(&m);
}

static const char *symbol_for_type(Ast *ast, const char *prefix, Type *type)
{
    Mangler m;
    begin(&m, ast, prefix);
    put_type(&m, type);
    return finish(&m);
}

const char *itanium_mangle_function(Ast *ast, Decl *function, Variant variant)
{
    if (has_plain_name(ast, function))
        return function->name->text;
    Mangler m;
    begin(&m, ast, "_Z");
    put_encoding(&m, function, variant);
    return finish(&m);
}

const char *itanium_mangle_variable(Ast *ast, Decl *variable)
{
    if (variable->var.extended_by) {
        Mangler m;
        begin(&m, ast, "_ZGR");
        put_name(&m, variable->var.extended_by);
        put_sequence_id(&m, variable->number);
        return finish(&m);
    }
    if (variable->var.argument) {
        Mangler m;
        begin(&m, ast, "_ZTAX");
        put_expression(&m, variable->var.argument);
        put_char(&m, 'E');
        return finish(&m);
    }
    if (has_plain_name(ast, variable))
        return variable->name->text;
    return symbol_for_name(ast, "_Z", variable);
}

const char *itanium_mangle_type_name(Ast *ast, Type *type)
{
    return symbol_for_type(ast, "", type);
}

const char *mangle_guard(Ast *ast, Decl *variable)
{
    return symbol_for_name(ast, "_ZGV", variable);
}

const char *mangle_thread_wrapper(Ast *ast, Decl *variable)
{
    return symbol_for_name(ast, "_ZTW", variable);
}

const char *mangle_thread_init(Ast *ast, Decl *variable)
{
    return symbol_for_name(ast, "_ZTH", variable);
}

const char *mangle_vtable(Ast *ast, const VtableGroup *group)
{
    if (!group->complete)
        return symbol_for_type(ast, "_ZTV", group->cls->type);
    Mangler m;
    begin(&m, ast, "_ZTC");
    put_type(&m, group->complete->type);
    put_number(&m, group->offset);
    put_char(&m, '_');
    put_type(&m, group->cls->type);
    return finish(&m);
}

const char *mangle_vtt(Ast *ast, Decl *cls)
{
    return symbol_for_type(ast, "_ZTT", cls->type);
}

// <call-offset> ::= h <offset> _ | v <offset> _ <virtual offset> _
static void put_call_offset(Mangler *m, Adjustment adjustment)
{
    put_char(m, adjustment.virtual_offset ? 'v' : 'h');
    put_number(m, adjustment.fixed);
    put_char(m, '_');
    if (adjustment.virtual_offset) {
        put_number(m, adjustment.virtual_offset);
        put_char(m, '_');
    }
}

const char *mangle_thunk(Ast *ast, Decl *function, Variant variant, const Thunk *thunk)
{
    bool is_covariant = !adjustment_is_empty(thunk->result);
    Mangler m;
    begin(&m, ast, is_covariant ? "_ZTc" : "_ZT");
    put_call_offset(&m, thunk->this_pointer);
    if (is_covariant)
        put_call_offset(&m, thunk->result);
    put_encoding(&m, function, variant);
    return finish(&m);
}

const char *mangle_type_info(Ast *ast, Type *type)
{
    return symbol_for_type(ast, "_ZTI", type);
}

const char *mangle_type_info_name(Ast *ast, Type *type)
{
    return symbol_for_type(ast, "_ZTS", type);
}
