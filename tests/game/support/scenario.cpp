#include "tests/game/support/scenario.h"

#include <algorithm>
#include <array>

#include "engine/core/json_reader.h"
#include "engine/core/pack.h"
#include "game/rules/new_game.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

Result<Level> corridor_level(const std::string&, int depth, const std::string&) {
  Level level = DrawnLevel{"---------", "|< . . >|", "---------"}.level;
  level.depth = depth;
  level.theme = theme_at(shipped_content(), depth).id.name;
  return level;
}

// The tests' sums use these, so that balancing the game does not change them.
constexpr std::string_view fixed_numbers = R"(
  "difficulties": [{"id": "normal", "name": "Normal", "description": ""}],
  "rules": {"guard_damage_percent": 50, "guard_big_move_percent": 25, "shielded_damage_percent": 50,
            "rout_levels": 3, "rout_reward_percent": 50, "largest_rank": 6, "recovery_chance": 0,
            "most_reinforcements": 6, "talent_levels": [2, 4, 6, 8, 10, 12], "attribute_points_per_level": 1})";

struct PlainField {
  /// Empty for every section with names.
  std::string_view section;
  std::string_view name;
  std::string_view value;
};

constexpr std::array plain_fields{PlainField{"", "name", R"("Test")"},
                                  PlainField{"", "description", R"("For a test.")"},
                                  PlainField{"monsters", "family", R"("beast")"},
                                  PlainField{"monsters", "level", "1"},
                                  PlainField{"monsters", "hit_points", R"("1000")"},
                                  PlainField{"monsters", "armour_class", "10"},
                                  PlainField{"monsters", "speed", "-20"},
                                  PlainField{"monsters", "experience", "0"},
                                  PlainField{"monsters", "attacks", R"([{"verb": "bites", "damage": "1"}])"},
                                  PlainField{"statuses", "gain_verb", R"("changes")"},
                                  PlainField{"statuses", "turns", "3"},
                                  PlainField{"spells", "school", R"("mage")"},
                                  PlainField{"spells", "circle", "7"},
                                  PlainField{"spells", "cost", "1"},
                                  PlainField{"items", "price", "100"},
                                  PlainField{"affixes", "price", "100"},
                                  PlainField{"affixes", "slots", R"(["weapon"])"}};

std::string entry_text(std::string_view section, std::string_view id, std::string_view fields) {
  std::string text = fmt::format(R"({{"id": "{}"{}{})", id, fields.empty() ? "" : ", ", fields);
  if (section == "formations") return text + "}";
  Warnings unread;
  return or_throw(read_json(text + "}", std::string{id}, unread, [&](JsonNode given) {
    std::string whole = text;
    for (const PlainField& field : plain_fields) {
      if ((field.section.empty() || field.section == section) && !given.find(field.name))
        whole += fmt::format(R"(, "{}": {})", field.name, field.value);
    }
    return whole + "}";
  }));
}

Content with_sections(Content content, std::string_view sections) {
  const std::string text = fmt::format(R"({{"format": "delvewick-content", "version": 1, {}}})", sections);
  Warnings warnings;
  content =
      or_throw(with_pack(std::move(content), memory_pack("test", {{"data/test.json", text}}), warnings));
  if (!warnings.empty()) throw Failure{warnings.front()};
  return content;
}

const Content& scenario_content() {
  static const Content content = with_sections(shipped_content(), fixed_numbers);
  return content;
}

}  // namespace

const Content& shipped_content() {
  static const Content content = [] {
    Warnings warnings;
    return or_throw(load_content(source_root(), {}, warnings));
  }();
  return content;
}

Story::Story(Outcome outcome) : outcome_{std::move(outcome)} {}
Story::Story(Story&&) noexcept = default;
Story::~Story() = default;

const Events& Story::events() const {
  if (!outcome_) throw Failure{fmt::format("the command was refused: {}", name_of(outcome_.error()))};
  return *outcome_;
}

bool Story::has(NoticeKind sign) const {
  return std::ranges::any_of(all<Noticed>(), [sign](Noticed noticed) { return noticed.sign == sign; });
}

bool Story::has(CombatAction combat_action) const {
  return std::ranges::any_of(
      all<Acted>(), [combat_action](const Acted& acted) { return acted.combat_action == combat_action; });
}

Scenario::Scenario() : Scenario{"-----------", "|. . @ . .|", "-----------"} {}

Scenario::Scenario(std::initializer_list<std::string_view> rows)
    : world{scenario_content(), corridor_level}, state{new_state(world.content, "scenario", {})} {
  const DrawnLevel drawn{rows};
  // Turn off random events, so that these tests do not depend on luck.
  tuning().notice_chance = 0;
  tuning().chest_chance = 0;
  state.depth = 1;
  state.cell = drawn.party;
  state.facing = Direction::east;
  state.levels[1] = {.level = drawn.level, .knowledge = no_knowledge_of(drawn.level)};
  place_party_on(world, state, drawn.level);
}

Scenario::Scenario(const Scenario&) = default;
Scenario::~Scenario() = default;

Story Scenario::run(const Command& command) {
  if (!why_not(*this, command)) return Story{run_command(world, state, command)};
  const State before = state;
  Story story{run_command(world, state, command)};
  EXPECT_TRUE(state == before) << "a refused command changed the game";
  return story;
}

Story Scenario::step(Direction way, int times) {
  for (; times > 1; --times) run(Step{way}).events();
  return run(Step{way});
}

bool Scenario::party_sees(Cell cell) const { return std::ranges::binary_search(cells_in_view(*this), cell); }

void Scenario::add_content(std::string_view sections) {
  world.content = with_sections(std::move(world.content), sections);
}

void Scenario::define(std::string_view section, std::string_view id, std::string_view fields) {
  add_content(fmt::format(R"("{}": [{}])", section, entry_text(section, id, fields)));
}

void Scenario::teach(int hero, std::string_view skill, std::string_view fields) {
  define("skills", skill, fields);
  give_passive(hero, fmt::format(R"("skills": ["{}"])", skill));
}

void Scenario::give_passive(int hero, std::string_view fields) {
  // Its level keeps it out of every offer.
  const std::string id = fmt::format("gift_{}", world.content.talents.size());
  define("talents", id,
         fmt::format(R"("path": "{}", "level": 99, {})", world.content.paths.begin()->id.name, fields));
  state.party.heroes.at(hero).talents.push_back({id});
}

void Scenario::afflict(int hero, const std::string& status) {
  const StatusKind& kind = world.content.statuses[{status}];
  state.party.heroes.at(hero).statuses.active.push_back(
      {kind.id, kind.turns, kind.strength, kind.passive.rules});
}

void Scenario::set_depth(int depth) {
  auto visited = state.levels.extract(state.depth);
  visited.key() = depth;
  state.levels.insert(std::move(visited));
  state.depth = depth;
  state.run_stats.deepest = depth;
  level().depth = depth;
  level().theme = theme_at(world.content, depth).id.name;
}

void Scenario::reseed(int seed) {
  state.seed = std::to_string(seed);
  state.streams = {Random::stream(state.seed, "a"), Random::stream(state.seed, "b"),
                   Random::stream(state.seed, "c"), Random::stream(state.seed, "d")};
}

void Scenario::train_party(int level) {
  for (Hero& member : state.party.heroes) train_to(world.content, member, level, state.streams.growth);
}

void Scenario::toughen_party() {
  for (Hero& member : state.party.heroes) member.hit_points = member.max_hit_points = 1000;
}

int Scenario::give(const std::string& item, int count) {
  state.party.bag.push_back(plain_item(world.content.items[{item}], count));
  return static_cast<int>(state.party.bag.size()) - 1;
}

int Scenario::place_of(const std::string& item) const {
  const auto stack = std::ranges::find(state.party.bag, ItemId{item}, &Item::kind);
  return stack == state.party.bag.end() ? -1 : static_cast<int>(stack - state.party.bag.begin());
}

int Scenario::count_of(const std::string& item) const {
  int count = 0;
  for (const Item& stack : state.party.bag) count += stack.kind.name == item ? stack.count : 0;
  return count;
}

void Scenario::wear(int hero, const std::string& item) {
  const ItemKind& kind = world.content.items[{item}];
  state.party.heroes.at(hero).gear[slot_for(kind.category).value()] = plain_item(kind);
}

MonsterGroup& Scenario::place_group(Cell cell, const std::string& kind, Activity activity) {
  const MonsterKind& leader = world.content.monsters[{kind}];
  return level().monsters.emplace_back(
      MonsterGroup{cell, kind, leader.level, leader.rarity, leader.is_boss(), activity, Direction::west});
}

Story Scenario::meet(const std::vector<GroupMembers>& ranks) {
  place_group(state.cell + Direction::east, ranks.front().type).members = ranks;
  return step(Direction::east);
}

Story Scenario::round(int hero, const Order& order) {
  std::vector<Order> orders(state.party.heroes.size(), order::Guard{});
  orders.at(hero) = order;
  return run(FightRound{orders});
}

Story Scenario::fight_it_out() {
  for (;;) {
    Story story = run(FightRound{repeated_orders(*this)});
    if (story.has<FightEnded>()) return story;
  }
}

}  // namespace delvewick::game
