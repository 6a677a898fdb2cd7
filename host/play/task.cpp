#include "play/task.hpp"

namespace parlor {

void Task::launch(std::function<Report(const Attention&)> work, Failed failed, std::function<void(double)> progress) {
  cancel();
  job_ = std::make_shared<Job>();
  const auto whileWanted = [dispatcher = dispatcher_, job = std::weak_ptr(job_)](std::function<void()> action) {
    dispatcher([job, action = std::move(action)] {
      if (!job.expired()) action();
    });
  };
  std::promise<Report> promise;
  job_->report = promise.get_future();
  job_->thread =
      std::jthread([this, whileWanted, work = std::move(work), failed = std::move(failed),
                    progress = std::move(progress), promise = std::move(promise)](std::stop_token stop) mutable {
        const auto forward = [&](const protocol::Progress& news) {
          if (progress) whileWanted([progress, done = news.done] { progress(done); });
        };
        try {
          promise.set_value(work({std::move(stop), forward}));
        } catch (const Cancelled&) {
          return;
        } catch (const std::exception& error) {
          const Trouble trouble{error.what(), dynamic_cast<const Fault*>(&error) != nullptr};
          promise.set_value([failed, trouble] { failed(trouble); });
        }
        whileWanted([this] { finish(); });
      });
}

void Task::hurry() {
  constexpr std::chrono::milliseconds moment(50);
  if (job_ && job_->report.wait_for(moment) == std::future_status::ready) finish();
}

void Task::finish() {
  const Report report = job_->report.get();
  job_.reset();
  report();
}

}  // namespace parlor
