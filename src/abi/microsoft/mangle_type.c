// Microsoft's names: types.
#include "abi/layout.h"
#include "abi/microsoft/mangler.h"
#include "ast/print.h"

static void put_qualifiers(Mangler *m, unsigned quals)
{
    put_char(m, "ABCD"[quals & QUAL_CV]);
}

static void put_member_qualifiers(Mangler *m, unsigned quals)
{
    put_char(m, "QRST"[quals & QUAL_CV]);
}

// `target` is what is pointed to, or null. `E` marks a 64-bit pointer to data.
static void put_pointer_modifiers(Mangler *m, unsigned quals, const Type *target)
{
    if (!target || target->kind != TYPE_FUNCTION)
        put_char(m, 'E');
    if (quals & QUAL_RESTRICT)
        put_char(m, 'I');
    if ((quals | (target ? target->quals : 0)) & QUAL_UNALIGNED)
        put_char(m, 'F');
}

static void put_this_qualifiers(Mangler *m, Signature signature)
{
    put_pointer_modifiers(m, signature.this_quals, NULL);
    if (signature.ref)
        put_char(m, signature.ref == REF_LVALUE ? 'G' : 'H');
    put_qualifiers(m, signature.this_quals);
}

// --- Functions

// The type that a written one stands for, but for its own qualifiers and decay.
static Type *with_adjusted_parameters(Ast *ast, Type *written)
{
    if (written->kind < TYPE_POINTER || written->kind > TYPE_FUNCTION)
        return written;
    Type *base = with_adjusted_parameters(ast, written->base);
    if (written->kind != TYPE_FUNCTION)
        return type_with_base(ast, written, base);
    Type **params = arena_array(ast->arena, Type *, written->count);
    for (uint64_t i = 0; i < written->count; i++)
        params[i] = type_decayed(ast, with_adjusted_parameters(ast, written->params[i]));
    return type_function(ast, base, params, (uint32_t)written->count, written->signature);
}

// An array becomes a const pointer, but is not the same parameter as one that is written so.
void ms_put_parameter(Mangler *m, Type *written)
{
    Ast *ast = m->ast;
    Type *key = with_adjusted_parameters(ast, written);
    if (key->kind == TYPE_ARRAY)
        key = type_unbounded_array(ast, key->base);
    BackReferences *seen = &m->seen;
    for (uint8_t i = 0; i < seen->parameter_count; i++) {
        if (seen->parameters[i] == key) {
            put_char(m, (char)('0' + i));
            return;
        }
    }
    Type *type = written;
    if (written->kind == TYPE_ARRAY || written->kind == TYPE_FUNCTION)
        type = type_qualified(ast, type_decayed(ast, written),
                              written->kind == TYPE_ARRAY ? QUAL_CONST : 0);
    size_t start = m->text.length;
    ms_put_type(m, type, QUALS_DROPPED);
    if (m->text.length > start + 1 && seen->parameter_count < BACK_REFERENCES)
        seen->parameters[seen->parameter_count++] = key;
}

static void put_result(Mangler *m, Type *result, const Decl *function)
{
    if (function && function->fn.invokes)
        function = function->fn.invokes;
    FunctionKind kind = function ? function->fn.kind : FUNCTION_ORDINARY;
    Type *written =
        function && function->fn.declared_type ? function->fn.declared_type->base : result;
    bool is_of_closure = function && decl_is_member(function) && function->parent->cls.is_closure &&
                         kind == FUNCTION_ORDINARY;
    if (kind == FUNCTION_CONVERSION && function->parent->cls.is_closure) {
        // The function that it gives has the result of the call operator, as that is written.
        const Decl *call = function->parent->cls.call_operator;
        if (call->kind == DECL_FUNCTION && call->fn.declared_type && m->ast->lang->year >= 2014)
            result = type_pointer(
                m->ast, type_with_base(m->ast, result->base, call->fn.declared_type->base));
        ms_put_type(m, result, QUALS_OF_RESULT);
    } else if (written->has_placeholder && m->ast->lang->year >= 2014) {
        put_char(m, '?');
        put_qualifiers(m, written->quals);
        put_char(m, '?');
        ms_put_source_name(m, written->kind == TYPE_DECLTYPE_AUTO ? "<decltype-auto>" : "<auto>");
        put_char(m, '@');
    } else if (is_of_closure || kind == FUNCTION_CONSTRUCTOR || kind == FUNCTION_DESTRUCTOR) {
        put_char(m, '@');
    } else {
        ms_put_type(m, type_is_void(result) ? result->unqualified : result, QUALS_OF_RESULT);
    }
}

// It starts with the calling convention, unless there is a `this`.
void ms_put_function_type(Mangler *m, Type *type, const Decl *function)
{
    if (function && function->fn.is_method)
        put_this_qualifiers(m, type->signature);
    put_char(m, type->signature.is_vectorcall ? 'Q' : 'A');
    const Decl *declared = function;
    while (declared && (declared->fn.inherited || declared->fn.invokes))
        declared = declared->fn.inherited ? declared->fn.inherited : declared->fn.invokes;
    const Type *written = declared ? map_get(&m->ast->written_types, declared) : NULL;
    Type **params = written ? written->params : type->params;
    put_result(m, written && !written->base->has_placeholder ? written->base : type->base,
               function);
    if (function && function->fn.has_explicit_object)
        put(m, "_V");
    for (uint64_t i = 0; i < type->count; i++)
        ms_put_parameter(m, params[i]);
    if (type->signature.variadic)
        put_char(m, 'Z');
    else
        put_char(m, type->count ? '@' : 'X');
    put(m, !function && type->signature.is_noexcept && m->ast->lang->year >= 2017 ? "_E" : "Z");
}

// --- Other types

static void put_array(Mangler *m, Type *type)
{
    int64_t dimensions = 0;
    for (const Type *inner = type; inner->kind == TYPE_ARRAY; inner = inner->base)
        dimensions++;
    put_char(m, 'Y');
    ms_put_number(m, dimensions);
    for (; type->kind == TYPE_ARRAY; type = type->base)
        ms_put_number(m, type->bound == BOUND_CONSTANT ? (int64_t)type->count : 0);
    ms_put_type(m, type, QUALS_ESCAPED);
}

static void put_pointer(Mangler *m, const Type *type)
{
    if (type_is_reference(type))
        put(m, type->kind == TYPE_LVALUE_REF ? "A" : "$$Q");
    else
        put_char(m, "PQRS"[type->quals & QUAL_CV]);
    if (!type_is_pointer(type) || !type->count)
        put_pointer_modifiers(m, type->quals, type->base);
    if (type->kind != TYPE_MEMBER_POINTER) {
        ms_put_type(m, type->base, QUALS_PLAIN);
    } else if (type_is_method_pointer(type)) {
        put_char(m, '8');
        ms_put_name(m, type->owner->decl);
        put_this_qualifiers(m, type->base->signature);
        ms_put_function_type(m, type->base, NULL);
    } else {
        put_member_qualifiers(m, type->base->quals);
        ms_put_name(m, type->owner->decl);
        ms_put_type(m, type->base, QUALS_DROPPED);
    }
}

void ms_put_tagged(Mangler *m, Decl *decl, Tag tag)
{
    static const char *const codes[] = {
        [TAG_STRUCT] = "U", [TAG_CLASS] = "V", [TAG_UNION] = "T", [TAG_ENUM] = "W4"};
    put(m, codes[tag]);
    ms_put_name(m, decl);
}

// Microsoft's compiler lacks these types, so they pose as classes in the namespace `__clang`.
static void put_made_up(Mangler *m, char tag, const char *name, Type *element, uint64_t count)
{
    put_char(m, tag);
    if (element)
        ms_put_made_up_template(m, name, element, count);
    else
        ms_put_source_name(m, name);
    ms_put_source_name(m, "__clang");
    put_char(m, '@');
}

// Those of the intrinsics have the names of Microsoft's unions and structures.
static void put_vector(Mangler *m, Type *type)
{
    TypeKind element = type->base->kind;
    unsigned bits = (unsigned)layout_size(m->ast, type) * 8;
    bool is_intrinsic =
        bits >= 128 ? element == TYPE_FLOAT || element == TYPE_DOUBLE || element == TYPE_LLONG
                    : bits == 64 && element == TYPE_LLONG;
    if (!is_intrinsic) {
        put_made_up(m, 'T', "__vector", type->base, type->count);
        return;
    }
    const char *suffix = element == TYPE_DOUBLE ? "d" : "";
    if (element == TYPE_LLONG && bits >= 128)
        suffix = "i";
    put_char(m, element == TYPE_DOUBLE ? 'U' : 'T');
    ms_put_source_name(m, arena_format(m->ast->arena, "__m%u%s", bits, suffix));
    put_char(m, '@');
}

static void put_unqualified(Mangler *m, Type *type)
{
    // clang-format off
    static const char *const codes[TYPE_BASIC_COUNT] = {
        [TYPE_VOID] = "X", [TYPE_BOOL] = "_N", [TYPE_CHAR] = "D", [TYPE_SCHAR] = "C",
        [TYPE_UCHAR] = "E", [TYPE_WCHAR] = "_W", [TYPE_CHAR8] = "_Q", [TYPE_CHAR16] = "_S",
        [TYPE_CHAR32] = "_U", [TYPE_SHORT] = "F", [TYPE_USHORT] = "G", [TYPE_INT] = "H",
        [TYPE_UINT] = "I", [TYPE_LONG] = "J", [TYPE_ULONG] = "K", [TYPE_LLONG] = "_J",
        [TYPE_ULLONG] = "_K", [TYPE_INT128] = "_L", [TYPE_UINT128] = "_M", [TYPE_FLOAT] = "M",
        [TYPE_DOUBLE] = "N", [TYPE_LONG_DOUBLE] = "O", [TYPE_NULLPTR] = "$$T",
    };
    // clang-format on
    switch (type->kind) {
    case TYPE_POINTER:
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF:
    case TYPE_MEMBER_POINTER: put_pointer(m, type); break;
    case TYPE_FUNCTION:
        if (type->signature.this_quals || type->signature.ref) {
            put(m, "$$A8@@");
            put_this_qualifiers(m, type->signature);
        } else {
            put(m, "$$A6");
        }
        ms_put_function_type(m, type, NULL);
        break;
    case TYPE_CLASS:
        ms_put_tagged(m, type->decl, type->decl->cls.is_closure ? TAG_CLASS : type->decl->cls.tag);
        break;
    case TYPE_ENUM: ms_put_tagged(m, type->decl, TAG_ENUM); break;
    case TYPE_COMPLEX: put_made_up(m, 'U', "_Complex", type->base, 0); break;
    case TYPE_VECTOR: put_vector(m, type); break;
    default:
        if (type->kind < TYPE_BASIC_COUNT && codes[type->kind] && !type_is_bit_int(type))
            put(m, codes[type->kind]);
        else
            put_made_up(m, 'U', print_type(m->ast, type->unqualified), NULL, 0);
    }
}

static bool is_pointer_like(const Type *type)
{
    return type_is_pointer(type) || type_is_reference(type) || type->kind == TYPE_MEMBER_POINTER;
}

void ms_put_type(Mangler *m, Type *type, QualsMode mode)
{
    if (type->kind == TYPE_ARRAY) {
        if (mode != QUALS_DROPPED)
            put(m, mode == QUALS_PLAIN ? "A" : "$$B");
        put_array(m, type);
        return;
    }
    if (type->kind == TYPE_FUNCTION && mode == QUALS_PLAIN) {
        put_char(m, '6');
        ms_put_function_type(m, type, NULL);
        return;
    }
    bool is_qualified = (type->quals & QUAL_CV) && !is_pointer_like(type);
    bool is_marked_result =
        mode == QUALS_OF_RESULT &&
        (is_qualified || type_is_class_or_enum(type) || type->kind == TYPE_VECTOR);
    if (mode == QUALS_PLAIN || is_marked_result || (mode == QUALS_ESCAPED && is_qualified)) {
        if (mode != QUALS_PLAIN)
            put(m, is_marked_result ? "?" : "$$C");
        put_qualifiers(m, type->quals);
    }
    if (type->quals & QUAL_ATOMIC)
        put_made_up(m, 'U', "_Atomic", type->unqualified, 0);
    else
        put_unqualified(m, type);
}

// An array is written as a pointer to its element.
void ms_put_variable_type(Mangler *m, Type *type)
{
    if (type->kind == TYPE_ARRAY) {
        put_char(m, "PQRS"[type->quals & QUAL_CV]);
        ms_put_type(m, type->base, QUALS_PLAIN);
        put_qualifiers(m, type->base->kind == TYPE_ARRAY ? 0 : type->quals);
        return;
    }
    ms_put_type(m, type, QUALS_DROPPED);
    if (!is_pointer_like(type)) {
        put_qualifiers(m, type->quals);
        return;
    }
    put_pointer_modifiers(m, type->quals, NULL);
    if (type->kind == TYPE_MEMBER_POINTER) {
        put_member_qualifiers(m, type->base->quals);
        ms_put_name(m, type->owner->decl);
    } else {
        put_qualifiers(m, type->base->quals);
    }
}
