#include "engine/story/proof/unseen.h"

#include <algorithm>
#include <map>
#include <unordered_set>
#include <utility>

#include "engine/story/page_graph.h"
#include "engine/story/proof/dead_ends.h"
#include "engine/story/proof/doubt_queue.h"
#include "engine/story/proof/moves.h"

namespace delvewick::story {
namespace {

using Wanted = std::vector<const Sighting*>;

/// Lets a search keep only the nodes in which some `width` values come together for the first time in their
/// setting. That finds most of what can happen among very few nodes, however many events are unrelated.
class Novelty {
 public:
  /// With a width of 0 it keeps every node. The variables that are `asked` about count as part of the
  /// setting.
  Novelty(const StoryMachine& machine, const std::set<int>& asked, int width)
      : machine_{&machine}, asked_{&asked}, width_{width} {
    const Story& story = machine.story();
    for (const int event : machine.slice().events) {
      for_each_deciding_condition(story.events[event], [&](const Expression& condition) {
        machine.model().variables().add_read_by(condition, read_);
      });
    }
    std::erase_if(read_,
                  [&](int variable) { return !machine.follows(variable) || asked.contains(variable); });
  }

  bool is_new(const StoryNode& node) {
    if (width_ == 0) return true;
    const auto fact = [&](int variable) {
      return scramble(static_cast<std::uint64_t>(variable + 1) << 16 | machine_->value(node, variable));
    };
    std::uint64_t setting = hash_of_setting(node);
    for (const int variable : *asked_) setting ^= fact(variable);
    facts_.assign(1, scramble(node.deepest + (node.woken << 16)));
    for (const int variable : read_) {
      if (machine_->value(node, variable) != 0) facts_.push_back(fact(variable));
    }
    return adds_combination(setting, 0, width_);
  }

 private:
  bool adds_combination(std::uint64_t chosen, std::size_t from, int room) {
    bool adds = met_.insert(chosen).second;
    for (std::size_t next = from; room > 0 && next < facts_.size(); ++next)
      adds = adds_combination(chosen ^ facts_[next], next + 1, room - 1) || adds;
    return adds;
  }

  const StoryMachine* machine_;
  const std::set<int>* asked_;
  int width_;
  std::set<int> read_;
  std::vector<std::uint64_t> facts_;
  std::unordered_set<std::uint64_t> met_;
};

/// One search for sightings.
class Lookout {
 public:
  /// Unless it `takes_doubts`, it makes no doubtful move, so all that it sees of a floor can happen.
  Lookout(const StoryMachine& machine, Novelty novelty, Wanted& wanted, bool takes_doubts)
      : machine_{machine}, novelty_{std::move(novelty)}, wanted_{wanted}, takes_doubts_{takes_doubts} {}

  /// Takes out of `wanted` all that it comes upon. Returns false if the budget cut it short.
  bool search(StateBudget& budget) {
    visit(machine_.start(), no_doubt);
    for (int next = 0; !wanted_.empty() && (next < nodes_.size() || !put_off_.empty());) {
      if (next == nodes_.size()) {
        auto [node, doubt] = put_off_.pop();
        visit(std::move(node), doubt);
        continue;
      }
      if (!budget.spend()) return false;
      expand(next++);
    }
    return true;
  }

  bool has_met_doubts() const { return has_met_doubts_; }
  /// Those on the way to the first sighting that had any.
  const std::set<FloorGroupId>& doubts() const { return doubts_; }

 private:
  static constexpr int no_doubt = -1;
  struct Doubt {
    FloorGroupId group;
    int earlier = no_doubt;
  };

  void expand(int node) {
    for (StoryMove& move : moves_from(machine_, nodes_[node])) {
      has_met_doubts_ = has_met_doubts_ || move.doubt.has_value();
      if (move.doubt && !takes_doubts_) continue;
      if (move.doubt) chain_.push_back({*move.doubt, last_doubts_[node]});
      for (StoryNode& end : move.ends) {
        if (move.doubt) {
          put_off_.push(*move.doubt, {std::move(end), static_cast<int>(chain_.size()) - 1});
        } else {
          visit(std::move(end), last_doubts_[node]);
        }
      }
    }
  }

  void visit(StoryNode node, int last_doubt) {
    const auto is_here = [&](const Sighting* sighting) { return sighting->is_at(machine_, node); };
    if (std::erase_if(wanted_, is_here) > 0 && doubts_.empty()) {
      for (int at = last_doubt; at != no_doubt; at = chain_[at].earlier) doubts_.insert(chain_[at].group);
    }
    if (novelty_.is_new(node) && nodes_.add(std::move(node)).second) last_doubts_.push_back(last_doubt);
  }

  const StoryMachine& machine_;
  Novelty novelty_;
  Wanted& wanted_;
  bool takes_doubts_;
  NodeTable nodes_;
  std::vector<Doubt> chain_;
  /// By node, its place in `chain_`.
  std::vector<int> last_doubts_;
  DoubtQueue<std::pair<StoryNode, int>> put_off_;
  bool has_met_doubts_ = false;
  std::set<FloorGroupId> doubts_;
};

/// Decides the sightings that read one set of variables, by the cheapest searches first.
class Decider {
 public:
  Decider(const CampaignModel& model, Slice seed, Wanted wanted, StateBudget& budget, Unseen& unseen)
      : model_{&model},
        seed_{std::move(seed)},
        wanted_{std::move(wanted)},
        budget_{&budget},
        unseen_{&unseen} {}

  void decide() && {
    for (bool tracks_more = true; tracks_more;) tracks_more = !try_to_decide();
    std::ranges::move(wanted_, std::back_inserter(unseen_->undecided));
  }

 private:
  struct Outcome {
    bool is_whole = true;
    bool has_met_doubts = false;
    std::set<FloorGroupId> doubts;
  };

  /// Returns false if it must begin again with more groups tracked.
  bool try_to_decide() {
    const std::vector<Slice> slices = model_->slices_around(seed_);
    for (const Slice& slice : slices) {
      look_for_games(slice, 1);
      if (!rule_out(slice, 1)) return false;
    }
    for (const int width : {2, 3}) {
      for (const Slice& slice : slices) look_for_games(slice, width);
    }
    for (const Slice& slice : std::span{slices}.first(slices.size() - 1)) {
      if (!rule_out(slice, 25)) return false;
    }
    const Outcome last = search(slices.back(), 0, 100, wanted_, false);
    if (last.has_met_doubts) return rule_out(slices.back(), 100);
    if (last.is_whole) std::ranges::move(std::exchange(wanted_, {}), std::back_inserter(unseen_->never));
    return true;
  }

  void look_for_games(const Slice& slice, int width) {
    if (!wanted_.empty()) search(model_->with_nothing_optional(slice), width, 25, wanted_, false);
  }

  // A slice allows at least what the game does, so what never happens in it never happens at all. Returns
  // false if something was met only by doubtful moves, whose groups are then tracked.
  bool rule_out(const Slice& slice, int budget_percent) {
    Wanted unmet = wanted_;
    const Outcome outcome = search(slice, 0, budget_percent, unmet, true);
    if (outcome.is_whole) {
      std::erase_if(wanted_,
                    [&](const Sighting* sighting) { return std::ranges::count(unmet, sighting) > 0; });
      std::ranges::move(unmet, std::back_inserter(unseen_->never));
    }
    seed_.groups.insert(outcome.doubts.begin(), outcome.doubts.end());
    return outcome.doubts.empty();
  }

  Outcome search(const Slice& slice, int width, int budget_percent, Wanted& wanted, bool takes_doubts) const {
    if (wanted.empty()) return {};
    const StoryMachine machine{*model_, slice, any_deal(*model_)};
    Lookout lookout{machine, {machine, seed_.variables, width}, wanted, takes_doubts};
    budget_->begin_question(budget_percent);
    const bool is_whole = lookout.search(*budget_);
    return {is_whole, lookout.has_met_doubts(), lookout.doubts()};
  }

  const CampaignModel* model_;
  Slice seed_;
  Wanted wanted_;
  StateBudget* budget_;
  Unseen* unseen_;
};

}  // namespace

Unseen find_unseen(const CampaignModel& model, std::span<const Sighting> sightings, StateBudget& budget) {
  std::map<std::pair<std::set<int>, int>, Wanted> by_question;
  for (const Sighting& sighting : sightings)
    by_question[{sighting.variables, sighting.depth}].push_back(&sighting);
  Unseen unseen;
  for (const auto& [question, wanted] : by_question)
    Decider{model, {.variables = question.first, .mapped_depth = question.second}, wanted, budget, unseen}
        .decide();
  std::ranges::sort(unseen.never);
  std::ranges::sort(unseen.undecided);
  return unseen;
}

}  // namespace delvewick::story
