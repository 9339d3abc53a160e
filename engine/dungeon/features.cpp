#include "engine/dungeon/features.h"

#include <algorithm>

namespace delvewick {

Features::Features() = default;
DELVEWICK_DEFINE_SPECIAL_MEMBERS(Features);

bool Features::operator==(const Features& other) const { return all_ == other.all_; }

[[gnu::flatten]] void Features::add(Cell cell, FeatureKind kind) {
  const auto order_of = [](const Feature& feature) { return std::pair{feature.cell, feature.kind.index()}; };
  may_have_feature_[filter_index(cell)] = true;
  constexpr std::size_t usual_count = 64;
  if (all_.empty()) all_.reserve(usual_count);
  Feature added{cell, std::move(kind)};
  const auto place = std::ranges::lower_bound(all_, order_of(added), {}, order_of);
  if (place != all_.end() && order_of(*place) == order_of(added)) {
    *place = std::move(added);
  } else {
    all_.insert(place, std::move(added));
  }
}

void Features::clear(Cell cell) {
  std::erase_if(all_, [cell](const Feature& feature) { return feature.cell == cell; });
}

std::span<const Feature> Features::look_up(Cell cell) const {
  const auto first = std::ranges::lower_bound(all_, cell, {}, &Feature::cell);
  auto last = first;
  while (last != all_.end() && last->cell == cell) ++last;
  return {first, last};
}

}  // namespace delvewick
