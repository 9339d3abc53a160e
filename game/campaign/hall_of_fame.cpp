#include "game/campaign/hall_of_fame.h"

#include <algorithm>

#include "engine/core/backups.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/saves/schema_json.h"
#include "game/campaign/saves/state_schema.h"
#include "game/rules/queries/score.h"

namespace delvewick::game {
namespace saves {

constexpr auto schema_of(Of<HallHero>) {
  return fields(field("name", &HallHero::name), field("race", &HallHero::race),
                field("class", &HallHero::hero_class), field("level", &HallHero::level),
                field("alive", &HallHero::alive));
}
constexpr auto schema_of(Of<HallEntry>) {
  return fields(field("score", &HallEntry::score), field("ending", &HallEntry::ending),
                field("seed", &HallEntry::seed), field("mode", &HallEntry::mode),
                field("tally", &HallEntry::run_stats), field("heroes", &HallEntry::heroes),
                field("mark", &HallEntry::mark), field("campaign", &HallEntry::campaign),
                field("difficulty", &HallEntry::difficulty),
                sparse_field("challenges", &HallEntry::challenges));
}

}  // namespace saves

namespace {

constexpr std::string_view hall_format = "delvewick-hall-of-fame";
constexpr int hall_version = 1;

// A damaged field keeps its default.
template <class Record>
void salvage(Record& record, JsonNode node, Warnings& damage) {
  const auto is_given = [&](std::string_view name, const auto&) { return node.find(name).has_value(); };
  saves::for_each_field(record, is_given,
                        [&]<class Value>(std::string_view name, Value& value, saves::Limits limits) {
                          read_or_skip(damage, [&] {
                            if constexpr (saves::HasSchema<Value>) {
                              salvage(value, node[name], damage);
                            } else if constexpr (std::is_same_v<Value, std::vector<HallHero>>) {
                              for (const JsonNode hero : node[name].items())
                                salvage(value.emplace_back(), hero, damage);
                            } else {
                              Value read{};
                              saves::read_field(node, name, read, limits);
                              value = std::move(read);
                            }
                          });
                        });
}

Result<std::vector<HallEntry>> read_hall(BackedUpFile& file, Warnings& warnings) {
  std::vector<HallEntry> hall;
  const Result<bool> read = file.read(warnings, [&](JsonNode root, Warnings& damage) {
    for (const JsonNode entry : root["entries"].items()) {
      read_or_skip(damage, [&] {
        if (!entry.is_object()) entry.fail("expected an object");
        salvage(hall.emplace_back(), entry, damage);
      });
    }
  });
  std::ranges::stable_sort(hall, std::greater{}, &HallEntry::score);
  return read.map([&](bool) { return hall; });
}

// Races and classes are named in whichever language was in use, so they are left out of the comparison.
HallEntry in_any_language(HallEntry entry) {
  for (HallHero& hero : entry.heroes) hero.race = hero.hero_class = "";
  return entry;
}

}  // namespace

HallEntry hall_entry_of(const Campaign& campaign) {
  const State& state = campaign.state();
  const Content& content = campaign.content();
  HallEntry entry{state.seed, state.mode, state.ending.value_or(Ending::retired), score_of(state),
                  state.run_stats};
  for (const Hero& hero : state.party.heroes) {
    entry.heroes.push_back({hero.name, content.races[hero.race].name, content.classes[hero.hero_class].name,
                            hero.level, !hero.statuses.is_dead()});
  }
  if (state.workbench_used) entry.mark = HallMark::designer;
  entry.difficulty = state.difficulty;
  for (const TakenChallenge& taken : state.challenges) entry.challenges.push_back(taken.id);
  entry.campaign = campaign_name(campaign.plan().get());
  return entry;
}

Result<std::vector<HallEntry>> load_hall_of_fame(const std::filesystem::path& path, Warnings& warnings) {
  BackedUpFile file{path, hall_format, hall_version};
  return read_hall(file, warnings);
}

Result<> add_to_hall_of_fame(const std::filesystem::path& path, HallEntry entry, Warnings& damage) {
  BackedUpFile file{path, hall_format, hall_version};
  const std::size_t known = damage.size();
  return read_hall(file, damage).and_then([&](std::vector<HallEntry> hall) -> Result<> {
    if (std::ranges::count(hall, in_any_language(entry), in_any_language) == 0) {
      hall.push_back(std::move(entry));
    } else if (damage.size() == known) {
      return {};
    }
    return file.write(
        JsonValue::document(hall_format, hall_version).set("entries", saves::to_json(hall)).pretty_text());
  });
}

}  // namespace delvewick::game
