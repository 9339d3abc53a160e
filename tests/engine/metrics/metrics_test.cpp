#include "engine/metrics/metrics.h"

#include <gmock/gmock.h>

#include "engine/maps/map_picture.h"
#include "engine/maps/text_map.h"
#include "tests/support/drawn_level.h"
#include "tests/support/shipped_looks.h"

namespace delvewick {
namespace {

Level pillared_level() {
  // clang-format off
  Level level = DrawnLevel{"-----------",
                           "|< . .+. .|",
                           "|     |   |",
                           "|.   .|.|.|",
                           "|     | -L|",
                           "|. . .#k|>|",
                           "-----------"}.level;
  // clang-format on
  level.rooms = {{0, 0, 3, 3}};
  return level;
}

TEST(Metrics, APillarDoesNotCountAsALoop) {
  Level level = pillared_level();
  EXPECT_EQ(measure(level).loops, 1);
  level.rooms.clear();
  EXPECT_EQ(measure(level).loops, 2);
}

TEST(Metrics, CountsWallsAndDoors) {
  const Metrics metrics = measure(pillared_level());
  EXPECT_EQ(metrics.floor_share, 933);
  // Three thin walls, against 16 on the border and 4 round the pillar.
  EXPECT_EQ(metrics.thin_walls, 130);
  EXPECT_EQ(metrics.dead_ends, 1);
  EXPECT_EQ(std::tuple(metrics.closed_doors, metrics.locked_doors, metrics.secret_doors, metrics.gates),
            std::tuple(1, 1, 1, 0));
  EXPECT_EQ(metric_text(metrics, metric_table()[1]), "93.3");
}

TEST(Metrics, MeasuresTheRoute) {
  const Metrics metrics = measure(pillared_level());
  EXPECT_EQ(metrics.stairs_walk, 6);
  EXPECT_EQ(metrics.route_length, 10);
  EXPECT_EQ(metrics.backtracking, 2);
  EXPECT_EQ(metrics.gated, 1);
}

TEST(Metrics, TellsWhetherTheLockIsMetFirst) {
  EXPECT_EQ(measure(DrawnLevel{"", "|k . . < .L>|", ""}.level).lock_first, 1);
  EXPECT_EQ(measure(DrawnLevel{"", "|< k . .L>|", ""}.level).lock_first, 0);
}

TEST(TextMap, ShowsRoomsCorridorsAndContents) {
  Level level = pillared_level();
  level.monsters.push_back({{2, 1}, "kobold"});
  level.items.push_back({{1, 2}, "gold", 5});
  EXPECT_EQ(text_map(level, shipped_looks(), {.party = Cell{1, 0}}),
            "-----------\n"
            "|< @ .+# #|\n"
            "| --- | | |\n"
            "|.| |K|#|#|\n"
            "| --- | -+-\n"
            "|. $ .#k|>|\n"
            "-----------\n");
}

TEST(TextMap, DrawsASecretDoorAsAWallForPlayers) {
  const Level level = DrawnLevel{"", "|<#>|", ""}.level;
  EXPECT_EQ(text_map(level, shipped_looks(), {.box_walls = true, .show_secrets = false}),
            "┌─┬─┐\n│<│>│\n└─┴─┘\n");
}

TEST(MapPicture, GivesEachSortOfEdgeALookOfItsOwn) {
  std::vector<decltype(Image::pixels)> looks;
  for (const char letter : std::string_view{" |+'#Lba\""}) {
    const std::string row = std::string{"|."} + letter + ".|";
    Image image = map_picture(DrawnLevel{"", row, ""}.level, shipped_looks());
    // Crop off the legend, which would differ even if the maps were the same.
    image.pixels.resize(image.width * 140);
    EXPECT_EQ(std::ranges::count(looks, image.pixels), 0) << letter;
    looks.push_back(image.pixels);
  }
}

TEST(MapPicture, RingsFlaggedCells) {
  const Level level = pillared_level();
  EXPECT_FALSE(map_picture(level, shipped_looks()) ==
               map_picture(level, shipped_looks(), std::vector{Cell{3, 2}}));
}

}  // namespace
}  // namespace delvewick
