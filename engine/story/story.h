#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dungeon/trigger.h"

// A campaign's events, people, quests and endings, as plain data. docs/events.md describes the files.
namespace delvewick::story {

/// Words that are shown while a condition holds.
struct Line {
  Expression condition;
  std::string text;
};

/// One way to go on. Of a list of them the first that holds is taken, and with none the event ends.
struct Branch {
  Expression condition;
  /// An index into StoryEvent::pages.
  int page = 0;
};

struct Cost {
  int gold = 0;
  int gold_per_depth = 0;
  std::string item;
  int count = 1;
  /// Percent of the hero's full hit points.
  int health = 0;

  bool is_free() const { return gold == 0 && gold_per_depth == 0 && item.empty() && health == 0; }
};

/// Added to a choice's chance while the condition holds.
struct Bonus {
  Expression condition;
  int percent = 0;
};

struct Choice {
  std::string text;
  Expression condition;
  /// The author's words for what a closed choice needs. It may be empty.
  std::string needs;
  /// It is left out while it is closed.
  bool is_hidden = false;
  /// Skipping takes this one.
  bool is_leave = false;
  /// It can be taken once a run: it costs or gains something, or the author said so.
  bool is_once = false;
  /// A wrong answer uses it up too, since even that gains something.
  bool is_one_try = false;
  Cost cost;
  std::optional<int> chance;
  std::vector<Bonus> bonuses;
  /// If there are any, the player must type one.
  std::vector<std::string> answers;
  /// The same in the player's language, joined by commas.
  std::string translated_answers;
  /// Holds once the party has been told the answer.
  Expression clue;
  std::vector<Branch> then;
  /// After a failed chance or a wrong answer.
  std::vector<Branch> otherwise;
};

/// Stands for a speaker who is the hero that the event is about.
inline constexpr std::string_view hero_speaker = "hero";

struct Page {
  /// The author's, or else its number in the event.
  std::string id;
  std::string speaker;
  std::string picture;
  /// The first that holds is shown. With none, the page passes unseen.
  std::vector<Line> lines;
  /// Done on entering, but for fights, which begin on leaving.
  std::vector<TriggerAction> actions;
  std::vector<Choice> choices;
  std::vector<Branch> then;
  /// After its fight, if the party ran or fell.
  std::vector<Branch> lost;

  bool has_fight() const { return std::ranges::count(actions, TriggerVerb::fight, &TriggerAction::verb) > 0; }
};

/// What starts an event or prompts a remark.
enum class Occasion : std::uint8_t {
  trigger,
  start,
  join,
  arrive,
  climb,
  site,
  town,
  talk,
  boss,
  boss_beaten,
  goal,
  exit,
  // Only for remarks.
  camp,
  victory,
  event,
};
constexpr auto names_of(Occasion) {
  return names("trigger", "start", "join", "arrive", "climb", "site", "town", "talk", "boss", "boss_beaten",
               "goal", "exit", "camp", "victory", "event");
}

/// Both ends included.
struct Span {
  int first = 0;
  int last = 9999;

  bool contains(int value) const { return value >= first && value <= last; }
};

/// Where the generator should put a site.
enum class SiteSpot : std::uint8_t { room, dead_end, arrival, stairs };
constexpr auto names_of(SiteSpot) { return names("room", "dead_end", "arrival", "stairs"); }

struct StoryEvent {
  std::string id;
  std::string title;
  Occasion occasion = Occasion::trigger;
  /// The keeper or the boss that the occasion is about. Empty for any boss.
  std::string subject;
  Span depths;
  Expression condition;
  bool repeats = false;
  /// The party can come back to it, so it may leave in the middle.
  bool can_be_left = false;
  /// It is from a file that every campaign has.
  bool is_shared = false;

  // At most one of these three says how it is dealt. With none, every run has it.
  std::string pool;
  std::string quest;
  std::string parent;
  /// How far below its parent it comes.
  Span floors;
  /// The place in Story::events of its parent, or of the event before it in its quest. Otherwise -1.
  int follows = -1;
  /// Every run has it.
  bool is_fixed = true;

  std::string look;
  std::string look_after;
  SiteSpot spot = SiteSpot::room;
  std::string vault;

  /// It begins on the first.
  std::vector<Page> pages;
};

enum class TownPlace : std::uint8_t { inn, shop, temple, guild };
constexpr auto names_of(TownPlace) { return names("inn", "shop", "temple", "guild"); }

struct Speaker {
  std::string id;
  std::string name;
  std::string picture;
  std::optional<TownPlace> keeps;
  std::vector<Line> greetings;
};

/// Events that are dealt together: one with those that return after it, or all of a quest's. They are places
/// in Story::events, each after the one that it follows.
using Strand = std::vector<int>;

struct Pool {
  std::string id;
  int deal = 1;
  std::vector<Strand> strands;
};

struct QuestStep {
  std::string id;
  std::string text;
  /// The event whose place the map marks. It may be empty.
  std::string mark;
};

struct Quest {
  std::string id;
  std::string name;
  std::string pool;
  std::vector<QuestStep> steps;
  std::string finished;
  std::string closed;
  /// An open quest closes when this holds. If it is empty, it never closes by itself.
  Expression closes_if;
};

enum class EntryKind : std::uint8_t { story, clue };
constexpr auto names_of(EntryKind) { return names("story", "clue"); }

struct JournalEntry {
  std::string id;
  EntryKind kind = EntryKind::story;
  std::string text;
};

/// One line in the log, once a run.
struct Remark {
  std::string id;
  Occasion occasion = Occasion::arrive;
  /// The event or the boss that it follows.
  std::string subject;
  Span depths;
  /// A ready-made hero, who must be standing. With no hero and no speaker it is narration.
  std::string hero;
  std::string speaker;
  Line line;
};

enum class Charge : std::uint8_t { shop, inn, temple, reforge, guild };
constexpr auto names_of(Charge) { return names("shop", "inn", "temple", "reforge", "guild"); }

struct ServiceWare {
  std::string item;
  int enchantment = 0;
};

/// Something that the town gains.
struct TownService {
  std::string id;
  std::string name;
  std::string description;
  TownPlace place = TownPlace::shop;
  /// In percent, by Charge.
  std::array<int, count_of<Charge>> discounts{};
  std::vector<ServiceWare> wares;
};

struct StoryEnding {
  std::string id;
  std::string name;
  std::string picture;
  std::string text;
  /// Each that holds is added.
  std::vector<Line> lines;
  /// If it is not empty, the ending comes when the goal is carried out and no action has chosen one.
  Expression condition;
  bool is_won = true;
};

struct Story {
  /// The flags that hold across floors.
  std::set<std::string, std::less<>> flags;
  std::vector<Speaker> speakers;
  std::vector<Pool> pools;
  std::vector<StoryEvent> events;
  /// Those that are in no pool.
  std::vector<Strand> fixed_strands;
  std::vector<Quest> quests;
  std::vector<JournalEntry> journal;
  std::vector<Remark> remarks;
  std::vector<TownService> services;
  std::vector<StoryEnding> endings;
  /// What to do next: the first that holds.
  std::vector<Line> aims;
  std::vector<Line> recap;
};

/// Null if there is none.
template <class Entry>
const Entry* find_id(const std::vector<Entry>& entries, std::string_view id) {
  const auto found = std::ranges::find(entries, id, &Entry::id);
  return found == entries.end() ? nullptr : &*found;
}

/// The entry must be in the list.
template <class Entry>
int place_in(const std::vector<Entry>& entries, const Entry& entry) {
  return static_cast<int>(&entry - entries.data());
}

}  // namespace delvewick::story
