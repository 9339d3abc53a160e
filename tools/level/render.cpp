#include <charconv>

#include "engine/core/exit_status.h"
#include "engine/core/text.h"
#include "engine/dungeon/level_file.h"
#include "engine/platform/image_file.h"
#include "game/view/snapshot.h"
#include "tools/level/console.h"
#include "tools/level/workshop.h"

namespace delvewick::level_tool {
namespace {

/// Two whole numbers in the given `form`, "X,Y" or "WxH".
Cell parse_two_numbers(std::string_view flag, std::string_view form, std::string_view text) {
  const std::string lowered = plain_name(text);
  const auto number_in = [&](std::string_view part) {
    int number = 0;
    part = trimmed(part);
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    if (error != std::errc{} || end != part.data() + part.size()) {
      throw Failure{fmt::format("{}: expected {}, found '{}'", flag, form, text)};
    }
    return number;
  };
  const std::size_t split = std::min(lowered.find(form[1]), lowered.size());
  return {number_in(lowered.substr(0, split)),
          number_in(lowered.substr(std::min(split + 1, lowered.size())))};
}

}  // namespace

int run_render(const RenderOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    if (options.file.empty() != options.seed.has_value())
      throw Failure{"render needs either a FILE or --seed"};
    const Cell size = parse_two_numbers("--size", "WxH", options.size);
    view::Shot shot{.width = size.x, .height = size.y};
    if (!options.at.empty()) shot.at = parse_two_numbers("--at", "X,Y", options.at);
    if (!options.facing.empty()) shot.facing = parse_choice<Direction>("--facing", options.facing);

    Warnings warnings;
    const Level level = options.seed ? Workshop{options.recipe, console}.make(*options.seed, options.depth)
                                     : or_throw(load_level(path_from_utf8(options.file), warnings));
    const Result<Image> frame = view::snapshot(resource_root() / "assets", level, shot, warnings);
    tell_warnings(console, warnings);
    deliver(console, options.output, or_throw(frame.and_then(platform::encode_png)));
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
