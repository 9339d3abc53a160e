#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "engine/core/files.h"
#include "engine/story/story.h"
#include "game/campaign/checks/picture_check.h"
#include "game/campaign/load_world.h"
#include "game/content/ambience.h"
#include "game/rules/model/intent.h"
#include "game/rules/queries/score.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/sounds.h"
#include "game/scenes/words/translation.h"
#include "game/view/materials/theme_surfaces.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

Phrases english() {
  Warnings warnings;
  const game::Content content = or_throw(game::load_content(resource_root(), {}, warnings));
  return or_throw(Languages::load(content, resource_root() / "none", warnings))
      .phrases_in(Languages::english, warnings);
}

template <NamedEnum Enum>
void expect_phrases(const Phrases& phrases, std::string_view section) {
  for (const Enum value : every<Enum>()) {
    const std::string key = fmt::format("{}.{}", section, name_of(value));
    EXPECT_TRUE(phrases.has(key)) << key;
  }
}

TEST(Phrases, EveryValueThatIsToldHasItsWords) {
  using namespace game;
  const Phrases phrases = english();
  expect_phrases<Refusal>(phrases, "refusal");
  expect_phrases<Action>(phrases, "action");
  expect_phrases<OrderKind>(phrases, "action_help");
  expect_phrases<TutorialHint>(phrases, "hint");
  expect_phrases<Aim>(phrases, "aim");
  expect_phrases<UseAction>(phrases, "usage");
  expect_phrases<TravelMethod>(phrases, "arrived");
  expect_phrases<NoticeKind>(phrases, "sign");
  expect_phrases<Mechanism>(phrases, "mechanism");
  expect_phrases<ItemMove>(phrases, "moved");
  expect_phrases<Service>(phrases, "served");
  expect_phrases<RosterChange>(phrases, "roster");
  expect_phrases<Encounter>(phrases, "encounter");
  expect_phrases<CombatAction>(phrases, "deed");
  expect_phrases<Impact>(phrases, "impact");
  expect_phrases<Defence>(phrases, "withstood");
  expect_phrases<GearChange>(phrases, "gear");
  expect_phrases<HintSubject>(phrases, "clue");
  expect_phrases<Element>(phrases, "element");
  expect_phrases<Blessing>(phrases, "blessing");
  expect_phrases<ScoreCategory>(phrases, "merit");
  expect_phrases<DesignFault>(phrases, "design_fault");
  for (const char* section : {"answer", "answer_help"}) expect_phrases<Answer>(phrases, section);
  for (const char* section : {"shifted", "shifted_short"}) expect_phrases<Row>(phrases, section);
  expect_phrases<effect::DrainedStat>(phrases, "drains");
  for (const std::string section : {"status", "afflicted", "recovered"}) {
    EXPECT_TRUE(phrases.has(section + ".dead") && phrases.has(section + ".ashes")) << section;
  }
}

// Text in quotes of the form "section.name".
bool looks_like_a_key(std::string_view text) {
  const auto dot = text.find('.');
  return dot > 0 && dot < text.size() - 1 && std::ranges::count(text, '.') == 1 && !text.ends_with(".json") &&
         !text.ends_with(".png") && !text.ends_with(".txt") &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string_view::npos;
}

TEST(Phrases, EveryKeyInTheSourceHasItsWords) {
  const Phrases phrases = english();
  int keys = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{source_root() / "game/scenes"}) {
    if (entry.path().extension() != ".cpp") continue;
    std::istringstream source{or_throw(read_file(entry.path()))};
    for (std::string piece; std::getline(source, piece, '"');) {
      if (piece.find('.') == std::string::npos || !looks_like_a_key(piece)) continue;
      EXPECT_TRUE(phrases.has(piece)) << piece << " in " << entry.path();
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
  const auto lines = narrate({english(), world.content, {}},
                             game::Arrived{5, {"catacombs"}, game::TravelMethod::stairs_down});
  EXPECT_EQ(lines.at(0).text, "You descend to depth 5 (Catacombs).");
}

// Pictures and sounds by their paths under assets, without the extension.
using AssetNames = std::set<std::string>;

template <std::size_t... Index>
std::vector<game::Event> one_of_each_event(std::index_sequence<Index...>) {
  return {game::Event{std::tuple_element_t<Index, game::Event::KindList>{}}...};
}

AssetNames assets_of_places(const game::Content& content) {
  AssetNames names;
  for (const game::Theme& theme : content.themes)
    names.insert(fmt::format("sound/ambience/{}", content.looks.ambience_of(theme.id.name)));
  for (const District& district : content.looks.districts()) {
    names.insert("sound/ambience/" + game::ambience_of(content, district.theme, district));
    for (const std::string& picture : game::pictures_of(content.looks, district))
      names.insert("art/" + picture);
  }
  return names;
}

AssetNames assets_named_by_the_content_and_events() {
  using namespace game;
  Warnings warnings;
  const Content content = or_throw(load_world(resource_root(), {}, warnings)).content;
  AssetNames names = assets_of_places(content);
  const auto show = [&](const std::string& picture) { names.insert("art/" + picture); };
  const auto hear = [&](const Event& event) {
    if (const std::string name = sound_of(content, event); !name.empty())
      names.insert("sound/effects/" + name);
  };
  for (const MonsterKind& kind : content.monsters) {
    for (const char* pose : {"idle", "attack", "hurt"}) show(picture_of(kind.id, pose));
    hear(GroupAlerted{kind.id});
  }
  for (const std::string& picture : pictures_of(content.outline)) show(picture);
  for (const ItemKind& kind : content.items) {
    for (const bool identified : {true, false})
      show(icon_of(content, {.kind = kind.id, .details = {.identified = identified}}));
  }
  for (const Spell& spell : content.spells) {
    show(icon_of(spell.id));
    hear(SpellCast{0, spell.id});
  }
  for (const Race& race : content.races) {
    for (const std::string& portrait : race.portraits) show(portrait_of({.portrait = portrait}));
  }
  // By path, because the screens would stand a general icon in for a missing one.
  for (const StatusKind& status : content.statuses) show("icons/statuses/" + status.id.name);
  for (const Skill& skill : content.skills) {
    show("icons/skills/" + skill.id.name);
    hear(SkillUsed{0, skill.id});
  }
  for (const Life life : {Life::dead, Life::ashes}) show(icon_of(life));
  for (const CombatantRef& who : {CombatantRef{HeroRef{}}, CombatantRef{FoeRef{}}}) hear(LifeChanged{who});
  for (const Relic& relic : content.relics) show("icons/relics/" + relic.id.name);
  for (const Blessing blessing : every<Blessing>()) show(icon_of(blessing));
  for (const OrderKind kind : every<OrderKind>()) show(icon_of(kind));
  for (const TrapKind& trap : content.traps) hear(TrapSprung{trap.id});
  for (const Look& look : content.looks.all(LookKind::trigger)) {
    hear(TriggerWorked{look.id, look.event});
    for (const std::string& picture : pictures_of(look, look.id)) show(picture);
  }
  for (const auto place : every<story::TownPlace>()) show(fmt::format("screens/{}", name_of(place)));
  for (int x = 0; x < 4; ++x) hear(Stepped{.to = {0, x}});
  for (const Event& event :
       one_of_each_event(std::make_index_sequence<std::tuple_size_v<Event::KindList>>{})) {
    if (!is<SpellCast, GroupAlerted, StalkerActed, FoesJoined, AbilityUsed, SkillUsed, WoundUp>(event))
      hear(event);
  }
  return names;
}

AssetNames assets_on_disk() {
  AssetNames names;
  const std::filesystem::path assets = source_root() / "assets";
  for (const char* folder : {"art", "sound"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{assets / folder}) {
      if (entry.is_regular_file())
        names.insert(entry.path().lexically_relative(assets).replace_extension().generic_string());
    }
  }
  return names;
}

AssetNames quoted_words_in(std::initializer_list<const char*> folders,
                           std::initializer_list<const char*> files) {
  AssetNames words;
  const auto add_from = [&](const std::filesystem::path& file) {
    std::istringstream source{or_throw(read_file(file))};
    for (std::string piece; std::getline(source, piece, '"');) words.insert(piece);
  };
  for (const char* folder : folders) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source_root() / folder}) {
      if (entry.is_regular_file()) add_from(entry.path());
    }
  }
  for (const char* file : files) add_from(source_root() / file);
  return words;
}

TEST(Assets, AllThatTheContentAndEventsNameExist) {
  const AssetNames on_disk = assets_on_disk();
  for (const std::string& name : assets_named_by_the_content_and_events())
    EXPECT_TRUE(on_disk.contains(name)) << name;
}

// A surface of a theme, or a prop in one of its variants.
bool is_scenery(const std::string& name, const AssetNames& quoted) {
  const std::string stem = name.substr(name.rfind('/') + 1);
  if (name.starts_with("art/themes/"))
    return from_name<view::Surface>(stem.substr(0, stem.find("_relief"))).has_value();
  const auto cut = stem.rfind('_');
  const std::string variant = stem.substr(cut + 1);
  const bool known_variant =
      quoted.contains(variant) || from_name<TeleporterColor>(variant) || from_name<TrapType>(variant);
  return name.starts_with("art/props/") && quoted.contains(stem.substr(0, cut)) && known_variant;
}

TEST(Assets, EveryPictureAndSoundIsInUse) {
  const AssetNames named = assets_named_by_the_content_and_events();
  const AssetNames quoted =
      quoted_words_in({"game/scenes", "game/view", "engine/looks", "engine/ui", "levels", "assets/story"},
                      {"assets/data/looks.json"});
  for (const std::string& name : assets_on_disk()) {
    const std::string stem = name.substr(name.rfind('/') + 1);
    const bool in_the_source = quoted.contains(name.substr(name.find('/') + 1)) || quoted.contains(stem) ||
                               quoted.contains(name + ".png");
    EXPECT_TRUE(named.contains(name.substr(0, name.rfind("_relief"))) || in_the_source ||
                is_scenery(name, quoted))
        << name;
  }
}

TEST(Assets, AMissingOrMalformedOneIsNamedAtTheStart) {
  namespace fs = std::filesystem;
  const Player sets_up_the_dummy_display;
  for (const char* name : {"assets/data/monsters.json", "assets/campaign.json", "assets/text/en.json",
                           "levels/presets/caves.json", "fonts/LinBiolinum_R.otf"}) {
    const ScratchFolder copy;
    for (const char* folder : {"assets/data", "assets/text", "levels", "fonts"}) {
      fs::create_directories(copy.path() / folder);
      fs::copy(fs::canonical(resource_root() / folder), copy.path() / folder, fs::copy_options::recursive);
    }
    fs::copy_file(resource_root() / "assets/campaign.json", copy.path() / "assets/campaign.json");
    const auto start = [&] {
      return error_of(catching([&] {
        App app{copy.path(), {copy.path()}, {640, 480}};
        or_throw(game::Campaign::quick_start(app.context().world, {.seed = "1"}));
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
