import Interleaving
import StandIns
import Testing

/// Makes each change in a turn of its own, with time for the mirror to catch up, and returns what was displayed.
private func linesShown(after changes: [@MainActor (NowPlaying) -> Void]) async -> [String] {
  let (player, screen) = (NowPlaying(), Screen())
  let mirroring = Task { await mirror(player, on: screen) }
  await quiesce()
  for change in changes {
    change(player)
    await quiesce()
  }
  mirroring.cancel()
  return screen.history
}

@Test("the lock screen follows one track after another", .slowMachine)
func followsEveryTrack() async {
  let lines = await linesShown(after: [
    { $0.play("Jolene", by: "Dolly Parton") }, { $0.play("Teardrop", by: "Massive Attack") },
  ])
  let tracks = ["Hurt - Nine Inch Nails", "Jolene - Dolly Parton", "Teardrop - Massive Attack"]
  let (missed, mismatched) = (tracks.filter { !lines.contains($0) }, lines.filter { !tracks.contains($0) })
  #expect(missed == [], "A track never reached the lock screen. Tracking ends at the first change that it reports.")
  #expect(mismatched == [], "Halfway through `play`, the title and the artist do not match.")
}

@Test("a change of artist alone is shown", .slowMachine)
func followsTheArtist() async {
  let lastLine = await linesShown(after: [{ $0.artist = "Johnny Cash" }]).last
  #expect(lastLine == "Hurt - Johnny Cash", "A property is tracked only if it is read inside the tracking closure.")
}

@Test("a change of title alone is shown", .slowMachine)
func followsTheTitle() async {
  let lastLine = await linesShown(after: [{ $0.title = "Closer" }]).last
  #expect(lastLine == "Closer - Nine Inch Nails", "The title is on the lock screen too, so it must be tracked as well.")
}

@Test("other properties cause no update", .slowMachine)
func ignoresElapsedTime() async {
  let lines = await linesShown(after: [{ $0.elapsed += 1 }])
  #expect(lines == ["Hurt - Nine Inch Nails"], "The lock screen shows the track once, and has no use for `elapsed`.")
}

@Test("cancelling stops the updates", .slowMachine)
func stopsWhenCancelled() async {
  let (player, screen) = (NowPlaying(), Screen())
  let mirroring = Task { await mirror(player, on: screen) }
  await quiesce()
  mirroring.cancel()
  await mirroring.value
  player.play("Jolene", by: "Dolly Parton")
  await quiesce()
  let lastLine = screen.current
  #expect(lastLine == "Hurt - Nine Inch Nails", "The task was cancelled, but something is still observing the player.")
}

@Test("the lock screen catches up with any run of changes", .slowMachine)
func survivesAnyChanges() async {
  await Scenario.check { scenario in
    let (player, screen) = (NowPlaying(), Screen())
    var (mirroring, lines): (Task<Void, Never>?, [String]) = (nil, ["Hurt - Nine Inch Nails"])
    scenario.event("the mirror starts", atMost: 1) { mirroring = Task { await mirror(player, on: screen) } }
    scenario.event("the player moves to", .values("Jolene", "Hurt"), atMost: 3) { title in
      player.play(title, by: title == "Hurt" ? "Nine Inch Nails" : "Dolly Parton")
      lines.append("\(player.title) - \(player.artist)")
    }
    scenario.event("the mirror is cancelled", atMost: 1) { mirroring?.cancel() }
    scenario.invariant {
      let shown = screen.history
      #expect(
        shown.last == lines.last || mirroring?.isCancelled != false,
        "The lock screen must end up on the track that is playing.")
      #expect(shown.allSatisfy(lines.contains), "Halfway through `play`, the title and the artist do not match.")
    }
    scenario.afterwards { mirroring?.cancel() }
  }
}
