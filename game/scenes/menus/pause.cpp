#include "game/scenes/menus/pause.h"

#include "engine/core/files.h"
#include "game/scenes/menus/options.h"
#include "game/scenes/menus/reference.h"
#include "game/scenes/menus/saves.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/screen/dialog.h"

namespace delvewick::scenes {

void open_pause_menu(AppContext& context) {
  open_dialog(context, [&context] {
    const Phrases& phrases = context.phrases;
    const auto opening = [&context](auto open) { return [&context, open] { open(context); }; };
    const bool trial = context.session().is_trial;
    std::string no_saving = context.state().mode == game::Mode::classic ? phrases("saves.classic") : "";
    if (trial) no_saving = phrases("saves.trial");
    Choice retire = command_choice(context, phrases("pause.retire"), game::Retire{});
    retire.action = [&context, action = retire.action] {
      confirm(context, context.phrases("pause.retire_question"), context.phrases("pause.retire"), action);
    };
    return Dialog{
        .title = phrases("action.menu"),
        .choices = {
            {.label = phrases("pause.resume"), .action = [&context] { context.pop(); }},
            {.label = phrases("saves.save"),
             .action = opening(open_save_question),
             .help = phrases("saves.save_help"),
             .refusal = no_saving},
            {.label = phrases("saves.load"), .action = opening(open_load_page), .refusal = no_saving},
            {.label = phrases("options.title"), .action = opening(open_options)},
            {.label = phrases("action.help"), .action = opening(open_help)},
            {.label = phrases("action.bug_report"), .action = opening(write_bug_report)},
            retire,
            {.label = phrases(trial ? "pause.end_trial" : "pause.to_title"), .action = opening(leave_game)},
            {.label = phrases(trial ? "action.quit" : "pause.save_and_quit"), .action = opening(quit)}}};
  });
}

void open_quit_question(AppContext& context) {
  confirm(context, context.phrases("pause.quit_question"), context.phrases("pause.save_and_quit"),
          [&context] { quit(context); });
}

void write_bug_report(AppContext& context) {
  const std::filesystem::path file = unused_name(context.folder.reports(), "Bug report");
  const auto written = write_file(
      file, game::replay_text(context.session().recent.value_or(game::Replay{context.campaign()})));
  if (written) {
    context.notice = {context.phrases("pause.reported", {{"file", utf8_of(file)}}), palette::good,
                      context.now};
  } else {
    context.report_problem(written.error().message);
  }
}

}  // namespace delvewick::scenes
