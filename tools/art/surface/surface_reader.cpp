#include "tools/art/surface/surface_reader.h"

#include <algorithm>

#include "tools/art/surface/layer_reader.h"

namespace delvewick::art::surface {
namespace {

constexpr int deepest_include = 8;
constexpr std::int64_t most_layers = 50'000;

/// Counts the layers that painting would visit, since nested copies multiply quickly.
std::int64_t layer_count(const SurfaceLayer& layer) {
  std::int64_t count = 1;
  if (const auto* part = std::get_if<LayerGroup>(&layer.content)) {
    for (const SurfaceLayer& inner : **part) count += layer_count(inner);
  }
  return count * layer.arrangement.copies * (layer.arrangement.mirror ? 2 : 1);
}

/// A name that is safe as a path below the output folder.
const std::string& path_word(const Statement& line) {
  const std::string& name = line.word(0, "a name");
  if (name.starts_with('/') ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") != std::string::npos) {
    line.fail(fmt::format("'{}' must be a relative path of a-z, 0-9 and _", name));
  }
  return name;
}

class SurfaceReader {
 public:
  void read(const std::filesystem::path& source, int depth) {
    const std::vector<Statement> lines = or_throw(read_statements(source));
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const Statement& line = lines[index];
      if (line.keyword == "include") {
        if (depth >= deepest_include) line.fail("includes nest too deeply; does a file include itself?");
        read(included_file(line, source), depth + 1);
      } else if (line.keyword == "folder") {
        folder_ = path_word(line) + "/";
      } else if (line.keyword == "material") {
        define(line, definitions_.materials, read_material(line));
      } else if (line.keyword == "part") {
        line.allow_only({});
        define<LayerGroup>(line, definitions_.parts,
                           std::make_shared<std::vector<SurfaceLayer>>(read_block(lines, index)));
      } else if (line.keyword == "texture") {
        add_texture(line, read_block(lines, index));
      } else {
        line.fail_unknown("keyword", line.keyword, names("include", "folder", "material", "part", "texture"));
      }
    }
  }

  const std::vector<TextureDesign>& textures() const { return textures_; }

 private:
  template <class Value>
  static void define(const Statement& line, std::map<std::string, Value>& defined, Value value) {
    const std::string& name = line.word(0, "a name");
    if (!defined.emplace(name, std::move(value)).second) {
      line.fail(fmt::format("there is already a {} '{}'", line.keyword, name));
    }
  }

  /// Reads the layers after `lines[index]`, and leaves `index` on their `end`.
  std::vector<SurfaceLayer> read_block(const std::vector<Statement>& lines, std::size_t& index) const {
    const Statement& opening = lines[index];
    std::vector<SurfaceLayer> layers;
    std::int64_t count = 0;
    while (++index < lines.size()) {
      const Statement& line = lines[index];
      if (line.keyword == "end") return layers;
      if (line.keyword == "part" || line.keyword == "texture") break;
      layers.push_back(read_layer(line, definitions_, static_cast<int>(layers.size())));
      count += layer_count(layers.back());
      if (count > most_layers) line.fail(fmt::format("this makes more than {} copies in all", most_layers));
    }
    opening.fail(fmt::format("this {} has no 'end'", opening.keyword));
  }

  void add_texture(const Statement& line, std::vector<SurfaceLayer> layers) {
    line.allow_only({"size", "tiling", "relief"});
    const std::string name = folder_ + path_word(line);
    if (std::ranges::find(textures_, name, &TextureDesign::name) != textures_.end()) {
      line.fail(fmt::format("there is already a texture '{}'", name));
    }
    textures_.push_back({name, whole_number(line, "size", tile_texels, 8, tile_texels),
                         option(line, "tiling", Tiling::sideways), option(line, "relief", Relief::map),
                         std::move(layers)});
  }

  Definitions definitions_;
  std::string folder_;
  std::vector<TextureDesign> textures_;
};

}  // namespace

Result<std::vector<TextureDesign>> read_textures(const std::filesystem::path& source) {
  return catching([&] {
    SurfaceReader reader;
    reader.read(source, 0);
    return reader.textures();
  });
}

}  // namespace delvewick::art::surface
