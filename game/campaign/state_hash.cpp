#include "game/campaign/save_file.h"
#include "game/campaign/saves/state_schema.h"

namespace delvewick::game {
namespace {

// Follows the schema without building any text, because a replay asks for a hash after every command.
class StateHasher {
 public:
  std::uint64_t hash() const { return scramble(hash_); }

  template <class T>
  void add(const T& value) {
    if constexpr (saves::HasSchema<T>) {
      saves::for_each_field(value, saves::holds_something,
                            [this](std::string_view, const auto& member, saves::Limits) { add(member); });
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      mix(static_cast<std::uint64_t>(value));
    } else {
      add(value.size());
      for (const auto& item : value) add(item);
    }
  }

 private:
  void mix(std::uint64_t bits) { hash_ = scramble(hash_ + bits) + 1; }

  void add(const std::string& text) { mix(hash_bytes(text)); }
  void add(const Random& stream) { mix(stream.state()); }
  template <class Tag>
  void add(const Id<Tag>& id) {
    add(id.name);
  }
  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }
  template <class Enum>
  void add(const EnumSet<Enum>& flags) {
    add(flags.list());
  }
  template <class Enum, class T>
  void add(const EnumArray<Enum, T>& table) {
    add(table.values);
  }

  template <class IsMarked>
  void add_marks(Area area, const IsMarked& is_marked) {
    std::uint64_t bits = 1;
    for (const Cell cell : area) {
      bits = bits << 1 | (is_marked(cell) ? 1 : 0);
      if (bits >> 63 != 0) mix(std::exchange(bits, 1));
    }
    mix(bits);
  }
  void add(const Grid<bool>& marks) {
    add_marks(marks.area(), [&](Cell cell) { return marks[cell]; });
  }

  void add(const Feature& feature) {
    add(feature.cell);
    add(feature.kind.index());
    if (const auto* fountain = std::get_if<Fountain>(&feature.kind)) add(fountain->dry);
    if (const auto* chest = std::get_if<Chest>(&feature.kind)) {
      add(chest->gold);
      add(chest->items);
      add(chest->trapped);
      add(chest->opened);
    }
  }

  // Hashes the level's shape and everything that play can change, but not its scenery.
  void add(const Level& level) {
    const Maze& maze = level.maze;
    add_marks(maze.area(), [&](Cell cell) { return maze.is_floor(cell); });
    for (const EdgeId id : maze.built_edges()) {
      add(id);
      add(type_of(maze.edge(id)));
    }
    add(level.features);
    add(level.monsters);
    add(level.items);
  }

  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t state_hash(const Campaign& campaign) {
  StateHasher hasher;
  hasher.add(campaign.state());
  return hasher.hash();
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace delvewick::game
