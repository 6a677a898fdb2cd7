#include "engine/monte_carlo.hpp"

#include "engine/parallel.hpp"
#include "engine/search_tree.hpp"

namespace parlor::engine {

void searchMonteCarlo(Inquiry& inquiry, Budget& budget, const MonteCarloPlan& plan) {
  const int threads = std::clamp(plan.threads, 1, mostThreads);
  std::atomic<std::int64_t> left = static_cast<std::int64_t>(std::min(plan.simulations, unlimitedSimulations));
  const Traits traits = inquiry.traits;  // The solver may change the original meanwhile.
  const std::vector<Verdict> knownAtStart = inquiry.advice.verdicts;
  std::vector<std::optional<SearchTree>> trees(static_cast<std::size_t>(threads));
  const std::vector<State> roots(trees.size(), inquiry.root);  // No state may serve two threads.
  // What is kept depends on earlier searches, so one that is to be repeatable or of a set size starts afresh.
  const bool remembers = !inquiry.allowance.reckoned && plan.simulations == unlimitedSimulations;
  std::vector<Branch> kept = remembers ? std::move(inquiry.memory.trees) : std::vector<Branch>();
  kept.resize(trees.size());
  inquiry.memory.trees.clear();

  inParallel(threads, [&](int thread, std::stop_source& finished) {
    const auto index = static_cast<std::size_t>(thread);
    // To rate every move, the first thread goes on even when another has found the best one.
    const auto endingWithTheOthers = [&](Budget own) {
      if (inquiry.search.goal == Goal::chooseMove || thread != 0) own.endWith(finished.get_token());
      return own;
    };
    if (thread == 0 && plan.solver != nullptr) {
      Budget solvers = endingWithTheOthers(Budget(inquiry.allowance, threads == 1 ? 0.55 : 0.95));
      plan.solver(inquiry, solvers);
      if (inquiry.isSettled()) {
        finished.request_stop();
        return;
      }
    }
    SearchTree tree(roots[index], thread == 0 ? inquiry.advice.verdicts : knownAtStart, traits,
                    scramble(inquiry.search.seed + index + 1), inquiry.mostBytes / trees.size(), kept[index]);
    for (std::size_t move = 0; move < inquiry.moves.size(); ++move)
      if (!inquiry.isPromising[move]) tree.shunAt(move);
    if (const std::optional<std::size_t> focus = inquiry.focus()) tree.focusOn(*focus);
    tree.search(endingWithTheOthers(budget), left);
    if (tree.isProven()) finished.request_stop();
    trees[index].emplace(std::move(tree));
  });

  if (!inquiry.advice.winProbabilities.empty()) return;
  for (std::optional<SearchTree>& tree : trees) {
    if (!tree) continue;
    tree->addTo(inquiry.advice.verdicts);
    inquiry.advice.simulations += tree->simulations();
    if (remembers) inquiry.memory.trees.push_back(tree->release());
  }
  if (inquiry.search.curve && isAboutScore(inquiry.root))
    for (Verdict& verdict : inquiry.advice.verdicts) verdict.score = verdict.preference.value_or(0);
}

}  // namespace parlor::engine
