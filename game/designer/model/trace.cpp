#include "game/designer/model/trace.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>

#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

/// Counts things by name, in the order first seen, and records their positions.
class PartCounter {
 public:
  void count(std::string_view thing, std::optional<Cell> cell = std::nullopt) {
    if (counts_[spaced(thing)]++ == 0) order_.push_back(spaced(thing));
    if (cell) cells_.insert(*cell);
  }

  template <class Thing>
  void count_new(std::string_view name, const std::vector<Thing>& before, const std::vector<Thing>& after) {
    for (std::size_t index = before.size(); index < after.size(); ++index) count(name, after[index].cell);
  }

  std::vector<Cell> cells() const { return {cells_.begin(), cells_.end()}; }

  std::string words() const {
    std::string text;
    for (const std::string& thing : order_)
      text += (text.empty() ? "" : ", ") + counted(counts_.at(thing), thing);
    return text;
  }

 private:
  std::map<std::string, int> counts_;
  std::vector<std::string> order_;
  std::set<Cell> cells_;
};

}  // namespace

Additions additions(const Level& before, const Level& after) {
  PartCounter counter;
  std::vector<EdgeId> edges;
  for (std::size_t room = before.rooms.size(); room < after.rooms.size(); ++room) counter.count("room");
  for (const Cell cell : after.maze.floor_cells()) {
    if (!before.maze.is_floor(cell)) counter.count("floor cell", cell);
    if (after.zones.value_or(cell, 0) > before.zones.value_or(cell, 0)) counter.count("dangerous cell");
  }
  for (const EdgeId id : after.maze.built_edges()) {
    const Edge& edge = after.maze.edge(id);
    if (before.maze.joins_floors(id) && before.maze.edge(id) == edge) continue;
    counter.count(edge_name(edge));
    edges.push_back(id);
  }
  for (const Feature& feature : after.features) {
    if (std::ranges::count(before.features.at(feature.cell), feature) == 0)
      counter.count(feature_name(feature.kind), feature.cell);
  }
  counter.count_new("monster group", before.monsters, after.monsters);
  counter.count_new("item", before.items, after.items);
  counter.count_new("prop", before.props, after.props);
  counter.count_new("light", before.lights, after.lights);
  std::string words = counter.words();
  for (std::size_t index = before.patterns.size(); index < after.patterns.size(); ++index)
    words += fmt::format("{}the pattern '{}'", words.empty() ? "" : ", ", spaced(after.patterns[index]));
  return {counter.cells(), std::move(edges), std::move(words)};
}

Result<Level> generate_with_trace(const GeneratorInputs& inputs, std::string_view seed, Trace& trace,
                                  const std::function<void()>& after_each_phase) {
  using Clock = std::chrono::steady_clock;
  trace = {};
  std::vector<PhaseSnapshot> phases;
  Clock::time_point started = Clock::now();
  // The clock is restarted after each snapshot, so that copying levels is not charged to the generator.
  const auto record = [&](generator::GeneratorPhase phase, const Level& level) {
    const double spent = std::chrono::duration<double, std::milli>(Clock::now() - started).count();
    trace.milliseconds += spent;
    if (after_each_phase) after_each_phase();
    phases.push_back({phase, level, spent});
    started = Clock::now();
  };
  const auto reject = [&](generator::GeneratorPhase phase, const Level& level,
                          const generator::Rejection& why) {
    record(phase, level);
    PhaseSnapshot last = std::move(phases.back());
    phases.pop_back();
    last.rejection = why;
    for (const PhaseSnapshot& earlier : std::exchange(phases, {})) last.milliseconds += earlier.milliseconds;
    ++trace.rejected_tries;
    if (trace.snapshots.size() < Trace::most_rejections_kept) trace.snapshots.push_back(std::move(last));
    started = Clock::now();
  };

  Result<Level> level = inputs.generate(seed, {record, reject});
  const Level nothing;
  for (std::size_t index = 0; index < phases.size(); ++index)
    phases[index].added = additions(index == 0 ? nothing : phases[index - 1].level, phases[index].level);
  std::ranges::move(phases, std::back_inserter(trace.snapshots));
  return level;
}

}  // namespace delvewick::designer
