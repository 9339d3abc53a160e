#include "game/scenes/shell/flow.h"

#include "game/scenes/combat/combat_scene.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/dungeon/dungeon_scene.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/hints.h"
#include "game/scenes/menus/ending.h"
#include "game/scenes/menus/title.h"
#include "game/scenes/settings/log_file.h"
#include "game/scenes/town/town.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/sounds.h"

namespace delvewick::scenes {
namespace {

constexpr std::size_t max_recent_commands = 2000;

void record_monsters_met(SceneContext& context, const game::Event& event) {
  if (const auto* joined = std::get_if<game::FoesJoined>(&event))
    context.settings.monsters_met.insert(joined->kind.name);
  if (const auto* began = std::get_if<game::FightBegan>(&event)) {
    for (const game::Rank& rank : began->ranks) context.settings.monsters_met.insert(rank.kind.name);
  }
}

}  // namespace

std::optional<CommandReport> try_command(SceneContext& context, const game::Command& command) {
  const game::State& state = context.state();
  CommandReport report{{}, state.party.heroes, game::phase_of(state), state.depth, state.cell, state.facing};
  std::optional<game::Replay>& recent = context.session().recent;
  if (!recent || recent->commands.size() >= max_recent_commands ||
      recent->start.state().workbench_used != state.workbench_used) {
    recent = game::Replay{context.campaign()};
  }
  game::Outcome outcome = context.campaign().run(command);
  if (!outcome) {
    context.log(context.phrases("refusal", outcome.error()), ui::palette::muted);
    context.audio.play(is<game::Step>(command) ? "bump" : "menu_refuse");
    return std::nullopt;
  }
  recent->record(command, context.campaign());
  if (!context.session().is_trial) context.autosaver.note_change();
  report.events = *std::move(outcome);
  return report;
}

void announce(SceneContext& context, const game::Event& event, const std::vector<game::Hero>& heroes) {
  for (Message& message : narrate({context.phrases, context.content(), heroes}, event)) {
    context.log(std::move(message.text), message.color);
  }
  react_to(context, event, heroes);
}

void react_to(SceneContext& context, const game::Event& event, const std::vector<game::Hero>& heroes) {
  if (const std::string sound = sound_of(context.content(), event); !sound.empty()) context.audio.play(sound);
  if (!context.session().is_trial) record_monsters_met(context, event);
  add_to_banner(context, event, heroes);
  if (is<game::FoundLocked>(event)) offer_hint(context, TutorialHint::lock);
  if (is<game::TrapSprung>(event)) offer_hint(context, TutorialHint::trap);
  if (is<game::LightFading>(event)) offer_hint(context, TutorialHint::light);
  if (const auto* moved = std::get_if<game::ItemMoved>(&event);
      moved != nullptr && moved->move == game::ItemMove::taken) {
    offer_hint(context, TutorialHint::item);
  }
  if (const auto* failed = std::get_if<game::LevelFailed>(&event)) report_problem(context, failed->message);
}

bool changes_scene(const SceneContext& context, const CommandReport& report) {
  return report.phase_before != context.campaign().phase() || report.has<game::FightBegan, game::Arrived>() ||
         (report.phase_before != game::Phase::town && report.has<game::ReachedTown>());
}

void present_report(SceneContext& context, CommandReport report) {
  const bool leaving = changes_scene(context, report);
  auto next = report.events.begin();
  for (; next != report.events.end() && !is<game::FightBegan>(*next); ++next) {
    announce(context, *next, report.heroes_before);
  }
  if (next != report.events.end()) {
    report.events.erase(report.events.begin(), next);
    context.scenes.restart(combat_scene(context, std::move(report)));
  } else if (report.has<game::Arrived>() && context.campaign().phase() == game::Phase::exploring) {
    context.scenes.restart(dungeon_scene(context, SceneEntry::arriving));
  } else if (leaving) {
    show_phase(context);
  }
}

void play(SceneContext& context, const game::Command& command) {
  if (auto report = try_command(context, command)) present_report(context, *std::move(report));
}

ui::Choice command_choice(SceneContext& context, std::string label, game::Command command) {
  ui::Choice choice{.label = std::move(label)};
  if (const auto refusal = game::why_not(context.campaign(), command)) {
    choice.refusal = context.phrases("refusal", *refusal);
  }
  choice.action = [&context, played = std::move(command)] { play(context, played); };
  return choice;
}

void show_phase(SceneContext& context, SceneEntry entry) {
  if (!context.session().campaign) {
    context.scenes.restart(title_scene(context));
    return;
  }
  switch (context.campaign().phase()) {
    case game::Phase::town:
      context.scenes.restart(town_scene(context));
      break;
    case game::Phase::exploring:
    case game::Phase::chest:
      context.scenes.restart(dungeon_scene(context, entry));
      break;
    case game::Phase::fighting:
      context.scenes.restart(combat_scene(context, {}));
      break;
    case game::Phase::ended:
      context.scenes.restart(ending_scene(context));
      break;
  }
}

void enter_game(SceneContext& context, game::Campaign campaign, Origin origin) {
  Session& session = context.session();
  // The store already points at a resumed run, so the previous run must not be saved into it.
  if (origin != Origin::resumed) keep_saved(context, true);
  std::optional<game::Campaign> paused;
  if (origin == Origin::trial) paused = std::move(session.is_trial ? session.paused_run : session.campaign);
  session = {
      .campaign = std::move(campaign), .is_trial = origin == Origin::trial, .paused_run = std::move(paused)};
  if (origin == Origin::new_run) context.autosaver.store().close_run();
  if (origin != Origin::trial) context.autosaver.note_new_run();
  show_phase(context, SceneEntry::arriving);
}

void leave_game(SceneContext& context) {
  if (context.session().is_trial) {
    context.session() = Session{.campaign = std::move(context.session().paused_run)};
    show_phase(context);
    context.designer.trial_ended();
    return;
  }
  once_saved(context, [&context] {
    context.autosaver.store().close_run();
    context.session() = {};
    show_phase(context);
  });
}

void quit(SceneContext& context) {
  if (context.designer.may_quit()) quit_once_saved(context);
}

void quit_once_saved(SceneContext& context) {
  once_saved(context, [&context] { context.scenes.quit(); });
}

void report_problem(SceneContext& context, const std::string& message) {
  if (context.notice.text.find(message) != std::string::npos) {
    context.notice.time = context.now;
    return;
  }
  log_problem(context.folder, message);
  // Several may come at once, and none should hide another.
  const bool joins = !context.notice.text.empty() && context.notice.color == ui::palette::bad &&
                     context.notice.time == context.now;
  context.notice = {joins ? context.notice.text + '\n' + message : message, ui::palette::bad, context.now};
}

}  // namespace delvewick::scenes
