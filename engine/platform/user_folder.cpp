#include "engine/platform/user_folder.h"

#include "engine/core/files.h"
#include "engine/platform/sdl_handle.h"

namespace delvewick::platform {

Result<std::filesystem::path> user_folder(const char* program) {
  const Handle<char, SDL_free> path{SDL_GetPrefPath("", program)};
  if (!path) return failure("there is no folder for saves ({}); name one with --data-dir", SDL_GetError());
  return path_from_utf8(path.get());
}

}  // namespace delvewick::platform
