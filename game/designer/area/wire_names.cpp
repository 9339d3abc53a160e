#include "game/designer/area/wire_names.h"

#include <functional>

#include "engine/core/result.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

enum class WireEnd : std::uint8_t { key, lock, sets, reads, event };

/// Calls its two functions on every name and condition of a level, and keeps what they change.
struct WireWalk {
  std::function<void(std::string&, WireEnd)> on_name;
  std::function<void(Expression&)> on_condition;

  void walk(std::vector<SwitchId>& switches) const {
    for (SwitchId& id : switches) on_name(id.name, WireEnd::reads);
  }

  void walk(Edge& edge) const {
    auto* door = std::get_if<Door>(&edge);
    if (auto* lock = door != nullptr ? std::get_if<Locked>(&door->state) : nullptr)
      on_name(lock->key.name, WireEnd::lock);
    if (auto* gate = std::get_if<Gate>(&edge)) {
      walk(gate->switches);
      on_condition(gate->open_if);
    }
  }

  void walk(Trigger& trigger) const {
    on_condition(trigger.condition);
    for (TriggerAction& action : trigger.actions) {
      if (action.flag()) on_name(action.text, changes_flag(action.verb) ? WireEnd::sets : WireEnd::event);
    }
  }

  void walk(Level& level) const {
    for (const EdgeId id : level.maze.built_edges()) {
      Edge edge = level.maze.edge(id);
      walk(edge);
      if (edge != level.maze.edge(id)) level.maze.set_edge(id, std::move(edge));
    }
    revise_features(level, [&](Feature& feature) {
      match(
          feature.kind, [&](Key& key) { on_name(key.id.name, WireEnd::key); },
          [&](Switch& lever) { on_name(lever.id.name, WireEnd::sets); },
          [&](Teleporter& teleporter) { walk(teleporter.switches); },
          [&](Trap& trap) { walk(trap.switches); }, [](auto&) {});
      return true;
    });
    revise_triggers(level, [&](Trigger& trigger) { walk(trigger); });
    for (Conditional& conditional : level.conditionals) on_condition(conditional.condition);
    for (Puzzle& puzzle : level.puzzles) on_name(puzzle.flag.name, WireEnd::sets);
  }
};

}  // namespace

WireNames wire_names_of(const Level& level) {
  WireNames found;
  const auto note = [&](const std::string& name, WireEnd end) {
    (end == WireEnd::lock || end == WireEnd::reads ? found.read : found.set).insert(name);
    if (end == WireEnd::key || end == WireEnd::lock) found.keys.insert(name);
    if (end == WireEnd::event) found.of_events.insert(name);
  };
  const auto note_all = [&](const Expression& condition) {
    found.read.insert(condition.names().begin(), condition.names().end());
  };
  Level walked = level;
  WireWalk{note, note_all}.walk(walked);
  return found;
}

void rename_wire(Level& level, const std::string& from, const std::string& to) {
  const auto rename = [&](std::string& name, WireEnd) {
    if (name == from) name = to;
  };
  const auto rename_in = [&](Expression& condition) { condition = or_throw(condition.renamed(from, to)); };
  WireWalk{rename, rename_in}.walk(level);
}

std::string next_free_name(const std::string& name, const std::set<std::string>& taken) {
  const std::size_t last_letter = name.find_last_not_of("0123456789");
  const bool is_numbered = last_letter != std::string::npos && last_letter > 0 && name[last_letter] == '_';
  const std::string stem = is_numbered ? name.substr(0, last_letter) : name;
  for (int number = 2;; ++number) {
    if (std::string next = fmt::format("{}_{}", stem, number); !taken.contains(next)) return next;
  }
}

}  // namespace delvewick::designer
