#include "engine/looks/district_look.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"

namespace delvewick {
namespace {

Result<DistrictLook> look_from(const std::string& json) {
  Warnings warnings;
  return read_json(json, "look.json", warnings, read_district_look);
}

TEST(DistrictLook, AnEmptyBlockIsTheDefaultAndNeedsOnlyTheThemesTextures) {
  EXPECT_TRUE(or_throw(look_from("{}")) == DistrictLook{});
  EXPECT_THAT(pictures_named(DistrictLook{}), testing::IsEmpty());
}

TEST(DistrictLook, MaterialsThatAreLeftOutFollowThoseThatAreGiven) {
  const DistrictLook look = or_throw(look_from(R"({"materials": {
      "walls": [{"texture": "districts/a/rock", "tint": [1, 0.5, 0], "size": 2}], "water": {"tint": 0.1}}})"));
  EXPECT_EQ(look.variants(MaterialUse::bank), look.variants(MaterialUse::walls));
  const MaterialLook& doorway = look.variants(MaterialUse::doorway).at(0);
  EXPECT_EQ(doorway.tint, (LinearColor{1, 0.5F, 0}));
  EXPECT_EQ(doorway.size, 1);
  EXPECT_GT(look.variants(MaterialUse::water).at(0).mirror, 0);
  EXPECT_THAT(pictures_named(look), testing::ElementsAre("art/districts/a/rock.png"));
}

TEST(DistrictLook, NamesTheFieldThatIsWrong) {
  const auto error_in = [](std::string_view materials) {
    return error_of(look_from(fmt::format(R"({{"materials": {{{}}}}})", materials)));
  };
  using testing::HasSubstr;
  EXPECT_THAT(error_in(R"("trim": {"texture": "../../secret"})"), HasSubstr("texture: expected a texture"));
  EXPECT_THAT(error_in(R"("trim": {"texture": "none"})"), HasSubstr("only a floor or a ceiling"));
  EXPECT_THAT(error_in(R"("walls": [])"), HasSubstr("from 1 to 8 materials"));
  EXPECT_THAT(error_in(R"("lava": {"tint": [1, 2]})"), HasSubstr("a list of 3 numbers"));
  EXPECT_THAT(error_in(R"("bank": {"crop": [0.6, 0.6]})"), HasSubstr("add up to"));
  EXPECT_THAT(error_in(R"("doorway": {"size": 2})"), HasSubstr("its size must be 1"));
  EXPECT_THAT(error_of(look_from(R"({"passages": {"height": 0.5}})")), HasSubstr("height"));
}

}  // namespace
}  // namespace delvewick
