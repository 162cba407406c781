import Foundation
import Interleaving
import StandIns
import Testing
import TransferKit

extension CountingCenter {
  fileprivate func finish(_ names: [String]) {
    for name in names { post(name: .transferDidFinish, object: nil, userInfo: ["name": name]) }
  }

  @concurrent fileprivate func finishElsewhere(_ names: [String]) async { finish(names) }

  /// The real runtime seldom swaps two tasks. So the first post is made at a priority whose threads are all taken, and a
  /// task that it starts has to wait while the others go ahead.
  fileprivate func finishWithASlowStart(_ names: [String]) async {
    guard !Simulation.isExploring else { return await finishElsewhere(names) }
    let crowd: [Task<Void, Never>] = await withCheckedContinuation { continuation in
      Task.detached(priority: .background) {
        let crowd = (0..<2 * ProcessInfo.processInfo.activeProcessorCount).map { _ in Task { _ = usleep(10_000) } }
        self.finish([names[0]])
        continuation.resume(returning: crowd)
      }
    }
    await finishElsewhere(Array(names.dropFirst()))
    for task in crowd { await task.value }
  }

  /// Keeps its caller's thread until the posts have been made, as a call that waits for the transfers' queue does.
  @discardableResult
  fileprivate func finishElsewhereAndWait(_ names: [String], until deadline: DispatchTime? = nil) -> Bool {
    let posted = DispatchSemaphore(value: 0)
    DispatchQueue(label: "transfers").async {
      self.finish(names)
      posted.signal()
    }
    if let deadline { return posted.wait(timeout: deadline) == .success }
    posted.wait()
    return true
  }
}

@MainActor private func openList() -> (list: TransferList, center: CountingCenter, label: StatusLabel) {
  let (center, label) = (CountingCenter(), StatusLabel())
  let list = TransferList(center: center, label: label)
  list.start()
  return (list, center, label)
}

@Test("a transfer that finishes on another thread is shown on the main actor", .slowMachine)
@MainActor func updatesOnTheMainActor() async {
  let (list, center, label) = openList()
  await quiesce()
  await center.finishElsewhere(["a.pdf"])
  await quiesce()
  let (finished, text, strays) = (list.finished, label.text, label.changesOffTheMainActor)
  #expect(strays == 0, "The label was changed off the main actor. With no queue, a block runs on the poster's thread.")
  #expect(finished == ["a.pdf"] && text == "1 finished", "The list and the label both show the transfer.")
}

@Test("the list is listening when `start()` returns", .slowMachine)
@MainActor func listensAtOnce() async {
  let (list, center, _) = openList()
  center.finish(["a.pdf"])
  await quiesce()
  let finished = list.finished
  #expect(finished == ["a.pdf"], "A transfer finished as soon as `start()` had returned. A task had not begun by then.")
}

@Test("transfers are listed in the order in which they were posted", .slowMachine)
@MainActor func keepsTheOrder() async {
  let (list, center, _) = openList()
  await quiesce()
  center.post(name: .transferDidFinish, object: nil)
  await center.finishWithASlowStart(["b.pdf", "a.pdf", "a.pdf"])
  await quiesce()
  let finished = list.finished
  #expect(finished == ["b.pdf", "a.pdf", "a.pdf"], "These were posted in this order, after one with no name.")
}

@Test("nothing changes once `stop()` has returned", .slowMachine)
@MainActor func stopsAtOnce() async {
  let (list, center, _) = openList()
  await quiesce()
  center.finish(["a.pdf", "b.pdf"])
  list.stop()
  let atTheStop = list.finished
  await quiesce()
  let (finished, observers) = (list.finished, center.observerCount)
  #expect(finished == atTheStop, "A name that was on its way to the main actor was added after `stop()`.")
  #expect(observers == 0, "The observer is still there. It is the token that `addObserver` returned.")
}

@Test("a list can start again straight after it stops", .slowMachine)
@MainActor func restartsAtOnce() async {
  let (list, center, _) = openList()
  await quiesce()
  list.stop()
  center.finish(["missed.pdf"])
  list.start()
  await quiesce()
  center.finish(["a.pdf"])
  list.start()
  await quiesce()
  let (finished, observers) = (list.finished, center.observerCount)
  #expect(finished == ["a.pdf"], "Only a.pdf finished while the list was started. One more `start()` changes nothing.")
  #expect(observers == 1, "A list that is started has one observer, however it got there.")
  list.stop()
  await quiesce()
  let left = center.observerCount
  #expect(left == 0, "The second `stop()` must remove the observer of the second `start()`.")
}

@Test("a list that is released without `stop()` leaves nothing behind", .slowMachine)
@MainActor func cleansUpWhenReleased() async throws {
  let center = CountingCenter()
  var list: TransferList? = TransferList(center: center, label: StatusLabel())
  weak let watched = list
  list?.start()
  await quiesce()
  list = nil
  await quiesce()
  let (isInMemory, observers) = (watched != nil, center.observerCount)
  try #require(!isInMemory, "The list is still in memory. Does the center's block hold it, or a task that never ends?")
  #expect(observers == 0, "The list has gone, and the center still has its block.")
}

@Test("a post returns even while the main thread is waiting for the poster", .slowMachine)
@MainActor func letsThePosterGo() async {
  let (list, center, _) = openList()
  await quiesce()
  center.finishElsewhereAndWait(["a.pdf"])
  let meanwhile = list.finished
  await quiesce()
  let finished = list.finished
  #expect(meanwhile == [], "`finished` changed while the main actor was busy, so another thread changed it.")
  #expect(finished == ["a.pdf"], "The transfer is listed once the main actor is free.")
}

@Test("each transfer is listed once, however the screen comes and goes", .slowMachine)
@MainActor func survivesAnyVisits() async {
  await Scenario.check(overlaps: false, size: 4) { scenario in
    let (center, label) = (CountingCenter(), StatusLabel())
    let list = TransferList(center: center, label: label)
    var (isStarted, posts, expected): (Bool, Int, [String]) = (false, 0, [])
    scenario.event("`start()` is called") {
      isStarted = true
      list.start()
    }
    scenario.event("`stop()` is called") {
      isStarted = false
      list.stop()
    }
    scenario.event("a transfer finishes") {
      posts += 1
      if isStarted { expected.append("file \(posts)") }
      await center.finishElsewhere(["file \(posts)"])
    }
    scenario.invariant {
      let (finished, observers) = (list.finished, center.observerCount)
      #expect(finished == expected, "The list has each transfer that finished between a `start()` and a `stop()`.")
      #expect(observers == (isStarted ? 1 : 0), "There is one observer while the list is started, and otherwise none.")
      #expect(expected.isEmpty || label.text == "\(expected.count) finished", "The label has the count.")
    }
  }
}

@Test("none of a long run of transfers is lost")
@MainActor func keepsABacklog() async {
  let (list, center, _) = openList()
  let names = (1...BacklogProbe.size).map { "file \($0)" }
  await settle()
  // An answer whose posts wait for the main thread would hang this run, and `letsThePosterGo` reports it.
  guard center.finishElsewhereAndWait([names[0]], until: .now() + 2) else { return }
  center.finishElsewhereAndWait(Array(names.dropFirst()))
  let lost = await BacklogProbe.shortfall { list.finished.count }
  #expect(lost == 0, "Thousands finished while the main actor was busy. A buffer with a limit drops what does not fit.")
  let isInOrder = lost != 0 || list.finished == names
  #expect(isInOrder, "A backlog is listed in order too.")
}
