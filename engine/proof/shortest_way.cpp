#include "engine/proof/shortest_way.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <unordered_set>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/progress_sets.h"

namespace delvewick::proof {
namespace {

constexpr int steps_for_a_cell = 16;
constexpr int steps_for_a_setting = 16;

class WaySearch {
 public:
  WaySearch(const RegionGraph& graph, Secrets secrets, Distinction distinction, const GoalsLost& goals_lost,
            Budget& budget)
      : graph_{graph},
        level_{graph.level()},
        secrets_{secrets},
        distinction_{distinction},
        goals_lost_{goals_lost},
        budget_{budget},
        sets_{level_},
        top_{arrival(level_)},
        foot_{arrival_from_below(level_)} {}

  std::optional<WayToDeadEnd> run() {
    number_of({});
    arrive(none, {PartyMove::Kind::come_down, top_});
    expand(0);
    // Added after the other first moves, so that a dead end is explained by walking when that is just as
    // short.
    arrive(none, {PartyMove::Kind::climb_up, foot_});
    for (int node = 1; node < std::ssize(nodes_) && !found_; ++node) expand(node);
    return std::move(found_);
  }

 private:
  /// All the level state that play can change.
  struct LevelSetting {
    int progress = 0;
    std::set<EdgeId> opened_locks;
    std::optional<Cell> waystone;

    auto operator<=>(const LevelSetting&) const = default;
  };
  struct KnownSetting {
    const LevelSetting* setting = nullptr;
    FlagSet flags;
  };
  struct WayNode {
    Cell cell;
    int setting = 0;
    /// Nodes with the same cell and the same `kind` are merged.
    int kind = 0;
    int previous = none;
    PartyMove move;
  };

  int number_of(LevelSetting setting) {
    budget_.spend(steps_for_a_setting * (1 + std::ssize(setting.opened_locks)));
    const auto [entry, is_new] = numbers_.try_emplace(std::move(setting), static_cast<int>(settings_.size()));
    if (!is_new) return entry->second;
    const FlagTable& table = graph_.flags();
    budget_.spend(2 * table.size());
    FlagSet flags = table.flags_of(sets_[entry->first.progress]);
    for (const EdgeId door : entry->first.opened_locks) flags.add(table.of_lock(door));
    if (entry->first.waystone) flags.add(table.of_waystone(*entry->first.waystone));
    settings_.push_back({&entry->first, std::move(flags)});
    return entry->second;
  }

  int setting_after(int number, int progress, Cell cell, std::optional<EdgeId> opened = std::nullopt) {
    budget_.spend(sets_.work() - std::exchange(work_paid_, sets_.work()));
    const LevelSetting& before = *settings_[number].setting;
    const bool wakes = !before.waystone && level_.features.find<Waystone>(cell) != nullptr;
    if (progress == before.progress && !wakes && !opened) return number;
    LevelSetting after = before;
    after.progress = progress;
    if (wakes) after.waystone = cell;
    if (opened) after.opened_locks.insert(level_.maze.canonical(*opened));
    return number_of(std::move(after));
  }

  int kind_of(int setting, int previous) {
    if (distinction_ == Distinction::every_flag) return setting;
    const WayNode before = previous == none ? WayNode{} : nodes_[previous];
    if (before.setting == setting) return before.kind;
    const FlagSet& flags = settings_[setting].flags;
    int changed = none;
    int flags_on = 0;
    budget_.spend(steps_for_a_setting + graph_.flags().size() / 2);
    for (int flag = 0; flag < graph_.flags().size(); ++flag) {
      if (changed == none && flags.has(flag) != settings_[before.setting].flags.has(flag)) changed = flag;
      if (distinction_ == Distinction::last_group_and_flags_on && flags.has(flag)) ++flags_on;
    }
    if (changed == none) return before.kind;
    const int group = graph_.group_of(changed);
    const int first = group == none ? changed : graph_.groups()[group].front();
    const int next = static_cast<int>(kinds_.size()) + 1;
    return kinds_.try_emplace({first, flags_on, flags & graph_.flags_of_group(group)}, next).first->second;
  }

  static std::int64_t key_of(int number, int place) { return std::int64_t{number} << 32 | place; }

  void add(Cell cell, int setting, int previous, PartyMove move) {
    const int kind = kind_of(setting, previous);
    if (found_ || !seen_.insert(key_of(kind, cell.y * level_.maze.width() + cell.x)).second) return;
    budget_.spend(steps_for_a_cell);
    nodes_.push_back({cell, setting, kind, previous, move});
    const int region = graph_.region_at(cell);
    if (!judged_.insert(key_of(setting, region)).second) return;
    const Goals lost = goals_lost_(region, settings_[setting].flags);
    if (lost == 0) return;
    found_ = {{}, cell, sets_[settings_[setting].setting->progress], lost};
    // Node 0 is the shared start and has no move, so stop before it.
    for (int at = static_cast<int>(nodes_.size()) - 1; at > 0; at = nodes_[at].previous)
      found_->moves.push_back(nodes_[at].move);
    std::ranges::reverse(found_->moves);
  }

  void arrive(int previous, PartyMove move) {
    const int before = previous == none ? 0 : nodes_[previous].setting;
    const int progress = sets_.after(settings_[before].setting->progress, Touch::arriving(move.cell));
    add(move.cell, setting_after(before, progress, move.cell), previous, move);
  }

  void step(int from, EdgeId edge) {
    const WayNode node = nodes_[from];
    const LevelSetting& setting = *settings_[node.setting].setting;
    const Progress& progress = sets_[setting.progress];
    if (const auto* gate = std::get_if<Gate>(&level_.maze.edge(edge)))
      budget_.spend(2 * gate->open_if.size() + std::ssize(gate->switches));
    std::optional<Cell> end = step_leads_to(level_, edge, progress, secrets_);
    std::optional<EdgeId> opened;
    if (const auto* lock = door_in_state<Locked>(level_.maze.edge(edge));
        lock != nullptr && !progress.keys.contains(lock->key)) {
      if (setting.opened_locks.contains(level_.maze.canonical(edge))) {
        end = landing(level_, level_.maze.beyond(edge), progress);
      } else if (end || lock->breakable) {
        opened = edge;
      }
    }
    if (end) {
      add(*end, setting_after(node.setting, sets_.after(setting.progress, edge, *end), *end, opened), from,
          {PartyMove::Kind::step, edge.cell, edge.side});
    }
    if (opened) {
      add(node.cell, setting_after(node.setting, setting.progress, node.cell, opened), from,
          {end ? PartyMove::Kind::unlock : PartyMove::Kind::force, edge.cell, edge.side});
    }
  }

  void expand(int from) {
    const WayNode node = nodes_[from];
    const LevelSetting& setting = *settings_[node.setting].setting;
    for (const Direction side : directions) {
      step(from, {node.cell, side});
      if (level_.triggers.at(node.cell, side).empty()) continue;
      const int progress = sets_.after(setting.progress, Touch::using_side({node.cell, side}));
      add(node.cell, setting_after(node.setting, progress, node.cell), from,
          {PartyMove::Kind::use, node.cell, side});
    }
    // Where a party comes back does not depend on the cell from which it left.
    if (!left_behind_.insert(node.kind).second) return;
    arrive(from, {PartyMove::Kind::come_down, top_});
    arrive(from, {PartyMove::Kind::climb_up, foot_});
    if (setting.waystone) arrive(from, {PartyMove::Kind::use_waystone, *setting.waystone});
  }

  const RegionGraph& graph_;
  const Level& level_;
  Secrets secrets_;
  Distinction distinction_;
  const GoalsLost& goals_lost_;
  Budget& budget_;
  ProgressSets sets_;
  std::int64_t work_paid_ = 0;
  Cell top_;
  Cell foot_;

  std::map<LevelSetting, int> numbers_;
  std::deque<KnownSetting> settings_;
  std::map<std::tuple<int, int, FlagSet>, int> kinds_;
  std::vector<WayNode> nodes_;
  std::unordered_set<std::int64_t> seen_;
  std::unordered_set<std::int64_t> judged_;
  std::unordered_set<int> left_behind_;
  std::optional<WayToDeadEnd> found_;
};

}  // namespace

std::optional<WayToDeadEnd> find_way_to_dead_end(const RegionGraph& graph, Secrets secrets,
                                                 Distinction distinction, const GoalsLost& goals_lost,
                                                 Budget& budget) {
  return WaySearch{graph, secrets, distinction, goals_lost, budget}.run();
}

}  // namespace delvewick::proof
