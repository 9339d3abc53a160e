#include "game/view/render_scene_builder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/doors.h"
#include "game/view/party_light.h"
#include "game/view/props/omens.h"
#include "game/view/stage/spectacle.h"

namespace delvewick::view {
namespace {

// Reserve enough for a crowded grid, so that drawing a frame does not allocate.
constexpr std::size_t usual_most_things = 2048;

bool is_on_a_level(Pose pose) {
  constexpr float farthest = 100'000;
  return std::abs(pose.x) < farthest && std::abs(pose.y) < farthest && std::isfinite(pose.angle);
}

// Of the places that are the same in a level that wraps, the one nearest to the last. Textures then stay
// still as the party crosses the border.
raycaster::Vec2 continued_origin(const Maze& maze, Cell origin, raycaster::Vec2 last) {
  const raycaster::Vec2 place = raycaster::corner_of(origin);
  if (!maze.wraps()) return place;
  const raycaster::Vec2 size = raycaster::corner_of({maze.width(), maze.height()});
  const raycaster::Vec2 turns{std::round((last.x - place.x) / size.x),
                              std::round((last.y - place.y) / size.y)};
  // Start again before a float loses its precision.
  constexpr float farthest = 4096;
  return std::max(std::abs(last.x), std::abs(last.y)) < farthest ? place + size * turns : place;
}

}  // namespace

RenderSceneBuilder::RenderSceneBuilder(const SearchPath& files) : material_cache_{files}, decorator_{files} {
  scene_.sprites.reserve(usual_most_things);
  scene_.glares.reserve(usual_most_things);
  scene_.moving_lamps.reserve(std::size_t{2} * raycaster::most_moving_lamps);
  scene_.grid.lamps.reserve(usual_most_things);
  scene_.grid.outlines.reserve(usual_most_things);
  scene_.grid.points.reserve(8 * usual_most_things);
  lit_lamps_.reserve(usual_most_things);
}

void RenderSceneBuilder::prepare(const Looks& looks, const District& district, std::string_view art) {
  material_cache_.prepare(looks, district, art);
  decorator_.prepare(looks, &district);
}

Result<> RenderSceneBuilder::build(const ViewInput& input) {
  const Pose party = input.party;
  if (!is_on_a_level(party))
    return failure("cannot draw the view from {},{} at angle {}", party.x, party.y, party.angle);
  const District& district = district_choice_.of(input.looks, input.level);
  material_cache_.set_painted_count(input.level.painted_districts.size());
  const auto& materials = material_cache_.get(input.looks, district, input.looks.art_of(input.level.theme));
  if (!materials) return tl::unexpected{materials.error()};

  if (Result<> read = latest_.patches.read(input, material_cache_); !read) return read;

  const GridWindow window{input.level.maze, party};
  latest_.survey.read(input.looks, input.level, raycaster::cell_at({party.x, party.y}) - GridWindow::middle);
  latest_.fittings.read(input, window);
  latest_.materials = *materials;
  latest_.look = district.look;
  latest_.decor = district.decor;
  const bool is_new = latest_ != built_;
  if (is_new) {
    std::swap(latest_, built_);
    latest_.materials.reset();
    latest_.patches.let_go();
  }
  // Equal sources may still point into other looks, and only the latest are valid.
  const Sources& sources = is_new ? built_ : latest_;
  const Surroundings surroundings{input,
                                  window,
                                  planner_.site(),
                                  district,
                                  *district.look,
                                  **materials,
                                  sources.fittings.tiles[GridWindow::middle].dark,
                                  sources.patches};
  const TileMaterials tile_materials{**materials, sources.patches, input.level, window};
  scene_.camera = {window.grid_point(party.x, party.y), party.angle, input.options.horizon,
                   input.options.centre};
  scene_.always_shares_columns = input.options.is_reduced;
  if (is_new) build_grid(surroundings, tile_materials);
  const bool doors_moved = hang_doors(input, window, built_.fittings, tile_materials, scene_.grid);

  const double seconds = input.options.flicker ? input.seconds : 0;
  // A float would lose the ripples' precision in a long sitting.
  scene_.seconds = static_cast<float>(std::fmod(seconds, 3600));
  (*materials)->set_time(seconds);
  for (const DistrictPatch& patch : sources.patches.all()) {
    if (patch.materials != nullptr) patch.materials->set_time(seconds);
  }
  scene_.sprites.clear();
  scene_.glares.clear();
  scene_.grid.lamps.clear();
  decorator_.place(surroundings, scene_);
  puzzles_.place(surroundings, sprites(), scene_);
  if (surroundings.in_darkness) scene_.grid.lamps.clear();
  if (have_lamps_moved() || doors_moved || is_new) scene_.light_map.light(scene_.grid, scene_.outline_index);
  light_the_party(surroundings, scene_);
  turn_the_light(input, scene_);
  puzzles_.clear_the_air(input, scene_);
  add_spectacle(input, sprites(), scene_);
  return {};
}

void RenderSceneBuilder::build_grid(const Surroundings& surroundings, const TileMaterials& tile_materials) {
  scene_.origin = continued_origin(surroundings.input.level.maze, built_.survey.origin(), scene_.origin);
  planner_.plan(built_.survey, surroundings.look);
  planner_.find_seen(
      [&](Cell tile, Direction way) { return built_.fittings.tiles[tile].aperture(way) != Aperture::none; });
  build_architecture({built_.survey, planner_.spaces(), planner_.site(), built_.fittings, surroundings.look,
                      surroundings.materials, tile_materials, scene_.origin, scene_.grid});
  decorator_.rebuild(surroundings, scene_.grid);
  puzzles_.rebuild(surroundings, scene_.grid);
  scene_.outline_index.build(scene_.grid);
  ++grids_built_;
}

bool RenderSceneBuilder::have_lamps_moved() {
  const auto stands_still = [](const raycaster::Lamp& now, const raycaster::Lamp& before) {
    return now.place == before.place && now.reach == before.reach;
  };
  if (std::ranges::equal(scene_.grid.lamps, lit_lamps_, stands_still)) return false;
  lit_lamps_ = scene_.grid.lamps;
  return true;
}

Warnings RenderSceneBuilder::take_warnings() {
  Warnings warnings = decorator_.take_warnings();
  const auto take_from = [&](const std::shared_ptr<DistrictMaterials>& materials) {
    if (materials == nullptr) return;
    for (std::string& warning : materials->take_warnings()) warnings.push_back(std::move(warning));
  };
  take_from(built_.materials);
  for (const DistrictPatch& patch : built_.patches.all()) take_from(patch.materials);
  return warnings;
}

}  // namespace delvewick::view
