/* <stdnoreturn.h> */
#ifndef __CHIME_STDNORETURN_H
#define __CHIME_STDNORETURN_H

#ifndef __cplusplus
#define noreturn _Noreturn
#endif

#define __noreturn_is_defined 1

#endif
