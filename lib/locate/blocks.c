#include "blocks.h"

#include <stdlib.h>

#include "lib/process/forks.h"
#include "locators.h"

typedef struct {
  prim_buffer buffer;
  prim_gpu_id gpu;
  const prim_context *owner;
} block;

/* In the order of their addresses, under prim_lock. The count may be read without it. */
static block *blocks;
static size_t n_blocks, capacity;

static size_t count_blocks(void) { return __atomic_load_n(&n_blocks, __ATOMIC_RELAXED); }

/* How many blocks start at or before this byte. */
static size_t count_up_to(const void *byte) {
  size_t low = 0, high = n_blocks;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if ((uintptr_t)blocks[middle].buffer.memory <= (uintptr_t)byte)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool make_room(void) {
  if (n_blocks < capacity)
    return true;
  block *grown = realloc(blocks, (2 * capacity + 16) * sizeof *blocks);
  if (grown)
    blocks = grown, capacity = 2 * capacity + 16;
  return grown;
}

bool prim_add_block(prim_buffer buffer, const prim_context *owner) {
  block added = {buffer, .owner = owner};
  if (buffer.device != PRIM_HOST)
    added.gpu = prim_start_runtime()->gpus[buffer.device];
  prim_lock();
  bool has_room = make_room();
  if (has_room) {
    size_t at = count_up_to(buffer.memory);
    memmove(blocks + at + 1, blocks + at, (n_blocks - at) * sizeof *blocks);
    blocks[at] = added;
    __atomic_store_n(&n_blocks, n_blocks + 1, __ATOMIC_RELAXED);
  }
  prim_unlock();
  return has_room;
}

/* Called with the lock, which it gives up before an allocator of the program's may run. */
static void free_and_unlock(size_t at) {
  prim_buffer buffer = blocks[at].buffer;
  memmove(blocks + at, blocks + at + 1, (n_blocks - at - 1) * sizeof *blocks);
  __atomic_store_n(&n_blocks, n_blocks - 1, __ATOMIC_RELAXED);
  prim_unlock();
  prim_release_buffer(&buffer);
}

bool prim_free_block(const void *memory) {
  prim_lock();
  size_t n = count_up_to(memory);
  bool is_found = n > 0 && blocks[n - 1].buffer.memory == memory;
  if (is_found)
    free_and_unlock(n - 1);
  else
    prim_unlock();
  return is_found;
}

/* Other threads may change the list during each release, so it finds its place again by address. */
static void free_each(bool (*matches)(const block *, const block *), const block *model) {
  prim_lock();
  for (size_t n = n_blocks; n > 0; n--)
    if (matches(&blocks[n - 1], model)) {
      const void *memory = blocks[n - 1].buffer.memory;
      free_and_unlock(n - 1);
      prim_lock();
      n = count_up_to(memory) + 1;
    }
  prim_unlock();
}

static bool has_same_owner(const block *one, const block *model) {
  return one->owner == model->owner;
}

static bool is_of_another_life(const block *one, const block *model) {
  return one->buffer.device == model->buffer.device && one->buffer.life != model->buffer.life;
}

void prim_free_blocks_of(const prim_context *owner) {
  free_each(has_same_owner, &(block){.owner = owner});
}

void prim_forget_lost_blocks(int device) {
  free_each(is_of_another_life,
            &(block){.buffer = {.device = device, .life = prim_life_of(device)}});
}

static bool find_holder(const char *byte, block *holder) {
  prim_lock();
  size_t n = count_up_to(byte);
  *holder = n ? blocks[n - 1] : (block){0};
  prim_unlock();
  return (uintptr_t)byte - (uintptr_t)holder->buffer.memory < holder->buffer.bytes;
}

/* A reset gives a block's addresses to later allocations. A fork, which leaves no device, does not.
 */
static bool is_lost(prim_buffer buffer) {
  return buffer.device != PRIM_HOST && buffer.life != prim_life_of(buffer.device) &&
         prim_device_count() > 0;
}

/* A block on the host is ordinary memory, which the program may have mapped. */
static bool find(const prim_query *query, prim_location *found) {
  block holder;
  for (;; prim_forget_lost_blocks(holder.buffer.device)) {
    if (count_blocks() == 0 || !find_holder(query->data, &holder))
      return false;
    if (!is_lost(holder.buffer))
      break;
  }
  found->lies = holder.buffer.device == PRIM_HOST ? PRIM_LIES_ON_HOST : PRIM_LIES_ON_DEVICE;
  found->gpu = holder.gpu;
  found->room = holder.buffer.bytes - (size_t)(query->data - holder.buffer.memory);
  found->is_block = true;
  return found->lies == PRIM_LIES_ON_DEVICE;
}

const prim_locator prim_block_locator = {.find = find};
