// The answers to `__has_feature` and `__has_extension`.
#ifndef CHIME_TARGET_FEATURES_H
#define CHIME_TARGET_FEATURES_H

#include "target/language.h"

bool language_has_feature(const Language *lang, const char *name);
bool language_has_extension(const Language *lang, const char *name);

#endif
