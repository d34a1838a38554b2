// Building a class from its bases and members. What is found here costs a few flag operations for
// each part; whatever needs more is worked out on demand.
#include "abi/layout.h"
#include "sema/body/body.h"
#include "sema/class/facts.h"
#include "sema/message/explain.h"
#include "sema/template/constraint.h"

ClassState *class_state(Sema *sema)
{
    if (!sema->classes)
        sema->classes = arena_new(sema->arena, ClassState);
    return sema->classes;
}

void class_begin(Sema *sema, Decl *cls)
{
    ClassDecl *record = &cls->cls;
    record->state = STATE_DEFINING;
    record->facts = arena_new(sema->arena, ClassFacts);
}

static void add_virtual_base(Sema *sema, Decl *cls, Decl *base)
{
    void **index = map_slot(sema->arena, &cls->cls.virtual_base_indexes, base);
    if (*index)
        return;
    *index = arena_copy(sema->arena, &cls->cls.virtual_bases.count, sizeof(uint32_t));
    vec_push(sema->arena, &cls->cls.virtual_bases, base);
}

bool class_may_be_base(Sema *sema, Decl *cls, Type *type, SourceLoc loc)
{
    if (type_is_error(type))
        return false;
    if (decl_is_union(cls))
        return error_false(sema, loc, "unions cannot have base classes");
    if (!type_is_class(type))
        return error_false(sema, loc, "base specifier must name a class");
    if (decl_is_union(type->decl))
        return error_false(sema, loc, "unions cannot be base classes");
    if (!type_is_complete(sema, type, loc))
        return error_false(sema, loc, "base class '%s' has incomplete type",
                           print_type(sema->ast, type));
    if (type->decl->is_final)
        return error_false(sema, loc, "base '%s' is marked 'final'", print_type(sema->ast, type));
    vec_each (earlier, cls->cls.bases) {
        if (earlier->cls == type->decl)
            return error_false(sema, loc,
                               "base class '%s' specified more than once as a direct base class",
                               print_type(sema->ast, type));
    }
    return true;
}

// Stacked diamonds multiply the paths, and many searches follow each one.
static bool has_few_paths(Sema *sema, const Decl *cls, const Type *base, SourceLoc loc)
{
    enum {
        MAX_BASE_PATHS = 1 << 18
    };
    return cls->cls.facts->base_paths + base->decl->cls.facts->base_paths < MAX_BASE_PATHS ||
           error_false(sema, loc, "this class has more than %d paths to its bases", MAX_BASE_PATHS);
}

void class_add_base(Sema *sema, Decl *cls, Type *base, Access access, bool is_virtual,
                    SourceLoc loc)
{
    if (!class_may_be_base(sema, cls, base, loc) || !has_few_paths(sema, cls, base, loc)) {
        cls->cls.facts->has_lost_base = true;
        return;
    }
    ClassDecl *record = &cls->cls;
    ClassDecl *inherited = &base->decl->cls;
    vec_push(sema->arena, &record->bases, ((Base){base->decl, loc, access, is_virtual}));
    vec_each (indirect, inherited->virtual_bases)
        add_virtual_base(sema, cls, *indirect);
    if (is_virtual)
        add_virtual_base(sema, cls, base->decl);
    record->facts->base_paths += inherited->facts->base_paths + 1;
    record->is_polymorphic |= inherited->is_polymorphic;
    record->facts->has_hidden_base |= access != ACCESS_PUBLIC || inherited->facts->has_hidden_base;
}

static bool is_flexible_array(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN;
}

static bool check_bit_field(Sema *sema, Decl *field)
{
    Type *type = field->type;
    if (!type_is_integer_or_enum(type))
        return error_false(sema, field->loc, "bit-field has non-integral type '%s'",
                           print_type(sema->ast, type));
    if (field->name && !field->field.width)
        return error_false(sema, field->loc, "named bit-field '%s' has zero width",
                           field->name->text);
    if (!sema->lang->cxx && field->field.width > type_width(sema->ast, type))
        return error_false(sema, field->loc,
                           "width of bit-field (%u bits) exceeds the width of its type (%u bits)",
                           field->field.width, type_width(sema->ast, type));
    return true;
}

bool class_may_have_field(Sema *sema, Decl *cls, Decl *field)
{
    Type *type = field->type;
    SourceLoc loc = field->loc;
    if (type_is_error(type))
        return false;
    if (type->kind == TYPE_FUNCTION)
        return error_false(sema, loc, "field declared as a function");
    if (type_is_variably_modified(type))
        return error_false(sema, loc, "fields must have a constant size");
    if (type_is_reference(type)) {
        if (decl_is_union(cls) && !sema_tolerates(sema, loc, "microsoft-union-member-reference",
                                                  "a reference in a union"))
            return error_false(sema, loc, "union member has reference type '%s'",
                               print_type(sema->ast, type));
    } else if (!type_is_complete(sema, is_flexible_array(type) ? type->base : type, loc)) {
        return error_false(sema, loc, "field has incomplete type '%s'",
                           print_type(sema->ast, type)) ||
               note_incomplete(sema, type);
    }
    Decl *member_class = element_class(type);
    if (member_class && member_class->cls.is_abstract)
        return error_false(sema, loc, "field type '%s' is an abstract class",
                           print_type(sema->ast, member_class->type)) ||
               note_pure_functions(sema, member_class);
    if (field->field.is_mutable &&
        (type_is_reference(type)
             ? !sema_tolerates(sema, loc, "microsoft-mutable-reference", "a mutable reference")
             : type->quals & QUAL_CONST))
        return error_false(sema, loc, "'mutable' cannot be applied to a constant or a reference");
    return !field->field.is_bit_field || check_bit_field(sema, field);
}

void class_add_field(Sema *sema, Decl *cls, Decl *field)
{
    DeclVec *fields = &cls->cls.fields;
    ClassFacts *facts = cls->cls.facts;
    if (!class_may_have_field(sema, cls, field)) {
        field->is_invalid = true;
        field->type = sema->error->type;
        field->field.is_bit_field = false;
    }
    Decl *previous = fields->count ? fields->items[fields->count - 1] : NULL;
    if (previous && is_flexible_array(previous->type) && !decl_is_union(cls))
        sema_error(sema, previous->loc, "flexible array member is not at the end of its struct");

    Decl *anonymous = anonymous_class(field);
    if (field->field.has_default || (anonymous && anonymous->cls.facts->has_default_member)) {
        if (facts->has_default_member && decl_is_union(cls))
            sema_error(sema, field->loc, "initializing multiple members of union");
        facts->has_default_member = true;
    }
    if (field->access != ACCESS_PUBLIC && !field_is_padding(field))
        facts->has_hidden_field = true;
    field->field.index = fields->count;
    vec_push(sema->arena, fields, field);
}

static Special classify_constructor(Sema *sema, Decl *cls, Decl *method)
{
    Type *type = method->type;
    uint32_t required = type->count ? function_required_count(sema, method) : 0;
    if (type->count && required <= 1) {
        Type *param = type->params[0];
        if (param == cls->type)
            sema_error(sema, method->loc,
                       "copy constructor must pass its first argument by reference");
        if (type_is_reference(param) && param->base->unqualified == cls->type)
            return param->kind == TYPE_LVALUE_REF ? SPECIAL_COPY_CONSTRUCTOR
                                                  : SPECIAL_MOVE_CONSTRUCTOR;
    }
    return required ? SPECIAL_NONE : SPECIAL_DEFAULT_CONSTRUCTOR;
}

static Special classify_method(Sema *sema, Decl *cls, Decl *method)
{
    if (method->fn.kind == FUNCTION_CONSTRUCTOR)
        return classify_constructor(sema, cls, method);
    if (method->fn.kind == FUNCTION_DESTRUCTOR)
        return SPECIAL_DESTRUCTOR;
    if (method->name != sema->ast->names.operators[OP_ASSIGN] || method->is_static ||
        method->type->count != 1U + method->fn.has_explicit_object)
        return SPECIAL_NONE;
    Type *param = special_source(method);
    if (type_referent(param)->unqualified != cls->type)
        return SPECIAL_NONE;
    return param->kind == TYPE_RVALUE_REF ? SPECIAL_MOVE_ASSIGNMENT : SPECIAL_COPY_ASSIGNMENT;
}

static bool states_condition(Sema *sema, const Decl *method)
{
    const Syn *type = method->syntax->declarator.type;
    return type->kind == SYN_FUNCTION_TYPE && type->function.exceptions == THROWS_CONDITIONAL &&
           !(syn_token(sema, type)->flags & TOKEN_IN_SYSTEM_HEADER);
}

void class_add_method(Sema *sema, Decl *cls, Decl *method)
{
    if (method->type->kind != TYPE_FUNCTION)
        return;
    ClassFacts *facts = cls->cls.facts;
    Special special = classify_method(sema, cls, method);
    method->fn.special = special;
    // [dcl.fct.def.default]: in the class, this mismatch only deletes it.
    if (method->fn.is_defaulted && special_has_foreign_object(method)) {
        method->fn.is_defaulted = false;
        method->fn.is_deleted = true;
    }
    if (method->fn.is_defaulted && !function_is_defaulted_comparison(method) &&
        !special_may_be_defaulted(sema, method)) {
        method->fn.state = STATE_COMPLETE;
        method->fn.is_defaulted = false;
        method->fn.has_definition = false;
        method->fn.is_user_provided = true;
    }
    if (special != SPECIAL_NONE) {
        vec_push(sema->arena, &facts->specials, method);
        facts->declared |= 1U << special;
        facts->has_conditional_default |= method->fn.is_defaulted && states_condition(sema, method);
        if (method->fn.is_user_provided)
            facts->provided |= 1U << special;
        if (special == SPECIAL_DESTRUCTOR)
            cls->cls.destructor = method;
    }
    virtual_add_method(sema, cls, method);
}

void class_note_inheriting(Decl *cls)
{
    cls->cls.facts->inherits_constructors = true;
}

static bool is_constexpr_constructor(const Decl *constructor)
{
    if (constructor->kind == DECL_TEMPLATE)
        return constructor->syntax->declarator.specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL);
    return constructor->kind == DECL_FUNCTION && constructor->is_constexpr &&
           !special_is_in(constructor->fn.special, COPYING_CONSTRUCTORS);
}

static void note_constructor(ClassFacts *facts, const Decl *constructor)
{
    facts->has_constructor = true;
    if (constructor->kind == DECL_TEMPLATE) {
        uint32_t specifiers = constructor->syntax->declarator.specifiers;
        facts->has_constructor_template = true;
        facts->has_provided_constructor |= !(specifiers & SPEC_DELETED);
        facts->has_explicit_constructor |= (specifiers & SPEC_EXPLICIT) != 0;
    } else if (constructor->kind == DECL_FUNCTION) {
        facts->has_provided_constructor |= constructor->fn.is_user_provided;
        facts->has_explicit_constructor |= constructor->fn.is_explicit;
    }
}

static void absorb_class(ClassDecl *record, const ClassDecl *part)
{
    // Constructors also need the destructors of the parts.
    SpecialSet plain = part->facts->plain;
    record->facts->plain &= plain & DESTRUCTOR ? plain : plain & ASSIGNMENTS;
    record->facts->mutating_copy |= part->facts->mutating_copy;
    record->facts->has_scalars |= part->facts->has_scalars;
    record->facts->has_conditional_default |= part->facts->has_conditional_default;
    record->has_trivial_destructor &= part->has_trivial_destructor;
}

static void absorb_field(ClassDecl *record, Decl *field)
{
    ClassFacts *facts = record->facts;
    record->is_empty &= layout_field_is_empty(field);
    if (field_is_padding(field))
        return;
    Type *type = type_element(field->type);
    if (type_is_class(type)) {
        absorb_class(record, &type->decl->cls);
        record->is_layout_pod &= type->decl->cls.is_layout_pod;
        // The operand then has unusual qualifiers, and may select some other function.
        if ((type->quals & QUAL_CV) || field->field.is_mutable)
            facts->plain &= DESTRUCTOR;
        return;
    }
    facts->has_scalars = true;
    if (type_is_reference(type) || (type->quals & QUAL_CONST))
        facts->plain &= COPYING_CONSTRUCTORS | DESTRUCTOR;
    if (type->kind == TYPE_RVALUE_REF)
        facts->plain &= ~COPY_CONSTRUCTOR;
    record->is_layout_pod &= !type_is_reference(type);
}

// [special]: whether its constraints hold, and no like function is more constrained.
static bool is_eligible(Sema *sema, const DeclVec *satisfied, Decl *function)
{
    if (!decls_contain(satisfied, function))
        return false;
    vec_each (item, *satisfied) {
        Decl *rival = *item;
        bool is_alike = rival != function && rival->fn.special == function->fn.special &&
                        (!special_is_in(rival->fn.special, COPIES | MOVES) ||
                         special_source(rival) == special_source(function));
        if (is_alike && constraints_order(sema, rival, function) > 0)
            return false;
    }
    return true;
}

// Leaves only the eligible special members to decide the class's properties.
static void drop_ineligible(Sema *sema, Decl *cls)
{
    ClassFacts *facts = cls->cls.facts;
    bool has_constraints = false;
    vec_each (special, facts->specials)
        has_constraints |= trailing_constraint((*special)->syntax) != NULL;
    if (!has_constraints)
        return;

    DeclVec satisfied = {0};
    vec_each (special, facts->specials) {
        if (function_is_eligible(sema, *special, cls->loc))
            vec_push(sema->arena, &satisfied, *special);
    }
    facts->specials.count = 0;
    facts->provided = 0;
    uint32_t destructor_count = 0;
    vec_each (item, satisfied) {
        Decl *special = *item;
        if (!is_eligible(sema, &satisfied, special))
            continue;
        vec_push(sema->arena, &facts->specials, special);
        facts->provided |= (unsigned)special->fn.is_user_provided << special->fn.special;
        if (special->fn.special == SPECIAL_DESTRUCTOR) {
            destructor_count++;
            cls->cls.destructor = special;
            *map_slot(sema->arena, &cls->cls.names, special->name) = found_new(sema, special, NULL);
        }
    }
    if ((facts->declared & DESTRUCTOR) && destructor_count != 1)
        sema_error(sema, cls->loc, "no single destructor of '%s' has constraints that hold",
                   print_type(sema->ast, cls->type));
}

// What the user's own declarations take away from the implicit members.
static void absorb_declarations(Sema *sema, Decl *cls)
{
    ClassDecl *record = &cls->cls;
    ClassFacts *facts = record->facts;
    for (Found *found = lookup_declared_member(sema, cls, sema->ast->names.constructor); found;
         found = found->next) {
        facts->has_constexpr_constructor |= is_constexpr_constructor(found->decl);
        if (!found->by_using)
            note_constructor(facts, found->decl);
    }

    drop_ineligible(sema, cls);
    facts->plain &= ~facts->declared;
    if (lacks_implicit_default_constructor(facts) || facts->has_default_member)
        facts->plain &= ~DEFAULT_CONSTRUCTOR;
    if (facts->declared & (COPIES | MOVES | DESTRUCTOR))
        facts->plain &= ~MOVES;
    if (facts->declared & MOVES)
        facts->plain &= ~COPIES;
    if (class_is_dynamic(cls))
        facts->plain &= DESTRUCTOR;
    facts->is_fixed_closure =
        record->is_closure && (sema->lang->year < 2020 || !lambda_is_convertible(sema, cls));
    if (facts->is_fixed_closure)
        facts->plain &= COPYING_CONSTRUCTORS | DESTRUCTOR;

    facts->mutating_copy |= facts->declared & COPIES;
    vec_each (special, facts->specials) {
        if (!special_is_in((*special)->fn.special, COPIES))
            continue;
        Type *param = special_source(*special);
        if (!type_is_reference(param) || (param->base->quals & QUAL_CONST))
            facts->mutating_copy &= ~(1U << (*special)->fn.special);
    }
    facts->plain &= ~facts->mutating_copy;

    if ((facts->provided & DESTRUCTOR) || (record->destructor && record->destructor->fn.is_virtual))
        record->has_trivial_destructor = false;
    if (facts->has_provided_constructor || (facts->provided & (COPY_ASSIGNMENT | DESTRUCTOR)) ||
        facts->has_default_member || facts->has_hidden_field || record->is_polymorphic)
        record->is_layout_pod = false;
}

// [class.temporary]: every usable copy or move constructor is trivial, and there is one.
static bool passes_in_registers(Sema *sema, Decl *cls)
{
    ClassFacts *facts = cls->cls.facts;
    if (!cls->cls.has_trivial_destructor || class_is_dynamic(cls) ||
        (facts->provided & COPYING_CONSTRUCTORS))
        return false;
    if ((facts->plain & COPYING_CONSTRUCTORS) == COPYING_CONSTRUCTORS)
        return true;
    specials_settle(sema, cls, COPYING_CONSTRUCTORS);
    bool is_usable = false;
    vec_each (special, facts->specials) {
        FunctionDecl *function = &(*special)->fn;
        if (!special_is_in(function->special, COPYING_CONSTRUCTORS) || function->is_deleted)
            continue;
        if (!function->is_trivial)
            return false;
        is_usable = true;
    }
    return is_usable;
}

// Microsoft's rule asks only for some trivial copy constructor, and lets a small class have a
// destructor.
static bool passes_in_microsoft_registers(Sema *sema, Decl *cls)
{
    ClassFacts *facts = cls->cls.facts;
    bool is_copied_bytewise = facts->plain & COPY_CONSTRUCTOR;
    if (!is_copied_bytewise && !class_is_dynamic(cls))
        specials_settle(sema, cls, COPY_CONSTRUCTOR);
    vec_each (special, facts->specials) {
        const FunctionDecl *function = &(*special)->fn;
        is_copied_bytewise |= function->special == SPECIAL_COPY_CONSTRUCTOR &&
                              function->is_trivial && !function->is_deleted;
    }
    return is_copied_bytewise &&
           (cls->cls.has_trivial_destructor || layout_size(sema->ast, cls->type) <= 8);
}

static bool returns_in_microsoft_registers(Sema *sema, Decl *cls)
{
    const ClassDecl *record = &cls->cls;
    const ClassFacts *facts = record->facts;
    if (!record->passes_in_registers || !record->has_trivial_destructor || record->bases.count ||
        facts->has_provided_constructor || facts->has_hidden_field)
        return false;
    if (facts->plain & COPY_ASSIGNMENT)
        return true;
    Decl *assignment = special_select(sema, cls, SPECIAL_COPY_ASSIGNMENT, QUAL_CONST, 0);
    return assignment && assignment->fn.is_trivial && !assignment->fn.is_deleted;
}

// Classes that each hold two of the last one multiply the fields, and many searches visit each one.
static void count_nested_fields(Sema *sema, Decl *cls)
{
    enum {
        MAX_NESTED_FIELDS = 1 << 22
    };
    uint64_t count = cls->cls.fields.count;
    vec_each (base, cls->cls.bases)
        count += base->cls->cls.facts->nested_fields;
    vec_each (field, cls->cls.fields) {
        const Decl *inner = element_class((*field)->type);
        count += inner ? inner->cls.facts->nested_fields : 0;
    }
    if (count > MAX_NESTED_FIELDS)
        diag_fatal(sema->ast->diag, cls->loc, "this class has more than %d fields at all depths",
                   MAX_NESTED_FIELDS);
    cls->cls.facts->nested_fields = (uint32_t)count;
}

void class_complete(Sema *sema, Decl *cls)
{
    ClassDecl *record = &cls->cls;
    count_nested_fields(sema, cls);
    record->facts->plain = ALL_SPECIALS;
    record->has_trivial_destructor = true;
    record->is_empty = !class_is_dynamic(cls);
    record->is_layout_pod = !record->bases.count;
    vec_each (base, record->bases) {
        absorb_class(record, &base->cls->cls);
        record->is_empty &= base->cls->cls.is_empty;
    }
    vec_each (field, record->fields)
        absorb_field(record, *field);
    if (sema->lang->cxx)
        absorb_declarations(sema, cls);
    else
        record->facts->plain = ALL_SPECIALS;

    record->declares_structor =
        record->facts->has_constructor || (record->facts->declared & DESTRUCTOR);
    record->state = STATE_COMPLETE;
    if (record->is_polymorphic)
        virtual_complete(sema, cls);
    if (sema->ast->target->is_microsoft) {
        record->passes_in_registers = passes_in_microsoft_registers(sema, cls);
        record->returns_in_registers =
            !sema->lang->cxx || returns_in_microsoft_registers(sema, cls);
    } else {
        record->passes_in_registers = passes_in_registers(sema, cls);
    }
}
