#include "engine/archive/zip_pack.h"

#include <algorithm>
#include <map>
#include <span>

#include "engine/archive/entry_names.h"
#include "engine/archive/media_tally.h"
#include "engine/archive/png_chunks.h"
#include "engine/archive/zip_reader.h"
#include "engine/core/case_folding.h"
#include "engine/core/file_names.h"
#include "engine/core/files.h"

namespace delvewick::archive {
namespace {

using NameSteps = std::vector<std::string>;

struct ServedFile {
  /// In the archive's list.
  std::size_t index = 0;
  /// From the pack's own folder.
  NameSteps steps;
};
/// By folded name.
using ServedFiles = std::map<std::string, ServedFile>;

std::vector<ServedFile> visible_files(const std::vector<ZipEntry>& entries) {
  std::vector<ServedFile> files;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::string& name = entries[index].name;
    NameSteps steps = steps_of(name);
    const bool is_folder = steps.empty() || name.ends_with('/') || name.ends_with('\\');
    if (!is_folder && std::ranges::none_of(steps, is_clutter)) files.push_back({index, std::move(steps)});
  }
  return files;
}

// Zipping a folder, and not what is in it, puts everything one folder down.
NameSteps folder_of_root(const std::vector<ServedFile>& files, std::string_view root_file) {
  std::vector<NameSteps> folders;
  for (const ServedFile& file : files) {
    if (folded_name(file.steps.back()) == root_file)
      folders.emplace_back(file.steps.begin(), file.steps.end() - 1);
  }
  if (folders.empty()) throw Failure{fmt::format("there is no {} in it", root_file)};
  std::ranges::stable_sort(folders, {}, [](const NameSteps& folder) { return folder.size(); });
  if (folders.size() > 1 && folders[0].size() == folders[1].size() && folders[0] != folders[1])
    throw Failure{fmt::format("more than one folder in it has a {}", root_file)};
  return folders.front();
}

std::string key_of(const ZipEntry& entry, const NameSteps& steps) {
  std::string key;
  for (const std::string& step : steps) {
    const std::string folded = folded_name(step);
    // The workbench can save an archive's files as a folder.
    if (!is_safe_file_name(step) || folded.empty() || folded.starts_with('.') ||
        folded.find('/') != std::string::npos)
      refuse_entry(entry.name, "is not a name that a file can have on every system");
    key += key.empty() ? folded : '/' + folded;
  }
  return key;
}

ServedFiles served_files(const std::vector<ZipEntry>& entries, std::string_view root_file) {
  std::vector<ServedFile> files = visible_files(entries);
  const NameSteps root = folder_of_root(files, root_file);
  ServedFiles served;
  for (ServedFile& file : files) {
    if (file.steps.size() <= root.size() ||
        !std::ranges::equal(root, std::span{file.steps}.first(root.size()), {}, folded_name, folded_name))
      continue;
    file.steps.erase(file.steps.begin(), file.steps.begin() + std::ssize(root));
    const ZipEntry& entry = entries[file.index];
    if (!served.emplace(key_of(entry, file.steps), file).second)
      refuse_entry(entry.name, "is there twice, if letter case is ignored");
  }
  for (const auto& [key, file] : served) {
    const auto below = served.lower_bound(key + '/');
    if (below != served.end() && below->first.starts_with(key + '/'))
      refuse_entry(entries[file.index].name, "is both a file and a folder");
  }
  return served;
}

class ZipPack : public Pack {
 public:
  ZipPack(const std::filesystem::path& origin, ZipInput input, std::string_view root_file)
      : Pack{origin},
        input_{std::move(input)},
        entries_{read_zip_directory(input_)},
        files_{served_files(entries_, root_file)} {}

  void check_contents() const {
    std::vector<MediaKind> kinds(entries_.size(), MediaKind::none);
    for (const auto& [key, file] : files_) kinds[file.index] = media_kind_of(key);
    MediaTally tally;
    for (std::size_t index = 0; index < entries_.size(); ++index)
      tally.add(entries_[index].name, kinds[index], unpack(input_, entries_[index]));
  }

  /// Throws a Failure.
  std::string unpacked(const std::string& name) const {
    const ZipEntry& entry = entries_[files_.at(folded_name(name)).index];
    std::string bytes = unpack(input_, entry);
    if (media_kind_of(name) != MediaKind::picture) return bytes;
    Result<std::string> bare = bare_png(bytes);
    if (!bare) refuse_entry(entry.name, bare.error().message);
    return *std::move(bare);
  }

  bool has(const std::string& name) const override { return files_.contains(folded_name(name)); }

  std::vector<std::string> names_in(const std::string& folder) const override {
    const std::string prefix = folded_name(folder);
    const auto depth = static_cast<std::size_t>(std::ranges::count(prefix, '/'));
    std::vector<std::string> names;
    std::string_view last;
    for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix);
         ++file) {
      const std::string_view key =
          std::string_view{file->first}.substr(0, file->first.find('/', prefix.size()));
      if (std::exchange(last, key) != key) names.push_back(file->second.steps[depth]);
    }
    return names;
  }

  Result<std::string> read(const std::string& name) const override {
    if (!has(name)) return failure("{}: cannot be read: there is no such file", utf8_of(path_of(name)));
    return catching([&] { return unpacked(name); }).map_error([&](const Error& error) {
      return Error{fmt::format("{}: {}", utf8_of(path_of("").parent_path()), error.message)};
    });
  }

 private:
  ZipInput input_;
  std::vector<ZipEntry> entries_;
  ServedFiles files_;
};

template <class Work>
auto naming_archive(const std::filesystem::path& origin, const Work& work) {
  return catching(work).map_error(
      [&](const Error& error) { return Error{fmt::format("{}: {}", utf8_of(origin), error.message)}; });
}

}  // namespace

Result<std::shared_ptr<const Pack>> zip_pack(const std::filesystem::path& origin,
                                             std::shared_ptr<const std::string> bytes,
                                             std::string_view root_file) {
  return naming_archive(origin, [&]() -> std::shared_ptr<const Pack> {
    auto pack = std::make_shared<const ZipPack>(origin, zip_in_memory(std::move(bytes)), root_file);
    pack->check_contents();
    return pack;
  });
}

Result<std::string> peek_at_zip(const std::filesystem::path& file, std::string_view root_file) {
  return naming_archive(
      file, [&] { return ZipPack{file, zip_on_disk(file), root_file}.unpacked(std::string{root_file}); });
}

}  // namespace delvewick::archive
