// A Dispatch semaphore is a count.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_semaphore_create(void *semaphore, long permits);
bool interleaving_on_semaphore(void *semaphore, bool isWait);

void *dispatch_semaphore_create(long permits) {
  void *semaphore = NEXT(dispatch_semaphore_create)(permits);
  if (hooked) ENGINE(interleaving_on_semaphore_create(semaphore, permits));
  return semaphore;
}

long dispatch_semaphore_wait(void *semaphore, uint64_t deadline) {
  bool wasModelled = false;
  if (hooked && deadline == UINT64_MAX) ENGINE(wasModelled = interleaving_on_semaphore(semaphore, true));
  if (wasModelled) return 0;
  leave_the_model("a semaphore with a timeout");
  return NEXT(dispatch_semaphore_wait)(semaphore, deadline);
}

long dispatch_semaphore_signal(void *semaphore) {
  bool wasModelled = false;
  if (hooked) ENGINE(wasModelled = interleaving_on_semaphore(semaphore, false));
  return wasModelled ? 0 : NEXT(dispatch_semaphore_signal)(semaphore);
}
#endif
