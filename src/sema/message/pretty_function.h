// The text of `__PRETTY_FUNCTION__`. Libraries take it apart, so it is Clang's to the letter.
#ifndef CHIME_SEMA_MESSAGE_PRETTY_FUNCTION_H
#define CHIME_SEMA_MESSAGE_PRETTY_FUNCTION_H

#include "sema/sema.h"

// Of the function whose body is being checked.
const char *pretty_function(Sema *sema);

#endif
