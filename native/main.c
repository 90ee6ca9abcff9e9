/* Starts QuickJS on the hook's bytecode, and gives it what its `std` and `os` modules lack. See quickjs.d.ts. */
#include <ctype.h>
#include <string.h>
#include "glue.h"

/* The bytes of the Uint8Array in argv[0]. */
static const uint8_t *bytes_of(JSContext *js, JSValueConst *argv, size_t *length) {
  size_t offset, ignored;
  JSValue buffer = JS_GetTypedArrayBuffer(js, argv[0], &offset, length, &ignored);
  const uint8_t *bytes = JS_GetArrayBuffer(js, &ignored, buffer);
  JS_FreeValue(js, buffer);
  return bytes + offset;
}

static const uint8_t *end_of_utf8(const uint8_t *at, const uint8_t *end) {
  for (const uint8_t *next; at < end; at = next) {
    next = at + 1;
    if (*at < 0x80) continue;
    uint32_t character = unicode_from_utf8(at, end - at, &next);
    if (character > 0x10ffff || is_surrogate(character)) break;
  }
  return at;
}

FUNCTION(is_utf8) {
  size_t length;
  const uint8_t *bytes = bytes_of(js, argv, &length);
  return JS_NewBool(js, end_of_utf8(bytes, bytes + length) == bytes + length);
}

FUNCTION(decode) {
  size_t length;
  const uint8_t *at = bytes_of(js, argv, &length), *end = at + length;
  if (end_of_utf8(at, end) == end) return JS_NewStringLen(js, (const char *)at, length);
  /* QuickJS would also drop the character after an invalid byte, which may be a quote or a line break. */
  DynBuf valid;
  dbuf_init(&valid);
  for (const uint8_t *stop; at < end; at = stop + 1) {
    stop = end_of_utf8(at, end);
    dbuf_put(&valid, at, stop - at);
    if (stop < end) dbuf_putstr(&valid, "\xef\xbf\xbd");
  }
  JSValue text = JS_NewStringLen(js, (const char *)valid.buf, valid.size);
  dbuf_free(&valid);
  return text;
}

FUNCTION(encode) {
  size_t length;
  const char *text = JS_ToCStringLen(js, &length, argv[0]);
  JSValue buffer = JS_NewArrayBufferCopy(js, (const uint8_t *)text, length);
  JS_FreeCString(js, text);
  return buffer;
}

/* QuickJS's own JSON.parse takes "C:\users", `1.` and `-01`, which Node and the editor refuse. */
static int is_too_lax(const char *at) {
  for (; *at; at++) {
    if (*at == '.' && !isdigit(at[1])) return TRUE;
    if (*at == '-' && at[1] == '0' && isdigit(at[2])) return TRUE;
    if (*at == 'e' || *at == 'E') at += at[1] == '-';
    if (*at != '"') continue;
    for (at++; *at && *at != '"'; at++)
      if (*at == '\\' && (!*++at || !strchr("\"\\/bfnrtu", *at) || !strncmp(at, "u{", 2))) return TRUE;
    if (!*at) break;
  }
  return FALSE;
}

FUNCTION(parse_json) {
  size_t length;
  const char *text = JS_ToCStringLen(js, &length, argv[0]);
  JSValue value = is_too_lax(text) ? JS_ThrowSyntaxError(js, "invalid JSON") : JS_ParseJSON(js, text, length, "");
  JS_FreeCString(js, text);
  return value;
}

static const struct file *file_named(const char *name) {
  const struct file *file = files;
  while (file->name && strcmp(file->name, name)) file++;
  return file;
}

FUNCTION(embedded_text) {
  const char *name = JS_ToCString(js, argv[0]);
  const struct file *file = file_named(name);
  JS_FreeCString(js, name);
  return file->name ? JS_NewStringLen(js, (const char *)file->bytes, file->size) : JS_UNDEFINED;
}

FUNCTION(import_module) {
  const char *name = JS_ToCString(js, argv[0]);
  JSValue promise = JS_LoadModule(js, "", name);
  JS_FreeCString(js, name);
  return promise;
}

#define CODE(name) JS_PROP_INT32_DEF(#name, name, JS_PROP_ENUMERABLE)
static const JSCFunctionListEntry errors[] = {
  CODE(EACCES), CODE(EAGAIN), CODE(EBUSY), CODE(EEXIST), CODE(EINVAL), CODE(EISDIR), CODE(ELOOP),
  CODE(ENAMETOOLONG), CODE(ENOENT), CODE(ENOSPC), CODE(ENOTDIR), CODE(EPERM), CODE(EPIPE), CODE(EROFS),
};
static const JSCFunctionListEntry functions[] = {
  JS_CFUNC_DEF("isUtf8", 1, is_utf8),
  JS_CFUNC_DEF("decode", 1, decode),
  JS_CFUNC_DEF("encode", 1, encode),
  JS_CFUNC_DEF("embeddedText", 1, embedded_text),
  JS_CFUNC_DEF("import", 1, import_module),
  JS_OBJECT_DEF("errors", errors, countof(errors), 0),
};

/* A module's bytecode is read only when it is imported, so an event pays for no other's code. */
static JSModuleDef *load_module(JSContext *js, const char *name, void *unused) {
  const struct file *module = file_named(name);
  return JS_VALUE_GET_PTR(JS_ReadObject(js, module->bytes, module->size, JS_READ_OBJ_BYTECODE));
}

/* As JS_NewContext, without eval: the linker then leaves out the JavaScript compiler. */
static JSContext *new_context(JSRuntime *runtime) {
  JSContext *js = JS_NewContextRaw(runtime);
  void (*parts[])(JSContext *) = {
    JS_AddIntrinsicBaseObjects, JS_AddIntrinsicDate, JS_AddIntrinsicStringNormalize, JS_AddIntrinsicRegExp,
    JS_AddIntrinsicJSON, JS_AddIntrinsicProxy, JS_AddIntrinsicMapSet, JS_AddIntrinsicTypedArrays, JS_AddIntrinsicPromise,
  };
  for (size_t index = 0; index < countof(parts); index++) parts[index](js);
  return js;
}

int main(int argc, char **argv) {
  JSRuntime *runtime = JS_NewRuntime2(&memory, NULL);
  JS_SetMaxStackSize(runtime, 4 << 20);
  JS_SetModuleLoaderFunc(runtime, NULL, load_module, NULL);
  js_std_init_handlers(runtime);
  JSContext *js = new_context(runtime);
  js_std_add_helpers(js, argc, argv);
  js_init_module_std(js, "qjs:std");
  js_init_module_os(js, "qjs:os");

  JSValue glue = JS_NewObject(js);
  JS_SetPropertyFunctionList(js, glue, functions, countof(functions));
  add_system(js, glue);
  JSValue global = JS_GetGlobalObject(js);
  JS_SetPropertyStr(js, global, "glue", glue);
  JS_SetPropertyStr(js, JS_GetPropertyStr(js, global, "JSON"), "parse", JS_NewCFunction(js, parse_json, "parse", 1));

  const struct file *entry = file_named("main.js");
  js_std_eval_binary(js, entry->bytes, entry->size, FALSE);
  js_std_loop(js);
  /* The hook ends the process itself once it has answered. */
  return 1;
}
