#include "game/scenes/combat/order_menu.h"

#include <algorithm>
#include <numeric>
#include "game/rules/queries/items.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"
#include "game/scenes/combat/order_targets.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {
namespace {

using namespace game;

std::string percent(int chance) { return fmt::format("{}%", chance); }

// The first of the refusals that its targets give.
Refusal why_nowhere(Situation situation, int hero, const Order& order, std::span<const Order> earlier) {
  const bool is_at_rank = target_sort(situation, order) == TargetSort::rank;
  const int target = is_at_rank ? present_ranks(*situation.state.fight).front() : hero;
  return why_not(situation, hero, aimed_at(order, target), earlier).value_or(Refusal::bad_target);
}

// "Quick. Every 3 rounds. 2 SP."
std::string terms_of(const Phrases& phrases, Situation situation, int hero, const Skill& skill) {
  std::vector<std::string> terms;
  const int cooldown = cooldown_of(situation, hero, skill);
  const int health = health_cost(situation.state.party.heroes[hero], skill);
  if (skill.is_quick) terms.push_back(phrases("skill.quick"));
  if (cooldown > 1)
    terms.push_back(phrases(cooldown == once_a_fight ? "skill.once" : "skill.every", {{"rounds", cooldown}}));
  if (skill.spell_points > 0) terms.push_back(phrases("skill.costs_magic", {{"cost", skill.spell_points}}));
  if (health > 0) terms.push_back(phrases("skill.costs_health", {{"cost", health}}));
  return joined(terms, " ");
}

// An interrupt wants a big move, a drag the rank that is farthest back, and a push the nearest.
int tactical_merit(const RoundPreview& preview, const Power& power, int rank) {
  int merit = 0;
  if (power.find<effect::Interrupt>() != nullptr && preview.forecast(rank).answers.has(Answer::interrupt))
    merit += 10;
  if (const auto* shift = power.find<effect::Shift>())
    merit += ranks_ahead_of(*preview.situation().state.fight, rank) * (shift->to == Row::front ? 1 : -1);
  return merit;
}

}  // namespace

void OrderMenu::start() {
  orders_.clear();
  kind_.reset();
  untargeted_.reset();
  skip_heroes_who_cannot_act();
}

bool OrderMenu::is_complete() const { return orders_.size() >= situation().state.party.heroes.size(); }

void OrderMenu::skip_heroes_who_cannot_act() {
  while (!is_complete() && !can_act(situation().state.party.heroes[orders_.size()].statuses))
    orders_.emplace_back(order::Guard{});
  preview_.emplace(situation(), orders_);
}

void OrderMenu::attack(int rank) {
  if (is_at_first_step() && !why_not(situation(), hero(), order::FightRank{rank}))
    give(order::FightRank{rank});
}

void OrderMenu::give(const Order& order) {
  if (target_sort(situation(), order) == TargetSort::rank) last_rank_ = target_of(order);
  orders_.push_back(order);
  kind_.reset();
  untargeted_.reset();
  // One order to run applies to the whole party, so the other heroes are not asked.
  while (is<order::Run>(order) && !is_complete()) orders_.emplace_back(order::Guard{});
  skip_heroes_who_cannot_act();
}

bool OrderMenu::take_back() {
  if (kind_) {
    const bool has_list = kind_ == OrderKind::spell || kind_ == OrderKind::item;
    if (!untargeted_ || !has_list) kind_.reset();
    untargeted_.reset();
    return true;
  }
  for (int earlier = hero() - 1; earlier >= 0; --earlier) {
    if (!can_act(situation().state.party.heroes[earlier].statuses)) continue;
    orders_.resize(earlier);
    preview_.emplace(situation(), orders_);
    return true;
  }
  return false;
}

std::vector<Order> OrderMenu::completed_from(std::span<const Order> last) const {
  std::vector<Order> wanted = repeated_orders(
      situation(), last.size() == situation().state.party.heroes.size() ? last : last.first(0));
  // One who cannot act keeps the old order, to take it up again on waking.
  for (int given = 0; given < hero(); ++given) {
    if (can_act(situation().state.party.heroes[given].statuses)) wanted[given] = orders_[given];
  }
  return wanted;
}

std::vector<Order> OrderMenu::retargeted(const Order& order) const {
  const TargetSort sort = target_sort(situation(), order);
  std::vector<int> targets =
      sort == TargetSort::rank ? present_ranks(*situation().state.fight) : std::vector{0};
  if (sort == TargetSort::hero) {
    targets.resize(situation().state.party.heroes.size());
    std::iota(targets.begin(), targets.end(), 0);
  }
  std::vector<Order> legal;
  for (const int target : targets) {
    Order aimed = aimed_at(order, target);
    if (!why_not(situation(), hero(), aimed, orders_)) legal.push_back(std::move(aimed));
  }
  return legal;
}

int OrderMenu::suggested_among(const std::vector<Order>& legal) const {
  const Power* power = power_of(situation(), legal.front());
  const bool is_at_rank = target_sort(situation(), legal.front()) == TargetSort::rank;
  const auto merit = [&](const Order& order) {
    const int target = target_of(order);
    if (is_at_rank)
      return (power ? 2 * tactical_merit(*preview_, *power, target) : 0) + (target == last_rank_ ? 1 : 0);
    if (power == nullptr) return 0;
    if (power->find<effect::Heal>()) return -health_percent(situation().state, HeroRef{target});
    const Threat& threat = preview_->threat_to(target);
    return threat.damage / std::max(1, situation().state.party.heroes[target].hit_points);
  };
  return static_cast<int>(std::ranges::max_element(legal, {}, merit) - legal.begin());
}

int OrderMenu::suggested_entry() const { return untargeted_ ? suggested_among(retargeted(*untargeted_)) : 0; }

void OrderMenu::choose_target_for(const Order& order) {
  const std::vector<Order> legal = retargeted(order);
  if (legal.size() == 1) give(legal.front());
  if (legal.size() <= 1) return;
  kind_ = kind_of(order);
  untargeted_ = order;
}

OrderMenu::MenuEntry OrderMenu::target_entry(const Order& order) {
  MenuEntry entry;
  const int target = target_of(order);
  const TargetSort sort = target_sort(situation(), order);
  if (sort == TargetSort::rank) {
    const Rank& rank = situation().state.fight->ranks[target];
    entry = {{.label = name_of_rank(situation().content, rank),
              .help = advice_on(situation().content.monsters[rank.kind])},
             target};
  } else if (sort == TargetSort::hero) {
    const Hero& ally = situation().state.party.heroes[target];
    entry.choice = {.label = ally.name,
                    .detail = fmt::format("{} / {}", ally.hit_points, ally.max_hit_points)};
    entry.ally = target;
  }
  const Phrases& phrases = context_->phrases;
  const int place = preview_->place_of(hero());
  const std::string damage = rough_damage(phrases, expected_damage_of(preview_->situation(), place, order));
  if (!damage.empty()) {
    entry.choice.detail = damage;
    entry.odds = phrases("fight.damage", {{"damage", damage}});
  }
  if (is<order::FightRank>(order))
    entry.odds = joined(
        {entry.odds,
         phrases("fight.odds", {{"chance", percent(hit_chance(preview_->situation(), place, target))}})});
  if (is<order::Dispel>(order)) entry.choice.detail = percent(dispel_chance(situation(), hero(), target));
  if (is<order::Hide>(order)) entry.choice.detail = percent(hide_chance(situation(), hero()));
  if (is<order::Run>(order)) entry.choice.detail = percent(flee_chance(situation()));
  entry.choice.action = [this, order] { give(order); };
  entry.order = order;
  return entry;
}

OrderMenu::MenuEntry OrderMenu::untargeted_entry(const Order& order) {
  const std::vector<Order> legal = retargeted(order);
  MenuEntry entry;
  if (legal.empty()) {
    entry.choice.refusal = context_->phrases("refusal", why_nowhere(situation(), hero(), order, orders_));
  } else if (!is<order::Swap>(order)) {
    entry = target_entry(legal[suggested_among(legal)]);
    if (entry.ally) entry.choice.detail.clear();
  }
  entry.choice.action = [this, order] { choose_target_for(order); };
  return entry;
}

OrderMenu::MenuEntry OrderMenu::kind_entry(OrderKind kind) {
  const std::array<Order, count_of<OrderKind>> blanks{
      order::FightRank{}, order::Guard{}, order::Cast{}, order::UseItemInFight{}, order::Hide{},
      order::Dispel{},    order::Swap{},  order::Run{},  order::UseSkill{}};
  MenuEntry entry;
  if (kind == OrderKind::spell || kind == OrderKind::item) {
    entry.choice.action = [this, kind] { kind_ = kind; };
  } else {
    entry = untargeted_entry(blanks[index_of(kind)]);
  }
  entry.shortcut = from_name<Action>(name_of(kind));
  entry.choice.label = context_->phrases("action", kind);
  entry.choice.help = context_->phrases("action_help", kind);
  entry.choice.icon = icon_of(kind);
  entry.choice.key = context_->prompt_for(*entry.shortcut);
  if (const auto refusal = why_not(situation(), hero(), kind))
    entry.choice.refusal = context_->phrases("refusal", *refusal);
  return entry;
}

OrderMenu::MenuEntry OrderMenu::skill_entry(const SkillId& id) {
  const Phrases& phrases = context_->phrases;
  const Skill& skill = situation().content.skills[id];
  MenuEntry entry = untargeted_entry(order::UseSkill{id});
  entry.choice.label = skill.name;
  entry.choice.icon = icon_of(situation().content, id);
  entry.choice.help = joined({skill.description, terms_of(phrases, situation(), hero(), skill)}, " ");
  if (skill.spell_points > 0) entry.choice.detail = phrases("hero.cost", {{"cost", skill.spell_points}});
  if (const int wait = rounds_left(situation().state.fight->stances[hero()].cooldowns, id.name); wait > 0) {
    entry.choice.detail =
        phrases(wait >= once_a_fight ? "skill.spent_short" : "skill.wait_short", {{"rounds", wait}});
    entry.choice.refusal = phrases(wait >= once_a_fight ? "skill.spent" : "skill.wait", {{"rounds", wait}});
  }
  return entry;
}

std::vector<OrderMenu::MenuEntry> OrderMenu::first_entries() {
  using enum OrderKind;
  std::vector<MenuEntry> entries{kind_entry(fight)};
  for (const SkillId& id : skills_of(situation(), hero())) {
    entries.push_back(skill_entry(id));
    entries.back().number = static_cast<int>(entries.size()) - 2;
  }
  for (const OrderKind kind : {spell, guard, item, hide, dispel, swap, run}) {
    // Orders that this hero can never give are not listed.
    const bool knows_no_spell = kind == spell && situation().state.party.heroes[hero()].spells.empty();
    if (why_not(situation(), hero(), kind) != Refusal::lacks_talent && !knows_no_spell)
      entries.push_back(kind_entry(kind));
  }
  return entries;
}

std::vector<OrderMenu::MenuEntry> OrderMenu::spell_entries() {
  std::vector<MenuEntry> entries;
  // Damage and healing spells come first, newest (and so strongest) first.
  std::vector<SpellId> known = situation().state.party.heroes[hero()].spells;
  std::ranges::reverse(known);
  std::ranges::stable_sort(known, {}, [&](const SpellId& id) {
    const Power& power = situation().content.spells[id].power;
    return std::tuple{power.find<effect::Damage>() == nullptr && power.find<effect::Heal>() == nullptr,
                      !is_hostile(power.aim), power.find<effect::Bless>() != nullptr};
  });
  for (const SpellId& id : known) {
    const Spell& spell = situation().content.spells[id];
    if (!works_in_a_fight(spell.power)) continue;
    ui::Choice& choice = entries.emplace_back(untargeted_entry(order::Cast{id})).choice;
    const int blood = blood_cost(situation(), hero(), spell);
    choice.label = spell.name;
    choice.detail = context_->phrases("hero.cost", {{"cost", spell_cost(situation(), hero(), spell)}});
    choice.icon = icon_of(id);
    choice.help = joined({describe(context_->phrases, spell),
                          blood > 0 ? context_->phrases("skill.costs_health", {{"cost", blood}}) : ""},
                         " ");
  }
  return entries;
}

std::vector<OrderMenu::MenuEntry> OrderMenu::item_entries() {
  std::vector<ItemPlace> places;
  for (const Slot slot : every<Slot>()) places.emplace_back(Worn{hero(), slot});
  for (int index = 0; index < std::ssize(situation().state.party.bag); ++index)
    places.emplace_back(InBag{index});
  std::vector<MenuEntry> entries;
  for (const ItemPlace& place : places) {
    const Order use = order::UseItemInFight{place};
    if (!aim_of(situation(), use) || retargeted(use).empty()) continue;
    const Item& item = *item_at(situation().state.party, place);
    entries.push_back({{.label = label_of(situation().content, item),
                        .action = [this, use] { choose_target_for(use); },
                        .detail = item.count > 1 ? fmt::format("×{}", item.count) : "",
                        .icon = icon_of(situation().content, item),
                        .help = describe(context_->phrases, situation().content, item)}});
  }
  return entries;
}

std::vector<OrderMenu::MenuEntry> OrderMenu::entries() {
  std::vector<MenuEntry> entries;
  if (untargeted_) {
    for (const Order& order : retargeted(*untargeted_)) entries.push_back(target_entry(order));
  } else if (kind_) {
    entries = kind_ == OrderKind::spell ? spell_entries() : item_entries();
  } else {
    entries = first_entries();
  }
  for (int line = 0; line < std::ssize(entries); ++line) {
    MenuEntry& entry = entries[line];
    if (kind_) entry.number = line;
    if (entry.number) entry.choice.key = ui::number_label(*entry.number, context_->device);
  }
  return entries;
}

std::string OrderMenu::question() const {
  if (untargeted_) {
    if (is<order::Swap>(*untargeted_)) return context_->phrases("fight.swap_with");
    return context_->phrases("fight.at_whom", {{"order", note_of(*untargeted_).text}});
  }
  if (kind_) return context_->phrases(kind_ == OrderKind::spell ? "fight.which_spell" : "fight.which_item");
  const auto& weapon = situation().state.party.heroes[hero()].gear[Slot::weapon];
  return weapon ? label_of(situation().content, *weapon) : "";
}

OrderNote OrderMenu::note_of(const Order& order) const {
  if (const auto* cast = std::get_if<order::Cast>(&order))
    return {icon_of(cast->spell), situation().content.spells[cast->spell].name};
  if (const auto* skill = std::get_if<order::UseSkill>(&order))
    return {icon_of(situation().content, skill->skill), situation().content.skills[skill->skill].name};
  const auto* use = std::get_if<order::UseItemInFight>(&order);
  if (const Item* item = use ? item_at(situation().state.party, use->item) : nullptr) {
    return {icon_of(situation().content, *item), label_of(situation().content, *item)};
  }
  return {icon_of(kind_of(order)), context_->phrases("action", kind_of(order))};
}

std::vector<OrderNote> OrderMenu::notes_of(std::span<const Order> orders) const {
  std::vector<OrderNote> notes(orders.size());
  for (std::size_t hero = 0; hero < orders.size(); ++hero) {
    if (!can_act(situation().state.party.heroes[hero].statuses)) continue;
    notes[hero] = note_of(orders[hero]);
    const TargetSort sort = target_sort(situation(), orders[hero]);
    if (sort == TargetSort::none) continue;
    const int target = target_of(orders[hero]);
    const std::string name = sort == TargetSort::hero
                                 ? situation().state.party.heroes[target].name
                                 : name_of_rank(situation().content, situation().state.fight->ranks[target]);
    notes[hero].text = context_->phrases("fight.aimed", {{"order", notes[hero].text}, {"target", name}});
  }
  return notes;
}

}  // namespace delvewick::scenes
