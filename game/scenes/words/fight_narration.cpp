#include <cstdlib>

#include "game/scenes/words/narration.h"

namespace delvewick::scenes {
namespace {

using namespace game;
namespace palette = ui::palette;

struct FightNarrator : Narrator {
  using Lines = std::vector<Message>;

  /// A sentence that starts with a monster's name needs its capital; a hero's name is left as typed.
  Placeholder subject(const CombatantRef& who) const {
    const auto* foe = std::get_if<FoeRef>(&who);
    return {"who", foe ? phrases("event.monster_first", {{"monster", content.monsters[foe->kind].name}})
                       : name(who)};
  }
  static Color harm_to(const CombatantRef& who) {
    return is<HeroRef>(who) ? palette::bad : palette::parchment;
  }

  std::string band(const MonsterId& id, std::size_t count) const {
    const MonsterKind& kind = content.monsters[id];
    return count == 1
               ? kind.name
               : phrases("fight.several", {{"count", static_cast<int>(count)}, {"monsters", kind.plural}});
  }

  Lines operator()(const FightBegan& e) const {
    std::string foes;
    for (const Rank& rank : e.ranks) foes += (foes.empty() ? "" : ", ") + band(rank.kind, rank.foes.size());
    Lines lines{{phrases("encounter", e.encounter, {{"foes", foes}}), palette::ember}};
    if (e.surprise != Surprise::nobody) lines.push_back({phrases("surprise", e.surprise), palette::ember});
    return lines;
  }
  Lines operator()(const FightEnded& e) const {
    return e.result == FightResult::wiped ? Lines{}
                                          : Lines{{phrases("fight_result", e.result), palette::gold}};
  }
  std::string tell_blow(std::string_view key, const Attacked& e, int amount) const {
    const std::string verb = e.verb.empty() ? phrases(e.ambush ? "fight.ambushes" : "fight.strikes")
                                            : phrases.word("verbs", e.verb);
    return phrases(key, {subject(e.attacker),
                         {"verb", verb},
                         {"target", name(e.target)},
                         {"hits", e.hits},
                         {"amount", amount}});
  }
  Lines operator()(const Attacked& e) const {
    return {{tell_blow(e.hits == 0 ? "fight.miss" : "fight.hit", e, 0),
             e.hits == 0 ? palette::muted : palette::parchment}};
  }
  Lines operator()(const SpellCast& e) const {
    return {{phrases("fight.casts", {{"who", hero(e.hero)}, {"spell", content.spells[e.spell].name}}),
             palette::magic}};
  }
  Lines operator()(const ItemUsed& e) const {
    return {{phrases("fight.uses", {{"who", hero(e.hero)}, {"item", content.items[e.kind].name}}),
             palette::magic}};
  }
  Lines operator()(const AbilityUsed& e) const {
    return {{phrases("fight.ability", {subject(e.user), {"verb", phrases.word("verbs", e.verb)}}),
             palette::ember}};
  }
  Lines operator()(const Acted& e) const { return {{phrases("deed", e.combat_action, {subject(e.who)})}}; }
  Lines operator()(const FoesJoined& e) const {
    return {{phrases("fight.joined", {{"foes", band(e.kind, e.foes.size())}}), palette::ember}};
  }
  Lines operator()(const Damaged& e) const {
    return {{phrases("impact", e.impact,
                     {subject(e.target), {"amount", e.amount}, {"element", phrases("element", e.element)}}),
             harm_to(e.target)}};
  }
  Lines operator()(const Healed& e) const {
    return {{phrases("fight.healed", {subject(e.target), {"amount", e.amount}}), palette::good}};
  }
  Lines operator()(const SpellPointsChanged& e) const {
    return {{phrases(e.amount < 0 ? "fight.magic_drained" : "fight.magic_restored",
                     {{"who", hero(e.hero)}, {"amount", std::abs(e.amount)}}),
             palette::magic}};
  }
  Lines operator()(const StatusGained& e) const {
    return {{phrases("afflicted", e.status, {subject(e.target)}), harm_to(e.target)}};
  }
  Lines operator()(const StatusLost& e) const {
    return {{phrases("recovered", e.status, {subject(e.target)}), palette::good}};
  }
  Lines operator()(const Boosted& e) const {
    return {
        {phrases(e.amount < 0 ? "fight.weakened" : "fight.boosted",
                 {subject(e.target), {"stat", phrases("stat", e.stat)}, {"amount", std::abs(e.amount)}})}};
  }
  Lines operator()(const ResistanceGained& e) const {
    return {{phrases("fight.warded", {subject(e.target), {"element", phrases("element", e.element)}})}};
  }
  Lines operator()(const EffectResisted& e) const {
    return {{phrases("withstood", e.by, {subject(e.target)}), palette::faint}};
  }
  Lines operator()(const GearChanged& e) const {
    return {{phrases("gear", e.change, {{"hero", hero(e.hero)}, {"item", item(e.item)}}), palette::ember}};
  }
  Lines operator()(const Stolen& e) const {
    return {{phrases("fight.stolen", {subject(e.thief), {"item", item(e.item)}}), palette::bad}};
  }
  Lines operator()(const ExperienceDrained& e) const {
    return {{phrases("fight.drained", {{"who", hero(e.hero)}, {"amount", e.amount}}), palette::bad}};
  }
  Lines operator()(const AttributeRaised& e) const {
    return {
        {phrases("fight.raised", {{"who", hero(e.hero)}, {"attribute", phrases("attribute", e.attribute)}}),
         palette::good}};
  }
  template <class Wordless>
  Lines operator()(const Wordless&) const {
    return {};
  }
};

}  // namespace

Message narrate_blow(const Narrator& narrator, const Attacked& blow, const Damaged& harm) {
  return {FightNarrator{narrator}.tell_blow("fight.hit_for", blow, harm.amount),
          FightNarrator::harm_to(harm.target)};
}

std::vector<Message> narrate_fight(const Narrator& narrator, const Event& event) {
  return std::visit(FightNarrator{narrator}, event);
}

}  // namespace delvewick::scenes
