#include "game/designer/model/storage.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/json_glance.h"
#include "engine/core/text.h"
#include "engine/dungeon/level_file.h"
#include "engine/dungeon/map_picture.h"
#include "engine/dungeon/text_map.h"
#include "engine/platform/image_file.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view unfit_for_names = R"(/\:*?"<>|)";

bool is_unfit_for_names(char letter) {
  return unfit_for_names.find(letter) != std::string_view::npos || static_cast<unsigned char>(letter) < ' ';
}

}  // namespace

Result<Design> read_design(const std::filesystem::path& file, const importers::ImportOptions& options) {
  return catching([&] {
    Design design{.file = file, .options = options};
    std::string text = or_throw(read_text_file(file));
    const std::string format = declared_format(text);
    if (format == level_format) {
      design.contents = or_throw(parse_level(std::move(text), utf8_of(file), design.warnings));
    } else if (format == "delvewick-preset") {
      design.contents = or_throw(generator::load_preset(file, design.warnings));
    } else if (format.starts_with("delvewick-")) {
      throw Failure{
          fmt::format("{}: this is a {} file; the workbench opens levels, presets and other tools' maps",
                      utf8_of(file), format)};
    } else {
      design.contents = or_throw(importers::import_map(std::move(text), utf8_of(file), options));
    }
    return design;
  });
}

Result<std::filesystem::path> file_named(std::string_view typed, const std::filesystem::path& folder,
                                         std::string_view extension) {
  std::string name{trimmed(typed)};
  if (name.empty()) return failure("Type a name.");
  if (!plain_name(name).ends_with(extension)) name += extension;
  if (path_from_utf8(name).is_absolute()) return path_from_utf8(name);
  if (name.starts_with('.') || std::ranges::any_of(name, is_unfit_for_names))
    return failure("A name cannot start with a dot, or hold any of {}", unfit_for_names);
  return folder / path_from_utf8(name);
}

std::string as_file_name(std::string_view text) {
  std::string name{trimmed(text)};
  std::ranges::replace_if(name, [](char letter) { return letter == '.' || is_unfit_for_names(letter); }, '_');
  return name;
}

std::string_view extension_of(ExportFormat format) {
  return names(".json", ".txt", ".png")[index_of(format)];
}

Result<> export_level(const Level& level, const game::Content& content, std::span<const Cell> flagged,
                      ExportFormat format, const std::filesystem::path& file) {
  if (format == ExportFormat::json) return save_level(file, level);
  if (format == ExportFormat::png) return platform::save_png(file, map_picture(level, flagged));
  const auto glyphs_of = [](const auto& table) {
    return [&table](std::string_view type) {
      const auto* kind = table.find({std::string{type}});
      return kind ? kind->glyph : '*';
    };
  };
  return write_file(file, text_map(level, {.monster_symbol = glyphs_of(content.monsters),
                                           .item_symbol = glyphs_of(content.items)}));
}

}  // namespace delvewick::designer
