#include "game/scenes/menus/adventures.h"

#include <algorithm>

#include "engine/core/case_folding.h"
#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/utf8.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/storage/campaign_list.h"
#include "game/scenes/menus/new_game.h"
#include "game/scenes/runs/saving.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/settings/log_file.h"

namespace delvewick::scenes {
namespace {

using SharedPlan = std::shared_ptr<const game::DungeonPlan>;

// A stranger's text may be of any length, and it is laid out for every frame.
constexpr std::size_t longest_shown_name = 80;
constexpr std::size_t longest_shown_text = 1000;

std::string shortened(std::string_view text, std::size_t longest) {
  const std::string_view start = first_characters(text, longest);
  return std::string{start} + (start.size() < text.size() ? "…" : "");
}

/// The player knows which folder it is in.
std::string reason_for(const std::filesystem::path& place, const std::string& message) {
  return shortened(without_personal_paths(message, place.parent_path()), longest_shown_text);
}

struct AdventureLine {
  game::ListedCampaign campaign;
  bool is_shipped = false;
  /// The picture behind its title.
  std::string banner;
};

struct AdventureList {
  std::vector<AdventureLine> lines;
  /// When the player's folder last changed, as it does when a file is dropped on the window.
  std::optional<std::filesystem::file_time_type> folder_time;
};

void add_adventures(std::vector<AdventureLine>& lines, const std::filesystem::path& folder, bool is_shipped) {
  std::vector<game::ListedCampaign> campaigns = game::list_campaigns(folder);
  for (game::ListedCampaign& campaign : campaigns) {
    campaign.name = shortened(campaign.name, longest_shown_name);
    campaign.author = shortened(campaign.author, longest_shown_name);
    campaign.description = shortened(campaign.description, longest_shown_text);
    campaign.problem = reason_for(campaign.place, campaign.problem);
  }
  std::ranges::stable_sort(campaigns, {}, [](const game::ListedCampaign& campaign) {
    return std::pair{!campaign.problem.empty(), folded_name(campaign.name)};
  });
  for (game::ListedCampaign& campaign : campaigns) lines.push_back({std::move(campaign), is_shipped});
}

// The adventure's own pictures are not read for the list.
std::string banner_for(const game::Content& content, const std::string& theme) {
  const auto wall_of = [](std::string_view id) { return fmt::format("themes/{}/wall_1", id); };
  const bool is_known =
      content.themes.contains({theme}) && content.files.find("art/" + wall_of(theme) + ".png").exists();
  return wall_of(is_known ? theme : default_theme);
}

void refresh_adventures(const AppContext& context, AdventureList& list) {
  std::error_code absent;
  const auto time = std::filesystem::last_write_time(context.folder.campaigns(), absent);
  if (std::exchange(list.folder_time, time) == time) return;
  list.lines.clear();
  add_adventures(list.lines, resource_root() / "levels" / "campaigns", true);
  add_adventures(list.lines, context.folder.campaigns(), false);
  for (AdventureLine& line : list.lines) line.banner = banner_for(context.world.content, line.campaign.theme);
}

Result<SharedPlan> load_adventure(const AppContext& context, const std::filesystem::path& place) {
  Warnings warnings;
  Result<SharedPlan> plan = game::load_campaign_file(context.world, place, warnings);
  // A player cannot mend somebody else's file.
  for (const std::string& warning : warnings) log_problem(context.folder, warning);
  if (plan) return plan;
  log_problem(context.folder, plan.error().message);
  return tl::unexpected{Error{reason_for(place, plan.error().message)}};
}

void choose_adventure(AppContext& context, game::ListedCampaign& campaign) {
  if (const Result<SharedPlan> plan = load_adventure(context, campaign.place)) {
    open_new_game(context, *plan);
  } else {
    campaign.problem = plan.error().message;
  }
}

void draw_adventure_title(const Phrases& phrases, const ui::Painter& painter, Rect area,
                          const AdventureLine& line) {
  const game::ListedCampaign& campaign = line.campaign;
  const Color color = campaign.problem.empty() ? palette::gold : palette::bad;
  if (campaign.problem.empty()) painter.backdrop(area, line.banner);
  painter.canvas().shade_across(area, palette::ink.with_alpha(235), palette::ink.with_alpha(70));
  painter.canvas().fill(Rect{area}.cut_left(3), color);
  area = area.inset(18, 22);
  if (!campaign.author.empty())
    painter.label(area.cut_bottom(26), phrases("adventures.by", {{"author", campaign.author}}),
                  ui::body_text);
  painter.label(area, campaign.name, ui::title_text.sized(28).in(color));
}

void draw_adventure(const Phrases& phrases, const ui::Painter& painter, Rect area,
                    const AdventureLine& line) {
  const game::ListedCampaign& campaign = line.campaign;
  draw_adventure_title(phrases, painter, area.cut_top(120, 14), line);
  const std::string file = utf8_of(campaign.place.filename());
  painter.label(area.cut_bottom(24, 8),
                line.is_shipped ? phrases("adventures.shipped") : phrases("adventures.own", {{"file", file}}),
                ui::small_text);
  const bool is_bad = !campaign.problem.empty();
  painter.heading(area.cut_top(22, 8), is_bad ? phrases("adventures.bad")
                                              : phrases("adventures.floors", {{"count", campaign.depths}}));
  painter.paragraph(area, is_bad ? campaign.problem : campaign.description, ui::body_text.sized(19));
}

Choice adventure_choice(AppContext& context, const std::shared_ptr<AdventureList>& list, std::size_t index) {
  const game::ListedCampaign& campaign = list->lines[index].campaign;
  const bool is_bad = !campaign.problem.empty();
  return {.label = campaign.name,
          .action =
              [&context, list, index] {
                if (index < list->lines.size()) choose_adventure(context, list->lines[index].campaign);
              },
          .detail = is_bad ? "" : context.phrases("adventures.floors", {{"count", campaign.depths}}),
          .help = context.phrases("adventures.how_to_add"),
          .color = is_bad ? palette::bad : palette::parchment};
}

std::string author_of(const game::DungeonPlan& plan) { return plan.outline ? plan.outline->author : ""; }

/// Another version of it among the player's files.
std::optional<std::filesystem::path> other_version_of(const AppContext& context,
                                                      const game::DungeonPlan& plan) {
  for (const game::ListedCampaign& listed : game::list_campaigns(context.folder.campaigns())) {
    if (listed.is_packed && listed.name == plan.name && listed.author == author_of(plan)) return listed.place;
  }
  return std::nullopt;
}

/// Reports a failure, and returns whether the file is there.
bool store_adventure(AppContext& context, const game::DungeonPlan& plan, const std::filesystem::path& place) {
  if (game::holds_bytes(place, *plan.pack.archive)) return true;
  const Result<> written = write_file(place, *plan.pack.archive);
  if (!written) context.report_problem(written.error().message);
  return written.has_value();
}

std::vector<Choice> offer_choices(AppContext& context, const SharedPlan& plan) {
  const Phrases& phrases = context.phrases;
  const std::filesystem::path place =
      game::place_for_delve(context.folder.campaigns(), *plan->pack.place, *plan->pack.archive);
  const auto play_from = [&context, plan](const std::filesystem::path& file) {
    return [&context, plan, file] {
      store_adventure(context, *plan, file);
      once_saved(context, [&context, plan] { open_new_game(context, plan); });
    };
  };
  std::error_code absent;
  const auto other = std::filesystem::exists(place, absent) ? std::nullopt : other_version_of(context, *plan);
  std::vector<Choice> choices{
      {.label = phrases("adventures.play"),
       .action = play_from(place),
       .help = phrases(context.session().campaign ? "adventures.keeps_run" : "adventures.play_help"),
       .color = palette::gold}};
  if (other) {
    choices.push_back({.label = phrases("adventures.replace"),
                       .action = play_from(*other),
                       .help = phrases("adventures.replace_help", {{"file", utf8_of(other->filename())}})});
  }
  choices.push_back({.label = phrases("adventures.later"),
                     .action =
                         [&context, plan, place] {
                           if (store_adventure(context, *plan, place))
                             context.notice = {context.phrases("adventures.added"), palette::good,
                                               context.now};
                         },
                     .help = phrases("adventures.later_help")});
  return choices;
}

}  // namespace

void open_adventures(AppContext& context) {
  open_page(context, [&context, list = std::make_shared<AdventureList>()](int) {
    refresh_adventures(context, *list);
    Page page{.title = context.phrases("adventures.title"),
              .backdrop = "screens/title",
              .empty_text = context.phrases("adventures.how_to_add"),
              .size = {980, 560},
              .list_share = 0.42F};
    page.choices.reserve(list->lines.size());
    for (std::size_t index = 0; index < list->lines.size(); ++index)
      page.choices.push_back(adventure_choice(context, list, index));
    page.draw_details = [&context, list](const ui::Widgets& widgets, Rect area, int line) {
      draw_adventure(context.phrases, widgets, area,
                     list->lines[std::min<std::size_t>(line, list->lines.size() - 1)]);
    };
    return page;
  });
}

void offer_adventure(AppContext& context, const std::filesystem::path& file) {
  const Phrases& phrases = context.phrases;
  const Result<SharedPlan> loaded = load_adventure(context, file);
  if (!loaded) {
    ask(context, {.title = phrases("adventures.bad"),
                  .text = loaded.error().message,
                  .choices = {{.label = phrases("adventures.close")}}});
    return;
  }
  const game::DungeonPlan& plan = **loaded;
  std::string text = phrases("adventures.floors", {{"count", static_cast<int>(plan.depths.size())}});
  if (const std::string author = shortened(author_of(plan), longest_shown_name); !author.empty())
    text = phrases("adventures.by", {{"author", author}}) + "  ·  " + text;
  if (!plan.description.empty()) text += "\n" + shortened(plan.description, longest_shown_text);
  ask(context, {.title = shortened(plan.name, longest_shown_name),
                .text = text,
                .choices = offer_choices(context, *loaded)});
}

}  // namespace delvewick::scenes
