#include "tests/game/view/view_fixture.h"

#include <numbers>

#include "engine/core/hash.h"
#include "engine/platform/image_file.h"
#include "tests/support/test_files.h"

namespace delvewick::view {
namespace {

// Smooth waves that tile, different for each name.
Image wavy_picture(std::string_view name, Color base, int swing) {
  constexpr int size = 32;
  const auto phase = static_cast<double>(hash_bytes(name) % 100);
  Image picture{size, size};
  for (const Cell texel : Area{0, 0, size, size}) {
    const auto channel = [&](int level, int across, int down) {
      const double turns = static_cast<double>(across * texel.x + down * texel.y) / size;
      return static_cast<std::uint8_t>(level + std::min(level, swing) *
                                                   std::sin(2 * std::numbers::pi * turns + phase));
    };
    picture.at(texel.x, texel.y) =
        pack({channel(base.red, 2, 1), channel(base.green, -1, 2), channel(base.blue, 1, 1)});
  }
  return picture;
}

Image with_gap(Image picture) {
  for (const Cell texel : Area{10, 8, 12, 24}) picture.at(texel.x, texel.y) = 0;
  return picture;
}

}  // namespace

void write_test_art(const std::filesystem::path& assets) {
  const auto save = [&](const std::string& name, const Image& picture) {
    or_throw(platform::save_png(assets / "art" / (name + ".png"), picture));
  };
  for (const Surface surface : every<Surface>()) {
    const std::string name = fmt::format("themes/caves/{}", name_of(surface));
    const Image picture = wavy_picture(name, rgb(0x808080), 40);
    save(name, surface >= Surface::door_open && surface <= Surface::gate ? with_gap(picture) : picture);
    save(name + "_relief",
         wavy_picture(name, surface == Surface::floor_2 ? rgb(0x803000) : rgb(0x800000), 30));
  }
  for (const std::string name : {"key", "sconce", "stairs_down", "stairs_up", "trap_dart", "gold"}) {
    save("props/" + name, Image{120, 160, pack(rgb(0xc0a040))});
  }
  save("monsters/imp_idle", Image{160, 400, pack(rgb(0xe02020))});
  save("monsters/ogre_idle", Image{900, 200, pack(rgb(0x20e020))});
}

SearchPath test_assets() {
  static const ScratchFolder folder;
  if (std::filesystem::is_empty(folder.path())) write_test_art(folder.path());
  return search_path_of(folder_pack(folder.path()));
}

ViewFixture::ViewFixture(const DrawnLevel& drawn, Direction facing)
    : level{drawn.level},
      knowledge{no_knowledge_of(level)},
      party{pose_at(drawn.party, facing)},
      builder{test_assets()} {
  use_look("{}");
}

void ViewFixture::use_look(std::string_view json) {
  Warnings warnings;
  const DistrictLook look = or_throw(read_json(std::string{json}, "look.json", warnings, read_district_look));
  if (!warnings.empty()) throw Failure{warnings.front()};
  level.district = "bare";
  looks.put_district({.id = level.district, .theme = "caves", .look = std::make_shared<DistrictLook>(look)});
}

const raycaster::RenderScene& ViewFixture::scene() {
  or_throw(builder.build(input()));
  return builder.scene();
}

Image ViewFixture::frame(int width, int height) {
  Image drawn{width, height};
  renderer.draw(scene(), drawn);
  return drawn;
}

void ViewFixture::add_figure(Cell cell, std::string_view monster) {
  const Pose pose = pose_at(cell, Direction::north);
  figures.push_back({.monster = monster, .x = pose.x, .y = pose.y});
}

DrawnLevel showroom() {
  DrawnLevel drawn{"---------",   //
                   "|. .b> .|",   //
                   "-a-'- -#-",   //
                   "|@ .\". d|",  //
                   "- -+-L-  ",   //
                   "|<|. .|  ",   //
                   "-------  "};
  drawn.level.lights = {{{1, 0}, rgb(0x4080ff), 3}, {{1, 1}, rgb(0xffa040), 2, Direction::south}};
  drawn.level.props = {{{1, 1}, "sconce", Direction::south}, {{0, 0}, "decor_1", Direction::north}};
  drawn.level.monsters = {{{2, 1}, "imp"}, {{0, 0}, "ogre"}};
  return drawn;
}

DrawnLevel open_plan(std::initializer_list<std::string_view> rows) {
  DrawnLevel drawn{"---", "|@|", "---"};
  Level& level = drawn.level;
  level.maze = Maze{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
  for (const Cell cell : level.maze.area()) {
    const char sign = rows.begin()[cell.y].at(cell.x);
    if (sign == '@') drawn.party = cell;
    if (sign == '@' || sign == '.') {
      level.maze.set_floor(cell);
    } else {
      set_dressing(level, cell, every<Dressing>().at(std::string_view{"#wlcpd"}.find(sign)));
    }
  }
  return drawn;
}

double brightness_of(const Image& frame) {
  double sum = 0;
  for (const Pixel pixel : frame.pixels) sum += unpack(pixel).red + unpack(pixel).green + unpack(pixel).blue;
  return sum / 3 / static_cast<double>(frame.pixels.size());
}

Difference::Difference(const Image& a, const Image& b) {
  const std::size_t count = a.pixels.size();
  const Pixel* const first = a.pixels.data();
  const Pixel* const second = b.pixels.data();
  for (std::size_t index = 0; index < count; ++index) {
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      most = std::max(most, std::abs(static_cast<int>(first[index] >> shift & 255) -
                                     static_cast<int>(second[index] >> shift & 255)));
    }
    mean += most / static_cast<double>(count);
    if (most > 24) striking += 1 / static_cast<double>(count);
  }
}

}  // namespace delvewick::view
