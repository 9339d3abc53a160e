#pragma once

#include <string>
#include <vector>

#include "game/content/content.h"
#include "game/rules/model/events.h"
#include "game/scenes/words/message_log.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// What it takes to put an event into words.
struct Narrator {
  const Phrases& phrases;
  const game::Content& content;
  /// As they stood when the event happened.
  const std::vector<game::Hero>& heroes;

  std::string hero(int index) const;
  /// "Borin", or "the troll".
  std::string name(const game::CombatantRef& who) const;
  /// "3 × Torch".
  std::string item(const game::Item& thing) const;
  /// "a Torch", or "3 × Torch".
  std::string an_item(const game::Item& thing) const;
};

/// The lines for the log: none, for an event that the screen shows well enough.
std::vector<Message> narrate(const Narrator& narrator, const game::Event& event);

/// An attack and its ordinary damage, in one line.
Message narrate_blow(const Narrator& narrator, const game::Attacked& blow, const game::Damaged& harm);

/// The same as `narrate`, for the events of fights and effects only.
std::vector<Message> narrate_fight(const Narrator& narrator, const game::Event& event);

}  // namespace delvewick::scenes
