#include "helpers/runner/school.hpp"

#include "engine/costs.hpp"
#include "engine/learning/trial.hpp"

namespace parlor::runner {

std::unique_ptr<engine::Trainer> School::takeTrainerOf(const WeightsBytes& pupil) {
  const std::scoped_lock lock(mutex_);
  std::unique_ptr<engine::Trainer> trainer = std::move(trainer_);
  const WeightsBytes last = std::exchange(lastPupil_, nullptr);
  return pupil && last && *pupil == *last ? std::move(trainer) : nullptr;
}

Lesson School::teach(const protocol::Learn& request, const inspect::State& start, Knowledge known,
                     const Progress& progress) {
  constexpr double shareForMeasuring = 0.03;
  const Stint& stint = request.stint;
  const Progress unreported{progress.stop};
  std::unique_ptr<engine::Trainer> trainer = takeTrainerOf(request.pupil);
  Lesson lesson;
  if (!trainer) {
    const engine::Weights* present = known.weights.get();
    if (request.pupil) known.consider(*request.pupil, start, false);
    lesson.isFirst = known.weights.get() == present && (!request.pupil || !known.setAside.empty());
    trainer = std::make_unique<engine::Trainer>(start, engine::measureCosts(start, unreported), known.weights.get(),
                                                known.provenance.samples, stint.threads, stint.seed, unreported);
  }
  lesson.games = trainer->train(stint.seconds * (1 - shareForMeasuring), progress);
  lesson.gain = trainer->measureGain(stint.seconds * shareForMeasuring, unreported);
  known.provenance.samples = trainer->samples();
  lesson.pupil = std::make_shared<const std::string>(engine::bytesOf(trainer->weights(), known.provenance));
  lesson.setAside = known.setAside;

  const std::scoped_lock lock(mutex_);
  trainer_ = std::move(trainer);
  lastPupil_ = lesson.pupil;
  return lesson;
}

TrialResult School::examine(const protocol::Trial& request, const inspect::State& start, const Knowledge& known,
                            const Progress& progress) {
  takeTrainerOf(nullptr);
  const engine::Weights pupil =
      engine::readWeights(request.pupil ? std::string_view(*request.pupil) : std::string_view(), start);
  return engine::holdTrial(start, engine::measureCosts(start, progress), {&pupil, known.weights.get()}, request.stint,
                           progress);
}

}  // namespace parlor::runner
