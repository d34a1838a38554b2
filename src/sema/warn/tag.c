// A class that is declared with both `struct` and `class`, which Microsoft's symbols tell apart.
#include "sema/warn/family.h"

// The user's declaration that the next one must agree with: the definition, or else the latest.
typedef struct {
    const Syn *tag;
    bool is_defined;
} Precedent;

static SourceLoc keyword_loc(const Sema *sema, const Syn *tag)
{
    TokenIndex at = tag->tag.name->at;
    while (at && token_at(sema, at)->kind != KEYWORD_STRUCT &&
           token_at(sema, at)->kind != KEYWORD_CLASS)
        at--;
    return loc_at(sema, at);
}

void warn_of_tag(Sema *sema, const Syn *tag)
{
    const Syn *name = tag->tag.name;
    const Decl *decl = tag->tag.decl ? tag->tag.decl : named_decl(name);
    if (!decl || !name || tag->op > TAG_CLASS || (name->flags & SYN_HAS_ARGS) || !sema->lang->cxx ||
        decl->is_invalid || decl->kind == DECL_TYPEDEF || (tag->tag.specifiers & SPEC_INTERFACE) ||
        !may_show(sema, WARNING_ORDINARY, "mismatched-tags"))
        return;
    const void *key = decl->is_pattern && decl->template ? decl->template : decl;
    Precedent **slot = (Precedent **)map_slot(sema->arena, &sema->warnings->precedents, key);
    if (!*slot)
        *slot = arena_new(sema->arena, Precedent);
    Precedent *precedent = *slot;
    const Syn *earlier = precedent->tag;
    if (earlier && earlier->op != tag->op &&
        is_shown_at(sema, keyword_loc(sema, earlier), "mismatched-tags") &&
        report(sema, keyword_loc(sema, tag), "mismatched-tags",
               "'%s' was previously declared as a %s", name->name.ident->text,
               earlier->op == TAG_CLASS ? "class" : "struct"))
        diag_note(sema->ast->diag, syn_loc(sema, earlier->tag.name),
                  "previous declaration is here");
    if (!precedent->is_defined && (!earlier || (tag->tag.specifiers & (SPEC_DEFINES | SPEC_ALONE))))
        *precedent = (Precedent){tag, tag->tag.specifiers & SPEC_DEFINES};
}
