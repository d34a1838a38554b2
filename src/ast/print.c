#include "ast/print.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

// A type's name can be exponentially longer than its source. Past this, lists are cut short.
enum {
    LONGEST_IN_MESSAGE = 1000,
    LONGEST_EXACT = 1 << 20,
};

typedef struct {
    Ast *ast;
    Text text;
    bool for_debugger;
    bool is_exact;   // a program may read the text, so no class goes by the name of a typedef
    bool shows_type; // the integer that comes next is written so as to tell its type
    const TemplateHead *head; // names the template parameters of depth 0, if set
} Printer;

static void add_type(Printer *p, const Type *type);
static void add_term(Printer *p, const Term *term);
static void add_qualified_name(Printer *p, const Decl *decl);
static void add_parameters(Printer *p, const Type *function);

static void add(Printer *p, const char *string)
{
    text_add(&p->text, string);
}

static char last_char(const Printer *p)
{
    return p->text.length ? p->text.bytes[p->text.length - 1] : '\0';
}

// A space, if the text so far ends in a word or a whole type.
static void separate(Printer *p)
{
    char c = last_char(p);
    if (c && !strchr(" *&(", c))
        add(p, " ");
}

static void separate_word(Printer *p)
{
    if (isalnum((unsigned char)last_char(p)))
        add(p, " ");
}

// --- Names

// Ends a list with `...` if the text is too long already.
static bool cut_short(Printer *p)
{
    bool is_full = p->text.length > (p->is_exact ? LONGEST_EXACT : LONGEST_IN_MESSAGE);
    if (is_full)
        add(p, "...");
    return is_full;
}

// Packs are flattened.
static void add_items(Printer *p, const Term *list, uint32_t start, bool *is_first)
{
    for (uint32_t i = start; i < list->count; i++) {
        const Term *item = list->items[i];
        if (item && item->kind == TERM_PACK) {
            add_items(p, item, 0, is_first);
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

static void add_list(Printer *p, const char *open, const Term *list, uint32_t start,
                     const char *close)
{
    bool is_first = true;
    add(p, open);
    add_items(p, list, start, &is_first);
    if (p->for_debugger && *close == '>' && last_char(p) == '>')
        add(p, " ");
    add(p, close);
}

static void add_template_args(Printer *p, const Term *args)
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

static void add_bare_name(Printer *p, const Decl *decl)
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
    if (decl->kind != DECL_CLASS || !decl->args || !decl->cls.defaulted_count || p->for_debugger) {
        add_template_args(p, decl->args);
        return;
    }
    // Arguments that equal their defaults are left out.
    uint32_t count = decl->args->count - decl->cls.defaulted_count;
    add_template_args(p, term_list(p->ast, TERM_LIST, decl->args->items, count));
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

// A function's locals are not qualified by it, unless `shows_functions`.
static void add_scope(Printer *p, const Decl *scope, bool shows_functions)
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

static void add_qualified_name(Printer *p, const Decl *decl)
{
    const Decl *alias = decl && !p->is_exact ? library_alias(p, decl) : NULL;
    decl = alias ? alias : decl;
    if (decl && !(decl->kind == DECL_CLASS && decl->cls.is_closure))
        add_scope(p, decl->parent, false);
    add_name(p, decl);
}

static void add_template_param(Printer *p, const char *kind, uint32_t depth, uint64_t index)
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

static void add_qualifiers(Printer *p, unsigned quals)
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
    default: add(p, basic_name(p, type->kind)); break;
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

// The part of a declaration that comes before the name.
static void add_type_start(Printer *p, const Type *type)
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

static void add_parameters(Printer *p, const Type *function)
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

static void add_method_qualifiers(Printer *p, Signature signature)
{
    if (signature.this_quals)
        add(p, " ");
    add_qualifiers(p, signature.this_quals);
    if (signature.ref)
        add(p, signature.ref == REF_LVALUE ? " &" : " &&");
}

static void add_type_end(Printer *p, const Type *type)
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

static void add_type(Printer *p, const Type *type)
{
    if (!type) {
        add(p, "<invalid>");
        return;
    }
    add_type_start(p, type);
    add_type_end(p, type);
}

// --- Terms

static void add_escaped(Printer *p, uint8_t c, uint8_t quote)
{
    if (c == quote || c == '\\')
        text_format(&p->text, "\\%c", c);
    else
        text_format(&p->text, isprint(c) ? "%c" : "\\x%02x", c);
}

static void add_character(Printer *p, const Term *term)
{
    if (term->type->kind != TYPE_CHAR && (p->for_debugger || p->shows_type))
        text_format(&p->text, "(%s)", basic_name(p, term->type->kind));
    add(p, "'");
    add_escaped(p, (uint8_t)term->value, '\'');
    add(p, "'");
}

static const char *integer_suffix(TypeKind kind)
{
    switch (kind) {
    case TYPE_UINT: return "U";
    case TYPE_LONG: return "L";
    case TYPE_ULONG: return "UL";
    case TYPE_LLONG: return "LL";
    case TYPE_ULLONG: return "ULL";
    default: return "";
    }
}

static void add_integer(Printer *p, const Term *term)
{
    const Type *type = term->type;
    if (type->kind == TYPE_BOOL) {
        add(p, term->value ? "true" : "false");
        return;
    }
    if (type->kind >= TYPE_CHAR && type->kind <= TYPE_UCHAR) {
        add_character(p, term);
        return;
    }
    if (type->kind == TYPE_ENUM) {
        vec_each (enumerator, type->decl->enumeration.enumerators) {
            if ((*enumerator)->value == term->value && !p->for_debugger) {
                add_qualified_name(p, *enumerator);
                return;
            }
        }
        add(p, "(");
        add_type(p, type);
        add(p, ")");
    }
    if (p->shows_type && (type->kind == TYPE_SHORT || type->kind == TYPE_USHORT))
        text_format(&p->text, "(%s)", basic_name(p, type->kind));
    if (type->kind == TYPE_UINT128)
        text_add_unsigned(&p->text, (UInt128)term->value);
    else
        text_add_signed(&p->text, term->value);
    if (p->for_debugger || p->shows_type)
        add(p, integer_suffix(type->kind));
}

// Reflection libraries read the name of a field from the end of this.
static void add_address(Printer *p, const Term *term)
{
    add(p, type_is_reference(term->type) ? "" : "&");
    if (term->count)
        add_bare_name(p, term->decl);
    else
        add_qualified_name(p, term->decl);
    bool is_in_base = false;
    for (uint32_t i = 0; i < term->count; i++) {
        const Term *step = term->items[i];
        if (step->kind == TERM_INTEGER) {
            text_format(&p->text, step->type->kind == TYPE_BOOL ? " + %llu" : "[%llu]",
                        (unsigned long long)step->value);
        } else if (step->kind == TERM_TYPE) {
            add(p, is_in_base ? "::" : ".");
            add_bare_name(p, step->type->decl);
        } else if (step->decl->name) {
            add(p, is_in_base ? "::" : ".");
            add_bare_name(p, step->decl);
        }
        is_in_base = step->kind == TERM_TYPE;
    }
}

// The value of a class or array, or a braced list in a signature. A part shows no type.
static void add_braced(Printer *p, const Term *term, bool is_part)
{
    const Type *type = term->type;
    if (is_part && type && type->kind == TYPE_ARRAY && type->base->kind == TYPE_CHAR) {
        add(p, "\"");
        for (uint32_t i = 0; i < term->count; i++)
            add_escaped(p, (uint8_t)term->items[i]->value, '"');
        add(p, "\"");
        return;
    }
    if (type && !is_part)
        add_type(p, type);
    if (term->dependent || !type) {
        add_list(p, "{", term, 0, "}");
        return;
    }
    add(p, "{");
    for (uint32_t i = 0; i < term->count; i++) {
        const Term *item = term->items[i];
        if (item->kind == TERM_DECL && item->decl->kind == DECL_FIELD) {
            add(p, ".");
            add_bare_name(p, item->decl);
            add(p, " = ");
            continue;
        }
        if (item->kind == TERM_BRACED)
            add_braced(p, item, true);
        else
            add_term(p, item);
        add(p, i + 1 < term->count ? ", " : "");
    }
    add(p, "}");
}

static void add_operand(Printer *p, const Term *term)
{
    bool needs_brackets = term && term->kind == TERM_OPERATOR && term->count > 1 &&
                          term->op != OP_CALL && term->op != OP_DOT && term->op != OP_ARROW;
    add(p, needs_brackets ? "(" : "");
    add_term(p, term);
    add(p, needs_brackets ? ")" : "");
}

static void add_operation(Printer *p, const Term *term)
{
    Operator op = term->op;
    const char *spelling = operator_spelling(op);
    if (!term->count || op >= OP_SIZEOF || *spelling == ' ') {
        add(p, spelling + (*spelling == ' '));
        add_list(p, "(", term, 0, ")");
        return;
    }
    bool is_postfix = op == OP_POST_INCREMENT || op == OP_POST_DECREMENT;
    if (term->count == 1 && op != OP_CALL && !is_postfix)
        add(p, spelling);
    add_operand(p, term->items[0]);
    if (op == OP_CALL || op == OP_SUBSCRIPT) {
        add_list(p, op == OP_CALL ? "(" : "[", term, 1, op == OP_CALL ? ")" : "]");
        return;
    }
    if (is_postfix)
        add(p, spelling);
    for (uint32_t i = 1; i < term->count; i++) {
        if (op == OP_DOT || op == OP_ARROW)
            add(p, spelling);
        else
            text_format(&p->text, " %s ", i == 1 ? spelling : ":");
        add_operand(p, term->items[i]);
    }
}

static void add_cast(Printer *p, const Term *term)
{
    static const char *const openings[] = {
        [STYLE_C] = "(",
        [STYLE_FUNCTIONAL] = "",
        [STYLE_STATIC] = "static_cast<",
        [STYLE_DYNAMIC] = "dynamic_cast<",
        [STYLE_CONST] = "const_cast<",
        [STYLE_REINTERPRET] = "reinterpret_cast<",
        [STYLE_BIT_CAST] = "__builtin_bit_cast<",
        [STYLE_CONVERT_VECTOR] = "__builtin_convertvector<",
    };
    add(p, openings[term->op]);
    add_type(p, term->type);
    if (term->op != STYLE_FUNCTIONAL)
        add(p, term->op == STYLE_C ? ")" : ">");
    add_list(p, "(", term, 0, ")");
}

static void add_fold(Printer *p, const Term *term)
{
    const char *spelling = operator_spelling(term->op);
    add(p, "(");
    if (term->index != FOLD_UNARY_LEFT) {
        add_operand(p, term->items[0]);
        text_format(&p->text, " %s ", spelling);
    }
    add(p, "...");
    if (term->index != FOLD_UNARY_RIGHT) {
        text_format(&p->text, " %s ", spelling);
        add_operand(p, term->items[term->count - 1]);
    }
    add(p, ")");
}

static void add_unresolved_name(Printer *p, const Term *term)
{
    if (term->type) {
        add_type(p, term->type);
        add(p, "::");
    }
    add(p, term->name ? term->name->text : "<invalid>");
    if (term->count)
        add_template_args(p, term->items[0]);
}

static void add_term(Printer *p, const Term *term)
{
    if (!term) {
        add(p, "<invalid>");
        return;
    }
    switch (term->kind) {
    case TERM_LIST:
    case TERM_PACK: add_template_args(p, term); break;
    case TERM_TYPE: add_type(p, term->type); break;
    case TERM_INTEGER: add_integer(p, term); break;
    case TERM_NULL: add(p, "nullptr"); break;
    case TERM_ADDRESS: add_address(p, term); break;
    case TERM_TEMPLATE:
    case TERM_DECL: add_qualified_name(p, term->decl); break;
    case TERM_PARAM: add_template_param(p, "value", term->depth, term->index); break;
    case TERM_EXPANSION:
        add_operand(p, term->items[0]);
        add(p, "...");
        break;
    case TERM_BOUND_PACK: add_term(p, term->items[0]); break;
    case TERM_FUNCTION_PARAM: text_format(&p->text, "{parm#%u}", (unsigned)term->index + 1); break;
    case TERM_THIS: add(p, "this"); break;
    case TERM_NAME: add_unresolved_name(p, term); break;
    case TERM_OPERATOR: add_operation(p, term); break;
    case TERM_CAST: add_cast(p, term); break;
    case TERM_BRACED: add_braced(p, term, false); break;
    case TERM_FOLD: add_fold(p, term); break;
    case TERM_NEW:
        add(p, "new ");
        add_type(p, term->type);
        if (term->count > 1)
            add_list(p, "(", term->items[1], 0, ")");
        break;
    case TERM_TRAIT:
        add(p, term->name->text);
        add_list(p, "(", term, 0, ")");
        break;
    case TERM_UNCONVERTED: add(p, "<expression>"); break;
    default: add(p, term->name ? term->name->text : "<invalid>"); break;
    }
}

// --- `__PRETTY_FUNCTION__`

// `T = int` for each template argument of the function and of the classes around it.
static void add_bindings(Printer *p, const Decl *decl, bool *is_first)
{
    if (decl_is_member(decl))
        add_bindings(p, decl->parent, is_first);
    const TemplateHead *head = decl->template ? decl->template->tmpl.head : NULL;
    if (!head || (decl->kind == DECL_CLASS && decl->origin == ORIGIN_SPECIALIZED))
        return;
    for (uint32_t i = 0; i < head->count && i < decl->args->count; i++) {
        if (!head->params[i]->name)
            continue;
        text_format(&p->text, "%s%s = ", *is_first ? " [" : ", ", head->params[i]->name->text);
        *is_first = false;
        const Term *arg = decl->args->items[i];
        p->shows_type = arg->kind == TERM_INTEGER && arg->type->kind != TYPE_ENUM;
        add_term(p, arg);
        p->shows_type = false;
    }
}

const char *print_pretty_function(Ast *ast, Decl *function)
{
    Printer p = {.ast = ast, .text = {.arena = ast->arena}, .is_exact = true};
    const Decl *written = function;
    if (function->template && function->template->tmpl.generic) {
        written = function->template->tmpl.generic;
        p.head = function->template->tmpl.head;
    }
    const Type *type = written->fn.declared_type ? written->fn.declared_type : written->type;
    if (!type || type->kind != TYPE_FUNCTION)
        return print_qualified_name(ast, function);

    if (function->fn.is_virtual)
        add(&p, "virtual ");
    else if (decl_is_member(function) && !function->fn.is_method)
        add(&p, "static ");
    bool has_result =
        function->fn.kind == FUNCTION_ORDINARY || function->fn.kind == FUNCTION_CONVERSION;
    if (has_result) {
        add_type_start(&p, type->base);
        separate(&p);
    }
    add_scope(&p, function->parent, true);
    add_bare_name(&p, function);
    add_parameters(&p, type);
    add_method_qualifiers(&p, type->signature);
    bool is_first = true;
    add_bindings(&p, function, &is_first);
    if (!is_first)
        add(&p, "]");
    if (has_result)
        add_type_end(&p, type->base);
    return text_string(&p.text);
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
