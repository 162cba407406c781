import Interleaving
import StandIns
import Testing

@Test("a failed backup is reported", .everySchedule)
func showsFailure() async {
  let screen = Screen()
  let panel = BackupPanel(network: Network(replies: ["/backup": "12"], failures: ["/backup": 1]), screen: screen)
  panel.backUpTapped()
  await settle()
  let shown = screen.history
  #expect(shown == ["Backing up…", "Backup failed"], "The request threw, and the user is still waiting to be told.")
  withExtendedLifetime(panel) {}
}

@Test("a good backup is reported", .everySchedule)
func showsSuccess() async {
  let screen = Screen()
  let panel = BackupPanel(network: Network(replies: ["/backup": "12"]), screen: screen)
  panel.backUpTapped()
  await settle()
  let shown = screen.history
  #expect(shown == ["Backing up…", "Backed up 12 notes"], "The request worked, so there is no failure to show.")
  withExtendedLifetime(panel) {}
}
