#include "game/scenes/party/growth_words.h"

#include <algorithm>

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/skills.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

std::string terms_with(const Phrases& phrases, const game::Skill& skill, int cooldown,
                       const std::string& health) {
  std::vector<std::string> terms;
  if (skill.is_quick) terms.push_back(phrases("skill.quick"));
  if (cooldown > 1)
    terms.push_back(
        phrases(cooldown >= game::once_a_fight ? "skill.once" : "skill.every", {{"rounds", cooldown}}));
  if (skill.spell_points > 0) terms.push_back(phrases("skill.costs_magic", {{"cost", skill.spell_points}}));
  if (skill.health_percent > 0) terms.push_back(phrases("skill.costs_health", {{"cost", health}}));
  return joined(terms, " ");
}

// Empty if no figure on the hero's sheet differs.
std::string changes_between(const ViewContext& context, const game::Hero& before, const game::Hero& after) {
  const game::CombatStats was = game::combat_stats_of(context.content(), before);
  const game::CombatStats now = game::combat_stats_of(context.content(), after);
  std::vector<std::string> changes;
  for (const auto& [key, amount] :
       {std::pair{"hero.hit_points", after.max_hit_points - before.max_hit_points},
        {"hero.spell_points", after.max_spell_points - before.max_spell_points},
        {"hero.armour_class", now.armour_class - was.armour_class},
        {"hero.attack", now.attack_bonus - was.attack_bonus},
        {"hero.damage", now.damage.most() - was.damage.most()},
        {"growth.speed", now.speed - was.speed}}) {
    if (amount != 0) changes.push_back(fmt::format("{} {:+}", context.phrases(key), amount));
  }
  return joined(changes);
}

}  // namespace

std::string skill_terms(const Phrases& phrases, const game::Skill& skill) {
  return terms_with(phrases, skill, skill.cooldown, fmt::format("{}%", skill.health_percent));
}

std::string skill_terms(const ViewContext& context, int hero, const game::Skill& skill) {
  return terms_with(context.phrases, skill, game::cooldown_of(context.campaign(), hero, skill),
                    std::to_string(game::health_cost(context.state().party.heroes[hero], skill)));
}

std::vector<std::string> talent_lines(const ViewContext& context, const game::Talent& talent) {
  std::vector<std::string> lines{talent.description};
  for (const game::SkillId& id : talent.passive.skills) {
    const game::Skill& skill = context.content().skills[id];
    // A talent that is only its skill need not say the same thing twice.
    const bool is_told = talent.description.find(skill.description) != std::string::npos;
    const std::string text =
        joined({is_told ? "" : skill.description, skill_terms(context.phrases, skill)}, " ");
    if (!text.empty())
      lines.push_back(context.phrases("growth.entry", {{"name", skill.name}, {"text", text}}));
  }
  return lines;
}

std::string effect_of_point(const ViewContext& context, const game::Hero& hero, game::Attribute attribute) {
  const int value = hero.attributes[attribute];
  game::Hero raised = hero;
  while (raised.attributes[attribute] < game::highest_attribute) {
    game::raise_attribute(context.content(), raised, attribute);
    const int reached = raised.attributes[attribute];
    if (game::attribute_bonus(reached) == game::attribute_bonus(value)) continue;
    std::string changes = changes_between(context, hero, raised);
    if (changes.empty())
      changes =
          context.phrases("growth.bonus", {{"bonus", fmt::format("{:+}", game::attribute_bonus(reached))}});
    return context.phrases(reached == value + 1 ? "growth.point_gives" : "growth.later_gives",
                           {{"value", reached}, {"changes", changes}});
  }
  return context.phrases("refusal", game::Refusal::at_most);
}

std::vector<std::string> elite_class_lines(const ViewContext& context, const game::Hero& hero) {
  const Phrases& phrases = context.phrases;
  std::vector<std::string> lines;
  for (const game::HeroClass& hero_class : context.content().classes) {
    const auto asked = std::ranges::count_if(hero_class.needs.values, [](int need) { return need > 0; });
    if (asked < 2 || hero_class.id == hero.hero_class) continue;
    std::vector<std::string> lacking;
    for (const game::Attribute attribute : every<game::Attribute>()) {
      if (hero.attributes[attribute] < hero_class.needs[attribute])
        lacking.push_back(fmt::format("{} {}", phrases("attribute", attribute), hero_class.needs[attribute]));
    }
    lines.push_back(phrases(lacking.empty() ? "growth.class_open" : "growth.class_needs",
                            {{"class", hero_class.name}, {"list", joined(lacking)}}));
  }
  return lines;
}

std::vector<const game::TalentPath*> paths_of(const game::Content& content, const game::ClassId& hero_class) {
  std::vector<const game::TalentPath*> paths;
  for (const game::TalentPath& path : content.paths) {
    if (path.hero_class == hero_class) paths.push_back(&path);
  }
  return paths;
}

}  // namespace delvewick::scenes
