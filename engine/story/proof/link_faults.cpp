#include "engine/story/proof/link_faults.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/puzzle_rules.h"
#include "engine/proof/diagnosis.h"

namespace delvewick::story {
namespace {

/// Empty if it is a good place to land.
std::string trouble_with(const FloorLink& link, const CampaignMap& map) {
  if (link.depth > std::ssize(map.floors)) return fmt::format("the last depth is {}", map.floors.size());
  const Level* target = map.floors[link.depth - 1].level;
  if (target == nullptr)
    return link.cell ? "that floor is generated, so its cells differ from game to game" : "";
  if (!link.cell) return way_up(*target) ? "" : "that floor has no way up to arrive at; choose a cell";
  if (!target->maze.area().contains(*link.cell)) return "that is outside the floor";
  if (!target->maze.is_floor(*link.cell)) return "that is rock";
  if (puzzle_at(*target, *link.cell) != nullptr) return "that is inside a puzzle room";
  const auto* pit = target->features.find<Trap>(*link.cell);
  return pit != nullptr && pit->is_open ? "that is an open pit" : "";
}

bool has_plain_way_down(const Level* level) {
  return level == nullptr || std::ranges::any_of(level->features, [](const Feature& feature) {
           return is<StairsDown>(feature.kind) && link_of(feature.kind) == nullptr;
         });
}

}  // namespace

std::vector<StoryFault> find_link_faults(const CampaignMap& map) {
  std::vector<StoryFault> faults;
  for (int depth = 1; depth <= std::ssize(map.floors); ++depth) {
    const Level* level = map.floors[depth - 1].level;
    if (level == nullptr) continue;
    const auto add = [&](const std::string& words, std::vector<Cell> cells) {
      faults.push_back({StoryFaultKind::misplaced, "", fmt::format("depth {}: {}", depth, words), depth,
                        std::move(cells)});
    };
    if (!way_up(*level) && depth == 1) {
      add("there is no entrance and there are no up stairs", {});
    } else if (!way_up(*level) && has_plain_way_down(map.floors[depth - 2].level)) {
      add(fmt::format("there are no up stairs for the down stairs of depth {} to lead to", depth - 1), {});
    } else if (!level->maze.is_floor(arrival(*level))) {
      add("there is no floor to stand on", {});
    }
    for (const Feature* feature : linked_features(*level)) {
      const FloorLink& link = *link_of(feature->kind);
      const std::string trouble = trouble_with(link, map);
      if (trouble.empty()) continue;
      add(fmt::format("the {} at {} {} to {}, but {}", link_noun(feature->kind), place_name(feature->cell),
                      is<StairsUp, StairsDown>(feature->kind) ? "lead" : "leads", link_name(link), trouble),
          {feature->cell});
    }
  }
  return faults;
}

}  // namespace delvewick::story
