// A test runs many times, and only one run's output is shown. Swift writes through these two C streams.
#ifdef EXPLORING
#include "Hooks.h"
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CAPACITY = 64 << 10 };

typedef struct {
  int descriptor;
  FILE *original, *capturing;
  size_t length;
  char text[CAPACITY + 1];
} capture;

static capture output = {.descriptor = 1}, errors = {.descriptor = 2};

static void flush(capture *stream) {
  if (stream->length) (void)!write(stream->descriptor, stream->text, stream->length);
  stream->length = 0;
}

/// A flood gets through, so that the parent's limit on output can end it.
static ssize_t append(void *cookie, const char *bytes, size_t count) {
  capture *stream = cookie;
  if (stream->length + count > CAPACITY) flush(stream);
  if (count > CAPACITY) return write(stream->descriptor, bytes, count);
  memcpy(stream->text + stream->length, bytes, count);
  stream->length += count;
  return count;
}

static void redirect(capture *stream, FILE **global) {
  if (!stream->capturing) {
    stream->original = *global;
    stream->capturing = fopencookie(stream, "w", (cookie_io_functions_t){.write = append});
    setvbuf(stream->capturing, NULL, _IONBF, 0);
  }
  *global = stream->capturing;
}

void interleaving_capture_output(void) { redirect(&output, &stdout), redirect(&errors, &stderr); }
void interleaving_discard_output(void) { output.length = errors.length = 0; }

const char *interleaving_captured_errors(void) {
  errors.text[errors.length] = 0;
  return errors.text;
}

void interleaving_release_output(void) {
  if (!output.capturing) return;
  flush(&output), flush(&errors);
  stdout = output.original, stderr = errors.original;
}
#endif
