#include <gmock/gmock.h>

#include <map>
#include <set>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/route.h"
#include "engine/level_file/level_file.h"
#include "engine/maps/text_map.h"
#include "engine/proof/proof.h"
#include "engine/puzzles/grades.h"
#include "engine/puzzles/placing.h"
#include "tests/engine/puzzles/puzzle_samples.h"
#include "tests/support/drawn_level.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

using testing::HasSubstr;

/// All that a save holds of the party on a level.
struct Walker {
  Cell cell;
  Progress progress;
  auto operator<=>(const Walker&) const = default;
};

Walker after_action(const Level& level, Walker walker, PuzzleAction action) {
  const Cell from = walker.cell;
  if (const Puzzle* puzzle = unsolved_puzzle_at(level, from, walker.progress)) {
    const PuzzleOutcome outcome = play_puzzle(*puzzle, {from, setting_of(*puzzle, walker.progress)}, action);
    record_outcome(*puzzle, outcome, walker.progress);
    // The last setting of a solved room is only for show.
    if (outcome.result == PuzzleResult::solved) reset_puzzle(*puzzle, walker.progress);
    walker.cell = outcome.state.cell;
  } else if (action.kind == PuzzleAction::Kind::step) {
    walker.cell = step_leads_to(level, {from, action.way}, walker.progress).value_or(from);
    if (const Puzzle* entered = puzzle_at(level, walker.cell))
      enter_puzzle(*entered, walker.cell, walker.progress);
  }
  walker.progress =
      result_of(level, walker.progress, Touch::arriving(walker.cell)).progress.value_or(walker.progress);
  return walker;
}

/// Whether every state can be walked from to both stairs and, while the room is unsolved, to its entrance.
/// The party may also reset the room, or leave at any moment and return by either stairs, but never counts on
/// that.
bool is_sound_by_brute_force(const Level& level) {
  const Puzzle& puzzle = level.puzzles.front();
  const std::array stairs{arrival(level), arrival_from_below(level)};
  std::map<Walker, std::vector<Walker>> comes_from{{{stairs[0]}, {}}};
  std::vector<Walker> states{{stairs[0]}};
  const auto meet = [&](const Walker& state) -> std::vector<Walker>& {
    if (!comes_from.contains(state)) states.push_back(state);
    return comes_from[state];
  };
  for (std::size_t next = 0; next < states.size();) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `meet` may move the states.
    const Walker state = states[next++];
    for (const PuzzleAction action : every_plain_action())
      meet(after_action(level, state, action)).push_back(state);
    meet(after_action(level, state, {PuzzleAction::Kind::reset}));
    for (const Cell cell : stairs) meet({cell, state.progress});
  }
  const auto all_lead_to = [&](const auto& is_end, const auto& counts) {
    std::vector<Walker> open;
    std::ranges::copy_if(states, std::back_inserter(open), is_end);
    std::set<Walker> seen{open.begin(), open.end()};
    for (std::size_t next = 0; next < open.size(); ++next) {
      for (const Walker& before : comes_from[open[next]]) {
        if (seen.insert(before).second) open.push_back(before);
      }
    }
    return std::ranges::all_of(states,
                               [&](const Walker& state) { return !counts(state) || seen.contains(state); });
  };
  const auto any = [](const Walker&) { return true; };
  const auto is_inside = [&](const Walker& state) {
    return unsolved_puzzle_at(level, state.cell, state.progress) != nullptr;
  };
  return all_lead_to([&](const Walker& state) { return state.cell == stairs[0]; }, any) &&
         all_lead_to([&](const Walker& state) { return state.cell == stairs[1]; }, any) &&
         all_lead_to([&](const Walker& state) { return is_solved(puzzle, state.progress); }, any) &&
         all_lead_to(
             [&](const Walker& state) { return is_inside(state) && state.cell == puzzle.entrance.cell; },
             is_inside);
}

/// Moves a railing, or takes away a clue or turns a gate round.
void damage(Puzzle& puzzle, Random& random) {
  if (!puzzle.clues.empty()) {
    puzzle.clues.resize(puzzle.clues.size() - random.below(2));
  } else if (!puzzle.gates.empty()) {
    PuzzleGate& gate = random.pick(puzzle.gates);
    gate.opens_when_on = !gate.opens_when_on;
  } else {
    const int x = puzzle.area.x + random.below(puzzle.area.width - 1);
    const Cell cell{x, puzzle.area.y + random.below(puzzle.area.height - 1)};
    const EdgeId edge{cell, random.chance(50) ? Direction::east : Direction::south};
    if (std::erase(puzzle.railings, edge) == 0) puzzle.railings.push_back(edge);
  }
}

// clang-format off
Level passage_level() {
  return DrawnLevel{"    ---------    ",
                    "    |. . . .|    ",
                    "-----       -----",
                    "|< .a. . . .a. >|",
                    "-----       -----",
                    "    |. . . .|    ",
                    "    |       |    ",
                    "    |. . . .|    ",
                    "    ---------    "}.level;
}
// clang-format on
constexpr Area passage_room{2, 0, 4, 4};

Level passage_with(PuzzleKind kind, int seed) {
  Random random{static_cast<std::uint64_t>(seed)};
  return or_throw(with_new_puzzle(passage_level(), passage_room, kind, random));
}

std::string first_fault(const Level& level) {
  const Proof proof = prove(level);
  return proof.holds() ? "" : proof.faults.front().words;
}

TEST(PuzzleProof, AgreesWithBruteForceOnSoundAndDamagedRooms) {
  Random random;
  std::array<int, 2> verdicts{};
  for (const PuzzleKind kind : every_puzzle_kind()) {
    if (kind.grade == PuzzleGrade::hard) continue;
    // A dead end that holds a key, and a passage that can be entered from both doors.
    for (Level level : {one_puzzle_level(kind, 1), passage_with(kind, 1)}) {
      for (int damages = 0; damages < 3; ++damages, damage(level.puzzles.front(), random)) {
        const bool holds = prove(level).holds();
        ASSERT_TRUE(holds || damages > 0) << first_fault(level);
        ASSERT_EQ(holds, is_sound_by_brute_force(level)) << level_json(level).compact_text();
        ++verdicts[holds ? 1 : 0];
        if (!holds) break;
      }
    }
  }
  EXPECT_GE(std::ranges::min(verdicts), 10);
}

TEST(PuzzleProof, RefusesARoomThatDoesNotStandApart) {
  const Level sound = passage_with({}, 1);
  const auto fault_after = [&](const auto& change) {
    Level level = sound;
    change(level);
    return first_fault(level);
  };
  EXPECT_THAT(fault_after([](Level& level) { level.puzzles[0].exit.reset(); }),
              HasSubstr("neither its entrance nor its exit at 5,1"));
  EXPECT_THAT(fault_after([](Level& level) { level.maze.set_edge({{3, 3}, Direction::east}, Wall{}); }),
              HasSubstr("inside it at 3,3"));
  EXPECT_THAT(fault_after([](Level& level) { level.features.add({1, 1}, Teleporter{.to = {3, 3}}); }),
              HasSubstr("landing at 3,3"));
  EXPECT_THAT(fault_after([](Level& level) { level.features.add({3, 3}, Trap{}); }),
              HasSubstr("'trap' at 3,3"));
  EXPECT_THAT(
      fault_after([](Level& level) { level.triggers.add({{1, 1}, {}, {{TriggerVerb::clear, "puzzle_1"}}}); }),
      HasSubstr("flag changed by the trigger at 1,1"));
}

TEST(PuzzleProof, AGateMayWaitForARoomsFlag) {
  Level level = one_puzzle_level({PuzzleFamily::ice}, 1);
  const std::vector<EdgeId> edges = level.maze.built_edges();
  const EdgeId lock =
      *std::ranges::find_if(edges, [&](EdgeId id) { return door_in_state<Locked>(level.maze.edge(id)); });
  level.maze.set_edge(lock,
                      Gate{{level.puzzles[0].flag}, door_in_state<Locked>(level.maze.edge(lock))->free_way});
  EXPECT_EQ(first_fault(level), "");
  EXPECT_TRUE(route_to_goal(level));
  level.puzzles[0].flag = {"another"};
  EXPECT_NE(first_fault(level), "");
}

TEST(PuzzleLevels, NothingLandsInARoom) {
  const Level level = one_puzzle_level({}, 1);
  for (const Cell cell : trap_landings(level)) EXPECT_EQ(puzzle_at(level, cell), nullptr);
  EXPECT_FALSE(trap_landings(level).empty());
}

TEST(PuzzleRoutes, CanBePlayedFromAnyStateAndAreShortOnceSolved) {
  for (const PuzzleKind kind : every_puzzle_kind()) {
    const Level level = passage_with(kind, 2);
    const Cell stairs = *goal_of(level);
    const RouteRules rules{
        [&](EdgeId step, const Progress& progress) { return step_leads_to(level, step, progress); },
        [&](Cell cell) { return cell == stairs; }};
    Walker walker{arrival(level)};
    // A new route for each move, so that it starts from every state on the way.
    for (int moves = 0; moves < 100 && walker.cell != stairs; ++moves) {
      const RouteMove move = find_moves(level, walker.cell, walker.progress, rules).value().front();
      walker = after_action(level, walker, move.in_puzzle.value_or(PuzzleAction{.way = move.edge.side}));
    }
    ASSERT_EQ(walker.cell, stairs);
    EXPECT_TRUE(level.puzzles[0].is_on_main_route);
    EXPECT_GT(route_to_goal(level)->size(), 7U);
    EXPECT_EQ(find_route(level, stairs, arrival(level), walker.progress)->size(), 7U);
  }
}

TEST(PuzzleRoutes, StepFromCellToCellEvenOnIce) {
  const Level level = one_puzzle_level({PuzzleFamily::ice, PuzzleGrade::normal}, 1);
  Cell cell = arrival(level);
  for (const EdgeId step : route_to_goal(level).value_or(Route{})) {
    ASSERT_EQ(step.cell, cell);
    cell = cell + step.side;
  }
  EXPECT_EQ(cell, goal_of(level));
}

TEST(PuzzlePlacing, SaysWhyARoomWillNotDo) {
  Random random;
  const auto refusal = [&](const Area& area) {
    return with_new_puzzle(passage_level(), area, {}, random).error().message;
  };
  EXPECT_THAT(refusal({0, 0, 6, 4}), HasSubstr("'stairs_up' at 0,1"));
  EXPECT_THAT(refusal({2, 0, 4, 3}), HasSubstr("this one has 6"));
  EXPECT_THAT(refusal({2, 0, 4, 9}), HasSubstr("within the level"));
  EXPECT_THAT(puzzle_level({}, "1", 3, 9).error().message, HasSubstr("not 3x9"));
}

TEST(PuzzleFile, KeepsEveryKind) {
  for (const PuzzleKind kind : every_puzzle_kind()) {
    for (const Level& level : {one_puzzle_level(kind, 3), passage_with(kind, 3)}) {
      Warnings warnings;
      EXPECT_EQ(or_throw(parse_level(level_json(level).pretty_text(), "one.json", warnings)), level);
      EXPECT_THAT(warnings, testing::IsEmpty());
    }
  }
}

TEST(PuzzleFile, TheSampleOfEveryFamilyOpensAndPassesTheProof) {
  Warnings warnings;
  const Level level =
      or_throw(load_level(source_root() / "tests/formats/level_version_2_puzzles.json", warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(level.puzzles.size(), count_of<PuzzleFamily>);
  EXPECT_EQ(first_fault(level), "");
  for (const Puzzle& puzzle : level.puzzles) EXPECT_EQ(measure_puzzle(puzzle).value().moves, puzzle.moves);
}

TEST(PuzzleFile, RefusesAMalformedRoomNamingTheFileAndTheCause) {
  const auto refusal = [](PuzzleKind kind, const auto& change) {
    Level level = one_puzzle_level(kind, 1);
    change(level.puzzles.front());
    Warnings warnings;
    const Result<Level> read = parse_level(level_json(level).pretty_text(), "bad.json", warnings);
    return read ? "" : read.error().message;
  };
  EXPECT_THAT(refusal({}, [](Puzzle& puzzle) { puzzle.parts.clear(); }),
              testing::AllOf(HasSubstr("bad.json"), HasSubstr("which nothing works")));
  EXPECT_THAT(refusal({}, [](Puzzle& puzzle) { puzzle.parts[0].cell = {}; }), HasSubstr("outside the room"));
  EXPECT_THAT(refusal({}, [](Puzzle& puzzle) { puzzle.railings = {puzzle.entrance}; }),
              HasSubstr("not between two cells"));
  EXPECT_THAT(refusal({}, [](Puzzle& puzzle) { puzzle.goal = puzzle.entrance.cell; }),
              HasSubstr("shares its cell"));
  EXPECT_THAT(refusal({PuzzleFamily::mirrors}, [](Puzzle& puzzle) { puzzle.lamp.reset(); }),
              HasSubstr("needs a lamp"));
  EXPECT_THAT(refusal({PuzzleFamily::sentinel}, [](Puzzle& puzzle) { puzzle.sentinel.reset(); }),
              HasSubstr("needs a sentinel"));
  EXPECT_THAT(
      refusal({PuzzleFamily::clues}, [](Puzzle& puzzle) { puzzle.clues = {{ClueForm::before, {0, 5}}}; }),
      HasSubstr("2 different signs from 0 to 2"));
}

TEST(PuzzleMaps, ATextMapShowsRailingsGatesAndParts) {
  // clang-format off
  const std::initializer_list<std::string_view> rows{"---------",
                                                     "|@ Aa$|B|",
                                                     "---------"};
  // clang-format on
  Level level{.maze = {4, 1}, .puzzles = {puzzle_alone(PuzzleFamily::levers, rows)}};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  EXPECT_THAT(text_map(level, {}), HasSubstr("|. Aa!:B|"));
}

}  // namespace
}  // namespace delvewick
