#include "tools/art/model/look_reader.h"

#include "tools/art/model/arguments.h"

namespace delvewick::art {
namespace {

Vec3 radiance_of(const Statement& line) {
  return linear_light(line.color("color")) * number_between(line, "strength", 0, 1000, 1);
}

void read_pixel_size(const Statement& line, Framing& framing, int width, int height) {
  framing.width = static_cast<int>(number_between(line, "width", 16, 4096, static_cast<float>(width)));
  framing.height = static_cast<int>(number_between(line, "height", 16, 4096, static_cast<float>(height)));
}

std::string picture_path(const Statement& line, PictureKind kind) {
  constexpr auto folders = names("monsters", "props", "portraits", "icons", "screens");
  std::string path = fmt::format("{}/{}", line.has("folder") ? line.text("folder") : folders[index_of(kind)],
                                 line.word(0, "a name"));
  if (path.front() == '/' ||
      path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_/") != std::string::npos) {
    line.fail(fmt::format("'{}' should be a relative path of small letters, digits and _", path));
  }
  return path;
}

}  // namespace

Material read_material(const Statement& line, Material material) {
  line.allow_only(
      {"like", "color", "pattern", "along", "grain", "bump", "shine", "metal", "glow", "opacity", "edge"});
  if (line.has("color") || !line.has("like")) {
    const std::vector<Color> colors = line.colors("color");
    if (colors.size() > 2) line.fail("color= takes one colour or two");
    material.color = linear_light(colors.front());
    material.second_color = linear_light(colors.back());
  }
  if (line.has("pattern")) material.pattern = line.choice<Pattern>("pattern", line.text("pattern"));
  if (line.has("along")) material.along = line.choice<Axis>("axis", line.text("along"));
  material.grain = number_between(line, "grain", 0.01F, 1000, material.grain);
  material.bump = number_between(line, "bump", 0, 10, material.bump);
  material.shine = number_between(line, "shine", 0, 10, material.shine);
  material.metal = number_between(line, "metal", 0, 1, material.metal);
  material.glow = number_between(line, "glow", 0, 100, material.glow);
  material.opacity = number_between(line, "opacity", 0, 1, material.opacity);
  material.edge_opacity = number_between(line, "edge", 0, 1, material.edge_opacity);
  return material;
}

Framing read_framing(const Statement& line) {
  const auto kind = line.choice<PictureKind>("kind of picture", line.keyword);
  Framing framing{.kind = kind,
                  .path = picture_path(line, kind),
                  .scale = number_between(line, "scale", 0.05F, 20, 1),
                  .turn = vector_of(line, "turn", Vec3{0}),
                  .tilt = number_between(line, "tilt", -90, 90, kind == PictureKind::prop ? 14.F : 0.F)};
  switch (kind) {
    case PictureKind::monster:
    case PictureKind::prop:
      line.allow_only({"scale", "turn", "tilt", "folder"});
      break;
    case PictureKind::portrait:
      line.allow_only({"turn", "tilt", "center", "span", "backdrop", "width", "height", "folder"});
      read_pixel_size(line, framing, 256, 256);
      framing.center = Vec2{vector_of(line, "center", Vec3{0, 58, 0})};
      framing.span = number_between(line, "span", 1, 10000, 70);
      framing.backdrop = linear_light(line.color("backdrop", rgb(0x383048)));
      break;
    case PictureKind::icon:
      line.allow_only({"scale", "turn", "tilt", "width", "height", "folder"});
      read_pixel_size(line, framing, 96, 96);
      break;
    case PictureKind::scene:
      line.allow_only({"width", "height", "folder"});
      read_pixel_size(line, framing, 1280, 720);
      break;
  }
  return framing;
}

ModelLamp read_lamp(const Statement& line) {
  line.allow_only({"at", "color", "strength", "reach", "haze"});
  if (!line.words.empty() && line.words != std::vector<std::string>{"shadows"}) {
    line.fail("the only word that a light takes is 'shadows'");
  }
  return {.position = vector_of(line, "at"),
          .color = radiance_of(line),
          .reach = number_between(line, "reach", 1, 1e5F),
          .haze = number_between(line, "haze", 0, 100, 0),
          .casts_shadows = !line.words.empty()};
}

void read_setting(const Statement& line, Environment& setting) {
  if (line.keyword == "camera") {
    line.allow_only({"at", "toward", "view"});
    setting.eye = vector_of(line, "at");
    setting.target = vector_of(line, "toward");
    setting.field_of_view = number_between(line, "view", 5, 140, setting.field_of_view);
    const Vec3 ahead = setting.target - setting.eye;
    if (std::hypot(ahead.x, ahead.z) < 0.01F) line.fail("the camera cannot look straight up or down");
  } else if (line.keyword == "sky") {
    line.allow_only({"zenith", "horizon", "stars", "clouds", "cloud_color"});
    setting.zenith = linear_light(line.color("zenith"));
    setting.horizon = linear_light(line.color("horizon"));
    setting.cloud_color = linear_light(line.color("cloud_color", line.color("horizon")));
    setting.stars = number_between(line, "stars", 0, 1, 0);
    setting.clouds = number_between(line, "clouds", 0, 1, 0);
  } else if (line.keyword == "fog") {
    line.allow_only({"color", "distance"});
    setting.fog_color = radiance_of(line);
    setting.fog_distance = number_between(line, "distance", 1, 1e6F);
  } else if (line.keyword == "sun") {
    line.allow_only({"from", "color", "strength"});
    if (vector_of(line, "from") == Vec3{0}) line.fail("from= must be a direction");
    setting.sun_direction = glm::normalize(vector_of(line, "from"));
    setting.sun_color = radiance_of(line);
  } else {
    line.allow_only({"color", "strength"});
    setting.ambient = radiance_of(line);
  }
}

}  // namespace delvewick::art
