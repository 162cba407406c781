// An invitation has an Accept button, which tells the server that the guest is coming.
// A button's action cannot be async, so the code does not compile.
// Goal: show "Sending…" during the tap itself, and the result when the server has answered.

import StandIns

final class InvitationPage {
  let acceptButton: ScreenButton = ScreenButton()
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
    acceptButton.onTap { [weak self] in self?.acceptTapped() }
  }

  private func acceptTapped() {
    screen.display("Sending…")
    // TODO: Get from this synchronous method to the async one.
    await sendReply()
  }

  private func sendReply() async {
    do {
      screen.display(try await network.get("/invitation/accept"))
    } catch {
      screen.display("Not sent")
    }
  }
}
