// Condition variables, which `NSCondition` is made of.
#ifdef EXPLORING
#include "../Hooks.h"
#include <errno.h>
#include <pthread.h>

/// Returns whether it was woken in time, or -1 if the lock is not one that the explorer holds.
int interleaving_on_condition_wait(void *condition, void *lock, int64_t deadline);
void interleaving_on_condition_signal(void *condition, bool all);

/// Before glibc 2.36, dlsym finds the obsolete version of these functions.
#define NEWEST(function)                                                                                \
  ({                                                                                                    \
    static __typeof__(&function) found;                                                                 \
    if (!found) found = dlvsym(RTLD_NEXT, #function, "GLIBC_2.3.2") ?: dlsym(RTLD_NEXT, #function);     \
    found;                                                                                              \
  })

static const char OUTSIDE[] = "a library's own condition variable";

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *lock) {
  if (hooked && ASK(interleaving_on_condition_wait(condition, lock, NEVER)) >= 0) return 0;
  leave_the_model(OUTSIDE);
  return NEWEST(pthread_cond_wait)(condition, lock);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock, const struct timespec *time) {
  int isWoken = hooked ? ASK(interleaving_on_condition_wait(condition, lock, deadline_of_timespec(time))) : -1;
  if (isWoken >= 0) return isWoken ? 0 : ETIMEDOUT;
  leave_the_model(OUTSIDE);
  return NEWEST(pthread_cond_timedwait)(condition, lock, time);
}

int pthread_cond_signal(pthread_cond_t *condition) {
  if (!hooked || !is_test_or_foundation(CALLER)) return NEWEST(pthread_cond_signal)(condition);
  return ENGINE(interleaving_on_condition_signal(condition, false)), 0;
}

int pthread_cond_broadcast(pthread_cond_t *condition) {
  if (!hooked || !is_test_or_foundation(CALLER)) return NEWEST(pthread_cond_broadcast)(condition);
  return ENGINE(interleaving_on_condition_signal(condition, true)), 0;
}
#endif
