#pragma once

#include <deque>
#include <utility>

#include "engine/story/proof/campaign_model.h"

namespace delvewick::story {

/// Doubtful moves that a search has put off, so that it finds the ways with the fewest doubts first.
template <class Item>
class DoubtQueue {
 public:
  bool empty() const { return others_.empty() && waystones_.empty(); }

  /// Waystones come last. One seems a short way to anywhere, but seldom is the way that matters.
  void push(FloorGroupId doubt, Item item) {
    (doubt.group == waystone_group ? waystones_ : others_).push_back(std::move(item));
  }
  Item pop() {
    std::deque<Item>& items = others_.empty() ? waystones_ : others_;
    Item item = std::move(items.front());
    items.pop_front();
    return item;
  }

 private:
  std::deque<Item> others_;
  std::deque<Item> waystones_;
};

}  // namespace delvewick::story
