#include "engine/dungeon/floor_links.h"
#include "engine/level_file/level_file.h"
#include "game/rules/queries/pursuit.h"
#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"
#include "tests/support/results.h"

namespace delvewick::game {
namespace {

constexpr FloorLink far_cell{3, Cell{2, 0}};

Scenario facing(const FeatureKind& kind) {
  Scenario game{"", "|E @ . . >|", ""};
  game.toughen_party();
  game.level().features.add({2, 0}, kind);
  return game;
}

void expect_landed(const Scenario& game, const Story& story, TravelMethod by) {
  EXPECT_EQ(game.state.depth, far_cell.depth);
  EXPECT_EQ(game.state.cell, far_cell.cell);
  EXPECT_EQ(story.first<Arrived>().by, by);
}

TEST(Links, StairsLeadToTheirCellAndTheOthersAsBefore) {
  Scenario game = facing(StairsUp{far_cell});
  Scenario plain = game;
  game.step(Direction::east);
  expect_landed(game, game.run(Use{}), TravelMethod::stairs_up);
  plain.step(Direction::east, 3);
  plain.run(Descend{});
  EXPECT_EQ(plain.state.depth, 2);
}

TEST(Links, ATeleporterTakesThePartyToAnotherFloorOnceItIsAwake) {
  Scenario game = facing(Teleporter{.switches = {{"lever"}}, .link = far_cell});
  EXPECT_TRUE(game.step(Direction::east).has(NoticeKind::teleporter_asleep));
  game.state.here().progress.set({"lever"}, 1);
  game.step(Direction::west);
  expect_landed(game, game.step(Direction::east), TravelMethod::teleporter);
}

TEST(Links, AnOpenPitHurtsUnlessThePartyFloatsAndTakesItEitherWay) {
  Scenario game = facing(Trap{TrapType::pit, {}, far_cell, true});
  Scenario floating = game;
  const Story fall = game.step(Direction::east);
  expect_landed(game, fall, TravelMethod::pit);
  EXPECT_TRUE(fall.has<TrapSprung>());
  floating.state.party.blessings[Blessing::levitation] = 10;
  const Story drift = floating.step(Direction::east);
  expect_landed(floating, drift, TravelMethod::pit);
  EXPECT_FALSE(drift.has<TrapSprung>());
}

TEST(Links, AHiddenPitThatIsFoundCanBeClimbedDownButNotDisarmed) {
  Scenario game = facing(Trap{TrapType::pit, {}, far_cell});
  Scenario unwary = game;
  expect_landed(unwary, unwary.step(Direction::east), TravelMethod::pit);
  game.run(Search{});
  EXPECT_EQ(game.run(DisarmTrap{}).refusal(), Refusal::no_trap);
  EXPECT_TRUE(game.step(Direction::east).has<TrapAvoided>());
  expect_landed(game, game.run(Use{}), TravelMethod::stairs_down);
}

TEST(Links, NeitherTravelNorTheWayOutCrossesAnOpenPit) {
  Scenario game = facing(Trap{TrapType::pit, {}, far_cell, true});
  game.run(RevealLevel{});
  EXPECT_EQ(std::get<Halt>(next_step(game, {Destination::way_down})).reason, StopReason::open_pit);
  EXPECT_THAT(way_out(game.state.here(), {4, 0}), testing::IsEmpty());
  EXPECT_THAT(way_out(game.state.here(), {1, 0}), testing::SizeIs(1));
}

TEST(Links, SurviveTheLevelFile) {
  Level level = DrawnLevel{"", "|E . . . . >|", ""}.level;
  level.features.add({1, 0}, StairsUp{far_cell});
  level.features.add({2, 0}, StairsDown{FloorLink{7}});
  level.features.add({3, 0}, Teleporter{.link = far_cell});
  level.features.add({4, 0}, Trap{TrapType::pit, {{"lever"}}, far_cell, true});
  Warnings warnings;
  std::string text = level_json(level).pretty_text();
  EXPECT_TRUE(or_throw(parse_level(text, "a.json", warnings)) == level);
  EXPECT_THAT(warnings, testing::IsEmpty());
  text.replace(text.find(R"("pit")"), 5, R"("dart")");
  EXPECT_THAT(error_of(parse_level(text, "a.json", warnings)),
              testing::HasSubstr("only a pit can have 'leads_to'"));
}

}  // namespace
}  // namespace delvewick::game
