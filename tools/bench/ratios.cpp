#include "tools/bench/ratios.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <thread>

#include <fmt/format.h>
#include <map>
#include "engine/core/files.h"
#include "engine/raycaster/reference.h"
#include "engine/raycaster/renderer.h"
#include "game/view/dungeon_view.h"
#include "tools/bench/parts.h"
#include "tools/bench/textbook.h"
#include "tools/bench/timing.h"
#include "tools/bench/tour.h"

namespace delvewick::bench {
namespace {

constexpr int rounds = 5;

const raycaster::RenderScene& scene_at(std::size_t stop) { return tour().stops[stop].scene; }

void print_slowest_view(const CaseTimes& times) {
  std::size_t slowest = 0;
  for (std::size_t stop = 0; stop < tour().stops.size(); ++stop) {
    if (times.mean_at(stop) > times.mean_at(slowest)) slowest = stop;
  }
  const TourStop& stop = tour().stops[slowest];
  print_time(fmt::format("its slowest view, {} in the {}", stop.fight ? "a fight" : "a walk",
                         stop.visit->level.district),
             times.mean_at(slowest),
             fmt::format("{:.2f} times the mean", times.mean_at(slowest) / times.mean()));
}

void print_gain_from_threads(int threads, const CaseTimes& alone, const CaseTimes& together) {
  std::vector<double> gains(rounds);
  double elapsed = 0;
  for (int round = 0; round < rounds; ++round) {
    gains[round] = alone.mean_of_round(round).elapsed / together.mean_of_round(round).elapsed;
    elapsed += together.mean_of_round(round).elapsed / rounds;
  }
  print_time(fmt::format("tuned, {} threads (elapsed)", threads), elapsed,
             fmt::format("{:.2f} times as fast as 1 thread, by round", fmt::join(gains, ", ")));
  // If this is well over 1, the threads are slowing each other: they share a core, a cache or the memory bus.
  print_time("the processor time of those threads", together.mean(),
             fmt::format("{:.2f} times that of 1 thread", together.mean() / alone.mean()));
}

void print_frame_ratios() {
  const int threads = raycaster::default_thread_count();
  raycaster::Renderer alone{1};
  raycaster::Renderer together{threads};
  Image frame{frame_width, frame_height};
  Image small{1280, 720};
  Image large{frame_width * 2, frame_height * 2};
  const std::vector<CaseTimes> times =
      time_cases({[&](std::size_t stop) { alone.draw(scene_at(stop), frame); },
                  [&](std::size_t stop) { together.draw(scene_at(stop), frame); }},
                 rounds);
  const double tuned = times[0].mean();
  print_time("tuned, 1920x1080, 1 thread", tuned);
  print_slowest_view(times[0]);
  print_gain_from_threads(threads, times[0], times[1]);

  const std::vector<CaseTimes> others =
      time_cases({[&](std::size_t stop) { draw_textbook(scene_at(stop), frame); },
                  [&](std::size_t stop) { alone.draw(scene_at(stop), small); },
                  [&](std::size_t stop) { alone.draw(scene_at(stop), large); }},
                 1);
  print_time("textbook, 1920x1080", others[0].mean(),
             fmt::format("tuned is {:.2f} times as fast", others[0].mean() / tuned));
  print_time("tuned, 1 thread, 1280x720", others[1].mean(),
             fmt::format("{:.2f} of the time for 0.44 of the pixels", others[1].mean() / tuned));
  print_time("tuned, 1 thread, 3840x2160", others[2].mean(),
             fmt::format("{:.2f} times the time for 4 times the pixels", others[2].mean() / tuned));
}

template <class T>
Grid<T> tiled(const Grid<T>& grid) {
  if (grid.width() == 0) return grid;
  Grid<T> huge{largest_maze_side, largest_maze_side};
  for (const Cell cell :
       Area{0, 0, huge.width() / grid.width() * grid.width(), huge.height() / grid.height() * grid.height()})
    huge[cell] = grid[{cell.x % grid.width(), cell.y % grid.height()}];
  return huge;
}

// A level of the maximum size, tiled with copies of this one.
Level tiled_to_the_limit(const Level& level) {
  Level huge = level;
  const Maze& maze = level.maze;
  huge.dressing = tiled(level.dressing);
  huge.ceilings = tiled(level.ceilings);
  huge.maze = Maze{largest_maze_side, largest_maze_side};
  for (const Cell copy : Area{0, 0, largest_maze_side / maze.width(), largest_maze_side / maze.height()}) {
    const Cell shift{copy.x * maze.width(), copy.y * maze.height()};
    for (const Cell cell : maze.floor_cells()) huge.maze.set_floor(cell + shift);
    for (const EdgeId id : maze.built_edges()) huge.maze.set_edge({id.cell + shift, id.side}, maze.edge(id));
    if (copy == Cell{}) continue;
    for (const Feature& feature : level.features) huge.features.add(feature.cell + shift, feature.kind);
    for (const Area room : level.rooms)
      huge.rooms.push_back({room.x + shift.x, room.y + shift.y, room.width, room.height});
    for (const Prop& prop : level.props) huge.props.emplace_back(prop).cell = prop.cell + shift;
    for (const Light& light : level.lights) huge.lights.emplace_back(light).cell = light.cell + shift;
  }
  return huge;
}

// Each stop is in a new place, so each of these frames also builds and lights its grid afresh, as a step
// does.
void print_level_size_ratio() {
  std::map<const TourLevel*, TourLevel> huge;
  for (const TourLevel& visit : tour().visits) huge.emplace(&visit, tiled_to_the_limit(visit.level));
  raycaster::Renderer renderer{1};
  Image frame{frame_width, frame_height};
  const auto draw = [&](const TourStop& stop, const TourLevel& shown) {
    or_throw(stop.builder->build(stop.input_in(shown)));
    renderer.draw(stop.builder->scene(), frame);
  };
  const std::vector<TourStop>& stops = tour().stops;
  const std::vector<CaseTimes> times =
      time_cases({[&](std::size_t stop) { draw(stops[stop], *stops[stop].visit); },
                  [&](std::size_t stop) { draw(stops[stop], huge.at(stops[stop].visit)); }},
                 rounds);
  print_time("built, lit and drawn, 1 thread", times[0].mean());
  print_time("the same in a 256x256 level", times[1].mean(),
             fmt::format("{:.2f} times the time", times[1].mean() / times[0].mean()));
}

void print_loading_times() {
  double unprepared = 0;
  double prepared = 0;
  Image frame{frame_width, frame_height};
  for (const TourLevel& visit : tour().visits) {
    const view::ViewInput input = visit.view_input(view::pose_at(arrival(visit.level), Direction::north));
    const auto first_frame = [&](view::DungeonView& view) {
      return time_of([&] { or_throw(view.draw(input, frame)); }).elapsed;
    };
    view::DungeonView cold{SearchPath::shipped(resource_root())};
    unprepared = std::max(unprepared, first_frame(cold));
    view::DungeonView warm{SearchPath::shipped(resource_root())};
    warm.prepare(tour_looks(), district_of(tour_looks(), visit.level), visit.level.theme);
    // Stands for the time spent on the title screen or the level before, while the district loads.
    std::this_thread::sleep_for(std::chrono::milliseconds{1200});
    prepared = std::max(prepared, first_frame(warm));
  }
  print_time("first frame of a district not prepared, at worst", unprepared, "elapsed");
  print_time("first frame of a prepared level, at worst", prepared, "elapsed");
}

int difference_of(Color a, Color b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

void print_difference_from_reference() {
  raycaster::Renderer renderer;
  Image tuned{frame_width, frame_height};
  Image plain = tuned;
  std::int64_t sum = 0;
  std::int64_t striking = 0;
  // The reference is slow, so this takes every fifth stop.
  double pixels = 0;
  for (std::size_t stop = 0; stop < tour().stops.size(); stop += 5) {
    renderer.draw(scene_at(stop), tuned);
    raycaster::draw_reference(scene_at(stop), plain);
    pixels += static_cast<double>(tuned.pixels.size());
    for (std::size_t pixel = 0; pixel < tuned.pixels.size(); ++pixel) {
      const int difference = difference_of(unpack(tuned.pixels[pixel]), unpack(plain.pixels[pixel]));
      sum += difference;
      if (difference > 24) ++striking;
    }
  }
  fmt::print(
      "tuned differs from the reference by {:.2f} of 255 on average, and by over 24 in {:.3f}% of pixels\n",
      static_cast<double>(sum) / pixels, 100 * static_cast<double>(striking) / pixels);
}

}  // namespace

void print_ratios() {
  print_frame_ratios();
  print_part_costs();
  print_level_size_ratio();
  print_loading_times();
  print_difference_from_reference();
}

}  // namespace delvewick::bench
