// The least that a wxWidgets program can do: the yardstick for Parlor's start.
#include <wx/app.h>
#include <wx/frame.h>

int main(int argc, char** argv) {
  wxApp::SetInstance(new wxApp);
  if (!wxEntryStart(argc, argv)) return 1;
  auto* frame = new wxFrame(nullptr, wxID_ANY, "Bare");
  frame->SetClientSize(400, 250);  // as Parlor does, which spares a wait for the window manager
  frame->Show();
  return wxTheApp->OnRun();
}
