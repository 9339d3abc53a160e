#include "game/scenes/screen/page.h"

#include <algorithm>

#include "game/scenes/hud/party_cards.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {
namespace {

constexpr double message_seconds = 5;

class PageScene : public Screen {
 public:
  PageScene(ScreenContext& context, std::function<Page(int)> describe, int tab)
      : Screen{context}, describe_{std::move(describe)}, tab_{tab}, opened_{context.now} {
    const Page page = describe_(tab_);
    backdrop_ = page.backdrop;
    if (!page.choices.empty()) controls().focus({group(), first_usable(page.choices)});
    if (page.first_focus) controls().focus(*page.first_focus);
  }

  bool is_overlay() const override { return backdrop_.empty(); }
  bool hides_text_below() const override { return true; }

 private:
  std::string group() const { return fmt::format("line/{}", tab_); }

  void select_tab(int tab) {
    tab_ = tab;
    controls().focus(
        describe_(tab_).first_focus.value_or(ui::ControlId{group(), controls().selected(group())}));
  }

  bool intercept(const Input& input) override {
    const auto nav = ui::nav_of(input);
    const ui::Control* current = controls().current();
    // Left and right also switch tabs, unless the selected line uses them.
    const bool sideways = !has_columns_ && (nav == ui::Nav::left || nav == ui::Nav::right) &&
                          (current == nullptr || !current->adjust);
    if (tab_count_ > 1 && (sideways || nav == ui::Nav::next_page || nav == ui::Nav::previous_page)) {
      select_tab((tab_ + (nav == ui::Nav::left || nav == ui::Nav::previous_page ? tab_count_ - 1 : 1)) %
                 tab_count_);
      context().audio.play("menu_move");
      return true;
    }
    const auto action =
        nav ? std::nullopt : context().settings.bindings.action_of(input, InputContext::exploring);
    if (!action) return false;
    if (const auto quick = std::ranges::find(quick_actions_, *action, &QuickAction::action);
        quick != quick_actions_.end()) {
      quick->choice.action();
      return true;
    }
    if (action == toggle_) go_back();
    return action == toggle_;
  }

  void compose_scenery(const ui::Painter& painter) override {
    painter.backdrop(painter.canvas().bounds(), backdrop_);
    if (backdrop_.empty()) painter.canvas().dim_background({0, 0, 0, 120});
  }

  void compose(ui::Widgets& widgets) override {
    const Page page = describe_(tab_);
    tab_count_ = static_cast<int>(page.tabs.size());
    toggle_ = page.toggle;
    has_columns_ = page.has_columns;
    quick_actions_ = page.quick_actions;

    Rect screen = widgets.canvas().bounds();
    if (page.shows_party) {
      const Rect strip = party_strip(screen);
      widgets.canvas().shade_down(Rect{screen}.cut_bottom(260), palette::ink.with_alpha(0), palette::ink);
      draw_party(context(), widgets, strip, context().state().party.heroes);
      screen.height = strip.y - 14;
    }
    const bool is_bare = page.choices.empty() && page.tabs.empty() && !page.body;
    const Point size = is_bare ? Point{620, 240} : page.size;
    Rect panel = screen.inset(16).centred(size.x, size.y);
    if (page.is_small)
      panel = screen.centred(party_strip(screen).width, screen.height - 32).cut_bottom(350).cut_left(700);
    widgets.panel(panel);
    Rect inside = panel.inset(22, 14);
    Rect header = inside.cut_top(36, 4);
    header.cut_right(widgets.label(header, page.status, ui::strong_text.to_right().in(palette::gold)), 12);
    widgets.label(header, page.title, ui::title_text);
    if (page.lead) draw_lead(widgets, inside, page.lead->first, page.lead->second);
    if (tab_count_ > 1) draw_tabs(widgets, inside.cut_top(32, 10), page);
    const Rect footer = inside.cut_bottom(42, 6);
    draw_body(widgets, inside, page);
    draw_footer(widgets, footer, page.back_label);
  }

  static void draw_lead(const ui::Painter& painter, Rect& area, const std::string& heading,
                        const std::string& text) {
    constexpr ui::TextStyle style = ui::body_text.sized(20);
    const auto lines = static_cast<float>(painter.lines_of(text, area.width - 32, style).size());
    Rect box = area.cut_top(std::min(lines, 3.0F) * painter.line_height(style) + 40, 10);
    painter.canvas().shade_across(box, palette::gold.with_alpha(44), palette::gold.with_alpha(6));
    painter.canvas().fill(Rect{box}.cut_left(3), palette::gold);
    box = box.inset(16, 8);
    painter.label(box.cut_top(22, 1), heading, ui::heading_text.sized(15));
    painter.paragraph(box, text, style);
  }

  void draw_tabs(const ui::Widgets& widgets, Rect area, const Page& page) {
    const std::string before = ui::nav_label(ui::Nav::previous_page, context().device);
    const std::string after = ui::nav_label(ui::Nav::next_page, context().device);
    if (context().device == platform::Device::gamepad) area.cut_left(widgets.keycap(area, before), 6);
    widgets.keycap(area.cut_right(widgets.keycap_width(after), 6), after);
    widgets.tabs("tab", area, page.tabs, tab_, [this](int tab) { select_tab(tab); });
  }

  void draw_body(const ui::Widgets& widgets, Rect area, const Page& page) {
    if (page.body) {
      page.body(widgets, area);
    } else if (page.choices.empty()) {
      widgets.paragraph(area.centred(520, 90), page.empty_text, ui::body_text.centred().in(palette::muted));
    } else {
      widgets.list(group(), page.draw_details ? area.cut_left(area.width * page.list_share, 24) : area,
                   page.choices, 34);
      if (page.draw_details) page.draw_details(widgets, area, controls().selected(group()));
    }
  }

  // Shows the latest message for a few seconds, and the selected choice's help.
  void draw_footer(const ui::Widgets& widgets, Rect area, const std::string& back_label) {
    widgets.canvas().fill(area.cut_top(1.5F, 4), palette::bronze);
    area.cut_left(draw_back(widgets, area.centred(area.width, 32), back_label), 16);
    for (auto [action, choice] : quick_actions_) {
      if (!choice.refusal.empty()) continue;
      choice.color = palette::gold;
      const float width = widgets.shortcut_width(choice);
      widgets.shortcut({"quick_action", static_cast<int>(action)},
                       area.cut_right(width, 8).centred(width, 32), choice);
    }
    const ui::Control* current = controls().current();
    if (current != nullptr && current->refusal.empty()) last_usable_ = current->id;
    const auto& messages = context().session().message_log.messages();
    if (!messages.empty() && !messages.back().is_read && messages.back().time > opened_ &&
        context().now - messages.back().time < message_seconds) {
      const Message& latest = messages.back();
      area.cut_right(widgets.label(Rect{area}.cut_right(area.width * 0.6F), latest.text,
                                   ui::strong_text.sized(16).to_right().in(latest.color)),
                     16);
      // "Not enough gold" beside the purchase that emptied the purse would read as if it had failed.
      if (current != nullptr && !current->refusal.empty() && current->id == last_usable_) return;
    }
    draw_help(widgets, area, ui::small_text.sized(15));
  }

  std::function<Page(int)> describe_;
  int tab_;
  double opened_;
  /// The last control that was selected while it could be used.
  ui::ControlId last_usable_;
  int tab_count_ = 0;
  bool has_columns_ = false;
  std::string backdrop_;
  std::vector<QuickAction> quick_actions_;
  std::optional<Action> toggle_;
};

}  // namespace

void open_page(ScreenContext& context, std::function<Page(int tab)> describe, int first_tab) {
  context.push(std::make_unique<PageScene>(context, std::move(describe), first_tab));
}

Rect draw_entry(const ui::Painter& painter, Rect area, std::string_view picture, const std::string& name,
                const std::string& text) {
  Rect head = area.cut_top(picture.empty() ? 34 : 72, 8);
  if (!picture.empty()) painter.picture(head.cut_left(72, 14), picture);
  painter.label(head, name, ui::title_text.sized(22).in(palette::gold));
  area.cut_top(
      painter.paragraph(Rect{area}.cut_top(std::min(area.height, 190.0F)), text, ui::body_text.sized(17)),
      10);
  return area;
}

std::string gold_text(const ViewContext& context) {
  return context.phrases("hud.gold", {{"gold", context.state().party.gold}});
}

}  // namespace delvewick::scenes
