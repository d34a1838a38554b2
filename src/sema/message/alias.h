// Types in messages, under the names that the user gave them.
#ifndef CHIME_SEMA_MESSAGE_ALIAS_H
#define CHIME_SEMA_MESSAGE_ALIAS_H

#include "sema/sema.h"

// Types are canonical, so a message starts with no typedef in it. This turns a quoted type into
// `'Names' (aka 'std::vector<std::string>')` if the line at `loc` has that typedef, or a variable
// or function that was declared with it.
const char *with_aliases(Sema *sema, const char *message, SourceLoc loc);

#endif
