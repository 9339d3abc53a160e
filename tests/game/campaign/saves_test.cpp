#include <gmock/gmock.h>

#include "engine/core/backups.h"
#include "engine/core/files.h"
#include "game/campaign/hall_of_fame.h"
#include "game/campaign/load_world.h"
#include "game/campaign/replay.h"
#include "game/campaign/save_file.h"
#include "game/campaign/storage/save_writer.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/support/scenario.h"
#include "tests/support/results.h"
#include "tests/support/scripts.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string with_first_replaced(std::string text, std::string_view old, std::string_view replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

/// A party in the middle of a fight, and a folder with an unusual name.
class Saves : public testing::Test {
 public:
  Saves() {
    scene.toughen_party();
    scene.run(WriteNote{scene.state.cell, "Тут \"was\" 罠"});
    scene.meet({{"troll", 2}, {"leprechaun", 3}});
  }

  Campaign campaign() const { return or_throw(Campaign::resume(scene.world, scene.state)); }
  Result<Campaign> load(std::string_view text) {
    return load_campaign(scene.world, folder.write("typed.json", text), warnings);
  }
  std::string refusal_of(std::string_view old, std::string_view replacement) {
    return error_of(load(with_first_replaced(save_text(campaign()), old, replacement)));
  }
  /// The gold makes each save different.
  std::string save_with_gold(int gold) {
    scene.state.party.gold = gold;
    return save_text(campaign());
  }

  Scenario scene;
  ScratchFolder folder;
  std::filesystem::path path = folder.path() / path_from_utf8("sauvé 冒険") / "autosave.json";
  Warnings warnings;
  Warnings damage;
};

TEST_F(Saves, KeepTriggersCountersAndWhatWasLastSeen) {
  LevelState& here = scene.state.here();
  here.level.triggers.add(lever_at({1, 0}, TriggerVerb::add, "turns", "turns < 5"));
  here.level.maze.set_edge({{0, 0}, Direction::east}, gate_open_if("turns = 3"));
  here.progress.set({"turns"}, 3);
  here.knowledge.found_plates.insert({1, 0});
  here.knowledge.last_seen_open[{{0, 0}, Direction::east}] = false;
  EXPECT_TRUE(or_throw(load(save_text(campaign()))).state() == scene.state);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Saves, KeepAffixesWhereverTheGearLies) {
  const Item sword{{"long_sword"}, 1, {.affix = scene.world.content.affixes.begin()->id.name}};
  scene.hero(0).gear[Slot::weapon] = sword;
  scene.state.party.bag.push_back(sword);
  scene.state.here().wares.push_back(sword);
  scene.foe().loot.push_back(sword);
  scene.level().items.push_back({{0, 0}, "long_sword", 1, sword.details});
  scene.place_group({4, 0}, "troll").loot.push_back({{}, "long_sword", 1, sword.details});
  EXPECT_TRUE(or_throw(load(save_text(campaign()))).state() == scene.state);
}

TEST_F(Saves, OpenAfterAModHasTakenAwayTheAbilityThatARankIntended) {
  scene.define("monsters", "troll",
               R"("abilities": [{"verb": "roars", "aim": "foe", "effects": [{"effect": "strike"}]}])");
  scene.state.fight->ranks[0].intent = {.kind = IntentKind::ability, .target = 5};
  const std::string text = save_text(campaign());
  for (const char* fields :
       {"", R"("abilities": [{"verb": "roars", "aim": "rank", "effects": [{"effect": "strike"}]}])"}) {
    scene.define("monsters", "troll", fields);
    EXPECT_EQ(or_throw(load(text)).state().fight.value().ranks[0].intent.kind, IntentKind::wait);
  }
}

TEST_F(Saves, AFightReloadedAfterEveryRoundEndsAsAnUnbrokenOne) {
  Campaign unbroken = campaign();
  Campaign reloaded = campaign();
  while (unbroken.phase() == Phase::fighting) {
    const FightRound round{repeated_orders(unbroken)};
    ASSERT_TRUE(unbroken.run(round));
    ASSERT_TRUE(reloaded.run(round));
    reloaded = or_throw(load(save_text(reloaded)));
    ASSERT_TRUE(reloaded.state() == unbroken.state());
    ASSERT_EQ(state_hash(reloaded), state_hash(unbroken));
  }
  EXPECT_GT(unbroken.state().run_stats.rounds, 2);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Saves, ATruncatedOneIsRefusedByName) {
  const std::string text = save_text(campaign());
  for (std::size_t length = 0; length + 1 < text.size(); length += 499) {
    EXPECT_THAT(error_of(load(text.substr(0, length))), HasSubstr("typed.json")) << length;
  }
}

TEST_F(Saves, AFlippedBitGivesAMessageAndWhatStillLoadsCanBePlayed) {
  const std::string text = save_text(campaign());
  Random dice{1};
  int loaded = 0;
  for (int attempt = 0; attempt < 150; ++attempt) {
    std::string damaged = text;
    char& byte = dice.pick(damaged);
    byte = static_cast<char>(byte ^ (1 << dice.below(8)));
    warnings.clear();
    Result<Campaign> game = load(damaged);
    EXPECT_THAT(game ? testing::PrintToString(warnings) : error_of(game), HasSubstr("typed.json"));
    if (!game) continue;
    ++loaded;
    for (int command = 0; command < 200; ++command) {
      game->run(game->state().fight ? Command{FightRound{repeated_orders(*game)}}
                                    : Step{dice.pick(directions)});
    }
  }
  EXPECT_GT(loaded, 0);
}

TEST_F(Saves, AnUnknownIdIsNamedAndBlamedOnAMod) {
  for (const char* id : {R"("troll")", R"("long_sword")", R"("dwarf")", R"("bishop")", R"("spark")"}) {
    EXPECT_THAT(refusal_of(id, R"("gazebo")"), AllOf(HasSubstr("'gazebo'"), HasSubstr("mod"))) << id;
  }
}

TEST_F(Saves, AMissingModIsNamed) {
  folder.write("mods/newts/newts.json",
               or_throw(read_file(source_root() / "tests/formats/content_version_1.json")));
  folder.write("mods/tweaks.json", R"({"format": "delvewick-content", "version": 1})");
  const World modded{or_throw(with_mods(scene.world.content, folder.path() / "mods", warnings))};
  const auto modded_save = [&] { return save_text(or_throw(Campaign::resume(modded, scene.state))); };
  const std::string missing =
      "typed.json: played with the mods 'newts', 'tweaks.json', which the mods folder lacks";
  EXPECT_TRUE(load(modded_save()));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(missing)));
  scene.state.party.bag.push_back({{"newt_oil"}});
  EXPECT_THAT(error_of(load(modded_save())), HasSubstr(missing + ": there is no item 'newt_oil'"));
}

TEST_F(Saves, ACountThatPlayPushedPastItsLimitDoesNotSpoilTheSave) {
  scene.state.run_stats.wipes = 100'001;
  EXPECT_EQ(or_throw(load(save_text(campaign()))).state().run_stats.wipes, 100'000);
}

TEST_F(Saves, OneTooLargeToLoadDoesNotReplaceTheOld) {
  or_throw(write_save(path, save_with_gold(1)));
  EXPECT_THAT(error_of(write_save(path, std::string((largest_file_megabytes << 20) + 1, ' '))),
              HasSubstr("32 MB"));
  EXPECT_TRUE(or_throw(read_file(path)) == save_with_gold(1));
}

TEST_F(Saves, ANumberPastItsLimitIsRefusedWithItsPlace) {
  EXPECT_THAT(refusal_of(R"("level": 1)", R"("level": 0)"), HasSubstr("party.heroes[0].level"));
}

TEST_F(Saves, AnInconsistentStateIsRefused) {
  const auto fault_after = [&](void (*spoil)(State&)) {
    State state = scene.state;
    spoil(state);
    return error_of(Campaign::resume(scene.world, state));
  };
  EXPECT_THAT(fault_after([](State& state) { state.cell = {200, 0}; }), HasSubstr("not floor"));
  EXPECT_THAT(fault_after([](State& state) { state.depth = 7; }), HasSubstr("not been visited"));
  EXPECT_THAT(fault_after([](State& state) { state.depth = town_depth; }), HasSubstr("in town"));
  EXPECT_THAT(fault_after([](State& state) { state.waystones[5] = {}; }), HasSubstr("waystone"));
  EXPECT_THAT(fault_after([](State& state) { state.party.heroes.clear(); }), HasSubstr("nobody standing"));
  EXPECT_THAT(fault_after([](State& state) { state.party.heroes.resize(7); }), HasSubstr("more than 6"));
  EXPECT_THAT(fault_after([](State& state) { state.party.heroes[0].portrait = "../x"; }), HasSubstr("path"));
  EXPECT_THAT(fault_after([](State& state) { state.party.light = Item{{"ration"}}; }),
              HasSubstr("not a light"));
  EXPECT_THAT(fault_after([](State& state) { state.fight->ranks.clear(); }), HasSubstr("no monsters"));
  EXPECT_THAT(fault_after([](State& state) { state.fight->ranks[0].foes[0].phase = 1; }), HasSubstr("phase"));
  EXPECT_THAT(fault_after([](State& state) { state.fight->ranks[0].intent = {.target = 6}; }),
              HasSubstr("target"));
  EXPECT_THAT(fault_after([](State& state) { state.fight->ranks[0].intent = {IntentKind::ability, 0, 99}; }),
              HasSubstr("ability that it lacks"));
  EXPECT_THAT(fault_after([](State& state) { state.fight->is_in_round = true; }),
              HasSubstr("middle of a round"));
  EXPECT_THAT(fault_after([](State& state) { state.difficulty = {"odd"}; }), HasSubstr("difficulty 'odd'"));
  EXPECT_THAT(fault_after([](State& state) { state.party.relics = {RelicId{"odd"}}; }),
              HasSubstr("relic 'odd'"));
  EXPECT_THAT(fault_after([](State& state) { state.party.relic_offers = {RelicOffer{{RelicId{"odd"}}}}; }),
              HasSubstr("relic 'odd'"));
  EXPECT_THAT(fault_after([](State& state) { state.party.heroes[0].talents = {TalentId{"odd"}}; }),
              HasSubstr("talent 'odd'"));
  EXPECT_THAT(
      fault_after([](State& state) { state.party.heroes[0].statuses.active = {ActiveStatus{{"odd"}}}; }),
      HasSubstr("status 'odd'"));
  EXPECT_THAT(fault_after([](State& state) { state.party.bag[0].details.affix = "odd"; }),
              HasSubstr("affix 'odd'"));
  EXPECT_THAT(fault_after([](State& state) { state.here().knowledge.explored = {}; }), HasSubstr("size"));
}

TEST_F(Saves, ThePreviousOneBecomesTheBackup) {
  for (const int gold : {1, 2, 3, 3}) or_throw(write_save(path, save_with_gold(gold)));
  EXPECT_EQ(or_throw(load_campaign(scene.world, path, warnings)).state().party.gold, 3);
  EXPECT_EQ(or_throw(load_campaign(scene.world, backup_path(path), warnings)).state().party.gold, 2);
}

TEST_F(Saves, ADamagedOneIsKeptAndDoesNotReplaceTheBackup) {
  for (const int gold : {1, 2}) or_throw(write_save(path, save_with_gold(gold)));
  const std::string damaged = with_first_replaced(save_with_gold(2), "troll", "trokl");
  or_throw(write_file(path, damaged));
  or_throw(write_save(path, save_with_gold(3)));
  EXPECT_TRUE(or_throw(read_file(backup_path(path))) == save_with_gold(1));
  EXPECT_TRUE(or_throw(read_file(files_in(path.parent_path(), ".damaged").at(0))) == damaged);
}

TEST_F(Saves, ANewerVersionIsRefusedAndLeftUntouched) {
  const std::string newer = with_first_replaced(
      save_with_gold(1), fmt::format(R"("version": {})", save_version), R"("version": 999)");
  or_throw(write_file(path, newer));
  EXPECT_THAT(error_of(load_campaign(scene.world, path, warnings)), HasSubstr("version 999"));
  EXPECT_THAT(error_of(write_save(path, save_with_gold(2))), HasSubstr("newer"));
  EXPECT_TRUE(or_throw(read_file(path)) == newer);
}

TEST_F(Saves, AFailedWriteIsReportedAndLeavesTheOldOne) {
  or_throw(write_save(path, save_with_gold(1)));
  std::filesystem::create_directories(backup_path(path) / "in the way");
  EXPECT_THAT(error_of(write_save(path, save_with_gold(2))), HasSubstr("cannot be written"));
  EXPECT_TRUE(or_throw(read_file(path)) == save_with_gold(1));
}

TEST_F(Saves, TheHashNoticesEachPartOfTheState) {
  std::set<std::uint64_t> hashes{state_hash(campaign())};
  const auto hash_is_new = [&] { return hashes.insert(state_hash(campaign())).second; };
  scene.state.streams.loot.bits();
  EXPECT_TRUE(hash_is_new());
  scene.foe(1, 2).statuses.active.push_back({{"asleep"}});
  EXPECT_TRUE(hash_is_new());
  ++scene.state.fight->ranks[0].intent.damage_taken;
  EXPECT_TRUE(hash_is_new());
  scene.level().maze.set_edge({scene.state.cell, Direction::west}, Door{Closed{}});
  EXPECT_TRUE(hash_is_new());
  scene.level().features.add(scene.state.cell, Chest{});
  EXPECT_TRUE(hash_is_new());
  scene.level().features.add(scene.state.cell, Chest{.opened = true});
  EXPECT_TRUE(hash_is_new());
  bool& explored = scene.state.here().knowledge.explored[scene.state.cell];
  explored = !explored;
  EXPECT_TRUE(hash_is_new());
}

TEST_F(Saves, AReplayNamesTheFirstCommandThatDiffers) {
  Campaign game = campaign();
  Replay recording{game};
  for (int round = 0; round < 2; ++round) {
    const FightRound orders{repeated_orders(game)};
    ASSERT_TRUE(game.run(orders));
    recording.record(orders, game);
  }
  Replay replay =
      or_throw(load_replay(scene.world, folder.write("r.json", replay_text(recording)), warnings));
  EXPECT_TRUE(or_throw(play_back(replay)).state() == game.state());
  ++replay.commands[1].hash;
  EXPECT_THAT(error_of(play_back(replay)), AllOf(HasSubstr("commands[1]"), HasSubstr("gives the hash")));
  replay.commands[0].command = Camp{};
  EXPECT_THAT(error_of(play_back(replay)), AllOf(HasSubstr("commands[0]"), HasSubstr("refused (in_fight)")));
}

using HallOfFame = Saves;

TEST_F(HallOfFame, StartsEmptyAndHoldsEachEndingOnceBestFirst) {
  EXPECT_THAT(or_throw(load_hall_of_fame(path, warnings)), IsEmpty());
  const HallEntry retired = hall_entry_of(campaign());
  scene.state.ending = Ending::won;
  const HallEntry won = hall_entry_of(campaign());
  for (const HallEntry& entry : {retired, won, retired}) or_throw(add_to_hall_of_fame(path, entry, damage));
  EXPECT_THAT(or_throw(load_hall_of_fame(path, warnings)), ElementsAre(won, retired));
  EXPECT_EQ(won.heroes.at(Scenario::mage).hero_class, "Mage");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(HallOfFame, RecordsTheDifficultyThatANewGameChose) {
  const Campaign game = or_throw(Campaign::resume(scene.world, scene.state));
  EXPECT_EQ(game.state().difficulty, scene.tuning().default_difficulty);
  const World world = or_throw(load_world(source_root(), {}, warnings));
  EXPECT_THAT(error_of(Campaign::begin(world, {.seed = "1", .difficulty = {"odd"}})), HasSubstr("odd"));
  const Campaign hard = or_throw(Campaign::begin(world, {.seed = "1", .difficulty = {"hard"}}));
  or_throw(add_to_hall_of_fame(
      path, hall_entry_of(or_throw(parse_save(world, save_text(hard), "save", warnings))), damage));
  EXPECT_EQ(or_throw(load_hall_of_fame(path, warnings)).at(0).difficulty, DifficultyId{"hard"});
}

TEST_F(HallOfFame, AFileThatMakesNoSenseIsKeptAndItsScoresComeFromTheBackup) {
  const HallEntry first{.seed = "first", .score = 2};
  const HallEntry second{.seed = "second", .score = 1};
  or_throw(add_to_hall_of_fame(path, first, damage));
  or_throw(write_file(path, "{ half a hall"));
  or_throw(add_to_hall_of_fame(path, second, damage));
  EXPECT_THAT(or_throw(load_hall_of_fame(path, warnings)), ElementsAre(first, second));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(or_throw(read_file(files_in(path.parent_path(), ".damaged").at(0))), "{ half a hall");
}

TEST_F(HallOfFame, ADamagedValueDoesNotLoseTheOthers) {
  HallEntry entry{.seed = "1",
                  .score = 9,
                  .run_stats = {.turns = 70, .kills = 5},
                  .heroes = {{"Pip", "Elf", "Thief", 4}}};
  or_throw(add_to_hall_of_fame(path, entry, damage));
  const std::string text =
      with_first_replaced(or_throw(read_file(path)), R"("turns": 70)", R"("turns": "many")");
  or_throw(write_file(path, with_first_replaced(text, R"("level": 4)", R"("level": [])")));
  entry.run_stats.turns = 0;
  entry.heroes[0].level = 1;
  EXPECT_THAT(or_throw(load_hall_of_fame(path, warnings)), ElementsAre(entry));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("tally.turns"), HasSubstr("heroes[0].level")));
}

TEST_F(HallOfFame, AMistypedValueDoesNotLoseTheOthersEvenWithNoBackup) {
  or_throw(add_to_hall_of_fame(path, {.seed = "one", .score = 700}, damage));
  or_throw(add_to_hall_of_fame(path, {.seed = "two", .score = 500}, damage));
  const std::string text = or_throw(read_file(path));
  for (const auto& [good, bad] : {std::pair{"500", "5OO"},
                                  {"500", "1e999"},
                                  {"two", "tw\xf6"},
                                  {R"("version": 1)", R"("version": 0)"}}) {
    std::filesystem::remove(backup_path(path));
    or_throw(write_file(path, with_first_replaced(text, good, bad)));
    damage.clear();
    or_throw(add_to_hall_of_fame(path, {.seed = "three"}, damage));
    EXPECT_THAT(damage, ElementsAre(HasSubstr("Only that value is lost"))) << bad;
    const std::vector<HallEntry> hall = or_throw(load_hall_of_fame(path, warnings));
    ASSERT_EQ(hall.size(), 3) << bad;
    EXPECT_EQ(hall[0].score, 700);
  }
}

TEST_F(HallOfFame, TheBackupOfADeletedOneIsKept) {
  or_throw(add_to_hall_of_fame(path, {.seed = "old"}, damage));
  std::filesystem::remove(path);
  or_throw(add_to_hall_of_fame(path, {.seed = "new"}, damage));
  EXPECT_THAT(or_throw(read_file(files_in(path.parent_path(), ".damaged").at(0))), HasSubstr("old"));
}

TEST_F(HallOfFame, AnEndingIsTheSameInAnotherLanguage) {
  or_throw(add_to_hall_of_fame(path, {.heroes = {{"Pip", "Halfling", "Thief"}}}, damage));
  or_throw(add_to_hall_of_fame(path, {.heroes = {{"Pip", "Halbling", "Dieb"}}}, damage));
  EXPECT_EQ(or_throw(load_hall_of_fame(path, warnings)).size(), 1);
}

TEST_F(HallOfFame, AFileFromANewerVersionIsNeverReplaced) {
  const std::string newer = R"({"format": "delvewick-hall-of-fame", "version": 99})";
  or_throw(write_file(path, newer));
  EXPECT_THAT(error_of(add_to_hall_of_fame(path, {}, damage)), HasSubstr("newer"));
  EXPECT_EQ(or_throw(read_file(path)), newer);
}

}  // namespace
}  // namespace delvewick::game
