// The built-in traits that give a type ([meta.trans]).
#include "abi/layout.h"
#include "ast/trait.h"
#include "sema/class/facts.h"

bool trait_operands(Sema *sema, Syn *syn, TypeVec *types)
{
    if (!check_type_list(sema, syn->operands, types))
        return false;
    unsigned wanted = trait_operand_count(syn->op);
    if (wanted ? types->count == wanted : types->count > 0)
        return true;
    return error_false(sema, syn_loc(sema, syn), "wrong number of arguments for '%s'",
                       trait_spelling(syn->op));
}

bool type_is_referenceable(const Type *type)
{
    if (type->kind == TYPE_FUNCTION)
        return !type->signature.this_quals && !type->signature.ref;
    return !type_is_void(type);
}

static Type *without_quals(Sema *sema, Type *type, unsigned quals)
{
    return type->quals & quals ? type_with_quals(sema->ast, type, type->quals & ~quals) : type;
}

static Type *underlying_type(Sema *sema, Type *type, SourceLoc loc)
{
    if (type->kind != TYPE_ENUM)
        return error_type(sema, loc, "only enumeration types have underlying types");
    const EnumDecl *enumeration = &type->decl->enumeration;
    if (!enumeration->is_fixed && enumeration->state != STATE_COMPLETE)
        return error_type(sema, loc, "cannot determine the underlying type of incomplete '%s'",
                          print_type(sema->ast, type));
    return enumeration->underlying;
}

static Type *with_signedness(Sema *sema, Type *type, bool is_signed, SourceLoc loc)
{
    static const TypeKind pairs[][2] = {
        {TYPE_UCHAR, TYPE_SCHAR}, {TYPE_USHORT, TYPE_SHORT}, {TYPE_UINT, TYPE_INT},
        {TYPE_ULONG, TYPE_LONG},  {TYPE_ULLONG, TYPE_LLONG}, {TYPE_UINT128, TYPE_INT128},
    };
    if (type_is_bit_int(type) && type->count > 1)
        return type_qualified(sema->ast, type_bit_int(sema->ast, (unsigned)type->count, is_signed),
                              type->quals);
    bool is_standard = type->kind >= TYPE_SHORT && type->kind <= TYPE_UINT128;
    bool has_sign = type_is_integer_or_enum(type) && type->kind != TYPE_BOOL;
    for (size_t i = 0; has_sign && i < COUNT_OF(pairs); i++) {
        Type *result = basic_type(sema, pairs[i][is_signed]);
        if (is_standard ? type->kind == pairs[i][0] || type->kind == pairs[i][1]
                        : layout_size(sema->ast, type) == layout_size(sema->ast, result))
            return type_qualified(sema->ast, result, type->quals);
    }
    return error_type(sema, loc, "type '%s' has no signed or unsigned counterpart",
                      print_type(sema->ast, type));
}

static Type *decayed(Sema *sema, Type *type)
{
    type = type_referent(type);
    return type_is_referenceable(type) || type_is_void(type) ? type_decayed(sema->ast, type) : type;
}

Type *check_type_trait(Sema *sema, Syn *syn)
{
    Type *storage[2];
    TypeVec operands = VEC_IN(storage);
    if (!trait_operands(sema, syn, &operands))
        return sema->error->type;
    Ast *ast = sema->ast;
    Type *type = operands.items[0];
    SourceLoc loc = syn_loc(sema, syn);
    bool is_referenceable = type_is_referenceable(type);
    switch (syn->op) {
    case TRAIT_UNDERLYING_TYPE: return underlying_type(sema, type, loc);
    case TRAIT_DECAY: return decayed(sema, type);
    case TRAIT_ADD_POINTER:
        return is_referenceable || type_is_void(type) ? type_pointer(ast, type_referent(type))
                                                      : type;
    case TRAIT_ADD_LVALUE_REFERENCE:
        return is_referenceable ? type_reference(ast, type, TYPE_LVALUE_REF) : type;
    case TRAIT_ADD_RVALUE_REFERENCE:
        return is_referenceable ? type_reference(ast, type, TYPE_RVALUE_REF) : type;
    case TRAIT_MAKE_SIGNED: return with_signedness(sema, type, true, loc);
    case TRAIT_MAKE_UNSIGNED: return with_signedness(sema, type, false, loc);
    case TRAIT_REMOVE_EXTENT: return type->kind == TYPE_ARRAY ? type->base : type;
    case TRAIT_REMOVE_ALL_EXTENTS: return type_element(type);
    case TRAIT_REMOVE_CONST: return without_quals(sema, type, QUAL_CONST);
    case TRAIT_REMOVE_VOLATILE: return without_quals(sema, type, QUAL_VOLATILE);
    case TRAIT_REMOVE_RESTRICT: return without_quals(sema, type, QUAL_RESTRICT);
    case TRAIT_REMOVE_CV: return without_quals(sema, type, QUAL_CV);
    case TRAIT_REMOVE_CVREF: return without_quals(sema, type_referent(type), QUAL_CV);
    case TRAIT_REMOVE_POINTER: return type_is_pointer(type) ? type->base : type;
    case TRAIT_REMOVE_REFERENCE: return type_referent(type);
    default: return error_type(sema, loc, "'%s' does not give a type", trait_spelling(syn->op));
    }
}
