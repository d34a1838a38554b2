#include "driver/timer.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

void timer_report(Timer *timer, const char *phase)
{
    if (!timer->is_enabled)
        return;
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double seconds = (double)now.tv_sec + (double)now.tv_nsec / 1e9;
    fprintf(stderr, "%-18s %8.1f ms %8.1f ms in all %8.1f MiB at peak\n", phase,
            (seconds - timer->last_seconds) * 1e3, seconds * 1e3, (double)usage.ru_maxrss / 1024);
    timer->last_seconds = seconds;
}
