#include "engine/importers/repairs/campaign_repair.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/importers/repairs/repair.h"
#include "engine/importers/repairs/ways_home.h"

namespace delvewick::importers {
namespace {

std::vector<Cell> landings_on(std::span<const Level> levels, const Level& target) {
  std::vector<Cell> landings;
  for (const Level& level : levels) {
    for (const Feature* feature : linked_features(level)) {
      const FloorLink& link = *link_of(feature->kind);
      if (link.depth == target.depth) landings.push_back(landing_of(link, target));
    }
  }
  return landings;
}

/// A level's links, put aside so that it can be repaired as a level alone.
class LinksAside {
 public:
  explicit LinksAside(Level& level) : level_{level} {
    for (const Feature* feature : linked_features(level)) links_.push_back(*feature);
    for (const Feature& link : links_) take_off(link);
    // One staircase each way stands for the level's own, if it leads where those would.
    for (const Feature& link : links_) {
      const int depth = link_of(link.kind)->depth;
      if (is<StairsUp>(link.kind) && depth < level.depth && !way_up(level))
        level.features.add(link.cell, StairsUp{});
      if (is<StairsDown>(link.kind) && depth == level.depth + 1 && !goal_of(level))
        level.features.add(link.cell, StairsDown{});
    }
  }

  /// Puts a teleporter to the arrival on each pit and teleporter, since nobody can walk across those.
  void block_crossings(const std::vector<SwitchId>& switches) {
    for (const Feature& link : links_) {
      const bool is_gone = has_blocked_ && level_.features.find<Teleporter>(link.cell) == nullptr;
      if (is<Trap, Teleporter>(link.kind) && !is_gone && link.cell != arrival(level_))
        level_.features.add(link.cell, Teleporter{.to = arrival(level_), .switches = switches});
    }
    has_blocked_ = true;
  }

  /// One that the repair took away stays away.
  void put_back() {
    for (const Feature& link : links_) {
      if (is<Trap, Teleporter>(link.kind)) {
        if (level_.features.find<Teleporter>(link.cell) == nullptr) continue;
        level_.features.remove<Teleporter>(link.cell);
      } else if (repair_put_stairs_on(link)) {
        continue;
      }
      level_.features.add(link.cell, link.kind);
    }
  }

 private:
  void take_off(const Feature& link) {
    std::visit([&]<class Kind>(const Kind&) { level_.features.remove<Kind>(link.cell); }, link.kind);
  }

  bool repair_put_stairs_on(const Feature& link) const {
    return is<StairsDown>(link.kind) && link_of(link.kind)->depth != level_.depth + 1 &&
           level_.features.find<StairsDown>(link.cell) != nullptr;
  }

  Level& level_;
  std::vector<Feature> links_;
  bool has_blocked_ = false;
};

}  // namespace

std::vector<std::string> repair_floor(std::span<Level> levels, int depth) {
  Level& level = levels[depth - 1];
  std::vector<Cell> landings = landings_on(levels, level);
  LinksAside links{level};
  LevelEditor editor{level};
  if (!way_up(level)) editor.note("added a way up", add_way_up(level));
  links.block_crossings({});
  std::vector<std::string> changes = repair(level);
  // A way home never counts on a teleporter that waits for a switch.
  links.block_crossings({SwitchId{"never"}});
  if (const std::optional<Cell> down = way_down(level)) landings.push_back(*down);
  open_ways_home_from(editor, landings);
  open_all_ways_home(editor);
  links.put_back();
  changes.insert(changes.end(), editor.changes().begin(), editor.changes().end());
  return changes;
}

}  // namespace delvewick::importers
