#include "game/scenes/menus/title.h"

#include "engine/core/version.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/context/preloading.h"
#include "game/scenes/menus/adventures.h"
#include "game/scenes/menus/ending.h"
#include "game/scenes/menus/new_game.h"
#include "game/scenes/menus/options.h"
#include "game/scenes/menus/reference.h"
#include "game/scenes/menus/saves.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {
namespace {

class TitleScene : public ScreenWith<AppContext> {
 public:
  explicit TitleScene(AppContext& context)
      : ScreenWith{context}, saved_{context.autosaver.store().run_to_continue()} {
    if (saved_ && *saved_) prepare_depth(context.viewport, **saved_, (*saved_)->state().depth);
  }

  void resume() override {
    context().audio.set_music("title");
    context().audio.set_ambience("");
  }

 private:
  bool can_continue() const { return saved_.has_value(); }

  void go_back() override { controls().focus({"menu", static_cast<int>(choices().size()) - 1}); }

  std::vector<Choice> choices() {
    AppContext& here = context();
    const Phrases& phrases = context().phrases;
    std::vector<Choice> list{
        {.label = phrases("title.quick_start"),
         .action = [this] { begin_game(context(), {.seed = fresh_seed()}, StartPlace::in_dungeon); },
         .help = phrases(can_continue() ? "title.keeps_run" : "title.quick_start_help")},
        {.label = phrases("title.new_game"),
         .action = [this] { open_new_game(context()); },
         .help = phrases("title.new_game_help")},
        {.label = phrases("adventures.title"),
         .action = [&here] { open_adventures(here); },
         .help = phrases("adventures.help")},
        {.label = phrases("saves.load"), .action = [&here] { open_load_page(here); }},
        {.label = phrases("ending.hall"), .action = [&here] { open_hall_of_fame(here); }},
        {.label = phrases("options.title"), .action = [&here] { open_options(here); }},
        {.label = phrases("action.help"), .action = [&here] { open_help(here); }},
        {.label = phrases("action.quit"), .action = [&here] { quit(here); }}};
    if (can_continue()) {
      list.insert(list.begin(), {.label = phrases("title.continue"),
                                 .action = [this] { load_game(context(), context().folder.autosave()); },
                                 .help = *saved_ ? summary_of(phrases, **saved_) : phrases("saves.damaged")});
    }
    for (Choice& choice : list) choice.align = ui::Align::centre;
    return list;
  }

  void compose_scenery(const ui::Painter& painter) override {
    painter.backdrop(painter.canvas().bounds(), "screens/title");
  }

  void compose(ui::Widgets& widgets) override {
    Rect screen = widgets.canvas().bounds();
    widgets.canvas().shade_down(Rect{screen}.cut_bottom(160), {0, 0, 0, 0}, {0, 0, 0, 220});
    widgets.label(screen.inset(14).cut_bottom(18), std::string{program_version()}, ui::small_text.to_right());
    Rect column = screen.centred(760, 720).inset(0, 24);
    widgets.picture(column.cut_top(186), "screens/logo");
    if (!is_on_top()) return;
    widgets.label(column.cut_top(30), phrases()("title.motto"), ui::strong_text.sized(19).centred());

    const std::vector<Choice> list = choices();
    const Rect help = column.cut_bottom(44, 12);
    const Rect menu = column.cut_bottom(static_cast<float>(list.size()) * 39 + 25).centred(300, 720);
    widgets.panel(menu);
    widgets.list("menu", menu.inset(14), list);
    draw_help(widgets, help, ui::strong_text.sized(16).centred());
  }

  std::optional<Result<game::Campaign>> saved_;
};

}  // namespace

ScenePointer title_scene(AppContext& context) { return std::make_unique<TitleScene>(context); }

}  // namespace delvewick::scenes
