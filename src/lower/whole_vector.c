#include "lower/whole_vector.h"

#include "abi/layout.h"
#include "base/text.h"
#include "lower/assembly.h"
#include "lower/expr.h"
#include "lower/hints.h"
#include "lower/place.h"

static bool is_suitable(const Type *type)
{
    if (type->kind != TYPE_VECTOR || type->count < 2 || (type->quals & QUAL_VOLATILE))
        return false;
    TypeKind kind = type->base->kind;
    return (kind > TYPE_BOOL && kind <= TYPE_ULLONG) || kind == TYPE_FLOAT || kind == TYPE_DOUBLE;
}

bool whole_vector_binary(Function *fn, Operator op, Place left, Place right, Place result)
{
    // For unsigned, signed and real elements.
    static const char *const names[OP_COUNT][3] = {
        [OP_ADD] = {"add", "add", "fadd"},
        [OP_SUB] = {"sub", "sub", "fsub"},
        [OP_MUL] = {"mul", "mul", "fmul"},
        [OP_DIV] = {"udiv", "sdiv", "fdiv"},
        [OP_REM] = {"urem", "srem"},
        [OP_BIT_XOR] = {"xor", "xor"},
        [OP_BIT_AND] = {"and", "and"},
        [OP_BIT_OR] = {"or", "or"},
        [OP_SHL] = {"shl", "shl"},
        [OP_SHR] = {"lshr", "ashr"},
        [OP_EQ] = {"icmp eq", "icmp eq", "fcmp oeq"},
        [OP_NE] = {"icmp ne", "icmp ne", "fcmp une"},
        [OP_LT] = {"icmp ult", "icmp slt", "fcmp olt"},
        [OP_GT] = {"icmp ugt", "icmp sgt", "fcmp ogt"},
        [OP_LE] = {"icmp ule", "icmp sle", "fcmp ole"},
        [OP_GE] = {"icmp uge", "icmp sge", "fcmp oge"},
    };
    if (!is_suitable(left.type) || !is_suitable(right.type) ||
        left.type->unqualified != right.type->unqualified || !is_suitable(result.type))
        return false;
    const Type *element = left.type->base;
    const char *name = names[op][type_is_real(element) ? 2 : type_is_signed(fn->ast, element)];
    if (!name || !backend_has_vector_instruction(fn->unit->backend, name, scalar_type(fn, element),
                                                 layout_size(fn->ast, left.type)))
        return false;
    lower_vector_instruction(fn, name, result, (Place[]){left, right}, 2);
    return true;
}

// Null if the bits stay as they are.
static const char *conversion_name(Ast *ast, Type *from, Type *to)
{
    if (type_is_real(from) != type_is_real(to)) {
        if (type_is_real(to))
            return type_is_signed(ast, from) ? "sitofp" : "uitofp";
        return type_is_signed(ast, to) ? "fptosi" : "fptoui";
    }
    if (layout_size(ast, from) == layout_size(ast, to))
        return NULL;
    if (layout_size(ast, from) > layout_size(ast, to))
        return type_is_real(from) ? "fptrunc" : "trunc";
    return type_is_real(from) ? "fpext" : type_is_signed(ast, from) ? "sext" : "zext";
}

bool whole_vector_convert(Function *fn, Place source, Place result)
{
    if (!wants_hints(fn) || !is_suitable(source.type) || !is_suitable(result.type))
        return false;
    const char *name = conversion_name(fn->ast, source.type->base, result.type->base);
    if (name)
        lower_vector_instruction(fn, name, result, &source, 1);
    return name != NULL;
}

// The subscript, if the item is an element of a vector variable at a constant index; else null.
static const Expr *picked_element(const Expr *item)
{
    const Expr *element = item->kind == EXPR_CAST && item->op == CAST_LOAD ? item->operand : NULL;
    bool is_picked = element && element->kind == EXPR_BINARY && element->op == OP_SUBSCRIPT &&
                     element->left->kind == EXPR_DECL && element->right->kind == EXPR_INTEGER &&
                     element->right->integer >= 0 &&
                     element->right->integer < element->left->type->count;
    return is_picked ? element : NULL;
}

// Finds room among the two `sources` for an item's variable, or for the `zeros` that a null `name`
// stands for. Gives its position; -1 if there is none.
static int claim_source(Expr *sources[2], uint32_t *count, Expr *name)
{
    for (uint32_t i = 0; i < *count; i++) {
        if (name && sources[i] ? name->decl == sources[i]->decl : name == sources[i])
            return (int)i;
    }
    if (*count == 2)
        return -1;
    sources[*count] = name;
    return (int)(*count)++;
}

bool whole_vector_shuffle(Function *fn, const Expr *list, Place result)
{
    const Aggregate *items = &list->aggregate;
    if (!wants_hints(fn) || !is_suitable(list->type) || items->count != list->type->count)
        return false;
    Type *type = NULL;
    for (uint32_t i = 0; i < items->count; i++) {
        const Expr *item = items->items[i];
        const Expr *element = item ? picked_element(item) : NULL;
        if (element && is_suitable(element->left->type) &&
            (!type || type == element->left->type->unqualified))
            type = element->left->type->unqualified;
        else if (!item || item->kind != EXPR_ZERO)
            return false;
    }
    if (!type)
        return false;

    Expr *sources[2] = {NULL, NULL};
    uint32_t count = 0;
    Text name = {.arena = fn->unit->arena};
    text_format(&name, "shufflevector <%u x i32> <", items->count);
    for (uint32_t i = 0; i < items->count; i++) {
        const Expr *element = picked_element(items->items[i]);
        int source = claim_source(sources, &count, element ? element->left : NULL);
        if (source < 0)
            return false;
        Integer index = source * (Integer)type->count + (element ? element->right->integer : 0);
        text_format(&name, "i32 %u%s", (unsigned)index, i + 1 < items->count ? ", " : ">");
    }
    Place operands[2];
    for (uint32_t i = 0; i < 2; i++) {
        operands[i] = sources[i] ? lower_place(fn, sources[i]) : place_temporary(fn, type);
        if (!sources[i])
            place_zero(fn, operands[i]);
    }
    lower_vector_instruction(fn, text_string(&name), place_at(list->type, result.address), operands,
                             2);
    return true;
}
