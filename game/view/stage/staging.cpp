#include "game/view/stage/staging.h"

#include <algorithm>
#include <cmath>

#include "game/view/stage/projection.h"

namespace delvewick::view {
namespace {

constexpr int usual_glide = 5;
// A boss is worth going back for, to see it whole in its hall.
constexpr int boss_glide = 6;
// Before a wall, the camera backs off to the rear of its cell.
constexpr float backing_off = 0.25F;
constexpr float backing_off_cost = 0.15F;
constexpr float most_for_backdrop = 0.2F;

// From 0 to 1: how much there is to see behind the monsters. A focal point is a room's strongest light.
float backdrop_of(const OpenFloor& floor, Pose camera) {
  const Sightlines view{camera};
  int length = 0;
  while (length < 7 &&
         floor.is_in_view(view.party, view.party + view.forward * static_cast<float>(length + 1)))
    ++length;
  float glow = 0;
  for (const Light& light : floor.level.lights) {
    const Vec2 place = raycaster::middle_of(light.cell);
    const float depth = view.depth_of(place);
    if (depth < 3 || depth > 10) continue;
    const float on_axis = 1 - std::abs(view.aside_of(place)) / (0.5F * depth);
    const float strength = on_axis * std::min(static_cast<float>(light.radius) / 5, 1.0F);
    if (strength > glow && floor.is_in_view(view.party, place)) glow = strength;
  }
  return 0.4F * static_cast<float>(length) / 7 + 0.6F * glow;
}

// Towards the monsters if they are on the map, or else the way that the party faces.
Direction way_to_foe(const Maze& maze, const Meeting& meeting) {
  const auto* const way = std::ranges::find_if(
      directions, [&](Direction side) { return maze.beyond({meeting.cell, side}) == meeting.foe; });
  return way == directions.end() ? meeting.facing : *way;
}

struct CameraChoice {
  Cell cell;
  Direction facing = Direction::north;
  // What it takes off the quality: the less the camera moves, the better the player keeps their bearings.
  float cost = 0;
};

std::vector<CameraChoice> camera_choices(const OpenFloor& floor, const Meeting& meeting, bool for_boss) {
  const Maze& maze = floor.level.maze;
  const int farthest = for_boss ? boss_glide : usual_glide;
  const int reach = floor.is_dark(meeting.cell) ? 0 : farthest;
  const Direction ahead = way_to_foe(maze, meeting);
  std::vector<CameraChoice> choices;
  for (const Cell cell : Area{meeting.cell.x, meeting.cell.y, 1, 1}.grown(reach)) {
    const int distance = manhattan_distance(cell, meeting.cell);
    if (distance > reach || (distance > 0 && !maze.is_floor(maze.wrapped(cell))) ||
        !floor.can_glide(raycaster::middle_of(meeting.cell), raycaster::middle_of(cell)))
      continue;
    for (const int quarters : {0, 1, -1, 2}) {
      const float cost =
          0.04F * static_cast<float>(distance) + 0.09F * static_cast<float>(std::abs(quarters));
      choices.push_back({cell, turned(ahead, quarters), for_boss ? 0.3F * cost : cost});
    }
  }
  std::ranges::stable_sort(choices, {}, &CameraChoice::cost);
  return choices;
}

}  // namespace

Staging stage_fight(const OpenFloor& floor, const Meeting& meeting, std::span<const CastRank> cast,
                    const StageFrame& framing) {
  const bool for_boss = std::ranges::any_of(cast, &CastRank::is_boss);
  const float backdrop_weight = for_boss ? 2 * most_for_backdrop : most_for_backdrop;
  Staging best;
  float best_merit = -1;
  for (const CameraChoice& choice : camera_choices(floor, meeting, for_boss)) {
    if (1 + backdrop_weight - choice.cost <= best_merit) break;
    Pose camera = pose_at(choice.cell, choice.facing);
    float bonus = backdrop_weight * backdrop_of(floor, camera) - choice.cost;
    if (1 + bonus <= best_merit) continue;
    const Sightlines view{camera};
    if (!floor.has_footing(view.party + view.forward * 0.6F, footing_radius)) {
      bonus -= backing_off_cost;
      camera.x -= view.forward.x * backing_off;
      camera.y -= view.forward.y * backing_off;
    }
    Staging staging = draw_up(floor, camera, cast, framing);
    if (staging.quality + bonus <= best_merit) continue;
    best_merit = staging.quality + bonus;
    best = std::move(staging);
  }
  return best;
}

Actor actor_on(const Mark& mark, const CastRank& rank, int member) {
  // Every other one is mirrored, so that a rank is not a row of copies.
  return {.name = rank.monster,
          .place = mark.place,
          .hover = mark.hover,
          .scale = Vec2{mark.scale},
          .mirrored = member % 2 == 1,
          // They make up for the dimmed room. A boss is far off in the fog, and
          // before a light of its own that would wash it out.
          .tint = Rgb{rank.is_boss ? 0.6F : 2.2F},
          .glow = Rgb{rank.is_boss ? 0.75F : 0.62F},
          .rim = rank.is_boss ? Rgb{} : Rgb{0.55F, 0.6F, 0.7F}};
}

void add_key_light(Pose camera, std::span<const Actor> actors, float strength, Spectacle& spectacle) {
  const Sightlines view{camera};
  spectacle.room_light = std::lerp(1.0F, 0.45F, strength);
  float farthest = 1.5F;
  for (const Actor& actor : actors) farthest = std::max(farthest, view.depth_of(actor.place));
  spectacle.lamps.push_back({.place = {view.place_at(-0.1F, 0.45F * farthest), 0.3F + 0.25F * farthest},
                             .color = Rgb{0.26F, 0.23F, 0.2F} * strength,
                             .reach = 1.2F + farthest});
  if (spectacle.has_back_light) return;
  spectacle.backdrop = {.place = {view.place_at(0, farthest + 0.8F), 0.75F},
                        .color = Rgb{4 * strength},
                        .reach = 2.4F,
                        .haze = 0.03F,
                        .haze_radius = 0.9F};
}

void add_back_light(Pose camera, const Actor& boss, const CastRank& rank, float strength,
                    Spectacle& spectacle) {
  const float height = rank.size.top * boss.scale.y;
  spectacle.has_back_light = true;
  spectacle.lamps.push_back(
      {.place = {boss.place + Sightlines{camera}.forward * (0.42F * height), 0.5F * height},
       .color = light_from(rank.aura) * (3.0F * strength),
       .reach = 1.5F + 1.2F * height,
       .haze = 0.15F,
       .haze_radius = 0.6F * height});
}

Spectacle tableau_of(const Staging& staging, std::span<const CastRank> cast) {
  Spectacle spectacle;
  for (std::size_t rank = 0; rank < cast.size(); ++rank) {
    const std::vector<Mark>& marks = staging.ranks[rank];
    for (int member = 0; member < std::ssize(marks); ++member) {
      Actor& actor = spectacle.actors.emplace_back(actor_on(marks[member], cast[rank], member));
      if ((rank + member) % 3 == 1 || cast[rank].is_boss) actor.pose = "attack";
      if (cast[rank].is_boss && !spectacle.has_back_light)
        add_back_light(staging.camera, actor, cast[rank], 1, spectacle);
    }
  }
  add_key_light(staging.camera, spectacle.actors, 1, spectacle);
  return spectacle;
}

}  // namespace delvewick::view
