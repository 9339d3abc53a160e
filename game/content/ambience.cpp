#include "game/content/ambience.h"

#include "engine/looks/cell_district.h"

namespace delvewick::game {

std::string ambience_of(const Content& content, const std::string& theme, const District& district) {
  const auto loop = [&](const std::string& name) {
    return content.files.find("sound/ambience/" + name + ".ogg");
  };
  std::string of_theme{content.looks.ambience_of(theme)};
  if (district.id.empty()) return of_theme;

  const std::string& own = district.ambience.empty() ? district.id : district.ambience;
  if (district.ambience.empty() && !loop(own).exists()) return of_theme;
  const bool is_theme_changed = of_theme != theme || !loop(of_theme).is_shipped;
  const bool is_district_unchanged =
      loop(own).is_shipped && content.files.find("districts/" + district.id + ".json").is_shipped;
  return is_theme_changed && is_district_unchanged ? of_theme : own;
}

std::string ambience_at(const Content& content, const Level& level, Cell cell) {
  const District& district = district_of_cell(content.looks, level, cell);
  return ambience_of(content, district.id.empty() ? level.theme : district.theme, district);
}

}  // namespace delvewick::game
