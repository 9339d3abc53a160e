#include <gmock/gmock.h>

#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

TEST(DistrictWords, AreShownOnArrivalInThePlayersLanguage) {
  Player player;
  std::string words;
  for (const District& district : player.context().content().looks.districts())
    words += fmt::format(R"({1}"{0}.name": "Ort {0}", "{0}.arrival": "Hallo {0}")", district.id,
                         words.empty() ? "" : ",");
  player.folder().write(
      "text/de.json",
      R"({"format": "delvewick-text", "version": 1, "phrases": {"districts": {)" + words + "}}}");
  player.context().settings.language = "de";
  player.settle();
  player.click("Quick start");
  const std::string id = player.state().here().level.district;
  EXPECT_THAT(player.screen(),
              testing::AllOf(testing::HasSubstr("Caves - Depth 1"), testing::HasSubstr("Ort " + id),
                             testing::HasSubstr("Hallo " + id)));
}

TEST(DistrictWords, SayWhyWaterCannotBeCrossedAndNameItOnTheMap) {
  Player player;
  player.start_on({"", "|> . < w|", ""});
  player.tap("W");
  EXPECT_THAT(player.screen(), testing::HasSubstr("The water is too deep."));
  player.tap("M");
  EXPECT_THAT(player.screen(), testing::HasSubstr("Deep water"));
}

}  // namespace
}  // namespace delvewick::scenes
