#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/story/proof/campaign_model.h"

namespace delvewick::story {

/// All that a slice knows of a game at one moment.
struct StoryNode {
  /// A page that is `resuming` is shown again, but does nothing again.
  enum class Stage : std::uint8_t { roaming, entering, resuming, choosing, fighting, over };

  Stage stage = Stage::roaming;
  bool has_goal = false;
  bool is_ending = false;
  /// 0 is the town.
  int depth = 0;
  /// It stays 0 if floors are walked and nothing in the slice reads it.
  int deepest = 0;
  /// A bit for each waystone that has woken on a floor that is not walked.
  std::uint64_t woken = 0;
  /// Only on a floor that is walked.
  Cell cell;
  // The open event, its page and its level.
  int event = 0;
  int page = 0;
  int event_depth = 0;
  /// A byte for each of the slice's variables.
  std::string values;
  /// The FloorState of each of its floors.
  std::vector<int> floors;
  /// Events that are due, each with its level.
  std::vector<std::pair<int, int>> due;

  bool is_at_rest() const { return stage == Stage::roaming && due.empty() && !is_ending; }
  bool operator==(const StoryNode&) const = default;
};

/// Which events a search takes the run to have.
struct DealRange {
  Deal shallowest;
  Deal deepest;
  /// By event: the run has it for certain, and on one known depth if it has a depth at all.
  std::vector<bool> is_certain;
};

/// Reads and changes the nodes of one slice, by the same rules as play.
class StoryMachine {
 public:
  StoryMachine(const CampaignModel& model, const Slice& slice, DealRange deal);

  const CampaignModel& model() const { return *model_; }
  const Story& story() const { return model_->story(); }
  const Slice& slice() const { return *slice_; }

  StoryNode start() const;

  bool follows(int variable) const { return variable != no_variable && slots_[variable] >= 0; }
  int value(const StoryNode& node, int variable) const {
    return static_cast<unsigned char>(node.values[slots_[variable]]);
  }
  /// Does nothing to a variable that the slice lacks.
  void set(StoryNode& node, int variable, int value) const;
  /// Nothing if it depends on the party, or on anything else that the slice does not follow.
  std::optional<bool> verdict(const StoryNode& node, const Expression& condition) const;

  /// Whether it could start now, wherever that is.
  std::optional<bool> can_start(const StoryNode& node, int event) const;
  bool is_certain(int event) const { return deal_.is_certain[event]; }
  bool may_be_on(int event, int depth) const;

  void open_event(StoryNode& node, int event, int depth) const;
  void close_event(StoryNode& node, bool is_left) const;
  /// Makes the events due that come on it.
  void raise(StoryNode& node, Occasion occasion, std::string_view subject = {}) const;
  /// With `has_flags`, those of a page. A trigger's flags are its level's business.
  void do_actions(StoryNode& node, std::span<const TriggerAction> actions, bool has_flags) const;
  void close_lapsed_quests(StoryNode& node) const;

  bool walks(int depth) const { return depth > 0 && floor_slots_[depth - 1] >= 0; }
  int floor_state(const StoryNode& node, int depth) const { return node.floors[floor_slots_[depth - 1]]; }
  FloorWalker& walker(int depth) const { return *walked_[floor_slots_[depth - 1]].walker; }
  const FloorState& state_of(const StoryNode& node, int depth) const {
    return walker(depth).state(floor_state(node, depth));
  }
  const FloorPlace& place_of(const StoryNode& node) const {
    return walker(node.depth).place_at(floor_state(node, node.depth), node.cell);
  }
  /// For a floor that is not walked.
  bool has_woken_waystone(const StoryNode& node, int depth) const {
    return (node.woken & waystone_bits_[depth - 1]) != 0;
  }
  /// The finale does that for a party with the goal.
  void open_shortcut(StoryNode& node) const;
  /// Gives the party's floor a new state, and takes the campaign flags from it.
  void change_floor(StoryNode& node, int state) const;
  /// To a depth or the town, with all that comes on arriving. `cell` matters only on a floor that is walked.
  /// With no town, a party without the goal comes to depth 1 instead.
  void travel(StoryNode& node, int depth, std::optional<Cell> cell = std::nullopt) const;

 private:
  struct WalkedFloor {
    FloorWalker* walker = nullptr;
    /// The campaign flags of its tracked groups.
    std::vector<FlagId> flags;
  };

  const std::vector<FlagId>& campaign_flags(int depth) const {
    return walked_[floor_slots_[depth - 1]].flags;
  }
  std::optional<double> value_of(const StoryNode& node, const std::string& name) const;
  void change_flag(StoryNode& node, const TriggerAction& action) const;
  void move_quest_on(StoryNode& node, const TriggerAction& action, int variable) const;
  /// The party's floor has the campaign flags' values, or with `is_leaving` none, so that equal states are
  /// one.
  void share_flags(StoryNode& node, bool is_leaving) const;

  const CampaignModel* model_;
  const Slice* slice_;
  DealRange deal_;
  std::vector<int> slots_;
  std::vector<int> floor_slots_;
  std::vector<WalkedFloor> walked_;
  std::vector<std::uint64_t> waystone_bits_;
  bool counts_depths_;
  std::vector<int> lapsing_quests_;
};

}  // namespace delvewick::story
