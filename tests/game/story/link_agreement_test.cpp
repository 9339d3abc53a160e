// Plays small random campaigns with links, keys, levers and secret doors in every possible way.

#include <cstdlib>
#include <deque>
#include <map>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"
#include "engine/level_file/level_file.h"
#include "engine/story/proof/campaign_proof.h"
#include "game/rules/new_game.h"
#include "game/rules/story/start.h"
#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

constexpr Area linked_floor{0, 0, 3, 2};
constexpr std::string_view linked_story =
    R"("flags": ["a"], "events": [{"id": "jolt", "repeat": true, "do": [{"toggle": "own"}]}])";

class LinkedCampaignMaker {
 public:
  explicit LinkedCampaignMaker(Random& random) : random_{random}, last_{random.between(2, 3)} {}

  std::vector<Level> make() {
    std::vector<Level> levels;
    for (int depth = 1; depth <= last_; ++depth) levels.push_back(floor_at(depth));
    return levels;
  }

 private:
  Cell any_cell() {
    const int x = random_.below(linked_floor.width);
    return {x, random_.below(linked_floor.height)};
  }
  FloorLink any_link() {
    const int depth = random_.between(1, last_);
    return {depth, random_.chance(85) ? std::optional{any_cell()} : std::nullopt};
  }
  std::vector<SwitchId> any_switches() {
    return random_.chance(35) ? std::vector<SwitchId>{{random_.chance(50) ? "lever" : "own"}}
                              : std::vector<SwitchId>{};
  }
  std::string one_of(std::initializer_list<const char*> options) {
    return random_.pick(std::vector<std::string>{options.begin(), options.end()});
  }

  Edge any_edge(Direction side, bool& has_secret) {
    const Direction way = random_.chance(50) ? side : opposite(side);
    const std::optional<Direction> free_way = random_.chance(40) ? std::optional{way} : std::nullopt;
    switch (random_.below(7)) {
      case 0:
        return Wall{way};
      case 1:
        return Door{Locked{{"iron"}, free_way, random_.chance(30)}};
      case 2:
        return Gate{{{"lever"}}, free_way};
      case 3:
        return Gate{{}, free_way, condition_from(one_of({"own", "not own", "a", "not a"}))};
      case 4:
        // The proof finds all of a floor's secret doors at once.
        return std::exchange(has_secret, true) ? Edge{Wall{}} : Door{Secret{}};
      default:
        return Wall{};
    }
  }

  FeatureKind any_way() {
    const FloorLink link = any_link();
    switch (random_.below(7)) {
      case 0:
        return StairsUp{link};
      case 1:
        return StairsDown{link};
      case 2:
        return Teleporter{.switches = any_switches(), .link = link};
      case 3:
        return Teleporter{.to = any_cell(), .switches = any_switches()};
      case 4:
        return Trap{TrapType::pit, any_switches()};
      default:
        return Trap{TrapType::pit, any_switches(), link, random_.chance(50)};
    }
  }

  Level floor_at(int depth) {
    Level level{.depth = depth, .maze = {linked_floor.width, linked_floor.height}};
    for (const Cell cell : linked_floor) level.maze.set_floor(cell);
    bool has_secret = false;
    for (const Cell cell : linked_floor) {
      for (const Direction side : {Direction::east, Direction::south}) {
        if (random_.chance(35)) level.maze.set_edge({cell, side}, any_edge(side, has_secret));
      }
    }
    if (random_.chance(35)) {
      // A closet, which is easier to get into than out of.
      level.maze.set_edge({{2, 0}, Direction::south}, Wall{});
      level.maze.set_edge({{1, 0}, Direction::east}, any_edge(Direction::east, has_secret));
    }
    level.features.add({0, 0}, depth == 1 ? FeatureKind{Entrance{}} : StairsUp{});
    if (depth == last_ || random_.chance(80))
      level.features.add({2, 1}, depth == last_ ? FeatureKind{GoalItem{}} : StairsDown{});
    for (int ways = random_.between(1, 2); ways > 0; --ways) {
      const Cell cell = any_cell();
      if (level.features.at(cell).empty()) level.features.add(cell, any_way());
    }
    for (const FeatureKind& kind : {FeatureKind{Key{{"iron"}}}, FeatureKind{Switch{{"lever"}}}}) {
      if (random_.chance(50)) level.features.add(any_cell(), kind);
    }
    if (random_.chance(15)) level.features.add({1, 0}, Waystone{});
    if (random_.chance(60)) {
      const Cell cell{any_cell().x, 0};
      const auto side = random_.chance(60) ? std::optional{Direction::north} : std::nullopt;
      level.triggers.add(
          {cell, side,
           actions_from(one_of({R"([{"toggle": "own"}])", R"([{"set": "own"}])", R"([{"set": "a"}])",
                                R"([{"toggle": "a"}])", R"([{"event": "jolt"}])"}))});
    }
    return level;
  }

  Random& random_;
  int last_;
};

std::string place_key(int depth, Cell cell) { return fmt::format("{} {},{} ", depth, cell.x, cell.y); }

std::string progress_key(const Progress& progress) {
  return fmt::format("{} {} {}", progress.keys.size(), progress.value_of({"lever"}),
                     progress.value_of({"own"}));
}

/// It goes through `run_command`, and shares nothing with the proof.
class LinkedPlayer {
 public:
  LinkedPlayer(const std::vector<Level>& levels, const story::Story& story, bool has_town)
      : world_{Scenario{}.world} {
    world_.content.story = std::make_shared<const story::Story>(story);
    world_.content.outline = {.goal_depth = static_cast<int>(levels.size()),
                              .themes = world_.content.outline.themes,
                              .goal = world_.content.outline.goal};
    world_.content.outline.has_town = has_town;
    State state = new_state(world_.content, "links", {});
    state.party.heroes = {state.party.heroes[1]};
    state.party.heroes[0].hit_points = state.party.heroes[0].max_hit_points = 10'000;
    state.party.bag.clear();
    state.roster.clear();
    // Climbing down a pit that is known comes to the same as falling down one that is not.
    for (const Level& level : levels) state.levels[level.depth] = {level, {}, full_knowledge_of(level)};
    begin_story(world_, state);
    if (!has_town) run_command(world_, state, Warp{1}).value();
    number_of(std::move(state));
  }

  /// Returns false if there are more states than that.
  bool play(int most_states) {
    for (; next_ < std::ssize(states_) && next_ < most_states; ++next_) try_everything(states_[next_]);
    can_end_.resize(states_.size());
    std::vector<int> open;
    for (int at = 0; at < std::ssize(states_); ++at) {
      if (states_[at].ending) open.push_back(at);
    }
    while (!open.empty()) {
      const int at = open.back();
      open.pop_back();
      if (!can_end_[at]) std::ranges::copy(sure_sources_[at], std::back_inserter(open));
      can_end_[at] = true;
    }
    return next_ == std::ssize(states_);
  }

  bool can_always_end() const { return std::ranges::count(can_end_, false) == 0; }
  bool comes_to(int depth, Cell cell) const { return come_to_.contains(place_key(depth, cell)); }
  bool has_dead_end_at(int depth, Cell cell) const {
    for (std::size_t at = 0; at < states_.size(); ++at) {
      if (!can_end_[at] && states_[at].depth == depth && states_[at].cell == cell) return true;
    }
    return false;
  }
  bool can_stand(const story::StoryStep& step) const {
    return std::ranges::any_of(states_, [&](const State& state) {
      return state.depth == step.depth &&
             (step.depth == town_depth || (state.cell == step.cell && progress_key(state.here().progress) ==
                                                                          progress_key(step.progress)));
    });
  }

 private:
  int number_of(State state) {
    std::string key = place_key(state.depth, state.cell) + fmt::format("{} {} {}", state.party.has_goal,
                                                                       state.ending.has_value(),
                                                                       state.story.flags.value_of({"a"}));
    for (const auto& [depth, visit] : state.levels) {
      key += progress_key(visit.progress) + (state.waystones.contains(depth) ? "w" : "-");
      for (const EdgeId id : visit.level.maze.built_edges()) {
        const EdgeType type = type_of(visit.level.maze.edge(id));
        const bool is_shut =
            type == EdgeType::secret_door || (type == EdgeType::locked_door && visit.progress.keys.empty());
        key += is_shut ? 'x' : '.';
      }
    }
    come_to_.insert(place_key(state.depth, state.cell));
    const auto [found, is_new] = numbers_.try_emplace(std::move(key), static_cast<int>(states_.size()));
    if (is_new) states_.push_back(std::move(state));
    return found->second;
  }

  void run(const State& from, const Command& command, bool is_sure) {
    if (why_not({world_.content, from}, command)) return;
    State state = from;
    const Events events = run_command(world_, state, command).value();
    for (const Event& event : events) {
      if (const auto* stepped = event.find<Stepped>()) come_to_.insert(place_key(from.depth, stepped->to));
    }
    const int to = number_of(std::move(state));
    if (is_sure) sure_sources_[to].push_back(next_);
  }

  void try_side(const State& state, Direction side) {
    const LevelState& here = state.here();
    const EdgeId id{state.cell, side};
    const Edge& edge = here.level.maze.edge(id);
    run(state, Step{side}, true);
    if (passage(edge, side, here.progress) == Passage::shut) {
      State opened = state;
      run_command(world_, opened, Step{side}).value();
      run(opened, Step{side}, true);
    }
    if (door_in_state<Secret>(edge) != nullptr) run(state, Search{}, false);
    if (const auto* lock = door_in_state<Locked>(edge); lock != nullptr && lock->breakable) {
      State forced = state;
      forced.here().level.maze.set_edge(id, Door{Broken{}});
      number_of(std::move(forced));
    }
    if (here.level.triggers.at(state.cell, side).empty()) return;
    State facing = state;
    facing.facing = side;
    run(facing, Use{}, true);
  }

  void try_everything(const State& state) {
    if (state.ending) return;
    if (state.depth == town_depth) {
      for (int depth = 1; depth <= std::ssize(state.levels); ++depth)
        run(state, EnterDungeon{depth}, depth == 1);
      return;
    }
    const Features& features = state.here().level.features;
    for (const Direction side : directions) try_side(state, side);
    run(state, Descend{}, true);
    run(state, Ascend{}, true);
    if (features.find<GoalItem>(state.cell) != nullptr) run(state, PickUp{}, true);
    // Teleport magic and a pit with no link put the party where it could walk to from the arrival.
    run(state, Warp{state.depth}, false);
    const auto* pit = features.find<Trap>(state.cell);
    if (pit != nullptr && !pit->link && is_armed(*pit, state.here().progress) &&
        state.levels.contains(state.depth + 1))
      run(state, Warp{state.depth + 1}, false);
    State fallen = state;
    fallen.party.heroes[0].statuses = {Life::dead};
    fallen.party.heroes[0].hit_points = 0;
    run(fallen, Face{}, false);
  }

  World world_;
  std::deque<State> states_;
  std::map<std::string, int> numbers_;
  std::map<int, std::vector<int>> sure_sources_;
  std::set<std::string> come_to_;
  std::vector<bool> can_end_;
  int next_ = 0;
};

void compare_unreached(const Level& level, const story::CampaignProof& proof, const LinkedPlayer& player,
                       std::map<std::string, int>& tally) {
  std::vector<Cell> reported;
  for (const story::StoryFault& fault : proof.faults) {
    if (fault.depth == level.depth && fault.words.find("no party can come") != std::string::npos)
      reported = fault.cells;
  }
  ++tally[reported.empty() ? "all reached" : "unreached"];
  for (const Cell cell : linked_floor) {
    const bool is_reported = std::ranges::count(reported, cell) > 0;
    // A pad behind a door that is in doubt counts as reached.
    const auto* pit = level.features.find<Trap>(cell);
    const bool is_pad = level.features.find<Teleporter>(cell) != nullptr || (pit != nullptr && pit->is_open);
    if (is_reported || !is_pad) {
      EXPECT_NE(is_reported, player.comes_to(level.depth, cell)) << place_key(level.depth, cell);
    }
  }
}

void compare_dead_end(const story::StoryFault& fault, const LinkedPlayer& player,
                      std::map<std::string, int>& tally) {
  SCOPED_TRACE(fault.words);
  for (const story::StoryStep& step : fault.way)
    EXPECT_TRUE(player.can_stand(step)) << place_key(step.depth, step.cell) << step.words;
  const bool is_from_start = fault.words.starts_with("from the start");
  ++tally[is_from_start ? "lost from the start" : "dead end"];
  if (!is_from_start) {
    EXPECT_TRUE(player.has_dead_end_at(fault.way.back().depth_after, fault.way.back().cell_after));
  }
}

void compare_linked(const story::Story& tale, int number, std::map<std::string, int>& tally) {
  constexpr int most_states = 600;
  Random random = Random::stream("campaigns", "linked", number);
  const std::vector<Level> levels = LinkedCampaignMaker{random}.make();
  std::string files;
  for (const Level& level : levels) files += level_json(level).pretty_text();
  SCOPED_TRACE(files);
  story::CampaignMap map{.has_town = random.chance(75)};
  for (const Level& level : levels)
    map.floors.push_back({&level, {}, level.features.locate<Waystone>().has_value()});
  // A floor that stands alone is taken on trust from its own proof, with its waystone awake.
  const auto is_walked = [&](const Level& level) {
    return story::needs_campaign_proof(tale, map, level.depth);
  };
  if (!std::ranges::all_of(levels, is_walked)) return;
  const story::CampaignProof proof = story::prove_campaign(tale, map, story::ProofScope::everything);
  // Most are lost from the start, which says the least, so only a few of those are played.
  const bool is_hopeless = !proof.faults.empty() && proof.faults[0].words.starts_with("from the start");
  if (proof.states == 0 || (is_hopeless && number % 8 != 0)) return;
  LinkedPlayer player{levels, tale, map.has_town};
  if (!player.play(most_states)) return;
  const auto lost =
      std::ranges::find(proof.faults, story::StoryFaultKind::no_ending, &story::StoryFault::kind);
  ASSERT_EQ(lost == proof.faults.end(), player.can_always_end())
      << (lost == proof.faults.end() ? "" : lost->words);
  if (lost != proof.faults.end()) {
    compare_dead_end(*lost, player, tally);
    return;
  }
  ++tally["sound"];
  for (const Level& level : levels) compare_unreached(level, proof, player, tally);
}

TEST(LinkProofAndPlay, FindTheSameDeadEndsAndUnreachedCells) {
  const char* sweep = std::getenv("DELVEWICK_SWEEP");
  const int count = sweep == nullptr ? 80 : std::stoi(sweep);
  const story::Story tale = or_throw(story_from(linked_story));
  std::map<std::string, int> tally;
  for (int number = 0; number < count && !HasFailure(); ++number) {
    SCOPED_TRACE(fmt::format("campaign {}", number));
    compare_linked(tale, number, tally);
  }
  for (const auto& [sort, times] : tally) RecordProperty(sort, times);
  EXPECT_EQ(tally.size(), 5) << "each fault must be both found and ruled out somewhere";
}

}  // namespace
}  // namespace delvewick::game
