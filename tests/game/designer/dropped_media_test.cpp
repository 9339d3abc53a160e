#include "engine/platform/image_file.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/adventure/own_things.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/media/media_import.h"
#include "game/designer/media/picture_fitting.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

constexpr Pixel paper = pack(rgb(0xffffff));
constexpr Pixel paint = pack(rgb(0xc02020));

/// A red ring, 10 by 20, round a white middle and on a white ground.
Image ring_on_paper() {
  Image picture{40, 30, paper};
  for (const Cell cell : Area{5, 5, 10, 20}) picture.at(cell.x, cell.y) = paint;
  for (const Cell cell : Area{8, 10, 4, 10}) picture.at(cell.x, cell.y) = paper;
  picture.at(5, 5) = paper;
  return picture;
}

TEST(DroppedMedia, AFigureLosesItsBackgroundAndStandsAtItsHeight) {
  const Image figure = or_throw(fitted_picture(ring_on_paper(), {.height_percent = 25}));
  EXPECT_EQ(figure.width, 80);
  EXPECT_EQ(figure.height, 160);
  EXPECT_EQ(figure.at(2, 2), 0);
  EXPECT_EQ(figure.at(40, 80), paper);
  EXPECT_EQ(figure.at(40, 159), paint);
  const Image portrait = or_throw(fitted_picture(ring_on_paper(), {PictureShape::portrait}));
  EXPECT_EQ(portrait.width, portrait.height);
  EXPECT_THAT(error_of(fitted_picture(Image{9, 9, paper}, {})), testing::HasSubstr("all background"));
}

TEST(DroppedMedia, WhatCannotBeUsedIsRefusedByName) {
  const ScratchFolder folder;
  const std::string png = or_throw(platform::encode_png(ring_on_paper()));
  const std::string ogg = or_throw(read_file(resource_root() / "assets/sound/effects/key.ogg"));
  const std::string huge = png.substr(0, 16) + std::string(8, '\x7f') + png.substr(24);
  for (const auto& [name, bytes] : {std::pair{"cut.png", png.substr(0, 40)},
                                    {"huge.png", huge},
                                    {"cut.ogg", ogg.substr(0, ogg.size() - 9)},
                                    {"song.mp3", "ID3"}})
    EXPECT_THAT(error_of(read_dropped_media(folder.write(name, bytes))), testing::HasSubstr(name));
  EXPECT_TRUE(or_throw(read_dropped_media(folder.write("key.ogg", ogg))).is_sound());
}

TEST(DroppedMedia, ItGoesToAFieldOrTheSelectedThingAsOneStep) {
  WorkbenchDriver user;
  user.context().designer.open();
  user.workbench().open(new_adventure("Trial", {blank_level()}), {}, "new");
  const Adventure before = *user.workbench().adventure();
  const auto drop_on = [&](Page page, const std::filesystem::path& file) {
    user.workbench().show_page(page);
    user.wait(0.1);
    user.drop(file);
    user.wait(0.1);
    user.tap("Return");
    user.wait(0.1);
    return *user.workbench().adventure();
  };
  const Adventure with_sound =
      drop_on(Page::adventure,
              user.folder().write("My Chime.ogg",
                                  or_throw(read_file(resource_root() / "assets/sound/effects/key.ogg"))));
  EXPECT_TRUE(with_sound.media.contains("sound/effects/my_chime.ogg"));
  EXPECT_EQ(user.workbench().assets().content.outline.goal->sound, "my_chime");
  user.tap("Ctrl+Z");
  EXPECT_TRUE(*user.workbench().adventure() == before);

  const Adventure with_icon =
      drop_on(Page::things, user.folder().write("ring.png", or_throw(platform::encode_png(ring_on_paper()))));
  EXPECT_EQ(
      or_throw(platform::load_image(user.context().viewport.files().find("art/icons/items/golden_idol.png")))
          .height,
      96);
  const Adventure renamed = or_throw(with_thing_renamed(with_icon, ThingSort::item, "golden_idol", "ring"));
  EXPECT_TRUE(renamed.media.contains("art/icons/items/ring.png"));
  EXPECT_EQ(renamed.settings["goal"]["item"].text_or(), "ring");
}

}  // namespace
}  // namespace delvewick::designer
