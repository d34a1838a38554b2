#include "lower/atomic.h"

#include "ast/builtin.h"
#include "lower/call.h"
#include "lower/place.h"

// IR_VOID if only libatomic can access the object.
static IrType word_type(Function *fn, Place object)
{
    uint64_t size = layout_size(fn->ast, object.type);
    bool is_word = size <= 16 && __builtin_popcountll(size) == 1 && place_align(fn, object) >= size;
    return is_word ? ir_integer_type(size) : IR_VOID;
}

static IrValue library_order(Function *fn)
{
    return ir_const(fn->ir, IR_I32, ORDER_SEQ_CST);
}

Place atomic_buffer(Function *fn, Type *type)
{
    Place buffer = place_temporary(fn, type);
    if (lives_in_memory(type) || type->kind == TYPE_LONG_DOUBLE)
        ir_memset(fn->ir, buffer.address, ir_const(fn->ir, IR_I8, 0), size_of_type(fn, type), 1);
    return buffer;
}

Place atomic_read(Function *fn, Place object)
{
    IrFunction *f = fn->ir;
    Place buffer = place_temporary(fn, object.type);
    IrType word = word_type(fn, object);
    if (word != IR_VOID)
        ir_store(f, buffer.address, ir_atomic_load(f, word, object.address, IR_ORDER_SEQ_CST), 0);
    else
        call_library(fn, "__atomic_load", IR_VOID, 0,
                     ARGUMENTS(size_of_type(fn, object.type), object.address, buffer.address,
                               library_order(fn)));
    return buffer;
}

void atomic_write(Function *fn, Place object, Place buffer)
{
    IrFunction *f = fn->ir;
    IrType word = word_type(fn, object);
    if (word != IR_VOID)
        ir_atomic_store(f, object.address, ir_load(f, word, buffer.address, 0), IR_ORDER_SEQ_CST);
    else
        call_library(fn, "__atomic_store", IR_VOID, 0,
                     ARGUMENTS(size_of_type(fn, object.type), object.address, buffer.address,
                               library_order(fn)));
}

IrValue atomic_replace(Function *fn, Place object, Place expected, Place desired)
{
    IrFunction *f = fn->ir;
    IrType word = word_type(fn, object);
    if (word == IR_VOID)
        return call_library(fn, "__atomic_compare_exchange", IR_I8, 0,
                            ARGUMENTS(size_of_type(fn, object.type), object.address,
                                      expected.address, desired.address, library_order(fn),
                                      library_order(fn)));
    IrValue wanted = ir_load(f, word, expected.address, 0);
    IrValue found =
        ir_compare_exchange(f, object.address, wanted, ir_load(f, word, desired.address, 0),
                            IR_ORDER_SEQ_CST, IR_ORDER_SEQ_CST);
    ir_store(f, expected.address, found, 0);
    return ir_result(found, 1);
}
