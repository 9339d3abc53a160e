#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/story/condition_names.h"
#include "game/rules/model/commands.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"

// The open event as the player sees it. All text is the author's, translated and with its blank filled: show
// it as it is.
namespace delvewick::game {

/// One thing that a closed choice asks of the party: {race, "dwarf"}, {best, "strength", 16}, {gold, "", 50}.
struct Need {
  story::NameKind kind = story::NameKind::race;
  std::string subject;
  int amount = 1;
};

struct ChoiceView {
  /// For a choice that takes an answer, send `answer_with` instead.
  Choose command;
  /// Empty for the game's own way out, "Leave".
  std::string text;
  /// Skipping takes this one.
  bool is_leave = false;
  bool takes_answer = false;
  /// In percent, if the dice decide.
  std::optional<int> chance;
  /// The hero who would do it, if the choice asks for someone.
  std::optional<int> hero;

  int gold_cost = 0;
  std::optional<ItemId> item_cost;
  int item_count = 0;
  /// Hit points, which `payer` loses.
  int health_cost = 0;
  int payer = 0;

  /// Why it is closed: `choice_closed`, `cannot_afford`, `no_such_item` or `too_hurt`.
  MaybeRefusal refusal;
  /// With `choice_closed`, the author's words for what it needs or, if those are empty, the needs.
  std::string needs_text;
  std::vector<Need> needs;
  /// Any one of the needs would do.
  bool needs_any = false;
};

struct EventView {
  std::string event;
  std::string page;
  /// Each of these may be empty. The pictures are paths under art/, with no extension.
  std::string title;
  std::string picture;
  std::string speaker;
  std::string speaker_picture;
  /// The hero who speaks, if one does.
  std::optional<int> speaking_hero;
  std::string text;
  /// With none, `Choose{}` goes on.
  std::vector<ChoiceView> choices;
};

/// Only in Phase::event.
EventView event_view(Situation situation);

/// The same as its `choices`.
std::vector<ChoiceView> choices_in_view(Situation situation);
/// What StoryState::spent holds for a choice of the open page.
std::string choice_key(const OpenEvent& open, int choice);

inline constexpr int longest_answer = 40;

/// The command for what the player typed, which may be in the player's language.
Choose answer_with(Situation situation, const ChoiceView& choice, std::string_view typed);

}  // namespace delvewick::game
