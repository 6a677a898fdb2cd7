// Parlor as a stranger gets it: installed outside the checkout, with only what is installed to build against.
#include "support/testing.hpp"

namespace parlor::test {
namespace {

namespace fs = std::filesystem;

class Stranger : public testing::Test {
 protected:
  std::string must(const Names& command) const {
    const Finished finished = run(command, home_.environment());
    EXPECT_EQ(finished.status, 0) << inspect::joined(command) << "\n" << finished.out << finished.err;
    return finished.out;
  }

  Path makePackage(const std::string& generator, const std::string& extension) const {
    must({"cpack", "--config", prefix() / "CPackConfig.cmake", "-G", generator, "-B", home_ / "packages"});
    for (const auto& file : fs::directory_iterator(home_ / "packages"))
      if (file.path().extension() == extension) return file;
    return {};
  }

  void playsAndBuildsTheTemplate(const Path& installed) const {
    const Path parlor = installed / "bin/parlor";
    EXPECT_THAT(must({parlor, "show", "tictactoe", "--moves", "a1 a2 b1 b2 c1"}), HasSubstr("X wins"));
    EXPECT_THAT(must({parlor, "list"}), AllOf(HasSubstr(installed.string()), Not(HasSubstr(prefix().string()))));
    const Path project = home_ / "elbow-room";
    must({parlor, "new", project});
    must({"cmake", "-S", project, "-B", project / "build", "-DCMAKE_PREFIX_PATH=" + installed.string()});
    must({"cmake", "--build", project / "build"});
    must({"ctest", "--test-dir", project / "build", "--no-tests=error"});
    must({parlor, "install", project / "build/elbow-room.so"});
    EXPECT_THAT(must({parlor, "show", "elbow-room", "--set", "size=3", "--moves", "b2"}),
                AllOf(HasSubstr("Elbow Room"), HasSubstr("Red wins")));
  }

  /// A repository that holds the checkout's files as they are now.
  std::string gitUrl() const {
    const Path copy = home_ / "repository";
    fs::create_directories(copy);
    for (const char* part : {"CMakeLists.txt", "CMakePresets.json", "LICENSE", "README.md", "dev", "docs", "host",
                             "packaging", "plugins", "sdk"})
      fs::copy(sourceFolder() / part, copy / part, fs::copy_options::recursive);
    must({"git", "-C", copy, "init", "-q", "-b", "main"});
    must({"git", "-C", copy, "add", "."});
    must({"git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@parlor.invalid", "commit", "-qm", "Copy"});
    return "file://" + copy.string();
  }

  const Scratch home_;
};

TEST_F(Stranger, InstallsTheDeb) {
  const Path deb = makePackage("DEB", ".deb");
  must({"lintian", "--allow-root", "--fail-on", "error", deb});
  EXPECT_THAT(must({"dpkg-deb", "--field", deb, "Depends"}),
              AllOf(HasSubstr("libwxgtk3.2"), HasSubstr("libseccomp2"), HasSubstr("librsvg2")));
  must({"dpkg-deb", "--extract", deb, home_ / "root"});
  const Path share = home_ / "root/usr/share";
  for (const char* file : {"icons/hicolor/scalable/apps/parlor.svg", "mime/packages/parlor.xml", "man/man6/parlor.6.gz",
                           "doc/parlor/reference/index.html"})
    EXPECT_TRUE(fs::exists(share / file)) << file;
  must({"desktop-file-validate", share / "applications/parlor.desktop"});
  must({"appstreamcli", "validate", "--no-net", share / "metainfo/games.parlor.Parlor.metainfo.xml"});
  EXPECT_EQ(must({"bash", "-c", R"(. "$0"; COMP_WORDS=("$1" c); COMP_CWORD=1; _parlor; echo "${COMPREPLY[@]}")",
                  share / "bash-completion/completions/parlor", home_ / "root/usr/bin/parlor"}),
            "casino-craps chomp craps check\n");
  playsAndBuildsTheTemplate(home_ / "root/usr");
}

TEST_F(Stranger, UnpacksTheTarballAnywhereAndBuildsWithOneLine) {
  const Path moved = home_ / "déjà vu";
  fs::create_directories(moved);
  must({"tar", "-xf", makePackage("TGZ", ".gz"), "-C", moved, "--strip-components=1"});
  playsAndBuildsTheTemplate(moved);

  fs::rename(moved, home_ / "moved");
  must({"sh", "-c", R"(cd "$0" && export PKG_CONFIG_PATH=$0/moved/share/pkgconfig &&
                       g++ -std=c++20 -O2 -shared -fPIC $(pkg-config --cflags parlor) elbow-room/game.cpp -o one.so)",
        home_ / ""});
  must({home_ / "moved/bin/parlor", "check", home_ / "one.so"});
}

TEST_F(Stranger, FetchesTheSdkAloneFromGit) {
  const Path project = home_ / "test";  // a name that CMake keeps for itself
  must({parlorProgram(), "new", project});
  must({"cmake", "-S", project, "-B", project / "build", "-DPARLOR_GIT=" + gitUrl()});
  must({"cmake", "--build", project / "build", "--target", "test-game"});
  EXPECT_THAT(readFile(project / "build/CMakeCache.txt", 1),
              AllOf(Not(HasSubstr("wxWidgets")), Not(HasSubstr("Boost"))));
  must({parlorProgram(), "check", project / "build/test.so"});
}

TEST_F(Stranger, ClonesBuildsAndInstalls) {
  const Path clone = home_ / "clone";
  must({"git", "clone", "-q", gitUrl(), clone});
  // With no build type nothing is optimised, which takes half the time.
  must({"cmake", "-S", clone, "-B", clone / "build", "-G", "Ninja", "-DPARLOR_TESTS=OFF"});
  must({"cmake", "--build", clone / "build", "--parallel", "2"});
  must({"cmake", "--install", clone / "build", "--prefix", home_ / "prefix"});
  fs::remove_all(clone);
  playsAndBuildsTheTemplate(home_ / "prefix");
}

TEST_F(Stranger, BuildsGamesWithClang) {
  for (const char* game : {"plugins/chomp", "sdk/examples/nim"}) {
    const Path copy = home_ / Path(game).filename();
    fs::copy(sourceFolder() / game, copy);
    must({"cmake", "-S", copy, "-B", copy / "build", "-DCMAKE_PREFIX_PATH=" + prefix().string(),
          "-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_C_COMPILER=clang"});
    must({"cmake", "--build", copy / "build"});
    must({parlorProgram(), "check", (copy / "build" / copy.filename()).replace_extension(".so")});
  }
}

// Every C++ block of the tutorial is a whole game.
TEST_F(Stranger, FollowsTheTutorial) {
  const std::string tutorial = readFile(sourceFolder() / "docs/tutorial.md", 1);
  int games = 0;
  for (std::size_t start = 0; (start = tutorial.find("```cpp\n", start)) != std::string::npos; ++games) {
    start += 7;
    const Path source = home_.write("step.cpp", tutorial.substr(start, tutorial.find("```", start) - start));
    must({"g++", "-std=c++20", "-O1", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-I", prefix() / "include",
          source, "-o", home_ / "step.so"});
    must({parlorProgram(), "check", home_ / "step.so"});
  }
  EXPECT_GE(games, 2);
}

}  // namespace
}  // namespace parlor::test
