#pragma once

#include <string>
#include <vector>

#include "game/scenes/context/view_context.h"

// The words for skills, talents and attribute points.
namespace delvewick::scenes {

/// "Goes first. Every 3 rounds.", before any hero's modifiers.
std::string skill_terms(const Phrases& phrases, const game::Skill& skill);
/// The same with that hero's.
std::string skill_terms(const ViewContext& context, int hero, const game::Skill& skill);

/// Its description, then a line for each skill that it grants.
std::vector<std::string> talent_lines(const ViewContext& context, const game::Talent& talent);

/// What one more point would change, or at what value it next changes something.
std::string effect_of_point(const ViewContext& context, const game::Hero& hero, game::Attribute attribute);

/// A line for each class that asks for more than one attribute, with what the hero still lacks for it.
std::vector<std::string> elite_class_lines(const ViewContext& context, const game::Hero& hero);

std::vector<const game::TalentPath*> paths_of(const game::Content& content, const game::ClassId& hero_class);

}  // namespace delvewick::scenes
