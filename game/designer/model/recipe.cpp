#include "game/designer/model/recipe.h"

#include <algorithm>
#include <charconv>

#include "engine/core/files.h"
#include "engine/core/text.h"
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

Result<Mould> mould_for(const Materials& materials, const Recipe& recipe) {
  return catching([&] {
    Mould mould{materials.shipped, game::generator_tables(materials.content), {}, recipe.depth};
    const std::string name = recipe.preset.empty()
                                 ? generator::usual_preset(mould.library, mould.tables, recipe.depth)
                                 : recipe.preset;
    const auto own = std::ranges::find(materials.own_presets, name, &generator::Preset::name);
    if (recipe.tuned || own != materials.own_presets.end()) {
      mould.preset = recipe.tuned ? *recipe.tuned : *own;
      if (recipe.tuned) mould.preset.name = "tuned";
      generator::add_vaults(mould.library, materials.own_vaults);
      return mould;
    }
    Warnings unheard;
    mould.preset = or_throw(generator::find_preset(mould.library, name, unheard));
    const bool is_file = mould.preset.name != plain_name(name);
    if (is_file)
      generator::add_vaults(mould.library, or_throw(generator::vaults_beside(path_from_utf8(name), unheard)));
    return mould;
  });
}

}  // namespace delvewick::designer
