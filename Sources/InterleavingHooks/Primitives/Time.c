// Clocks and sleeping threads.
#ifdef EXPLORING
#include "../Hooks.h"
#include <time.h>

int64_t interleaving_on_clock(void);
void interleaving_on_thread_sleep(int64_t nanoseconds);

enum { BILLION = 1000000000 };
/// Where the virtual wall clock starts: 1 January 2026.
static const time_t FIRST_DATE = 1767225600;

int clock_gettime(clockid_t clock, struct timespec *time) {
  if (!hooked || clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID)
    return NEXT(clock_gettime)(clock, time);
  int64_t now;
  ENGINE(now = interleaving_on_clock());
  *time = (struct timespec){now / BILLION + (clock == CLOCK_REALTIME ? FIRST_DATE : 0), now % BILLION};
  return 0;
}

int nanosleep(const struct timespec *time, struct timespec *left) {
  if (!hooked) return NEXT(nanosleep)(time, left);
  ENGINE(interleaving_on_thread_sleep(time->tv_sec * BILLION + time->tv_nsec));
  return 0;
}

int usleep(unsigned microseconds) {
  return nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000L}, NULL);
}

unsigned sleep(unsigned seconds) { return nanosleep(&(struct timespec){seconds, 0}, NULL) == 0 ? 0 : seconds; }
#endif
