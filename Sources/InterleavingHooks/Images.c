// Where the executable and its libraries are loaded. The hooks use this to tell whose call they have taken.
#ifdef EXPLORING
#include "Hooks.h"
#include <link.h>
#include <string.h>

interleaving_image executable_image, foundation_image;

static int match(struct dl_phdr_info *image, size_t size, void *result) {
  interleaving_image *wanted = result;
  const char *name = strrchr(image->dlpi_name, '/');
  if (!strstr(name ? name : image->dlpi_name, wanted->path)) return 0;
  *wanted = (interleaving_image){name ? image->dlpi_name : "/proc/self/exe", image->dlpi_addr, image->dlpi_addr};
  for (const ElfW(Phdr) *part = image->dlpi_phdr; part < image->dlpi_phdr + image->dlpi_phnum; part++)
    if (part->p_type == PT_LOAD) wanted->end = image->dlpi_addr + part->p_vaddr + part->p_memsz;
  return 1;
}

interleaving_image interleaving_find_image(const char *name) {
  interleaving_image image = {name, 0, 0};
  dl_iterate_phdr(match, &image);
  return image;
}

__attribute__((constructor)) static void find_executable(void) {
  executable_image = interleaving_find_image("");
  foundation_image = interleaving_find_image("libFoundation.so");
}
#endif
