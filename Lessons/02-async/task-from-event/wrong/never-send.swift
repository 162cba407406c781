// Removes the call that would not compile.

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
  }

  private func sendReply() async {
    do {
      screen.display(try await network.get("/invitation/accept"))
    } catch {
      screen.display("Not sent")
    }
  }
}
