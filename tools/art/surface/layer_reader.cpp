#include "tools/art/surface/layer_reader.h"

#include <algorithm>
#include <cmath>

namespace delvewick::art::surface {
namespace {

constexpr auto arrangement_names = names("at", "turn", "scale", "height", "copies", "step", "spin", "scatter",
                                         "wobble", "shrink", "material", "seed", "variant");
constexpr auto stroke_names = names("size", "corner", "points", "mode", "outline", "rough", "warp", "soft",
                                    "opacity", "rise", "bevel", "profile", "split", "count", "uneven", "gap",
                                    "tilt", "jut", "share", "joints", "patches", "grain", "below");
constexpr auto flag_names = names("mirror", "curve");

float number_within(const Statement& line, std::string_view name, float fallback, float least, float most) {
  const float value = line.number(name, fallback);
  if (value >= least && value <= most) return value;
  line.fail(fmt::format("'{}' must be from {} to {}", name, least, most));
}

/// `x,y`, or one number for both.
glm::vec2 pair_of(const Statement& line, std::string_view name, glm::vec2 fallback, float least = -4096) {
  if (!line.has(name)) return fallback;
  const std::vector<float> values = line.numbers(name);
  if (values.empty() || values.size() > 2) line.fail(fmt::format("'{}' needs one or two numbers", name));
  for (const float value : values) {
    if (value < least || value > 4096) line.fail(fmt::format("'{}' must be from {} to 4096", name, least));
  }
  return {values.front(), values.back()};
}

bool has_flag(const Statement& line, std::string_view flag) {
  return std::ranges::find(line.words, flag) != line.words.end();
}

void check_names(const Statement& line, bool places) {
  std::vector<std::string_view> known{arrangement_names.begin(), arrangement_names.end()};
  if (!places) known.insert(known.end(), stroke_names.begin(), stroke_names.end());
  for (const auto& [name, value] : line.arguments) {
    if (std::ranges::find(known, name) == known.end()) line.fail_unknown("argument", name, known);
  }
  for (std::size_t index = places ? 1 : 0; index < line.words.size(); ++index) {
    const std::string& word = line.words[index];
    if (std::ranges::find(flag_names, word) == flag_names.end()) line.fail_unknown("flag", word, flag_names);
  }
}

template <class Value>
const Value& look_up(const Statement& line, std::string_view what, const std::string& name,
                     const std::map<std::string, Value>& defined) {
  if (const auto found = defined.find(name); found != defined.end()) return found->second;
  std::vector<std::string_view> known;
  known.reserve(defined.size());
  for (const auto& entry : defined) known.push_back(entry.first);
  line.fail_unknown(what, name, known);
}

std::vector<glm::vec2> read_points(const Statement& line, std::size_t fewest) {
  const std::vector<float> values = line.numbers("points");
  if (values.size() % 2 != 0 || values.size() < fewest * 2) {
    line.fail(fmt::format("a {} needs at least {} points, each as x,y", line.keyword, fewest));
  }
  std::vector<glm::vec2> points;
  for (std::size_t index = 0; index < values.size(); index += 2)
    points.emplace_back(values[index], values[index + 1]);
  return has_flag(line, "curve") ? curved(points) : points;
}

SurfaceShape read_shape(const Statement& line) {
  SurfaceShape shape{.form = line.choice<OutlineForm>("shape", line.keyword)};
  if (shape.form != OutlineForm::fill && shape.form != OutlineForm::polygon && !line.has("size")) {
    line.fail(fmt::format("this {} needs a 'size'", line.keyword));
  }
  shape.size = pair_of(line, "size", {0, 0}, 0.1f);
  shape.corner = number_within(line, "corner", 0, 0, tile_span);
  if (shape.form == OutlineForm::polygon) shape.points = read_points(line, 3);
  if (shape.form == OutlineForm::line) shape.points = read_points(line, 2);
  return shape;
}

Stroke read_stroke(const Statement& line) {
  const auto length = [&](std::string_view name) { return number_within(line, name, 0, 0, 2 * tile_span); };
  const auto depth = [&](std::string_view name) { return number_within(line, name, 0, -128, 128); };
  const auto share = [&](std::string_view name, float fallback) {
    return number_within(line, name, fallback, 0, 1);
  };
  const glm::vec2 count = pair_of(line, "count", {1, 1}, 1);
  if (count != glm::min(glm::floor(count), 128.0f)) line.fail("'count' needs whole numbers up to 128");

  Stroke stroke{.shape = read_shape(line),
                .mode = option(line, "mode", BlendMode::cover),
                .outline = length("outline"),
                .rough = length("rough"),
                .warp = length("warp"),
                .soft = length("soft"),
                .opacity = share("opacity", 1),
                .rise = depth("rise"),
                .profile = option(line, "profile", Profile::round),
                .split = {option(line, "split", Bond::none), static_cast<int>(count.x),
                          static_cast<int>(count.y), share("uneven", 0.6f)},
                .gap = length("gap"),
                .tilt = share("tilt", 0),
                .jut = depth("jut"),
                .share = share("share", 1),
                .joints = length("joints"),
                .patches = share("patches", 1),
                .grain = pair_of(line, "grain", {1, 1}, 0)};
  if (line.has("bevel")) stroke.bevel = number_within(line, "bevel", 1, 0.1f, tile_span);
  if (line.has("below")) stroke.below = depth("below");
  return stroke;
}

Arrangement read_arrangement(const Statement& line) {
  const auto angle = [&](std::string_view name) { return number_within(line, name, 0, -360, 360); };
  return {.at = pair_of(line, "at", {0, 0}),
          .turn = angle("turn"),
          .scale = pair_of(line, "scale", {1, 1}, 0.01f),
          .height = number_within(line, "height", 0, -128, 128),
          .mirror = has_flag(line, "mirror"),
          .copies = whole_number(line, "copies", 1, 1, 1000),
          .step = pair_of(line, "step", {0, 0}),
          .spin = angle("spin"),
          .scatter = pair_of(line, "scatter", {0, 0}, 0),
          .wobble = angle("wobble"),
          .shrink = number_within(line, "shrink", 0, 0, 0.95f)};
}

glm::vec3 shares_of(Color color) { return glm::vec3{color.red, color.green, color.blue} / 255.0f; }

}  // namespace

int whole_number(const Statement& line, std::string_view name, int fallback, int least, int most) {
  const float value = number_within(line, name, static_cast<float>(fallback), static_cast<float>(least),
                                    static_cast<float>(most));
  if (value != std::floor(value)) line.fail(fmt::format("'{}' must be a whole number", name));
  return static_cast<int>(value);
}

SurfaceMaterial read_material(const Statement& line) {
  line.allow_only({"color", "second", "pattern", "bump", "glow"});
  const Color color = line.color("color");
  return {shares_of(color), shares_of(line.color("second", color)),
          option(line, "pattern", SurfacePattern::plain), number_within(line, "bump", 0, 0, 64),
          number_within(line, "glow", 0, 0, 1)};
}

SurfaceLayer read_layer(const Statement& line, const Definitions& definitions, int position) {
  const bool places = line.keyword == "place";
  check_names(line, places);
  SurfaceLayer layer{.arrangement = read_arrangement(line),
                     .seed = whole_number(line, "seed", position, 0, 1'000'000)};
  if (places) {
    layer.content = look_up(line, "part", line.word(0, "the name of a part"), definitions.parts);
  } else {
    layer.content = read_stroke(line);
  }
  if (line.has("material"))
    layer.material = look_up(line, "material", line.text("material"), definitions.materials);
  if (line.has("variant")) layer.variant = whole_number(line, "variant", 0, 0, 1000);
  return layer;
}

}  // namespace delvewick::art::surface
