#include <gmock/gmock.h>

#include <set>

#include "engine/generator/phases/room_sizes.h"
#include "engine/generator/set_piece_deal.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "tests/engine/generator/shipped.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::generator {
namespace {

using testing::HasSubstr;

Result<Vault> vault_from(std::string_view plan, std::string_view fields = "") {
  Warnings warnings;
  return read_json(
      fmt::format(R"({{"format": "delvewick-vault", "version": 1, {} "plan": [{}]}})", fields, plan),
      "v.json", warnings, read_vault);
}

TEST(Library, LoadsWithoutWarnings) {
  EXPECT_THAT(shipped().warnings, testing::IsEmpty());
  EXPECT_EQ(shipped().library.presets.size(), 5U);
  EXPECT_GE(shipped().library.vaults.size(), 12U);
}

TEST(Library, EveryVaultIsUsedAndEachBossGetsItsOwnLair) {
  std::set<std::string> used;
  for (const Preset& preset : shipped().library.presets) {
    for (int seed = 0; seed < 400; ++seed) {
      const int depth = 1 + seed % 10;
      const SpawnEntry* boss = boss_at(shipped().tables, std::to_string(seed), depth);
      LevelSpec spec{preset,
                     shipped().tables,
                     shipped().library.vaults,
                     shipped().library.furnishings[0],
                     theme_at(shipped().tables, depth),
                     depth,
                     boss};
      spec.set_pieces = set_pieces_dealt_to(spec.vaults, spec.tables, std::to_string(seed), depth);
      Random random(seed);
      const std::vector<RoomRequest> rooms = request_rooms(spec, 0, random);
      for (const RoomRequest& room : rooms) used.insert(room.vault ? room.vault->name : "");
      if (!spec.boss) continue;
      ASSERT_TRUE(rooms[0].vault) << preset.name;
      EXPECT_TRUE(rooms[0].vault->lair == boss->type ||
                  (rooms[0].vault->lair == "any" && preset.name != spec.theme));
    }
  }
  for (const Vault& vault : shipped().library.vaults)
    EXPECT_EQ(used.contains(vault.name), vault.role != VaultRole::reserved) << vault.name;
}

TEST(Library, EveryPropHasAPicture) {
  for (const Furnishing& furnishing : shipped().library.furnishings) {
    std::vector<PropKind> kinds = furnishing.props;
    kinds.insert(kinds.end(), {furnishing.lamp, furnishing.monument});
    for (const PropKind& kind : kinds)
      EXPECT_TRUE(exists(resource_root() / "assets/art/props" / (kind.type + ".png"))) << kind.type;
  }
}

TEST(Library, TheExampleLevelsPassTheProof) {
  const auto files = files_in(resource_root() / "levels", ".json");
  EXPECT_GE(files.size(), 3U);
  for (const auto& file : files) {
    Warnings warnings;
    EXPECT_TRUE(prove(or_throw(load_level(file, warnings))).holds()) << file;
    EXPECT_THAT(warnings, testing::IsEmpty());
  }
}

TEST(Presets, SurviveARoundTrip) {
  const ScratchFolder folder;
  for (const Preset& preset : shipped().library.presets) {
    Warnings warnings;
    const auto file = folder.write(preset.name + ".json", preset_json(preset).pretty_text());
    EXPECT_TRUE(or_throw(find_preset({}, utf8_of(file), warnings)) == preset);
  }
}

TEST(Presets, ErrorsAndWarningsNameTheSetting) {
  const ScratchFolder folder;
  Warnings warnings;
  const auto load = [&](std::string_view fields) {
    return load_preset(
        folder.write("p.json", fmt::format(R"({{"format": "delvewick-preset", "version": 1, {}}})", fields)),
        warnings);
  };
  EXPECT_THAT(error_of(load(R"("rooms": [9, 6])")), HasSubstr("rooms[1]"));
  EXPECT_THAT(error_of(load(R"("width": 4000)")), HasSubstr("width"));
  EXPECT_EQ(or_throw(load(R"("Rooms": "7", "windng": 3)")).rooms, (IntRange{7, 7}));
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("'winding'")));
  EXPECT_THAT(error_of(find_preset(shipped().library, "cave", warnings)), HasSubstr("caves"));
}

TEST(Vaults, TurnWithTheirWallsAndDoorways) {
  const Vault vault = or_throw(vault_from(R"("---+---", "|C|. .|", "", "|. . .|", "-------")"));
  const Vault turned = oriented(vault, 1, false);
  EXPECT_EQ(turned.marks[(Cell{1, 0})], 'C');
  EXPECT_TRUE(is<Wall>(turned.maze.edge({{1, 0}, Direction::south})));
  EXPECT_EQ(turned.doorways, (std::vector<EdgeId>{{{1, 1}, Direction::east}}));
  EXPECT_EQ(oriented(vault, 0, true).marks[(Cell{2, 0})], 'C');
  EXPECT_TRUE(oriented(turned, 3, false).maze == vault.maze);
}

TEST(Vaults, InvalidPlansAreRefusedWithThePosition) {
  EXPECT_THAT(error_of(vault_from(R"("-------", "|. . .|", "", "|. . .|", "-------")")),
              HasSubstr("expected a '+'"));
  EXPECT_THAT(error_of(vault_from(R"("-+-----", "|. . .|", "", "|. . .|", "-------")")),
              HasSubstr("0,0 is in a corner"));
  EXPECT_THAT(error_of(vault_from(R"("---+---", "|. . Q|", "", "|. . .|", "-------")")),
              HasSubstr("at 2,0, found 'Q'"));
  EXPECT_THAT(error_of(vault_from(R"("---+---", "|. . .|", "|--#--|", "|. , ,|", "-------")")),
              HasSubstr("0,1 is cut off"));
  EXPECT_THAT(error_of(vault_from(R"("---+---", "|. . .|", "", "|. . .|", "-------")", R"("lair": "any",)")),
              HasSubstr("one 'B'"));
}

}  // namespace
}  // namespace delvewick::generator
