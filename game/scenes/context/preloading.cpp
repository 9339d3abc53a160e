#include "game/scenes/context/preloading.h"

#include "engine/generator/tables.h"
#include "game/campaign/dungeon_plan.h"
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
  const generator::Preset* preset = std::get_if<generator::Preset>(listed);
  if (preset == nullptr && plan != nullptr && plan->preset) preset = &*plan->preset;
  const generator::Tables tables = game::generator_tables(campaign.content());
  viewport.prepare(
      generator::district_at(tables, state.seed, depth, preset ? std::string_view{preset->district} : ""),
      generator::theme_at(tables, depth));
}

}  // namespace delvewick::scenes
