#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/looks/district.h"
#include "engine/looks/map_shape.h"

// The one table of how the things on a level are drawn, mapped, described and heard.
namespace delvewick {

struct PropForm;

/// How a thing shows while it is in one state, such as a chest that is open.
struct Depiction {
  /// False for what the view leaves out, or draws as part of the architecture.
  bool is_drawn = true;
  /// The picture art/props/PICTURE.png, or PICTURE_STATE.png. If empty, it is named after the thing.
  std::string picture;
  float scale = 1;
  /// The minimum light on it.
  float glow = 0;
  /// The light that it sheds, if any.
  std::optional<Color> shine;
  /// If it hangs on the wall that it is at, the height of its middle.
  std::optional<float> hung_at;
  /// How far behind the centre of its cell it is drawn, measured along the view direction.
  float beyond = 0;
  /// Null if it is a plain picture.
  std::shared_ptr<const PropForm> form;
  /// On the party's map.
  std::vector<MapShape> sign;
  /// On printed maps and in the workbench.
  std::vector<MapShape> symbol;

  std::string_view picture_or(std::string_view thing) const { return picture.empty() ? thing : picture; }
};

enum class LookKind : std::uint8_t { feature, trigger, prop };
constexpr auto names_of(LookKind) { return names("feature", "trigger", "prop"); }

/// One row of the table: a kind of feature, a trigger's `look`, or a prop's `type`.
struct Look {
  LookKind kind = LookKind::prop;
  std::string id;
  Depiction usual;
  /// Overrides for the states in which it looks different.
  std::map<std::string, Depiction, std::less<>> states;

  std::string name;
  /// On text maps.
  char glyph = '?';
  /// Where a printed map writes the number of its key or flag.
  ShapePoint label_at{0.2F, -0.25F};
  /// How to place it in the workbench.
  std::string help;

  // These apply only to features.
  bool is_listed = true;
  /// Whatever shares its cell shows on top of it.
  bool is_underfoot = false;
  /// Travel stops when it first comes into sight.
  bool is_notable = false;

  // Of a trigger. Where it has no words of its own, they are made from its name.
  TriggerEvent event = TriggerEvent::use;
  /// "Pull the lever".
  std::string prompt;
  /// "You pull the lever."
  std::string message;
  std::string sound;

  const Depiction& in_state(std::string_view state) const;
};

/// How a theme looks and sounds. Its names are those of files, and may be another theme's.
struct ThemeLook {
  /// The textures in art/themes/ART.
  std::string art;
  /// The picture art/props/hazard_HAZARD_ART.png. If empty, it goes by `art`.
  std::string hazard_art;
  std::string ambience;
  /// On the party's map.
  Color floor = rgb(0x77705c);
  /// On printed maps.
  Color room = rgb(0xf0f0ee);
  Color passage = rgb(0xdadcde);
};

/// Lookups never fail: a missing entry gets a plain default, with files named after its id.
class Looks {
 public:
  /// Adds a row, or replaces the one of its kind and id.
  void put(Look look);
  /// In the order in which they were first put.
  std::span<const Look> all(LookKind kind) const { return rows_[index_of(kind)]; }
  /// Null if there is no such row.
  const Look* find(LookKind kind, std::string_view id) const;

  const Look& of(const FeatureKind& feature) const;
  const Look& of(const Prop& prop) const;
  /// The row of a trigger's look, if it is for that event; otherwise `plain_trigger`.
  const Look& trigger(std::string_view look, TriggerEvent event) const;
  /// Mapped and heard like the first row for that event, with no words or picture of its own.
  const Look& plain_trigger(TriggerEvent event) const { return plain_triggers_[index_of(event)]; }

  void put_theme(const std::string& id, ThemeLook look) { themes_[id] = std::move(look); }
  const ThemeLook& theme(std::string_view id) const;
  bool has_theme(std::string_view id) const { return themes_.contains(id); }
  // These may return `theme_id` itself.
  std::string_view art_of(std::string_view theme_id) const;
  std::string_view hazard_art_of(std::string_view theme_id) const;
  std::string_view ambience_of(std::string_view theme_id) const;

  /// Adds a district, or replaces the one of its id.
  void put_district(District district);
  /// In order of id.
  std::span<const District> districts() const { return districts_; }
  /// Null if there is none.
  const District* find_district(std::string_view id) const;

 private:
  std::array<std::vector<Look>, count_of<LookKind>> rows_;
  std::array<std::map<std::string, std::size_t, std::less<>>, count_of<LookKind>> places_;
  std::array<Look, count_of<TriggerEvent>> plain_triggers_;
  Look plain_;
  std::map<std::string, ThemeLook, std::less<>> themes_;
  ThemeLook plain_theme_;
  std::vector<District> districts_;
};

/// The district that the level names, if that is known and of its theme. Otherwise it is the one that its
/// theme, seed and depth draw, or `plain_district()` if the theme has none.
const District& district_of(const Looks& looks, const Level& level);

/// The state that a feature's own fields put it in: a teleporter's colour, a trap's type, "open" or "dry".
std::string_view state_of(const FeatureKind& feature);

constexpr std::string_view on_or_off(bool is_on) { return is_on ? "on" : "off"; }

}  // namespace delvewick
