#include <gmock/gmock.h>

#include "game/designer/adventure/adventure_files.h"
#include "game/designer/commands/wire_command.h"
#include "game/designer/editing/condition_rows.h"
#include "game/designer/editing/links.h"
#include "tests/game/designer/wiring_fixture.h"

namespace delvewick::designer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each as "name@floor setters/readers", where floor 0 is the whole adventure.
std::vector<std::string> flag_summary(const Adventure& adventure) {
  std::vector<std::string> lines;
  for (const FlagUses& flag : flags_of(adventure))
    lines.push_back(fmt::format("{} {}/{}", flag_of_floor(flag.name, flag.floor), flag.setters.size(),
                                flag.readers.size()));
  return lines;
}

Adventure told(const Adventure& before, std::string_view sections) {
  return with_settled_flags(before, with_document(before, "story/main.json", story_with(sections)));
}

Adventure with_event_at(Adventure adventure, std::size_t floor, Cell cell, const std::string& event) {
  Level level = adventure.floors[floor].design->level;
  level.triggers.add({.cell = cell, .actions = {{TriggerVerb::event, event}}});
  return with_level(std::move(adventure), floor, std::move(level));
}

std::string refusal_by_loader(const Adventure& adventure) {
  Warnings warnings;
  const auto plan = adventure_plan(players_world(), adventure, warnings);
  return plan ? "" : plan.error().message;
}

TEST(Wires, JoinAGatesConditionAndPartFromIt) {
  Level level = two_floors_with_levers().floors[0].design->level;
  const auto gate = [&] { return std::get<Gate>(level.maze.edge(gate_of_floor.edge())); };
  level.triggers.add({.cell = {0, 0}});
  link(level, {{0, 0}}, gate_of_floor);
  EXPECT_EQ(condition_of_gate(gate()), "lever and lever_2");
  EXPECT_TRUE(gate().open_if.empty());

  Gate either = gate();
  set_gate_condition(either, "not lever or lever_2", [](const std::string&) { return false; });
  level.maze.set_edge(gate_of_floor.edge(), either);
  EXPECT_EQ(links_of(level).size(), 2U);
  link(level, {{0, 0}}, gate_of_floor);
  EXPECT_EQ(condition_of_gate(gate()), "not lever");
  EXPECT_THAT(links_of(level), ElementsAre(Link{"lever", {1, 0}, gate_of_floor.edge()}));
}

TEST(Wires, ToAnotherFloorShareOneFlagAndLeaveItsNamesakeAlone) {
  const Adventure before = two_floors_with_levers();
  EXPECT_THAT(flag_summary(before), ElementsAre("lever@1 1/1", "lever@2 1/1"));
  const Adventure wired = or_throw(with_wire(before, {0, lever_of_floor}, {1, gate_of_floor}));
  EXPECT_THAT(flag_summary(wired), ElementsAre("floor_1_lever@0 1/2", "lever@2 1/1"));
  EXPECT_EQ(condition_of_gate(gate_on(wired, 1)), "lever and floor_1_lever");
  EXPECT_EQ(refusal_by_loader(wired), "");

  // Neither a new lever nor a new floor joins it unasked.
  EXPECT_EQ(id_for_new_switch(wired.floors[1].design->level).name, "lever_2");
  EXPECT_THAT(flag_summary(adventure_around(with_own_flags(wired.floors[0].design->level, wired))),
              ElementsAre("floor_1_lever_2@1 1/1"));
}

TEST(Flags, OfAnEventAreDeclaredWhileTheyAreUsedAndItsTriggerMaySetThem) {
  const Adventure placed = with_event_at(two_floors_with_levers(), 1, {0, 0}, "ask");
  const Adventure shared = told(placed, R"("events": [
      {"id": "ask", "text": "Well?", "do": [{"set": "asked"}, {"event": "answer"}]},
      {"id": "answer", "text": "Yes.", "do": [{"set": "lever@2"}]}])");
  EXPECT_THAT(flag_summary(shared), ElementsAre("asked@0 1/0", "floor_2_lever@0 2/1", "lever@1 1/1"));
  EXPECT_EQ(refusal_by_loader(shared), "");
  const auto actions_in = [](const Adventure& adventure) {
    return adventure.floors[1].design->level.triggers.at({0, 0}).front().actions;
  };
  EXPECT_THAT(actions_in(shared), ElementsAre(TriggerAction{TriggerVerb::event, "ask"},
                                              TriggerAction{TriggerVerb::may_set, "floor_2_lever"}));

  const Adventure silent =
      told(shared, R"("flags": ["asked", "floor_2_lever"], "events": [{"id": "ask", "text": "Well?"}])");
  EXPECT_THAT(flag_summary(silent), ElementsAre("floor_2_lever@0 1/1", "lever@1 1/1"));
  EXPECT_EQ(actions_in(silent).size(), 1U);
}

TEST(Flags, ThatAFileLeavesToEachFloorStayThere) {
  Adventure written =
      with_event_at(with_event_at(two_floors_with_levers(), 0, {0, 0}, "pull"), 1, {0, 0}, "pull");
  written = with_document(written, "story/main.json",
                          story_with(R"("events": [{"id": "pull", "text": "A", "do": [{"set": "lever"}]}])"));
  const Adventure edited =
      told(written, R"("events": [{"id": "pull", "text": "B", "do": [{"set": "lever"}]}])");
  EXPECT_TRUE(document_of(edited, "story/main.json")["flags"].is_null());
  EXPECT_THAT(flag_summary(or_throw(with_renamed_flag(edited, flags_of(edited).at(0), "sluice"))),
              ElementsAre("sluice@0 3/2"));
}

TEST(Flags, AreRenamedByTheirTokensAndNeverIntoAnother) {
  const Adventure before = told(two_floors_with_levers(), R"("events": [
      {"id": "ring", "on": "arrive", "if": "not bell and not bell_2", "text": "A bell.", "do": [{"set": "bell"}, {"say": "bell"}]}])");
  const FlagUses bell = flags_of(before).at(0);
  const Adventure after = or_throw(with_renamed_flag(before, bell, "gong"));
  EXPECT_EQ(document_of(after, "story/main.json").pretty_text(), story_with(R"("events": [
      {"id": "ring", "on": "arrive", "if": "not gong and not bell_2", "text": "A bell.", "do": [{"set": "gong"}, {"say": "bell"}]}],
      "flags": ["gong", "bell_2"])")
                                                                     .pretty_text());
  EXPECT_TRUE(flags_of(after).at(0).is_never_set());
  for (const char* taken : {"bell_2", "lever", "gold", "and", "7", "a-b", ""})
    EXPECT_FALSE(with_renamed_flag(before, bell, taken)) << taken;

  const FlagUses own = flags_of(before).back();
  EXPECT_THAT(with_renamed_flag(before, own, "bell").error().message, HasSubstr("taken"));
  EXPECT_THAT(flag_summary(or_throw(with_renamed_flag(before, own, "sluice"))),
              ElementsAre("bell@0 1/1", "bell_2@0 0/1", "lever@1 1/1", "sluice@2 1/1"));
}

TEST(Names, AreFoundAndRenamedEverywhereButInProse) {
  using story::IdSort;
  const auto adventure_naming = [](const char* event, const char* quest, const char* step) {
    return with_document(with_event_at(two_floors_with_levers(), 1, {3, 0}, event), "story/main.json",
                         story_with(fmt::format(R"(
        "quests": [{{"id": "{1}", "name": "Q", "steps": [{{"id": "{2}", "text": "hermit", "mark": "{0}"}}]}}],
        "events": [{{"id": "{0}", "text": "errand", "do": [{{"quest": "{1}", "step": "{2}"}}]}},
                   {{"id": "other", "text": "go", "choices": [{{"text": "A", "if": "seen.{0} and step.{1}.{2}",
                     "then": {{"text": "B", "do": [{{"finish": "{1}"}}]}}}}]}}])",
                                                event, quest, step)));
  };
  Adventure adventure = adventure_naming("hermit", "errand", "go");
  std::vector<std::string> places;
  for (const NameUse& use : uses_of(adventure, IdSort::event, "hermit")) places.push_back(use.words);
  EXPECT_THAT(places, ElementsAre("the trigger at 3,0 on floor 2", "the quest 'Q'", "the event 'go'"));
  EXPECT_FALSE(with_renamed(adventure, IdSort::event, "hermit", "other"));
  adventure = or_throw(with_renamed(adventure, IdSort::event, "hermit", "monk"));
  adventure = or_throw(with_renamed(adventure, IdSort::step, "errand.go", "errand.run"));
  adventure = or_throw(with_renamed(adventure, IdSort::quest, "errand", "task"));
  EXPECT_TRUE(adventure == adventure_naming("monk", "task", "run"));
  EXPECT_EQ(refusal_by_loader(adventure), "");
}

TEST(Names, OfItemsAreFoundInChestsDataAndSettings) {
  const auto adventure_naming = [](const std::string& item) {
    Adventure adventure = two_floors_with_levers();
    Level level = adventure.floors[0].design->level;
    level.features.add({3, 0}, Chest{.items = {item}});
    adventure.settings = adventure.settings.with("goal", JsonTree::object().with("item", item));
    const std::string data = fmt::format(
        R"({{"items": [{{"id": "{0}", "name": "bell"}}], "monsters": [{{"id": "bell", "drops": ["{0}"]}}]}})",
        item);
    return with_document(with_level(adventure, 0, level), "data/own.json", or_throw(JsonTree::parse(data)));
  };
  EXPECT_EQ(uses_of(adventure_naming("bell"), story::IdSort::item, "bell").size(), 3U);
  EXPECT_TRUE(or_throw(with_renamed(adventure_naming("bell"), story::IdSort::item, "bell", "gong")) ==
              adventure_naming("gong"));
}

}  // namespace
}  // namespace delvewick::designer
