// Releases, and weak and unowned references.
#ifdef EXPLORING
#include "../Hooks.h"
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void interleaving_on_release(void *object, uint32_t count, uintptr_t place);
void interleaving_on_weak_reference(void *object, uintptr_t key);
void interleaving_on_weak_load(uintptr_t key, uintptr_t place);

typedef struct { uintptr_t type; uint64_t counts; } object;
/// The layout of an object's reference counts, while they are in line.
enum { EXTRA_STRONG_SHIFT = 33, IS_DEINITING_BIT = 32, IS_OUT_OF_LINE_BIT = 63, WATCHED_TYPES = 1 << 10 };

size_t swift_retainCount(object *);
bool swift_isDeallocating(object *);
extern void (*_swift_release)(object *), (*_swift_release_n)(object *, uint32_t);

/// May be set for a type that is not watched, which the engine then ignores.
static bool watched[WATCHED_TYPES];
static bool *watch_of(uintptr_t type) { return &watched[type / 16 % WATCHED_TYPES]; }

void interleaving_watch_releases(uintptr_t type) { *watch_of(type) = true; }
BEFORE_EACH_RUN { memset(watched, 0, sizeof watched); }

const interleaving_dying *interleaving_innermost_dying(void) { return is_on_fiber() ? *fiber_dying() : NULL; }

static inline bool is_last(object *target, uint32_t count) {
  if (target->counts >> IS_OUT_OF_LINE_BIT) return swift_retainCount(target) == count && !swift_isDeallocating(target);
  return target->counts >> IS_DEINITING_BIT == (uint64_t)(count - 1) << (EXTRA_STRONG_SHIFT - IS_DEINITING_BIT);
}

bool interleaving_is_last_release(uintptr_t target, uint32_t count) { return is_last((object *)target, count); }

static inline void pass_on(object *target, uint32_t count) {
  count == 1 ? _swift_release(target) : _swift_release_n(target, count);
}

__attribute__((noinline)) static void release_watching(object *target, uint32_t count, uintptr_t place) {
  if (*watch_of(target->type) && is_on_fiber()) ENGINE(interleaving_on_release(target, count, place));
  void **innermost = is_last(target, count) ? fiber_dying() : NULL;
  if (!innermost) return pass_on(target, count);
  interleaving_dying dying = {*innermost, (uintptr_t)target, target->type, work};
  *innermost = &dying;
  pass_on(target, count);
  *innermost = (void *)dying.outer;
}

/// The commonest call in any search, so most releases are passed on without a frame.
static inline void release(object *target, uint32_t count, uintptr_t place) {
  if ((intptr_t)target <= 0) return;
  if (hooked && (*watch_of(target->type) || target->counts >> IS_OUT_OF_LINE_BIT || is_last(target, count)))
    return release_watching(target, count, place);
  pass_on(target, count);
}

void swift_release(object *target) { release(target, 1, CALLER); }
void swift_release_n(object *target, uint32_t count) { release(target, count, CALLER); }

/// Overwrites the start of a function with a jump.
static void redirect(void *function, void *target) {
#if defined(__x86_64__)
  struct __attribute__((packed)) { uint8_t code[6]; void *target; } jump = {{0xFF, 0x25}, target};  // jmp *0(%rip)
#else
  struct __attribute__((packed)) { uint32_t code[2]; void *target; } jump = {{0x58000050, 0xD61F0200}, target};  // ldr, br
#endif
  uintptr_t page = (uintptr_t)function & -(uintptr_t)getpagesize();
  size_t length = (uintptr_t)function + sizeof jump - page;
  // If this is refused, the engine fails its contract and is not used.
  if (mprotect((void *)page, length, PROT_READ | PROT_WRITE | PROT_EXEC) != 0) return;
  memcpy(function, &jump, sizeof jump);
  mprotect((void *)page, length, PROT_READ | PROT_EXEC);
  __builtin___clear_cache(function, (char *)function + sizeof jump);
}

/// The standard library calls its own release directly, so a symbol would miss it. The pointers that it has for tools
/// lead to a second copy of each function. Its switch for using them is no good: that path loses the mark of a literal.
__attribute__((constructor)) static void replace_releases(void) {
  redirect(dlsym(RTLD_NEXT, "swift_release"), swift_release);
  redirect(dlsym(RTLD_NEXT, "swift_release_n"), swift_release_n);
}

// A weak reference is the address of its object's side table, which outlasts the object.

#define IS_OURS (hooked && is_inside(executable_image, CALLER))

void *swift_weakInit(uintptr_t *reference, object *target) {
  void *result = NEXT(swift_weakInit)(reference, target);
  if (IS_OURS && *reference) ENGINE(interleaving_on_weak_reference(target, *reference));
  return result;
}

void *swift_weakAssign(uintptr_t *reference, object *target) {
  void *result = NEXT(swift_weakAssign)(reference, target);
  if (IS_OURS && *reference) ENGINE(interleaving_on_weak_reference(target, *reference));
  return result;
}

void *swift_weakLoadStrong(uintptr_t *reference) {
  if (IS_OURS && *reference) ENGINE(interleaving_on_weak_load(*reference, CALLER));
  return NEXT(swift_weakLoadStrong)(reference);
}

void *swift_unownedRetain(object *target) {
  if (IS_OURS && target) ENGINE(interleaving_on_weak_reference(target, (uintptr_t)target));
  return NEXT(swift_unownedRetain)(target);
}

void *swift_unownedRetainStrong(object *target) {
  if (IS_OURS && target) ENGINE(interleaving_on_weak_load((uintptr_t)target, CALLER));
  return NEXT(swift_unownedRetainStrong)(target);
}
#endif
