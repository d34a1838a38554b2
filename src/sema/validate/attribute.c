// The declarations that the standard's own attributes may stand on ([dcl.attr]).
#include "sema/attribute.h"

#include "abi/layout.h"
#include "sema/validate/fault.h"

#include <string.h>

bool has_alignas(SynList attributes)
{
    vec_each (attribute, attributes) {
        if ((*attribute)->op == ATTRIBUTE_ALIGNAS)
            return true;
    }
    return false;
}

static bool suits_declarator(const char *name, const Site *site, const Syn *syn)
{
    const SynDeclarator *declarator = &syn->declarator;
    if (strcmp(name, "no_unique_address") == 0)
        return site->scope->kind == SCOPE_CLASS && !declarator->extra &&
               !declarator_function(syn) &&
               !(declarator->specifiers & (SPEC_STATIC | SPEC_TYPEDEF));
    if (strcmp(name, "carries_dependency") == 0)
        return declarator->type->kind != SYN_BASIC_TYPE;
    return !strstr(name, "likely") && strcmp(name, "fallthrough") != 0 &&
           strcmp(name, "assume") != 0;
}

void validate_attributes(Sema *sema, const Site *site, const Syn *syn)
{
    const SynDeclarator *declarator = &syn->declarator;
    const Syn *function = declarator_function(syn);
    for (uint32_t i = 0; function && i < function->function.params.count; i++) {
        const Syn *param = function->function.params.items[i];
        if (param->kind == SYN_DECLARATOR && has_alignas(param->declarator.attributes))
            report_fault(sema, syn_loc(sema, param), "'alignas' cannot be applied to a parameter");
    }
    const bool is_bit_field =
        !function && declarator->extra && declarator->extra->kind != SYN_BRACED;
    if (has_alignas(declarator->attributes) && !sema->lang->microsoft &&
        (function || is_bit_field || (declarator->specifiers & (SPEC_TYPEDEF | SPEC_REGISTER))))
        report_fault(
            sema, site->loc,
            "'alignas' cannot be applied to a function, a bit-field, a type alias or a register");
    vec_each (item, declarator->attributes) {
        if (!((*item)->flags & SYN_IS_STANDARD))
            continue;
        const char *name = ident_unwrapped(sema->arena, syn_token(sema, *item)->ident);
        if (!suits_declarator(name, site, syn))
            sema_error(sema, syn_loc(sema, *item), "'%s' cannot be applied to this declaration",
                       name);
    }
}

void validate_alignment(Sema *sema, const Decl *decl, SynList attributes, uint64_t natural)
{
    const uint32_t align = decl->attributes ? decl->attributes->align : 0;
    if (align && align < natural && has_alignas(attributes))
        sema_error(sema, decl->loc, "requested alignment is less than that of type '%s'",
                   print_type(sema->ast, decl->type));
}
