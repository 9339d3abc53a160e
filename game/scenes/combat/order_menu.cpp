#include "game/scenes/combat/order_menu.h"

#include "game/rules/queries/items.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

using namespace game;

std::optional<Aim> aim_of(Situation situation, const Order& order) {
  if (const auto* cast = std::get_if<order::Cast>(&order))
    return situation.content.spells[cast->spell].power.aim;
  const auto* use = std::get_if<order::UseItemInFight>(&order);
  const Item* item = use ? item_at(situation.state.party, use->item) : nullptr;
  return item ? apparent_aim(situation.content, *item) : std::nullopt;
}

enum class TargetSort : std::uint8_t { none, rank, hero };

TargetSort target_sort(Situation situation, const Order& order) {
  if (is<order::FightRank, order::Dispel>(order)) return TargetSort::rank;
  const std::optional<Aim> aim = aim_of(situation, order);
  if (is<order::Swap>(order) || aim == Aim::ally) return TargetSort::hero;
  return aim == Aim::foe || aim == Aim::rank ? TargetSort::rank : TargetSort::none;
}

int* target_in(Order& order) {
  return match(
      order, [](order::FightRank& o) { return &o.rank; }, [](order::Dispel& o) { return &o.rank; },
      [](order::Cast& o) { return &o.target; }, [](order::UseItemInFight& o) { return &o.target; },
      [](order::Swap& o) { return &o.with; }, [](auto&) -> int* { return nullptr; });
}

int target_of(Order order) { return target_in(order) ? *target_in(order) : 0; }

std::string percent(int chance) { return fmt::format("{}%", chance); }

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
}

void OrderMenu::give(const Order& order) {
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
    return true;
  }
  return false;
}

std::vector<Order> OrderMenu::completed_from(std::span<const Order> last) const {
  std::vector<Order> wanted = repeated_orders(
      situation(), last.size() == situation().state.party.heroes.size() ? last : last.first(0));
  std::ranges::copy(orders_, wanted.begin());
  return repeated_orders(situation(), wanted);
}

std::vector<Order> OrderMenu::retargeted(const Order& order) const {
  const TargetSort sort = target_sort(situation(), order);
  std::size_t targets = 1;
  if (sort == TargetSort::rank) targets = situation().state.fight->ranks.size();
  if (sort == TargetSort::hero) targets = situation().state.party.heroes.size();
  std::vector<Order> legal;
  for (int target = 0; target < static_cast<int>(targets); ++target) {
    Order aimed = order;
    if (int* place = target_in(aimed)) *place = target;
    const bool empty_rank = sort == TargetSort::rank && situation().state.fight->ranks[target].present() == 0;
    if (!empty_rank && !why_not(situation(), hero(), aimed, orders_)) legal.push_back(aimed);
  }
  return legal;
}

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
              .help = situation().content.monsters[rank.kind].description},
             target};
  } else if (sort == TargetSort::hero) {
    const Hero& ally = situation().state.party.heroes[target];
    entry.choice = {.label = ally.name,
                    .detail = fmt::format("{} / {}", ally.hit_points, ally.max_hit_points)};
    entry.ally = target;
  }
  if (is<order::FightRank>(order)) entry.choice.detail = percent(hit_chance(situation(), hero(), target));
  if (is<order::Dispel>(order)) entry.choice.detail = percent(dispel_chance(situation(), hero(), target));
  if (is<order::Hide>(order)) entry.choice.detail = percent(hide_chance(situation(), hero()));
  if (is<order::Run>(order)) entry.choice.detail = percent(flee_chance(situation()));
  if (is<order::FightRank>(order))
    entry.odds = context_->phrases("fight.odds", {{"chance", entry.choice.detail}});
  entry.choice.action = [this, order] { give(order); };
  return entry;
}

OrderMenu::MenuEntry OrderMenu::kind_entry(OrderKind kind) {
  const std::array<Order, count_of<OrderKind>> blanks{
      order::FightRank{}, order::Guard{},  order::Cast{}, order::UseItemInFight{},
      order::Hide{},      order::Dispel{}, order::Swap{}, order::Run{}};
  const Order& blank = blanks[index_of(kind)];
  MenuEntry entry;
  if (kind == OrderKind::spell || kind == OrderKind::item) {
    entry.choice.action = [this, kind] { kind_ = kind; };
  } else if (const auto legal = retargeted(blank); !legal.empty()) {
    if (kind != OrderKind::swap) entry = target_entry(legal.front());
    entry.choice.action = [this, blank] { choose_target_for(blank); };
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
    const Order cast = order::Cast{id};
    ui::Choice choice{.label = spell.name,
                      .action = [this, cast] { choose_target_for(cast); },
                      .detail = context_->phrases("hero.cost", {{"cost", spell.cost}}),
                      .icon = icon_of(id),
                      .help = describe(context_->phrases, spell)};
    if (retargeted(cast).empty()) {
      choice.refusal = context_->phrases(
          "refusal", why_not(situation(), hero(), cast, orders_).value_or(Refusal::bad_target));
    }
    entries.push_back({std::move(choice)});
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
    return entries;
  }
  if (kind_) return kind_ == OrderKind::spell ? spell_entries() : item_entries();
  for (const OrderKind kind : every<OrderKind>()) {
    // Orders that this hero can never give are not listed.
    const MaybeRefusal refusal = why_not(situation(), hero(), kind);
    const bool knows_no_spell =
        kind == OrderKind::spell && situation().state.party.heroes[hero()].spells.empty();
    if (kind != OrderKind::skill && refusal != Refusal::lacks_talent && !knows_no_spell)
      entries.push_back(kind_entry(kind));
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
