#include "memory.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

typedef struct block {
  struct block *next;
  void *memory;
  size_t bytes;
} block;

static block *on_device;

void *take_emulated_memory(size_t bytes, bool is_pinned) {
  enum { ALIGNMENT = 256 };
  void *memory;
  if (bytes >= (size_t)1 << 34 || posix_memalign(&memory, ALIGNMENT, bytes) != 0)
    return NULL;
  memset(memory, 0xdb, bytes);
  block *added = is_pinned ? NULL : malloc(sizeof *added);
  if (added) {
    *added = (block){on_device, memory, bytes};
    on_device = added;
    ASAN_POISON_MEMORY_REGION(memory, bytes);
  }
  return memory;
}

void give_emulated_memory(void *memory) {
  block **link = &on_device;
  while (*link && (*link)->memory != memory)
    link = &(*link)->next;
  block *gone = *link;
  if (gone)
    *link = gone->next;
  free(gone);
  free(memory);
}

void show_device_memory(bool is_shown) {
  for (const block *each = on_device; each; each = each->next) {
    if (is_shown)
      ASAN_UNPOISON_MEMORY_REGION(each->memory, each->bytes);
    else
      ASAN_POISON_MEMORY_REGION(each->memory, each->bytes);
  }
}
