// Microsoft's names: the symbols of declarations, tables, guards and literals.
#include "abi/microsoft/mangle.h"

#include "abi/microsoft/digest.h"
#include "abi/microsoft/mangler.h"
#include "ast/linkage.h"
#include "syntax/syntax.h"

#include <ctype.h>
#include <string.h>

enum {
    SHORTEST_HASHED = 4096,
    STRING_CHARACTERS_KEPT = 32,
};

static Mangler begin(Ast *ast, const char *prefix)
{
    Mangler m = {.ast = ast, .text = {.arena = ast->arena}};
    put(&m, prefix);
    return m;
}

static const char *finish(Mangler *m, const char *suffix)
{
    put(m, suffix);
    if (m->text.length < SHORTEST_HASHED)
        return text_string(&m->text);
    Mangler hashed = begin(m->ast, "??@");
    digest_add_md5(&hashed.text, m->text.bytes, m->text.length);
    return finish(&hashed, "@");
}

static const char *around_name(Ast *ast, const char *prefix, Decl *decl, const char *suffix)
{
    Mangler m = begin(ast, prefix);
    ms_put_name(&m, decl);
    return finish(&m, suffix);
}

static const char *around_type(Ast *ast, const char *prefix, Type *type, const char *suffix)
{
    Mangler m = begin(ast, prefix);
    ms_put_type(&m, type, QUALS_OF_RESULT);
    return finish(&m, suffix);
}

// --- Declarations

const char *microsoft_mangle_function(Ast *ast, Decl *function, Variant variant)
{
    if (ms_has_c_name(function))
        return function->name->text;
    Mangler m = begin(ast, "?");
    ms_put_symbol(&m, function, variant);
    return finish(&m, "");
}

const char *microsoft_mangle_variable(Ast *ast, Decl *variable)
{
    if (ms_has_c_name(variable))
        return variable->name->text;
    Mangler m = begin(ast, "?");
    if (variable->var.argument) {
        put(&m, "?__N");
        ms_put_part(&m, variable->type, variable->var.argument, false);
        return finish(&m, "@");
    }
    if (variable->var.extended_by) {
        text_format(&m.text, "$RT%u@", variable->number + 1);
        variable = variable->var.extended_by;
    }
    ms_put_symbol(&m, variable, VARIANT_COMPLETE);
    return finish(&m, "");
}

const char *microsoft_mangle_type_name(Ast *ast, Type *type)
{
    return around_type(ast, ".", type, "");
}

// --- Tables and thunks

static const char *table_name(Ast *ast, const char *prefix, const MsTable *table, const char *kind)
{
    Mangler m = begin(ast, prefix);
    ms_put_name(&m, table->cls);
    put(&m, kind);
    vec_each (base, table->path)
        ms_put_name(&m, *base);
    return finish(&m, "@");
}

// A user of an imported class makes a table of its own.
const char *ms_mangle_vftable(Ast *ast, const MsTable *table)
{
    bool is_imported = decl_has_declspec(table->cls, DECLSPEC_DLLIMPORT);
    return table_name(ast, is_imported ? "??_S" : "??_7", table, "6B");
}

const char *ms_mangle_vbtable(Ast *ast, const MsTable *table)
{
    return table_name(ast, "??_8", table, "7B");
}

static void put_this_adjustment(Mangler *m, const MsThunk *thunk, Access access)
{
    if (!thunk->vtordisp_offset) {
        put_char(m, (thunk->fixed ? "WOG" : "QIA")[access]);
        if (thunk->fixed)
            ms_put_number(m, -(uint32_t)thunk->fixed);
        return;
    }
    put(m, thunk->vbtable_offset ? "$R" : "$");
    put_char(m, "420"[access]);
    if (thunk->vbtable_offset) {
        ms_put_number(m, (uint32_t)thunk->vbptr_distance);
        ms_put_number(m, (uint32_t)thunk->vbtable_offset);
    }
    ms_put_number(m, (uint32_t)thunk->vtordisp_offset);
    ms_put_number(m, thunk->vbtable_offset ? (uint32_t)thunk->fixed : -(uint32_t)thunk->fixed);
}

const char *ms_mangle_thunk(Ast *ast, const MsSlot *slot)
{
    const MsThunk *thunk = &slot->thunk;
    Decl *function = slot->function;
    bool is_destructor = function->fn.kind == FUNCTION_DESTRUCTOR;
    Mangler m = begin(ast, is_destructor ? "??_E" : "?");
    ms_put_name(&m, is_destructor ? function->parent : function);
    bool adjusts_result = thunk->result_fixed || thunk->result_vbtable_index;
    put_this_adjustment(&m, thunk, adjusts_result ? ACCESS_PUBLIC : function->access);
    if (is_destructor)
        return finish(&m, DELETING_DESTRUCTOR_TYPE);
    if (thunk->overridden)
        function = thunk->overridden;
    ms_put_function_type(&m, function->type, function);
    return finish(&m, "");
}

const char *ms_mangle_vcall_thunk(Ast *ast, Decl *function)
{
    Mangler m = begin(ast, "?");
    ms_put_vcall_thunk(&m, function);
    return finish(&m, "");
}

static Mangler begin_closure(Ast *ast, const char *prefix, Decl *constructor)
{
    Mangler m = begin(ast, prefix);
    ms_put_name(&m, constructor->parent);
    put_char(&m, "QIA"[constructor->access]);
    put(&m, "EAAX");
    return m;
}

const char *ms_mangle_copy_closure(Ast *ast, Decl *constructor)
{
    Mangler m = begin_closure(ast, "??_O", constructor);
    ms_put_parameter(&m, type_reference(ast, constructor->parent->type, TYPE_LVALUE_REF));
    return finish(&m, "@Z");
}

const char *ms_mangle_default_closure(Ast *ast, Decl *constructor)
{
    Mangler m = begin_closure(ast, "??_F", constructor);
    return finish(&m, "XZ");
}

// --- Type information and exceptions

const char *ms_mangle_type_descriptor(Ast *ast, Type *type)
{
    return around_type(ast, "??_R0", type, "@8");
}

const char *ms_mangle_base_descriptor(Ast *ast, Decl *base, MsDisplacement where, uint32_t flags)
{
    Mangler m = begin(ast, "??_R1");
    ms_put_number(&m, where.offset);
    ms_put_number(&m, where.vbptr_offset);
    ms_put_number(&m, where.vbtable_offset);
    ms_put_number(&m, flags);
    ms_put_name(&m, base);
    return finish(&m, "8");
}

const char *ms_mangle_base_array(Ast *ast, Decl *cls)
{
    return around_name(ast, "??_R2", cls, "8");
}

const char *ms_mangle_hierarchy(Ast *ast, Decl *cls)
{
    return around_name(ast, "??_R3", cls, "8");
}

const char *ms_mangle_locator(Ast *ast, const MsTable *vftable)
{
    const char *table = ms_mangle_vftable(ast, vftable);
    if (table[2] == '@')
        return arena_format(ast->arena, "%s??_R4@", table);
    return arena_format(ast->arena, "??_R4%s", table + strlen("??_7"));
}

const char *ms_mangle_throw_info(Ast *ast, Type *type, unsigned quals, uint32_t count)
{
    const char *prefix =
        arena_format(ast->arena, "_TI%s%s%s%u", quals & QUAL_CONST ? "C" : "",
                     quals & QUAL_VOLATILE ? "V" : "", quals & QUAL_UNALIGNED ? "U" : "", count);
    return around_type(ast, prefix, type, "");
}

const char *ms_mangle_catchable_array(Ast *ast, Type *type, uint32_t count)
{
    return around_type(ast, arena_format(ast->arena, "_CTA%u", count), type, "");
}

const char *ms_mangle_catchable_type(Ast *ast, Type *type, const char *copier, uint32_t size,
                                     MsDisplacement where)
{
    Text text = {.arena = ast->arena};
    text_format(&text, "_CT%s%s%u", ms_mangle_type_descriptor(ast, type), copier ? copier : "",
                size);
    if (where.vbptr_offset >= 0)
        text_format(&text, "%u%d%u", where.offset, where.vbptr_offset, where.vbtable_offset);
    else if (where.offset)
        text_add_unsigned(&text, where.offset);
    return text_string(&text);
}

// --- Static storage

// Without one, as for what a structured binding holds, it has a guard that no other compiler knows.
static bool has_declarator(const Decl *variable)
{
    return variable->syntax && variable->syntax->kind == SYN_DECLARATOR;
}

static const char *own_guard(Ast *ast, Decl *variable)
{
    return arena_format(ast->arena, "%s$guard", microsoft_mangle_variable(ast, variable));
}

uint32_t ms_static_number(const Decl *local)
{
    return has_declarator(local) ? local->syntax->declarator.earlier_statics : 0;
}

const char *ms_mangle_thread_safe_guard(Ast *ast, Decl *local)
{
    if (!has_declarator(local))
        return own_guard(ast, local);
    Mangler m = begin(ast, "?$TSS");
    text_format(&m.text, "%u@", ms_static_number(local));
    ms_put_scopes(&m, local);
    return finish(&m, "@4HA");
}

const char *ms_mangle_guard_word(Ast *ast, Decl *local)
{
    if (!has_declarator(local))
        return own_guard(ast, local);
    bool is_thread = local->var.storage == STORAGE_THREAD;
    if (linkage_is_internal(ast, local)) {
        Mangler m = begin(ast, is_thread ? "?$S2@" : "?$S1@");
        ms_put_scopes(&m, local);
        return finish(&m, "@4IA");
    }
    Mangler m = begin(ast, is_thread ? "??__J" : "??_B");
    if (local->parent->kind != DECL_FUNCTION) {
        ms_put_symbol(&m, local, VARIANT_COMPLETE);
        return finish(&m, "@5");
    }
    ms_put_scopes(&m, local);
    put(&m, "@5");
    ms_put_number(&m, ms_scope_number(local));
    return finish(&m, "");
}

static void put_string_byte(Mangler *m, uint8_t byte)
{
    static const char common[] = ",/\\:. \n\t'-";
    const char *known = byte ? strchr(common, byte) : NULL;
    if (byte < 0x80 && (isalnum(byte) || byte == '_' || byte == '$'))
        put_char(m, (char)byte);
    else if (isalpha(byte & 0x7F))
        text_format(&m->text, "?%c", byte & 0x7F);
    else if (known)
        text_format(&m->text, "?%d", (int)(known - common));
    else
        text_format(&m->text, "?$%c%c", 'A' + (byte >> 4), 'A' + (byte & 15));
}

// Only wchar_t counts as wide; its characters are written high byte first.
const char *ms_mangle_string(Ast *ast, const Type *element, const char *bytes, uint64_t size)
{
    bool is_wide = element->kind == TYPE_WCHAR;
    Mangler m = begin(ast, is_wide ? "??_C@_1" : "??_C@_0");
    ms_put_number(&m, (int64_t)size);
    ms_put_number(&m, digest_crc(bytes, size));
    for (uint64_t i = 0; i < size && i < (uint64_t)STRING_CHARACTERS_KEPT << is_wide; i++)
        put_string_byte(&m, (uint8_t)bytes[i ^ is_wide]);
    return finish(&m, "@");
}
