#include "game/view/puzzles/puzzle_scenery.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/looks/district_layout.h"
#include "game/view/architecture/shapes.h"
#include "game/view/input/light_color.h"
#include "game/view/puzzles/puzzle_signs.h"
#include "game/view/puzzles/puzzle_sprites.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

constexpr Color moonlight = rgb(0x7090ff);

// Nullopt for the district's own floor, which is what grips in a room of ice.
std::optional<PuzzleFloor> floor_of_puzzle(const ShownPuzzle& shown, Cell cell) {
  const bool is_solved = shown.presence < 1;
  if (!is_solved && cell == shown.puzzle.goal) return PuzzleFloor::goal;
  if (shown.puzzle.family != PuzzleFamily::ice) return PuzzleFloor::slab;
  return !is_solved && is_ice(shown.puzzle, cell) ? std::optional{PuzzleFloor::ice} : std::nullopt;
}

// Pools of light: warm at the door, gold on the goal, and the district's second colour in the far corners.
void light_puzzle(const Puzzle& puzzle, Cell shift, raycaster::Rgb far_glow, raycaster::RenderGrid& grid) {
  const auto shine = [&](Vec2 place, float height, raycaster::Rgb color, float reach) {
    // Off the grid's diagonals, where light could leak between two walls that meet.
    place += raycaster::corner_of(shift) + Vec2{0.013F, 0.007F};
    if (grid.tiles.contains(raycaster::cell_at(place))) grid.lamps.push_back({{place, height}, color, reach});
  };
  const Vec2 half = raycaster::corner_of({puzzle.area.width, puzzle.area.height}) / 2.0F;
  const Vec2 middle = raycaster::corner_of({puzzle.area.x, puzzle.area.y}) + half;
  const Vec2 inward = -raycaster::vector_of(puzzle.entrance.side);
  shine(middle, 1.3F, {0.55F, 0.52F, 0.5F}, glm::length(half) + 2);
  shine(raycaster::middle_of(puzzle.entrance.cell) + inward * 0.4F, 0.9F, {2.6F, 1.5F, 0.6F}, 2.8F);
  shine(raycaster::middle_of(puzzle.goal), 0.8F, {5, 3.4F, 1.2F}, 2.3F);
  for (const float hand : {-1.0F, 1.0F})
    shine(middle + (inward + Vec2{inward.y, inward.x} * hand) * (half - 0.8F), 0.9F, far_glow * 5.0F, 3.3F);
}

}  // namespace

void PuzzleScenery::paint_pads() {
  const raycaster::FlatTexture* slab = floors_.of(PuzzleFloor::slab)->flat;
  for (std::size_t sign = 0; sign < pads_.size(); ++sign)
    pads_[sign] = {.flat = slab,
                   .size = 0.5F,
                   .tint = light_from(puzzle_sign_looks[sign].color) * 2.2F,
                   .emission = 0.4F};
  plain_pad_ = {.flat = slab, .size = 0.5F, .tint = {0.6F, 0.5F, 0.42F}};
}

void PuzzleScenery::rebuild(const Surroundings& around, raycaster::RenderGrid& grid) {
  rooms_.clear();
  const std::vector<Puzzle>& puzzles = around.input.level.puzzles;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Puzzle& puzzle = puzzles[index];
    std::optional<Cell> shift;
    for (const Cell cell : puzzle.area) {
      around.window.for_each_tile(cell, [&](Cell tile) {
        if (around.site[tile].may_be_seen && (!shift || tile == GridWindow::middle)) shift = tile - cell;
      });
    }
    if (!shift) continue;
    const ShownPuzzle shown{puzzle, around.input.progress, nullptr};
    Room& room = rooms_.emplace_back(Room{index, *shift, {}});
    lay_floor(shown, room.shift, grid);
    paint_pads();
    room.beam = beam_of(puzzle, shown.setting);
    lay_inlays(shown, room, around.materials.of(MaterialUse::trim), grid);
  }
}

void PuzzleScenery::lay_floor(const ShownPuzzle& shown, Cell shift, raycaster::RenderGrid& grid) {
  const Puzzle& puzzle = shown.puzzle;
  for (const Cell cell : puzzle.area) {
    const std::optional<PuzzleFloor> floor = floor_of_puzzle(shown, cell);
    if (floor && grid.tiles.contains(cell + shift)) grid.tiles[cell + shift].floor = floors_.of(*floor);
  }
  const Cell party = GridWindow::middle - shift;
  if (!puzzle.sentinel || shown.presence < 1 || !puzzle.area.contains(party)) return;
  for (const Direction way : directions) {
    if (play_puzzle(puzzle, {party, shown.setting}, {PuzzleAction::Kind::step, way}).result ==
        PuzzleResult::caught)
      grid.tiles[GridWindow::middle + way].floor = floors_.of(PuzzleFloor::warning);
  }
}

void PuzzleScenery::lay_inlays(const ShownPuzzle& shown, const Room& room, const raycaster::Material* trim,
                               raycaster::RenderGrid& grid) const {
  const auto raise = [&](const Polyline& outline, float height, const raycaster::Material& top) {
    grid.add({raycaster::OutlineKind::raise, height, trim, &top}, outline.points());
  };
  for (const PuzzlePart& part : shown.puzzle.parts) {
    const Vec2 middle = raycaster::middle_of(part.cell + room.shift);
    if (part.kind == PuzzlePartKind::mirror) {
      // Its angle is easier to read on the floor.
      const Vec2 along{0.36F, is_on(shown.puzzle, part, shown.setting) ? 0.36F : -0.36F};
      const Vec2 across = Vec2{-along.y, along.x} * 0.1F;
      Polyline bar;
      for (const Vec2 corner : {along + across, along - across, -along - across, across - along})
        bar.add(middle + corner);
      raise(bar, 0.014F, silver_);
    }
    const raycaster::Material& top = shows_its_sign(shown.puzzle, part) ? pads_.at(part.sign) : plain_pad_;
    if (part.kind == PuzzlePartKind::plate) {
      raise(box_outline(middle, Vec2{0.4F}, 0.08F), is_on(shown.puzzle, part, shown.setting) ? 0.012F : 0.05F,
            top);
    } else {
      raise(round_outline(middle, 0.41F, 16), 0.006F, top);
    }
  }
  if (room.beam.empty()) return;
  Vec2 from = raycaster::middle_of(shown.puzzle.lamp->cell + room.shift) +
              raycaster::vector_of(shown.puzzle.lamp->side) * 0.45F;
  const auto track_to = [&](Vec2 to) {
    raise(box_between(glm::min(from, to) - 0.018F, glm::max(from, to) + 0.018F), 0.008F, track_);
    from = to;
  };
  Direction heading = opposite(shown.puzzle.lamp->side);
  for (const EdgeId leg : room.beam) {
    if (std::exchange(heading, leg.side) != leg.side) track_to(raycaster::middle_of(leg.cell + room.shift));
  }
  track_to(raycaster::middle_of(room.beam.back().cell + room.shift) + raycaster::vector_of(heading) * 0.45F);
}

void PuzzleScenery::place(const Surroundings& around, TextureCache& pictures,
                          raycaster::RenderScene& scene) const {
  const ViewInput& input = around.input;
  for (const Room& room : rooms_) {
    const ShownPuzzle shown{input.level.puzzles.at(room.index), input.progress, input.puzzle_motion};
    light_puzzle(shown.puzzle, room.shift, light_from(around.district.layout->far_glow.value_or(moonlight)),
                 scene.grid);
    place_puzzle_sprites(shown, room.beam, raycaster::corner_of(room.shift), input, pictures, scene);
  }
}

void PuzzleScenery::clear_the_air(const ViewInput& input, raycaster::RenderScene& scene) const {
  for (const Room& room : rooms_) {
    const Area area = input.level.puzzles.at(room.index).area;
    const Vec2 low = raycaster::middle_of(Cell{area.x, area.y} + room.shift);
    const Vec2 nearest =
        glm::clamp(scene.camera.party, low, low + raycaster::corner_of({area.width - 1, area.height - 1}));
    const float kept = glm::mix(0.25F, 1.0F, std::min(glm::distance(nearest, scene.camera.party), 1.0F));
    scene.atmosphere.fog_rate *= kept;
    scene.atmosphere.mist_rate *= kept;
    scene.atmosphere.ripple *= kept;
  }
}

}  // namespace delvewick::view
