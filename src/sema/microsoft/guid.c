// `__declspec(uuid)` and `__uuidof`. Each GUID is one constant of the whole program.
#include "sema/microsoft/microsoft.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char null_guid[] = "00000000_0000_0000_0000_000000000000";

// In the form of `null_guid`; null if the text is no GUID.
static const char *normalize(Sema *sema, const char *text)
{
    const size_t length = strlen(null_guid);
    const bool has_braces = strlen(text) == length + 2 && text[0] == '{' && text[length + 1] == '}';
    if (!has_braces && strlen(text) != length)
        return NULL;
    char *digits = arena_string(sema->arena, text + has_braces, length);
    for (size_t i = 0; i < length; i++) {
        if (null_guid[i] == '_' ? digits[i] != '-' : !isxdigit((unsigned char)digits[i]))
            return NULL;
        digits[i] = (char)(null_guid[i] == '_' ? '_' : tolower((unsigned char)digits[i]));
    }
    return digits;
}

void guid_attach(Sema *sema, Decl *decl, const char *text, SourceLoc loc)
{
    Attributes *attributes = decl_attributes(sema->ast, decl);
    const char *guid = normalize(sema, text);
    if (!guid)
        sema_error(sema, loc, "'%s' is not a GUID", text);
    else if (attributes->guid && strcmp(attributes->guid, guid) != 0)
        sema_error(sema, loc, "the GUID differs from that of the previous declaration");
    else if (decl->kind != DECL_VARIABLE)
        attributes->guid = guid;
}

typedef VEC(const char *) GuidVec;

// A specialisation that has no GUID of its own takes that of its arguments.
static void collect_guids(Sema *sema, Type *type, GuidVec *guids)
{
    type = type_element(type_is_pointer(type) ? type->base : type_referent(type));
    if (!type_is_class_or_enum(type))
        return;
    const Decl *decl = type->decl;
    if (decl->attributes && decl->attributes->guid) {
        if (!guids->count || strcmp(guids->items[0], decl->attributes->guid) != 0)
            vec_push(sema->arena, guids, decl->attributes->guid);
        return;
    }
    for (uint32_t i = 0; decl->args && i < decl->args->count; i++) {
        if (decl->args->items[i]->kind == TERM_TYPE)
            collect_guids(sema, decl->args->items[i]->type, guids);
    }
}

// {Data1, Data2, Data3, and the bytes of Data4}
static Expr *guid_initializer(Sema *sema, const char *guid, SourceLoc loc)
{
    static const uint8_t widths[] = {8, 4, 4, 2, 2, 2, 2, 2, 2, 2, 2};
    Expr *list = expr_new(sema->ast, EXPR_BRACED, basic_type(sema, TYPE_UNRESOLVED), loc);
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        guid += *guid == '_';
        Integer value = strtoul(arena_string(sema->arena, guid, widths[i]), NULL, 16);
        vec_push(sema->arena, &list->list,
                 expr_integer(sema->ast, basic_type(sema, TYPE_UINT), value, loc));
        guid += widths[i];
    }
    return list;
}

// Null after an error.
static Decl *guid_object(Sema *sema, const char *guid, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Ident *name = ident_of(ast->idents, arena_format(sema->arena, "_GUID_%s", guid));
    Decl *object = map_get(&sema->c_linkage, name);
    if (object)
        return object;
    Found *tag = lookup_in_namespace(sema, ast->global, ident_of(ast->idents, "_GUID"), LOOKUP_TYPE,
                                     NO_HORIZON);
    if (!tag || !decl_is_type(tag->decl) || !type_is_complete(sema, tag->decl->type, loc)) {
        sema_error(sema, loc, "you need to include <guiddef.h> before using '__uuidof'");
        return NULL;
    }
    object = decl_new(ast, DECL_VARIABLE, name, ast->global, loc);
    *map_slot(sema->arena, &sema->c_linkage, name) = object;
    object->type = type_qualified(ast, tag->decl->type, QUAL_CONST);
    object->is_extern_c = object->is_inline = object->is_constexpr = object->is_implicit = true;
    object->var.storage = STORAGE_STATIC;
    object->var.is_defined = true;
    decl_attributes(ast, object)->guid = guid;
    object->attributes->flags |= ATTR_NODEBUG;
    Frame frame;
    sema_enter(sema, &frame, ast->global->space.inner, NULL, loc);
    Expr *init = guid_initializer(sema, guid, loc);
    variable_initialize(sema, object, &init, 1, true);
    sema_leave(sema, &frame);
    return object;
}

Expr *guid_of(Sema *sema, Type *type, SourceLoc loc)
{
    GuidVec guids = {0};
    if (type)
        collect_guids(sema, type, &guids);
    if (type && guids.count != 1)
        return error_expr(sema, loc, "cannot take '__uuidof' of '%s', which has %s",
                          print_type(sema->ast, type), guids.count ? "several GUIDs" : "no GUID");
    Decl *object = guid_object(sema, type ? guids.items[0] : null_guid, loc);
    return object && decl_use(sema, object, loc) ? expr_of_decl(sema->ast, object, loc)
                                                 : sema->error;
}
