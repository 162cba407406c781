import Interleaving
import StandIns
import Testing

private let names = ["Ana", "Ben", "Cy", "Dee", "Eli"]

private func saved(in container: StoreContainer) -> [String] {
  container.withFixture { $0.fetch(Contact.self).map(\.name) }
}

@Test("every contact is saved, a batch at a time", .slowMachine)
@MainActor func savesInBatches() async throws {
  let sizes = Shared<[Int]>([])
  let container = StoreContainer { event, _ in
    guard case .saved(let changes) = event else { return }
    Signpost.mark("save")
    sizes.change { $0.append(changes) }
  }
  try await ContactImporter(container: container, batchSize: 2).run(names) { _ in }
  let (savedNames, saveSizes, savedOn) = (saved(in: container), sizes.value, Signpost.places(of: "save"))
  #expect(savedNames == names, "Every contact belongs in the store, including those of a last, short batch.")
  #expect(saveSizes == [2, 2, 1], "Five contacts in batches of two take three saves.")
  #expect(savedOn == ["elsewhere"], "Only the progress report belongs on the main actor.")
}

@Test("progress follows each batch", .slowMachine)
@MainActor func reportsProgress() async throws {
  let screen = Screen()
  try await ContactImporter(container: StoreContainer(), batchSize: 2).run(names) { screen.display("\($0)") }
  let reports = screen.history.filter { $0 != "0" }
  #expect(reports == ["2", "4", "5"], "Each save is followed by the total so far, in order, before `run` returns.")
}

@Test("a failed save keeps the earlier batches, and is not counted", .slowMachine)
@MainActor func survivesAFullDisk() async {
  let (container, screen) = (StoreContainer(), Screen())
  container.limitCapacity(to: 3)
  await #expect(throws: StoreError.diskFull, "The caller must hear that the import is incomplete.") {
    try await ContactImporter(container: container, batchSize: 2).run(names) { screen.display("\($0)") }
  }
  let (savedNames, lastReport) = (saved(in: container), screen.current)
  #expect(savedNames == ["Ana", "Ben"], "The first batch fitted, and should have been kept.")
  #expect(lastReport == "2", "Progress counts what is saved, and the second batch never was.")
}

@Test("cancelling stops the import after the current batch", .slowMachine)
@MainActor func stopsWhenCancelled() async {
  let running = Shared<Task<Void, any Error>?>(nil)
  let container = StoreContainer { event, _ in
    if case .saved = event { running.value?.cancel() }
  }
  let screen = Screen()
  let task = Task {
    try await ContactImporter(container: container, batchSize: 2).run(Array(names.prefix(3))) {
      screen.display("\($0)")
    }
  }
  running.change { $0 = task }
  _ = await task.result
  let savedNames = saved(in: container)
  #expect(savedNames == ["Ana", "Ben"], "Cancel was tapped during the first save. The work has to notice that itself.")
  let lastReport = screen.current
  #expect(lastReport == "\(savedNames.count)", "A batch that is saved stays saved, so report it before you stop.")
  await #expect(throws: CancellationError.self, "An import that stops early must not look like one that finished.") {
    try await task.value
  }
}

@Test("any list is saved in whole batches, wherever it fails or is cancelled", .slowMachine)
@MainActor func survivesAnyImport() async {
  await Scenario.check(calls: 1, size: 4) { scenario in
    scenario.call("import _ names in threes", .values(7, 6, 4, 1, 0)) { count in
      let (container, list) = (StoreContainer(), Array(["Ana", "Ana", "", "Ben", "Ana", "Cy", "Dee"].prefix(count)))
      var (reports, isComplete): ([Int], Bool) = ([], false)
      defer {
        let savedNames = saved(in: container)
        let totals = stride(from: 3, through: savedNames.count + 2, by: 3).map { min($0, count) }
        #expect(
          isComplete ? savedNames == list : list.starts(with: savedNames), "An import that returns has saved all.")
        #expect(reports.filter { $0 > 0 } == totals, "Each batch that is saved is whole, and is reported once.")
      }
      try await ContactImporter(container: container, batchSize: 3).run(list) { reports.append($0) }
      isComplete = true
    }
  }
}
