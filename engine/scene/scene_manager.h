#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "engine/scene/scene.h"

namespace delvewick::scene {

/// A stack of scenes over one model, which it owns and they borrow. A change to the stack waits
/// until the scene that asked for it has returned, so a scene may safely close itself.
template <class Model>
class SceneManager {
 public:
  template <class... Args>
  explicit SceneManager(Args&&... args) : model_{std::forward<Args>(args)...} {}

  Model& model() { return model_; }
  const Model& model() const { return model_; }

  void push(std::unique_ptr<Scene> scene) { changes_.push_back({0, std::move(scene)}); }
  void pop() { changes_.push_back({1, nullptr}); }
  void replace(std::unique_ptr<Scene> scene) { changes_.push_back({1, std::move(scene)}); }
  /// Closes every scene, and opens this one.
  void restart(std::unique_ptr<Scene> scene) { changes_.push_back({all, std::move(scene)}); }
  void quit() { restart(nullptr); }

  void handle(const platform::Input& input) {
    act_on_top([&](Scene& scene) { scene.handle(input); });
  }
  void update(double seconds) {
    act_on_top([&](Scene& scene) { scene.update(seconds); });
  }

  /// Draws the top scene, after any that are visible beneath it.
  void draw(platform::Canvas& canvas) {
    if (stack_.empty()) return;
    std::size_t lowest = stack_.size() - 1;
    while (lowest > 0 && stack_[lowest]->is_overlay()) --lowest;
    std::size_t lowest_whole = stack_.size() - 1;
    while (lowest_whole > lowest && !stack_[lowest_whole]->hides_text_below()) --lowest_whole;
    for (std::size_t index = lowest; index < lowest_whole; ++index) stack_[index]->draw_scenery(canvas);
    for (std::size_t index = lowest_whole; index < stack_.size(); ++index) stack_[index]->draw(canvas);
  }

  /// Null once the last scene has closed.
  Scene* top() const { return stack_.empty() ? nullptr : stack_.back().get(); }

  /// Applies the pending stack changes.
  void settle() {
    while (!changes_.empty()) {
      for (StackChange& change : std::exchange(changes_, {})) {
        if (change.closed == 0 && top()) top()->suspend();
        for (std::size_t count = 0; count < change.closed && top(); ++count) stack_.pop_back();
        if (change.opened) stack_.push_back(std::move(change.opened));
      }
      if (top()) top()->resume();
    }
  }

 private:
  static constexpr std::size_t all = static_cast<std::size_t>(-1);

  struct StackChange {
    std::size_t closed;
    std::unique_ptr<Scene> opened;
  };

  template <class Act>
  void act_on_top(const Act& act) {
    settle();
    if (top()) act(*top());
    settle();
  }

  // Declared first, so that it outlives the scenes that borrow it.
  Model model_;
  std::vector<std::unique_ptr<Scene>> stack_;
  std::vector<StackChange> changes_;
};

}  // namespace delvewick::scene
