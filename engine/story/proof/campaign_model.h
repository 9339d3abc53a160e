#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

#include "engine/story/deal.h"
#include "engine/story/proof/campaign_proof.h"
#include "engine/story/proof/floor_walker.h"
#include "engine/story/proof/variables.h"

namespace delvewick::story {

struct FloorGroupId {
  int depth = 0;
  int group = 0;
  auto operator<=>(const FloorGroupId&) const = default;
};

/// The part of a campaign that one search follows. Any variable outside it may have any value at any time.
struct Slice {
  std::set<int> variables;
  std::set<int> events;
  /// The depths of the authored floors that are walked. Any other can simply be crossed.
  std::set<int> floors;
  /// The groups that are tracked. For the ways that any other bars there is only the floor's survey.
  std::set<FloorGroupId> groups;
  /// The depth, if any, of which no side room is left out.
  int mapped_depth = 0;
};

/// A campaign, and what in it reads and changes what.
class CampaignModel {
 public:
  /// Both must outlive it.
  CampaignModel(const Story& story, const CampaignMap& map, const std::atomic<bool>* stop);

  const Story& story() const { return *story_; }
  const CampaignMap& map() const { return *map_; }
  const Variables& variables() const { return variables_; }
  int last_depth() const { return static_cast<int>(map_->floors.size()); }

  /// Null for the town and for a generated floor.
  const FloorGraph* graph(int depth) const { return depth > 0 ? floors_[depth - 1].graph.get() : nullptr; }
  /// For one of the slice's floors. Slices that track the same groups there share it.
  FloorWalker& walker(const Slice& slice, int depth) const;
  bool needs_campaign_proof(int depth) const { return floors_[depth - 1].needs_campaign_proof; }

  /// Whether any condition or remark asks if the event has been seen.
  bool is_asked_after(int event) const { return asked_after_.contains(Variables::of_event(event)); }

  /// Every event, each after the one that it follows.
  const std::vector<int>& dealing_order() const { return dealing_order_; }
  /// The least and the most that any seed gives each event.
  const Deal& shallowest_deal() const { return shallowest_; }
  const Deal& deepest_deal() const { return deepest_; }

  /// Ever larger slices that hold the given one, each with all that can change its variables. The last also
  /// holds all that its events read, so a search of it is exact.
  std::vector<Slice> slices_around(Slice seed) const;

  /// The same events in a game whose party starts no other that it can pass by. All that they read is
  /// followed, so whatever happens in this slice can happen in play.
  Slice with_nothing_optional(Slice slice) const;

 private:
  struct EventLinks {
    std::set<int> reads;
    std::set<int> writes;
    bool ends_game = false;
  };
  struct GroupLinks {
    /// The variables of its campaign flags.
    std::set<int> flags;
    std::set<int> writes;
    /// The events that it can start and that change a level's flags.
    std::vector<int> level_changers;
  };
  struct FloorLinks {
    std::unique_ptr<FloorGraph> graph;
    std::unique_ptr<FloorSurvey> survey;
    std::vector<GroupLinks> groups;
    bool needs_campaign_proof = false;
  };

  void link_event(const StoryEvent& event);
  void link_floor(int depth, const std::atomic<bool>* stop);
  GroupLinks links_of(const FloorGroup& group) const;
  void add_groups(Slice& slice) const;
  void add_event(Slice& slice, int event) const;
  void add_writers(Slice& slice, bool takes_optional) const;
  void add_reads(Slice& slice) const;

  const Story* story_;
  const CampaignMap* map_;
  Variables variables_;
  std::vector<EventLinks> events_;
  std::vector<FloorLinks> floors_;
  std::set<int> asked_after_;
  std::vector<int> dealing_order_;
  Deal shallowest_;
  Deal deepest_;
  /// By depth, tracked groups and whether it keeps pockets.
  mutable std::map<std::tuple<int, std::set<int>, bool>, FloorWalker> walkers_;
};

}  // namespace delvewick::story
