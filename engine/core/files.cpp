#include "engine/core/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <thread>

#include "engine/core/file_names.h"
#include "engine/core/folders.h"
#include "engine/core/system.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::error_code last_error() { return {errno, std::generic_category()}; }

enum class Sync { no, yes };

// Every call is checked, because a full disk may be reported as late as the close.
std::error_code write_bytes(const fs::path& path, std::string_view bytes, Sync sync) {
  OpenFile file{system::open_file(path, system::Access::write)};
  if (!file) return last_error();
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) return last_error();
  if (std::fflush(file.get()) != 0) return last_error();
  if (sync == Sync::yes && !system::sync_file(file.get())) return last_error();
  if (std::fclose(file.release()) != 0) return last_error();
  return {};
}

std::error_code rename_when_free(const fs::path& from, const fs::path& to) {
  constexpr int most_retries = 20;
  std::error_code error = system::rename_file(from, to);
  for (int retry = 0; retry < most_retries && error == std::errc::device_or_resource_busy; ++retry) {
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
    error = system::rename_file(from, to);
  }
  return error;
}

// Keeps a private file private. Errors are ignored, because some file systems have no permissions.
void copy_permissions(const fs::path& from, const fs::path& to) {
  std::error_code ignored;
  if (const fs::file_status old = fs::status(from, ignored); fs::is_regular_file(old))
    fs::permissions(to, old.permissions(), ignored);
}

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  // Resolved first, so that a link's target is replaced and not the link.
  const fs::path target = absolute_path(path);
  fs::create_directories(target.parent_path(), error);
  if (error) return error;

  fs::path temporary = target;
  temporary += fmt::format(".{}.tmp", system::process_id());
  error = write_bytes(temporary, bytes, Sync::yes);
  if (!error) {
    copy_permissions(target, temporary);
    error = rename_when_free(temporary, target);
  }
  if (error) {
    std::error_code ignored;
    fs::remove(temporary, ignored);
    return error;
  }
  system::sync_folder(target.parent_path());
  return {};
}

}  // namespace

fs::path path_from_utf8(std::string_view text) { return std::u8string{text.begin(), text.end()}; }

std::string utf8_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path resource_root() {
  if (const char* chosen = std::getenv("DELVEWICK_RESOURCES")) return chosen;
  fs::path beside = system::program_path().parent_path();
  std::error_code ignored;
  if (fs::exists(beside / "assets", ignored)) return beside;
  return beside.parent_path() / "share" / "delvewick";
}

Result<std::string> read_file(const fs::path& path, std::size_t largest_megabytes) {
  const auto cannot_read = [&](std::error_code error) {
    return failure("{}: cannot be read: {}", utf8_of(path), error.message());
  };
  const OpenFile file{system::open_file(path, system::Access::read)};
  if (!file) return cannot_read(last_error());

  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) return cannot_read(last_error());
    bytes.append(block.data(), count);
    if (bytes.size() > largest_megabytes << 20) {
      return failure("{}: larger than the limit of {} MB a file", utf8_of(path), largest_megabytes);
    }
  }
  return bytes;
}

Result<std::string> read_text_file(const fs::path& path) {
  auto bytes = read_file(path);
  if (!bytes) return bytes;
  auto text = decode_text(*std::move(bytes));
  if (!text) return failure("{}: {}", utf8_of(path), text.error().message);
  return text;
}

Result<> write_file(const fs::path& path, std::string_view bytes) {
  if (is_read_only(path)) return failure("{}: cannot be written: it is read-only", utf8_of(path));
  std::error_code absent;
  // A pipe or a device such as /dev/stdout is written to, never replaced.
  const std::error_code error =
      fs::is_other(path, absent) ? write_bytes(path, bytes, Sync::no) : replace_file(path, bytes);
  if (error) return failure("{}: cannot be written: {}", utf8_of(path), error.message());
  return {};
}

Result<> move_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  const fs::path folder = absolute_path(to.parent_path());
  fs::create_directories(folder, error);
  if (!error) error = rename_when_free(from, to);
  if (error) return failure("{}: cannot be moved to {}: {}", utf8_of(from), utf8_of(to), error.message());
  system::sync_folder(folder);
  return {};
}

bool is_read_only(const fs::path& path) {
  constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code absent;
  const fs::file_status status = fs::status(path, absent);
  return fs::is_regular_file(status) && (status.permissions() & any_write) == fs::perms::none;
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : entries_in(folder)) {
    // Archives from a Mac hold a "._NAME" beside each file, and editors leave ".#NAME".
    const bool hidden = utf8_of(entry.path().filename()).starts_with('.');
    std::error_code unknown;
    if (hidden || entry.is_directory(unknown) || entry.is_other(unknown)) continue;
    if (plain_name(utf8_of(entry.path().extension())) == extension) files.push_back(entry.path());
  }
  return files;
}

}  // namespace delvewick
