#pragma once

#include "engine/dungeon/level.h"

// Short ways to write triggers and gates in tests.
namespace delvewick {

inline Expression condition_of(std::string_view text) { return or_throw(Expression::parse(text, "flag")); }

inline Gate gate_open_if(std::string_view text, std::optional<Direction> free_way = std::nullopt) {
  return {{}, free_way, condition_of(text)};
}

inline Trigger lever_at(Cell cell, TriggerVerb verb, const std::string& flag,
                        std::string_view condition = "") {
  return {cell, Direction::north, {{verb, flag}}, condition_of(condition), "lever"};
}

inline Trigger plate_at(Cell cell, TriggerVerb verb, const std::string& flag,
                        std::string_view condition = "") {
  return {cell, std::nullopt, {{verb, flag}}, condition_of(condition), "plate"};
}

}  // namespace delvewick
