#include "game/designer/model/recovery.h"

#include <algorithm>
#include <sstream>

#include "engine/core/files.h"
#include "game/designer/editing/reshaping.h"

namespace delvewick::designer {
namespace {

constexpr std::string_view recovery_format = "delvewick-recovery";
constexpr int recovery_version = 1;
// JSON numbers are exact only up to 53 bits.
constexpr int half_hash_bits = 32;
constexpr std::int64_t largest_half_hash = 0xffffffff;

std::filesystem::path lock_file_of(std::filesystem::path file) { return file.replace_extension(".lock"); }

std::filesystem::path parts_folder_of(std::filesystem::path file) { return file.replace_extension(".parts"); }

void remove_recovery_parts(const std::filesystem::path& file) {
  std::error_code stays;
  std::filesystem::remove_all(parts_folder_of(file), stays);
}

Result<> remove_recovery_file(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error)) return {};
  std::filesystem::remove(file, error);
  if (error) return failure("{}: cannot be removed: {}", utf8_of(file), error.message());
  return {};
}

JsonValue stamps_json(const FileStamps& stamps) {
  return JsonValue::list(stamps, [](const auto& named) {
    return JsonValue::object()
        .set("name", named.first)
        .set("hashes", fmt::format("{} {}", named.second.on_disk, named.second.as_written));
  });
}

FileStamps read_stamps(JsonNode root) {
  FileStamps stamps;
  for (const JsonNode entry : root.items_of("stamps")) {
    FileStamp& stamp = stamps[entry["name"].as_text()];
    std::istringstream{entry["hashes"].as_text()} >> stamp.on_disk >> stamp.as_written;
  }
  return stamps;
}

std::string recovery_text(const Work& work, RecoveryParts& parts) {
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
  JsonValue adventure = parts.write(work.adventure.get());
  if (work.adventure == nullptr) return file.set("level", or_throw(level_text(work.design))).pretty_text();
  return file.set("adventure", std::move(adventure)).set("stamps", stamps_json(source.stamps)).pretty_text();
}

Work read_recovery(JsonNode root, const std::filesystem::path& file) {
  root.expect_format(recovery_format, recovery_version);
  Warnings unheard;
  const auto adventure = root.find("adventure");
  Work work{adventure ? AnnotatedLevel{blank_level()}
                      : or_throw(parse_annotated_level(root["level"].as_text(), utf8_of(file), unheard)),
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
  if (adventure) {
    work.adventure =
        std::make_shared<const Adventure>(read_recovery_parts(*adventure, parts_folder_of(file)));
    source.stamps = read_stamps(root);
  }
  if (root["level_is_saved"].as_bool()) {
    source.saved = work.design;
    source.saved_adventure = work.adventure;
  }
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
                       return read_recovery(root, file);
                     })});
  }
  return found;
}

Result<> delete_abandoned_work(const AbandonedWork& abandoned) {
  return remove_recovery_file(abandoned.file).map([&] { remove_recovery_parts(abandoned.file); });
}

Result<> RecoveryFile::keep(const Work& work) {
  if (!work.has_unsaved_level() && !work.params.tuned) return remove().map([&] { prepare_parts(work); });
  if (!lock_) claim_file();
  const Result<> written = catching([&] {
    or_throw(write_file(file_, recovery_text(work, parts_)));
    parts_.remove_unlisted();
  });
  // In an unwritable folder no real lock was taken, so claim the file again next time.
  std::error_code absent;
  if (!written && !std::filesystem::exists(file_, absent)) lock_.reset();
  return written;
}

Result<> RecoveryFile::remove() { return lock_ ? remove_recovery_file(file_) : Result<>{}; }

RecoveryFile::~RecoveryFile() {
  if (std::error_code unreadable; lock_ && !std::filesystem::exists(file_, unreadable) && !unreadable)
    remove_recovery_parts(file_);
}

// So that the first edit after opening or saving an adventure writes no more than any other.
void RecoveryFile::prepare_parts(const Work& work) {
  if (!lock_ && work.adventure == nullptr) return;
  if (!lock_) claim_file();
  // Nothing is unsaved yet. A folder that cannot be written is reported once something is.
  if (!catching([&] { parts_.write(work.adventure.get()); })) return;
  parts_.remove_unlisted();
}

void RecoveryFile::claim_file() {
  for (int number = 1; !lock_; ++number) {
    file_ = folder_ / fmt::format("{}.json", number);
    lock_ = FileLock::try_take(lock_file_of(file_));
    std::error_code absent;
    if (std::filesystem::exists(file_, absent)) lock_.reset();
  }
  // A window that was killed before it wrote its file may have left some.
  remove_recovery_parts(file_);
  parts_.use_folder(parts_folder_of(file_));
}

}  // namespace delvewick::designer
