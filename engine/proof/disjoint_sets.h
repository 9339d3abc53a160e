#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace delvewick::proof {

/// Union-find over the numbers below `size`. The smallest number in a set is its root.
class DisjointSets {
 public:
  explicit DisjointSets(int size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  int root_of(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  void join(int one, int other) {
    const int first = root_of(one);
    const int second = root_of(other);
    parents_[std::max(first, second)] = std::min(first, second);
  }

 private:
  std::vector<int> parents_;
};

}  // namespace delvewick::proof
