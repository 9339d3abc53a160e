#include "game/scenes/runs/saving.h"

#include "engine/core/files.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/screen/dialog.h"

namespace delvewick::scenes {
namespace {

// Saves the player's own run, also while it waits behind a trial. Returns why that failed.
std::optional<std::string> save_own_run(AppContext& context, bool at_once) {
  const Session& session = context.session();
  const std::optional<game::Campaign>& run = session.is_trial ? session.paused_run : session.campaign;
  if (!run) return std::nullopt;
  const game::SaveReport report =
      at_once ? context.autosaver.flush(*run) : context.autosaver.tick(*run, context.now);
  if (const auto& kept = report.kept_aside) {
    context.log(context.phrases("saves.kept_aside", {{"name", utf8_of(kept->stem())}}), ui::palette::gold);
  }
  if (const auto& file = report.diverted_to) {
    const std::string name = utf8_of(file->stem());
    context.report_problem(
        report.autosave_error
            ? context.phrases("saves.unreadable", {{"name", name}, {"cause", report.autosave_error->message}})
            : context.phrases("saves.diverted", {{"name", name}}));
  }
  for (const std::string& damage : report.hall_damage) context.report_problem(damage);
  if (report.hall_error)
    context.report_problem(context.phrases("ending.not_entered", {{"cause", report.hall_error->message}}));
  if (!report.error) return std::nullopt;
  std::string failed = context.phrases("saves.failed", {{"cause", report.error->message}});
  context.report_problem(failed);
  return failed;
}

}  // namespace

bool keep_saved(AppContext& context, bool at_once) { return !save_own_run(context, at_once); }

void once_saved(AppContext& context, const std::function<void()>& leave) {
  if (!context.save_question.expired()) return;
  const std::optional<std::string> failed = save_own_run(context, true);
  if (!failed) {
    leave();
    return;
  }
  // The dialog repeats the notice, so hide the notice.
  context.notice = {};
  const auto open = std::make_shared<bool>(true);
  context.save_question = open;
  const auto answered = [&context, open](std::function<void()> action) {
    return [&context, open, then = std::move(action)] {
      context.save_question.reset();
      then();
    };
  };
  ask(context, {.title = context.phrases("saves.unsaved"),
                .text = *failed,
                .choices = {{.label = context.phrases("saves.try_again"),
                             .action = answered([&context, leave] { once_saved(context, leave); }),
                             .help = context.phrases("saves.try_again_help")},
                            {.label = context.phrases("saves.keep_playing")},
                            {.label = context.phrases("saves.leave_unsaved"),
                             .action = answered(leave),
                             .help = context.phrases("saves.leave_unsaved_help"),
                             .color = palette::bad}}});
}

}  // namespace delvewick::scenes
