// The test's own reader-writer locks.
#ifdef EXPLORING
#include "../Hooks.h"
#include <errno.h>
#include <pthread.h>

/// Returns an error number. `timeout` is the one for a deadline that passes.
int interleaving_on_read_write_lock(void *lock, bool toWrite, int64_t deadline, int timeout);
void interleaving_on_read_write_unlock(void *lock);

#define LOCK(name, toWrite, deadline, timeout, ...)                                       \
  if (!hooked || !is_inside(executable_image, CALLER)) return NEXT(name)(__VA_ARGS__);    \
  return ASK(interleaving_on_read_write_lock(lock, toWrite, deadline, timeout))

int pthread_rwlock_rdlock(pthread_rwlock_t *lock) { LOCK(pthread_rwlock_rdlock, false, NEVER, 0, lock); }
int pthread_rwlock_wrlock(pthread_rwlock_t *lock) { LOCK(pthread_rwlock_wrlock, true, NEVER, 0, lock); }
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { LOCK(pthread_rwlock_tryrdlock, false, 0, EBUSY, lock); }
int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) { LOCK(pthread_rwlock_trywrlock, true, 0, EBUSY, lock); }

int pthread_rwlock_timedrdlock(pthread_rwlock_t *lock, const struct timespec *time) {
  LOCK(pthread_rwlock_timedrdlock, false, deadline_of_timespec(time), ETIMEDOUT, lock, time);
}

int pthread_rwlock_timedwrlock(pthread_rwlock_t *lock, const struct timespec *time) {
  LOCK(pthread_rwlock_timedwrlock, true, deadline_of_timespec(time), ETIMEDOUT, lock, time);
}

int pthread_rwlock_unlock(pthread_rwlock_t *lock) {
  if (!hooked || !is_inside(executable_image, CALLER)) return NEXT(pthread_rwlock_unlock)(lock);
  return ENGINE(interleaving_on_read_write_unlock(lock)), 0;
}
#endif
