#include "engine/platform/image_file.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::platform {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(ImageFile, PixelsSurviveSavingWithAndWithoutAlpha) {
  const ScratchFolder folder;
  for (const Pixel odd_one : {0x80112233U, 0xff112233U}) {
    Image image{3, 2, 0xffa0b0c0};
    image.at(2, 1) = odd_one;
    ASSERT_EQ(error_of(save_png(folder.path() / "a.png", image)), "");
    EXPECT_EQ(or_throw(load_image(folder.path() / "a.png")), image);
  }
}

TEST(ImageFile, ADamagedPictureIsNamed) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of(load_image(folder.write("wall.png", "\x89PNG and no more"))),
              AllOf(HasSubstr("wall.png"), HasSubstr("not a readable picture")));
}

}  // namespace
}  // namespace delvewick::platform
