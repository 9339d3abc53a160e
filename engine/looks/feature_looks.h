#pragma once

#include <vector>

#include "engine/dungeon/progress.h"
#include "engine/looks/looks.h"

namespace delvewick {

/// A blank feature of each kind that legends and palettes list, in the table's order.
std::vector<FeatureKind> listed_features(const Looks& looks);

/// The wall that a feature is on, if any. Its marks are turned to that.
inline std::optional<Direction> wall_of(const FeatureKind& feature) {
  const auto* inscription = std::get_if<Inscription>(&feature);
  return inscription ? std::optional{inscription->side} : std::nullopt;
}

/// As `state_of`, but a switch is "on" or "off".
inline std::string_view state_of(const FeatureKind& feature, const Progress& progress) {
  const auto* lever = std::get_if<Switch>(&feature);
  return lever ? on_or_off(progress.switches.contains(lever->id)) : state_of(feature);
}

}  // namespace delvewick
