#include "game/scenes/app/app.h"

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "game/campaign/checks/media_check.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/load_world.h"
#include "game/content/borrowed_art.h"
#include "game/scenes/app/campaign_media.h"
#include "game/scenes/menus/adventures.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/runs/saving.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/settings/log_file.h"

namespace delvewick::scenes {
namespace {

constexpr platform::PixelSize min_window_size{1024, 600};
constexpr double frame_seconds = 1.0 / 60;
constexpr double idle_frame_seconds = 0.25;
constexpr double seconds_until_idle = 30;
constexpr double notice_seconds = 9;

}  // namespace

App::App(const std::filesystem::path& resources, UserFolder folder, platform::PixelSize window_size)
    : folder_{std::move(folder)},
      world_{load_world(resources)},
      campaign_folders_{folder_.campaign_folders(),
                        {folder_.campaigns(), resources / "levels" / "campaigns"},
                        {folder_.kept_archives(), {folder_.root, folder_.saves()}}},
      languages_{or_throw(Languages::load(world_.content, folder_.text(), problems_))},
      standard_phrases_{languages_.phrases_in(Languages::english, problems_)},
      phrases_{standard_phrases_},
      settings_{recover_settings()},
      applied_settings_{settings_},
      stored_settings_{settings_},
      window_{or_throw(platform::Window::open("Delvewick", window_size, min_window_size))},
      fonts_{or_throw(platform::Fonts::open(window_.renderer(), resources / "fonts", folder_.fonts()))},
      audio_{world_.content.files, [this](const std::string& message) { log_problem(folder_, message); }},
      picture_cache_{window_.renderer(), world_.content.files,
                     [this](const std::string& message) { problems_.push_back(message); }},
      viewport_{world_.content.files, art_check_} {
  if (const auto icon = platform::load_image(world_.content.files.find("art/ui/window_icon.png"))) {
    window_.set_icon(*icon);
  }
  // A mod without its pictures can still be played, with stand-ins.
  if (!world_.content.mods.empty()) {
    for (std::string& fault : game::missing_pictures(world_.content, art_check_.over(world_.content.files)))
      problems_.push_back(std::move(fault));
    for (std::string& fault : game::missing_furnishings(world_, art_check_.over(world_.content.files)))
      problems_.push_back(std::move(fault));
    for (const std::string& warning : game::missing_sounds(world_.content)) log_problem(folder_, warning);
  }
  // A mod may reword the English too.
  translate(world_.content, standard_phrases_);
  apply_settings({});
}

App::~App() {
  // Scenes hold references to the context, so they are destroyed first.
  scenes_.quit();
  scenes_.settle();
}

game::World App::load_world(const std::filesystem::path& resources) {
  const game::Content own = or_throw(game::load_content(resources, {}, problems_));
  const auto can_be_played = [&](const game::Content& content) {
    Warnings told_later;
    return generator::load_library(content.files, told_later).and_then([&](const generator::Library&) {
      return game::check_theme_pictures(content, art_check_.over(content.files));
    });
  };
  return or_throw(game::world_with(
      game::with_sound_mods(own, folder_.mods(), can_be_played, bad_mods_, problems_), problems_));
}

// Unreadable settings must not stop the game from starting.
Settings App::recover_settings() {
  const Result<Settings> settings = load_settings(folder_.settings(), problems_);
  if (!settings)
    problems_.push_back(phrases_("options.unreadable", {{"cause", settings.error().message},
                                                        {"name", utf8_of(folder_.settings().filename())}}));
  return settings.value_or(Settings{});
}

bool App::run() {
  scenes_.settle();
  draw();
  window_.present();
  last_frame_ = platform::clock_seconds();
  while (scenes_.top()) run_frame();
  store_settings();
  // Quitting has already saved the run, unless that failed.
  return !autosaver_.has_unsaved_changes() || keep_saved(context_, true);
}

bool App::run_frame() {
  const double due = last_frame_ + (is_idle() ? idle_frame_seconds : frame_seconds);
  const auto inputs = gather(due - platform::clock_seconds());
  const std::string notice_before = context_.notice.text;
  // The whole frame uses the time at which input was read, or a slow frame would turn a tap into a hold.
  const double now = platform::clock_seconds();
  double seconds = now - std::exchange(last_frame_, now);
  // Use up the idle time first, or an animation started by this input would skip ahead.
  if (is_idle()) advance(std::exchange(seconds, 0));
  now_ += seconds;
  for (const Input& input : inputs) handle(input);
  update(seconds);

  const bool changed = !is_idle() || !inputs.empty() || context_.notice.text != notice_before;
  if (!changed || window_.is_minimised()) return false;
  draw();
  window_.present();
  return true;
}

std::vector<Input> App::gather(double timeout) {
  return input_.gather(timeout, window_.pixels_per_pointer_unit() / canvas_.scale(), now_);
}

void App::handle(const Input& input) {
  if (is<platform::QuitRequested>(input)) quit(context_);
  if (const auto* dropped = std::get_if<platform::FileDropped>(&input)) {
    const std::filesystem::path file = path_from_utf8(dropped->path);
    if (!designer_hooks_.is_in_use() && game::is_delve_file(file)) {
      offer_adventure(context_, file);
    } else {
      designer_hooks_.open_file(dropped->path);
    }
  }
  if (const auto* focus = std::get_if<platform::FocusChanged>(&input)) focused_ = focus->focused;
  if (const auto device = platform::device_of(input)) {
    device_ = *device;
    focused_ = true;
  }
  if (!is<platform::Exposed>(input)) last_input_ = now_;
  if (designer_hooks_.overlay_takes(input)) return;
  const bool may_act = !is<platform::PointerMoved, platform::Released, platform::Exposed>(input);
  // Two presses may come in one frame, so lay out again: the second must go to the screen that the first
  // opened.
  if (may_act) draw(platform::Canvas::DrawMode::dry);
  scenes_.handle(input);
}

void App::advance(double seconds) {
  now_ += seconds;
  update(seconds);
}

void App::update(double seconds) {
  scenes_.update(seconds);
  designer_hooks_.update_overlay(seconds);
  input_.set_caret(scenes_.top() ? scenes_.top()->caret() : std::nullopt,
                   window_.pixels_per_pointer_unit() / canvas_.scale());
  audio_.update();
  keep_saved(context_, false);
  apply_changed_settings();
  for (const std::string& problem : viewport_.take_problems()) context_.report_problem(problem);
  for (const std::string& problem : std::exchange(problems_, {})) context_.report_problem(problem);
  if (now_ - context_.notice.time > notice_seconds) context_.notice = {};
}

void App::apply_changed_settings() {
  if (settings_ == applied_settings_) return;
  apply_settings(std::exchange(applied_settings_, settings_));
  store_settings();
}

// Changes that could not be written go with the next ones, or on closing.
void App::store_settings() {
  if (settings_ == stored_settings_) return;
  if (const auto saved = save_settings(folder_.settings(), settings_, stored_settings_)) {
    stored_settings_ = settings_;
  } else {
    context_.report_problem(saved.error().message);
  }
}

void App::apply_settings(const Settings& before) {
  if (settings_.full_screen != before.full_screen) window_.set_full_screen(settings_.full_screen);
  audio_.set_volumes({settings_.effects_volume, settings_.music_volume, settings_.ambience_volume});
  if (settings_.language == before.language) return;
  // The autosaver's thread reads the content.
  keep_saved(context_, true);
  standard_phrases_ = languages_.phrases_in(settings_.language, problems_);
  phrases_ = followed_plan_ ? languages_.phrases_in(settings_.language, *followed_plan_, problems_)
                            : standard_phrases_;
  fonts_.set_direction(platform::direction_of_language(phrases_.file_text()));
  translate(world_.content, standard_phrases_);
}

void App::follow_campaign() {
  // A pack with no pictures of its own may still borrow some.
  const auto may_change_media = [](const game::DungeonPlan& own) {
    return own.pack.has_media || !own.pack.files.empty();
  };
  std::optional<game::Campaign>& campaign = context_.session().campaign;
  const std::shared_ptr<const game::DungeonPlan> plan = campaign ? campaign->plan() : nullptr;
  if (plan == followed_plan_) return;
  const bool had_media = followed_plan_ != nullptr && may_change_media(*followed_plan_);
  followed_plan_ = plan;
  phrases_ = plan ? languages_.phrases_in(settings_.language, *plan, problems_) : standard_phrases_;
  if (campaign) campaign->reword([this](game::Content& content) { translate(content, phrases_); });

  const bool has_media = plan != nullptr && plan->pack.has_media;
  if (!had_media && (plan == nullptr || !may_change_media(*plan))) return;
  SearchPath files = has_media ? campaign_media(*campaign, world_.content, campaign_folders_, art_check_,
                                                phrases_, problems_)
                               : world_.content.files;
  if (campaign) game::add_borrowed_art(files, campaign->content());
  // Sounds are remembered by path, and a newer .delve file may have the path of the last one.
  if (had_media && has_media && plan->pack.archive != nullptr) audio_.set_files(world_.content.files);
  audio_.set_files(files);
  picture_cache_.set_files(files);
  viewport_.set_files(files);
}

void App::draw(platform::Canvas::DrawMode mode) {
  scenes_.settle();
  canvas_.begin(mode);
  scenes_.draw(canvas_);
  draw_notice();
  if (canvas_.is_dry()) return;
  designer_hooks_.draw_overlay(canvas_);
  picture_cache_.evict_unused();
  viewport_.begin_preparing(context_.content().looks);
}

void App::draw_notice() {
  if (context_.notice.text.empty()) return;
  constexpr float width = 620;
  const ui::Painter painter = painter_for(context_, canvas_);
  const ui::TextStyle style = ui::body_text.sized(17).centred().in(context_.notice.color);
  const auto lines = std::min<std::size_t>(painter.lines_of(context_.notice.text, width, style).size(), 6);
  const Rect text{canvas_.bounds().centre().x - width / 2, 96, width,
                  static_cast<float>(lines) * painter.line_height(style)};
  painter.panel(text.inset(-16, -10));
  painter.paragraph(text, context_.notice.text, style);
}

bool App::is_idle() const {
  if (scenes_.top() && scenes_.top()->is_busy()) return false;
  return !focused_ || now_ - last_input_ > seconds_until_idle;
}

}  // namespace delvewick::scenes
