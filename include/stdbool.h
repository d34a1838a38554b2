/* <stdbool.h> */
#ifndef __CHIME_STDBOOL_H
#define __CHIME_STDBOOL_H

#define __bool_true_false_are_defined 1

#if !defined __cplusplus && !(defined __STDC_VERSION__ && __STDC_VERSION__ >= 202311L)
#define bool _Bool
#define true 1
#define false 0
#elif defined __cplusplus && !defined __STRICT_ANSI__
#define _Bool bool
#endif

#endif
