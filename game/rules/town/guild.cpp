#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/handlers.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/prices.h"
#include "game/rules/town/handlers.h"

namespace delvewick::game {
namespace {

// Cursed gear stays on, even if the new class could not wear it.
std::vector<Slot> slots_barred_to(const Content& content, const Hero& hero, const HeroClass& hero_class) {
  std::vector<Slot> slots;
  for (const Slot slot : every<Slot>()) {
    const std::optional<Item>& worn = hero.gear[slot];
    if (!worn || worn->details.cursed) continue;
    const std::optional<Training> needs = content.items[worn->kind].needs;
    if (needs && !hero_class.training.has(*needs)) slots.push_back(slot);
  }
  return slots;
}

Hero take_hero(std::vector<Hero>& heroes, int index) {
  Hero hero = std::move(heroes[index]);
  heroes.erase(heroes.begin() + index);
  return hero;
}

// A recruit may cost nothing, so a kit that could be sold or kept would be gold for nothing.
void lend_kit(Hero& hero, int recruit_number) {
  hero.recruit_number = recruit_number;
  for (std::optional<Item>& worn : hero.gear.values) {
    if (worn) worn->lent_to = recruit_number;
  }
}

bool is_lent_to(const Hero& hero, const Item& item) {
  return item.lent_to != 0 && item.lent_to == hero.recruit_number;
}

void take_back_worn_kit(Play& play, const Hero& leaver, std::vector<Hero>& wearers) {
  for (Hero& wearer : wearers) {
    for (std::optional<Item>& worn : wearer.gear.values) {
      if (worn && is_lent_to(leaver, *worn))
        play.emit(ItemMoved{*std::exchange(worn, std::nullopt), ItemMove::returned});
    }
  }
}

void take_back_kit(Play& play, const Hero& leaver) {
  take_back_worn_kit(play, leaver, play.party.heroes);
  take_back_worn_kit(play, leaver, play.state.roster);
  for (LostParty& lost : play.state.lost_parties) take_back_worn_kit(play, leaver, lost.heroes);
  for (Item& stack : play.party.bag) {
    if (!is_lent_to(leaver, stack)) continue;
    play.emit(ItemMoved{stack, ItemMove::returned});
    stack.count = 0;
    play.bag_changed = true;
  }
}

}  // namespace

MaybeRefusal check(Situation situation, const CreateHero& command) {
  if (const auto fault = design_fault(situation.content, command.design)) {
    if (fault == DesignFault::name) return Refusal::bad_name;
    return fault == DesignFault::unqualified ? Refusal::unqualified : Refusal::bad_design;
  }
  const State& state = situation.state;
  if (state.party.heroes.size() >= largest_party && state.roster.size() >= largest_roster)
    return Refusal::roster_full;
  if (recruit_price(situation) > state.party.gold) return Refusal::cannot_afford;
  return std::nullopt;
}

void perform(Play& play, const CreateHero& command) {
  State& state = play.state;
  if (const int price = recruit_price(play); price > 0) {
    play.party.gold -= price;
    play.emit(ServiceUsed{Service::recruit, command.design.name, price});
  }
  ++state.run_stats.recruits;
  Hero hero = make_hero(play.content, command.design);
  lend_kit(hero, state.run_stats.recruits);
  train_to(play.content, hero, recruit_level(state), state.streams.growth);
  (play.party_size() < largest_party ? play.party.heroes : state.roster).push_back(std::move(hero));
  play.emit(RosterChanged{RosterChange::created, command.design.name});
}

MaybeRefusal check(Situation situation, const Enlist& command) {
  if (!has_place(situation.state.roster, command.member)) return Refusal::no_such_hero;
  return situation.state.party.heroes.size() < largest_party ? MaybeRefusal{} : Refusal::party_full;
}

void perform(Play& play, const Enlist& command) {
  play.party.heroes.push_back(take_hero(play.state.roster, command.member));
  play.emit(RosterChanged{RosterChange::enlisted, play.party.heroes.back().name});
}

MaybeRefusal check(Situation situation, const Bench& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  return situation.state.roster.size() < largest_roster ? MaybeRefusal{} : Refusal::roster_full;
}

void perform(Play& play, const Bench& command) {
  play.state.roster.push_back(take_hero(play.party.heroes, command.hero));
  play.emit(RosterChanged{RosterChange::benched, play.state.roster.back().name});
}

MaybeRefusal check(Situation situation, const Dismiss& command) {
  if (!has_place(situation.state.roster, command.member)) return Refusal::no_such_hero;
  const Hero& hero = situation.state.roster[command.member];
  const auto kept = std::ranges::count_if(
      hero.gear.values, [&](const std::optional<Item>& worn) { return worn && !is_lent_to(hero, *worn); });
  return kept == 0 || kept <= free_places(situation) ? MaybeRefusal{} : Refusal::bag_full;
}

void perform(Play& play, const Dismiss& command) {
  const Hero hero = take_hero(play.state.roster, command.member);
  for (const std::optional<Item>& worn : hero.gear.values) {
    if (worn) add_to_bag(play, *worn);
  }
  take_back_kit(play, hero);
  play.emit(RosterChanged{RosterChange::dismissed, hero.name});
}

MaybeRefusal check(Situation situation, const ChangeClass& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  const Hero& hero = situation.state.party.heroes[command.hero];
  const HeroClass* hero_class = situation.content.classes.find(command.hero_class);
  if (!hero_class) return Refusal::no_such_class;
  if (!is_standing(hero.statuses)) return Refusal::hero_cannot_act;
  if (hero.hero_class == command.hero_class) return Refusal::same_class;
  if (!qualifies(hero.attributes, *hero_class)) return Refusal::unqualified;
  if (class_change_price(situation.content, hero) > situation.state.party.gold) return Refusal::cannot_afford;
  if (std::ssize(slots_barred_to(situation.content, hero, *hero_class)) > free_places(situation))
    return Refusal::bag_full;
  return std::nullopt;
}

void perform(Play& play, const ChangeClass& command) {
  Hero& hero = play.hero(command.hero);
  const int price = class_change_price(play.content, hero);
  play.party.gold -= price;
  for (const Slot slot : slots_barred_to(play.content, hero, play.content.classes[command.hero_class])) {
    perform(play, Unequip{command.hero, slot});
  }
  set_hero_class(hero, command.hero_class);
  // The hero keeps the level, because a campaign has too few fights to earn it again.
  hero.experience = experience_for_level(play.content, hero.level);
  play.emit(ServiceUsed{Service::class_change, hero.name, price});
}

}  // namespace delvewick::game
