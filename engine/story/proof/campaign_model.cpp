#include "engine/story/proof/campaign_model.h"

#include <algorithm>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/shortcut.h"
#include "engine/dungeon/wiring.h"
#include "engine/story/level_links.h"
#include "engine/story/page_graph.h"

namespace delvewick::story {
namespace {

bool overlap(const std::set<int>& few, const std::set<int>& many) {
  return std::ranges::any_of(few, [&](int variable) { return many.contains(variable); });
}

std::size_t size_of(const Slice& slice) {
  return slice.variables.size() + slice.events.size() + slice.floors.size() + slice.groups.size();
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

std::set<int> variables_read_anywhere(const Story& story, const Variables& variables) {
  std::set<int> read;
  const auto add = [&](const Expression& condition) { variables.add_read_by(condition, read); };
  const auto add_lines = [&](const std::vector<Line>& lines) {
    std::ranges::for_each(lines, add, &Line::condition);
  };
  for (const StoryEvent& event : story.events) {
    for_each_deciding_condition(event, add);
    std::ranges::for_each(event.pages, add_lines, &Page::lines);
  }
  std::ranges::for_each(story.quests, add, &Quest::closes_if);
  std::ranges::for_each(story.endings, add, &StoryEnding::condition);
  std::ranges::for_each(story.endings, add_lines, &StoryEnding::lines);
  std::ranges::for_each(story.speakers, add_lines, &Speaker::greetings);
  add_lines(story.aims);
  add_lines(story.recap);
  for (const Remark& remark : story.remarks) {
    add(remark.line.condition);
    if (const StoryEvent* event =
            remark.occasion == Occasion::event ? find_id(story.events, remark.subject) : nullptr)
      read.insert(Variables::of_event(place_in(story.events, *event)));
  }
  return read;
}

std::set<Cell> landings_on(const CampaignMap& map, int depth) {
  std::set<Cell> landings;
  for (const CampaignFloor& floor : map.floors) {
    if (floor.level == nullptr) continue;
    for (const Feature* feature : linked_features(*floor.level)) {
      const FloorLink& link = *link_of(feature->kind);
      if (link.depth == depth && link.cell) landings.insert(*link.cell);
    }
  }
  return landings;
}

FloorSurroundings surroundings_of(const Story& story, const CampaignMap& map, int depth) {
  const Level& level = *map.floors[depth - 1].level;
  FloorSurroundings around{landings_on(map, depth)};
  around.entries.insert({arrival(level), arrival_from_below(level)});
  const auto add = [&](const std::vector<TriggerAction>& actions, bool is_here) {
    for (const TriggerAction& action : actions) {
      if (changes_flag(action.verb) && (is_here || story.flags.contains(action.text)) &&
          std::ranges::count(around.actions, action) == 0)
        around.actions.push_back(action);
    }
  };
  const std::vector<const StoryEvent*> started = events_started_on(story, level);
  for (const StoryEvent& event : story.events) {
    for (const Page& page : event.pages) add(page.actions, std::ranges::count(started, &event) > 0);
  }
  for (const Trigger& trigger : map.loose_triggers) add(trigger.actions, false);
  for (int other = 1; other <= std::ssize(map.floors); ++other) {
    const Level* there = map.floors[other - 1].level;
    if (there == nullptr || other == depth) continue;
    for (const Trigger& trigger : there->triggers) add(trigger.actions, false);
    for (const Feature& feature : there->features) {
      if (const auto* lever = std::get_if<Switch>(&feature.kind))
        add({{TriggerVerb::set, lever->id.name}}, false);
    }
  }
  if (map.has_finale && has_shortcut(level)) add({{TriggerVerb::set, std::string{shortcut_switch}}}, true);
  return around;
}

}  // namespace

bool needs_campaign_proof(const Story& story, const CampaignMap& map, int depth) {
  const Level& level = *map.floors[depth - 1].level;
  return has_links(level) || !landings_on(map, depth).empty() || depends_on_story(story, level);
}

bool depends_on_story(const Story& story, const Level& level) {
  std::set<std::string> set_by_events;
  for (const StoryEvent* event : events_started_on(story, level))
    set_by_events.merge(level_flags_set_by(story, *event));
  return std::ranges::any_of(progress_in_demand(level).switches, [&](const FlagId& flag) {
    return story.flags.contains(flag.name) || set_by_events.contains(flag.name);
  });
}

CampaignModel::CampaignModel(const Story& story, const CampaignMap& map, const std::atomic<bool>* stop)
    : story_{&story},
      map_{&map},
      variables_{story, static_cast<int>(map.floors.size())},
      asked_after_{variables_read_anywhere(story, variables_)},
      shallowest_(story.events.size(), any_depth),
      deepest_(shallowest_) {
  for (const StoryEvent& event : story.events) link_event(event);
  for (int depth = 1; depth <= last_depth(); ++depth) link_floor(depth, stop);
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

CampaignModel::GroupLinks CampaignModel::links_of(const FloorGroup& group) const {
  GroupLinks links;
  for (const std::string& name : group.names) links.flags.insert(variables_.of_flag(name));
  for (const std::string& name : group.switches) links.writes.insert(variables_.of_flag(name));
  for (const Trigger* trigger : group.triggers) {
    for (const TriggerAction& action : trigger->actions) links.writes.insert(variables_.written_by(action));
  }
  links.flags.erase(no_variable);
  links.writes.erase(no_variable);
  for (const StoryEvent* event : events_started_by(*story_, group.triggers)) {
    if (!level_flags_set_by(*story_, *event).empty())
      links.level_changers.push_back(place_in(story_->events, *event));
  }
  return links;
}

void CampaignModel::link_floor(int depth, const std::atomic<bool>* stop) {
  FloorLinks& links = floors_.emplace_back();
  const Level* level = map_->floors[depth - 1].level;
  if (level == nullptr) return;
  links.graph = std::make_unique<FloorGraph>(*story_, *level);
  links.survey = std::make_unique<FloorSurvey>(*links.graph, surroundings_of(*story_, *map_, depth), stop);
  links.needs_campaign_proof = story::needs_campaign_proof(*story_, *map_, depth);
  std::ranges::transform(links.graph->groups(), std::back_inserter(links.groups),
                         [this](const FloorGroup& group) { return links_of(group); });
}

FloorWalker& CampaignModel::walker(const Slice& slice, int depth) const {
  std::set<int> tracked;
  for (const FloorGroupId id : slice.groups) {
    if (id.depth == depth) tracked.insert(id.group);
  }
  const FloorLinks& links = floors_[depth - 1];
  const bool keeps_pockets = slice.mapped_depth == depth;
  return walkers_
      .try_emplace({depth, tracked, keeps_pockets}, *links.graph, *links.survey, tracked, keeps_pockets)
      .first->second;
}

void CampaignModel::add_groups(Slice& slice) const {
  for (int depth = 1; depth <= last_depth(); ++depth) {
    const FloorLinks& floor = floors_[depth - 1];
    if (floor.needs_campaign_proof) slice.floors.insert(depth);
    for (int group = 0; group < std::ssize(floor.groups); ++group) {
      const std::set<int>& writes = floor.groups[group].writes;
      if (writes.contains(variables_.of_ending()) || overlap(writes, slice.variables))
        slice.groups.insert({depth, group});
    }
  }
  for (const auto [depth, group] : slice.groups) {
    const GroupLinks& links = floors_[depth - 1].groups[group];
    slice.floors.insert(depth);
    slice.variables.insert(links.flags.begin(), links.flags.end());
    for (const int event : links.level_changers) add_event(slice, event);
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
  add_groups(slice);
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
