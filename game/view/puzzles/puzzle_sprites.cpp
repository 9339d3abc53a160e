#include "game/view/puzzles/puzzle_sprites.h"

#include <algorithm>
#include <numbers>

#include "game/view/input/light_color.h"
#include "game/view/props/flicker.h"
#include "game/view/props/sightlines.h"
#include "game/view/puzzles/puzzle_signs.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;
using raycaster::Sprite;
using raycaster::Vec2;

constexpr float railing_height = 0.27F;
constexpr float gate_height = 0.46F;
constexpr float gate_travel = 0.68F;
constexpr float lowest_chain = 1.22F;
constexpr float chain_piece = 0.45F;
constexpr float beam_height = 0.21F;
constexpr Rgb goal_light{1, 0.72F, 0.22F};

Rgb light_of_sign(int sign) { return light_from(puzzle_sign_looks.at(sign).color); }

struct PuzzleSprites {
  const ShownPuzzle& shown;
  std::span<const EdgeId> beam;
  Vec2 shift;
  const ViewInput& input;
  TextureCache& pictures;
  raycaster::RenderScene& scene;
  /// What is added shrinks into the floor as this goes to 0.
  float presence = 1;
  const Puzzle& puzzle = shown.puzzle;
  Sightlines view{scene.camera};

  Vec2 place_of(Cell cell) const { return raycaster::middle_of(cell) + shift; }
  /// `out` is 0.5 on the edge itself.
  Vec2 place_of(EdgeId edge, float out = 0.5F) const {
    return place_of(edge.cell) + raycaster::vector_of(edge.side) * out;
  }

  // A part in the party's own cell would be under the eye, so it steps ahead and aside, but not off its pad.
  Vec2 standing_place(Cell cell) const {
    const float shared = std::max(1 - glm::distance(place_of(cell), view.party), 0.0F);
    return place_of(cell) + (view.forward * 0.25F + view.right * 0.22F) * shared;
  }

  /// Its width follows the picture's shape, unless `sprite` is fixed and so has its own.
  void add(std::string_view picture, Sprite sprite, std::string_view folder = "puzzles") const {
    const TrimmedSprite* found = pictures.sprite(folder, picture);
    if (found == nullptr || !view.may_see(sprite.place, 0.6F)) return;
    sprite.picture = &found->texture;
    if (!sprite.along) sprite.width = sprite.height * found->width / found->height;
    sprite.lift *= presence;
    sprite.height *= presence;
    sprite.opacity *= std::min(3 * presence, 1.0F);
    sprite.glow = glm::max(sprite.glow, sprite.tint * 0.3F);
    sprite.tint *= 0.7F;
    scene.sprites.push_back(sprite);
  }

  void stand(std::string_view picture, Vec2 place, float height, float lift = 0) const {
    add(picture,
        {.place = place, .height = height, .lift = lift, .shadow = 0.18F * presence, .is_sharp = true});
  }

  void add_spark(Vec2 place, float height, float radius, Rgb color) const {
    if (view.may_see(place, radius)) scene.glares.push_back({{place, height}, radius, color * presence});
  }

  // It is drawn a little towards the eye, or the bars that it hangs on would cut it.
  void add_sign(int sign, Vec2 place, float lift, float size) const {
    add(puzzle_sign_looks.at(sign).picture, {.place = place - view.forward * 0.1F,
                                             .height = size,
                                             .lift = lift,
                                             .tint = Rgb{0.1F},
                                             .glow = Rgb{1.5F},
                                             .is_sharp = true});
  }

  void add_across(std::string_view picture, EdgeId edge, float height, float lift, Rgb tint) const {
    add(picture, {.place = place_of(edge),
                  .height = height,
                  .lift = lift,
                  .along = raycaster::vector_of(right_of(edge.side)),
                  .tint = tint});
  }

  static float chain_height(int sign) { return lowest_chain + 0.04F * static_cast<float>(sign); }

  void hang_chain(Vec2 place, float foot, int sign, Rgb glow) const {
    const float drop = chain_height(sign) - foot;
    const int pieces = static_cast<int>(std::ceil(drop / chain_piece));
    for (int piece = 0; piece < pieces; ++piece) {
      const float length = drop / static_cast<float>(pieces);
      add("chain_down", {.place = place,
                         .width = 0.04F,
                         .height = length,
                         .lift = foot + length * static_cast<float>(piece),
                         .along = view.right,
                         .tint = glow * 0.4F,
                         .glow = glow,
                         .opacity = clear_of_the_eye(place)});
    }
  }

  void run_chain(Vec2 from, Vec2 to, int sign, Rgb glow) const {
    const float span = glm::distance(from, to);
    const int pieces = static_cast<int>(std::ceil(span / chain_piece));
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec2 middle = glm::mix(from, to, (static_cast<float>(piece) + 0.5F) / static_cast<float>(pieces));
      add("chain_across", {.place = middle,
                           .width = 1.1F * span / static_cast<float>(pieces),
                           .height = 0.06F,
                           .lift = chain_height(sign) - 0.03F,
                           .along = (to - from) / span,
                           .tint = glow * 0.4F,
                           .glow = glow});
    }
  }

  // Fixed pictures do not fade by themselves as the eye passes through them.
  float clear_of_the_eye(Vec2 place) const { return glm::smoothstep(0.35F, 0.62F, view.depth_of(place)); }

  // The chains of the part at hand shine, so that the eye can follow them.
  Rgb chain_glow(int sign, Cell source) const {
    const float nearness = 1 - glm::smoothstep(1.1F, 1.5F, glm::distance(place_of(source), view.party));
    return light_of_sign(sign) * (0.5F + 1.6F * nearness);
  }

  Vec2 chain_anchor(int sign, Cell source) const {
    const auto receiver = std::ranges::find(puzzle.receivers, sign, &BeamReceiver::sign);
    return receiver == puzzle.receivers.end() ? standing_place(source) : place_of(receiver->edge, 0.42F);
  }

  void add_gate(const PuzzleGate& gate) const {
    const std::optional<Cell> source = cell_that_works(puzzle, gate.sign);
    const Rgb color = source ? light_of_sign(gate.sign) : goal_light;
    const Vec2 place = place_of(gate.edge);
    const float lift = gate_travel * shown.share_open(gate);
    add_across("gate", gate.edge, gate_height, lift, color * 1.2F);
    for (const float hand : {-0.48F, 0.48F}) {
      add("gatepost", {.place = place + raycaster::vector_of(right_of(gate.edge.side)) * hand,
                       .height = gate_travel + gate_height,
                       .tint = glm::mix(color, Rgb{0.3F}, 0.5F) * 0.7F});
    }
    if (!source) return;
    add_sign(gate.sign, place, lift + 0.17F, 0.19F);
    const Rgb glow = chain_glow(gate.sign, *source);
    const Vec2 anchor = chain_anchor(gate.sign, *source);
    hang_chain(place, lift + gate_height, gate.sign, glow);
    run_chain(anchor, place, gate.sign, glow);
    if (lift > 0 && lift < gate_travel)
      add_spark(glm::mix(anchor, place, shown.progress), chain_height(gate.sign), 0.3F, color * 3.0F);
  }

  void add_sign_on_chain(int sign, Cell cell, float lift) const {
    constexpr float size = 0.15F;
    const Vec2 place = chain_anchor(sign, cell);
    add_sign(sign, place, lift, size);
    if (cell_that_works(puzzle, sign)) hang_chain(place, lift + size, sign, chain_glow(sign, cell));
  }

  void add_mirror(const PuzzlePart& part) const {
    const float angle = (shown.share_on(part) - 0.5F) * std::numbers::pi_v<float> / 2;
    const Vec2 place = place_of(part.cell);
    add("mirror", {.place = place,
                   .width = 0.5F,
                   .height = 0.36F,
                   .along = Vec2{std::cos(angle), std::sin(angle)},
                   .opacity = clear_of_the_eye(place) *
                              glm::mix(0.55F, 1.0F, std::min(glm::distance(place, view.party), 1.0F)),
                   .is_sharp = true});
  }

  void add_part(const PuzzlePart& part) const {
    const Vec2 place = standing_place(part.cell);
    const bool is_set = part.has_sign() && is_on(puzzle, part, shown.setting);
    switch (part.kind) {
      case PuzzlePartKind::lever:
        stand(is_set ? "lever_on" : "lever_off", place, 0.31F);
        add_sign_on_chain(part.sign, part.cell, 0.34F);
        break;
      case PuzzlePartKind::plate:
        if (is_set) stand("stone", place, 0.26F, 0.02F + 0.15F * (1 - shown.share_on(part)));
        if (shows_its_sign(puzzle, part))
          add_sign_on_chain(part.sign, part.cell, 0.42F - 0.1F * shown.share_on(part));
        break;
      case PuzzlePartKind::mirror:
        add_mirror(part);
        break;
      case PuzzlePartKind::statue:
        stand(is_set ? "statue_honest" : "statue_plain", place, is_set ? 0.74F : 0.67F);
        add_sign(part.sign, place, 0.14F, 0.16F);
        break;
      case PuzzlePartKind::bell:
        stand("bell", place, 0.5F);
        break;
      case PuzzlePartKind::tablet:
        add("inscription", {.place = place, .height = 0.4F, .is_sharp = true}, "props");
        break;
    }
  }

  // A row of sparks, since a flat picture would vanish when the party looks along it.
  void add_beam() const {
    constexpr int sparks_a_leg = 9;
    Vec2 from = place_of(puzzle.lamp.value());
    float phase = 0;
    const auto shine_to = [&](Vec2 to) {
      for (int spark = 0; spark < sparks_a_leg; ++spark) {
        phase -= 0.45F;
        add_spark(glm::mix(from, to, static_cast<float>(spark) / sparks_a_leg), beam_height, 0.06F,
                  Rgb{1, 0.42F, 0.08F} * (0.6F + 0.3F * wave_at(input, 7, phase)));
      }
      from = to;
    };
    for (const EdgeId leg : beam) {
      shine_to(place_of(leg.cell));
      shine_to(place_of(leg));
    }
    stand("lamp", place_of(*puzzle.lamp, 0.42F), 0.4F);
    for (const BeamReceiver& receiver : puzzle.receivers) {
      const bool is_lit = receiver.edge == beam.back();
      const Vec2 place = place_of(receiver.edge, 0.42F);
      const Rgb color = light_of_sign(receiver.sign);
      add("crystal", {.place = place,
                      .height = 0.42F,
                      .tint = color * 0.6F,
                      .glow = color * (is_lit ? 3.0F : 0.1F),
                      .is_sharp = true});
      if (is_lit) add_spark(place, 0.26F, 0.45F, color * 0.8F);
      add_sign_on_chain(receiver.sign, receiver.edge.cell, 0.46F);
    }
  }

  bool has_prize() const {
    const auto* key = input.level.features.find<Key>(puzzle.goal);
    const auto* chest = input.level.features.find<Chest>(puzzle.goal);
    return (key != nullptr && !input.progress.keys.contains(key->id)) || (chest != nullptr && !chest->opened);
  }

  // Sparks rise round the goal as the room is solved.
  void add_triumph(Vec2 place) const {
    constexpr int sparks = 48;
    const float age = 1 - shown.presence;
    for (int spark = 0; spark < sparks; ++spark) {
      const auto turn = static_cast<float>(spark);
      const float spread = age * (0.6F + 0.04F * turn);
      add_spark(place + Vec2{std::cos(2.4F * turn), std::sin(2.4F * turn)} * spread,
                0.1F + age * (1.3F + std::sin(turn) * 0.6F), 0.04F, goal_light * (6 * shown.presence));
    }
  }

  void add_goal() const {
    const Vec2 place = place_of(puzzle.goal);
    if (shown.presence > 0 && shown.presence < 1) add_triumph(place);
    if (glm::distance(place, view.party) < 0.5F) return;
    add("flag", {.place = place,
                 .height = 0.42F,
                 .lift = 0.56F + 0.025F * wave_at(input, 2, 0),
                 .glow = Rgb{1.3F},
                 .is_sharp = true});
    scene.glares.push_back({{place, 0.6F}, 0.42F, goal_light * (0.3F * presence), 2.6F});
  }

  void add_obstacles() const {
    for (const EdgeId railing : puzzle.railings) add_across("railing", railing, railing_height, 0, Rgb{1});
    if (is_carrying_stone(puzzle, shown.setting)) {
      add("stone_carried", {.place = view.party + view.forward * 0.1F - view.right * 0.26F,
                            .height = 0.42F,
                            .lift = -0.06F + 0.004F * wave_at(input, 2, 0),
                            .is_sharp = true,
                            .is_unclipped = true});
    }
  }

  void add_works() const {
    for (const PuzzleGate& gate : puzzle.gates) add_gate(gate);
    if (shown.presence > 0 || has_prize()) add_goal();
    for (const PuzzlePart& part : puzzle.parts) add_part(part);
    if (!beam.empty()) add_beam();
    if (!puzzle.sentinel) return;
    const Vec2 place = shown.sentinel_place() + shift;
    if (shown.presence == 1) {
      stand("sentinel", place, 0.86F, 0.05F + 0.02F * wave_at(input, 2.4, 0));
    } else {
      add("sentinel_still", {.place = place,
                             .height = 0.86F,
                             .lift = -0.08F,
                             .opacity = std::min(glm::distance(place, view.party), 1.0F)});
    }
  }
};

}  // namespace

void place_puzzle_sprites(const ShownPuzzle& shown, std::span<const EdgeId> beam, Vec2 shift,
                          const ViewInput& input, TextureCache& pictures, raycaster::RenderScene& scene) {
  // A solved room keeps its works as the party left them.
  PuzzleSprites{shown, beam, shift, input, pictures, scene}.add_works();
  if (shown.presence > 0)
    PuzzleSprites{shown, beam, shift, input, pictures, scene, shown.presence}.add_obstacles();
}

}  // namespace delvewick::view
