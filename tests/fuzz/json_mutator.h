#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/random.h"

namespace delvewick::fuzz {

/// Changes JSON a value at a time, so that the result gets past the parser and meets the reader. Its
/// dictionary is the seeds: for each field's name, every value that they give it.
class JsonMutator {
 public:
  explicit JsonMutator(std::span<const std::string> seeds);
  ~JsonMutator();
  JsonMutator(const JsonMutator&) = delete;
  JsonMutator& operator=(const JsonMutator&) = delete;

  /// Nothing if `text` is not JSON.
  std::optional<std::string> mutated(std::string_view text, Random& dice) const;

 private:
  struct Dictionary;
  std::unique_ptr<Dictionary> dictionary_;
};

/// Copies of a document, each with up to `count` of the entries of its list `field`.
std::vector<std::string> split_list(std::string_view text, const std::string& field, std::size_t count);

}  // namespace delvewick::fuzz
