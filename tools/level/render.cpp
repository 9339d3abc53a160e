#include "engine/core/exit_status.h"
#include "engine/core/output.h"
#include "engine/core/ranges.h"
#include "engine/level_file/level_file.h"
#include "engine/platform/image_file.h"
#include "game/view/snapshot.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

Cell two_numbers(std::string_view flag, std::string_view form, std::string_view text) {
  const auto [x, y] = or_throw(parse_two_numbers(flag, form, text));
  return {x, y};
}

}  // namespace

int run_render(const RenderOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    if (options.file.empty() != options.seed.has_value())
      throw Failure{"render needs either a FILE or --seed"};
    std::vector<std::filesystem::path> inputs = inputs_of(options.generator_flags);
    inputs.push_back(path_from_utf8(options.file));
    or_throw(check_output(path_from_utf8(options.output), png_kind, inputs));
    const Cell size = two_numbers("--size", "WxH", options.size);
    view::SnapshotOptions shot{.width = size.x, .height = size.y};
    if (!options.at.empty()) shot.at = two_numbers("--at", "X,Y", options.at);
    if (!options.facing.empty()) shot.facing = parse_choice<Direction>("--facing", options.facing);

    Warnings warnings;
    const LevelFactory factory{options.generator_flags, console};
    const Level level = options.seed ? factory.make(*options.seed, options.depth)
                                     : or_throw(load_level(path_from_utf8(options.file), warnings));
    const game::Content& content = factory.world().content;
    const Result<Image> frame = view::snapshot(content.files, content.looks, level, shot, warnings);
    print_warnings(console, warnings);
    write_output(console, options.output, or_throw(frame.and_then(platform::encode_png)));
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
