#include "game/scenes/context/viewport.h"

namespace delvewick::scenes {

void Viewport::draw(platform::Canvas& canvas, platform::Rect area, view::ViewInput view_input,
                    const Settings& settings) {
  if (canvas.is_dry()) return;
  if (!settings.adaptive_scale || adaptive_scale_.most_percent() != settings.render_scale)
    adaptive_scale_ = AdaptiveScale{settings.render_scale};
  const float scale = canvas.scale() * static_cast<float>(adaptive_scale_.percent()) / 100;
  const int width = std::max(1, static_cast<int>(std::lround(area.width * scale)));
  const int height = std::max(1, static_cast<int>(std::lround(area.height * scale)));
  if (frame_.width != width || frame_.height != height) frame_ = Image{width, height};

  view_input.options.brightness *= static_cast<float>(settings.brightness) / 100;
  view_input.options.flicker = settings.flicker && !settings.reduced_motion;
  view_input.options.is_reduced = adaptive_scale_.percent() < 100;
  // Only the view is timed: waiting for the display and drawing the text cost the same at any scale.
  const double start = platform::clock_seconds();
  const auto drawn = view_->draw(view_input, frame_);
  if (settings.adaptive_scale) adaptive_scale_.record(platform::clock_seconds() - start);
  if (drawn) {
    canvas.stream(frame_, texture_, area);
  } else if (std::exchange(last_error_, drawn.error().message) != drawn.error().message) {
    problems_.push_back(last_error_);
  }
}

void Viewport::prepare(const District& district, std::string_view theme) {
  // The view keeps only a few, so older wishes lapse.
  constexpr std::size_t most_wanted = 2;
  if (wanted_districts_.size() == most_wanted) wanted_districts_.erase(wanted_districts_.begin());
  wanted_districts_.emplace_back(district, theme);
}

void Viewport::begin_preparing(const Looks& looks) {
  for (const auto& [district, theme] : wanted_districts_) view_->prepare(looks, district, theme);
  wanted_districts_.clear();
}

Image Viewport::thumbnail() const {
  constexpr int widest = 480;
  Image small = frame_;
  while (small.width > widest) small = platform::halved(small);
  return small;
}

Warnings Viewport::take_problems() {
  for (std::string& warning : view_->take_warnings()) problems_.push_back(std::move(warning));
  return std::exchange(problems_, {});
}

}  // namespace delvewick::scenes
