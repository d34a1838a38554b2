// Special member functions ([special]): which are implicitly declared, and whether a defaulted one
// is deleted, trivial, constexpr or noexcept.
#include "sema/class/facts.h"
#include "sema/overload.h"

// ---- Selection

Ident *special_name(Sema *sema, Special special)
{
    const Names *names = &sema->ast->names;
    if (special_is_in(special, CONSTRUCTORS))
        return names->constructor;
    return special == SPECIAL_DESTRUCTOR ? names->destructor : names->operators[OP_ASSIGN];
}

static Type *operand_type(Sema *sema, Decl *cls, Special special, unsigned quals)
{
    return type_reference(sema->ast, type_qualified(sema->ast, cls->type, quals),
                          special_is_in(special, MOVES) ? TYPE_RVALUE_REF : TYPE_LVALUE_REF);
}

static bool is_usual_operand(Special special, unsigned source_quals, unsigned target_quals)
{
    if (!special_is_in(special, COPIES | MOVES))
        return true;
    if (target_quals && special_is_in(special, ASSIGNMENTS))
        return false;
    return source_quals == (special_is_in(special, COPIES) ? QUAL_CONST : 0);
}

// A lone function that takes the usual operand exactly beats every template, so none need be tried.
static Decl *select_exact(Decl *cls, Special special, unsigned source_quals)
{
    Decl *only = NULL;
    vec_each (function, cls->cls.facts->specials) {
        if ((*function)->fn.special != special)
            continue;
        if (only)
            return NULL;
        only = *function;
    }
    if (!only || special == SPECIAL_DEFAULT_CONSTRUCTOR)
        return only;
    if (special_is_in(special, MOVES) && only->fn.is_defaulted && only->fn.is_deleted)
        return NULL;
    Type *type = only->type;
    bool is_exact = !only->fn.has_explicit_object && type_is_reference(type->params[0]) &&
                    type->params[0]->base->quals == source_quals && !type->signature.this_quals &&
                    type->signature.ref != REF_RVALUE;
    return is_exact ? only : NULL;
}

static Decl *select_by_overloading(Sema *sema, Decl *cls, Special special, unsigned source_quals,
                                   unsigned target_quals)
{
    Frame frame;
    sema_enter(sema, &frame, cls->cls.inner, cls, cls->loc);
    sema->context.is_unevaluated = true;
    Expr *args[2];
    CandidateSet set = {.args = args, .loc = cls->loc};
    set.has_object = special_is_in(special, ASSIGNMENTS);
    if (set.has_object)
        args[set.count++] = expr_opaque(
            sema, operand_type(sema, cls, SPECIAL_COPY_ASSIGNMENT, target_quals), cls->loc);
    if (special != SPECIAL_DEFAULT_CONSTRUCTOR)
        args[set.count++] =
            expr_opaque(sema, operand_type(sema, cls, special, source_quals), cls->loc);
    if (set.has_object)
        overload_add(sema, &set, lookup_own_member(sema, cls, special_name(sema, special)));
    else
        overload_add_constructors(sema, &set, cls);
    Candidate *best = overload_pick(sema, &set).best;
    Decl *function = best ? best->function : NULL;
    if (function && !set.has_object && function->parent != cls)
        function = class_inheriting_constructor(sema, cls, function, cls->loc);
    sema_leave(sema, &frame);
    return function;
}

Decl *special_select(Sema *sema, Decl *cls, Special special, unsigned source_quals,
                     unsigned target_quals)
{
    ClassFacts *facts = cls->cls.facts;
    specials_settle(sema, cls, 1U << special);
    if (special == SPECIAL_DESTRUCTOR)
        return cls->cls.destructor;
    if (!is_usual_operand(special, source_quals, target_quals))
        return select_by_overloading(sema, cls, special, source_quals, target_quals);
    Decl *exact = select_exact(cls, special, source_quals);
    if (exact)
        return exact;
    if (!facts->selected)
        facts->selected = arena_array(sema->arena, Decl *, SPECIAL_DESTRUCTOR);
    if (!facts->selected[special])
        facts->selected[special] = select_by_overloading(sema, cls, special, source_quals, 0);
    return facts->selected[special];
}

// ---- The parts that a defaulted function works on

typedef struct {
    Decl *cls;     // of the subobject or its elements; null for a scalar or a reference
    Decl *field;   // null for a base
    Decl *variant; // the innermost union that the field lies in, or null
    bool is_virtual;
} Part;

typedef VEC(Part) PartVec;

// A defaulted or inheriting function, or a destructor.
typedef struct {
    Sema *sema;
    Decl *function;
    Decl *cls;
    Special special; // an inheriting constructor is like a default one
    unsigned source_quals;
    PartVec parts;
    Part storage[16];
} Operation;

static void collect_fields(Operation *operation, Decl *owner, Decl *variant)
{
    if (decl_is_union(owner))
        variant = owner;
    vec_each (item, owner->cls.fields) {
        Decl *field = *item;
        Decl *anonymous = anonymous_class(field);
        Part part = {.cls = element_class(field->type), .field = field, .variant = variant};
        if (anonymous)
            collect_fields(operation, anonymous, variant);
        else if (!field_is_padding(field) && !field->is_invalid)
            vec_push(operation->sema->arena, &operation->parts, part);
    }
}

static void operation_start(Operation *operation, Sema *sema, Decl *function)
{
    Decl *cls = function->parent;
    Special special = function->fn.inherited ? SPECIAL_DEFAULT_CONSTRUCTOR : function->fn.special;
    operation->sema = sema;
    operation->function = function;
    operation->cls = cls;
    operation->special = special;
    operation->source_quals = special_is_in(special, COPIES | MOVES)
                                  ? type_referent(special_source(function))->quals & QUAL_CV
                                  : 0;
    operation->parts = (PartVec)VEC_IN(operation->storage);

    bool assigns = special_is_in(special, ASSIGNMENTS);
    // An abstract class is never the most derived, so it leaves its virtual bases to another.
    if (!assigns && (!cls->cls.is_abstract || special == SPECIAL_DESTRUCTOR)) {
        vec_each (base, cls->cls.virtual_bases)
            vec_push(sema->arena, &operation->parts, ((Part){.cls = *base, .is_virtual = true}));
    }
    vec_each (base, cls->cls.bases) {
        if (assigns || !base->is_virtual)
            vec_push(sema->arena, &operation->parts, ((Part){.cls = base->cls}));
    }
    collect_fields(operation, cls, NULL);
}

// What the operation calls for a part of class type. False if that is known to be plain.
static bool select_for_part(const Operation *operation, const Part *part, Decl **function)
{
    Sema *sema = operation->sema;
    Decl *inherited = operation->function->fn.inherited;
    if (inherited && !part->field &&
        inheriting_forwards_to(sema, operation->function, part->cls, part->is_virtual)) {
        *function = part->cls == inherited->parent
                        ? inherited
                        : class_inheriting_constructor(sema, part->cls, inherited, inherited->loc);
        return true;
    }
    unsigned source_quals = operation->source_quals;
    unsigned target_quals = 0;
    if (part->field) {
        target_quals = part->field->type->quals & QUAL_CV;
        if (part->field->field.is_mutable)
            source_quals &= ~QUAL_CONST;
        source_quals |= target_quals;
    }
    if (special_is_in(operation->special, part->cls->cls.facts->plain) &&
        is_usual_operand(operation->special, source_quals, target_quals))
        return false;
    *function = special_select(sema, part->cls, operation->special, source_quals, target_quals);
    return true;
}

static bool takes_default_member(const Operation *operation, const Part *part)
{
    return operation->special == SPECIAL_DEFAULT_CONSTRUCTOR && part->field &&
           part->field->field.has_default;
}

// Whether a default constructor passes over this member for another one of its union.
static bool is_inactive_variant(const Operation *operation, const Part *part)
{
    return operation->special == SPECIAL_DEFAULT_CONSTRUCTOR && part->variant &&
           part->variant->cls.facts->has_default_member && !part->field->field.has_default;
}

void class_use_exception_copies(Sema *sema, Decl *cls, SourceLoc loc)
{
    vec_each (base, cls->cls.bases) {
        if (base->access == ACCESS_PUBLIC)
            class_use_exception_copies(sema, base->cls, loc);
    }
    if (cls->cls.exception_copy || (cls->cls.facts->plain & COPY_CONSTRUCTOR))
        return;
    Decl *constructor = special_select(sema, cls, SPECIAL_COPY_CONSTRUCTOR, 0, 0);
    if (!constructor || constructor->fn.is_deleted || constructor->fn.is_trivial)
        return;
    Frame frame;
    sema_enter(sema, &frame, cls->cls.inner, cls, loc);
    sema->context.skips_access = true;
    Expr *source = expr_opaque(sema, operand_type(sema, cls, SPECIAL_COPY_CONSTRUCTOR, 0), loc);
    Expr *copy = init_base(sema, cls, &source, 1, loc);
    sema_leave(sema, &frame);
    cls->cls.exception_copy = copy->kind == EXPR_CONSTRUCT ? copy : NULL;
}

// ---- Judging a defaulted function

static bool can_call(const Operation *operation, const Part *part, Decl *function)
{
    if (!function || function->fn.is_deleted)
        return false;
    Decl *inherited = operation->function->fn.inherited;
    if (inherited && (function == inherited || function->fn.inherited == inherited))
        return true;
    return access_allows_special(operation->sema, operation->cls, function,
                                 part->field ? part->cls : operation->cls);
}

static void judge_class_part(const Operation *operation, const Part *part, Verdict *verdict)
{
    Sema *sema = operation->sema;
    ClassFacts *facts = part->cls->cls.facts;
    Special special = operation->special;
    if (special_is_in(special, CONSTRUCTORS) && !(facts->plain & DESTRUCTOR) &&
        !can_call(operation, part, special_select(sema, part->cls, SPECIAL_DESTRUCTOR, 0, 0)))
        verdict->is_deleted = true;
    if (takes_default_member(operation, part) || is_inactive_variant(operation, part))
        return;

    Decl *function = NULL;
    if (!select_for_part(operation, part, &function)) {
        if (special == SPECIAL_DEFAULT_CONSTRUCTOR && facts->has_scalars && sema->lang->year < 2020)
            verdict->is_constexpr = false;
        return;
    }
    // A const member deletes a copy assignment, and leaves it as trivial as it was.
    bool is_trivial = function ? function->fn.is_trivial
                               : special == SPECIAL_COPY_ASSIGNMENT &&
                                     class_has_trivial(sema, part->cls, special);
    verdict->is_trivial &= is_trivial;
    verdict->is_constexpr &= function && function->is_constexpr;
    verdict->is_deleted |= !can_call(operation, part, function) || (part->variant && !is_trivial);
}

static bool has_only_const_members(const Decl *cls)
{
    vec_each (field, cls->cls.fields) {
        if (!field_is_padding(*field) && !((*field)->type->quals & QUAL_CONST))
            return false;
    }
    return true;
}

static void judge_default_field(const Operation *operation, const Part *part, Verdict *verdict)
{
    Sema *sema = operation->sema;
    Type *type = part->field->type;
    if (part->field->field.has_default) {
        verdict->is_trivial = false;
        return;
    }
    if (is_inactive_variant(operation, part))
        return;
    if (part->variant)
        verdict->is_deleted |= has_only_const_members(part->variant);
    else if (type->quals & QUAL_CONST)
        verdict->is_deleted |= !part->cls || !class_allows_const_default(sema, part->cls);
    verdict->is_deleted |= type_is_reference(type);
    if ((!part->cls || part->variant) && sema->lang->year < 2020)
        verdict->is_constexpr = false;
}

static void judge_field(const Operation *operation, const Part *part, Verdict *verdict)
{
    Type *type = part->field->type;
    if (operation->special == SPECIAL_DEFAULT_CONSTRUCTOR)
        judge_default_field(operation, part, verdict);
    else if (operation->special == SPECIAL_COPY_CONSTRUCTOR)
        verdict->is_deleted |= type->kind == TYPE_RVALUE_REF;
    else if (special_is_in(operation->special, ASSIGNMENTS) && !part->cls)
        verdict->is_deleted |= type_is_reference(type) || (type->quals & QUAL_CONST);
}

static bool may_be_constexpr(Sema *sema, const Decl *cls, Special special)
{
    unsigned since = special == SPECIAL_DESTRUCTOR         ? 2020
                     : special_is_in(special, ASSIGNMENTS) ? 2014
                                                           : 2011;
    return sema->lang->year >= since && !cls->cls.virtual_bases.count;
}

Verdict special_judge(Sema *sema, Decl *function)
{
    Operation operation;
    operation_start(&operation, sema, function);
    Decl *cls = operation.cls;
    Special special = operation.special;
    Verdict verdict = {.is_trivial = !class_is_dynamic(cls) && !function->fn.inherited,
                       .is_constexpr = may_be_constexpr(sema, cls, special)};
    vec_each (part, operation.parts) {
        if (part->field)
            judge_field(&operation, part, &verdict);
        if (part->cls && !(part->is_virtual && cls->cls.is_abstract))
            judge_class_part(&operation, part, &verdict);
    }
    if (special == SPECIAL_DESTRUCTOR)
        verdict.is_trivial = cls->cls.has_trivial_destructor;
    if (special_is_in(special, ASSIGNMENTS) && !cls->cls.has_trivial_destructor &&
        sema->lang->year < 2020)
        verdict.is_constexpr = false;
    return verdict;
}

bool class_defaults_to_constexpr(Sema *sema, Decl *function)
{
    const Verdict verdict = special_judge(sema, function);
    return verdict.is_constexpr || verdict.is_deleted;
}

static bool part_can_throw(const Operation *operation, const Part *part)
{
    Sema *sema = operation->sema;
    SourceLoc loc = operation->function->loc;
    if (takes_default_member(operation, part))
        return initializer_can_throw(sema, class_default_member_init(sema, part->field, loc));
    Decl *function = NULL;
    if (!part->cls || part->variant || !select_for_part(operation, part, &function))
        return false;
    return function && !function_is_noexcept(sema, function, loc);
}

bool class_implicit_noexcept(Sema *sema, Decl *function)
{
    if (function_is_defaulted_comparison(function))
        return comparison_is_noexcept(sema, function);
    if (function->is_implicit &&
        special_is_in(function->fn.special, function->parent->cls.facts->plain))
        return true;
    Operation operation;
    operation_start(&operation, sema, function);
    vec_each (part, operation.parts) {
        if (part_can_throw(&operation, part))
            return false;
    }
    return true;
}

bool class_copy_mutates(const Decl *cls)
{
    return special_is_in(SPECIAL_COPY_CONSTRUCTOR, cls->cls.facts->mutating_copy);
}

// ---- Implicit declarations

static bool is_implicitly_declared(const Decl *cls, Special special)
{
    const ClassFacts *facts = cls->cls.facts;
    if (special == SPECIAL_DEFAULT_CONSTRUCTOR)
        return !lacks_implicit_default_constructor(facts) && !facts->is_fixed_closure;
    if (special == SPECIAL_MOVE_ASSIGNMENT && facts->is_fixed_closure)
        return false;
    if (special_is_in(special, MOVES))
        return !(facts->declared & (COPIES | MOVES | DESTRUCTOR));
    return !special_is_in(special, facts->declared);
}

static void declare_special(Sema *sema, Decl *cls, Special special)
{
    ClassFacts *facts = cls->cls.facts;
    Type *result = special_is_in(special, ASSIGNMENTS)
                       ? type_reference(sema->ast, cls->type, TYPE_LVALUE_REF)
                       : basic_type(sema, TYPE_VOID);
    Type *param = NULL;
    if (special_is_in(special, COPIES | MOVES))
        param =
            operand_type(sema, cls, special,
                         special_is_in(special, COPIES & ~facts->mutating_copy) ? QUAL_CONST : 0);
    bool is_plain = special_is_in(special, facts->plain);
    Type *type = type_function(sema->ast, result, &param, param != NULL,
                               (Signature){.is_noexcept = is_plain});

    Decl *method = declare_implicit_method(sema, cls, special_name(sema, special), type, false);
    method->is_inline = true;
    method->fn.special = special;
    method->fn.has_definition = true;
    method->fn.is_defaulted = true;
    method->fn.noexcept_pending = !is_plain;
    method->fn.is_deleted = (special_is_in(special, COPIES) && (facts->declared & MOVES)) ||
                            (special == SPECIAL_COPY_ASSIGNMENT && facts->is_fixed_closure);
    vec_push(sema->arena, &facts->specials, method);
    if (special == SPECIAL_DESTRUCTOR)
        cls->cls.destructor = method;
    if (cls->cls.is_polymorphic && !special_is_in(special, CONSTRUCTORS))
        virtual_add_method(sema, cls, method);
}

// [dcl.fct.def.default]: whether a defaulted copy or move differs too much from the implicit one.
static bool has_unusable_signature(const Decl *function)
{
    Special special = function->fn.special;
    if (!special_is_in(special, COPIES | MOVES))
        return false;
    unsigned allowed = special_is_in(special, COPIES & ~function->parent->cls.facts->mutating_copy)
                           ? QUAL_CONST
                           : 0;
    return (type_referent(special_source(function))->quals & ~allowed) ||
           function->type->signature.this_quals;
}

static void settle_function(Sema *sema, Decl *function)
{
    Verdict verdict = special_judge(sema, function);
    function->fn.is_trivial = verdict.is_trivial && !function->type->signature.variadic &&
                              function->type->count - function->fn.has_explicit_object ==
                                  special_is_in(function->fn.special, COPIES | MOVES);
    if (!function->fn.is_defaulted)
        return;
    function->fn.is_deleted |= verdict.is_deleted || has_unusable_signature(function);
    function->is_constexpr |= verdict.is_constexpr;
}

void specials_settle(Sema *sema, Decl *cls, unsigned set)
{
    ClassFacts *facts = cls->cls.facts;
    for (Special special = SPECIAL_DEFAULT_CONSTRUCTOR; set & ~facts->settled; special++) {
        if (!special_is_in(special, set & ~facts->settled))
            continue;
        facts->settled |= 1U << special;
        if (is_implicitly_declared(cls, special))
            declare_special(sema, cls, special);
        // Judging one function can declare another.
        for (uint32_t i = 0; i < facts->specials.count; i++) {
            Decl *function = facts->specials.items[i];
            if (function->fn.special == special && !function->fn.is_user_provided)
                settle_function(sema, function);
        }
    }
}

void class_declare_implicit(Sema *sema, Decl *cls, Ident *name)
{
    const Names *names = &sema->ast->names;
    if (!sema->lang->cxx || cls->cls.state != STATE_COMPLETE)
        return;
    specials_settle(sema, cls,
                    name == names->constructor  ? CONSTRUCTORS
                    : name == names->destructor ? DESTRUCTOR
                                                : ASSIGNMENTS);
}
