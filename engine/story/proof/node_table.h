#pragma once

#include <atomic>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/core/hash.h"
#include "engine/story/proof/story_machine.h"

namespace delvewick::story {

/// Of all but the variables and how far the party has been.
inline std::uint64_t hash_of_setting(const StoryNode& node) {
  std::uint64_t hash = 0;
  const auto mix = [&](int number) { hash = scramble(hash + static_cast<std::uint64_t>(number)) + 1; };
  for (const int number : {static_cast<int>(node.stage), node.has_goal ? 1 : 0, node.is_ending ? 1 : 0,
                           node.depth, node.cell.x, node.cell.y, node.event, node.page})
    mix(number);
  for (const int state : node.floors) mix(state);
  for (const auto& due : node.due) mix(due.first);
  return hash;
}

/// Numbers the nodes of a search in the order in which they are found.
class NodeTable {
 public:
  /// Its number, and whether it is new.
  std::pair<int, bool> add(StoryNode node) {
    const auto [found, is_new] = numbers_.try_emplace(std::move(node), size());
    if (is_new) nodes_.push_back(&found->first);
    return {found->second, is_new};
  }
  const StoryNode& operator[](int number) const { return *nodes_[number]; }
  /// It must have been added.
  int number_of(const StoryNode& node) const { return numbers_.at(node); }
  int size() const { return static_cast<int>(nodes_.size()); }

 private:
  struct Hash {
    std::size_t operator()(const StoryNode& node) const {
      return hash_of_setting(node) + hash_bytes(node.values) + node.deepest + scramble(node.woken);
    }
  };

  /// Only searched, so its order never matters.
  std::unordered_map<StoryNode, int, Hash> numbers_;
  std::vector<const StoryNode*> nodes_;
};

/// Counts the states of all searches, for one question and in all.
class StateBudget {
 public:
  StateBudget(int each, const std::atomic<bool>* stop) : each_{each}, stop_{stop} {}

  /// It may take that share of what one question may.
  void begin_question(int percent = 100) { stop_at_ = spent_ + each_ * percent / 100; }
  /// Returns whether there was enough left.
  bool spend() {
    ++spent_;
    return spent_ <= stop_at_ && spent_ <= 10 * each_ && (stop_ == nullptr || !*stop_);
  }
  std::int64_t spent() const { return spent_; }

 private:
  std::int64_t each_;
  const std::atomic<bool>* stop_;
  std::int64_t spent_ = 0;
  std::int64_t stop_at_ = 0;
};

}  // namespace delvewick::story
