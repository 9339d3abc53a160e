#include "tools/sim/party_file.h"

#include "engine/core/json_reader.h"

namespace delvewick::sim {
namespace {

template <class Entry>
const Entry& read_reference(JsonNode node, const game::Table<Entry>& table, std::string_view sort) {
  const Entry* entry = table.find({node.as_name()});
  if (!entry) node.fail(fmt::format("there is no {} '{}'", sort, node.as_name()));
  return *entry;
}

game::HeroDesign read_member(JsonNode entry, const game::Content& content) {
  if (const auto id = entry.find("ready"))
    return read_reference(*id, content.heroes, "ready-made hero").design;
  game::HeroDesign design = game::read_hero_design(entry);
  if (const auto fault = design_fault(content, design)) {
    entry.fail(fmt::format("the guild would not take this hero ({})", name_of(*fault)));
  }
  return design;
}

HeroGoal read_goal(JsonNode entry, const game::Content& content, const game::HeroDesign& design) {
  HeroGoal goal;
  if (const auto id = entry.find("becomes"))
    goal.hero_class = read_reference(*id, content.classes, "class").id;
  if (const auto id = entry.find("path")) {
    const game::TalentPath& path = read_reference(*id, content.paths, "path");
    const game::ClassId hero_class = goal.hero_class.value_or(design.hero_class);
    if (path.hero_class != hero_class) {
      id->fail(fmt::format("'{}' is a path of the class '{}', not of '{}'", path.id.name,
                           path.hero_class.name, hero_class.name));
    }
    goal.path = path.id;
  }
  return goal;
}

}  // namespace

Result<PartyPlan> load_party(const game::Content& content, const std::filesystem::path& path,
                             Warnings& warnings) {
  return read_json_file(path, warnings, [&](JsonNode root) {
    root.expect_format("delvewick-party", 1);
    const std::vector<JsonNode> entries = root["heroes"].items();
    if (entries.empty() || entries.size() > game::largest_party) {
      root["heroes"].fail(
          fmt::format("expected 1 to {} heroes, found {}", game::largest_party, entries.size()));
    }
    PartyPlan plan;
    for (const JsonNode entry : entries) {
      plan.heroes.push_back(read_member(entry, content));
      plan.goals.push_back(read_goal(entry, content, plan.heroes.back()));
    }
    return plan;
  });
}

}  // namespace delvewick::sim
