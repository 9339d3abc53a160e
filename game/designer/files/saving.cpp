#include "game/designer/files/saving.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/output.h"
#include "engine/core/text.h"
#include "engine/generator/preset.h"
#include "engine/generator/vault.h"
#include "engine/level_file/level_file.h"

namespace delvewick::designer {
namespace {

bool is_carried_over(const std::string& old_text, const std::string& new_text, const DesignFormat& format) {
  // Compare without the owners' paths, since an edit renumbers list entries.
  const auto fields_of = [&](const std::string& text) {
    return unknown_fields(text, format.read).map([](UnknownFields fields) {
      for (UnknownField& field : fields) field.owner.clear();
      std::ranges::sort(fields);
      return fields;
    });
  };
  const Result<UnknownFields> before = fields_of(old_text);
  const Result<UnknownFields> after = fields_of(new_text);
  return before && after && survives_rewriting(old_text) && std::ranges::includes(*after, *before);
}

}  // namespace

// The backup's name must not end in ".json", or it would be loaded as another preset or vault.
std::filesystem::path unused_backup_name(const std::filesystem::path& file) {
  for (int number = 1;; ++number) {
    std::filesystem::path backup = file;
    backup += number == 1 ? ".bak" : fmt::format(".{}.bak", number);
    std::error_code absent;
    if (!std::filesystem::exists(std::filesystem::symlink_status(backup, absent))) return backup;
  }
}

DesignFormat level_files() { return {level_format, read_level}; }
DesignFormat preset_files() { return {"delvewick-preset", generator::read_preset}; }
DesignFormat vault_files() { return {"delvewick-vault", generator::read_vault}; }

Result<DesignSaveReport> save_design(const std::filesystem::path& file, const DesignFormat& format,
                                     const std::string& text, Backup backup) {
  return catching([&] {
    or_throw(check_output(file, format.name));
    DesignSaveReport report;
    std::error_code absent;
    const std::string old = std::filesystem::is_regular_file(file, absent) ? or_throw(read_file(file)) : "";
    if (old == text) return DesignSaveReport{.is_written = false};
    if (!old.empty() &&
        (backup == Backup::always || !is_carried_over(decode_text(old).value_or(""), text, format))) {
      report.backup = unused_backup_name(file);
      or_throw(write_file(report.backup, old));
    }
    or_throw(write_file(file, text));
    return report;
  });
}

UnknownFields unknown_fields_in(const std::filesystem::path& file, const DesignFormat& format) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(file, absent)) return {};
  return read_text_file(file)
      .and_then([&](const std::string& text) { return unknown_fields(text, format.read); })
      .value_or(UnknownFields{});
}

}  // namespace delvewick::designer
