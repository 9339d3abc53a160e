#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/dungeon/progress.h"

// How far a game has come in its campaign's story. Everything is named by id.
namespace delvewick::game {

/// The event that is on the screen, or that waits for the end of its fight.
struct OpenEvent {
  std::string event;
  std::string page;
  /// The level whose flags it reads and sets.
  int depth = 0;
  /// The place in the party of the hero that it is about.
  int hero = 0;
  /// Which of the page's lines is shown.
  int line = 0;
  bool is_fighting = false;
  /// How its fight went, once that is over.
  bool has_won = false;

  bool operator==(const OpenEvent&) const = default;
};

/// An event that has come due, and opens once nothing else has the party's attention.
struct DueEvent {
  std::string event;
  int depth = 0;

  bool operator==(const DueEvent&) const = default;
};

struct SeenEvent {
  std::string event;
  /// The page that the party left it on, or empty.
  std::string left_at;
  bool is_done = false;

  bool operator==(const SeenEvent&) const = default;
};

enum class QuestStatus { open, finished, closed };
constexpr auto names_of(QuestStatus) { return names("open", "finished", "closed"); }

struct TakenQuest {
  std::string quest;
  std::string step;
  QuestStatus status = QuestStatus::open;

  bool operator==(const TakenQuest&) const = default;
};

struct WrittenEntry {
  std::string entry;
  int depth = 0;

  bool operator==(const WrittenEntry&) const = default;
};

/// A place that the party was told of.
struct ToldPlace {
  int depth = 1;
  Cell cell;
  /// One of `mark_subjects`.
  std::string subject;

  bool operator==(const ToldPlace&) const = default;
};

struct StoryState {
  /// False only in a save from before there were stories, until it joins this one.
  bool has_begun = false;
  /// The floors down to this one were made before it joined, so they have no sites.
  int joined_depth = 0;
  Progress flags;
  std::optional<OpenEvent> open;
  std::vector<DueEvent> due;
  // These three are in the order in which they came.
  std::vector<SeenEvent> seen;
  std::vector<TakenQuest> quests;
  std::vector<WrittenEntry> journal;
  std::vector<ToldPlace> places;
  /// The choices, gains and remarks that come only once, and have come.
  std::set<std::string> spent;
  std::set<std::string> services;
  std::set<std::string> bosses_beaten;
  std::string ending;
  /// The game ends as soon as no event is open or due.
  bool is_ending = false;
  /// The turn before which no hero makes a remark.
  int quiet_until = 0;

  bool operator==(const StoryState&) const = default;
};

}  // namespace delvewick::game
