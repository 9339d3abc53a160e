#include "tests/game/rules/arena.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

std::string further(std::string_view fields) { return fields.empty() ? "" : fmt::format(", {}", fields); }

Scenario build_arena() {
  Scenario scene;
  scene.set_depth(5);
  scene.toughen_party();
  const std::string nothing = spec::aimed("self", R"({"effect": "cure", "statuses": []})");
  scene.define("statuses", "tag");
  scene.define("statuses", "boon", R"("helpful": true)");
  scene.define("monsters", "dummy", fmt::format(R"("abilities": [{{"verb": "idles", {}}}])", nothing));
  scene.define("items", "rod", R"("category": "weapon", "damage": "10", "reach": true)");
  scene.define("items", "club", R"("category": "weapon", "damage": "10")");
  scene.define("skills", "idle", nothing);
  scene.define("races", "plain", R"("skills": ["idle"], "portraits": ["human_male_1"],
      "attributes": {"strength": 9, "intelligence": 9, "piety": 9, "vitality": 9, "agility": 9, "luck": 9})");
  for (int index = 0; index < largest_party; ++index) {
    scene.hero(index).race = {"plain"};
    scene.hero(index).attributes.values.fill(9);
    scene.hero(index).gear = {};
    scene.wear(index, "rod");
  }
  return scene;
}

}  // namespace

Scenario arena() {
  static const Scenario built = build_arena();
  return built;
}

Scenario arena_with_dummies(int ranks, int count) {
  Scenario scene = arena();
  scene.meet(std::vector<GroupMembers>(ranks, {"dummy", count}));
  return scene;
}

Story play_orders(Scenario& scene, const Orders& orders) {
  FightRound round;
  for (int hero = 0; hero < std::ssize(scene.state.party.heroes); ++hero) {
    const Order idle = order::UseSkill{{"idle"}};
    const Order unordered = why_not(scene, hero, idle) ? order::Guard{} : idle;
    round.orders.push_back(orders.contains(hero) ? orders.at(hero) : unordered);
  }
  Story story = scene.run(round);
  story.events();
  return story;
}

Story play_until_swing(Scenario& scene, bool hits, const Orders& orders) {
  const State start = scene.state;
  for (int seed = 0; seed < 1000; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    Story story = play_orders(scene, orders);
    if (const auto first = story.first<Attacked>(); first.hits == (hits ? first.swings : 0)) return story;
  }
  throw Failure{"no dice give that swing"};
}

Order new_skill(Scenario& scene, int hero, std::string_view fields, int target) {
  const std::string id = fmt::format("trick_{}", scene.world.content.skills.size());
  scene.teach(hero, id, fields);
  return order::UseSkill{{id}, target};
}

Story try_skill(Scenario& scene, std::string_view fields, int target) {
  return play_orders(scene, {{0, new_skill(scene, 0, fields, target)}});
}

void define_brute(Scenario& scene, std::string_view ability, std::string_view fields) {
  scene.define("monsters", "brute",
               fmt::format(R"("abilities": [{{"name": "Smash", "verb": "smashes", {}}}]{})", ability,
                           further(fields)));
}

void afflict_foe(Scenario& scene, Foe& foe, const std::string& status) {
  const StatusKind& kind = scene.world.content.statuses[{status}];
  foe.statuses.active.push_back({kind.id, kind.turns, kind.strength, kind.passive.rules});
}

int wounds_of(const Hero& hero) { return hero.max_hit_points - hero.hit_points; }
int wounds_of(const Foe& foe) { return foe.max_hit_points - foe.hit_points; }

std::vector<int> party_wounds(const Scenario& scene) {
  std::vector<int> wounds;
  wounds.reserve(scene.state.party.heroes.size());
  for (const Hero& hero : scene.state.party.heroes) wounds.push_back(wounds_of(hero));
  return wounds;
}

namespace spec {

std::string damage(int amount, std::string_view element) {
  return fmt::format(R"({{"effect": "damage", "dice": "{}", "element": "{}"}})", amount, element);
}

std::string inflict(std::string_view status, std::string_view fields) {
  return fmt::format(R"({{"effect": "inflict", "status": "{}"{}}})", status, further(fields));
}

std::string aimed(std::string_view aim, std::string_view effects, std::string_view fields) {
  return fmt::format(R"("aim": "{}", "effects": [{}]{})", aim, effects, further(fields));
}

std::string reaction(std::string_view event, std::string_view to, std::string_view effects,
                     std::string_view fields) {
  return fmt::format(R"("reactions": [{{"on": "{}", "to": "{}", "effects": [{}]{}}}])", event, to, effects,
                     further(fields));
}

std::string modifier(std::string_view quantity, int amount, std::string_view fields) {
  return fmt::format(R"("modifiers": [{{"change": "{}", "by": {}{}}}])", quantity, amount, further(fields));
}

}  // namespace spec

}  // namespace delvewick::game
