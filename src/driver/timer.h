// The phase times of `-ftime-report`.
#ifndef CHIME_DRIVER_TIMER_H
#define CHIME_DRIVER_TIMER_H

#include <stdbool.h>

typedef struct {
    bool is_enabled;
    double last_seconds;
} Timer;

// Prints the processor time since the last call, or since the process began, and the peak memory.
void timer_report(Timer *timer, const char *phase);

#endif
