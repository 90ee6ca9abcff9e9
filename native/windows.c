/*
 * On Windows `os` sees no links and its rename replaces no file. These stand in, with the values that Node gives.
 * Paths are UTF-8 throughout, by windows.manifest.
 */
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#include <windows.h>
#include <winioctl.h>
#include "glue.h"

#define LINK_MODE 0120000

static int last_error(void) {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND: case ERROR_PATH_NOT_FOUND: case ERROR_INVALID_NAME: case ERROR_INVALID_DRIVE:
    case ERROR_DIRECTORY: return errno = ENOENT;
    case ERROR_ACCESS_DENIED: return errno = EPERM;
    case ERROR_SHARING_VIOLATION: case ERROR_LOCK_VIOLATION: return errno = EBUSY;
    case ERROR_CANT_RESOLVE_FILENAME: return errno = ELOOP;
    default: return errno = EINVAL;
  }
}

/* Opens the path, and gives `[value, error number]` as `os` does. `look` gives undefined if it fails. */
static JSValue with_file(JSContext *js, JSValueConst path, DWORD flags, JSValue look(JSContext *, HANDLE)) {
  const char *name = JS_ToCString(js, path);
  DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE file = CreateFileA(name, FILE_READ_ATTRIBUTES, sharing, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
  JSValue value = file == INVALID_HANDLE_VALUE ? JS_UNDEFINED : look(js, file);
  int error = JS_IsUndefined(value) ? last_error() : 0;
  if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
  JS_FreeCString(js, name);
  JSValue pair = JS_NewArray(js);
  JS_SetPropertyUint32(js, pair, 0, value);
  JS_SetPropertyUint32(js, pair, 1, JS_NewInt32(js, error));
  return pair;
}

static JSValue stats_of(JSContext *js, HANDLE file) {
  BY_HANDLE_FILE_INFORMATION info;
  FILE_BASIC_INFO times;
  FILE_ATTRIBUTE_TAG_INFO tag = {0};
  if (!GetFileInformationByHandle(file, &info) || !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
    return JS_UNDEFINED;
  /* A file that OneDrive keeps is a reparse point too, but stands for no other name. */
  if (info.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
    GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag);
  int kind = IsReparseTagNameSurrogate(tag.ReparseTag) ? LINK_MODE
    : info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR
    : GetFileType(file) == FILE_TYPE_DISK ? S_IFREG : S_IFCHR;

  JSValue stats = JS_NewObject(js);
#define SET(name, number) JS_SetPropertyStr(js, stats, name, JS_NewFloat64(js, number))
#define SINCE_1970(time) (time.QuadPart - 116444736000000000LL) / 1e4
  SET("mode", kind | (info.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? 0444 : 0666));
  SET("size", (uint64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow);
  SET("ino", (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow);
  SET("nlink", info.nNumberOfLinks);
  SET("uid", 0);
  SET("gid", 0);
  SET("mtime", SINCE_1970(times.LastWriteTime));
  SET("ctime", SINCE_1970(times.ChangeTime));
  return stats;
}

static JSValue text_of(JSContext *js, const void *wide, int length) {
  static char text[3 << 15];
  return JS_NewStringLen(js, text, WideCharToMultiByte(CP_UTF8, 0, wide, length, text, sizeof text, NULL, NULL));
}

static JSValue final_path_of(JSContext *js, HANDLE file) {
  static WCHAR path[1 << 15];
  DWORD length = GetFinalPathNameByHandleW(file, path, countof(path), VOLUME_NAME_DOS);
  return length ? text_of(js, path, length) : JS_UNDEFINED;
}

static JSValue target_of(JSContext *js, HANDLE file) {
  /* REPARSE_DATA_BUFFER, of the driver kit. A symbolic link has four bytes of flags before its names. */
  static struct { DWORD tag; WORD size, reserved, offset, length, unused[2]; char names[MAXIMUM_REPARSE_DATA_BUFFER_SIZE]; } link;
  DWORD size;
  if (!DeviceIoControl(file, FSCTL_GET_REPARSE_POINT, NULL, 0, &link, sizeof link, &size, NULL)) return JS_UNDEFINED;
  if (link.tag != IO_REPARSE_TAG_SYMLINK && link.tag != IO_REPARSE_TAG_MOUNT_POINT)
    return SetLastError(ERROR_NOT_A_REPARSE_POINT), JS_UNDEFINED;
  return text_of(js, link.names + (link.tag == IO_REPARSE_TAG_SYMLINK ? 4 : 0) + link.offset, link.length / 2);
}

FUNCTION(stat_path) { return with_file(js, argv[0], 0, stats_of); }
FUNCTION(stat_link) { return with_file(js, argv[0], FILE_FLAG_OPEN_REPARSE_POINT, stats_of); }
FUNCTION(real_path) { return with_file(js, argv[0], 0, final_path_of); }
FUNCTION(read_link) { return with_file(js, argv[0], FILE_FLAG_OPEN_REPARSE_POINT, target_of); }
FUNCTION(flush) { return outcome(js, _commit(int_of(js, argv[0]))); }

FUNCTION(replace) {
  const char *from = JS_ToCString(js, argv[0]), *to = JS_ToCString(js, argv[1]);
  JSValue result = outcome(js, !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) && last_error());
  JS_FreeCString(js, from);
  JS_FreeCString(js, to);
  return result;
}

static intptr_t child;

FUNCTION(start) {
  static char line[1 << 15];
  const char *program = JS_ToCString(js, argv[0]);
  int ends[2];
  /* No path holds a quote. */
  snprintf(line, sizeof line, "\"%s\" \"%s\"", program, JS_ToCString(js, argv[1]));
  if (_pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) || _dup2(ends[0], 0)) return outcome(js, TRUE);
  child = _spawnl(_P_NOWAIT, program, line, NULL);
  _close(ends[0]);
  _close(0);
  return child == -1 ? outcome(js, TRUE) : JS_NewInt32(js, ends[1]);
}

FUNCTION(succeeds) {
  int status;
  return JS_NewBool(js, _cwait(&status, child, 0) != -1 && status == 0);
}

static const JSCFunctionListEntry functions[] = {
  JS_CFUNC_DEF("stat", 1, stat_path),
  JS_CFUNC_DEF("lstat", 1, stat_link),
  JS_CFUNC_DEF("realpath", 1, real_path),
  JS_CFUNC_DEF("readlink", 1, read_link),
  JS_CFUNC_DEF("rename", 2, replace),
  JS_CFUNC_DEF("flush", 1, flush),
  JS_CFUNC_DEF("start", 2, start),
  JS_CFUNC_DEF("succeeds", 0, succeeds),
};

void add_system(JSContext *js, JSValue glue) {
  /* Text mode would change line breaks, and end the input at a Ctrl+Z. */
  for (int stream = 0; stream < 3; stream++) _setmode(stream, _O_BINARY);
  JS_SetPropertyFunctionList(js, glue, functions, countof(functions));
}
