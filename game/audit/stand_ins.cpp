#include "game/audit/stand_ins.h"

#include "engine/generator/legend.h"

namespace delvewick::game {

std::vector<std::string> ids_with_stand_ins(const World& planned, const DungeonPlan& plan) {
  std::vector<std::string> faults;
  const auto lacks = [&](const std::string& place, std::string_view sort, const std::string& id) {
    faults.push_back(
        fmt::format("{}: the game has no {} '{}'; a mod that adds it may be missing", place, sort, id));
  };
  const auto need_district = [&](const std::string& place, const std::string& id) {
    if (!id.empty() && planned.content.looks.find_district(id) == nullptr) lacks(place, "district", id);
  };
  for (std::size_t index = 0; index < plan.depths.size(); ++index) {
    const std::string place = fmt::format("depth {}", index + 1);
    if (const auto* preset = std::get_if<generator::Preset>(&plan.depths[index]))
      need_district(place, preset->district);
    if (const auto* level = std::get_if<Level>(&plan.depths[index])) {
      need_district(place, level->district);
      for (const std::string& id : level->painted_districts) need_district(place, id);
    }
  }
  if (plan.preset) need_district("the campaign's preset", plan.preset->district);
  for (const generator::Vault& vault : planned.library->vaults) {
    if (vault.legend == nullptr) continue;
    for (const generator::LegendEntry& entry : vault.legend->entries) {
      const auto* guard = std::get_if<generator::GuardPost>(&entry.thing);
      if (guard != nullptr && !guard->type.empty() && !planned.content.monsters.contains({guard->type}))
        lacks(fmt::format("the vault '{}'", vault.name), "monster", guard->type);
    }
  }
  return faults;
}

}  // namespace delvewick::game
