// A correct in-order queue given a thousand jobs must pass (sampled is fine), and must not stop the tests after it from running.
import Interleaving
import Synchronization
import Testing

final class Tally: Sendable { let count = Mutex(0) }

actor Receipt {
  private var isSigned = false
  private var waiter: CheckedContinuation<Void, Never>?
  func sign() {
    isSigned = true
    waiter?.resume()
    waiter = nil
  }
  func signature() async { if !isSigned { await withCheckedContinuation { waiter = $0 } } }
}

actor Ledger {
  var entries: [Int] = []
  func drain(_ jobs: AsyncStream<(Int, Receipt, Receipt)>) async {
    for await (entry, ready, done) in jobs {
      await ready.signature()
      entries.append(entry)
      await done.sign()
    }
  }
}

@Test(.everySchedule) func sampledKeepsAThousandJobsInOrder() async {
  let ledger = Ledger()
  let (jobs, inbox) = AsyncStream<(Int, Receipt, Receipt)>.makeStream()
  let pump = Task { await ledger.drain(jobs) }
  let submissions = Tally()
  for entry in 0..<1_000 {
    let ready = Receipt()
    let done = Receipt()
    inbox.yield((entry, ready, done))
    Task {
      await withTaskCancellationHandler {
        await ready.sign()
        submissions.count.withLock { $0 += 1 }
        await done.signature()
      } onCancel: {
      }
    }
  }
  inbox.finish()
  await pump.value
  let entries = await ledger.entries
  #expect(entries == Array(0..<1_000))
}

@Test(.everySchedule) func fixedRunsAfterTheLargeTest() async {
  let answer = await Task { 1 }.value
  #expect(answer == 1)
}
