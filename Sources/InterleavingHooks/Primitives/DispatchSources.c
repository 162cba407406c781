// Dispatch's timers and data sources. An idle queue stands for each, to be retained and released.
#ifdef EXPLORING
#include "../Hooks.h"

enum { TIMER, ADD, OR, REPLACING };
enum { EVENT, CANCELLATION, REGISTRATION };
void interleaving_on_source_create(void *source, int kind, void *queue);
void interleaving_on_source_handler(void *source, int kind, void *block);
void interleaving_on_source_timer(void *source, int64_t deadline, uint64_t interval);
void interleaving_on_source_merge(void *source, unsigned long data);
unsigned long interleaving_on_source_data(void *source);
bool interleaving_on_source_cancellation(void *source, bool cancels);

void *_Block_copy(void *);
void *dispatch_queue_create(const char *label, void *attribute);
extern const char _dispatch_source_type_timer, _dispatch_source_type_data_add, _dispatch_source_type_data_or,
    _dispatch_source_type_data_replace;

void *dispatch_source_create(const void *type, uintptr_t handle, unsigned long mask, void *queue) {
  const void *types[] = {&_dispatch_source_type_timer, &_dispatch_source_type_data_add, &_dispatch_source_type_data_or,
                         &_dispatch_source_type_data_replace};
  for (int kind = TIMER; hooked && kind <= REPLACING; kind++) {
    if (type != types[kind]) continue;
    void *source = ASK(dispatch_queue_create("source", NULL));
    ENGINE(interleaving_on_source_create(source, kind, queue));
    return source;
  }
  leave_the_model("a Dispatch source for a file or a signal");
  return NEXT(dispatch_source_create)(type, handle, mask, queue);
}

REPLACE(dispatch_source_set_event_handler, (void *source, void *block), (source, block),
        interleaving_on_source_handler(source, EVENT, _Block_copy(block)))
REPLACE(dispatch_source_set_cancel_handler, (void *source, void *block), (source, block),
        interleaving_on_source_handler(source, CANCELLATION, _Block_copy(block)))
REPLACE(dispatch_source_set_registration_handler, (void *source, void *block), (source, block),
        interleaving_on_source_handler(source, REGISTRATION, _Block_copy(block)))
REPLACE(dispatch_source_set_timer, (void *source, uint64_t time, uint64_t interval, uint64_t leeway),
        (source, time, interval, leeway), interleaving_on_source_timer(source, deadline_of_dispatch_time(time), interval))
REPLACE(dispatch_source_merge_data, (void *source, unsigned long data), (source, data),
        interleaving_on_source_merge(source, data))
REPLACE(dispatch_source_cancel, (void *source), (source), interleaving_on_source_cancellation(source, true))

long dispatch_source_testcancel(void *source) {
  return hooked ? ASK(interleaving_on_source_cancellation(source, false)) : NEXT(dispatch_source_testcancel)(source);
}

unsigned long dispatch_source_get_data(void *source) {
  return hooked ? ASK(interleaving_on_source_data(source)) : NEXT(dispatch_source_get_data)(source);
}
#endif
