// What the files about tags share. Each `tag` is a SYN_TAG.
#ifndef CHIME_SEMA_DECL_TAG_H
#define CHIME_SEMA_DECL_TAG_H

#include "sema/decl/declare.h"

static inline bool tag_defines(const Syn *tag)
{
    return tag->tag.specifiers & SPEC_DEFINES;
}

// ---- tag.c

// A class that stands in a template, or is the body of one. It is in no scope yet.
Decl *class_pattern_new(Sema *sema, const Site *site, Syn *tag);

// As site_add, but for a pattern too.
void site_add_tag(Sema *sema, const Site *site, Decl *decl);

// The type or type template of this name that the site's own scope has, as a friend too.
Decl *site_previous_tag(Sema *sema, const Site *site);

// ---- class_template.c

Decl *class_template_new(Sema *sema, const Site *site, Syn *tag); // in no scope yet

// A primary template; and a partial or explicit specialisation. The result is the class or pattern
// that a definition would fill, or null after an error.
Decl *declare_class_template(Sema *sema, const Site *site, Syn *tag);
Decl *declare_class_specialization(Sema *sema, Site *site, Syn *tag);

// `template class ...` or `extern template class ...`.
void declare_class_instantiation(Sema *sema, Syn *tag);

// Declares, in an instantiation, the member class template that `pattern` stands for.
Decl *instantiate_member_template(Sema *sema, const Site *site, Decl *pattern);

#endif
