#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/passage.h"
#include "engine/proof/budget.h"
#include "engine/proof/flag_table.h"

// A level as the proof's searches see it: regions, the exits between them, and flags.
namespace delvewick::proof {

/// The places that must stay within reach, as bits. Where a level has several of a kind, any will do.
using Goals = unsigned;
inline constexpr Goals way_up_goal = 1;
inline constexpr Goals down_stairs_goal = 2;
inline constexpr Goals goal_item_goal = 4;
Goals goal_served_by(const FeatureKind& kind);

/// The triggers of one place, if they can change a flag.
struct TriggerSite {
  Touch touch;
  /// The flags that they read or write, sorted.
  std::vector<int> flags;
  int cost = 0;
  int group = none;
};

/// Cells among which a party can always walk freely. A cell that has a teleporter, or where a step can change
/// a flag, is a region by itself.
struct Region {
  /// Its exits, as a range of `RegionGraph::exits`.
  int first_exit = 0;
  int end_of_exits = 0;
  /// The key and the switch that the party gets on entering.
  std::array<int, 2> pickups{none, none};
  int waystone = none;
  Goals goals = 0;
  /// Indexes into `RegionGraph::sites`: the site that runs on stepping in, and those that can be used there.
  int plate = none;
  std::vector<int> levers;
  /// The group of the hindering flags that entering can change.
  int group = none;
};

/// A step out of a region, or an extra staircase by which a party can leave and return on the first one.
struct Exit {
  EdgeId step;
  /// The region that it steps into, whether or not the party stays there.
  int into = 0;
  bool is_secret = false;
  /// The goals that a party which could take this exit can reach without taking it.
  Goals within_reach = 0;

  /// For a lock that can open without its key: the key's flag and the lock's own.
  int key = none;
  int lock = none;
  bool is_free_way = false;
  bool is_breakable = false;

  /// The flags that decide where it leads, and the cached answers, as ranges of the graph's lists.
  int first_read = 0;
  int read_count = 0;
  int first_answer = none;

  /// The group of the hindering flags that decide where it leads.
  int group = none;
  /// False for stairs and shortcuts, which run no plate.
  bool is_step = true;
  /// A party may find it open, but cannot count on that.
  bool is_uncertain = false;
};

/// Where an exit leads.
struct Crossing {
  /// `none` if the way is shut.
  int region = none;
  Cell cell;
  /// The party can step straight back.
  bool is_reversible = false;
};

/// An exit that leads to one place whatever the flags are.
struct FixedExit {
  Exit exit;
  Crossing crossing;
};

class RegionGraph {
 public:
  RegionGraph(const Level& level, Budget& budget);

  const Level& level() const { return *level_; }
  const FlagTable& flags() const { return flags_; }
  const std::vector<Region>& regions() const { return regions_; }
  int region_at(Cell cell) const { return at_[cell]; }
  std::span<const Exit> exits() const { return exits_; }
  std::span<const Exit> exits_of(int region) const {
    return exits().first(regions_[region].end_of_exits).subspan(regions_[region].first_exit);
  }
  std::span<const int> reads_of(const Exit& exit) const {
    return std::span{reads_}.subspan(exit.first_read, exit.read_count);
  }
  Goals goals() const { return goals_; }

  const std::vector<TriggerSite>& sites() const { return sites_; }
  /// The flags that can hinder, except those of replaced groups.
  const FlagSet& hindering() const { return hindering_; }
  /// The hindering flags, in groups that share no exit, cell or trigger. Empty if there are too few to be
  /// worth proving apart.
  const std::vector<std::vector<int>>& groups() const { return groups_; }
  int group_of(int flag) const {
    return flag != none && flag < std::ssize(group_numbers_) ? group_numbers_[flag] : none;
  }
  int groups_left() const { return groups_left_; }
  FlagSet flags_of_group(int group) const;
  /// Removes the group's triggers and switches, and puts these exits in the place of its own.
  void replace_group(int group, const std::vector<FixedExit>& exits);

  /// The flags after picking up the region's key and switch.
  FlagSet after_arriving(int region, FlagSet flags) const;
  /// Uses `result_of`, as the game does. Returns nullopt if nothing changes.
  std::optional<FlagSet> after_running(int site, const FlagSet& flags) const;
  /// The site that taking the exit runs.
  int plate_of(const Exit& exit) const { return exit.is_step ? regions_[exit.into].plate : none; }

  /// Uses `step_leads_to`, as the game does, with secret doors found. `is_on(flag)` says which flags are on.
  template <class IsOn>
  Crossing cross(const Exit& exit, const IsOn& is_on) const {
    if (exit.first_answer == none) return work_out(exit, is_on);
    int combination = 0;
    for (const int flag : reads_of(exit)) combination = 2 * combination + (is_on(flag) ? 1 : 0);
    std::optional<Crossing>& answer = answers_[exit.first_answer + combination];
    if (!answer) answer = work_out(exit, is_on);
    return *answer;
  }

 private:
  template <class IsOn>
  Crossing work_out(const Exit& exit, const IsOn& is_on) const {
    Progress progress;
    for (const int flag : reads_of(exit)) {
      if (is_on(flag)) grant(progress, flag);
    }
    return crossing_with(exit, progress);
  }
  void grant(Progress& progress, int flag) const;
  Crossing crossing_with(const Exit& exit, const Progress& progress) const;

  void flood_region(Cell first, std::vector<Cell>& open);
  void note_features();
  void describe(Exit& exit);
  void find_sites();
  void add_spare_stairs();
  void form_groups();
  void add_fixed_exits(const std::vector<FixedExit>& exits);

  /// What a graph shares with its copies. Once it is built, only `answers` changes, and only by gaining more.
  struct SharedParts {
    FlagTable flags;
    Grid<int> at;
    std::vector<int> reads;
    std::vector<std::optional<Crossing>> answers;
    std::vector<TriggerSite> sites;
    std::vector<std::vector<int>> groups;
    std::vector<int> group_numbers;
  };

  const Level* level_;
  Budget* budget_;
  std::shared_ptr<SharedParts> shared_;
  FlagTable& flags_ = shared_->flags;
  Grid<int>& at_ = shared_->at;
  std::vector<int>& reads_ = shared_->reads;
  std::vector<std::optional<Crossing>>& answers_ = shared_->answers;
  std::vector<TriggerSite>& sites_ = shared_->sites;
  std::vector<std::vector<int>>& groups_ = shared_->groups;
  std::vector<int>& group_numbers_ = shared_->group_numbers;
  std::vector<Region> regions_;
  std::vector<Exit> exits_;
  Goals goals_ = 0;
  FlagSet hindering_;
  int groups_left_ = 0;
};

}  // namespace delvewick::proof
