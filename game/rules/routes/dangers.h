#pragma once

#include <map>

#include "game/rules/queries/stalkers.h"
#include "game/rules/routes/party_map.h"
#include "game/rules/routes/trips.h"

namespace delvewick::game {

/// The steps that a careful player would not take without thinking, and so that no trip takes.
class Dangers {
 public:
  Dangers(Situation situation, const PartyMap& map, const Trip& trip);

  /// Why a trip stops short of this step, which leads to `end`. Empty if it is safe.
  std::optional<Halt> of_step(EdgeId step, Cell end) const;

 private:
  struct Watch {
    MonsterId kind;
    /// The cells on which it could notice the party, with their distances from it.
    std::map<Cell, int> distances;
  };

  std::optional<Halt> from_monsters(Cell from, Cell to) const;
  std::optional<Halt> from_hunters(EdgeId step, Cell end) const;
  bool knows_way_back(EdgeId step, Cell end) const;
  bool is_hazardous(Cell cell) const { return !floating_ && map_.features().find<Hazard>(cell) != nullptr; }

  const PartyMap& map_;
  const State& state_;
  bool floating_;
  /// In the finale the party means never to come back.
  bool is_leaving_;
  std::vector<Stalker> stalkers_;
  std::vector<Watch> watches_;
};

}  // namespace delvewick::game
