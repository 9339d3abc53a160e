#include "game/content/story_ids.h"

namespace delvewick::game {

story::KnownIds game_ids(const Content& content) {
  using story::IdSort;
  story::KnownIds ids;
  const auto add_table = [&](IdSort sort, const auto& table) {
    for (const auto& entry : table) ids.add(sort, entry.id.name);
  };
  const auto add_names = [&](IdSort sort, const auto& names) {
    for (const std::string_view name : names) ids.add(sort, std::string{name});
  };
  add_table(IdSort::race, content.races);
  add_table(IdSort::hero_class, content.classes);
  add_table(IdSort::hero, content.heroes);
  add_table(IdSort::item, content.items);
  add_table(IdSort::relic, content.relics);
  add_table(IdSort::theme, content.themes);
  add_table(IdSort::monster, content.monsters);
  add_table(IdSort::status, content.statuses);
  add_table(IdSort::spell, content.spells);
  add_table(IdSort::trap, content.traps);
  add_names(IdSort::attribute, names_of(Attribute{}));
  add_names(IdSort::slot, names_of(Slot{}));
  add_names(IdSort::blessing, names_of(Blessing{}));
  for (const District& district : content.looks.districts()) ids.add(IdSort::district, district.id);
  for (const MonsterKind& kind : content.monsters) {
    if (kind.is_boss()) ids.add(IdSort::boss, kind.id.name);
  }
  return ids;
}

}  // namespace delvewick::game
