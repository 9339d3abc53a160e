#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/story/story.h"
#include "game/rules/model/situation.h"

// What the party has learned of the story. All text is the author's, translated: show it as it is.
namespace delvewick::game {

struct QuestView {
  std::string id;
  std::string name;
  QuestStatus status = QuestStatus::open;
  /// The step that the party is on, or how the quest ended.
  std::string text;
  /// Where that step is done, if it has a mark.
  std::optional<int> depth;
};

struct EntryView {
  std::string id;
  story::EntryKind kind = story::EntryKind::story;
  std::string text;
  /// Where it was learned; 0 is the town.
  int depth = 0;
};

struct Journal {
  /// What to do next. It may be empty.
  std::string aim;
  /// Open ones first.
  std::vector<QuestView> quests;
  /// Oldest first.
  std::vector<EntryView> entries;
};
Journal journal_of(Situation situation);

struct MapMark {
  Cell cell;
  /// A quest's name, or the title of an event that was left in the middle. Otherwise empty.
  std::string label;
  /// For a place that the party was told of, one of `mark_subjects`. Otherwise empty.
  std::string subject;
};
/// Those of a visited depth. A mark may be on a cell that the party has not seen.
std::vector<MapMark> map_marks(Situation situation, int depth);

struct KeeperView {
  /// For `TalkTo`.
  std::string id;
  std::string name;
  std::string picture;
  /// It may be empty.
  std::string greeting;
  /// `TalkTo` would open an event.
  bool can_talk = false;
  /// That event has not been seen.
  bool has_news = false;
};
/// Nothing if the story names no keeper there.
std::optional<KeeperView> keeper_of(Situation situation, story::TownPlace place);

std::vector<const story::TownService*> open_services(Situation situation);

struct EndingView {
  std::string id;
  std::string name;
  /// A path under art/, or empty.
  std::string picture;
  std::vector<std::string> paragraphs;
};
/// Nothing unless the game has ended in one of the story's endings.
std::optional<EndingView> story_ending(Situation situation);

/// This run's story in at most six lines.
std::vector<std::string> recap_of(Situation situation);

/// Lists of ids.
struct StoryParts {
  /// The events that the seed deals or that a trigger starts.
  std::vector<std::string> events;
  /// The events that every run has.
  std::vector<std::string> story;
  std::vector<std::string> quests;
  std::vector<std::string> endings;
};
StoryParts all_parts(const story::Story& story);
StoryParts parts_seen(Situation situation);

}  // namespace delvewick::game
