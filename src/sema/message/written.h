// Types as the source spells them, with their typedefs and template parameters, in Clang's layout.
#ifndef CHIME_SEMA_MESSAGE_WRITTEN_H
#define CHIME_SEMA_MESSAGE_WRITTEN_H

#include "ast/printer.h"
#include "sema/sema.h"

// The parts of a declaration that come before and after the name.
void add_written_start(Sema *sema, Printer *p, const Syn *type);
void add_written_end(Sema *sema, Printer *p, const Syn *type);

// Of a SYN_FUNCTION_TYPE, in parentheses. Arrays and functions become pointers.
void add_written_parameters(Sema *sema, Printer *p, const Syn *function);

#endif
