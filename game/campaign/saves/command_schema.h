#pragma once

#include "game/campaign/saves/state_schema.h"
#include "game/rules/model/commands.h"

// Commands as replays hold them. The rules refuse a wrong index, so these need no limits of their own.
namespace delvewick::game::saves {

/// Most powers ignore their target, so a recorded command may hold any value here.
inline constexpr Limits any_target{-1'000'000'000, 1'000'000'000};

constexpr auto schema_of(Of<InBag>) { return fields(field("index", &InBag::index)); }
constexpr auto schema_of(Of<Worn>) { return fields(field("hero", &Worn::hero), field("slot", &Worn::slot)); }
constexpr auto tags_of(Of<ItemPlace>) { return names("in_bag", "worn"); }

constexpr auto schema_of(Of<order::FightRank>) { return fields(field("rank", &order::FightRank::rank)); }
constexpr auto schema_of(Of<order::Cast>) {
  return fields(field("spell", &order::Cast::spell), field("target", &order::Cast::target, any_target));
}
constexpr auto schema_of(Of<order::UseItemInFight>) {
  return fields(field("item", &order::UseItemInFight::item),
                field("target", &order::UseItemInFight::target, any_target));
}
constexpr auto schema_of(Of<order::Dispel>) { return fields(field("rank", &order::Dispel::rank)); }
constexpr auto schema_of(Of<order::Swap>) { return fields(field("with", &order::Swap::with)); }
constexpr auto schema_of(Of<order::UseSkill>) {
  return fields(field("skill", &order::UseSkill::skill),
                field("target", &order::UseSkill::target, any_target));
}
constexpr auto tags_of(Of<Order>) {
  return names("fight", "parry", "cast", "use_item", "hide", "dispel", "swap", "run", "use_skill");
}

constexpr auto schema_of(Of<HeroDesign>) {
  return fields(field("name", &HeroDesign::name), field("race", &HeroDesign::race),
                field("class", &HeroDesign::hero_class), field("portrait", &HeroDesign::portrait),
                field("attributes", &HeroDesign::attributes));
}

constexpr auto schema_of(Of<Step>) { return fields(field("way", &Step::way)); }
constexpr auto schema_of(Of<Face>) { return fields(field("way", &Face::way)); }
constexpr auto schema_of(Of<WriteNote>) {
  return fields(field("cell", &WriteNote::cell), field("text", &WriteNote::text));
}
constexpr auto schema_of(Of<CastSpell>) {
  return fields(field("hero", &CastSpell::hero), field("spell", &CastSpell::spell),
                field("target", &CastSpell::target, any_target));
}
constexpr auto schema_of(Of<UseItem>) {
  return fields(field("hero", &UseItem::hero), field("item", &UseItem::item),
                field("target", &UseItem::target, any_target));
}
constexpr auto schema_of(Of<Equip>) {
  return fields(field("hero", &Equip::hero, any_target), field("item", &Equip::item));
}
constexpr auto schema_of(Of<Unequip>) {
  return fields(field("hero", &Unequip::hero), field("slot", &Unequip::slot));
}
constexpr auto schema_of(Of<Drop>) { return fields(field("item", &Drop::item)); }
constexpr auto schema_of(Of<Identify>) { return fields(field("item", &Identify::item)); }
constexpr auto schema_of(Of<SwapHeroes>) {
  return fields(field("first", &SwapHeroes::first), field("second", &SwapHeroes::second));
}
constexpr auto schema_of(Of<FightRound>) { return fields(field("orders", &FightRound::orders)); }
constexpr auto schema_of(Of<Buy>) { return fields(field("ware", &Buy::ware)); }
constexpr auto schema_of(Of<Sell>) { return fields(field("item", &Sell::item)); }
constexpr auto schema_of(Of<VisitTemple>) { return fields(field("hero", &VisitTemple::hero)); }
constexpr auto schema_of(Of<CreateHero>) { return fields(field("design", &CreateHero::design)); }
constexpr auto schema_of(Of<Enlist>) { return fields(field("member", &Enlist::member)); }
constexpr auto schema_of(Of<Bench>) { return fields(field("hero", &Bench::hero)); }
constexpr auto schema_of(Of<Dismiss>) { return fields(field("member", &Dismiss::member)); }
constexpr auto schema_of(Of<ChangeClass>) {
  return fields(field("hero", &ChangeClass::hero), field("class", &ChangeClass::hero_class));
}
constexpr auto schema_of(Of<EnterDungeon>) { return fields(field("depth", &EnterDungeon::depth)); }
constexpr auto schema_of(Of<Warp>) {
  return fields(field("depth", &Warp::depth), field("cell", &Warp::cell));
}

constexpr auto schema_of(Of<TakeTalent>) {
  return fields(field("hero", &TakeTalent::hero), field("talent", &TakeTalent::talent));
}
constexpr auto schema_of(Of<SpendAttributePoint>) {
  return fields(field("hero", &SpendAttributePoint::hero),
                field("attribute", &SpendAttributePoint::attribute));
}
constexpr auto schema_of(Of<TakeRecommended>) { return fields(field("hero", &TakeRecommended::hero)); }
constexpr auto schema_of(Of<TakeRelic>) { return fields(field("relic", &TakeRelic::relic)); }
constexpr auto schema_of(Of<Retrain>) { return fields(field("hero", &Retrain::hero)); }
constexpr auto schema_of(Of<BuyLesson>) { return fields(field("hero", &BuyLesson::hero)); }
constexpr auto schema_of(Of<Reforge>) {
  return fields(field("hero", &Reforge::hero), field("slot", &Reforge::slot));
}
constexpr auto schema_of(Of<Choose>) {
  return fields(field("choice", &Choose::choice), sparse_field("answer", &Choose::answer));
}
constexpr auto schema_of(Of<TalkTo>) { return fields(field("speaker", &TalkTo::speaker)); }
constexpr auto tags_of(Of<Command>) {
  return names("step", "face", "use", "work_door", "force_door", "search", "disarm_trap", "descend", "ascend",
               "pick_up", "talk", "camp", "write_note", "cast_spell", "use_item", "equip", "unequip", "drop",
               "identify", "swap_heroes", "heal_party", "equip_best", "fight_round", "inspect_chest",
               "disarm_chest", "open_chest", "leave_chest", "buy", "sell", "rest_at_inn", "visit_temple",
               "create_hero", "enlist", "bench", "dismiss", "change_class", "enter_dungeon", "retire", "warp",
               "reveal_level", "take_talent", "spend_attribute_point", "take_recommended", "take_relic",
               "rout", "retrain", "buy_lesson", "reforge", "reset_puzzle", "bypass_puzzle", "choose",
               "skip_event", "talk_to");
}

}  // namespace delvewick::game::saves
