// Dispatch's semaphores, and POSIX's unnamed ones.
#ifdef EXPLORING
#include "../Hooks.h"
#include <errno.h>
#include <semaphore.h>

void interleaving_on_semaphore_create(void *semaphore, long permits);
/// Each returns -1 for a semaphore that was made outside the run.
int interleaving_on_semaphore_wait(void *semaphore, int64_t deadline);
int interleaving_on_semaphore_signal(void *semaphore);

static const char OUTSIDE[] = "a semaphore that was made outside the test";

void *dispatch_semaphore_create(long permits) {
  void *semaphore = NEXT(dispatch_semaphore_create)(permits);
  if (hooked) ENGINE(interleaving_on_semaphore_create(semaphore, permits));
  return semaphore;
}

long dispatch_semaphore_wait(void *semaphore, uint64_t time) {
  int gotOne = hooked ? ASK(interleaving_on_semaphore_wait(semaphore, deadline_of_dispatch_time(time))) : -1;
  if (gotOne >= 0) return !gotOne;
  leave_the_model(OUTSIDE);
  return NEXT(dispatch_semaphore_wait)(semaphore, time);
}

long dispatch_semaphore_signal(void *semaphore) {
  int wokeOne = hooked ? ASK(interleaving_on_semaphore_signal(semaphore)) : -1;
  return wokeOne >= 0 ? wokeOne : NEXT(dispatch_semaphore_signal)(semaphore);
}

int sem_init(sem_t *semaphore, int isShared, unsigned permits) {
  if (hooked && is_inside(executable_image, CALLER)) ENGINE(interleaving_on_semaphore_create(semaphore, permits));
  return NEXT(sem_init)(semaphore, isShared, permits);
}

#define WAIT(name, deadline, error, ...)                                                      \
  int gotOne = hooked ? ASK(interleaving_on_semaphore_wait(semaphore, deadline)) : -1;        \
  if (gotOne >= 0) return gotOne ? 0 : (errno = error, -1);                                   \
  leave_the_model(OUTSIDE);                                                                   \
  return NEXT(name)(__VA_ARGS__)

int sem_wait(sem_t *semaphore) { WAIT(sem_wait, NEVER, EINTR, semaphore); }
int sem_trywait(sem_t *semaphore) { WAIT(sem_trywait, 0, EAGAIN, semaphore); }
int sem_timedwait(sem_t *semaphore, const struct timespec *time) {
  WAIT(sem_timedwait, deadline_of_timespec(time), ETIMEDOUT, semaphore, time);
}

int sem_post(sem_t *semaphore) {
  return hooked && ASK(interleaving_on_semaphore_signal(semaphore)) >= 0 ? 0 : NEXT(sem_post)(semaphore);
}
#endif
