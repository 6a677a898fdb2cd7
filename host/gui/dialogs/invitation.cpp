#include "gui/dialogs/invitation.hpp"

#include <wx/clipbrd.h>

#include "gui/widgets/desktop.hpp"

namespace parlor::gui {
namespace {

constexpr int codeSide = 232;

}  // namespace

Invitation::Invitation(wxWindow* parent, Links links)
    : wxPanel(parent),
      fetchLinks_(std::move(links)),
      code_(new QrCode(this, codeSide)),
      addresses_(new wxChoice(this, wxID_ANY)),
      link_(new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, {codeSide, -1}, wxTE_READONLY, wxDefaultValidator,
                           "link")) {
  desktop::setAccessibleName(*addresses_, tr("This computer's address"));
  desktop::setAccessibleName(*link_, tr("Link"));
  auto* how = new wxStaticText(this, wxID_ANY, {});
  setWrapped(*how, tr("Friends on your network point a phone's camera at this, or open the link."), codeSide);
  const auto copy = [this] {
    const wxClipboardLocker lock;
    wxTheClipboard->SetData(new wxTextDataObject(link_->GetValue()));
  };
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(code_);
  column->Add(how, wxSizerFlags().Border(wxTOP | wxBOTTOM, 10));
  column->Add(addresses_, wxSizerFlags().Expand().Border(wxBOTTOM, 6));
  column->Add(link_);
  column->Add(makeButton(this, tr("Copy Link"), copy), wxSizerFlags().Expand().Border(wxTOP, 6));
  SetSizer(column);
  addresses_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& /*event*/) { showChosen(); });
  showLinks();

  // It stops while the dialog is put away, so that an idle table wakes nothing.
  constexpr int everyMilliseconds = 2000;
  watch_.Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { showLinks(); });
  parent->Bind(wxEVT_SHOW, [this](wxShowEvent& event) {
    event.Skip();
    if (!event.IsShown()) return stopWatching();
    showLinks();
    watch_.Start(everyMilliseconds);
  });
}

void Invitation::showLinks() {
  std::vector<std::string> links = fetchLinks_();
  if (links == links_) return;
  links_ = std::move(links);
  addresses_->Clear();
  for (const std::string& link : links_) addresses_->Append(toWx(link).AfterFirst('/').Mid(1).BeforeFirst('/'));
  addresses_->SetSelection(0);
  addresses_->Show(links_.size() > 1);
  showChosen();
  if (wxSizer* whole = GetParent()->GetSizer()) whole->SetSizeHints(GetParent());
  Layout();
}

void Invitation::showChosen() {
  link_->ChangeValue(toWx(links_.at(static_cast<std::size_t>(addresses_->GetSelection()))));
  code_->show(fromWx(link_->GetValue()));
}

}  // namespace parlor::gui
