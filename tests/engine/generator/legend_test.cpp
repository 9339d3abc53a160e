#include <gmock/gmock.h>

#include <set>

#include "engine/dungeon/mechanisms.h"
#include "engine/generator/vault_json.h"
#include "engine/generator/vault_trial.h"
#include "engine/level_file/level_file.h"
#include "tests/engine/generator/shipped.h"
#include "tests/support/results.h"

namespace delvewick::generator {
namespace {

using testing::HasSubstr;

constexpr std::string_view cage_plan =
    R"("-------", "|1|2 b|", "|G-   |", "+a . .|", "", "|. . w|", "-------")";

Result<Vault> legend_vault(std::string_view fields, const std::string& name = "cage") {
  Warnings warnings;
  Result<Vault> vault = read_json(
      fmt::format(R"({{"format": "delvewick-vault", "version": 2, "plan": [{}], {}}})", cage_plan, fields),
      "v.json", warnings, read_vault);
  EXPECT_THAT(warnings, testing::IsEmpty());
  if (vault) name_vault(*vault, name);
  return vault;
}

std::string cage_legend(std::string_view more = "") {
  return fmt::format(R"("shuffle": ["12"], "variants": 2, "shared": ["alarm"], "legend": [
      {{"at": "G", "gate": "open and not alarm"}},
      {{"at": "a", "use": "lever", "side": "gate", "do": [{{"toggle": "open"}}, {{"clear": "alarm"}}]}},
      {{"at": "1", "place": "chest"}}, {{"at": "2", "place": "gold", "while": "open"}},
      {{"at": "b", "sign": "Second.", "in": 2}}, {{"at": "b", "place": "hazard", "while": "not open"}},
      {{"at": "w", "dressing": "chasm", "while": "open"}} {}])",
                     more);
}

Level cage_level(const Vault& vault, const Variation& variation = {}, int quarters = 0,
                 bool mirrored = false) {
  return or_throw(
      trial_level(shipped().library, shipped().tables, oriented(vault, quarters, mirrored), variation));
}

TEST(Legends, TurnWithThePlanAndLetThePartyOutOfACage) {
  const Level level = cage_level(or_throw(legend_vault(cage_legend())), {}, 1, true);
  // Mirrored and turned, the north-west corner of a plan is its south-east one.
  EXPECT_NE(level.features.find<Chest>({4, 4}), nullptr);
  EXPECT_EQ(level.triggers.at({3, 4}, Direction::east).size(), 1U);
  EXPECT_EQ(std::get<Gate>(level.maze.edge({{3, 4}, Direction::east})).free_way, Direction::west);
}

TEST(Legends, KeepTheirFlagsPrivateUnlessShared) {
  const auto condition_in = [](const std::string& name) {
    const Level level = cage_level(or_throw(legend_vault(cage_legend(), name)));
    return std::string{std::get<Gate>(level.maze.edge({{2, 2}, Direction::south})).open_if.text()};
  };
  EXPECT_EQ(condition_in("cage"), "cage.open and not alarm");
  EXPECT_NE(condition_in("my cage (2)"), condition_in("my cage (3)"));
}

TEST(Legends, VaryByShuffleAndVariant) {
  const Vault vault = or_throw(legend_vault(cage_legend()));
  std::set<std::pair<Cell, bool>> found;
  Random random;
  for (int draw = 0; draw < 60; ++draw) {
    const Level level = cage_level(vault, draw_variation(*vault.legend, random));
    found.emplace(level.features.locate<Chest>().value(), level.features.locate<Inscription>().has_value());
  }
  EXPECT_EQ(found.size(), 4U);
  EXPECT_EQ(variations_of(vault, 100).size(), 4U);
}

TEST(Legends, ConditionalThingsFollowTheFlagsAndARewardComesOnce) {
  Level level = cage_level(or_throw(legend_vault(cage_legend())));
  Progress progress;
  const auto pull = [&] {
    progress = result_of(level, progress, Touch::using_side({{2, 3}, Direction::north})).progress.value();
    update_conditionals(level, progress);
    Warnings warnings;
    EXPECT_TRUE(or_throw(parse_level(level_json(level).pretty_text(), "l.json", warnings)) == level);
  };
  EXPECT_TRUE(level.features.locate<Hazard>());
  EXPECT_THAT(level.items, testing::IsEmpty());
  pull();
  EXPECT_FALSE(level.features.locate<Hazard>());
  EXPECT_EQ(dressing_at(level, {4, 4}), Dressing::chasm);
  pull();
  EXPECT_TRUE(level.features.locate<Hazard>());
  pull();
  EXPECT_EQ(level.items.size(), 1U);
}

TEST(Legends, SurviveBeingWrittenIntoASave) {
  const Vault vault = or_throw(legend_vault(R"("role": "set_piece", )" + cage_legend()));
  Warnings warnings;
  Vault copy = or_throw(read_json(vault_json(vault).pretty_text(), "copy", warnings, read_vault));
  name_vault(copy, vault.name);
  for (const Variation& variation : variations_of(vault, 100))
    EXPECT_TRUE(cage_level(copy, variation) == cage_level(vault, variation));
}

TEST(Legends, FaultsAreRefusedWithTheirPlace) {
  const auto fault_with = [](const std::string& entry) {
    return error_of(legend_vault(cage_legend(", " + entry)));
  };
  EXPECT_THAT(fault_with(R"({"at": "Z", "place": "gold"})"), HasSubstr("the plan has no 'Z'"));
  EXPECT_THAT(fault_with(R"({"at": "b"})"), HasSubstr("legend[7]: expected a thing"));
  EXPECT_THAT(fault_with(R"({"at": "b", "sign": "x", "prop": "urn"})"), HasSubstr("both sign and prop"));
  EXPECT_THAT(fault_with(R"({"at": "b", "sign": "x", "side": "gate"})"), HasSubstr("'b' at 2,0 has no gate"));
  EXPECT_THAT(fault_with(R"({"at": "a", "sign": "x", "side": "west"})"), HasSubstr("on a doorway"));
  EXPECT_THAT(fault_with(R"({"at": "w", "place": "chest"})"), HasSubstr("'w' at 2,2 is not floor"));
  EXPECT_THAT(fault_with(R"({"at": "2", "place": "event"})"), HasSubstr("cut off"));
  EXPECT_THAT(fault_with(R"({"at": "b", "guard": "sleeping", "while": "open"})"),
              HasSubstr("cannot come and go"));
  EXPECT_THAT(fault_with(R"({"at": "b", "place": "gold", "in": 3})"), HasSubstr("legend[7].in"));
}

}  // namespace
}  // namespace delvewick::generator
