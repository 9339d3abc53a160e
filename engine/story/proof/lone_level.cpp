#include "engine/story/proof/lone_level.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/dungeon/floor_links.h"
#include "engine/story/proof/campaign_proof.h"

namespace delvewick::story {
namespace {

// With no story to ask, an event is trusted to set its flags, as it is by the level's own proof.
Level trusting_events(Level level) {
  std::vector<Trigger> triggers{level.triggers.begin(), level.triggers.end()};
  for (Trigger& trigger : triggers) {
    for (TriggerAction& action : trigger.actions) {
      if (action.verb == TriggerVerb::may_set) action = {TriggerVerb::set, action.text};
    }
  }
  level.triggers = Triggers{std::move(triggers)};
  return level;
}

FaultKind level_fault_kind(StoryFaultKind kind) {
  if (kind == StoryFaultKind::no_ending) return FaultKind::stranded;
  if (kind == StoryFaultKind::never_set) return FaultKind::missing_opener;
  return kind == StoryFaultKind::over_budget ? FaultKind::over_budget : FaultKind::unreachable;
}

}  // namespace

Proof prove_lone_level(const Level& level) {
  if (std::optional<Fault> fault = find_broken_part(level)) return {{*std::move(fault)}};
  int last_depth = level.depth;
  bool names_other_floor = false;
  if (!level.features.locate<GoalItem>()) ++last_depth;
  for (const Feature* feature : linked_features(level)) {
    const FloorLink& link = *link_of(feature->kind);
    if (last_depth > level.depth) last_depth = std::max(last_depth, link.depth);
    names_other_floor = names_other_floor || (link.cell && link.depth != level.depth);
  }
  const Level trusted = trusting_events(level);
  CampaignMap map{std::vector<CampaignFloor>(last_depth)};
  map.floors[level.depth - 1] = {.level = &trusted,
                                 .has_waystone = level.features.locate<Waystone>().has_value()};
  const CampaignProof proof = prove_campaign({}, map, ProofScope::everything);

  Proof verdict{.states = static_cast<int>(proof.states)};
  const std::string prefix = fmt::format("depth {}: ", level.depth);
  for (const StoryFault& fault : proof.faults) {
    std::string words = fault.words.substr(fault.words.starts_with(prefix) ? prefix.size() : 0);
    if (names_other_floor) words += "; if this is a floor of an adventure, check the adventure instead";
    verdict.faults.push_back({level_fault_kind(fault.kind), std::move(words),
                              fault.depth == level.depth ? fault.cells : std::vector<Cell>{}});
  }
  return verdict;
}

}  // namespace delvewick::story
