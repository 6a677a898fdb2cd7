#include "gui/library.hpp"

#include "catalog/installer.hpp"
#include "gui/manage_dialog.hpp"

namespace parlor::gui {

void Library::addItems(wxMenu& menu) {
  menu_ = &menu;
  shell_.commands.add(menu, toWx(tr("&Add Game…")), [this] {
    if (const auto file = shell_.chooseFile(shell_.frame, FilePurpose::addPlugin, {})) install(*file);
  });
  shell_.commands.add(menu, toWx(tr("&Manage Games…")), [this] { manage(); });
  shell_.commands.add(menu, toWx(tr("Open &Plugins Folder")), [this] { openFolder(); });
}

void Library::show(const Listing& listing) {
  if (manager_ != nullptr) manager_->show(listing);
  reportNewProblems(listing);
  decltype(listed_) games;
  for (const CatalogGame& game : listing.games) games.emplace_back(game.info.id, game.info.name);
  if (games == listed_) return;

  // Items that are still wanted stay, so that an open menu does not change under the user's hand.
  std::vector<wxMenuItem*> items;
  for (std::size_t index = 0; index < listed_.size(); ++index)
    if (std::ranges::count(games, listed_[index]) == 0) shell_.commands.remove(*menu_, gameItems_[index]);
  for (const auto& game : games) {
    const auto kept = std::ranges::find(listed_, game);
    items.push_back(kept != listed_.end() ? gameItems_[static_cast<std::size_t>(kept - listed_.begin())]
                                          : shell_.commands.insert(*menu_, items.size(), toLabel(game.second),
                                                                   [this, id = game.first] { pick_(id); }));
  }
  listed_ = std::move(games);
  gameItems_ = std::move(items);
}

void Library::reportNewProblems(const Listing& listing) {
  std::vector<std::string> fresh;
  for (const CatalogFile& file : listing.files) {
    const std::string problem = tr("{} will not load: {}", file.path.filename().string(), file.reason);
    if (file.state == CatalogFile::State::failed && knownProblems_.insert(problem).second) fresh.push_back(problem);
  }
  if (!fresh.empty()) shell_.say(tr("{}. See Library > Manage Games", fresh.front()));
}

void Library::install(const Path& file) {
  toInstall_.push_back(file);
  if (!installing_.isRunning()) installNext();
}

void Library::installNext() {
  if (toInstall_.empty()) return;
  const Path file = toInstall_.front();
  toInstall_.pop_front();
  shell_.say(tr("Checking {}…", file.filename().string()));
  installing_.start([file, folder = shell_.places.userPlugins(), policy = shell_.catalog.policy()](
                        const Attention& attention) { return installPlugin(file, folder, policy, attention.stop); },
                    [this](const Installed& installed) {
                      shell_.catalog.refresh();
                      shell_.say(tr("Added {} to the Library", listOf(namesOf(installed.games))));
                      installNext();
                    },
                    [this](const Trouble& trouble) {
                      shell_.complain(trouble.text);
                      installNext();
                    });
}

void Library::openFolder() const {
  const Path folder = shell_.places.userPlugins();
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  const wxLogNull quiet;
  const bool opened = wxLaunchDefaultApplication(fromPath(folder));
  (opened ? shell_.say : shell_.complain)(
      opened ? tr("The plugins folder is {}", folder.string())
             : tr("No file manager could be started. The plugins folder is {}", folder.string()));
}

void Library::manage() {
  ManageDialog dialog(
      &shell_.frame, shell_.catalog, shell_.preferences, shell_.places.userPlugins(), [this](const Path& file) {
        const Match* match = shell_.session.match();
        return match != nullptr && match->referee().plugin().file() == file ? match->referee().plugin().output()
                                                                            : std::string();
      });
  manager_ = &dialog;
  dialog.ShowModal();
  manager_ = nullptr;
}

}  // namespace parlor::gui
