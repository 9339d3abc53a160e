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
      std::optional<game::ClassId>& class_goal = plan.class_goals.emplace_back();
      if (const auto id = entry.find("becomes"))
        class_goal = read_reference(*id, content.classes, "class").id;
    }
    return plan;
  });
}

}  // namespace delvewick::sim
