// Hooks on the concurrency runtime.
//
// The runtime calls its own functions directly, so defining them here would miss every call from the standard
// library. The Judge therefore links a private copy of the runtime from the toolchain's static archive. For each
// name that RUNTIME_HOOK is given below, that copy calls __wrap_NAME, and exports the original as
// interleaving_real_NAME.
#ifdef EXPLORING
#include "hooks.h"

#define ASYNC __attribute__((swiftasynccall))
#define CONTEXT __attribute__((swift_async_context))
#define RUNTIME_HOOK(name, result, ...) \
  result name(__VA_ARGS__);             \
  extern __typeof__(name) __wrap_##name __attribute__((alias(#name))); \
  result name(__VA_ARGS__)
#define REAL(name) LOOK_UP(name, RTLD_DEFAULT, "interleaving_real_" #name)

// Layouts and flags that the compiler also emits, and so are part of the ABI.
typedef struct option { size_t flags; struct option *next; void *value; } option;
typedef struct { void *task, *context; } created;
enum { GROUP_OPTION = 1, LAST_ASYNC_LET_OPTION = 3, IS_CHILD = 1 << 8, IS_DISCARDED = 1 << 14 };
/// A job on the pool would enter an idle actor inline. Under this kind of executor it queues, which is a choice.
enum { NO_INLINE_HOPS = 2 };

bool interleaving_hooks_are_linked(void) { return dlsym(RTLD_DEFAULT, "interleaving_real_swift_task_enqueue"); }

// Starting and queueing.

RUNTIME_HOOK(swift_task_create_common, SWIFT created, size_t flags, option *options, void *type, void *function,
             void *captures, size_t size) {
  if (!hooked) return REAL(swift_task_create_common)(flags, options, type, function, captures, size);
  void *group = NULL;
  bool isChild = flags & IS_CHILD;
  for (option *each = options; each; each = each->next) {
    uint8_t kind = each->flags;
    if (kind == GROUP_OPTION) group = each->value;
    if (kind >= GROUP_OPTION && kind <= LAST_ASYNC_LET_OPTION) isChild = true;
  }
  ENGINE(interleaving_on_creating(group, isChild, flags & IS_DISCARDED));
  created result = REAL(swift_task_create_common)(flags, options, type, function, captures, size);
  ENGINE(interleaving_on_created(result.task));
  return result;
}

RUNTIME_HOOK(swift_task_enqueue, SWIFT void, void *job, uintptr_t executor, uintptr_t implementation) {
  if (!hooked) return REAL(swift_task_enqueue)(job, executor, implementation);
  ENGINE(interleaving_on_enqueue(job, executor, implementation));
}

RUNTIME_HOOK(swift_dispatchEnqueueGlobal, SWIFT void, void *job) {
  if (!hooked) return REAL(swift_dispatchEnqueueGlobal)(job);
  ENGINE(interleaving_on_yield(job));
}

RUNTIME_HOOK(swift_dispatchEnqueueMain, SWIFT void, void *job) {
  if (!hooked) return REAL(swift_dispatchEnqueueMain)(job);
  ENGINE(interleaving_on_yield(job));
}

RUNTIME_HOOK(swift_dispatchEnqueueWithDeadline, SWIFT void, bool global, int64_t seconds, int64_t nanoseconds,
             int64_t leewaySeconds, int64_t leewayNanoseconds, int clock, void *job) {
  if (!hooked)
    return REAL(swift_dispatchEnqueueWithDeadline)(global, seconds, nanoseconds, leewaySeconds, leewayNanoseconds,
                                                   clock, job);
  int64_t farthest = INT64_MAX / 2000000000;
  ENGINE(interleaving_on_timer(job, (seconds < 0 ? 0 : seconds > farthest ? farthest : seconds) * 1000000000 + nanoseconds));
}

/// Under the explorer, only an immediate task gets here.
RUNTIME_HOOK(swift_job_run, SWIFT void, void *job, uintptr_t executor, uintptr_t implementation) {
  if (!hooked) return REAL(swift_job_run)(job, executor, implementation);
  ENGINE(interleaving_on_immediate_start(job, executor));
  REAL(swift_job_run)(job, executor, executor ? implementation : NO_INLINE_HOPS);
  ENGINE(interleaving_on_immediate_end());
}

void interleaving_run_job(void *job, uintptr_t executor, uintptr_t implementation) {
  hooked = true;
  REAL(swift_job_run)(job, executor, executor ? implementation : NO_INLINE_HOPS);
  hooked = false;
}

// Finishing and waiting.

/// AsyncTask::completeFuture. What the task threw is in the word before its first context.
RUNTIME_HOOK(_ZN5swift9AsyncTask14completeFutureEPNS_12AsyncContextE, void, void *task, void **context) {
  if (hooked) ENGINE(interleaving_on_completion(task, context[-1]));
  REAL(_ZN5swift9AsyncTask14completeFutureEPNS_12AsyncContextE)(task, context);
}

RUNTIME_HOOK(swift_task_future_wait, ASYNC void, void *result, void *CONTEXT caller, void *task, void *resume,
             void *call) {
  if (hooked) ENGINE(interleaving_on_task_wait(task, caller, resume));
  return REAL(swift_task_future_wait)(result, caller, task, resume, call);
}

RUNTIME_HOOK(swift_task_future_wait_throwing, ASYNC void, void *result, void *CONTEXT caller, void *task,
             void *resume, void *call) {
  if (hooked) ENGINE(interleaving_on_task_wait(task, caller, resume));
  return REAL(swift_task_future_wait_throwing)(result, caller, task, resume, call);
}

RUNTIME_HOOK(swift_taskGroup_wait_next_throwing, ASYNC void, void *result, void *CONTEXT caller, void *group,
             void *resume, void *call) {
  if (hooked) ENGINE(interleaving_on_group_wait(group, caller, false));
  return REAL(swift_taskGroup_wait_next_throwing)(result, caller, group, resume, call);
}

RUNTIME_HOOK(swift_taskGroup_waitAll, ASYNC void, void *result, void *CONTEXT caller, void *group, void *error,
             void *resume, void *call) {
  if (hooked) ENGINE(interleaving_on_group_wait(group, caller, true));
  return REAL(swift_taskGroup_waitAll)(result, caller, group, error, resume, call);
}

RUNTIME_HOOK(swift_taskGroup_destroy, SWIFT void, void *group) {
  if (hooked) ENGINE(interleaving_on_group_end(group));
  REAL(swift_taskGroup_destroy)(group);
}

RUNTIME_HOOK(swift_continuation_await, ASYNC void, void *context) {
  if (hooked) ENGINE(interleaving_on_continuation_wait(context));
  return REAL(swift_continuation_await)(context);
}

RUNTIME_HOOK(swift_continuation_resume, SWIFT void, void *task) {
  if (hooked) ENGINE(interleaving_on_continuation_resume(task));
  REAL(swift_continuation_resume)(task);
}

RUNTIME_HOOK(swift_continuation_throwingResume, SWIFT void, void *task) {
  if (hooked) ENGINE(interleaving_on_continuation_resume(task));
  REAL(swift_continuation_throwingResume)(task);
}

RUNTIME_HOOK(swift_continuation_throwingResumeWithError, SWIFT void, void *task, void *error) {
  if (hooked) ENGINE(interleaving_on_continuation_resume(task));
  REAL(swift_continuation_throwingResumeWithError)(task, error);
}

// Cancellation.

RUNTIME_HOOK(swift_task_cancel, SWIFT void, void *task) {
  bool isOutermost = false;
  if (hooked) ENGINE(isOutermost = interleaving_on_cancel_start(task, NULL));
  REAL(swift_task_cancel)(task);
  if (isOutermost) ENGINE(interleaving_on_cancel_end());
}

RUNTIME_HOOK(swift_taskGroup_cancelAll, SWIFT void, void *group) {
  bool isOutermost = false;
  if (hooked) ENGINE(isOutermost = interleaving_on_cancel_start(NULL, group));
  REAL(swift_taskGroup_cancelAll)(group);
  if (isOutermost) ENGINE(interleaving_on_cancel_end());
}

RUNTIME_HOOK(swift_task_isCancelled, SWIFT bool, void *task) {
  if (hooked) ENGINE(interleaving_on_cancellation_read(task, NULL, false));
  return REAL(swift_task_isCancelled)(task);
}

RUNTIME_HOOK(swift_taskGroup_isCancelled, SWIFT bool, void *group) {
  if (hooked) ENGINE(interleaving_on_cancellation_read(NULL, group, false));
  return REAL(swift_taskGroup_isCancelled)(group);
}

RUNTIME_HOOK(swift_taskGroup_addPending, SWIFT bool, void *group, bool evenIfCancelled) {
  if (hooked && !evenIfCancelled) ENGINE(interleaving_on_cancellation_read(NULL, group, false));
  return REAL(swift_taskGroup_addPending)(group, evenIfCancelled);
}

RUNTIME_HOOK(swift_task_addCancellationHandler, SWIFT void *, void *handler, void *captures) {
  if (hooked) ENGINE(interleaving_on_cancellation_read(NULL, NULL, true));
  return REAL(swift_task_addCancellationHandler)(handler, captures);
}

RUNTIME_HOOK(swift_task_removeCancellationHandler, SWIFT void, void *record) {
  if (hooked) ENGINE(interleaving_on_cancellation_read(NULL, NULL, true));
  REAL(swift_task_removeCancellationHandler)(record);
}

// The lock inside every AsyncStream.

RUNTIME_HOOK(_swift_async_stream_lock_lock, void, void *lock) {
  if (!hooked) return REAL(_swift_async_stream_lock_lock)(lock);
  ENGINE(interleaving_on_stream_lock(lock));
}

RUNTIME_HOOK(_swift_async_stream_lock_unlock, void, void *lock) {
  if (!hooked) return REAL(_swift_async_stream_lock_unlock)(lock);
  ENGINE(interleaving_on_unlock(lock));
}
#endif
