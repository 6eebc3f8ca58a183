/* All that depends on LLVM's layouts. Clang's code calls three functions of libomptarget's, and
 * they are defined here, hidden from the rest of the process. So loading prim only takes a list of
 * its kernels, and the program's own regions are left alone. */
#include "regions.h"

#include <elf.h>

/* A kernel or a variable. */
typedef struct {
  void *id;
  const char *name;
  size_t variable_bytes; /* 0 for a kernel */
} entry;

typedef struct {
  entry common;
  int32_t flags, data;
} short_entry; /* Clang 19's */

typedef struct {
  uint64_t zero;
  uint16_t version, language;
  uint32_t flags;
  entry common;
  uint64_t data;
  void *other_address;
} long_entry; /* from Clang 20 on */

typedef struct {
  const char *start, *end;
  const char *entries, *end_of_entries;
} image;

typedef struct {
  int32_t n_images;
  const image *images;
  const char *entries, *end_of_entries;
} descriptor;

typedef struct {
  uint32_t version, n;
  void **bases, **values;
  int64_t *sizes, *types;
} argument_list;

enum { ENTRY_VERSION = 1, ARGUMENTS_VERSION = 3, IS_PARAMETER = 0x20, IS_LITERAL = 0x100 };

static descriptor *units[PRIM_MOST_UNITS];
static prim_kernel_name kernels[PRIM_MOST_KERNELS];
static size_t n_units, n_kernels;
static bool is_unreadable;

/* A short entry may start with a null too, but then has a name's address in the version's place. */
static bool is_long(const char *at, const char *end) {
  enum { LAST_LANGUAGE = 0xff };
  long_entry head;
  if ((size_t)(end - at) < sizeof head)
    return false;
  memcpy(&head, at, sizeof head);
  return !head.zero && head.version == ENTRY_VERSION && head.language <= LAST_LANGUAGE;
}

/* Gives the next of a unit's entries. `*place` starts at 0. */
static bool next_entry(const descriptor *unit, size_t *place, entry *next) {
  if (*place + sizeof(short_entry) > (size_t)(unit->end_of_entries - unit->entries))
    return false;
  const char *at = unit->entries + *place;
  bool has_head = is_long(at, unit->end_of_entries);
  memcpy(next, at + (has_head ? offsetof(long_entry, common) : 0), sizeof *next);
  *place += has_head ? sizeof(long_entry) : sizeof(short_entry);
  return true;
}

// NOLINTBEGIN(*-reserved-identifier): the runtime's names
void __tgt_register_lib(descriptor *unit);
void __tgt_unregister_lib(descriptor *unit);
int __tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads, void *id,
                        void *arguments);

void __tgt_register_lib(descriptor *unit) {
  if (n_units == PRIM_MOST_UNITS) {
    is_unreadable = true;
    return;
  }
  entry found;
  for (size_t place = 0; !is_unreadable && next_entry(unit, &place, &found);) {
    is_unreadable = !found.id || found.variable_bytes || n_kernels == PRIM_MOST_KERNELS;
    if (!is_unreadable)
      kernels[n_kernels++] = (prim_kernel_name){found.id, found.name, n_units};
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
// NOLINTEND(*-reserved-identifier)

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
static const void *best_image(const descriptor *unit, unsigned capability) {
  const void *best = NULL;
  unsigned least = capability / 10 * 10;
  for (int32_t i = 0; i < unit->n_images; i++) {
    unsigned own = capability_of(&unit->images[i]);
    if (own && own >= least && own <= capability)
      best = unit->images[i].start, least = own;
  }
  return best;
}

const void *prim_cuda_image_of(size_t unit, unsigned capability) {
  return best_image(units[unit], capability);
}

bool prim_find_own_kernel(const prim_region *region, size_t *kernel) {
  for (*kernel = 0; *kernel < n_kernels; ++*kernel)
    if (kernels[*kernel].id == region->id)
      return true;
  return false;
}

bool prim_read_parameters(const prim_region *region, void *parameters[PRIM_MOST_PARAMETERS]) {
  static void *no_environment; /* a first parameter, for reductions across teams */
  const argument_list *list = region->arguments;
  if (list->version != ARGUMENTS_VERSION || list->n >= PRIM_MOST_PARAMETERS)
    return false;
  *parameters++ = (void *)&no_environment;
  for (size_t i = 0; i < list->n; i++) {
    if (!(list->types[i] & IS_LITERAL))
      return false;
    if (list->types[i] & IS_PARAMETER)
      *parameters++ = (void *)&list->values[i];
  }
  return true;
}

static Elf64_Shdr section_of(const char *elf, size_t number) {
  Elf64_Ehdr header;
  Elf64_Shdr section = {0};
  memcpy(&header, elf, sizeof header);
  if (number < header.e_shnum)
    memcpy(&section, elf + header.e_shoff + number * sizeof section, sizeof section);
  return section;
}

typedef struct {
  const char *name, *section_name, *contents;
} variable;

/* Gives the next of an image's variables. `*place` starts at 0. */
static bool next_variable(const char *elf, size_t *place, variable *next) {
  Elf64_Ehdr header;
  Elf64_Shdr table;
  memcpy(&header, elf, sizeof header);
  for (size_t number = 1; (table = section_of(elf, number)).sh_type != SHT_SYMTAB; number++)
    if (table.sh_type == SHT_NULL)
      return false;
  Elf64_Sym symbol = {0};
  while (ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT) {
    if (*place >= table.sh_size / sizeof symbol)
      return false;
    memcpy(&symbol, elf + table.sh_offset + (*place)++ * sizeof symbol, sizeof symbol);
  }
  Elf64_Shdr home = section_of(elf, symbol.st_shndx);
  *next = (variable){elf + section_of(elf, table.sh_link).sh_offset + symbol.st_name,
                     elf + section_of(elf, header.e_shstrndx).sh_offset + home.sh_name,
                     elf + home.sh_offset + (symbol.st_value - home.sh_addr)};
  return true;
}

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

/* A kernel that is not SPMD needs a further warp, which libomptarget adds. */
static bool is_spmd(const char *elf, const char *kernel) {
  enum { MODE_BYTE = 2, SPMD = 2 };
  variable found;
  for (size_t place = 0; next_variable(elf, &place, &found);)
    if (starts_with(found.name, kernel) &&
        strcmp(found.name + strlen(kernel), "_kernel_environment") == 0)
      return found.contents[MODE_BYTE] & SPMD;
  return false;
}

static bool is_compilers_own(const char *name) {
  static const char *const starts[] = {"__omp_", "anon_$_", "_$_", "__const_$_", "switch_$_table"};
  for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
    if (starts_with(name, starts[i]))
      return true;
  return false;
}

/* The entries leave out variables that are static or hidden, so the image is asked too. */
static bool has_variables(const descriptor *unit, const char *elf) {
  entry listed;
  for (size_t place = 0; next_entry(unit, &place, &listed);)
    if (listed.variable_bytes)
      return true;
  variable found;
  for (size_t place = 0; next_variable(elf, &place, &found);)
    if (starts_with(found.section_name, ".nv.global") && !is_compilers_own(found.name))
      return true;
  return false;
}

/* prim loads an image a second time, and that copy would have variables of its own. */
static prim_program_kernel kernel_in(const descriptor *unit, const char *name,
                                     unsigned capability) {
  prim_program_kernel kernel = {name, best_image(unit, capability), NULL};
  if (!kernel.image)
    kernel.why_not = "the program has no finished code for this GPU";
  else if (!is_spmd(kernel.image, name))
    kernel.why_not = "a kernel of the program's is not SPMD: compile it with -O2";
  else if (has_variables(unit, kernel.image))
    kernel.why_not = "the program's kernels are linked with `declare target` variables: link "
                     "those from prim's templates as a shared library of their own";
  return kernel;
}

prim_program_kernel prim_find_program_kernel(const prim_program_code *code, const void *id,
                                             unsigned capability) {
  for (size_t i = 0; i < code->n_units; i++) {
    const descriptor *unit = code->units[i];
    entry found;
    for (size_t place = 0; next_entry(unit, &place, &found);)
      if (found.id == id)
        return kernel_in(unit, found.name, capability);
  }
  return (prim_program_kernel){.why_not =
                                   "the program lists its kernels where prim cannot see them"};
}
