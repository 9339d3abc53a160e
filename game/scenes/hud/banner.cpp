#include "game/scenes/hud/banner.h"

#include <algorithm>
#include <optional>

#include "engine/looks/cell_district.h"
#include "game/rules/model/puzzle_changes.h"
#include "game/rules/queries/surroundings.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr double banner_fade_seconds = 0.4;
constexpr std::size_t max_banner_lines = 10;

double lifetime_of(const Banner& banner) { return 2.4 + 0.8 * static_cast<double>(banner.lines.size()); }

// It parts a chest's gold and experience from the fight's.
void add_heading_once(Banner& banner, const std::string& heading) {
  const auto is_heading = [&](const Banner::Line& line) { return line.message.text == heading; };
  if (!banner.lines.empty() && banner.lines.size() + 1 < max_banner_lines &&
      std::ranges::none_of(banner.lines, is_heading))
    banner.lines.push_back({"", {heading, palette::muted}});
}

}  // namespace

std::optional<std::string> icon_of_reward(const Narrator& narrator, const game::Event& event) {
  using Icon = std::optional<std::string>;
  return match(
      event, [](const game::GoldGained&) -> Icon { return "icons/items/gold"; },
      [](const game::ExperienceGained&) -> Icon { return "icons/ui/fight"; },
      [](const game::PuzzleChanged& room) -> Icon {
        return room.change == game::PuzzleChange::prize_waits ? Icon{"puzzles/flag"} : std::nullopt;
      },
      [](const game::ReachedTown&) -> Icon { return "portraits/priestess"; },
      [&](const game::ItemMoved& moved) -> Icon { return icon_of(narrator.content, moved.item); },
      [&](const game::LevelGained& gained) -> Icon {
        return gained.hero < std::ssize(narrator.heroes) ? portrait_of(narrator.heroes[gained.hero]) : "";
      },
      [](const auto&) -> Icon { return std::nullopt; });
}

void add_to_banner(std::optional<Banner>& banner, const Narrator& narrator, const game::Event& event) {
  // A banner that is already showing is replaced. Until it shows, a chest's loot is added to its fight's
  // banner.
  const bool gathering = banner && banner->age == 0;
  const auto* town = event.find<game::ReachedTown>();
  if (is<game::FightBegan>(event) || (town != nullptr && town->by != game::TravelMethod::wipe))
    banner.reset();
  if (const auto* room = event.find<game::PuzzleChanged>();
      room != nullptr && room->change == game::PuzzleChange::solved)
    banner = Banner{.title = narrator.phrases("tidings.solved"), .is_low = true};
  if (is<game::Camped>(event)) banner = {narrator.phrases("tidings.rested")};
  if (const auto* ended = event.find<game::FightEnded>();
      ended != nullptr && ended->result == game::FightResult::won) {
    banner = {narrator.phrases("tidings.victory")};
  }
  if (is<game::ChestOpened>(event) && !gathering) banner = {narrator.phrases("tidings.chest")};
  if (is<game::ChestOpened, game::TrapDisarmed>(event) && gathering)
    add_heading_once(*banner, narrator.phrases("tidings.from_chest"));

  if (is<game::PartyWiped>(event))
    banner = {narrator.phrases("tidings.defeat"),
              {{"icons/statuses/dead", narrate(narrator, event).front()}}};
  const auto icon = icon_of_reward(narrator, event);
  if (!icon || !gathering || !banner || banner->lines.size() >= max_banner_lines) return;
  for (Message& message : narrate(narrator, event)) banner->lines.push_back({*icon, std::move(message)});
}

Banner arrival_banner(const ViewContext& context) {
  const game::Theme& theme = game::theme_here(context.campaign());
  Banner banner{header_of(context.phrases, theme, context.state().depth)};
  banner.is_low = true;
  const District& district =
      district_of_cell(context.content().looks, context.state().here().level, context.state().cell);
  if (!district.name.empty()) banner.lines.push_back({"", {district.name, palette::gold}});
  if (theme_starts_at(context.content(), theme.id, context.state().depth))
    banner.lines.push_back({"", {theme.description}});
  return banner;
}

void update_banner(std::optional<Banner>& banner, double seconds) {
  if (banner) banner->age += seconds;
  if (banner && banner->age >= lifetime_of(*banner)) banner.reset();
}

void dismiss_banner(std::optional<Banner>& banner) {
  if (banner) banner->age = std::max(banner->age, lifetime_of(*banner) - banner_fade_seconds);
}

void draw_banner(const ui::Painter& painter, const Banner& banner) {
  const auto strength =
      static_cast<float>(std::min(banner.age * 2, lifetime_of(banner) - banner.age) / banner_fade_seconds);
  const auto count = static_cast<float>(banner.lines.size());
  const float row = std::min(30.0F, 176 / std::max(count, 1.0F));
  const Rect screen = painter.canvas().bounds();
  Rect area{screen.centre().x - 280, screen.centre().y - 156, 560, 56 + count * row};
  // Just above the prompt.
  if (banner.is_low) area.y = screen.bottom() - 204 - area.height;
  painter.backing(area.inset(50, 0), strength, 130);
  for (const float y : {area.y, area.bottom()}) {
    const Color gold = ui::faded(palette::gold, strength);
    const Rect rule{area.x - 60, y, area.width + 120, 1.2F};
    painter.canvas().shade_across(rule.column(0, 2), gold.with_alpha(0), gold);
    painter.canvas().shade_across(rule.column(1, 2), gold, gold.with_alpha(0));
    painter.diamond(rule.centre(), 4, gold);
  }
  painter.label(area.cut_top(banner.lines.empty() ? 56 : 48), banner.title,
                ui::title_text.sized(29).centred().in(ui::faded(palette::gold, strength)));
  for (const auto& [icon, message] : banner.lines) {
    const Rect line = area.cut_top(row);
    const ui::TextStyle style = ui::strong_text.sized(std::min(17.0F, row * 0.9F)).centred();
    const float width = painter.label(line, message.text, style.in(ui::faded(message.color, strength)));
    painter.picture({line.centre().x - width / 2 - row - 4, line.y + 1, row - 2, row - 2}, icon,
                    ui::faded(platform::untinted, strength));
  }
}

}  // namespace delvewick::scenes
