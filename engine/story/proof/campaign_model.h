#pragma once

#include <memory>
#include <set>
#include <vector>

#include "engine/story/deal.h"
#include "engine/story/proof/campaign_proof.h"
#include "engine/story/proof/floor_walker.h"
#include "engine/story/proof/variables.h"

namespace delvewick::story {

/// The part of a campaign that one search follows. Any variable outside it may have any value at any time.
struct Slice {
  std::set<int> variables;
  std::set<int> events;
  /// The depths of the authored floors that are walked cell by cell. Any other can simply be crossed.
  std::set<int> floors;
};

/// A campaign, and what in it reads and changes what.
class CampaignModel {
 public:
  /// Both must outlive it.
  CampaignModel(const Story& story, const CampaignMap& map);

  const Story& story() const { return *story_; }
  const CampaignMap& map() const { return *map_; }
  const Variables& variables() const { return variables_; }
  int last_depth() const { return static_cast<int>(map_->floors.size()); }

  // These two are only for an authored floor.
  FloorWalker& walker(int depth) const { return *floors_[depth - 1].walker; }
  const std::vector<FlagId>& campaign_flags(int depth) const { return floors_[depth - 1].campaign_flags; }
  bool depends_on_story(int depth) const { return floors_[depth - 1].depends_on_story; }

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
  struct FloorLinks {
    std::unique_ptr<FloorWalker> walker;
    std::vector<FlagId> campaign_flags;
    std::set<int> writes;
    /// The events that it can start and that change a level's flags.
    std::vector<int> level_changers;
    bool depends_on_story = false;
  };

  void link_event(const StoryEvent& event);
  void link_floor(const Level* level);
  void add_event(Slice& slice, int event) const;
  void add_writers(Slice& slice, bool takes_optional) const;
  void add_reads(Slice& slice) const;

  const Story* story_;
  const CampaignMap* map_;
  Variables variables_;
  std::vector<EventLinks> events_;
  std::vector<FloorLinks> floors_;
  std::vector<int> dealing_order_;
  Deal shallowest_;
  Deal deepest_;
};

/// The events that the level's triggers start, and those that these start in turn.
std::vector<const StoryEvent*> events_started_on(const Story& story, const Level& level);

}  // namespace delvewick::story
