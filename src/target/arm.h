// The architectures and models of AArch64. Each function returns false for what it does not know.
#ifndef CHIME_TARGET_ARM_H
#define CHIME_TARGET_ARM_H

#include "target/target.h"

// `-march=`, as in "armv8.2-a+crc+nolse".
bool arm_set_architecture(Arena *arena, Target *target, const char *architecture);

// `-mcpu=`, as in "cortex-a72+crypto".
bool arm_set_model(Arena *arena, Target *target, const char *model);

// `-mNAME` or `-mno-NAME`.
bool arm_set_feature(Arena *arena, Target *target, const char *feature, bool is_on);

#endif
