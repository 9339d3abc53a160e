#include "engine/looks/feature_looks.h"

#include <algorithm>
#include <utility>

namespace delvewick {
namespace {

template <std::size_t... Index>
auto one_of_each_feature(std::index_sequence<Index...>) {
  return std::array{FeatureKind{std::in_place_index<Index>}...};
}

}  // namespace

std::vector<FeatureKind> listed_features(const Looks& looks) {
  const auto blanks = one_of_each_feature(std::make_index_sequence<feature_names.size()>{});
  std::vector<FeatureKind> listed;
  for (const Look& look : looks.all(LookKind::feature)) {
    if (look.is_listed)
      listed.push_back(blanks.at(std::ranges::find(feature_names, look.id) - feature_names.begin()));
  }
  return listed;
}

}  // namespace delvewick
