#include "engine/story/strands.h"

#include <algorithm>

#include "engine/story/page_graph.h"

namespace delvewick::story {
namespace {

Strand with_follow_ups(Story& story, Strand strand) {
  for (std::size_t next = 0; next < strand.size(); ++next) {
    for (StoryEvent& event : story.events) {
      if (event.parent != story.events[strand[next]].id) continue;
      event.follows = strand[next];
      strand.push_back(place_in(story.events, event));
    }
  }
  return strand;
}

void add_strand(Story& story, const std::string& pool, const Strand& heads) {
  Strand strand = with_follow_ups(story, heads);
  for (const int event : strand) story.events[event].is_fixed = pool.empty();
  (pool.empty() ? story.fixed_strands : std::ranges::find(story.pools, pool, &Pool::id)->strands)
      .push_back(std::move(strand));
}

void gather_strands(Story& story) {
  story.fixed_strands.clear();
  for (Pool& pool : story.pools) pool.strands.clear();
  for (StoryEvent& event : story.events) event.follows = -1;
  for (const Quest& quest : story.quests) {
    Strand members;
    for (StoryEvent& event : story.events) {
      if (event.quest != quest.id) continue;
      if (!members.empty()) event.follows = members.back();
      members.push_back(place_in(story.events, event));
    }
    add_strand(story, quest.pool, members);
  }
  for (const StoryEvent& event : story.events) {
    if (event.quest.empty() && event.parent.empty())
      add_strand(story, event.pool, {place_in(story.events, event)});
  }
}

/// Its own, or that of the event that it comes after.
const std::string& quest_of(const Story& story, const StoryEvent& event) {
  return event.parent.empty() ? event.quest : quest_of(story, story.events[event.follows]);
}

std::optional<std::string> action_fault(const Story& story, const StoryEvent& event,
                                        const TriggerAction& action) {
  if (action.verb == TriggerVerb::event) {
    const StoryEvent& next = *find_id(story.events, action.text);
    if (next.occasion != Occasion::trigger || next.repeats || !next.is_fixed)
      return fmt::format(
          R"(it starts the event "{}", which therefore can have no 'on', no 'repeat' and no pool)", next.id);
  }
  if (action.verb == TriggerVerb::quest || action.verb == TriggerVerb::finish) {
    if (!find_id(story.quests, action.text)->pool.empty() && quest_of(story, event) != action.text)
      return fmt::format(R"(not every run has the quest "{}", so only its own events can move it on)",
                         action.text);
  }
  return std::nullopt;
}

std::optional<std::string> event_fault(const Story& story, const StoryEvent& event) {
  if (event.occasion == Occasion::talk && !find_id(story.speakers, event.subject)->keeps)
    return fmt::format(R"(the speaker "{}" keeps no place in town)", event.subject);
  for (const Page& page : event.pages) {
    if (!event.can_be_left && !page.choices.empty() && std::ranges::none_of(page.choices, is_always_open))
      return fmt::format(
          R"(the party cannot leave this event, so its page "{}" needs a choice with no 'if', 'cost' or 'answers')",
          page.id);
    for (const TriggerAction& action : page.actions) {
      if (auto fault = action_fault(story, event, action)) return fault;
    }
  }
  return std::nullopt;
}

std::set<std::string> events_started_by_events(const Story& story) {
  std::set<std::string> started;
  for (const StoryEvent& event : story.events) {
    for (const Page& page : event.pages) {
      for (const TriggerAction& action : page.actions) {
        if (action.verb == TriggerVerb::event) started.insert(action.text);
      }
    }
  }
  return started;
}

}  // namespace

std::optional<LinkFault> link_events(Story& story) {
  gather_strands(story);
  const std::set<std::string> chained = events_started_by_events(story);
  for (StoryEvent& event : story.events) {
    if (!event.parent.empty() && event.follows < 0)
      return LinkFault{event.id, "by 'after', it comes after itself"};
    event.can_be_left = event.occasion == Occasion::site || event.occasion == Occasion::talk ||
                        (event.occasion == Occasion::trigger && !chained.contains(event.id));
  }
  for (const StoryEvent& event : story.events) {
    if (auto fault = event_fault(story, event)) return LinkFault{event.id, *std::move(fault)};
  }
  return std::nullopt;
}

const Strand& strand_of(const Story& story, int event) {
  const auto holds_it = [&](const Strand& strand) { return std::ranges::count(strand, event) > 0; };
  for (const Pool& pool : story.pools) {
    if (const auto found = std::ranges::find_if(pool.strands, holds_it); found != pool.strands.end())
      return *found;
  }
  return *std::ranges::find_if(story.fixed_strands, holds_it);
}

}  // namespace delvewick::story
