#include "tools/art/model/builder.h"

#include "engine/core/hash.h"
#include "tools/art/model/arguments.h"
#include "tools/art/model/look_reader.h"
#include "tools/art/model/primitive_reader.h"

namespace delvewick::art {
namespace {

constexpr int deepest_nesting = 12;
constexpr int most_strokes = 200'000;
constexpr auto placing_arguments =
    names("at", "turn", "scale", "repeat", "step", "spin", "around", "scatter", "only");
constexpr auto setting_keywords = names("camera", "sky", "fog", "sun", "ambient");
constexpr auto other_keywords = names("material", "include", "piece", "place", "figure", "part", "pair",
                                      "pose", "light", "carve", "trim", "paint");

bool is_among(std::span<const std::string_view> choices, std::string_view name) {
  return std::ranges::find(choices, name) != choices.end();
}

template <class Value>
const Value& look_up(const Statement& line, std::string_view what, const std::map<std::string, Value>& known,
                     const std::string& name) {
  if (const auto found = known.find(name); found != known.end()) return found->second;
  std::vector<std::string_view> keys;
  keys.reserve(known.size());
  for (const auto& entry : known) keys.emplace_back(entry.first);
  line.fail_unknown(what, name, keys);
}

[[noreturn]] void fail_on_keyword(const Statement& line) {
  const auto shapes = names_of(ShapeWord{});
  std::vector<std::string_view> known{shapes.begin(), shapes.end()};
  for (const std::string_view keyword : other_keywords) known.push_back(keyword);
  line.fail_unknown("statement", line.keyword, known);
}

void require_pose(const Statement& line, std::string_view name) {
  if (!is_among(monster_poses, name)) line.fail_unknown("pose", name, monster_poses);
}

/// The line without the arguments that all shapes share, leaving those of its primitive.
Statement primitive_line(Statement line, bool names_material) {
  if (names_material) line.words.erase(line.words.begin());
  std::erase(line.words, "mirrored");
  std::erase_if(line.arguments, [](const auto& argument) {
    return is_among(placing_arguments, argument.first) || argument.first == "blend" ||
           argument.first == "rough";
  });
  return line;
}

}  // namespace

bool opens_picture(const Statement& line) { return from_name<PictureKind>(line.keyword).has_value(); }

Builder::Builder() { model_.parts.emplace_back(); }

void Builder::run(std::span<const Statement> lines, const std::filesystem::path& file) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line->keyword != "piece") {
      execute(*line, file);
      continue;
    }
    const auto end = std::find_if(line + 1, lines.end(), [](const Statement& later) {
      return later.keyword == "end" || later.keyword == "piece";
    });
    if (end == lines.end() || end->keyword != "end") line->fail("this piece has no 'end'");
    names_.pieces[line->word(0, "a name")] = std::make_shared<Piece>(Piece{{line + 1, end}, file});
    line = end;
  }
}

Model Builder::finish(const Statement& opening) {
  model_.framing = read_framing(opening);
  bool has_body = false;
  for (const Part& part : model_.parts) {
    for (const Shape& shape : part.shapes) {
      has_body = has_body || shape.operation == Operation::add;
      if (shape.material)
        model_.fingerprint = scramble(model_.fingerprint ^ material_hashes_[*shape.material]);
    }
  }
  if (!has_body) opening.fail("this picture has no shapes");
  model_.fingerprint = hash_statement(opening, model_.fingerprint);
  return model_;
}

void Builder::execute(const Statement& line, const std::filesystem::path& file) {
  const std::string& keyword = line.keyword;
  if (keyword != "material" && keyword != "include")
    model_.fingerprint = hash_statement(line, model_.fingerprint);
  if (keyword == "material") {
    define_material(line);
  } else if (keyword == "include") {
    line.allow_only({});
    const auto path = included_file(line, file);
    run_nested(line, {or_throw(read_statements(path)), path});
  } else if (keyword == "part" || keyword == "pair") {
    open_part(line);
  } else if (keyword == "pose") {
    add_pose(line);
  } else if (keyword == "place") {
    place_piece(line);
  } else if (keyword == "figure") {
    place_figure(line, file);
  } else if (keyword == "light") {
    add_lamp(line);
  } else if (is_among(setting_keywords, keyword)) {
    read_setting(line, model_.setting);
  } else if (opens_picture(line)) {
    line.fail(
        "a picture cannot open in a piece or an included file; 'figure' places another picture's model");
  } else {
    add_shape(line);
  }
}

void Builder::run_nested(const Statement& caller, const Piece& piece) {
  if (++context_.depth > deepest_nesting) caller.fail("nested too deeply; does it contain itself?");
  run(piece.lines, piece.file);
  --context_.depth;
}

void Builder::define_material(const Statement& line) {
  Material material;
  std::uint64_t hash = 0;
  if (line.has("like")) {
    const std::size_t original = material_named(line, line.text("like"));
    material = model_.materials[original];
    hash = material_hashes_[original];
  }
  // Redefining a material also changes the shapes that already use it. That is how a shared body plan gets
  // its skin.
  const auto [entry, is_new] = names_.materials.try_emplace(line.word(0, "a name"), model_.materials.size());
  if (is_new) {
    model_.materials.emplace_back();
    material_hashes_.emplace_back();
  }
  model_.materials[entry->second] = read_material(line, material);
  material_hashes_[entry->second] = hash_statement(line, hash);
}

void Builder::open_part(const Statement& line) {
  line.allow_only({"on", "at", "blend"});
  const std::string& name = line.word(0, "a name");
  if (line.arguments.empty()) {
    context_.parts = look_up(line, "part", names_.parts, name);
    return;
  }
  const PartIndices parents = look_up(line, "part", names_.parts, line.has("on") ? line.text("on") : "root");
  const Transform frame = context_.placement * translation(vector_of(line, "at", Vec3{0}));
  const float blend = number_between(line, "blend", 0, 1000, 0);
  const std::size_t first = model_.parts.size();
  model_.parts.push_back({.parent = parents.front(), .frame = context_.figure * frame, .blend = blend});
  context_.parts = {first};
  if (line.keyword == "pair" || parents.size() == 2) {
    const Transform twin = context_.figure * mirror_in_x() * frame * mirror_in_x();
    model_.parts.push_back({.parent = parents.back(), .frame = twin, .blend = blend});
    context_.parts.push_back(first + 1);
    names_.parts[name + "_right"] = {first};
    names_.parts[name + "_left"] = {first + 1};
  }
  names_.parts[name] = context_.parts;
}

void Builder::add_pose(const Statement& line) {
  std::string pose = line.word(0, "a name");
  if (pose != "base") require_pose(line, pose);
  if (!names_.frozen_pose.empty()) {
    if (pose != "base" && pose != names_.frozen_pose) return;
    pose = "base";
  }
  for (const auto& [target, value] : line.arguments) {
    const std::size_t dot = target.find('.');
    const std::string change = dot == std::string::npos ? "turn" : target.substr(dot + 1);
    Vec3 reflection{1};
    for (const std::size_t part : look_up(line, "part", names_.parts, target.substr(0, dot))) {
      Joint& joint = model_.parts[part].poses[pose];
      if (change == "turn") {
        joint.turn += vector_of(line, target) * Vec3{1, reflection.x, reflection.x};
      } else if (change == "move") {
        joint.move += vector_of(line, target) * reflection;
      } else if (change == "scale") {
        joint.scale *= size_of(line, target);
      } else {
        line.fail_unknown("change", change, names("turn", "move", "scale"));
      }
      reflection.x = -1;
    }
  }
}

void Builder::add_shape(const Statement& line) {
  Statement own = line;
  Shape shape;
  if (const auto operation = from_name<Operation>(line.keyword)) {
    shape.operation = *operation;
    own.keyword = line.word(0, "a shape");
    own.words.erase(own.words.begin());
  }
  if (!from_name<ShapeWord>(own.keyword)) fail_on_keyword(own);
  const bool names_material =
      !own.words.empty() && own.words[0] != "mirrored" && own.words[0].find(',') == std::string::npos;
  if (names_material) {
    shape.material = material_named(line, own.words[0]);
  } else if (shape.operation == Operation::add || shape.operation == Operation::paint) {
    line.fail(fmt::format("name a material after '{}'", own.keyword));
  }
  const std::vector<Primitive> primitives = read_primitives(primitive_line(own, names_material));
  const Transform placement = placement_of(line);
  const float roughness = number_between(line, "rough", 0, 1000, 0);
  shape.blend = number_between(line, "blend", 0, 1000, 0);
  shape.only_in = poses_showing(line);
  if (!names_.frozen_pose.empty() && !shape.only_in.empty()) {
    if (std::ranges::count(shape.only_in, names_.frozen_pose) == 0) return;
    shape.only_in.clear();
  }
  for (const Transform& copy : copies_of(line)) {
    Transform side{1};
    for (const std::size_t part : context_.parts) {
      shape.stroke = ++strokes_;
      if (strokes_ > most_strokes) line.fail("the model has too many shapes");
      shape.pattern_frame = context_.figure * side * context_.placement;
      for (const Primitive& primitive : primitives) {
        shape.primitive = primitive;
        shape.primitive.roughness = roughness;
        shape.primitive.placement = shape.pattern_frame * copy * placement * primitive.placement;
        model_.parts[part].shapes.push_back(shape);
      }
      side = mirror_in_x();
    }
  }
}

void Builder::add_lamp(const Statement& line) {
  ModelLamp lamp = read_lamp(line);
  lamp.position = moved(context_.figure * context_.placement, lamp.position);
  model_.lamps.push_back(lamp);
}

void Builder::place_piece(const Statement& line) {
  const auto piece = look_up(line, "piece", names_.pieces, line.word(0, "a piece's name"));
  const Context outer = context_;
  Context inner = outer;
  inner.only_in = poses_showing(line);
  for (const auto& [name, value] : line.arguments) {
    if (is_among(placing_arguments, name)) continue;
    look_up(line, "material", names_.materials, name);
    inner.substitutes[name] = material_named(line, value);
  }
  for (const Transform& copy : copies_of(line)) {
    context_ = inner;
    context_.placement = outer.placement * copy * placement_of(line);
    run_nested(line, *piece);
  }
  context_ = outer;
}

void Builder::place_figure(const Statement& line, const std::filesystem::path& file) {
  line.allow_only({"at", "turn", "scale", "pose", "picture"});
  Piece figure{.file = included_file(line, file)};
  bool wanted = true;
  bool found = false;
  for (Statement& own : or_throw(read_statements(figure.file))) {
    if (opens_picture(own)) {
      wanted = !found && (!line.has("picture") || own.word(0, "a name") == line.text("picture"));
      found = found || wanted;
    } else if (wanted) {
      figure.lines.push_back(std::move(own));
    }
  }
  if (!found) line.fail("that file has no such picture");

  const Context outer = context_;
  const std::size_t root = model_.parts.size();
  const Names outer_names = std::exchange(names_, Names{.parts = {{"root", {root}}}});
  names_.frozen_pose = line.has("pose") ? line.text("pose") : "idle";
  require_pose(line, names_.frozen_pose);
  context_ = {
      .figure = outer.figure * outer.placement * placement_of(line), .parts = {root}, .depth = outer.depth};
  model_.parts.push_back({.parent = outer.parts.front(), .frame = context_.figure});
  run_nested(line, figure);
  context_ = outer;
  names_ = outer_names;
}

std::size_t Builder::material_named(const Statement& line, const std::string& name) const {
  const auto substitute = context_.substitutes.find(name);
  if (substitute != context_.substitutes.end()) return substitute->second;
  return look_up(line, "material", names_.materials, name);
}

std::vector<std::string> Builder::poses_showing(const Statement& line) const {
  if (!line.has("only")) return context_.only_in;
  std::vector<std::string> poses;
  for (const std::string_view pose : split_at(line.text("only"), ',')) {
    require_pose(line, pose);
    poses.emplace_back(pose);
  }
  return poses;
}

}  // namespace delvewick::art
