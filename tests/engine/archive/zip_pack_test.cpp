#include "engine/archive/zip_pack.h"

#include <gmock/gmock.h>

#include "engine/archive/limits.h"
#include "engine/archive/png_chunks.h"
#include "engine/archive/zip_writer.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "tests/support/ogg_files.h"
#include "tests/support/test_files.h"

namespace delvewick::archive {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Result<std::shared_ptr<const Pack>> opened(std::string bytes) {
  return zip_pack("a.delve", std::make_shared<const std::string>(std::move(bytes)), "campaign.json");
}

std::string refusal(std::string bytes) {
  const auto pack = opened(std::move(bytes));
  return pack ? "" : pack.error().message;
}

std::string zip_with(FileContents files) {
  files.emplace("campaign.json", "{}");
  return or_throw(write_zip(files));
}

std::string seed(const std::string& name) {
  return or_throw(read_file(source_root() / "tests/fuzz/seeds" / name));
}

void set_number(std::string& bytes, std::size_t at, std::uint32_t value, std::size_t size = 4) {
  for (std::size_t byte = 0; byte < size; ++byte) bytes[at + byte] = static_cast<char>(value >> 8 * byte);
}

/// With a field of that file's line in the list at the end changed.
std::string with_listed(std::string zip, std::string_view name, std::size_t field, std::uint32_t value,
                        std::size_t size = 4) {
  set_number(zip, zip.rfind(name) - 46 + field, value, size);
  return zip;
}

std::string picture_of(std::uint32_t width, std::uint32_t height) {
  std::string bytes = or_throw(or_throw(opened(seed("windows.zip")))->read("art/props/bell.png"));
  for (std::size_t byte = 0; byte < 4; ++byte) {
    bytes[19 - byte] = static_cast<char>(width >> 8 * byte);
    bytes[23 - byte] = static_cast<char>(height >> 8 * byte);
  }
  return bytes;
}

std::string real_sound() {
  return or_throw(read_file(source_root() / "tests/packs/salt_mine/sound/effects/salt_heart.ogg"));
}

std::string sound_of(std::uint32_t seconds) {
  std::string bytes = real_sound();
  set_number(bytes, bytes.rfind("OggS") + 6, seconds * 44100);
  return with_ogg_checksums(bytes);
}

TEST(ZipPack, ReadsAFolderAsWindowsAndMacOsZipIt) {
  for (const char* name : {"windows.zip", "macos.zip"}) {
    const auto pack = or_throw(opened(seed(name)));
    EXPECT_THAT(pack->names_in(""), ElementsAre("art", "campaign.json", "data", "floors", "sound"));
    EXPECT_THAT(pack->names_in("art/"), ElementsAre("icons", "props"));
    EXPECT_THAT(pack->names_in("floors/"), ElementsAre("entrée.json", "last.json"));
    EXPECT_THAT(or_throw(pack->read("Floors/ENTRÉE.json")), HasSubstr("stairs_down"));
    EXPECT_TRUE(pack->has("art/icons/items/bell.png"));
    EXPECT_THAT(or_throw(pack->read("art/props/bell.png")), Not(HasSubstr("/home/zoe")));
    EXPECT_THAT(or_throw(peek_at_zip(source_root() / "tests/fuzz/seeds" / name, "campaign.json")),
                HasSubstr("Bell"));
  }
}

TEST(ZipWriter, GivesTheSameBytesOnEverySystem) {
  EXPECT_EQ(hash_bytes(zip_with({{"floors/é.json", "[1]"}, {"empty", ""}})), 17005247768896896402ULL);
}

TEST(ZipPack, RefusesNamesThatLeaveItOrCollide) {
  for (const char* name : {"../x", "art/../../x", "..\\x", "/etc/x", "\\x", "C:/x", "__MACOSX/../../x"})
    EXPECT_THAT(refusal(zip_with({{name, ""}})), HasSubstr("leads out of the archive")) << name;
  for (const char* name : {"data/nul.json", "data/x.json:stream", "data/\x1b[2J"})
    EXPECT_THAT(refusal(zip_with({{name, ""}})), HasSubstr("is not a name")) << name;
  EXPECT_THAT(refusal(zip_with({{"Campaign.JSON", ""}})), HasSubstr("is there twice"));
  EXPECT_THAT(refusal(zip_with({{"é", ""}, {"e\u0301", ""}})), HasSubstr("is there twice"));
  EXPECT_THAT(refusal(zip_with({{"data", ""}, {"data/x", ""}})), HasSubstr("both a file and a folder"));
  EXPECT_EQ(refusal(or_throw(write_zip({{"x", ""}}))), "a.delve: there is no campaign.json in it");
  EXPECT_THAT(refusal(or_throw(write_zip({{"a/campaign.json", ""}, {"b/campaign.json", ""}}))),
              HasSubstr("more than one folder"));
}

TEST(ZipPack, RefusesLinksPasswordsOverlapsAndFalseSizes) {
  const std::string zip = zip_with({{"one", "same"}, {"two", "same"}});
  EXPECT_EQ(refusal(zip), "");
  EXPECT_EQ(refusal(with_listed(zip, "one", 38, 0120777U << 16)), "a.delve: 'one' is a link");
  EXPECT_EQ(refusal(with_listed(zip, "one", 8, 1, 2)), "a.delve: 'one' is encrypted");
  EXPECT_THAT(refusal(with_listed(zip, "one", 10, 14, 2)), HasSubstr("method 14"));
  EXPECT_THAT(refusal(with_listed(zip, "two", 42, static_cast<std::uint32_t>(zip.find("one") - 30))),
              HasSubstr("overlaps"));
  // Here only the list states the sizes.
  const std::string deflated = seed("macos.zip");
  const std::string_view name = "Cafe\u0301/data/bell.json";
  for (const std::uint32_t size : {10U, 1000U})
    EXPECT_THAT(refusal(with_listed(deflated, name, 24, size)), HasSubstr("stated size"));
  EXPECT_THAT(refusal(with_listed(deflated, name, 24, 1U << 30)), HasSubstr("limit of 32 MB"));
  EXPECT_THAT(refusal(with_listed(deflated, name, 24, 0xffffffff)), HasSubstr("Zip64"));
  std::string large = deflated;
  for (const char* file : {"data/bell.json", "floors/last.json", "art/props/bell.png", "campaign.json"})
    large = with_listed(large, std::string{"Cafe\u0301/"} + file, 24, 30 << 20);
  EXPECT_THAT(refusal(large), HasSubstr("limit of 100 MB"));
  std::string crowded = zip;
  set_number(crowded, crowded.size() - 14, (most_entries + 1) * 0x10001);
  EXPECT_THAT(refusal(crowded), HasSubstr("5001 files"));
}

TEST(ZipPack, NoCutAndNoChangedByteGoesUnnoticed) {
  const FileContents files{{"campaign.json", "{}"}, {"data/a.json", "[1, 2]"}};
  const std::string zip = zip_with(files);
  for (std::size_t at = 0; at < zip.size(); ++at) {
    EXPECT_THAT(refusal(zip.substr(0, at)), testing::StartsWith("a.delve: ")) << at;
    std::string damaged = zip;
    damaged[at] ^= 1;
    const auto pack = opened(damaged);
    for (const auto& [name, bytes] : pack ? files : FileContents{})
      EXPECT_EQ((*pack)->read(name).value_or(""), bytes) << at;
  }
}

TEST(ZipPack, HoldsPicturesToTheLimits) {
  EXPECT_THAT(refusal(zip_with({{"ART/x.PNG", picture_of(4097, 1)}})), HasSubstr("4097x1 pixels"));
  EXPECT_THAT(refusal(zip_with({{"art/x.png", "GIF89a"}})), HasSubstr("is not a PNG"));
  EXPECT_THAT(refusal(zip_with({{"art/x.png", picture_of(4, 4).substr(0, 50)}})), HasSubstr("is cut short"));
  FileContents many;
  for (int index = 0; index < 11; ++index) many[fmt::format("art/{}.png", index)] = picture_of(4096, 4096);
  EXPECT_EQ(refusal(zip_with(many)), "");
  many["art/last.png"] = picture_of(4096, 4096);
  EXPECT_THAT(refusal(zip_with(many)), HasSubstr("200 million pixels"));

  std::string bomb = or_throw(read_file(source_root() / "tests/packs/salt_mine/art/props/salt_heart.png"));
  EXPECT_TRUE(bare_png(bomb));
  EXPECT_FALSE(bare_png(bomb.replace(16, 8, picture_of(1, 1), 16, 8)));
}

TEST(ZipPack, HoldsSoundsToTheLimits) {
  EXPECT_EQ(refusal(zip_with({{"sound/effects/x.ogg", sound_of(120)}, {"sound/music/x.ogg", sound_of(600)}})),
            "");
  EXPECT_THAT(refusal(zip_with({{"sound/effects/x.ogg", sound_of(121)}})), HasSubstr("lasts 121 seconds"));
  EXPECT_THAT(refusal(zip_with({{"sound/music/x.ogg", sound_of(601)}})), HasSubstr("limit of 600 for music"));
  EXPECT_THAT(refusal(zip_with({{"sound/effects/x.ogg", "RIFF"}})), HasSubstr("not an Ogg Vorbis"));
  FileContents many;
  for (int index = 0; index < 6; ++index) many[fmt::format("sound/ambience/{}.ogg", index)] = sound_of(101);
  EXPECT_THAT(refusal(zip_with(many)), HasSubstr("600 seconds in all"));

  // Pages of 255 tiny packets each, which state no more samples than the real ones.
  std::string understated = real_sound();
  const std::string page = understated.substr(understated.rfind("OggS"), 26) + '\xff' +
                           std::string(255, '\1') + std::string(255, '\2');
  for (int count = 0; count < 200; ++count) understated += page;
  EXPECT_THAT(refusal(zip_with({{"sound/effects/x.ogg", with_ogg_checksums(understated)}})),
              HasSubstr("lasts"));
}

TEST(OggPages, BlanksTheTagsThatAreNotKept) {
  const std::string sound = real_sound();
  ASSERT_THAT(sound, HasSubstr("SOURCE_HASH="));
  EXPECT_EQ(or_throw(ogg_with_tags(sound, [](std::string_view) { return true; })), sound);
  const std::string bare =
      or_throw(ogg_with_tags(sound + "TAG/home/zoe", [](std::string_view) { return false; }));
  EXPECT_THAT(bare, Not(testing::AnyOf(HasSubstr("SOURCE_HASH="), HasSubstr("zoe"))));
  EXPECT_EQ(or_throw(ogg_milliseconds(bare)), or_throw(ogg_milliseconds(sound)));
}

}  // namespace
}  // namespace delvewick::archive
