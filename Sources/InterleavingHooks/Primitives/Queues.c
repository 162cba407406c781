// The main queue, which is the main actor's queue.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_main_block(void *block, int64_t nanoseconds);
bool interleaving_on_main_query(void);

extern char _dispatch_main_q;
void *_Block_copy(void *);
void _Block_release(void *);
void *dispatch_queue_get_specific(void *queue, const void *key);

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
  leave_the_model("a Dispatch queue");
  NEXT(dispatch_async)(queue, block);
}

void dispatch_after(int64_t deadline, void *queue, void *block) {
  if (hooked && queue == &_dispatch_main_q && deadline >= 0)
    return (void)ENGINE(interleaving_on_main_block(_Block_copy(block), deadline));
  leave_the_model("a Dispatch timer");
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
#endif
