#include <errno.h>
#include "cutils.h"
#include "quickjs-libc.h"

#define FUNCTION(name) static JSValue name(JSContext *js, JSValueConst self, int argc, JSValueConst *argv)

/* The bytecode of each module, and the translations. The build writes the list, which ends with a NULL name. */
extern const struct file { const char *name; const uint8_t *bytes; size_t size; } files[];

extern const JSMallocFunctions memory;

/* Adds what differs between systems: see posix.c and windows.c. */
void add_system(JSContext *js, JSValue glue);

static inline int int_of(JSContext *js, JSValueConst value) {
  int32_t number;
  JS_ToInt32(js, &number, value);
  return number;
}

/* As `os` gives it: 0 or a negative error number. */
static inline JSValue outcome(JSContext *js, int failed) { return JS_NewInt32(js, failed ? -errno : 0); }
