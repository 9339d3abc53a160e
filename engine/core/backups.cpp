#include "engine/core/backups.h"

#include "engine/core/hash.h"
#include "engine/core/json_peek.h"
#include "engine/core/json_repair.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

// The name includes a hash of the contents, so one damaged copy never overwrites another.
std::filesystem::path damaged_path(std::filesystem::path path, std::string_view bytes) {
  return path += fmt::format(".{:08x}.damaged", hash_bytes(bytes) >> 32);
}

}  // namespace

std::filesystem::path backup_path(const std::filesystem::path& path) {
  return std::filesystem::path{path} += ".bak";
}

Result<std::optional<std::string>> read_if_present(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) return std::nullopt;
  // Reading a pipe might never end.
  if (is_other(status)) return failure("{}: cannot be read: not an ordinary file", utf8_of(path));
  Result<std::string> bytes = read_file(path);
  if (!bytes) bytes = read_file(path);
  if (!bytes) return tl::unexpected{bytes.error()};
  return *std::move(bytes);
}

Result<> write_own_file(const std::filesystem::path& path, std::string_view bytes) {
  if (std::error_code told_by_the_write; is_read_only(path)) {
    std::filesystem::permissions(path, std::filesystem::perms::owner_write,
                                 std::filesystem::perm_options::add, told_by_the_write);
  }
  return write_file(path, bytes);
}

Result<> keep_damaged_copy(const std::filesystem::path& path, std::string_view bytes) {
  return write_own_file(damaged_path(path, bytes), bytes);
}

Result<bool> BackedUpFile::read(Warnings& damage, const Reader& reader) {
  return catching([&] {
    const std::optional<std::string> bytes = or_throw(read_if_present(path_));
    if (!bytes) {
      // The file may have been deleted by accident, so keep its backup as a damaged copy.
      damaged_bytes_ = or_throw(read_if_present(backup_path(path_)));
      return false;
    }
    const std::size_t known = damage.size();
    const Result<> parsed = parse(path_, *bytes, damage, reader);
    if (!parsed && declared_version(*bytes, format_) > version_) throw Failure{parsed.error().message};
    if (!parsed || damage.size() > known) damaged_bytes_ = bytes;
    if (parsed) return true;
    const std::optional<std::string> backup = or_throw(read_if_present(backup_path(path_)));
    const bool recovered = backup && parse(backup_path(path_), *backup, damage, reader);
    damage.push_back(fmt::format("{}. {}, and it will be kept as {}", parsed.error().message,
                                 recovered ? "Its backup is used" : "None of it can be used",
                                 utf8_of(damaged_path(path_, *bytes).filename())));
    return recovered;
  });
}

Result<> BackedUpFile::write(std::string_view text) const {
  return catching([&] {
    if (damaged_bytes_) or_throw(keep_damaged_copy(path_, *damaged_bytes_));
    // Write the backup first, so that it is never older than the file.
    or_throw(write_own_file(backup_path(path_), text));
    or_throw(write_own_file(path_, text));
  });
}

Result<> BackedUpFile::parse(const std::filesystem::path& path, const std::string& bytes, Warnings& damage,
                             const Reader& reader) const {
  // The size limit for repairs: far more than the game writes, but still quick to scan value by value.
  constexpr std::size_t largest_repaired = 1 << 20;
  const Result<std::string> text = decode_text(bytes);
  if (!text) return failure("{}: {}", utf8_of(path), text.error().message);
  std::optional<JsonDocument> document;
  Result<> parsed = catching([&] { document.emplace(*text, utf8_of(path)); });
  if (!parsed && (text->size() > largest_repaired ||
                  !catching([&] { document.emplace(with_bad_values_quoted(*text), utf8_of(path)); })))
    return parsed;
  return catching([&] {
    const JsonNode root = document->root();
    Warnings skipped;
    const Result<int> version = catching([&] { return root.expect_format(format_, version_); });
    if (!version) {
      if (root.name_or("format", "") != format_ || declared_version(*text, format_) > version_)
        throw Failure{version.error().message};
      skipped.push_back(version.error().message);
    }
    reader(root, skipped);
    if (!parsed && skipped.empty()) skipped.push_back(parsed.error().message);
    for (const std::string& cause : skipped) damage.push_back(cause + ". Only that value is lost");
    document->report_unknown_fields(damage);
  });
}

}  // namespace delvewick
