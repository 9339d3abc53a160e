#include "game/designer/adventure/own_things.h"

#include "game/bots/bot_game.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/save_file.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/adventure_files.h"
#include "game/designer/adventure/monster_strength.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/forms/thing_forms.h"
#include "game/rules/queries/event_view.h"
#include "game/scenes/menus/new_game.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::HasSubstr;

Adventure one_floor_with(std::string_view settings = "{}") {
  Adventure adventure = new_adventure("Trial", {blank_level()});
  const JsonTree more = entry_from_text(settings);
  for (const std::string& field : more.fields())
    adventure.settings = adventure.settings.with(field, more[field]);
  return adventure;
}

std::shared_ptr<const game::DungeonPlan> plan_without_warnings(const Adventure& adventure) {
  Warnings warnings;
  auto plan = or_throw(adventure_plan(players_world(), adventure, warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
  return plan;
}

JsonTree copy_of_standard(const Adventure& adventure, ThingSort sort, std::string_view id) {
  for (const JsonTree& thing : standard_things(players_world().content, sort)) {
    if (thing["id"].name_or() == id) return copy_of_thing(adventure, players_world().content, sort, thing);
  }
  return {};
}

TEST(OwnThings, ASpeakerKeepsTheFaceOfARenamedMonster) {
  Adventure adventure = one_floor_with();
  adventure =
      with_thing(adventure, ThingSort::monster, copy_of_standard(adventure, ThingSort::monster, "bat"));
  adventure = with_document(adventure, "story/main.json",
                            entry_from_text(R"({"format": "delvewick-story", "version": 1,
      "speakers": [{"id": "voice", "name": "Bat", "picture": "monsters/new_bat_idle"}]})"));
  const Adventure renamed = or_throw(with_thing_renamed(adventure, ThingSort::monster, "new_bat", "old_bat"));
  EXPECT_EQ(document_of(renamed, "story/main.json")["speakers"].items().at(0)["picture"].text_or(),
            "monsters/old_bat_idle");
}

TEST(OwnThings, ACopyBorrowsItsArtAndComesOnlyWhereItIsPut) {
  Adventure adventure = one_floor_with();
  adventure =
      with_thing(adventure, ThingSort::monster, copy_of_standard(adventure, ThingSort::monster, "bat"));
  adventure = with_thing(adventure, ThingSort::item, copy_of_standard(adventure, ThingSort::item, "mace"));
  const auto plan = plan_without_warnings(adventure);
  const SearchPath files = game::files_for(players_world().content, plan.get());
  EXPECT_EQ(files.find("art/monsters/new_bat_hurt.png").name, "art/monsters/bat_hurt.png");
  EXPECT_EQ(files.find("sound/effects/call_new_bat.ogg").name, "sound/effects/call_bat.ogg");
  EXPECT_EQ(files.find("art/icons/items/new_mace.png").name, "art/icons/items/mace.png");
  EXPECT_EQ(files.find("art/icons/items/golden_idol.png").name, "art/props/idol.png");
  const game::Content content = game::planned_content(players_world().content, *plan);
  const generator::Tables tables = game::generator_tables(content);
  const generator::Tables standard = game::generator_tables(players_world().content);
  EXPECT_EQ(tables.monsters.size(), standard.monsters.size());
  EXPECT_EQ(tables.loot.size(), standard.loot.size());
  EXPECT_FALSE(content.monsters[{"new_bat"}].spawns_at_random());
}

TEST(OwnThings, WhatTheFormsMakeIsValidAtOnce) {
  const game::Content& standard = players_world().content;
  const Adventure empty = one_floor_with();
  std::vector<JsonTree> monsters;
  for (const JsonTree& original : standard_things(standard, ThingSort::monster)) {
    if (!original["boss"].bool_or(false) && original["level"].int_or(0) % 5 != 1) continue;
    const JsonTree copy = copy_of_thing(empty, standard, ThingSort::monster, original).with("boss", true);
    monsters.push_back(fitted_to_party(copy, 3, standard));
    EXPECT_EQ(party_level_for(monsters.back(), standard), 3) << copy["id"].text_or();
  }
  std::vector<JsonTree> items = own_things(empty, ThingSort::item);
  const JsonTree sword = copy_of_standard(empty, ThingSort::item, "fire_brand");
  for (const std::string_view category : names_of(game::Category{}))
    items.push_back(
        with_item_category(sword, std::string{category}).with("id", fmt::format("as_{}", category)));
  std::vector<JsonTree> effects;
  for (const NewEntry& effect : new_effects()) effects.push_back(effect.value);
  const JsonTree potion = with_item_category(sword, "potion");
  items.push_back(potion.with("use", potion["use"].with("effects", JsonTree::of(effects))));
  const JsonTree data = document_of(empty, "data/things.json")
                            .with("monsters", JsonTree::of(monsters))
                            .with("items", JsonTree::of(items));
  EXPECT_NE(plan_without_warnings(with_document(empty, "data/things.json", data)), nullptr);
}

TEST(OwnThings, APatternFollowsItsAbilities) {
  const JsonTree before = entry_from_text(
      R"({"abilities": [{"name": "Bite"}, {"name": "Howl"}], "pattern": ["Howl", "attack", "Bite"]})");
  const auto pattern_with = [&](std::string_view abilities) {
    return with_pattern_following(before, before.with("abilities", entry_from_text(abilities)))["pattern"];
  };
  EXPECT_EQ(pattern_with(R"([{"name": "Bite"}, {"name": "Roar"}])"),
            entry_from_text(R"(["Roar", "attack", "Bite"])"));
  EXPECT_EQ(pattern_with(R"([{"name": "Howl"}, {"name": "Bite"}])"), before["pattern"]);
  EXPECT_EQ(
      pattern_with(R"([{"name": "Bite"}, {"name": "Howl"}, {"name": "Leap"}])").items().back().text_or(),
      "Leap");
  EXPECT_EQ(pattern_with(R"([{"name": "Howl"}])"), entry_from_text(R"(["Howl", "attack"])"));
}

TEST(AdventureStart, ItsOpeningAndPartySurviveASaveAndABotWinsWithNoTown) {
  const auto plan = plan_without_warnings(one_floor_with(R"({"author": "Ada", "town": false,
      "opening": {"text": "It is dark.\n\nIt is cold.", "picture": "screens/inn"},
      "party": {"heroes": ["tamsin", "durgan"], "level": 4, "gold": 7, "items": ["sunstone"]}})"));
  const game::Campaign begun = or_throw(game::Campaign::begin(players_world(), {.seed = "1", .plan = plan}));
  const ScratchFolder folder;
  Warnings warnings;
  game::Campaign game =
      or_throw(game::load_campaign(players_world(), folder.write("save.json", save_text(begun)), warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(game.content().outline.author, "Ada");
  const game::Party& party = game.state().party;
  ASSERT_EQ(party.heroes.size(), 2);
  EXPECT_EQ(party.heroes[1].name, "Durgan");
  EXPECT_EQ(party.heroes[1].level, 4);
  EXPECT_EQ(party.gold, 7);
  EXPECT_EQ(std::ranges::count(party.bag, game::ItemId{"sunstone"}, &game::Item::kind), 1);
  EXPECT_EQ(game.state().depth, 1);
  EXPECT_EQ(game::event_view(game).text, "It is dark.");
  game.run(game::Choose{});
  EXPECT_EQ(game::event_view(game).text, "It is cold.");

  game::State hurt = game.state();
  hurt.party.heroes[1].statuses.life = game::Life::dead;
  hurt.party.heroes[1].hit_points = 0;
  game = or_throw(game::Campaign::resume(players_world(), hurt, game.plan()));
  EXPECT_EQ(sim::play_game(game, sim::careful_bot({}, {}), {.turns = 2000}).outcome, sim::GameOutcome::won);
  EXPECT_FALSE(game.state().party.heroes[1].statuses.is_dead());
}

TEST(AdventureStart, WithNoTownThePlayerChoosesThePartyAndNoPhraseSendsThemThere) {
  WorkbenchDriver user;
  scenes::begin_game(user.context(),
                     {.seed = "1", .plan = plan_without_warnings(one_floor_with(R"({"town": false})"))},
                     scenes::StartPlace::in_town);
  user.wait(0.1);
  for (const char* key : {"Down", "Return", "Up", "Return"}) user.tap(key);
  ASSERT_TRUE(user.context().session().campaign);
  EXPECT_EQ(user.context().state().party.heroes.size(), 5);
  EXPECT_EQ(user.context().campaign().phase(), game::Phase::exploring);
  EXPECT_FALSE(user.context().picture_cache["icons/items/golden_idol"].empty());
  for (const char* key : {"usage.leave_dungeon", "usage.win", "hint.death", "epilogue.won", "epilogue.lost",
                          "spells.recall.description", "feature.entrance"})
    EXPECT_THAT(user.context().phrases(key),
                testing::Not(testing::AnyOf(HasSubstr("town"), HasSubstr("Amulet"), HasSubstr("temple"))))
        << key;
}

TEST(ThingsPage, ABossIsCopiedNamedAndPlaced) {
  WorkbenchDriver user;
  user.context().designer.open();
  user.workbench().open(one_floor_with(), {}, "new");
  user.workbench().show_page(Page::things);
  user.wait(0.1);
  user.click_pixel({100, 116});
  user.wait(0.1);
  user.type("barrow k");
  user.tap("Return");
  user.wait(0.1);
  user.type("Old Tom");
  user.tap("Return");
  user.wait(0.1);
  const game::MonsterKind* boss = user.workbench().assets().content.monsters.find({"old_tom"});
  ASSERT_NE(boss, nullptr);
  EXPECT_EQ(boss->name, "Old Tom");
  EXPECT_EQ(boss->art, "barrow_king");
  EXPECT_LT(boss->hit_points.most(), 200);
  EXPECT_EQ(user.context().viewport.files().find("art/monsters/old_tom_idle.png").name,
            "art/monsters/barrow_king_idle.png");

  user.click_pixel({1040, 340});
  user.wait(0.1);
  user.click({12.5F, 10.5F});
  ASSERT_EQ(user.workbench().level().monsters.size(), 1);
  EXPECT_EQ(user.workbench().level().monsters.front().type, "old_tom");
  EXPECT_TRUE(user.workbench().level().monsters.front().boss);

  const Adventure& placed = *user.workbench().adventure();
  const Adventure demoted = with_thing(placed, ThingSort::monster,
                                       own_thing(placed, ThingSort::monster, "old_tom").without("boss"));
  EXPECT_FALSE(demoted.floors.front().design->level.monsters.front().boss);
}

}  // namespace
}  // namespace delvewick::designer
