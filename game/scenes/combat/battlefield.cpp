#include "game/scenes/combat/battlefield.h"

#include <algorithm>
#include <vector>

#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr float widest_plate = 290;
constexpr float plate_gap = 10;
// Statuses and the ribbon of a big move rise into this.
constexpr float plate_headroom = 30;
constexpr float aim_height = 28;

// Each plate is as nearly under its rank as the others allow.
std::vector<Rect> plates_for(std::span<const RankOnScreen> ranks, Rect row) {
  const auto count = static_cast<float>(ranks.size());
  const float pitch =
      std::min(ranks.size() > 2 ? 260 : widest_plate + plate_gap, row.width / std::max(count, 1.0F));
  // Plates that would overlap form a run, which is centred on where they want to be.
  struct Run {
    float left;
    int plates;
  };
  std::vector<Run> runs;
  const auto length_of = [&](const Run& run) { return pitch * static_cast<float>(run.plates); };
  const auto keep_in_row = [&](Run& run) {
    run.left = std::max(std::min(run.left, row.right() - length_of(run)), row.x);
  };
  for (const RankOnScreen& rank : ranks) {
    Run run{rank.area.centre().x - pitch / 2, 1};
    keep_in_row(run);
    for (; !runs.empty() && runs.back().left + length_of(runs.back()) > run.left; runs.pop_back()) {
      const Run& before = runs.back();
      const int plates = before.plates + run.plates;
      run = {std::lerp(before.left, run.left - length_of(before),
                       static_cast<float>(run.plates) / static_cast<float>(plates)),
             plates};
      keep_in_row(run);
    }
    runs.push_back(run);
  }
  std::vector<Rect> plates;
  for (const Run& run : runs) {
    for (int plate = 0; plate < run.plates; ++plate)
      plates.push_back(Rect{run.left + pitch * static_cast<float>(plate), row.y, pitch, row.height}.inset(
          plate_gap / 2, 0));
  }
  return plates;
}

// It rises clear of any ribbon before it turns aside, so that it crosses no other plate.
void draw_tether(const ui::Painter& painter, const RankOnScreen& rank, Rect plate, bool is_lit) {
  const Point top{std::clamp(rank.feet.x, plate.x + 20, plate.right() - 20), plate.y};
  const Point bend{top.x, plate.y - plate_headroom};
  const Point foot{rank.feet.x, std::min(rank.feet.y + 7, bend.y)};
  const Color color = is_lit ? palette::gold : palette::parchment.with_alpha(190);
  for (const auto& [from, to] : {std::pair{top, bend}, std::pair{bend, foot}}) {
    if (from == to) continue;
    painter.canvas().line(from, to, palette::ink.with_alpha(130), 4);
    painter.canvas().line(from, to, color, is_lit ? 2.2F : 1.6F);
  }
  painter.diamond(foot, is_lit ? 6 : 4.5F, color);
}

void draw_shield(platform::Canvas& canvas, Rect body) {
  const Rect dome = body.inset(-0.15F * body.width - 8, -0.12F * body.height);
  canvas.ellipse(dome, palette::magic.with_alpha(0), palette::magic.with_alpha(26));
  canvas.ring(dome, palette::magic.with_alpha(80), 1.5F);
}

// The arrow is over the rank's head and the odds are beside it. Where that is taken, the arrow points from
// the side, and the odds lie on the plate.
void draw_aim(const ui::Painter& painter, std::span<const RankOnScreen> ranks, Rect body, Rect plate,
              const Aiming& aiming) {
  constexpr ui::TextStyle style = ui::strong_text.sized(16).centred();
  const Rect screen = painter.canvas().bounds().inset(6);
  const auto is_free = [&](Rect area) {
    return area.y >= screen.y && area.x >= screen.x && area.right() <= screen.right() &&
           std::ranges::none_of(aiming.overhead, [&](Rect taken) {
             return area.y < taken.bottom() && area.x < taken.right() && taken.x < area.right();
           });
  };
  const auto hides_a_rank = [&](Rect area) {
    return std::ranges::any_of(ranks, [&](const RankOnScreen& rank) {
      return area.x < rank.area.right() && rank.area.x < area.right() && area.y < rank.area.bottom() &&
             rank.area.y < area.bottom();
    });
  };
  Point arrow{body.centre().x, body.y - 16};
  Point towards{0, 1};
  const float width = painter.width_of(aiming.odds, style) + 18;
  Rect tag{arrow.x + 22, arrow.y - aim_height / 2, width, aim_height};
  if (!is_free(tag) || hides_a_rank(tag)) tag.x = arrow.x - 22 - width;
  if (!is_free(tag) || hides_a_rank(tag) || !is_free(Rect::around(arrow, 26, aim_height))) {
    tag = Rect::around({plate.centre().x, plate.y - aim_height / 2 - 4}, std::min(width, plate.width),
                       aim_height);
  }
  if (!is_free(Rect::around(arrow, 26, 20))) {
    towards = {1, 0};
    arrow = {body.x - 8, body.centre().y};
  }
  painter.canvas().ellipse(Rect::around(arrow, 64, 64), palette::gold.with_alpha(110),
                           palette::gold.with_alpha(0));
  painter.arrow(arrow, towards * 16, palette::ink);
  painter.arrow(arrow, towards * 13, palette::gold);
  if (aiming.odds.empty()) return;
  painter.canvas().fill(tag, palette::ink.with_alpha(230));
  painter.canvas().outline(tag, palette::gold);
  painter.label(tag, aiming.odds, style);
}

// A rank is clicked by its figures or by its plate. Returns the one under the pointer.
std::optional<int> add_rank_controls(const ViewContext& context, const ui::Widgets& widgets,
                                     std::vector<RankOnScreen> ranks, std::span<const Rect> plates,
                                     const Playback& playback, const Aiming& aiming) {
  std::optional<int> hovered;
  const auto add = [&](const char* group, int rank, Rect area) {
    // A pointer that only rests here must not hide the help for what the keys select.
    const std::string help = context.device == platform::Device::mouse
                                 ? advice_on(context.content().monsters[playback.ranks()[rank].kind])
                                 : "";
    if (widgets.controls().add({.id = {group, rank},
                                .area = area,
                                .activate = [choose = aiming.choose, rank] { choose(rank); },
                                .help = help,
                                .focusable = false}))
      hovered = rank;
  };
  for (std::size_t index = 0; index < ranks.size(); ++index)
    add("rank", ranks[index].rank, plates[index].inset(0, -12).moved({0, -12}));
  // The nearer lie on top, and on top of them all is the middle of each, which no other can then cover.
  std::ranges::stable_sort(ranks, std::greater{}, &RankOnScreen::distance);
  for (const RankOnScreen& rank : ranks) add("rank_figures", rank.rank, rank.area);
  for (const RankOnScreen& rank : ranks)
    add("rank_middle", rank.rank, rank.area.centred(40, rank.area.height));
  return hovered;
}

}  // namespace

Rect area_for_figures(Rect field) {
  field.cut_bottom(rank_plate_height, plate_headroom);
  return field;
}

std::optional<int> draw_ranks(const ViewContext& context, const ui::Widgets& widgets, Rect field,
                              const FightStage& stage, const Playback& playback,
                              std::span<const RankOutlook> outlooks, const Aiming& aiming) {
  const std::vector<RankOnScreen> ranks = stage.ranks_on_screen();
  std::vector<Rect> plates = plates_for(ranks, field.cut_bottom(rank_plate_height));
  const std::optional<int> hovered =
      aiming.choose ? add_rank_controls(context, widgets, ranks, plates, playback, aiming) : std::nullopt;
  const RankOutlook unknown;
  for (std::size_t index = 0; index < ranks.size(); ++index) {
    const int rank = ranks[index].rank;
    if (playback.ranks()[rank].present() == 0 || playback.is_leaving()) continue;
    const RankOutlook& outlook = rank < std::ssize(outlooks) ? outlooks[rank] : unknown;
    const bool is_lit = aiming.rank == rank || hovered == rank;
    if (outlook.is_shielded) draw_shield(widgets.canvas(), ranks[index].area);
    if (ranks.size() > 1) draw_tether(widgets, ranks[index], plates[index], is_lit);
    plates[index] = draw_rank_plate(context, widgets, plates[index],
                                    {rank, playback.ranks()[rank], outlook, is_lit, playback.has_acted(rank),
                                     [choose = aiming.choose, rank] {
                                       if (choose) choose(rank);
                                     },
                                     ranks.size() > 2 ? ranks[index].place + 1 : 0});
  }
  for (const CombatEffect& effect : playback.combat_effects()) {
    const auto* foe = std::get_if<game::FoeRef>(&effect.on);
    if (const std::optional<Point> chest = foe != nullptr ? stage.point_of(*foe) : std::nullopt)
      draw_combat_effect(widgets, effect, *chest, 42, context.settings.reduced_motion);
  }
  for (std::size_t index = 0; index < ranks.size(); ++index) {
    if (aiming.rank == ranks[index].rank) draw_aim(widgets, ranks, ranks[index].area, plates[index], aiming);
  }
  return hovered ? hovered : aiming.rank;
}

}  // namespace delvewick::scenes
