#include "game/designer/panels/district_field.h"

#include "game/designer/widgets/fields.h"

namespace delvewick::designer {

bool choose_district(std::string& id, const Looks& looks, const std::string& theme) {
  std::vector<ListOption> choices{{"by the seed", ""}};
  for (const District& district : looks.districts()) {
    if (district.theme == theme) choices.push_back({district.id, district.name});
  }
  const std::optional<std::size_t> chosen = pick("District", id.empty() ? choices.front().text : id, choices);
  if (!chosen) return false;
  id = *chosen == 0 ? "" : choices[*chosen].text;
  return true;
}

}  // namespace delvewick::designer
