// The compiler turns each atomic operation into one of these calls.
#ifdef EXPLORING
#include "../Hooks.h"

enum { LOAD, STORE, UPDATE };
void interleaving_on_atomic(const void *address, int access, int order);
void interleaving_on_atomic_done(const void *address, int access, int order);
void interleaving_on_fence(void);

static bool is_next_swap_a_mutex;

/// Synchronization's Mutex is inlined as a compare-and-exchange like any other, but asks for the thread's id just
/// before. It remembers any answer but zero, so with that answer it asks every time.
long announce_mutex(void) {
  is_next_swap_a_mutex = true;
  return 0;
}

static bool is_mutex_swap(void) {
  if (!hooked || !is_next_swap_a_mutex) return false;
  is_next_swap_a_mutex = false;
  return true;
}

/// The compiler keeps caches of its own in the executable's data, so the engine looks at the address first.
#define BEFORE(access) if (hooked) ENGINE(interleaving_on_atomic(address, access, order))
#define AFTER(access, order) if (hooked) ENGINE(interleaving_on_atomic_done(address, access, order))

#define CHANGE(bits, type, name, access, newValue)                                          \
  type __tsan_atomic##bits##_##name(type *address, type operand, int order) {               \
    BEFORE(access);                                                                         \
    type old = load##bits(address);                                                         \
    while (!__sync_bool_compare_and_swap(address, old, (type)(newValue))) old = load##bits(address); \
    AFTER(access, order);                                                                   \
    return old;                                                                             \
  }

#define ATOMICS(bits, type)                                                                                     \
  static type load##bits(type *address) { return __sync_val_compare_and_swap(address, 0, 0); }                  \
  type __tsan_atomic##bits##_load(type *address, int order) {                                                   \
    BEFORE(LOAD);                                                                                               \
    type value = bits == 128 ? load##bits(address) : *(volatile type *)address;                                 \
    __atomic_thread_fence(__ATOMIC_ACQUIRE);                                                                    \
    AFTER(LOAD, order);                                                                                         \
    return value;                                                                                               \
  }                                                                                                             \
  CHANGE(bits, type, store, STORE, operand)                                                                     \
  CHANGE(bits, type, exchange, UPDATE, operand)                                                                 \
  CHANGE(bits, type, fetch_add, UPDATE, old + operand)                                                          \
  CHANGE(bits, type, fetch_sub, UPDATE, old - operand)                                                          \
  CHANGE(bits, type, fetch_and, UPDATE, old & operand)                                                          \
  CHANGE(bits, type, fetch_or, UPDATE, old | operand)                                                           \
  CHANGE(bits, type, fetch_xor, UPDATE, old ^ operand)                                                          \
  CHANGE(bits, type, fetch_nand, UPDATE, ~(old & operand))                                                      \
  type __tsan_atomic##bits##_compare_exchange_val(type *address, type expected, type desired, int order,        \
                                                  int failureOrder) {                                           \
    if (is_mutex_swap()) return ~expected;                                                                      \
    BEFORE(UPDATE);                                                                                             \
    type old = __sync_val_compare_and_swap(address, expected, desired);                                         \
    AFTER(old == expected ? UPDATE : LOAD, old == expected ? order : failureOrder);                             \
    return old;                                                                                                 \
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

void __tsan_atomic_thread_fence(int order) {
  if (hooked) ENGINE(interleaving_on_fence());
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

void __tsan_atomic_signal_fence(int order) {}
#endif
