#pragma once

#include <SDL.h>

#include <memory>

namespace delvewick::platform {

template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* resource) const {
    Release(resource);
  }
};

/// Owns an SDL object, and frees it with `Release`.
template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

}  // namespace delvewick::platform
