// No shipped talent, relic or affix is dead data: taking any one part out of it changes how a fight goes.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/queries/talents.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

constexpr int trial_rounds = 8;

MonsterKind sparring_partner(const std::string& id, int hit_points) {
  return {.id = {id},
          .level = 10,
          .hit_points = {.bonus = hit_points},
          .armour_class = 0,
          .speed = 1,
          .experience = 60,
          .gold = {.bonus = 50},
          .attacks = {{"prods", {.bonus = 12}}}};
}

// Between them they wind up, shield, help themselves, drag heroes about and afflict them.
void add_sparring_partners(Content& content) {
  MonsterKind wall = sparring_partner("wall", 50);
  wall.passive.rules = {SpecialRule::shields};
  wall.repertoire.abilities = {
      {.verb = "roars", .chance = 50, .power = {.effects = {effect::Inflict{.status = {"enraged"}}}}}};
  content.monsters.put(wall);

  MonsterKind brute = sparring_partner("brute", 70);
  brute.repertoire.abilities = {
      {.verb = "smashes",
       .wind_up_verb = "rears up",
       .chance = 70,
       .power = {.aim = Aim::foe, .effects = {effect::Damage{{.dice = {.bonus = 40}}}}}}};
  content.monsters.put(brute);

  MonsterKind pest = sparring_partner("pest", 30);
  pest.traits = {Trait::ranged};
  pest.repertoire.abilities = {
      {.verb = "meddles",
       .chance = 50,
       .power = {.aim = Aim::foe,
                 .effects = {effect::Shift{Row::back}, effect::Inflict{.status = {"weakened"}}}}}};
  content.monsters.put(pest);
}

// All that a player could see of how everyone stands.
struct TrialRecord {
  std::vector<int> numbers;
  std::vector<Statuses> statuses;
  std::set<std::string> skills_used;

  bool operator==(const TrialRecord&) const = default;
};

std::vector<CombatantRef> everyone_in_trial(const State& state) {
  std::vector<CombatantRef> everyone = standing_heroes(state.party);
  if (state.fight) std::ranges::move(all_foes(*state.fight), std::back_inserter(everyone));
  return everyone;
}

void note_round(const State& state, TrialRecord& record) {
  record.numbers.push_back(state.party.gold);
  for (const Hero& hero : state.party.heroes)
    record.numbers.insert(record.numbers.end(), {hero.spell_points, hero.experience});
  for (const CombatantRef& who : everyone_in_trial(state)) {
    record.numbers.push_back(hit_points_of(state, who));
    record.statuses.push_back(statuses_of(state, who));
  }
}

std::vector<StatusId> statuses_asked_about(const Passive& passive) {
  std::vector<StatusId> statuses;
  const auto add = [&](const CombatCondition& condition) {
    if (condition.other && condition.other->has) statuses.push_back(*condition.other->has);
  };
  for (const Modifier& modifier : passive.modifiers) add(modifier.condition);
  for (const Reaction& reaction : passive.reactions) add(reaction.clause.condition);
  return statuses;
}

// Stands in for the rest of a party and of a journey: wounds, spent points, and statuses that others set up.
void stir_up(Scenario& scene, const std::vector<StatusId>& statuses, Random& random) {
  const std::vector<StatusId> ailments{{"weakened"}};
  for (const CombatantRef& who : everyone_in_trial(scene.state)) {
    const Vitals body = vitals_of(scene.state, who);
    if (random.chance(25)) body.hit_points = random.between(1, body.hit_points);
    for (const StatusId& status : is<HeroRef>(who) ? ailments : statuses) {
      if (random.chance(40) && !body.statuses.has(status)) body.statuses.active.push_back({status, 2});
    }
  }
  for (Hero& hero : scene.state.party.heroes) {
    if (random.chance(15)) hero.spell_points = 0;
  }
}

// It may not be legal. Listing all that are would take most of the test's time.
Order draw_trial_order(Situation situation, int hero, Random& random) {
  const int target = random.chance(60) ? random.below(3) : random.below(largest_party);
  const std::array<Order, 5> simple{order::FightRank{target}, order::Guard{}, order::Swap{target},
                                    order::Hide{}, order::UseItemInFight{InBag{}, target}};
  const std::vector<SkillId> skills = skills_of(situation, hero);
  if (!skills.empty() && random.chance(50)) return order::UseSkill{random.pick(skills), target};
  const std::vector<SpellId>& spells = situation.state.party.heroes[hero].spells;
  if (!spells.empty() && random.chance(50)) return order::Cast{random.pick(spells), target};
  return random.pick(simple);
}

Order any_trial_order(Situation situation, int hero, Random& random) {
  for (int tries = 0; tries < 5; ++tries) {
    Order order = draw_trial_order(situation, hero, random);
    if (!why_not(situation, hero, order)) return order;
  }
  return order::Guard{};
}

// Plays seeded fights, always from the state that it began with.
class PassiveTrial {
 public:
  PassiveTrial() {
    add_sparring_partners(scene.world.content);
    scene.set_depth(10);
    scene.state.party.bag.clear();
    scene.give("potion_of_healing", 99);
    scene.train_party(12);
    // Only some talents set these fuses, yet other entries take care not to lengthen them.
    scene.world.content.skills.put({.id = {"fuses"},
                                    .classes = {{"bishop"}},
                                    .cooldown = once_a_fight,
                                    .power = {.aim = Aim::foe,
                                              .effects = {effect::Inflict{.status = {"doomed"}},
                                                          effect::Inflict{.status = {"primed"}}}}});
  }

  /// The parts of an entry that never showed. The party must already have the entry.
  template <class Entry>
  std::vector<std::string> dead_parts(Table<Entry>& table, const Entry& whole) {
    std::vector<std::string> dead;
    const auto try_without = [&](const std::string& part, const auto& remove) {
      Entry lesser = whole;
      remove(lesser.passive);
      const bool matters = in_some_fight([&](int seed) {
        table.put(lesser);
        const TrialRecord without = play(whole.passive, seed);
        table.put(whole);
        return play(whole.passive, seed) != without;
      });
      if (!matters) dead.push_back(part);
    };
    const Passive& passive = whole.passive;
    for (int index = 0; index < std::ssize(passive.modifiers); ++index) {
      try_without(fmt::format("modifier {}", index),
                  [&](Passive& less) { less.modifiers[index].amount = 0; });
    }
    // The reaction still rolls its chance, so that only its effects can make the difference.
    for (int index = 0; index < std::ssize(passive.reactions); ++index) {
      try_without(fmt::format("reaction {}", index),
                  [&](Passive& less) { less.reactions[index].clause.effects.clear(); });
    }
    if (!passive.rules.empty()) try_without("rules", [](Passive& less) { less.rules = {}; });
    for (const SkillId& skill : passive.skills) {
      if (!in_some_fight([&](int seed) { return play(passive, seed).skills_used.contains(skill.name); }))
        dead.push_back("skill " + skill.name);
    }
    if (passive.modifiers.empty() && passive.reactions.empty() && passive.rules.empty() &&
        passive.skills.empty())
      dead.emplace_back("everything");
    return dead;
  }

  Scenario scene;
  /// The search stops at the first fight that shows a difference, so only a failure plays them all.
  int most_fights = 1000;

 private:
  template <class Test>
  bool in_some_fight(const Test& test) const {
    for (int seed = 0; seed < most_fights; ++seed) {
      if (test(seed)) return true;
    }
    return false;
  }

  TrialRecord play(const Passive& passive, int seed) {
    const State start = scene.state;
    scene.reseed(seed);
    Random random{static_cast<std::uint64_t>(seed)};
    std::vector<GroupMembers> ranks{{"brute", 1 + seed % 3}, {"pest", 3}, {"wall", 2}};
    random.shuffle(ranks);
    scene.meet(ranks);

    TrialRecord record;
    for (int round = 0; round < trial_rounds && scene.state.fight; ++round) {
      stir_up(scene, statuses_asked_about(passive), random);
      std::vector<Order> orders;
      orders.reserve(largest_party);
      for (int hero = 0; hero < largest_party; ++hero) orders.push_back(any_trial_order(scene, hero, random));
      for (const SkillUsed& used : scene.run(FightRound{orders}).all<SkillUsed>())
        record.skills_used.insert(used.skill.name);
      note_round(scene.state, record);
    }
    scene.state = start;
    return record;
  }
};

TEST(ShippedPassives, EveryPartOfEveryTalentChangesAFight) {
  PassiveTrial trial;
  Content& content = trial.scene.world.content;
  for (const Talent& talent : shipped_content().talents) {
    for (Hero& hero : trial.scene.state.party.heroes) {
      hero = make_hero(content, {hero.name, hero.race, content.paths[talent.path].hero_class, hero.portrait,
                                 hero.attributes});
      hero.talents = {talent.id};
    }
    trial.scene.train_party(12);
    EXPECT_THAT(trial.dead_parts(content.talents, talent), testing::IsEmpty()) << talent.id.name;
  }
}

TEST(ShippedPassives, EveryPartOfEveryRelicChangesAFight) {
  PassiveTrial trial;
  for (const Relic& relic : shipped_content().relics) {
    trial.scene.state.party.relics = {relic.id};
    EXPECT_THAT(trial.dead_parts(trial.scene.world.content.relics, relic), testing::IsEmpty())
        << relic.id.name;
  }
}

TEST(ShippedPassives, EveryPartOfEveryAffixChangesAFight) {
  PassiveTrial trial;
  for (const Affix& affix : shipped_content().affixes) {
    for (Hero& hero : trial.scene.state.party.heroes) hero.gear[Slot::weapon]->details.affix = affix.id.name;
    EXPECT_THAT(trial.dead_parts(trial.scene.world.content.affixes, affix), testing::IsEmpty())
        << affix.id.name;
  }
}

TEST(ShippedPassives, TheTrialFindsAReactionThatCannotHappen) {
  PassiveTrial trial;
  trial.most_fights = 5;
  // Only a status can expire.
  Relic relic{.id = {"dud"}};
  relic.passive.reactions = {{.on = ReactionEvent::expire, .clause = {.effects = {effect::Hide{}}}}};
  trial.scene.state.party.relics = {relic.id};
  EXPECT_THAT(trial.dead_parts(trial.scene.world.content.relics, relic), testing::ElementsAre("reaction 0"));
}

// The fewest talents that are ever on offer from here on, whichever the hero takes.
int narrowest_offer(const Content& content, Hero hero) {
  const std::vector<int>& levels = content.tuning.talent_levels;
  if (hero.talents.size() == levels.size()) return static_cast<int>(content.talents.size());
  hero.level = levels[hero.talents.size()];
  const std::vector<TalentId> offer = talents_on_offer(content, hero);
  int narrowest = static_cast<int>(offer.size());
  for (const TalentId& talent : offer) {
    hero.talents.push_back(talent);
    narrowest = std::min(narrowest, narrowest_offer(content, hero));
    hero.talents.pop_back();
  }
  return narrowest;
}

TEST(ShippedPassives, EveryTalentLevelOffersAChoiceWhateverWasTakenBefore) {
  for (const HeroClass& hero_class : shipped_content().classes)
    EXPECT_GE(narrowest_offer(shipped_content(), {.hero_class = hero_class.id}), 2) << hero_class.id.name;
}

}  // namespace
}  // namespace delvewick::game
