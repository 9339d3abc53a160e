#pragma once

#include <memory>
#include <span>

#include "engine/ui/widgets.h"
#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

using platform::Input;
using ui::Choice;
using ui::Point;
using ui::Rect;
namespace palette = ui::palette;

using ScenePointer = std::unique_ptr<scene::Scene>;

/// A scene made of widgets.
class Screen : public scene::Scene {
 public:
  explicit Screen(SceneContext& context) : context_{&context} {}

  void handle(const Input& input) final;
  void draw(platform::Canvas& canvas) final;
  void draw_scenery(platform::Canvas& canvas) final;
  void suspend() override { got_fresh_press_ = false; }

 protected:
  /// What lies behind the words and controls.
  virtual void compose_scenery(const ui::Painter& /*painter*/) {}
  virtual void compose(ui::Widgets& widgets) = 0;
  /// Sees each input before the controls do, and returns whether it has dealt with it.
  virtual bool intercept(const Input& /*input*/) { return false; }
  virtual void go_back() { context_->scenes.pop(); }

  SceneContext& context() const { return *context_; }
  const Phrases& phrases() const { return context_->phrases; }
  ui::Controls& controls() { return controls_; }
  bool is_on_top() const { return context_->scenes.top() == this; }

  /// What the current control does, or why it is disabled.
  void draw_help(const ui::Widgets& widgets, Rect area,
                 const ui::TextStyle& style = ui::body_text.sized(16)) const;
  /// The way out, with its key, at the left of `area`. Returns the width that it took.
  float draw_back(const ui::Widgets& widgets, Rect area);

 private:
  SceneContext* context_;
  ui::Controls controls_;
  bool got_fresh_press_ = false;
};

/// `wished` if that choice is usable, or else the first that is; 0 if none is.
int first_usable(std::span<const Choice> choices, int preferred = 0);

/// A painter at the player's text size.
ui::Painter painter_for(const SceneContext& context, platform::Canvas& canvas);

}  // namespace delvewick::scenes
