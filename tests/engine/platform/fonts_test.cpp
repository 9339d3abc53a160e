#include "engine/platform/fonts.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "engine/platform/fallback_fonts.h"
#include "tests/support/test_files.h"

namespace delvewick::platform {
namespace {

// These tests need the fonts that the package recommends.
class FontRendering : public testing::Test {
 protected:
  static constexpr int size = 40;

  void SetUp() override {
    if (!exists(installed / "opentype/noto") || !exists(installed / "truetype/noto")) {
      GTEST_SKIP() << "needs fonts-noto-cjk and fonts-noto-core";
    }
  }

  int width(const std::string& text) { return fonts.width_of(text, size, Weight::regular); }

  /// How much ink each column of the line has.
  std::vector<int> ink(const std::string& text) {
    const Image image = fonts.image_of_line(text, size, Weight::regular);
    std::vector<int> columns(image.width);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) columns[x] += unpack(image.at(x, y)).alpha;
    }
    return columns;
  }

  bool is_leftmost(const std::string& part, const std::string& line) {
    const std::vector<int> alone = ink(part);
    const std::vector<int> whole = ink(line);
    // Compare only the first columns, because the last ones may overlap the following text.
    return whole.size() > alone.size() && std::equal(alone.begin(), alone.begin() + size / 4, whole.begin());
  }

  std::filesystem::path installed = "/usr/share/fonts";
  // Wine has few fonts of its own, so there these are passed as the player's own fonts.
  Fonts fonts = or_throw(Fonts::open(nullptr, resource_root() / "fonts",
                                     std::string_view{SDL_GetPlatform()} == "Windows" ? installed : ""));
};

TEST_F(FontRendering, EachLetterOfAMixedLineComesFromAFaceThatHasIt) {
  // A kanji is as wide as it is tall, and the box for a missing letter is not.
  EXPECT_EQ(width("迷宮"), 2 * size);
  EXPECT_EQ(width("Ada 迷宮"), width("Ada ") + 2 * size);
}

TEST_F(FontRendering, NoScriptIsDrawnAsMissingGlyphs) {
  // The last pair is in none of the preferred fonts.
  for (const auto& [one, other] : {std::pair{"미", "궁"}, {"क", "म"}, {"ب", "ع"}, {"ก", "ม"}, {"க", "ம"}}) {
    EXPECT_NE(ink(one), ink(other)) << one;
  }
}

TEST_F(FontRendering, HebrewRunsFromTheRight) {
  EXPECT_TRUE(is_leftmost("ם", "שלום"));
  EXPECT_FALSE(is_leftmost("ש", "שלום"));
}

TEST_F(FontRendering, ArabicLettersJoin) {
  // Arabic letters get narrower when they join, and a non-joiner prevents that.
  EXPECT_LT(width("ببب"), width("ب\u200cب\u200cب") * 3 / 4);
  EXPECT_THAT(ink("ببب").at(width("ببب") / 2), testing::Gt(0));
}

TEST_F(FontRendering, DevanagariFormsConjunctsAndPutsItsShortIFirst) {
  EXPECT_LT(width("क्ष"), (width("क") + width("ष")) * 3 / 4);
  EXPECT_TRUE(is_leftmost("क", "का"));
  EXPECT_FALSE(is_leftmost("क", "कि"));
}

TEST_F(FontRendering, DecomposedKoreanIsDrawnAsSyllables) { EXPECT_EQ(ink("\u1112\u1161\u11ab"), ink("한")); }

TEST_F(FontRendering, AMixedLineFollowsTheLanguage) {
  EXPECT_TRUE(is_leftmost("Ada", "Ada ניצחה"));
  fonts.set_direction(TextDirection::right_to_left);
  EXPECT_TRUE(is_leftmost("ה", "Ada ניצחה"));
}

TEST_F(FontRendering, DirectionMarksTakeNoRoom) { EXPECT_EQ(width("\u200fשלום"), width("שלום")); }

TEST(FallbackFonts, ThePlayersOwnComeFirstAndDamagedOnesAreSkipped) {
  const ScratchFolder own;
  const ScratchFolder system;
  const std::string mine = utf8_of(own.write("Mine.TTF", "ttcf"));
  const std::string bold = utf8_of(system.write("Any-Bold.otf", std::string(300, '\xff')));
  const std::string regular = utf8_of(system.write("Any-Regular.otf", ""));
  const std::string known = utf8_of(system.write("malgun.ttf", "not a font"));
  system.write("notes.txt", "");
  std::vector<std::string> faces = find_fallback_fonts(own.path(), {system.path()});
  EXPECT_THAT(faces, testing::ElementsAre(mine, known, regular, bold));

  faces.push_back(utf8_of(resource_root() / "fonts" / "LinBiolinum_R.otf"));
  FallbackFonts spares{faces};
  EXPECT_EQ(spares.file_with(U"aж"), faces.back());
  EXPECT_EQ(spares.file_with(U"a한"), std::nullopt);
}

}  // namespace
}  // namespace delvewick::platform
