#include "engine/looks/prop_form.h"

#include <gmock/gmock.h>

#include "engine/looks/district_decor.h"
#include "tests/support/results.h"
#include "tests/support/shipped_looks.h"

namespace delvewick {
namespace {

Result<PropForm> form_from(const std::string& json) {
  Warnings warnings;
  return read_json(json, "form.json", warnings, read_prop_form);
}

Result<DistrictDecor> decor_from(const std::string& rule) {
  Warnings warnings;
  return read_json(R"({"scatter": [)" + rule + "]}", "decor.json", warnings, read_district_decor);
}

TEST(PropForm, APairAddsAMirrorImage) {
  const PropForm form =
      or_throw(form_from(R"({"pieces": [{"picture": "urn", "at": [0.5, 0.25, 1], "pair": true}]})"));
  ASSERT_EQ(form.pieces.size(), 2U);
  EXPECT_EQ(form.pieces[0].at.right, -form.pieces[1].at.right);
  EXPECT_EQ(form.pieces[0].at.out, 0.25F);
  EXPECT_NE(form.pieces[0].is_mirrored, form.pieces[1].is_mirrored);
  EXPECT_EQ(form.top(), 1.5F);
}

TEST(PropForm, NamesEachOfItsFilesOnce) {
  const PropForm form = or_throw(form_from(R"({"pieces": [{"picture": ["urn", "nave/angel"], "pair": true}],
      "boxes": [{"size": [1, 1], "side": {"texture": "districts/nave/carving"}, "top": {"texture": "post"}}]})"));
  EXPECT_THAT(pictures_named(form), testing::ElementsAre("art/props/urn.png", "art/districts/nave/angel.png",
                                                         "art/districts/nave/carving.png"));
}

TEST(PropForm, SaysWhereAFaultIs) {
  for (const auto& [json, fault] : {std::pair{R"({"pieces": [{"picture": "../urn"}]})", "expected a name"},
                                    {R"({"pieces": [{"picture": []}]})", "at least one picture"},
                                    {R"({"lamps": [{"reach": 90}]})", "reach"},
                                    {R"({"lamps": [{"at": [1]}]})", "expected [right, out]"},
                                    {R"({"boxes": [{}]})", "size"}}) {
    EXPECT_THAT(error_of(form_from(json)),
                testing::AllOf(testing::HasSubstr("form.json"), testing::HasSubstr(fault)));
  }
}

TEST(PropForm, ALaterRowsPictureTakesItsPlace) {
  Warnings warnings;
  const Looks looks = or_throw(modded_looks(R"({"looks": [
      {"kind": "prop", "id": "one", "form": {}}, {"kind": "prop", "id": "one", "scale": 2},
      {"kind": "prop", "id": "two", "form": {}}, {"kind": "prop", "id": "two", "picture": "urn"}]})",
                                            warnings));
  EXPECT_NE(looks.of(Prop{.type = "one"}).usual.form, nullptr);
  EXPECT_EQ(looks.of(Prop{.type = "two"}).usual.form, nullptr);
}

TEST(DistrictDecor, ARuleNeedsOneThingToPlaceAndRangesInOrder) {
  EXPECT_THAT(error_of(decor_from(R"({"on": "air"})")), testing::HasSubstr("either"));
  EXPECT_THAT(error_of(decor_from(R"({"on": "air", "form": {}, "props": ["urn"]})")),
              testing::HasSubstr("either"));
  EXPECT_THAT(error_of(decor_from(R"({"on": "air", "form": {}, "scale": [2, 1]})")),
              testing::HasSubstr("scale"));
}

TEST(DistrictDecor, ASpacedRuleTakesEverySpotThatItMay) {
  EXPECT_LT(or_throw(decor_from(R"({"on": "air", "form": {}})")).scatter.at(0).chance, 1);
  EXPECT_EQ(or_throw(decor_from(R"({"on": "air", "form": {}, "spacing": 3})")).scatter.at(0).chance, 1);
}

}  // namespace
}  // namespace delvewick
