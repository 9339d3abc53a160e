#include "engine/story/proof/campaign_proof.h"

#include <algorithm>
#include <map>

#include "engine/core/utf8.h"
#include "engine/dungeon/wiring.h"
#include "engine/proof/diagnosis.h"
#include "engine/story/level_links.h"
#include "engine/story/page_graph.h"
#include "engine/story/proof/dead_ends.h"
#include "engine/story/proof/link_faults.h"
#include "engine/story/proof/unseen.h"
#include "engine/story/story_text.h"

namespace delvewick::story {
namespace {

constexpr std::size_t letters_quoted = 40;

using Faults = std::vector<StoryFault>;

void check_sites(const CampaignModel& model, Faults& faults) {
  for (const StoryEvent& event : model.story().events) {
    const int place = place_in(model.story().events, event);
    if (event.occasion != Occasion::site || model.shallowest_deal()[place] == not_dealt) continue;
    for (int depth = model.shallowest_deal()[place]; depth <= model.deepest_deal()[place]; ++depth) {
      const Level* level = model.map().floors[depth - 1].level;
      if (level == nullptr || std::ranges::count(events_started_on(model.story(), *level), &event) > 0)
        continue;
      faults.push_back({StoryFaultKind::misplaced, event.id,
                        fmt::format("the site '{}' may be dealt to depth {}, which is not generated; change "
                                    "its 'depths', or start it by a trigger there",
                                    event.id, depth),
                        depth});
      break;
    }
  }
}

/// The level's own proof would say this, but is not asked of a level that cannot be proved alone.
void check_level_flags(const CampaignModel& model, int depth, Faults& faults) {
  const Story& story = model.story();
  const Level& level = model.graph(depth)->level();
  std::set<std::string> settable{story.flags.begin(), story.flags.end()};
  std::set<std::string> read;
  for (const Trigger& trigger : level.triggers) {
    for (const TriggerAction& action : trigger.actions) {
      if (changes_flag(action.verb)) settable.insert(action.text);
    }
  }
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) settable.insert(key->id.name);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) settable.insert(lever->id.name);
  }
  for (const StoryEvent* event : events_started_on(story, level)) {
    settable.merge(level_flags_set_by(story, *event));
    for_each_deciding_condition(*event, [&](const Expression& condition) {
      std::ranges::copy_if(condition.names(), std::inserter(read, read.end()),
                           [](const std::string& name) { return parse_name(name).kind == NameKind::flag; });
    });
  }
  if (model.needs_campaign_proof(depth))
    std::ranges::transform(progress_in_demand(level).switches, std::inserter(read, read.end()),
                           &FlagId::name);
  for (const std::string& flag : read) {
    if (!settable.contains(flag))
      faults.push_back({StoryFaultKind::never_set, flag,
                        fmt::format("depth {}: the flag '{}' is never set: nothing there sets it, and the "
                                    "story does not declare it",
                                    depth, flag),
                        depth});
  }
}

void check_cells(const CampaignModel& model, int depth, StateBudget& budget, Faults& faults) {
  const FloorGraph& graph = *model.graph(depth);
  const std::vector<Sighting> visits = visits_to(model, depth);
  const Unseen unseen = find_unseen(model, visits, budget);
  const bool is_certain = !unseen.never.empty();
  std::vector<Cell> cells = graph.level().maze.floor_cells();
  std::erase_if(cells, [&](Cell cell) {
    return !std::ranges::binary_search(is_certain ? unseen.never : unseen.undecided,
                                       &visits[graph.region_at(cell)]);
  });
  if (cells.empty()) return;
  const std::string words = fmt::format(
      "depth {}: {}no party can come to {}{}", depth,
      is_certain ? "" : "too many flags, events and floors depend on each other to rule out that ",
      place_name(cells.front()), cells.size() > 1 ? fmt::format(" and {} more", cells.size() - 1) : "");
  faults.push_back({is_certain ? StoryFaultKind::misplaced : StoryFaultKind::over_budget, "", words, depth,
                    std::move(cells)});
}

void check_lines(const CampaignModel& model, const std::map<const std::string*, std::string>& keys,
                 StateBudget& budget, Faults& faults) {
  const std::vector<Sighting> sightings = sightings_of(model);
  const Unseen unseen = find_unseen(model, sightings, budget);
  const auto fault_for = [&](const Sighting& sighting) -> StoryFault {
    if (sighting.line == nullptr)
      return {StoryFaultKind::never_set, sighting.description,
              fmt::format("the flag '{}' is never set", sighting.description)};
    const std::string_view start = first_characters(*sighting.line, letters_quoted);
    return {StoryFaultKind::never_shown, keys.at(sighting.line),
            fmt::format(R"("{}{}" is never shown: {})", start,
                        start.size() < sighting.line->size() ? "..." : "", sighting.description)};
  };
  for (const Sighting* sighting : unseen.never) faults.push_back(fault_for(*sighting));
  for (const Sighting* sighting : unseen.undecided) {
    const StoryFault fault = fault_for(*sighting);
    faults.push_back({StoryFaultKind::over_budget, fault.subject,
                      "too many flags and events depend on each other to rule out that " + fault.words});
  }
}

}  // namespace

CampaignProof prove_campaign(Story story, const CampaignMap& map, ProofScope scope, int budget,
                             const std::atomic<bool>* stop) {
  std::map<const std::string*, std::string> keys;
  visit_texts(story, [&](const std::string& key, const std::string& text) { keys[&text] = key; });
  if (Faults broken = find_link_faults(map); !broken.empty()) return {std::move(broken)};
  const CampaignModel model{story, map, stop};
  StateBudget states{budget, stop};
  Faults faults;
  check_sites(model, faults);
  const std::optional<StoryFault> lost_ending = find_lost_ending(model, states);
  if (lost_ending) faults.push_back(*lost_ending);
  if (scope == ProofScope::ending) return {std::move(faults), states.spent()};

  for (int depth = 1; depth <= model.last_depth(); ++depth) {
    if (map.floors[depth - 1].level == nullptr) continue;
    check_level_flags(model, depth, faults);
    if (!lost_ending && model.needs_campaign_proof(depth)) check_cells(model, depth, states, faults);
  }
  for (const Quest& quest : story.quests) {
    if (auto fault = find_stuck_quest(model, quest, states)) faults.push_back(*std::move(fault));
  }
  check_lines(model, keys, states, faults);
  return {std::move(faults), states.spent()};
}

}  // namespace delvewick::story
