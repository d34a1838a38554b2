// The attributes that make one type of another: `mode` and the vector sizes.
#include "abi/layout.h"
#include "sema/attribute/argument.h"
#include "sema/builtin/builtin.h"

#include <string.h>

enum {
    MAX_VECTOR_SIZE = 1 << 16
};

typedef struct {
    const char *name;
    uint8_t size;  // of an integer; 0 stands for that of a pointer
    TypeKind real; // TYPE_ERROR for an integer
    bool is_complex;
} MachineMode;

// clang-format off
static const MachineMode machine_modes[] = {
    {.name = "QI", .size = 1}, {.name = "byte", .size = 1}, {.name = "HI", .size = 2},
    {.name = "SI", .size = 4}, {.name = "DI", .size = 8}, {.name = "TI", .size = 16},
    {.name = "word"}, {.name = "pointer"}, {.name = "unwind_word"},
    {"HF", 0, TYPE_FLOAT16, false}, {"SF", 0, TYPE_FLOAT, false}, {"DF", 0, TYPE_DOUBLE, false},
    {"XF", 0, TYPE_LONG_DOUBLE, false}, {"TF", 0, TYPE_FLOAT128, false},
    {"HC", 0, TYPE_FLOAT16, true}, {"SC", 0, TYPE_FLOAT, true}, {"DC", 0, TYPE_DOUBLE, true},
    {"XC", 0, TYPE_LONG_DOUBLE, true}, {"TC", 0, TYPE_FLOAT128, true},
};
// clang-format on

static const MachineMode *find_mode(Sema *sema, const Ident *name)
{
    bool is_wrapped = name->length > 4 && strncmp(name->text, "__", 2) == 0;
    const char *text =
        is_wrapped ? arena_string(sema->arena, name->text + 2, name->length - 4) : name->text;
    for (size_t i = 0; i < COUNT_OF(machine_modes); i++) {
        if (strcmp(machine_modes[i].name, text) == 0)
            return &machine_modes[i];
    }
    return NULL;
}

static Type *integer_of_size(Sema *sema, unsigned size, bool is_signed)
{
    if (size == 1)
        return basic_type(sema, is_signed ? TYPE_SCHAR : TYPE_UCHAR);
    TypeKind kind = is_signed ? TYPE_SHORT : TYPE_USHORT;
    while (layout_size(sema->ast, basic_type(sema, kind)) < size)
        kind += 2;
    return basic_type(sema, kind);
}

static Type *apply_mode(Sema *sema, Type *type, Syn *attribute)
{
    Ast *ast = sema->ast;
    const SourceLoc loc = syn_loc(sema, attribute);
    Syn *argument = attribute_argument(sema, attribute);
    if (!argument)
        return sema->error->type;
    const MachineMode *mode = find_mode(sema, argument->name.ident);
    if (!mode)
        return error_type(sema, loc, "unknown machine mode '%s'", argument->name.ident->text);
    if (!mode->real && type_is_integer_or_enum(type))
        return integer_of_size(sema, mode->size ? mode->size : ast->target->pointer_size,
                               type_is_signed(ast, type));
    if (mode->is_complex && type->kind == TYPE_COMPLEX)
        return type_complex(ast, ast->basic[mode->real]);
    if (mode->real && !mode->is_complex && type_is_real(type))
        return ast->basic[mode->real];
    return error_type(sema, loc, "machine mode '%s' does not suit the type '%s'", mode->name,
                      print_type(ast, type));
}

static Type *apply_vector_size(Sema *sema, Type *element, Syn *attribute)
{
    const SourceLoc loc = syn_loc(sema, attribute);
    if ((!type_is_integer(element) && !type_is_real(element)) || element->kind == TYPE_BOOL)
        return error_type(sema, loc, "invalid vector element type '%s'",
                          print_type(sema->ast, element));
    Integer size = 0;
    if (!attribute_integer(sema, attribute, &size))
        return sema->error->type;
    if (!is_power_of_two(size) || size < layout_size(sema->ast, element) || size > MAX_VECTOR_SIZE)
        return error_type(sema, loc,
                          "a vector's size must be a power of 2, from that of its element to %d",
                          MAX_VECTOR_SIZE);
    return type_vector(sema->ast, element, (uint64_t)size / layout_size(sema->ast, element));
}

static bool must_wait_for_instantiation(const Sema *sema, const Type *type, const Syn *attribute)
{
    const SynList args = attribute->attribute.args;
    return type->dependent || (sema->context.scope->is_dependent && args.count &&
                               (args.items[0]->flags & SYN_IS_DEPENDENT));
}

Type *attributes_apply_to_type(Sema *sema, Type *type, SynList attributes)
{
    vec_each (entry, attributes) {
        Syn *attribute = *entry;
        if (attribute->op == ATTRIBUTE_EXT_VECTOR_TYPE && !type_is_error(type)) {
            type = builtin_vector_type(sema, type, attribute);
            continue;
        }
        if (attribute->op < ATTRIBUTE_MODE || type_is_error(type) ||
            must_wait_for_instantiation(sema, type, attribute))
            continue;
        Type *changed = attribute->op == ATTRIBUTE_MODE
                            ? apply_mode(sema, type->unqualified, attribute)
                            : apply_vector_size(sema, type->unqualified, attribute);
        type = type_is_error(changed) ? changed : type_qualified(sema->ast, changed, type->quals);
    }
    return type;
}
