#include "game/campaign/checks/level_check.h"

#include <algorithm>
#include <map>

#include "engine/core/text.h"
#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/hints.h"
#include "engine/proof/diagnosis.h"
#include "engine/story/proof/lone_level.h"
#include "game/content/story_ids.h"
#include "game/rules/queries/odds.h"

namespace delvewick::game {
namespace {

/// For each id of one sort, the cells that name it.
using CellsById = std::map<std::string, std::vector<Cell>>;

struct LevelNames {
  CellsById monsters;
  CellsById items;
  CellsById props;
  EnumArray<TriggerEvent, CellsById> looks;
};

LevelNames names_in(const Level& level) {
  LevelNames names;
  for (const MonsterGroup& group : level.monsters) {
    names.monsters[group.type].push_back(group.cell);
    for (const GroupMembers& members : group.members) names.monsters[members.type].push_back(group.cell);
    for (const FloorItem& item : group.loot) names.items[item.type].push_back(group.cell);
  }
  for (const FloorItem& item : level.items) names.items[item.type].push_back(item.cell);
  for (const Feature& feature : level.features) {
    const auto* chest = std::get_if<Chest>(&feature.kind);
    if (!chest) continue;
    for (const std::string& item : chest->items) names.items[item].push_back(feature.cell);
  }
  for (const Trigger& trigger : level.triggers) {
    if (!trigger.look.empty()) names.looks[trigger.event()][trigger.look].push_back(trigger.cell);
  }
  for (const Prop& prop : level.props) names.props[prop.type].push_back(prop.cell);
  return names;
}

struct NameChecker {
  const PictureCheck& pictures;
  std::vector<Fault> faults;

  void check(std::string_view sort, const std::string& id, const std::vector<Cell>& cells, bool is_known,
             const std::vector<std::string>& needed) {
    const std::string place = cells.empty() ? "" : ", at " + place_name(cells.front());
    if (!is_known) {
      faults.push_back(
          {FaultKind::unknown_id,
           fmt::format("the game has no {} '{}'{}; a mod that adds it may be missing", sort, id, place),
           cells});
    } else if (const Result<> drawn = check_pictures(needed, pictures); !drawn) {
      faults.push_back(
          {FaultKind::missing_picture,
           fmt::format("the game cannot show the {} '{}'{}: {}", sort, id, place, drawn.error().message),
           cells});
    }
  }

  /// A look needs no row if it has pictures, so one that has neither is most likely mistyped.
  void check_look(const Looks& looks, const std::string& id, TriggerEvent event,
                  const std::vector<Cell>& cells) {
    const std::vector<std::string> needed = pictures_of(looks.trigger(id, event), id);
    const auto is_drawn = [&](const std::string& picture) {
      return check_pictures({picture}, pictures).has_value();
    };
    if (looks.find(LookKind::trigger, id) != nullptr || needed.empty() ||
        std::ranges::any_of(needed, is_drawn)) {
      check("look", id, cells, true, needed);
      return;
    }
    std::vector<std::string_view> known;
    std::ranges::transform(looks.all(LookKind::trigger), std::back_inserter(known), &Look::id);
    faults.push_back(
        {FaultKind::missing_picture,
         fmt::format("the game has no look '{}', at {}; the nearest is '{}'. If it is a new one, {}", id,
                     place_name(cells.front()), nearest_name(id, known),
                     check_pictures(needed, pictures).error().message),
         cells});
  }
};

bool always_carries_off(const ThemeHazard& hazard) {
  return hazard.chance >= 100 &&
         (hazard.power.find<effect::Teleport>() != nullptr || hazard.power.find<effect::Recall>() != nullptr);
}

Proof prove_alone(const Level& level) {
  return has_links(level) ? story::prove_lone_level(level) : prove(level);
}

Proof prove_with_hazards(const Content& content, const Level& level) {
  Proof proof = prove_alone(level);
  const std::optional<Level> rewired = proof.holds() ? with_carrying_hazards(content, level) : std::nullopt;
  if (!rewired) return proof;
  proof = prove_alone(*rewired);
  for (Fault& fault : proof.faults)
    fault.words +=
        fmt::format(", since the hazard of the theme '{}' always carries the party off", level.theme);
  return proof;
}

Fault stale_hint_fault(const Level& level, Cell cell) {
  const Hint& hint = *level.features.find<Inscription>(cell)->hint;
  std::string subject{name_of(hint.about)};
  std::ranges::replace(subject, '_', ' ');
  return {FaultKind::stale_hint,
          fmt::format("the hint of the inscription at {} is false: it points at {}, which has no {}",
                      place_name(cell), place_name(hint.target),
                      hint.about == HintSubject::stairs ? "down stairs" : subject),
          {cell, hint.target}};
}

Fault missing_wall_fault(const Level& level, const Fixture& fixture) {
  const Cell beyond = level.maze.beyond(fixture.side);
  return {FaultKind::missing_wall,
          fmt::format("the {} at {} has no wall: its {} side faces {}", fixture.name,
                      place_name(fixture.side.cell), name_of(fixture.side.side),
                      is_dressed(level, beyond)
                          ? fmt::format("a cell dressed as {}", name_of(dressing_at(level, beyond)))
                          : "open floor"),
          {fixture.side.cell}};
}

void check_group_size(const Content& content, const MonsterGroup& group, std::vector<Fault>& faults) {
  const int largest = content.tuning.largest_rank;
  int ranks = 0;
  for (const GroupMembers& members : group.members) ranks += (members.count + largest - 1) / largest;
  if (ranks <= most_ranks_ever) return;
  faults.push_back(
      {FaultKind::oversized_group,
       fmt::format("the group at {} needs {} ranks; a fight has at most {}, each of up to {} of one kind",
                   place_name(group.cell), ranks, most_ranks_ever, largest),
       {group.cell}});
}

void check_action_ids(const Content& content, const Level& level, std::vector<Fault>& faults) {
  if (level.triggers.empty()) return;
  story::KnownIds ids = game_ids(content);
  ids.add_all_of(*content.story);
  for (const Trigger& trigger : level.triggers) {
    for (const TriggerAction& action : trigger.actions) {
      if (const auto fault = ids.fault_of(action))
        faults.push_back({FaultKind::unknown_id,
                          fmt::format("in the trigger at {}, {}", place_name(trigger.cell), *fault),
                          {trigger.cell}});
    }
  }
}

void add_other_faults(const Content& content, const Level& level, const PictureCheck& pictures,
                      std::vector<Fault>& faults) {
  const std::vector<Fault> unknown = check_names(content, level, pictures);
  faults.insert(faults.begin(), unknown.begin(), unknown.end());
  for (const MonsterGroup& group : level.monsters) check_group_size(content, group, faults);
  for (const Cell cell : stale_hints(level)) faults.push_back(stale_hint_fault(level, cell));
  for (const Fixture& fixture : fixtures_without_walls(with_every_conditional(level)))
    faults.push_back(missing_wall_fault(level, fixture));
}

}  // namespace

std::vector<Fault> check_names(const Content& content, const Level& level, const PictureCheck& pictures) {
  NameChecker checker{pictures};
  const Level fullest = with_every_conditional(level);
  const ThemeId theme{level.theme};
  checker.check("theme", theme.name, {}, content.themes.contains(theme),
                pictures_of(content.looks, theme, fullest.features.locate<Hazard>().has_value()));
  const LevelNames names = names_in(fullest);
  for (const auto& [id, cells] : names.monsters)
    checker.check("monster", id, cells, content.monsters.contains({id}), pictures_of(MonsterId{id}));
  for (const auto& [id, cells] : names.items)
    checker.check("item", id, cells, content.items.contains({id}), pictures_of(ItemId{id}));
  for (const auto& [id, cells] : names.props)
    checker.check("prop", id, cells, true, pictures_of(content.looks.of(Prop{.type = id}), id));
  for (const TriggerEvent event : every<TriggerEvent>()) {
    for (const auto& [id, cells] : names.looks[event]) checker.check_look(content.looks, id, event, cells);
  }
  check_action_ids(content, level, checker.faults);
  return std::move(checker.faults);
}

std::optional<Level> with_carrying_hazards(const Content& content, const Level& level) {
  const Theme* theme = content.themes.find({level.theme});
  if (theme == nullptr || !always_carries_off(theme->hazard)) return std::nullopt;
  Level rewired = level;
  const Level fullest = with_every_conditional(level);
  for (const Feature& feature : fullest.features) {
    if (is<Hazard>(feature.kind) && level.features.find<Teleporter>(feature.cell) == nullptr)
      rewired.features.add(feature.cell, Teleporter{.to = arrival(level)});
  }
  return rewired;
}

Proof check_playable(const Content& content, const Level& level, const PictureCheck& pictures) {
  Proof verdict = prove_with_hazards(content, level);
  add_other_faults(content, level, pictures, verdict.faults);
  return verdict;
}

std::vector<Fault> check_all_but_ways(const Content& content, const Level& level,
                                      const PictureCheck& pictures) {
  std::vector<Fault> faults;
  if (std::optional<Fault> fault = find_broken_part(level)) faults.push_back(*std::move(fault));
  add_other_faults(content, level, pictures, faults);
  return faults;
}

}  // namespace delvewick::game
