#pragma once

#include <cstddef>
#include <new>

namespace delvewick {

inline constexpr std::size_t cache_line_bytes = 64;

/// An allocator whose blocks start where a line of the processor's cache does.
template <class T>
struct CacheAligned {
  using value_type = T;

  CacheAligned() = default;
  template <class Other>
  CacheAligned(const CacheAligned<Other>&) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{cache_line_bytes}));
  }
  void deallocate(T* block, std::size_t) { ::operator delete(block, std::align_val_t{cache_line_bytes}); }
  bool operator==(const CacheAligned&) const = default;
};

}  // namespace delvewick
