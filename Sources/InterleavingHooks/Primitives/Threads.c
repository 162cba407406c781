// POSIX threads, which Foundation's `Thread` is made of. Their ids are the engine's own, and no real call may see one.
#ifdef EXPLORING
#include "../Hooks.h"
#include <pthread.h>
#include <string.h>

pthread_t interleaving_on_thread_create(void *(*routine)(void *), void *argument);
void *interleaving_on_thread_join(pthread_t thread);
_Noreturn void interleaving_on_thread_exit(void *result);
pthread_t interleaving_on_thread_self(void);
bool interleaving_on_main_thread_check(void);
void interleaving_on_thread_key(pthread_key_t key, void (*destroy)(void *));
void *interleaving_on_thread_local(pthread_key_t key);
void interleaving_on_set_thread_local(pthread_key_t key, const void *value);
void interleaving_on_set_thread_name(pthread_t thread, const char *name);
void interleaving_on_thread_name(pthread_t thread, char *name, size_t size);

#define IS_OURS (hooked && is_test_or_foundation(CALLER))

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *), void *argument) {
  if (IS_OURS) return *thread = ASK(interleaving_on_thread_create(routine, argument)), 0;
  leave_the_model("a library's own thread");
  return NEXT(pthread_create)(thread, attributes, routine, argument);
}

int pthread_join(pthread_t thread, void **result) {
  if (!IS_OURS) return NEXT(pthread_join)(thread, result);
  void *returned = ASK(interleaving_on_thread_join(thread));
  if (result) *result = returned;
  return 0;
}

int pthread_detach(pthread_t thread) { return IS_OURS ? 0 : NEXT(pthread_detach)(thread); }

void pthread_exit(void *result) {
  if (IS_OURS) ENGINE(interleaving_on_thread_exit(result));
  NEXT(pthread_exit)(result);
  __builtin_unreachable();
}

pthread_t pthread_self(void) { return IS_OURS ? ASK(interleaving_on_thread_self()) : NEXT(pthread_self)(); }

/// `Thread.isMainThread` compares the kernel's id of the thread with that of the process.
bool is_asking_on_the_main_thread(uintptr_t caller) {
  return is_inside(foundation_image, caller) && ASK(interleaving_on_main_thread_check());
}

int pthread_key_create(pthread_key_t *key, void (*destroy)(void *)) {
  int error = NEXT(pthread_key_create)(key, destroy);
  if (IS_OURS && !error) ENGINE(interleaving_on_thread_key(*key, destroy));
  return error;
}

void *pthread_getspecific(pthread_key_t key) {
  return IS_OURS ? ASK(interleaving_on_thread_local(key)) : NEXT(pthread_getspecific)(key);
}

int pthread_setspecific(pthread_key_t key, const void *value) {
  return IS_OURS ? (ENGINE(interleaving_on_set_thread_local(key, value)), 0) : NEXT(pthread_setspecific)(key, value);
}

int pthread_setname_np(pthread_t thread, const char *name) {
  return IS_OURS ? (ENGINE(interleaving_on_set_thread_name(thread, name)), 0) : NEXT(pthread_setname_np)(thread, name);
}

int pthread_getname_np(pthread_t thread, char *name, size_t size) {
  return IS_OURS ? (ENGINE(interleaving_on_thread_name(thread, name, size)), 0)
                 : NEXT(pthread_getname_np)(thread, name, size);
}
#endif
