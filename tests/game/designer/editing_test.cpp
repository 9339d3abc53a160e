#include "engine/core/random.h"
#include "engine/dungeon/hints.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "game/designer/editing/clean_up.h"
#include "game/designer/editing/links.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/vault_plan.h"
#include "game/designer/editing/words.h"
#include "game/designer/files/annotated_level.h"
#include "game/designer/map/palette.h"
#include "game/designer/model/preview_walker.h"
#include "tests/game/designer/workbench_fixture.h"
#include "tests/support/scripts.h"
#include "tests/support/shipped_looks.h"

namespace delvewick::designer {
namespace {

using enum Direction;
using testing::ElementsAre;
using testing::HasSubstr;

Spot on(int x, int y = 0) { return {{x, y}}; }
Spot beside(int x, Direction side) { return {{x, 0}, side, true}; }

Level stroked(const Level& level, const Brush& brush, const std::vector<Spot>& path) {
  Level result = or_throw(painted(level, brush, path));
  clean_up_after_edit(result, level);
  return result;
}

Level cropped(const Level& level, int width, int height, bool wraps) {
  Level result = or_throw(resized(level, width, height, wraps));
  clean_up_after_edit(result, level);
  return result;
}

std::vector<std::string> named_by(const Level& before, const Level& after, ChangeKind kind) {
  std::vector<std::string> words;
  for (const LevelChange& change : diff_levels(before, after).changes) {
    if (change.kind == kind) words.push_back(change.words);
  }
  return words;
}

std::size_t things_in(const Level& level) {
  return level.features.size() + level.maze.built_edges().size() + level.monsters.size() +
         level.items.size() + level.props.size() + level.lights.size() + level.rooms.size() +
         level.triggers.size() + level.conditionals.size() + level.puzzles.size();
}

Level plain_corridor() { return DrawnLevel{"-----------", "|< . . . >|", "-----------"}.level; }

Result<Level> reread(const Level& level) {
  Warnings warnings;
  return read_json(level_json(level).pretty_text(), "level.json", warnings, read_level);
}

TEST(Triggers, SurviveEditsAroundThemAndAreNamedWhenTheirCellGoes) {
  Level level = DrawnLevel{"-----------", "|< k . . >|", "-----------"}.level;
  level.triggers.add(lever_at({3, 0}, TriggerVerb::toggle, "sluice", "iron"));
  level.maze.set_edge({{2, 0}, east}, gate_open_if("iron and not sluice"));
  const Level edited =
      stroked(stroked(level, FeatureKind{Chest{}}, {on(3)}), Edge{Gate{}}, {beside(2, east)});
  EXPECT_EQ(or_throw(reread(edited)).triggers, level.triggers);
  EXPECT_EQ(edited.maze, level.maze);
  EXPECT_THAT(named_by(level, cropped(level, 3, 1, false), ChangeKind::removed),
              testing::Contains("lever, if 'iron': toggle 'sluice' at 3,0 north"));

  rename_key(level, {"iron"}, {"jade"});
  EXPECT_EQ(level.triggers.begin()->condition.text(), "jade");
  EXPECT_EQ(std::get<Gate>(level.maze.edge({{2, 0}, east})).open_if.text(), "jade and not sluice");
}

std::vector<Trigger> triggers_of(const Level& level) {
  return {level.triggers.begin(), level.triggers.end()};
}

Brush brush_named(const std::vector<BrushGroup>& groups, std::string_view name) {
  for (const BrushGroup& group : groups) {
    if (const auto found = std::ranges::find(group.swatches, name, &Swatch::name);
        found != group.swatches.end())
      return found->brush;
  }
  throw Failure{fmt::format("no brush '{}'", name)};
}

TEST(Triggers, OfAModsLookArePaintedAndWorkTheGateThatLacksASwitch) {
  Warnings warnings;
  const Looks looks = or_throw(
      modded_looks(R"({"looks": [{"kind": "trigger", "id": "bell_rope", "name": "Rope"}]})", warnings));
  const std::vector<BrushGroup> brushes = renewed_brush_groups(all_brush_groups(shipped_looks()), looks);
  const Level gated = stroked(plain_corridor(), brush_named(brushes, "gate"), {beside(2, east)});
  EXPECT_FALSE(prove(gated).holds());
  const Level level = stroked(gated, brush_named(brushes, "bell rope"), {beside(1, south)});
  EXPECT_THAT(triggers_of(level),
              ElementsAre(Trigger{{1, 0}, south, {{TriggerVerb::toggle, "lever"}}, {}, "bell_rope"}));
  EXPECT_THAT(links_of(level), ElementsAre(Link{"lever", {1, 0}, EdgeId{{2, 0}, east}}));
  EXPECT_EQ(or_throw(reread(level)), level);
  // Painting over it changes only how it looks.
  EXPECT_THAT(triggers_of(stroked(level, brush_named(brushes, "button"), {beside(1, south)})),
              ElementsAre(Trigger{{1, 0}, south, {{TriggerVerb::toggle, "lever"}}, {}, "button"}));
}

TEST(Triggers, AreLinkedMovedAndErasedByPlace) {
  Level level = plain_corridor();
  level.triggers.add({{1, 0}, north, {{TriggerVerb::set, "sluice"}}, {}, "lever"});
  level.triggers.add({{1, 0}, north, {{TriggerVerb::say, "Stuck."}}});
  level.triggers.add({{1, 0}, std::nullopt, {{TriggerVerb::set, "bell"}}, {}, "plate"});
  level = stroked(level, Linker{}, {beside(1, north), beside(3, east)});
  EXPECT_THAT(links_of(level), ElementsAre(Link{"sluice", {1, 0}, EdgeId{{3, 0}, east}}));
  level = stroked(level, Mover{}, {beside(1, north), beside(2, south)});
  EXPECT_EQ(level.triggers.at({2, 0}, south).size(), 2);
  EXPECT_EQ(level.triggers.at({1, 0}).size(), 1);
  level = stroked(level, Eraser{}, {on(2)});
  EXPECT_THAT(triggers_of(level), ElementsAre(testing::Field(&Trigger::look, "plate")));
}

TEST(Triggers, KeepTheirUnknownFieldsWhenTheyAreSorted) {
  Warnings warnings;
  const AnnotatedLevel read = or_throw(parse_annotated_level(
      R"({"format": "delvewick-level", "version": 2, "width": 2, "height": 1, "cells": [".."], "triggers": [
          {"x": 1, "y": 0, "on": "enter", "do": [{"set": "far", "why": "test"}]},
          {"x": 0, "y": 0, "on": "enter", "do": [{"set": "near"}]}]})",
      "level.json", warnings));
  EXPECT_THAT(or_throw(level_text(read)), HasSubstr(R"({"set": "far", "why": "test"})"));
}

TEST(Triggers, WorkForThePreviewWalker) {
  Level level = plain_corridor();
  level.triggers.add(lever_at({0, 0}, TriggerVerb::toggle, "sluice"));
  level.triggers.add(plate_at({1, 0}, TriggerVerb::clear, "sluice"));
  level.maze.set_edge({{0, 0}, east}, gate_open_if("sluice"));
  PreviewWalker walker{level};
  EXPECT_TRUE(walker.step(east).empty());
  walker.face(north);
  EXPECT_TRUE(walker.use());
  EXPECT_FALSE(walker.step(east).empty());
  EXPECT_TRUE(walker.step(west).empty());
}

TEST(Brushes, AKeyAndALockAreLinkedWhicheverIsPaintedFirst) {
  const auto lock = [](const Level& level) {
    return stroked(level, Edge{Door{Locked{}}}, {beside(2, east)});
  };
  const auto key = [](const Level& level) { return stroked(level, FeatureKind{Key{}}, {on(1)}); };
  EXPECT_FALSE(prove(lock(plain_corridor())).holds());
  EXPECT_EQ(key(lock(plain_corridor())), lock(key(plain_corridor())));
  // The proof passes only because the lock got a free side, which a party coming up from below needs.
  EXPECT_TRUE(prove(key(lock(plain_corridor()))).holds());
}

TEST(Brushes, ASecondLockGetsAKeyOfItsOwn) {
  const Level level = stroked(DrawnLevel{"-----------", "|< kL. . >|", "-----------"}.level,
                              Edge{Door{Locked{}}}, {beside(3, east)});
  EXPECT_EQ(door_in_state<Locked>(level.maze.edge({{3, 0}, east}))->key.name, "copper");
}

TEST(Brushes, AFastStrokeLeavesNoGaps) {
  const Level level = stroked(blank_level(), GroundBrush{}, {on(9, 10), on(2, 1)});
  EXPECT_TRUE(level.maze.is_floor({2, 1}));
  EXPECT_TRUE(prove(level).holds());
}

TEST(Brushes, AWallStaysStraightWhenThePointerStrays) {
  const Level level = stroked(blank_level(), Edge{Wall{}}, {{{11, 10}, east}, {{13, 12}, north}});
  EXPECT_THAT(level.maze.built_edges(),
              ElementsAre(EdgeId{{11, 10}, east}, EdgeId{{11, 11}, east}, EdgeId{{11, 12}, east}));
}

TEST(Brushes, RefusalsSayWhatIsNeeded) {
  const auto refusal = [](const Brush& brush, const std::vector<Spot>& path) {
    return error_of(painted(plain_corridor(), brush, path));
  };
  EXPECT_THAT(refusal(Edge{Door{Closed{}}}, {beside(1, north)}), HasSubstr("two floor cells"));
  EXPECT_THAT(refusal(FeatureKind{Chest{}}, {on(9)}), HasSubstr("needs floor"));
  EXPECT_THAT(refusal(GroundBrush{false}, {on(0), on(4)}), HasSubstr("some floor"));
  EXPECT_THAT(refusal(Linker{}, {on(1), on(2)}), HasSubstr("from a key"));
}

TEST(Brushes, TeleportersAndHintsFollowWhatIsMovedOrErased) {
  Level level = stroked(plain_corridor(), FeatureKind{Teleporter{}}, {on(1), on(2)});
  level = stroked(level, Mover{}, {on(2), on(3)});
  EXPECT_EQ(level.features.find<Teleporter>({1, 0})->to, (Cell{3, 0}));
  EXPECT_EQ(stroked(level, Eraser{}, {on(3)}), plain_corridor());

  level = DrawnLevel{"-----------", "|< k . . >|", "-----------"}.level;
  level.features.add({0, 0}, Inscription{north, Hint{HintSubject::key, {1, 0}}});
  EXPECT_EQ(stroked(level, Mover{}, {on(1), on(3)}).features.find<Inscription>({0, 0})->hint->target,
            (Cell{3, 0}));
  EXPECT_EQ(stroked(level, Eraser{}, {on(1)}), plain_corridor());
}

TEST(Links, JoinInEitherOrderAndLinkingASwitchAgainUnlinksIt) {
  const Level level = DrawnLevel{"-------------", "|< k s+. ^ >|", "-------------"}.level;
  const Level locked = stroked(level, Linker{}, {on(1), beside(3, west)});
  EXPECT_THAT(links_of(locked), ElementsAre(Link{"iron", {1, 0}, EdgeId{{2, 0}, east}}));
  EXPECT_EQ(stroked(level, Linker{}, {beside(3, west), on(1)}), locked);

  const Level wired = stroked(level, Linker{}, {on(2), on(4)});
  EXPECT_THAT(links_of(wired), ElementsAre(Link{"lever", {2, 0}, Cell{4, 0}}));
  EXPECT_EQ(stroked(wired, Linker{}, {on(2), on(4)}), level);
}

TEST(Links, RenamingAKeyRenamesItsDoors) {
  Level level = DrawnLevel{"---------", "|< kL. >|", "---------"}.level;
  rename_key(level, {"iron"}, {"bone"});
  EXPECT_THAT(links_of(level), ElementsAre(Link{"bone", {1, 0}, EdgeId{{1, 0}, east}}));
}

TEST(Brushes, WhateverIsPaintedCanBeSavedLeavesNoFalseHintAndNamesWhatItRemoves) {
  std::vector<Brush> brushes(6, Mover{});
  for (const BrushGroup& brush_group : all_brush_groups(shipped_looks())) {
    for (const Swatch& swatch : brush_group.swatches) brushes.push_back(swatch.brush);
  }
  Random random{7};
  Level level = cropped(players_level(5, 7), 22, 20, true);
  const auto any_spot = [&] {
    const Cell cell =
        random.chance(90) ? random.pick(level.maze.floor_cells()) : Cell{random.between(-2, 23), -1};
    const Direction side = random.pick(directions);
    return Spot{cell, side, random.chance(50)};
  };
  // Add a hint about the target, so that strokes often affect a hint's subject.
  const auto tell_of = [&](Cell target) {
    for (const HintSubject about : every<HintSubject>()) {
      if (level.maze.is_floor(target) && is_true(level, {about, target}))
        level.features.add(arrival(level), Inscription{.hint = Hint{about, target}});
    }
  };
  int strokes = 0;
  for (int round = 0; round < 10; ++round) {
    for (const Brush& brush : brushes) {
      std::array path{any_spot(), any_spot()};
      if (!level.items.empty() && random.chance(50)) path.front().cell = random.pick(level.items).cell;
      tell_of(path.front().cell);
      Result<Level> next = painted(level, brush, std::span{path}.first(random.between(1, 2)));
      if (!next) continue;
      clean_up_after_edit(*next, level);
      ASSERT_THAT(stale_hints(*next), testing::IsEmpty());
      ASSERT_GE(things_in(*next) + named_by(level, *next, ChangeKind::removed).size(), things_in(level));
      level = *next;
      ++strokes;
    }
    const Result<Level> read = reread(level);
    ASSERT_EQ(error_of(read), "");
    ASSERT_TRUE(*read == level);
  }
  EXPECT_GT(strokes, 200);
}

TEST(Reshaping, AStalkerThatIsMovedTakesItsDenAlong) {
  const Level before = blank_level();
  Level level = before;
  level.monsters.push_back(
      {.cell = {14, 13}, .type = "bat", .den = Den{{9, 10, 2, 2}, {9, 10}, Cell{10, 10}}});
  clean_up_after_edit(level, before);
  EXPECT_EQ(level.monsters.front().den, (Den{{13, 12, 2, 2}, {14, 13}}));
}

TEST(Reshaping, CroppingDropsWhatFallsOutside) {
  const Level whole = players_level(5, 7);
  const Level part = cropped(whole, 12, 14, false);
  EXPECT_TRUE(or_throw(reread(part)) == part);
  // Floor, danger, dressing and ceilings are each reported as one summary line.
  std::vector<std::string> removed = named_by(whole, part, ChangeKind::removed);
  EXPECT_THAT(removed, testing::Contains(testing::StartsWith("the dressing of ")));
  std::erase_if(removed, [](const std::string& words) {
    return words.starts_with("the dressing of ") || words.starts_with("the ceiling height of ");
  });
  EXPECT_EQ(removed.size(), things_in(whole) - things_in(part) + 2);
  EXPECT_THAT(error_of(resized(blank_level(), 3, 3, false)), HasSubstr("some floor"));
  EXPECT_THAT(error_of(resized(blank_level(), 257, 24, false)), HasSubstr("256"));
}

TEST(Changes, RemovalsFarFromTheBrushAreListedToo) {
  Level level =
      stroked(blank_level(), FeatureKind{Teleporter{TeleporterColor::green}}, {on(9, 10), on(14, 13)});
  level.features.add({11, 10}, Inscription{.side = north, .text = "Mind the gap"});
  EXPECT_THAT(named_by(level, stroked(level, GroundBrush{false}, {on(14, 13)}), ChangeKind::removed),
              ElementsAre("green teleporter (to 14,13) at 9,10", "green teleporter (to 9,10) at 14,13",
                          "1 floor cell"));
  EXPECT_THAT(named_by(level, stroked(level, GroundBrush{true}, {on(11, 9)}), ChangeKind::removed),
              ElementsAre("inscription (\"Mind the gap\") at 11,10 north"));
  EXPECT_THAT(named_by(level, stroked(level, FeatureKind{StairsDown{}}, {on(12, 10)}), ChangeKind::moved),
              ElementsAre("stairs down at 13,12, to 12,10"));
}

TEST(Changes, WhatIsPaintedOverIsNamed) {
  Level level = plain_corridor();
  level.features.add({1, 0}, Chest{.gold = 7, .items = {"long_sword"}});
  EXPECT_THAT(named_by(level, stroked(level, FeatureKind{Chest{}}, {on(1)}), ChangeKind::changed),
              ElementsAre("chest (7 gold, long sword) at 1,0, into chest"));
}

TEST(Changes, AnEditRemovesNoMoreThanItMust) {
  Level level = blank_level();
  level.features.add({12, 12}, Key{{"iron"}});
  level.features.add({9, 10}, Inscription{north, Hint{HintSubject::key, {12, 12}}, "Dear reader"});
  level.features.add({14, 10}, Teleporter{.to = {14, 13}});
  level.features.add({14, 13}, Teleporter{.to = {11, 11}});
  level.items.push_back({{11, 13}, "dagger"});
  const auto writing_after = [&](const Brush& brush, Spot spot) {
    return stroked(level, brush, {spot}).features.at({9, 10}).front().kind;
  };
  EXPECT_EQ(writing_after(Eraser{}, on(12, 12)), (FeatureKind{Inscription{north, {}, "Dear reader"}}));
  EXPECT_EQ(std::get<Inscription>(writing_after(GroundBrush{}, on(9, 9))).side, west);
  EXPECT_TRUE(stroked(level, Eraser{}, {on(14, 13)}).features.find<Teleporter>({14, 10}));
  EXPECT_EQ(stroked(level, FloorItem{.type = "torch"}, {on(11, 13)}).items.size(), 2U);
}

TEST(Changes, AHintFollowsItsSecretDoorAndGoesWithIt) {
  Level level = DrawnLevel{"-----------", "|< .#. . >|", "-----------"}.level;
  level.features.add({0, 0}, Inscription{north, Hint{HintSubject::secret_door, {1, 0}}});
  const Level moved = stroked(level, Mover{}, {beside(1, east), beside(3, east)});
  EXPECT_EQ(moved.features.find<Inscription>({0, 0})->hint->target, (Cell{3, 0}));
  const Level plain = stroked(level, Edge{Opening{}}, {beside(1, east)});
  EXPECT_EQ(plain, plain_corridor());
  EXPECT_THAT(named_by(level, plain, ChangeKind::removed),
              testing::Contains(HasSubstr("tells of the secret door")));
}

TEST(Words, AGroupIsItsTrueMembersAndAnItemHasItsDetails) {
  Level level = plain_corridor();
  level.monsters.push_back({.cell = {1, 0}, .type = "kobold", .members = {{"zombie", 2}}});
  level.items.push_back({{1, 0}, "dagger", 3, ItemDetails{.enchantment = -1, .cursed = true}});
  EXPECT_THAT(describe_cell(level, players_world().content, {1, 0}),
              ElementsAre(testing::_, testing::StartsWith("2 x Zombie:"), HasSubstr("looks like Kobold"),
                          "3 x Dagger (-1, cursed)"));
}

TEST(VaultPlans, KeepFloorBehindASecretBareAndSayWhatIsLost) {
  const Level level =
      DrawnLevel{"  -------", "  |. .|.|", "---   | |", "|<+k .#^|", "---   | |", "  |. .|.|", "  -------"}
          .level;
  const VaultPlan plan = vault_plan(level, {1, 0, 3, 3});
  EXPECT_THAT(plan.rows,
              ElementsAre("-------", "|. .|,|", "|   | |", "+. .#^|", "|   | |", "|. .|,|", "-------"));
  EXPECT_THAT(plan.losses, ElementsAre("key"));
  EXPECT_EQ(or_throw(vault_of(plan)).doorways.size(), 1U);
  EXPECT_THAT(error_of(vault_of(vault_plan(level, {1, 0, 1, 1}))), HasSubstr("2 to 40 cells"));
}

}  // namespace
}  // namespace delvewick::designer
