#include "gui/option_panel.hpp"

#include "gui/desktop.hpp"

namespace parlor::gui {

OptionPanel::OptionPanel(wxWindow* parent, const Option& option, int value) : wxPanel(parent), initial_(value) {
  SetName(toWx(option.key));
  const std::string title = option.label.empty() ? option.key : option.label;
  auto* border = new wxStaticBoxSizer(wxVERTICAL, this, toLabel(title));
  wxStaticBox* box = border->GetStaticBox();
  const wxSizerFlags padded = wxSizerFlags().Expand().Border(wxALL, 6);
  if (option.kind == Option::Kind::range) {
    spin_ = new wxSpinCtrl(box, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, option.minimum,
                           option.maximum, value);
    desktop::setAccessibleName(*spin_, title);
    border->Add(spin_, padded);
  } else {
    const std::vector<std::string> choices =
        option.kind == Option::Kind::toggle ? std::vector{tr("No"), tr("Yes")} : option.choices;
    constexpr int mostRows = 8;
    auto* grid = new wxGridSizer((static_cast<int>(choices.size()) - 1) / mostRows + 1, 2, 10);
    for (const std::string& choice : choices)
      grid->Add(radios_.emplace_back(new wxRadioButton(box, wxID_ANY, toLabel(choice), wxDefaultPosition, wxDefaultSize,
                                                       radios_.empty() ? wxRB_GROUP : 0)));
    border->Add(grid, padded);
  }
  SetSizer(border);
  setValue(value);
}

int OptionPanel::value() const {
  if (spin_ != nullptr) return spin_->GetValue();
  return static_cast<int>(std::ranges::find_if(radios_, &wxRadioButton::GetValue) - radios_.begin());
}

void OptionPanel::setValue(int value) {
  if (spin_ != nullptr)
    spin_->SetValue(value);
  else
    radios_.at(static_cast<std::size_t>(value))->SetValue(true);
}

}  // namespace parlor::gui
