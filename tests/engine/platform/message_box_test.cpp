#include "engine/platform/message_box.h"

#include <SDL.h>
#include <gmock/gmock.h>

namespace delvewick::platform {
namespace {

TEST(MessageBox, ReturnsAtOnceWithNoDisplay) {
  for (const char* driver : {"none such", "dummy"}) {
    SDL_setenv("SDL_VIDEODRIVER", driver, 1);
    EXPECT_EQ(show_message_box("Title", "Message", {"Yes", "No"}), std::nullopt) << driver;
  }
}

TEST(MessageBox, BreaksLongLinesAtSpacesOrBetweenLetters) {
  const std::string word(40, 'a');
  EXPECT_EQ(fitted_to_message_box(word + " " + word + "\nb"), word + "\n" + word + "\nb");
  std::string full;
  for (int letter = 0; letter < 54; ++letter) full += "é";
  EXPECT_EQ(fitted_to_message_box(full + "éé"), full + "\néé");
}

TEST(MessageBox, ALongMessageKeepsItsFirstAndLastLines) {
  const std::string shown = fitted_to_message_box("first" + std::string(500, '\n') + "last");
  EXPECT_THAT(shown, testing::AllOf(testing::StartsWith("first"), testing::HasSubstr("..."),
                                    testing::EndsWith("last")));
  EXPECT_LT(std::ranges::count(shown, '\n'), 30);
}

}  // namespace
}  // namespace delvewick::platform
