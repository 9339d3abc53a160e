#include "game/scenes/runs/lifecycle.h"

#include <optional>

#include "game/scenes/hud/story_notes.h"
#include "game/scenes/play/introduction.h"
#include "game/scenes/runs/saving.h"

namespace delvewick::scenes {

void enter_game(AppContext& context, game::Campaign campaign, Origin origin) {
  Session& session = context.session();
  // The store already points at a resumed run, so the previous run must not be saved into it.
  if (origin != Origin::resumed) keep_saved(context, true);
  std::optional<game::Campaign> paused;
  if (origin == Origin::trial) paused = std::move(session.is_trial ? session.paused_run : session.campaign);
  session = {
      .campaign = std::move(campaign), .is_trial = origin == Origin::trial, .paused_run = std::move(paused)};
  if (origin == Origin::new_run) context.autosaver.store().close_run();
  if (origin != Origin::trial) context.autosaver.note_new_run();
  // A game that begins in the dungeon has no arrival among its events.
  if (origin != Origin::resumed) introduce_district(context, context.state().depth);
  // The town always shows what to do next.
  if (origin == Origin::resumed && context.state().depth != game::town_depth)
    session.hud.asides.push_back(reminder(context));
  context.navigator.show_phase(SceneEntry::arriving);
}

void leave_game(AppContext& context) {
  if (context.session().is_trial) {
    context.session() = Session{.campaign = std::move(context.session().paused_run)};
    context.navigator.show_phase(SceneEntry::returning);
    context.designer.trial_ended();
    return;
  }
  once_saved(context, [&context] {
    context.autosaver.store().close_run();
    context.session() = {};
    context.navigator.show_phase(SceneEntry::returning);
  });
}

void quit(AppContext& context) {
  if (context.designer.may_quit()) quit_once_saved(context);
}

void quit_once_saved(AppContext& context) {
  once_saved(context, [&context] { context.scenes.quit(); });
}

}  // namespace delvewick::scenes
