// Shared by the hooks. The library is loaded ahead of every other, so a function that is defined here under a
// runtime's or libc's name takes all calls to it from other images.
//
// Each file in Primitives declares the `interleaving_on_` functions that it calls. The file of the same name in
// InterleavingEngine/Primitives defines them.
#pragma once
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE  // Its longjmp refuses to change stacks.
#include "include/InterleavingHooks.h"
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

// The concurrency runtime calls its own functions directly, so defining one here would miss every call from the
// standard library. The runner therefore links a private copy of the runtime from the toolchain's static archive. For
// each name in the section `interleaving_wrapped`, that copy calls __wrap_NAME, and exports the original as
// interleaving_real_NAME.
#define RUNTIME_HOOK(name, result, ...)                                                              \
  __attribute__((section("interleaving_wrapped"), used)) static const char wrapped_##name[] = #name; \
  result name(__VA_ARGS__);                                                                          \
  extern __typeof__(name) __wrap_##name __attribute__((alias(#name)));                               \
  result name(__VA_ARGS__)
#define REAL(name) LOOK_UP(name, RTLD_DEFAULT, "interleaving_real_" #name)

/// Ends the run as a crash. A message takes the place of what the runtime wrote.
void interleaving_on_trap(uintptr_t address, uintptr_t frame, const char *message);
/// Hands the test to the real runtime, if this thread is hooked.
void leave_the_model(const char *feature);
