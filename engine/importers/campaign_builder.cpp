#include "engine/importers/campaign_builder.h"

#include <algorithm>

#include "engine/importers/level_builder.h"
#include "engine/importers/repairs/reach_tracker.h"
#include "engine/importers/repairs/ways_in.h"

namespace delvewick::importers {
namespace {

/// Of the stairs, entrances and pits that a floor has, before any has a link.
struct FloorExits {
  std::set<Cell> up;
  std::set<Cell> down;
  std::set<Cell> pits;

  bool has_stairs(Cell cell) const { return up.contains(cell) || down.contains(cell); }
};

bool is_pit(const FeatureKind& kind) {
  const auto* trap = std::get_if<Trap>(&kind);
  return trap != nullptr && trap->type == TrapType::pit;
}

FloorExits exits_of(const ParsedMap& floor) {
  FloorExits exits;
  for (const WayIn& way : floor.ways_in) {
    if (floor.floor.contains(way.feature.cell) && way.priority != StartPriority::stated)
      exits.up.insert(way.feature.cell);
  }
  for (const Feature& feature : floor.features) {
    if (!floor.floor.contains(feature.cell)) continue;
    if (is<StairsDown>(feature.kind)) exits.down.insert(feature.cell);
    if (is_pit(feature.kind)) exits.pits.insert(feature.cell);
  }
  return exits;
}

void link_to_nearest(ParsedMap& floor, const std::set<Cell>& stairs, int number, const std::set<Cell>& ends) {
  if (ends.empty()) return;
  for (const Cell from : stairs) {
    const Cell to = ends.contains(from)
                        ? from
                        : std::ranges::min(ends, {}, [&](Cell end) { return manhattan_distance(from, end); });
    floor.links.push_back({from, number, to});
    if (to != from) floor.report_assumption("stairs lead to the nearest on the next floor", from);
  }
}

class CampaignLinker {
 public:
  explicit CampaignLinker(std::vector<ParsedMap>& floors) : floors_{floors} {
    for (const ParsedMap& floor : floors) {
      indexes_.emplace(floor.number, exits_.size());
      exits_.push_back(exits_of(floor));
      const Area bounds = level_bounds(floor);
      corners_.push_back({bounds.x, bounds.y});
    }
    linked_.resize(floors.size());
  }

  void link_all() {
    std::vector<std::pair<std::size_t, ParsedLink>> ways_back;
    for (std::size_t index = 0; index < floors_.size(); ++index) {
      ParsedMap& floor = floors_[index];
      for (const ParsedLink& link : floor.links) {
        const auto target = indexes_.find(link.floor);
        if (target == indexes_.end() || !floor.floor.contains(link.from) ||
            !floors_[target->second].floor.contains(link.to)) {
          floor.report_loss("links without floor at both ends", link.from);
          continue;
        }
        add(index, link);
        if (exits_[index].has_stairs(link.from) && exits_[target->second].has_stairs(link.to))
          ways_back.emplace_back(target->second, ParsedLink{link.to, floor.number, link.from});
      }
    }
    // A file holds one link for a staircase, which is walked both ways.
    for (const auto& [index, link] : ways_back) add(index, link);
    for (std::size_t index = 0; index < floors_.size(); ++index) replace_exits(index);
  }

 private:
  void add(std::size_t index, const ParsedLink& link) {
    const std::size_t target = indexes_.at(link.floor);
    const FloorLink end{static_cast<int>(target) + 1, link.to - corners_[target]};
    const FloorExits& exits = exits_[index];
    // A ladder that leads both ways has a link for each.
    const bool leads_down = exits.down.contains(link.from) &&
                            (!exits.up.contains(link.from) || link.floor < floors_[index].number);
    // With a link `to` is unused. The corner becomes 0,0, which is what a level file reads back as.
    FeatureKind kind = Teleporter{.color = static_cast<TeleporterColor>(target % count_of<TeleporterColor>),
                                  .to = corners_[index],
                                  .link = end};
    if (leads_down) {
      kind = StairsDown{end};
    } else if (exits.up.contains(link.from)) {
      kind = StairsUp{end};
    } else if (exits.pits.contains(link.from)) {
      kind = Trap{.type = TrapType::pit, .link = end, .is_open = link.is_open};
    }
    linked_[index].emplace(std::pair{link.from, kind.index()}, kind);
    floors_[target].needs_way_up = target == 0;
  }

  void replace_exits(std::size_t index) {
    ParsedMap& floor = floors_[index];
    const auto is_linked = [&](Cell cell, const FeatureKind& kind) {
      return linked_[index].contains({cell, kind.index()});
    };
    std::erase_if(floor.features, [&](const Feature& old) { return is_linked(old.cell, old.kind); });
    std::erase_if(floor.ways_in, [&](const WayIn& way) { return is_linked(way.feature.cell, StairsUp{}); });
    for (WayIn& way : floor.ways_in)
      way.feature.kind = index == 0 ? FeatureKind{Entrance{}} : FeatureKind{StairsUp{}};
    for (const auto& [place, kind] : linked_[index]) floor.features.push_back({place.first, kind});
  }

  std::vector<ParsedMap>& floors_;
  std::map<int, std::size_t> indexes_;
  std::vector<FloorExits> exits_;
  std::vector<Cell> corners_;
  /// For each floor, by cell and kind of feature.
  std::vector<std::map<std::pair<Cell, std::size_t>, FeatureKind>> linked_;
};

/// The builder may have put an entrance where up stairs belong, or left depth 1 with none.
void settle_way_up(Level& level, std::vector<std::string>& lines) {
  if (level.depth == 1 && !level.features.locate<Entrance>())
    lines.push_back("the map has no entrance; put one at " + words_for(add_way_up(level)));
  while (level.depth > 1 && level.features.locate<Entrance>()) {
    const Cell cell = *level.features.locate<Entrance>();
    level.features.remove<Entrance>(cell);
    level.features.add(cell, StairsUp{});
  }
}

/// It takes the place of stairs that would lead out of the map, or else goes far from the arrival.
void place_goal(Level& level, std::vector<std::string>& lines) {
  std::optional<Cell> cell = way_down(level);
  if (cell && !level.features.find<StairsDown>(*cell)->link) {
    level.features.remove<StairsDown>(*cell);
  } else {
    cell = far_free_cell(level);
  }
  if (!cell) return;
  level.features.add(*cell, GoalItem{});
  lines.push_back("assumed: the goal lies at " + words_for(*cell));
}

}  // namespace

void link_stacked_stairs(std::vector<ParsedMap>& floors) {
  std::map<int, ParsedMap*> stack;
  for (ParsedMap& floor : floors) stack.emplace(floor.number, &floor);
  ParsedMap* below = nullptr;
  for (const auto& [number, above] : stack) {
    if (below != nullptr) {
      const std::set<Cell> down = exits_of(*above).down;
      std::set<Cell> up = exits_of(*below).up;
      // An entrance is the way in from outside.
      for (const WayIn& way : below->ways_in) {
        if (below == &floors.front() && is<Entrance>(way.feature.kind)) up.erase(way.feature.cell);
      }
      link_to_nearest(*above, down, below->number, up);
      link_to_nearest(*below, up, number, down);
    }
    below = above;
  }
}

std::vector<Level> build_campaign(std::vector<ParsedMap> floors, const std::string& source,
                                  const ImportThemes& themes, std::vector<std::string>& report) {
  CampaignLinker{floors}.link_all();
  std::vector<Level> levels;
  levels.reserve(floors.size());
  for (ParsedMap& floor : floors) {
    const int depth = static_cast<int>(levels.size()) + 1;
    if (floors.size() > 1) report.push_back(fmt::format("depth {} is floor {}", depth, floor.number));
    std::vector<std::string> lines;
    Level& level = levels.emplace_back(build_level(std::move(floor), source, themes, lines));
    level.depth = depth;
    settle_way_up(level, lines);
    if (levels.size() == floors.size()) place_goal(level, lines);
    for (const std::string& line : lines) report.push_back(fmt::format("depth {}: {}", depth, line));
  }
  return levels;
}

}  // namespace delvewick::importers
