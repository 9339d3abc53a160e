#include "tools/art/bake/sources.h"

#include <algorithm>

#include "engine/core/files.h"
#include "tools/art/bake/contact_sheet.h"
#include "tools/art/model/model_reader.h"
#include "tools/art/source/statement.h"
#include "tools/art/surface/bake_surface.h"

namespace delvewick::art {
namespace {

namespace fs = std::filesystem;

std::vector<BakeJob> model_jobs(const fs::path& source) {
  std::vector<BakeJob> jobs;
  for (const Model& model : or_throw(read_models(source))) {
    jobs.push_back({model.framing.path, model.fingerprint, [model](const DrawOptions& options) {
                      return catching([&] { return draw_model(model, options); });
                    }});
  }
  return jobs;
}

std::uint64_t hash_with_includes(const fs::path& source, std::uint64_t hash, int depth) {
  for (const Statement& line : or_throw(read_statements(source))) {
    hash = hash_statement(line, hash);
    if (line.keyword != "include") continue;
    if (depth == 0) line.fail("nested too deeply; does it contain itself?");
    hash = hash_with_includes(included_file(line, source), hash, depth - 1);
  }
  return hash;
}

std::vector<BakeJob> surface_jobs(const fs::path& source) {
  const auto draw = [source](const DrawOptions& options) {
    Result<Pictures> pictures = options.draft ? preview_surfaces(source) : bake_surfaces(source);
    if (!pictures || options.size == 1) return pictures;
    for (auto& [name, image] : *pictures) image = resized(image, options.size);
    return pictures;
  };
  return {{utf8_of(source.stem()), hash_with_includes(source, 0, /*depth=*/12), draw}};
}

struct SourceKind {
  std::string_view extension;
  std::vector<BakeJob> (*jobs)(const fs::path& source);
};
constexpr std::array source_kinds{SourceKind{".model", model_jobs}, SourceKind{".surface", surface_jobs}};

const SourceKind* kind_of_source(const fs::path& path) {
  for (const SourceKind& kind : source_kinds) {
    if (utf8_of(path.extension()) == kind.extension) return &kind;
  }
  return nullptr;
}

}  // namespace

Result<std::vector<BakeJob>> jobs_in(const fs::path& source) {
  const SourceKind* kind = kind_of_source(source);
  if (!kind) return failure("{}: not an art source", utf8_of(source));
  return catching([&] { return kind->jobs(source); });
}

std::vector<fs::path> sources_under(const fs::path& folder) {
  std::vector<fs::path> sources;
  std::error_code missing;
  for (fs::recursive_directory_iterator entry{folder, missing}, end; entry != end; ++entry) {
    if (entry->path().filename() == "shared") entry.disable_recursion_pending();
    if (entry->is_regular_file() && kind_of_source(entry->path())) sources.push_back(entry->path());
  }
  std::ranges::sort(sources);
  return sources;
}

Result<std::vector<fs::path>> choose_sources(const fs::path& root, const std::vector<std::string>& wanted) {
  std::vector<fs::path> all = sources_under(root);
  if (wanted.empty()) return all;
  std::vector<fs::path> chosen;
  for (const std::string& name : wanted) {
    const fs::path path = path_from_utf8(name);
    std::vector<fs::path> matches =
        fs::is_regular_file(path) ? std::vector{path} : sources_under(root / path);
    for (const fs::path& source : all) {
      if (source.stem() == path || source.parent_path() / source.stem() == root / path)
        matches.push_back(source);
    }
    if (matches.empty()) matches = sources_under(path);
    if (matches.empty()) return failure("{}: no such source, here or in {}", name, utf8_of(root));
    for (const fs::path& match : matches) {
      if (std::ranges::find(chosen, match) == chosen.end()) chosen.push_back(match);
    }
  }
  return chosen;
}

}  // namespace delvewick::art
