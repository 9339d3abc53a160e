#include "tests/support/test_files.h"

#include <random>

#include "engine/core/files.h"

namespace delvewick {

std::filesystem::path source_root() {
  return std::filesystem::canonical(resource_root() / "assets").parent_path();
}

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = std::filesystem::temp_directory_path() / fmt::format("delvewick-test-{:08x}", entropy());
  } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view contents) const {
  auto file = path_ / path_from_utf8(name);
  or_throw(write_file(file, contents));
  return file;
}

}  // namespace delvewick
