/* The calls that `os` lacks on Linux and macOS. */
#include <pwd.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include "glue.h"

FUNCTION(user_id) { return JS_NewUint32(js, getuid()); }
FUNCTION(flush) { return outcome(js, fsync(int_of(js, argv[0]))); }
FUNCTION(set_mode) { return outcome(js, fchmod(int_of(js, argv[0]), int_of(js, argv[1]))); }
FUNCTION(set_owner) { return outcome(js, fchown(int_of(js, argv[0]), int_of(js, argv[1]), int_of(js, argv[2]))); }

FUNCTION(account_home) {
  struct passwd *account = getpwuid(getuid());
  return account ? JS_NewString(js, account->pw_dir) : JS_UNDEFINED;
}

static pid_t child;

FUNCTION(start) {
  int ends[2];
  if (pipe(ends) || (child = fork()) < 0) return outcome(js, TRUE);
  if (child == 0) {
    const char *program = JS_ToCString(js, argv[0]);
    dup2(ends[0], 0);
    close(ends[1]);
    execl(program, program, JS_ToCString(js, argv[1]), NULL);
    _exit(1);
  }
  close(ends[0]);
  return JS_NewInt32(js, ends[1]);
}

FUNCTION(succeeds) {
  int status;
  return JS_NewBool(js, waitpid(child, &status, 0) == child && status == 0);
}

static const JSCFunctionListEntry functions[] = {
  JS_CFUNC_DEF("userId", 0, user_id),
  JS_CFUNC_DEF("flush", 1, flush),
  JS_CFUNC_DEF("start", 2, start),
  JS_CFUNC_DEF("succeeds", 0, succeeds),
  JS_CFUNC_DEF("setMode", 2, set_mode),
  JS_CFUNC_DEF("setOwner", 3, set_owner),
  JS_CFUNC_DEF("accountHome", 0, account_home),
};

void add_system(JSContext *js, JSValue glue) {
  /* A reader that has gone, or a file over its size limit, is an error and not the end of the process. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  JS_SetPropertyFunctionList(js, glue, functions, countof(functions));
}
