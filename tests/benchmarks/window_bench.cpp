// How soon the window comes, what it holds, how still it keeps and how smoothly it moves.
#include <SQLiteCpp/SQLiteCpp.h>

#include <thread>

#include "benchmarks/observer.hpp"
#include "benchmarks/report.hpp"
#include "support/product.hpp"
#include "support/system.hpp"

using namespace parlor;
using namespace parlor::test;
using namespace std::chrono_literals;

namespace {

struct Contender {
  std::vector<std::string> command;
  bool showsBoard = false;
  bool coldScan = false;
  Scratch home{};
  std::vector<double> window{};
  std::vector<double> board{};
  std::vector<double> memory{};
};

/// The process and its helpers.
std::vector<pid_t> familyOf(pid_t pid) {
  std::vector<pid_t> family = childrenOf(pid);
  family.push_back(pid);
  return family;
}

long wakeUps(pid_t program) {
  long total = 0;
  for (const pid_t pid : familyOf(program))
    for (const auto& thread : std::filesystem::directory_iterator(fmt::format("/proc/{}/task", pid)))
      total += procFigure(pid, thread.path() / "status", "voluntary_ctxt_switches:");
  return total;
}

void launch(Contender& contender, Observer& observer, bool weigh) {
  if (contender.coldScan) std::filesystem::remove(contender.home.places().scanCache());
  observer.forget();
  std::optional<Process> program;
  contender.window.push_back(secondsFor([&] {
    program.emplace(contender.command, contender.home.environment());
    observer.awaitWindow();
  }));
  // The middle row holds a red X, and nothing else in the window is red.
  const auto isRed = [](std::uint32_t rgb) { return rgb >> 16 > 0xd0 && (rgb >> 8 & 0xff) < 0x80; };
  const auto boardIsDrawn = [&] { return std::ranges::any_of(observer.middleBand(), isRed); };
  if (contender.showsBoard)
    contender.board.push_back(contender.window.back() + secondsFor([&] { eventually(boardIsDrawn); }));
  if (weigh) {
    std::this_thread::sleep_for(1500ms);
    long kilobytes = 0;
    for (const pid_t pid : familyOf(program->pid())) kilobytes += procFigure(pid, "smaps_rollup", "Pss:");
    contender.memory.push_back(static_cast<double>(kilobytes) / 1024);
  }
  program.reset();
  std::this_thread::sleep_for(100ms);
}

void storeMatches(const Scratch& home, int count) {
  SQLite::Database(home.places().database().string(), SQLite::OPEN_READWRITE)
      .exec(fmt::format(R"sql(
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})
    INSERT INTO results SELECT i, game, i, 9, 'medium', 0, i % 3 - 1, record FROM n, (SELECT * FROM matches LIMIT 1);
    INSERT INTO matches SELECT id, game, 9, finished, 9, 1, '' FROM results)sql",
                        count));
}

void reportStart(Observer& observer) {
  Contender bare{{prefix() / "bin/bare_frame"}};
  Contender gnome{{"/usr/games/four-in-a-row"}};
  const std::vector<std::string> begun{parlorProgram(), "tictactoe", "--moves", "b2 a1"};
  Contender resumed{begun, true};
  Contender first{{parlorProgram()}, false, true};
  Contender crowded{{parlorProgram()}, false, true};
  Contender veteran{begun, true};
  for (int copy = 0; copy < 97; ++copy) crowded.home.drop(pluginOf("nim"), fmt::format("nim-{}.so", copy));
  for (Contender* played : {&resumed, &veteran}) {
    launch(*played, observer, false);
    played->command.resize(1);
  }
  storeMatches(veteran.home, 100'000);
  for (int round = 0; round < 15; ++round)
    for (Contender* contender : {&bare, &gnome, &resumed, &first, &crowded, &veteran})
      launch(*contender, observer, round < 3 && (contender == &gnome || contender == &resumed));

  report("first window, resuming a match", median(resumed.window) * 1000, "ms");
  report("  first drawn board, with its pieces", median(resumed.board) * 1000, "ms");
  report("  / a bare wx frame", median(resumed.window) / median(bare.window), "x", "at most 1.3");
  report("  / GNOME Four-in-a-row", median(resumed.window) / median(gnome.window), "x", "at most 0.75");
  report("first window, with the gallery / a bare wx frame", median(first.window) / median(bare.window), "x",
         "at most 1.3");
  report("first window, 100 unscanned plugins / 3", median(crowded.window) / median(first.window), "x", "at most 1.1");
  report("first drawn board, 100,000 stored matches / 1", median(veteran.board) / median(resumed.board), "x",
         "about 1");
  report("memory (PSS, helpers included)", median(resumed.memory), "MB");
  report("  / GNOME Four-in-a-row", median(resumed.memory) / median(gnome.memory), "x", "at most 1.1");
}

double framesASecond(Observer& observer) {
  int frames = 0;
  std::vector<std::uint32_t> last;
  for (const auto end = std::chrono::steady_clock::now() + 1500ms; std::chrono::steady_clock::now() < end;
       std::this_thread::sleep_for(1ms))
    if (std::vector<std::uint32_t> band = observer.middleBand(); std::exchange(last, band) != band) ++frames;
  return frames / 1.5;
}

// The piece is picked up from the front row, and carried along the middle of the window, a pixel every 4 ms.
void reportDrag(Observer& observer) {
  const Scratch home;
  observer.forget();
  const Process parlor({parlorProgram(), "checkers", "--players", "human,human"}, home.environment());
  observer.awaitWindow();
  std::this_thread::sleep_for(1s);
  const std::string window = trimmed(run({"xdotool", "getactivewindow"}).out);
  std::vector<std::string> words{"xdotool"};
  const auto add = [&](const std::string& more) { std::ranges::copy(splitList(more), std::back_inserter(words)); };
  add(fmt::format("mousemove --window {} 255 440 mousedown 1 sleep 0.2", window));
  for (int x = 60; x < 660; ++x) add(fmt::format("mousemove --window {} {} 375 sleep 0.004", window, x));
  add("mouseup 1");
  Process mouse(words, {});
  std::this_thread::sleep_for(500ms);
  report("frames a second on the screen, while a piece is dragged", framesASecond(observer), "", "60");
  mouse.wait();
}

void reportIdleAndMotion(Observer& observer) {
  const Scratch home;
  observer.forget();
  const Process parlor({parlorProgram(), fixture("oddities"), "--game", "swarm"}, home.environment());
  observer.awaitWindow();
  std::this_thread::sleep_for(1s);
  run({"xdotool", "key", "Return"});
  std::this_thread::sleep_for(400ms);  // The swirl lasts 2 s, and is slow at both ends.
  report("frames a second on the screen, 361 pieces moving", framesASecond(observer), "", "60");

  std::this_thread::sleep_for(17s);  // GLib's spare threads end after 15 s.
  const long before = wakeUps(parlor.pid());
  std::this_thread::sleep_for(10s);
  report("wake-ups in 10 idle seconds, helpers included", static_cast<double>(wakeUps(parlor.pid()) - before), "", "0");
}

}  // namespace

int main() {
  Observer observer;
  reportStart(observer);
  reportDrag(observer);
  reportIdleAndMotion(observer);
}
