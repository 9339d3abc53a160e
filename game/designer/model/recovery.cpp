#include "game/designer/model/recovery.h"

#include <algorithm>

#include "engine/core/files.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view recovery_format = "delvewick-recovery";
constexpr int recovery_version = 1;
// JSON numbers are exact only up to 53 bits.
constexpr int half_hash_bits = 32;
constexpr std::int64_t largest_half_hash = 0xffffffff;

std::filesystem::path lock_file_of(std::filesystem::path file) { return file.replace_extension(".lock"); }

Result<> remove_recovery_file(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error)) return {};
  std::filesystem::remove(file, error);
  if (error) return failure("{}: cannot be removed: {}", utf8_of(file), error.message());
  return {};
}

std::string recovery_text(const Work& work) {
  const LevelSource& source = *work.source;
  JsonValue file = JsonValue::document(recovery_format, recovery_version)
                       .set("seed", work.params.seed)
                       .set("depth", work.params.depth)
                       .set("preset", work.params.preset)
                       .set("source", source.kind)
                       .set("file", utf8_of(source.file))
                       .set("file_hash_high", source.file_hash >> half_hash_bits)
                       .set("file_hash_low", source.file_hash & largest_half_hash)
                       .set("level_is_saved", !work.has_unsaved_level());
  if (work.params.tuned) {
    file.set("sliders_name", work.params.tuned->name)
        .set("sliders", generator::preset_json(*work.params.tuned));
  }
  return file.set("level", or_throw(level_text(work.design))).pretty_text();
}

Work read_recovery(JsonNode root, const std::string& name) {
  root.expect_format(recovery_format, recovery_version);
  Warnings unheard;
  Work work{or_throw(parse_annotated_level(root["level"].as_text(), name, unheard)),
            {root["seed"].as_text(), root["depth"].as_int(1, greatest_depth), root["preset"].as_text()},
            std::make_shared<LevelSource>()};
  if (const auto sliders = root.find("sliders")) {
    work.params.tuned = generator::read_preset(*sliders);
    work.params.tuned->name = root["sliders_name"].as_text();
  }
  const auto half_hash = [&](std::string_view field) {
    return static_cast<std::uint64_t>(root[field].as_int64(0, largest_half_hash));
  };
  LevelSource& source = *work.source;
  source.kind = root["source"].as<LevelSource::Kind>();
  source.file = path_from_utf8(root["file"].as_text());
  source.file_hash = half_hash("file_hash_high") << half_hash_bits | half_hash("file_hash_low");
  if (root["level_is_saved"].as_bool()) source.saved = work.design;
  return work;
}

}  // namespace

std::vector<AbandonedWork> find_abandoned_work(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files = files_in(folder, ".json");
  std::error_code gone;
  std::ranges::stable_sort(files, std::greater{},
                           [&](const auto& file) { return std::filesystem::last_write_time(file, gone); });
  std::vector<AbandonedWork> found;
  for (const std::filesystem::path& file : files) {
    std::optional<FileLock> lock = FileLock::try_take(lock_file_of(file));
    if (!lock || !std::filesystem::exists(file, gone)) continue;
    Warnings unheard;
    found.push_back({file, *std::move(lock), read_json_file(file, unheard, [&](JsonNode root) {
                       return read_recovery(root, utf8_of(file));
                     })});
  }
  return found;
}

Result<> delete_abandoned_work(const AbandonedWork& abandoned) {
  return remove_recovery_file(abandoned.file);
}

Result<> RecoveryFile::keep(const Work& work) {
  if (!work.has_unsaved_level() && !work.params.tuned) return remove();
  if (!lock_) claim_file();
  const Result<> written = catching([&] { or_throw(write_file(file_, recovery_text(work))); });
  // In an unwritable folder no real lock was taken, so claim the file again next time.
  std::error_code absent;
  if (!written && !std::filesystem::exists(file_, absent)) lock_.reset();
  return written;
}

Result<> RecoveryFile::remove() { return lock_ ? remove_recovery_file(file_) : Result<>{}; }

void RecoveryFile::claim_file() {
  for (int number = 1; !lock_; ++number) {
    file_ = folder_ / fmt::format("{}.json", number);
    lock_ = FileLock::try_take(lock_file_of(file_));
    std::error_code absent;
    if (std::filesystem::exists(file_, absent)) lock_.reset();
  }
}

}  // namespace delvewick::designer
