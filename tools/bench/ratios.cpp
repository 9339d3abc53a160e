#include "tools/bench/ratios.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <thread>

#include "engine/core/files.h"
#include "engine/raycaster/reference.h"
#include "engine/raycaster/renderer.h"
#include "game/view/dungeon_view.h"
#include "tools/bench/textbook.h"
#include "tools/bench/tour.h"

namespace delvewick::bench {
namespace {

constexpr int rounds = 7;

/// In milliseconds. Processor time excludes other programs, so it is the fairer measure for one thread.
struct Timing {
  double elapsed = 0;
  double processor = 0;
};

Timing time_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  const std::clock_t ticks = std::clock();
  work();
  return {std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count(),
          1000 * static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

using DrawStop = std::function<void(const TourStop&)>;

// For each case, the mean of each stop's best time. Each case runs the whole tour before the next starts, so
// that no frame benefits from textures that another case left in the cache.
std::vector<Timing> time_cases(const std::vector<DrawStop>& cases) {
  const std::vector<TourStop>& stops = tour().stops;
  std::vector best(cases.size(), std::vector<Timing>(stops.size(), {1e9, 1e9}));
  for (std::size_t turn = 0; turn < rounds * cases.size(); ++turn) {
    const std::size_t entrant = turn % cases.size();
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
      const Timing timing = time_of([&] { cases[entrant](stops[stop]); });
      Timing& record = best[entrant][stop];
      record = {std::min(record.elapsed, timing.elapsed), std::min(record.processor, timing.processor)};
    }
  }
  std::vector<Timing> means(cases.size());
  for (std::size_t entrant = 0; entrant < cases.size(); ++entrant) {
    for (const Timing& record : best[entrant]) {
      means[entrant].elapsed += record.elapsed / static_cast<double>(stops.size());
      means[entrant].processor += record.processor / static_cast<double>(stops.size());
    }
  }
  return means;
}

void print_time(std::string_view what, double milliseconds, std::string_view remark = {}) {
  fmt::print("{:<48}{:8.2f} ms  {}\n", what, milliseconds, remark);
}

void print_frame_ratios() {
  const int threads = raycaster::default_thread_count();
  raycaster::Renderer alone{1};
  raycaster::Renderer together{threads};
  Image frame{frame_width, frame_height};
  Image small{frame_width / 2, frame_height / 2};
  Image large{frame_width * 2, frame_height * 2};
  const std::vector<Timing> times =
      time_cases({[&](const TourStop& stop) { draw_textbook(stop.scene, stop.flats, frame); },
                  [&](const TourStop& stop) { alone.draw(stop.scene, frame); },
                  [&](const TourStop& stop) { together.draw(stop.scene, frame); },
                  [&](const TourStop& stop) { alone.draw(stop.scene, small); },
                  [&](const TourStop& stop) { alone.draw(stop.scene, large); }});
  const double tuned = times[1].processor;
  print_time("textbook, 1920x1080", times[0].processor);
  print_time("tuned, 1 thread", tuned,
             fmt::format("{:.2f} times as fast as the textbook", times[0].processor / tuned));
  print_time(fmt::format("tuned, {} threads (elapsed)", threads), times[2].elapsed,
             fmt::format("{:.2f} times as fast as 1 thread", times[1].elapsed / times[2].elapsed));
  print_time("tuned, 1 thread, 960x540", times[3].processor,
             fmt::format("{:.2f} of the time for 0.25 of the pixels", times[3].processor / tuned));
  print_time("tuned, 1 thread, 3840x2160", times[4].processor,
             fmt::format("{:.2f} times the time for 4 times the pixels", times[4].processor / tuned));
}

// A level of the maximum size, tiled with copies of this one.
Level tiled_to_the_limit(const Level& level) {
  Level huge = level;
  const Maze& maze = level.maze;
  huge.maze = Maze{largest_maze_side, largest_maze_side};
  for (const Cell copy : Area{0, 0, largest_maze_side / maze.width(), largest_maze_side / maze.height()}) {
    const Cell shift{copy.x * maze.width(), copy.y * maze.height()};
    for (const Cell cell : maze.floor_cells()) huge.maze.set_floor(cell + shift);
    for (const EdgeId id : maze.built_edges()) huge.maze.set_edge({id.cell + shift, id.side}, maze.edge(id));
    if (copy == Cell{}) continue;
    for (const Feature& feature : level.features) huge.features.add(feature.cell + shift, feature.kind);
    for (const Prop& prop : level.props) huge.props.push_back({prop.cell + shift, prop.type, prop.side});
    for (const Light& light : level.lights)
      huge.lights.push_back({light.cell + shift, light.color, light.radius, light.side});
  }
  return huge;
}

// Each stop is in a new place, so each of these frames also lights its grid afresh, as a step does.
void print_level_size_ratio() {
  std::map<const TourLevel*, TourLevel> huge;
  for (const TourLevel& visit : tour().visits) huge.emplace(&visit, tiled_to_the_limit(visit.level));
  view::TextureCache texture_cache{SearchPath::shipped(resource_root())};
  view::RenderSceneBuilder builder{texture_cache};
  raycaster::Renderer renderer{1};
  Image frame{frame_width, frame_height};
  const auto draw = [&](const TourLevel& visit, view::Pose pose) {
    or_throw(builder.build(visit.view_input(pose)));
    renderer.draw(builder.scene(), frame);
  };
  const std::vector<Timing> times =
      time_cases({[&](const TourStop& stop) { draw(*stop.visit, stop.pose); },
                  [&](const TourStop& stop) { draw(huge.at(stop.visit), stop.pose); }});
  print_time("staged, lit and drawn, 1 thread", times[0].processor);
  print_time("the same in a 256x256 level", times[1].processor,
             fmt::format("{:.2f} times the time", times[1].processor / times[0].processor));
}

void print_loading_times() {
  Timing theme;
  Timing level;
  Image frame{frame_width, frame_height};
  for (const TourLevel& visit : tour().visits) {
    view::DungeonView view{SearchPath::shipped(resource_root())};
    const view::Pose pose = view::pose_at(arrival(visit.level), Direction::north);
    const auto time_first_frame = [&](const TourLevel& shown, Timing& slowest) {
      const Timing timing = time_of([&] { or_throw(view.draw(shown.view_input(pose), frame)); });
      slowest = {std::max(slowest.elapsed, timing.elapsed), std::max(slowest.processor, timing.processor)};
    };
    time_first_frame(TourLevel{Level{.theme = visit.level.theme, .maze = visit.level.maze}}, theme);
    view.prepare(visit.level.theme);
    // Simulates time spent on the title screen or the previous level, while the theme loads.
    std::this_thread::sleep_for(std::chrono::seconds{2});
    time_first_frame(visit, level);
  }
  print_time("first frame of a theme not prepared, at worst", theme.processor,
             fmt::format("{:.0f} ms elapsed", theme.elapsed));
  print_time("first frame of a prepared level, at worst", level.processor,
             fmt::format("{:.0f} ms elapsed", level.elapsed));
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
  for (const TourStop& stop : tour().stops) {
    renderer.draw(stop.scene, tuned);
    raycaster::draw_reference(stop.scene, plain);
    for (std::size_t pixel = 0; pixel < tuned.pixels.size(); ++pixel) {
      const int difference = difference_of(unpack(tuned.pixels[pixel]), unpack(plain.pixels[pixel]));
      sum += difference;
      if (difference > 24) ++striking;
    }
  }
  const auto pixels = static_cast<double>(tour().stops.size() * tuned.pixels.size());
  fmt::print(
      "tuned differs from the reference by {:.2f} of 255 on average, and by over 24 in {:.3f}% of pixels\n",
      static_cast<double>(sum) / pixels, 100 * static_cast<double>(striking) / pixels);
}

}  // namespace

void print_ratios() {
  print_frame_ratios();
  print_level_size_ratio();
  print_loading_times();
  print_difference_from_reference();
}

}  // namespace delvewick::bench
