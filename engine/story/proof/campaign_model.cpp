#include "engine/story/proof/campaign_model.h"

#include <algorithm>

#include "engine/dungeon/wiring.h"
#include "engine/story/level_links.h"
#include "engine/story/page_graph.h"

namespace delvewick::story {
namespace {

bool overlap(const std::set<int>& few, const std::set<int>& many) {
  return std::ranges::any_of(few, [&](int variable) { return many.contains(variable); });
}

std::size_t size_of(const Slice& slice) {
  return slice.variables.size() + slice.events.size() + slice.floors.size();
}

template <class Grow>
void grow_until_steady(const Slice& slice, const Grow& grow) {
  for (bool has_grown = true; has_grown;) {
    const std::size_t before = size_of(slice);
    grow();
    has_grown = size_of(slice) != before;
  }
}

bool is_optional(const StoryEvent& event) {
  return event.occasion == Occasion::site || event.occasion == Occasion::talk ||
         event.occasion == Occasion::boss || event.occasion == Occasion::boss_beaten ||
         (!event.is_fixed && event.occasion != Occasion::trigger);
}

}  // namespace

std::vector<const StoryEvent*> events_started_on(const Story& story, const Level& level) {
  std::vector<const StoryEvent*> started;
  const auto add_from = [&](const std::vector<TriggerAction>& actions) {
    for (const TriggerAction& action : actions) {
      const StoryEvent* event =
          action.verb == TriggerVerb::event ? find_id(story.events, action.text) : nullptr;
      if (event != nullptr && std::ranges::count(started, event) == 0) started.push_back(event);
    }
  };
  for (const Trigger& trigger : level.triggers) add_from(trigger.actions);
  for (std::size_t next = 0; next < started.size();) {
    for (const Page& page : started[next++]->pages) add_from(page.actions);
  }
  return started;
}

bool depends_on_story(const Story& story, const Level& level) {
  std::set<std::string> set_by_events;
  for (const StoryEvent* event : events_started_on(story, level))
    set_by_events.merge(level_flags_set_by(story, *event));
  return std::ranges::any_of(progress_in_demand(level).switches, [&](const FlagId& flag) {
    return story.flags.contains(flag.name) || set_by_events.contains(flag.name);
  });
}

CampaignModel::CampaignModel(const Story& story, const CampaignMap& map)
    : story_{&story},
      map_{&map},
      variables_{story, static_cast<int>(map.floors.size())},
      shallowest_(story.events.size(), any_depth),
      deepest_(shallowest_) {
  for (const StoryEvent& event : story.events) link_event(event);
  for (const CampaignFloor& floor : map.floors) link_floor(floor.level);
  const auto add_strand = [&](const Strand& strand) {
    std::ranges::copy(strand, std::back_inserter(dealing_order_));
  };
  std::ranges::for_each(story.fixed_strands, add_strand);
  for (const Pool& pool : story.pools) {
    std::ranges::for_each(pool.strands, add_strand);
  }
  for (const int place : dealing_order_) {
    const StoryEvent& event = story.events[place];
    if (!is_given_a_depth(event)) continue;
    shallowest_[place] = depths_open_to(story, event, shallowest_, last_depth()).first;
    deepest_[place] = depths_open_to(story, event, deepest_, last_depth()).last;
  }
  for (const Pool& pool : story.pools) {
    for (const Strand& strand : pool.deal == 0 ? pool.strands : std::vector<Strand>{}) {
      for (const int place : strand) shallowest_[place] = deepest_[place] = not_dealt;
    }
  }
}

void CampaignModel::link_event(const StoryEvent& event) {
  EventLinks& links = events_.emplace_back();
  for_each_deciding_condition(
      event, [&](const Expression& condition) { variables_.add_read_by(condition, links.reads); });
  links.writes.insert(Variables::of_event(place_in(story_->events, event)));
  for (const Page& page : event.pages) {
    for (const TriggerAction& action : page.actions) {
      links.writes.insert(variables_.written_by(action));
      // The game ends after the exit in any case.
      links.ends_game =
          links.ends_game || (action.verb == TriggerVerb::ending && event.occasion != Occasion::exit);
    }
  }
}

void CampaignModel::link_floor(const Level* level) {
  FloorLinks& links = floors_.emplace_back();
  if (level == nullptr) return;
  links.walker = std::make_unique<FloorWalker>(*level);
  links.campaign_flags = campaign_flags_of(*story_, *level);
  links.depends_on_story = story::depends_on_story(*story_, *level);
  for (const FlagId& flag : links.campaign_flags) links.writes.insert(variables_.of_flag(flag.name));
  for (const Trigger& trigger : level->triggers) {
    for (const TriggerAction& action : trigger.actions) links.writes.insert(variables_.written_by(action));
  }
  for (const StoryEvent* event : events_started_on(*story_, *level)) {
    if (!level_flags_set_by(*story_, *event).empty())
      links.level_changers.push_back(place_in(story_->events, *event));
  }
}

void CampaignModel::add_event(Slice& slice, int event) const {
  slice.events.insert(event);
  slice.variables.insert(Variables::of_event(event));
  const StoryEvent& added = story_->events[event];
  for (const Page& page : added.pages) {
    for (const Choice& choice : page.choices) {
      if (choice.is_once) slice.variables.insert(variables_.of_choice(choice));
    }
  }
  if (added.occasion != Occasion::boss && added.occasion != Occasion::boss_beaten) return;
  for (int depth = 1; depth <= last_depth(); ++depth) {
    const std::vector<std::string>& bosses = map_->floors[depth - 1].bosses;
    if (added.subject.empty() ? !bosses.empty() : std::ranges::count(bosses, added.subject) > 0)
      slice.variables.insert(variables_.of_boss(depth));
  }
}

void CampaignModel::add_writers(Slice& slice, bool takes_optional) const {
  for (int event = 0; event < std::ssize(events_); ++event) {
    if (!takes_optional && is_optional(story_->events[event])) continue;
    if (!slice.events.contains(event) &&
        (events_[event].ends_game || overlap(events_[event].writes, slice.variables)))
      add_event(slice, event);
  }
  for (int depth = 1; depth <= last_depth(); ++depth) {
    const FloorLinks& links = floors_[depth - 1];
    if (!links.depends_on_story && !links.writes.contains(variables_.of_ending()) &&
        !overlap(links.writes, slice.variables))
      continue;
    slice.floors.insert(depth);
    for (const FlagId& flag : links.campaign_flags) slice.variables.insert(variables_.of_flag(flag.name));
    for (const int event : links.level_changers) add_event(slice, event);
  }
  for (const Quest& quest : story_->quests) {
    if (slice.variables.contains(variables_.of_quest(place_in(story_->quests, quest))))
      variables_.add_read_by(quest.closes_if, slice.variables);
  }
}

void CampaignModel::add_reads(Slice& slice) const {
  for (const int event : slice.events)
    slice.variables.insert(events_[event].reads.begin(), events_[event].reads.end());
  if (!slice.variables.contains(variables_.of_ending())) return;
  for (const StoryEnding& ending : story_->endings) variables_.add_read_by(ending.condition, slice.variables);
}

std::vector<Slice> CampaignModel::slices_around(Slice seed) const {
  std::vector<Slice> slices;
  while (slices.empty() || size_of(seed) != size_of(slices.back())) {
    grow_until_steady(seed, [&] { add_writers(seed, true); });
    slices.push_back(seed);
    add_reads(seed);
  }
  return slices;
}

Slice CampaignModel::with_nothing_optional(Slice slice) const {
  grow_until_steady(slice, [&] {
    add_reads(slice);
    add_writers(slice, false);
  });
  return slice;
}

}  // namespace delvewick::story
