#include "game/scenes/shell/flow.h"

#include "game/scenes/combat/combat_scene.h"
#include "game/scenes/dungeon/dungeon_scene.h"
#include "game/scenes/hud/hints.h"
#include "game/scenes/hud/tidings.h"
#include "game/scenes/menus/ending.h"
#include "game/scenes/menus/title.h"
#include "game/scenes/shell/autosaver.h"
#include "game/scenes/shell/log_file.h"
#include "game/scenes/town/town.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/sounds.h"

namespace delvewick::scenes {
namespace {

constexpr std::size_t most_recent_commands = 2000;

void meet(Stage& stage, const game::Event& event) {
  if (const auto* joined = std::get_if<game::FoesJoined>(&event))
    stage.settings.monsters_met.insert(joined->kind.name);
  if (const auto* began = std::get_if<game::FightBegan>(&event)) {
    for (const game::Rank& rank : began->ranks) stage.settings.monsters_met.insert(rank.kind.name);
  }
}

}  // namespace

std::optional<Report> attempt(Stage& stage, const game::Command& command) {
  const game::State& state = stage.state();
  Report report{{}, state.party.heroes, game::phase_of(state), state.depth, state.cell, state.facing};
  std::optional<game::Replay>& recent = stage.session().recent;
  if (!recent || recent->commands.size() >= most_recent_commands ||
      recent->start.state().overlay_used != state.overlay_used) {
    recent = game::Replay{stage.campaign()};
  }
  game::Outcome outcome = stage.campaign().run(command);
  if (!outcome) {
    stage.log(stage.say("refusal", outcome.error()), ui::palette::muted);
    stage.audio.play(is<game::Step>(command) ? "bump" : "menu_refuse");
    return std::nullopt;
  }
  recent->record(command, stage.campaign());
  if (!stage.session().is_trial) stage.autosaver.note_change();
  report.events = *std::move(outcome);
  return report;
}

void announce(Stage& stage, const game::Event& event, const std::vector<game::Hero>& heroes) {
  for (Message& message : narrate({stage.say, stage.content(), heroes}, event)) {
    stage.log(std::move(message.text), message.color);
  }
  react_to(stage, event, heroes);
}

void react_to(Stage& stage, const game::Event& event, const std::vector<game::Hero>& heroes) {
  if (const std::string sound = sound_of(stage.content(), event); !sound.empty()) stage.audio.play(sound);
  if (!stage.session().is_trial) meet(stage, event);
  gather_tidings(stage, event, heroes);
  if (is<game::FoundLocked>(event)) offer_hint(stage, Hint::lock);
  if (is<game::TrapSprung>(event)) offer_hint(stage, Hint::trap);
  if (is<game::LightFading>(event)) offer_hint(stage, Hint::light);
  if (const auto* moved = std::get_if<game::ItemMoved>(&event);
      moved != nullptr && moved->move == game::Move::taken) {
    offer_hint(stage, Hint::item);
  }
  if (const auto* failed = std::get_if<game::LevelFailed>(&event)) report_trouble(stage, failed->message);
}

bool changes_scene(const Stage& stage, const Report& report) {
  return report.phase_before != stage.campaign().phase() || report.has<game::FightBegan, game::Arrived>() ||
         (report.phase_before != game::Phase::town && report.has<game::ReachedTown>());
}

void conclude(Stage& stage, Report report) {
  const bool leaving = changes_scene(stage, report);
  auto next = report.events.begin();
  for (; next != report.events.end() && !is<game::FightBegan>(*next); ++next) {
    announce(stage, *next, report.heroes_before);
  }
  if (next != report.events.end()) {
    report.events.erase(report.events.begin(), next);
    stage.scenes.restart(combat_scene(stage, std::move(report)));
  } else if (report.has<game::Arrived>() && stage.campaign().phase() == game::Phase::exploring) {
    stage.scenes.restart(dungeon_scene(stage, Entry::arriving));
  } else if (leaving) {
    show_phase(stage);
  }
}

void play(Stage& stage, const game::Command& command) {
  if (auto report = attempt(stage, command)) conclude(stage, *std::move(report));
}

ui::Choice command_choice(Stage& stage, std::string label, game::Command command) {
  ui::Choice choice{.label = std::move(label)};
  if (const auto objection = game::why_not(stage.campaign(), command)) {
    choice.refusal = stage.say("refusal", *objection);
  }
  choice.action = [&stage, played = std::move(command)] { play(stage, played); };
  return choice;
}

void show_phase(Stage& stage, Entry entry) {
  if (!stage.session().campaign) {
    stage.scenes.restart(title_scene(stage));
    return;
  }
  switch (stage.campaign().phase()) {
    case game::Phase::town:
      stage.scenes.restart(town_scene(stage));
      break;
    case game::Phase::exploring:
    case game::Phase::chest:
      stage.scenes.restart(dungeon_scene(stage, entry));
      break;
    case game::Phase::fighting:
      stage.scenes.restart(combat_scene(stage, {}));
      break;
    case game::Phase::ended:
      stage.scenes.restart(ending_scene(stage));
      break;
  }
}

void enter_game(Stage& stage, game::Campaign campaign, Origin origin) {
  Session& session = stage.session();
  // A resumed run already has the store, so the one before it must not be written there.
  if (origin != Origin::resumed) keep_saved(stage, true);
  std::optional<game::Campaign> paused;
  if (origin == Origin::trial) paused = std::move(session.is_trial ? session.paused_run : session.campaign);
  session = {
      .campaign = std::move(campaign), .is_trial = origin == Origin::trial, .paused_run = std::move(paused)};
  if (origin == Origin::new_run) stage.autosaver.store().close_run();
  if (origin != Origin::trial) stage.autosaver.note_new_run();
  show_phase(stage, Entry::arriving);
}

void leave_game(Stage& stage) {
  if (stage.session().is_trial) {
    stage.session() = Session{.campaign = std::move(stage.session().paused_run)};
    show_phase(stage);
    stage.designer.trial_ended();
    return;
  }
  once_saved(stage, [&stage] {
    stage.autosaver.store().close_run();
    stage.session() = {};
    show_phase(stage);
  });
}

void quit(Stage& stage) {
  if (stage.designer.may_quit()) quit_once_saved(stage);
}

void quit_once_saved(Stage& stage) {
  once_saved(stage, [&stage] { stage.scenes.quit(); });
}

void report_trouble(Stage& stage, const std::string& message) {
  if (stage.notice.text.find(message) != std::string::npos) {
    stage.notice.time = stage.now;
    return;
  }
  log_trouble(stage.folder, message);
  // Several may come at once, and none should hide another.
  const bool joins =
      !stage.notice.text.empty() && stage.notice.color == ui::palette::bad && stage.notice.time == stage.now;
  stage.notice = {joins ? stage.notice.text + '\n' + message : message, ui::palette::bad, stage.now};
}

}  // namespace delvewick::scenes
