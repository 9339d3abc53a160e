#include "game/campaign/checks/media_check.h"

#include <set>

#include "engine/core/files.h"
#include "engine/generator/library.h"

namespace delvewick::game {

std::vector<std::string> missing_furnishings(const World& world, const PictureCheck& check) {
  std::vector<std::string> faults;
  for (const generator::Furnishing& furnishing : world.library->furnishings) {
    std::set<std::string> types{furnishing.monument.type, furnishing.lamp.type};
    for (const auto& kind : furnishing.props) types.insert(kind.type);
    const PackFile file = world.content.files.find(fmt::format("furnishings/{}.json", furnishing.theme));
    const std::string origin = file.exists() && !file.is_shipped ? utf8_of(file.path()) : file.name;
    for (const std::string& type : types) {
      const Result<> drawn =
          check_pictures(pictures_of(world.content.looks.of(Prop{.type = type}), type), check);
      if (!drawn)
        faults.push_back(
            fmt::format("the prop '{}' in {} cannot be shown: {}", type, origin, drawn.error().message));
    }
  }
  return faults;
}

std::vector<std::string> missing_sounds(const Content& content) {
  std::vector<std::string> warnings;
  const auto need = [&](std::string_view sort, const std::string& id, std::string_view folder,
                        std::string_view sound) {
    const std::string name = fmt::format("sound/{}/{}.ogg", folder, sound);
    if (!sound.empty() && !content.files.find(name).exists())
      warnings.push_back(fmt::format(
          "the {} '{}' is silent: there is no {} in the game, a mod or the campaign", sort, id, name));
  };
  for (const Look& look : content.looks.all(LookKind::trigger)) need("look", look.id, "effects", look.sound);
  for (const Theme& theme : content.themes)
    need("theme", theme.id.name, "ambience", content.looks.ambience_of(theme.id.name));
  for (const District& district : content.looks.districts())
    need("district", district.id, "ambience", district.ambience);
  return warnings;
}

}  // namespace delvewick::game
