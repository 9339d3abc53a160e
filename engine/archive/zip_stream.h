#pragma once

#include <zlib.h>
// It needs the types of zlib.h.
#include <minizip/ioapi.h>

#include <cstdint>

namespace delvewick::archive {

/// What minizip reads or writes, in place of a file of its own.
class ZipStream {
 public:
  ZipStream() = default;
  virtual ~ZipStream() = default;
  ZipStream(const ZipStream&) = delete;
  ZipStream& operator=(const ZipStream&) = delete;

  /// They refer to this stream.
  zlib_filefunc64_def callbacks();

 private:
  virtual std::uint64_t size() const = 0;
  // Each returns how many bytes it moved.
  virtual std::size_t read(std::uint64_t /*offset*/, char* /*bytes*/, std::size_t /*count*/) { return 0; }
  virtual std::size_t write(std::uint64_t /*offset*/, const char* /*bytes*/, std::size_t /*count*/) {
    return 0;
  }

  std::uint64_t position_ = 0;
};

}  // namespace delvewick::archive
