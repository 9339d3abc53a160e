#include "engine/generator/generator.h"
#include "engine/looks/district_file.h"
#include "game/campaign/hall_of_fame.h"
#include "game/campaign/load_world.h"
#include "game/rules/queries/items.h"
#include "game/scenes/settings/settings.h"
#include "game/scenes/words/phrases.h"
#include "tests/fuzz/json_mutator.h"
#include "tests/fuzz/targets/targets.h"
#include "tools/sim/party_file.h"

namespace delvewick::fuzz {
namespace {

/// Starts a game that uses the mod's monsters, items, spells, talents, relics and affixes.
game::Campaign game_with_mod(const FuzzContext& fuzz_context, const game::World& world,
                             std::string_view mod) {
  const auto is_named = [&](const auto& entry) {
    return mod.find('"' + entry.id.name + '"') != std::string_view::npos;
  };
  Random dice{hash_bytes(mod)};
  Level level = fuzz_context.arena();
  level.depth = dice.between(1, 12);
  for (const game::MonsterKind& kind : world.content.monsters) {
    if (!is_named(kind)) continue;
    for (int copy = 0; copy < 3; ++copy) dice.pick(level.monsters).type = kind.id.name;
  }
  game::State state =
      required(game::Campaign::on_level(world, {.seed = "1"}, level), "no game starts").state();
  for (const game::ItemKind& kind : world.content.items) {
    if (is_named(kind)) state.party.bag.insert(state.party.bag.begin(), plain_item(kind));
  }
  for (const game::Spell& spell : world.content.spells) {
    if (!is_named(spell)) continue;
    for (game::Hero& hero : state.party.heroes) {
      hero.spells = {spell.id};
      hero.spell_points = hero.max_spell_points = 1000;
    }
  }
  for (const game::Relic& relic : world.content.relics) {
    if (is_named(relic)) state.party.relics.push_back(relic.id);
  }
  for (const game::Talent& talent : world.content.talents) {
    if (is_named(talent)) dice.pick(state.party.heroes).talents.push_back(talent.id);
  }
  for (const game::Affix& affix : world.content.affixes) {
    std::optional<game::Item>& weapon = dice.pick(state.party.heroes).gear[game::Slot::weapon];
    if (is_named(affix) && weapon) weapon->details.affix = affix.id.name;
  }
  return required(game::Campaign::resume(world, std::move(state)), "a new game makes no sense");
}

bool read_as_mod(const FuzzContext& fuzz_context, std::string_view input) {
  Warnings warnings;
  auto content = with_mods(fuzz_context.world().content,
                           fuzz_context.put("mods/input.json", input).parent_path(), warnings);
  if (!content) return false;
  const game::World world{*std::move(content), fuzz_context.world().make_level, fuzz_context.world().library};
  game::generator_tables(world.content);
  play_on(fuzz_context, world, game_with_mod(fuzz_context, world, input), input);
  return true;
}

bool read_as_district(const FuzzContext& fuzz_context, std::string_view input) {
  Warnings warnings;
  game::Content content = fuzz_context.world().content;
  const auto read = read_json(std::string{input}, "input.json", warnings, [&](JsonNode root) {
    read_district(root, "input", content.looks);
    return true;
  });
  if (!read) return false;
  generator::Tables tables = game::generator_tables(content);
  const int depth = Random{hash_bytes(input)}.between(1, 10);
  tables.themes = {{content.looks.find_district("input")->theme, 1}};
  tables.named_districts = {{"input", depth}};
  if (const auto level = generate(*fuzz_context.world().library, tables, "1", depth))
    require_round_trip(*level);
  return true;
}

}  // namespace

bool read_as_content(const FuzzContext& fuzz_context, std::string_view input) {
  if (names_format(input, "delvewick-content")) return read_as_mod(fuzz_context, input);
  if (names_format(input, district_format)) return read_as_district(fuzz_context, input);
  Warnings warnings;
  const std::filesystem::path file = fuzz_context.put("input.json", input);
  if (names_format(input, "delvewick-settings")) return scenes::load_settings(file, warnings).has_value();
  if (names_format(input, "delvewick-hall-of-fame"))
    return game::load_hall_of_fame(file, warnings).has_value();
  if (names_format(input, "delvewick-text")) {
    auto phrases =
        scenes::Phrases::load({folder_pack(file.parent_path()), utf8_of(file.filename())}, warnings);
    if (phrases) {
      phrases->take_from(scenes::Phrases{*phrases}, "input", warnings);
      (*phrases)("town.greeting", {{"name", "Pip"}, {"count", 21}});
      phrases->file_text();
    }
    return phrases.has_value();
  }
  const auto party = sim::load_party(fuzz_context.world().content, file, warnings);
  if (party) {
    const game::NewGame game{.seed = "1", .party = party->heroes};
    play_on(fuzz_context, fuzz_context.world(),
            required(game::Campaign::begin(fuzz_context.world(), game), "no game starts"), input);
  }
  return party.has_value();
}

Seeds content_seeds(const FuzzContext&) {
  Seeds seeds{
      R"({"format": "delvewick-text", "version": 1, "phrases": {"town": {"name": "{x} {", "greeting": {"*1": "{name}", "other": "{count}"}}}})"};
  for (const char* name :
       {"tests/formats/content_version_1.json", "tests/formats/settings_version_1.json",
        "tests/formats/hall_of_fame_version_1.json", "tools/sim/parties/lord.json", "assets/data/rules.json",
        "tests/formats/district_version_1.json", "assets/districts/grotto.json", "assets/districts/nave.json",
        "assets/districts/foundry.json"}) {
    seeds.push_back(source_file(name));
  }
  for (const char* table :
       {"races", "classes", "heroes", "spells", "items", "monsters", "themes", "traps", "draughts", "looks",
        "statuses", "skills", "talents", "relics", "affixes", "formations"}) {
    constexpr std::size_t entries_a_seed = 5;
    for (std::string& part :
         split_list(source_file(fmt::format("assets/data/{}.json", table)), table, entries_a_seed))
      seeds.push_back(std::move(part));
  }
  return seeds;
}

}  // namespace delvewick::fuzz
