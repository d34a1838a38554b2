#include "lower/hints.h"
#include "lower/place.h"
#include "lower/sanitize/report.h"
#include "lower/sanitize/sanitize.h"

enum {
    POINTER_CHECKS = SANITIZE_NULL | SANITIZE_ALIGNMENT,
    OBJECT_CHECKS = POINTER_CHECKS | SANITIZE_OBJECT_SIZE | SANITIZE_VPTR,
    TYPE_CACHE_SIZE = 128, // of the run-time library's table
};

static bool has_layout(Type *type)
{
    type = type_element(type);
    if (type->kind == TYPE_ENUM)
        return type->decl->enumeration.underlying != NULL;
    if (type_is_class(type))
        return type->decl->cls.state == STATE_COMPLETE;
    return !type_is_void(type) && type->kind != TYPE_FUNCTION;
}

// A class may be a base. A load or a store knows that it is of a packed member; nothing else does.
static uint32_t required_align(Function *fn, Place place, Use use)
{
    Place natural = place_of_referent(fn, place.type, place.address);
    if (type_is_class(place.type) && place.type->decl->cls.virtual_bases.count)
        natural.role = ROLE_BASE;
    uint32_t aligns = place_align(fn, natural);
    if (use == USE_LOAD || use == USE_STORE || use == USE_MEMBER)
        aligns |= place.align;
    return aligns & -aligns;
}

// Only an optimiser can tell how many bytes lie at an address.
static IrValue has_room(Function *fn, Place place)
{
    static const IrParam params[] = {{.type = IR_PTR},
                                     {.type = IR_I8, .is_mask = true},
                                     {.type = IR_I8, .is_mask = true},
                                     {.type = IR_I8, .is_mask = true}};
    static const IrSignature signature = {.params = params,
                                          .param_count = COUNT_OF(params),
                                          .result_count = 1,
                                          .results = {{.type = IR_I64}}};
    Type *type = place.type;
    if (!wants_hints(fn) || type->kind == TYPE_ARRAY ||
        (type_is_class(type) && type->decl->cls.is_empty))
        return 0;
    uint64_t size = type_is_class(type) && fn->ast->lang->cxx
                        ? layout_base_size(fn->ast, type->decl)
                        : layout_size(fn->ast, type);
    IrSymbol intrinsic = {.name = "llvm.objectsize.i64.p0", .kind = IR_SYMBOL_INTRINSIC};
    IrValue callee = ir_address(fn->ir, arena_copy(fn->unit->arena, &intrinsic, sizeof intrinsic));
    IrValue no = ir_const(fn->ir, IR_I8, 0);
    IrValue room = ir_call(fn->ir, &signature, callee, (IrValue[]){place.address, no, no, no}, 0);
    return compare_with(fn, IR_UGE, room, size);
}

static void check_storage(Function *fn, SourceLoc loc, Place place, Use use, SanitizerSet kinds)
{
    IrFunction *f = fn->ir;
    IrValue bits = address_bits(fn, place.address);
    Requirement requirements[] = {
        {SANITIZE_NULL, 0}, {SANITIZE_ALIGNMENT, 0}, {SANITIZE_OBJECT_SIZE, 0}};
    bool checks_alignment = (kinds & SANITIZE_ALIGNMENT) && has_layout(place.type);
    uint32_t align = checks_alignment ? required_align(fn, place, use) : 1;
    if (kinds & SANITIZE_NULL)
        requirements[0].holds = compare_with(fn, IR_NE, bits, 0);
    if (align > 1) {
        IrValue excess = ir_binary(f, IR_AND, bits, const_size(fn, align - 1));
        requirements[1].holds = compare_with(fn, IR_EQ, excess, 0);
    }
    if ((kinds & SANITIZE_OBJECT_SIZE) && has_layout(place.type))
        requirements[2].holds = has_room(fn, place);
    report_unless_all(fn, requirements, COUNT_OF(requirements),
                      &(Report){HANDLER("type_mismatch_v1"), .loc = loc, .types = {place.type},
                                .detail = (uint32_t)__builtin_ctz(align) | use << 8,
                                .values = {bits}});
}

// The library keeps a cache of the pairs of a class and a table that it has found to agree.
static void check_dynamic_type(Function *fn, SourceLoc loc, Place place, Use use)
{
    IrFunction *f = fn->ir;
    Type *type = place.type->unqualified;
    IrType word = scalar_type(fn, fn->ast->size_type);
    IrValue hash = ir_binary(f, IR_MUL, address_bits(fn, load_pointer(fn, place.address, 0)),
                             const_size(fn, 0x9E3779B97F4A7C15U));
    hash = ir_binary(f, IR_XOR, hash, ir_binary(f, IR_LSHR, hash, const_size(fn, 21)));
    hash = ir_binary(f, IR_XOR, hash, const_size(fn, report_type_hash(fn->ast, type)));
    IrValue index = ir_binary(f, IR_AND, hash, const_size(fn, TYPE_CACHE_SIZE - 1));
    IrSymbol *cache = ir_symbol(fn->unit->module, "__ubsan_vptr_type_cache", IR_SYMBOL_DATA);
    IrValue entry = ir_ptr_add(f, ir_address(f, cache),
                               ir_binary(f, IR_MUL, index, const_size(fn, ir_type_size(word))));
    report_unless(fn, SANITIZE_VPTR, ir_compare(f, IR_EQ, ir_load(f, word, entry, 0), hash),
                  &(Report){HANDLER("dynamic_type_cache_miss"), .loc = loc, .types = {place.type},
                            .type_info = fn->runtime->type_info(fn->unit, type), .detail = use,
                            .values = {place.address, hash}});
}

static void check_object(Function *fn, SourceLoc loc, Place place, Use use, SanitizerSet kinds)
{
    kinds &= fn->checks;
    // What an access to a volatile object does is up to the machine.
    if (!kinds || place.bit_field || place.type->kind == TYPE_FUNCTION ||
        (place.type->quals & QUAL_VOLATILE))
        return;
    bool may_be_null = use == USE_POINTER_DOWNCAST || use >= USE_VIRTUAL_UPCAST;
    bool has_table = (kinds & SANITIZE_VPTR) && use >= USE_MEMBER && use != USE_CONSTRUCTION &&
                     type_is_class(place.type) && has_layout(place.type) &&
                     class_is_dynamic(place.type->decl);
    if (!may_be_null)
        check_storage(fn, loc, place, use, kinds);
    if (!may_be_null && !has_table)
        return;
    IrBlock done = begin_if(fn, place.address);
    if (may_be_null)
        check_storage(fn, loc, place, use, kinds & ~SANITIZE_NULL);
    if (has_table)
        check_dynamic_type(fn, loc, place, use);
    ir_fall_into(fn->ir, done);
}

void sanitize_object(Function *fn, SourceLoc loc, Place place, Use use)
{
    check_object(fn, loc, place, use, OBJECT_CHECKS);
}

// The whole object that a glvalue is a part of, as far as it can be seen.
static const Expr *outermost(const Expr *glvalue)
{
    while ((glvalue->kind == EXPR_MEMBER && !type_is_reference(glvalue->decl->type)) ||
           (glvalue->kind == EXPR_CAST && glvalue->category != PRVALUE &&
            (glvalue->op == CAST_NO_OP || glvalue->op == CAST_TO_BASE)))
        glvalue = glvalue->operand;
    return glvalue;
}

// A reference was checked when it was bound, and `this` when the method was called.
void sanitize_glvalue(Function *fn, SourceLoc loc, const Expr *glvalue, Place place, Use use)
{
    const Expr *whole = outermost(glvalue);
    bool is_named = whole->kind == EXPR_DECL;
    bool is_this = whole->kind == EXPR_UNARY && whole->operand->kind == EXPR_THIS;
    SanitizerSet kinds = OBJECT_CHECKS;
    if (is_this || (is_named && type_is_reference(whole->decl->type)))
        kinds = SANITIZE_VPTR;
    else if (is_named || whole->category == PRVALUE || whole->kind == EXPR_MATERIALIZE ||
             whole->kind == EXPR_STRING)
        kinds = 0;
    if (place.align && has_layout(place.type) && required_align(fn, place, use) > place.align)
        kinds |= SANITIZE_ALIGNMENT;
    check_object(fn, loc, place, use, kinds);
}

// --- Values

// [dcl.enum]: the values are those of the smallest bit-field that holds all the enumerators.
static IrValue is_enumeration_value(Function *fn, const Decl *enumeration, IrValue value)
{
    UInt128 magnitudes = 0;
    bool is_signed = false;
    vec_each (enumerator, enumeration->enumeration.enumerators) {
        Integer number = (*enumerator)->value;
        is_signed |= number < 0;
        magnitudes |= (UInt128)(number < 0 ? ~number : number);
    }
    UInt128 most = !is_signed;
    while (most < magnitudes)
        most = most << 1 | 1;
    if (!is_signed)
        return compare_with(fn, IR_ULE, value, (Integer)most);
    return ir_binary(fn->ir, IR_AND, compare_with(fn, IR_SLE, value, (Integer)most),
                     compare_with(fn, IR_SGE, value, (Integer)~most));
}

void sanitize_loaded(Function *fn, SourceLoc loc, Place place, IrValue value)
{
    Type *type = place.type;
    Report report = {HANDLER("load_invalid_value"), .loc = loc, .types = {type}, .values = {value}};
    if (type->kind == TYPE_BOOL)
        report_unless(fn, SANITIZE_BOOL, compare_with(fn, IR_ULE, value, 1), &report);
    else if (type->kind == TYPE_ENUM && type_width(fn->ast, type) == 1)
        report_unless(fn, SANITIZE_ENUM, compare_with(fn, IR_ULE, value, 1), &report);
    else if (type->kind == TYPE_ENUM && fn->ast->lang->cxx && !type->decl->enumeration.is_fixed)
        report_unless(fn, SANITIZE_ENUM, is_enumeration_value(fn, type->decl, value), &report);
}
