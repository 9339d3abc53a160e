#include "game/scenes/play/commands.h"

#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/story_notes.h"
#include "game/scenes/play/introduction.h"
#include "game/scenes/play/tutorial.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/sounds.h"

namespace delvewick::scenes {
namespace {

void record_monsters_met(PlayContext& context, const game::Event& event) {
  if (const auto* joined = event.find<game::FoesJoined>()) context.add_to_bestiary(joined->kind);
  if (const auto* stalker = event.find<game::StalkerActed>()) context.add_to_bestiary(stalker->kind);
  if (const auto* began = event.find<game::FightBegan>()) {
    for (const game::Rank& rank : began->ranks) context.add_to_bestiary(rank.kind);
  }
}

}  // namespace

std::optional<CommandReport> try_command(PlayContext& context, const game::Command& command) {
  const game::State& state = context.state();
  CommandReport report{{}, state.party.heroes, game::phase_of(state), state.depth, state.cell, state.facing};
  game::Outcome outcome = context.run(command);
  if (!outcome) {
    context.log(context.phrases("refusal", outcome.error()), ui::palette::muted);
    context.audio.play(is<game::Step>(command) ? "bump" : "menu_refuse");
    return std::nullopt;
  }
  report.events = *std::move(outcome);
  return report;
}

void announce(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes) {
  for (Message& message : narrate({context.phrases, context.content(), heroes}, event)) {
    context.log(std::move(message.text), message.color);
  }
  if (const auto* arrived = event.find<game::Arrived>(); arrived != nullptr && arrived->first_visit)
    introduce_district(context, arrived->depth);
  react_to(context, event, heroes);
}

void react_to(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes) {
  if (const std::string sound = sound_of(context.content(), event); !sound.empty()) context.audio.play(sound);
  record_monsters_met(context, event);
  add_to_banner(context.hud().banner, {context.phrases, context.content(), heroes}, event);
  add_story_notes(context.hud(), {context.phrases, context.content(), heroes}, event,
                  context.campaign().phase() == game::Phase::event);
  if (is<game::FoundLocked>(event)) offer_hint(context, TutorialHint::lock);
  if (is<game::TrapSprung>(event)) offer_hint(context, TutorialHint::trap);
  if (is<game::LightFading>(event)) offer_hint(context, TutorialHint::light);
  if (const auto* moved = event.find<game::ItemMoved>();
      moved != nullptr && moved->move == game::ItemMove::taken) {
    offer_hint(context, TutorialHint::item);
  }
  if (const auto* failed = event.find<game::LevelFailed>()) context.report_problem(failed->message);
}

bool changes_scene(const ViewContext& context, const CommandReport& report) {
  return report.phase_before != context.campaign().phase() || report.has<game::FightBegan, game::Arrived>() ||
         (report.phase_before != game::Phase::town && report.has<game::ReachedTown>());
}

void present_report(PlayContext& context, CommandReport report) {
  const bool leaving = changes_scene(context, report);
  const game::Phase phase = context.campaign().phase();
  auto next = report.events.begin();
  for (; next != report.events.end() && !is<game::FightBegan>(*next); ++next) {
    announce(context, *next, report.heroes_before);
  }
  if (next != report.events.end()) {
    report.events.erase(report.events.begin(), next);
    context.navigator.show_fight(std::move(report));
  } else if (report.has<game::Arrived>() &&
             (phase == game::Phase::exploring || phase == game::Phase::event)) {
    context.navigator.show_phase(SceneEntry::arriving);
  } else if (leaving) {
    context.navigator.show_phase(SceneEntry::returning);
  }
}

void play(PlayContext& context, const game::Command& command) {
  if (auto report = try_command(context, command)) present_report(context, *std::move(report));
}

ui::Choice command_choice(PlayContext& context, std::string label, game::Command command) {
  ui::Choice choice{.label = std::move(label)};
  if (const auto refusal = game::why_not(context.campaign(), command)) {
    choice.refusal = context.phrases("refusal", *refusal);
  }
  choice.action = [&context, played = std::move(command)] { play(context, played); };
  return choice;
}

}  // namespace delvewick::scenes
