#include "abi/passing.h"

#include "abi/convention.h"
#include "abi/layout.h"
#include "abi/x64/vectorcall.h"

static const Convention *convention_of(const Ast *ast)
{
    if (ast->target->is_microsoft)
        return &x64_windows_convention;
    if (ast->target->processor == PROCESSOR_I386)
        return &i386_convention;
    return ast->target->processor == PROCESSOR_AARCH64 ? &aarch64_convention : &x64_convention;
}

IrType passing_scalar_type(const Ast *ast, const Type *type)
{
    switch (type->kind) {
    case TYPE_BOOL: return IR_I8;
    case TYPE_INT:
    case TYPE_UINT: return IR_I32;
    case TYPE_FLOAT16:
    case TYPE_FLOAT: return IR_F32;
    case TYPE_DOUBLE: return IR_F64;
    case TYPE_LONG_DOUBLE:
        if (ast->target->long_double_size == 8)
            return IR_F64;
        return target_is_x86(ast->target) ? IR_F80 : IR_F128;
    case TYPE_FLOAT128: return IR_F128;
    case TYPE_NULLPTR:
    case TYPE_POINTER:
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF: return IR_PTR;

    case TYPE_ENUM: return passing_scalar_type(ast, type->decl->enumeration.underlying);
    case TYPE_SCHAR:
    case TYPE_UCHAR: return IR_I8;
    case TYPE_SHORT:
    case TYPE_USHORT: return IR_I16;
    case TYPE_LLONG:
    case TYPE_ULLONG: return IR_I64;
    default: return type_is_integer(type) ? ir_integer_type(type_width(ast, type) / 8) : IR_VOID;
    }
}

static bool must_stay_in_place(const Type *type)
{
    return type_is_class(type) && !type->decl->cls.passes_in_registers;
}

static Passing of_result(Ast *ast, const Convention *convention, Type *type)
{
    IrType scalar = passing_scalar_type(ast, type);
    if (scalar != IR_VOID)
        return (Passing){.kind = PASS_SCALAR, .count = 1, .types = {scalar}};
    if (type_is_void(type))
        return (Passing){.kind = PASS_NOTHING};
    if (must_stay_in_place(type))
        return passing_by_pointer(PASS_MEMORY);
    return convention->of_result(ast, type);
}

static Passing of_argument(Ast *ast, const Convention *convention, Type *type, RegisterCount used)
{
    if (passing_scalar_type(ast, type) != IR_VOID)
        return of_result(ast, convention, type);
    if (must_stay_in_place(type))
        return passing_by_pointer(PASS_ADDRESS);
    return convention->of_argument(ast, type, used);
}

// The register save area of a variadic function has no room for a wide vector.
static Passing as_unnamed(Passing passing)
{
    return passing.types[0] >= IR_V256 ? passing_by_pointer(PASS_MEMORY) : passing;
}

Passing passing_of_argument(Ast *ast, Type *type)
{
    return as_unnamed(of_argument(ast, convention_of(ast), type, (RegisterCount){0, 0}));
}

// What is promised of a parameter's alignment may be less than it has.
static uint16_t param_align(Ast *ast, Type *type)
{
    uint32_t align = layout_align(ast, type);
    return (uint16_t)(align < 1 << 15 ? align : 1 << 15);
}

static IrParam piece_param(Ast *ast, Type *type, const Passing *passing, uint32_t index)
{
    IrParam param = {.type = passing->types[index]};
    if (passing->kind == PASS_MEMORY) {
        param.passing = IR_PASS_BYVAL;
        param.element = passing->element;
        param.size = (uint32_t)layout_size(ast, type);
        uint32_t fixed = convention_of(ast)->copy_align;
        param.align = fixed ? (uint16_t)fixed : param_align(ast, type);
    } else if (passing->kind == PASS_SCALAR && param.type < IR_I32 &&
               convention_of(ast)->extends_narrow_integers) {
        param.passing = type_is_signed(ast, type) ? IR_PASS_SIGNEXT : IR_PASS_ZEROEXT;
    }
    return param;
}

const CallLayout *passing_layout(Ast *ast, const CallTypes *types)
{
    const Convention *convention = types->is_ms_abi ? &x64_windows_convention : convention_of(ast);
    CallLayout *layout = arena_alloc(ast->arena, sizeof *layout + types->count * sizeof(Passing));
    IrSignature *signature = &layout->signature;
    IrParam usual[32];
    VEC(IrParam) params = VEC_IN(usual);
    RegisterCount used = {.integers = types->has_this};

    bool this_is_first = types->has_this && convention_of(ast)->methods_return_classes_in_memory;
    layout->result = this_is_first && type_is_class(types->result)
                         ? passing_by_pointer(PASS_MEMORY)
                         : of_result(ast, convention, types->result);
    if (types->is_vectorcall && !(this_is_first && type_is_class(types->result)))
        vectorcall_adjust_result(ast, types->result, &layout->result);
    uint32_t free_vectors = types->is_vectorcall ? vectorcall_free_registers(ast, types) : 0;
    if (this_is_first)
        vec_push(ast->arena, &params, (IrParam){.type = IR_PTR});
    if (layout->result.kind == PASS_MEMORY) {
        layout->result_index = (uint8_t)params.count;
        vec_push(ast->arena, &params, piece_param(ast, types->result, &layout->result, 0));
        params.items[layout->result_index].passing = IR_PASS_SRET;
        params.items[layout->result_index].align = param_align(ast, types->result);
        used.integers += convention->result_pointer_is_argument;
    } else {
        signature->result_count = layout->result.count;
        for (uint32_t i = 0; i < layout->result.count; i++)
            signature->results[i] = piece_param(ast, types->result, &layout->result, i);
    }
    if (types->has_this && !this_is_first) {
        layout->this_index = (uint8_t)params.count;
        vec_push(ast->arena, &params, (IrParam){.type = IR_PTR});
    }
    layout->first_parameter = (uint8_t)params.count;

    signature->fixed_count = params.count;
    for (uint32_t i = 0; i < types->count; i++) {
        Passing *passing = &layout->params[i];
        *passing = of_argument(ast, convention, types->params[i], used);
        if (i >= types->fixed_count)
            *passing = as_unnamed(*passing);
        if (types->is_vectorcall)
            vectorcall_adjust_argument(ast, types->params[i], &free_vectors, passing);
        convention->allocate(passing, &used);
        for (uint32_t piece = 0; piece < passing->padding; piece++)
            vec_push(ast->arena, &params, (IrParam){.type = passing->types[0]});
        for (uint32_t piece = 0; piece < passing->count; piece++)
            vec_push(ast->arena, &params, piece_param(ast, types->params[i], passing, piece));
        if (i < types->fixed_count)
            signature->fixed_count = params.count;
    }
    signature->params = arena_copy(ast->arena, params.items, params.count * sizeof(IrParam));
    signature->param_count = params.count;
    signature->is_variadic = types->is_variadic;
    signature->is_vectorcall = types->is_vectorcall;
    signature->is_ms_abi = types->is_ms_abi;
    return layout;
}

uint32_t passing_variable_align(Ast *ast, Decl *variable, uint64_t size)
{
    uint32_t large = convention_of(ast)->large_array_align;
    uint32_t align = layout_decl_align(ast, variable);
    bool was_asked = layout_requested_align(variable);
    bool is_large = variable->type->kind == TYPE_ARRAY && size >= large;
    return is_large && !was_asked && align < large ? large : align;
}

IrValue convention_next_on_stack(IrFunction *f, IrValue cursor, uint64_t size, uint32_t align)
{
    IrValue address = ir_load(f, IR_PTR, cursor, 0);
    IrType word = ir_word_type(f->module);
    uint64_t slot = ir_type_size(word);
    if (align > slot) {
        IrValue negated = ir_unary(f, IR_NEG, ir_resize(f, word, address, false));
        IrValue padding = ir_binary(f, IR_AND, negated, ir_const(f, word, align - 1));
        address = ir_ptr_add(f, address, padding);
    }
    ir_store(f, cursor, ir_offset(f, address, (int64_t)align_up(size, slot)), 0);
    return address;
}

IrValue passing_next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type)
{
    Passing passing = passing_of_argument(ast, type);
    if (passing.kind == PASS_NOTHING)
        return ir_slot(f, layout_size(ast, type), layout_align(ast, type));
    if (passing.kind == PASS_ADDRESS)
        return ir_load(f, IR_PTR, passing_next_variadic(ast, f, list, type_pointer(ast, type)), 0);
    return convention_of(ast)->next_variadic(ast, f, list, type, &passing);
}
