#pragma once

#include <optional>
#include <vector>

#include "engine/core/geometry.h"

namespace delvewick::generator {

/// A bucket queue of the cells that a search has yet to visit. It is quicker than a heap, and breaks ties the
/// same way with every standard library: newest first.
class Frontier {
 public:
  void clear() {
    entries_.clear();
    newest_.clear();
    lowest_ = 0;
  }

  void push(Cell cell, int estimate) {
    if (estimate >= std::ssize(newest_)) newest_.resize(estimate + 64, none);
    if (entries_.empty() || estimate < lowest_) lowest_ = estimate;
    entries_.push_back({cell, newest_[estimate]});
    newest_[estimate] = static_cast<int>(entries_.size()) - 1;
  }

  std::optional<Cell> pop() {
    while (lowest_ < std::ssize(newest_) && newest_[lowest_] == none) ++lowest_;
    if (lowest_ == std::ssize(newest_)) return std::nullopt;
    const BucketEntry& entry = entries_[newest_[lowest_]];
    newest_[lowest_] = entry.older;
    return entry.cell;
  }

 private:
  static constexpr int none = -1;

  struct BucketEntry {
    Cell cell;
    int older = none;
  };

  std::vector<BucketEntry> entries_;
  std::vector<int> newest_;
  int lowest_ = 0;
};

}  // namespace delvewick::generator
