#include "engine/archive/zip_stream.h"

namespace delvewick::archive {

zlib_filefunc64_def ZipStream::callbacks() {
  zlib_filefunc64_def calls{};
  calls.opaque = this;
  calls.zopen64_file = [](void* self, const void*, int) { return self; };
  calls.zread_file = [](void* self, void*, void* bytes, uLong count) {
    ZipStream& stream = *static_cast<ZipStream*>(self);
    const std::size_t done = stream.read(stream.position_, static_cast<char*>(bytes), count);
    stream.position_ += done;
    return static_cast<uLong>(done);
  };
  calls.zwrite_file = [](void* self, void*, const void* bytes, uLong count) {
    ZipStream& stream = *static_cast<ZipStream*>(self);
    const std::size_t done = stream.write(stream.position_, static_cast<const char*>(bytes), count);
    stream.position_ += done;
    return static_cast<uLong>(done);
  };
  calls.ztell64_file = [](void* self, void*) -> ZPOS64_T { return static_cast<ZipStream*>(self)->position_; };
  calls.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
    ZipStream& stream = *static_cast<ZipStream*>(self);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += stream.position_;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += stream.size();
    if (offset > stream.size()) return -1;
    stream.position_ = offset;
    return 0;
  };
  calls.zclose_file = [](void*, void*) { return 0; };
  // Otherwise minizip takes the end of the bytes for a run of zeros.
  calls.zerror_file = [](void*, void*) { return 1; };
  return calls;
}

}  // namespace delvewick::archive
