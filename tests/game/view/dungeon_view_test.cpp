#include "game/view/dungeon_view.h"

#include <gmock/gmock.h>

#include <limits>

#include "engine/platform/image_file.h"
#include "game/view/snapshot.h"
#include "tests/game/view/allocations.h"
#include "tests/game/view/view_fixture.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::view {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// The tests' art has no sign for a secret door, which would be warned of.
DrawnLevel showroom_without_secrets() {
  DrawnLevel drawn = showroom();
  Maze& maze = drawn.level.maze;
  for (const EdgeId id : maze.built_edges()) {
    if (door_in_state<Secret>(maze.edge(id))) maze.set_edge(id, Wall{});
  }
  return drawn;
}

TEST(DungeonView, NamesATextureThatIsMissingOrDamaged) {
  const ScratchFolder assets;
  const ViewFixture fixture{showroom()};
  Image frame{16, 9};
  EXPECT_THAT(error_of(DungeonView{search_path_of(folder_pack(assets.path()))}.draw(fixture.input(), frame)),
              HasSubstr("wall_1.png"));
  write_test_art(assets.path());
  assets.write("art/themes/caves/gate_relief.png", "not a picture");
  EXPECT_THAT(error_of(DungeonView{search_path_of(folder_pack(assets.path()))}.draw(fixture.input(), frame)),
              HasSubstr("gate_relief.png: not a readable picture"));
}

TEST(DungeonView, DrawsAStandInForAMonsterWithNoPictureAndWarnsOnce) {
  ViewFixture fixture{showroom_without_secrets()};
  const Image without = fixture.frame();
  fixture.add_figure({1, 1}, "unicorn");
  DungeonView view{test_assets()};
  Image frame{without.width, without.height};
  EXPECT_EQ(error_of(view.draw(fixture.input(), frame)), "");
  EXPECT_FALSE(frame == without);
  EXPECT_THAT(view.take_warnings(), ElementsAre(HasSubstr("unicorn_idle.png")));
  EXPECT_EQ(error_of(view.draw(fixture.input(), frame)), "");
  EXPECT_THAT(view.take_warnings(), IsEmpty());
}

TEST(DungeonView, TakesAModsPicturesBeforeItsOwn) {
  ViewFixture fixture{showroom()};
  const auto drawn_with = [&](const std::filesystem::path& mod_folder) {
    SearchPath files = test_assets();
    files.add(folder_pack(mod_folder));
    DungeonView view{files};
    Image frame{96, 54};
    EXPECT_EQ(error_of(view.draw(fixture.input(), frame)), "");
    return frame;
  };
  const std::string red = or_throw(platform::encode_png(Image{128, 128, pack(rgb(0xff0000))}));
  const ScratchFolder mod;
  fixture.add_figure({1, 1}, "unicorn");
  const Image plain = drawn_with(mod.path());
  mod.write("art/monsters/unicorn_idle.png", red);
  const Image with_monster = drawn_with(mod.path());
  EXPECT_FALSE(with_monster == plain);
  mod.write("art/themes/caves/ceiling.png", red);
  EXPECT_FALSE(drawn_with(mod.path()) == with_monster);
}

TEST(DungeonView, DrawsTheSameWhenPrepared) {
  ViewFixture fixture{showroom()};
  DungeonView view{test_assets()};
  view.prepare(fixture.looks, district_of(fixture.looks, fixture.level), "caves");
  view.prepare(fixture.looks, plain_district(), "a theme that is never drawn");
  for (int repeat = 0; repeat < 2; ++repeat) {
    Image frame{96, 54};
    EXPECT_EQ(error_of(view.draw(fixture.input(), frame)), "");
    EXPECT_TRUE(frame == fixture.frame());
  }
}

TEST(DungeonView, NamesADistrictsTextureThatIsMissingButDoesWithoutItsRelief) {
  ViewFixture fixture{showroom()};
  fixture.use_look(R"({"materials": {"floors": {"texture": "districts/bare/moss"}}})");
  const ScratchFolder mod;
  SearchPath files = test_assets();
  files.add(folder_pack(mod.path()));
  Image frame{16, 9};
  EXPECT_THAT(error_of(DungeonView{files}.draw(fixture.input(), frame)), HasSubstr("moss.png"));
  mod.write("art/districts/bare/moss.png", or_throw(platform::encode_png(Image{8, 8, pack(rgb(0x00ff00))})));
  EXPECT_EQ(error_of(DungeonView{files}.draw(fixture.input(), frame)), "");
  const Color underfoot = unpack(frame.at(8, 8));
  EXPECT_GT(underfoot.green, 2 * underfoot.red);
}

TEST(MaterialCache, ShowsAModsThemeTextureInADistrictThatHasItsOwn) {
  const ScratchFolder mod;
  mod.write("art/themes/caves/wall_1.png", or_throw(platform::encode_png(Image{8, 8, pack(rgb(0xff0000))})));
  SearchPath files = SearchPath::shipped(source_root());
  files.add(folder_pack(mod.path()));
  MaterialCache cache{files};
  const auto materials =
      or_throw(cache.get(shipped_looks(), *shipped_looks().find_district("roots"), "caves"));
  EXPECT_EQ(materials->of(MaterialUse::walls)->upright->full_size().columns, 8);
}

TEST(MaterialCache, SharesTexturesAmongTheLatestDistrictsAndLetsGoOfTheRest) {
  MaterialCache cache{test_assets()};
  const auto materials_of = [&](std::size_t number) -> std::weak_ptr<DistrictMaterials> {
    const DistrictLook look{.water_depth = static_cast<float>(number)};
    return or_throw(
        cache.get({}, with_default_blocks({.look = std::make_shared<DistrictLook>(look)}), "caves"));
  };
  const auto first = materials_of(0);
  const auto second = materials_of(1);
  EXPECT_EQ(materials_of(0).lock(), first.lock());
  EXPECT_EQ(first.lock()->of(Surface::gate)->upright, second.lock()->of(Surface::gate)->upright);
  for (std::size_t number = 2; number <= MaterialCache::most_districts; ++number) materials_of(number);
  EXPECT_FALSE(first.expired());
  EXPECT_TRUE(second.expired());
}

TEST(DungeonView, RefusesAnInvalidPoseButDrawsFromInsideRock) {
  ViewFixture fixture{showroom()};
  DungeonView view{test_assets()};
  Image frame{16, 9};
  fixture.party.x = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THAT(error_of(view.draw(fixture.input(), frame)), HasSubstr("cannot draw the view from"));
  fixture.party.x = -40;
  EXPECT_EQ(error_of(view.draw(fixture.input(), frame)), "");
}

TEST(DungeonView, AllocatesNothingOnceItsPicturesAreRead) {
  ViewFixture fixture{showroom()};
  // Looking up a level's district is dearest when it names none.
  fixture.level.district.clear();
  for (const District& district : shipped_looks().districts())
    fixture.looks.put_district({.id = district.id, .theme = district.theme});
  fixture.figures = monster_sprites_of(fixture.level);
  fixture.knowledge = full_knowledge_of(fixture.level);
  fixture.swings = {{{{1, 1}, Direction::south}, 0}};
  DungeonView view{test_assets()};
  Image frame{96, 54};
  const std::size_t before_reading = allocations_so_far();
  or_throw(view.draw(fixture.input(), frame));
  const std::size_t after_reading = allocations_so_far();
  for (int step = 0; step < 20; ++step) {
    fixture.party.x += 0.1F;
    fixture.party.angle += 0.4F;
    fixture.swings[0].openness += 0.05F;
    or_throw(view.draw(fixture.input(), frame));
  }
  EXPECT_EQ(allocations_so_far(), after_reading);
  EXPECT_GT(after_reading, before_reading);
}

TEST(Snapshot, LooksAlongTheLongestViewFromTheArrival) {
  const ViewFixture fixture{showroom_without_secrets()};
  Warnings warnings;
  const auto shot = [&](std::optional<Cell> at, std::optional<Direction> facing) {
    return or_throw(snapshot(test_assets(), fixture.looks, fixture.level, {at, facing, 64, 36}, warnings));
  };
  EXPECT_TRUE(shot({}, {}) == shot(Cell{0, 2}, Direction::north));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST(Snapshot, RefusesRockAndSizesOutOfRange) {
  const Level level = showroom().level;
  Warnings warnings;
  EXPECT_THAT(error_of(snapshot(test_assets(), shipped_looks(), level, {.at = Cell{3, 2}}, warnings)),
              HasSubstr("3,2: it is not a floor cell"));
  EXPECT_THAT(error_of(snapshot(test_assets(), shipped_looks(), level, {.width = 0}, warnings)),
              HasSubstr("0x720"));
  EXPECT_THAT(error_of(snapshot(test_assets(), shipped_looks(), level, {.height = 9000}, warnings)),
              HasSubstr("1280x9000"));
}

TEST(DungeonView, DrawsAThemeAndAPropWithThePicturesThatTheirRowsName) {
  ViewFixture fixture{showroom()};
  const Image usual = fixture.frame();
  ViewFixture modded{showroom()};
  modded.level.theme = "cellar";
  modded.level.props.at(0).type = "lantern";
  Warnings warnings;
  modded.looks = or_throw(modded_looks(R"({"themes": [{"id": "cellar", "art": "caves"}],
      "looks": [{"kind": "prop", "id": "lantern", "picture": "sconce", "hung_at": 0.62}]})",
                                       warnings));
  EXPECT_TRUE(modded.frame() == usual);
  EXPECT_EQ(modded.scene().sprites.size(), fixture.scene().sprites.size());
  modded.looks.put({.id = "lantern", .usual = {.is_drawn = false}});
  EXPECT_EQ(modded.scene().sprites.size() + 1, fixture.scene().sprites.size());
}

}  // namespace
}  // namespace delvewick::view
