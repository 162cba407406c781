import Interleaving
import Testing

// These are synchronous on purpose: a crash reporter cannot wait.
private func leave(_ line: String, in trail: Breadcrumbs) { trail.leave(line) }
private func read(_ trail: Breadcrumbs) -> String { trail.report() }

@Test("the trail keeps the latest lines, and counts the rest", .everySchedule)
func keepsTheLatestLines() async {
  let trail = Breadcrumbs(capacity: 2)
  for line in ["launch", "login", "pay"] { leave(line, in: trail) }
  let report = read(trail)
  #expect(report == "1 earlier; login, pay", "Each change has to be made to the state inside the lock.")
}

@Test("lines left at the same time are all accounted for", .everySchedule)
func losesNoLines() async {
  let trail = Breadcrumbs(capacity: 1)
  async let first: Void = leave("a", in: trail)
  async let second: Void = leave("b", in: trail)
  _ = await (first, second)
  let report = read(trail)
  #expect(["1 earlier; a", "1 earlier; b"].contains(report), "Leaving a line must be one step, under one lock.")
}

@Test("a report never shows half of a change", .everySchedule)
func reportsAreConsistent() async {
  let trail = Breadcrumbs(capacity: 1)
  leave("a", in: trail)
  async let left: Void = leave("b", in: trail)
  async let reading = read(trail)
  let (_, report) = await (left, reading)
  #expect(
    ["0 earlier; a", "1 earlier; b"].contains(report), "The lines and the count must be read, and changed, together.")
}
