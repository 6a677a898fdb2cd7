#include "app/saver.hpp"

#include "storage/save_file.hpp"

namespace parlor {

void Saver::save(const Autosave::Tracked& match, const Path& file, Replace replace,
                 std::function<void(SaveOutcome)> done) {
  worker_.add([match, state = match->latest, id = match->identity.id, own = match->file, file, replace,
               done = std::move(done), dispatch = background_.dispatcher(alive_.token())] {
    try {
      const Path path = absolutePath(file);
      const FileStamp found = stampOf(path);
      const bool isOwn = own && own->stamp == found;
      if (found != FileStamp{} && !isOwn && replace == Replace::ownFileOnly)
        return dispatch([done, path] { done(WouldReplace{path}); });
      writeSave(path, state.saved(id));
      dispatch([match, done, written = OwnFile{path, stampOf(path), state.timeline.line}] {
        match->file = written;
        done(Saved{written.path});
      });
    } catch (const Error& error) {
      dispatch([done, error] { done(error); });
    }
  });
}

}  // namespace parlor
