#include "game/scenes/combat/fight_stage.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "game/content/auras.h"
#include "game/rules/queries/pursuit.h"
#include "game/rules/queries/surroundings.h"
#include "game/scenes/combat/figure_motion.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/hud/title_card.h"
#include "game/view/stage/projection.h"

namespace delvewick::scenes {
namespace {

constexpr double glide_seconds = 0.38;
constexpr double settling_seconds = 0.8;
constexpr double step_in_seconds = 0.4;
// A boss's entrance: the camera arrives, a light rises behind it, it is revealed, and its escort joins it.
constexpr double entrance_glide_seconds = 1.3;
constexpr double reveal_seconds = 1.7;
constexpr double escort_seconds = 3.3;
constexpr double entrance_seconds = 4.7;

bool is_effect_on(const CombatEffect& effect, int rank, int foe) {
  const auto* target = std::get_if<game::FoeRef>(&effect.on);
  return target != nullptr && target->rank == rank && target->index == foe;
}

std::vector<int> foes_on_stage(const Playback& playback, int rank) {
  std::vector<int> foes;
  const std::vector<game::Foe>& all = playback.ranks()[rank].foes;
  for (int foe = 0; foe < std::ssize(all); ++foe) {
    const auto is_its_fall = [&](const CombatEffect& effect) {
      return effect.is_death() && is_effect_on(effect, rank, foe);
    };
    if (all[foe].is_present() || std::ranges::any_of(playback.combat_effects(), is_its_fall))
      foes.push_back(foe);
  }
  return foes;
}

int phase_of_rank(const game::Rank& rank) { return rank.foes.empty() ? 0 : rank.foes.front().phase; }

// How hard the room shakes, from 0 to 1: when a hero is hit, and as a boss changes or dies.
float tremor_of(const Playback& playback) {
  using enum CombatEffect::Kind;
  float tremor = 0;
  for (const CombatEffect& effect : playback.combat_effects()) {
    if (effect.kind == flinch && is<game::HeroRef>(effect.on))
      tremor = std::max(tremor, 0.4F * (1 - effect.age));
    if (effect.kind == surge || effect.kind == collapse)
      tremor = std::max(tremor, std::sin(effect.age * std::numbers::pi_v<float>));
  }
  return tremor;
}

// A boss's light swells as it changes, and goes out as it dies.
float flare_of(const Playback& playback, int rank) {
  float flare = 1 + 0.25F * static_cast<float>(std::min(phase_of_rank(playback.ranks()[rank]), 3));
  for (const CombatEffect& effect : playback.combat_effects()) {
    if (!is_effect_on(effect, rank, 0)) continue;
    if (effect.kind == CombatEffect::Kind::surge)
      flare *= 1 + ramp(effect.age, 0, 0.2) - ramp(effect.age, 0.3, 1);
    if (effect.kind == CombatEffect::Kind::collapse)
      flare *= (1 + ramp(effect.age, 0, 0.6)) * (1 - ramp(effect.age, 0.6, 1));
  }
  return flare;
}

Point point_from(view::Vec2 point) { return {point.x, point.y}; }

}  // namespace

const FightStage::Figure& FightStage::StagedRank::figure_for(int foe) const {
  const auto own = std::ranges::find(figures, foe, &Figure::foe);
  return own != figures.end() ? *own : figures[foe % figures.size()];
}

FightStage::FightStage(int depth, const view::Meeting& meeting, bool is_resumed)
    : depth_{depth}, meeting_{meeting}, glide_{is_resumed ? 1.0F : 0.0F} {}

void FightStage::frame(const ScreenContext& context, const Playback& playback, Rect screen, Rect area) {
  const view::StageFrame framing{
      {screen.width, screen.height}, {area.x, area.y}, {area.right(), area.bottom()}};
  is_stale_ = is_stale_ || framing_ != framing;
  framing_ = framing;
  follow(context, playback);
}

void FightStage::follow(const ScreenContext& context, const Playback& playback) {
  if (!framing_) return;
  std::vector<StagedRank> ranks;
  std::vector<view::CastRank> cast;
  for (const int index : playback.rank_order()) {
    const game::Rank& rank = playback.ranks()[index];
    const game::MonsterKind& kind = context.content().monsters[rank.kind];
    std::vector<int> foes = foes_on_stage(playback, index);
    cast.push_back({kind.id.name, context.viewport.size_of(kind.id.name),
                    std::max(static_cast<int>(foes.size()), 1), kind.traits.has(game::Trait::flying),
                    kind.is_boss(), kind.is_boss() ? game::aura_of(kind, phase_of_rank(rank)) : Color{}});
    ranks.push_back({index, cast.back(), std::move(foes)});
  }
  const auto is_same = [](const StagedRank& a, const StagedRank& b) {
    return a.rank == b.rank && a.cast == b.cast && a.foes == b.foes;
  };
  if (!std::exchange(is_stale_, false) && std::ranges::equal(ranks, ranks_, is_same)) return;

  const game::LevelState& here = context.state().levels.at(depth_);
  const bool is_first = !masonry_;
  if (is_first) masonry_ = view::masonry_round(context.content().looks, here.level, meeting_.cell);
  const view::OpenFloor floor{here.level, here.progress, *masonry_};
  staging_ = is_first ? view::stage_fight(floor, meeting_, cast, *framing_)
                      : view::draw_up(floor, staging_.camera, cast, *framing_);
  take_marks(staging_, std::move(ranks));
  if (is_first) horizon_ = staging_.horizon;
  unsettled_seconds_ = settling_seconds;
  if (context.settings.reduced_motion) glide_ = 1;
  if (context.settings.reduced_motion || (is_first && glide_ == 1)) ease(10 * settling_seconds);
}

void FightStage::take_marks(const view::Staging& staging, std::vector<StagedRank> ranks) {
  for (int place = 0; place < std::ssize(ranks); ++place) {
    StagedRank& staged = ranks[place];
    const StagedRank* before = find(staged.rank);
    for (int member = 0; member < std::ssize(staging.ranks[place]); ++member) {
      const view::Mark& mark = staging.ranks[place][member];
      // They step in one after another.
      Figure figure{.foe = staged.foes.empty() ? 0 : staged.foes[member],
                    .now = mark,
                    .arrival = -0.15F * static_cast<float>(std::min(place + member, 4))};
      if (before != nullptr && before->figure_for(figure.foe).foe == figure.foe)
        figure = before->figure_for(figure.foe);
      figure.goal = mark;
      staged.figures.push_back(figure);
    }
  }
  ranks_ = std::move(ranks);
}

void FightStage::ease(double seconds) {
  unsettled_seconds_ = std::max(unsettled_seconds_ - seconds, 0.0);
  const float share = unsettled_seconds_ > 0 ? static_cast<float>(1 - std::exp(-9 * seconds)) : 1;
  horizon_ = std::lerp(horizon_, staging_.horizon, share);
  for (StagedRank& staged : ranks_) {
    for (Figure& figure : staged.figures) {
      figure.now = {glm::mix(figure.now.place, figure.goal.place, share),
                    std::lerp(figure.now.scale, figure.goal.scale, share),
                    std::lerp(figure.now.hover, figure.goal.hover, share)};
      figure.arrival = std::min(figure.arrival + static_cast<float>(seconds / step_in_seconds), 1.0F);
    }
  }
}

void FightStage::advance(const ScreenContext& context, const Playback& playback, double seconds) {
  follow(context, playback);
  const double gliding = seconds / (entrance_ ? entrance_glide_seconds : glide_seconds);
  glide_ = std::clamp(glide_ + static_cast<float>(playback.is_leaving() ? -gliding : gliding), 0.0F, 1.0F);
  if (context.settings.reduced_motion) glide_ = 1;
  ease(seconds);
  if (!entrance_) return;
  if (entrance_->seconds < reveal_seconds && entrance_->seconds + seconds >= reveal_seconds)
    context.audio.play("call_" + entrance_->boss.name);
  entrance_->seconds += seconds;
  if (entrance_->seconds >= entrance_seconds) entrance_.reset();
}

void FightStage::begin_entrance(const ViewContext& context, const Playback& playback) {
  for (const game::Rank& rank : playback.ranks()) {
    if (!entrance_ && context.content().monsters[rank.kind].is_boss())
      entrance_ = Entrance{rank.kind, context.settings.reduced_motion};
  }
}

void FightStage::skip_entrance() {
  entrance_.reset();
  glide_ = 1;
  ease(10 * settling_seconds);
}

void FightStage::draw_entrance(const ViewContext& context, const ui::Painter& painter) const {
  if (!entrance_) return;
  const game::MonsterKind& boss = context.content().monsters[entrance_->boss];
  const double time = entrance_->seconds;
  const float staying = 1 - ramp(time, entrance_seconds - 0.3, entrance_seconds);
  draw_title_card(context, painter,
                  {.title = boss.name,
                   .line = boss.description,
                   .bars = ramp(time, 0, 0.4) * staying,
                   .words = ramp(time, reveal_seconds, reveal_seconds + 0.4) * staying});
}

float FightStage::closeness() const {
  if (!entrance_ || entrance_->is_calm) return 0;
  return ramp(entrance_->seconds, 0.6, reveal_seconds + 0.4) -
         ramp(entrance_->seconds, escort_seconds - 0.2, entrance_seconds - 0.2);
}

view::Pose FightStage::camera() const {
  const view::Pose from = view::pose_at(meeting_.cell, meeting_.facing);
  view::Pose to = staging_.camera;
  const view::Sightlines sight{to};
  for (const StagedRank& staged : ranks_) {
    if (!staged.cast.is_boss) continue;
    const float nearer = 0.32F * closeness() * (sight.depth_of(staged.figures.front().goal.place) - 1);
    to.x = sight.party.x + sight.forward.x * nearer;
    to.y = sight.party.y + sight.forward.y * nearer;
  }
  const float share = ramp(glide_, 0, 1);
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
          from.angle + share * std::remainder(to.angle - from.angle, 2 * std::numbers::pi_v<float>)};
}

view::ViewOptions FightStage::view_options() const {
  view::ViewOptions options;
  const float share = ramp(glide_, 0, 1);
  // An entrance has the whole screen, so the view moves aside for the menu only as it ends.
  const float aside = entrance_ && !entrance_->is_calm
                          ? ramp(entrance_->seconds, entrance_seconds - 0.6, entrance_seconds)
                          : share;
  options.horizon = std::lerp(options.horizon, horizon_, share) + 0.17F * closeness();
  options.centre = std::lerp(options.centre, staging_.centre, aside);
  return options;
}

const FightStage::StagedRank* FightStage::find(int rank) const {
  const auto found = std::ranges::find(ranks_, rank, &StagedRank::rank);
  return found == ranks_.end() ? nullptr : &*found;
}

void FightStage::play_entrance(const ViewContext& context, const StagedRank& staged, view::Actor& actor,
                               view::Spectacle& spectacle) const {
  if (!entrance_) return;
  const double time = entrance_->seconds;
  if (!staged.cast.is_boss) {
    actor.opacity *= ramp(time, escort_seconds + 0.4, escort_seconds + 0.9);
    return;
  }
  // It is a black shape against its light until it is revealed.
  const float lit = ramp(time, reveal_seconds - 0.15, reveal_seconds + 0.15);
  actor.tint *= lit;
  actor.glow *= lit;
  const auto roar = static_cast<float>((time - reveal_seconds) / 1.4);
  if (roar <= 0 || roar >= 1) return;
  act_out({.rank = staged.cast, .camera = staging_.camera, .is_calm = context.settings.reduced_motion},
          {.kind = CombatEffect::Kind::surge, .age = roar}, actor, spectacle);
}

void FightStage::add_rank(const ViewContext& context, const Playback& playback, const StagedRank& staged,
                          BigMoveStage big_move, view::Spectacle& spectacle) const {
  if (staged.foes.empty()) return;
  const view::Sightlines sight{staging_.camera};
  for (const Figure& figure : staged.figures) {
    const game::Foe& foe = playback.ranks()[staged.rank].foes[figure.foe];
    const FigureCues cues{staged.cast,
                          staging_.camera,
                          16 * staged.rank + figure.foe,
                          context.now,
                          context.settings.reduced_motion,
                          foe.is_present() && !game::can_act(foe.statuses),
                          foe.is_present() ? big_move : BigMoveStage::none,
                          foe.phase};
    view::Actor actor = view::actor_on(figure.now, staged.cast, figure.foe);
    const float arrival = ramp(figure.arrival, 0, 1);
    actor.place += sight.forward * (0.15F * (1 - arrival));
    actor.hover += 0.04F * std::sin(arrival * std::numbers::pi_v<float>);
    actor.opacity = arrival * ramp(glide_, 0.35, 0.9);
    if (staged.cast.is_boss && spectacle.lamps.empty()) {
      const float risen = entrance_ ? ramp(entrance_->seconds, 0.5, reveal_seconds - 0.3) : actor.opacity;
      const float flare = cues.is_calm ? 1 : flare_of(playback, staged.rank);
      view::add_back_light(staging_.camera, actor, staged.cast, risen * flare, spectacle);
    }
    if (actor.opacity > 0) act_idle(cues, actor, spectacle);
    play_entrance(context, staged, actor, spectacle);
    for (const CombatEffect& effect : playback.combat_effects()) {
      // It also acts for those of its rank who have no room to show, but does not die for them.
      const auto* target = std::get_if<game::FoeRef>(&effect.on);
      if (target != nullptr && target->rank == staged.rank && &staged.figure_for(target->index) == &figure &&
          (target->index == figure.foe || !effect.is_death()))
        act_out(cues, effect, actor, spectacle);
    }
    spectacle.actors.push_back(actor);
  }
}

// One lamp stands for all the magic that is in the air, at the place and in the colour of its sum.
void FightStage::add_spell_light(const Playback& playback, view::Spectacle& spectacle) const {
  const view::Sightlines sight{staging_.camera};
  raycaster::Lamp lamp{.reach = 5, .haze = 0.03F, .haze_radius = 0.6F};
  float total = 0;
  for (const CombatEffect& effect : playback.combat_effects()) {
    if (!effect.sheds_light()) continue;
    const auto* foe = std::get_if<game::FoeRef>(&effect.on);
    const StagedRank* staged = foe != nullptr ? find(foe->rank) : nullptr;
    const view::Vec2 place = staged != nullptr
                                 ? staged->figure_for(foe->index).now.place - sight.forward * 0.3F
                                 : sight.party + sight.forward * 0.2F;
    const float strength =
        (effect.kind == CombatEffect::Kind::motes ? 0.35F : 1) * ramp(effect.age, 0, 0.1) * (1 - effect.age);
    lamp.place += view::Vec3{place, 0.6F} * strength;
    lamp.color += view::light_from(effect.color) * strength;
    total += strength;
  }
  if (total <= 0) return;
  lamp.place /= total;
  lamp.color *= 3 / std::max(total, 1.0F);
  spectacle.lamps.push_back(lamp);
}

void FightStage::draw(const ScreenContext& context, platform::Canvas& canvas, const Playback& playback,
                      std::span<const RankOutlook> outlooks, std::optional<int> lit) const {
  if (canvas.is_dry()) return;
  view::Spectacle spectacle;
  for (const StagedRank& staged : ranks_) {
    const std::size_t first = spectacle.actors.size();
    const bool is_coming = staged.rank < std::ssize(outlooks) && !playback.has_acted(staged.rank);
    add_rank(context, playback, staged, is_coming ? outlooks[staged.rank].intent.stage : BigMoveStage::none,
             spectacle);
    for (view::Actor& actor : std::span{spectacle.actors}.subspan(first)) {
      if (lit == staged.rank) actor.glow += view::Rgb{0.1F, 0.08F, 0.04F};
    }
  }
  const double time = entrance_ ? entrance_->seconds : entrance_seconds;
  const float revealed = ramp(time, reveal_seconds - 0.15, reveal_seconds + 0.3);
  spectacle.exposure = 1 - 0.45F * ramp(time, 0, 0.7) * (1 - revealed);
  view::add_key_light(staging_.camera, spectacle.actors, glide_ * revealed, spectacle);
  view::ViewOptions options = view_options();
  if (!context.settings.reduced_motion) {
    add_spell_light(playback, spectacle);
    const float tremor =
        std::max(tremor_of(playback), revealed - ramp(time, reveal_seconds + 0.3, reveal_seconds + 0.9));
    options.horizon += 0.006F * tremor * static_cast<float>(std::sin(context.now * 61));
    options.centre += 0.003F * tremor * static_cast<float>(std::sin(context.now * 47));
  }
  const game::LevelState& here = context.state().levels.at(depth_);
  const auto radius = static_cast<float>(game::light_radius(context.campaign()));
  context.viewport.draw(canvas, canvas.bounds(),
                        {.looks = context.content().looks,
                         .level = here.level,
                         .progress = here.progress,
                         .knowledge = here.knowledge,
                         .party = camera(),
                         .light_radius = std::lerp(radius, std::max(radius, 3.0F), glide_),
                         .seconds = context.now,
                         .options = options,
                         .spectacle = &spectacle,
                         .omens = {.light = game::finale_light(context.campaign())}},
                        context.settings);
}

// These two use the camera at rest, so that nothing that can be clicked moves with the glide.
std::vector<RankOnScreen> FightStage::ranks_on_screen() const {
  std::vector<RankOnScreen> shown;
  if (!framing_) return shown;
  const view::ScreenProjection projection{
      staging_.camera, {.horizon = horizon_, .centre = staging_.centre}, framing_->frame};
  for (const StagedRank& staged : ranks_) {
    view::Vec2 low = framing_->frame;
    view::Vec2 high{};
    for (const Figure& figure : staged.figures) {
      const view::Mark& mark = figure.now;
      const view::Vec2 half{
          view::body_share * staged.cast.size.width * mark.scale * projection.scale_at(mark.place) / 2, 0};
      low = glm::min(low,
                     projection.point_of(mark.place, mark.hover + staged.cast.size.top * mark.scale) - half);
      high = glm::max(high, projection.point_of(mark.place, mark.hover) + half);
    }
    const view::Vec2 leader = staged.figures.front().now.place;
    shown.push_back({staged.rank,
                     static_cast<int>(shown.size()),
                     {low.x, low.y, high.x - low.x, high.y - low.y},
                     point_from(projection.point_of(leader, 0)),
                     view::Sightlines{staging_.camera}.depth_of(leader)});
  }
  std::ranges::stable_sort(shown, {}, [](const RankOnScreen& rank) { return rank.area.centre().x; });
  return shown;
}

std::optional<Point> FightStage::point_of(const game::FoeRef& foe) const {
  const StagedRank* staged = find(foe.rank);
  if (staged == nullptr || !framing_) return std::nullopt;
  const view::Mark& mark = staged->figure_for(foe.index).now;
  const view::ScreenProjection projection{
      staging_.camera, {.horizon = horizon_, .centre = staging_.centre}, framing_->frame};
  return point_from(projection.point_of(mark.place, mark.hover + 0.5F * staged->cast.size.top * mark.scale));
}

}  // namespace delvewick::scenes
