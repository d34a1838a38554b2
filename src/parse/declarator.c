// A declarator reads from its name outwards, and so do the nodes of its type: each new node goes
// into the hole that the one before left, and the specifiers' type fills the last hole.
#include "parse/declarator.h"

#include "parse/ambiguity.h"
#include "parse/attribute.h"
#include "parse/attribute_place.h"
#include "parse/constraint.h"
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/prototype.h"
#include "parse/skip.h"
#include "parse/template.h"

typedef enum {
    FORM_NAMED,
    FORM_PARAMETER, // with or without a name
    FORM_ABSTRACT,
    FORM_ALLOCATED,  // pointers, then arrays
    FORM_CONVERSION, // only pointers
} Form;

typedef struct {
    const Specifiers *specifiers;
    Form form;
    Syn *syn; // the SYN_DECLARATOR, in the first two forms
    Syn *type;
    Syn **hole;
    Syn *trailing;    // the function type whose trailing result took the place of the hole
    Scope *prototype; // of the function that it declares
    SynList attributes;
    uint32_t paren_depth;
    uint32_t pack_mark;      // from before the specifiers
    TemplateHead *auto_head; // where an `auto` parameter goes, if it is allowed
} Declarator;

static void parse_declarator_parts(Parser *p, Declarator *d);

static void derive(Parser *p, Declarator *d, Syn *type)
{
    if (d->trailing) {
        parser_fail(p, d->trailing->at,
                    "a function with a trailing return type must be declared with 'auto' alone");
        return;
    }
    *d->hole = type;
    d->hole = type->kind == SYN_FUNCTION_TYPE ? &type->function.result : &type->type.inner;
}

// A convention belongs to the first function that `type` leads to. With none it stays an
// attribute of the declaration.
static void apply_convention(Parser *p, Declarator *d, Syn *type)
{
    while (type && type->kind >= SYN_POINTER_TYPE && type->kind <= SYN_ARRAY_TYPE)
        type = type->type.inner;
    if (!type || type->kind != SYN_FUNCTION_TYPE)
        return;
    if (take_convention(p, &d->attributes, DECLSPEC_MS_ABI)) {
        type->function.signature.is_ms_abi = true;
        if (p->ast->target->processor != PROCESSOR_X86_64)
            parser_error(p, type->at, "'ms_abi' is not supported for this target");
    }
    if (!take_convention(p, &d->attributes, DECLSPEC_VECTORCALL))
        return;
    if (type->function.signature.variadic)
        parser_error(p, type->at, "a variadic function cannot use '__vectorcall'");
    type->function.signature.is_vectorcall = true;
}

// Fills the last hole with `base`.
static Syn *finish_type(Parser *p, Declarator *d, Syn *base)
{
    if (d->attributes.count)
        apply_convention(p, d, d->type);
    if (d->attributes.count)
        base = apply_type_attributes(p, base, &d->attributes);
    if (!d->trailing)
        *d->hole = base;
    else if (base != d->specifiers->placeholder && !(d->specifiers->flags & SPEC_GUIDE))
        derive(p, d, base);
    return d->type;
}

Syn *implicit_int(Parser *p, TokenIndex at)
{
    if (p->cxx || p->ast->lang->year >= 1999)
        parser_warning(p, at, "implicit-int", "type specifier missing, defaults to 'int'");
    return new_basic_type(p, TYPE_INT, at);
}

Syn *new_declarator(Parser *p, const Specifiers *specifiers, TokenIndex at)
{
    Syn *syn = new_syn(p, SYN_DECLARATOR, at);
    syn->declarator.type = specifiers->type;
    syn->declarator.attributes = specifiers->attributes;
    syn->declarator.heads = specifiers->heads;
    syn->declarator.extra = specifiers->explicit_condition;
    syn->declarator.specifiers = specifiers->flags;
    syn->declarator.access = (uint8_t)specifiers->access;
    Numbering *numbering = &p->around.numbering;
    syn->declarator.block = numbering->block;
    if (numbering->block && (specifiers->flags & (SPEC_STATIC | SPEC_THREAD_LOCAL)) &&
        !(specifiers->flags & SPEC_EXTERN))
        syn->declarator.earlier_statics = specifiers->flags & SPEC_THREAD_LOCAL
                                              ? numbering->thread_locals++
                                              : numbering->statics++;
    return syn;
}

// With an `asm` label it still picks a register.
static void check_register(Parser *p, const Syn *syn)
{
    if ((syn->declarator.specifiers & SPEC_REGISTER) && !syn->declarator.asm_name && p->cxx &&
        p->ast->lang->year >= 2017)
        parser_warning(p, syn->at, "register", "C++17 does not allow the 'register' specifier");
}

// ---- Parameters

// Gives the type to use in place of a parameter's `auto`.
static Syn *invent_parameter(Parser *p, Declarator *d)
{
    Syn *placeholder = d->specifiers->placeholder;
    if (!d->auto_head)
        return parser_fail(p, placeholder->at, "'auto' is not allowed in this parameter");
    Syn *param = new_syn(p, SYN_TEMPLATE_PARAM, placeholder->at);
    param->op = PARAM_TYPE;
    param->flags = d->syn->flags & SYN_IS_PACK;
    Syn *name = new_syn(p, SYN_NAME, placeholder->at);
    name->name.ident = p->tokens[placeholder->at].ident;
    Decl *decl = sema_declare_template_param(p->sema, d->auto_head, param);
    decl->is_implicit = true;
    sema_bind_name(p->sema, name, decl);
    if (d->specifiers->concept)
        constrain_parameter(p, d->auto_head, decl, d->specifiers->concept);
    if (param->flags & SYN_IS_PACK)
        vec_push(p->arena, &p->packs, name);

    Syn *type = d->specifiers->type;
    if (type == placeholder)
        return name;
    type->type.inner = name;
    return type;
}

Syn *parse_parameter(Parser *p, Place place, TemplateHead *auto_head)
{
    const TokenIndex start = p->at;
    const uint32_t pack_mark = p->packs.count;
    Specifiers specifiers = {.place = place};
    if (p->cxx23 && place == IN_PARAMETER && p->tokens[start - 1].kind != TOKEN_COMMA &&
        accept(p, KEYWORD_THIS))
        specifiers.flags = SPEC_EXPLICIT;
    parse_specifiers(p, &specifiers);
    if (!specifiers.type && (p->cxx || p->at == start))
        return parser_expected(p, "a parameter declaration");
    Declarator d = {
        .specifiers = &specifiers,
        .form = FORM_PARAMETER,
        .syn = new_declarator(p, &specifiers, start),
        .hole = &d.type,
        .attributes = specifiers.attributes,
        .pack_mark = pack_mark,
        .auto_head = auto_head,
    };
    parse_declarator_parts(p, &d);
    accept_attributes(p, &d.attributes);

    Syn *base = specifiers.type ? specifiers.type : implicit_int(p, start);
    if (specifiers.placeholder && place == IN_PARAMETER && !d.trailing && !p->failed)
        base = invent_parameter(p, &d);
    d.syn->declarator.type = finish_type(p, &d, base);
    d.syn->declarator.attributes = d.attributes;
    check_register(p, d.syn);
    if (d.syn->flags & SYN_IS_PACK) {
        d.syn->declarator.packs = pop_list(p, &p->packs, pack_mark);
        if (!d.syn->declarator.packs.count && place == IN_PARAMETER)
            parser_fail(p, d.syn->at, "the type of a parameter pack has no unexpanded pack");
    }
    return d.syn;
}

// ---- Function declarators

// Null unless the parameters at the cursor make the function an abbreviated template.
static TemplateHead *open_abbreviated_template(Parser *p, Declarator *d)
{
    if (!p->cxx20 || d->form != FORM_NAMED || d->type || d->specifiers->place > IN_CLASS ||
        (d->specifiers->flags & SPEC_TYPEDEF) || !has_auto_parameter(p))
        return NULL;
    HeadList *heads = &d->syn->declarator.heads;
    TemplateHead *head = sema_open_abbreviated_template(p->sema);
    if (!heads->count || heads->items[heads->count - 1] != head)
        *heads = append_head(p, *heads, head);
    return head;
}

static void parse_function_suffix(Parser *p, Declarator *d)
{
    const Specifiers *specifiers = d->specifiers;
    const Prototype prototype = {
        .is_member = p->cxx && d->form == FORM_NAMED && specifiers->place == IN_CLASS && !d->type &&
                     !(specifiers->flags & (SPEC_TYPEDEF | SPEC_FRIEND | SPEC_GUIDE)),
        .is_friend = d->form == FORM_NAMED && !d->type && (specifiers->flags & SPEC_FRIEND),
        .auto_head = open_abbreviated_template(p, d),
        .owner = d->syn,
    };
    Syn *type = new_syn(p, SYN_FUNCTION_TYPE, p->at);
    SynFunction *function = &type->function;
    Scope *outer = sema_scope(p->sema);
    const Syn *name = d->form == FORM_NAMED ? d->syn->declarator.name : NULL;
    if ((specifiers->flags & SPEC_FRIEND) && name && !p->failed && name->name.qualifier &&
        !d->syn->declarator.heads.count)
        sema_open_friend_parameters(p->sema, name->name.qualifier);
    sema_open_prototype(p->sema);
    parse_parameter_list(p, function, &prototype);
    function->scope = p->cxx ? NULL : sema_scope(p->sema);
    const uint32_t first_late = d->attributes.count;
    if (p->cxx) {
        function->signature.this_quals =
            parse_qualifiers(p, &d->attributes) & (QUAL_CV | QUAL_RESTRICT);
        if (accept(p, TOKEN_AMP))
            function->signature.ref = REF_LVALUE;
        else if (accept(p, TOKEN_AMP_AMP))
            function->signature.ref = REF_RVALUE;
    }
    parse_function_tail(p, function, &prototype, &d->attributes);
    if (d->attributes.count > first_late)
        check_late_attributes(p, d->attributes, first_late);
    if (!d->type)
        d->prototype = sema_scope(p->sema);
    sema_restore_scope(p->sema, outer);

    derive(p, d, type);
    if (function->has_trailing_result)
        d->trailing = type;
}

// ---- Declarators

// '[' ('static' | qualifier)* (assignment-expression | '*')? ']'
static void parse_array_suffix(Parser *p, Declarator *d)
{
    Syn *type = new_syn(p, SYN_ARRAY_TYPE, p->at);
    bool saved = open_bracket(p, TOKEN_LBRACKET);
    unsigned quals = 0;
    if (d->specifiers->place == IN_PARAMETER && !d->type) {
        bool is_static = accept(p, KEYWORD_STATIC);
        quals = parse_qualifiers(p, &d->attributes);
        is_static |= accept(p, KEYWORD_STATIC);
        if (is_static && (p->cxx || p->kind == TOKEN_RBRACKET))
            parser_error(p, type->at, "'static' in brackets needs a bound, and is only for C");
    }
    if (peek(p, 1) == TOKEN_RBRACKET && d->specifiers->place == IN_PARAMETER &&
        accept(p, TOKEN_STAR))
        type->op = BOUND_VARIABLE;
    else if (p->kind != TOKEN_RBRACKET)
        type->type.operand =
            d->form == FORM_ALLOCATED ? parse_expression(p) : parse_assignment_expression(p);
    close_bracket(p, TOKEN_RBRACKET, saved);
    if (quals) {
        // They qualify the pointer that the parameter really is.
        type = new_syn(p, SYN_POINTER_TYPE, type->at);
        type->type.quals = (uint8_t)quals;
    }
    derive(p, d, type);
}

// [temp.res.general]: after a qualified declarator-id, a dependent name is taken as a type.
static bool starts_with_implicit_typename(Parser *p)
{
    const Position open = position(p);
    advance(p);
    bool result = starts_name(p) && peek_name(p, AS_ANYTHING).meaning == NAME_DEPENDENT;
    seek(p, open);
    return result;
}

// Whether a `(` here could start an initialiser.
static bool may_be_initialized(Parser *p, const Declarator *d)
{
    const Specifiers *specifiers = d->specifiers;
    if (!p->cxx || d->form != FORM_NAMED || d->paren_depth || specifiers->place == IN_CLASS ||
        !specifiers->type || (specifiers->flags & (SPEC_TYPEDEF | SPEC_INSTANTIATE)))
        return false;
    const Syn *name = d->syn->declarator.name;
    if (!name || name->kind != SYN_NAME)
        return true;
    if (p->tokens[name->at - 1].kind == KEYWORD_VOID)
        return false;
    return !name->name.ident->op && !(p->cxx20 && name->name.qualifier &&
                                      !sema_declares_static_member(p->sema, name->name.ident) &&
                                      starts_with_implicit_typename(p));
}

static void parse_suffixes(Parser *p, Declarator *d)
{
    for (;;) {
        if (starts_standard_attribute(p))
            parse_attribute_specifier(p, &d->attributes);
        else if (p->kind == TOKEN_LBRACKET)
            parse_array_suffix(p, d);
        else if (p->kind == TOKEN_LPAREN && d->form != FORM_ALLOCATED &&
                 (!may_be_initialized(p, d) || is_parameter_list(p)))
            parse_function_suffix(p, d);
        else
            return;
    }
}

// '[' identifier attribute* (',' identifier attribute*)* ']'
static Syn *parse_binding_names(Parser *p, SynList *attributes)
{
    const uint32_t mark = p->items.count;
    Syn *names = take_token(p, SYN_BRACED);
    do {
        push_item(p, parse_identifier(p));
        accept_attributes(p, attributes);
    } while (accept(p, TOKEN_COMMA));
    expect(p, TOKEN_RBRACKET);
    names->operands = pop_items(p, mark);
    return names;
}

// Whether the `...` at the cursor makes the parameter a pack ([dcl.fct]).
static bool declares_pack(const Parser *p, const Declarator *d)
{
    return d->specifiers->place == IN_TEMPLATE_PARAMETER || p->packs.count > d->pack_mark ||
           (d->specifiers->placeholder && d->auto_head) || d->paren_depth ||
           peek(p, 1) != TOKEN_RPAREN;
}

static void parse_direct_declarator(Parser *p, Declarator *d)
{
    if (d->form == FORM_PARAMETER && p->kind == TOKEN_ELLIPSIS && p->cxx && declares_pack(p, d)) {
        d->syn->flags |= SYN_IS_PACK;
        advance(p);
    }
    if (p->kind == TOKEN_LPAREN && d->form != FORM_ALLOCATED &&
        (d->form == FORM_NAMED || !starts_parameter_list(p))) {
        bool saved = open_bracket(p, TOKEN_LPAREN);
        const uint32_t outer_attributes = d->attributes.count;
        accept_vendor_attributes(p, &d->attributes);
        const bool has_attributes = d->attributes.count > outer_attributes;
        d->paren_depth++;
        parse_declarator_parts(p, d);
        d->paren_depth--;
        close_bracket(p, TOKEN_RPAREN, saved);
        if (has_attributes) {
            Syn **suffix = d->hole;
            parse_suffixes(p, d);
            apply_convention(p, d, *suffix);
            return;
        }
    } else if (d->form == FORM_NAMED && p->kind == TOKEN_LBRACKET && d->specifiers->placeholder) {
        d->syn->at = p->at;
        d->syn->declarator.extra = parse_binding_names(p, &d->attributes);
        return;
    } else if (d->form == FORM_NAMED || (d->form == FORM_PARAMETER && p->kind == TOKEN_IDENT)) {
        parse_declarator_id(p, d->specifiers, d->syn, d->form == FORM_PARAMETER);
    }
    parse_suffixes(p, d);
}

// nested-name-specifier '*'. Null if something else is at the cursor.
static Syn *accept_member_pointer(Parser *p)
{
    if (!p->cxx || !starts_name(p) ||
        (p->kind == TOKEN_IDENT && peek(p, 1) != TOKEN_SCOPE && peek(p, 1) != TOKEN_LT))
        return NULL;
    ParsedName name = parse_name(p, AS_DECLARATOR);
    if (!name.is_prefix || p->kind != TOKEN_STAR) {
        unread_name(p, name);
        return NULL;
    }
    Syn *type = take_token(p, SYN_MEMBER_POINTER_TYPE);
    type->type.operand = name.syn;
    return type;
}

static Syn *accept_pointer_operator(Parser *p)
{
    if (p->kind == TOKEN_STAR)
        return take_token(p, SYN_POINTER_TYPE);
    if (!p->cxx || (p->kind != TOKEN_AMP && p->kind != TOKEN_AMP_AMP))
        return accept_member_pointer(p);
    TypeKind kind = p->kind == TOKEN_AMP ? TYPE_LVALUE_REF : TYPE_RVALUE_REF;
    Syn *type = take_token(p, SYN_REFERENCE_TYPE);
    type->op = (uint8_t)kind;
    return type;
}

// (pointer-operator qualifier*)* direct-declarator
static void parse_declarator_parts(Parser *p, Declarator *d)
{
    if (!nest(p))
        return;
    Syn *pointer = accept_pointer_operator(p);
    if (pointer) {
        pointer->type.quals = (uint8_t)parse_qualifiers(p, &d->attributes);
        if (pointer->kind == SYN_REFERENCE_TYPE && (pointer->type.quals & QUAL_CV))
            parser_error(p, pointer->at, "a reference cannot be 'const' or 'volatile'");
        parse_declarator_parts(p, d);
        derive(p, d, pointer);
    } else if (d->form != FORM_CONVERSION) {
        parse_direct_declarator(p, d);
    }
    p->depth--;
}

// The type that a declaration with no type specifier builds on.
static Syn *implied_type(Parser *p, const Declarator *d)
{
    const Syn *name = d->syn->declarator.name;
    const Names *names = &p->ast->names;
    if (p->failed)
        return parser_abandon(p);
    if (!p->cxx)
        return implicit_int(p, name->at);
    if (name->name.ident == names->conversion)
        return name->name.type;
    if (name->name.ident == names->constructor || name->name.ident == names->destructor ||
        (d->specifiers->flags & SPEC_GUIDE))
        return new_basic_type(p, TYPE_VOID, name->at);
    return parser_fail(p, name->at, "a type specifier is required for all declarations");
}

static void check_special_name(Parser *p, const Declarator *d)
{
    const Syn *name = d->syn->declarator.name;
    const Names *names = &p->ast->names;
    if (!name || p->failed || (!name->name.type && name->name.ident != names->constructor))
        return;
    if (d->specifiers->type || (d->type && d->hole != &d->type->function.result))
        parser_fail(p, name->at, "this function cannot have a return type");
    else if (!d->type || d->type->kind != SYN_FUNCTION_TYPE)
        parser_missing(p, TOKEN_LPAREN);
}

// 'asm' '(' string ')'
static Syn *parse_asm_label(Parser *p)
{
    advance(p);
    expect(p, TOKEN_LPAREN);
    Syn *label = parse_string(p);
    expect(p, TOKEN_RPAREN);
    return label;
}

static uint32_t virtual_specifier_at_cursor(const Parser *p, const Declarator *d)
{
    const bool is_outside_definition =
        d->specifiers->place == IN_NAMESPACE && d->prototype && peek(p, 1) == TOKEN_LBRACE;
    if (p->kind != TOKEN_IDENT || !p->cxx ||
        (d->specifiers->place != IN_CLASS && !is_outside_definition))
        return 0;
    Ident *ident = current_ident(p);
    if (ident == p->override || ident == p->abstract)
        return ident == p->override ? SPEC_OVERRIDE : SPEC_PURE;
    return ident == p->final || ident == p->vendor_final ? SPEC_FINAL : 0;
}

static Syn *parse_trailing_constraint(Parser *p, const Declarator *d)
{
    if (!d->prototype)
        return parser_fail(p, p->at, "only a function can have a trailing requires-clause");
    Scope *outer = sema_scope(p->sema);
    sema_restore_scope(p->sema, d->prototype);
    Syn *constraint = accept_requires_clause(p);
    sema_restore_scope(p->sema, outer);
    return constraint;
}

// An imported variable is only declared; for anything else `extern` would be wrong or idle.
static void add_implied_specifiers(const Parser *p, const Declarator *d)
{
    SynDeclarator *declarator = &d->syn->declarator;
    uint32_t implied = specifiers_of_attributes(p, d->attributes);
    if (d->specifiers->place == IN_CLASS || declarator->type->kind == SYN_FUNCTION_TYPE ||
        (declarator->specifiers & (SPEC_TYPEDEF | SPEC_STATIC | SPEC_INSTANTIATE)))
        implied &= ~SPEC_EXTERN;
    declarator->specifiers |= implied;
}

Syn *parse_declarator(Parser *p, const Specifiers *specifiers)
{
    Declarator d = {
        .specifiers = specifiers,
        .form = FORM_NAMED,
        .syn = new_declarator(p, specifiers, p->at),
        .hole = &d.type,
        .attributes = specifiers->attributes,
    };
    SynDeclarator *declarator = &d.syn->declarator;
    accept_vendor_attributes(p, &d.attributes);
    parse_declarator_parts(p, &d);
    check_special_name(p, &d);
    for (;;) {
        accept_attributes(p, &d.attributes);
        uint32_t specifier = virtual_specifier_at_cursor(p, &d);
        if (declarator->specifiers & specifier)
            parser_error(p, p->at, "this member is already marked '%s'", current_ident(p)->text);
        if (specifier && specifiers->place != IN_CLASS)
            parser_error(p, p->at, "'%s' can only be specified inside the class definition",
                         current_ident(p)->text);
        else
            declarator->specifiers |= specifier;
        if (specifier)
            advance(p);
        else if (p->kind == KEYWORD_ASM && !declarator->asm_name)
            declarator->asm_name = parse_asm_label(p);
        else if (p->kind == KEYWORD_REQUIRES && !declarator->constraint)
            declarator->constraint = parse_trailing_constraint(p, &d);
        else
            break;
    }
    declarator->type =
        finish_type(p, &d, specifiers->type ? specifiers->type : implied_type(p, &d));
    declarator->attributes = d.attributes;
    if (p->microsoft)
        add_implied_specifiers(p, &d);
    check_register(p, d.syn);
    return d.syn;
}

void parse_late_attributes(Parser *p, Syn *declarator)
{
    SynDeclarator *parts = &declarator->declarator;
    accept_gnu_attributes(p, &parts->attributes);
    parts->type = apply_type_attributes(p, parts->type, &parts->attributes);
}

// ---- Type names

static Syn *parse_abstract_type(Parser *p, Place place, Form form, SynList *attributes)
{
    const uint32_t dependent_count = p->dependent_count;
    Specifiers specifiers = {.place = place};
    parse_specifiers(p, &specifiers);
    if (!specifiers.type)
        return parser_expected(p, "a type");
    Declarator d = {
        .specifiers = &specifiers,
        .form = form,
        .hole = &d.type,
        .attributes = specifiers.attributes,
    };
    parse_declarator_parts(p, &d);
    Syn *type = finish_type(p, &d, specifiers.type);
    if (attributes)
        *attributes = join_lists(p, *attributes, d.attributes);
    return mark_dependent(p, type, dependent_count);
}

Syn *parse_type_id(Parser *p)
{
    const TokenIndex start = p->at;
    Syn *type = parse_abstract_type(p, IN_TYPE_ID, FORM_ABSTRACT, NULL);
    if (p->cxx && syn_defines_tag(type) && !p->microsoft)
        parser_error(p, start, "a type cannot be defined in a type specifier");
    return type;
}

Syn *parse_aliased_type(Parser *p, SynList *attributes)
{
    Syn *type = parse_abstract_type(p, IN_TYPE_ID, FORM_ABSTRACT, attributes);
    accept_gnu_attributes(p, attributes);
    return apply_type_attributes(p, type, attributes);
}

Syn *parse_trailing_result(Parser *p, SynList *attributes)
{
    return parse_abstract_type(p, IN_BARE_TYPE, FORM_ABSTRACT, attributes);
}

Syn *parse_conversion_type(Parser *p)
{
    return parse_abstract_type(p, IN_BARE_TYPE, FORM_CONVERSION, NULL);
}

Syn *parse_allocated_type(Parser *p)
{
    return parse_abstract_type(p, IN_BARE_TYPE, FORM_ALLOCATED, NULL);
}
