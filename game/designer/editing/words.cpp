#include "game/designer/editing/words.h"

#include <algorithm>

#include "engine/dungeon/painted_districts.h"
#include "engine/dungeon/puzzle_rules.h"
#include "engine/dungeon/wiring.h"
#include "engine/maps/puzzle_maps.h"
#include "engine/proof/diagnosis.h"

namespace delvewick::designer {
namespace {

std::string position_words(const Level& level, const FeatureKind& opener) {
  const auto found = std::ranges::find(level.features, opener, &Feature::kind);
  if (found != level.features.end()) return "at " + place_name(found->cell);
  const auto* lever = std::get_if<Switch>(&opener);
  return lever != nullptr && flags_of_triggers(level).contains(lever->id) ? "which a trigger sets"
                                                                          : "which is nowhere on this floor";
}

void add_switch_lines(const Level& level, const std::vector<SwitchId>& switches, std::string_view verb,
                      std::vector<std::string>& lines) {
  for (const SwitchId& id : switches)
    lines.push_back(fmt::format("  {} by switch '{}', {}", verb, id.name, position_words(level, Switch{id})));
}

template <class Table>
std::string name_in(const Table& table, const std::string& type) {
  const auto* kind = table.find({type});
  return kind ? kind->name : fmt::format("'{}', which the game lacks", type);
}

std::string hint_words(const Hint& hint) {
  return fmt::format("tells of the {} at {}", spaced(name_of(hint.about)), place_name(hint.target));
}

std::string trap_name(const Trap& trap) {
  if (!trap.link) return fmt::format("{} trap", name_of(trap.type));
  return trap.is_open ? "open pit" : "hidden pit";
}

/// "to 4,7 on floor 2", or nothing if it leads nowhere that was chosen.
std::vector<std::string> end_details(const FeatureKind& kind) {
  if (const FloorLink* link = link_of(kind)) return {"to " + end_name(*link)};
  if (const auto* teleporter = std::get_if<Teleporter>(&kind)) return {"to " + place_name(teleporter->to)};
  return {};
}

void add_feature_lines(const Level& level, const game::Content& content, const FeatureKind& kind,
                       std::vector<std::string>& lines) {
  const std::vector<std::string> ends = end_details(kind);
  const std::string end = ends.empty() ? "" : " " + ends.front();
  lines.push_back(feature_name(kind) + end);
  match(
      kind, [&](const Key& key) { lines.back() += fmt::format(" '{}'", key.id.name); },
      [&](const Switch& lever) { lines.back() += fmt::format(" '{}'", lever.id.name); },
      [&](const Teleporter& teleporter) {
        lines.back() = fmt::format("{} teleporter{}", name_of(teleporter.color), end);
        add_switch_lines(level, teleporter.switches, "woken", lines);
      },
      [&](const Trap& trap) {
        lines.back() = trap_name(trap) + end;
        add_switch_lines(level, trap.switches, trap.link ? "shut" : "disarmed", lines);
      },
      [&](const Chest& chest) {
        lines.back() = fmt::format("{}chest with {} gold", chest.trapped ? "trapped " : "", chest.gold);
        for (const std::string& item : chest.items) lines.push_back("  " + name_in(content.items, item));
      },
      [&](const Inscription& inscription) {
        if (!inscription.text.empty()) lines.push_back(fmt::format("  \"{}\"", inscription.text));
        if (inscription.hint) lines.push_back("  " + hint_words(*inscription.hint));
      },
      [](const auto&) {});
}

/// "chest (50 gold, torch)", or just the name if there are no details.
std::string with_details(std::string_view name, const std::vector<std::string>& details) {
  std::string words{name};
  for (const std::string& detail : details) words += (&detail == details.data() ? " (" : ", ") + detail;
  return details.empty() ? words : words + ')';
}

std::vector<std::string> switch_details(const std::vector<SwitchId>& switches) {
  std::vector<std::string> details;
  details.reserve(switches.size());
  for (const SwitchId& id : switches) details.push_back(fmt::format("switch '{}'", id.name));
  return details;
}

std::vector<std::string> chest_details(const Chest& chest) {
  std::vector<std::string> details;
  if (chest.gold > 0) details.push_back(fmt::format("{} gold", chest.gold));
  for (const std::string& item : chest.items) details.push_back(spaced(item));
  if (chest.trapped) details.emplace_back("trapped");
  if (chest.opened) details.emplace_back("opened");
  return details;
}

std::string named_item_words(const FloorItem& item, const std::string& name) {
  if (item.type == gold_item) return fmt::format("{} gold", item.count);
  std::vector<std::string> details;
  if (const auto& has = item.details) {
    if (has->enchantment != 0) details.push_back(fmt::format("{:+}", has->enchantment));
    if (has->cursed) details.emplace_back("cursed");
    if (!has->identified) details.emplace_back("unidentified");
    if (has->charges > 0) details.push_back(counted(has->charges, "charge"));
  }
  return with_details(item.count == 1 ? name : fmt::format("{} x {}", item.count, name), details);
}

void add_group_lines(const game::Content& content, const MonsterGroup& group,
                     std::vector<std::string>& lines) {
  std::string who;
  for (const GroupMembers& rank : group.members)
    who +=
        fmt::format("{}{} x {}", who.empty() ? "" : ", ", rank.count, name_in(content.monsters, rank.type));
  const std::string figure = name_in(content.monsters, group.type);
  lines.push_back(fmt::format("{}: level {} {}, {}", who.empty() ? figure : who, group.level,
                              group.boss ? "boss" : name_of(group.rarity), name_of(group.activity)));
  if (!group.members.empty() && group.members.front().type != group.type)
    lines.push_back(fmt::format("  looks like {} until it is fought", figure));
  for (const FloorItem& item : group.loot)
    lines.push_back("  carries " + named_item_words(item, name_in(content.items, item.type)));
}

std::string ground_name(const Level& level, Cell cell) {
  if (!level.maze.is_floor(cell)) return std::string{name_of(dressing_at(level, cell))};
  const auto room = std::ranges::find_if(level.rooms, [&](const Area& area) { return area.contains(cell); });
  if (room == level.rooms.end()) return "passage";
  return fmt::format("room {} ({}x{})", room - level.rooms.begin() + 1, room->width, room->height);
}

void add_puzzle_lines(const Puzzle& puzzle, std::vector<std::string>& lines) {
  lines.push_back("puzzle of " + puzzle_caption(puzzle));
  lines.push_back(fmt::format("  solving it sets '{}'", puzzle.flag.name));
  for (const Clue& clue : puzzle.clues) lines.push_back("  " + clue_caption(clue));
}

}  // namespace

std::string spaced(std::string_view name) {
  std::string words{name};
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string counted(int count, std::string_view thing) {
  if (count == 1 || thing.starts_with("stairs")) return fmt::format("{} {}", count, thing);
  return fmt::format("{} {}{}", count, thing, thing.ends_with("ch") ? "es" : "s");
}

std::string edge_name(const Edge& edge) {
  return (one_way_of(edge) ? "one-way " : "") + spaced(name_of(type_of(edge)));
}

std::string feature_name(const FeatureKind& kind) {
  return is<Darkness>(kind) ? "dark cell" : spaced(feature_names[kind.index()]);
}

std::string edge_words(const Edge& edge) {
  std::vector<std::string> details;
  if (const auto* gate = std::get_if<Gate>(&edge)) {
    details = switch_details(gate->switches);
    if (!gate->open_if.empty()) details.push_back(fmt::format("condition '{}'", gate->open_if.text()));
  }
  if (const auto* lock = door_in_state<Locked>(edge)) {
    details.push_back(fmt::format("key '{}'", lock->key.name));
    if (lock->breakable) details.emplace_back("can be forced");
  }
  return with_details(edge_name(edge), details);
}

std::string feature_words(const FeatureKind& kind) {
  std::vector<std::string> ends = end_details(kind);
  if (is<StairsUp, StairsDown>(kind)) return with_details(feature_name(kind), ends);
  return match(
      kind, [](const Key& key) { return fmt::format("key '{}'", key.id.name); },
      [](const Switch& lever) { return fmt::format("switch '{}'", lever.id.name); },
      [&](const Teleporter& teleporter) {
        std::ranges::move(switch_details(teleporter.switches), std::back_inserter(ends));
        return with_details(fmt::format("{} teleporter", name_of(teleporter.color)), ends);
      },
      [&](const Trap& trap) {
        std::ranges::move(switch_details(trap.switches), std::back_inserter(ends));
        return with_details(trap_name(trap), ends);
      },
      [](const Chest& chest) { return with_details("chest", chest_details(chest)); },
      [](const Fountain& fountain) { return std::string{fountain.dry ? "dry fountain" : "fountain"}; },
      [](const Inscription& inscription) {
        std::vector<std::string> details;
        if (!inscription.text.empty()) details.push_back(fmt::format("\"{}\"", inscription.text));
        if (inscription.hint) details.push_back(hint_words(*inscription.hint));
        return with_details("inscription", details);
      },
      [&](const auto&) { return feature_name(kind); });
}

std::string action_words(const TriggerAction& action) {
  if (action.text.empty()) return fmt::format("{} {}", name_of(action.verb), action.amount);
  if (!action.flag() && action.amount != 1)
    return fmt::format("{} '{}' ({})", name_of(action.verb), action.text, action.amount);
  if (action.verb == TriggerVerb::add) return fmt::format("add {} to '{}'", action.amount, action.text);
  const std::string words = fmt::format("{} '{}'", name_of(action.verb), action.text);
  return action.amount == 1 ? words : fmt::format("{} to {}", words, action.amount);
}

std::string trigger_words(const Trigger& trigger) {
  std::string words = trigger.look.empty() ? fmt::format("hidden {} trigger", name_of(trigger.event()))
                                           : spaced(trigger.look);
  if (!trigger.condition.empty()) words += fmt::format(", if '{}'", trigger.condition.text());
  for (const TriggerAction& action : trigger.actions)
    words += (&action == trigger.actions.data() ? ": " : ", ") + action_words(action);
  return words;
}

std::string item_words(const FloorItem& item) { return named_item_words(item, spaced(item.type)); }

std::string rank_words(const GroupMembers& rank) {
  return fmt::format("{} x {}", rank.count, spaced(rank.type));
}

std::string group_words(const MonsterGroup& group) {
  std::vector<std::string> details;
  details.reserve(group.members.size() + group.loot.size());
  for (const GroupMembers& rank : group.members) details.push_back(rank_words(rank));
  for (const FloorItem& item : group.loot) details.push_back("carries " + item_words(item));
  return with_details(spaced(group.type) + (group.boss ? " boss" : " group"), details);
}

std::string conditional_words(const Conditional& conditional) {
  const std::string thing = match(
      conditional.thing, [](const Prop& prop) { return spaced(prop.type) + " prop"; },
      [](const Light&) { return std::string{"light"}; },
      [](const Feature& feature) { return feature_words(feature.kind); },
      [](const FloorItem& item) { return item_words(item); },
      [](const Redressing& change) { return std::string{name_of(change.dressing)}; });
  return fmt::format("{} while {}", thing, conditional.condition.text());
}

std::vector<std::string> describe_cell(const Level& level, const game::Content& content, Cell cell) {
  std::vector<std::string> lines{fmt::format("{}: {}", place_name(cell), ground_name(level, cell))};
  if (!is_open_air(level, cell)) return lines;
  if (const std::string_view district = painted_district_at(level, cell); !district.empty())
    lines.back() += fmt::format(", district {}", district);
  if (const int ceiling = level.ceilings.value_or(cell, 0); ceiling > 0)
    lines.back() += fmt::format(", ceiling {}", ceiling);
  if (const int danger = level.zones.value_or(cell, 0); danger > 0 && level.maze.is_floor(cell))
    lines.back() += fmt::format(", danger {}", danger);
  for (const Feature& feature : level.features.at(cell))
    add_feature_lines(level, content, feature.kind, lines);
  for (const Trigger& trigger : level.triggers) {
    if (trigger.cell != cell) continue;
    lines.push_back(trigger.side ? fmt::format("{} {}", name_of(*trigger.side), trigger_words(trigger))
                                 : trigger_words(trigger));
  }
  for (const MonsterGroup& group : level.monsters) {
    if (group.cell == cell) add_group_lines(content, group, lines);
  }
  for (const FloorItem& item : level.items) {
    if (item.cell == cell) lines.push_back(named_item_words(item, name_in(content.items, item.type)));
  }
  for (const Prop& prop : level.props) {
    if (prop.cell == cell) lines.push_back("prop: " + spaced(prop.type));
  }
  for (const Light& light : level.lights) {
    if (light.cell == cell) lines.push_back(fmt::format("light of radius {}", light.radius));
  }
  for (const Conditional& conditional : level.conditionals) {
    if (conditional.cell() == cell) lines.push_back(conditional_words(conditional));
  }
  if (const Puzzle* puzzle = puzzle_at(level, cell)) add_puzzle_lines(*puzzle, lines);
  return lines;
}

std::vector<std::string> describe_edge(const Level& level, EdgeId id) {
  const Edge& edge = level.maze.edge(id);
  std::vector<std::string> lines{
      fmt::format("{} {}: {}", place_name(id.cell), name_of(id.side), edge_name(edge))};
  std::optional<Direction> free_way;
  if (const auto way = one_way_of(edge))
    lines.push_back(fmt::format("  passed only going {}", name_of(*way)));
  if (const auto* lock = door_in_state<Locked>(edge)) {
    lines.push_back(
        fmt::format("  opened by key '{}', {}", lock->key.name, position_words(level, Key{lock->key})));
    if (lock->breakable) lines.emplace_back("  can be forced");
    free_way = lock->free_way;
  }
  if (const auto* gate = std::get_if<Gate>(&edge)) {
    add_switch_lines(level, gate->switches, "raised", lines);
    if (!gate->open_if.empty()) {
      lines.push_back(fmt::format("  open while '{}'", gate->open_if.text()));
    } else if (gate->switches.empty()) {
      lines.emplace_back("  nothing raises it");
    }
    free_way = gate->free_way;
  }
  if (free_way) lines.push_back(fmt::format("  opens freely going {}", name_of(*free_way)));
  return lines;
}

std::string end_name(const FloorLink& link) {
  return link.cell ? fmt::format("{} on floor {}", place_name(*link.cell), link.depth)
                   : fmt::format("the way up of floor {}", link.depth);
}

}  // namespace delvewick::designer
