#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/random.h"

namespace delvewick::fuzz {

/// Mutates JSON one value at a time, so that the result still parses and reaches the reader. Its dictionary
/// maps each field name to the values that it has in the seeds.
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
