#include "game/scenes/context/preloading.h"

#include "engine/generator/tables.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/level_prefetch.h"
#include "game/campaign/load_world.h"

namespace delvewick::scenes {

void prepare_depth(Viewport& viewport, const game::Campaign& campaign, int depth) {
  if (depth < 1) return;
  const game::State& state = campaign.state();
  const game::DungeonPlan* plan = campaign.plan().get();
  const game::DepthPlan* listed =
      plan != nullptr && depth <= std::ssize(plan->depths) ? &plan->depths[depth - 1] : nullptr;
  const auto visited = state.levels.find(depth);
  const Level* level = visited != state.levels.end() ? &visited->second.level : std::get_if<Level>(listed);
  if (level != nullptr) {
    viewport.prepare(district_of(campaign.content().looks, *level), level->theme);
    return;
  }
  game::prefetch_level(campaign.world().make_level, state.seed, depth, state.preset);
  const generator::Preset* preset = std::get_if<generator::Preset>(listed);
  if (preset == nullptr && plan != nullptr && plan->preset) preset = &*plan->preset;
  const generator::Tables tables = game::generator_tables(campaign.content());
  viewport.prepare(
      generator::district_at(tables, state.seed, depth, preset ? std::string_view{preset->district} : ""),
      generator::theme_at(tables, depth));
}

int likeliest_next_depth(const game::State& state) {
  constexpr int close = 5;
  const auto steps_to = [&](std::optional<Cell> stairs) {
    return stairs ? std::min(manhattan_distance(*stairs, state.cell), close) : close;
  };
  const int up = steps_to(way_up(state.here().level));
  const int down = steps_to(goal_of(state.here().level));
  const bool climbs = up == down ? state.party.has_goal : up < down;
  return climbs && state.depth > 1 ? state.depth - 1 : state.depth + 1;
}

}  // namespace delvewick::scenes
