#pragma once

#include <string>
#include <variant>

#include "engine/generator/preset.h"
#include "engine/importers/import.h"
#include "game/content/content.h"
#include "game/designer/adventure/adventure_reading.h"
#include "game/designer/files/annotated_level.h"
#include "game/designer/files/saving.h"

// A designer's files, in and out.
namespace delvewick::designer {

/// A file that the workbench can open.
struct DesignFile {
  std::filesystem::path file;
  std::variant<AnnotatedLevel, importers::Import, generator::Preset, OpenedAdventure> contents;
  Warnings warnings;
  importers::ImportOptions options;
  /// The hash of the file's text.
  std::uint64_t hash = 0;
};

/// The usual options, with the content's themes for imported maps.
importers::ImportOptions import_options(const game::Content& content);

/// Tells an adventure, a level, a preset and another tool's map apart by content.
Result<DesignFile> read_design(const std::filesystem::path& file,
                               const importers::ImportOptions& options = {});

/// Resolves a typed name inside `folder`, unless it is an absolute path, and adds the extension if it is
/// missing. Refuses a name that is invalid on some system.
Result<std::filesystem::path> file_named(std::string_view typed, const std::filesystem::path& folder,
                                         std::string_view extension);

enum class ExportFormat : std::uint8_t { json, text, png };
constexpr auto names_of(ExportFormat) { return names("JSON level", "Text map", "Printable PNG map"); }

std::string_view extension_of(ExportFormat format);

/// What `check_output` calls a file of that format.
std::string_view output_kind(ExportFormat format);

/// The picture rings any `flagged` cells.
Result<DesignSaveReport> export_level(const AnnotatedLevel& design, const game::Content& content,
                                      std::span<const Cell> flagged, ExportFormat format,
                                      const std::filesystem::path& file);

}  // namespace delvewick::designer
