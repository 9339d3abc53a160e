#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/story/story.h"

namespace delvewick::story {

inline constexpr int no_region = -1;
inline constexpr int no_group = -1;
/// It has no arcs, and stands for which waystone has woken.
inline constexpr int waystone_group = 0;

/// All that play can change of an authored floor.
struct FloorState {
  Progress progress;
  /// Locks that were forced, or opened from their free side.
  std::set<EdgeId> opened;
  bool knows_secrets = false;
  std::optional<Cell> waystone;

  auto operator<=>(const FloorState&) const = default;
};

/// Something that a party may be able to do in a region.
struct FloorArc {
  /// A `pit` has no link. A `link` is stairs or a hidden pit that has one, and a `step` may end on one too.
  enum class Kind : std::uint8_t { step, use, unlock, force, search, up, down, pit, link, goal, boss };
  Kind kind = Kind::step;
  EdgeId from;
  int region = 0;
  Cell to;
  /// `no_region` if it leaves the floor.
  int to_region = no_region;
  /// The teleporter, pit or stairs that carry the party.
  const Feature* carrier = nullptr;
  /// The only group that it reads or changes.
  int group = no_group;
  /// Only some settings of that group let the party go this way.
  bool is_gated = false;
  /// It may run a trigger that moves the story on.
  bool has_story = false;

  const FloorLink* link() const { return carrier == nullptr ? nullptr : link_of(carrier->kind); }
  /// Any party can make it, where it can be made at all.
  bool is_sure() const { return kind != Kind::force && kind != Kind::search && kind != Kind::pit; }
  bool works_in_place() const {
    return kind == Kind::use || kind == Kind::unlock || kind == Kind::force || kind == Kind::search;
  }
};

/// The keys, flags and triggers that are used together, directly or through each other.
struct FloorGroup {
  std::set<std::string> names;
  /// The flags of its switches.
  std::set<std::string> switches;
  std::vector<const Trigger*> triggers;
};

struct ArcEffect {
  FloorState state;
  /// The trigger that ran, if that does more than change flags.
  const Trigger* trigger = nullptr;
};

/// An authored floor as regions, within which a party walks freely and changes nothing, and arcs between
/// them.
class FloorGraph {
 public:
  FloorGraph(const Story& story, const Level& level);
  FloorGraph(const FloorGraph&) = delete;
  FloorGraph& operator=(const FloorGraph&) = delete;

  const Level& level() const { return level_; }
  int region_count() const { return static_cast<int>(homes_.size()); }
  int region_at(Cell cell) const { return regions_.value_or(cell, no_region); }
  /// Its first cell.
  Cell home_of(int region) const { return homes_[region]; }
  const std::vector<FloorArc>& arcs() const { return arcs_; }
  const std::vector<int>& arcs_from(int region) const { return arcs_from_[region]; }
  const std::vector<FloorGroup>& groups() const { return groups_; }
  /// `no_group` if nothing here uses the name.
  int group_named(const std::string& name) const;
  /// The group that arriving on the cell may change.
  int group_at(Cell cell) const;

  /// Nothing if the state does not allow it. Only the part of the state that is the arc's group's matters.
  std::optional<ArcEffect> take(const FloorArc& arc, const FloorState& state) const;
  /// Coming to the cell by stairs or magic.
  void arrive(FloorState& state, Cell cell) const;
  /// Returns whether a waystone on the cell woke.
  bool wake_waystone(FloorState& state, Cell cell) const;

 private:
  friend class FloorGraphBuilder;

  bool lets_through(const FloorState& state, EdgeId edge) const;
  const Trigger* touch(FloorState& state, const Touch& what) const;

  Level level_;
  Grid<int> regions_;
  std::vector<Cell> homes_;
  std::vector<FloorArc> arcs_;
  std::vector<std::vector<int>> arcs_from_;
  std::vector<FloorGroup> groups_;
  std::map<std::string, int> groups_by_name_;
};

bool has_story_action(const Trigger& trigger);

/// The events that the triggers start, and those that these start in turn.
std::vector<const StoryEvent*> events_started_by(const Story& story,
                                                 const std::vector<const Trigger*>& triggers);
std::vector<const StoryEvent*> events_started_on(const Story& story, const Level& level);

}  // namespace delvewick::story
