// Shared by the hooks. The library is loaded ahead of every other, so a function that is defined here under a
// runtime's or libc's name takes all calls to it from other images.
#pragma once
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE  // Its longjmp refuses to change stacks.
#include "InterleavingHooks.h"
#include <dlfcn.h>

#define SWIFT __attribute__((swiftcall))
#define CALLER ((uintptr_t)__builtin_return_address(0))

extern __thread bool hooked __attribute__((tls_model("initial-exec"), visibility("hidden")));
extern interleaving_image executable_image __attribute__((visibility("hidden")));
bool is_on_fiber(void);
bool is_in_fiber_stack(uintptr_t address);

static inline bool is_inside(interleaving_image image, uintptr_t address) {
  return address - image.start < image.end - image.start;
}

/// Calls the engine, whose own locks and allocations are none of the test's business.
#define ENGINE(call) (hooked = false, (void)(call), hooked = true)

#define LOOK_UP(function, handle, symbol)      \
  ({                                           \
    static __typeof__(&function) found;        \
    if (!found) found = dlsym(handle, symbol); \
    found;                                     \
  })
/// The definition that a hook hides.
#define NEXT(function) LOOK_UP(function, RTLD_NEXT, #function)

// The engine's side, in Exploring/Runtime/Hooks.swift.
void interleaving_on_fiber(void);
void interleaving_on_creating(void *group, bool isChild, bool isDiscarded);
void interleaving_on_created(void *task);
void interleaving_on_enqueue(void *job, uintptr_t executor, uintptr_t implementation);
void interleaving_on_yield(void *job);
void interleaving_on_timer(void *job, int64_t nanoseconds);
void interleaving_on_main_block(void *block, int64_t nanoseconds);
void interleaving_on_immediate_start(void *task, uintptr_t executor);
void interleaving_on_immediate_end(void);
void interleaving_on_completion(void *task, bool threw);
void interleaving_on_task_wait(void *task, void *context, void *resume);
void interleaving_on_group_wait(void *group, void *context, bool forAll);
void interleaving_on_group_end(void *group);
void interleaving_on_continuation_wait(void *context);
void interleaving_on_continuation_resume(void *task);
bool interleaving_on_cancel_start(void *task, void *group);
void interleaving_on_cancel_end(void);
void interleaving_on_cancellation_read(void *task, void *group, bool changesHandlers);
bool interleaving_on_lock(void *lock, bool isRecursive, bool onlyTry);
void interleaving_on_stream_lock(void *lock);
bool interleaving_on_unlock(void *lock);
void interleaving_on_semaphore_create(void *semaphore, long permits);
bool interleaving_on_semaphore(void *semaphore, bool isWait);
void interleaving_on_atomic(uintptr_t address, bool isWrite);
void interleaving_on_access(uintptr_t address, bool isWrite, bool isInout);
void interleaving_on_plain_access(uintptr_t address, bool isWrite);
void interleaving_on_unsafe_allocation(uintptr_t address, size_t size);
void interleaving_on_free(uintptr_t address, size_t size);
void interleaving_on_unique(uintptr_t object, size_t size);
void interleaving_on_once(bool isStart);
int64_t interleaving_on_clock(void);
void interleaving_on_thread_sleep(int64_t nanoseconds);
void interleaving_on_random(void *buffer, size_t size, bool isIdentifier);
bool interleaving_on_main_query(void);
void interleaving_on_foreign(const char *feature);
void interleaving_on_trap(uintptr_t address, uintptr_t frame, const char *message);
