#pragma once

#include <memory>
#include <span>

#include "engine/ui/widgets.h"
#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// A scene made of widgets.
class Screen : public scene::Scene {
 public:
  explicit Screen(ScreenContext& context) : context_{&context} {}

  void handle(const Input& input) final;
  void draw(platform::Canvas& canvas) final;
  void draw_scenery(platform::Canvas& canvas) final;
  void suspend() override { got_fresh_press_ = false; }

 protected:
  /// Draws the background, behind the text and controls.
  virtual void compose_scenery(const ui::Painter& /*painter*/) {}
  virtual void compose(ui::Widgets& widgets) = 0;
  /// Sees each input before the controls do, and returns whether it has dealt with it.
  virtual bool intercept(const Input& /*input*/) { return false; }
  virtual void go_back() { context_->pop(); }

  ScreenContext& context() const { return *context_; }
  const Phrases& phrases() const { return context_->phrases; }
  ui::Controls& controls() { return controls_; }
  bool is_on_top() const { return context_->is_on_top(*this); }

  /// What the current control does, or why it is disabled.
  void draw_help(const ui::Widgets& widgets, Rect area,
                 const ui::TextStyle& style = ui::body_text.sized(16)) const;
  /// The Back button, with its key, at the left of `area`. Returns the width that it took.
  float draw_back(const ui::Widgets& widgets, Rect area, const std::string& label = "");

 private:
  ScreenContext* context_;
  ui::Controls controls_;
  bool got_fresh_press_ = false;
};

/// A Screen that needs a wider context than ScreenContext.
template <class Context>
class ScreenWith : public Screen {
 public:
  explicit ScreenWith(Context& context) : Screen{context}, wide_context_{&context} {}

 protected:
  Context& context() const { return *wide_context_; }

 private:
  Context* wide_context_;
};

/// `preferred` if that choice is usable, or else the first that is; 0 if none is.
int first_usable(std::span<const Choice> choices, int preferred = 0);

/// A painter at the player's text size.
ui::Painter painter_for(const ScreenContext& context, platform::Canvas& canvas);

}  // namespace delvewick::scenes
