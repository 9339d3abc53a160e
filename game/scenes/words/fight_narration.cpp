#include <cstdlib>

#include "game/scenes/words/grammar.h"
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
    if (count > 1)
      return phrases("fight.several", {{"count", static_cast<int>(count)}, {"monsters", kind.plural}});
    return kind.is_boss() ? phrases("grammar.the", {{"thing", kind.name}}) : with_article(phrases, kind.name);
  }

  Lines operator()(const FightBegan& e) const {
    std::vector<std::string> foes;
    foes.reserve(e.ranks.size());
    for (const Rank& rank : e.ranks) foes.push_back(band(rank.kind, rank.foes.size()));
    Lines lines{{phrases("encounter", e.encounter, {{"foes", all_of(phrases, foes)}}), palette::ember}};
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
  Lines operator()(const SkillUsed& e) const {
    return {{phrases("fight.uses_skill", {{"who", hero(e.hero)}, {"skill", content.skills[e.skill].name}}),
             palette::gold}};
  }
  Lines operator()(const WoundUp& e) const {
    return {{phrases("fight.winds_up", {subject(e.user), {"verb", phrases.word("verbs", e.verb)}}),
             palette::ember}};
  }
  Lines operator()(const Interrupted& e) const {
    return {{phrases("fight.interrupted", {subject(e.user)}), palette::good}};
  }
  Lines operator()(const RankShifted& e) const {
    return {{phrases("shifted", e.to, {subject(FoeRef{e.kind})}), palette::gold}};
  }
  std::string tell_deed(const CombatantRef& who, const std::string& verb) const {
    return phrases("fight.deed", {subject(who), {"verb", phrases.word("verbs", verb)}});
  }
  Lines operator()(const Reacted& e) const {
    return e.verb.empty() ? Lines{} : Lines{{tell_deed(e.who, e.verb), palette::magic}};
  }
  Lines operator()(const Absorbed& e) const {
    return {{phrases("fight.absorbed",
                     {subject(e.target), {"amount", e.amount}, {"status", content.statuses[e.status].name}}),
             palette::muted}};
  }
  Lines operator()(const LifeChanged& e) const {
    if (e.life != Life::alive)
      return {{phrases("afflicted", e.life, {subject(e.target)}), harm_to(e.target)}};
    const auto* raised = std::get_if<HeroRef>(&e.target);
    const bool was_ashes = raised != nullptr && raised->index < std::ssize(heroes) &&
                           heroes[raised->index].statuses.life == Life::ashes;
    return {{phrases("recovered", was_ashes ? Life::ashes : Life::dead, {subject(e.target)}), palette::good}};
  }
  /// A designer's trial may have a status that is newer than the phrases.
  Lines tell_status(const std::string& key, const CombatantRef& who, const std::string& verb,
                    Color color) const {
    if (phrases.has(key)) return {{phrases(key, {subject(who)}), color}};
    return verb.empty() ? Lines{} : Lines{{tell_deed(who, verb), color}};
  }
  Lines operator()(const StatusGained& e) const {
    const StatusKind& kind = content.statuses[e.status.kind];
    return tell_status("afflicted." + kind.id.name, e.target, kind.gain_verb,
                       kind.is_helpful ? palette::parchment : harm_to(e.target));
  }
  Lines operator()(const StatusLost& e) const {
    return tell_status("recovered." + e.status.name, e.target, content.statuses[e.status].loss_verb,
                       is<HeroRef>(e.target) ? palette::good : palette::muted);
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
    const std::string loot =
        e.item.kind.name == gold_item ? phrases("hud.gold", {{"gold", e.item.count}}) : an_item(e.item);
    return {{phrases("fight.stolen", {subject(e.thief), {"item", loot}}), palette::bad}};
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
  return event.visit(FightNarrator{narrator});
}

}  // namespace delvewick::scenes
