#pragma once

#include <optional>

#include "play/match.hpp"

namespace parlor {

/// Why hints and the solver have nothing to say about `game`; nothing if they do.
std::string whyNoAdvice(const GameDescriptor& game);

/// How far a search for advice has come. With none of these set, nobody has asked.
struct AdviceRequest {
  std::optional<double> progress{};  ///< While it runs.
  std::optional<Advice> advice{};
  std::string problem{};

  bool wasMade() const { return progress || advice || !problem.empty(); }
};

/// Finds hints and analysis for the position that a match is in, and forgets them when it moves on.
class Adviser {
 public:
  /// `changed` is called with the request that has news.
  Adviser(Match& match, int threads, Background& background, std::function<void(const AdviceRequest&)> changed);

  void requestHint() { ask(hint_, hintTask_, Goal::chooseMove); }
  /// While it is on, every position in which no machine is thinking gets analysed.
  void setAnalysing(bool on);

  /// In a game with secrets, advice is given only while this viewer may know the mover's. Tell it each change.
  void setViewer(Viewer viewer) { viewer_ = viewer; }

  const AdviceRequest& hint() const { return hint_; }
  const AdviceRequest& analysis() const { return analysis_; }

 private:
  bool mayAdvise() const { return viewer_.seesAll || viewer_.seat == match_.snapshot().toMove; }
  void forget();
  void analyseIfWanted();
  void ask(AdviceRequest& request, Task& task, Goal goal);

  Match& match_;
  int threads_;
  std::function<void(const AdviceRequest&)> changed_;
  Viewer viewer_ = inspect::referee;
  bool analysing_ = false;
  AdviceRequest hint_;
  AdviceRequest analysis_;
  Task hintTask_;
  Task analysisTask_;
  Subscription subscription_;
};

}  // namespace parlor
