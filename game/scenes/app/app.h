#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "engine/platform/input_source.h"
#include "engine/platform/window.h"
#include "game/campaign/storage/campaign_folders.h"
#include "game/content/mods.h"
#include "game/scenes/app/scene_navigator.h"
#include "game/scenes/context/app_context.h"
#include "game/scenes/context/autosaver.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/words/translation.h"

namespace delvewick::scenes {

/// The running game: its window and devices, the scenes, and the loop that joins them.
class App {
 public:
  /// Throws a Failure that names the file if something that the game cannot do without is missing.
  App(const std::filesystem::path& resources, UserFolder folder, platform::PixelSize window_size);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  AppContext& context() { return context_; }
  DesignerHooks& designer_hooks() { return designer_hooks_; }
  platform::Window& window() { return window_; }
  const platform::Canvas& canvas() const { return canvas_; }
  platform::InputSource& input_source() { return input_; }

  /// The mods that could not be loaded, and that it would run without.
  const std::vector<game::BadMod>& bad_mods() const { return bad_mods_; }

  /// Runs until the player quits. Returns whether the game was saved.
  bool run();

  /// One pass of `run`'s loop: waits for input or the next frame. Returns whether it drew one.
  bool run_frame();

  // The steps of a frame, which tests call one at a time.
  std::vector<platform::Input> gather(double timeout);
  void handle(const platform::Input& input);
  void advance(double seconds);
  void draw(platform::Canvas::DrawMode mode = platform::Canvas::DrawMode::paint);
  /// Whether nothing needs drawing until there is input.
  bool is_idle() const;

 private:
  game::World load_world(const std::filesystem::path& resources);
  Settings recover_settings();
  void store_settings();
  /// What `advance` does once the clock has moved on by `seconds`.
  void update(double seconds);
  void apply_changed_settings();
  /// Brings the window, the sound and the words in line with the settings, from what they were `before`.
  void apply_settings(const Settings& before);
  /// Switches the pictures, sounds and words to those of the campaign that is open, or back.
  void follow_campaign();
  void draw_notice();

  Warnings problems_;
  UserFolder folder_;
  std::vector<game::BadMod> bad_mods_;
  view::ArtCheck art_check_;
  game::World world_;
  game::CampaignFolders campaign_folders_;
  /// That of the campaign whose pictures, sounds and words are in use.
  std::shared_ptr<const game::DungeonPlan> followed_plan_;
  Languages languages_;
  /// The standard campaign's, and those in use.
  Phrases standard_phrases_;
  Phrases phrases_;
  Settings settings_;
  Settings applied_settings_;
  Settings stored_settings_;

  platform::Window window_;
  platform::Fonts fonts_;
  platform::Canvas canvas_{window_, fonts_};
  platform::InputSource input_;
  platform::Audio audio_;
  platform::PictureCache picture_cache_;
  Viewport viewport_;
  Autosaver autosaver_{
      {world_, {folder_.autosave(), folder_.saves(), folder_.hall_of_fame(), folder_.locks()}}};

  DesignerHooks designer_hooks_;
  platform::Device device_ = platform::Device::keyboard;
  double now_ = 0;

  Scenes scenes_;
  SceneNavigator navigator_{context_, [this] { follow_campaign(); }};
  AppContext context_{{scenes_, world_, phrases_, languages_, settings_, folder_, autosaver_, audio_,
                       picture_cache_, viewport_, navigator_, designer_hooks_, device_, now_}};
  double last_frame_ = platform::clock_seconds();
  double last_input_ = 0;
  bool focused_ = true;
};

}  // namespace delvewick::scenes
