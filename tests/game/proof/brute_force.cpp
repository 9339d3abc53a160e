#include "tests/game/proof/brute_force.h"

#include <algorithm>
#include <map>
#include <set>

#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

// The level is played between two corridor levels, and the upper one has a pit.
constexpr int depth_above = 1;
constexpr int played_depth = 2;
constexpr int depth_below = 3;
constexpr Cell stairs_above{2, 0};
constexpr int random_draws = 3;

enum Aims : std::uint8_t { leave_upwards = 1, stand_on_down_stairs = 2, take_goal = 4 };

/// All the state that affects where the party can go.
struct Position {
  Cell cell;
  Maze maze;
  Progress progress;
  std::map<int, Cell> waystones;
};

struct Node {
  Position position;
  unsigned aims = 0;
  /// The nodes reachable by one move that any party can make.
  std::vector<int> next;
  std::vector<Cell> trodden;
};

class Playthrough {
 public:
  Playthrough(Level level, bool searches)
      : level_{std::move(level)}, searches_{searches}, game_{shared_game()} {
    State& state = game_.state;
    level_.depth = played_depth;
    state.streams.world = Random::stream("brute force", "world");
    state.levels[played_depth] = {.level = level_, .knowledge = no_knowledge_of(level_)};
    come_from_town({{}, level_.maze});
    for (std::size_t node = 0; node < nodes_.size(); ++node) try_everything(static_cast<int>(node));
  }

  /// The first node is the arrival by the stairs.
  bool can_walk_all_floor() const {
    std::set<Cell> trodden;
    std::set<int> seen{0};
    for (std::vector<int> open{0}; !open.empty();) {
      const Node& node = nodes_[open.back()];
      open.pop_back();
      trodden.insert(node.position.cell);
      trodden.insert(node.trodden.begin(), node.trodden.end());
      for (const int next : node.next) {
        if (seen.insert(next).second) open.push_back(next);
      }
    }
    return trodden.size() == level_.maze.floor_cells().size();
  }

  std::optional<Cell> dead_end() {
    for (bool changed = true; changed;) {
      changed = false;
      for (Node& node : nodes_) {
        const unsigned before = node.aims;
        for (const int next : node.next) node.aims |= nodes_[next].aims;
        changed = changed || node.aims != before;
      }
    }
    unsigned all = leave_upwards;
    if (level_.features.locate<StairsDown>()) all |= stand_on_down_stairs;
    if (level_.features.locate<GoalItem>()) all |= take_goal;
    const auto stuck = std::ranges::find_if(nodes_, [&](const Node& node) { return node.aims != all; });
    return stuck == nodes_.end() ? std::nullopt : std::optional{stuck->position.cell};
  }

 private:
  static Scenario& shared_game() {
    static Scenario game = [] {
      Scenario made{"-------", "|< . >|", "-------"};
      made.level().features.add({1, 0}, Trap{TrapType::pit});
      made.tuning().search_chance = 0;
      made.state.party.heroes.resize(1);
      made.hero(0).attributes[Attribute::strength] = 18;
      made.toughen_party();
      made.state.party.bag.clear();
      made.state.party.light.reset();
      made.give("scroll_of_recall", 2);
      made.give("scroll_of_teleport", 2);
      return made;
    }();
    return game;
  }

  bool run(const Command& command) { return run_command(game_.world, game_.state, command).has_value(); }
  void must(const Command& command) {
    if (!run(command)) throw Failure{"a command of the brute force was refused"};
  }
  void read_scroll(const std::string& scroll) {
    const int place = game_.place_of(scroll);
    game_.state.party.bag.at(place).count = 2;
    must(UseItem{0, InBag{place}});
  }

  void restore(const Position& position, int depth = played_depth) {
    State& state = game_.state;
    LevelState& visit = state.levels.at(played_depth);
    visit.level.maze = position.maze;
    visit.progress = position.progress;
    state.waystones = position.waystones;
    state.depth = depth;
    state.cell = position.cell;
    game_.hero(0).hit_points = game_.hero(0).max_hit_points;
  }

  /// For a door, the key records only whether it is still secret or locked against the party.
  std::string name_of_position() const {
    const State& state = game_.state;
    const auto letter = [](Cell cell) { return static_cast<char>(cell.x + 16 * cell.y); };
    std::string name{letter(state.cell)};
    for (const EdgeId id : built_edges_) {
      const Edge& edge = state.here().level.maze.edge(id);
      const auto* lock = door_in_state<Locked>(edge);
      const bool is_locked = lock != nullptr && !state.here().progress.keys.contains(lock->key);
      name += is_locked || door_in_state<Secret>(edge) != nullptr ? 'x' : '.';
    }
    for (const KeyId& key : state.here().progress.keys) name += key.name;
    for (const SwitchId& lever : state.here().progress.switches) name += lever.name;
    for (const auto& [depth, cell] : state.waystones) name += letter(cell);
    return name;
  }

  int note_position() {
    const State& state = game_.state;
    if (state.depth != played_depth) throw Failure{"the party has not come back to the level"};
    const auto [entry, is_new] = numbers_.try_emplace(name_of_position(), static_cast<int>(nodes_.size()));
    if (is_new)
      nodes_.push_back({{state.cell, state.here().level.maze, state.here().progress, state.waystones}});
    return entry->second;
  }
  void note_sure_move(int from) {
    const int to = note_position();
    nodes_[from].next.push_back(to);
  }

  void come_from_town(const Position& left) {
    const auto start = [&](const Command& command) {
      restore(left, town_depth);
      return run(command);
    };
    start(Warp{depth_above, stairs_above});
    must(Descend{});
    note_position();

    for (int draw = 0; draw < random_draws; ++draw) {
      start(EnterDungeon{});
      game_.state.here().knowledge.known_traps.clear();
      must(Step{Direction::east});
      note_position();
    }

    start(Warp{depth_below});
    must(Ascend{});
    note_position();

    if (start(EnterDungeon{played_depth})) note_position();
  }

  void try_side(int node, const Position& position, Direction side) {
    restore(position);
    must(Face{side});
    // A shut door takes one try to open, and the next goes through.
    for (int tries = 0; tries < 2; ++tries) {
      if (!why_not(game_, PickUp{})) nodes_[node].aims |= take_goal;
      const Story story{run_command(game_.world, game_.state, Step{side})};
      if (story.refusal()) return;
      note_sure_move(node);
      for (const Stepped& step : story.all<Stepped>()) nodes_[node].trodden.push_back(step.to);
      if (story.has<Stepped>()) return;
      if (!story.has<FoundLocked>()) continue;
      while (run(ForceDoor{})) note_position();
      return;
    }
  }

  void try_everything(int node) {
    const Position position = nodes_[node].position;
    for (const Direction side : directions) {
      if (level_.maze.joins_floors({position.cell, side})) try_side(node, position, side);
      if (level_.triggers.at(position.cell, side).empty()) continue;
      restore(position);
      must(Face{side});
      must(Use{});
      note_sure_move(node);
    }

    restore(position);
    if (searches_ && run(Search{})) note_sure_move(node);

    restore(position);
    if (!why_not(game_, PickUp{})) nodes_[node].aims |= take_goal;
    if (run(Ascend{})) {
      nodes_[node].aims |= leave_upwards;
      must(Descend{});
      note_sure_move(node);
    }

    restore(position);
    if (level_.features.find<StairsDown>(position.cell)) nodes_[node].aims |= stand_on_down_stairs;
    if (run(Descend{})) {
      must(Ascend{});
      note_sure_move(node);
    }

    // These moves lead to the same place from every cell.
    restore(position);
    if (!left_behind_.insert(name_of_position().substr(1)).second) return;
    for (int draw = 0; draw < random_draws; ++draw) {
      read_scroll("scroll_of_teleport");
      note_position();
    }
    restore(position);
    read_scroll("scroll_of_recall");
    if (game_.state.depth != town_depth) throw Failure{"the recall failed"};
    come_from_town(position);
  }

  Level level_;
  bool searches_;
  Scenario& game_;
  std::vector<EdgeId> built_edges_ = level_.maze.built_edges();
  std::vector<Node> nodes_;
  std::map<std::string, int> numbers_;
  std::set<std::string> left_behind_;
};

}  // namespace

std::string fault_found_by_playing(const Level& level) {
  for (const bool searches : {true, false}) {
    Playthrough play{level, searches};
    if (searches && !play.can_walk_all_floor()) return "some floor cannot be reached";
    if (const auto cell = play.dead_end())
      return fmt::format("a party that {} is stuck at {},{}", searches ? "searches" : "never searches",
                         cell->x, cell->y);
    const auto is_secret = [](const Edge& edge) { return type_of(edge) == EdgeType::secret_door; };
    if (std::ranges::none_of(level.maze.edge_palette(), is_secret)) break;
  }
  return "";
}

}  // namespace delvewick::game
