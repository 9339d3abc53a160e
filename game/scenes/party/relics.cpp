#include "game/scenes/party/relics.h"

#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

// Marked by its word as well as its colour.
void draw_relic_text(const Phrases& phrases, const ui::Painter& painter, Rect area, const game::Relic& relic,
                     const ui::TextStyle& style) {
  const float share = relic.drawback.empty() ? 1 : 0.6F;
  area.cut_top(painter.paragraph(Rect{area}.cut_top(area.height * share), relic.description, style), 12);
  if (!relic.drawback.empty())
    painter.paragraph(area, phrases("affix.drawback", {{"drawback", relic.drawback}}),
                      style.in(palette::bad));
}

void open_owned_relics(PlayContext& context) {
  open_page(context, [&context](int) {
    const std::vector<game::RelicId>& relics = context.state().party.relics;
    Page page{.title = context.phrases("action.relics"),
              .empty_text = context.phrases("relic.none"),
              .toggle = Action::relics,
              .size = {900, 500}};
    for (const game::RelicId& id : relics)
      page.choices.push_back(
          {.label = context.content().relics[id].name, .icon = icon_of(context.content(), id)});
    page.draw_details = [&context, &relics](const ui::Widgets& widgets, Rect area, int line) {
      const game::Relic& relic = context.content().relics[relics[line]];
      draw_relic_text(context.phrases, widgets,
                      draw_entry(widgets, area, icon_of(context.content(), relic.id), relic.name, ""), relic,
                      ui::body_text);
    };
    return page;
  });
}

class RelicOfferScene : public ScreenWith<PlayContext> {
 public:
  // The focus starts on putting it off, so that a press meant for the dungeon takes nothing.
  explicit RelicOfferScene(PlayContext& context)
      : ScreenWith{context}, relics_{context.state().party.relic_offers.front().relics} {
    controls().focus({"later"});
  }

  bool is_overlay() const override { return true; }
  bool hides_text_below() const override { return true; }

 private:
  void decide(const std::optional<game::RelicId>& relic) {
    play(context(), game::TakeRelic{relic});
    context().pop();
    context().hud().relic_offers_shown = 0;
  }

  bool intercept(const Input& input) override {
    const auto number = ui::numbered_choice(input);
    if (!number || *number >= std::ssize(relics_)) return false;
    // A number is also a hero's sheet in the dungeon, so it only points.
    controls().focus({"relic", *number});
    return true;
  }

  void compose_scenery(const ui::Painter& painter) override {
    painter.canvas().dim_background({0, 0, 0, 200});
  }

  void draw_card(const ui::Widgets& widgets, Rect card, int index) {
    const game::Relic& relic = context().content().relics[relics_[index]];
    const bool focused =
        widgets.controls().add({.id = {"relic", index},
                                .area = card,
                                .activate = [this, id = relic.id] { decide(id); },
                                .help = phrases()("relic.take_help", {{"relic", relic.name}})});
    widgets.panel(card, focused);
    Rect inside = card.inset(20, 18);
    const Rect picture = inside.cut_top(140, 6).centred(128, 128);
    widgets.canvas().outline(picture.inset(-3), focused ? palette::gold : palette::bronze, 2);
    widgets.picture(picture, icon_of(context().content(), relic.id));
    widgets.label(inside.cut_top(38, 6), relic.name, ui::title_text.sized(23).centred().in(palette::gold));
    draw_relic_text(phrases(), widgets, inside, relic, ui::body_text.centred());
  }

  void compose(ui::Widgets& widgets) override {
    if (!is_on_top()) return;
    Rect area = widgets.canvas().bounds().inset(20).centred(1080, 660);
    widgets.label(area.cut_top(54), phrases()("relic.choose"),
                  ui::title_text.sized(36).centred().in(palette::gold));
    widgets.label(area.cut_top(30, 18), phrases()("relic.about"), ui::body_text.centred().in(palette::muted));
    draw_help(widgets, area.cut_bottom(34, 8), ui::body_text.sized(17).centred());
    const Rect buttons = area.cut_bottom(40, 22).centred(780, 40);
    const int count = static_cast<int>(relics_.size());
    const Rect cards = area.centred(360 * static_cast<float>(count), area.height);
    for (int index = 0; index < count; ++index) draw_card(widgets, cards.column(index, count, 24), index);

    const auto refuse = [this] {
      confirm(context(), phrases()("relic.refuse_question"), phrases()("relic.refuse"),
              [this] { decide(std::nullopt); });
    };
    widgets.button({"owned"}, buttons.column(0, 3, 16),
                   {.label = phrases()("relic.owned"),
                    .action = [this] { open_owned_relics(context()); },
                    .align = ui::Align::centre});
    widgets.button({"later"}, buttons.column(1, 3, 16),
                   {.label = phrases()("growth.later"),
                    .action = [this] { go_back(); },
                    .help = phrases()("relic.later_help"),
                    .align = ui::Align::centre});
    widgets.button({"refuse"}, buttons.column(2, 3, 16),
                   {.label = phrases()("relic.refuse"), .action = refuse, .align = ui::Align::centre});
  }

  std::vector<game::RelicId> relics_;
};

}  // namespace

void open_relics(PlayContext& context) {
  const std::vector<game::RelicOffer>& offers = context.state().party.relic_offers;
  context.hud().relic_offers_shown = static_cast<int>(offers.size());
  if (offers.empty()) {
    open_owned_relics(context);
  } else {
    context.push(std::make_unique<RelicOfferScene>(context));
  }
}

}  // namespace delvewick::scenes
