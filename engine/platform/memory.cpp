#include "engine/platform/memory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace delvewick::platform {

void return_large_blocks_when_freed() {
#ifdef __GLIBC__
  // Left alone, glibc raises this limit and keeps the textures of districts that are long gone.
  mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

}  // namespace delvewick::platform
