#include "versions.h"

#include <string.h>

static const ElfW(Dyn) * dynamic_section_of(const struct dl_phdr_info *library) {
  for (size_t i = 0; i < library->dlpi_phnum; i++)
    if (library->dlpi_phdr[i].p_type == PT_DYNAMIC)
      return (const void *)(library->dlpi_addr + library->dlpi_phdr[i].p_vaddr);
  return NULL;
}

/* 0 if there is no such entry. */
static ElfW(Addr) value_of(const struct dl_phdr_info *library, ElfW(Sxword) tag) {
  for (const ElfW(Dyn) *entry = dynamic_section_of(library); entry && entry->d_tag; entry++)
    if (entry->d_tag == tag)
      return entry->d_un.d_ptr;
  return 0;
}

/* The loader turns some of the section's offsets into addresses, and leaves others. */
static const char *table_of(const struct dl_phdr_info *library, ElfW(Sxword) tag) {
  ElfW(Addr) at = value_of(library, tag);
  return (const char *)(at && at < library->dlpi_addr ? library->dlpi_addr + at : at);
}

bool prim_needs_version(const struct dl_phdr_info *library, const char *letters) {
  const char *names = table_of(library, DT_STRTAB), *at = table_of(library, DT_VERNEED);
  while (names && at) {
    const ElfW(Verneed) *file = (const void *)at;
    const char *next_version = at + file->vn_aux;
    for (size_t i = 0; i < file->vn_cnt; i++) {
      const ElfW(Vernaux) *version = (const void *)next_version;
      if (strstr(names + version->vna_name, letters))
        return true;
      next_version += version->vna_next;
    }
    at = file->vn_next ? at + file->vn_next : NULL;
  }
  return false;
}

bool prim_has_name(const struct dl_phdr_info *library, const char *letters) {
  const char *names = table_of(library, DT_STRTAB);
  return names && memmem(names, value_of(library, DT_STRSZ), letters, strlen(letters));
}
