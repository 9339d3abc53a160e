#include "tools/bench/tour.h"

#include "engine/core/files.h"
#include "engine/dungeon/route.h"
#include "engine/dungeon/sight.h"
#include "engine/generator/generator.h"
#include "game/content/content.h"
#include "game/view/snapshot.h"

namespace delvewick::bench {
namespace {

constexpr std::size_t stops_of_each_kind = 4;

// The tour has its own monster table, so that balancing the game does not change it.
generator::Tables tour_tables() {
  return {.themes = {{"caves", 1}, {"catacombs", 5}, {"forge", 10}},
          .monsters = {{.type = "skeleton"}, {.type = "troll"}, {.type = "dragon", .rarity = Rarity::rare}},
          .goal_depth = 10,
          .waystone_depths = {5, 8}};
}

// Looking the same way as `sight`, from a cell farther back if there is one.
EdgeId stepped_back(const Maze& maze, EdgeId sight) {
  const EdgeId behind{sight.cell, opposite(sight.side)};
  return is<Opening>(maze.edge(behind)) ? EdgeId{maze.beyond(behind), sight.side} : sight;
}

std::vector<EdgeId> sights_of_doors(const Maze& maze) {
  std::vector<EdgeId> sights;
  for (const EdgeId id : maze.built_edges()) {
    if (is<Wall>(maze.edge(id)) || door_in_state<Secret>(maze.edge(id))) continue;
    sights.push_back(sights.size() % 2 == 0 ? id : stepped_back(maze, id));
  }
  return sights;
}

std::vector<EdgeId> sights_of_monsters(const Level& level) {
  std::vector<EdgeId> sights;
  for (const MonsterGroup& group : level.monsters) {
    const EdgeId beside = level.maze.reversed({group.cell, longest_view(level.maze, group.cell)});
    if (!level.maze.is_floor(beside.cell)) continue;
    sights.push_back(sights.size() % 2 == 0 ? beside : stepped_back(level.maze, beside));
  }
  return sights;
}

std::vector<view::Pose> poses_in(const Level& level) {
  std::vector<view::Pose> poses;
  for (const auto& sights :
       {route_to_goal(level).value_or(Route{}), sights_of_doors(level.maze), sights_of_monsters(level)}) {
    if (sights.empty())
      throw Failure{fmt::format("depth {} of the tour lacks a route, a door or a monster", level.depth)};
    for (std::size_t stop = 0; stop < stops_of_each_kind; ++stop) {
      const EdgeId sight = sights[(2 * stop + 1) * sights.size() / (2 * stops_of_each_kind)];
      constexpr std::array<float, stops_of_each_kind> turns{0, 0.6F, 0, -0.45F};
      poses.push_back(view::pose_at(sight.cell, sight.side));
      poses.back().angle += turns[stop];
    }
  }
  return poses;
}

}  // namespace

const Looks& tour_looks() {
  static const Looks looks = [] {
    Warnings warnings;
    return or_throw(game::load_content(resource_root(), {}, warnings)).looks;
  }();
  return looks;
}

TourLevel::TourLevel(Level visited)
    : level{std::move(visited)},
      knowledge{no_knowledge_of(level)},
      figures{view::monster_sprites_of(level)} {}

BenchmarkTour::BenchmarkTour() : texture_cache{SearchPath::shipped(resource_root())} {
  Warnings warnings;
  const generator::Library library =
      or_throw(generator::load_library(SearchPath::shipped(resource_root()), warnings));
  view::RenderSceneBuilder builder{texture_cache};
  for (const int depth : {2, 6, 10}) {
    const TourLevel& visit =
        visits.emplace_back(or_throw(generator::generate(library, tour_tables(), "tour", depth)));
    for (const view::Pose pose : poses_in(visit.level)) {
      or_throw(builder.build(visit.view_input(pose)));
      stops.push_back({&visit, pose, builder.scene(), TextbookFlats{builder.scene().grid.tiles[{}]}});
    }
  }
  for (const std::string& warning : texture_cache.take_warnings())
    fmt::print(stderr, "warning: {}\n", warning);
}

const BenchmarkTour& tour() {
  static const BenchmarkTour made;
  return made;
}

}  // namespace delvewick::bench
