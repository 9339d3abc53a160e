#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engine/core/hash.h"

namespace delvewick::game {

/// With the standard hash, a small table is searched entry by entry, which took a sixth of a bot's game.
struct IdHash {
  std::size_t operator()(const std::string& id) const { return hash_bytes(id); }
};

/// The definitions of one kind, in the order of their files, found by id.
template <class Entry>
class Table {
 public:
  using Key = decltype(Entry::id);

  /// Null if there is no such entry.
  const Entry* find(const Key& id) const {
    const auto place = places_.find(id.name);
    return place == places_.end() ? nullptr : &entries_[place->second];
  }
  bool contains(const Key& id) const { return places_.contains(id.name); }
  /// For ids that loading has checked. Throws std::out_of_range for any other.
  const Entry& operator[](const Key& id) const { return entries_[places_.at(id.name)]; }

  /// Adds an entry, or replaces the one with its id.
  void put(Entry entry) {
    const auto [place, added] = places_.try_emplace(entry.id.name, entries_.size());
    if (added) entries_.emplace_back();
    entries_[place->second] = std::move(entry);
  }

  std::size_t size() const { return entries_.size(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  std::vector<Entry> entries_;
  /// Only searched, so its order never matters.
  std::unordered_map<std::string, std::size_t, IdHash> places_;
};

}  // namespace delvewick::game
