#include "game/designer/model/level_params.h"

#include <algorithm>
#include <charconv>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/load_world.h"

namespace delvewick::designer {

std::string seed_after(const std::string& seed, int steps) {
  constexpr std::size_t most_digits = 15;
  if (steps == 0) return seed;
  const std::size_t digits =
      std::max(seed.find_last_not_of("0123456789") + 1, seed.size() - std::min(seed.size(), most_digits));
  std::int64_t number = 0;
  std::from_chars(seed.data() + digits, seed.data() + seed.size(), number);
  return seed.substr(0, digits) + std::to_string(std::max<std::int64_t>(number + steps, 0));
}

Result<GeneratorInputs> generator_inputs_for(const LoadedAssets& assets, const LevelParams& params) {
  return catching([&] {
    GeneratorInputs inputs{assets.shipped, game::generator_tables(assets.content), {}, params.depth};
    if (!params.theme.empty() && assets.plan != nullptr) inputs.tables.themes = {{params.theme, 1}};
    const std::string name = params.preset.empty()
                                 ? generator::usual_preset(inputs.library, inputs.tables, params.depth)
                                 : params.preset;
    const auto own = std::ranges::find(assets.own_presets, name, &generator::Preset::name);
    if (params.tuned || own != assets.own_presets.end()) {
      inputs.preset = params.tuned ? *params.tuned : *own;
      if (params.tuned) inputs.preset.name = "tuned";
      generator::add_vaults(inputs.library, assets.own_vaults);
      return inputs;
    }
    Warnings unheard;
    inputs.preset = or_throw(generator::find_preset(inputs.library, name, unheard));
    const bool is_file = inputs.preset.name != plain_name(name);
    if (is_file)
      generator::add_vaults(inputs.library,
                            or_throw(generator::vaults_beside(path_from_utf8(name), unheard)));
    return inputs;
  });
}

Result<GeneratorInputs> floor_inputs(const LoadedAssets& assets, const Adventure& adventure, int depth) {
  return generator_inputs_for(assets, {.depth = depth}).map([&](GeneratorInputs inputs) {
    const game::DungeonPlan* plan = assets.plan.get();
    if (plan == nullptr || plan->depths.size() != adventure.floors.size()) return inputs;
    // As in the game, the draw keeps clear of the districts that other floors name.
    for (int other = 1; other <= std::ssize(plan->depths); ++other) {
      const auto& design = adventure.floors[other - 1].design;
      const auto* preset = std::get_if<generator::Preset>(&plan->depths[other - 1]);
      std::string district = preset != nullptr ? preset->district : "";
      if (design != nullptr) district = district_of(assets.content.looks, design->level).id;
      if (!district.empty()) inputs.tables.named_districts.push_back({district, other});
    }
    if (const auto* own = std::get_if<generator::Preset>(&plan->depths[depth - 1])) {
      inputs.preset = *own;
    } else if (plan->preset) {
      inputs.preset = *plan->preset;
    }
    return inputs;
  });
}

}  // namespace delvewick::designer
