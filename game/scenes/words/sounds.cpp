#include "game/scenes/words/sounds.h"

#include "engine/dungeon/features.h"
#include "game/scenes/words/puzzle_words.h"

namespace delvewick::scenes {
namespace {

using namespace game;

std::string sound_of_power(const Power& power) {
  // In the order of Element.
  constexpr auto by_element = names("hit_critical", "spell_fire", "spell_cold", "spell_shock", "spell_dark",
                                    "spell_dark", "spell_holy", "spell_dark");
  static_assert(by_element.size() == count_of<Element>);
  if (const auto* damage = power.find<effect::Damage>())
    return std::string{by_element[index_of(damage->element)]};
  if (power.find<effect::Heal>() || power.find<effect::Cure>() || power.find<effect::Revive>())
    return "spell_heal";
  return is_hostile(power.aim) ? "spell_curse" : "spell_buff";
}

std::string sound_of_sign(const Content& content, NoticeKind sign) {
  if (sign == NoticeKind::nothing_found) return "search";
  if (sign == NoticeKind::goal_taken) return content.outline.goal.value().sound;
  if (sign == NoticeKind::waystone_woke) return "wonder";
  if (sign == NoticeKind::sheltered) return "camp";
  if (sign == NoticeKind::hunters_come) return "encounter";
  return sign == NoticeKind::gate_passed ? "gate" : "";
}

// Events that always sound the same.
template <class... Kinds>
struct Cue {
  const char* name;
  std::string of(const Event& event) const { return is<Kinds...>(event) ? name : ""; }
};

std::string fixed_sound(const Event& event) {
  const std::tuple cues{Cue<Teleported, Spun>{"teleport"},
                        Cue<Arrived, ReachedTown>{"stairs"},
                        Cue<DoorOpened>{"door_open"},
                        Cue<DoorClosed>{"door_close"},
                        Cue<DoorUnlocked>{"door_unlock"},
                        Cue<FoundLocked, FoundOneWay>{"door_locked"},
                        Cue<SecretFound, TrapFound>{"secret_found"},
                        Cue<Slid>{"slide"},
                        Cue<SentinelMoved>{"sentinel"},
                        Cue<KeyTaken>{"key"},
                        Cue<SwitchThrown>{"switch"},
                        Cue<MechanismWorked>{"gate"},
                        Cue<TrapDisarmed>{"disarm"},
                        Cue<Drank>{"fountain"},
                        Cue<ItemUsed>{"drink"},
                        Cue<Camped>{"camp"},
                        Cue<LightFading, LightDied>{"light_low"},
                        Cue<ChestOpened>{"chest"},
                        Cue<GoldGained, Stolen>{"gold"},
                        Cue<Equipped, Unequipped>{"equip"},
                        Cue<Traded, ServiceUsed>{"purchase"},
                        Cue<LevelGained>{"level_up"},
                        Cue<TalentTaken>{"spell_buff"},
                        Cue<RelicsOffered, RelicTaken>{"wonder"},
                        Cue<Interrupted>{"door_break"},
                        Cue<RankShifted, Absorbed>{"bump"},
                        Cue<PartyWiped>{"defeat"},
                        Cue<FightBegan>{"encounter"}};
  return std::apply([&](const auto&... cue) { return (cue.of(event) + ...); }, cues);
}

std::string sound_of_stalker(const StalkerActed& event) {
  if (event.act == StalkerAct::snared) return "trap_bear";
  if (event.act == StalkerAct::misses) return "door_break";
  return event.act == StalkerAct::withdraws ? "" : "call_" + event.kind.name;
}

}  // namespace

std::string sound_of(const Content& content, const Event& event) {
  using Name = std::string;
  return match(
      event, [](const Stepped& e) { return fmt::format("step_{}", (e.to.x * 2 + e.to.y * 3) % 4 + 1); },
      [&](const Noticed& e) { return sound_of_sign(content, e.sign); },
      [&](const TriggerWorked& e) { return content.looks.trigger(e.look, e.event).sound; },
      [](const PuzzleChanged& e) { return sound_of_puzzle(e.change); },
      [](const DoorForced& e) -> Name { return e.broke ? "door_break" : "bump"; },
      [](const TrapSprung& e) { return "trap_" + (from_name<TrapType>(e.trap.name) ? e.trap.name : "dart"); },
      [](const GroupAlerted& e) { return "call_" + e.kind.name; },
      [](const StalkerActed& e) { return sound_of_stalker(e); },
      [](const PursuerActed& e) -> Name { return e.act == PursuerAct::catches ? "door_break" : "stairs"; },
      [](const FoesJoined& e) { return "call_" + e.kind.name; },
      [](const AbilityUsed& e) {
        return e.verb.starts_with("breathes") ? "breath" : "call_" + e.user.kind.name;
      },
      [](const ItemMoved& e) -> Name { return e.move == ItemMove::seen ? "" : "pickup"; },
      [](const Attacked& e) -> Name { return e.hits == 0 ? "miss" : "swing"; },
      [&](const SpellCast& e) { return sound_of_power(content.spells[e.spell].power); },
      [](const Damaged& e) -> Name { return is<HeroRef>(e.target) ? "hero_hurt" : "hit"; },
      [](const Acted& e) -> Name {
        return e.combat_action == CombatAction::strikes_vitals ? "hit_critical" : "";
      },
      [&](const SkillUsed& e) -> Name {
        // A blow has its own sound.
        const Power& power = content.skills[e.skill].power;
        return power.find<effect::Strike>() != nullptr ? "" : sound_of_power(power);
      },
      [](const WoundUp& e) { return "call_" + e.user.kind.name; },
      [](const LifeChanged& e) -> Name {
        if (e.life != Life::dead) return "";
        return is<HeroRef>(e.target) ? "hero_dies" : "monster_dies";
      },
      [](const FightEnded& e) -> Name {
        if (e.result == FightResult::wiped) return "";
        return e.result == FightResult::won || e.result == FightResult::routed ? "victory" : "flee";
      },
      [&](const auto&) { return fixed_sound(event); });
}

}  // namespace delvewick::scenes
