#include "game/view/materials/district_materials.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "engine/raycaster/thread_pool.h"

namespace delvewick::view {
namespace {

constexpr std::array fitting_surfaces{Surface::decor_1,     Surface::decor_2,     Surface::decor_3,
                                      Surface::door_closed, Surface::door_locked, Surface::door_open,
                                      Surface::door_broken, Surface::gate};

bool has_own_walls(const DistrictLook& look) {
  return look.variants(MaterialUse::walls).front().texture.find('/') != std::string::npos;
}

// A landmark is set in the district's stone. A door keeps its own colours, so that it stands out.
MaterialLook fitting_look(Surface surface, const DistrictLook& look) {
  std::string texture{name_of(surface)};
  if (!is_landmark(surface))
    return {.texture = std::move(texture), .tint = grey(1.25F), .patches = grey(1), .emission = 0.05F};
  const MaterialLook& stone =
      look.variants(look.is_rough() ? MaterialUse::walls : MaterialUse::doorway).front();
  return {std::move(texture), stone.tint, has_own_walls(look) ? 0.7F : std::max(stone.saturation, 0.55F),
          stone.patches};
}

// In linear light, with its tint.
raycaster::Rgb mean_color_of(const raycaster::Material& material) {
  const raycaster::Mip& speck = material.upright->mip_within(1);
  const Color color = unpack(speck.colors[speck.index(0, 0)]);
  const raycaster::Rgb level = (raycaster::Rgb{color.red, color.green, color.blue} + 1.0F) / 256.0F;
  return level * level * material.tint;
}

TextureForms forms_for(MaterialUse use, const DistrictLook& look) {
  const bool has_top =
      use == MaterialUse::trim || use == MaterialUse::beam || (use == MaterialUse::pillar && look.is_rough());
  return {.upright = !lies_flat(use), .flat = lies_flat(use) || has_top};
}

}  // namespace

Result<std::shared_ptr<DistrictMaterials>> DistrictMaterials::load(std::shared_ptr<TextureStore> store,
                                                                   const std::string& art,
                                                                   const DistrictLook& look,
                                                                   const std::vector<MaterialLook>& extras) {
  std::vector<std::pair<MaterialLook, TextureForms>> wanted;
  for (const MaterialUse use : every<MaterialUse>()) {
    for (const MaterialLook& variant : look.variants(use)) wanted.emplace_back(variant, forms_for(use, look));
  }
  for (const Surface surface : fitting_surfaces)
    wanted.emplace_back(fitting_look(surface, look), TextureForms{.upright = true});
  auto materials = std::make_shared<DistrictMaterials>(std::move(store), art);
  if (look.is_rough() && has_own_walls(look))
    materials->cave_wall_ = look.variants(MaterialUse::walls)[0].texture;
  return materials->read_textures(wanted).map([&] {
    materials->add_all(look);
    for (const MaterialLook& extra : extras) materials->find(extra);
    return materials;
  });
}

TextureRecipe DistrictMaterials::recipe_of(const MaterialLook& look) const {
  const bool is_path = look.texture.find('/') != std::string::npos;
  return {is_path ? look.texture : fmt::format("themes/{}/{}", art_, look.texture), look.saturation,
          look.crop, look.texture.starts_with("decor_") ? cave_wall_ : ""};
}

Result<> DistrictMaterials::read_textures(const std::vector<std::pair<MaterialLook, TextureForms>>& wanted) {
  struct Job {
    TextureRecipe recipe;
    TextureForms forms;
    Result<SurfaceTexture> texture;
  };
  std::vector<Job> jobs;
  for (const auto& [look, forms] : wanted) {
    if (look.texture.empty()) continue;
    auto job = std::ranges::find(jobs, recipe_of(look), &Job::recipe);
    if (job == jobs.end()) job = jobs.insert(job, {recipe_of(look)});
    job->forms = {job->forms.upright || forms.upright, job->forms.flat || forms.flat};
  }
  const auto run = [&](int index) {
    jobs[index].texture = store_->get(jobs[index].recipe, jobs[index].forms);
  };
  // Load the first picture on this thread: the image library initialises on first use, which is not
  // thread-safe.
  run(0);
  raycaster::ThreadPool{raycaster::default_thread_count()}.run(static_cast<int>(jobs.size()) - 1,
                                                               [&](int task, int) { run(task + 1); });
  for (Job& job : jobs) {
    if (!job.texture) return tl::unexpected{job.texture.error()};
    textures_.emplace(std::move(job.recipe), *std::move(job.texture));
  }
  return {};
}

raycaster::Material& DistrictMaterials::add(const MaterialLook& look) {
  Material material{.size = look.size,
                    .tint = rgb_of(look.tint),
                    .patches = rgb_of(look.patches),
                    .glow = look.glow,
                    .emission = look.emission,
                    .mirror = look.mirror};
  if (!look.texture.empty()) {
    const SurfaceTexture& texture = textures_.at(recipe_of(look));
    material.upright = texture.upright.get();
    material.flat = texture.flat.get();
  }
  return entries_.emplace_back(Entry{look, material}).material;
}

void DistrictMaterials::add_all(const DistrictLook& look) {
  // A line where one texture gives way to another would be a straight edge in a cave.
  const Material* above =
      &add(look.variants(look.is_rough() ? MaterialUse::walls : MaterialUse::upper_wall)[0]);
  for (const MaterialUse use : every<MaterialUse>()) {
    const bool shows_once = frames_a_door(use) || (is_wall_face(use) && !look.is_rough());
    const std::vector<MaterialLook>& variants = look.variants(use);
    std::vector<const Material*>& made = by_use_[index_of(use)];
    for (const MaterialLook& variant : variants) {
      // Equal variants share a material, so that the renderer can join their tiles.
      const auto first = static_cast<std::size_t>(std::ranges::find(variants, variant) - variants.begin());
      if (first < made.size()) {
        made.push_back(made[first]);
        continue;
      }
      Material& material = add(variant);
      if (shows_once) material.above = above;
      made.push_back(&material);
    }
  }
  for (const Surface surface : fitting_surfaces) {
    Material& material = add(fitting_look(surface, look));
    by_surface_[index_of(surface)] = &material;
    if (!is_landmark(surface)) continue;
    material.above = above;
    if (has_own_walls(look) && !look.is_rough())
      material.tint *= glm::clamp(mean_color_of(*above) / mean_color_of(material), 0.7F, 2.0F);
  }
  well_lining_ = *of(MaterialUse::upper_wall);
  well_lining_.tint *= 0.16F;
  well_lining_.glow = 0;
  for (const MaterialLook& runner : look.variants(MaterialUse::runner)) {
    Material& turned = add(runner);
    turned.turned = true;
    turned_runner_ = &turned;
  }
}

const raycaster::Material* DistrictMaterials::find(const MaterialLook& look) {
  for (const auto& [known, material] : found_) {
    if (known == look) return material;
  }
  const auto with_both_forms = [&]() -> Result<> {
    if (look.texture.empty()) return {};
    SurfaceTexture& texture = textures_[recipe_of(look)];
    return store_->get(recipe_of(look), {.upright = true, .flat = true}).map([&](SurfaceTexture read) {
      if (!texture.upright) texture.upright = std::move(read.upright);
      if (!texture.flat) texture.flat = std::move(read.flat);
    });
  };
  const Material* material = of(MaterialUse::trim);
  if (const Result<> read = with_both_forms()) {
    Material& added = add(look);
    // A side needs a texture, even if its top is plain.
    if (added.upright == nullptr) added.upright = material->upright;
    material = &added;
  } else {
    warnings_.push_back(read.error().message);
  }
  return found_.emplace_back(look, material).second;
}

void DistrictMaterials::set_time(double seconds) {
  for (auto& [look, material] : entries_) {
    if (look.flow == std::array<float, 2>{}) continue;
    const auto moved = [&, size = look.size](float speed) {
      return static_cast<float>(std::fmod(speed * seconds, size));
    };
    material.shift = {moved(look.flow[0]), moved(look.flow[1])};
  }
}

}  // namespace delvewick::view
