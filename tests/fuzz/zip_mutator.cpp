#include "tests/fuzz/zip_mutator.h"

#include "engine/archive/zip_reader.h"
#include "engine/archive/zip_writer.h"
#include "tests/support/ogg_files.h"

namespace delvewick::fuzz {
namespace {

std::vector<std::string> json_in_zips(std::span<const std::string> seeds) {
  std::vector<std::string> texts;
  for (const std::string& seed : seeds) {
    for (const auto& [name, bytes] : files_in_zip(seed).value_or(FileContents{})) {
      if (bytes.starts_with('{')) texts.push_back(bytes);
    }
  }
  return texts;
}

}  // namespace

std::optional<FileContents> files_in_zip(std::string_view bytes) {
  const Result<FileContents> read = catching([&] {
    const archive::ZipInput input = archive::zip_in_memory(std::make_shared<const std::string>(bytes));
    FileContents files;
    for (const archive::ZipEntry& entry : archive::read_zip_directory(input))
      files[entry.name] = unpack(input, entry);
    return files;
  });
  return read ? std::optional{*read} : std::nullopt;
}

ZipMutator::ZipMutator(std::span<const std::string> seeds) : json_{json_in_zips(seeds)} {}

std::optional<std::string> ZipMutator::mutated(std::string_view bytes, Random& dice,
                                               const ChangeBytes& change_bytes) const {
  std::optional<FileContents> files = files_in_zip(bytes);
  if (!files || files->empty()) return std::nullopt;
  const auto chosen = std::next(files->begin(), dice.below(static_cast<int>(files->size())));
  std::string name = chosen->first;
  std::string contents = chosen->second;
  if (dice.chance(25)) {
    if (dice.chance(50)) files->erase(name);
    name = change_bytes(name);
  } else if (const auto json = dice.chance(80) ? json_.mutated(contents, dice) : std::nullopt) {
    contents = *json;
  } else {
    // What is read of a sound is nearly all at its start.
    const std::size_t head = dice.chance(50) ? std::min<std::size_t>(200, contents.size()) : contents.size();
    contents = with_ogg_checksums(change_bytes(contents.substr(0, head)) + contents.substr(head));
  }
  (*files)[name] = contents;
  return archive::write_zip(*files).value_or("");
}

}  // namespace delvewick::fuzz
