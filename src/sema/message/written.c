#include "sema/message/written.h"

#include "sema/template/template.h"

static void add_written(Sema *sema, Printer *p, const Syn *syn);

static void add_items(Sema *sema, Printer *p, SynList list, uint32_t first)
{
    for (uint32_t i = first; i < list.count; i++) {
        add(p, i > first ? ", " : "");
        add_written(sema, p, list.items[i]);
    }
}

static void add_enclosed(Sema *sema, Printer *p, const char *open, const Syn *syn,
                         const char *close)
{
    add(p, open);
    if (syn)
        add_written(sema, p, syn);
    add(p, close);
}

// Inside a class template, its bare name stands for the name with the parameters.
static void add_injected_parameters(Printer *p, const Syn *name)
{
    const Decl *cls = name->name.found ? name->name.found->decl : NULL;
    const TemplateHead *head = cls && cls->kind == DECL_CLASS && cls->is_pattern &&
                                       cls->cls.source && !name->name.qualifier
                                   ? cls->cls.source->head
                                   : NULL;
    for (uint32_t i = 0; head && i < head->count; i++) {
        const Decl *param = head->params[i];
        add(p, i ? ", " : "<");
        if (param->name)
            add(p, param->name->text);
        else
            add_template_param(p, param->param.kind == PARAM_VALUE ? "value" : "type", 0, i);
        add(p, param->is_pack ? "..." : "");
        add(p, i + 1 == head->count ? ">" : "");
    }
}

static void add_name(Sema *sema, Printer *p, const Syn *name)
{
    add(p, name->flags & SYN_HAS_TYPENAME ? "typename " : "");
    if (name->name.qualifier)
        add_enclosed(sema, p, "", name->name.qualifier, "::");
    add(p, name->flags & SYN_HAS_TEMPLATE ? "template " : "");
    add(p, name->name.ident->text);
    if (name->flags & SYN_HAS_ARGS) {
        add(p, "<");
        add_items(sema, p, name->name.args, 0);
        add(p, ">");
    } else {
        add_injected_parameters(p, name);
    }
}

static void add_operation(Sema *sema, Printer *p, const Syn *syn)
{
    Syn **operands = syn->operands.items;
    const char *spelling = operator_spelling(syn->op);
    bool is_postfix = syn->op == OP_POST_INCREMENT || syn->op == OP_POST_DECREMENT;
    if (syn->kind == SYN_UNARY) {
        add_enclosed(sema, p, is_postfix ? "" : spelling, operands[0], is_postfix ? spelling : "");
        return;
    }
    add_written(sema, p, operands[0]);
    if (syn->kind == SYN_CALL) {
        add(p, "(");
        add_items(sema, p, syn->operands, 1);
        add(p, ")");
    } else if (syn->kind == SYN_CONDITIONAL) {
        add_enclosed(sema, p, " ? ", operands[1], " : ");
        add_written(sema, p, operands[2]);
    } else if (syn->op == OP_SUBSCRIPT) {
        add_enclosed(sema, p, "[", operands[1], "]");
    } else {
        text_format(&p->text, syn->kind == SYN_MEMBER ? "%s" : " %s ", spelling);
        add_written(sema, p, operands[1]);
    }
}

static void add_cast(Sema *sema, Printer *p, const Syn *syn)
{
    Syn **operands = syn->operands.items;
    if (syn->op == STYLE_C || syn->op == STYLE_FUNCTIONAL) {
        add_enclosed(sema, p, syn->op == STYLE_C ? "(" : "", operands[0],
                     syn->op == STYLE_C ? ")" : "");
        add_written(sema, p, operands[1]);
        return;
    }
    add(p, token_spelling(syn_token(sema, syn)));
    add_enclosed(sema, p, "<", operands[0], ">");
    add_enclosed(sema, p, "(", operands[1], ")");
}

// A type or an expression. Of the rare kinds, such as a lambda, only the first token is shown.
static void add_written(Sema *sema, Printer *p, const Syn *syn)
{
    if (syn_is_type(syn)) {
        add_written_start(sema, p, syn);
        add_written_end(sema, p, syn);
        return;
    }
    switch (syn->kind) {
    case SYN_GLOBAL: break;
    case SYN_NAME: add_name(sema, p, syn); break;
    case SYN_EXPANSION: add_enclosed(sema, p, "", syn->expansion.pattern, "..."); break;
    case SYN_PAREN: add_enclosed(sema, p, "(", syn->operands.items[0], ")"); break;
    case SYN_UNARY:
    case SYN_BINARY:
    case SYN_CONDITIONAL:
    case SYN_MEMBER:
    case SYN_CALL: add_operation(sema, p, syn); break;
    case SYN_CAST: add_cast(sema, p, syn); break;
    case SYN_SIZEOF_PACK: add_enclosed(sema, p, "sizeof...(", syn->operands.items[0], ")"); break;
    case SYN_PACK_INDEX:
        add_written(sema, p, syn->operands.items[0]);
        add_enclosed(sema, p, "[", syn->operands.items[1], "]");
        break;
    case SYN_QUERY:
    case SYN_TRAIT:
    case SYN_ARGUMENTS:
    case SYN_BRACED:
        if (syn->kind == SYN_QUERY || syn->kind == SYN_TRAIT)
            add(p, token_spelling(syn_token(sema, syn)));
        add(p, syn->kind == SYN_BRACED ? "{" : "(");
        add_items(sema, p, syn->operands, 0);
        add(p, syn->kind == SYN_BRACED ? "}" : ")");
        break;
    default: add(p, token_spelling(syn_token(sema, syn))); break;
    }
}

static bool has_suffix(const Syn *type)
{
    return type->kind == SYN_ARRAY_TYPE || type->kind == SYN_FUNCTION_TYPE;
}

static bool is_pointer_like(const Syn *type)
{
    return type->kind == SYN_POINTER_TYPE || type->kind == SYN_REFERENCE_TYPE ||
           type->kind == SYN_MEMBER_POINTER_TYPE;
}

static void add_specifier(Sema *sema, Printer *p, const Syn *type)
{
    static const char *const tags[] = {"struct ", "class ", "union ", "enum "};
    separate_word(p);
    switch (type->kind) {
    case SYN_BASIC_TYPE:
        if (type->type.operand)
            add_enclosed(sema, p, "", type->type.operand, " ");
        add_type(p, basic_type(sema, type->op));
        break;
    case SYN_COMPLEX_TYPE: add_enclosed(sema, p, "_Complex ", type->type.inner, ""); break;
    case SYN_DECLTYPE: add_enclosed(sema, p, "decltype(", type->type.operand, ")"); break;
    case SYN_TYPEOF: add_enclosed(sema, p, "typeof(", type->type.operand, ")"); break;
    case SYN_BIT_INT_TYPE:
        add(p, type->type.inner->op == TYPE_UINT ? "unsigned " : "");
        add_enclosed(sema, p, "_BitInt(", type->type.operand, ")");
        break;
    case SYN_TAG: add_enclosed(sema, p, tags[type->op], type->tag.name, ""); break;
    default: add_written(sema, p, type); break;
    }
}

// The class of a member pointer is given in full.
static void add_owner(Sema *sema, Printer *p, const Syn *name)
{
    const Decl *cls = name->kind == SYN_NAME && name->name.found ? name->name.found->decl : NULL;
    if (cls && cls->kind == DECL_CLASS && !cls->is_pattern)
        add_qualified_name(p, cls);
    else
        add_written(sema, p, name);
    add(p, "::");
}

void add_written_start(Sema *sema, Printer *p, const Syn *type)
{
    if (type->kind == SYN_FUNCTION_TYPE) {
        add_written_start(sema, p, type->function.result);
        separate(p);
    } else if (type->kind == SYN_ARRAY_TYPE) {
        add_written_start(sema, p, type->type.inner);
    } else if (type->kind == SYN_QUALIFIED_TYPE) {
        add_qualifiers(p, type->type.quals);
        add_written_start(sema, p, type->type.inner);
    } else if (is_pointer_like(type)) {
        add_written_start(sema, p, type->type.inner);
        separate(p);
        add(p, has_suffix(type->type.inner) ? "(" : "");
        if (type->kind == SYN_MEMBER_POINTER_TYPE)
            add_owner(sema, p, type->type.operand);
        add(p, type->kind != SYN_REFERENCE_TYPE ? "*" : type->op == TYPE_LVALUE_REF ? "&" : "&&");
        add_qualifiers(p, type->type.quals);
    } else {
        add_qualifiers(p, type->kind == SYN_BASIC_TYPE ? type->type.quals : 0);
        add_specifier(sema, p, type);
    }
}

void add_written_end(Sema *sema, Printer *p, const Syn *type)
{
    if (type->kind == SYN_FUNCTION_TYPE) {
        add_written_parameters(sema, p, type);
        add_method_qualifiers(p, type->function.signature);
        add(p, type->function.exceptions == THROWS_NOTHING ? " noexcept" : "");
        add_written_end(sema, p, type->function.result);
    } else if (type->kind == SYN_ARRAY_TYPE) {
        add_enclosed(sema, p, "[", type->type.operand, "]");
        add_written_end(sema, p, type->type.inner);
    } else if (is_pointer_like(type)) {
        add(p, has_suffix(type->type.inner) ? ")" : "");
        add_written_end(sema, p, type->type.inner);
    }
}

void add_written_parameters(Sema *sema, Printer *p, const Syn *function)
{
    SynList params = function->function.params;
    add(p, "(");
    for (uint32_t i = 0; i < params.count; i++) {
        Syn *type = params.items[i]->declarator.type;
        Syn pointer = {.kind = SYN_POINTER_TYPE,
                       .type = {.inner = type->kind == SYN_ARRAY_TYPE ? type->type.inner : type}};
        add_enclosed(sema, p, i ? ", " : "", has_suffix(type) ? &pointer : type,
                     params.items[i]->flags & SYN_IS_PACK ? "..." : "");
    }
    if (function->function.signature.variadic)
        add(p, params.count ? ", ..." : "...");
    else if (!params.count && !sema->lang->cxx && !function->function.signature.unprototyped)
        add(p, "void");
    add(p, ")");
}
