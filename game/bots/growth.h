#pragma once

#include "game/bots/bot.h"

// The choices that build a party. Each function gives one command, or nothing when there is no more to do.
namespace delvewick::sim {

/// Takes the talents of each hero's path, and the attributes that its class to be or its path needs.
std::optional<game::Command> make_level_choice(game::Situation situation, const HeroGoals& goals,
                                               Handicaps without);

/// The relic that is worth most, unless all would do harm; or with no judgement, the first.
std::optional<game::Command> choose_relic(game::Situation situation, Handicaps without, bool judges);

/// A change of class that a hero qualifies for and the party can afford.
std::optional<game::Command> due_class_change(game::Situation situation, const HeroGoals& goals);

/// In town: retrains a hero whose talents belong to a former class.
std::optional<game::Command> retrain(game::Situation situation);

/// In town: spends what gold is not needed for emergencies on reforging, and then on lessons.
std::optional<game::Command> invest(game::Situation situation);

}  // namespace delvewick::sim
