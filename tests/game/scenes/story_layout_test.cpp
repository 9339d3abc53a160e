#include <gmock/gmock.h>

#include <algorithm>

#include "game/scenes/hud/party_cards.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/story/epilogue.h"
#include "game/scenes/story/event_panel.h"
#include "tests/game/scenes/tour.h"

namespace delvewick::scenes {
namespace {

class Easel : public Screen {
 public:
  using Screen::Screen;
  std::function<void(const ui::Widgets&)> paint;

 private:
  void compose(ui::Widgets& widgets) override { paint(widgets); }
};

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

std::string with_a_hero(std::string text) {
  for (auto at = text.find("{hero}"); at != std::string::npos; at = text.find("{hero}"))
    text.replace(at, 6, "Wolfgang Schwarzbock");
  return text;
}

// The smallest window, with the largest text.
class StoryLayout : public testing::Test {
 protected:
  StoryLayout() {
    auto scene = std::make_unique<Easel>(tour.player.context());
    easel = scene.get();
    easel->paint = [](const ui::Widgets&) {};
    tour.player.context().scenes.restart(std::move(scene));
    tour.player.settle();
  }

  const story::Story& standard() { return *tour.player.context().content().story; }

  /// Every choice is shown, with the longest terms that it could have, under two outcomes.
  void lay_out(const story::StoryEvent& event, const story::Page& page, const std::string& text) {
    const game::EventView view{.title = event.title,
                               .speaker = page.speaker,
                               .speaker_picture = "portraits/innkeeper",
                               .text = with_a_hero(text)};
    std::vector<Choice> choices;
    choices.reserve(page.choices.size() + 1);
    for (const story::Choice& choice : page.choices) {
      choices.push_back({.label = with_a_hero(choice.text),
                         .detail = choice.needs.empty() ? "Costs 1200 gold  ·  65% chance" : choice.needs,
                         .icon = "portraits/innkeeper",
                         .key = "1"});
    }
    if (choices.empty()) choices.push_back({.label = "Continue"});
    const std::vector<Banner::Line> outcomes{{"icons/ui/gold", {"Each hero gains 1200 experience."}},
                                             {"icons/ui/gold", {"Quest updated: The Missing Smith"}}};
    const std::vector<Choice> shortcuts{{.label = "Leave", .key = "Esc"}, {.label = "Journal", .key = "N"}};
    easel->paint = [&](const ui::Widgets& widgets) {
      draw_event_panel(widgets, {view, outcomes, choices, shortcuts, "123456 gold"});
    };
    tour.look("page", "Journal");
    const std::string shown = without_spaces(tour.player.screen());
    EXPECT_THAT(shown, testing::HasSubstr(without_spaces(view.text)));
    for (const Choice& choice : choices) EXPECT_THAT(shown, testing::HasSubstr(without_spaces(choice.label)));
    const float cards = party_strip(tour.player.app().canvas().bounds()).y;
    for (const platform::Caption& caption : tour.player.app().canvas().captions()) {
      EXPECT_LT(caption.area.bottom(), cards) << caption.text;
      EXPECT_GE(caption.area.height, 13) << caption.text << " has shrunk too far";
    }
  }

  Tour tour{{1024, 600}, 130};
  Easel* easel = nullptr;
};

TEST_F(StoryLayout, NoPageOfTheStandardStoryIsClipped) {
  int pages = 0;
  for (const story::StoryEvent& event : standard().events) {
    for (const story::Page& page : event.pages) {
      SCOPED_TRACE(event.id + " " + page.id);
      for (const story::Line& line : page.lines) lay_out(event, page, line.text);
      ++pages;
    }
  }
  EXPECT_GT(pages, 100);
}

TEST_F(StoryLayout, NorIsAPageAtTheLimitsOfTheFormat) {
  const auto words = [](std::size_t letters) {
    std::string text;
    while (text.size() < letters) text += "Measure down ";
    return text.substr(0, letters);
  };
  lay_out({.title = words(40)}, {.speaker = "Odo", .choices = {6, story::Choice{.text = words(70)}}},
          words(400));
}

TEST_F(StoryLayout, EveryLineOfEveryEndingIsShownWhole) {
  ASSERT_FALSE(standard().endings.empty());
  for (const story::StoryEnding& ending : standard().endings) {
    game::EndingView view{.name = ending.name, .paragraphs = {with_a_hero(ending.text)}};
    for (const story::Line& line : ending.lines) view.paragraphs.push_back(with_a_hero(line.text));
    std::string shown;
    std::size_t count = 0;
    for (std::size_t first = 0; first < view.paragraphs.size(); first += count) {
      easel->paint = [&](const ui::Widgets& widgets) {
        count = draw_ending_text(widgets, view, first, {.label = "Continue"}, {.label = "Skip"});
      };
      tour.look("ending", ending.name);
      shown += without_spaces(tour.player.screen());
    }
    for (const std::string& text : view.paragraphs)
      EXPECT_THAT(shown, testing::HasSubstr(without_spaces(text)));
  }
}

}  // namespace
}  // namespace delvewick::scenes
