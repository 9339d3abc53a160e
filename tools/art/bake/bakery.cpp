#include "tools/art/bake/bakery.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "tools/art/source/statement.h"

namespace delvewick::art {
namespace {

namespace fs = std::filesystem;

/// Maps each picture to its fingerprint.
using BakeStamp = std::map<std::string, std::string>;

std::string fingerprint_text(const BakeJob& job) { return fmt::format("{:016x}", job.fingerprint); }

fs::path picture_file(const BakeFolders& folders, const std::string& name) {
  return folders.pictures() / path_from_utf8(name + ".png");
}

fs::path stamp_file(const BakeFolders& folders, const fs::path& source) {
  const fs::path within = fs::relative(source, folders.sources());
  if (within.empty() || *within.begin() == "..") {
    throw Failure{
        fmt::format("{}: only sources in {} can be baked", utf8_of(source), utf8_of(folders.sources()))};
  }
  return (folders.stamps() / within).concat(".stamp");
}

/// Reads the stamp's entries for these jobs. A missing or damaged stamp counts as empty.
BakeStamp read_stamp(const fs::path& path, const std::vector<BakeJob>& jobs) {
  BakeStamp stamp;
  for (const Statement& line : read_statements(path).value_or(std::vector<Statement>{})) {
    const auto drew_it = [&](const BakeJob& job) { return line.words == std::vector{fingerprint_text(job)}; };
    if (std::ranges::any_of(jobs, drew_it)) stamp[line.keyword] = line.words.front();
  }
  return stamp;
}

void write_stamp(const fs::path& path, const BakeStamp& stamp) {
  std::string text;
  for (const auto& [picture, fingerprint] : stamp) text += fmt::format("{} {}\n", picture, fingerprint);
  or_throw(write_file(path, text));
}

bool is_fresh(const BakeFolders& folders, const BakeStamp& stamp, const BakeJob& job) {
  bool stamped = false;
  for (const auto& [picture, fingerprint] : stamp) {
    if (fingerprint != fingerprint_text(job)) continue;
    if (!fs::exists(picture_file(folders, picture))) return false;
    stamped = true;
  }
  return stamped;
}

struct SavedPictures {
  std::vector<std::string> names;
  std::string summary;
};

SavedPictures draw_and_save(const BakeFolders& folders, const BakeJob& job) {
  const auto start = std::chrono::steady_clock::now();
  SavedPictures saved;
  std::uintmax_t bytes = 0;
  std::string size;
  for (const auto& [name, image] : or_throw(job.draw({}))) {
    or_throw(platform::save_png(picture_file(folders, name), image));
    bytes += fs::file_size(picture_file(folders, name));
    size = fmt::format("{}x{}", image.width, image.height);
    saved.names.push_back(name);
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  saved.summary = fmt::format("{}: {} of {}, {} KB, {:.1f} s", job.name, saved.names.size(), size,
                              bytes / 1024, taken.count());
  return saved;
}

void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::jthread> others(std::max(threads, 1) - 1);
  for (std::jthread& other : others) other = std::jthread{take_turns};
  take_turns();
}

void report_strays(const fs::path& folder, std::string_view extension, const std::set<fs::path>& known,
                   std::vector<std::string>& faults) {
  std::error_code missing;
  for (const auto& entry : fs::recursive_directory_iterator{folder, missing}) {
    if (utf8_of(entry.path().extension()) != extension || known.contains(entry.path())) continue;
    faults.push_back(fmt::format("{}: no baked source accounts for it", utf8_of(entry.path())));
  }
}

}  // namespace

Result<int> bake(const BakeFolders& folders, const std::vector<fs::path>& sources,
                 const BakeOptions& options) {
  return catching([&] {
    std::map<fs::path, BakeStamp> stamps;
    std::vector<std::pair<fs::path, BakeJob>> pending;
    for (const fs::path& source : sources) {
      const std::vector<BakeJob> jobs = or_throw(jobs_in(source));
      const fs::path file = stamp_file(folders, source);
      stamps[file] = read_stamp(file, jobs);
      for (const BakeJob& job : jobs) {
        if (options.force || !is_fresh(folders, stamps[file], job)) pending.emplace_back(file, job);
      }
    }
    std::mutex mutex;
    std::string errors;
    int done = 0;
    int written = 0;
    in_parallel(pending.size(), options.threads, [&](std::size_t index) {
      const fs::path& file = pending[index].first;
      const BakeJob& job = pending[index].second;
      const Result<> outcome = catching([&] {
        const SavedPictures saved = draw_and_save(folders, job);
        const std::scoped_lock lock{mutex};
        for (const std::string& name : saved.names) stamps[file][name] = fingerprint_text(job);
        write_stamp(file, stamps[file]);
        written += static_cast<int>(saved.names.size());
        options.report(fmt::format("[{}/{}] {}", ++done, pending.size(), saved.summary));
      });
      const std::scoped_lock lock{mutex};
      if (!outcome) errors += (errors.empty() ? "" : "\n") + outcome.error().message;
    });
    if (!errors.empty()) throw Failure{errors};
    return written;
  });
}

std::vector<std::string> find_bake_faults(const BakeFolders& folders) {
  std::vector<std::string> faults;
  std::set<fs::path> known;
  for (const fs::path& source : sources_under(folders.sources())) {
    const fs::path file = stamp_file(folders, source);
    known.insert(file);
    const auto jobs = jobs_in(source);
    if (!jobs) {
      faults.push_back(jobs.error().message);
      continue;
    }
    const BakeStamp stamp = read_stamp(file, *jobs);
    for (const BakeJob& job : *jobs) {
      if (is_fresh(folders, stamp, job)) continue;
      faults.push_back(
          fmt::format("{}: {} is stale or missing; run delvewick-art bake", utf8_of(source), job.name));
    }
    for (const auto& [picture, fingerprint] : stamp) {
      if (known.insert(picture_file(folders, picture)).second) continue;
      faults.push_back(fmt::format("{}: another source also draws {}", utf8_of(source), picture));
    }
  }
  report_strays(folders.pictures(), ".png", known, faults);
  report_strays(folders.stamps(), ".stamp", known, faults);
  std::ranges::sort(faults);
  return faults;
}

}  // namespace delvewick::art
