#include "game/scenes/words/narration.h"

#include <cstdlib>

#include <algorithm>
#include "game/rules/queries/items.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/grammar.h"
#include "game/scenes/words/intent_words.h"
#include "game/scenes/words/place_words.h"
#include "game/scenes/words/puzzle_words.h"
#include "game/scenes/words/stalker_words.h"
#include "game/scenes/words/trigger_words.h"
#include "game/scenes/words/vault_words.h"

namespace delvewick::scenes {
namespace {

using namespace game;
namespace palette = ui::palette;

struct WorldNarrator : Narrator {
  using Lines = std::vector<Message>;

  Lines line(std::string_view key, Placeholders blanks = {}, Color color = palette::parchment) const {
    return {{phrases(key, blanks), color}};
  }
  Placeholder trap(const TrapId& id) const { return {"trap", content.traps[id].name}; }
  Placeholder a_trap(const TrapId& id) const {
    return {"trap", with_article(phrases, content.traps[id].name)};
  }
  Placeholder kind(const ItemId& id) const { return {"item", content.items[id].name}; }
  Placeholder metal(const KeyId& id) const { return {"key", phrases.word("keys", id.name)}; }
  Placeholder by(int index) const { return {"hero", hero(index)}; }

  Lines operator()(const Spun&) const { return line("event.spun", {}, palette::magic); }
  Lines operator()(const Teleported&) const { return line("event.teleported", {}, palette::magic); }
  Lines operator()(const Arrived& e) const {
    return {{phrases("arrived", e.by, {{"depth", e.depth}, {"theme", content.themes[e.theme].name}}),
             palette::gold}};
  }
  Lines operator()(const ReachedTown& e) const {
    return line(e.by == TravelMethod::wipe ? "event.woke_in_town" : "event.reached_town", {}, palette::gold);
  }
  Lines operator()(const Noticed& e) const {
    return {{phrases("sign", e.sign), e.sign == NoticeKind::nothing_found ? palette::muted : palette::gold}};
  }
  Lines operator()(const DoorClosed& e) const {
    return e.by_itself ? line("event.door_swung_shut") : Lines{};
  }
  Lines operator()(const DoorUnlocked& e) const {
    return e.key ? line("event.unlocked", {metal(*e.key)}, palette::good) : line("event.unbolted");
  }
  Lines operator()(const FoundLocked& e) const {
    return line(e.breakable ? "event.locked_weakly" : "event.locked", {metal(e.key)}, palette::ember);
  }
  Lines operator()(const FoundOneWay&) const { return line("event.one_way", {}, palette::ember); }
  Lines operator()(const DoorForced& e) const {
    return line(e.broke ? "event.forced" : "event.not_forced", {by(e.hero)});
  }
  Lines operator()(const SecretFound& e) const {
    return line(e.hero ? "event.secret_noticed" : "event.secret_found",
                {by(e.hero.value_or(0)), {"side", phrases("direction", e.edge.side)}}, palette::good);
  }
  Lines operator()(const KeyTaken& e) const { return line("event.key", {metal(e.key)}, palette::good); }
  Lines operator()(const SwitchThrown&) const { return line("event.switch", {}, palette::good); }
  Lines operator()(const TriggerWorked& e) const {
    return {{trigger_report(phrases, content.looks, e.look, e.event), palette::parchment}};
  }
  Lines operator()(const TriggerSpoke& e) const { return {{translated(e.text), palette::magic}}; }
  Lines operator()(const PuzzleChanged& e) const { return narrate_puzzle(phrases, e); }
  Lines operator()(const MechanismWorked& e) const {
    return {{phrases("mechanism", e.mechanism,
                     {{"count", e.count},
                      {"where", place_of(phrases, e.where)},
                      {"trap", e.trap ? content.traps[*e.trap].name : ""}}),
             palette::gold}};
  }
  /// Of a level's own words, only bosses' hints and those of vaults have phrases.
  std::string translated(const std::string& inscription) const {
    const auto boss = std::ranges::find(content.monsters, inscription, &MonsterKind::hint);
    const std::string key = boss == content.monsters.end() ? sign_key(inscription)
                                                           : fmt::format("monsters.{}.hint", boss->id.name);
    return phrases.has(key) ? phrases(key) : inscription;
  }
  Lines operator()(const InscriptionRead& e) const {
    std::string words = e.inscription.text.empty() ? "" : translated(e.inscription.text);
    if (const auto& clue = e.inscription.hint) {
      words = joined(
          {words,
           phrases("clue", clue->about,
                   {{"where", place_of(phrases, e.where)}, {"x", clue->target.x}, {"y", clue->target.y}})},
          " ");
    }
    // The phrase has quotation marks of its own.
    if (words.starts_with('"')) std::erase(words, '"');
    return words.empty() ? Lines{} : line("event.inscription", {{"text", words}}, palette::magic);
  }
  Lines operator()(const TrapFound& e) const {
    return line(e.hero ? "event.trap_noticed" : "event.trap_found", {by(e.hero.value_or(0)), a_trap(e.trap)},
                palette::ember);
  }
  Lines operator()(const TrapSprung& e) const {
    const std::string own = fmt::format("traps.{}.message", e.trap.name);
    Lines lines = line(phrases.either(own, "event.trap_sprung"), {a_trap(e.trap), by(e.victim.value_or(-1))},
                       palette::bad);
    // Naming the sign afterwards is how the player learns it.
    if (const auto type = from_name<TrapType>(e.trap.name))
      lines.push_back({phrases("telltale", *type), palette::muted});
    return lines;
  }
  Lines operator()(const TrapAvoided& e) const {
    return line(e.floated ? "event.trap_floated" : "event.trap_avoided", {trap(e.trap)}, palette::muted);
  }
  Lines operator()(const TrapDisarmed& e) const {
    return line("event.disarmed", {by(e.hero), trap(e.trap)}, palette::good);
  }
  Lines operator()(const HazardMet& e) const {
    if (!e.harms) return {};
    const std::string own = fmt::format("themes.{}.hazard_message", e.theme.name);
    return line(phrases.either(own, "event.hazard"), {{"hazard", content.themes[e.theme].hazard.name}},
                palette::bad);
  }
  Lines operator()(const PartyHeld& e) const {
    return line("event.held", {{"turns", e.turns}}, palette::bad);
  }
  Lines operator()(const Drank& e) const {
    return {{content.fountain_effects[e.fountain_effect].description, palette::magic}};
  }
  Lines operator()(const GroupAlerted& e) const {
    return line("event.alerted", {{"monster", content.monsters[e.kind].name}}, palette::bad);
  }
  Lines operator()(const StalkerActed& e) const {
    return {{stalker_report(phrases, content.monsters[e.kind], e.act),
             e.act == StalkerAct::warns ? palette::bad : palette::ember}};
  }
  Lines operator()(const PursuerActed& e) const {
    return {{phrases("pursuer", e.act, {{"pursuer", content.traps[e.pursuer].name}}),
             e.act == PursuerAct::catches ? palette::bad : palette::ember}};
  }
  Lines operator()(const FloorChanged& e) const {
    const std::string own = fmt::format("finale.depth_{}", e.depth);
    return line(phrases.has(own) ? own : "finale.changed", {}, palette::magic);
  }
  Lines operator()(const Camped& e) const {
    return e.ambushed ? line("event.camp_ambushed", {}, palette::bad)
                      : line("event.camped", {}, palette::good);
  }
  Lines operator()(const HealingStopped& e) const {
    return line("event.healing_stopped", {{"reason", phrases("refusal", e.reason)}}, palette::muted);
  }
  Lines operator()(const LightLit& e) const { return line("event.light_lit", {kind(e.kind)}); }
  Lines operator()(const LightFading& e) const {
    return line("event.light_fading", {kind(e.kind), {"turns", e.turns_left}}, palette::ember);
  }
  Lines operator()(const LightDied& e) const {
    return line("event.light_died", {kind(e.kind)}, palette::bad);
  }
  Lines operator()(const Blessed& e) const {
    return line("event.blessed", {{"blessing", phrases("blessing", e.blessing)}, {"turns", e.turns}},
                palette::magic);
  }
  Lines operator()(const BlessingEnded& e) const {
    return line("event.blessing_ended", {{"blessing", phrases("blessing", e.blessing)}}, palette::muted);
  }
  Lines operator()(const ChestFound& e) const { return e.on_map ? Lines{} : line("event.chest_found"); }
  Lines operator()(const ChestInspected& e) const {
    return e.trap ? line("event.chest_trapped", {by(e.hero), a_trap(*e.trap)}, palette::ember)
                  : line("event.chest_seems_safe", {by(e.hero)});
  }
  Lines operator()(const GoldGained& e) const {
    return line("event.gold", {{"gold", e.amount}}, palette::gold);
  }
  Lines operator()(const ItemMoved& e) const {
    const bool is_known = e.move == ItemMove::crumbled || e.move == ItemMove::returned;
    const bool is_a_gamble = e.move == ItemMove::taken && is_unknown_gear(content, e.item);
    return {{joined({phrases("moved", e.move, {{"item", is_known ? item(e.item) : an_item(e.item)}}),
                     is_a_gamble ? phrases("item.unidentified") : ""},
                    " ")}};
  }
  Lines operator()(const ItemIdentified& e) const {
    return line("event.identified", {{"item", an_item(e.item)}});
  }
  Lines operator()(const Equipped& e) const {
    return line(e.cursed ? "event.equipped_cursed" : "event.equipped", {by(e.hero), {"item", item(e.item)}},
                e.cursed ? palette::bad : palette::parchment);
  }
  Lines operator()(const Unequipped& e) const {
    return line("event.unequipped", {by(e.hero), {"item", item(e.item)}});
  }
  Lines operator()(const Traded& e) const {
    return line(e.bought ? "event.bought" : "event.sold", {{"item", an_item(e.item)}, {"gold", e.price}},
                palette::gold);
  }
  Lines operator()(const ServiceUsed& e) const {
    return {{phrases("served", e.service, {{"hero", e.hero}, {"gold", e.price}})}};
  }
  Lines operator()(const RosterChanged& e) const {
    return {{phrases("roster", e.change, {{"hero", e.hero}})}};
  }
  Lines operator()(const HeroesSwapped& e) const {
    return line("event.swapped", {by(e.first), {"other", hero(e.second)}});
  }
  Lines operator()(const ExperienceGained& e) const {
    return line("event.experience", {{"amount", e.amount}});
  }
  Lines operator()(const LevelGained& e) const {
    std::vector<std::string> spells;
    spells.reserve(e.spells.size());
    for (const SpellId& id : e.spells) spells.push_back(content.spells[id].name);
    return line(spells.empty() ? "event.level" : "event.level_and_spells",
                {by(e.hero), {"level", e.level}, {"spells", all_of(phrases, spells)}}, palette::good);
  }
  Lines operator()(const TalentTaken& e) const {
    return line("event.talent", {by(e.hero), {"talent", content.talents[e.talent].name}}, palette::good);
  }
  Lines operator()(const RelicsOffered&) const { return line("event.relics_offered", {}, palette::gold); }
  Lines operator()(const RelicTaken& e) const {
    return line("event.relic", {{"relic", content.relics[e.relic].name}}, palette::gold);
  }
  Lines operator()(const PartyWiped& e) const {
    Lines lines = line(e.gold_lost > 0 ? "event.wiped_and_robbed" : "event.wiped",
                       {{"depth", e.depth}, {"gold", e.gold_lost}}, palette::bad);
    if (e.worst_move) lines.push_back({cause_of_defeat(phrases, content, *e.worst_move), palette::bad});
    return lines;
  }
  Lines operator()(const ChoiceMade& e) const {
    if (!e.succeeded) return {};
    return *e.succeeded ? line("story.succeeded", {}, palette::good)
                        : line("story.failed", {}, palette::ember);
  }
  Lines operator()(const Remarked& e) const {
    if (e.speaker.empty()) return {{e.text}};
    return line("story.remark", {{"name", e.speaker}, {"text", e.text}});
  }
  Lines operator()(const JournalChanged& e) const {
    const std::string about = e.change == JournalChange::place ? phrases.word("mark", e.name) : e.name;
    return {{phrases("noted", e.change, {{"name", about}}), palette::gold}};
  }
  Lines operator()(const GaveUp& e) const {
    if (e.item.kind.name == gold_item)
      return line("event.gave_up_gold", {{"gold", e.item.count}}, palette::ember);
    return line("event.gave_up", {{"item", an_item(e.item)}}, palette::ember);
  }
  template <class Other>
  Lines operator()(const Other& event) const {
    return narrate_fight(*this, event);
  }
};

}  // namespace

std::string Narrator::hero(int index) const {
  return index >= 0 && index < std::ssize(heroes) ? heroes[index].name : phrases("event.someone");
}

std::string Narrator::name(const CombatantRef& who) const {
  return match(
      who, [&](const HeroRef& ref) { return hero(ref.index); },
      [&](const FoeRef& ref) {
        return phrases("event.monster", {{"monster", content.monsters[ref.kind].name}});
      });
}

std::string Narrator::item(const Item& thing) const {
  const std::string label = label_of(content, thing);
  return thing.count == 1 ? label : phrases("item.stack", {{"count", thing.count}, {"item", label}});
}

std::string Narrator::an_item(const Item& thing) const {
  return thing.count == 1 ? with_article(phrases, item(thing)) : item(thing);
}

std::vector<Message> narrate(const Narrator& narrator, const Event& event) {
  return event.visit(WorldNarrator{narrator});
}

}  // namespace delvewick::scenes
