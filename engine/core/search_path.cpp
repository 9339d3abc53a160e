#include "engine/core/search_path.h"

#include <algorithm>
#include <set>

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

std::string as_prefix(std::string_view folder) { return folder.empty() ? "" : std::string{folder} + '/'; }

}  // namespace

Result<std::string> PackFile::read_text() const {
  auto bytes = read();
  if (!bytes) return bytes;
  auto text = decode_text(*std::move(bytes));
  if (!text) return failure("{}: {}", utf8_of(path()), text.error().message);
  return text;
}

SearchPath SearchPath::shipped(const std::filesystem::path& resources) {
  SearchPath files;
  for (const char* folder : {"assets", "levels"})
    files.layers_.push_back({.pack = folder_pack(resources / folder), .is_shipped = true});
  return files;
}

void SearchPath::add(std::shared_ptr<const Pack> pack, std::string_view folder) {
  layers_.push_back({std::move(pack), as_prefix(folder)});
}

void SearchPath::add_stand_in(std::string missing, std::string instead) {
  stand_ins_.push_back({std::move(missing), std::move(instead)});
}

PackFile SearchPath::find(const std::string& name) const {
  std::vector<PackFile> found = find_all(name);
  for (const StandIn& stand_in : stand_ins_) {
    if (found.empty() && name.starts_with(stand_in.missing))
      found = find_all(stand_in.instead + name.substr(stand_in.missing.size()));
  }
  if (!found.empty()) return found.back();
  return {layers_.empty() ? memory_pack({}, {}) : layers_.front().pack, name};
}

std::vector<PackFile> SearchPath::find_all(const std::string& name) const {
  std::vector<PackFile> found;
  for (const Layer& layer : layers_) {
    if (name.starts_with(layer.prefix) && layer.pack->has(name))
      found.push_back({layer.pack, name, layer.is_shipped});
  }
  return found;
}

std::vector<PackFile> SearchPath::files_in(std::string_view folder, std::string_view extension) const {
  const std::string prefix = as_prefix(folder);
  std::vector<PackFile> files;
  for (const Layer& layer : layers_) {
    if (!prefix.starts_with(layer.prefix)) continue;
    for (const std::string& entry : layer.pack->names_in(prefix)) {
      const std::string name = prefix + entry;
      // Archives from a Mac hold a "._NAME" beside each file, and editors leave ".#NAME".
      if (entry.starts_with('.') || !plain_name(entry).ends_with(extension) || !layer.pack->has(name))
        continue;
      std::erase_if(files, [&, plain = plain_name(name)](const PackFile& earlier) {
        return earlier.pack != layer.pack && plain_name(earlier.name) == plain;
      });
      files.push_back({layer.pack, name, layer.is_shipped});
    }
  }
  std::ranges::sort(files, {}, &PackFile::name);
  return files;
}

std::vector<std::string> SearchPath::names_in(std::string_view folder) const {
  const std::string prefix = as_prefix(folder);
  std::set<std::string> names;
  for (const Layer& layer : layers_) {
    if (!prefix.starts_with(layer.prefix)) continue;
    for (std::string& name : layer.pack->names_in(prefix)) names.insert(std::move(name));
  }
  return {names.begin(), names.end()};
}

std::vector<std::filesystem::path> SearchPath::places_of(const std::string& folder) const {
  std::vector<std::filesystem::path> places;
  for (const Layer& layer : layers_) {
    if (as_prefix(folder).starts_with(layer.prefix)) places.push_back(layer.pack->path_of(folder));
  }
  return places;
}

SearchPath search_path_of(std::shared_ptr<const Pack> pack) {
  SearchPath files;
  files.add(std::move(pack));
  return files;
}

}  // namespace delvewick
