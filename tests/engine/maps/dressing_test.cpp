#include <gmock/gmock.h>

#include <set>

#include "engine/maps/map_picture.h"
#include "engine/maps/symbols.h"
#include "engine/maps/text_map.h"
#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

TEST(DressedMaps, ATextMapWallsInTheLakeAndNotItsShore) {
  EXPECT_EQ(text_map(DrawnLevel{"", "|. w l c p D .|", ""}.level, Looks{}),
            "---------------\n"
            "|. } 6 ` 8 7 .|\n"
            "---------------\n");
}

TEST(DressedMaps, APrintedMapHasNoInkOnAShore) {
  // The middle of the edge between the first two cells, inside the page's margins.
  const auto on_the_edge = [](const DrawnLevel& drawn) {
    return map_picture(drawn.level, Looks{}).at(96, 112);
  };
  EXPECT_EQ(on_the_edge({"", "|.   .|", ""}), pack(picture::ink));
  EXPECT_NE(on_the_edge({"", "|. w .|", ""}), pack(picture::ink));
}

TEST(DressedMaps, EachSortHasAShapeOfItsOwn) {
  std::set<std::vector<bool>> shapes;
  for (const Dressing dressing : every<Dressing>()) {
    Image image{16, 16, pack(picture::paper)};
    picture::draw_dressing_mark({image, {8, 8}, 16}, dressing);
    std::vector<bool> inked;
    inked.reserve(image.pixels.size());
    for (const auto pixel : image.pixels) inked.push_back(pixel != pack(picture::paper));
    shapes.insert(inked);
  }
  EXPECT_EQ(shapes.size(), count_of<Dressing>);
}

}  // namespace
}  // namespace delvewick
