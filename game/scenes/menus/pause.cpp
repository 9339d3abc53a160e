#include "game/scenes/menus/pause.h"

#include "engine/core/files.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/options.h"
#include "game/scenes/menus/reference.h"
#include "game/scenes/menus/saves.h"
#include "game/scenes/shell/flow.h"

namespace delvewick::scenes {

void open_pause_menu(Stage& stage) {
  open_dialog(stage, [&stage] {
    const Phrases& say = stage.say;
    const auto opening = [&stage](void (*open)(Stage&)) { return [&stage, open] { open(stage); }; };
    const bool trial = stage.session().is_trial;
    std::string no_saving = stage.state().mode == game::Mode::classic ? say("saves.classic") : "";
    if (trial) no_saving = say("saves.trial");
    Choice retire = command_choice(stage, say("pause.retire"), game::Retire{});
    retire.action = [&stage, action = retire.action] {
      confirm(stage, stage.say("pause.retire_question"), stage.say("pause.retire"), action);
    };
    return Dialog{
        .title = say("action.menu"),
        .choices = {
            {.label = say("pause.resume"), .action = [&stage] { stage.scenes.pop(); }},
            {.label = say("saves.save"),
             .action = opening(open_save_question),
             .help = say("saves.save_help"),
             .refusal = no_saving},
            {.label = say("saves.load"), .action = opening(open_load_page), .refusal = no_saving},
            {.label = say("options.title"), .action = opening(open_options)},
            {.label = say("action.help"), .action = opening(open_help)},
            {.label = say("action.bug_report"), .action = opening(write_bug_report)},
            retire,
            {.label = say(trial ? "pause.end_trial" : "pause.to_title"), .action = opening(leave_game)},
            {.label = say(trial ? "action.quit" : "pause.save_and_quit"), .action = opening(quit)}}};
  });
}

void open_quit_question(Stage& stage) {
  confirm(stage, stage.say("pause.quit_question"), stage.say("pause.save_and_quit"),
          [&stage] { quit(stage); });
}

void write_bug_report(Stage& stage) {
  const std::filesystem::path file = unused_name(stage.folder.reports(), "Bug report");
  const auto written =
      write_file(file, game::replay_text(stage.session().recent.value_or(game::Replay{stage.campaign()})));
  if (written) {
    stage.notice = {stage.say("pause.reported", {{"file", utf8_of(file)}}), palette::good, stage.now};
  } else {
    report_trouble(stage, written.error().message);
  }
}

}  // namespace delvewick::scenes
