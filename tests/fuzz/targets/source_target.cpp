#include "tests/fuzz/targets/targets.h"
#include "tools/art/model/model_reader.h"
#include "tools/art/surface/surface_reader.h"
#include "tools/sound/score_reader.h"

namespace delvewick::fuzz {

bool read_as_source(const FuzzContext& fuzz_context, std::string_view input) {
  if (input.starts_with("#.surface"))
    return art::surface::read_textures(fuzz_context.put("input.surface", input)).has_value();
  if (input.starts_with("#.sound"))
    return sound::read_scores(fuzz_context.put("sounds/input.sound", input).parent_path()).has_value();
  return art::read_models(fuzz_context.put("input.model", input)).has_value();
}

Seeds source_seeds(const FuzzContext&) {
  Seeds seeds;
  for (const std::filesystem::path name :
       {"monsters/snake.model", "monsters/slime.model", "monsters/bat.model", "monsters/kobold.model",
        "icons/ui.model", "props/stairs.model", "screens/title.model", "screens/logo.model",
        "ui/frame.surface", "themes/caves.surface", "themes/forge.surface", "sound/ambience.sound",
        "sound/battle.sound", "sound/interface.sound"}) {
    seeds.push_back('#' + name.extension().string() + '\n' +
                    source_file("assets/source/" + name.generic_string()));
  }
  return seeds;
}

}  // namespace delvewick::fuzz
