#include "game/designer/model/storage.h"

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/json_peek.h"
#include "engine/core/output.h"
#include "engine/core/text.h"
#include "engine/level_file/level_file.h"
#include "engine/maps/map_picture.h"
#include "engine/maps/text_map.h"
#include "engine/platform/image_file.h"
#include "game/campaign/delve_file.h"
#include "game/content/outline_file.h"

namespace delvewick::designer {

importers::ImportOptions import_options(const game::Content& content) {
  const auto& themes = content.import_themes;
  return {.themes = {themes[game::ImportedMaps::plain].name, themes[game::ImportedMaps::lava].name}};
}

Result<DesignFile> read_design(const std::filesystem::path& file, const importers::ImportOptions& options) {
  return catching([&] {
    DesignFile design{.file = absolute_path(file), .options = options};
    if (std::error_code absent; std::filesystem::is_directory(file, absent) || game::is_delve_file(file)) {
      design.contents = or_throw(read_adventure(file, design.warnings));
      return design;
    }
    std::string text = or_throw(read_file(file));
    if (!importers::is_gridmonger_map(text)) {
      Result<std::string> decoded = decode_text(std::move(text));
      if (!decoded) throw Failure{fmt::format("{}: {}", utf8_of(file), decoded.error().message)};
      text = *std::move(decoded);
    }
    design.hash = hash_bytes(text);
    const std::string format = declared_format(text);
    if (format == level_format) {
      design.contents = or_throw(parse_annotated_level(text, utf8_of(file), design.warnings));
    } else if (format == "delvewick-preset") {
      design.contents = or_throw(generator::load_preset(file, design.warnings));
    } else if (format == game::campaign_format) {
      design.contents = or_throw(read_adventure(file, design.warnings));
    } else if (format.starts_with("delvewick-")) {
      throw Failure{fmt::format(
          "{}: this is a {} file; the workbench opens adventures, levels, presets and other tools' maps",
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
  const std::filesystem::path path = path_from_utf8(name);
  if (!is_safe_file_name(path.is_absolute() ? utf8_of(path.filename()) : name)) {
    return failure(R"(A name cannot start with a dot, hold any of / \ : * ? " < > |, )"
                   "or be a device's on Windows, such as nul or con.");
  }
  return path.is_absolute() ? path : folder / path;
}

std::string_view extension_of(ExportFormat format) {
  return names(".json", ".txt", ".png")[index_of(format)];
}

std::string_view output_kind(ExportFormat format) {
  return std::array{level_format, text_map_kind, png_kind}[index_of(format)];
}

Result<DesignSaveReport> export_level(const AnnotatedLevel& design, const game::Content& content,
                                      std::span<const Cell> flagged, ExportFormat format,
                                      const std::filesystem::path& file) {
  const auto glyphs_of = [](const auto& table) {
    return [&table](std::string_view type) {
      const auto* kind = table.find({std::string{type}});
      return kind ? kind->glyph : '*';
    };
  };
  return catching([&] {
    if (format == ExportFormat::json)
      return or_throw(save_design(file, level_files(), or_throw(level_text(design))));
    or_throw(check_output(file, output_kind(format)));
    if (format == ExportFormat::png) {
      or_throw(platform::save_png(file, map_picture(design.level, content.looks, flagged)));
    } else {
      or_throw(write_file(file, text_map(design.level, content.looks,
                                         {.monster_symbol = glyphs_of(content.monsters),
                                          .item_symbol = glyphs_of(content.items)})));
    }
    return DesignSaveReport{};
  });
}

}  // namespace delvewick::designer
