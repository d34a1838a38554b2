// Loads and stores with their alias tags, atomics, and the stack.
#include "backend/llvm/body.h"

static const char *const order_names[] = {"",        "monotonic", "acquire",
                                          "release", "acq_rel",   "seq_cst"};

static uint32_t *entry_at(Llvm *llvm, MetadataList *list, uint32_t index)
{
    while (list->count <= index)
        vec_push(llvm->arena, list, 0);
    return &list->items[index];
}

static uint32_t alias_type(Llvm *llvm, uint32_t index)
{
    if (*entry_at(llvm, &llvm->alias_types, index))
        return llvm->alias_types.items[index];
    const IrAliasType *type = &llvm->base.module->alias_types.items[index];
    Text text = {.arena = llvm->arena};
    if (!index)
        text_add(&text, ", !{!\"chime\"}, i64 0");
    else if (!type->fields.count)
        llvm_put(&text, ", !~u, i64 0", alias_type(llvm, 0));
    vec_each (field, type->fields)
        llvm_put(&text, ", !~u, i64 ~U", alias_type(llvm, field->type), field->offset);
    uint32_t number = llvm_new_metadata(llvm);
    llvm_put(&llvm->metadata, "!~u = !{!~q~s}\n", number, type->name, text_string(&text));
    return llvm->alias_types.items[index] = number;
}

static uint32_t alias_tag(Llvm *llvm, uint32_t index)
{
    if (*entry_at(llvm, &llvm->alias_tags, index))
        return llvm->alias_tags.items[index];
    IrAliasTag tag = llvm->base.module->alias_tags.items[index];
    uint32_t base = alias_type(llvm, tag.base);
    uint32_t field = alias_type(llvm, tag.field.type);
    uint32_t number = llvm_new_metadata(llvm);
    llvm_put(&llvm->metadata, "!~u = !{!~u, !~u, i64 ~U}\n", number, base, field, tag.field.offset);
    return llvm->alias_tags.items[index] = number;
}

static const char *volatility(const IrInst *inst)
{
    return inst->flags & IR_FLAG_VOLATILE ? " volatile" : "";
}

static void print_access(Body *body, const IrInst *inst)
{
    const char *atomic = inst->order ? " atomic" : "";
    IrOrder order = inst->order;
    bool is_load = inst->op == IR_LOAD;
    if (order == IR_ORDER_ACQ_REL || order == (is_load ? IR_ORDER_RELEASE : IR_ORDER_ACQUIRE))
        order = IR_ORDER_SEQ_CST;
    if (is_load)
        body_put(body, "%v~# = load~s~s ~t, ~V", atomic, volatility(inst), inst->type, inst->a);
    else
        body_put(body, "store~s~s ~V, ~V", atomic, volatility(inst), inst->b, inst->a);
    // An atomic access needs all of its natural alignment, or LLVM calls the library.
    bool is_doubleword = inst->order && (is_load ? inst : &body->insts[inst->b])->type == IR_I64;
    body_put(body, " ~s, align ~u", order_names[order], is_doubleword ? 8 : 1U << inst->detail);
    if (inst->c)
        body_put(body, ", !tbaa !~u", alias_tag(body->llvm, inst->c - 1));
    if (is_load && inst->flags & IR_FLAG_BOOLEAN)
        body_put(body, ", !range !{~t 0, ~t 2}, !noundef !{}", inst->type, inst->type);
    body_end_line(body);
}

static void print_bulk(Body *body, const IrInst *inst)
{
    uint32_t align = 1U << inst->detail;
    IrType word = ir_word_type(body->f->module);
    const char *is_volatile = inst->flags & IR_FLAG_VOLATILE ? "true" : "false";
    if (inst->op == IR_MEMSET)
        body_line(body, "call void @llvm.memset.p0.~t(ptr align ~u ~v, ~V, ~V, i1 ~s)", word, align,
                  inst->a, inst->b, inst->c, is_volatile);
    else
        body_line(body,
                  "call void @llvm.memcpy.p0.p0.~t(ptr align ~u ~v, ptr align ~u ~v, ~V, i1 ~s)",
                  word, align, inst->a, align, inst->b, inst->c, is_volatile);
}

static void print_atomic_update(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"xchg", "add", "sub", "and",  "or",  "xor",
                                        "nand", "min", "max", "umin", "umax"};
    const char *name = names[inst->detail];
    if (inst->type != IR_PTR || inst->detail == IR_ATOMIC_EXCHANGE) {
        body_line(body, "%v~# = atomicrmw~s ~s ~V, ~V ~s", volatility(inst), name, inst->a, inst->b,
                  order_names[inst->order]);
        return;
    }
    IrType word = ir_word_type(body->f->module);
    body_line(body, "%t~# = ptrtoint ~V to ~t", inst->b, word);
    body_line(body, "%a~# = atomicrmw~s ~s ~V, ~t %t~# ~s", volatility(inst), name, inst->a, word,
              order_names[inst->order]);
    body_line(body, "%v~# = inttoptr ~t %a~# to ptr", word);
}

// A failure only reads, so its order cannot release.
static void print_compare_exchange(Body *body, const IrInst *inst)
{
    IrOrder failure = inst->detail;
    if (failure == IR_ORDER_RELEASE || failure == IR_ORDER_ACQ_REL)
        failure = failure == IR_ORDER_RELEASE ? IR_ORDER_RELAXED : IR_ORDER_ACQUIRE;
    body_line(body, "%a~# = cmpxchg~s~s ~V, ~V, ~V ~s ~s",
              inst->flags & IR_FLAG_WEAK ? " weak" : "", volatility(inst), inst->a, inst->b,
              inst->c, order_names[inst->order], order_names[failure]);
    body_line(body, "%v~# = extractvalue {~t, i1} %a~#, 0", inst->type);
    body_line(body, "%t~# = extractvalue {~t, i1} %a~#, 1", inst->type);
    body_line(body, "%v~u = zext i1 %t~# to i8", body->current + 1);
}

static void print_lifetime(Body *body, const IrInst *inst)
{
    const IrInst *slot = &body->insts[inst->a];
    if (slot->op == IR_SLOT)
        body_line(body, "call void @llvm.lifetime.~s.p0(i64 ~U, ~V)",
                  inst->op == IR_LIFETIME_START ? "start" : "end", ir_slot_size(slot), inst->a);
}

void body_print_memory(Body *body, const IrInst *inst)
{
    IrSymbol *const *symbols = body->f->symbols.items;
    switch (inst->op) {
    case IR_TLS_ADDRESS:
        body_line(body, "%v~# = call ptr @llvm.threadlocal.address.p0(ptr ~@)", symbols[inst->a]);
        break;
    case IR_TYPE_ID:
        body_line(body, "%v~# = call i32 @llvm.eh.typeid.for.p0(ptr ~@)", symbols[inst->a]);
        break;
    case IR_FRAME_ADDRESS:
        body_line(body, "%v~# = call ptr @llvm.frameaddress.p0(i32 ~u)", inst->a);
        break;
    case IR_RETURN_ADDRESS:
        body_line(body, "%v~# = call ptr @llvm.returnaddress(i32 ~u)", inst->a);
        break;
    case IR_STACK_SAVE: body_line(body, "%v~# = call ptr @llvm.stacksave.p0()"); break;
    case IR_STACK_RESTORE: body_line(body, "call void @llvm.stackrestore.p0(~V)", inst->a); break;
    case IR_LOAD:
    case IR_STORE: print_access(body, inst); break;
    case IR_ATOMIC_UPDATE: print_atomic_update(body, inst); break;
    case IR_COMPARE_EXCHANGE: print_compare_exchange(body, inst); break;
    case IR_FENCE:
        if (inst->order > IR_ORDER_RELAXED)
            body_line(body, "fence ~s~s", inst->detail ? "syncscope(\"singlethread\") " : "",
                      order_names[inst->order]);
        break;
    case IR_ALLOCA:
        body_line(body, "%v~# = alloca i8, ~V, align ~u", inst->a,
                  inst->detail < 4 ? 16 : 1U << inst->detail);
        break;
    case IR_VA_START: body_line(body, "call void @llvm.va_start.p0(~V)", inst->a); break;
    case IR_LIFETIME_START:
    case IR_LIFETIME_END: print_lifetime(body, inst); break;
    default: print_bulk(body, inst); break;
    }
}
