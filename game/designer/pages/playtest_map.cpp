#include "game/designer/pages/playtest_map.h"

#include <algorithm>
#include <cmath>

#include "engine/proof/diagnosis.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/map/map_painter.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

void draw_death_spot(const MapCamera& camera, Cell cell, const DeathSpot& spot) {
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const ImVec2 middle = vec(camera.pixel_of(middle_of(cell)));
  const int count = spot.wipes > 0 ? spot.wipes : spot.heroes;
  const float growth = std::sqrt(static_cast<float>(count));
  const float radius = spot.wipes > 0 ? em(0.5F + 0.09F * growth) : em(0.17F + 0.03F * growth);
  ink.AddCircleFilled(middle, radius + 1.5F, packed(palette::ink));
  ink.AddCircleFilled(middle, radius, packed(spot.wipes > 0 ? map_colors::danger : palette::ember));
  if (spot.wipes == 0) return;
  const std::string number = std::to_string(count);
  const Point corner = point_of(middle) - point_of(ImGui::CalcTextSize(number.c_str())) * 0.5F;
  ink.AddText({std::round(corner.x), std::round(corner.y)}, packed(palette::parchment), number.c_str());
}

void draw_playtest_marks(const MapCamera& camera, const PlaytestReport& report, std::size_t floor) {
  // Wipes go on top.
  for (const bool are_wipes : {false, true}) {
    for (const auto& [cell, spot] : report.floors[floor].spots) {
      if ((spot.wipes > 0) == are_wipes) draw_death_spot(camera, cell, spot);
    }
  }
  for (const PlaytestNote& note : report.stuck) {
    if (!note.place || note.place->floor != floor || !note.place->cell) continue;
    ImGui::GetWindowDrawList()->AddCircle(vec(camera.pixel_of(middle_of(*note.place->cell))),
                                          std::max(em(0.6F), camera.scale * 0.7F),
                                          packed(map_colors::teleport), 0, 3);
  }
}

std::string spot_words(const PlaytestReport& report, std::size_t floor, Cell cell) {
  const FloorReport& here = report.floors[floor];
  std::string words = place_name(cell);
  if (const auto spot = here.spots.find(cell); spot != here.spots.end()) {
    if (spot->second.wipes > 0) words += "\nParties wiped out by: " + killers_words(spot->second);
    if (spot->second.heroes > 0) words += fmt::format("\nHeroes fallen: {}", spot->second.heroes);
  }
  for (const PlaytestNote& note : report.stuck) {
    if (note.place && note.place->floor == floor && note.place->cell == cell) words += '\n' + note.words;
  }
  if (std::ranges::binary_search(here.unseen, cell)) words += "\nNo party saw this.";
  return words + "\nClick to go there.";
}

}  // namespace

std::string killers_words(const DeathSpot& spot) {
  std::vector<std::pair<std::string, int>> killers{spot.killers.begin(), spot.killers.end()};
  std::ranges::stable_sort(killers, std::greater{}, [](const auto& killer) { return killer.second; });
  std::string words;
  for (const auto& [name, wipes] : killers)
    words += fmt::format("{}{} ({})", words.empty() ? "" : ", ", name, wipes);
  return words;
}

void show_playtest_map(const PanelContext& frame, const Playtest& playtest, std::size_t floor, Rect place) {
  const Level& level = playtest.adventure()->floors[floor].design->level;
  const PlaytestReport& report = playtest.report();
  const std::vector<Cell>& unseen = report.floors[floor].unseen;
  const Point corner{place.x, place.y};
  const MapCamera camera = MapCamera::fitting(level.maze.area(), {place.width, place.height});
  const std::string stamp =
      fmt::format("{} {} {} {}x{}", playtest.number(), floor, unseen.size(), place.width, place.height);
  const platform::Texture& picture = frame.pictures.get("playtest", stamp, [&] {
    Image image{std::max(1, static_cast<int>(place.width)), std::max(1, static_cast<int>(place.height))};
    paint_map(image, camera,
              {.level = level, .looks = frame.workspace.workbench.assets().content.looks, .unseen = unseen});
    return image;
  });
  ImGui::GetWindowDrawList()->AddImage(picture.handle(), vec(corner), {place.right(), place.bottom()});
  draw_playtest_marks({camera.scale, camera.origin + corner}, report, floor);

  const bool is_clicked =
      ImGui::InvisibleButton("map", {std::max(place.width, 1.0F), std::max(place.height, 1.0F)});
  if (!ImGui::IsItemHovered()) return;
  const Cell cell = camera.spot_at(point_of(ImGui::GetMousePos()) - corner).cell;
  if (!level.maze.is_floor(cell)) return;
  tip(spot_words(report, floor, cell));
  if (is_clicked) go_to(frame.workspace, {.floor = floor, .cell = cell});
}

}  // namespace delvewick::designer
