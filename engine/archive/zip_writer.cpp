#include "engine/archive/zip_writer.h"

#include <minizip/zip.h>

#include "engine/archive/zip_stream.h"

namespace delvewick::archive {
namespace {

class StringStream : public ZipStream {
 public:
  explicit StringStream(std::string& bytes) : bytes_{&bytes} {}

 private:
  std::uint64_t size() const override { return bytes_->size(); }
  std::size_t write(std::uint64_t offset, const char* bytes, std::size_t count) override {
    bytes_->replace(offset, count, bytes, count);
    return count;
  }

  std::string* bytes_;
};

bool add_to_zip(zipFile zip, const std::string& name, const std::string& bytes) {
  constexpr uLong first_of_january_1980 = 0x00210000;
  constexpr uLong made_on_unix = 0x0314;
  constexpr uLong readable_file = 0100644UL << 16;
  constexpr uLong utf8_names = 1 << 11;
  zip_fileinfo info{};
  info.dosDate = first_of_january_1980;
  info.external_fa = readable_file;
  return zipOpenNewFileInZip4_64(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, /*method=*/0,
                                 /*level=*/0, /*raw=*/0, 0, 0, 0, nullptr, 0, made_on_unix, utf8_names,
                                 /*zip64=*/0) == ZIP_OK &&
         zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

Result<std::string> write_zip(const FileContents& files) {
  std::string bytes;
  StringStream stream{bytes};
  zlib_filefunc64_def callbacks = stream.callbacks();
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &callbacks);
  bool is_written = zip != nullptr;
  for (const auto& [name, contents] : files) is_written = is_written && add_to_zip(zip, name, contents);
  if (zipClose(zip, nullptr) != ZIP_OK || !is_written) return failure("the zip archive cannot be made");
  return bytes;
}

}  // namespace delvewick::archive
