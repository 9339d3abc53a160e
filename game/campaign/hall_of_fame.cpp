#include "game/campaign/hall_of_fame.h"

#include <algorithm>

#include "game/campaign/dungeon_plan.h"
#include "game/campaign/saves/schema_json.h"
#include "game/campaign/saves/state_schema.h"
#include "game/rules/score.h"

namespace delvewick::game {
namespace saves {

constexpr auto schema_of(Of<HallHero>) {
  return std::tuple{field("name", &HallHero::name), field("race", &HallHero::race),
                    field("class", &HallHero::hero_class), field("level", &HallHero::level),
                    field("alive", &HallHero::alive)};
}
constexpr auto schema_of(Of<HallEntry>) {
  return std::tuple{field("score", &HallEntry::score), field("ending", &HallEntry::ending),
                    field("seed", &HallEntry::seed),   field("mode", &HallEntry::mode),
                    field("tally", &HallEntry::tally), field("heroes", &HallEntry::heroes),
                    field("mark", &HallEntry::mark),   field("campaign", &HallEntry::campaign)};
}

}  // namespace saves

namespace {

constexpr std::string_view hall_format = "delvewick-hall-of-fame";
constexpr int hall_version = 1;

std::vector<HallEntry> read_hall(JsonNode root) {
  root.expect_format(hall_format, hall_version);
  auto hall = saves::read_as<std::vector<HallEntry>>(root["entries"]);
  std::ranges::stable_sort(hall, std::greater{}, &HallEntry::score);
  return hall;
}

}  // namespace

HallEntry hall_entry_of(const Campaign& campaign) {
  const State& state = campaign.state();
  const Content& content = campaign.content();
  HallEntry entry{state.seed, state.mode, state.ending.value_or(Ending::retired), score_of(state),
                  state.tally};
  for (const Hero& hero : state.party.heroes) {
    entry.heroes.push_back({hero.name, content.races[hero.race].name, content.classes[hero.hero_class].name,
                            hero.level, !hero.statuses.has(Status::dead)});
  }
  if (state.overlay_used) entry.mark = HallMark::designer;
  entry.campaign = campaign_name(campaign.plan().get());
  return entry;
}

Result<std::vector<HallEntry>> load_hall_of_fame(const std::filesystem::path& path, Warnings& warnings) {
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) return std::vector<HallEntry>{};
  return read_json_file(path, warnings, read_hall);
}

Result<> add_to_hall_of_fame(const std::filesystem::path& path, HallEntry entry) {
  Warnings ignored;
  return load_hall_of_fame(path, ignored).and_then([&](std::vector<HallEntry> hall) -> Result<> {
    if (std::ranges::find(hall, entry) != hall.end()) return {};
    hall.push_back(std::move(entry));
    return write_file(
        path, JsonValue::document(hall_format, hall_version).set("entries", saves::to_json(hall)).page());
  });
}

}  // namespace delvewick::game
