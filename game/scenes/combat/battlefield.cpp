#include "game/scenes/combat/battlefield.h"

#include <cmath>
#include <numbers>
#include <vector>

#include <algorithm>
#include <map>
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

// A picture's 640 pixels are one wall's height.
constexpr float units_a_pixel = 0.76F;
constexpr float room_for_statuses = 125;

struct FoeLook {
  std::string_view pose = "idle";
  Color tint = platform::untinted;
  float swell = 1;
  float shake = 0;
  bool falling = false;
};

bool concerns(const CombatEffect& combat_effect, int rank, int index) {
  const auto* foe = std::get_if<game::FoeRef>(&combat_effect.on);
  return foe != nullptr && foe->rank == rank && foe->index == index;
}

float arc(float age) { return std::sin(age * std::numbers::pi_v<float>); }

FoeLook look_of(const Playback& playback, int rank, int index) {
  FoeLook look;
  if (!game::can_act(playback.ranks()[rank].foes[index].statuses)) look.tint = rgb(0x9090b8);
  for (const CombatEffect& combat_effect : playback.combat_effects()) {
    if (!concerns(combat_effect, rank, index)) continue;
    if (combat_effect.kind == CombatEffect::Kind::lunge) {
      look.pose = "attack";
      look.swell = 1 + 0.1F * arc(combat_effect.age);
    } else if (combat_effect.kind == CombatEffect::Kind::flinch) {
      look.pose = "hurt";
      look.tint = ui::mix(rgb(0xff7060), platform::untinted, combat_effect.age);
      look.shake = 9 * std::sin(combat_effect.age * 22) * (1 - combat_effect.age);
    } else if (combat_effect.kind == CombatEffect::Kind::fall) {
      look = {"hurt", ui::faded(rgb(0xff9080), 1 - combat_effect.age), 1, 0, true};
    }
  }
  return look;
}

// A rank's layout: the size of its picture, and how many figures are shown.
struct RankLayout {
  int rank;
  Point size;
  int places;

  float width() const { return size.x * (0.82F + 0.4F * static_cast<float>(places - 1)); }
};

std::vector<RankLayout> layouts_of(const ui::Painter& painter, const Playback& playback,
                                   const std::vector<int>& order) {
  std::vector<RankLayout> layouts;
  for (const int index : order) {
    const game::Rank& rank = playback.ranks()[index];
    const auto& standing = painter.picture_cache()[picture_of(rank.kind)];
    layouts.push_back({index,
                       {static_cast<float>(standing.width()), static_cast<float>(standing.height())},
                       std::max(static_cast<int>(rank.foes.size()), 1)});
  }
  constexpr std::array most_places{5, 3, 3, 2};
  for (RankLayout& layout : layouts) {
    layout.places = std::min(layout.places, most_places[std::min(layouts.size(), most_places.size()) - 1]);
  }
  return layouts;
}

// Places are taken from the middle outwards, and those behind stand higher and smaller.
struct FoePlacement {
  Point feet;
  float scale;
};

FoePlacement placement(Rect slot, int place, int places, float figure_width) {
  const int pair = (place + 1) / 2;
  const float across = static_cast<float>(place % 2 == 0 ? pair : -pair) + (places % 2 == 0 ? 0.5F : 0);
  const float back = std::min(std::abs(across), 2.0F);
  const float room = (slot.width - figure_width * 0.82F) / static_cast<float>(std::max(places - 1, 1));
  const float pitch = std::clamp(room, figure_width * 0.25F, figure_width * 0.62F);
  return {{slot.centre().x + across * pitch, slot.bottom() - 22 * back}, 1 - 0.11F * back};
}

void draw_figures(const ViewContext& context, const ui::Painter& painter, Rect slot, const Playback& playback,
                  const RankLayout& layout, Point size) {
  const game::Rank& rank = playback.ranks()[layout.rank];
  platform::Canvas& canvas = painter.canvas();
  if (canvas.is_dry()) return;
  const float calm = context.settings.reduced_motion ? 0 : 1;
  for (int place = layout.places - 1; place >= 0; --place) {
    const FoePlacement stand = placement(slot, place, layout.places, size.x);
    // When there are more foes than places, the next in line steps up as one falls.
    for (int index = place; index < std::ssize(rank.foes); index += layout.places) {
      const FoeLook look = look_of(playback, layout.rank, index);
      if (!rank.foes[index].is_present() && !look.falling) continue;
      const float breath =
          calm * 0.012F * static_cast<float>(std::sin(context.now * 2.1 + index * 1.7 + layout.rank));
      const Point drawn = size * (stand.scale * std::lerp(1.0F, look.swell, calm));
      canvas.ellipse(Rect::around(stand.feet - Point{0, 6}, drawn.x * 0.75F, 44),
                     ui::faded({0, 0, 0, look.tint.alpha}, 0.75F), {0, 0, 0, 0});
      canvas.picture(painter.picture_cache()[picture_of(rank.kind, look.pose)],
                     {stand.feet.x - drawn.x / 2 + calm * look.shake, stand.feet.y - drawn.y * (1 + breath),
                      drawn.x, drawn.y * (1 + breath)},
                     look.tint);
      break;
    }
  }
}

void draw_rank_combat_effects(const ViewContext& context, const ui::Painter& painter, Rect slot,
                              const Playback& playback, const RankLayout& layout, Point size) {
  for (const CombatEffect& combat_effect : playback.combat_effects()) {
    const auto* foe = std::get_if<game::FoeRef>(&combat_effect.on);
    if (foe == nullptr || foe->rank != layout.rank) continue;
    const Point feet = placement(slot, foe->index % layout.places, layout.places, size.x).feet;
    draw_combat_effect(painter, combat_effect, feet - Point{0, size.y * 0.48F}, 50,
                       context.settings.reduced_motion);
  }
}

// One scale for all, so that a troll towers over a kobold however many ranks there are.
float scale_for(const std::vector<RankLayout>& layouts, Rect area) {
  float all_widths = 0;
  float tallest = 1;
  for (const RankLayout& layout : layouts) {
    all_widths += layout.width();
    tallest = std::max(tallest, layout.size.y);
  }
  return std::min({units_a_pixel, (area.height - rank_plate_height) / tallest,
                   area.width * 1.08F / std::max(all_widths, 1.0F)});
}

// By rank.
std::map<int, Rect> slots_for(const std::vector<RankLayout>& layouts, Rect area, float fit) {
  const auto count = static_cast<float>(layouts.size());
  const float least_slot = std::min(260.0F, area.width / std::max(count, 1.0F));
  const auto surplus = [&](const RankLayout& layout) {
    return std::max(1.0F, layout.width() * fit - least_slot);
  };
  float all_surplus = 0;
  for (const RankLayout& layout : layouts) all_surplus += surplus(layout);
  const float stretch = (area.width - count * least_slot) / std::max(all_surplus, 1.0F);
  std::map<int, Rect> slots;
  for (const RankLayout& layout : layouts)
    slots[layout.rank] = area.cut_left(least_slot + surplus(layout) * stretch);
  return slots;
}

// Behind the figures: a glow for a big move, and a dome for a shield.
void draw_auras(const ViewContext& context, platform::Canvas& canvas, Rect body, const RankOutlook& outlook) {
  const BigMoveStage stage = outlook.intent.stage;
  if (stage == BigMoveStage::winding_up || stage == BigMoveStage::landing) {
    const float pulse = context.settings.reduced_motion ? 0 : static_cast<float>(std::sin(context.now * 4));
    const Color color = stage == BigMoveStage::landing ? rgb(0xff3820) : palette::ember;
    canvas.ellipse(body.inset(-70, -60), ui::faded(color, 0.62F + 0.14F * pulse), color.with_alpha(0));
  }
  if (outlook.is_shielded) {
    canvas.ellipse(body.inset(0, -20), palette::magic.with_alpha(0), palette::magic.with_alpha(70));
    canvas.ring(body.inset(0, -20), palette::magic.with_alpha(170), 2);
  }
}

}  // namespace

std::optional<Point> draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect area,
                                const Playback& playback, std::span<const RankOutlook> outlooks,
                                const Aiming& aiming) {
  const std::vector<RankLayout> layouts = layouts_of(widgets, playback, playback.rank_order());
  const float fit = scale_for(layouts, area);
  std::map<int, Rect> slots = slots_for(layouts, area, fit);
  if (const std::optional<Playback::RankShift>& shift = playback.shift();
      shift && !context.settings.reduced_motion) {
    for (const auto& [rank, from] : slots_for(layouts_of(widgets, playback, shift->order_before), area, fit))
      slots[rank].x = std::lerp(from.x, slots[rank].x, shift->age * (2 - shift->age));
  }
  const RankOutlook unknown;
  const auto outlook_of = [&](int rank) { return rank < std::ssize(outlooks) ? outlooks[rank] : unknown; };

  std::map<int, Rect> plates;
  std::optional<int> hovered;
  std::optional<Point> head;
  for (const RankLayout& layout : layouts) {
    const int index = layout.rank;
    Rect& slot = slots[index];
    // A pointer that only rests here must not hide the help for what the keys select.
    const std::string help = context.device == platform::Device::mouse
                                 ? advice_on(context.content().monsters[playback.ranks()[index].kind])
                                 : "";
    if (aiming.choose &&
        widgets.controls().add({.id = {"rank", index},
                                .area = slot,
                                .activate = [choose = aiming.choose, index] { choose(index); },
                                .help = help,
                                .focusable = false}))
      hovered = index;
    plates[index] = slot.cut_bottom(rank_plate_height, 10).inset(5, 0).centred(290, rank_plate_height);
    const float width = std::min({slot.width, layout.width() * fit + 40, 480.0F});
    if (playback.ranks()[index].present() > 0)
      draw_auras(context, widgets.canvas(),
                 Rect{slot}.cut_bottom(layout.size.y * fit).centred(width, slot.height), outlook_of(index));
    if (aiming.rank == index)
      widgets.canvas().ring(Rect::around({slot.centre().x, slot.bottom() - 16}, width, 48), palette::gold,
                            2.5F);
    draw_figures(context, widgets, slot, playback, layout, layout.size * fit);
  }
  for (const RankLayout& layout : layouts) {
    const int index = layout.rank;
    const Rect slot = slots[index];
    const Point size = layout.size * fit;
    if (playback.ranks()[index].present() > 0) {
      draw_rank_plate(
          context, widgets, plates[index],
          {index, playback.ranks()[index], outlook_of(index), aiming.rank == index || hovered == index,
           playback.has_acted(index), [choose = aiming.choose, index] {
             if (choose) choose(index);
           }});
    }
    draw_rank_combat_effects(context, widgets, slot, playback, layout, size);
    if (aiming.rank == index)
      head = Point{slot.centre().x, slot.bottom() - std::max(size.y * 0.94F, room_for_statuses)};
  }
  return head;
}

void draw_aim(const ui::Painter& painter, Point tip, const std::string& caption) {
  constexpr ui::TextStyle style = ui::strong_text.sized(16).centred();
  const float width = caption.empty() ? 0 : painter.width_of(caption, style) + 18;
  const Point middle{std::min(tip.x - width / 2, painter.canvas().bounds().right() - width - 30), tip.y - 13};
  painter.canvas().ellipse(Rect::around(middle, 64, 64), palette::gold.with_alpha(110),
                           palette::gold.with_alpha(0));
  painter.arrow(middle, {0, 16}, palette::ink);
  painter.arrow(middle, {0, 13}, palette::gold);
  if (caption.empty()) return;
  const Rect tag{middle.x + 22, middle.y - 14, width, 28};
  painter.canvas().fill(tag, palette::ink.with_alpha(230));
  painter.canvas().outline(tag, palette::gold);
  painter.label(tag, caption, style);
}

}  // namespace delvewick::scenes
