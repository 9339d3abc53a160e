#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "engine/core/output.h"
#include "engine/core/ranges.h"
#include "engine/core/seed.h"
#include "engine/core/text.h"
#include "engine/level_file/level_file.h"
#include "engine/maps/map_picture.h"
#include "engine/maps/puzzle_maps.h"
#include "engine/platform/image_file.h"
#include "engine/puzzles/placing.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

enum class LevelFormat { json, ascii, png };
constexpr auto names_of(LevelFormat) { return names("json", "ascii", "png"); }

/// Also refuses an output that would replace something else.
LevelFormat format_for(const std::string& format, const std::string& output, const GeneratorFlags& flags) {
  const LevelFormat by_name = plain_name(output).ends_with(".png") ? LevelFormat::png : LevelFormat::json;
  const LevelFormat chosen = format.empty() ? by_name : parse_choice<LevelFormat>("--format", format);
  constexpr std::array kinds{level_format, text_map_kind, png_kind};
  or_throw(check_output(path_from_utf8(output), kinds[index_of(chosen)], inputs_of(flags)));
  return chosen;
}

std::string level_as(LevelFormat format, const Level& level, const LevelFactory& factory) {
  if (format == LevelFormat::json) return level_json(level).pretty_text();
  if (format == LevelFormat::ascii) return factory.map_of(level);
  return or_throw(platform::encode_png(map_picture(level, factory.world().content.looks)));
}

PuzzleKind puzzle_kind_for(const PuzzleOptions& options, std::string_view seed) {
  const auto grade = parse_choice<PuzzleGrade>("GRADE", options.grade);
  if (const auto riddle = from_name<Riddle>(plain_name(options.family)))
    return {PuzzleFamily::clues, grade, *riddle};
  const auto family = parse_choice<PuzzleFamily>("FAMILY", options.family);
  const bool has_liars = family == PuzzleFamily::clues && Random::stream(seed, "riddle").chance(50);
  return {family, grade, has_liars ? Riddle::liars : Riddle::order};
}

}  // namespace

int run_generate(const GenerateOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    const LevelFormat format = format_for(options.format, options.output, options.generator_flags);
    const LevelFactory factory{options.generator_flags, console};
    write_output(console, options.output,
                 level_as(format, factory.make(options.seed, options.depth), factory));
    return exit_done;
  });
}

int run_puzzle(const PuzzleOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    const LevelFormat format = format_for(options.format, options.output, {});
    const std::string seed = or_throw(parse_seed(options.seed));
    const PuzzleKind kind = puzzle_kind_for(options, seed);
    const Area usual = usual_puzzle_area(kind);
    const auto [width, height] = options.size.empty()
                                     ? std::pair{usual.width, usual.height}
                                     : or_throw(parse_two_numbers("--size", "WxH", options.size));
    const Level level = or_throw(puzzle_level(kind, seed, width, height));
    std::string bytes = level_as(format, level, LevelFactory{{}, console});
    if (format == LevelFormat::ascii) {
      bytes += puzzle_caption(level.puzzles.front()) + '\n';
      for (const Clue& clue : level.puzzles.front().clues) bytes += clue_caption(clue) + '\n';
    }
    write_output(console, options.output, bytes);
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
