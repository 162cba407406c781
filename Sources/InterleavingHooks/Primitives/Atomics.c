// The compiler turns each atomic operation into one of these calls. All are treated as sequentially consistent.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_atomic(uintptr_t address, bool isWrite);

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
    if (is_mutex_swap()) return ~expected;                                                                      \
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
