#include "engine/level_file/feature_json.h"

#include <algorithm>
#include <map>
#include "engine/core/text.h"
#include "engine/dungeon/floor_links.h"

namespace delvewick {
namespace {

constexpr int most_chest_gold = 100'000'000;

JsonValue link_entry(const FloorLink& link) {
  JsonValue entry = JsonValue::object().set("depth", link.depth);
  if (link.cell) entry.set("x", link.cell->x).set("y", link.cell->y);
  return entry;
}

// Whether the cell is floor can only be told with the other level at hand.
std::optional<FloorLink> read_link(JsonNode feature) {
  const auto entry = feature.find("leads_to");
  if (!entry) return std::nullopt;
  FloorLink link{(*entry)["depth"].as_int(1, greatest_depth)};
  if (entry->find("x") || entry->find("y"))
    link.cell = {(*entry)["x"].as_int(0, largest_maze_side - 1),
                 (*entry)["y"].as_int(0, largest_maze_side - 1)};
  return link;
}

Teleporter read_teleporter(JsonNode entry, const Maze& maze) {
  Teleporter teleporter{.color = entry["color"].as<TeleporterColor>(), .link = read_link(entry)};
  if (teleporter.link && entry.find("to")) entry.fail("a teleporter has 'to' or 'leads_to', but not both");
  if (!teleporter.link) teleporter.to = read_floor_pair(entry["to"], maze);
  teleporter.switches = read_switches(entry);
  return teleporter;
}

Trap read_trap(JsonNode entry) {
  Trap trap{entry["type"].as<TrapType>(), read_switches(entry), read_link(entry),
            entry.bool_or("open", false)};
  if (trap.link && trap.type != TrapType::pit) entry.fail("of all traps, only a pit can have 'leads_to'");
  if (trap.is_open && !trap.link) entry.fail("only a pit with 'leads_to' can be 'open'");
  return trap;
}

JsonValue feature_entry(const Feature& feature) {
  JsonValue entry = entry_at(feature.cell).set("kind", feature_names[feature.kind.index()]);
  const auto add_switches = [&](const std::vector<SwitchId>& switches) {
    entry.set_if(!switches.empty(), "switches", switch_list(switches));
  };
  match(
      feature.kind, [&](const Key& key) { entry.set("id", key.id.name); },
      [&](const Switch& lever) { entry.set("id", lever.id.name); },
      [&](const Teleporter& teleporter) {
        entry.set("color", teleporter.color).set_if(!teleporter.link, "to", pair_of(teleporter.to));
        add_switches(teleporter.switches);
      },
      [&](const Trap& trap) {
        entry.set("type", trap.type).set_if(trap.is_open && link_of(feature.kind) != nullptr, "open", true);
        add_switches(trap.switches);
      },
      [&](const Chest& chest) {
        entry.set_if(chest.gold > 0, "gold", chest.gold)
            .set_if(!chest.items.empty(), "items", JsonValue::list(chest.items, std::identity{}))
            .set_if(chest.trapped, "trapped", true)
            .set_if(chest.opened, "opened", true);
      },
      [&](const Fountain& fountain) { entry.set_if(fountain.dry, "dry", true); },
      [&](const Inscription& inscription) {
        entry.set("side", inscription.side).set_if(!inscription.text.empty(), "text", inscription.text);
        if (const auto& hint = inscription.hint)
          entry.set("about", hint->about).set("at", pair_of(hint->target));
      },
      [](const StairsUp&) {}, [](const StairsDown&) {},
      [](const auto& plain) { static_assert(sizeof(plain) == 1, "write this feature's fields"); });
  if (const FloorLink* link = link_of(feature.kind)) entry.set("leads_to", link_entry(*link));
  return entry;
}

template <std::size_t... Index>
FeatureKind blank_feature(std::size_t index, std::index_sequence<Index...>) {
  return std::array{FeatureKind{std::in_place_index<Index>}...}[index];
}

Chest read_chest(JsonNode entry) {
  Chest chest{.gold = entry.int_or("gold", 0, 0, most_chest_gold),
              .trapped = entry.bool_or("trapped", false),
              .opened = entry.bool_or("opened", false)};
  for (const JsonNode item : entry.items_of("items")) chest.items.push_back(item.as_name());
  return chest;
}

Inscription read_inscription(JsonNode entry, const Maze& maze) {
  Inscription inscription{.side = entry.find_as<Direction>("side").value_or(Direction::north),
                          .text = entry.text_or("text", "")};
  if (const auto about = entry.find_as<HintSubject>("about")) {
    inscription.hint = Hint{*about, read_floor_pair(entry["at"], maze)};
  }
  return inscription;
}

FeatureKind read_feature_kind(JsonNode entry, const Maze& maze) {
  // The goal is written under its first name, which every version of the format reads.
  const JsonNode name = entry["kind"];
  FeatureKind kind =
      name.is_text() && plain_name(name.as_text()) == "goal"
          ? GoalItem{}
          : blank_feature(name.as_choice(feature_names), std::make_index_sequence<feature_names.size()>{});
  match(
      kind, [&](Key& key) { key.id = {entry["id"].as_name()}; },
      [&](Switch& lever) { lever.id = {entry["id"].as_name()}; },
      [&](Teleporter& teleporter) { teleporter = read_teleporter(entry, maze); },
      [&](StairsUp& stairs) { stairs.link = read_link(entry); },
      [&](StairsDown& stairs) { stairs.link = read_link(entry); },
      [&](Trap& trap) { trap = read_trap(entry); }, [&](Chest& chest) { chest = read_chest(entry); },
      [&](Fountain& fountain) { fountain.dry = entry.bool_or("dry", false); },
      [&](Inscription& inscription) { inscription = read_inscription(entry, maze); }, [](auto&) {});
  return kind;
}

}  // namespace

JsonValue feature_list(const Features& features) { return JsonValue::list(features, feature_entry); }

JsonValue single_feature_entry(const Feature& feature) { return feature_entry(feature); }

Feature read_feature(JsonNode entry, const Maze& maze) {
  return {read_floor_cell(entry, maze), read_feature_kind(entry, maze)};
}

Features read_features(JsonNode level, const Maze& maze) {
  // Sorted first, so that a long list in any order is added in linear time.
  std::map<std::pair<Cell, std::size_t>, FeatureKind> sorted;
  for (const JsonNode entry : level.items_of("features")) {
    const Cell cell = read_floor_cell(entry, maze);
    FeatureKind kind = read_feature_kind(entry, maze);
    const std::size_t index = kind.index();
    if (!sorted.try_emplace({cell, index}, std::move(kind)).second) {
      entry.fail(fmt::format("{},{} already has a feature of kind {}", cell.x, cell.y, feature_names[index]));
    }
  }
  Features features;
  for (auto& [place, kind] : sorted) features.add(place.first, std::move(kind));
  return features;
}

}  // namespace delvewick
