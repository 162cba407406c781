// A task is how synchronous code starts async work. It does not wait for that work.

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
    // The message above is part of the tap. The task runs after this method has returned.
    Task { await sendReply() }
  }

  private func sendReply() async {
    do {
      screen.display(try await network.get("/invitation/accept"))
    } catch {
      screen.display("Not sent")
    }
  }
}
