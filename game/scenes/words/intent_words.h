#pragma once

#include <string>
#include <vector>

#include "game/rules/queries/intents.h"
#include "game/scenes/words/phrases.h"

// The words for what monsters mean to do, and for what can be done about it.
namespace delvewick::scenes {

/// "~12", for an average in hundredths of a hit point. Empty for none.
std::string rough_damage(const Phrases& phrases, int hundredths);

enum class BigMoveStage : std::uint8_t { none, winding_up, landing, stopped };
constexpr auto names_of(BigMoveStage) { return names("none", "winding_up", "landing", "stopped"); }

/// An intent, in the few words that fit under its rank.
struct IntentLabel {
  std::string icon;
  /// "Attack", "Fire breath", or for an ability with no name, its verb.
  std::string what;
  std::string whom;
  std::string damage;
  /// Of the first status that it gives.
  std::string status_icon;
  BigMoveStage stage = BigMoveStage::none;
};
IntentLabel intent_label(const Phrases& phrases, game::Situation situation, int rank,
                         const game::Forecast& forecast);

/// A line for each thing that the intent does besides damage.
std::vector<std::string> side_effects_of(const Phrases& phrases, game::Situation situation, int rank,
                                         const game::Forecast& forecast);

/// "guard, interrupt, deal 20 more damage".
std::string answers_in_brief(const Phrases& phrases, const game::Forecast& forecast);
/// A sentence for each.
std::vector<std::string> answers_in_full(const Phrases& phrases, game::EnumSet<game::Answer> answers);

/// What cost a fallen party most.
std::string cause_of_defeat(const Phrases& phrases, const game::Content& content,
                            const game::HarmDone& worst);

/// Whether statuses of this kind differ in strength, so that it is worth showing.
bool has_strength(const game::StatusKind& kind);
/// "Burning (strength 4, 2 rounds left): Takes fire damage each round."
std::string explain_status(const Phrases& phrases, const game::Content& content,
                           const game::ActiveStatus& status);

/// How to beat it, or failing that, what it is.
inline const std::string& advice_on(const game::MonsterKind& kind) {
  return kind.advice.empty() ? kind.description : kind.advice;
}

}  // namespace delvewick::scenes
