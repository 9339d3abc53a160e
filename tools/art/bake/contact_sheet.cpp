#include "tools/art/bake/contact_sheet.h"

#include <SDL_ttf.h>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "engine/platform/sdl_handle.h"
#include "tools/art/model/space.h"

namespace delvewick::art {
namespace {

constexpr int sheet_gap = 8;
constexpr int label_height = 20;
constexpr Color sheet_color = rgb(0x18161c);
constexpr Color mount_color = rgb(0x2a2730);

glm::vec4 premultiplied(Pixel pixel) {
  const Color color = unpack(pixel);
  return glm::vec4{color.red, color.green, color.blue, 1} * (static_cast<float>(color.alpha) / 255);
}

Pixel straightened(glm::vec4 color) {
  if (color.a <= 0) return 0;
  const auto level = [](float value) { return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.F)); };
  return pack(
      {level(color.r / color.a), level(color.g / color.a), level(color.b / color.a), level(color.a * 255)});
}

void paste(Image& onto, const Image& image, int left, int top) {
  for (int y = 0; y < std::min(image.height, onto.height - top); ++y) {
    for (int x = 0; x < image.width; ++x) {
      const glm::vec4 front = premultiplied(image.at(x, y));
      Pixel& back = onto.at(left + x, top + y);
      back = straightened(front + premultiplied(back) * (1 - front.a));
    }
  }
}

std::vector<Image> lettered_names(const Pictures& pictures) {
  struct TtfSession {
    TtfSession() { TTF_Init(); }
    ~TtfSession() { TTF_Quit(); }
  };
  const TtfSession library;
  const std::string file = utf8_of(resource_root() / "fonts" / "LinBiolinum_R.otf");
  const platform::Handle<TTF_Font, TTF_CloseFont> font{TTF_OpenFont(file.c_str(), 15)};
  if (!font) throw Failure{fmt::format("{}: {}", file, TTF_GetError())};
  std::vector<Image> labels;
  for (const auto& [path, image] : pictures) {
    const std::string name = path.substr(path.rfind('/') + 1);
    const platform::SurfaceHandle text{
        TTF_RenderUTF8_Blended(font.get(), name.c_str(), {225, 215, 195, 255})};
    labels.push_back(text ? or_throw(platform::image_of(*text)) : Image{});
  }
  return labels;
}

}  // namespace

Result<Image> contact_sheet(const Pictures& pictures, int width) {
  return catching([&] {
    const std::vector<Image> labels = lettered_names(pictures);
    const auto slot_width = [&](std::size_t index) {
      return std::max(pictures[index].second.width, labels[index].width);
    };
    std::vector<glm::ivec2> feet;
    glm::ivec2 size{sheet_gap};
    while (feet.size() < pictures.size()) {
      const std::size_t first = feet.size();
      int right = sheet_gap;
      int tallest = 0;
      for (std::size_t index = first; index < pictures.size(); ++index) {
        if (index > first && right + slot_width(index) > width) break;
        feet.emplace_back(right + slot_width(index) / 2, 0);
        right += slot_width(index) + sheet_gap;
        tallest = std::max(tallest, pictures[index].second.height);
      }
      for (std::size_t index = first; index < feet.size(); ++index) feet[index].y = size.y + tallest;
      size = {std::max(size.x, right), size.y + tallest + label_height + sheet_gap};
    }
    Image sheet{size.x, size.y, pack(sheet_color)};
    for (std::size_t index = 0; index < pictures.size(); ++index) {
      const Image& image = pictures[index].second;
      const glm::ivec2 corner = feet[index] - glm::ivec2{image.width / 2, image.height};
      paste(sheet, Image{image.width, image.height, pack(mount_color)}, corner.x, corner.y);
      paste(sheet, image, corner.x, corner.y);
      paste(sheet, labels[index], feet[index].x - labels[index].width / 2, feet[index].y + 2);
    }
    return sheet;
  });
}

Image resized(const Image& image, float factor) {
  const auto scaled = [&](int length) {
    return std::max(static_cast<int>(static_cast<float>(length) * factor), 1);
  };
  Image result{scaled(image.width), scaled(image.height)};
  const glm::ivec2 before{image.width, image.height};
  const glm::ivec2 after{result.width, result.height};
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      const glm::ivec2 from = glm::ivec2{x, y} * before / after;
      const glm::ivec2 to = glm::max(glm::ivec2{x + 1, y + 1} * before / after, from + 1);
      glm::vec4 sum{0};
      for (int row = from.y; row < to.y; ++row) {
        for (int column = from.x; column < to.x; ++column) sum += premultiplied(image.at(column, row));
      }
      result.at(x, y) = straightened(sum / static_cast<float>((to.x - from.x) * (to.y - from.y)));
    }
  }
  return result;
}

}  // namespace delvewick::art
