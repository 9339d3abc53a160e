#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "game/campaign/checks/level_check.h"
#include "game/scenes/words/sounds.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

/// The party faces a wall with a trigger of that look, which works the gate behind it.
DrawnLevel before_a_trigger(const std::string& look) {
  DrawnLevel drawn{"-------", "|> . <|", "-------"};
  drawn.party = {2, 0};
  drawn.level.maze.set_edge({{1, 0}, Direction::east}, Gate{{{"sluice"}}, Direction::east});
  drawn.level.triggers.add({{2, 0}, Direction::east, {{TriggerVerb::toggle, "sluice"}}, {}, look});
  return drawn;
}

bool is_sluice_open(Player& player) { return player.state().here().progress.switches.contains({"sluice"}); }

TEST(Levers, AreWorkedByAClickOnThePromptOrOnTheLever) {
  Player player;
  player.start_on(before_a_trigger("lever"));
  player.click("Pull the lever");
  EXPECT_TRUE(is_sluice_open(player));
  EXPECT_THAT(player.screen(), testing::HasSubstr("You pull the lever."));

  const platform::Rect view = player.app().canvas().bounds();
  const platform::Point on_the_lever{view.centre().x, view.height * 0.4F};
  player.click_at(on_the_lever);
  EXPECT_FALSE(is_sluice_open(player));
  player.click_at({view.width * 0.25F, on_the_lever.y});
  EXPECT_FALSE(is_sluice_open(player));

  // Facing a bare wall, the same click must not take the stairs that the party stands on.
  player.tap("Left");
  ASSERT_EQ(player.state().facing, Direction::north);
  player.click_at(on_the_lever);
  EXPECT_EQ(player.phase(), game::Phase::exploring);
  EXPECT_FALSE(is_sluice_open(player));
}

TEST(Levers, ANewKindHasItsWordsPicturesAndSoundFromAMod) {
  Player player;
  player.folder().write("mods/gong/gong.json", R"({"format": "delvewick-content", "version": 1, "looks": [
      {"kind": "trigger", "id": "gong", "name": "Great gong", "prompt": "Strike the gong",
       "message": "The gong booms.", "sound": "gong", "picture": "brass"}]})");
  const DrawnLevel drawn = before_a_trigger("gong");
  const auto faults = [&] {
    player.restart();
    return game::check_names(player.context().world.content, drawn.level,
                             player.context().viewport.art_check(player.context().world.content.files));
  };
  ASSERT_THAT(faults(),
              testing::ElementsAre(testing::Field(&Fault::words, testing::HasSubstr("brass_off.png"))));
  for (const std::string state : {"off", "on"}) {
    player.folder().write(
        "mods/gong/art/props/brass_" + state + ".png",
        or_throw(read_file(source_root() / "assets/art/props" / ("button_" + state + ".png"))));
  }
  ASSERT_THAT(faults(), testing::IsEmpty());

  player.start_on(drawn);
  player.click("Strike the gong");
  EXPECT_THAT(player.screen(), testing::HasSubstr("The gong booms."));
  EXPECT_EQ(sound_of(player.context().content(), game::TriggerWorked{"gong", TriggerEvent::use}), "gong");
  player.tap("M");
  EXPECT_THAT(player.screen(), testing::HasSubstr("Great gong (on)"));
}

TEST(MapCursor, GivesTheNameAndDescriptionOfTheThemesHazard) {
  DrawnLevel drawn{"-------", "|> . <|", "-------"};
  drawn.party = {1, 0};
  drawn.level.theme = "caves";
  drawn.level.features.add(drawn.party, Hazard{});
  Player player;
  player.start_on(drawn);
  player.tap("M");
  EXPECT_THAT(player.screen(),
              testing::AllOf(testing::HasSubstr("Slippery floor"), testing::HasSubstr("A fall hurts")));
}

}  // namespace
}  // namespace delvewick::scenes
