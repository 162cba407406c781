import Interleaving
import Testing

// These are synchronous on purpose: a crash reporter cannot wait.
private func leave(_ line: String, in trail: Breadcrumbs) { trail.leave(line) }
private func read(_ trail: Breadcrumbs) -> String { trail.report() }

@Test("the trail keeps the latest lines, and counts the rest", .slowMachine)
func keepsTheLatestLines() async {
  let trail = Breadcrumbs(capacity: 2)
  for line in ["launch", "login", "pay"] { leave(line, in: trail) }
  let report = read(trail)
  #expect(report == "1 earlier; login, pay", "Each change has to be made to the state inside the lock.")
}

@Test("lines left at the same time are all accounted for", .slowMachine)
func losesNoLines() async {
  let trail = Breadcrumbs(capacity: 1)
  async let first: Void = leave("a", in: trail)
  async let second: Void = leave("b", in: trail)
  _ = await (first, second)
  let report = read(trail)
  #expect(["1 earlier; a", "1 earlier; b"].contains(report), "Leaving a line must be one step, under one lock.")
}

@Test("a report never shows half of a change", .slowMachine)
func reportsAreConsistent() async {
  let trail = Breadcrumbs(capacity: 1)
  leave("a", in: trail)
  async let left: Void = leave("b", in: trail)
  async let reading = read(trail)
  let (_, report) = await (left, reading)
  #expect(
    ["0 earlier; a", "1 earlier; b"].contains(report), "The lines and the count must be read, and changed, together.")
}

@Test("lines and reports that overlap act as if they had come one at a time", .slowMachine)
func actsOneAtATime() async {
  await Scenario.check(model: ["a"], cancellations: 0, size: 7) { scenario in
    let trail = Breadcrumbs(capacity: 2)
    leave("a", in: trail)
    scenario.call("leave the line", .values("a", "b")) { line in
      leave(line, in: trail)
      return "done"
    } model: { lines, line in
      lines.append(line)
      return "done"
    }
    let report: @Sendable ([String]) -> String = {
      "\($0.dropLast(2).count) earlier; \($0.suffix(2).joined(separator: ", "))"
    }
    scenario.call("read the report") {
      read(trail)
    } model: {
      report($0)
    }
    scenario.observe("the report", { read(trail) }, model: report)
  }
}

@Test("a trail with no room only counts", .slowMachine)
func keepsNothingWithNoRoom() async {
  let trail = Breadcrumbs(capacity: 0)
  for line in ["launch", ""] { leave(line, in: trail) }
  let report = read(trail)
  #expect(report == "2 earlier; ", "With a capacity of 0, every line is dropped and counted.")
}
