// An immediate task runs inside the tap until it first suspends, so the message may go inside it.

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
    Task.immediate {
      screen.display("Sending…")
      await sendReply()
    }
  }

  private func sendReply() async {
    do {
      screen.display(try await network.get("/invitation/accept"))
    } catch {
      screen.display("Not sent")
    }
  }
}
