#ifndef PRIM_LIB_PROCESS_VERSIONS_H
#define PRIM_LIB_PROCESS_VERSIONS_H

#include <link.h>
#include <stdbool.h>

/* Whether a loaded program or library takes symbols of a version whose name holds these letters. */
bool prim_needs_version(const struct dl_phdr_info *library, const char *letters);

/* Whether the name of one of its dynamic symbols, defined or needed, has these letters in it. */
bool prim_has_name(const struct dl_phdr_info *library, const char *letters);

#endif
