#include "game/rules/queries/talents.h"

#include <algorithm>
#include <tuple>

namespace delvewick::game {

int talents_owed(const Content& content, const Hero& hero) {
  const auto earned =
      std::ranges::count_if(content.tuning.talent_levels, [&](int level) { return level <= hero.level; });
  return std::max(0, static_cast<int>(earned - std::ssize(hero.talents)));
}

int talents_in_path(const Content& content, const Hero& hero, const PathId& path) {
  return static_cast<int>(std::ranges::count_if(
      hero.talents, [&](const TalentId& id) { return content.talents[id].path == path; }));
}

std::vector<TalentId> talents_on_offer(const Content& content, const Hero& hero) {
  std::vector<TalentId> offer;
  if (talents_owed(content, hero) == 0) return offer;
  for (const Talent& talent : content.talents) {
    if (content.paths[talent.path].hero_class == hero.hero_class && talent.level <= hero.level &&
        std::ranges::count(hero.talents, talent.id) == 0 &&
        talents_in_path(content, hero, talent.path) >= talent.after)
      offer.push_back(talent.id);
  }
  return offer;
}

bool can_spend_point(const Hero& hero) {
  return hero.attribute_points > 0 && std::ranges::min(hero.attributes.values) < highest_attribute;
}

bool has_choice_to_make(const Content& content, const Hero& hero) {
  return can_spend_point(hero) || !talents_on_offer(content, hero).empty();
}

const TalentPath* recommended_path(Situation situation, int hero) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  std::vector<const TalentPath*> paths;
  for (const TalentPath& path : situation.content.paths) {
    if (path.hero_class == heroes[hero].hero_class) paths.push_back(&path);
  }
  if (paths.empty()) return nullptr;
  const auto classmates_ahead =
      std::ranges::count(heroes.begin(), heroes.begin() + hero, heroes[hero].hero_class, &Hero::hero_class);
  std::ranges::rotate(paths, paths.begin() + classmates_ahead % std::ssize(paths));
  return *std::ranges::max_element(paths, {}, [&](const TalentPath* path) {
    return talents_in_path(situation.content, heroes[hero], path->id);
  });
}

std::optional<TalentId> recommended_talent(const Content& content, const Hero& hero, const TalentPath* path) {
  const std::vector<TalentId> offer = talents_on_offer(content, hero);
  if (offer.empty()) return std::nullopt;
  return *std::ranges::max_element(offer, {}, [&](const TalentId& id) {
    const Talent& talent = content.talents[id];
    return std::tuple{path != nullptr && talent.path == path->id, talent.level};
  });
}

Attribute recommended_attribute(const Hero& hero, const TalentPath* path) {
  return std::ranges::min(every<Attribute>(), {}, [&](Attribute attribute) {
    const int value = hero.attributes[attribute];
    const bool is_wanted = path != nullptr && std::ranges::count(path->attributes, attribute) > 0;
    return std::tuple{value >= highest_attribute, !is_wanted, value};
  });
}

}  // namespace delvewick::game
