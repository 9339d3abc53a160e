#include "engine/story/proof/unseen.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "engine/story/page_graph.h"
#include "engine/story/proof/dead_ends.h"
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
    facts_.assign(1, scramble(node.deepest));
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

/// Decides the sightings that read one set of variables, by the cheapest searches first.
class Decider {
 public:
  Decider(const CampaignModel& model, const std::set<int>& asked, Wanted wanted, StateBudget& budget)
      : model_{&model}, asked_{&asked}, wanted_{std::move(wanted)}, budget_{&budget} {}

  void decide(Unseen& unseen) && {
    const std::vector<Slice> slices = model_->slices_around({.variables = *asked_});
    for (const Slice& slice : slices) {
      look_for_games(slice, 1);
      rule_out(slice, 1, unseen.never);
    }
    for (const int width : {2, 3}) {
      for (const Slice& slice : slices) look_for_games(slice, width);
    }
    for (const Slice& slice : std::span{slices}.first(slices.size() - 1)) rule_out(slice, 25, unseen.never);
    const bool is_whole = search(slices.back(), 0, 100, wanted_);
    std::ranges::move(wanted_, std::back_inserter(is_whole ? unseen.never : unseen.undecided));
  }

 private:
  void look_for_games(const Slice& slice, int width) {
    if (!wanted_.empty()) search(model_->with_nothing_optional(slice), width, 25, wanted_);
  }

  // A slice allows at least what the game does, so what never happens in it never happens at all.
  void rule_out(const Slice& slice, int budget_percent, Wanted& never) {
    Wanted unmet = wanted_;
    if (!search(slice, 0, budget_percent, unmet)) return;
    std::erase_if(wanted_, [&](const Sighting* sighting) { return std::ranges::count(unmet, sighting) > 0; });
    std::ranges::move(unmet, std::back_inserter(never));
  }

  /// Takes out of `wanted` all that it comes upon. Returns false if the budget cut it short.
  bool search(const Slice& slice, int width, int budget_percent, Wanted& wanted) const {
    if (wanted.empty()) return true;
    const StoryMachine machine{*model_, slice, any_deal(*model_)};
    Novelty novelty{machine, *asked_, width};
    NodeTable nodes;
    const auto visit = [&](StoryNode node) {
      std::erase_if(wanted, [&](const Sighting* sighting) { return sighting->is_at(machine, node); });
      if (novelty.is_new(node)) nodes.add(std::move(node));
    };
    budget_->begin_question(budget_percent);
    visit(machine.start());
    for (int next = 0; next < nodes.size() && !wanted.empty(); ++next) {
      if (!budget_->spend()) return false;
      for (StoryMove& move : moves_from(machine, nodes[next])) {
        for (StoryNode& end : move.ends) visit(std::move(end));
      }
    }
    return true;
  }

  const CampaignModel* model_;
  const std::set<int>* asked_;
  Wanted wanted_;
  StateBudget* budget_;
};

}  // namespace

Unseen find_unseen(const CampaignModel& model, std::span<const Sighting> sightings, StateBudget& budget) {
  std::map<std::set<int>, Wanted> by_variables;
  for (const Sighting& sighting : sightings) by_variables[sighting.variables].push_back(&sighting);
  Unseen unseen;
  for (const auto& [variables, wanted] : by_variables)
    Decider{model, variables, wanted, budget}.decide(unseen);
  std::ranges::sort(unseen.never);
  std::ranges::sort(unseen.undecided);
  return unseen;
}

}  // namespace delvewick::story
