#include "tools/sound/score_reader.h"

#include <cmath>
#include <map>
#include <set>

#include "engine/core/files.h"
#include "engine/core/random.h"
#include "engine/core/text.h"
#include "tools/art/source/statement.h"

namespace delvewick::sound {
namespace {

using art::Statement;

/// A heading (`instrument`, `effect`, `ambience` or `music`) and the lines under it.
struct Block {
  Statement heading;
  std::vector<Statement> lines;
};

struct Instrument {
  std::vector<VoiceLayer> layers;
  std::uint64_t source_hash = 0;
};

using Instruments = std::map<std::string, Instrument>;

std::uint64_t hash_of(const Block& block) {
  std::string text;
  const auto add = [&](const Statement& line) {
    text += "\n" + line.keyword;
    for (const std::string& word : line.words) text += " " + word;
    for (const auto& [name, value] : line.arguments) text += fmt::format(" {}={}", name, value);
  };
  add(block.heading);
  for (const Statement& line : block.lines) add(line);
  return hash_bytes(text);
}

double within(const Statement& line, std::string_view name, double value, double low, double high) {
  if (value >= low && value <= high) return value;
  line.fail(fmt::format("{} must be from {} to {}", name, low, high));
}

double setting(const Statement& line, std::string_view name, double fallback, double low, double high) {
  return line.has(name) ? within(line, name, line.number(name), low, high) : fallback;
}

std::vector<double> settings(const Statement& line, std::string_view name, double low, double high) {
  std::vector<double> values;
  for (const float value : line.numbers(name)) values.push_back(within(line, name, value, low, high));
  return values;
}

std::vector<double> pitches_in(const Statement& line, std::string_view list, char separator) {
  std::vector<double> pitches;
  for (const std::string_view item : art::split_at(list, separator)) {
    const auto pitch = parse_pitch(item);
    if (!pitch) line.fail(fmt::format("'{}' is not a pitch such as A4, Fs3, Bb2 or 440", item));
    pitches.push_back(within(line, "a pitch", *pitch, 5, 16000));
  }
  return pitches;
}

template <class T>
const T& look_up(const std::map<std::string, T>& known, const Statement& line, std::string_view what,
                 const std::string& name) {
  if (const auto found = known.find(name); found != known.end()) return found->second;
  std::vector<std::string_view> choices;
  choices.reserve(known.size());
  for (const auto& entry : known) choices.emplace_back(entry.first);
  line.fail_unknown(what, name, choices);
}

VoiceLayer read_layer(const Statement& line) {
  VoiceLayer layer{.wave = line.choice<Wave>("wave", line.keyword)};
  line.allow_only({"ratios", "gain", "falloff", "attack", "decay", "release", "vibrato", "tremolo", "rate",
                   "rough", "q", "lowpass", "formants"});
  if (line.has("ratios")) layer.ratios = settings(line, "ratios", 0.01, 200);
  if (line.has("formants")) layer.formants = settings(line, "formants", 20, 16000);
  layer.gain = setting(line, "gain", layer.gain, 0, 100);
  layer.falloff = setting(line, "falloff", layer.falloff, 0, 1);
  layer.attack = setting(line, "attack", layer.attack, 0.0001, 20);
  layer.decay = setting(line, "decay", layer.decay, 0.001, 60);
  layer.release = setting(line, "release", layer.release, 0.001, 20);
  layer.vibrato = setting(line, "vibrato", layer.vibrato, 0, 0.5);
  layer.tremolo = setting(line, "tremolo", layer.tremolo, 0, 1);
  layer.rate = setting(line, "rate", layer.rate, 0, 500);
  layer.rough = setting(line, "rough", layer.rough, 0, 0.5);
  layer.q = setting(line, "q", layer.q, 0.3, 100);
  layer.lowpass = setting(line, "lowpass", layer.lowpass, 20, 16000);
  return layer;
}

class ScoreReader {
 public:
  ScoreReader(const Block& block, const Instruments& instruments)
      : instruments_{instruments}, random_{hash_bytes(block.heading.words.front())} {
    score_.source_hash = hash_of(block);
    read_heading(block.heading);
    for (const Statement& line : block.lines) {
      if (line.keyword == "play") {
        read_play(line);
      } else if (line.keyword == "part") {
        read_part(line);
      } else if (line.keyword == "phrase") {
        line.allow_only({});
        if (!phrases_.emplace(line.word(0, "a name"), line).second) line.fail("this phrase is defined twice");
      } else {
        line.fail_unknown("keyword", line.keyword, names("play", "phrase", "part"));
      }
    }
    if (score_.notes.empty()) block.heading.fail("this sound has no notes");
  }

  const Score& score() const { return score_; }

 private:
  void read_heading(const Statement& heading) {
    constexpr std::array usual_loudness{-17.0, -28.0, -21.0};
    heading.allow_only({"tempo", "beats", "reverb", "room", "loudness"});
    score_.kind = heading.choice<SoundKind>("kind of sound", heading.keyword);
    score_.name = heading.words.front();
    beat_ = 60 / setting(heading, "tempo", 60, 30, 600);
    if (score_.loops())
      score_.loop_length = beat_ * within(heading, "beats", heading.number("beats"), 1, 400);
    score_.reverb = setting(heading, "reverb", 0.2, 0, 2);
    score_.room = setting(heading, "room", 0.7, 0.1, 8);
    score_.loudness = setting(heading, "loudness", usual_loudness[index_of(score_.kind)], -60, -6);
  }

  /// What `play` and `part` share: the instrument, the start, the gain and the pan.
  Note first_note(const Statement& line) {
    const Instrument& instrument = look_up(instruments_, line, "instrument", line.word(0, "an instrument"));
    score_.source_hash = scramble(score_.source_hash ^ instrument.source_hash);
    return {.instrument = instrument.layers,
            .start = beat_ * setting(line, "at", 0, 0, 400),
            .gain = setting(line, "gain", 1, 0, 100),
            .pan = setting(line, "pan", 0, -1, 1)};
  }

  void add(const Statement& line, Note note) {
    if (note.start >= (score_.loops() ? score_.loop_length : 30)) line.fail("a note starts after the end");
    score_.notes.push_back(std::move(note));
  }

  /// From 0 to 1.
  double draw() { return random_.below(1000) / 1000.0; }

  void read_play(const Statement& line) {
    line.allow_only({"at", "gain", "pan", "length", "times", "every", "scatter", "vary"});
    Note model = first_note(line);
    model.pitches = pitches_in(line, line.word(1, "a pitch"), ',');
    model.length = beat_ * setting(line, "length", 0.2, 0.001, 60);
    const auto times = static_cast<int>(setting(line, "times", 1, 1, 1000));
    const double every = beat_ * setting(line, "every", 0, 0, 400);
    const double scatter = beat_ * setting(line, "scatter", 0, 0, 400);
    const double vary = setting(line, "vary", 0, 0, 1);
    for (int time = 0; time < times; ++time) {
      Note note = model;
      note.start += time * every + scatter * draw();
      const double shift = std::exp2(vary * (2 * draw() - 1));
      for (double& pitch : note.pitches) pitch *= shift;
      note.gain *= 1 - vary * draw();
      if (vary > 0 && !line.has("pan")) note.pan = 1.6 * draw() - 0.8;
      add(line, std::move(note));
    }
  }

  void read_part(const Statement& line) {
    line.allow_only({"at", "gain", "pan", "transpose", "times"});
    Note cursor = first_note(line);
    const double shift = std::exp2(setting(line, "transpose", 0, -48, 48) / 12);
    for (auto left = static_cast<int>(setting(line, "times", 1, 1, 200)); left > 0; --left) {
      for (const std::string& name : std::span{line.words}.subspan(1))
        play_phrase(line, look_up(phrases_, line, "phrase", name), shift, cursor);
    }
  }

  void play_phrase(const Statement& part, const Statement& phrase, double shift, Note& cursor) {
    cursor.length = beat_;
    for (const std::string& word : std::span{phrase.words}.subspan(1)) {
      if (word == "|") continue;
      const auto pieces = art::split_at(word, ':');
      if (pieces.size() > 1)
        cursor.length =
            beat_ * within(phrase, "a note's length", phrase.numbers_in(pieces[1]).front(), 0.01, 64);
      for (const double pitch :
           pieces[0] == "-" ? std::vector<double>{} : pitches_in(phrase, pieces[0], '+')) {
        Note note = cursor;
        note.pitches = {pitch * shift};
        // Notes that are all alike and dead on the beat sound mechanical.
        note.gain *= 1 - 0.2 * draw();
        note.start += 0.008 * draw();
        add(part, std::move(note));
      }
      cursor.start += cursor.length;
    }
  }

  const Instruments& instruments_;
  Random random_;
  std::map<std::string, Statement> phrases_;
  double beat_ = 1;
  Score score_;
};

std::vector<Block> read_blocks(const std::filesystem::path& folder) {
  std::vector<Block> blocks;
  std::set<std::string> headings;
  for (const auto& file : files_in(folder, ".sound")) {
    const std::size_t before = blocks.size();
    for (const Statement& line : or_throw(art::read_statements(file))) {
      if (line.keyword == "instrument" || from_name<SoundKind>(line.keyword)) {
        const std::string& name = line.word(0, "a name");
        if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
          line.fail("a name is made of small letters, digits and underscores");
        if (!headings.insert(line.keyword + " " + name).second)
          line.fail(fmt::format("'{}' is defined twice", name));
        blocks.push_back({line});
      } else if (blocks.size() == before) {
        line.fail("expected instrument, effect, ambience or music");
      } else {
        blocks.back().lines.push_back(line);
      }
    }
  }
  if (blocks.empty()) throw Failure{utf8_of(folder) + ": holds no sound sources"};
  return blocks;
}

}  // namespace

std::optional<double> parse_pitch(std::string_view text) {
  constexpr std::string_view semitones = "C D EF G A B";
  if (text.empty() || text.front() < 'A' || text.front() > 'G') return parse_number(text);
  auto semitone = static_cast<int>(semitones.find(text.front()));
  text.remove_prefix(1);
  if (text.starts_with('s') || text.starts_with('b')) {
    semitone += text.front() == 's' ? 1 : -1;
    text.remove_prefix(1);
  }
  if (text.size() != 1 || text.front() < '0' || text.front() > '9') return std::nullopt;
  return 440 * std::exp2(text.front() - '4' + (semitone - 9) / 12.0);
}

Result<std::vector<Score>> read_scores(const std::filesystem::path& folder) {
  return catching([&] {
    const std::vector<Block> blocks = read_blocks(folder);
    Instruments instruments;
    for (const Block& block : blocks) {
      if (block.heading.keyword != "instrument") continue;
      block.heading.allow_only({});
      Instrument& instrument = instruments[block.heading.words.front()];
      instrument.source_hash = hash_of(block);
      for (const Statement& line : block.lines) instrument.layers.push_back(read_layer(line));
    }
    std::vector<Score> scores;
    for (const Block& block : blocks) {
      if (block.heading.keyword != "instrument") scores.push_back(ScoreReader{block, instruments}.score());
    }
    return scores;
  });
}

}  // namespace delvewick::sound
