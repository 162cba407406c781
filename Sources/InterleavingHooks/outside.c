// Hooks on what lies outside Swift concurrency: clocks, randomness, Dispatch and threads.
#ifdef EXPLORING
#include "hooks.h"
#include <stdarg.h>
#include <sys/syscall.h>
#include <time.h>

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

/// Foundation draws random bytes for a UUID. Any distinct values will do for those.
static bool is_for_an_identifier(void) {
  interleaving_image foundation = interleaving_find_image("libFoundationEssentials");
  uintptr_t callers[16];
  int count = interleaving_fiber_backtrace(callers, 16, 0);
  for (int i = 0; i < count && !is_inside(executable_image, callers[i]); i++)
    if (is_inside(foundation, callers[i])) return true;
  return false;
}

long syscall(long number, ...) {
  va_list list;
  va_start(list, number);
  long arguments[6];
  for (int i = 0; i < 6; i++) arguments[i] = va_arg(list, long);
  va_end(list);
  if (!hooked || number != SYS_getrandom)
    return NEXT(syscall)(number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
  if (arguments[1] > 0) ENGINE(interleaving_on_random((void *)arguments[0], arguments[1], is_for_an_identifier()));
  return arguments[1];
}

// The main queue is the main actor's queue, and a semaphore is a count. The explorer models both.

extern char _dispatch_main_q;
void *_Block_copy(void *);
void _Block_release(void *);
void *dispatch_queue_get_specific(void *queue, const void *key);

static void leave(const char *feature) {
  if (hooked) ENGINE(interleaving_on_foreign(feature));
}

static bool is_on_main_actor(void) {
  bool result;
  ENGINE(result = interleaving_on_main_query());
  return result;
}

void interleaving_run_block(void *block) {
  struct { void *type; int flags, reserved; void (*invoke)(void *); } *layout = block;
  hooked = true;
  layout->invoke(block);
  _Block_release(block);
  hooked = false;
}

void dispatch_async(void *queue, void *block) {
  if (hooked && queue == &_dispatch_main_q) return (void)ENGINE(interleaving_on_main_block(_Block_copy(block), 0));
  leave("a Dispatch queue");
  NEXT(dispatch_async)(queue, block);
}

void dispatch_after(int64_t deadline, void *queue, void *block) {
  if (hooked && queue == &_dispatch_main_q && deadline >= 0)
    return (void)ENGINE(interleaving_on_main_block(_Block_copy(block), deadline));
  leave("a Dispatch timer");
  NEXT(dispatch_after)(deadline, queue, block);
}

void dispatch_assert_queue(void *queue) {
  if (!hooked || queue != &_dispatch_main_q) return NEXT(dispatch_assert_queue)(queue);
  if (!is_on_main_actor()) ENGINE(interleaving_on_trap(0, 0, "code that belongs to the main actor was called from somewhere else"));
}

void *dispatch_get_specific(const void *key) {
  if (!hooked) return NEXT(dispatch_get_specific)(key);
  return is_on_main_actor() ? dispatch_queue_get_specific(&_dispatch_main_q, key) : NULL;
}

void *dispatch_semaphore_create(long permits) {
  void *semaphore = NEXT(dispatch_semaphore_create)(permits);
  if (hooked) ENGINE(interleaving_on_semaphore_create(semaphore, permits));
  return semaphore;
}

long dispatch_semaphore_wait(void *semaphore, uint64_t deadline) {
  bool wasModelled = false;
  if (hooked && deadline == UINT64_MAX) ENGINE(wasModelled = interleaving_on_semaphore(semaphore, true));
  if (wasModelled) return 0;
  leave("a semaphore with a timeout");
  return NEXT(dispatch_semaphore_wait)(semaphore, deadline);
}

long dispatch_semaphore_signal(void *semaphore) {
  bool wasModelled = false;
  if (hooked) ENGINE(wasModelled = interleaving_on_semaphore(semaphore, false));
  return wasModelled ? 0 : NEXT(dispatch_semaphore_signal)(semaphore);
}

/// Before glibc 2.36, dlsym finds the obsolete version of a condition variable's functions.
static void *newest(const char *name) { return dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") ?: dlsym(RTLD_NEXT, name); }

// Each of these starts or waits for something that the explorer cannot see, so the test goes to the real runtime.
// None takes more than four words.

#define FOREIGN(name, feature, condition)                                     \
  long hook_##name(long, long, long, long) __asm__(#name);                    \
  long hook_##name(long a, long b, long c, long d) {                          \
    if (condition) leave(feature);                                            \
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
