#include <gmock/gmock.h>

#include <sstream>

#include "engine/core/files.h"
#include "game/campaign/load_world.h"
#include "game/rules/score.h"
#include "game/rules/surroundings.h"
#include "game/rules/tactics.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/sounds.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

Phrases english() {
  Warnings warnings;
  return or_throw(Phrases::load(resource_root() / "assets/text/en.json", warnings));
}

template <NamedEnum Enum>
void expect_phrases(const Phrases& say, std::string_view section) {
  for (const Enum value : every<Enum>()) {
    const std::string key = fmt::format("{}.{}", section, name_of(value));
    EXPECT_TRUE(say.has(key)) << key;
  }
}

TEST(Phrases, EveryValueThatIsToldHasItsWords) {
  using namespace game;
  const Phrases say = english();
  expect_phrases<Refusal>(say, "refusal");
  expect_phrases<Action>(say, "action");
  expect_phrases<OrderKind>(say, "action_help");
  expect_phrases<Usage>(say, "usage");
  expect_phrases<Journey>(say, "arrived");
  expect_phrases<Sign>(say, "sign");
  expect_phrases<Mechanism>(say, "mechanism");
  expect_phrases<Move>(say, "moved");
  expect_phrases<Service>(say, "served");
  expect_phrases<RosterChange>(say, "roster");
  expect_phrases<Encounter>(say, "encounter");
  expect_phrases<Deed>(say, "deed");
  expect_phrases<Impact>(say, "impact");
  expect_phrases<Defence>(say, "withstood");
  expect_phrases<GearChange>(say, "gear");
  expect_phrases<HintSubject>(say, "clue");
  expect_phrases<Element>(say, "element");
  expect_phrases<Blessing>(say, "blessing");
  expect_phrases<Merit>(say, "merit");
  expect_phrases<DesignFault>(say, "design_fault");
  for (const char* section : {"status", "afflicted", "recovered"}) expect_phrases<Status>(say, section);
}

// Text in quotes of the form "section.name".
bool looks_like_a_key(std::string_view text) {
  const auto dot = text.find('.');
  return dot > 0 && dot < text.size() - 1 && std::ranges::count(text, '.') == 1 && !text.ends_with(".json") &&
         !text.ends_with(".png") && !text.ends_with(".txt") &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string_view::npos;
}

TEST(Phrases, EveryKeyInTheSourceHasItsWords) {
  const Phrases say = english();
  int keys = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{source_root() / "game/scenes"}) {
    if (entry.path().extension() != ".cpp") continue;
    std::istringstream source{or_throw(read_file(entry.path()))};
    for (std::string piece; std::getline(source, piece, '"');) {
      if (piece.find('.') == std::string::npos || !looks_like_a_key(piece)) continue;
      EXPECT_TRUE(say.has(piece)) << piece << " in " << entry.path();
      ++keys;
    }
  }
  EXPECT_GT(keys, 200);
}

TEST(Phrases, ANameIsOnlyEverText) {
  EXPECT_EQ(english()("event.level", {{"hero", "{level} 100%s {"}, {"level", 2}}),
            "{level} 100%s { reaches level 2!");
}

TEST(Phrases, ArrivalReadsAsTheRulesSay) {
  Warnings warnings;
  const game::World world = or_throw(game::load_world(resource_root(), {}, warnings));
  const auto lines =
      narrate({english(), world.content, {}}, game::Arrived{5, {"catacombs"}, game::Journey::stairs_down});
  EXPECT_EQ(lines.at(0).text, "You descend to depth 5 (Catacombs).");
}

void expect_picture(const std::string& name) {
  EXPECT_TRUE(std::filesystem::exists(resource_root() / "assets/art" / (name + ".png"))) << name;
}

void expect_sound(const std::string& name) {
  EXPECT_TRUE(std::filesystem::exists(resource_root() / "assets/sound" / (name + ".ogg"))) << name;
}

TEST(Assets, EveryContentEntryHasItsPicturesAndSounds) {
  using namespace game;
  Warnings warnings;
  const Content content = or_throw(load_world(resource_root(), {}, warnings)).content;
  const auto expect_heard = [&](const Event& event) { expect_sound("effects/" + sound_of(content, event)); };
  for (const MonsterKind& kind : content.monsters) {
    for (const char* pose : {"idle", "attack", "hurt"}) expect_picture(picture_of(kind.id, pose));
    expect_heard(GroupAlerted{kind.id});
  }
  for (const ItemKind& kind : content.items) {
    for (const bool identified : {true, false})
      expect_picture(icon_of(content, {.kind = kind.id, .details = {.identified = identified}}));
  }
  for (const Spell& spell : content.spells) {
    expect_picture(icon_of(spell.id));
    expect_heard(SpellCast{0, spell.id});
  }
  for (const Race& race : content.races) {
    for (const std::string& portrait : race.portraits) expect_picture(portrait_of({.portrait = portrait}));
  }
  for (const Status status : every<Status>()) expect_picture(icon_of(status));
  for (const TrapKind& trap : content.traps) expect_heard(TrapSprung{trap.id});
  for (const Theme& theme : content.themes) expect_sound("ambience/" + theme.id.name);
  for (const char* music : {"title", "town", "battle"}) expect_sound(std::string{"music/"} + music);
}

template <std::size_t... Index>
std::vector<game::Event> one_of_each_event(std::index_sequence<Index...>) {
  return {game::Event{std::in_place_index<Index>}...};
}

TEST(Assets, EveryEventsSoundExists) {
  using namespace game;
  const Content none;
  for (const Event& event : one_of_each_event(std::make_index_sequence<std::variant_size_v<Event>>{})) {
    // The sounds of these depend on content, and are checked with it.
    if (is<SpellCast, GroupAlerted, FoesJoined, AbilityUsed>(event)) continue;
    if (const std::string name = sound_of(none, event); !name.empty()) expect_sound("effects/" + name);
  }
}

TEST(Assets, AMissingOrMalformedOneIsNamedAtTheStart) {
  namespace fs = std::filesystem;
  const Player sets_up_the_dummy_display;
  for (const char* name : {"assets/data/monsters.json", "assets/text/en.json", "levels/presets/caves.json",
                           "fonts/LinBiolinum_R.otf"}) {
    const ScratchFolder copy;
    for (const char* folder : {"assets/data", "assets/text", "levels", "fonts"}) {
      fs::create_directories(copy.path() / folder);
      fs::copy(fs::canonical(resource_root() / folder), copy.path() / folder, fs::copy_options::recursive);
    }
    const auto start = [&] {
      return error_of(catching([&] {
        App app{copy.path(), {copy.path()}, {640, 480}};
        or_throw(game::Campaign::quick_start(app.stage().world, {.seed = "1"}));
      }));
    };
    copy.write(name, "{ not what it should be");
    EXPECT_THAT(start(), testing::HasSubstr(utf8_of(fs::path{name}.filename())));
    fs::remove(copy.path() / name);
    EXPECT_THAT(start(), testing::HasSubstr(utf8_of(fs::path{name}.stem())));
  }
}

}  // namespace
}  // namespace delvewick::scenes
