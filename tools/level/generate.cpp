#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "engine/core/output.h"
#include "engine/core/text.h"
#include "engine/level_file/level_file.h"
#include "engine/maps/map_picture.h"
#include "engine/platform/image_file.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

enum class LevelFormat { json, ascii, png };
constexpr auto names_of(LevelFormat) { return names("json", "ascii", "png"); }

LevelFormat format_for(const GenerateOptions& options) {
  if (!options.format.empty()) return parse_choice<LevelFormat>("--format", options.format);
  return plain_name(options.output).ends_with(".png") ? LevelFormat::png : LevelFormat::json;
}

}  // namespace

int run_generate(const GenerateOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    const LevelFormat format = format_for(options);
    constexpr std::array kinds{level_format, text_map_kind, png_kind};
    or_throw(check_output(path_from_utf8(options.output), kinds[index_of(format)],
                          inputs_of(options.generator_flags)));
    const LevelFactory factory{options.generator_flags, console};
    const Level level = factory.make(options.seed, options.depth);
    if (format == LevelFormat::json) write_output(console, options.output, level_json(level).pretty_text());
    if (format == LevelFormat::ascii) write_output(console, options.output, factory.map_of(level));
    if (format == LevelFormat::png)
      write_output(console, options.output,
                   or_throw(platform::encode_png(map_picture(level, factory.world().content.looks))));
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
