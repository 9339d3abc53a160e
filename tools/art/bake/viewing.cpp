#include "tools/art/bake/viewing.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "tools/art/bake/contact_sheet.h"

namespace delvewick::art {
namespace {

bool is_wanted(const std::string& name, const std::vector<std::string>& only) {
  return only.empty() || std::ranges::any_of(only, [&](const std::string& text) {
           return name.find(text) != std::string::npos;
         });
}

}  // namespace

Result<Pictures> preview(const std::vector<std::filesystem::path>& sources,
                         const std::vector<std::string>& only, const DrawOptions& options) {
  return catching([&] {
    // Read every source before drawing, so that an error in the last file is reported at once.
    std::vector<BakeJob> jobs;
    for (const auto& source : sources) std::ranges::move(or_throw(jobs_in(source)), std::back_inserter(jobs));
    Pictures pictures;
    for (const BakeJob& job : jobs) {
      if (is_wanted(job.name, only))
        std::ranges::move(or_throw(job.draw(options)), std::back_inserter(pictures));
    }
    if (pictures.empty()) throw Failure{"no picture in these sources matches"};
    return pictures;
  });
}

Result<Pictures> baked_pictures(const std::filesystem::path& folder, const std::vector<std::string>& only,
                                float size) {
  return catching([&] {
    Pictures pictures;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder, missing}) {
      if (entry.path().extension() != ".png") continue;
      std::string name = utf8_of(entry.path().lexically_relative(folder).replace_extension());
      std::ranges::replace(name, '\\', '/');
      if (is_wanted(name, only))
        pictures.emplace_back(name, resized(or_throw(platform::load_image(entry.path())), size));
    }
    if (pictures.empty()) throw Failure{fmt::format("{}: no baked picture matches", utf8_of(folder))};
    std::ranges::sort(pictures, {}, &Pictures::value_type::first);
    return pictures;
  });
}

}  // namespace delvewick::art
