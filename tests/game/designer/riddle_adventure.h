#pragma once

#include <functional>

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/new_adventure.h"
#include "tests/support/drawn_level.h"

namespace delvewick::designer {

inline constexpr std::string_view riddle_story = R"({
  "format": "delvewick-story", "version": 1, "flags": ["sluice", "opened"],
  "journal": [{"id": "word", "kind": "clue", "text": "The word is Heron."}],
  "events": [
    {"id": "door", "title": "The door", "repeat": true, "if": "not opened", "pages": [
      {"text": "It has a face.", "choices": [{"text": "Knock", "then": "asks"}]},
      {"id": "asks", "text": "The word?", "choices": [
        {"text": "Say it", "answers": ["Heron"], "clue": "knows.word",
         "then": {"text": "It opens.", "do": [{"set": "opened"}]}}]}]},
    {"id": "carving", "title": "The carving", "text": "Heron.", "do": [{"journal": "word"}]}],
  "endings": [{"id": "home", "name": "Home again", "text": "It is over.", "if": "opened"}]})";

inline Gate gate_that_needs(std::string_view condition, std::optional<Direction> free_way = {}) {
  return {.free_way = free_way, .open_if = or_throw(Expression::parse(condition, "flag"))};
}

/// Floor 1's stairs lie behind a door, whose password is in a cell of floor 2 that only floor 1's pit leads
/// to. Floor 2's stairs lie behind a gate, whose lever is on floor 1.
inline Adventure riddle_adventure() {
  Level first = DrawnLevel{"", "|E . . . . >|", "", "|. .|", ""}.level;
  // It lets through from behind, where teleport magic could otherwise strand a party.
  first.maze.set_edge({{3, 0}, Direction::east}, gate_that_needs("opened", Direction::west));
  first.triggers.add({{3, 0}, Direction::north, {{TriggerVerb::event, "door"}}, {}, "button"});
  first.triggers.add({{2, 0}, Direction::north, {{TriggerVerb::toggle, "sluice"}}, {}, "lever"});
  first.features.add({0, 1}, Trap{.type = TrapType::pit, .link = FloorLink{2, Cell{0, 2}}, .is_open = true});

  Level second = DrawnLevel{"", "|< . . >|", "", "", "", "|. . .|", ""}.level;
  second.maze.set_edge({{1, 0}, Direction::east}, gate_that_needs("sluice"));
  second.triggers.add({{1, 2}, Direction::north, {{TriggerVerb::event, "carving"}}, {}, "button"});
  second.features.add({2, 2}, StairsUp{FloorLink{1, Cell{1, 0}}});

  Adventure adventure = new_adventure("Riddles", {first});
  adventure.floors.resize(3, adventure.floors.front());
  const std::array levels{first, second, DrawnLevel{"", "|< . &|", ""}.level};
  for (int depth = 1; depth <= 3; ++depth) {
    Level level = levels[depth - 1];
    level.depth = depth;
    adventure.floors[depth - 1].file = fmt::format("floor_{}.json", depth);
    adventure = with_design(std::move(adventure), depth - 1, {std::move(level)});
  }
  return with_document(std::move(adventure), "story/main.json", or_throw(JsonTree::parse(riddle_story)));
}

inline Adventure with_floor_changed(const Adventure& adventure, std::size_t floor,
                                    const std::function<void(Level&)>& change) {
  Level level = adventure.floors[floor].design->level;
  change(level);
  return with_level(adventure, floor, std::move(level));
}

}  // namespace delvewick::designer
