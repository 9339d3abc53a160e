#include "tools/art/model/model_reader.h"

#include "engine/core/files.h"
#include "tools/art/model/builder.h"

namespace delvewick::art {

Result<std::vector<Model>> read_models(const std::filesystem::path& path) {
  return catching([&] {
    const std::vector<Statement> lines = or_throw(read_statements(path));
    auto opening = std::ranges::find_if(lines, opens_picture);
    if (opening == lines.end()) {
      throw Failure{fmt::format("{}: no monster, prop, portrait, icon or scene line", utf8_of(path))};
    }
    Builder common;
    common.run({lines.begin(), opening}, path);
    std::vector<Model> models;
    while (opening != lines.end()) {
      const auto next = std::find_if(opening + 1, lines.end(), opens_picture);
      Builder builder = common;
      builder.run({opening + 1, next}, path);
      models.push_back(builder.finish(*opening));
      opening = next;
    }
    return models;
  });
}

}  // namespace delvewick::art
