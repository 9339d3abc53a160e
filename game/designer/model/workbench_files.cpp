// The Workbench's level and preset as files: saving them, and noticing when something else has.
#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {
namespace {

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code absent;
  return std::filesystem::equivalent(one, other, absent);
}

bool holds_preset(const std::filesystem::path& file, generator::Preset preset) {
  std::error_code absent;
  Warnings unheard;
  preset.name = plain_name(utf8_of(file.stem()));
  return std::filesystem::is_regular_file(file, absent) && generator::load_preset(file, unheard) == preset;
}

}  // namespace

void Workbench::watch_level_file() {
  const bool is_watched = std::exchange(watched_source_, work().source) == work().source;
  if (adventure() != nullptr) {
    if (!is_watched) watch_folder();
    return;
  }
  level_file_ = source().kind == LevelSource::Kind::file ? FileWatch{{source().file}, ""} : FileWatch{};
  level_file_error_ =
      level_changed_on_disk(source().file)
          ? fmt::format("{}: it has changed on disk, and your edits are not saved; saving asks first",
                        utf8_of(source().file))
          : "";
}

bool Workbench::preset_changed_on_disk(const std::filesystem::path& file) const {
  return are_sliders_stale_ && is_same_file(file, preset_file());
}

bool Workbench::level_changed_on_disk(const std::filesystem::path& file) const {
  if (source().kind != LevelSource::Kind::file || !is_same_file(file, source().file)) return false;
  const Result<std::string> text = read_text_file(source().file);
  return !text || hash_bytes(*text) != source().file_hash;
}

void Workbench::reread_level() {
  const std::string file = utf8_of(source().file);
  Warnings unheard;
  const Result<std::string> text = read_text_file(source().file);
  Result<AnnotatedLevel> read =
      text.and_then([&](const std::string& json) { return parse_annotated_level(json, file, unheard); });
  if (!read) {
    level_file_error_ = read.error().message;
    return;
  }
  if (has_unsaved_level()) {
    watch_level_file();
    return;
  }
  level_file_error_.clear();
  work().source->file_hash = hash_bytes(*text);
  work().source->saved = *read;
  changes_ = diff_levels(level(), read->level).changes;
  commit();
  history_.draft({*std::move(read), params(), work().source}, "reload");
  commit();
  show_work();
}

std::optional<std::filesystem::path> Workbench::home() const {
  if (adventure() != nullptr && !source().file.empty()) return source().file;
  if (source().kind != LevelSource::Kind::file || is_inside(source().file, paths_.shipped_levels()))
    return std::nullopt;
  return source().file;
}

std::string Workbench::name() const {
  if (adventure() != nullptr)
    return source().file.empty() ? safe_file_stem(title_of(*adventure())) : utf8_of(source().file.filename());
  if (!source().file.empty()) return utf8_of(source().file.stem());
  // A seed may be far longer than a file's name.
  constexpr std::size_t longest_seed_in_name = 60;
  if (level().seed.empty() || level().seed.size() > longest_seed_in_name) return "new level";
  return safe_file_stem(fmt::format("seed {} depth {}", level().seed, level().depth));
}

Result<DesignSaveReport> Workbench::save_level_as(const std::filesystem::path& file) {
  commit();
  const bool is_contested = level_changed_on_disk(file);
  if (is_same_file(file, source().file) && source().kind == LevelSource::Kind::file && !is_contested &&
      !has_unsaved_level())
    return DesignSaveReport{.is_written = false};

  return catching([&] {
    const std::string text = or_throw(level_text(work().design));
    DesignSaveReport report =
        or_throw(save_design(file, level_files(), text, is_contested ? Backup::always : Backup::if_needed));
    *work().source = {
        .kind = LevelSource::Kind::file, .file = file, .file_hash = hash_bytes(text), .saved = work().design};
    has_unsaved_level_ = false;
    ++revisions_.work;
    watch_level_file();
    return report;
  });
}

/// Empty for a shipped preset.
std::filesystem::path Workbench::preset_file() const {
  for (const std::filesystem::path& file : files_in(paths_.own_presets(), ".json")) {
    if (plain_name(utf8_of(file.stem())) == params().preset) return file;
  }
  const std::filesystem::path file = path_from_utf8(params().preset);
  return file.has_extension() ? file : std::filesystem::path{};
}

Result<DesignSaveReport> Workbench::save_preset_as(const std::filesystem::path& file) {
  const std::string name = plain_name(utf8_of(file.stem()));
  const bool is_own = paths_.holds_own_preset(file);
  if (is_own && std::ranges::count(assets_.shipped.presets, name, &generator::Preset::name) > 0)
    return failure("'{}' is the name of a shipped preset. Choose another.", name);
  follow_files();

  return catching([&] {
    or_throw(generator::check_preset(inputs_.preset));
    DesignSaveReport report{.is_written = false};
    if (!holds_preset(file, inputs_.preset)) {
      const DesignFormat format = preset_files();
      UnknownFields unknown = unknown_fields_in(file, format);
      std::ranges::move(unknown_fields_in(preset_file(), format), std::back_inserter(unknown));
      const std::string text =
          or_throw(pretty_text_with(generator::preset_json(inputs_.preset), unknown, format.read));
      report = or_throw(
          save_design(file, format, text, preset_changed_on_disk(file) ? Backup::always : Backup::if_needed));
    }

    asset_files_.changes();
    reload(assets_, paths_);
    const LevelParams saved{params().seed, params().depth, is_own ? name : utf8_of(file)};
    rebuild_inputs(saved);
    commit();
    const std::string step = "change of preset";
    if (source().kind == LevelSource::Kind::generator && !has_unsaved_level()) {
      draft_generated(saved, step);
    } else {
      history_.draft({work().design, saved, work().source}, step);
      show_work();
    }
    commit();
    return report;
  });
}

}  // namespace delvewick::designer
