// A switch against the enumeration that it selects on.
#include "sema/warn/family.h"
#include "sema/warn/range.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    MOST_NAMED = 3
};

typedef struct {
    Integer low;
    Integer high;
} Span;

// Sorted, and without overlaps.
typedef VEC(Span) Spans;

static int compare_spans(const void *first, const void *second)
{
    const Span *a = first;
    const Span *b = second;
    return a->high < b->low ? -1 : a->low > b->high;
}

static void sort_spans(Spans *spans)
{
    if (spans->count)
        qsort(spans->items, spans->count, sizeof(Span), compare_spans);
}

static bool spans_hold(const Spans *spans, Integer value)
{
    return spans->count &&
           bsearch(&(Span){value, value}, spans->items, spans->count, sizeof(Span), compare_spans);
}

static Spans handled_values(Sema *sema, const Stmt *stmt)
{
    Spans spans = {0};
    vec_each (label, stmt->cases) {
        if (!(*label)->is_default && (*label)->low <= (*label)->high)
            vec_push(sema->arena, &spans, ((Span){(*label)->low, (*label)->high}));
    }
    sort_spans(&spans);
    return spans;
}

// Null unless the switch selects on one that has enumerators.
static const Decl *selected_enumeration(const Stmt *stmt)
{
    const Expr *value = stmt->expr;
    while (value->kind == EXPR_CAST && value->op == CAST_ARITHMETIC && !value->syntax)
        value = value->operand;
    const Decl *decl = value->type->kind == TYPE_ENUM ? value->type->decl : NULL;
    return decl && decl->enumeration.enumerators.count ? decl : NULL;
}

static DeclVec unhandled_enumerators(Sema *sema, const Stmt *stmt, const Decl *enumeration)
{
    Spans handled = handled_values(sema, stmt);
    DeclVec missing = {0};
    vec_each (entry, enumeration->enumeration.enumerators) {
        Decl *enumerator = *entry;
        bool is_alias =
            missing.count && missing.items[missing.count - 1]->value == enumerator->value;
        if (!is_alias &&
            !spans_hold(&handled, type_wrap(sema->ast, stmt->expr->type, enumerator->value)) &&
            !decl_has_attribute(enumerator, ATTR_UNUSED | ATTR_DEPRECATED))
            vec_push(sema->arena, &missing, enumerator);
    }
    return missing;
}

bool switch_covers_enumeration(Sema *sema, const Stmt *stmt)
{
    const Decl *enumeration = selected_enumeration(stmt);
    return enumeration && !unhandled_enumerators(sema, stmt, enumeration).count;
}

static void report_unhandled(Sema *sema, SourceLoc loc, DeclVec missing, bool has_default)
{
    Text names = {.arena = sema->arena};
    for (uint32_t i = 0; i < missing.count && i < MOST_NAMED; i++)
        text_format(&names, "%s'%s'",
                    !i                       ? ""
                    : i + 1 == missing.count ? " and "
                                             : ", ",
                    missing.items[i]->name->text);
    if (missing.count > MOST_NAMED)
        text_format(&names, " and %u more", missing.count - MOST_NAMED);
    report(sema, loc, has_default ? "switch-enum" : "switch",
           "enumeration value%s %s not %shandled in switch", missing.count > 1 ? "s" : "",
           text_string(&names), has_default ? "explicitly " : "");
}

// In C++ a name may be that of a constant of the type, which is meant as one more value.
static bool may_name_constant(const Sema *sema, const Stmt *label)
{
    TokenIndex at = label->at;
    while (token_at(sema, at)->kind != TOKEN_COLON && token_at(sema, at)->kind != TOKEN_EOF)
        at++;
    while (token_at(sema, --at)->kind == TOKEN_RPAREN)
        continue;
    return sema->lang->cxx && token_at(sema, at)->kind != TOKEN_NUMBER;
}

static void warn_of_stray_cases(Sema *sema, const Stmt *stmt, const Decl *enumeration)
{
    Spans values = {0};
    vec_each (entry, stmt->cases) {
        const Stmt *label = *entry;
        if (label->is_default || !label->at || may_name_constant(sema, label))
            continue;
        if (!values.count) {
            vec_each (enumerator, enumeration->enumeration.enumerators) {
                Integer value = type_wrap(sema->ast, stmt->expr->type, (*enumerator)->value);
                vec_push(sema->arena, &values, ((Span){value, value}));
            }
            sort_spans(&values);
        }
        if (!spans_hold(&values, label->low) &&
            !written_attribute(sema, enumeration, "flag_enum") &&
            !written_attribute(sema, enumeration, "enum_extensibility"))
            report(sema, loc_at(sema, label->at + 1), "switch",
                   "case value not in enumerated type '%s'",
                   print_type(sema->ast, enumeration->type));
    }
}

void warn_of_switch(Pass *pass, const Stmt *stmt)
{
    Sema *sema = pass->sema;
    const Syn *condition = as_written(stmt->expr)->syntax;
    if (condition && is_truth_value(stmt->expr) && condition->kind != SYN_CAST &&
        condition->kind != SYN_CALL)
        report(sema, stmt->loc, "switch-bool", "switch condition has boolean value");
    bool has_default = false;
    vec_each (label, stmt->cases)
        has_default |= (*label)->is_default;
    if (!has_default && is_tree_whole(sema))
        report(sema, stmt->loc, "switch-default", "'switch' missing 'default' label");
    const Decl *enumeration = selected_enumeration(stmt);
    Integer constant;
    if (!enumeration || known_integer(sema, stmt->expr, &constant))
        return;
    warn_of_stray_cases(sema, stmt, enumeration);
    if ((has_default && !pass->wants->explicit_cases) || !is_tree_whole(sema))
        return;
    DeclVec missing = unhandled_enumerators(sema, stmt, enumeration);
    if (missing.count)
        report_unhandled(sema, condition ? loc_at(sema, first_token(condition)) : stmt->expr->loc,
                         missing, has_default);
}
