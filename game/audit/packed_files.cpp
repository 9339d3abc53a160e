#include "game/audit/packed_files.h"

#include <algorithm>
#include <set>

#include "engine/archive/entry_names.h"
#include "engine/archive/limits.h"
#include "engine/archive/media_tally.h"
#include "engine/archive/ogg_pages.h"
#include "engine/archive/png_chunks.h"
#include "engine/core/case_folding.h"
#include "engine/core/files.h"
#include "engine/core/json_tree.h"
#include "engine/core/text.h"
#include "game/audit/personal_paths.h"
#include "game/content/outline_file.h"

namespace delvewick::game {
namespace {

// The mixer reads the loop points, and a licence may ask for the credits.
bool is_tag_to_keep(std::string_view tag) {
  const std::string name = plain_name(tag.substr(0, tag.find('=')));
  const bool is_wanted = name.starts_with("loop") || name == "title" || name == "artist" ||
                         name == "copyright" || name == "license";
  return is_wanted && without_rooted_paths(std::string{tag}) == tag;
}

class FileGatherer {
 public:
  FileGatherer(std::shared_ptr<const Pack> source, Warnings& warnings)
      : source_{std::move(source)}, warnings_{&warnings} {}

  /// Folders are matched in any letter case, as Windows would.
  void add_pack() {
    for (const std::string& entry : entries_of("")) {
      const auto is_it = [&](const char* part) { return plain_name(entry) == part; };
      if (std::ranges::any_of(media_folders, is_it)) add_media(entry + '/');
      if (std::ranges::none_of(json_folders, is_it)) continue;
      for (const std::string& file : entries_of(entry + '/')) {
        const std::string name = fmt::format("{}/{}", entry, file);
        if (plain_name(file).ends_with(".json") && source_->has(name)) add(name, composed(name));
      }
    }
  }

  /// Windows finds a file by the name as it was typed and Linux by its own, so this is stored as neither.
  void add_named(const std::string& name) {
    if (!folded_names_.contains(folded_name(name))) add(name, plain_name(composed(name)));
  }

  FileContents take() { return std::move(files_); }

 private:
  std::set<std::string> entries_of(const std::string& folder) const {
    std::set<std::string> names;
    for (std::string& name : source_->names_in(folder)) {
      if (!archive::is_clutter(name)) names.insert(std::move(name));
    }
    return names;
  }

  void add_media(const std::string& top) {
    std::vector<std::string> folders{top};
    for (std::size_t next = 0; next < folders.size(); ++next) {
      const std::string folder = folders[next];
      // Links can make a circle of folders.
      if (next > archive::most_entries)
        refuse(top, fmt::format("past the limit of {} files", archive::most_entries));
      for (const std::string& entry : entries_of(folder)) {
        const std::string name = folder + entry;
        if (!source_->has(name)) {
          folders.push_back(name + '/');
        } else if (archive::media_kind_of(name) != archive::MediaKind::none) {
          add(name, composed(name));
        } else {
          warnings_->push_back(fmt::format("{}: left out: the game reads only PNG pictures and Ogg sounds",
                                           utf8_of(source_->path_of(name))));
        }
      }
    }
  }

  void add(const std::string& name, const std::string& stored_name) {
    if (stored_name.empty()) refuse(name, "its name is not UTF-8");
    if (source_->leads_out(name)) refuse(name, "a link that leads out of the campaign's folder");
    if (!folded_names_.insert(folded_name(name)).second)
      refuse(name, "another file has the same name, if letter case is ignored");
    Result<std::string> contents = contents_of({source_, name});
    if (!contents) refuse(name, contents.error().message);
    bytes_ += contents->size();
    if (bytes_ > archive::largest_archive_megabytes << 20)
      refuse(name, fmt::format("past the limit of {} MB a .delve file", archive::largest_archive_megabytes));
    files_[stored_name] = *std::move(contents);
  }

  Result<std::string> contents_of(const PackFile& file) const {
    const archive::MediaKind kind = archive::media_kind_of(file.name);
    if (kind == archive::MediaKind::picture) return archive::bare_png(or_throw(file.read()));
    if (kind != archive::MediaKind::none)
      return archive::ogg_with_tags(or_throw(file.read()), is_tag_to_keep);
    return JsonTree::parse(or_throw(file.read_text())).map([&](const JsonTree& tree) {
      const std::string text = tree.pretty_text();
      std::string clean = json_without_rooted_paths(text);
      if (clean != text)
        warnings_->push_back(utf8_of(file.path()) +
                             ": a path of this computer is left out of the packed copy");
      return clean;
    });
  }

  [[noreturn]] void refuse(const std::string& name, std::string_view cause) const {
    throw Failure{fmt::format("{}: {}", utf8_of(source_->path_of(name)), cause)};
  }

  std::shared_ptr<const Pack> source_;
  Warnings* warnings_;
  FileContents files_;
  std::set<std::string> folded_names_;
  std::size_t bytes_ = 0;
};

}  // namespace

Result<FileContents> packed_files(const CampaignPack& pack, Warnings& warnings) {
  return catching([&] {
    FileGatherer gatherer{pack.source, warnings};
    gatherer.add_pack();
    gatherer.add_named(std::string{campaign_file_name});
    for (const std::string& name : pack.named_files) gatherer.add_named(name);
    return gatherer.take();
  });
}

}  // namespace delvewick::game
