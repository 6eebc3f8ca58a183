/* What a fork does to prim. The child has neither the parent's threads nor its GPUs. */
#ifndef PRIM_LIB_PROCESS_FORKS_H
#define PRIM_LIB_PROCESS_FORKS_H

#include <stdbool.h>
#include <stddef.h>

/* How many forks lie between the process that loaded prim and this one. */
unsigned prim_fork_depth(void);

/* libgomp would wait for ever for the threads that it had in the parent. */
bool prim_gomp_has_lost_threads(void);

/* The one that ran main, or that forked. */
bool prim_is_main_thread(void);

/* One lock for the little that threads share. A child never finds it held. */
void prim_lock(void);
void prim_unlock(void);

/* dl_iterate_phdr, but a fork waits for it: glibc would leave its lock held in the child. */
struct dl_phdr_info;
typedef int prim_library_visitor(struct dl_phdr_info *library, size_t size, void *work);
void prim_list_libraries(prim_library_visitor *visit, void *work);

#endif
