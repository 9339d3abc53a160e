#pragma once

#include <filesystem>
#include <string>

#include "engine/core/json_edit.h"

// The one way in which the workbench writes a level, a preset or a vault.
namespace delvewick::designer {

struct DesignFormat {
  std::string_view name;
  FormatReader read;
};

DesignFormat level_files();
DesignFormat preset_files();
DesignFormat vault_files();

struct DesignSaveReport {
  /// False if the file was already up to date.
  bool is_written = true;
  /// Where the old file was kept, if it was.
  std::filesystem::path backup;
};

/// NAME.bak, or NAME.2.bak and so on.
std::filesystem::path unused_backup_name(const std::filesystem::path& file);

enum class Backup : std::uint8_t { if_needed, always };

/// Refuses to replace a read-only file or one of another kind. If the old file holds anything that `text`
/// lacks and the workbench cannot show, such as a comment, it is first copied to a new file beside it.
Result<DesignSaveReport> save_design(const std::filesystem::path& file, const DesignFormat& format,
                                     const std::string& text, Backup backup = Backup::if_needed);

/// Empty if the file is missing or is not a valid file of that format.
UnknownFields unknown_fields_in(const std::filesystem::path& file, const DesignFormat& format);

}  // namespace delvewick::designer
