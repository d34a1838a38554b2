// `throw`, and the records that tell the run-time which handlers can take an exception.
#include "lower/call.h"
#include "lower/expr.h"
#include "lower/local.h"
#include "lower/microsoft/tables.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/symbol.h"

// The qualifiers of what a thrown or caught pointer points to.
enum {
    POINTEE_CONST = 1,
    POINTEE_VOLATILE = 2,
    POINTEE_UNALIGNED = 4,
};

enum {
    CATCHABLE_SCALAR = 1,
    CATCHABLE_VIRTUAL_BASES = 4,
    CATCHABLE_BAD_ALLOC = 16,
};

// One type that a handler can name to take the exception.
typedef struct {
    Type *type;
    MsDisplacement where;
    IrSymbol *copier;
} Catchable;

typedef VEC(IrSymbol *) SymbolVec;

// A base, once for each path to it.
typedef struct {
    Decl *cls;
    Decl *virtual_base; // the nearest that is or holds it
    uint64_t offset;    // from there
    bool is_public;
} Subobject;

typedef VEC(Subobject) SubobjectVec;

static Type *without_pointee_quals(Ast *ast, Type *type, unsigned *quals)
{
    *quals = 0;
    type = type->unqualified;
    if (!type_is_pointer(type) && type->kind != TYPE_MEMBER_POINTER)
        return type;
    *quals = type->base->quals;
    return type_with_base(ast, type, type->base->unqualified);
}

static unsigned pointee_flags(unsigned quals)
{
    return (quals & QUAL_CONST ? POINTEE_CONST : 0) |
           (quals & QUAL_VOLATILE ? POINTEE_VOLATILE : 0) |
           (quals & QUAL_UNALIGNED ? POINTEE_UNALIGNED : 0);
}

IrSymbol *microsoft_exception_type(Lowering *unit, Type *type, unsigned *flags)
{
    unsigned quals;
    type = without_pointee_quals(unit->ast, type, &quals);
    *flags = pointee_flags(quals);
    return microsoft_type_info(unit, type);
}

static IrSymbol *shared_symbol(Lowering *unit, const char *name, Entity entity)
{
    IrSymbol *symbol =
        ir_symbol(unit->module, name, entity.build ? IR_SYMBOL_FUNCTION : IR_SYMBOL_DATA);
    if (symbol->owner)
        return symbol;
    bool is_internal = linkage_type_is_internal(unit->ast, entity.type);
    symbol_set_linkage(symbol, is_internal ? LINKAGE_INTERNAL : LINKAGE_DISCARDABLE,
                       VISIBILITY_DEFAULT);
    if (entity.define) {
        symbol->section = ".xdata";
        symbol->is_constant = true;
    }
    symbol_provide(unit, symbol, entity);
    return symbol;
}

// --- Closures: constructors with their default arguments filled in

// void (this), or void (this, source); then a flag that is ignored, if there are virtual bases.
static void build_closure(Function *fn, const Entity *entity)
{
    Decl *constructor = entity->decl;
    Expr *call = expr_copy(fn->ast, entity->detail);
    if (call->call.function->fn.special != SPECIAL_DEFAULT_CONSTRUCTOR) {
        Decl *source = decl_new(fn->ast, DECL_VARIABLE, NULL, constructor, constructor->loc);
        source->type = constructor->type->params[0];
        place_store(fn, local_allocate(fn, source), ir_param(1));
        call->call.args =
            arena_copy(&fn->ir->arena, call->call.args, call->call.count * sizeof(Expr *));
        call->call.args[0] = expr_of_decl(fn->ast, source, constructor->loc);
    }
    FullExpression outer = full_expression_begin(fn);
    lower_construction(fn, call, place_at(entity->type, ir_param(0)));
    full_expression_end(fn, outer);
    ir_return(fn->ir, NULL);
}

static IrSymbol *closure_symbol(Lowering *unit, const Expr *call, bool copies)
{
    Decl *constructor = call->call.function;
    Ast *ast = unit->ast;
    Type *type = type_function(ast, ast->basic[TYPE_VOID], constructor->type->params, copies,
                               (Signature){0});
    const char *name = copies ? ms_mangle_copy_closure(ast, constructor)
                              : ms_mangle_default_closure(ast, constructor);
    return shared_symbol(unit, name,
                         (Entity){.build = build_closure,
                                  .decl = constructor,
                                  .detail = call,
                                  .type = constructor->parent->type,
                                  .layout = call_layout(unit, type, true)});
}

void microsoft_require_companions(Lowering *unit, Decl *function, Variant variant)
{
    if (!symbol_of_function(unit, function, variant)->is_exported)
        return;
    if (function->fn.kind == FUNCTION_DESTRUCTOR)
        ir_need(unit->module, symbol_of_function(unit, function, VARIANT_COMPLETE));
    const Expr *call = function->fn.is_method ? function->parent->cls.default_closure : NULL;
    if (call && call->call.function == function) {
        IrSymbol *closure = closure_symbol(unit, call, false);
        closure->is_exported = true;
        symbol_set_linkage(closure, LINKAGE_MERGED, VISIBILITY_DEFAULT);
        ir_need(unit->module, closure);
    }
}

// --- Records

static void define_catchable(Lowering *unit, const Entity *entity)
{
    const Catchable *catchable = entity->detail;
    Type *type = catchable->type;
    Type *object = type_is_pointer(type) ? type->base : type;
    unsigned flags = type_is_class(type) ? 0 : CATCHABLE_SCALAR;
    if (type_is_class(object) && object->decl->cls.virtual_bases.count)
        flags |= CATCHABLE_VIRTUAL_BASES;
    if (type_is_class(object) && decl_is_in_std(object->decl, "bad_alloc"))
        flags |= CATCHABLE_BAD_ALLOC;
    const RecordField fields[] = {
        {.number = flags},
        {.symbol = microsoft_type_info(unit, type)},
        {.number = catchable->where.offset},
        {.number = (uint32_t)catchable->where.vbptr_offset},
        {.number = catchable->where.vbtable_offset},
        {.number = (uint32_t)layout_size(unit->ast, type)},
        {.symbol = catchable->copier},
    };
    define_record(unit, entity->symbol, fields, COUNT_OF(fields));
}

static IrSymbol *copier_of(Lowering *unit, Type *type)
{
    const Expr *copy = type_is_class(type) ? type->decl->cls.exception_copy : NULL;
    if (!copy)
        return NULL;
    return copy->call.count > 1 ? closure_symbol(unit, copy, true)
                                : symbol_of_function(unit, copy->call.function, VARIANT_COMPLETE);
}

static void add_catchable(Lowering *unit, SymbolVec *all, Type *type, MsDisplacement where)
{
    Catchable catchable = {type, where, copier_of(unit, type)};
    const char *name =
        ms_mangle_catchable_type(unit->ast, type, catchable.copier ? catchable.copier->name : NULL,
                                 (uint32_t)layout_size(unit->ast, type), where);
    IrSymbol *symbol =
        shared_symbol(unit, name,
                      (Entity){.define = define_catchable,
                               .type = type,
                               .detail = arena_copy(unit->arena, &catchable, sizeof catchable)});
    vec_each (known, *all) {
        if (*known == symbol)
            return;
    }
    vec_push(unit->arena, all, symbol);
}

static void list_subobjects(Ast *ast, Subobject whole, SubobjectVec *all)
{
    vec_push(ast->arena, all, whole);
    vec_each (base, whole.cls->cls.bases) {
        Subobject part = {base->cls, base->cls, 0,
                          whole.is_public && base->access == ACCESS_PUBLIC};
        if (!base->is_virtual) {
            part.virtual_base = whole.virtual_base;
            part.offset = whole.offset + layout_base_offset(ast, whole.cls, base->cls);
        }
        list_subobjects(ast, part, all);
    }
}

static bool is_ambiguous(const Subobject *base, SubobjectVec all)
{
    vec_each (other, all) {
        if (other->cls == base->cls &&
            (other->virtual_base != base->virtual_base || other->offset != base->offset))
            return true;
    }
    return false;
}

static SymbolVec list_catchables(Lowering *unit, Type *type)
{
    const MsDisplacement whole = {.vbptr_offset = -1};
    Ast *ast = unit->ast;
    bool is_pointer = type_is_pointer(type);
    Type *object = is_pointer ? type->base : type;
    SymbolVec all = {0};
    SubobjectVec bases = {0};
    if (type_is_class(object))
        list_subobjects(ast, (Subobject){.cls = object->decl, .is_public = true}, &bases);
    vec_each (base, bases) {
        if (!base->is_public || is_ambiguous(base, bases))
            continue;
        MsDisplacement where = {(uint32_t)base->offset, -1, 0};
        if (base->virtual_base) {
            where.vbptr_offset = (int32_t)ms_vbptr_offset(ast, object->decl);
            where.vbtable_offset =
                FIELD_BYTES * ms_vbtable_index(ast, object->decl, base->virtual_base);
        }
        add_catchable(unit, &all, is_pointer ? type_pointer(ast, base->cls->type) : base->cls->type,
                      where);
    }
    add_catchable(unit, &all, type, whole);
    if ((is_pointer && object->kind != TYPE_FUNCTION) || type->kind == TYPE_NULLPTR)
        add_catchable(unit, &all, type_pointer(ast, ast->basic[TYPE_VOID]), whole);
    return all;
}

static void define_catchable_array(Lowering *unit, const Entity *entity)
{
    const SymbolVec *all = entity->detail;
    RecordField *fields = arena_array(unit->arena, RecordField, 1 + all->count);
    fields[0].number = all->count;
    for (uint32_t i = 0; i < all->count; i++)
        fields[1 + i].symbol = all->items[i];
    define_record(unit, entity->symbol, fields, 1 + all->count);
}

static void define_throw_info(Lowering *unit, const Entity *entity)
{
    unsigned quals;
    Decl *destructor = type_destructor(without_pointee_quals(unit->ast, entity->type, &quals));
    const RecordField fields[] = {
        {.number = pointee_flags(quals)},
        {.symbol = destructor ? symbol_of_function(unit, destructor, VARIANT_COMPLETE) : NULL},
        {0},
        {.symbol = (IrSymbol *)entity->detail},
    };
    define_record(unit, entity->symbol, fields, COUNT_OF(fields));
}

IrSymbol *microsoft_throw_info(Lowering *unit, Type *thrown)
{
    unsigned quals;
    Type *type = without_pointee_quals(unit->ast, thrown, &quals);
    SymbolVec all = list_catchables(unit, type);
    IrSymbol *array = shared_symbol(unit, ms_mangle_catchable_array(unit->ast, type, all.count),
                                    (Entity){.define = define_catchable_array,
                                             .type = type,
                                             .detail = arena_copy(unit->arena, &all, sizeof all)});
    return shared_symbol(unit, ms_mangle_throw_info(unit->ast, type, quals, all.count),
                         (Entity){.define = define_throw_info, .type = thrown, .detail = array});
}

// The exception stays in the thrower's frame, on top of which its handler runs.
void microsoft_throw_exception(Function *fn, Expr *operand)
{
    IrValue args[] = {const_null(fn), const_null(fn)};
    SourceLoc loc = fn->ir->loc;
    if (operand) {
        Place object = place_temporary(fn, operand->type);
        lower_into(fn, operand, object);
        args[0] = object.address;
        args[1] = ir_address(fn->ir, microsoft_throw_info(fn->unit, object.type));
    }
    fn->ir->loc = loc;
    call_library(fn, "_CxxThrowException", IR_VOID, LIBRARY_THROWS | LIBRARY_NORETURN, args,
                 COUNT_OF(args));
}
