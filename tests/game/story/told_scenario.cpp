#include "tests/game/story/told_scenario.h"

#include "engine/level_file/action_json.h"
#include "engine/story/story_file.h"
#include "game/content/story_ids.h"

namespace delvewick::game {
namespace {

void begin_telling(Scenario& scene, std::string_view sections) {
  scene.world.content.story = std::make_shared<const story::Story>(or_throw(story_from(sections)));
  scene.state.story.has_begun = true;
}

}  // namespace

Result<story::Story> story_from(std::string_view sections) {
  static const story::KnownIds ids = game_ids(shipped_content());
  Warnings warnings;
  const std::string text = fmt::format(R"({{"format": "delvewick-story", "version": 1, {}}})", sections);
  Result<story::Stories> read = story::read_story({}, {{"tale.json", text}}, ids, warnings);
  if (read && !warnings.empty()) return failure("{}", warnings.front());
  return std::move(read).map(&story::Stories::whole);
}

Expression condition_from(std::string_view text) { return or_throw(Expression::parse(text, "flag")); }

std::vector<TriggerAction> actions_from(std::string_view list) {
  Warnings warnings;
  return or_throw(read_json(fmt::format(R"({{"do": {}}})", list), "actions", warnings,
                            [](JsonNode root) { return read_actions(root["do"]); }));
}

ToldScenario::ToldScenario(std::string_view sections)
    : ToldScenario{sections, {"-----------", "|E . @ . >|", "-----------"}} {}

ToldScenario::ToldScenario(std::string_view sections, std::initializer_list<std::string_view> rows)
    : Scenario{rows} {
  begin_telling(*this, sections);
}

void ToldScenario::put_trigger(std::string_view actions, const std::string& look) {
  level().triggers.remove_if([&](const Trigger& trigger) { return trigger.cell == state.cell; });
  level().triggers.add({state.cell, Direction::north, actions_from(actions), {}, look});
}

Story ToldScenario::use_trigger() {
  state.facing = Direction::north;
  return run(Use{});
}

Story ToldScenario::start(const std::string& event) {
  put_trigger(fmt::format(R"([{{"event": "{}"}}])", event));
  return use_trigger();
}

Story ToldScenario::descend() {
  state.cell = level().features.locate<StairsDown>().value();
  return run(Descend{});
}

Story ToldScenario::ascend() {
  state.cell = way_up(level()).value();
  return run(Ascend{});
}

}  // namespace delvewick::game
