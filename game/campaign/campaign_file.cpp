#include "game/campaign/campaign_file.h"

#include <algorithm>

#include "engine/core/folders.h"
#include "engine/core/pack_json.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/generator/library.h"
#include "engine/generator/vault_json.h"
#include "engine/level_file/level_file.h"
#include "game/campaign/delve_file.h"

namespace delvewick::game {
namespace {

constexpr std::size_t most_campaign_vaults = 500;

class PlanReader {
 public:
  /// Without a source, no file may be named.
  PlanReader(const World& world, std::shared_ptr<const Pack> source, Warnings& warnings)
      : world_{&world}, library_{world.library}, source_{std::move(source)}, warnings_{&warnings} {}

  DungeonPlan plan(JsonNode root) {
    const int version = root.expect_format(campaign_format, campaign_version);
    DungeonPlan plan{std::string{trimmed(root["name"].as_text())}, root.text_or("description", "")};
    if (version >= 2) read_pack_and_outline(root, plan);
    if (const auto rest = root.find("preset")) plan.preset = preset(*rest);
    for (const JsonNode entry : root.items_of("vaults")) {
      if (plan.vaults.size() == most_campaign_vaults)
        entry.fail(fmt::format("past the limit of {} vaults", most_campaign_vaults));
      plan.vaults.push_back(vault(entry));
    }
    const std::vector<JsonNode> entries = root["depths"].items();
    if (entries.size() > most_campaign_depths)
      root["depths"].fail(fmt::format("past the limit of {} depths", most_campaign_depths));
    for (const JsonNode entry : entries) {
      const auto authored = entry.find("level");
      const auto generated = entry.find("preset");
      if (version >= 2 && !authored && !generated) {
        plan.depths.emplace_back(UsualLayout{});
        continue;
      }
      if (authored.has_value() == generated.has_value())
        entry.fail("expected either a 'level' or a 'preset'");
      const int depth = static_cast<int>(plan.depths.size()) + 1;
      plan.depths.push_back(authored ? DepthPlan{level(*authored, depth)} : preset(*generated));
    }
    plan.pack.named_files = std::move(named_files_);
    return plan;
  }

 private:
  void read_pack_and_outline(JsonNode root, DungeonPlan& plan) {
    plan.pack = source_ ? or_throw(load_campaign_pack(source_)) : read_saved_pack(root);
    for (const auto& [name, text] : plan.pack.files) count_bytes(root, JsonValue{text}.compact_text().size());
    plan.outline = read_outline(root, or_throw(content_with(world_->content, plan.pack, *warnings_)));
    library_ =
        std::make_shared<const generator::Library>(or_throw(library_with(*library_, plan.pack, *warnings_)));
  }

  void count_bytes(JsonNode node, std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > largest_campaign_megabytes << 20)
      node.fail(
          fmt::format("the levels and data pass the limit of {} MB a campaign", largest_campaign_megabytes));
  }

  struct NamedFile {
    std::string text;
    std::string path;
    std::string stem;
  };

  NamedFile file(JsonNode name) {
    if (!source_) name.fail("expected an object: a save names no other file");
    const auto found = name_inside(*source_, trimmed(name.as_text()));
    if (!found) name.fail(found.error().message);
    named_files_.push_back(*found);
    const PackFile named{source_, *found};
    std::string text = or_throw(named.read_text());
    // A small archive could name one huge file a hundred times.
    named_bytes_ += text.size();
    if (named_bytes_ > largest_file_megabytes << 20)
      name.fail(fmt::format("the files named so far pass the limit of {} MB", largest_file_megabytes));
    return {std::move(text), utf8_of(named.path()), plain_name(utf8_of(named.path().stem()))};
  }

  Level level_in(NamedFile file) const {
    return or_throw(parse_level(std::move(file.text), file.path, *warnings_));
  }

  Level level(JsonNode node, int depth) {
    Level level = node.is_object() ? read_level(node) : level_in(file(node));
    level.depth = depth;
    count_bytes(node, level_json(level).pretty_text().size());
    return level;
  }

  generator::Vault vault(JsonNode node) {
    if (!node.is_object()) {
      NamedFile named = file(node);
      generator::Vault vault =
          or_throw(read_json(std::move(named.text), named.path, *warnings_, generator::read_vault));
      generator::name_vault(vault, named.stem);
      return vault;
    }
    generator::Vault vault = generator::read_vault(node);
    generator::name_vault(vault, node["name"].as_name());
    return vault;
  }

  generator::Preset preset(JsonNode node) {
    if (node.is_object()) {
      generator::Preset preset = generator::read_preset(node);
      preset.name = node.text_or("name", "custom");
      return preset;
    }
    const std::string name = node.as_name();
    if (name.find_first_of("./\\") != std::string::npos) {
      NamedFile named = file(node);
      generator::Preset preset =
          or_throw(read_json(std::move(named.text), named.path, *warnings_, generator::read_preset));
      preset.name = named.stem;
      return preset;
    }
    std::vector<std::string_view> known;
    for (const generator::Preset& preset : library_->presets) {
      if (preset.name == name) return preset;
      known.push_back(preset.name);
    }
    node.fail(fmt::format("expected a .json file, or {}", list_of_choices(known)));
  }

  const World* world_;
  std::shared_ptr<const generator::Library> library_;
  std::shared_ptr<const Pack> source_;
  std::vector<std::string> named_files_;
  Warnings* warnings_;
  std::size_t bytes_ = 0;
  std::size_t named_bytes_ = 0;
};

JsonValue named_preset_json(const generator::Preset& preset) {
  return generator::preset_json(preset).set("name", preset.name);
}

JsonValue named_vault_json(const generator::Vault& vault) {
  return generator::vault_json(vault).set("name", vault.name);
}

JsonValue depth_json(const DepthPlan& depth) {
  if (const auto* level = std::get_if<Level>(&depth))
    return JsonValue::object().set("level", level_json(*level));
  if (const auto* preset = std::get_if<generator::Preset>(&depth))
    return JsonValue::object().set("preset", named_preset_json(*preset));
  return JsonValue::object();
}

DungeonPlan read_whole_plan(JsonNode root, const World& world, const std::shared_ptr<const Pack>& source,
                            Warnings& warnings) {
  DungeonPlan plan = PlanReader{world, source, warnings}.plan(root);
  if (plan.name.empty()) root["name"].fail("expected a name");
  if (plan.depths.empty()) root["depths"].fail("expected at least one depth");
  return plan;
}

/// `known` has the `source`, and says where that came from.
Result<std::shared_ptr<const DungeonPlan>> load_opened(const World& world, const CampaignPack& known,
                                                       Warnings& warnings) {
  return read_json_file(PackFile{known.source, std::string{campaign_file_name}}, warnings,
                        [&](JsonNode root) {
                          DungeonPlan plan = read_whole_plan(root, world, known.source, warnings);
                          plan.pack.place = known.place;
                          plan.pack.archive = known.archive;
                          plan.pack.archive_id = known.archive_id;
                          return std::make_shared<const DungeonPlan>(std::move(plan));
                        });
}

}  // namespace

Result<std::shared_ptr<const DungeonPlan>> load_campaign_file(const World& world, std::filesystem::path path,
                                                              Warnings& warnings) {
  if (is_delve_file(path)) {
    return open_delve_file(path).and_then(
        [&](const CampaignPack& opened) { return load_opened(world, opened, warnings); });
  }
  if (std::error_code unreadable; std::filesystem::is_directory(path, unreadable)) path /= campaign_file_name;
  return read_json_file(path, warnings, [&](JsonNode root) {
    DungeonPlan plan = read_whole_plan(root, world, folder_pack(path.parent_path()), warnings);
    plan.pack.place = path.parent_path();
    return std::make_shared<const DungeonPlan>(std::move(plan));
  });
}

Result<std::shared_ptr<const DungeonPlan>> load_campaign_from(const World& world,
                                                              const std::shared_ptr<const Pack>& source,
                                                              Warnings& warnings) {
  return load_opened(world, {.source = source}, warnings);
}

std::vector<std::filesystem::path> campaign_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : entries_in(folder)) {
    if (auto file = file_inside(entry.path(), campaign_file_name)) files.push_back(*std::move(file));
  }
  return files;
}

JsonValue plan_json(const DungeonPlan& plan) {
  JsonValue file = JsonValue::document(campaign_format, plan.outline ? campaign_version : 1)
                       .set("name", plan.name)
                       .set("description", plan.description);
  if (plan.preset) file.set("preset", named_preset_json(*plan.preset));
  if (plan.outline) {
    write_outline(*plan.outline, file);
    write_saved_pack(plan.pack, file);
  }
  JsonValue depths = JsonValue::list();
  for (int depth = 1; depth <= std::ssize(plan.depths); ++depth) {
    JsonValue entry = depth_json(plan.depths[depth - 1]);
    if (plan.outline) write_outline_depth(*plan.outline, depth, entry);
    depths.push(std::move(entry));
  }
  return file.set("vaults", JsonValue::list(plan.vaults, named_vault_json)).set("depths", std::move(depths));
}

DungeonPlan read_saved_plan(JsonNode root, const World& world) {
  Warnings none;
  return PlanReader{world, nullptr, none}.plan(root);
}

}  // namespace delvewick::game
