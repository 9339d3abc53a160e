#include <cstdlib>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/landings.h"
#include "engine/story/proof/campaign_proof.h"
#include "game/campaign/checks/level_check.h"
#include "game/campaign/load_world.h"
#include "tests/game/story/told_scenario.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A level of no size stands for a generated floor.
story::CampaignProof linked_proof(std::vector<Level>& levels, std::string_view sections = R"("flags": [])",
                                  const std::atomic<bool>* stop = nullptr) {
  story::CampaignMap map{.has_finale = true};
  for (int depth = 1; Level & level : levels) {
    level.depth = depth++;
    map.floors.push_back(
        {level.maze.width() > 0 ? &level : nullptr, {}, level.features.locate<Waystone>().has_value()});
  }
  return story::prove_campaign(or_throw(story_from(sections)), map, story::ProofScope::everything,
                               story::campaign_state_budget, stop);
}

std::vector<std::string> words_of(const story::CampaignProof& proof) {
  std::vector<std::string> words;
  std::ranges::transform(proof.faults, std::back_inserter(words), &story::StoryFault::words);
  return words;
}

Trap pit_to(int depth, Cell cell) { return {TrapType::pit, {}, FloorLink{depth, cell}, true}; }

/// The pit lands in a closet.
std::vector<Level> floors_with_a_pit() {
  std::vector<Level> levels{DrawnLevel{"", "|E > kL. .|", ""}.level,
                            DrawnLevel{"", "|< . & .|. .|", ""}.level};
  levels[0].features.add({4, 0}, pit_to(2, {4, 0}));
  return levels;
}

TEST(LinkProof, APitIntoAPlaceWithNoWayOutIsADeadEndWithItsMoves) {
  std::vector<Level> levels = floors_with_a_pit();
  const story::CampaignProof proof = linked_proof(levels);
  ASSERT_THAT(words_of(proof), ElementsAre(HasSubstr("fall down the pit at 4,0 to 4,0 on depth 2")));
  const story::StoryFault& fault = proof.faults[0];
  EXPECT_EQ(fault.depth, 2);
  EXPECT_THAT(fault.cells, ElementsAre(Cell{4, 0}));
  std::vector<std::string> moves;
  std::ranges::transform(fault.way, std::back_inserter(moves), &story::StoryStep::words);
  EXPECT_THAT(moves,
              ElementsAre("go down to depth 1", "take key 'iron' at 2,0", HasSubstr("fall down the pit")));
}

TEST(LinkProof, APlaceThatOnlyAPitLeadsToIsNotUnreachable) {
  std::vector<Level> levels = floors_with_a_pit();
  levels[1].features.add({5, 0}, StairsUp{FloorLink{1, Cell{0, 0}}});
  EXPECT_THAT(words_of(linked_proof(levels)), IsEmpty());
  levels[0].features.clear({4, 0});
  EXPECT_THAT(words_of(linked_proof(levels)), ElementsAre("depth 2: no party can come to 4,0 and 1 more"));
}

TEST(LinkProof, StairsMayBeReachedOnlyThroughAnotherFloor) {
  std::vector<Level> levels{DrawnLevel{"", "|E . >|", ""}.level, DrawnLevel{"", "|< .|. >|", ""}.level,
                            DrawnLevel{"", "|< . &|", ""}.level};
  levels[0].features.add({1, 0}, StairsDown{FloorLink{2, Cell{2, 0}}});
  EXPECT_THAT(words_of(linked_proof(levels)), ElementsAre(HasSubstr("no ending can be reached")));
  levels[1].features.add({2, 0}, StairsUp{FloorLink{1, Cell{1, 0}}});
  EXPECT_THAT(words_of(linked_proof(levels)), IsEmpty());
}

TEST(LinkProof, MarksTheGateThatBarsTheWayBack) {
  std::vector<Level> levels{DrawnLevel{"", "|E . .|", ""}.level, DrawnLevel{"", "|<\". &|", ""}.level};
  levels[0].features.add({2, 0}, pit_to(2, {1, 0}));
  const story::CampaignProof proof = linked_proof(levels);
  ASSERT_FALSE(proof.faults.empty());
  EXPECT_THAT(proof.faults[0].words,
              HasSubstr("on the way back, the gate west of 1,0 on depth 2 stays shut"));
  EXPECT_THAT(proof.faults[0].cells, ElementsAre(Cell{1, 0}, Cell{0, 0}));
  EXPECT_EQ(proof.faults[0].way.back().words, "take the goal");
}

TEST(LinkProof, NamesAnOpenPitThatCutsACorridor) {
  std::vector<Level> levels{DrawnLevel{"", "|E . >|", ""}.level, DrawnLevel{"", "|< . &|", ""}.level};
  levels[0].features.add({1, 0}, pit_to(2, {1, 0}));
  EXPECT_THAT(words_of(linked_proof(levels)),
              ElementsAre(HasSubstr("on the way back, the pit at 1,0 on depth 1 is in the way")));
}

TEST(LinkProof, NamesALinkThatLeadsNowhere) {
  const auto faults_with = [](FloorLink link) {
    std::vector<Level> levels{DrawnLevel{"", "|E . >|", ""}.level, Level{},
                              DrawnLevel{"", "|< . &  |", ""}.level};
    levels[0].features.add({1, 0}, StairsDown{link});
    return words_of(linked_proof(levels));
  };
  EXPECT_THAT(faults_with({3, Cell{3, 0}}),
              ElementsAre("depth 1: the down stairs at 1,0 lead to 3,0 on depth 3, but that is rock"));
  EXPECT_THAT(faults_with({3, Cell{40, 0}}), ElementsAre(HasSubstr("outside the floor")));
  EXPECT_THAT(faults_with({4}), ElementsAre(HasSubstr("the last depth is 3")));
  EXPECT_THAT(faults_with({2, Cell{0, 0}}), ElementsAre(HasSubstr("that floor is generated")));
  EXPECT_THAT(faults_with({2}), IsEmpty());
}

TEST(LinkProof, ALoneLevelMayLeadToItsOwnCellsAndToOtherFloorsWaysUp) {
  const auto faults_with = [](FloorLink link) {
    Level level = DrawnLevel{"", "|E . > .|. .|", ""}.level;
    level.features.add({3, 0}, pit_to(1, {4, 0}));
    level.features.add({5, 0}, StairsDown{link});
    std::vector<std::string> words;
    for (const Fault& fault : check_playable(shipped_content(), level).faults) words.push_back(fault.words);
    return words;
  };
  EXPECT_THAT(faults_with({1, Cell{1, 0}}), IsEmpty());
  EXPECT_THAT(faults_with({4}), IsEmpty());
  EXPECT_THAT(faults_with({1, Cell{4, 0}}), ElementsAre(HasSubstr("fall down the pit at 3,0")));
  EXPECT_THAT(faults_with({2, Cell{1, 0}}), ElementsAre(HasSubstr("check the adventure instead")));
}

/// Ten floors from the generator, with three quests, a password and six links.
struct LongAdventure {
  explicit LongAdventure(const std::string& seed) {
    Warnings warnings;
    static const World world = or_throw(load_world(source_root(), {}, warnings));
    for (int depth = 1; depth <= 10; ++depth) {
      Level& level = levels.emplace_back(or_throw(world.make_level(seed, depth, "")));
      // The generator's sites are those of the standard story.
      level.triggers.remove_if(
          [](const Trigger& trigger) { return trigger.actions.front().verb == TriggerVerb::event; });
    }
    for (int quest = 0; quest < 3; ++quest) {
      start_event(1 + quest, fmt::format("asks{}", quest));
      start_event(4 + 2 * quest, fmt::format("found{}", quest));
      sections += fmt::format(
          R"({{"id": "asks{0}", "text": "Will you?", "repeat": true, "choices": [
                {{"text": "Yes", "if": "not quest.q{0}", "then": {{"do": [{{"quest": "q{0}", "step": "go"}}]}}}},
                {{"text": "Here", "if": "has{0}", "then": {{"do": [{{"finish": "q{0}"}}, {{"add": "told"}}, {{"clear": "has{0}"}}]}}}}]}},
             {{"id": "found{0}", "if": "quest.q{0}", "text": "There it is.", "do": [{{"set": "has{0}"}}]}},)",
          quest);
      quests += fmt::format(
          R"({1}{{"id": "q{0}", "name": "Q", "steps": [{{"id": "go", "text": "Go."}}], "closes_if": "goal"}})",
          quest, quest > 0 ? "," : "");
    }
    start_event(10, "door");
    const Cell goal = goal_of(levels[9]).value();
    for (const Direction side : directions) {
      if (is_open(levels[9], {goal, side})) levels[9].maze.set_edge({goal, side}, Gate{{{"spoken"}}, side});
    }
    sections = fmt::format(R"("flags": ["told", "has0", "has1", "has2"], "quests": [{}], "events": [{}
      {{"id": "door", "text": "Word?", "choices": [
        {{"text": "Say it", "answers": ["pear"], "clue": "told > 2", "then": {{"do": [{{"set": "spoken"}}]}}}}]}}])",
                           quests, sections);
    for (const auto& [from, to] : {std::pair{1, 3}, {2, 5}, {5, 6}, {7, 4}, {8, 9}, {9, 2}})
      levels[from - 1].features.add(spare_cell(from), Trap{TrapType::pit, {}, FloorLink{to, spare_cell(to)}});
  }

  static bool is_open(const Level& level, EdgeId edge) { return !is<Wall>(level.maze.edge(edge)); }

  /// A different one each time, that can be walked to from the way up.
  Cell spare_cell(int depth) {
    const Level& level = levels[depth - 1];
    std::vector<Cell> cells = trap_landings(level);
    std::erase_if(cells, [&](Cell cell) { return !level.triggers.at(cell, Direction::north).empty(); });
    return cells[++cells_taken * 37 % cells.size()];
  }
  void start_event(int depth, const std::string& id) {
    levels[depth - 1].triggers.add({spare_cell(depth), Direction::north, {{TriggerVerb::event, id}}});
  }

  std::vector<Level> levels;
  std::string sections;
  std::string quests;
  std::size_t cells_taken = 0;
};

TEST(LinkProof, CopesWithTenFloorsFromTheGenerator) {
  const char* sweep = std::getenv("DELVEWICK_SWEEP");
  for (int seed = 1; seed <= (sweep == nullptr ? 1 : std::stoi(sweep)); ++seed) {
    LongAdventure adventure{std::to_string(seed)};
    const story::CampaignProof proof = linked_proof(adventure.levels, adventure.sections);
    EXPECT_THAT(words_of(proof), IsEmpty()) << "seed " << seed;
    EXPECT_LT(proof.states, story::campaign_state_budget / 4) << "seed " << seed;
    RecordProperty(fmt::format("states {}", seed), static_cast<int>(proof.states));
  }
}

TEST(LinkProof, EndsAtOnceWhenItIsStopped) {
  std::vector<Level> levels = floors_with_a_pit();
  const std::atomic<bool> stop = true;
  const story::CampaignProof proof = linked_proof(levels, R"("flags": [])", &stop);
  EXPECT_THAT(proof.faults, testing::Contains(testing::Field(&story::StoryFault::kind,
                                                             story::StoryFaultKind::over_budget)));
  EXPECT_EQ(proof.states, 1);
}

}  // namespace
}  // namespace delvewick::game
