#pragma once

#include <optional>
#include <vector>

#include "game/rules/model/situation.h"

// The choices that levels bring.
namespace delvewick::game {

/// The talents that the hero's levels have earned, less those taken.
int talents_owed(const Content& content, const Hero& hero);
/// How many of that path the hero has.
int talents_in_path(const Content& content, const Hero& hero, const PathId& path);
/// Those that the hero could take now. Empty if none is owed.
std::vector<TalentId> talents_on_offer(const Content& content, const Hero& hero);
bool can_spend_point(const Hero& hero);
/// Whether a talent or an attribute point is waiting for the player.
bool has_choice_to_make(const Content& content, const Hero& hero);

/// The path of its class in which the hero has most talents. Of two heroes of a class who have none, the
/// second gets the second path. Null if the class has none.
const TalentPath* recommended_path(Situation situation, int hero);
/// The deepest one on offer in that path, or else in any.
std::optional<TalentId> recommended_talent(const Content& content, const Hero& hero, const TalentPath* path);
/// Of the path's attributes, the lowest; or failing those, the lowest of all.
Attribute recommended_attribute(const Hero& hero, const TalentPath* path);

}  // namespace delvewick::game
