/* libgomp's mappings, which its OpenMP and its OpenACC keep in one table for each device.
 *
 * Asking about a device starts it. That opens a context there, and OpenACC aborts if it later finds
 * its device started by OpenMP. So prim asks only about devices that it takes to be started. */
#include "gomp.h"

#include "lib/process/forks.h"
#include "mappings.h"

enum { USE_DEVICE_PTR = 14, VENDOR = 0x10002 };

int prim_openacc_gpu(const prim_gomp *gomp) {
  if (!gomp || !(gomp->GOMP_PLUGIN_acc_thread() || gomp->acc_get_current_cuda_context()))
    return -1;
  return gomp->acc_get_device_num(gomp->acc_get_device_type());
}

/* The main thread would know if OpenACC had started. Another may only be its helper. If the program
 * maps with OpenMP too, a current context may mean that OpenMP has started instead. */
static bool may_precede_openacc(const prim_neighbours *around) {
  bool may_be_openmps =
      around->gomp->serves_openmp && (!around->cuda || prim_current_cuda_context(around->cuda));
  return around->gomp->serves_openacc && prim_is_main_thread() && !may_be_openmps;
}

/* The device that the program has started, if it has started any. */
static int likely_number(const prim_query *query, int count) {
  int number = prim_current_cuda_gpu(query->around->cuda);
  if (number < 0)
    number = query->wanted ? query->wanted->number : query->around->gomp->omp_get_default_device();
  return number >= 0 && number < count ? number : 0;
}

/* What earlier calls have learnt, under prim_lock. */
static struct {
  int started;        /* a device, or -1 */
  bool is_by_openacc; /* as the main thread saw */
} seen = {.started = -1};

/* For a thread on which OpenACC has no device. It gives one that is now started, or -1. */
static int ensure_one_started(const prim_query *query, int count) {
  const prim_neighbours *around = query->around;
  if (seen.is_by_openacc && prim_is_main_thread()) /* acc_shutdown has stopped them */
    seen.started = -1, seen.is_by_openacc = false;
  void *context = prim_current_cuda_context(around->cuda);
  if (seen.started < 0 && (may_precede_openacc(around) || (prim_fork_depth() > 0 && !context)))
    return -1;
  int number = seen.started >= 0 ? seen.started : likely_number(query, count);
  around->gomp->omp_target_is_present(query->data, number);
  prim_switch_cuda_context(around->cuda, context);
  return number;
}

/* No routine asks about a range, but one cannot be associated if any of it is mapped. */
static bool can_associate(const prim_gomp *gomp, int number, const void *data, size_t bytes) {
  if (gomp->omp_target_associate_ptr(data, PRIM_MARK, bytes, 0, number) != 0)
    return false;
  gomp->omp_target_disassociate_ptr(data, number);
  return true;
}

/* A program's exit handlers may run after libgomp has stopped its devices for good. */
static bool is_running(const prim_gomp *gomp, int number) {
  static char unmapped;
  return can_associate(gomp, number, &unmapped, 1);
}

static void find_one_started(const prim_query *query, int count) {
  int number = prim_openacc_gpu(query->around->gomp);
  if (number < 0)
    number = ensure_one_started(query, count);
  else if (!seen.is_by_openacc)
    seen.is_by_openacc = prim_is_main_thread();
  seen.started = number;
}

/* NVIDIA's plugin can say which are started, but crashes while none is. AMD's devices cost little
 * to start. */
static bool may_ask(const prim_gomp *gomp, int number) {
  return number == seen.started || !gomp->nvidia_property ||
         (is_running(gomp, seen.started) && gomp->nvidia_property(number, VENDOR));
}

/* What `target data use_device_ptr` compiles to: GCC 12 has no omp_get_mapped_ptr. */
static char *address_of(const prim_mapping_table *table, const char *byte) {
  const prim_gomp *gomp = table->runtime;
  void *address = (void *)byte;
  if (!gomp->omp_target_is_present(byte, table->number))
    return NULL;
  gomp->GOMP_target_data_ext(table->number, 1, &address, &(size_t){0},
                             &(unsigned short){USE_DEVICE_PTR});
  gomp->GOMP_target_end_data();
  return address;
}

typedef bool question(const prim_query *query, const prim_mapping_table *table,
                      prim_location *found);

/* Asks each started device until one says yes: the wanted one first, or else the default. */
static bool ask_devices(const prim_query *query, question *ask, prim_location *found) {
  const prim_gomp *gomp = query->around->gomp;
  int count = gomp ? gomp->omp_get_num_devices() : 0;
  if (count == 0)
    return false;
  int first = query->wanted ? query->wanted->number : prim_openacc_gpu(gomp);
  if (first < 0)
    first = gomp->omp_get_default_device();
  bool answer = false;
  prim_lock();
  find_one_started(query, count);
  for (int i = 0; i < (query->spares_others ? 1 : count) && seen.started >= 0 && !answer; i++) {
    int number = ((first > 0 ? first : 0) + i) % count;
    answer =
        may_ask(gomp, number) && ask(query, &(prim_mapping_table){gomp, number, address_of}, found);
    if (answer) /* the next array is likely to be there too */
      seen.started = number;
  }
  prim_unlock();
  return answer;
}

/* Under unified shared memory, every address is present and is its own. */
static bool find(const prim_query *query, prim_location *found) {
  if (!ask_devices(query, prim_find_in_table, found))
    return false;
  if (found->address == query->data)
    found->lies = PRIM_LIES_EVERYWHERE;
  return true;
}

static bool has_mapping_within(const prim_query *query, const prim_mapping_table *table,
                               prim_location *unused) {
  return !can_associate(table->runtime, table->number, query->data, query->bytes) &&
         is_running(table->runtime, table->number);
}

static bool is_mapped_within(const prim_query *query) {
  return ask_devices(query, has_mapping_within, NULL);
}

const prim_locator prim_gomp_locator = {.find = find, .is_mapped_within = is_mapped_within};
