#include "engine/proof/diagnosis.h"

#include <fmt/core.h>
#include "engine/dungeon/wiring.h"

namespace delvewick {

std::string place_name(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

std::string opener_name(const FeatureKind& opener) {
  if (const auto* key = std::get_if<Key>(&opener)) return fmt::format("key '{}'", key->id.name);
  return fmt::format("switch '{}'", std::get<Switch>(opener).id.name);
}

std::string progress_name(const Level& level, const Progress& progress) {
  std::string words;
  const auto add = [&](const std::string& name) { words += (words.empty() ? "" : " and ") + name; };
  for (const KeyId& id : progress.keys) add(opener_name(Key{id}));
  const std::set<FlagId> of_triggers = flags_of_triggers(level);
  for (const FlagId& id : progress.switches) {
    if (progress.value_of(id) > 1) {
      add(fmt::format("counter '{}' at {}", id.name, progress.value_of(id)));
    } else {
      add(of_triggers.contains(id) ? fmt::format("flag '{}'", id.name) : opener_name(Switch{id}));
    }
  }
  return words.empty() ? "nothing" : words;
}

std::string moves_name(std::span<const PartyMove> moves) {
  std::string words;
  for (const PartyMove& move : moves) {
    const bool is_first = words.empty();
    if (!is_first) words += ", ";
    switch (move.kind) {
      case PartyMove::Kind::step:
        words += name_of(move.side);
        break;
      case PartyMove::Kind::use:
        words += fmt::format("use {} at {}", name_of(move.side), place_name(move.cell));
        break;
      case PartyMove::Kind::force:
        words += fmt::format("force {} at {}", name_of(move.side), place_name(move.cell));
        break;
      case PartyMove::Kind::unlock:
        words += fmt::format("open {} at {}", name_of(move.side), place_name(move.cell));
        break;
      case PartyMove::Kind::come_down:
        words += "leave by recall or a wipe and come back by the way up";
        break;
      case PartyMove::Kind::climb_up:
        words += is_first ? "come up the down stairs" : "leave and come back by the down stairs";
        break;
      case PartyMove::Kind::use_waystone:
        words += "leave and come back by the waystone";
        break;
    }
  }
  return words;
}

}  // namespace delvewick
