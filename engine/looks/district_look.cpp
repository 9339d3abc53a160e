#include "engine/looks/district_look.h"

#include <algorithm>
#include <optional>

namespace delvewick {
namespace {

constexpr std::size_t most_material_variants = 8;

void read_look_number(JsonNode node, std::string_view field, float& value, double low, double high) {
  if (const auto given = node.find(field)) value = static_cast<float>(given->as_number(low, high));
}

void read_look_color(JsonNode node, std::string_view field, LinearColor& color) {
  if (const auto given = node.find(field)) color = read_linear_color(*given, 4);
}

MaterialLook without_frieze(MaterialLook wall) {
  if (wall.texture.starts_with("wall_") && wall.crop[0] == 0) wall.crop[0] = 0.14F;
  return wall;
}

// What a use gets if the file leaves it out. It may depend on the uses before it.
std::vector<MaterialLook> usual_materials(MaterialUse use, const MaterialLooks& known, const AirLook& air) {
  const auto like = [&](MaterialUse other) { return known[index_of(other)]; };
  const auto in_stone = [&](std::string texture) {
    const MaterialLook& wall = known[index_of(MaterialUse::walls)].front();
    return MaterialLook{std::move(texture), wall.tint, wall.saturation, wall.patches};
  };
  const MaterialLook flags{"floor_1"};
  switch (use) {
    case MaterialUse::walls:
      return {{"wall_1"}, {"wall_2"}, {"wall_3"}, {"wall_4"}};
    case MaterialUse::hall_walls:
      return like(MaterialUse::walls);
    case MaterialUse::floors:
      return {flags, flags, flags, flags, flags, {"floor_2"}};
    case MaterialUse::hall_floors:
      return like(MaterialUse::floors);
    case MaterialUse::ceiling:
      return {{"ceiling"}};
    case MaterialUse::hall_ceiling:
      return like(MaterialUse::ceiling);
    case MaterialUse::bridge:
      return {like(MaterialUse::floors).front()};
    case MaterialUse::water:
      return {{.tint = {0.004F, 0.02F, 0.03F}, .mirror = 0.8F}};
    case MaterialUse::lava:
      return {{.texture = "floor_1",
               .tint = {6, 0.9F, 0.06F},
               .saturation = 0,
               .patches = {0.3F, 0.15F, 0.1F},
               .size = 1.5F,
               .glow = 3,
               .emission = 2,
               .flow = {0.02F, 0.05F}}};
    case MaterialUse::chasm:
      return {{.tint = air.mist_rate > 0 ? air.mist : air.fog, .patches = grey(1), .emission = 1}};
    case MaterialUse::sky:
      return {{.tint = {0.2F, 0.45F, 1}, .patches = {5, 2.2F, 1}, .emission = 1}};
    case MaterialUse::runner:
      return {};
    case MaterialUse::upper_wall:
      return {without_frieze(like(MaterialUse::walls).front())};
    case MaterialUse::trim:
      return {{"post"}};
    case MaterialUse::pillar:
    case MaterialUse::beam:
      return like(MaterialUse::trim);
    case MaterialUse::bank:
      return like(MaterialUse::upper_wall);
    case MaterialUse::doorway:
    case MaterialUse::archway:
      return {in_stone(std::string{name_of(use)})};
  }
  return {};
}

// A material that names its own texture starts afresh, unless it is one whose nature the default gives.
MaterialLook read_material_for(MaterialUse use, JsonNode node, const std::vector<MaterialLook>& usual) {
  const bool keeps_usual = !node.find("texture") || use == MaterialUse::water ||
                           use == MaterialUse::doorway || use == MaterialUse::archway;
  MaterialLook look =
      read_material_look(node, keeps_usual && !usual.empty() ? usual.front() : MaterialLook{});
  if (look.texture.empty() && !lies_flat(use))
    node.fail("only a floor or a ceiling can do without a texture");
  if (frames_a_door(use) && look.size != 1) node.fail("its size must be 1, to fit the door");
  return look;
}

std::vector<MaterialLook> read_variants(MaterialUse use, JsonNode node,
                                        const std::vector<MaterialLook>& usual) {
  const bool has_variants = is_wall_face(use) || is_walked_on(use);
  if (!has_variants || !node.is_list()) return {read_material_for(use, node, usual)};
  const std::vector<JsonNode> items = node.items();
  if (items.empty() || items.size() > most_material_variants)
    node.fail(fmt::format("expected from 1 to {} materials", most_material_variants));
  std::vector<MaterialLook> variants;
  variants.reserve(items.size());
  for (const JsonNode item : items) variants.push_back(read_material_for(use, item, usual));
  return variants;
}

MaterialLooks read_material_looks(std::optional<JsonNode> node, const AirLook& air) {
  MaterialLooks looks;
  for (const MaterialUse use : every<MaterialUse>()) {
    std::vector<MaterialLook>& variants = looks[index_of(use)];
    variants = usual_materials(use, looks, air);
    if (const auto given = node ? node->find(name_of(use)) : std::nullopt)
      variants = read_variants(use, *given, variants);
  }
  return looks;
}

void read_passage_look(JsonNode node, PassageLook& passages) {
  read_look_number(node, "height", passages.height, 1, 2.5);
  passages.roof = node.find_as<RoofStyle>("roof").value_or(passages.roof);
  passages.frames = node.find_as<FrameStyle>("frames").value_or(passages.frames);
  passages.frame_every = node.int_or("frame_every", passages.frame_every, 1, 8);
}

void read_hall_look(JsonNode node, HallLook& halls) {
  read_look_number(node, "height", halls.height, 1, 6);
  halls.roof = node.find_as<RoofStyle>("roof").value_or(halls.roof);
  halls.ribs = node.find_as<FrameStyle>("ribs").value_or(halls.ribs);
  halls.pillars = node.find_as<PillarStyle>("pillars").value_or(halls.pillars);
  halls.bay = node.int_or("bay", halls.bay, 1, 4);
  read_look_number(node, "pillar_radius", halls.pillar_radius, 0.06, 0.2);
  halls.pillar_sides = node.int_or("pillar_sides", halls.pillar_sides, 4, 16);
  read_look_number(node, "spring", halls.spring, 1, 4);
  read_look_number(node, "runner_width", halls.runner_width, 0.2, 1);
}

void read_air_look(JsonNode node, AirLook& air) {
  read_look_color(node, "ambient", air.ambient);
  if (const auto fog = node.find("fog")) {
    read_look_color(*fog, "color", air.fog);
    read_look_number(*fog, "rate", air.fog_rate, 0, 1);
  }
  if (const auto mist = node.find("mist")) {
    read_look_color(*mist, "color", air.mist);
    read_look_number(*mist, "rate", air.mist_rate, 0, 2);
    read_look_number(*mist, "base", air.mist_base, -8, 1);
    read_look_number(*mist, "height", air.mist_height, 0.05, 4);
    read_look_number(*mist, "wisps", air.wisps, 0, 1);
  }
  read_look_number(node, "ripple", air.ripple, 0, 0.05);
  read_look_number(node, "vignette", air.vignette, 0, 0.9);
}

}  // namespace

MaterialLooks plain_material_looks() { return read_material_looks(std::nullopt, {}); }

DistrictLook read_district_look(JsonNode node) {
  DistrictLook look;
  look.walls = node.find_as<WallStyle>("walls").value_or(look.walls);
  read_look_number(node, "roughness", look.roughness, 0, 1.5);
  if (const auto passages = node.find("passages")) read_passage_look(*passages, look.passages);
  if (const auto halls = node.find("halls")) read_hall_look(*halls, look.halls);
  look.kerbs = node.find_as<KerbStyle>("kerbs").value_or(look.kerbs);
  read_look_number(node, "water_depth", look.water_depth, 0.01, 2);
  read_look_number(node, "lava_depth", look.lava_depth, 0.01, 2);
  read_look_number(node, "chasm_depth", look.chasm_depth, 0.5, 8);
  read_air_look(node, look.air);
  read_look_color(node, "torch", look.torch);
  look.materials = read_material_looks(node.find("materials"), look.air);
  return look;
}

std::vector<std::string> pictures_named(const DistrictLook& look) {
  std::vector<std::string> pictures;
  for (const std::vector<MaterialLook>& variants : look.materials) {
    for (const MaterialLook& material : variants) {
      std::string name = fmt::format("art/{}.png", material.texture);
      if (material.texture.find('/') != std::string::npos && std::ranges::count(pictures, name) == 0)
        pictures.push_back(std::move(name));
    }
  }
  return pictures;
}

}  // namespace delvewick
