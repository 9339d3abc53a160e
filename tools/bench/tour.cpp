#include "tools/bench/tour.h"

#include "engine/core/files.h"
#include "engine/dungeon/route.h"
#include "engine/generator/generator.h"
#include "game/content/content.h"
#include "game/view/snapshot.h"
#include "game/view/viewpoints.h"

namespace delvewick::bench {
namespace {

// The tour has its own monsters, so that balancing the game does not change it.
generator::Tables tour_tables(const District& district) {
  return {.themes = {{"caves", 1}, {"catacombs", 5}, {"forge", 10}},
          .monsters = {{.type = "skeleton"}, {.type = "troll"}, {.type = "dragon", .rarity = Rarity::rare}},
          .goal_depth = 10,
          .waystone_depths = {5, 8},
          .districts = {district}};
}

// The middle depth of the district's theme.
int depth_for(const generator::Tables& tables, const District& district) {
  const auto theme = std::ranges::find(tables.themes, district.theme, &generator::ThemeEntry::name);
  if (theme == tables.themes.end()) throw Failure{fmt::format("the tour has no theme '{}'", district.theme)};
  return theme + 1 == tables.themes.end() ? theme->first_depth
                                          : (theme->first_depth + theme[1].first_depth) / 2;
}

std::vector<view::Pose> walking_poses_in(const Level& level) {
  constexpr std::array turns{0.0F, 0.6F, 0.0F, -0.45F, 0.0F};
  const Route route = route_to_goal(level).value_or(Route{});
  const std::optional<view::Viewpoint> hall = view::viewpoint_of(level, view::Vantage::room);
  if (route.empty() || !hall)
    throw Failure{fmt::format("the tour's {} lacks a route or a room", level.district)};
  std::vector<view::Pose> poses{view::pose_at(hall->cell, hall->facing)};
  for (std::size_t stop = 0; stop < turns.size(); ++stop) {
    const EdgeId step = route[(2 * stop + 1) * route.size() / (2 * turns.size())];
    poses.push_back(view::pose_at(step.cell, step.side));
    poses.back().angle += turns[stop];
  }
  return poses;
}

// Two ranks, three ranks, and a large monster with an escort.
std::vector<view::CastRank> cast_of(std::size_t fight, view::TextureCache& pictures) {
  std::vector<view::CastRank> cast{{.monster = "skeleton", .count = 4}, {.monster = "troll", .count = 2}};
  if (fight == 1) cast.push_back({.monster = "bat", .count = 3, .flies = true});
  if (fight == 2) cast.back() = {.monster = "dragon"};
  for (view::CastRank& rank : cast) rank.size = view::size_of(rank.monster, pictures);
  return cast;
}

void add_stops(const TourLevel& visit, view::RenderSceneBuilder& builder, std::vector<TourStop>& stops) {
  constexpr std::size_t fights = 3;
  const auto add = [&](TourStop stop) {
    or_throw(builder.build(stop.input_in(visit)));
    stop.scene = builder.scene();
    stops.push_back(std::move(stop));
  };
  const Level& level = visit.level;
  for (const view::Pose pose : walking_poses_in(level)) add({&visit, &builder, pose});
  for (std::size_t fight = 0; fight < fights; ++fight) {
    const Cell foe = level.monsters.at(fight * level.monsters.size() / fights).cell;
    const view::Viewpoint met = view::approach_to(level, arrival(level), foe);
    const view::Pose pose = view::pose_at(met.cell, met.facing);
    add({&visit, &builder, pose,
         std::make_unique<view::StagedFight>(visit.view_input(pose), view::Meeting{met.cell, met.facing, foe},
                                             cast_of(fight, builder.sprites()),
                                             view::whole_frame(frame_width, frame_height))});
  }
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

BenchmarkTour::BenchmarkTour() {
  Warnings warnings;
  const SearchPath files = SearchPath::shipped(resource_root());
  const generator::Library library = or_throw(generator::load_library(files, warnings));
  for (const District& district : tour_looks().districts()) {
    const generator::Tables tables = tour_tables(district);
    const TourLevel& visit = visits.emplace_back(
        or_throw(generator::generate(library, tables, "tour " + district.id, depth_for(tables, district))));
    add_stops(visit, builders.emplace_back(files), stops);
    for (const std::string& warning : builders.back().take_warnings())
      fmt::print(stderr, "warning: {}\n", warning);
  }
}

const BenchmarkTour& tour() {
  static const BenchmarkTour made;
  return made;
}

}  // namespace delvewick::bench
