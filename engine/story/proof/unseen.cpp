#include "engine/story/proof/unseen.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "engine/story/proof/dead_ends.h"
#include "engine/story/proof/moves.h"

namespace delvewick::story {
namespace {

using Wanted = std::vector<const Sighting*>;

/// Lets a search keep only the nodes in which some `width` values come together for the first time in their
/// setting. That finds most of what can happen among very few nodes, however many events are unrelated.
class Novelty {
 public:
  /// With a width of 0 it keeps every node.
  explicit Novelty(int width) : width_{width} {}

  bool is_new(const StoryNode& node) {
    if (width_ == 0) return true;
    facts_.assign(1, scramble(node.deepest));
    for (std::size_t slot = 0; slot < node.values.size(); ++slot) {
      if (node.values[slot] != 0)
        facts_.push_back(scramble((slot + 1) << 16 | static_cast<unsigned char>(node.values[slot])));
    }
    return adds_combination(hash_of_setting(node), 0, width_);
  }

 private:
  bool adds_combination(std::uint64_t chosen, std::size_t from, int room) {
    bool adds = met_.insert(chosen).second;
    for (std::size_t next = from; room > 0 && next < facts_.size(); ++next)
      adds = adds_combination(chosen ^ facts_[next], next + 1, room - 1) || adds;
    return adds;
  }

  int width_;
  std::vector<std::uint64_t> facts_;
  std::unordered_set<std::uint64_t> met_;
};

enum class Coverage : std::uint8_t { whole, partial };

/// Takes out of `wanted` all that it comes upon.
Coverage search_for(const CampaignModel& model, const Slice& slice, int width, Wanted& wanted,
                    StateBudget& budget) {
  const StoryMachine machine{model, slice, any_deal(model)};
  Novelty novelty{width};
  NodeTable nodes;
  Coverage coverage = Coverage::whole;
  const auto visit = [&](StoryNode node) {
    if (nodes.contains(node)) return;
    std::erase_if(wanted, [&](const Sighting* sighting) { return sighting->is_at(machine, node); });
    if (novelty.is_new(node)) {
      nodes.add(std::move(node));
    } else {
      coverage = Coverage::partial;
    }
  };
  budget.begin_question();
  visit(machine.start());
  for (int next = 0; next < nodes.size() && !wanted.empty(); ++next) {
    if (!budget.spend()) return Coverage::partial;
    for (StoryMove& move : moves_from(machine, nodes[next])) {
      for (StoryNode& end : move.ends) visit(std::move(end));
    }
  }
  return coverage;
}

/// Leaves in `wanted` those that it cannot decide.
void decide(const CampaignModel& model, const std::vector<Slice>& slices, Wanted& wanted, Wanted& never,
            StateBudget& budget) {
  const auto search_exact = [&](int width) {
    if (!wanted.empty() && search_for(model, slices.back(), width, wanted, budget) == Coverage::whole)
      std::ranges::move(std::exchange(wanted, {}), std::back_inserter(never));
  };
  search_exact(1);
  search_exact(2);
  // A small slice allows more than the game does, so what never happens in it never happens at all.
  for (std::size_t small = 0; small + 1 < slices.size() && !wanted.empty(); ++small) {
    Wanted unmet = wanted;
    if (search_for(model, slices[small], 0, unmet, budget) == Coverage::partial) break;
    std::erase_if(wanted, [&](const Sighting* sighting) { return std::ranges::count(unmet, sighting) > 0; });
    std::ranges::move(unmet, std::back_inserter(never));
  }
  search_exact(3);
  search_exact(0);
}

}  // namespace

Unseen find_unseen(const CampaignModel& model, std::span<const Sighting> sightings, StateBudget& budget) {
  std::map<std::set<int>, Wanted> by_variables;
  for (const Sighting& sighting : sightings) by_variables[sighting.variables].push_back(&sighting);
  Unseen unseen;
  for (auto& [variables, wanted] : by_variables) {
    decide(model, model.slices_around({.variables = variables}), wanted, unseen.never, budget);
    std::ranges::move(wanted, std::back_inserter(unseen.undecided));
  }
  std::ranges::sort(unseen.never);
  std::ranges::sort(unseen.undecided);
  return unseen;
}

}  // namespace delvewick::story
