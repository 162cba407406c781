// Hooks on locks and atomics. The explorer keeps its own record of who holds a lock, and never takes the real one.
#ifdef EXPLORING
#include "hooks.h"
#include <errno.h>
#include <pthread.h>
#include <unistd.h>

static interleaving_image foundation, observation;

__attribute__((constructor)) static void find_libraries(void) {
  foundation = interleaving_find_image("libFoundation.so");
  observation = interleaving_find_image("libswiftObservation");
}

/// NSLock's methods end in a jump to pthread, so the caller is the test's code, or one protocol witness from it.
/// Other locks are the libraries' own business: nothing pauses while it holds one.
static bool is_the_tests_lock(uintptr_t caller) {
  if (is_inside(executable_image, caller) || is_inside(observation, caller)) return true;
  if (!is_inside(foundation, caller)) return false;
  uintptr_t callers[8];
  int count = interleaving_fiber_backtrace(callers, 8, 0);
  for (int i = 0; i + 1 < count; i++)
    if (callers[i] == caller) return is_inside(executable_image, callers[i + 1]);
  return false;
}

static bool take(pthread_mutex_t *mutex, bool onlyTry) {
  bool taken;
  ENGINE(taken = interleaving_on_lock(mutex, (mutex->__data.__kind & 3) == PTHREAD_MUTEX_RECURSIVE, onlyTry));
  return taken;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) {
  if (!hooked || !is_the_tests_lock(CALLER)) return NEXT(pthread_mutex_lock)(mutex);
  take(mutex, false);
  return 0;
}

int pthread_mutex_trylock(pthread_mutex_t *mutex) {
  if (!hooked || !is_the_tests_lock(CALLER)) return NEXT(pthread_mutex_trylock)(mutex);
  return take(mutex, true) ? 0 : EBUSY;
}

int pthread_mutex_unlock(pthread_mutex_t *mutex) {
  bool wasModelled = false;
  if (hooked && mutex->__data.__lock == 0) ENGINE(wasModelled = interleaving_on_unlock(mutex));
  return wasModelled ? 0 : NEXT(pthread_mutex_unlock)(mutex);
}

// Synchronization's Mutex swaps zero and the thread's id inline, and calls these when that fails. Under the
// explorer the swap always fails, so each lock and unlock arrives here.

#define SELF __attribute__((swift_context))
#define MUTEX "$s15Synchronization12_MutexHandleV"
SWIFT void mutex_lock(uint32_t, void *SELF) __asm__(MUTEX "9_lockSlowyys6UInt32VF");
SWIFT bool mutex_try(void *SELF) __asm__(MUTEX "12_tryLockSlowSbyF");
SWIFT void mutex_unlock(void *SELF) __asm__(MUTEX "11_unlockSlowyyF");

SWIFT void mutex_lock(uint32_t thread, void *SELF mutex) {
  if (hooked && is_inside(executable_image, CALLER)) return (void)ENGINE(interleaving_on_lock(mutex, false, false));
  LOOK_UP(mutex_lock, RTLD_NEXT, MUTEX "9_lockSlowyys6UInt32VF")(thread, mutex);
}

SWIFT bool mutex_try(void *SELF mutex) {
  if (!hooked || !is_inside(executable_image, CALLER))
    return LOOK_UP(mutex_try, RTLD_NEXT, MUTEX "12_tryLockSlowSbyF")(mutex);
  bool taken;
  ENGINE(taken = interleaving_on_lock(mutex, false, true));
  return taken;
}

SWIFT void mutex_unlock(void *SELF mutex) {
  if (hooked && is_inside(executable_image, CALLER)) return (void)ENGINE(interleaving_on_unlock(mutex));
  LOOK_UP(mutex_unlock, RTLD_NEXT, MUTEX "11_unlockSlowyyF")(mutex);
}

static bool is_mutex_swap(unsigned __int128 expected, unsigned __int128 desired, size_t size) {
  static __thread pid_t thread;
  if (!thread) thread = gettid();
  return hooked && size == 4 && (expected == 0 || desired == 0) && expected + desired == (unsigned)thread;
}

// The compiler turns each atomic operation into one of these calls. All are treated as sequentially consistent.

static void approach(const void *address, bool isWrite) {
  if (hooked) ENGINE(interleaving_on_atomic((uintptr_t)address, isWrite));
}

#define UPDATE(bits, type, name, newValue)                                       \
  type __tsan_atomic##bits##_##name(type *address, type operand, int order) {    \
    approach(address, true);                                                     \
    for (type old = load##bits(address);; old = load##bits(address))             \
      if (__sync_bool_compare_and_swap(address, old, (type)(newValue))) return old; \
  }

#define ATOMICS(bits, type)                                                                                     \
  static type load##bits(type *address) { return __sync_val_compare_and_swap(address, 0, 0); }                  \
  type __tsan_atomic##bits##_load(type *address, int order) {                                                   \
    approach(address, false);                                                                                   \
    type value = bits == 128 ? load##bits(address) : *(volatile type *)address;                                 \
    return __atomic_thread_fence(__ATOMIC_ACQUIRE), value;                                                      \
  }                                                                                                             \
  UPDATE(bits, type, exchange, operand)                                                                         \
  UPDATE(bits, type, fetch_add, old + operand)                                                                  \
  UPDATE(bits, type, fetch_sub, old - operand)                                                                  \
  UPDATE(bits, type, fetch_and, old & operand)                                                                  \
  UPDATE(bits, type, fetch_or, old | operand)                                                                   \
  UPDATE(bits, type, fetch_xor, old ^ operand)                                                                  \
  UPDATE(bits, type, fetch_nand, ~(old & operand))                                                              \
  void __tsan_atomic##bits##_store(type *address, type value, int order) {                                      \
    __tsan_atomic##bits##_exchange(address, value, order);                                                      \
  }                                                                                                             \
  type __tsan_atomic##bits##_compare_exchange_val(type *address, type expected, type desired, int order, int failureOrder) { \
    if (is_mutex_swap(expected, desired, sizeof(type))) return ~expected;                                       \
    approach(address, true);                                                                                    \
    return __sync_val_compare_and_swap(address, expected, desired);                                             \
  }

ATOMICS(8, uint8_t)
ATOMICS(16, uint16_t)
ATOMICS(32, uint32_t)
ATOMICS(64, uint64_t)
#if defined(__x86_64__)
#pragma clang attribute push(__attribute__((target("cx16"))), apply_to = function)
ATOMICS(128, unsigned __int128)
#pragma clang attribute pop
#else
ATOMICS(128, unsigned __int128)
#endif

void __tsan_atomic_thread_fence(int order) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
void __tsan_atomic_signal_fence(int order) {}
#endif
