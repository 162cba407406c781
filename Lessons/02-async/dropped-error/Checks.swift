import Interleaving
import StandIns
import Testing

@Test("a failed backup is reported", .slowMachine)
func showsFailure() async {
  let screen = Screen()
  let panel = BackupPanel(network: Network(replies: ["/backup": "12"], failures: ["/backup": 1]), screen: screen)
  panel.backUpTapped()
  await quiesce()
  let shown = screen.history
  #expect(shown == ["Backing up…", "Backup failed"], "The request threw, and the user is still waiting to be told.")
  withExtendedLifetime(panel) {}
}

@Test("any kind of failure is reported", .slowMachine)
func showsAnyFailure() async {
  let screen = Screen()
  let panel = BackupPanel(network: Network(replies: [:]), screen: screen)
  panel.backUpTapped()
  await quiesce()
  let shown = screen.current
  #expect(shown == "Backup failed", "This request failed with another status, and the backup is no safer for that.")
  withExtendedLifetime(panel) {}
}

@Test("a good backup is reported", .slowMachine)
func showsSuccess() async {
  let screen = Screen()
  let panel = BackupPanel(network: Network(replies: ["/backup": "12"]), screen: screen)
  panel.backUpTapped()
  await quiesce()
  let shown = screen.history
  #expect(shown == ["Backing up…", "Backed up 12 notes"], "The request worked, so there is no failure to show.")
  withExtendedLifetime(panel) {}
}

@Test("every backup is reported, however the last one went", .slowMachine)
func reportsEveryBackup() async {
  await Scenario.check(size: 5) { scenario in
    let screen = Screen()
    let panel = BackupPanel(network: Network(replies: ["/backup": "0"]), screen: screen)
    var taps = 0
    scenario.event("the user taps", atMost: 3, when: { Simulation.scene.inFlight.isEmpty }) {
      taps += 1
      panel.backUpTapped()
      #expect(screen.current == "Backing up…", "The screen responds during every tap.")
    }
    scenario.invariant {
      let (scene, shown) = (Simulation.scene, screen.history)
      #expect(scene.requests.count == taps, "Each tap makes one request.")
      #expect(shown.count { $0 == "Backed up 0 notes" } == scene.answered.count, "Each success is shown, once.")
      #expect(shown.count { $0 == "Backup failed" } == scene.failed.count, "Each failure is shown, once.")
    }
  }
}
