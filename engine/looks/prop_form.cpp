#include "engine/looks/prop_form.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/paths.h"

namespace delvewick {
namespace {

constexpr std::size_t most_form_parts = 32;
constexpr double farthest_form_offset = 8;
constexpr double brightest_form_color = 16;

void read_form_number(JsonNode node, std::string_view field, float& value, double low, double high) {
  if (const auto given = node.find(field)) value = static_cast<float>(given->as_number(low, high));
}

void read_form_color(JsonNode node, std::string_view field, LinearColor& color) {
  const auto given = node.find(field);
  if (!given) return;
  if (given->is_text() && given->as_name().starts_with('#')) {
    const Color painted = given->as_color();
    const auto linear = [](std::uint8_t level) { return std::pow(static_cast<float>(level) / 255, 2.2F); };
    color = {linear(painted.red), linear(painted.green), linear(painted.blue)};
  } else {
    color = read_linear_color(*given, brightest_form_color);
  }
}

FormOffset read_form_offset(JsonNode node, double low, double high) {
  const std::vector<JsonNode> items = node.items();
  if (items.size() != 2 && items.size() != 3) node.fail("expected [right, out] or [right, out, up]");
  const auto item = [&](std::size_t index) {
    return index < items.size() ? static_cast<float>(items[index].as_number(low, high)) : 0;
  };
  return {item(0), item(1), item(2)};
}

FormPicture read_form_picture(JsonNode node, float saturation) {
  const std::string name = node.as_name();
  const std::size_t slash = name.find('/');
  const bool has_folder = slash != std::string::npos;
  if (!is_plain_name(name.substr(0, slash)) || (has_folder && !is_plain_name(name.substr(slash + 1))))
    node.fail("expected a name, or a district's folder and a name");
  if (name.starts_with("monsters/")) return {fmt::format("art/{}.png", name), saturation};
  return {fmt::format("art/{}/{}.png", has_folder ? "districts" : "props", name), saturation};
}

FormPiece read_form_piece(JsonNode node) {
  FormPiece piece;
  float saturation = 1;
  read_form_number(node, "saturation", saturation, 0, 2);
  const JsonNode picture = node["picture"];
  for (const JsonNode name : picture.is_list() ? picture.items() : std::vector{picture})
    piece.pictures.push_back(read_form_picture(name, saturation));
  if (piece.pictures.empty()) picture.fail("expected at least one picture");
  read_form_number(node, "height", piece.height, 0.02, 8);
  read_form_number(node, "stretch", piece.stretch, 0.1, 8);
  read_form_number(node, "opacity", piece.opacity, 0, 1);
  read_form_color(node, "tint", piece.tint);
  read_form_color(node, "glow", piece.glow);
  read_form_color(node, "highlights", piece.highlights);
  piece.mount = node.find_as<Mount>("mount").value_or(piece.mount);
  piece.motion = node.find_as<PieceMotion>("motion").value_or(piece.motion);
  piece.is_mirrored = node.bool_or("mirrored", false);
  piece.is_additive = node.bool_or("additive", false);
  piece.has_shadow = node.bool_or("shadow", true);
  return piece;
}

FormBox read_form_box(JsonNode node) {
  FormBox box{.size = read_form_offset(node["size"], 0.02, 8)};
  read_form_number(node, "height", box.height, 0.005, 8);
  read_form_number(node, "chamfer", box.chamfer, 0, 4);
  box.is_round = node.bool_or("round", false);
  box.hangs = node.bool_or("hangs", false);
  if (const auto side = node.find("side")) box.top = box.side = read_material_look(*side, box.side);
  if (const auto top = node.find("top")) box.top = read_material_look(*top, FormBox{}.top);
  return box;
}

FormLamp read_form_lamp(JsonNode node) {
  FormLamp lamp;
  read_form_color(node, "color", lamp.color);
  read_form_number(node, "power", lamp.power, 0, 32);
  read_form_number(node, "reach", lamp.reach, 0.2, 9);
  read_form_number(node, "haze", lamp.haze, 0, 1);
  read_form_number(node, "haze_radius", lamp.haze_radius, 0.1, 3);
  read_form_number(node, "glare", lamp.glare, 0, 2);
  read_form_number(node, "flicker", lamp.flicker, 0, 1);
  lamp.hangs = node.bool_or("hangs", false);
  return lamp;
}

FormShaft read_form_shaft(JsonNode node) {
  FormShaft shaft;
  if (const auto slant = node.find("slant")) shaft.slant = read_form_offset(*slant, -2, 2);
  read_form_color(node, "color", shaft.color);
  read_form_number(node, "radius", shaft.radius, 0.05, 2);
  read_form_number(node, "power", shaft.power, 0, 32);
  read_form_number(node, "haze", shaft.haze, 0, 1);
  read_form_number(node, "sky", shaft.sky, 0, 3);
  return shaft;
}

FormMotes read_form_motes(JsonNode node) {
  FormMotes motes;
  motes.kind = node.find_as<MoteKind>("kind").value_or(motes.kind);
  motes.count = node.int_or("count", motes.count, 1, 200);
  if (const auto spread = node.find("spread")) motes.spread = read_form_offset(*spread, 0, 8);
  read_form_color(node, "color", motes.color);
  read_form_number(node, "size", motes.size, 0.001, 0.5);
  return motes;
}

template <class Part>
Part mirror_image(Part part) {
  part.at.right = -part.at.right;
  if constexpr (std::is_same_v<Part, FormPiece>) part.is_mirrored = !part.is_mirrored;
  if constexpr (std::is_same_v<Part, FormShaft>) part.slant.right = -part.slant.right;
  return part;
}

template <class Part>
std::vector<Part> read_form_parts(JsonNode form, std::string_view field, Part (*read)(JsonNode)) {
  std::vector<Part> parts;
  for (const JsonNode node : form.items_of(field)) {
    Part part = read(node);
    if (const auto at = node.find("at"))
      part.at = read_form_offset(*at, -farthest_form_offset, farthest_form_offset);
    if (node.bool_or("pair", false)) parts.push_back(mirror_image(part));
    parts.push_back(std::move(part));
    if (parts.size() > most_form_parts)
      node.fail(fmt::format("a form has at most {} {}", most_form_parts, field));
  }
  return parts;
}

}  // namespace

float PropForm::top() const {
  float highest = 0;
  for (const FormPiece& piece : pieces) {
    if (piece.mount != Mount::hang) highest = std::max(highest, piece.at.up + piece.height);
  }
  for (const FormBox& box : boxes) {
    if (!box.hangs) highest = std::max(highest, box.height);
  }
  return highest;
}

PropForm read_prop_form(JsonNode node) {
  return {read_form_parts(node, "pieces", read_form_piece), read_form_parts(node, "boxes", read_form_box),
          read_form_parts(node, "lamps", read_form_lamp), read_form_parts(node, "shafts", read_form_shaft),
          read_form_parts(node, "motes", read_form_motes)};
}

std::vector<std::string> pictures_named(const PropForm& form) {
  std::vector<std::string> files;
  const auto add = [&](const std::string& file) {
    if (std::ranges::find(files, file) == files.end()) files.push_back(file);
  };
  for (const FormPiece& piece : form.pieces) {
    for (const FormPicture& picture : piece.pictures) add(picture.file);
  }
  for (const FormBox& box : form.boxes) {
    for (const std::string& texture : {box.side.texture, box.top.texture}) {
      if (texture.find('/') != std::string::npos) add(fmt::format("art/{}.png", texture));
    }
  }
  return files;
}

}  // namespace delvewick
