#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/pack.h"
#include "tests/fuzz/json_mutator.h"

namespace delvewick::fuzz {

/// Nothing if it is not a sound zip archive.
std::optional<FileContents> files_in_zip(std::string_view bytes);

/// Changes one file in a zip archive and writes the archive again, so that its checksums stop nothing.
class ZipMutator {
 public:
  using ChangeBytes = std::function<std::string(std::string)>;

  explicit ZipMutator(std::span<const std::string> seeds);

  /// Nothing if `bytes` is not a sound archive.
  std::optional<std::string> mutated(std::string_view bytes, Random& dice,
                                     const ChangeBytes& change_bytes) const;

 private:
  JsonMutator json_;
};

}  // namespace delvewick::fuzz
