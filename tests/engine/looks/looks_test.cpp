#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/shipped_looks.h"

namespace delvewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Looks with_rows(const std::string& rows) {
  Warnings warnings;
  Looks looks = or_throw(modded_looks(R"({"looks": [)" + rows + "]}", warnings));
  EXPECT_THAT(warnings, IsEmpty());
  return looks;
}

std::string error_in_row(const std::string& row) {
  Warnings warnings;
  return error_of(modded_looks(R"({"looks": [)" + row + "]}", warnings));
}

std::string error_in_shape(const std::string& field, const std::string& shape) {
  return error_in_row(fmt::format(R"({{"kind": "trigger", "id": "lever", "{}": [{}]}})", field, shape));
}

TEST(Looks, EveryFeatureAndTriggerHasANameAndMarksOnEveryMap) {
  EXPECT_EQ(shipped_looks().all(LookKind::feature).size(), feature_names.size());
  for (const LookKind kind : {LookKind::feature, LookKind::trigger}) {
    for (const Look& look : shipped_looks().all(kind)) {
      // A teleporter always has a colour.
      const Depiction& shown = look.in_state("blue");
      EXPECT_FALSE(look.name.empty() || look.glyph == '?' || shown.sign.empty() || shown.symbol.empty())
          << look.id;
    }
  }
}

TEST(Looks, ANewTriggerIsMappedAndHeardLikeTheFirstOfItsEventButHasItsOwnWords) {
  const Looks looks = with_rows(R"({"kind": "trigger", "id": "crank", "name": "Crank", "sound": "gate"},
                                   {"kind": "trigger", "id": "rune", "on": "enter", "name": "Rune"})");
  const Look& crank = looks.trigger("crank", TriggerEvent::use);
  EXPECT_EQ(crank.sound, "gate");
  EXPECT_EQ(crank.glyph, '\\');
  EXPECT_EQ(crank.prompt, "");
  EXPECT_EQ(crank.in_state("on").picture_or(crank.id), "crank");
  const Look& rune = looks.trigger("rune", TriggerEvent::enter);
  EXPECT_EQ(rune.name, "Rune");
  EXPECT_EQ(rune.sound, "switch");
  EXPECT_EQ(rune.glyph, '_');
}

TEST(Looks, ALookWithNoRowForItsEventIsPlain) {
  EXPECT_EQ(shipped_looks().trigger("wheel", TriggerEvent::use).sound, "switch");
  EXPECT_EQ(shipped_looks().trigger("wheel", TriggerEvent::use).name, "");
  EXPECT_EQ(shipped_looks().trigger("lever", TriggerEvent::enter).message, "");
  EXPECT_EQ(shipped_looks().trigger("lever", TriggerEvent::enter).glyph, '_');
}

TEST(Looks, ARowChangesOnlyWhatItGivesAndDoesSoInEveryState) {
  const Looks looks = with_rows(R"({"kind": "feature", "id": "chest", "picture": "urn",
                                    "states": {"open": {"glow": 1}}})");
  const Look& chest = looks.of(Chest{});
  EXPECT_EQ(chest.name, "Chest");
  EXPECT_EQ(chest.usual.glow, 0);
  EXPECT_EQ(chest.in_state("open").glow, 1);
  EXPECT_EQ(chest.in_state("open").picture, "urn");
  EXPECT_EQ(chest.in_state("open").sign.at(0).form, ShapeForm::frame);
}

TEST(Looks, APropDoesNotTakeTheRowOfAFeatureWithItsName) {
  EXPECT_FALSE(shipped_looks().of(Prop{.type = "waystone"}).usual.shine);
  EXPECT_TRUE(shipped_looks().of(Prop{.type = "sconce"}).usual.hung_at);
}

TEST(Looks, BadRowsAreRefusedWithTheirPlace) {
  EXPECT_THAT(error_in_row(R"({"kind": "feature", "id": "chets"})"), HasSubstr("looks[0].id"));
  EXPECT_THAT(error_in_row(R"({"kind": "trigger", "id": "crank"})"), HasSubstr("name"));
  EXPECT_THAT(error_in_row(R"({"kind": "trigger", "id": "lever", "sound": "../x"})"),
              HasSubstr("looks[0].sound: expected a plain name"));
  EXPECT_THAT(error_in_row(R"({"kind": "prop", "id": "urn", "picture": "../x"})"), HasSubstr("plain name"));
  EXPECT_THAT(error_in_row(R"({"kind": "trigger", "id": "lever", "glyph": "ab"})"), HasSubstr("one ASCII"));
  EXPECT_THAT(error_in_shape("sign", R"({"disc": 0.2})"), HasSubstr("color"));
  EXPECT_THAT(error_in_shape("symbol", R"({"disc": 7})"), HasSubstr("symbol[0].disc"));
  EXPECT_THAT(error_in_shape("symbol", R"({"disc": 0.2, "ring": 0.2})"), HasSubstr("both disc and ring"));
  EXPECT_THAT(error_in_shape("symbol", R"({"icon": "key"})"), HasSubstr("cannot have an icon"));
  EXPECT_THAT(error_in_shape("symbol", R"({"polygon": [[0, 0], [0.1, 0], [0.2, 0]]})"), HasSubstr("convex"));
  EXPECT_THAT(error_in_shape("symbol", R"({"polygon": [[0, 0], [0.4, 0], [0.1, 0.1], [0, 0.4]]})"),
              HasSubstr("convex"));
}

TEST(Looks, AStateThatTheThingIsNeverInIsWarnedOf) {
  Warnings warnings;
  ASSERT_TRUE(
      modded_looks(R"({"looks": [{"kind": "feature", "id": "chest", "states": {"opened": {}}}]})", warnings));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("opened")));
}

TEST(Looks, APolygonMayGoRoundEitherWay) {
  const Looks looks = with_rows(
      R"({"kind": "trigger", "id": "lever", "symbol": [{"polygon": [[0, 0], [0, 0.5], [0.5, 0]]}]})");
  EXPECT_THAT(looks.trigger("lever", TriggerEvent::use).usual.symbol.at(0).points,
              ElementsAre(ShapePoint{0.5F, 0}, ShapePoint{0, 0.5F}, ShapePoint{0, 0}));
}

TEST(ThemeLooks, AThemeThatSaysNothingKeepsTheLookOfTheOneThatItReplacesOrElseIsGrey) {
  Warnings warnings;
  const Looks looks = or_throw(modded_looks(R"({"themes": [{"id": "caves"}, {"id": "cellar"}]})", warnings));
  EXPECT_EQ(looks.theme("caves").floor, rgb(0x66478c));
  EXPECT_EQ(looks.theme("cellar").floor, rgb(0x77705c));
  EXPECT_EQ(looks.theme("cellar").room, rgb(0xf0f0ee));
  EXPECT_EQ(looks.art_of("cellar"), "cellar");
  EXPECT_EQ(looks.hazard_art_of("cellar"), "cellar");
  EXPECT_EQ(looks.ambience_of("cellar"), "cellar");
}

TEST(ThemeLooks, AThemeMayBorrowTheFilesOfOthers) {
  Warnings warnings;
  const Looks looks = or_throw(modded_looks(
      R"({"themes": [{"id": "cellar", "art": "catacombs", "ambience": "caves", "map": {"floor": "#102030"}},
                     {"id": "kiln", "art": "catacombs", "hazard": {"art": "forge"}}]})",
      warnings));
  EXPECT_EQ(looks.art_of("cellar"), "catacombs");
  EXPECT_EQ(looks.hazard_art_of("cellar"), "catacombs");
  EXPECT_EQ(looks.ambience_of("cellar"), "caves");
  EXPECT_EQ(looks.theme("cellar").floor, rgb(0x102030));
  EXPECT_EQ(looks.hazard_art_of("kiln"), "forge");
}

}  // namespace
}  // namespace delvewick
