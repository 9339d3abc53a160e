// Compares the proof with a plain search of every state. The two share only the rules of a step.
#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "engine/core/random.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "engine/proof/reduction.h"
#include "tests/support/scripts.h"

namespace delvewick {
namespace {

struct PlainState {
  Cell cell;
  Progress progress;
  std::set<EdgeId> opened;

  auto operator<=>(const PlainState&) const = default;
};

class PlainSearch {
 public:
  explicit PlainSearch(const Level& level) : level_{level}, up_{arrival(level)}, down_{*goal_of(level)} {
    number_of(arriving({}, up_), 0);
    number_of(arriving({}, down_), 1);
    for (int node = 0; node < std::ssize(nodes_); ++node) expand(node);
    for (bool changed = true; changed;) {
      changed = false;
      for (auto at = nodes_.size(); at > 0; --at) {
        PlainNode& node = nodes_[at - 1];
        const unsigned before = node.stairs;
        for (const int next : node.sure) node.stairs |= nodes_[next].stairs;
        changed = changed || node.stairs != before;
      }
    }
  }

  bool reaches_everything() const {
    std::set<Cell> trodden;
    std::set<int> seen{0};
    for (std::vector<int> open{0}; !open.empty();) {
      const PlainNode& node = nodes_[open.back()];
      open.pop_back();
      trodden.insert(node.trodden.begin(), node.trodden.end());
      for (const int next : node.sure) {
        if (seen.insert(next).second) open.push_back(next);
      }
    }
    return nodes_[0].stairs == both_stairs && trodden.size() == level_.maze.floor_cells().size();
  }

  std::optional<int> moves_to_nearest_dead_end() const {
    const auto dead =
        std::ranges::find_if(nodes_, [](const PlainNode& node) { return node.stairs != both_stairs; });
    return dead == nodes_.end() ? std::nullopt : std::optional{dead->distance};
  }

  bool ends_in_dead_end(const std::vector<PartyMove>& moves) const {
    // A party that first comes from below has not stood on the way up.
    const bool is_from_below = !moves.empty() && moves[0].kind == PartyMove::Kind::climb_up;
    return ends_dead(nodes_[0].state, moves) || (is_from_below && ends_dead(PlainState{}, moves));
  }

 private:
  static constexpr unsigned both_stairs = 3;
  struct PlainNode {
    PlainState state;
    int distance = 0;
    unsigned stairs = 0;
    std::vector<int> sure;
    std::vector<Cell> trodden;
  };

  bool ends_dead(std::optional<PlainState> state, std::span<const PartyMove> moves) const {
    for (const PartyMove& move : moves) {
      if (state) state = after(*state, move.kind, move.side);
    }
    return state && nodes_[numbers_.at(*state)].stairs != both_stairs;
  }

  PlainState touching(PlainState state, const Touch& touch) const {
    if (auto progress = result_of(level_, state.progress, touch).progress)
      state.progress = *std::move(progress);
    state.cell = touch.cell;
    return state;
  }
  PlainState arriving(PlainState state, Cell cell) const {
    return touching(std::move(state), Touch::arriving(cell));
  }

  std::optional<PlainState> after(PlainState state, PartyMove::Kind kind, Direction side) const {
    using enum PartyMove::Kind;
    const EdgeId edge{state.cell, side};
    if (kind == come_down || kind == climb_up) return arriving(state, kind == come_down ? up_ : down_);
    if (kind == use)
      return level_.triggers.at(edge.cell, side).empty()
                 ? std::nullopt
                 : std::optional{touching(state, Touch::using_side(edge))};
    const auto* lock = door_in_state<Locked>(level_.maze.edge(edge));
    const bool is_locked = lock != nullptr && !state.progress.keys.contains(lock->key) &&
                           !state.opened.contains(level_.maze.canonical(edge));
    if (is_locked && (kind == force ? lock->breakable : lock->free_way == side)) {
      state.opened.insert(level_.maze.canonical(edge));
      if (kind != step) return state;
    } else if (is_locked || kind != step ||
               (lock == nullptr && !is_passable(passage(level_.maze, edge, state.progress)))) {
      return std::nullopt;
    }
    const Cell next = level_.maze.beyond(edge);
    const Cell end = landing(level_, next, state.progress);
    state = touching(std::move(state), Touch::stepping_into(next));
    return end == next ? state : arriving(state, end);
  }

  int number_of(const PlainState& state, int distance) {
    const auto [entry, is_new] = numbers_.try_emplace(state, static_cast<int>(nodes_.size()));
    if (is_new)
      nodes_.push_back({state,
                        distance,
                        (state.cell == up_ ? 1U : 0U) | (state.cell == down_ ? 2U : 0U),
                        {},
                        {state.cell}});
    return entry->second;
  }

  void expand(int node) {
    using enum PartyMove::Kind;
    const PlainState state = nodes_[node].state;
    const auto follow = [&](PartyMove::Kind kind, Direction side, bool is_sure) {
      const std::optional<PlainState> next = after(state, kind, side);
      if (!next) return;
      const int number = number_of(*next, nodes_[node].distance + 1);
      if (is_sure) nodes_[node].sure.push_back(number);
      if (kind == step) nodes_[node].trodden.push_back(level_.maze.beyond({state.cell, side}));
    };
    for (const Direction side : directions) {
      for (const PartyMove::Kind kind : {step, use, unlock, force}) follow(kind, side, kind != force);
    }
    follow(come_down, {}, state.cell == up_);
    follow(climb_up, {}, state.cell == down_);
  }

  const Level& level_;
  Cell up_;
  Cell down_;
  std::map<PlainState, int> numbers_;
  std::vector<PlainNode> nodes_;
};

std::string random_flag(Random& random) { return random.pick(std::vector<std::string>{"a", "b", "c"}); }

std::string random_condition(Random& random) {
  std::string flag = random_flag(random);
  switch (random.below(14)) {
    case 0:
      return flag + " and not " + random_flag(random);
    case 1:
      return flag + " or " + random_flag(random);
    case 2:
      return flag + (random.chance(50) ? " = 2" : " < 2");
    case 3:
      return random.chance(50) ? "not iron" : flag + " and iron";
    default:
      return random.chance(50) ? flag : "not " + flag;
  }
}

Trigger random_trigger(Cell cell, Random& random) {
  using enum TriggerVerb;
  Trigger trigger{cell};
  if (random.chance(65)) trigger.side = random.pick(directions);
  if (random.chance(15)) trigger.condition = condition_of(random_condition(random));
  for (int actions = random.chance(10) ? 2 : 1; actions > 0; --actions) {
    TriggerAction action{random.pick(std::array{toggle, toggle, toggle, set, set, clear})};
    action.text = random_flag(random);
    if (action.verb == set && random.chance(10)) action.amount = 2;
    if (action.verb == clear && random.chance(20)) action = {add, action.text, -1};
    trigger.actions.push_back(action);
  }
  return trigger;
}

Edge random_edge(Direction side, Random& random) {
  const auto perhaps_this_way = [&](int chance) {
    return random.chance(chance) ? std::optional{side} : std::nullopt;
  };
  switch (random.below(10)) {
    case 0:
      return Wall{perhaps_this_way(40)};
    case 1:
      return Door{Closed{}, side};
    case 2: {
      Locked lock{{"iron"}, perhaps_this_way(50)};
      lock.breakable = random.chance(30);
      return Door{lock};
    }
    case 3: {
      Gate gate{{{random_flag(random)}}};
      gate.free_way = perhaps_this_way(50);
      return gate;
    }
    default: {
      const std::string condition = random_condition(random);
      return gate_open_if(condition, perhaps_this_way(30));
    }
  }
}

/// A gate with a flag of its own, and a trigger or two for it nearby.
void add_own_mechanism(Level& level, EdgeId edge, Random& random) {
  const std::string flag = fmt::format("own_{}", level.triggers.size());
  const std::string condition = random.chance(50) ? flag : "not " + flag;
  level.maze.set_edge(edge,
                      gate_open_if(condition, random.chance(25) ? std::optional{edge.side} : std::nullopt));
  for (const Cell beside : {edge.cell, level.maze.beyond(edge)}) {
    if (random.chance(20)) continue;
    Trigger trigger{random.chance(70) ? beside : random.pick(level.maze.floor_cells())};
    if (random.chance(80)) trigger.side = random.pick(directions);
    trigger.actions = {{random.chance(80) ? TriggerVerb::toggle : TriggerVerb::set, flag}};
    level.triggers.add(trigger);
  }
}

void change_at_random(Level& level, bool keeps_apart, Random& random) {
  const Cell cell = random.pick(level.maze.floor_cells());
  if (const EdgeId edge{cell, random.pick(directions)}; keeps_apart &&
                                                        full_progress(level).switches.size() < 3 &&
                                                        level.maze.joins_floors(edge) && random.chance(70)) {
    add_own_mechanism(level, edge, random);
    return;
  }
  const int sort = random.below(100);
  if (sort < 35) {
    level.triggers.add(random_trigger(cell, random));
  } else if (sort < 40) {
    level.features.add(cell, random.chance(50) ? FeatureKind{Key{{"iron"}}} : Switch{{random_flag(random)}});
  } else if (sort < 44) {
    Teleporter teleporter{.to = random.pick(level.maze.floor_cells())};
    if (random.chance(80)) teleporter.switches = {{random_flag(random)}};
    level.features.add(cell, teleporter);
  } else if (const EdgeId edge{cell, random.pick(directions)}; level.maze.joins_floors(edge)) {
    level.maze.set_edge(edge, random_edge(edge.side, random));
  }
}

Level random_open_floor(Random& random) {
  const Cell size = random.pick(std::vector<Cell>{{5, 1}, {7, 1}, {3, 2}, {4, 2}, {3, 3}});
  Level level{.maze = {size.x, size.y}};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  level.features.add({size.y == 1 ? random.below(2) : 0, 0}, StairsUp{});
  level.features.add({size.x - 1 - (size.y == 1 ? random.below(2) : 0), size.y - 1}, StairsDown{});
  return level;
}

/// Returns the kind of verdict on which the two agree.
std::string compare_with_plain_search(const Level& level, const Proof& proof) {
  const PlainSearch plain{level};
  if (!plain.reaches_everything()) {
    EXPECT_TRUE(!proof.holds() && proof.faults[0].kind != FaultKind::stranded &&
                proof.faults[0].kind != FaultKind::over_budget);
    return "out of reach";
  }
  const std::optional<int> moves = plain.moves_to_nearest_dead_end();
  EXPECT_EQ(proof.holds(), !moves);
  if (!moves || proof.holds()) return "sound";
  const Fault& fault = proof.faults[0];
  EXPECT_EQ(fault.kind, FaultKind::stranded);
  EXPECT_EQ(std::ssize(fault.moves), *moves);
  EXPECT_TRUE(plain.ends_in_dead_end(fault.moves));
  return fault.words.find("come back") == std::string::npos ? "dead end" : "dead end on coming back";
}

// Each level is one change from a sound one, since that is where a wrong verdict would hide.
TEST(ProofAndBruteForce, AgreeOnThousandsOfSmallLevels) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs.
  const char* wanted = std::getenv("DELVEWICK_SWEEP");
  const int families = wanted != nullptr ? std::stoi(wanted) : 200;
  std::map<std::string, int> counts;
  for (int family = 0; family < families; ++family) {
    Random random = Random::stream("brute force", "mechanisms", family);
    Level sound = random_open_floor(random);
    for (int change = 0; change < 20; ++change) {
      Level level = sound;
      change_at_random(level, family % 2 == 0, random);
      // Each flag doubles the plain search.
      if (level == sound || full_progress(level).switches.size() > 3) continue;
      const Proof proof = prove(level);
      if (!proof.holds() && proof.faults[0].kind == FaultKind::crowded_stairs) continue;
      ++counts[compare_with_plain_search(level, proof)];
      ++counts["all"];

      // A small budget exercises the proof's fallback paths, which must agree or give up.
      const Proof hurried = prove(level, random.between(1, static_cast<int>(2 * proof.steps) + 1));
      EXPECT_TRUE(hurried.holds() == proof.holds() ||
                  (!hurried.holds() && hurried.faults[0].kind == FaultKind::over_budget));
      ASSERT_FALSE(HasFailure()) << (proof.holds() ? "ok" : proof.faults[0].words) << '\n'
                                 << level_json(level).compact_text();

      proof::Budget budget{.limit = proof_step_budget};
      const proof::RegionGraph graph{level, budget};
      const proof::Reduction reduction{graph, Secrets::as_walls, budget};
      if (reduction.has_replaced_any()) ++counts["with a group replaced"];
      if (reduction.uncertain_groups().size() > 1) ++counts["with uncertain groups"];
      if (proof.holds()) sound = std::move(level);
    }
  }
  for (const char* sort : {"all", "sound", "out of reach", "dead end", "dead end on coming back",
                           "with a group replaced", "with uncertain groups"}) {
    RecordProperty(sort, counts[sort]);
    EXPECT_GT(counts[sort], 0) << sort;
  }
}

}  // namespace
}  // namespace delvewick
