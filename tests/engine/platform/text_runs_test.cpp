#include "engine/platform/text_runs.h"

#include <gmock/gmock.h>

namespace delvewick::platform {
namespace {

using enum TextDirection;
using testing::ElementsAre;

TEST(TextRuns, EachScriptIsShapedAsItself) {
  EXPECT_THAT(runs_of_line("1. तलवार, 검 Ax", left_to_right),
              ElementsAre(TextRun{"1. तलवार, ", "Deva"}, TextRun{"검 ", "Hang"}, TextRun{"Ax", "Latn"}));
}

TEST(TextRuns, AHebrewSentenceKeepsItsOrderAcrossNumbersAndPunctuation) {
  EXPECT_THAT(runs_of_line("יש 12 מטבעות, בערך.", left_to_right),
              ElementsAre(TextRun{" מטבעות, בערך.", "Hebr", right_to_left}, TextRun{"12", "Hebr"},
                          TextRun{"יש ", "Hebr", right_to_left}));
}

TEST(TextRuns, ANameDoesNotReverseItsSentence) {
  EXPECT_THAT(
      runs_of_line("ليلى hits.", left_to_right),
      ElementsAre(TextRun{"ليلى", "Arab", right_to_left}, TextRun{" ", "Arab"}, TextRun{"hits.", "Latn"}));
  EXPECT_EQ(runs_of_line("Pip يهرب", right_to_left).back().text, "Pip");
}

TEST(TextRuns, UntranslatedEnglishStaysAsItIs) {
  EXPECT_THAT(runs_of_line("3 rations left.", right_to_left),
              ElementsAre(TextRun{"3 rations left.", "Latn"}));
}

TEST(TextRuns, BrokenTextLosesNoByte) {
  const std::string broken = "a\xff\xbf\xbf\xbf\xbf\xbf\xbf\n\x80";
  std::size_t bytes = 0;
  for (const TextRun& run : runs_of_line(broken, right_to_left)) bytes += run.text.size();
  EXPECT_EQ(bytes, broken.size());
}

TEST(TextRuns, ALanguageRunsLeftwardIfAnyPhraseDoes) {
  EXPECT_EQ(direction_of_language("New game, 새 게임"), left_to_right);
  EXPECT_EQ(direction_of_language("New game, خيارات"), right_to_left);
}

TEST(Graphemes, KeepMarksAndConjunctsWithTheirLetters) {
  EXPECT_THAT(graphemes("e\u0301क्षि \u05e9\u05b8a"), ElementsAre("e\u0301", "क्षि", " ", "\u05e9\u05b8", "a"));
}

}  // namespace
}  // namespace delvewick::platform
