// Processor models and their instruction-set extensions, under LLVM's names.
#ifndef CHIME_TARGET_CPU_H
#define CHIME_TARGET_CPU_H

#include "base/text.h"
#include "target/target.h"

// `-march=`. False if the model is unknown or not supported.
bool target_set_cpu(Arena *arena, Target *target, const char *cpu);

// `-mavx2` or `-mno-avx2`, with the features that this implies or rules out. False if the feature
// is unknown or cannot be set so.
bool target_set_feature(Arena *arena, Target *target, const char *feature, bool is_on);

// Appends a `#define` line for each feature that is on.
void target_define_features(Text *text, const Target *target);

#endif
