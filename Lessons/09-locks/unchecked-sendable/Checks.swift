import Interleaving
import Testing

// These are synchronous on purpose, as the download callbacks are.
private func report(_ count: Int, to meter: DataMeter) { meter.add(count) }
private func read(_ meter: DataMeter) -> Int { meter.total }

@Test("chunks that arrive together are all counted", .slowMachine, .needsExplorer)
func countsEveryChunk() async {
  let meter = DataMeter()
  async let first: Void = report(100, to: meter)
  async let second: Void = report(20, to: meter)
  _ = await (first, second)
  let total = read(meter)
  #expect(total == 120, "Both chunks must be counted.")
}

@Test("the total can be read while a chunk arrives", .slowMachine, .needsExplorer)
func readsWhileAdding() async {
  let meter = DataMeter()
  async let added: Void = report(100, to: meter)
  async let reading = read(meter)
  let (_, total) = await (added, reading)
  #expect(total == 0 || total == 100, "A reader sees the total from before the chunk, or from after it.")
}

@Test("each meter has its own total", .slowMachine)
func keepsMetersApart() async {
  let (wifi, mobile) = (DataMeter(), DataMeter())
  report(100, to: wifi)
  report(5, to: wifi)
  report(7, to: mobile)
  let totals = [read(wifi), read(mobile)]
  #expect(totals == [105, 7], "A meter adds up what is reported to it, and nothing else.")
}

@Test("reports and reads that overlap act as if they had come one at a time", .slowMachine)
func actsOneAtATime() async {
  await Scenario.check(model: 0, cancellations: 0, size: 7) { scenario in
    let meter = DataMeter()
    scenario.call("report 100 bytes") {
      report(100, to: meter)
      return "done"
    } model: { total in
      total += 100
      return "done"
    }
    scenario.call("read the total") {
      read(meter)
    } model: {
      $0
    }
    scenario.observe("the total") {
      read(meter)
    } model: {
      $0
    }
  }
}
