#include "ast/print.h"

#include "ast/printer.h"

#include <ctype.h>
#include <string.h>

// A type's name can be exponentially longer than its source. Past this, lists are cut short.
enum {
    LONGEST_IN_MESSAGE = 1000,
    LONGEST_EXACT = 1 << 20,
};

static char last_char(const Printer *p)
{
    return p->text.length ? p->text.bytes[p->text.length - 1] : '\0';
}

void separate(Printer *p)
{
    char c = last_char(p);
    if (c && !strchr(" *&(", c))
        add(p, " ");
}

void separate_word(Printer *p)
{
    if (isalnum((unsigned char)last_char(p)))
        add(p, " ");
}

// --- Names

bool cut_short(Printer *p)
{
    bool is_full = p->text.length > (p->is_exact ? LONGEST_EXACT : LONGEST_IN_MESSAGE);
    if (is_full)
        add(p, "...");
    return is_full;
}

// Packs are flattened.
static void add_items(Printer *p, const Term *list, uint32_t start, const TemplateHead *head,
                      bool *is_first)
{
    for (uint32_t i = start; i < list->count; i++) {
        const Term *item = list->items[i];
        if (head)
            p->shows_value_types = i < head->count && head->params[i]->param.is_deduced;
        if (item && item->kind == TERM_PACK) {
            add_items(p, item, 0, NULL, is_first);
            continue;
        }
        if (!*is_first)
            add(p, ", ");
        *is_first = false;
        if (cut_short(p))
            return;
        add_term(p, item);
    }
}

void add_list(Printer *p, const char *open, const Term *list, uint32_t start, const char *close)
{
    bool is_first = true;
    add(p, open);
    add_items(p, list, start, NULL, &is_first);
    if (p->for_debugger && *close == '>' && last_char(p) == '>')
        add(p, " ");
    add(p, close);
}

void add_template_args(Printer *p, const Term *args)
{
    if (args)
        add_list(p, "<", args, 0, ">");
}

static const char *keyword_of(const Decl *decl)
{
    static const char *const keywords[] = {"struct", "class", "union", "enum"};
    return keywords[decl->kind == DECL_ENUM ? TAG_ENUM : decl->cls.tag];
}

static const Decl *typedef_name_of(const Decl *decl)
{
    return decl->kind == DECL_CLASS ? decl->cls.typedef_name : decl->enumeration.typedef_name;
}

static void add_unnamed_type(Printer *p, const Decl *decl)
{
    if (typedef_name_of(decl)) {
        add(p, typedef_name_of(decl)->name->text);
        return;
    }
    bool is_class = decl->kind == DECL_CLASS;
    if (is_class && decl->cls.is_closure)
        add(p, "(lambda");
    else
        text_format(&p->text, "(%s %s",
                    is_class && decl->cls.is_anonymous ? "anonymous" : "unnamed", keyword_of(decl));
    if (decl->loc) {
        SourcePlace place = source_place(p->ast->diag->sources, decl->loc);
        text_format(&p->text, " at %s:%u:%u", place.path, place.line, place.column);
    }
    add(p, ")");
}

static void add_class_name(Printer *p, const Decl *cls)
{
    if (cls && cls->name)
        add(p, cls->name->text);
    else if (cls && cls->kind == DECL_CLASS && cls->cls.typedef_name)
        add(p, cls->cls.typedef_name->name->text);
}

void add_bare_name(Printer *p, const Decl *decl)
{
    const Names *names = &p->ast->names;
    const Decl *function = decl->kind == DECL_TEMPLATE ? decl->tmpl.generic : decl;
    if (!decl->name) {
        if (decl->kind == DECL_CLASS || decl->kind == DECL_ENUM)
            add_unnamed_type(p, decl);
        else if (decl->kind == DECL_NAMESPACE)
            add(p, decl->parent ? "(anonymous namespace)" : "the global namespace");
        else
            add(p, "(unnamed)");
    } else if (decl->name == names->constructor || decl->name == names->destructor) {
        add(p, decl->name == names->destructor ? "~" : "");
        add_class_name(p, decl->parent);
    } else if (decl->name == names->conversion) {
        add(p, "operator ");
        const Type *type = function ? function->type : NULL;
        add_type(p, type && type->kind == TYPE_FUNCTION ? type->base : NULL);
    } else {
        add(p, decl->name->text);
    }
}

static void add_name(Printer *p, const Decl *decl)
{
    if (!decl) {
        add(p, "<invalid>");
        return;
    }
    add_bare_name(p, decl);
    if (!decl->args || !decl->template || p->for_debugger) {
        add_template_args(p, decl->args);
        return;
    }
    // Arguments that equal their defaults are left out.
    uint32_t count = decl->args->count - (decl->kind == DECL_CLASS ? decl->cls.defaulted_count : 0);
    const bool showed_types = p->shows_value_types;
    add(p, "<");
    add_items(p, term_list(p->ast, TERM_LIST, decl->args->items, count), 0,
              decl->template->tmpl.head, &(bool){true});
    add(p, ">");
    p->shows_value_types = showed_types;
}

static bool is_silent_scope(const Printer *p, const Decl *scope)
{
    if (scope->kind == DECL_NAMESPACE)
        return scope->is_inline && !p->for_debugger;
    if (scope->kind == DECL_ENUM)
        return !scope->enumeration.is_scoped;
    return scope->kind == DECL_CLASS && scope->cls.is_anonymous;
}

// The first public typedef that a library gives one of its specialisations beside the template,
// such as `std::string`; or null.
static const Decl *library_alias(const Printer *p, const Decl *cls)
{
    if (cls->kind != DECL_CLASS || !cls->args || cls->parent->kind != DECL_NAMESPACE ||
        !source_is_system(p->ast->diag->sources, cls->loc))
        return NULL;
    const Decl *space = cls->parent;
    while (space->is_inline)
        space = space->parent;
    const Decl *best = NULL;
    for (uint32_t i = 0; i < space->space.names.capacity; i++) {
        const Found *found = space->space.names.slots[i].value;
        const Decl *decl = found ? found->decl : NULL;
        if (decl && decl->kind == DECL_TYPEDEF && decl->type == cls->type &&
            decl->name->text[0] != '_' && source_is_system(p->ast->diag->sources, decl->loc) &&
            (!best || decl->order < best->order))
            best = decl;
    }
    return best;
}

void add_scope(Printer *p, const Decl *scope, bool shows_functions)
{
    if (!scope || !scope->parent || !p->ast->lang->cxx ||
        (scope->kind == DECL_FUNCTION && !shows_functions))
        return;
    add_scope(p, scope->parent, shows_functions);
    if (is_silent_scope(p, scope))
        return;
    if (scope->kind == DECL_FUNCTION) {
        add_bare_name(p, scope);
        add_parameters(p, scope->type);
    } else if (shows_functions && scope->kind == DECL_CLASS && !scope->name &&
               !scope->cls.typedef_name) {
        text_format(&p->text, "(anonymous %s)",
                    scope->cls.is_closure ? "class" : keyword_of(scope));
    } else {
        const Decl *alias = p->is_exact ? NULL : library_alias(p, scope);
        add_name(p, alias ? alias : scope);
    }
    add(p, "::");
}

void add_qualified_name(Printer *p, const Decl *decl)
{
    const Decl *alias = decl && !p->is_exact ? library_alias(p, decl) : NULL;
    decl = alias ? alias : decl;
    if (decl && !(decl->kind == DECL_CLASS && decl->cls.is_closure))
        add_scope(p, decl->parent, false);
    add_name(p, decl);
}

void add_template_param(Printer *p, const char *kind, uint32_t depth, uint64_t index)
{
    if (p->head && !depth && index < p->head->count)
        add(p, p->head->params[index]->name ? p->head->params[index]->name->text : "auto");
    else
        text_format(&p->text, "%s-parameter-%u-%u", kind, depth, (unsigned)index);
}

// --- Types

static const char *basic_name(const Printer *p, TypeKind kind)
{
    static const char *const names[TYPE_BASIC_COUNT] = {
        [TYPE_ERROR] = "<invalid>",
        [TYPE_VOID] = "void",
        [TYPE_BOOL] = "bool",
        [TYPE_CHAR] = "char",
        [TYPE_SCHAR] = "signed char",
        [TYPE_UCHAR] = "unsigned char",
        [TYPE_WCHAR] = "wchar_t",
        [TYPE_CHAR8] = "char8_t",
        [TYPE_CHAR16] = "char16_t",
        [TYPE_CHAR32] = "char32_t",
        [TYPE_SHORT] = "short",
        [TYPE_USHORT] = "unsigned short",
        [TYPE_INT] = "int",
        [TYPE_UINT] = "unsigned int",
        [TYPE_LONG] = "long",
        [TYPE_ULONG] = "unsigned long",
        [TYPE_LLONG] = "long long",
        [TYPE_ULLONG] = "unsigned long long",
        [TYPE_INT128] = "__int128",
        [TYPE_UINT128] = "unsigned __int128",
        [TYPE_FLOAT16] = "_Float16",
        [TYPE_FLOAT] = "float",
        [TYPE_DOUBLE] = "double",
        [TYPE_LONG_DOUBLE] = "long double",
        [TYPE_FLOAT128] = "__float128",
        [TYPE_NULLPTR] = "std::nullptr_t",
        [TYPE_AUTO] = "auto",
        [TYPE_DECLTYPE_AUTO] = "decltype(auto)",
        [TYPE_UNRESOLVED] = "<overloaded function type>",
    };
    return kind == TYPE_BOOL && !p->ast->lang->cxx ? "_Bool" : names[kind];
}

void add_qualifiers(Printer *p, unsigned quals)
{
    static const char *const words[] = {"const", "volatile", "__restrict", "_Atomic"};
    for (unsigned i = 0; i < COUNT_OF(words); i++) {
        unsigned qual = 1U << i;
        if (quals & qual) {
            separate_word(p);
            add(p, qual == QUAL_RESTRICT && !p->ast->lang->cxx ? "restrict" : words[i]);
        }
    }
}

static void add_type_specifier(Printer *p, const Type *type)
{
    switch (type->kind) {
    case TYPE_COMPLEX:
        add(p, "_Complex ");
        add_type(p, type->base);
        break;
    case TYPE_VECTOR:
        text_format(&p->text, "__attribute__((__vector_size__(%u * sizeof(", (unsigned)type->count);
        add_type(p, type->base);
        add(p, ")))) ");
        add_type(p, type->base);
        break;
    case TYPE_CLASS:
    case TYPE_ENUM:
        if (!p->ast->lang->cxx && type->decl->name)
            text_format(&p->text, "%s ", keyword_of(type->decl));
        add_qualified_name(p, type->decl);
        break;
    case TYPE_DEDUCED_CLASS: add_qualified_name(p, type->decl); break;
    case TYPE_PARAM: add_template_param(p, "type", type->depth, type->index); break;
    case TYPE_SPECIALIZATION:
        add_term(p, type->head);
        add_template_args(p, type->term);
        break;
    case TYPE_MEMBER:
        if (type->base->kind != TYPE_MEMBER)
            add(p, "typename ");
        add_type(p, type->base);
        text_format(&p->text, "::%s%s", type->term ? "template " : "", type->name->text);
        add_template_args(p, type->term);
        break;
    case TYPE_DECLTYPE:
        add(p, "decltype(");
        add_term(p, type->term);
        add(p, ")");
        break;
    case TYPE_COMPUTED: add_term(p, type->term); break;
    case TYPE_EXPANSION:
        add_type(p, type->base);
        add(p, "...");
        break;
    default:
        if (type_is_bit_int(type))
            text_format(&p->text, "%s_BitInt(%u)", type_is_signed(p->ast, type) ? "" : "unsigned ",
                        (unsigned)type->count);
        else
            add(p, basic_name(p, type->kind));
        break;
    }
}

static bool is_pointer_like(const Type *type)
{
    return type_is_pointer(type) || type_is_reference(type) || type->kind == TYPE_MEMBER_POINTER;
}

static bool has_suffix(const Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION;
}

void add_type_start(Printer *p, const Type *type)
{
    if (has_suffix(type)) {
        add_type_start(p, type->base);
        if (type->kind == TYPE_FUNCTION)
            separate(p);
        return;
    }
    if (!is_pointer_like(type)) {
        add_qualifiers(p, type->quals);
        separate_word(p);
        add_type_specifier(p, type);
        return;
    }
    add_type_start(p, type->base);
    separate(p);
    if (has_suffix(type->base))
        add(p, "(");
    if (type->kind == TYPE_MEMBER_POINTER) {
        add_type(p, type->owner);
        add(p, "::");
    }
    if (type_is_reference(type))
        add(p, type->kind == TYPE_LVALUE_REF ? "&" : "&&");
    else
        add(p, "*");
    add_qualifiers(p, type->quals);
}

void add_parameters(Printer *p, const Type *function)
{
    add(p, "(");
    if (function && function->kind == TYPE_FUNCTION) {
        for (uint64_t i = 0; i < function->count; i++) {
            add(p, i ? ", " : "");
            if (cut_short(p))
                break;
            add_type(p, function->params[i]);
        }
        if (function->signature.variadic)
            add(p, function->count ? ", ..." : "...");
        else if (!function->count && !p->ast->lang->cxx && !function->signature.unprototyped)
            add(p, "void");
    }
    add(p, ")");
}

void add_method_qualifiers(Printer *p, Signature signature)
{
    if (signature.this_quals)
        add(p, " ");
    add_qualifiers(p, signature.this_quals);
    if (signature.ref)
        add(p, signature.ref == REF_LVALUE ? " &" : " &&");
}

void add_type_end(Printer *p, const Type *type)
{
    if (is_pointer_like(type)) {
        if (has_suffix(type->base))
            add(p, ")");
    } else if (type->kind == TYPE_ARRAY) {
        add(p, "[");
        if (type->bound == BOUND_CONSTANT)
            text_add_unsigned(&p->text, type->count);
        else if (type->bound == BOUND_DEPENDENT)
            add_term(p, type->term);
        add(p, type->bound == BOUND_VARIABLE ? "*]" : "]");
    } else if (type->kind == TYPE_FUNCTION) {
        add_parameters(p, type);
        if (type->signature.is_ms_abi)
            add(p, " __attribute__((ms_abi))");
        if (type->signature.is_vectorcall)
            add(p, " __attribute__((vectorcall))");
        add_method_qualifiers(p, type->signature);
        if (type->term) {
            add(p, " noexcept(");
            add_term(p, type->term);
            add(p, ")");
        } else if (type->signature.is_noexcept) {
            add(p, " noexcept");
        }
    } else {
        return;
    }
    add_type_end(p, type->base);
}

void add_type(Printer *p, const Type *type)
{
    if (!type) {
        add(p, "<invalid>");
        return;
    }
    add_type_start(p, type);
    add_type_end(p, type);
}

const char *print_type(Ast *ast, Type *type)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}};
    add_type(&p, type);
    return text_string(&p.text);
}

const char *print_exact_type(Ast *ast, Type *type)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}, .is_exact = true};
    add_type(&p, type);
    return text_string(&p.text);
}

const char *print_exact_name(Ast *ast, Decl *decl)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}, .is_exact = true};
    add_qualified_name(&p, decl);
    return text_string(&p.text);
}

const char *print_term(Ast *ast, Term *term)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}};
    add_term(&p, term);
    return text_string(&p.text);
}

const char *print_name(Ast *ast, Decl *decl)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}};
    add_name(&p, decl);
    return text_string(&p.text);
}

const char *print_qualified_name(Ast *ast, Decl *decl)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}};
    add_qualified_name(&p, decl);
    return text_string(&p.text);
}

const char *print_debugger_name(Ast *ast, Decl *decl)
{
    char buffer[1024];
    Printer p = {.ast = ast,
                 .text = {.arena = ast->arena, .bytes = buffer, .capacity = sizeof buffer},
                 .for_debugger = true,
                 .is_exact = true};
    add_name(&p, decl);
    return arena_string(ast->arena, p.text.bytes, p.text.length);
}
