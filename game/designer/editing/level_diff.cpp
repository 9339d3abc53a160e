#include "game/designer/editing/level_diff.h"

#include <algorithm>

#include "engine/proof/diagnosis.h"
#include "game/designer/editing/level_parts.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

std::string place_of(const LevelPart& part) {
  return part.side ? fmt::format("{} {}", place_name(part.cell), name_of(*part.side)) : place_name(part.cell);
}

/// Pairs up the parts of both lists that have the same sort and key, removes them, and calls `found(old,
/// new)`.
template <class Key, class Found>
void match_parts(std::vector<LevelPart>& before, std::vector<LevelPart>& after, const Key& key,
                 const Found& found) {
  std::multimap<std::pair<std::string, std::string>, LevelPart> waiting;
  for (const LevelPart& part : after) waiting.emplace(std::pair{part.sort, key(part)}, part);
  std::vector<LevelPart> unpaired;
  for (LevelPart& old : before) {
    const std::pair wanted{old.sort, key(old)};
    const auto partner = waiting.lower_bound(wanted);
    if (partner == waiting.end() || partner->first != wanted) {
      unpaired.push_back(std::move(old));
      continue;
    }
    found(old, partner->second);
    waiting.erase(partner);
  }
  before = std::move(unpaired);
  after.clear();
  for (auto& entry : waiting) after.push_back(std::move(entry.second));
}

/// Pairs up the unchanged parts at the start and end of both lists. That is nearly all of them, and needs no
/// sorting.
template <class Found>
void pair_off_ends(std::vector<LevelPart>& before, std::vector<LevelPart>& after, const Found& found) {
  const auto pairs = [&](const LevelPart& old, const LevelPart& now) {
    const bool is_same =
        old.cell == now.cell && old.side == now.side && old.words == now.words && old.sort == now.sort;
    if (is_same) found(old, now);
    return is_same;
  };
  const auto [old_rest, new_rest] = std::ranges::mismatch(before, after, pairs);
  before.erase(before.begin(), old_rest);
  after.erase(after.begin(), new_rest);
  while (!before.empty() && !after.empty() && pairs(before.back(), after.back())) {
    before.pop_back();
    after.pop_back();
  }
}

/// A thing that has been given a condition, or has lost it, moves to another list.
bool differ_by_condition(const LevelPart& one, const LevelPart& other) {
  const auto first_word = [](const LevelPart& part) { return part.words.substr(0, part.words.find(' ')); };
  return one.cell == other.cell && (one.sort == "conditionals") != (other.sort == "conditionals") &&
         first_word(one) == first_word(other);
}

void add_lost_ground(const Level& before, const Level& after, std::vector<LevelChange>& changes) {
  int floors = 0;
  int zones = 0;
  for (const Cell cell : before.maze.floor_cells()) {
    const int danger = before.zones.value_or(cell, 0);
    if (!after.maze.is_floor(cell)) ++floors;
    if (danger > 0 && (!after.maze.is_floor(cell) || after.zones.value_or(cell, 0) < danger)) ++zones;
  }
  if (floors > 0) changes.push_back({ChangeKind::removed, counted(floors, "floor cell")});
  if (zones > 0) changes.push_back({ChangeKind::removed, "danger from " + counted(zones, "cell")});
}

void add_lost_dressing(const Level& before, const Level& after, std::vector<LevelChange>& changes) {
  int dressed = 0;
  int ceilings = 0;
  for (const Cell cell : before.maze.area()) {
    if (is_dressed(before, cell) && dressing_at(after, cell) != dressing_at(before, cell)) ++dressed;
    if (before.ceilings.value_or(cell, 0) != 0 && after.ceilings.value_or(cell, 0) == 0) ++ceilings;
  }
  if (dressed > 0) changes.push_back({ChangeKind::removed, "the dressing of " + counted(dressed, "cell")});
  if (ceilings > 0)
    changes.push_back({ChangeKind::removed, "the ceiling height of " + counted(ceilings, "cell")});
}

}  // namespace

LevelDiff diff_levels(const Level& before, const Level& after) {
  LevelDiff diff;
  std::vector<LevelPart> old_parts = parts_of(before);
  std::vector<LevelPart> new_parts = parts_of(after);
  const auto note = [&](ChangeKind kind, const LevelPart& old, std::string_view outcome) {
    if (!old.is_inner)
      diff.changes.push_back({kind, fmt::format("{} at {}{}", old.words, place_of(old), outcome), old.cell});
  };
  const auto keep = [&](const LevelPart& old, const LevelPart& now) { diff.new_paths[old.path] = now.path; };

  pair_off_ends(old_parts, new_parts, keep);
  match_parts(
      old_parts, new_parts, [](const LevelPart& part) { return place_of(part) + ' ' + part.words; }, keep);
  match_parts(
      old_parts, new_parts, [](const LevelPart& part) { return part.words; },
      [&](const LevelPart& old, const LevelPart& now) {
        keep(old, now);
        note(ChangeKind::moved, old, ", to " + place_of(now));
      });
  match_parts(old_parts, new_parts, place_of, [&](const LevelPart& old, const LevelPart& now) {
    keep(old, now);
    note(ChangeKind::changed, old, ", into " + now.words);
  });
  for (const LevelPart& old : old_parts) {
    diff.new_paths[old.path] = std::nullopt;
    const auto now = std::ranges::find_if(
        new_parts, [&](const LevelPart& part) { return differ_by_condition(old, part); });
    if (now == new_parts.end()) {
      note(ChangeKind::removed, old, "");
    } else {
      note(ChangeKind::changed, old, ", into " + now->words);
    }
  }
  add_lost_ground(before, after, diff.changes);
  add_lost_dressing(before, after, diff.changes);
  std::ranges::stable_sort(diff.changes, {}, &LevelChange::kind);
  return diff;
}

UnknownFields with_new_paths(const UnknownFields& fields,
                             const std::map<std::string, std::optional<std::string>>& new_paths) {
  UnknownFields kept;
  for (const UnknownField& field : fields) {
    // An item's details have no entry of their own, and go with the item.
    std::string entry = field.owner;
    while (!entry.empty() && !new_paths.contains(entry)) entry.resize(entry.rfind('/'));
    const std::optional<std::string> path = entry.empty() ? entry : new_paths.at(entry);
    if (path) kept.push_back({*path + field.owner.substr(entry.size()), field.name, field.value});
  }
  return kept;
}

}  // namespace delvewick::designer
