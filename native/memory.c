/*
 * Memory for a process that lives for milliseconds. Blocks come in a few sizes and are reused, but never given back.
 * It counts nothing, so QuickJS never searches for cycles.
 */
#include <stdlib.h>
#include <string.h>
#include "glue.h"
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { STEP = 8, SMALL = 512, ARENA = 16 << 20, HUGE_PAGE = 2 << 20 };

static void *unused[SMALL / STEP + 64];
static char *arena;
static size_t arena_left;

/* A block's size is kept before it. Small sizes are multiples of STEP, and others are powers of two. */
static size_t size_of(const void *block) { return block ? ((const size_t *)block)[-1] : 0; }
static void **list_of(size_t size) { return &unused[size <= SMALL ? size / STEP : SMALL / STEP + ctz64(size)]; }

static char *new_arena(size_t size) {
  char *start = malloc(size + HUGE_PAGE);
#ifdef __linux__
  /* One page fault in place of hundreds saves a quarter of the time of a prompt. */
  if (start) madvise(start += -(uintptr_t)start % HUGE_PAGE, size, MADV_HUGEPAGE);
#endif
  return start;
}

static void *allocate(JSMallocState *state, size_t size) {
  size = size <= SMALL ? (size + STEP - !!size) / STEP * STEP : 1ULL << (64 - clz64(size - 1));
  void **list = list_of(size), *block = *list;
  if (block) {
    *list = *(void **)block;
    return block;
  }
  size_t needed = sizeof size + size;
  if (arena_left < needed) {
    char *fresh = new_arena(needed + ARENA);
    if (!fresh) return NULL;
    arena = fresh;
    arena_left = needed + ARENA;
  }
  *(size_t *)arena = size;
  block = arena + sizeof size;
  arena += needed;
  arena_left -= needed;
  return block;
}

static void release(JSMallocState *state, void *block) {
  if (!block) return;
  void **list = list_of(size_of(block));
  *(void **)block = *list;
  *list = block;
}

static void *resize(JSMallocState *state, void *block, size_t size) {
  size_t old = size_of(block);
  if (size <= old && size > old / 2) return block;
  void *moved = size ? allocate(state, size) : NULL;
  if (moved && block) memcpy(moved, block, size < old ? size : old);
  if (moved || !size) release(state, block);
  return moved;
}

const JSMallocFunctions memory = {allocate, release, resize, size_of};
