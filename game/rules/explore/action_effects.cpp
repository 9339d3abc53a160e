#include "game/rules/explore/action_effects.h"

#include <algorithm>

#include "engine/story/known_ids.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/told_places.h"
#include "game/rules/growth/relics.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/loot.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/powers/alarm.h"
#include "game/rules/powers/experience.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/powers.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// The town counts as the deepest depth so far, so that its gifts keep up.
int depth_for_gifts(const State& state) {
  return state.depth == town_depth ? std::max(1, state.run_stats.deepest) : state.depth;
}

std::optional<Effect> effect_of_action(const Content& content, const TriggerAction& action) {
  const bool is_status = content.statuses.contains({action.text});
  if (action.verb == TriggerVerb::status && is_status) return effect::Inflict{{action.text}};
  if (action.verb == TriggerVerb::cure)
    return is_status ? effect::Cure{{{action.text}}} : effect::Cure{.all = effect::StatusSort::harmful};
  if (action.verb == TriggerVerb::reveal) return effect::RevealMap{action.amount};
  if (action.verb == TriggerVerb::wake && action.text == "level") return effect::WakeLevel{};
  if (const auto attribute = from_name<Attribute>(action.text);
      attribute && action.verb == TriggerVerb::raise)
    return effect::RaiseAttribute{attribute};
  if (const auto slot = from_name<Slot>(action.text); slot && action.verb == TriggerVerb::enchant)
    return effect::Enchant{*slot};
  if (const auto blessing = from_name<Blessing>(action.text); blessing && action.verb == TriggerVerb::bless)
    return effect::Bless{*blessing, action.amount};
  return std::nullopt;
}

void change_points(Play& play, const TriggerAction& action, int index) {
  const Hero& hero = play.hero(index);
  const int share = std::max(1, percent_of(hero.max_hit_points, action.amount));
  if (action.verb == TriggerVerb::hurt) pay_hit_points(play, index, share);
  if (action.verb == TriggerVerb::heal) heal(play, HeroRef{index}, share);
  if (action.verb == TriggerVerb::restore)
    change_spell_points(play, index, percent_of(hero.max_spell_points, action.amount));
}

void apply_to_heroes(Play& play, const TriggerAction& action, int hero) {
  std::vector<CombatantRef> targets = standing_heroes(play.party);
  if (action.is_for_hero)
    std::erase_if(targets, [&](const CombatantRef& who) { return std::get<HeroRef>(who).index != hero; });
  if (const std::optional<Effect> what = effect_of_action(play.content, action)) {
    apply_effects(play, {.level = depth_for_gifts(play.state)}, targets, std::span{&*what, 1});
    return;
  }
  for (const CombatantRef& who : targets) change_points(play, action, std::get<HeroRef>(who).index);
}

void use_named_power(Play& play, const TriggerAction& action, int hero) {
  const EffectSource source{.level = depth_for_gifts(play.state), .id = action.text};
  if (const Spell* spell = play.content.spells.find({action.text});
      spell != nullptr && action.verb == TriggerVerb::cast)
    use_power(play, source, spell->power, hero);
  const TrapKind* trap = play.content.traps.find({action.text});
  if (trap != nullptr && action.verb == TriggerVerb::spring && play.state.depth != town_depth) {
    play.emit(TrapSprung{trap->id});
    use_power(play, source, trap->power);
  }
}

// The town has no floor to leave things on, so there the bag stretches.
void hand_over(Play& play, const Item& item) {
  if (play.state.depth != town_depth || item.kind.name == gold_item || has_room_for(play, item)) {
    receive(play, item, ItemMove::taken);
    return;
  }
  add_to_bag(play, item);
  play.emit(ItemMoved{item, ItemMove::taken});
}

void give_items(Play& play, const TriggerAction& action) {
  const int depth = depth_for_gifts(play.state);
  Random& dice = play.state.streams.loot;
  for (int given = 0; given < action.amount; ++given) {
    if (action.verb == TriggerVerb::give) {
      if (const ItemKind* kind = play.content.items.find({action.text})) hand_over(play, plain_item(*kind));
    } else if (const ItemKind* kind =
                   random_loot(play.content, depth, theme_at(play.content, depth).id, dice)) {
      hand_over(play, roll_item(play.content, *kind, depth, dice));
    }
  }
}

bool shares_room_with_party(const Level& level, Cell party, const MonsterGroup& group) {
  return !group.boss && !group.den && std::ranges::any_of(level.rooms, [&](const Area& room) {
    return room.contains(party) && room.contains(group.cell);
  });
}

void change_level(Play& play, const TriggerAction& action) {
  Level& level = play.level();
  const auto is_in_room = [&](const MonsterGroup& group) {
    return shares_room_with_party(level, play.state.cell, group);
  };
  if (action.verb == TriggerVerb::mark) {
    mark_nearest(play, action.text);
  } else if (action.verb == TriggerVerb::dismiss) {
    std::erase_if(level.monsters, is_in_room);
    look_around(play);
  } else {
    for (MonsterGroup& group : level.monsters) {
      if (is_in_room(group) && !is_hidden_mimic(play.content, group))
        start_chase(group, play.tuning.chase_turns);
    }
  }
}

}  // namespace

void apply_action(Play& play, const TriggerAction& action, int hero) {
  if (!anyone_standing(play.party.heroes)) return;
  if (hero >= play.party_size() || !is_standing(play.hero(hero).statuses))
    hero = std::get<HeroRef>(standing_heroes(play.party).front()).index;
  const int total = capped(action.amount + std::int64_t{action.per_depth} * depth_for_gifts(play.state));
  using enum TriggerVerb;
  switch (action.verb) {
    case cast:
    case spring:
      use_named_power(play, action, hero);
      break;
    case gold:
      if (total > 0) hand_over(play, gold_pile(total));
      give_up_gold(play, -total);
      break;
    case experience:
      award_experience(play, total);
      break;
    case give:
    case loot:
      give_items(play, action);
      break;
    case take:
      give_up_items(play, {action.text}, action.amount);
      break;
    case relics:
      offer_relics(play);
      break;
    case wake:
    case dismiss:
    case mark:
      if (action.text == "level") {
        apply_to_heroes(play, action, hero);
      } else if (play.state.depth != town_depth) {
        change_level(play, action);
      }
      break;
    default:
      apply_to_heroes(play, action, hero);
  }
}

void start_fight_of(Play& play, std::span<const TriggerAction> actions) {
  const State& state = play.state;
  if (state.depth == town_depth || state.fight || state.chest || !anyone_standing(play.party.heroes)) return;
  std::vector<GroupMembers> ranks;
  bool wants_wanderers = false;
  for (const TriggerAction& action : actions) {
    if (action.verb != TriggerVerb::fight) continue;
    const MonsterKind* kind = play.content.monsters.find({action.text});
    if (kind != nullptr && !kind->is_boss()) ranks.push_back({action.text, action.amount});
    wants_wanderers = wants_wanderers || action.text == story::any_wanderers;
  }
  if (!ranks.empty()) {
    start_authored_fight(play, ranks);
  } else if (wants_wanderers) {
    start_wandering_fight(play, Encounter::summoned);
  }
}

void give_up_gold(Play& play, int coins) {
  coins = std::min(coins, play.party.gold);
  if (coins <= 0) return;
  play.party.gold -= coins;
  play.emit(GaveUp{gold_pile(coins)});
}

void give_up_items(Play& play, const ItemId& kind, int count) {
  std::optional<Item> given;
  for (int place = 0; place < std::ssize(play.party.bag); ++place) {
    const Item& stack = play.party.bag[place];
    for (; count > 0 && stack.kind == kind && stack.count > 0 && stack.lent_to == 0; --count) {
      const int before = given ? given->count : 0;
      given = take_from_bag(play, place);
      given->count += before;
    }
  }
  if (given) play.emit(GaveUp{*given});
}

}  // namespace delvewick::game
