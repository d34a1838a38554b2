#pragma GCC system_header
static inline int never_called(void) { return callback(); }
