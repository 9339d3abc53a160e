#include "game/view/stage/formation.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "game/view/stage/projection.h"

namespace delvewick::view {
namespace {

using raycaster::eye_height;

// This depth is within the party's own cell, so there is always floor at it.
constexpr float least_depth = 0.95F;
constexpr float usual_front_depth = 1.3F;
constexpr float farthest_depth = 3.6F;
constexpr float depth_step = 0.05F;
constexpr float bearing_step = 0.03F;
constexpr float boss_height = 2.4F;
// Room is left overhead for raised arms and for breathing.
constexpr float ceiling_share = 0.94F;
constexpr float least_hover = 0.06F;
constexpr int most_shown = 3;
constexpr int most_on_stage = 6;
// How much farther off each follower stands than the one before, as a share of its leader's depth.
constexpr float stagger = 0.25F;
// On the frame, in units of the focal length. Rather than shrink below it, figures overlap.
constexpr float least_height = 0.17F;

// The floor before one camera. Widths and heights on the frame are in units of the focal length.
class StageSpace {
 public:
  StageSpace(const OpenFloor& floor, Pose camera, const StageFrame& framing)
      : floor_{floor},
        view_{camera},
        focal_length_{focal_length_in(framing.frame)},
        half_width_{(framing.bottom_right.x - framing.top_left.x) / 2 / focal_length_},
        height_{(framing.bottom_right.y - framing.top_left.y) / focal_length_} {}

  const Sightlines& view() const { return view_; }
  float focal_length() const { return focal_length_; }
  float half_width() const { return half_width_; }
  float height() const { return height_; }

  bool has_room_at(float bearing, float depth) const {
    const Vec2 place = view_.place_at(bearing, depth);
    // The eye may be in the rock behind the party, so sight starts abreast of the party.
    const Vec2 abreast = view_.place_at(bearing, raycaster::eye_set_back);
    const Vec2 shoulder = view_.right * (0.8F * footing_radius);
    return floor_.has_footing(place, footing_radius) && floor_.is_in_view(view_.party, abreast) &&
           floor_.is_in_view(abreast, place - shoulder) && floor_.is_in_view(abreast, place + shoulder);
  }

  // How far back the floor runs straight ahead.
  float open_depth() const {
    float depth = least_depth;
    while (depth < farthest_depth && has_room_at(0, depth + 2 * depth_step)) depth += 2 * depth_step;
    return depth;
  }

  // The bearing to which the floor runs at that depth: left for a `side` of -1, and right for 1.
  float reach(float side, float depth) const {
    float bearing = 0;
    while (bearing < half_width_ && has_room_at(side * (bearing + bearing_step), depth))
      bearing += bearing_step;
    return side * bearing;
  }

  // The greatest height there that is under the ceiling, and that no lower ceiling on the way hides.
  float headroom(float bearing, float depth) const {
    float slope = 100;
    for (int step = 0; depth - 0.25F * static_cast<float>(step) > raycaster::eye_set_back; ++step) {
      const float along = depth - 0.25F * static_cast<float>(step);
      slope =
          std::min(slope, (floor_.masonry.ceiling_over(view_.place_at(bearing, along)) - eye_height) / along);
    }
    return ceiling_share * (eye_height + slope * depth);
  }

  // The greatest height there that is in the frame, if feet at `front` are on its bottom line.
  float frame_room(float depth, float front) const {
    return eye_height + std::max(height_ - eye_height / front, 0.0F) * depth;
  }

 private:
  const OpenFloor& floor_;
  Sightlines view_;
  float focal_length_;
  float half_width_;
  float height_;
};

// Small monsters are enlarged, but stay smaller than large ones.
float full_scale_of(const CastRank& rank) {
  return rank.is_boss ? boss_height / rank.size.top : std::min(std::pow(1.1F / rank.size.top, 0.5F), 1.6F);
}

struct RankSlot {
  int rank = 0;
  // -1 on the left flank, 1 on the right, and 0 in the middle.
  int side = 0;
  float depth = 0;
  float scale = 1;
  int shown = 1;
  // The width of one body on the frame, the step from one member to the next, and the first one's bearing.
  float body = 0;
  float pitch = 0;
  float first = 0;

  float last() const { return first + pitch * static_cast<float>(shown - 1); }
};

class Lineup {
 public:
  Lineup(const StageSpace& space, std::span<const CastRank> cast)
      : space_{space}, cast_{cast}, open_depth_{space.open_depth()} {
    // A frame that is wide for its height shows less of each figure, so all stand farther back.
    const float distance = std::max(1.0F, 0.74F / space.height());
    const float usual = std::min(usual_front_depth * distance, open_depth_);
    const bool is_narrow = (space.reach(1, usual) - space.reach(-1, usual)) * usual < 1.2F;
    front_ = is_narrow && cast.size() > 1 ? std::min(1.05F * distance, usual) : usual;
    const auto boss = std::ranges::find_if(cast, &CastRank::is_boss);
    if (boss != cast.end()) boss_ = static_cast<int>(boss - cast.begin());
    const std::optional<RankSlot> giant = boss_ ? std::optional{slot_for_boss()} : std::nullopt;
    order_slots(giant);
    left_ = space.reach(-1, front_);
    right_ = space.reach(1, front_);
    spread();
  }

  float front() const { return front_; }

  void set_marks(Staging& staging) const {
    staging.ranks.resize(cast_.size());
    float merit = 0;
    for (const RankSlot& slot : slots_) {
      const CastRank& rank = cast_[slot.rank];
      std::vector<Mark>& marks = staging.ranks[slot.rank];
      marks.reserve(slot.shown);
      for (int member = 0; member < slot.shown; ++member) marks.push_back(mark_of(slot, member));
      const float share_shown =
          static_cast<float>(slot.shown) / static_cast<float>(std::min(rank.count, most_shown));
      const float size = std::min(marks.front().scale / full_scale_of(rank), 1.0F);
      merit += size * (0.75F + 0.25F * share_shown) * (slot.rank == boss_ ? 4.0F : 1.0F);
    }
    const float room = 0.45F + 0.4F * std::min((open_depth_ - least_depth) / 1.6F, 1.0F) +
                       0.15F * std::min(std::min(-left_, right_) / 0.6F, 1.0F);
    staging.quality =
        merit / static_cast<float>(slots_.size() + (boss_ ? 3 : 0)) * room * std::sqrt(squeeze_);
  }

 private:
  // The farther back a boss is, the taller it can be in the frame, until the room limits it.
  RankSlot slot_for_boss() {
    const FigureSize size = cast_[*boss_].size;
    const bool is_alone = cast_.size() == 1;
    const float farthest = std::min(*boss_ == 0 ? 2.7F : 3.2F, open_depth_);
    RankSlot best{.rank = *boss_};
    float best_merit = -1;
    const float front_without_boss = front_;
    for (int step = 0; step == 0 || farthest - 0.2F * static_cast<float>(step) >= front_without_boss;
         ++step) {
      const float depth = farthest - 0.2F * static_cast<float>(step);
      const float front = is_alone ? depth : std::max(std::min(front_without_boss, depth), 0.58F * depth);
      const float breadth = (space_.reach(1, depth) - space_.reach(-1, depth)) * depth + 2 * footing_radius;
      const float height = std::min({boss_height, space_.headroom(0, depth), space_.frame_room(depth, front),
                                     size.top * breadth / (0.85F * size.width)});
      const float merit = height / depth + 0.15F * height;
      if (merit <= best_merit) continue;
      best_merit = merit;
      best.depth = depth;
      best.scale = height / size.top;
      front_ = front;
    }
    return best;
  }

  // From left to right.
  void order_slots(const std::optional<RankSlot>& giant) {
    std::vector<RankSlot> right_flank;
    int place = 0;
    for (int rank = 0; rank < std::ssize(cast_); ++rank) {
      if (rank == boss_) continue;
      constexpr std::array steps_back{1.0F, 1.08F, 1.5F, 1.62F};
      const float back = steps_back[std::min<std::size_t>(giant ? rank : place, steps_back.size() - 1)];
      RankSlot slot{.rank = rank,
                    .side = place % 2 == 0 ? -1 : 1,
                    .depth = std::min(front_ * back, giant ? giant->depth : open_depth_),
                    .shown = std::min(cast_[rank].count, most_shown)};
      slot.scale =
          std::min(full_scale_of(cast_[rank]), tallest_at(0, slot.depth, rank) / cast_[rank].size.top);
      (slot.side < 0 ? slots_ : right_flank).push_back(slot);
      ++place;
    }
    if (giant) {
      slots_.push_back(*giant);
      slots_.back().shown = std::min(cast_[*boss_].count, most_shown);
    } else if (place % 2 == 1) {
      slots_.back().side = 0;
    }
    slots_.insert(slots_.end(), right_flank.rbegin(), right_flank.rend());
  }

  float tallest_at(float bearing, float depth, int rank) const {
    return std::min(space_.headroom(bearing, depth), space_.frame_room(depth, front_)) -
           (cast_[rank].flies ? least_hover : 0);
  }

  float shrink_of(const RankSlot& slot) const {
    return slot.rank == boss_ ? 1 : std::lerp(1.0F, 0.85F, crowding_);
  }

  // Lines the ranks up from bearing 0, and returns the share of the room that they take.
  float line_up() {
    float edge = 0;
    for (RankSlot& slot : slots_) {
      // An escort may stand before a boss's cloak and wings.
      const float width = cast_[slot.rank].size.width * (slot.rank == boss_ ? body_share : 1);
      slot.body = width * slot.scale * shrink_of(slot) / slot.depth;
      slot.pitch = slot.body * std::lerp(1.0F, 0.85F, crowding_);
      slot.first = edge + slot.body * std::lerp(0.55F, 0.44F, crowding_);
      edge += slot.last() - slot.first + 2 * (slot.first - edge);
    }
    return (slots_.back().last() - slots_.front().first) / std::max(rightmost() - leftmost(), 0.01F);
  }

  float leftmost() const { return std::clamp(slots_.front().body / 2 - space_.half_width(), left_, 0.0F); }
  float rightmost() const { return std::clamp(space_.half_width() - slots_.back().body / 2, 0.0F, right_); }

  std::optional<float> bearing_of_boss() const {
    const auto giant =
        std::ranges::find_if(slots_, [this](const RankSlot& slot) { return slot.rank == boss_; });
    return giant == slots_.end() ? std::nullopt : std::optional{giant->first};
  }

  bool is_boss_pushed_aside() const {
    const std::optional<float> giant = bearing_of_boss();
    return giant &&
           (slots_.front().first - *giant < leftmost() || slots_.back().last() - *giant > rightmost());
  }

  bool is_cramped() { return line_up() > 1 || is_boss_pushed_aside(); }

  // Where room is short, followers are left out until the rest fit when closed up. Last, the leaders shrink.
  void spread() {
    const auto total_shown = [this] {
      return std::accumulate(slots_.begin(), slots_.end(), 0,
                             [](int sum, const RankSlot& slot) { return sum + slot.shown; });
    };
    crowding_ = 1;
    while (is_cramped() || total_shown() > most_on_stage) {
      RankSlot& widest = *std::ranges::max_element(
          slots_, {}, [](const RankSlot& slot) { return slot.last() - slot.first; });
      if (widest.shown == 1) break;
      --widest.shown;
    }
    crowding_ = 0;
    while (is_cramped() && crowding_ < 1) crowding_ += 0.125F;
    squeeze_ = 1 / std::max(line_up(), 1.0F);
    const float from = slots_.front().first * squeeze_;
    const float to = slots_.back().last() * squeeze_;
    const std::optional<float> giant = bearing_of_boss();
    const float middle = giant ? *giant * squeeze_ : (from + to) / 2;
    const float shift = std::max(std::min(-middle, rightmost() - to), leftmost() - from);
    for (RankSlot& slot : slots_) {
      slot.first = slot.first * squeeze_ + shift;
      slot.pitch *= squeeze_;
    }
  }

  // A flank's leader is outermost, and that of a rank in the middle is in its middle. The others step back.
  Mark mark_of(const RankSlot& slot, int member) const {
    const int pair = (member + 1) / 2;
    int file = slot.side < 0 ? member : slot.shown - 1 - member;
    if (slot.side == 0) file = (slot.shown - 1) / 2 + (member % 2 == 1 ? pair : -pair);
    float bearing = slot.first + slot.pitch * static_cast<float>(file);
    const float wanted = slot.depth * (1 + stagger * static_cast<float>(slot.side == 0 ? pair : member));
    // Coming nearer keeps its place on the frame, so that it gets behind no other.
    float depth = wanted;
    while (depth > least_depth && !space_.has_room_at(bearing, depth))
      depth = std::max(depth - depth_step, depth > front_ ? front_ : least_depth);
    if (!space_.has_room_at(bearing, depth)) bearing = 0;

    const CastRank& rank = cast_[slot.rank];
    const float tallest = tallest_at(bearing, depth, slot.rank);
    const float squeezed = boss_ ? std::max(squeeze_, 0.7F) : squeeze_;
    const float fitting = slot.scale * shrink_of(slot) * (slot.rank == boss_ ? 1 : squeezed) * depth / wanted;
    const float scale =
        std::min(std::max(fitting, least_height * depth / rank.size.top), tallest / rank.size.top);
    const float soaring = 0.15F + 0.8F * (depth - front_) + 0.12F * static_cast<float>(member % 2);
    // Fliers keep below the top of the frame, where notices go.
    const float highest = std::min(tallest, space_.frame_room(depth, front_) - 0.17F * depth);
    const float hover = least_hover + std::max(std::min(soaring, highest - scale * rank.size.top), 0.0F);
    return {space_.view().place_at(bearing, depth), scale, rank.flies ? hover : 0};
  }

  const StageSpace& space_;
  std::span<const CastRank> cast_;
  float open_depth_;
  // The depth of the nearest figures, and the bearings to which the floor runs there.
  float front_ = 0;
  float left_ = 0;
  float right_ = 0;
  std::optional<int> boss_;
  std::vector<RankSlot> slots_;
  float crowding_ = 0;
  float squeeze_ = 1;
};

}  // namespace

StageFrame whole_frame(int width, int height) {
  const Vec2 frame{width, height};
  return {frame, frame * Vec2{0.08F, 0.04F}, frame * Vec2{0.92F, 0.74F}};
}

Staging draw_up(const OpenFloor& floor, Pose camera, std::span<const CastRank> cast,
                const StageFrame& framing) {
  Staging staging{.camera = camera,
                  .centre = (framing.top_left.x + framing.bottom_right.x) / 2 / framing.frame.x};
  if (cast.empty()) return staging;
  const StageSpace space{floor, camera, framing};
  const Lineup formation{space, cast};
  formation.set_marks(staging);
  staging.horizon =
      (framing.bottom_right.y - space.focal_length() * eye_height / formation.front()) / framing.frame.y;
  return staging;
}

}  // namespace delvewick::view
