/* All that depends on LLVM's layouts. Clang's code calls three functions of libomptarget's, and
 * they are defined here, hidden from the rest of the process. So loading prim only takes a list of
 * its kernels, and the program's own regions are left alone. */
#include "regions.h"

#include <elf.h>

typedef struct {
  void *id;
  const char *name;
  size_t variable_bytes; /* 0 for a kernel */
  int32_t flags, data;
} entry;

typedef struct {
  const char *start, *end;
  const entry *first, *last;
} image;

typedef struct {
  int32_t n_images;
  const image *images;
  const entry *first, *last;
} descriptor;

typedef struct {
  uint32_t version, n;
  void **bases, **values;
  int64_t *sizes, *types;
} argument_list;

enum { ARGUMENTS_VERSION = 3, IS_PARAMETER = 0x20, IS_LITERAL = 0x100 };

static descriptor *units[PRIM_MOST_UNITS];
static prim_kernel_name kernels[PRIM_MOST_KERNELS];
static size_t n_units, n_kernels;
static bool is_unreadable;

// NOLINTBEGIN(bugprone-reserved-identifier): the runtime's names
void __tgt_register_lib(descriptor *unit);
void __tgt_unregister_lib(descriptor *unit);
int __tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads, void *id,
                        void *arguments);

/* From LLVM 20 on, an entry starts with a word of zeros. */
void __tgt_register_lib(descriptor *unit) {
  if (n_units == PRIM_MOST_UNITS) {
    is_unreadable = true;
    return;
  }
  for (const entry *at = unit->first; at < unit->last && !is_unreadable; at++) {
    is_unreadable = !at->id || at->variable_bytes || n_kernels == PRIM_MOST_KERNELS;
    if (!is_unreadable)
      kernels[n_kernels++] = (prim_kernel_name){at->id, at->name, n_units};
  }
  units[n_units++] = unit;
}

/* The kernels stay to the very end, since a program's exit handlers may still make calls. */
void __tgt_unregister_lib(descriptor *unit) {}

/* Clang's code has no way on from a failure, so the visit keeps it. */
int __tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads, void *id,
                        void *arguments) {
  prim_launch_region(&(prim_region){where, teams, threads, id, arguments});
  return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

bool prim_regions_are_readable(void) { return !is_unreadable; }
size_t prim_count_units(void) { return n_units; }
void *prim_descriptor_of(size_t unit) { return units[unit]; }

const prim_kernel_name *prim_list_kernels(size_t *n) {
  *n = n_kernels;
  return kernels;
}

/* 0 if the image is not NVIDIA's. */
static unsigned capability_of(const image *code) {
  enum { FIRST_ABI_WITH_SECOND_BYTE = 8 };
  Elf64_Ehdr header;
  memcpy(&header, code->start, sizeof header);
  if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_machine != EM_CUDA)
    return 0;
  return header.e_flags >> (header.e_ident[EI_ABIVERSION] < FIRST_ABI_WITH_SECOND_BYTE ? 0 : 8) &
         0xff;
}

/* A GPU runs the code of earlier ones with its major number. */
const void *prim_cuda_image_of(size_t unit, unsigned capability) {
  const void *best = NULL;
  unsigned least = capability / 10 * 10;
  for (int32_t i = 0; i < units[unit]->n_images; i++) {
    unsigned own = capability_of(&units[unit]->images[i]);
    if (own && own >= least && own <= capability)
      best = units[unit]->images[i].start, least = own;
  }
  return best;
}

bool prim_read_region(const prim_region *region, prim_kernel_launch *launch) {
  static void *no_environment; /* a first parameter, for reductions across teams */
  const argument_list *list = region->arguments;
  for (launch->kernel = 0; kernels[launch->kernel].id != region->id;)
    if (++launch->kernel == n_kernels)
      return false;
  if (list->version != ARGUMENTS_VERSION || list->n >= PRIM_MOST_PARAMETERS)
    return false;
  size_t n = 0;
  launch->parameters[n++] = (void *)&no_environment;
  for (size_t i = 0; i < list->n; i++) {
    if (!(list->types[i] & IS_LITERAL))
      return false;
    if (list->types[i] & IS_PARAMETER)
      launch->parameters[n++] = (void *)&list->values[i];
  }
  return true;
}
