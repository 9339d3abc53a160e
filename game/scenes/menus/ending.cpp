#include "game/scenes/menus/ending.h"

#include "game/campaign/hall_of_fame.h"
#include "game/rules/queries/score.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/context/story_seen.h"
#include "game/scenes/hud/title_card.h"
#include "game/scenes/menus/daylight.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/runs/saving.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/story/epilogue.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

void draw_summary(const ViewContext& context, const ui::Painter& painter, Rect area,
                  const game::HallEntry& entry) {
  const Phrases& phrases = context.phrases;
  const game::RunStats& run_stats = entry.run_stats;
  const auto line = [&](std::string_view key, const std::string& value) {
    painter.labelled_value(area.cut_top(24), phrases(key), value, ui::strong_text.sized(17));
  };
  if (entry.campaign) line("new_game.dungeon", *entry.campaign);
  line("new_game.seed", entry.seed);
  line("new_game.mode", phrases("mode", entry.mode));
  if (entry.difficulty) {
    // It may be from a mod that has gone.
    const game::Difficulty* difficulty = context.content().difficulties.find(*entry.difficulty);
    line("new_game.difficulty", difficulty ? difficulty->name : entry.difficulty->name);
  }
  std::vector<std::string> challenges;
  for (const game::ChallengeId& id : entry.challenges) {
    const game::Challenge* challenge = context.content().challenges.find(id);
    challenges.push_back(challenge ? challenge->name : id.name);
  }
  if (!challenges.empty()) {
    painter.label(area.cut_top(challenges.size() > 2 ? 44 : 24),
                  phrases("challenge.list", {{"list", joined(challenges)}}),
                  ui::strong_text.sized(17).in(palette::gold));
  }
  for (const auto& [key, count] : {std::pair{"tally.deepest", run_stats.deepest},
                                   {"tally.turns", run_stats.turns},
                                   {"tally.fights", run_stats.fights},
                                   {"tally.kills", run_stats.kills},
                                   {"tally.deaths", run_stats.deaths}}) {
    line(key, std::to_string(count));
  }
  area.cut_top(10);
  for (const game::HallHero& hero : entry.heroes) {
    painter.labelled_value(area.cut_top(23), hero.name,
                           phrases("hero.calling", {{"class", hero.hero_class}, {"level", hero.level}}),
                           ui::strong_text.sized(16).in(hero.alive ? palette::parchment : palette::faint));
  }
}

class EndingScene : public ScreenWith<AppContext> {
 public:
  explicit EndingScene(AppContext& context)
      : ScreenWith{context},
        entry_{game::hall_entry_of(context.campaign())},
        ending_{game::story_ending(context.campaign())},
        recap_{game::recap_of(context.campaign())} {
    if (!ending_) recap_.insert(recap_.begin(), context.phrases("epilogue", entry_.ending));
    context.audio.set_ambience("");
    context.audio.set_music(has_won() ? "title" : "");
    context.audio.play(has_won() ? "victory" : "defeat");
    if (counts()) add_story_seen(context.settings.story_seen, context.campaign());
    // Saving an ended run enters its score.
    keep_saved(context, true);
  }

  bool is_busy() const override { return is_coming_out(); }
  void update(double seconds) override { seconds_shown_ += context().paced(seconds); }

 private:
  bool is_coming_out() const { return has_won() && seconds_shown_ < daylight_seconds; }

  bool intercept(const Input& input) override {
    if (!is_coming_out()) return false;
    if (is_fresh_press(input)) seconds_shown_ = daylight_seconds;
    return true;
  }

  bool has_won() const { return entry_.ending == game::Ending::won; }
  bool counts() const { return !context().session().is_trial; }
  bool is_reading() const { return ending_ && paragraphs_read_ < ending_->paragraphs.size(); }

  void go_back() override {
    if (is_reading()) {
      paragraphs_read_ = ending_->paragraphs.size();
    } else {
      leave_game(context());
    }
  }

  std::string title() const { return ending_ ? ending_->name : phrases()("ending", entry_.ending); }

  std::string picture() const {
    if (ending_ && !ending_->picture.empty()) return ending_->picture;
    if (has_won()) return "screens/" + context().content().outline.victory_picture.value();
    return entry_.ending == game::Ending::retired ? "screens/inn" : "screens/defeat";
  }

  void draw_score(const ui::Widgets& widgets, Rect area) const {
    const auto points = game::score_breakdown(context().state());
    for (const game::ScoreCategory category : every<game::ScoreCategory>()) {
      if (points[category] != 0)
        widgets.labelled_value(area.cut_top(24), phrases()("merit", category),
                               fmt::format("{:+}", points[category]), ui::strong_text.sized(17));
    }
    area.cut_top(8);
    widgets.labelled_value(area.cut_top(36), phrases()("ending.score"), std::to_string(entry_.score),
                           ui::title_text.in(palette::gold));
    if (!counts()) widgets.paragraph(area, phrases()("ending.not_counted"), ui::small_text);
    if (counts() && entry_.mark) widgets.paragraph(area, phrases()("ending.marked"), ui::small_text);
  }

  void compose(ui::Widgets& widgets) override {
    if (!context().session().campaign) return;
    if (is_coming_out()) {
      // A story's ending has its own page.
      draw_daylight(context(), widgets, seconds_shown_, picture(), phrases()("ending", entry_.ending),
                    ending_ ? "" : phrases()("epilogue", entry_.ending));
      return;
    }
    widgets.backdrop(widgets.canvas().bounds(), picture());
    if (is_reading()) {
      paragraphs_shown_ =
          draw_ending_text(widgets, *ending_, paragraphs_read_,
                           {.label = phrases()("story.go_on"),
                            .action = [this] { paragraphs_read_ += std::exchange(paragraphs_shown_, 0); },
                            .align = ui::Align::centre},
                           {.label = phrases()("story.skip"),
                            .action = [this] { go_back(); },
                            .key = ui::nav_label(ui::Nav::back, context().device),
                            .color = palette::muted});
    } else {
      draw_results(widgets);
    }
  }

  void draw_results(const ui::Widgets& widgets) {
    const Rect panel = widgets.canvas().bounds().centred(1220, 640);
    widgets.panel(panel);
    Rect inside = panel.inset(28, 18);
    widgets.label(inside.cut_top(52, 10), title(), ui::title_text.sized(36).centred().in(palette::gold));
    const Rect buttons = inside.cut_bottom(40, 14).centred(660, 40);
    draw_run_story(context(), widgets, inside.cut_left(540, 36), recap_);
    Rect run = inside.cut_left(300, 32);
    widgets.heading(run.cut_top(24, 6), phrases()("ending.run"));
    draw_summary(context(), widgets, run, entry_);
    widgets.heading(inside.cut_top(24, 6), phrases()("ending.points"));
    draw_score(widgets, inside);
    widgets.button(
        {"leave"}, buttons.column(0, 2, 12),
        {.label = phrases()("ending.leave"), .action = [this] { go_back(); }, .align = ui::Align::centre});
    widgets.button({"hall"}, buttons.column(1, 2, 12),
                   {.label = phrases()("ending.hall"),
                    .action = [this] { open_hall_of_fame(context()); },
                    .align = ui::Align::centre});
  }

  game::HallEntry entry_;
  std::optional<game::EndingView> ending_;
  std::vector<std::string> recap_;
  std::size_t paragraphs_read_ = 0;
  std::size_t paragraphs_shown_ = 0;
  double seconds_shown_ = 0;
};

}  // namespace

ScenePointer ending_scene(AppContext& context) { return std::make_unique<EndingScene>(context); }

void open_hall_of_fame(AppContext& context) {
  Warnings warnings;
  auto entries = context.autosaver.store().hall_of_fame(warnings);
  if (!warnings.empty()) context.report_problem(warnings.front());
  open_page(context, [&context, hall = std::move(entries)](int) {
    const Phrases& phrases = context.phrases;
    Page page{.title = phrases("ending.hall"),
              .backdrop = "screens/guild",
              .empty_text = hall ? phrases("ending.empty_hall") : hall.error().message};
    page.size = {860, 548};
    if (!hall) return page;
    for (const game::HallEntry& entry : *hall) {
      page.choices.push_back(
          {.label = fmt::format("{}. {}{}", page.choices.size() + 1, phrases("ending", entry.ending),
                                entry.mark ? " " + phrases("ending.mark") : ""),
           .detail = std::to_string(entry.score)});
    }
    page.draw_details = [&context, &hall](const ui::Widgets& widgets, Rect area, int line) {
      draw_summary(context, widgets, area, (*hall)[line]);
    };
    return page;
  });
}

}  // namespace delvewick::scenes
