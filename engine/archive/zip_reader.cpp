#include "engine/archive/zip_reader.h"

#include <minizip/unzip.h>

#include <algorithm>
#include <fstream>

#include "engine/archive/entry_names.h"
#include "engine/archive/inflate.h"
#include "engine/archive/limits.h"
#include "engine/archive/zip_stream.h"
#include "engine/core/files.h"

namespace delvewick::archive {
namespace {

constexpr std::string_view entry_signature = "PK\3\4";
constexpr std::size_t entry_header_size = 30;

class InputStream : public ZipStream {
 public:
  explicit InputStream(const ZipInput& input) : input_{&input} {}

 private:
  std::uint64_t size() const override { return input_->size; }
  std::size_t read(std::uint64_t offset, char* bytes, std::size_t count) override {
    count = std::min<std::uint64_t>(count, input_->size - offset);
    return input_->read(offset, bytes, count) ? count : 0;
  }

  const ZipInput* input_;
};

std::string bytes_at(const ZipInput& input, std::uint64_t offset, std::uint64_t count) {
  if (offset > input.size || count > input.size - offset) throw Failure{"it is cut short or damaged"};
  std::string bytes(count, '\0');
  if (!input.read(offset, bytes.data(), bytes.size())) throw Failure{"it cannot be read to its end"};
  return bytes;
}

[[noreturn]] void refuse_as_no_zip(const ZipInput& input) {
  if (input.size == 0) throw Failure{"the file is empty"};
  if (bytes_at(input, 0, std::min<std::uint64_t>(input.size, 2)) != "PK")
    throw Failure{"it is not a zip archive"};
  throw Failure{"it is cut short or damaged: the list of files at its end is missing"};
}

void check_entry_kind(const std::string& name, const unz_file_info64& info) {
  constexpr uLong file_type = 0170000;
  constexpr uLong symbolic_link = 0120000;
  if ((info.external_fa >> 16 & file_type) == symbolic_link) refuse_entry(name, "is a link");
  if ((info.flag & 1) != 0) refuse_entry(name, "is encrypted");
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
    refuse_entry(name, fmt::format("is compressed with method {}; use Deflate", info.compression_method));
  // minizip 1.1 leaves this mark in place of the true size wherever a long has 64 bits.
  if (info.uncompressed_size == 0xffffffff)
    refuse_entry(name, "has a Zip64 size; zip it again without Zip64");
  if (info.uncompressed_size > largest_file_megabytes << 20)
    refuse_entry(name, fmt::format("is larger than the limit of {} MB a file", largest_file_megabytes));
}

struct ListedEntry {
  ZipEntry entry;
  std::string raw_name;
  std::size_t extra_size = 0;
};

ListedEntry current_entry(unzFile zip) {
  unz_file_info64 info{};
  std::string raw_name(longest_entry_name + 1, '\0');
  if (unzGetCurrentFileInfo64(zip, &info, raw_name.data(), static_cast<uLong>(raw_name.size()), nullptr, 0,
                              nullptr, 0) != UNZ_OK)
    throw Failure{"its list of files is damaged"};
  if (info.size_filename > longest_entry_name)
    throw Failure{fmt::format("a name in it is past the limit of {} bytes", longest_entry_name)};
  raw_name.resize(info.size_filename);
  const std::string name = decoded_name(raw_name);
  check_entry_kind(name, info);
  // Opened raw, only to learn where its data is.
  if (unzOpenCurrentFile2(zip, nullptr, nullptr, /*raw=*/1) != UNZ_OK)
    refuse_entry(name, "is damaged: its header does not match the list of files");
  const std::uint64_t offset = unzGetCurrentFileZStreamPos64(zip);
  unzCloseCurrentFile(zip);
  return {{name, offset, info.compressed_size, info.uncompressed_size, static_cast<std::uint32_t>(info.crc),
           info.compression_method == Z_DEFLATED},
          std::move(raw_name),
          info.size_file_extra};
}

bool holds_header_of(std::string_view gap, std::string_view raw_name) {
  for (std::size_t at = gap.find(entry_signature); at != std::string_view::npos;
       at = gap.find(entry_signature, at + 1)) {
    if (gap.substr(std::min(at + entry_header_size, gap.size())).starts_with(raw_name)) return true;
  }
  return false;
}

// Each entry's own header must lie between the data before it and its own. No checksum covers a name, so this
// also finds one that is damaged.
void check_layout(const ZipInput& input, std::vector<ListedEntry>& entries) {
  constexpr std::uint64_t longest_header = entry_header_size + longest_entry_name + 0xffff;
  std::ranges::stable_sort(entries, {}, [](const ListedEntry& listed) { return listed.entry.offset; });
  std::uint64_t end = 0;
  for (const ListedEntry& listed : entries) {
    const ZipEntry& entry = listed.entry;
    if (entry.offset > input.size || entry.packed_size > input.size - entry.offset)
      refuse_entry(entry.name, "is cut short");
    if (entry.offset < end + entry_header_size + listed.raw_name.size())
      refuse_entry(entry.name, "overlaps another file");
    const std::uint64_t gap = std::min(entry.offset - end, longest_header);
    if (!holds_header_of(bytes_at(input, entry.offset - gap, gap), listed.raw_name))
      refuse_entry(entry.name, "is damaged: its header has another name");
    end = entry.offset + entry.packed_size;
  }
}

}  // namespace

ZipInput zip_in_memory(std::shared_ptr<const std::string> bytes) {
  const std::uint64_t size = bytes->size();
  return {size, [held = std::move(bytes)](std::uint64_t offset, char* out, std::size_t count) {
            return held->copy(out, count, offset) == count;
          }};
}

ZipInput zip_on_disk(const std::filesystem::path& file) {
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(file, error);
  if (error) throw Failure{"cannot be read: " + error.message()};
  const auto stream = std::make_shared<std::ifstream>(file, std::ios::binary);
  if (!*stream) throw Failure{"cannot be opened"};
  // minizip asks for one byte at a time, and a seek would empty the buffer.
  return {size,
          [stream, next = std::uint64_t{0}](std::uint64_t offset, char* out, std::size_t count) mutable {
            if (std::exchange(next, offset + count) != offset)
              stream->seekg(static_cast<std::streamoff>(offset));
            return !stream->read(out, static_cast<std::streamsize>(count)).fail();
          }};
}

std::vector<ZipEntry> read_zip_directory(const ZipInput& input) {
  // minizip is slow over extra fields, of which a real archive has a few dozen bytes a file.
  constexpr std::size_t most_extra_bytes = 1 << 20;
  if (input.size > largest_archive_megabytes << 20)
    throw Failure{fmt::format("larger than the limit of {} MB a file", largest_archive_megabytes)};
  InputStream stream{input};
  zlib_filefunc64_def callbacks = stream.callbacks();
  const std::unique_ptr<void, decltype(&unzClose)> zip{unzOpen2_64("", &callbacks), &unzClose};
  unz_global_info64 whole{};
  if (!zip || unzGetGlobalInfo64(zip.get(), &whole) != UNZ_OK) refuse_as_no_zip(input);
  if (whole.number_entry > most_entries)
    throw Failure{fmt::format("it holds {} files, past the limit of {}", whole.number_entry, most_entries)};

  std::vector<ListedEntry> listed;
  std::uint64_t unpacked_bytes = 0;
  std::size_t extra_bytes = 0;
  while (listed.size() < whole.number_entry) {
    if ((listed.empty() ? unzGoToFirstFile(zip.get()) : unzGoToNextFile(zip.get())) != UNZ_OK ||
        extra_bytes > most_extra_bytes)
      throw Failure{"its list of files is damaged"};
    listed.push_back(current_entry(zip.get()));
    extra_bytes += listed.back().extra_size;
    unpacked_bytes += listed.back().entry.size;
    if (unpacked_bytes > largest_unpacked_megabytes << 20)
      throw Failure{
          fmt::format("unpacked, it is larger than the limit of {} MB", largest_unpacked_megabytes)};
  }
  check_layout(input, listed);
  std::vector<ZipEntry> entries;
  entries.reserve(listed.size());
  for (ListedEntry& each : listed) entries.push_back(std::move(each.entry));
  return entries;
}

std::string unpack(const ZipInput& input, const ZipEntry& entry) {
  std::string bytes = bytes_at(input, entry.offset, entry.packed_size);
  // Some tools call an empty file or a folder deflated, and write no data for it.
  if (entry.is_deflated && !bytes.empty()) {
    std::string unpacked;
    unpacked.reserve(entry.size);
    if (!inflate_at_most(bytes, Wrapping::none, entry.size, &unpacked))
      refuse_entry(entry.name, "is damaged: it cannot be unpacked");
    bytes = std::move(unpacked);
  }
  if (bytes.size() != entry.size)
    refuse_entry(entry.name,
                 fmt::format("is damaged: it does not have the stated size of {} bytes", entry.size));
  if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != entry.crc)
    refuse_entry(entry.name, "is damaged: its checksum is wrong");
  return bytes;
}

}  // namespace delvewick::archive
