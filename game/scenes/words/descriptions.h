#pragma once

#include <string>
#include <vector>

#include "game/content/content.h"
#include "game/rules/model/fight.h"
#include "game/rules/model/party.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/tactics.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

// What things are called, what they look like and what they do.

std::string portrait_of(const game::Hero& hero);
/// Mods need not bring pictures of their statuses, skills and relics: a plain one stands in.
std::string icon_of(const game::Content& content, const game::StatusId& status);
std::string icon_of(const game::Content& content, const game::SkillId& skill);
std::string icon_of(const game::Content& content, const game::RelicId& relic);
/// Not for the living.
std::string icon_of(game::Life life);
std::string icon_of(game::Blessing blessing);
std::string icon_of(game::OrderKind kind);
std::string icon_of(const game::SpellId& spell);
/// A disguised item has the one picture of its category, which reveals nothing.
std::string icon_of(const game::Content& content, const game::Item& item);
std::string picture_of(const game::MonsterId& monster, std::string_view pose = "idle");

/// Leaves out the empty ones.
std::string joined(const std::vector<std::string>& parts, std::string_view between = ", ");

/// The phrases for a set's values, joined.
template <class Enum>
std::string list_of(const Phrases& phrases, std::string_view section, game::EnumSet<Enum> values) {
  std::vector<std::string> parts;
  for (const Enum value : values.list()) parts.push_back(phrases(section, value));
  return joined(parts);
}

/// "Dead", or "Asleep, Poisoned". Empty for someone who is well.
std::string list_of(const Phrases& phrases, const game::Statuses& statuses);

/// "Troll" or "Trolls".
const std::string& name_of_rank(const game::Content& content, const game::Rank& rank);
/// "Caves - Depth 2".
std::string header_of(const Phrases& phrases, const game::Theme& theme, int depth);
/// "Fighter 3".
std::string class_and_level_of(const Phrases& phrases, const game::Content& content, const game::Hero& hero);
/// A line each for resistances, weaknesses and immunities that there are.
std::vector<std::string> describe(const Phrases& phrases, const game::Defences& defences);
/// "One rank: 3-18 fire damage." Empty for a power that has no figures to give.
std::string describe(const Phrases& phrases, const game::Power& power);
/// Its description, and under it any figures.
std::string describe(const Phrases& phrases, const game::Spell& spell);
/// Its kind is plain to see, but not whether it is enchanted or cursed.
bool is_unknown_gear(const game::Content& content, const game::Item& item);
/// Its description and its figures, as far as the party knows them.
std::string describe(const Phrases& phrases, const game::Content& content, const game::Item& item);
/// What it does, and under that any drawback.
std::string describe(const Phrases& phrases, const game::Affix& affix);
/// "armour +2, attack -1", then the affixes gained and lost.
std::string describe(const Phrases& phrases, const game::Comparison& comparison);

}  // namespace delvewick::scenes
