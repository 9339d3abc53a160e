#include "engine/core/files.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/shell/autosaver.h"
#include "game/scenes/shell/flow.h"

namespace delvewick::scenes {
namespace {

// Saves the player's own run, also while it waits behind a trial. Returns why that failed.
std::optional<std::string> save_own_run(Stage& stage, bool at_once) {
  const Session& session = stage.session();
  const std::optional<game::Campaign>& run = session.is_trial ? session.paused_run : session.campaign;
  if (!run) return std::nullopt;
  const game::SaveReport report =
      at_once ? stage.autosaver.flush(*run) : stage.autosaver.tick(*run, stage.now);
  if (const auto& kept = report.kept_aside) {
    stage.log(stage.say("saves.kept_aside", {{"name", utf8_of(kept->stem())}}), ui::palette::gold);
  }
  if (const auto& file = report.diverted_to) {
    const std::string name = utf8_of(file->stem());
    report_trouble(stage, report.autosave_error
                              ? stage.say("saves.unreadable",
                                          {{"name", name}, {"cause", report.autosave_error->message}})
                              : stage.say("saves.diverted", {{"name", name}}));
  }
  if (report.hall_error)
    report_trouble(stage, stage.say("ending.not_entered", {{"cause", report.hall_error->message}}));
  if (!report.error) return std::nullopt;
  const std::string failed = stage.say("saves.failed", {{"cause", report.error->message}});
  report_trouble(stage, failed);
  return failed;
}

}  // namespace

bool keep_saved(Stage& stage, bool at_once) { return !save_own_run(stage, at_once); }

void once_saved(Stage& stage, const std::function<void()>& leave) {
  if (!stage.save_question.expired()) return;
  const std::optional<std::string> failed = save_own_run(stage, true);
  if (!failed) {
    leave();
    return;
  }
  // The question says the same as the banner would.
  stage.notice = {};
  const auto open = std::make_shared<bool>(true);
  stage.save_question = open;
  const auto answered = [&stage, open](std::function<void()> action) {
    return [&stage, open, then = std::move(action)] {
      stage.save_question.reset();
      then();
    };
  };
  ask(stage, {.title = stage.say("saves.unsaved"),
              .text = *failed,
              .choices = {{.label = stage.say("saves.try_again"),
                           .action = answered([&stage, leave] { once_saved(stage, leave); }),
                           .help = stage.say("saves.try_again_help")},
                          {.label = stage.say("saves.keep_playing")},
                          {.label = stage.say("saves.leave_unsaved"),
                           .action = answered(leave),
                           .help = stage.say("saves.leave_unsaved_help"),
                           .color = palette::bad}}});
}

}  // namespace delvewick::scenes
