#include "game/rules/queries/journal.h"

#include <algorithm>

#include "game/rules/queries/story_facts.h"

namespace delvewick::game {
namespace {

constexpr std::size_t longest_recap = 6;

const story::QuestStep* step_of(const story::Story& story, const TakenQuest& taken) {
  const story::Quest* quest = story::find_id(story.quests, taken.quest);
  return quest != nullptr && taken.status == QuestStatus::open ? story::find_id(quest->steps, taken.step)
                                                               : nullptr;
}

std::optional<Cell> place_of_event(const story::Story& story, const Level& level, std::string_view id) {
  for (const Trigger& trigger : level.triggers) {
    const story::StoryEvent* event = event_of(story, trigger);
    if (event != nullptr && event->id == id) return trigger.cell;
  }
  return std::nullopt;
}

std::optional<int> depth_of_event(Situation situation, std::string_view id) {
  const story::StoryEvent* event = story::find_id(story_of(situation).events, id);
  if (event == nullptr) return std::nullopt;
  for (const auto& [depth, visit] : situation.state.levels) {
    if (place_of_event(story_of(situation), visit.level, id)) return depth;
  }
  const int dealt = dealt_depth(situation, *event);
  if (dealt > 0) return dealt;
  return event->depths.first == event->depths.last ? std::optional{event->depths.first} : std::nullopt;
}

std::vector<std::string> lines_that_hold(Situation situation, std::span<const story::Line> lines) {
  std::vector<std::string> texts;
  for (const story::Line& line : lines) {
    if (story_holds(situation, line.condition)) texts.push_back(with_open_hero(situation.state, line.text));
  }
  return texts;
}

std::string first_text(Situation situation, std::span<const story::Line> lines) {
  const story::Line* line = first_line(situation, lines);
  return line == nullptr ? "" : with_open_hero(situation.state, line->text);
}

bool is_emptied(const Level& level, const ToldPlace& place) {
  const auto* chest = level.features.find<Chest>(place.cell);
  return place.subject == "treasure" && chest != nullptr && chest->opened;
}

void add_part(StoryParts& parts, const story::StoryEvent& event) {
  const bool is_in_every_run =
      event.is_fixed && (event.occasion != story::Occasion::trigger || !event.can_be_left);
  (is_in_every_run ? parts.story : parts.events).push_back(event.id);
}

}  // namespace

Journal journal_of(Situation situation) {
  const State& state = situation.state;
  const story::Story& story = story_of(situation);
  Journal journal{first_text(situation, story.aims)};
  for (const TakenQuest& taken : state.story.quests) {
    const story::Quest* quest = story::find_id(story.quests, taken.quest);
    if (quest == nullptr) continue;
    QuestView view{quest->id, quest->name, taken.status};
    if (const story::QuestStep* step = step_of(story, taken)) {
      view.text = step->text;
      view.depth = depth_of_event(situation, step->mark);
    } else if (taken.status != QuestStatus::open) {
      view.text = taken.status == QuestStatus::finished ? quest->finished : quest->closed;
    }
    journal.quests.push_back(std::move(view));
  }
  std::ranges::stable_partition(journal.quests,
                                [](const QuestView& quest) { return quest.status == QuestStatus::open; });
  for (const WrittenEntry& written : state.story.journal) {
    if (const story::JournalEntry* entry = story::find_id(story.journal, written.entry))
      journal.entries.push_back({entry->id, entry->kind, entry->text, written.depth});
  }
  return journal;
}

std::vector<MapMark> map_marks(Situation situation, int depth) {
  const StoryState& state = situation.state.story;
  const story::Story& story = story_of(situation);
  const Level& level = situation.state.levels.at(depth).level;
  std::vector<MapMark> marks;
  const auto mark_event = [&](std::string_view id, const std::string& label) {
    const std::optional<Cell> cell = place_of_event(story, level, id);
    if (cell && std::ranges::count(marks, *cell, &MapMark::cell) == 0) marks.push_back({*cell, label});
  };
  for (const TakenQuest& taken : state.quests) {
    if (const story::QuestStep* step = step_of(story, taken))
      mark_event(step->mark, story::find_id(story.quests, taken.quest)->name);
  }
  for (const SeenEvent& seen : state.seen) {
    const story::StoryEvent* event =
        seen.left_at.empty() ? nullptr : story::find_id(story.events, seen.event);
    if (event != nullptr && !event->repeats && !event->title.empty() && can_start(situation, *event))
      mark_event(event->id, event->title);
  }
  for (const ToldPlace& place : state.places) {
    if (place.depth == depth && !is_emptied(level, place)) marks.push_back({place.cell, "", place.subject});
  }
  return marks;
}

std::optional<KeeperView> keeper_of(Situation situation, story::TownPlace place) {
  const std::vector<story::Speaker>& speakers = story_of(situation).speakers;
  // A later pack's keeper takes the place over.
  const auto keeper =
      std::ranges::find(speakers.rbegin(), speakers.rend(), std::optional{place}, &story::Speaker::keeps);
  if (keeper == speakers.rend()) return std::nullopt;
  const story::StoryEvent* talk = next_talk(situation, keeper->id);
  return KeeperView{
      keeper->id,      keeper->name,
      keeper->picture, first_text(situation, keeper->greetings),
      talk != nullptr, talk != nullptr && find_seen(situation.state.story, talk->id) == nullptr};
}

std::vector<const story::TownService*> open_services(Situation situation) {
  std::vector<const story::TownService*> open;
  for (const story::TownService& service : story_of(situation).services) {
    if (situation.state.story.services.contains(service.id)) open.push_back(&service);
  }
  return open;
}

std::optional<EndingView> story_ending(Situation situation) {
  const story::StoryEnding* ending =
      story::find_id(story_of(situation).endings, situation.state.story.ending);
  if (ending == nullptr || !situation.state.ending) return std::nullopt;
  EndingView view{ending->id, ending->name, ending->picture, {with_open_hero(situation.state, ending->text)}};
  std::ranges::move(lines_that_hold(situation, ending->lines), std::back_inserter(view.paragraphs));
  return view;
}

std::vector<std::string> recap_of(Situation situation) {
  std::vector<std::string> lines = lines_that_hold(situation, story_of(situation).recap);
  lines.resize(std::min(lines.size(), longest_recap));
  return lines;
}

StoryParts all_parts(const story::Story& story) {
  StoryParts parts;
  for (const story::StoryEvent& event : story.events) {
    // No new game can see these.
    if (event.occasion != story::Occasion::join) add_part(parts, event);
  }
  std::ranges::transform(story.quests, std::back_inserter(parts.quests), &story::Quest::id);
  std::ranges::transform(story.endings, std::back_inserter(parts.endings), &story::StoryEnding::id);
  return parts;
}

StoryParts parts_seen(Situation situation) {
  StoryParts parts;
  for (const SeenEvent& seen : situation.state.story.seen) {
    const story::StoryEvent* event = story::find_id(story_of(situation).events, seen.event);
    if (event != nullptr && event->occasion != story::Occasion::join) add_part(parts, *event);
  }
  std::ranges::transform(situation.state.story.quests, std::back_inserter(parts.quests), &TakenQuest::quest);
  if (const auto ending = story_ending(situation)) parts.endings.push_back(ending->id);
  return parts;
}

}  // namespace delvewick::game
