// What the model does not cover.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_foreign(const char *feature);

void leave_the_model(const char *feature) {
  if (hooked) ENGINE(interleaving_on_foreign(feature));
}

/// Before glibc 2.36, dlsym finds the obsolete version of a condition variable's functions.
static void *newest(const char *name) { return dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") ?: dlsym(RTLD_NEXT, name); }

// Each of these starts or waits for something that the explorer cannot see, so the test goes to the real runtime.
// None takes more than four words.

#define FOREIGN(name, feature, condition)                                     \
  long hook_##name(long, long, long, long) __asm__(#name);                    \
  long hook_##name(long a, long b, long c, long d) {                          \
    if (condition) leave_the_model(feature);                                            \
    static __typeof__(&hook_##name) next;                                     \
    if (!next) next = newest(#name);                                          \
    return next(a, b, c, d);                                                  \
  }
FOREIGN(dispatch_sync, "a Dispatch queue", true)
FOREIGN(dispatch_barrier_sync, "a Dispatch queue", true)
FOREIGN(dispatch_barrier_async, "a Dispatch queue", true)
FOREIGN(dispatch_apply, "a Dispatch queue", true)
FOREIGN(dispatch_group_create, "a Dispatch group", true)
FOREIGN(dispatch_block_wait, "a Dispatch work item", true)
FOREIGN(dispatch_block_notify, "a Dispatch work item", true)
FOREIGN(dispatch_source_create, "a Dispatch source", true)
FOREIGN(dispatch_io_create, "Dispatch I/O", true)
FOREIGN(pthread_create, "a thread of its own", true)
FOREIGN(pthread_cond_wait, "a condition variable", true)
FOREIGN(pthread_cond_timedwait, "a timed wait on a thread", true)
FOREIGN(pthread_mutex_timedlock, "a lock with a timeout", true)
FOREIGN(pthread_rwlock_rdlock, "a reader-writer lock", is_inside(executable_image, CALLER))
FOREIGN(pthread_rwlock_wrlock, "a reader-writer lock", is_inside(executable_image, CALLER))
FOREIGN(sem_wait, "a POSIX semaphore", true)
FOREIGN(ppoll, "a run loop", true)
FOREIGN(rand, "the C library's random numbers", is_inside(executable_image, CALLER))
FOREIGN(random, "the C library's random numbers", is_inside(executable_image, CALLER))
FOREIGN(arc4random, "the C library's random numbers", is_inside(executable_image, CALLER))
FOREIGN(arc4random_uniform, "the C library's random numbers", is_inside(executable_image, CALLER))
#endif
